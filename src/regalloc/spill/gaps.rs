//! Cuts values into atoms, and the lives of atoms into gaps.

use std::ops::Range;

use petgraph::unionfind::UnionFind;

use super::Context;
use crate::machine::{BlockId, Part, VReg};
use crate::regalloc::atoms::{atom_parts, can_move_around};
use crate::regalloc::edit::bundle;
use crate::regalloc::problem::Files;
use crate::regalloc::table::Table;
use crate::regalloc::timeline::{Cells, Point, Position, read_point, write_point};
use crate::target::File;

/// Dwords of a value that are always used together.
pub struct Atom {
    pub value: VReg,
    pub part: Part,
    pub cells: Cells,
    /// Its only definition, if it has just one.
    pub only_def: Option<Position>,
    /// That definition sets it to a constant.
    pub constant: bool,
    /// Its lanes do not follow the control-flow graph, so once any of it is evicted it has to be in
    /// memory at every border and every change of exec.
    pub strict: bool,
    /// Its entries in [`Plan::gaps`], in order.
    pub gaps: Range<usize>,
}

/// What a gap starts or ends with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    /// An instruction, by its index among the value's accesses.
    Access(u32),
    /// An index in [`Plan::borders`].
    Border(u32),
}

/// A stretch of one block in which an atom is live and untouched.
pub struct Gap {
    pub atom: usize,
    pub block: BlockId,
    pub from: End,
    pub to: End,
    /// The points at which it could be out of its register.
    pub span: Range<Point>,
    /// The positions that a store and a reload would go before.
    pub store_at: Position,
    pub reload_at: Position,
    pub cells: i32,
    pub crosses_exec_change: bool,
    pub evicted: bool,
}

/// Block entries and exits joined by edges. An atom is in a register at all of them or at none, which
/// is why no edge needs code.
pub struct Border {
    /// The most deeply nested of the blocks that it leads into.
    pub deepest: BlockId,
    pub in_memory: bool,
}

pub struct Plan {
    pub atoms: Vec<Atom>,
    pub gaps: Vec<Gap>,
    pub borders: Vec<Border>,
    /// The gaps that start or end at each border.
    pub attached: Table<u32>,
}

/// The sets of block ends that edges join: entries are even, exits odd.
struct Junctions {
    of_end: Vec<u32>,
    deepest: Vec<BlockId>,
    /// For each junction, the last atom that met it and the border made for that atom.
    border: Vec<Option<(usize, u32)>>,
}

impl Junctions {
    fn new(context: &Context) -> Self {
        let code = &context.problem.code;
        let mut sets = UnionFind::<u32>::new(2 * code.blocks.len());
        for from in code.block_ids() {
            code[from].successors.iter().for_each(|to| _ = sets.union(2 * from.0 + 1, 2 * to.0));
        }
        let of_end = sets.into_labeling();
        let mut deepest = vec![BlockId(0); of_end.len()];
        for block in code.block_ids() {
            let known = &mut deepest[of_end[2 * block.index()] as usize];
            if context.cfg.depth(block.index()) > context.cfg.depth(known.index()) {
                *known = block;
            }
        }
        Junctions { border: vec![None; of_end.len()], of_end, deepest }
    }
}

impl Plan {
    pub fn new(context: &Context, files: &Files) -> Self {
        let (code, live) = (&context.problem.code, &context.problem.live);
        let attached = Table::with_capacity(0, 0);
        let mut plan = Plan { atoms: Vec::new(), gaps: Vec::new(), borders: Vec::new(), attached };
        let mut junctions = Junctions::new(context);
        let mut blocks = Vec::new();
        for value in code.value_ids().filter(|value| files[value.index()] == Some(context.file)) {
            if !live
                .accesses(value)
                .iter()
                .all(|access| can_move_around(context.problem, &context.terrain, access))
            {
                continue;
            }
            blocks.clear();
            blocks.extend(live.segments(value).iter().flat_map(|segment| live.blocks_entered(segment)));
            blocks.extend(live.accesses(value).iter().map(|access| live.timeline.block_at(access.at)));
            blocks.sort();
            blocks.dedup();
            for part in atom_parts(context.problem, value) {
                plan.add_atom(context, &mut junctions, value, part, &blocks);
            }
        }
        let ends = (0..).zip(&plan.gaps).flat_map(|(index, gap)| [(gap.from, index), (gap.to, index)]);
        let at_borders = ends.filter_map(|(end, gap)| Some((end.border()? as u32, gap)));
        plan.attached = Table::group(plan.borders.len(), &at_borders.collect::<Vec<_>>());
        plan
    }

    pub fn in_memory(&self, end: End) -> bool {
        end.border().is_some_and(|border| self.borders[border].in_memory)
    }

    fn add_atom(
        &mut self,
        context: &Context,
        junctions: &mut Junctions,
        value: VReg,
        part: Part,
        blocks: &[BlockId],
    ) {
        let (code, live) = (&context.problem.code, &context.problem.live);
        let (atom, first_gap, cells) = (self.atoms.len(), self.gaps.len(), live.grain.cells(part));
        let live_at = |point| live.cells_at(value, point) & cells;
        let live_in = |block| live_at(read_point(live.timeline.positions(block).start));
        let accesses = (0..).zip(live.accesses(value));
        let mut touches = accesses.filter(|(_, it)| (it.read | it.written) & cells != 0).peekable();
        for &block in blocks {
            let (positions, interior) = (live.timeline.positions(block), context.terrain.interior(block));
            let mut border = |end: usize| {
                let junction = junctions.of_end[end] as usize;
                let known = junctions.border[junction].filter(|&(owner, _)| owner == atom);
                let (_, border) = *junctions.border[junction].insert(known.unwrap_or_else(|| {
                    self.borders.push(Border { deepest: junctions.deepest[junction], in_memory: false });
                    (atom, self.borders.len() as u32 - 1)
                }));
                End::Border(border)
            };
            // Where the next gap would start: its end, its first point, and where its store would go.
            let mut open = (live_in(block) != 0)
                .then(|| (border(2 * block.index()), read_point(positions.start), interior.start));
            let mut close = |open: Option<(End, Point, Position)>, to: End, before: Position| {
                let Some((from, start, store_at)) = open else { return };
                let reload_at = before.min(interior.end);
                let end = read_point(if to.border().is_some() { before } else { reload_at });
                self.gaps.push(Gap {
                    atom,
                    block,
                    from,
                    to,
                    span: start..end.max(start),
                    store_at,
                    reload_at,
                    cells: live_at(read_point(before) - 1).count_ones() as i32,
                    crosses_exec_change: context.terrain.changes_exec(start / 2..before),
                    evicted: false,
                });
            };
            while let Some((index, access)) = touches.next_if(|(_, access)| access.at < positions.end) {
                let needed = access.read | live_at(write_point(access.at)) & !access.written;
                if live_at(read_point(access.at) - 1) & needed != 0 {
                    close(open, End::Access(index), access.at);
                }
                let after = bundle(code, &live.timeline, access.at).end;
                open = Some(match access.written & cells {
                    0 => (End::Access(index), write_point(access.at), access.at.min(interior.end)),
                    _ => (End::Access(index), read_point(after), after),
                });
            }
            if code[block].successors.iter().any(|&next| live_in(next) != 0)
                && live_at(read_point(positions.end) - 1) != 0
            {
                close(open, border(2 * block.index() + 1), positions.end);
            }
        }
        let gaps = first_gap..self.gaps.len();
        let mut defs = live.accesses(value).iter().filter(|access| access.written & cells != 0);
        let only_def = defs.next().filter(|_| defs.next().is_none()).map(|def| def.at);
        let constant = only_def.and_then(|at| live.timeline.inst_at(code, at)?.as_constant());
        let strict = context.file != File::Sgpr
            && (!code.lanes_follow_edges
                || self.gaps[gaps.clone()].iter().any(|gap| gap.crosses_exec_change));
        let constant = constant.is_some_and(|(to, _)| to.part == part);
        self.atoms.push(Atom { value, part, cells, only_def, constant, strict, gaps });
    }
}

impl End {
    pub fn border(self) -> Option<usize> {
        match self {
            End::Border(border) => Some(border as usize),
            End::Access(_) => None,
        }
    }
}
