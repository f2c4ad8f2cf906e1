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
use super::terrain::Terrain;
use super::timeline::Position;
use crate::cfg::Cfg;
use crate::machine::{Function, VReg};
use crate::target::File;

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
