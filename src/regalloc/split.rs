//! Moves a value aside inside blocks when no one place is free for all of its life.
//!
//! The value keeps one home wherever it crosses a block border or a change of exec, so no move is ever
//! needed on an edge. In between it stays in each place as long as it can, which takes the fewest moves.

use rustc_hash::FxHashSet;

use super::edit::{Edits, Side, add_piece};
use super::liveness::Segment;
use super::occupied::blocked_bases;
use super::room::Spot;
use super::scan::{Reason, Scan, Setting};
use super::terrain::Terrain;
use super::timeline::{Cells, Point, Position, ones, read_point, runs};
use crate::machine::{Function, Inst, Reg, RegOperand, VReg};
use crate::target::File;

/// How many homes are tried for one value.
const HOMES_TRIED: usize = 3;

/// A value stays at the cell `base` from `start` until the next leg starts.
#[derive(Clone, Copy)]
struct Leg {
    start: Position,
    base: u32,
}

/// The function with its failed values in pieces, each with a place in `scan`; `None` if one of them
/// cannot be helped.
pub fn split_failed(setting: &Setting, terrain: &Terrain, scan: &mut Scan) -> Option<Function> {
    let (problem, live) = (setting.problem, &setting.problem.live);

    let mut moved_at = FxHashSet::default();
    let mut routes = Vec::new();
    for value in std::mem::take(&mut scan.failed) {
        let file = setting.files[value.index()]?;
        let legs = Map::new(setting, scan, terrain, value, file)?.best_route(&moved_at)?;
        for (index, leg) in legs.iter().enumerate() {
            let end = legs.get(index + 1).map_or(u32::MAX, |next| read_point(next.start));
            let clip = |it: &Segment| Segment {
                start: it.start.max(read_point(leg.start)),
                end: it.end.min(end),
                ..*it
            };
            let inside: Vec<_> =
                live.segments(value).iter().map(clip).filter(|it| it.start < it.end).collect();
            scan.occupied[file as usize].take(leg.base, &inside);
            scan.top[file as usize] = scan.top[file as usize].max(leg.base + problem.width(value));
            moved_at.insert(leg.start);
        }
        routes.push((value, file, legs));
    }
    let (mut code, mut edits) = (problem.code.as_ref().clone(), Edits::default());
    // A later route may wait for an earlier one to leave a place only by moving first.
    for (value, file, legs) in routes.into_iter().rev() {
        let mut pieces: Vec<(u32, VReg)> = Vec::new();
        let mut before: Option<(u32, VReg)> = None;
        for (index, leg) in legs.iter().enumerate() {
            let known = pieces.iter().find(|&&(base, _)| base == leg.base).map(|&(_, piece)| piece);
            let piece = known.unwrap_or_else(|| {
                let piece =
                    if index == 0 { value } else { add_piece(&mut code, value, problem.code[value].class) };
                scan.spots.resize(code.values.len(), None);
                scan.spots[piece.index()] = Some(Spot { file, cell: leg.base });
                scan.placed.push((piece, Reason::Piece));
                pieces.push((leg.base, piece));
                piece
            });
            if let Some((base, from)) = before.replace((leg.base, piece)) {
                let cells = live.cells_at(value, read_point(leg.start) - 1)
                    & live.cells_at(value, read_point(leg.start));
                let mut moves = copies(&code, piece, from, live.grain.dwords(cells));
                if leg.base > base {
                    moves.reverse();
                }
                moves.into_iter().for_each(|copy| edits.insert(leg.start, Side::Store, copy));
            }
            let end =
                legs.get(index + 1).map_or(live.segments(value).last()?.end.div_ceil(2), |next| next.start);
            rename(&mut code, setting, leg.start..end, value, piece);
        }
    }
    edits.apply(&mut code, &live.timeline);
    Some(code)
}

/// Copies of `dwords`, lowest first: the whole value, or one dword at a time.
fn copies(code: &Function, to: VReg, from: VReg, dwords: u64) -> Vec<Inst> {
    let (to, from) = (code.whole(to), code.whole(from));
    if runs(dwords).eq([(0, to.part.dwords())]) {
        return vec![Inst::copy(to, from)];
    }
    ones(dwords).map(|dword| Inst::copy(to.sub(dword, 1), from.sub(dword, 1))).collect()
}

fn rename(
    code: &mut Function,
    setting: &Setting,
    positions: std::ops::Range<Position>,
    value: VReg,
    piece: VReg,
) {
    let rows = &setting.problem.live.timeline.rows;
    let members =
        rows[positions.end as usize..].iter().take_while(|row| row.1.is_some_and(|id| code[id].bundled));
    let end = positions.end as usize + members.count();
    for id in rows[positions.start as usize..end].iter().filter_map(|row| row.1) {
        let named = |operand: &&mut RegOperand| operand.value() == Some(value);
        code.insts[id].registers_mut().filter(named).for_each(|operand| operand.reg = Reg::Virtual(piece));
    }
}

/// A set of first cells in a file: enough columns for 256 registers in halves.
type Bases = [u64; 8];

fn lowest(bases: &[u64]) -> impl Iterator<Item = u32> {
    (0..).zip(bases).flat_map(|(column, &bits)| ones(bits).map(move |bit| 64 * column + bit))
}

fn intersection(a: &Bases, b: &Bases) -> Bases {
    std::array::from_fn(|column| a[column] & b[column])
}

/// Where one value could be at one position.
struct Stop {
    at: Position,
    free: Bases,
    /// The bases that are also free just before, so that no other move can be in the way.
    free_before: Bases,
    /// The value has to be at home here.
    anchored: bool,
    /// A move may go before this position.
    open: bool,
}

/// The stops of one value, over the positions where it is live.
struct Map(Vec<Stop>);

impl Map {
    fn new(setting: &Setting, scan: &Scan, terrain: &Terrain, value: VReg, file: File) -> Option<Self> {
        let (code, live) = (&setting.problem.code, &setting.problem.live);
        let class = code[value].class;
        let all: Bases = std::array::from_fn(|column| setting.room.bases(class, file, column));
        let free_at = |bases: &Bases, point: Point, cells: Cells| -> Bases {
            let occupied = &scan.occupied[file as usize];
            let blocked = |column| {
                let taken = [column, column + 1].map(|column| u128::from(occupied.taken_at(column, point)));
                blocked_bases(taken[0] | taken[1] << 64, cells)
            };
            std::array::from_fn(
                |column| if bases[column] == 0 { 0 } else { bases[column] & !blocked(column) },
            )
        };
        let mut positions: Vec<Position> =
            live.segments(value).iter().flat_map(|it| it.start / 2..it.end.div_ceil(2)).collect();
        positions.dedup();
        let stop = |at: Position| {
            let point = read_point(at);
            let [before, read, written] =
                [point.saturating_sub(1), point, point + 1].map(|it| live.cells_at(value, it));
            // A move writes whole dwords.
            let moved = if class.halves > 1 {
                setting.problem.live.grain.whole_dwords(before & read)
            } else {
                before
            };
            let free = free_at(&free_at(&all, point, read | moved), point + 1, written);
            let interior = terrain.interior(live.timeline.block_at(at));
            let ends_block = at + 1 == live.timeline.positions(live.timeline.block_at(at)).end;
            let bundled = live.timeline.inst_at(code, at).is_some_and(|inst| inst.bundled);
            Stop {
                at,
                free_before: free_at(&free, point.saturating_sub(1), moved),
                free,
                anchored: !interior.contains(&at) || ends_block || terrain.changes_exec(at..at + 1),
                open: (interior.start..=interior.end).contains(&at)
                    && !bundled
                    && !terrain.is_whole_wave(at)
                    && moved == before & read,
            }
        };
        (!positions.is_empty()).then(|| Map(positions.into_iter().map(stop).collect()))
    }

    fn best_route(&self, moved_at: &FxHashSet<Position>) -> Option<Vec<Leg>> {
        let anchors = self.0.iter().filter(|stop| stop.anchored).map(|stop| stop.free);
        let Some(homes) = anchors.reduce(|a, b| intersection(&a, &b)) else {
            return self.route(None, moved_at);
        };
        let routes = lowest(&homes).take(HOMES_TRIED).filter_map(|home| self.route(Some(home), moved_at));
        routes.min_by_key(Vec::len)
    }

    fn route(&self, home: Option<u32>, moved_at: &FxHashSet<Position>) -> Option<Vec<Leg>> {
        let mut only_home = Bases::default();
        if let Some(home) = home {
            only_home[home as usize / 64] = 1 << (home % 64);
        }
        let (mut legs, mut first) = (Vec::new(), 0);
        while let Some(start) = self.0.get(first) {
            let mut bases = if moved_at.contains(&start.at) { start.free_before } else { start.free };
            // The furthest stop before which this leg could end, and where it would have been.
            let mut furthest = None;
            for index in first..=self.0.len() {
                let Some(base) = lowest(&bases).next() else { break };
                let stop = self.0.get(index);
                if index > first && stop.is_none_or(|stop| stop.open) {
                    furthest = Some((index, base));
                }
                if let Some(stop) = stop {
                    bases = intersection(&bases, &stop.free);
                    if stop.anchored {
                        bases = intersection(&bases, &only_home);
                    }
                }
            }
            let (next, base) = furthest?;
            if legs.last().is_none_or(|last: &Leg| last.base != base) {
                legs.push(Leg { start: start.at, base });
            }
            first = next;
        }
        Some(legs)
    }
}
