//! Gives the virtual spill slots their locations: lanes of a VGPR, free vector registers, or scratch.

use std::cmp::Reverse;

use super::scratch::{assign_scratch, chains};
use crate::machine::{Bank, CallMask, VReg};
use crate::regalloc::allocation::{Location, Reason, Unallocatable};
use crate::regalloc::assign::{AllocationOrder, LiveRegMatrix, RegUnit};
use crate::regalloc::context::Context;
use crate::regalloc::whole_wave;
use crate::target::{File, PhysReg};

fn values_in(context: &Context, bank: Bank) -> Vec<VReg> {
    let code = &context.function.code;
    code.value_ids().filter(|&value| code[value].class.bank == bank).collect()
}

/// Gives each spilled scalar a lane for each dword, and sets aside the VGPRs that have those lanes.
pub fn assign_lanes(context: &mut Context) -> Result<(), Unallocatable> {
    let slots = values_in(context, Bank::ScalarSlot);
    if slots.is_empty() {
        return Ok(());
    }
    let (code, live, wave_size) =
        (&context.function.code, &context.function.live, context.goal.target.wave_size);
    let (per_dword, mut matrix) = (live.unit.per_dword(), LiveRegMatrix::new(live.indexes.point_count()));
    let whole_dwords = u64::MAX / ((1 << per_dword) - 1);
    let take = |&slot: &VReg| (slot, matrix.take_lowest(live.segments(slot), whole_dwords) / per_dword);
    let lanes: Vec<(VReg, u32)> = slots.iter().map(take).collect();
    let lane_count = lanes.iter().map(|&(slot, first)| first + code[slot].class.dwords()).max().unwrap_or(0);

    let [unnamed, preserved] = whole_wave::candidates(context);
    let candidates = preserved.iter().chain(unnamed.iter().filter(|&reg| !preserved.contains(reg)));
    let needed = lane_count.div_ceil(wave_size) as usize;
    let vgprs: Vec<PhysReg> = candidates.filter(|reg| reg.file() == File::Vgpr).take(needed).collect();
    if vgprs.len() < needed {
        return Err(Unallocatable::NoLanes);
    }
    lanes
        .into_iter()
        .for_each(|(slot, first)| context.assign(slot, Location::Lanes { first }, Reason::SpillSlot));
    context.whole_wave.union_with(&vgprs.iter().copied().collect());
    context.available.difference_with(&context.whole_wave);
    context.lane_vgprs = vgprs;
    Ok(())
}

/// Puts each vector slot in registers that are free for all of its life, and the rest in scratch.
pub fn assign_slots(context: &mut Context) {
    let slots = values_in(context, Bank::VectorSlot);
    if slots.is_empty() {
        return;
    }
    let (code, live) = (&context.function.code, &context.function.live);
    // A register that the function would have to save is no better than scratch.
    let caller_saved = CallMask::standard(&context.goal.target).lost_of(&context.available);
    let spare = if code.is_kernel { &context.available } else { &caller_saved };
    let order = AllocationOrder::new(spare, &File::ALL, live.unit);
    // The widest go first, as they are the hardest to fit, and then the busiest. A chain stays together.
    let mut by_chain = chains(context, &slots);
    by_chain.sort_by_key(|chain| Reverse((code[chain[0]].class.halves, live.accesses(chain[0]).len())));
    let mut left = by_chain.concat();
    left.retain(|&slot| {
        let (class, live) = (context.function.code[slot].class, &context.function.live);
        let location = [File::Agpr, File::Vgpr].into_iter().find_map(|file| {
            let number = context.vector_matrix[file]
                .take_first_fit(live.segments(slot), order.all_bases(class, file))?;
            Some(RegUnit { file, number }.location(live.unit))
        });
        location.inspect(|&location| context.assign(slot, location, Reason::SpillSlot)).is_none()
    });
    assign_scratch(context, chains(context, &left));
}
