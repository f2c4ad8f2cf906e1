//! Register allocation by linear scan.
//!
//! Takes a machine function and a budget, and leaves both alone. Gives the function in physical registers,
//! the location of each value, and the steps that led there. Opcodes are opaque: all constraints come from
//! operands. The same input always gives the same result.
//!
//! [`Pass`] lists the passes. The two that allocate a register file share one loop, in [`fit`]:
//!
//! 1. [`assign`] gives each value a register, if it can do so without changing the code.
//! 2. If the pressure fits the budget but some values found no register, [`split`] cuts them up.
//! 3. If the pressure is too high, [`spill`] lowers it, and the loop starts again.
//!
//! Unlike in LLVM's greedy allocator, spilling is decided from the pressure alone, before any register is
//! chosen. A spill is a `COPY` to a value of a spill-slot bank, and a reload is a `COPY` from it. Later passes
//! put each such virtual slot in lanes of a VGPR, in a free register or in scratch, and [`rewrite`] turns the
//! copies into the instructions that this takes.

mod allocation;
mod analyzed;
mod assign;
mod context;
mod edit;
mod fit;
mod insertion;
mod refusal;
mod rewrite;
mod spill;
mod split;
mod subranges;
#[cfg(test)]
mod tests;
mod waste;
mod whole_wave;

pub use allocation::{Allocation, Eviction, Goal, Location, Reason, Step, Unallocatable};
pub use refusal::{PartialAllocation, Refusal};
pub use waste::Waste;

use self::context::Context;
use crate::machine::Function;
use crate::target::PhysReg;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pass {
    /// Assigns, splits and spills scalar values. They go first, because those that spill take VGPRs.
    Sgprs,
    /// Puts the spill slots of scalar values in lanes of VGPRs.
    SpillLanes,
    /// Gives the values that are written with all lanes on registers of their own, and saves those
    /// registers and the lane VGPRs around calls that would overwrite them.
    WholeWave,
    /// Assigns, splits and spills all other vector values, in VGPRs and AGPRs.
    Vgprs,
    /// Puts the spill slots of vector values in free registers, or else in scratch.
    SpillSlots,
    /// Replaces values by their registers, and copies to and from slots by spill instructions.
    Rewrite,
    /// Joins neighbouring stores to scratch, and reloads, into wider ones.
    MergeSpills,
}

impl Pass {
    /// In running order.
    pub const ALL: [Pass; 7] = [
        Pass::Sgprs,
        Pass::SpillLanes,
        Pass::WholeWave,
        Pass::Vgprs,
        Pass::SpillSlots,
        Pass::Rewrite,
        Pass::MergeSpills,
    ];

    /// As `--dump-after` takes it.
    pub fn name(self) -> &'static str {
        ["sgprs", "spill-lanes", "whole-wave", "vgprs", "spill-slots", "rewrite", "merge-spills"]
            [self as usize]
    }

    fn run(self, context: &mut Context) -> Result<(), Unallocatable> {
        match self {
            Pass::Sgprs => fit::allocate_sgprs(context)?,
            Pass::SpillLanes => spill::assign_lanes(context)?,
            Pass::WholeWave => whole_wave::assign(context)?,
            Pass::Vgprs => fit::allocate_vgprs(context)?,
            Pass::SpillSlots => spill::assign_slots(context),
            Pass::Rewrite => rewrite::rewrite(context),
            Pass::MergeSpills => spill::merge_accesses(context),
        }
        Ok(())
    }
}

pub fn allocate(function: &Function, goal: &Goal) -> Result<Allocation, Unallocatable> {
    run_through(Pass::MergeSpills, function, goal).map(Context::finish)
}

/// The same, but the values of each side in `kept` stay in their `registers`, which must be a valid assignment.
pub fn allocate_keeping(
    function: &Function,
    goal: &Goal,
    registers: &[PhysReg],
    kept: Kept,
) -> Result<Allocation, Unallocatable> {
    let mut context = Context::new(function, goal);
    for pass in Pass::ALL {
        let is_vector = pass == Pass::Vgprs;
        if !((pass == Pass::Sgprs && kept.scalars) || (is_vector && kept.vectors)) {
            pass.run(&mut context)?;
            continue;
        }
        for (value, &first) in function.value_ids().zip(registers) {
            if function[value].class.bank.is_vector() == is_vector {
                context.assign(value, Location::Register { first, high_half: false }, Reason::Kept);
            }
        }
    }
    Ok(context.finish())
}

/// Which values [`allocate_keeping`] leaves where they are. If the vector values stay, nothing may spill.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Kept {
    pub scalars: bool,
    pub vectors: bool,
}

/// The function as `pass` leaves it, with the locations chosen so far.
pub fn dump_after(pass: Pass, function: &Function, goal: &Goal) -> Result<String, Unallocatable> {
    let context = run_through(pass, function, goal)?;
    Ok(if pass >= Pass::Rewrite { context.output.to_string() } else { context.to_string() })
}

fn run_through<'a>(last: Pass, function: &'a Function, goal: &'a Goal) -> Result<Context<'a>, Unallocatable> {
    let mut context = Context::new(function, goal);
    for pass in Pass::ALL.into_iter().take_while(|&pass| pass <= last) {
        pass.run(&mut context)?;
    }
    Ok(context)
}
