//! The built-in route's second half: allocated functions to assembly for gfx9.
//!
//! Each function gets its frame and real instructions for its pseudos, then waits and hazard nops.
//! The text has the kernel descriptors, the data and the metadata, and `llvm-mc` assembles it. It
//! names no encoding, so the assembler picks the shortest.

mod code;
mod data;
mod descriptor;
mod frame;
mod hazards;
mod metadata;
mod pseudos;
mod text;
mod waits;

use std::fmt::Write;

use rustc_hash::FxHashMap;

use self::code::Line;
use self::frame::Frame;
use crate::abi::{InputKind, Layout};
use crate::ir::{self, Module};
use crate::machine;
use crate::source::Span;
use crate::target::{File, Isa, PhysReg, RegSet, Target, Usage};

/// A function that has been lowered and allocated.
pub struct Unit<'a> {
    pub function: &'a ir::Function,
    /// With physical registers only.
    pub code: &'a machine::Function,
    /// `None` for a callable function.
    pub layout: Option<&'a Layout>,
    pub lds_bytes: u32,
    /// The scratch that its `alloca`s take in each lane.
    pub stack_bytes: u32,
    /// Scalar and vector, for the metadata.
    pub spills: [u32; 2],
}

/// What a function and its callees take in the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footprint {
    pub usage: Usage,
    /// In each lane.
    pub scratch_bytes: u32,
    /// It recurses or calls what is unknown, so `scratch_bytes` is only a lower bound.
    pub dynamic_stack: bool,
    uses_vcc: bool,
}

pub struct Assembly {
    pub text: String,
    /// One for each unit.
    pub footprints: Vec<Footprint>,
}

/// A function's instructions, before a kernel's prologue and before waits.
struct Body {
    lines: Vec<Line>,
    registers: RegSet,
    frame: Frame,
}

/// What cannot be written, and its place in the IR.
pub type Uncovered = (&'static str, Span);

/// `units` must hold the callees of each of them. `table` is a constant of the lowering's own, by name.
pub fn emit(
    module: &Module,
    target: Target,
    units: &[Unit],
    table: (&str, &[u32]),
) -> Result<Assembly, Uncovered> {
    let isa = target.isa().ok_or(("processors other than gfx900 to gfx950", Span::default()))?;
    let bodies = units.iter().map(|unit| body(module, unit, target, isa)).collect::<Result<Vec<_>, _>>()?;
    let footprints = footprints(module, target, units, &bodies);

    let mut out = format!("\t.amdgcn_target \"amdgcn-amd-amdhsa--{target}\"\n");
    let _ = writeln!(out, "\t.amdhsa_code_object_version {}", module.code_object_version);
    for (index, ((unit, body), footprint)) in units.iter().zip(bodies).zip(&footprints).enumerate() {
        let mut lines = body.lines;
        if let Some(layout) = unit.layout {
            lines.splice(..0, body.frame.kernel_prologue(layout, footprint));
        }
        let lines = hazards::insert(waits::insert(lines), isa, target.may_replay());
        out += &text::function(unit.function, index, &lines)?;
        if let Some(layout) = unit.layout {
            out += &descriptor::write(unit.function, layout, footprint);
        }
    }
    if isa >= Isa::Cdna2 {
        // Instructions are fetched well ahead, so the code is followed by `s_nop 0`.
        out += "\t.text\n\t.p2alignl 6, 0xbf800000\n\t.fill 256, 4, 0xbf800000\n";
    }
    out += &data::write(module, table)?;
    out += &metadata::write(module, target, units.iter().zip(&footprints));
    Ok(Assembly { text: out, footprints })
}

fn body(module: &Module, unit: &Unit, target: Target, isa: Isa) -> Result<Body, Uncovered> {
    let frame = Frame::new(module, unit, target, isa).map_err(|what| (what, unit.function.span))?;
    let lines = code::flatten(pseudos::expand(unit.code, &frame));
    let named = lines.iter().filter_map(Line::inst).flat_map(|inst| inst.registers());
    Ok(Body { registers: named.flat_map(|operand| operand.physical_registers()).collect(), lines, frame })
}

impl Footprint {
    fn has_scratch(&self) -> bool {
        self.scratch_bytes > 0 || self.dynamic_stack
    }

    fn sets_up_flat_scratch(&self, layout: &Layout) -> bool {
        self.has_scratch() && layout.input(InputKind::FlatScratchInit).is_some()
    }
}

fn footprints(module: &Module, target: Target, units: &[Unit], bodies: &[Body]) -> Vec<Footprint> {
    let index_of: FxHashMap<_, _> =
        units.iter().enumerate().map(|(index, unit)| (unit.function.id, index)).collect();
    let reaches: Vec<ir::Reach> = units.iter().map(|unit| module.reach(unit.function)).collect();
    let callees = |index: usize| reaches[index].callees.iter().filter_map(|id| index_of.get(id).copied());
    // Without recursion a callee reaches fewer functions than its caller, so its stack is known first.
    let mut order: Vec<usize> = (0..units.len()).collect();
    order.sort_by_key(|&index| reaches[index].callees.len());
    let mut stacks = vec![0u32; units.len()];
    for index in order {
        let deepest = callees(index).map(|callee| stacks[callee]).max().unwrap_or(0);
        stacks[index] = bodies[index].frame.bytes.saturating_add(deepest);
    }
    let footprint = |(index, unit): (usize, &Unit)| {
        let reach = &reaches[index];
        let mut registers = bodies[index].registers.clone();
        callees(index).for_each(|callee| registers.union_with(&bodies[callee].registers));
        if reach.callees.iter().any(|id| !index_of.contains_key(id)) {
            // Code that we have not seen may use all that the attributes allow.
            registers
                .union_with(&target.budget(&unit.function.target_attributes(), unit.lds_bytes).registers());
            registers.insert(PhysReg::VCC);
        }
        let recurses =
            callees(index).any(|callee| reaches[callee].callees.contains(&units[callee].function.id));
        let mut footprint = Footprint {
            usage: Usage {
                vgprs: registers.extent(File::Vgpr),
                agprs: registers.extent(File::Agpr),
                sgprs: 0,
                lds_bytes: unit.lds_bytes,
            },
            scratch_bytes: stacks[index],
            dynamic_stack: reach.calls_unknown || recurses,
            uses_vcc: registers.contains(PhysReg::VCC) || registers.contains(PhysReg::VCC_HI),
        };
        let prologue = unit
            .layout
            .map(|layout| bodies[index].frame.kernel_prologue(layout, &footprint))
            .unwrap_or_default();
        let named = prologue.iter().filter_map(Line::inst).flat_map(|inst| inst.registers());
        named
            .flat_map(|operand| operand.physical_registers())
            .for_each(|register| registers.insert(register));
        let flat_scratch = unit.layout.is_some_and(|layout| footprint.sets_up_flat_scratch(layout));
        footprint.usage.sgprs =
            registers.extent(File::Sgpr) + target.extra_sgprs(footprint.uses_vcc, flat_scratch);
        footprint
    };
    units.iter().enumerate().map(footprint).collect()
}
