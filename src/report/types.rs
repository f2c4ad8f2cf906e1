//! `wavefit type`: what a value of an IR type takes.

use serde::Serialize;

use super::arguments::counted;
use crate::abi;
use crate::ir::{Type, space};
use crate::target::Target;

#[derive(Serialize)]
struct Facts {
    #[serde(rename = "type")]
    ty: String,
    registers: u64,
    /// By the data layout.
    size: u64,
    align: u64,
    /// As a kernel argument, where fat pointers are split first.
    kernarg_size: u64,
    kernarg_align: u64,
    /// With one resource shared by a vector of fat pointers.
    best_case_registers: Option<u64>,
}

fn facts(ty: &Type, target: &Target) -> Facts {
    let (kernarg_size, kernarg_align) = abi::kernarg_extent(ty);
    Facts {
        ty: ty.to_string(),
        registers: ty.registers(target.family.generation >= 8),
        size: ty.size_bytes(),
        align: ty.align_bytes(),
        kernarg_size,
        kernarg_align,
        best_case_registers: match ty {
            Type::Vector { len, element } if **element == Type::Ptr(space::FAT) => Some(4 + u64::from(*len)),
            _ => None,
        },
    }
}

pub fn json(ty: &Type, target: &Target) -> String {
    super::json(&facts(ty, target))
}

/// Plain sentences, a line each.
pub fn text(ty: &Type, target: &Target) -> String {
    let facts = facts(ty, target);
    let (registers, size) = (counted(facts.registers, "register"), counted(facts.size, "byte"));
    let mut lines =
        vec![format!("{ty} takes {registers}. In memory it has {size}, aligned to {}.", facts.align)];
    if (facts.kernarg_size, facts.kernarg_align) != (facts.size, facts.align) {
        let Facts { kernarg_size, kernarg_align, .. } = facts;
        lines.push(format!(
            "As a kernel argument it is split first: {kernarg_size} bytes, aligned to {kernarg_align}."
        ));
    }
    let is_vector = ty != ty.scalar();
    let note = match ty.scalar() {
        Type::Ptr(space::FAT) if is_vector => {
            "Each pointer is a resource of 4 registers and an offset: all resources come first."
        }
        Type::Ptr(space::FAT) => {
            "It is a resource of 4 registers and an offset, assigned separately: typically 4 SGPRs and 1 VGPR."
        }
        Type::Ptr(space::RESOURCE) => {
            "A buffer resource is read from 4 aligned SGPRs; a per-lane one needs a waterfall loop."
        }
        Type::Ptr(space::STRIDED) => {
            "A strided pointer is a resource, an index and an offset. llc 22 crashes on any use of one."
        }
        Type::Int(1) if !is_vector => {
            "As a per-lane condition it is a lane mask: 1 SGPR in wave32, an aligned pair in wave64."
        }
        Type::Int(8) if is_vector => {
            "Each byte is passed in its own register. Bytes that are only loaded and stored may stay packed."
        }
        _ => "",
    };
    lines.extend((!note.is_empty()).then(|| note.to_owned()));
    lines.extend(facts.best_case_registers.map(|best| {
        format!("If they all shared one resource, {best} registers (4 + N) would do. That is a best case; llc uses 5N.")
    }));
    lines.join("\n") + "\n"
}
