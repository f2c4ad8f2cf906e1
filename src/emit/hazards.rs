//! The hazards of gfx9: `s_nop` between instructions that the hardware does not keep apart itself, on every path.
//!
//! Only the hazards of the instructions that the built-in route writes are here. For matrix
//! instructions the distance is the longest that any processor needs.

use rustc_hash::{FxHashMap, FxHashSet};

use super::code::{Line, is_inline_asm, is_vector_alu, is_vector_memory, leaves, read, target, written};
use crate::isa::{Traits, Unit};
use crate::machine::{BlockId, Flags, Inst, Operand, Special};
use crate::target::{File, Isa, PhysReg};

/// The wait states of the longest hazard.
const LONGEST: u32 = 20;
/// The same, in a function with no matrix instruction.
const LONGEST_PLAIN: u32 = 5;
/// The most wait states of one `s_nop`.
const NOP_STATES: u32 = 8;

/// The wait states that must lie between `first` and `second`.
fn distance(first: &Inst, second: &Inst, isa: Isa) -> u32 {
    let (before, after) = (first.opcode, second.opcode);
    // Inline assembly, and whatever runs after a call or a return, may be any instruction.
    let opaque = is_inline_asm(second) || leaves(second);
    let may_be = |traits: Traits| opaque || after.has(traits);
    let feeds = |scalar: bool| {
        written(first).any(|result| {
            (result.file() == File::Sgpr) == scalar && read(second).any(|source| source == result)
        })
    };
    let overwrites = || written(first).any(|result| written(second).any(|again| again == result));
    let by_alu = is_vector_alu(first);
    let (scalar, vector) = (by_alu && feeds(true), by_alu && feeds(false));
    let sets_m0 = first
        .operands
        .iter()
        .any(|operand| matches!(operand, Operand::Special(Special::M0, flags) if flags.contains(Flags::DEF)));
    let stores_wide = is_vector_memory(first) && is_vector_alu(second) && {
        let wide = first.registers().filter(|data| !data.is_def() && data.part.dwords() > 2);
        let mut stored = wide.flat_map(|data| data.physical_registers());
        stored.any(|data| data.file() != File::Sgpr && written(second).any(|result| result == data))
    };
    let (reads_lane, writes_lane) = (after.is("V_READLANE_B32"), after.is("V_WRITELANE_B32"));
    let accesses_memory = is_vector_memory(second) || after.unit() == Unit::Lds;
    let (cdna1, cdna3) = (isa == Isa::Cdna1, isa >= Isa::Cdna3);
    let rules = [
        (scalar && (opaque || is_vector_memory(second)), 5),
        (scalar && (after.has(Traits::DIV_FMAS) || reads_lane || writes_lane), 4),
        (sets_m0 && may_be(Traits::GWS), 1),
        (before.has(Traits::SETS_HARDWARE_REGISTER) && may_be(Traits::SETS_HARDWARE_REGISTER), 2),
        (stores_wide, if cdna3 { 2 } else { 1 }),
        // DPP reads its source early, and the swaps of gfx950 do too.
        ((after.has(Traits::DPP) || after.has(Traits::UPDATES) && after.defs() == 2) && feeds(false), 2),
        (is_inline_asm(first) && after.has(Traits::DPP), 5),
        (cdna3 && scalar && is_vector_alu(second), 2),
        (cdna3 && vector && (opaque || reads_lane || after.is("V_READFIRSTLANE_B32")), 1),
        (cdna3 && vector && before.has(Traits::TRANS | Traits::INLINE_ASM) && is_vector_alu(second), 1),
        (
            cdna3
                && (before.is_packed() || is_inline_asm(first))
                && is_vector_alu(second)
                && (vector || overwrites()),
            1,
        ),
        (vector && !before.has(Traits::MATRIX) && after.has(Traits::MATRIX), if cdna1 { 3 } else { 2 }),
        (cdna1 && vector && after.has(Traits::AGPR_MOVE), 3),
        (cdna1 && before.has(Traits::AGPR_MOVE) && accesses_memory, 2),
        // On doubles, it delays the writes of the vector instructions just before it.
        (isa == Isa::Cdna2 && before.is_double_matrix() && accesses_memory, 2),
    ];
    let longest = rules.into_iter().filter(|&(applies, _)| applies).map(|(_, states)| states).max();
    longest.unwrap_or(0).max(after_matrix(first, second))
}

/// A matrix instruction writes its result over several passes. Only the same opcode can go on accumulating at once.
fn after_matrix(first: &Inst, second: &Inst) -> u32 {
    if !first.opcode.has(Traits::MATRIX) {
        return 0;
    }
    let rows = first.opcode.matrix_shape().map_or(32, |shape| shape.m);
    let is_result = |register: PhysReg| written(first).any(|result| result == register);
    let overlapping =
        second.registers().filter(|source| !source.is_def() && source.physical_registers().any(is_result));
    let chained = first.opcode == second.opcode
        && rows > 4
        && written(first).eq(written(second))
        && overlapping.count() == 1;
    let touches = leaves(second) || read(second).chain(written(second)).any(is_result);
    let passes = if rows == 32 || first.opcode.is_double_matrix() { 16 } else { 8 };
    if touches && !chained { passes + 4 } else { 0 }
}

/// A run of memory instructions of one kind. With xnack it is replayed whole after a page fault, so none of them may
/// overwrite what one of them reads, nor a store follow a load.
#[derive(Default)]
struct Clause {
    unit: Option<Unit>,
    results: FxHashSet<PhysReg>,
    sources: FxHashSet<PhysReg>,
}

impl Clause {
    fn must_end_before(&self, inst: &Inst) -> bool {
        if self.unit != Some(inst.opcode.unit()) || self.results.is_empty() {
            return false;
        }
        let only_loads = inst.opcode.may_load() && !inst.opcode.may_store();
        let is_read = |result| self.sources.contains(&result) || read(inst).any(|source| source == result);
        !only_loads || self.results.iter().copied().chain(written(inst)).any(is_read)
    }

    /// Adds `inst`, or starts again with it if it is of another kind or `is_padded`.
    fn add(&mut self, inst: &Inst, is_padded: bool) {
        let unit =
            Some(inst.opcode.unit()).filter(|unit| matches!(unit, Unit::ScalarMemory | Unit::VectorMemory));
        if is_padded || unit != self.unit {
            *self = Clause { unit, ..Clause::default() };
        }
        if unit.is_some() {
            self.results.extend(written(inst));
            self.sources.extend(read(inst));
        }
    }
}

fn wait_states(inst: &Inst) -> u32 {
    match inst.operands[..] {
        _ if is_inline_asm(inst) => 0,
        [Operand::Imm(more)] if inst.opcode.is("S_NOP") => 1 + more as u32,
        _ => 1,
    }
}

struct Search<'a> {
    lines: &'a [Line],
    /// The positions of the jumps to each label.
    jumps: FxHashMap<BlockId, Vec<usize>>,
    /// The wait states added before each line so far.
    added: Vec<u32>,
    window: u32,
    isa: Isa,
}

impl Search<'_> {
    /// The wait states missing before the instruction at `position`.
    fn missing(&self, position: usize, second: &Inst) -> u32 {
        let (mut missing, mut work, mut seen) = (0, vec![(position, 0)], Vec::new());
        while let Some((end, mut between)) = work.pop() {
            for index in (0..end).rev() {
                match &self.lines[index] {
                    _ if between >= self.window => break,
                    Line::PreloadEntry => break,
                    Line::Label(label)
                        if seen.iter().any(|&(known, nearer)| known == *label && nearer <= between) =>
                    {
                        break;
                    }
                    Line::Label(label) => {
                        seen.push((*label, between));
                        work.extend(
                            self.jumps.get(label).into_iter().flatten().map(|&jump| (jump + 1, between)),
                        );
                        if index > 0
                            && self.lines[index - 1].inst().is_some_and(|before| !before.falls_through())
                        {
                            break;
                        }
                    }
                    Line::Inst(first) => {
                        missing = missing.max(distance(first, second, self.isa).saturating_sub(between));
                        between += wait_states(first) + self.added[index];
                    }
                }
            }
        }
        missing
    }
}

/// With `replays`, memory clauses are broken as xnack needs.
pub fn insert(lines: Vec<Line>, isa: Isa, replays: bool) -> Vec<Line> {
    let insts = || lines.iter().enumerate().filter_map(|(position, line)| Some((position, line.inst()?)));
    let mut jumps = FxHashMap::<_, Vec<usize>>::default();
    for (position, inst) in insts() {
        target(inst).into_iter().for_each(|label| jumps.entry(label).or_default().push(position));
    }
    let window =
        if insts().any(|(_, inst)| inst.opcode.has(Traits::MATRIX)) { LONGEST } else { LONGEST_PLAIN };
    let mut search = Search { lines: &lines, jumps, added: vec![0; lines.len()], window, isa };
    let mut clause = Clause::default();
    for (position, inst) in insts() {
        let breaks = replays && clause.must_end_before(inst);
        search.added[position] = search.missing(position, inst).max(breaks.into());
        clause.add(inst, search.added[position] > 0);
    }
    let added = search.added;
    let padded = |(line, states): (Line, u32)| {
        let nop = move |done: u32| {
            Line::Inst(Inst::new("S_NOP", [i64::from((states - done).min(NOP_STATES) - 1).into()]))
        };
        (0..states).step_by(NOP_STATES as usize).map(nop).chain([line])
    };
    lines.into_iter().zip(added).flat_map(padded).collect()
}
