//! Takes tuples apart, so that their parts can fill the holes that whole tuples cannot.
//!
//! llc's coalescer makes tuples of which a few dwords live long and the rest briefly, and each pins down
//! the registers between. Here every atom becomes a value of its own. An instruction that names several
//! at once gets a tuple just for itself, with copies around it; those whose sides end up together vanish.

use super::atoms::{atom_parts, can_move_around};
use super::edit::{Edits, Side, add_piece, bundle};
use super::liveness::Access;
use super::problem::Problem;
use super::terrain::Terrain;
use super::timeline::write_point;
use crate::machine::{Flags, Function, Inst, OpKind, Part, Reg, RegClass, RegOperand, VReg};

/// The function with `values` in parts; `None` if none of them can be taken apart.
pub fn scatter(problem: &Problem, terrain: &Terrain, values: impl Iterator<Item = VReg>) -> Option<Function> {
    let is_divisible = |&value: &VReg| {
        let accesses = problem.live.accesses(value);
        atom_parts(problem, value).nth(1).is_some()
            && accesses.iter().all(|it| can_move_around(problem, terrain, it))
    };
    let mut values = values.filter(is_divisible).peekable();
    values.peek()?;
    let mut scatterer =
        Scatterer { problem, terrain, code: problem.code.as_ref().clone(), edits: Edits::default() };
    for value in values {
        let atoms: Vec<_> =
            atom_parts(problem, value).map(|part| (part, scatterer.piece(value, part))).collect();
        problem.live.accesses(value).iter().for_each(|access| scatterer.rewrite(value, &atoms, access));
    }
    let Scatterer { mut code, edits, .. } = scatterer;
    edits.apply(&mut code, &problem.live.timeline);
    Some(code)
}

struct Scatterer<'a> {
    problem: &'a Problem<'a>,
    terrain: &'a Terrain,
    code: Function,
    edits: Edits,
}

fn contains(outer: Part, inner: Part) -> bool {
    outer.range().start <= inner.range().start && inner.range().end <= outer.range().end
}

impl Scatterer<'_> {
    fn piece(&mut self, value: VReg, part: Part) -> VReg {
        let class = self.code[value].class;
        let align = class.align_of_part(part.dwords()) as u8;
        add_piece(&mut self.code, value, RegClass { halves: part.halves, align, vcc: false, ..class })
    }

    fn rewrite(&mut self, value: VReg, atoms: &[(Part, VReg)], access: &Access) {
        let (input, live) = (&self.problem.code, &self.problem.live);
        let positions = bundle(input, &live.timeline, access.at);
        let ids = || positions.clone().filter_map(|at| live.timeline.rows[at as usize].1);
        let named = || ids().flat_map(|id| input[id].registers()).filter(|it| it.value() == Some(value));
        let atom_of = |part: Part| atoms.iter().copied().find(|&(atom, _)| contains(atom, part));
        let touched = |cells| atoms.iter().filter(move |(part, _)| live.grain.cells(*part) & cells != 0);

        if ids().all(|id| input[id].opcode.kind == OpKind::ImplicitDef) {
            self.edits.remove(access.at);
            for &(_, atom) in touched(access.written) {
                self.edits.insert(access.at, Side::Reload, Inst::implicit_def(self.code.whole(atom)));
            }
            return;
        }
        // Tied operands must stay in one value, so if one operand needs the tuple they all use it.
        let tuple = named().any(|it| atom_of(it.part).is_none()).then(|| {
            let class = input[value].class;
            (class.whole(), add_piece(&mut self.code, value, class))
        });
        for id in ids() {
            for operand in self.code.insts[id].registers_mut().filter(|it| it.value() == Some(value)) {
                let Some((within, piece)) = tuple.or_else(|| atom_of(operand.part)) else { continue };
                operand.reg = Reg::Virtual(piece);
                operand.part.first_half -= within.first_half;
                if operand.is_def() && operand.part.halves == within.halves {
                    operand.flags.remove(Flags::UNDEF);
                }
            }
        }
        let Some((_, tuple)) = tuple else { return };
        let (before, after) = (
            live.cells_at(value, write_point(access.at) - 1),
            live.cells_at(value, write_point(access.at) + 1),
        );
        let in_tuple = |part| RegOperand::new(Reg::Virtual(tuple), part);
        // An atom that is written only in one half keeps its other half.
        let kept = live.grain.whole_dwords(access.written) & !access.written;
        let closing = self.terrain.interior(live.timeline.block_at(access.at)).end;
        // In a loop, what the instruction writes must not seem to reach its own read of nothing.
        for &(part, _) in touched(access.read & access.written & !before) {
            self.edits.insert(access.at.min(closing), Side::Reload, Inst::implicit_def(in_tuple(part)));
        }
        for &(part, atom) in touched((access.read | kept) & before) {
            self.edits.insert(
                access.at.min(closing),
                Side::Reload,
                Inst::copy(in_tuple(part), self.code.whole(atom)),
            );
        }
        for &(part, atom) in touched(access.written & after) {
            self.edits.insert(positions.end, Side::Store, Inst::copy(self.code.whole(atom), in_tuple(part)));
        }
    }
}
