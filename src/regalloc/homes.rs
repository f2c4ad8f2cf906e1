//! Places for what the scan leaves aside: spilled values, and the VGPRs that are written in all lanes.

use std::cmp::Reverse;

use super::liveness::Segment;
use super::occupied::Occupied;
use super::problem::Problem;
use super::room::{Room, Spot};
use super::scan::Scan;
use super::terrain::whole_wave_stretches;
use super::{Place, Unallocatable};
use crate::machine::{Bank, Slot, SlotId, VReg};
use crate::target::{File, PhysReg, RegSet};

fn values_in<'a>(problem: &'a Problem, bank: Bank) -> impl Iterator<Item = VReg> + 'a {
    problem.code.value_ids().filter(move |&value| problem.code[value].class.bank == bank)
}

/// The lowest cell at which `segments` are free, among those that `bases` gives for each column.
fn first_fit(occupied: &Occupied, segments: &[Segment], bases: impl Iterator<Item = u64>) -> Option<u32> {
    bases.enumerate().find_map(|(column, bases)| {
        let free = occupied.free_bases(column, bases, segments);
        (free != 0).then(|| 64 * column as u32 + free.trailing_zeros())
    })
}

/// Takes the lowest free cells of a store that has no end.
fn take_lowest(occupied: &mut Occupied, segments: &[Segment], bases: u64) -> u32 {
    let cell =
        first_fit(occupied, segments, std::iter::repeat(bases)).expect("columns beyond the last are free");
    occupied.take(cell, segments);
    cell
}

/// Gives each spilled scalar its first lane, counted through the VGPRs that hold them, and says how many
/// lanes that takes.
pub fn place_in_lanes(problem: &Problem) -> (Vec<(VReg, Place)>, u32) {
    let per_dword = problem.live.grain.per_dword();
    let mut occupied = Occupied::new(problem.live.timeline.points());
    let (mut places, mut lanes) = (Vec::new(), 0);
    for home in values_in(problem, Bank::ScalarHome) {
        let whole_dwords = u64::MAX / ((1 << per_dword) - 1);
        let first = take_lowest(&mut occupied, problem.live.segments(home), whole_dwords) / per_dword;
        lanes = lanes.max(first + problem.code[home].class.dwords());
        places.push((home, Place::Lanes { first }));
    }
    (places, lanes)
}

/// The VGPRs taken from the allocator for the whole function, because their inactive lanes matter.
#[derive(Default)]
pub struct WholeWave {
    pub registers: RegSet,
    /// Those that hold spilled SGPRs, in the order of their lanes.
    pub lane_holders: Vec<PhysReg>,
    /// The places of whole-wave values, by index.
    pub spots: Vec<Option<Spot>>,
}

impl WholeWave {
    pub fn set_aside(
        problem: &Problem,
        allocatable: &RegSet,
        lane_holders: u32,
    ) -> Result<Self, Unallocatable> {
        let (code, live) = (&problem.code, &problem.live);
        let inside = whole_wave_stretches(code, &live.timeline).into_iter().flatten();
        let operands =
            inside.filter_map(|at| live.timeline.inst_at(code, at)).flat_map(|inst| inst.registers());
        let values: Vec<VReg> = operands
            .filter(|it| it.is_def() && code.bank(it).is_vector())
            .filter_map(|it| it.value())
            .collect();
        let mut set_aside = WholeWave::default();
        if values.is_empty() && lane_holders == 0 {
            return Ok(set_aside);
        }
        let named = code.named_registers();
        let undisturbed = |&reg: &PhysReg| {
            reg.file() != File::Sgpr
                && !named.contains(reg)
                && live.calls.iter().all(|(_, mask)| mask.preserves(reg))
        };
        let mut free = allocatable.iter().filter(undisturbed).peekable();
        for _ in 0..lane_holders {
            let holder = free.next_if(|reg| reg.file() == File::Vgpr).ok_or(Unallocatable::NoLanes)?;
            set_aside.lane_holders.push(holder);
            set_aside.registers.insert(holder);
        }
        let room = Room::new(&free.collect(), &File::ALL, live.grain);
        let mut occupied = File::ALL.map(|_| Occupied::new(live.timeline.points()));
        set_aside.spots = vec![None; code.values.len()];
        for value in values {
            if set_aside.spots[value.index()].is_some() {
                continue;
            }
            let (class, segments) = (code[value].class, live.segments(value));
            let file = if class.bank == Bank::Agpr { File::Agpr } else { File::Vgpr };
            let bases = (0..room.columns(file)).map(|column| room.bases(class, file, column));
            let cell = first_fit(&occupied[file as usize], segments, bases);
            let spot = Spot { file, cell: cell.ok_or_else(|| Unallocatable::homeless(problem, value))? };
            occupied[file as usize].take(spot.cell, segments);
            set_aside.registers.insert_run(spot.register(live.grain), class.dwords());
            set_aside.spots[value.index()] = Some(spot);
        }
        Ok(set_aside)
    }
}

/// Puts each spilled vector value where `scan` left `spare` registers free, the busiest first, and the
/// rest in scratch slots, which are shared.
pub fn place_vector_homes(
    problem: &Problem,
    scan: &mut Scan,
    spare: &RegSet,
) -> (Vec<(VReg, Place)>, Vec<Slot>) {
    let (code, live) = (&problem.code, &problem.live);
    let mut homes: Vec<VReg> = values_in(problem, Bank::VectorHome).collect();
    let (mut places, mut slots) = (Vec::new(), Vec::new());
    if homes.is_empty() {
        return (places, slots);
    }
    let room = Room::new(spare, &File::ALL, live.grain);
    homes.sort_by_key(|&home| Reverse((code[home].class.halves, live.accesses(home).len())));
    let mut scratch = Occupied::new(live.timeline.points());
    for home in homes {
        let (class, segments) = (code[home].class, live.segments(home));
        let in_registers = [File::Agpr, File::Vgpr].into_iter().find_map(|file| {
            let bases = (0..room.columns(file)).map(|column| room.bases(class, file, column));
            Some(Spot { file, cell: first_fit(&scan.occupied[file as usize], segments, bases)? })
        });
        let place = if let Some(spot) = in_registers {
            scan.occupied[spot.file as usize].take(spot.cell, segments);
            Place::at(spot, live.grain)
        } else {
            // The widest come first, so a slot is wide enough for all that share it.
            let whole: Vec<_> = segments.iter().map(|&segment| Segment { cells: 1, ..segment }).collect();
            let slot = take_lowest(&mut scratch, &whole, u64::MAX);
            if slot as usize == slots.len() {
                slots.push(Slot { dwords: class.dwords() });
            }
            Place::Scratch(SlotId(slot))
        };
        places.push((home, place));
    }
    (places, slots)
}
