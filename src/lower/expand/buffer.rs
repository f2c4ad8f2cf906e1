//! The buffer intrinsics: resources, and raw and structured loads, stores and atomics.

use super::Expander;
use super::atomic::instruction_for;
use super::memory::Pointer;
use super::value::Value;
use crate::ir::{Operand, Type, space};
use crate::lower::build::ones;
use crate::lower::graph::{Space, Transfer, Words};
use crate::lower::unsupported::Try;
use crate::machine::Symbol;
use crate::target::MemoryModel;

/// In the last operand of a buffer intrinsic.
const VOLATILE: u32 = 1 << 31;

/// The modifiers for the cache policy in `bits`; `None` if one of them is not known.
fn policy(model: &MemoryModel, mut bits: u32, direction: &str) -> Option<&'static str> {
    let mut modifiers = Vec::new();
    for (mask, value, text) in &model.policy {
        if bits & mask == *value {
            modifiers.push(text.replace("{}", direction));
            bits &= !mask;
        }
    }
    (bits == 0).then(|| Symbol::new(&modifiers.join(" ")).as_str())
}

/// The name that `atomicrmw` has for the operation of a buffer atomic.
fn atomic_name(name: &str) -> &str {
    match name {
        "swap" => "xchg",
        "smin" => "min",
        "smax" => "max",
        "inc" => "uinc_wrap",
        "dec" => "udec_wrap",
        same => same,
    }
}

impl Expander<'_> {
    pub(super) fn make_resource(
        &mut self,
        ty: &Type,
        [base, stride, records, flags]: [&Operand; 4],
    ) -> Try<Words> {
        let mut words = self.typed(base, base.ty.scalar())?;
        words[1] = self.build.field(words[1], 0, 16);
        let stride = self.typed(stride, &Type::Int(16))?;
        self.build.deposit(&mut words, 48, &stride);
        words.extend([self.integer_operand(records)?[0], self.word(flags)?]);
        match ty {
            Type::Ptr(space::FAT) => self.cast_pointer(space::RESOURCE, space::FAT, words),
            _ => Ok(words),
        }
    }

    /// The pointer that follows an intrinsic's data: a resource, perhaps an index, two offsets and the cache policy.
    fn buffer_pointer(
        &mut self,
        operands: &[&Operand],
        indexed: bool,
        transfer: Transfer,
    ) -> Try<Option<Pointer>> {
        let [resource, per_lane @ .., scalar_offset, bits] = operands else { return Ok(None) };
        let (model, Some(bits)) = (self.isa.memory(), bits.unsigned().map(|bits| bits as u32)) else {
            return Ok(None);
        };
        let cache = match (transfer, bits) {
            (Transfer::Load, VOLATILE) => Some(model.volatile_load.as_str()),
            (Transfer::Store, VOLATILE) => Some(model.volatile_store.as_str()),
            (Transfer::Load, _) => policy(model, bits, "LOAD"),
            (Transfer::Store, _) => policy(model, bits, "STORE"),
            (Transfer::Atomic(..), _) => (bits & !VOLATILE == 0).then_some(""),
        };
        let Some(cache) =
            cache.filter(|_| resource.ty.bits() == 128 && per_lane.len() == 1 + usize::from(indexed))
        else {
            return Ok(None);
        };
        let base = per_lane.iter().map(|operand| self.word(operand)).collect::<Try<_>>()?;
        Ok(Some(Pointer {
            resource: self.packed(resource)?,
            scalar_offset: vec![self.word(scalar_offset)?],
            cache,
            volatile: bits & VOLATILE != 0,
            ..Pointer::new(Space::Buffer, base, 0)
        }))
    }

    /// `llvm.amdgcn.KIND.buffer.OPERATION`, where the kind is `raw` or `struct`, with or without `.ptr`.
    pub(super) fn buffer_intrinsic(
        &mut self,
        kind: &str,
        operation: &str,
        ty: &Type,
        args: &[&Operand],
    ) -> Try<Option<Value>> {
        let indexed = match kind.trim_end_matches(".ptr") {
            "raw" => false,
            "struct" => true,
            _ => return Ok(None),
        };
        let atomic = operation.strip_prefix("atomic.").map(atomic_name);
        let (transfer, data_operands) = match (operation, atomic) {
            ("load", _) => (Transfer::Load, 0),
            ("store", _) => (Transfer::Store, 1),
            (_, Some("cmpswap")) => (Transfer::COMPARE_SWAP, 2),
            (_, Some(name)) => (instruction_for(name).unwrap_or(Transfer::COMPARE_SWAP), 1),
            _ => return Ok(None),
        };
        let Some((data, rest)) = args.split_at_checked(data_operands) else { return Ok(None) };
        let moved = if transfer == Transfer::Store { &data[0].ty } else { ty };
        let bits = moved.bits() as u32;
        let fits = matches!(bits, 32 | 64) || atomic.is_none() && matches!(bits, 8 | 16 | 96 | 128);
        let at = self.buffer_pointer(rest, indexed, transfer)?;
        let Some(at) = at.filter(|_| fits && data.iter().all(|operand| operand.ty == *moved)) else {
            return Ok(None);
        };
        let mut words = data.iter().map(|operand| self.packed(operand)).collect::<Try<Vec<_>>>()?.concat();
        if transfer == Transfer::Store {
            words[0] = self.build.unmasked(words[0], bits);
            // A store with a policy may reach the host, as a volatile one does.
            if !at.cache.is_empty() && self.isa.memory().waits_before_volatile_store {
                self.wait_for_memory();
            }
        }
        let result = match atomic.filter(|_| transfer == Transfer::COMPARE_SWAP && data_operands == 1) {
            Some(name) if ty == ty.scalar() => {
                self.update(&at, bits, |this, old| this.modified(name, ty, old, &words))?
            }
            Some(_) => return Ok(None),
            None => self.transfer(&at, transfer, bits / 8, words),
        };
        if at.volatile {
            self.wait_for_memory();
        }
        if let [word] = result[..] {
            self.build.at_most(word, ones(bits));
        }
        Ok(Some(self.unpack(ty, &result, 0)))
    }
}
