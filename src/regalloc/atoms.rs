//! The parts of a value that can be stored or moved on their own.

use super::liveness::Access;
use super::problem::Problem;
use super::terrain::Terrain;
use crate::machine::{Part, TUPLE_DWORDS, VReg};

/// Cuts wherever an access or a live range has an edge, and then into tuples that an instruction can name.
pub fn atom_parts(problem: &Problem, value: VReg) -> impl Iterator<Item = Part> + use<> {
    let (live, class) = (&problem.live, problem.code[value].class);
    let accessed = live.accesses(value).iter().flat_map(|access| [access.read, access.written]);
    let masks = accessed.chain(live.segments(value).iter().map(|segment| segment.cells));
    let cuts =
        masks.map(|cells| live.grain.dwords(cells)).fold(0, |cuts, dwords| cuts | (dwords ^ dwords << 1));
    let mut first = 0;
    std::iter::from_fn(move || {
        let uncut = 1 + (cuts >> first >> 1).trailing_zeros();
        let longest = uncut.min(class.dwords() - first);
        let nameable = |&dwords: &u32| dwords <= longest && first % class.align_of_part(dwords) == 0;
        let dwords = TUPLE_DWORDS.into_iter().rfind(nameable)?;
        first += dwords;
        Some(Part::of_dwords(first - dwords, dwords))
    })
}

/// There is room for a move before the access and one after it, with the same lanes on.
pub fn can_move_around(problem: &Problem, terrain: &Terrain, access: &Access) -> bool {
    let at = access.at;
    let interior = terrain.interior(problem.live.timeline.block_at(at));
    let can_store = access.written == 0 || (at < interior.end && !terrain.changes_exec(at..at + 1));
    access.defines_nothing || (at >= interior.start && can_store && !terrain.is_whole_wave(at))
}
