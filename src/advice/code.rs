//! The instructions that only move registers about, and the loops that they are in.
//!
//! The code is our own or a compiler's listing.

use std::ops::AddAssign;

use crate::analysis::{Cfg, Loop, Mix, SpillAccess};
use crate::isa::Traits;
use crate::machine::{BlockId, Function, Inst, OpKind, SourceLine};
use crate::source::Source;
use crate::target::{File, RegSet};

/// Counts of instructions that compute nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Traffic {
    /// Copies within one register file.
    pub moves: u32,
    /// 32-bit copies between AGPRs and VGPRs.
    pub agpr_copies: u32,
    /// Stores to scratch.
    pub spills: u32,
    pub reloads: u32,
    /// SGPRs written to, or read from, a lane of a VGPR.
    pub lane_moves: u32,
}

impl AddAssign for Traffic {
    fn add_assign(&mut self, other: Self) {
        self.moves += other.moves;
        self.agpr_copies += other.agpr_copies;
        self.spills += other.spills;
        self.reloads += other.reloads;
        self.lane_moves += other.lane_moves;
    }
}

impl Traffic {
    /// `text` is a listing's.
    pub fn of(inst: &Inst, text: Option<&Source>) -> Self {
        let mut registers =
            inst.registers().filter_map(|operand| Some((operand.first_register()?.file(), operand.part)));
        let is_move = inst.opcode.has(Traits::MOVE);
        let none = Traffic::default();
        match (inst.opcode.kind, registers.next().zip(registers.next()).filter(|_| is_move)) {
            (_, Some(((File::Agpr, part), (File::Vgpr, _)) | ((File::Vgpr, part), (File::Agpr, _)))) => {
                Traffic { agpr_copies: part.dwords(), ..none }
            }
            (_, Some(((to, _), (from, _)))) if to == from => Traffic { moves: 1, ..none },
            (OpKind::LaneSave | OpKind::LaneRestore, _) => Traffic { lane_moves: 1, ..none },
            _ if inst.opcode.is("V_WRITELANE_B32") || inst.opcode.is("V_READLANE_B32") => {
                Traffic { lane_moves: 1, ..none }
            }
            _ => match SpillAccess::of(inst, text) {
                Some(SpillAccess::Store) => Traffic { spills: 1, ..none },
                Some(SpillAccess::Reload) => Traffic { reloads: 1, ..none },
                None => none,
            },
        }
    }

    fn sum<'a>(insts: impl Iterator<Item = &'a Inst>, text: Option<&Source>) -> Self {
        let mut sum = Traffic::default();
        insts.for_each(|inst| sum += Traffic::of(inst, text));
        sum
    }
}

/// One loop, without the loops inside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LoopTraffic {
    pub header: BlockId,
    /// 1 for an outermost loop.
    pub depth: u32,
    pub has_inner_loops: bool,
    pub line: Option<SourceLine>,
    pub instructions: u32,
    pub traffic: Traffic,
}

/// Each loop of physical code. `text` is a listing's.
fn loop_traffic(function: &Function, cfg: &Cfg, text: Option<&Source>) -> Vec<LoopTraffic> {
    let empty = |natural: &Loop| {
        let header = BlockId(natural.header as u32);
        // The branch back carries the line of the loop statement.
        let latches = cfg.predecessors(natural.header).filter(|&from| cfg.dominates(natural.header, from));
        let branches = latches.filter_map(|latch| function.insts_of(BlockId(latch as u32)).next_back());
        let line = branches.chain(function.insts_of(header)).find_map(|inst| inst.line);
        LoopTraffic {
            header,
            depth: natural.depth,
            has_inner_loops: false,
            line,
            instructions: 0,
            traffic: Traffic::default(),
        }
    };
    let mut loops: Vec<_> = cfg.loops.iter().map(empty).collect();
    for outer in cfg.loops.iter().filter_map(|inner| inner.parent) {
        loops[outer].has_inner_loops = true;
    }
    for block in function.block_ids() {
        if let Some(innermost) = cfg.loops_of(block.index()).next() {
            loops[innermost].instructions += Mix::of(function, function.insts_of(block)).total();
            loops[innermost].traffic += Traffic::sum(function.insts_of(block), text);
        }
    }
    loops
}

/// A summary of physical code.
#[derive(Clone, Debug, PartialEq)]
pub struct Code {
    pub traffic: Traffic,
    pub loops: Vec<LoopTraffic>,
    /// False for a listing without the compiler's comments, in which no spill is counted.
    pub shows_spills: bool,
    pub waterfalls: Vec<Waterfall>,
    pub named: RegSet,
    pub has_matrix_instructions: bool,
}

impl Code {
    pub fn of(function: &Function, text: Option<&Source>) -> Self {
        let cfg = Cfg::of(function);
        Code {
            traffic: Traffic::sum(function.code(), text),
            shows_spills: SpillAccess::are_marked(text),
            waterfalls: Waterfall::all(function, &cfg),
            has_matrix_instructions: function.code().any(|inst| inst.opcode.has(Traits::MATRIX)),
            named: function.named_registers(),
            loops: loop_traffic(function, &cfg, text),
        }
    }

    pub fn in_loops(&self) -> Traffic {
        let mut sum = Traffic::default();
        self.loops.iter().for_each(|found| sum += found.traffic);
        sum
    }

    /// The deepest loop that has any of what `count` counts.
    pub(super) fn hottest(&self, count: impl Fn(&Traffic) -> u32) -> Option<LoopTraffic> {
        let busy = self.loops.iter().filter(|found| count(&found.traffic) > 0);
        busy.max_by_key(|found| (found.depth, count(&found.traffic))).copied()
    }
}

/// A loop that reads a value from the first lane, and runs one instruction for the lanes that agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waterfall {
    pub operand: ScalarOperand,
    pub line: Option<SourceLine>,
}

/// What only an SGPR can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScalarOperand {
    CallTarget,
    Resource,
    VectorIndex,
}

impl Waterfall {
    /// Its header, and what follows each of its two changes of exec.
    const MOST_BLOCKS: usize = 3;

    fn all(function: &Function, cfg: &Cfg) -> Vec<Self> {
        let mut bodies = vec![Vec::new(); cfg.loops.len()];
        for block in function.block_ids() {
            cfg.loops_of(block.index()).for_each(|index| bodies[index].push(block));
        }
        let short = bodies.iter().filter(|body| body.len() <= Self::MOST_BLOCKS);
        short.filter_map(|body| Self::of(body.iter().flat_map(|&block| function.insts_of(block)))).collect()
    }

    fn of<'a>(mut body: impl Iterator<Item = &'a Inst>) -> Option<Self> {
        body.find(|inst| inst.opcode.is("V_READFIRSTLANE_B32"))?;
        body.find(|inst| inst.opcode.has(Traits::EQUALITY))?;
        body.find(|inst| inst.changes_exec())?;
        body.find_map(|inst| {
            let operand = match () {
                () if is_call(inst) => ScalarOperand::CallTarget,
                () if inst.opcode.has(Traits::BUFFER | Traits::IMAGE) => ScalarOperand::Resource,
                () if inst.opcode.has(Traits::INDEXES) => ScalarOperand::VectorIndex,
                () => return None,
            };
            Some(Waterfall { operand, line: inst.line })
        })
    }
}

pub(super) fn is_call(inst: &Inst) -> bool {
    inst.call_mask().is_some()
}
