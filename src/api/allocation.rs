//! What the allocator made of a [`Function`](super::Function).

use std::fmt;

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
    locations: Vec<Vec<Location>>,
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
        let mut locations = vec![Vec::new(); input.values.len()];
        let placed = allocation.virtual_code(input);
        for (value, place) in placed.value_ids().zip(&allocation.locations) {
            let location = match *place {
                Some(regalloc::Location::Register { first, .. }) => {
                    Location::registers(first, placed[value].class.dwords())
                }
                Some(regalloc::Location::Slot(slot)) => Location::Slot(slot.dword),
                Some(regalloc::Location::Lanes { first }) => Location::Lane(first),
                None => continue,
            };
            let original: VReg = placed[value].origin.unwrap_or(value);
            if let Some(known) =
                locations.get_mut(original.index()).filter(|known| !known.contains(&location))
            {
                known.push(location);
            }
        }
        let regalloc::Allocation { code, named, peak_vector, peak_scalar, spills, .. } = allocation;
        let [sgprs, vgprs, agprs] = File::ALL.map(|file| named.extent(file));
        let sgprs = sgprs + target.extra_sgprs(named.contains(PhysReg::VCC), false);
        Allocation {
            usage: Usage { vgprs, agprs, sgprs, ..Usage::default() },
            peak_vector: peak_vector.dwords,
            peak_scalar: peak_scalar.dwords,
            vector_spills: spills.to_registers + spills.to_scratch,
            scalar_spills: spills.scalar,
            code,
            locations,
        }
    }

    /// Where `value` is. That is one place, unless it was spilled or moved: then these are all the places of
    /// the whole value or its pieces, and [`Allocation::code`] says which is used where. It is nowhere if no
    /// instruction names it.
    pub fn locations(&self, Value(value): Value) -> Vec<Location> {
        let (offset, dwords) = (value.part.first_dword(), value.part.dwords());
        match value.reg {
            Reg::Physical(first) => vec![Location::registers(first, dwords)],
            Reg::Virtual(whole) => match self.locations.get(whole.index()).map_or(&[][..], Vec::as_slice) {
                &[Location::Registers { file, first, .. }] => {
                    vec![Location::Registers { file, first: first + offset, dwords }]
                }
                several => several.to_vec(),
            },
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
