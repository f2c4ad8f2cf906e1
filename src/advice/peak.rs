//! What is live where the most vector registers are, and what else adds to their count.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::analysis::bits::ones;
use crate::analysis::{Cfg, Liveness, Pressure, PressureCurve, ProgramPoint, units_at};
use crate::isa::Traits;
use crate::machine::{Bank, Function, Inst, Reg, SourceLine};
use crate::target::{Agprs, File, PhysReg, RegSet, Target};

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
        let pressure = PressureCurve::of(function, &live);
        let peak = pressure.peak(Pressure::vector);
        let forced = target
            .total_vgprs(pressure.peak(|live| live.vgprs).dwords, pressure.peak(|live| live.agprs).dwords);
        let files = if target.family.agprs == Agprs::Separate { 2 } else { 1 };
        let held = held_at(&live, peak.point);

        let (mut defined_on, mut line) = (FxHashMap::default(), None);
        for (_, inst) in
            live.indexes.code(function).take_while(|&(position, _)| position <= peak.point.inst())
        {
            line = inst.line.or(line);
            for operand in inst.registers().filter(|operand| operand.is_def()) {
                let registers = operand.physical_registers().map(Reg::Physical);
                defined_on.extend(registers.chain([operand.reg]).map(|reg| (reg, inst.line)));
            }
        }
        let values = function.value_ids().filter(|&value| function[value].class.bank != Bank::Sgpr);
        let dwords = |value| live.unit.dwords(live.units_at(value, peak.point)).count_ones();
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

        let block = (peak.dwords > 0).then(|| live.indexes.block_at(peak.point.inst()));
        PeakUse {
            live: peak.dwords,
            least_total_vgprs: forced.max(peak.dwords.div_ceil(files)),
            line,
            in_loop: block.is_some_and(|block| Cfg::of(function).depth(block.index()) > 0),
            sources,
            holes: if target.family.even_tuples { holes(function, &held) } else { 0 },
        }
    }
}

/// The physical vector registers that are live at `point`.
fn held_at(live: &Liveness, point: ProgramPoint) -> RegSet {
    let groups = live.fixed().filter(|(first, _)| first.file() != File::Sgpr);
    let dwords = |segments| ones(live.unit.dwords(units_at(segments, point)));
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

/// The physical registers that the inline assembly of unallocated code names.
pub fn pinned_registers(function: &Function) -> RegSet {
    let assembly = function.code().filter(|inst| inst.opcode.has(Traits::INLINE_ASM));
    assembly.flat_map(Inst::registers).flat_map(|operand| operand.physical_registers()).collect()
}

/// The vector registers that are counted if the highest are those of `registers`.
pub fn total_vgprs(target: &Target, registers: &RegSet) -> u32 {
    target.total_vgprs(registers.extent(File::Vgpr), registers.extent(File::Agpr))
}
