//! What the allocator made of a [`Function`](super::Function).

use std::fmt;
use std::ops::Range;

use super::{Block, Instruction, RegisterFile, Usage, Value};
use crate::machine::{self, OpKind, Operand, Reg, VReg};
use crate::regalloc;
use crate::target::{File, PhysReg, Target};

/// A [`Function`](super::Function) in physical registers, which the checker has proved. It displays as a listing.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Allocation {
    /// The registers that it takes, for [`Processor::occupancy`](super::Processor::occupancy).
    pub usage: Usage,
    /// The most VGPRs and AGPRs live at once, before any spill.
    pub peak_vector: u32,
    /// The same for SGPRs.
    pub peak_scalar: u32,
    /// The dwords that spill code stores from vector registers.
    pub vector_spills: u32,
    /// The same from SGPRs.
    pub scalar_spills: u32,
    code: machine::Function,
    /// By value of the input.
    whereabouts: Vec<Whereabouts>,
}

/// Where the instructions find one value of the input.
#[derive(Clone, Debug, Default)]
struct Whereabouts {
    /// The dwords that each operand names, and their registers.
    operands: Vec<(Range<u32>, PhysReg)>,
    spilled_to: Vec<Location>,
}

/// Where a value is kept. It displays as assembly names it: `v[4:7]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Location {
    /// Consecutive registers.
    #[non_exhaustive]
    Registers {
        /// Their file.
        file: RegisterFile,
        /// The number of the first. vcc is SGPRs 106 and 107.
        first: u32,
        /// How many there are.
        dwords: u32,
    },
    /// A spill slot in scratch, by the number of its first dword. It is as wide as the registers that are stored to it.
    Slot(u32),
    /// Lanes of a VGPR that holds spilled SGPRs, from this one on. In [`Allocation::code`], one lane.
    Lane(u32),
}

/// An instruction in physical registers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AllocatedInstruction {
    /// What [`Function::push_with`](super::Function::push_with) returned; `None` for copies and spill code.
    pub original: Option<Instruction>,
    /// The name that it was given; for copies and spill code, LLVM's.
    pub name: String,
    /// In the order of its operands.
    pub writes: Vec<Location>,
    /// In the order of its operands.
    pub reads: Vec<Location>,
}

impl Allocation {
    pub(super) fn new(target: &Target, input: &machine::Function, allocation: regalloc::Allocation) -> Self {
        let whereabouts = whereabouts(input, &allocation);
        let regalloc::Allocation { code, named, peak_vector, peak_scalar, spills, .. } = allocation;
        let [sgprs, vgprs, agprs] = File::ALL.map(|file| named.extent(file));
        let sgprs = sgprs + target.extra_sgprs(named.has_vcc(), false);
        Allocation {
            usage: Usage { vgprs, agprs, sgprs, ..Usage::default() },
            peak_vector: peak_vector.dwords,
            peak_scalar: peak_scalar.dwords,
            vector_spills: spills.to_registers + spills.to_scratch,
            scalar_spills: spills.scalar,
            code,
            whereabouts,
        }
    }

    /// Where `value` is. That is one place, unless it was spilled or moved: then these are all the places of
    /// its parts, and [`Allocation::code`] says which is used where. It is nowhere if no
    /// instruction names it.
    pub fn locations(&self, Value(value): Value) -> Vec<Location> {
        let (offset, dwords) = (value.part.first_dword(), value.part.dwords());
        let whereabouts = match value.reg {
            Reg::Physical(first) => return vec![Location::registers(first, dwords)],
            Reg::Virtual(whole) => self.whereabouts.get(whole.index()),
        };
        let Some(Whereabouts { operands, spilled_to }) = whereabouts else { return Vec::new() };
        let operands =
            || operands.iter().filter(|(part, _)| part.start < offset + dwords && offset < part.end);
        // Where the first dword of `value` is, going by one operand.
        let start = |(part, first): &(Range<u32>, PhysReg)| {
            let number = (first.number() + offset).checked_sub(part.start)?;
            (number + dwords <= first.file().capacity()).then(|| PhysReg::new(first.file(), number))
        };
        match operands().next().and_then(start) {
            Some(first)
                if spilled_to.is_empty() && operands().all(|operand| start(operand) == Some(first)) =>
            {
                vec![Location::registers(first, dwords)]
            }
            _ => {
                let registers =
                    operands().map(|(part, first)| Location::registers(*first, part.end - part.start));
                registers.chain(spilled_to.iter().copied()).collect()
            }
        }
    }

    /// The instructions of `block`, with the copies, spills and reloads that they need.
    pub fn code(&self, Block(block): Block) -> Vec<AllocatedInstruction> {
        let ids = self.code.blocks.get(block.index()).map_or(&[][..], |block| &block.insts);
        let allocated = |&id: &machine::InstId| {
            let inst = &self.code[id];
            let kind = inst.opcode.kind;
            let (mut writes, mut reads) = (Vec::new(), Vec::new());
            for operand in &inst.operands {
                match *operand {
                    Operand::Reg(operand) if !operand.flags.contains(machine::Flags::IMPLICIT) => {
                        let location = operand
                            .first_register()
                            .map(|first| Location::registers(first, operand.part.dwords()));
                        if operand.is_def() { &mut writes } else { &mut reads }.extend(location);
                    }
                    Operand::Slot(slot) if kind == OpKind::SpillSave => {
                        writes.push(Location::Slot(slot.dword));
                    }
                    Operand::Slot(slot) => reads.push(Location::Slot(slot.dword)),
                    Operand::Imm(lane) if kind == OpKind::LaneSave => {
                        writes.push(Location::Lane(lane as u32));
                    }
                    Operand::Imm(lane) if kind == OpKind::LaneRestore => {
                        reads.push(Location::Lane(lane as u32));
                    }
                    _ => {}
                }
            }
            let original = (kind == OpKind::Other).then_some(Instruction(id));
            AllocatedInstruction { original, name: inst.opcode.name.to_string(), writes, reads }
        };
        ids.iter().map(allocated).collect()
    }
}

/// Allocation renames values as it splits, spills and coalesces them, but an instruction keeps its id and the order
/// of its operands, which leads from the old name to the new.
fn whereabouts(input: &machine::Function, allocation: &regalloc::Allocation) -> Vec<Whereabouts> {
    let edited = allocation.virtual_code(input);
    let original = |value: VReg| edited[value].origin.unwrap_or(value).index();
    let mut spilled_to = vec![Vec::new(); edited.values.len()];
    for (value, location) in edited.value_ids().zip(&allocation.locations) {
        spilled_to[original(value)].extend(match *location {
            Some(regalloc::Location::Slot(slot)) => Some(Location::Slot(slot.dword)),
            Some(regalloc::Location::Lanes { first }) => Some(Location::Lane(first)),
            _ => None,
        });
    }
    let mut all = vec![Whereabouts::default(); input.values.len()];
    for id in edited.blocks.iter().flat_map(|block| &block.insts) {
        let Some(written) = input.insts.get(*id) else { continue };
        for (before, after) in written.registers().zip(edited[*id].registers()) {
            let Some((value, renamed)) = before.value().zip(after.value()) else { continue };
            let (known, first_dword) = (&mut all[value.index()], before.part.first_dword());
            let register = allocation.register(renamed).map(|first| first.plus(after.part.first_dword()));
            let operand =
                register.map(|register| (first_dword..first_dword + before.part.dwords(), register));
            let is_new = operand.as_ref().is_some_and(|operand| !known.operands.contains(operand));
            known.operands.extend(operand.filter(|_| is_new));
            for location in &spilled_to[original(renamed)] {
                if !known.spilled_to.contains(location) {
                    known.spilled_to.push(*location);
                }
            }
        }
    }
    all
}

impl Location {
    fn registers(first: PhysReg, dwords: u32) -> Self {
        let file = match first.file() {
            File::Sgpr => RegisterFile::Sgpr,
            File::Vgpr => RegisterFile::Vgpr,
            File::Agpr => RegisterFile::Agpr,
        };
        Location::Registers { file, first: first.number(), dwords }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Location::Registers { file, first, dwords } => {
                let file = match file {
                    RegisterFile::Sgpr => File::Sgpr,
                    RegisterFile::Vgpr => File::Vgpr,
                    RegisterFile::Agpr => File::Agpr,
                };
                PhysReg::new(file, first).tuple(dwords).fmt(f)
            }
            Location::Slot(number) => write!(f, "slot {number}"),
            Location::Lane(number) => write!(f, "lane {number}"),
        }
    }
}

impl fmt::Display for Allocation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.code.fmt(f)
    }
}
