//! What machine code shows: its peak, and the instructions that only move registers about.
//!
//! The code is our own, with LLVM's opcode names, or a compiler's listing, with mnemonics.

use std::cmp::Reverse;
use std::ops::AddAssign;

use rustc_hash::FxHashMap;

use super::Callee;
use crate::cfg::Cfg;
use crate::machine::{Bank, BlockId, Function, Inst, OpKind, Operand, Reg, SourceLine};
use crate::regalloc::{Demand, Liveness, Point, Pressure, cells_at, ones};
use crate::source::Source;
use crate::target::{Agprs, File, PhysReg, RegSet, Target};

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
    /// A listing tells a spill from any other store only by the compiler's comment in its `text`.
    pub fn of(inst: &Inst, text: Option<&Source>) -> Self {
        let rest = inst.span.zip(text).and_then(|(span, text)| text.text.get(span.range().start..));
        let line = rest.and_then(|rest| rest.lines().next()).unwrap_or_default();
        let mut registers = inst.registers().filter_map(|it| Some((it.first_register()?.file(), it.part)));
        let is_move = matches!(inst.opcode.kind, OpKind::Copy | OpKind::Move)
            || is_one_of(inst, &["v_mov_b", "s_mov_b", "v_accvgpr_"]);
        let none = Traffic::default();
        match (inst.opcode.kind, registers.next().zip(registers.next()).filter(|_| is_move)) {
            (_, Some(((File::Agpr, part), (File::Vgpr, _)) | ((File::Vgpr, part), (File::Agpr, _)))) => {
                Traffic { agpr_copies: part.dwords(), ..none }
            }
            (_, Some(((to, _), (from, _)))) if to == from => Traffic { moves: 1, ..none },
            (OpKind::SpillSave, _) => Traffic { spills: 1, ..none },
            (OpKind::SpillRestore, _) => Traffic { reloads: 1, ..none },
            (OpKind::LaneSave | OpKind::LaneRestore, _) => Traffic { lane_moves: 1, ..none },
            _ if line.ends_with("Folded Spill") => Traffic { spills: 1, ..none },
            _ if line.ends_with("Folded Reload") => Traffic { reloads: 1, ..none },
            _ if is_one_of(inst, &["v_writelane_b32", "v_readlane_b32"]) => Traffic { lane_moves: 1, ..none },
            _ => none,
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
    pub line: Option<SourceLine>,
    pub instructions: u32,
    pub traffic: Traffic,
}

/// Each loop of physical code. `text` is a listing's.
fn loop_traffic(function: &Function, text: Option<&Source>) -> Vec<LoopTraffic> {
    let cfg = function.cfg();
    let empty = |natural: &crate::cfg::Loop| {
        let header = BlockId(natural.header as u32);
        // The branch back carries the line of the loop statement.
        let latches = cfg.predecessors(natural.header).filter(|&from| cfg.dominates(natural.header, from));
        let branches = latches.filter_map(|latch| function.insts_of(BlockId(latch as u32)).next_back());
        let line = branches.chain(function.insts_of(header)).find_map(|inst| inst.line);
        LoopTraffic { header, depth: natural.depth, line, instructions: 0, traffic: Traffic::default() }
    };
    let mut loops: Vec<_> = cfg.loops.iter().map(empty).collect();
    for block in function.block_ids() {
        if let Some(innermost) = cfg.loops_of(block.index()).next() {
            loops[innermost].instructions += function[block].insts.len() as u32;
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
}

impl Code {
    pub fn of(function: &Function, text: Option<&Source>) -> Self {
        Code {
            traffic: Traffic::sum(function.code(), text),
            shows_spills: text.is_none_or(|text| text.text.contains("; ScratchSize:")),
            waterfalls: Waterfall::all(function, &function.cfg()),
            named: function.named_registers(),
            loops: loop_traffic(function, text),
        }
    }

    pub fn in_loops(&self) -> Traffic {
        let mut sum = Traffic::default();
        self.loops.iter().for_each(|it| sum += it.traffic);
        sum
    }

    /// The deepest loop that has any of what `count` counts.
    pub(super) fn hottest(&self, count: impl Fn(&Traffic) -> u32) -> Option<LoopTraffic> {
        let busy = self.loops.iter().filter(|it| count(&it.traffic) > 0);
        busy.max_by_key(|it| (it.depth, count(&it.traffic))).copied()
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
        body.find(|inst| is_one_of(inst, &["v_readfirstlane"]))?;
        body.find(|inst| is_one_of(inst, &["v_cmp_eq"]))?;
        body.find(|inst| inst.changes_exec())?;
        body.find_map(|inst| {
            let operand = match () {
                () if is_call(inst) => ScalarOperand::CallTarget,
                () if is_one_of(inst, &["buffer_", "tbuffer_", "image_"]) => ScalarOperand::Resource,
                () if is_one_of(inst, &["s_set_gpr_idx", "v_movrel"]) => ScalarOperand::VectorIndex,
                () => return None,
            };
            Some(Waterfall { operand, line: inst.line })
        })
    }
}

/// Whether its opcode or mnemonic starts with one of `prefixes`.
fn is_one_of(inst: &Inst, prefixes: &[&str]) -> bool {
    let starts = |prefix: &&str| {
        inst.opcode.name.get(..prefix.len()).is_some_and(|it| it.eq_ignore_ascii_case(prefix))
    };
    prefixes.iter().any(starts)
}

fn is_call(inst: &Inst) -> bool {
    inst.call_mask().is_some() || is_one_of(inst, &["s_swap", "s_call"])
}

/// The physical registers that the inline assembly of unallocated code names.
pub fn pinned_registers(function: &Function) -> RegSet {
    let assembly = function.code().filter(|inst| is_one_of(inst, &["inlineasm"]));
    assembly.flat_map(Inst::registers).flat_map(|operand| operand.physical_registers()).collect()
}

/// The vector registers that are counted if the highest are those of `registers`.
pub fn total_vgprs(target: &Target, registers: &RegSet) -> u32 {
    target.total_vgprs(registers.extent(File::Vgpr), registers.extent(File::Agpr))
}

/// The most vector registers that are live at once.
#[derive(Clone, Debug, PartialEq)]
pub struct PeakUse {
    pub live: u32,
    /// The least that any assignment could count for it, given which file each value must be in.
    pub least_total_vgprs: u32,
    pub line: Option<SourceLine>,
    pub in_loop: bool,
    /// The lines that define most of what is live, with how many registers each.
    pub sources: Vec<(SourceLine, u32)>,
    /// In physical code, the registers left empty between a tuple of odd width and the next.
    pub holes: u32,
}

impl PeakUse {
    const SOURCES: usize = 3;

    /// `function` may be virtual or physical.
    pub fn of(function: &Function, target: &Target) -> Self {
        let live = Liveness::of(function);
        let pressure = Pressure::of(function, &live);
        let peak = pressure.peak(Demand::vector);
        let forced =
            target.total_vgprs(pressure.peak(|it| it.vgprs).dwords, pressure.peak(|it| it.agprs).dwords);
        let files = if target.family.agprs == Agprs::Separate { 2 } else { 1 };
        let held = held_at(&live, peak.point);

        let (mut defined_on, mut line) = (FxHashMap::default(), None);
        for (_, inst) in live.timeline.code(function).take_while(|&(position, _)| position <= peak.at) {
            line = inst.line.or(line);
            for operand in inst.registers().filter(|operand| operand.is_def()) {
                let registers = operand.physical_registers().map(Reg::Physical);
                defined_on.extend(registers.chain([operand.reg]).map(|reg| (reg, inst.line)));
            }
        }
        let values = function.value_ids().filter(|&value| function[value].class.bank != Bank::Sgpr);
        let dwords = |value| live.grain.dwords(live.cells_at(value, peak.point)).count_ones();
        let values = values.map(|value| (Reg::Virtual(value), dwords(value)));
        let mut by_line: FxHashMap<SourceLine, u32> = FxHashMap::default();
        for (reg, dwords) in values.chain(held.iter().map(|reg| (Reg::Physical(reg), 1))) {
            if let (Some(&Some(line)), 1..) = (defined_on.get(&reg), dwords) {
                *by_line.entry(line).or_default() += dwords;
            }
        }
        let mut sources = Vec::from_iter(by_line);
        sources.sort_by_key(|&(line, dwords)| (Reverse(dwords), line.line, line.file.as_str()));
        sources.truncate(Self::SOURCES);

        let block = (peak.dwords > 0).then(|| live.timeline.block_at(peak.at));
        PeakUse {
            live: peak.dwords,
            least_total_vgprs: forced.max(peak.dwords.div_ceil(files)),
            line,
            in_loop: block.is_some_and(|block| function.cfg().depth(block.index()) > 0),
            sources,
            holes: if target.family.even_tuples { holes(function, &held) } else { 0 },
        }
    }
}

/// The physical vector registers that are live at `point`.
fn held_at(live: &Liveness, point: Point) -> RegSet {
    let groups = live.fixed().filter(|(first, _)| first.file() != File::Sgpr);
    let dwords = |segments| ones(live.grain.dwords(cells_at(segments, point)));
    groups.flat_map(|(first, segments)| dwords(segments).map(move |dword| first.plus(dword))).collect()
}

fn holes(function: &Function, held: &RegSet) -> u32 {
    let (mut starts, mut odd_ends) = (RegSet::default(), RegSet::default());
    for operand in function.code().flat_map(Inst::registers).filter(|operand| operand.part.dwords() > 1) {
        let Some(first) = operand.first_register().filter(|&first| held.contains(first)) else { continue };
        starts.insert(first);
        if operand.part.dwords() % 2 == 1 {
            odd_ends.insert(first.plus(operand.part.dwords() - 1));
        }
    }
    let is_hole = |end: &PhysReg| {
        end.number() + 2 < end.file().capacity()
            && !held.contains(end.plus(1))
            && starts.contains(end.plus(2))
    };
    odd_ends.iter().filter(is_hole).count() as u32
}

impl Callee {
    /// The one of `callees` that accounts for the `total_vgprs` of `kernel`, if its own code does not.
    /// `text` is a listing's.
    pub fn of(
        kernel: &Function,
        callees: &[&Function],
        text: Option<&Source>,
        target: &Target,
        total_vgprs: u32,
    ) -> Option<Self> {
        let own = |function: &Function| self::total_vgprs(target, &function.named_registers());
        let own_total_vgprs = own(kernel);
        if own_total_vgprs >= total_vgprs || !kernel.code().any(is_call) {
            return None;
        }
        // A stated count includes the function's callees, so the furthest that has it is its cause.
        let by_comment =
            || callees.iter().rfind(|callee| stated_total_vgprs(callee, text, target) >= Some(total_vgprs));
        let cause = callees.iter().find(|callee| own(callee) >= total_vgprs).or_else(by_comment);
        Some(Callee { symbol: cause.map(|callee| callee.name.clone()), own_total_vgprs })
    }
}

/// By the compiler's comments after a function, which also count what inline assembly clobbers.
fn stated_total_vgprs(function: &Function, text: Option<&Source>, target: &Target) -> Option<u32> {
    let after = text?.text.get(function.code().last()?.span?.range().end..)?;
    let count = |name: &str| after.split_once(name)?.1.lines().next()?.trim().parse().ok();
    Some(target.total_vgprs(count("; NumVgprs:")?, count("; NumAgprs:").unwrap_or(0)))
}

/// Those of a listing's `functions` that `root` names, at any depth, the nearest first.
pub fn named_callees<'a>(
    root: &'a Function,
    functions: impl Iterator<Item = &'a Function>,
) -> Vec<&'a Function> {
    let mut unseen: FxHashMap<&str, &Function> = functions.map(|it| (it.name.as_str(), it)).collect();
    let (mut found, mut next) = (vec![root], 0);
    while let Some(&function) = found.get(next) {
        let symbols = function.code().flat_map(|inst| &inst.operands).filter_map(|operand| match operand {
            Operand::Text(text) => text.as_str().split('@').next(),
            _ => None,
        });
        found.extend(symbols.filter_map(|symbol| unseen.remove(symbol)));
        next += 1;
    }
    found.split_off(1)
}
