//! What a call does to the SGPRs that are spilled in lanes of a VGPR.
//!
//! A callee may overwrite the active lanes of a caller-saved VGPR, and preserves the others. So its lanes
//! survive only if it is stored just before the call and reloaded just after it, with the same lanes on.

use super::pairing::{End, Move, Step};
use crate::machine::SlotRef;
use crate::target::{PhysReg, RegSet};

/// The VGPRs whose lanes the new code writes.
pub fn lane_vgprs(steps: &[Vec<Step>]) -> RegSet {
    let written = steps.iter().flatten().filter_map(|step| match step {
        Step::After(_, Move { to: End::Lane(vgpr, _), .. }) => vgpr.first_register(),
        _ => None,
    });
    written.collect()
}

/// The register and the slot, if a move of the new code stores (or else reloads) one dword.
fn slot_access(step: &Step, is_store: bool) -> Option<(PhysReg, SlotRef)> {
    let Step::After(_, Move { to, from, halves: 2 }) = *step else { return None };
    match if is_store { (from, to) } else { (to, from) } {
        (End::Registers(register), End::Slot(slot)) => Some((register.first_register()?, slot)),
        _ => None,
    }
}

/// Follows each call with a [`Step::LanesLost`] for each of `lane_vgprs` that does not survive it. The reload that
/// lets one survive is dropped from `steps`; any other write to such a VGPR breaks a rule.
pub fn mark_lost_lanes(steps: &mut Vec<Step>, lane_vgprs: &RegSet) {
    let is_new = |&(_, step): &(usize, &Step)| !matches!(step, Step::Before(..));
    for at in (0..steps.len()).rev() {
        let Step::Both(_, call) = steps[at] else { continue };
        let Some(mask) = call.call_mask() else { continue };
        for vgpr in lane_vgprs.iter().filter(|&vgpr| !mask.preserves(vgpr)) {
            let earlier = steps.iter().enumerate().take(at).rev().filter(is_new);
            let stores: Vec<_> = earlier.map_while(|(_, step)| slot_access(step, true)).collect();
            let later = steps.iter().enumerate().skip(at + 1).filter(is_new);
            let mut reloads = later
                .filter(|(_, step)| !matches!(step, Step::LanesLost(..)))
                .map_while(|(index, step)| Some((index, slot_access(step, false)?)));
            // The stores are listed from the last back, so the first to a slot is what the slot holds.
            let holds_it =
                |slot| stores.iter().find(|store| store.1 == slot).is_some_and(|store| store.0 == vgpr);
            match reloads.find(|&(_, (register, slot))| register == vgpr && holds_it(slot)) {
                Some((index, _)) => drop(steps.remove(index)),
                None => steps.insert(at + 1, Step::LanesLost(call, vgpr)),
            }
        }
    }
}
