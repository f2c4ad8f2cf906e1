//! What the allocator is asked for, and what it gives back.

use crate::analysis::{InstIndex, Liveness, Peak, Row};
use crate::machine::{Function, Reg, SlotRef, VReg};
use crate::source::Span;
use crate::target::{Attributes, File, PhysReg, RegSet, Target};

/// What a function is allocated for. The budget follows from these as it does in llc.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    pub target: Target,
    pub attributes: Attributes,
    /// Static LDS, which can make a wave not worth winning.
    pub lds_bytes: u32,
}

impl Goal {
    /// The registers within the budget, and vcc, without those that `function` reserves.
    pub fn allocatable(&self, function: &Function) -> RegSet {
        let mut registers = self.target.budget(&self.attributes, self.lds_bytes).registers();
        registers.insert_run(PhysReg::VCC, self.target.wave_size / 32);
        registers.difference_with(&function.reserved);
        registers
    }
}

/// The register or spill slot that is assigned to a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    /// `high_half` is for a 16-bit value in the upper half of `first`.
    Register { first: PhysReg, high_half: bool },
    /// A spilled scalar: a lane for each dword, counted through the VGPRs that are set aside for them.
    Lanes { first: u32 },
    /// A spill slot in scratch.
    Slot(SlotRef),
}

impl Location {
    pub fn register(self) -> Option<PhysReg> {
        match self {
            Location::Register { first, .. } => Some(first),
            _ => None,
        }
    }
}

/// Why a value was assigned the location that it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// A copy to or from this register vanishes.
    Copy(Reg),
    /// vcc shortens the instructions that use it, or saves a numbered SGPR.
    Vcc,
    /// Of the free registers that do not raise the count, this one leaves the smallest hole.
    BestFit,
    /// The lowest free register.
    FirstFit,
    /// It is written with all lanes on, so it shares its VGPR only with other such values.
    WholeWave,
    /// It was split off a value for which no one register was free throughout.
    Split,
    /// It is the spill slot of another value.
    SpillSlot,
    /// The compiled code had it there, and allocating again did no better.
    Kept,
}

/// The spiller's decision to take all or part of a value out of its register for a while.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Eviction {
    /// The value of the input.
    pub value: VReg,
    pub dwords: u32,
    /// Where the pressure was too high.
    pub at: Row,
    pub next_use: Option<Row>,
    /// It is computed again where it is needed, and not stored.
    pub rematerialised: bool,
}

/// One decision, in the order made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Evicted(Eviction),
    /// The value's entry in [`Allocation::locations`] was chosen.
    Assigned(VReg, Reason),
}

/// Dwords stored by spill code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spills {
    /// From SGPRs to lanes of a VGPR.
    pub scalar: u32,
    /// From one vector file to the other.
    pub to_registers: u32,
    pub to_scratch: u32,
}

#[derive(Clone, Debug)]
pub struct Allocation {
    /// The result, in physical registers. Instructions of the input keep their ids.
    pub code: Function,
    /// See [`Allocation::virtual_code`]; `None` if the input needed no change.
    pub(super) edited: Option<Function>,
    /// Of [`Allocation::virtual_code`].
    pub liveness: Liveness,
    /// By value of [`Allocation::virtual_code`]; `None` for one that no instruction names.
    pub locations: Vec<Option<Location>>,
    pub steps: Vec<Step>,
    pub allocatable: RegSet,
    /// Every register that `code` names.
    pub named: RegSet,
    /// The peaks of the input, before any spill.
    pub peak_vector: Peak,
    pub peak_scalar: Peak,
    pub spills: Spills,
}

impl Allocation {
    /// The input with its spills, reloads and split copies, still in virtual registers.
    pub fn virtual_code<'a>(&'a self, input: &'a Function) -> &'a Function {
        self.edited.as_ref().unwrap_or(input)
    }

    /// The first register of a value of [`Allocation::virtual_code`].
    pub fn register(&self, value: VReg) -> Option<PhysReg> {
        self.locations.get(value.index()).copied()??.register()
    }
}

/// Why no allocation exists within the budget.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unallocatable {
    #[error("one instruction needs {needed} {}s at once, and the budget leaves {available}", file.name())]
    TooMuchLive { span: Option<Span>, file: File, needed: u32, available: u32 },
    #[error("no {dwords} adjacent registers of the class of %{number} are left within the budget")]
    NoRegister { span: Option<Span>, number: u32, dwords: u32 },
    #[error("SGPRs have to spill, and the budget leaves no VGPR to hold them")]
    NoLanes,
}

impl Unallocatable {
    /// The source of the first instruction from `at` on that has one; spill code has none.
    pub(super) fn span_from(code: &Function, live: &Liveness, at: InstIndex) -> Option<Span> {
        live.indexes.ids(at..live.indexes.end()).find_map(|id| code[id].span)
    }

    pub(super) fn no_register(code: &Function, live: &Liveness, value: VReg) -> Self {
        let span = live.accesses(value).first().and_then(|first| Self::span_from(code, live, first.at));
        let number = code[code[value].origin.unwrap_or(value)].number;
        Unallocatable::NoRegister { span, number, dwords: code[value].class.dwords() }
    }

    /// The instruction that stands in the way.
    pub fn span(&self) -> Option<Span> {
        match *self {
            Unallocatable::TooMuchLive { span, .. } | Unallocatable::NoRegister { span, .. } => span,
            Unallocatable::NoLanes => None,
        }
    }
}
