//! The state that the passes share.

use std::borrow::Cow;
use std::fmt;

use rustc_hash::FxHashMap;

use super::allocation::{Allocation, Goal, Location, Reason, Spills, Step};
use super::analyzed::Analyzed;
use super::assign::{ByFile, LiveRegMatrix};

use crate::analysis::{Peak, Pressure};
use crate::machine::{Function, InstId, Slot, SlotRef, VReg};
use crate::target::{PhysReg, RegSet};

pub struct Context<'a> {
    pub goal: &'a Goal,
    /// The function as the passes so far have edited it, in virtual registers.
    pub function: Analyzed<'a>,
    pub allocatable: RegSet,
    /// The allocatable registers that no pass has set aside.
    pub available: RegSet,
    /// The peaks of the input.
    pub peak_vector: Peak,
    pub peak_scalar: Peak,
    /// By value.
    pub locations: Vec<Option<Location>>,
    pub steps: Vec<Step>,

    /// From [`Pass::Sgprs`](super::Pass): the numbered SGPRs in use.
    pub sgpr_count: u32,
    /// From [`Pass::SpillLanes`](super::Pass): the VGPRs that hold spilled SGPRs, in the order of their lanes.
    pub lane_vgprs: Vec<PhysReg>,
    /// Those, and from [`Pass::WholeWave`](super::Pass) the registers of whole-wave values.
    pub whole_wave: RegSet,
    /// From the same pass, by call: those of them to save around it.
    pub call_saves: FxHashMap<InstId, Vec<CallSave>>,
    /// From [`Pass::Vgprs`](super::Pass): when each vector register is in use.
    pub vector_matrix: ByFile<LiveRegMatrix>,
    /// The spill slots in scratch.
    pub slots: Vec<Slot>,
    /// From [`Pass::Rewrite`](super::Pass): the function in physical registers, and what it stores.
    pub output: Function,
    pub named: RegSet,
    pub spills: Spills,
}

/// A whole-wave register that a call would overwrite, and the slot that keeps it meanwhile.
///
/// A callee preserves the lanes that are off at the call, in every register. So an ordinary spill just before
/// the call and a reload just after it, with the same lanes on, keep all lanes.
#[derive(Clone, Copy)]
pub struct CallSave {
    pub register: PhysReg,
    pub slot: SlotRef,
}

impl<'a> Context<'a> {
    pub fn new(input: &'a Function, goal: &'a Goal) -> Self {
        let (function, allocatable) = (Analyzed::of(input), goal.allocatable(input));
        Context {
            goal,
            available: allocatable.clone(),
            allocatable,
            peak_vector: function.pressure().peak(Pressure::vector),
            peak_scalar: function.pressure().peak(Pressure::scalar),
            locations: vec![None; input.values.len()],
            steps: Vec::with_capacity(input.values.len()),
            function,
            sgpr_count: 0,
            lane_vgprs: Vec::new(),
            whole_wave: RegSet::default(),
            call_saves: FxHashMap::default(),
            vector_matrix: ByFile::default(),
            slots: Vec::new(),
            output: Function::default(),
            named: RegSet::default(),
            spills: Spills::default(),
        }
    }

    /// Goes on with an edited function, which has all values of the current one and perhaps more.
    pub fn replace_function(&mut self, edited: Analyzed<'a>) {
        self.locations.resize(edited.code.values.len(), None);
        self.function = edited;
    }

    pub fn assign(&mut self, value: VReg, location: Location, reason: Reason) {
        self.locations[value.index()] = Some(location);
        self.steps.push(Step::Assigned(value, reason));
    }

    pub fn finish(self) -> Allocation {
        Allocation {
            code: self.output,
            edited: if let Cow::Owned(edited) = self.function.code { Some(edited) } else { None },
            liveness: self.function.live,
            locations: self.locations,
            steps: self.steps,
            allocatable: self.allocatable,
            named: self.named,
            peak_vector: self.peak_vector,
            peak_scalar: self.peak_scalar,
            spills: self.spills,
        }
    }
}

/// The virtual code, and after each instruction the locations of the values that it writes.
impl fmt::Display for Context<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (code, wave_size) = (&self.function.code, self.goal.target.wave_size);
        let describe = |value: VReg| {
            let location = match self.locations[value.index()] {
                Some(Location::Register { first, .. }) => first.tuple(code[value].class.dwords()).to_string(),
                Some(Location::Lanes { first }) => {
                    format!("{} lane {}", self.lane_vgprs[(first / wave_size) as usize], first % wave_size)
                }
                Some(Location::Slot(slot)) => slot.to_string(),
                None if code[value].class.bank.is_spill_slot() => "a spill slot".into(),
                None => return None,
            };
            Some(format!("%{} in {location}", code[value].number))
        };
        for block in code.block_ids() {
            writeln!(f, "bb.{}:", code[block].number)?;
            for inst in code.insts_of(block) {
                let written = inst.registers().filter(|operand| operand.is_def());
                let notes: Vec<String> = written.filter_map(|operand| describe(operand.value()?)).collect();
                let separator = if notes.is_empty() { "" } else { "  ; " };
                writeln!(f, "  {}{separator}{}", code.show(inst), notes.join(", "))?;
            }
        }
        Ok(())
    }
}
