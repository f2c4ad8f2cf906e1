//! `s_nop` between instructions that the hardware does not keep apart itself, on every path.
//!
//! Only the hazards of the instructions that the built-in route writes are here. For matrix
//! instructions the distance is the longest that any processor needs.

use rustc_hash::FxHashMap;

use super::code::{Line, Pipe, falls_through, is, leaves, pipe, read, target, written};
use crate::machine::{BlockId, Flags, Inst, Operand, Special};
use crate::target::{File, Isa, PhysReg};

/// No hazard lasts longer than this, or without matrix instructions than the second.
const LONGEST: u32 = 20;
const LONGEST_PLAIN: u32 = 5;
/// The most wait states of one `s_nop`.
const NOP_STATES: u32 = 8;

fn is_vector_alu(inst: &Inst) -> bool {
    matches!(pipe(inst), Pipe::Vector | Pipe::Unknown)
}

fn is_vector_memory(inst: &Inst) -> bool {
    matches!(pipe(inst), Pipe::VectorMemory | Pipe::Flat)
}

/// The wait states that must lie between `first` and `second`.
fn distance(first: &Inst, second: &Inst, isa: Isa) -> u32 {
    // Inline assembly, and whatever runs after a call or a return, may be any instruction.
    let opaque = pipe(second) == Pipe::Unknown || leaves(second);
    let may_be = |prefix: &str| opaque || is(second, prefix);
    let feeds = |wanted: &dyn Fn(PhysReg) -> bool| {
        written(first).any(|it| wanted(it) && read(second).any(|other| other == it))
    };
    let by_alu = is_vector_alu(first);
    let (scalar, vector) =
        (by_alu && feeds(&|it| it.file() == File::Sgpr), by_alu && feeds(&|it| it.file() != File::Sgpr));
    let sets_m0 = first.operands.first() == Some(&Operand::Special(Special::M0, Flags::DEF));
    let stores_wide = is_vector_memory(first) && is_vector_alu(second) && {
        let mut wide = first
            .registers()
            .filter(|it| !it.is_def() && it.part.dwords() > 2)
            .flat_map(|it| it.physical_registers());
        wide.any(|it| it.file() != File::Sgpr && written(second).any(|other| other == it))
    };
    let transcendental = ["V_RCP", "V_RSQ", "V_SQRT", "V_EXP", "V_LOG", "V_SIN", "V_COS", "INLINEASM"]
        .iter()
        .any(|name| is(first, name));
    let (cdna1, cdna3) = (isa == Isa::Cdna1, isa == Isa::Cdna3);
    let rules = [
        (scalar && (opaque || is_vector_memory(second)), 5),
        (scalar && (is(second, "V_DIV_FMAS") || is(second, "V_READLANE")), 4),
        (sets_m0 && may_be("DS_GWS"), 1),
        (is(first, "S_SETREG") && may_be("S_SETREG"), 2),
        (stores_wide, if cdna3 { 2 } else { 1 }),
        (cdna3 && scalar && is_vector_alu(second), 2),
        (cdna3 && vector && (may_be("V_READLANE") || is(second, "V_READFIRSTLANE")), 1),
        (cdna3 && vector && transcendental && is_vector_alu(second), 1),
        (vector && !is(first, "V_MFMA") && is(second, "V_MFMA"), if cdna1 { 3 } else { 2 }),
        (cdna1 && vector && is(second, "V_ACCVGPR"), 3),
        (cdna1 && is(first, "V_ACCVGPR") && (is_vector_memory(second) || pipe(second) == Pipe::Lds), 2),
        (is(first, "V_MFMA"), after_matrix(first, second)),
    ];
    rules.into_iter().filter(|rule| rule.0).map(|rule| rule.1).max().unwrap_or(0)
}

/// A matrix instruction writes its result over several passes. Only its like can go on accumulating at once.
fn after_matrix(first: &Inst, second: &Inst) -> u32 {
    let result = |register: PhysReg| written(first).any(|it| it == register);
    let chained = first.opcode == second.opcode
        && written(first).eq(written(second))
        && second.registers().skip(1).take(2).all(|factor| !factor.physical_registers().any(result));
    let touches = leaves(second) || read(second).chain(written(second)).any(result);
    let passes = if first.opcode.name.contains("32X32") { 16 } else { 8 };
    if touches && !chained { passes + 4 } else { 0 }
}

/// With xnack, a run of memory instructions of one kind is replayed whole after a page fault. So none
/// of them may overwrite what one of them reads, nor a store follow a load.
fn breaks_clause(earlier: &[Line], inst: &Inst) -> bool {
    let kind = |inst: &Inst| (pipe(inst) == Pipe::ScalarMemory, is_vector_memory(inst));
    if kind(inst) == (false, false) {
        return false;
    }
    let clause: Vec<&Inst> =
        earlier.iter().rev().filter_map(Line::inst).take_while(|it| kind(it) == kind(inst)).collect();
    let mut results: Vec<PhysReg> = clause.iter().flat_map(|it| written(it)).collect();
    let loads = !results.is_empty();
    results.extend(written(inst));
    loads
        && (!inst.opcode.name.contains("LOAD")
            || clause.into_iter().chain([inst]).flat_map(read).any(|it| results.contains(&it)))
}

fn wait_states(inst: &Inst) -> u32 {
    match (pipe(inst), &inst.operands[..]) {
        (Pipe::Unknown, _) => 0,
        (_, &[Operand::Imm(more)]) if is(inst, "S_NOP") => 1 + more as u32,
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
                        if seen.iter().any(|&(it, nearer)| it == *label && nearer <= between) =>
                    {
                        break;
                    }
                    Line::Label(label) => {
                        seen.push((*label, between));
                        work.extend(
                            self.jumps.get(label).into_iter().flatten().map(|&jump| (jump + 1, between)),
                        );
                        if index > 0
                            && self.lines[index - 1].inst().is_some_and(|before| !falls_through(before))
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
    let window = if insts().any(|(_, inst)| is(inst, "V_MFMA")) { LONGEST } else { LONGEST_PLAIN };
    let mut search = Search { lines: &lines, jumps, added: vec![0; lines.len()], window, isa };
    let mut clause_start = 0;
    for (position, inst) in insts() {
        let breaks = replays && breaks_clause(&lines[clause_start..position], inst);
        search.added[position] = search.missing(position, inst).max(breaks.into());
        if search.added[position] > 0 {
            clause_start = position;
        }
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
