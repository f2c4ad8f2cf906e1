//! Brings the pressure of one register file under a limit. The same code serves all three files.
//!
//! A value is cut into *atoms*, the parts that its instructions use separately, and an atom's life into
//! *gaps*, the stretches of a block in which nothing touches it ([`gaps`]). Where too much is live, the
//! gap whose next use is furthest is evicted, as in Belady's rule, weighted by cost ([`evict`]). Stores
//! and reloads are then written as copies to and from *home* values, and each stretch that stays in a
//! register becomes a value of its own ([`insert`]). Nothing is ever added on an edge.

mod evict;
mod gaps;
mod insert;

use super::problem::{Files, Load, Problem};
use super::room::{Room, Spot, lost_at_call};
use super::terrain::Terrain;
use super::timeline::{Cells, Position, write_point};
use crate::cfg::Cfg;
use crate::machine::{Function, VReg};
use crate::target::{File, RegSet};

/// One value sent out of its file for a while.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Eviction {
    /// The value of the input.
    pub value: VReg,
    pub dwords: u32,
    /// Where too much was live, and where the value is next needed: positions in the input.
    pub at: Position,
    pub next_use: Option<Position>,
    /// It is a constant, made again instead of stored.
    pub rematerialised: bool,
}

/// What the three steps share.
struct Context<'a> {
    problem: &'a Problem<'a>,
    cfg: &'a Cfg,
    file: File,
    terrain: Terrain,
}

/// The cells of `allocatable` that are needed at each point: by values, named registers and calls.
pub fn demand(problem: &Problem, files: &Files, file: File, allocatable: &RegSet) -> Load {
    let live = &problem.live;
    let room = Room::new(allocatable.iter(), live.grain);
    let mut load = problem.load(files, file);
    let mut named_at_calls = vec![0; live.calls.len()];
    for (first, segments) in live.fixed().filter(|(first, _)| first.file() == file) {
        let cell = Spot::of(first, live.grain).cell;
        let inside: Cells = room.column(file, cell as usize / 64) >> (cell % 64);
        for segment in segments {
            load.add(segment.start..segment.end, -((segment.cells & !inside).count_ones() as i32));
        }
        for (named, &(at, mask)) in named_at_calls.iter_mut().zip(&live.calls) {
            let cells = super::timeline::ones(super::liveness::cells_at(segments, write_point(at)) & inside);
            *named += cells.filter(|cell| !mask.preserves(first.plus(cell / live.grain.per_dword()))).count()
                as i32;
        }
    }
    let mut named_at_calls = named_at_calls.into_iter();
    for calls in live.calls.chunk_by(|a, b| a.1 == b.1) {
        let lost = lost_at_call(calls[0].1, allocatable, live.grain).count(file) as i32;
        for (&(at, _), named) in calls.iter().zip(&mut named_at_calls) {
            load.add(write_point(at)..write_point(at) + 1, lost - named);
        }
    }
    load
}

/// Evicts values of `file` until `load` is within `limit` wherever it can be. `None` if nothing could go.
pub fn spill(
    problem: &Problem,
    cfg: &Cfg,
    files: &Files,
    file: File,
    load: Load,
    limit: u32,
) -> Option<(Function, Vec<Eviction>)> {
    let terrain = Terrain::of(&problem.code, &problem.live.timeline, file != File::Sgpr);
    let context = Context { problem, cfg, file, terrain };
    let mut plan = gaps::Plan::new(&context, files);
    let evictions = evict::evict(&context, &mut plan, load, limit as i32);
    (!evictions.is_empty()).then(|| (insert::insert(&context, &plan), evictions))
}
