//! The built-in route's second half: allocated functions to assembly for gfx9 and RDNA 2 to 4.
//!
//! Each function gets its frame and real instructions for its pseudos, then waits and what hazards need.
//! The text has the kernel descriptors, the data and the metadata, and `llvm-mc` assembles it. It
//! names no encoding, so the assembler picks the shortest.

mod branches;
mod code;
mod data;
mod dependencies;
mod descriptor;
mod frame;
mod hazards;
mod metadata;
mod pseudos;
mod text;
mod waits;

use std::fmt::Write;

use self::code::Line;
use self::frame::Frame;
use crate::abi::{InputKind, Layout};
use crate::ir::footprint::{self, Caller};
use crate::ir::{self, Module};
use crate::isa::Encoding;
use crate::machine::{self, Inst};
use crate::source::Span;
use crate::target::{Agprs, File, Isa, PhysReg, RegSet, Target, Usage};

/// A function that has been lowered and allocated.
pub struct Unit<'a> {
    pub function: &'a ir::Function,
    /// With physical registers only.
    pub code: &'a machine::Function,
    pub wave_size: u32,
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
    /// Each unit with its frame and real instructions, before blocks are joined and waits are added.
    pub finished: Vec<machine::Function>,
}

/// The instructions of each block, before a kernel's prologue and before waits.
struct Body {
    blocks: Vec<Vec<Inst>>,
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
    let isa = target.isa().ok_or(("this processor", Span::default()))?;
    let target =
        Target { wave_size: units.first().map_or(target.wave_size, |unit| unit.wave_size), ..target };
    if let Some(odd) = units.iter().find(|unit| unit.wave_size != target.wave_size) {
        return Err(("both wave sizes in one module", odd.function.span));
    }
    let bodies = units.iter().map(|unit| body(module, unit, target, isa)).collect::<Result<Vec<_>, _>>()?;
    let footprints = footprints(module, target, units, &bodies);

    let mut out = format!("\t.amdgcn_target \"amdgcn-amd-amdhsa--{target}\"\n");
    let _ = writeln!(out, "\t.amdhsa_code_object_version {}", module.code_object_version);
    let mut finished = Vec::new();
    for (index, ((unit, body), footprint)) in units.iter().zip(bodies).zip(&footprints).enumerate() {
        let mut blocks = body.blocks;
        if let Some(layout) = unit.layout {
            blocks[0].splice(..0, body.frame.kernel_prologue(layout, footprint));
        }
        blocks.iter_mut().flatten().for_each(|inst| inst.add_implicit_operands(target.wave_size));
        finished.push(with_blocks(unit.code, &blocks));
        let mut lines = unit.layout.map_or(Vec::new(), frame::compatibility_prologue);
        lines.extend(code::flatten(blocks));
        let lines =
            make_safe(lines, target, isa, unit.code.is_kernel).map_err(|what| (what, unit.function.span))?;
        out += &text::function(unit.function, index, &lines, Encoding::of(&target))?;
        if let Some(layout) = unit.layout {
            out += &descriptor::write(unit.function, layout, footprint);
        }
    }
    if let Some(padding) = isa.padding() {
        let _ = writeln!(
            out,
            "\t.text\n\t.p2alignl {}, {word:#x}\n\t.fill {}, 4, {word:#x}",
            padding.align_log2,
            padding.words,
            word = padding.word
        );
    }
    out += &data::write(module, table)?;
    out += &metadata::write(module, target, units.iter().zip(&footprints));
    Ok(Assembly { text: out, footprints, finished })
}

/// Adds what the hardware needs beyond the program itself: waits, the padding of hazards, and steps for far branches.
fn make_safe(lines: Vec<Line>, target: Target, isa: Isa, is_kernel: bool) -> Result<Vec<Line>, &'static str> {
    let lines = waits::insert(lines, isa, is_kernel);
    let mut lines = match isa.is_rdna() {
        true => dependencies::insert(lines, isa, target.wave_size, is_kernel),
        false => hazards::insert(lines, isa, target.may_replay()),
    };
    pseudos::add_addends(&mut lines);
    branches::relax(lines)
}

fn with_blocks(allocated: &machine::Function, blocks: &[Vec<Inst>]) -> machine::Function {
    let mut function = machine::Function { insts: Default::default(), ..allocated.clone() };
    for (id, code) in allocated.block_ids().zip(blocks) {
        function.blocks[id.index()].insts.clear();
        for inst in code {
            function.push(id, inst.clone());
        }
    }
    function
}

fn body(module: &Module, unit: &Unit, target: Target, isa: Isa) -> Result<Body, Uncovered> {
    let frame = Frame::new(module, unit, target, isa).map_err(|what| (what, unit.function.span))?;
    let blocks = pseudos::expand(unit.code, &frame);
    let named = blocks.iter().flatten().flat_map(Inst::registers);
    Ok(Body { registers: named.flat_map(|operand| operand.physical_registers()).collect(), blocks, frame })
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
    let caller = |(unit, body): (&Unit, &Body)| Caller {
        id: Some(unit.function.id),
        is_kernel: unit.function.is_kernel(),
        calls: unit.function.calls().next().is_some(),
        own: footprint::Footprint {
            registers: body.registers.clone(),
            stack_bytes: body.frame.bytes,
            dynamic_stack: false,
        },
    };
    let callers: Vec<Caller> = units.iter().zip(bodies).map(caller).collect();
    let totals = footprint::with_callees(module, &callers);

    let footprint = |(index, unit): (usize, &Unit)| {
        let mut registers = totals[index].footprint.registers.clone();
        if totals[index].calls_missing {
            // Code that we have not seen may use all that the attributes allow.
            registers
                .union_with(&target.budget(&unit.function.target_attributes(), unit.lds_bytes).registers());
            registers.insert(PhysReg::VCC);
        }
        // In a unified file the AGPRs start after a block of VGPRs, even if the code names none of those.
        if target.family.agprs == Agprs::Unified && registers.extent(File::Agpr) > 0 {
            registers.insert(PhysReg::new(File::Vgpr, 0));
        }
        let mut footprint = Footprint {
            usage: Usage {
                vgprs: registers.extent(File::Vgpr),
                agprs: registers.extent(File::Agpr),
                sgprs: 0,
                lds_bytes: unit.lds_bytes,
            },
            scratch_bytes: totals[index].footprint.stack_bytes,
            dynamic_stack: totals[index].footprint.dynamic_stack,
            uses_vcc: registers.has_vcc(),
        };
        let prologue = unit
            .layout
            .map(|layout| bodies[index].frame.kernel_prologue(layout, &footprint))
            .unwrap_or_default();
        let named = prologue.iter().flat_map(Inst::registers);
        named
            .flat_map(|operand| operand.physical_registers())
            .for_each(|register| registers.insert(register));
        if let Some(layout) = unit.layout.filter(|layout| layout.preload_length > 0) {
            registers.insert_run(PhysReg::new(File::Sgpr, layout.preload_base), layout.preload_length);
        }
        let flat_scratch = unit.layout.is_some_and(|layout| footprint.sets_up_flat_scratch(layout));
        footprint.usage.sgprs =
            registers.extent(File::Sgpr) + target.extra_sgprs(footprint.uses_vcc, flat_scratch);
        footprint
    };
    units.iter().enumerate().map(footprint).collect()
}
