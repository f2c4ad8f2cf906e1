//! Lays out in scratch the virtual spill slots that found no register.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::{WIDEST_ACCESS_DWORDS, WINDOW};
use crate::analysis::bits::run;
use crate::analysis::{InstIndex, Segment};
use crate::machine::{Slot, SlotId, SlotRef, VReg};
use crate::regalloc::allocation::{Location, Reason};
use crate::regalloc::assign::LiveRegMatrix;
use crate::regalloc::context::Context;
use crate::target::PhysReg;

/// Virtual slots that are stored or reloaded together from adjacent registers. If they are adjacent in scratch too,
/// one wide access serves them all.
pub type Chain = Vec<VReg>;

/// Sorts `slots` into chains, most of which have one member.
pub fn chains(context: &Context, slots: &[VReg]) -> Vec<Chain> {
    let mut chains: FxHashMap<VReg, Chain> = slots.iter().map(|&slot| (slot, vec![slot])).collect();
    let mut head_of: FxHashMap<VReg, VReg> = slots.iter().map(|&slot| (slot, slot)).collect();
    let code = &context.function.code;
    if super::has_wide_accesses(code, &context.goal.target) {
        for (low, high) in neighbours(context, slots) {
            let dwords =
                |head: &VReg| chains[head].iter().map(|&slot| code[slot].class.dwords()).sum::<u32>();
            let head = head_of[&low];
            if chains[&head].last() == Some(&low)
                && head_of[&high] == high
                && head != high
                && dwords(&head) + dwords(&high) <= WIDEST_ACCESS_DWORDS
            {
                let tail = chains.remove(&high).unwrap_or_default();
                head_of.extend(tail.iter().map(|&slot| (slot, head)));
                chains.entry(head).or_default().extend(tail);
            }
        }
    }
    slots.iter().filter_map(|head| chains.remove(head)).collect()
}

/// A store or a reload.
struct Transfer {
    at: InstIndex,
    slot: VReg,
    first: PhysReg,
    is_store: bool,
}

/// The pairs of slots that some two nearby stores or reloads would like in that order, the most frequent first.
fn neighbours(context: &Context, slots: &[VReg]) -> Vec<(VReg, VReg)> {
    let (code, live) = (&context.function.code, &context.function.live);
    let transfer = |slot: VReg, at: InstIndex| {
        let (to, from) = live.indexes.inst_at(code, at)?.as_copy()?;
        let is_store = to.value() == Some(slot);
        let data = if is_store { from } else { to };
        let first = context.locations[data.value()?.index()]?.register()?.plus(data.part.first_dword());
        Some(Transfer { at, slot, first, is_store })
    };
    let accesses =
        slots.iter().flat_map(|&slot| live.accesses(slot).iter().map(move |access| (slot, access.at)));
    let mut transfers: Vec<Transfer> = accesses.filter_map(|(slot, at)| transfer(slot, at)).collect();
    transfers.sort_by_key(|transfer| transfer.at);
    let mut pairs = Vec::new();
    for (index, a) in transfers.iter().enumerate() {
        for b in transfers[index + 1..].iter().take_while(|b| b.at - a.at <= WINDOW) {
            let (low, high) = if a.first < b.first { (a, b) } else { (b, a) };
            if a.is_store == b.is_store && low.first.plus(code[low.slot].class.dwords()) == high.first {
                let frequency = context.function.frequencies[live.indexes.block_at(a.at).index()];
                let is_one_value = code[a.slot].origin == code[b.slot].origin;
                pairs.push((Reverse((is_one_value, frequency)), low.slot, high.slot));
            }
        }
    }
    pairs.sort_by_key(|&(priority, ..)| priority);
    pairs.into_iter().map(|(_, low, high)| (low, high)).collect()
}

/// Stack slot colouring: what is never live together shares its place in scratch.
pub fn assign_scratch(context: &mut Context, mut chains: Vec<Chain>) {
    let (code, live) = (&context.function.code, &context.function.live);
    let dwords = |slot: &VReg| code[*slot].class.dwords();
    // The widest come first: narrow ones can fill the holes that they leave, or share their slots.
    chains.sort_by_cached_key(|chain| Reverse(chain.iter().map(dwords).sum::<u32>()));
    let is_packed = super::can_access_parts(code, &context.goal.target);
    let (first_id, mut matrix) = (context.slots.len() as u32, LiveRegMatrix::new(live.indexes.point_count()));
    let mut assigned = Vec::new();
    for chain in chains {
        let offsets = chain.iter().scan(0, |end, slot| Some(std::mem::replace(end, *end + dwords(slot))));
        let members: Vec<(VReg, u32)> = chain.iter().copied().zip(offsets).collect();
        // A unit of the matrix is a dword of the one packed slot, or else a whole slot.
        let segments = members.iter().flat_map(|&(slot, offset)| {
            let units = if is_packed { run(offset, dwords(&slot)) } else { 1 };
            live.segments(slot).iter().map(move |&segment| Segment { units, ..segment })
        });
        let unit = matrix.take_lowest(&segments.collect::<Vec<_>>(), u64::MAX);
        let start = match is_packed {
            true => SlotRef { id: SlotId(first_id), dword: unit },
            false => SlotRef { id: SlotId(first_id + unit), dword: 0 },
        };
        context.slots.resize(context.slots.len().max(start.id.index() + 1), Slot { dwords: 0 });
        let size = &mut context.slots[start.id.index()].dwords;
        *size = (start.dword + chain.iter().map(dwords).sum::<u32>()).max(*size);
        assigned.extend(members.into_iter().map(|(slot, offset)| (slot, start.plus(offset))));
    }
    assigned.into_iter().for_each(|(slot, at)| context.assign(slot, Location::Slot(at), Reason::SpillSlot));
}
