//! What is live where the most vector registers are, and what else adds to their count.

use super::values::Value;
use crate::analysis::bits::ones;
use crate::analysis::{Cfg, Definitions, Dword, Liveness, Pressure, PressureCurve, ProgramPoint, units_at};
use crate::isa::Traits;
use crate::machine::{Bank, Function, Inst, Reg, SourceLine};
use crate::target::{Agprs, File, MeasuredBy, PhysReg, RegSet, Target};

/// The most vector registers that are live at once.
#[derive(Clone, Debug, PartialEq)]
pub struct PeakUse {
    pub live: u32,
    /// The least that any assignment could count for it, given which file each value must be in.
    pub least_total_vgprs: u32,
    pub line: Option<SourceLine>,
    pub in_loop: bool,
    /// What is live, as far as it has source lines; the largest first.
    pub values: Vec<Value>,
    /// In physical code, the registers left empty between a tuple of odd width and the next.
    pub holes: u32,
    /// Some tuple has three registers.
    pub has_triples: bool,
}

/// Vector registers that are empty at the peak because the tuple above them must start at an even one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Holes {
    pub by: MeasuredBy,
    pub count: u32,
    /// The registers of the same allocation, holes included.
    pub total_vgprs: u32,
}

impl PeakUse {
    /// `function` may be virtual or physical.
    pub fn of(function: &Function, target: &Target) -> Self {
        let live = Liveness::of(function);
        let pressure = PressureCurve::of(function, &live);
        let peak = pressure.peak(Pressure::vector);
        let forced = target
            .total_vgprs(pressure.peak(|live| live.vgprs).dwords, pressure.peak(|live| live.agprs).dwords);
        let files = if target.family.agprs == Agprs::Separate { 2 } else { 1 };
        let held = held_at(&live, peak.point);

        let at = peak.point.next_reader();
        let before = live.indexes.code(function).take_while(|&(index, _)| index <= peak.point.inst());
        let line = before.filter_map(|(_, inst)| inst.line).last();
        let vectors = function.value_ids().filter(|&value| function[value].class.bank != Bank::Sgpr);
        let dwords = vectors.flat_map(|value| {
            ones(live.unit.dwords(live.units_at(value, peak.point)))
                .map(move |dword| Dword(Reg::Virtual(value), dword))
        });
        let dwords = dwords.chain(held.iter().map(|reg| Dword(Reg::Physical(reg), 0)));
        let has_lines = peak.dwords > 0 && function.code().any(|inst| inst.line.is_some());
        let lines =
            has_lines.then(|| Definitions::new(function, &live.indexes).lines(at, dwords).into_values());

        let block = (peak.dwords > 0).then(|| live.indexes.block_at(peak.point.inst()));
        PeakUse {
            live: peak.dwords,
            least_total_vgprs: forced.max(peak.dwords.div_ceil(files)),
            line,
            in_loop: block.is_some_and(|block| Cfg::of(function).depth(block.index()) > 0),
            values: Value::count(lines.into_iter().flatten()),
            has_triples: function.code().flat_map(Inst::registers).any(|operand| operand.part.dwords() == 3),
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
