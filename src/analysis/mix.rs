//! The instruction mix of a function's hot loop: what a change costs where it matters most. It counts, and
//! predicts no time.

use super::Cfg;
use crate::isa::{Traits, Unit};
use crate::machine::{BlockId, Function, Inst, OpKind, Operand, SourceLine};
use crate::source::Source;
use crate::target::Target;

/// Instructions by the unit that runs them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mix {
    pub scalar: u32,
    pub vector: u32,
    pub matrix: u32,
    pub lds: u32,
    /// Scalar and vector memory instructions.
    pub memory: u32,
    pub branch: u32,
    pub wait: u32,
    /// Exports, inline assembly that is not yet expanded, and unknown opcodes.
    pub other: u32,
}

/// One pass through every block of a loop, less the loops inside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HotLoop {
    pub header: BlockId,
    pub line: Option<SourceLine>,
    pub instructions: Mix,
    /// Waits until no load of some kind is in flight. Unknown before waits are inserted.
    pub full_waits: Option<u32>,
    /// Stores and reloads in scratch. Unknown where only the compiler's comments, which are missing, could
    /// tell them from other uses of scratch.
    pub spill_accesses: Option<u32>,
}

/// A spill to scratch, or a reload from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpillAccess {
    Store,
    Reload,
}

impl SpillAccess {
    /// An allocator's code has opcodes for them. In the assembly `text`, only the compiler's comment tells them
    /// from other uses of scratch.
    pub fn of(inst: &Inst, text: Option<&Source>) -> Option<Self> {
        let line = || text?.text.get(inst.span?.range().start..)?.lines().next();
        match inst.opcode.kind {
            OpKind::SpillSave => Some(SpillAccess::Store),
            OpKind::SpillRestore => Some(SpillAccess::Reload),
            _ if !inst.opcode.has(Traits::VECTOR_MEMORY) => None,
            _ if line()?.contains("Folded Spill") => Some(SpillAccess::Store),
            _ => line()?.contains("Folded Reload").then_some(SpillAccess::Reload),
        }
    }

    /// False for assembly without the compiler's comments, in which [`Self::of`] finds none.
    pub fn are_marked(text: Option<&Source>) -> bool {
        text.is_none_or(|text| text.text.contains("; ScratchSize:"))
    }
}

impl Mix {
    /// With their names in text and JSON.
    pub fn by_kind(&self) -> [(&'static str, u32); 8] {
        let Mix { scalar, vector, matrix, lds, memory, branch, wait, other } = *self;
        [
            ("vector", vector),
            ("matrix", matrix),
            ("scalar", scalar),
            ("memory", memory),
            ("lds", lds),
            ("wait", wait),
            ("branch", branch),
            ("other", other),
        ]
    }

    pub fn total(&self) -> u32 {
        self.by_kind().iter().map(|&(_, count)| count).sum()
    }

    /// A pseudo instruction, such as the copy of a tuple, counts as one.
    pub fn of<'a>(function: &Function, insts: impl Iterator<Item = &'a Inst>) -> Self {
        let mut mix = Mix::default();
        for inst in insts.filter(|inst| !inst.opcode.has(Traits::META) && !inst.opcode.is("BUNDLE")) {
            let writes_vector = || inst.registers().next().is_some_and(|to| function.bank(to).is_vector());
            *match (inst.opcode.kind, inst.opcode.unit()) {
                (OpKind::SpillSave | OpKind::SpillRestore, _) => &mut mix.memory,
                (OpKind::Copy, _) if writes_vector() => &mut mix.vector,
                (OpKind::Copy, _) | (_, Unit::Scalar) => &mut mix.scalar,
                (_, Unit::Vector) => &mut mix.vector,
                (_, Unit::Matrix) => &mut mix.matrix,
                (_, Unit::Lds) => &mut mix.lds,
                (_, Unit::ScalarMemory | Unit::VectorMemory) => &mut mix.memory,
                (_, Unit::Branch) => &mut mix.branch,
                (_, Unit::Wait) => &mut mix.wait,
                (_, Unit::Export | Unit::Other) => &mut mix.other,
            } += 1;
        }
        mix
    }
}

impl HotLoop {
    /// The loop with the most instructions of its own, counting each level of nesting as eight passes.
    ///
    /// `text` is the assembly that `function` was read from. Without it, the code is taken to be an
    /// allocator's, which has spills by their own opcodes and no waits yet.
    pub fn of(function: &Function, target: &Target, text: Option<&Source>) -> Option<Self> {
        let cfg = Cfg::of(function);
        let mut bodies = vec![Vec::new(); cfg.loops.len()];
        for block in function.block_ids() {
            cfg.loops_of(block.index()).take(1).for_each(|innermost| bodies[innermost].push(block));
        }
        let code = |index: usize| bodies[index].iter().flat_map(|&block| function.insts_of(block));
        let weight = |&index: &usize| {
            u64::from(Mix::of(function, code(index)).total()) << (3 * cfg.loops[index].depth.min(10))
        };
        let index = (0..bodies.len()).filter(|&index| !bodies[index].is_empty()).max_by_key(weight)?;

        let header = BlockId(cfg.loops[index].header as u32);
        // The branch back carries the line of the loop statement.
        let latches = bodies[index].iter().filter(|&&block| function[block].successors.contains(&header));
        let branches = latches.filter_map(|&latch| function.insts_of(latch).next_back());
        let spill_accesses = || code(index).filter_map(|inst| SpillAccess::of(inst, text)).count() as u32;
        let scratch =
            if target.family.scratch_descriptor { Traits::SCRATCH | Traits::BUFFER } else { Traits::SCRATCH };
        let can_tell = !code(index).any(|inst| inst.opcode.has(scratch)) || SpillAccess::are_marked(text);
        Some(HotLoop {
            header,
            line: branches.chain(code(index)).find_map(|inst| inst.line),
            instructions: Mix::of(function, code(index)),
            full_waits: text.and_then(|_| code(index).map(|inst| is_full_wait(inst).map(u32::from)).sum()),
            spill_accesses: can_tell.then(spill_accesses),
        })
    }
}

/// `None` for a wait that is written as a number, whose fields differ by generation.
fn is_full_wait(inst: &Inst) -> Option<bool> {
    let mut counts =
        inst.operands.iter().filter(|operand| matches!(operand, Operand::Imm(_) | Operand::Text(_)));
    let empties = |count: &Operand| match *count {
        Operand::Text(text) => {
            let text = text.replace(' ', "");
            ["vmcnt(0)", "lgkmcnt(0)"].iter().any(|counter| text.contains(counter))
        }
        _ => *count == Operand::Imm(0),
    };
    match counts.clone().next() {
        _ if !inst.opcode.has(Traits::WAITS_FOR_LOADS) => Some(false),
        Some(Operand::Imm(1..)) if inst.opcode.is("S_WAITCNT") => None,
        // A byte for each counter.
        Some(&Operand::Imm(both)) if inst.opcode.is("S_WAIT_LOADCNT_DSCNT") => {
            Some(both & 0xff == 0 || both >> 8 == 0)
        }
        _ => Some(counts.any(empties)),
    }
}
