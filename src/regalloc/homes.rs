//! Where spilled values wait: lanes of a VGPR, the other vector file, or scratch.

use std::cmp::Reverse;

use super::liveness::Segment;
use super::occupied::Occupied;
use super::problem::Problem;
use super::room::{Room, Spot};
use super::scan::Scan;
use super::{Place, Unallocatable};
use crate::machine::{Bank, Slot, SlotId, VReg};
use crate::target::{File, PhysReg, RegSet};

fn values_in<'a>(problem: &'a Problem, bank: Bank) -> impl Iterator<Item = VReg> + 'a {
    problem.code.value_ids().filter(move |&value| problem.code[value].class.bank == bank)
}

/// Takes the lowest free cells of a store that has no end.
fn take_lowest(occupied: &mut Occupied, segments: &[Segment], bases: u64) -> u32 {
    occupied.take_first_fit(segments, std::iter::repeat(bases)).expect("columns beyond the last are free")
}

/// Gives each of `homes` a slot after those in `slots`. Homes that are never live together share one.
fn place_in_slots(problem: &Problem, mut homes: Vec<VReg>, slots: &mut Vec<Slot>) -> Vec<(VReg, Place)> {
    let (first, mut taken) = (slots.len() as u32, Occupied::new(problem.live.timeline.points()));
    // The widest come first, so a slot is wide enough for all that share it.
    homes.sort_by_key(|&home| Reverse(problem.code[home].class.halves));
    let place = |home: VReg| {
        let whole: Vec<_> =
            problem.live.segments(home).iter().map(|&it| Segment { cells: 1, ..it }).collect();
        let (slot, class) = (first + take_lowest(&mut taken, &whole, u64::MAX), problem.code[home].class);
        if slot as usize == slots.len() {
            slots.push(Slot { dwords: class.dwords(), is_scalar: !class.bank.is_vector() });
        }
        (home, Place::Slot(SlotId(slot)))
    };
    homes.into_iter().map(place).collect()
}

/// Where spilled SGPRs wait.
#[derive(Default)]
pub struct ScalarHomes {
    pub places: Vec<(VReg, Place)>,
    /// The VGPRs that hold them, in the order of their lanes.
    pub holders: Vec<PhysReg>,
    /// Where calls overwrite every VGPR of the budget, they go to slots instead. llc then puts those in the
    /// lanes of VGPRs that were left free, and saves the VGPRs around each call.
    pub slots: Vec<Slot>,
    pub left_free: Vec<PhysReg>,
}

impl ScalarHomes {
    pub fn find(problem: &Problem, allocatable: &RegSet, wave_size: u32) -> Result<Self, Unallocatable> {
        let (homes, live) = (Vec::from_iter(values_in(problem, Bank::ScalarHome)), &problem.live);
        let mut found = ScalarHomes::default();
        if homes.is_empty() {
            return Ok(found);
        }
        let (per_dword, mut occupied, mut lanes) =
            (live.grain.per_dword(), Occupied::new(live.timeline.points()), 0);
        for &home in &homes {
            let whole_dwords = u64::MAX / ((1 << per_dword) - 1);
            let first = take_lowest(&mut occupied, live.segments(home), whole_dwords) / per_dword;
            lanes = lanes.max(first + problem.code[home].class.dwords());
            found.places.push((home, Place::Lanes { first }));
        }
        let named = problem.code.named_registers();
        let free =
            Vec::from_iter(allocatable.iter().filter(|&it| it.file() == File::Vgpr && !named.contains(it)));
        let needed = lanes.div_ceil(wave_size) as usize;
        let survives = |register: &PhysReg| live.calls.iter().all(|(_, mask)| mask.preserves(*register));
        found.holders = free.iter().copied().filter(survives).take(needed).collect();
        if found.holders.len() < needed {
            found.holders.clear();
            found.places = place_in_slots(problem, homes, &mut found.slots);
            let needed = found.slots.iter().map(|slot| slot.dwords).sum::<u32>().div_ceil(wave_size);
            found.left_free =
                free.rchunks_exact(needed as usize).next().ok_or(Unallocatable::NoLanes)?.into();
        }
        Ok(found)
    }
}

/// Puts each spilled vector value where `scan` left `spare` registers free, the busiest first, and the
/// rest in scratch.
pub fn place_vector_homes(
    problem: &Problem,
    scan: &mut Scan,
    spare: &RegSet,
    slots: &mut Vec<Slot>,
) -> Vec<(VReg, Place)> {
    let (code, live) = (&problem.code, &problem.live);
    let mut homes: Vec<VReg> = values_in(problem, Bank::VectorHome).collect();
    let mut places = Vec::new();
    if homes.is_empty() {
        return places;
    }
    let room = Room::new(spare, &File::ALL, live.grain);
    homes.sort_by_key(|&home| Reverse((code[home].class.halves, live.accesses(home).len())));
    homes.retain(|&home| {
        let spot = [File::Agpr, File::Vgpr].into_iter().find_map(|file| {
            scan.occupied[file as usize]
                .take_first_fit(live.segments(home), room.all_bases(code[home].class, file))
                .map(|cell| Spot { file, cell })
        });
        places.extend(spot.map(|spot| (home, Place::at(spot, live.grain))));
        spot.is_none()
    });
    places.extend(place_in_slots(problem, homes, slots));
    places
}
