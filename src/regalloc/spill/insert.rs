//! Writes a plan's stores and reloads, and names each stretch that stays in a register.

use petgraph::unionfind::UnionFind;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Context;
use super::gaps::{Atom, End, Gap, Plan};
use crate::machine::{Bank, Flags, Function, Inst, InstId, Part, Reg, RegClass, RegOperand, VReg};
use crate::regalloc::edit::{Edits, Side, add_piece, bundle};
use crate::regalloc::hints::frequency;
use crate::regalloc::timeline::Position;
use crate::target::File;

pub fn insert(context: &Context, plan: &Plan) -> Function {
    let mut code = context.problem.code.as_ref().clone();
    let mut edits = Edits::default();
    for atoms in plan.atoms.chunk_by(|a, b| a.value == b.value) {
        if atoms.iter().any(|atom| is_evicted(plan, atom)) {
            rewrite_value(context, plan, atoms, &mut code, &mut edits);
        }
    }
    edits.apply(&mut code, &context.problem.live.timeline);
    code
}

fn is_evicted(plan: &Plan, atom: &Atom) -> bool {
    plan.gaps[atom.gaps.clone()].iter().any(|gap| gap.evicted)
}

/// A store or a reload of an atom, to or from the register that it has at `end`.
struct Transfer {
    before: Position,
    side: Side,
    end: End,
}

fn rewrite_value(context: &Context, plan: &Plan, atoms: &[Atom], code: &mut Function, edits: &mut Edits) {
    let (input, live) = (&context.problem.code, &context.problem.live);
    let value = atoms[0].value;
    let transfers: Vec<_> = atoms.iter().map(|atom| transfers(context, plan, atom)).collect();
    let ids_at = |at| bundle(input, &live.timeline, at).filter_map(|it| live.timeline.rows[it as usize].1);
    let named: Vec<(End, InstId)> = (0..)
        .zip(live.accesses(value))
        .flat_map(|(index, access)| ids_at(access.at).map(move |id| (End::Access(index), id)))
        .collect();

    let mut webs = Webs::new(plan, atoms, live.accesses(value).len(), input[value].class);
    for &(end, id) in &named {
        input[id].registers().filter(|it| it.value() == Some(value)).for_each(|it| webs.widen(end, it.part));
    }
    for (atom, transfers) in atoms.iter().zip(&transfers) {
        transfers.iter().for_each(|transfer| webs.widen(transfer.end, atom.part));
    }

    for &(end, id) in &named {
        for index in 0..input[id].operands.len() {
            if let Some(&operand) =
                input[id].operands[index].register().filter(|it| it.value() == Some(value))
            {
                code.insts[id].operands[index] = webs.rename(code, end, operand).into();
            }
        }
    }
    // The `undef` definition that ended an atom may now be in another web, and an old write must not seem
    // to reach a read of nothing.
    for atom in atoms.iter().filter(|atom| live.accesses(value).iter().any(|it| it.written & atom.cells != 0))
    {
        for (index, access) in (0..).zip(live.accesses(value)) {
            if live.unwritten(value, access.at) & atom.cells == atom.cells {
                let part =
                    webs.rename(code, End::Access(index), RegOperand::new(Reg::Virtual(value), atom.part));
                let before = access.at.min(context.terrain.interior(live.timeline.block_at(access.at)).end);
                edits.insert(before, Side::Reload, Inst::implicit_def(part));
            }
        }
    }
    for (atom, transfers) in atoms.iter().zip(transfers).filter(|(_, transfers)| !transfers.is_empty()) {
        let constant =
            atom.only_def.filter(|_| atom.constant).and_then(|at| live.timeline.inst_at(input, at));
        let bank = if context.file == File::Sgpr { Bank::ScalarHome } else { Bank::VectorHome };
        let (dwords, mut home) = (atom.part.dwords(), None);
        for Transfer { before, side, end } in transfers {
            let register = webs.rename(code, end, RegOperand::new(Reg::Virtual(value), atom.part));
            let align = if context.file == File::Sgpr { 1 } else { input[value].class.align_of_part(dwords) };
            let mut home = || {
                let home =
                    *home.get_or_insert_with(|| add_piece(code, value, RegClass::new(bank, dwords, align)));
                code.whole(home)
            };
            let mut inst = match (side, constant) {
                (Side::Store, _) => Inst::copy(home(), register),
                (Side::Reload, None) => Inst::copy(register, home()),
                (Side::Reload, Some(constant)) => constant.clone(),
            };
            if constant.is_some() {
                inst.operands[0] = register.def().into();
            }
            edits.insert(before, side, inst);
        }
        // A constant that is evicted as soon as it is made need not be made there. One that ends the
        // other parts of its value has a second job.
        let after_def = |gap: &&Gap| matches!(gap.from, End::Access(index) if live.accesses(value)[index as usize].written & atom.cells != 0);
        let resets = constant.is_some_and(|inst| inst.operands[0].flags().contains(Flags::UNDEF));
        if let Some(at) = atom
            .only_def
            .filter(|_| atom.constant && (!resets || atoms.iter().all(|it| it.only_def.is_some())))
            && plan.gaps[atom.gaps.clone()].iter().find(after_def).is_some_and(|gap| gap.evicted)
        {
            edits.remove(at);
        }
    }
}

fn transfers(context: &Context, plan: &Plan, atom: &Atom) -> Vec<Transfer> {
    if !is_evicted(plan, atom) {
        return Vec::new();
    }
    let gaps = &plan.gaps[atom.gaps.clone()];
    let cost = |stores: &Vec<&Gap>| -> u32 {
        stores.iter().map(|gap| frequency(context.cfg.depth(gap.block.index()))).sum()
    };
    let stores = match atom.constant {
        true => Vec::new(),
        false => std::cmp::min_by_key(
            stores_on_leaving(context, atom, gaps),
            stores_after_defs(context, atom, gaps),
            cost,
        ),
    };
    let stores =
        stores.into_iter().map(|gap| Transfer { before: gap.store_at, side: Side::Store, end: gap.from });
    let reloaded = gaps.iter().filter(|gap| gap.evicted && !plan.in_memory(gap.to));
    stores
        .chain(reloaded.map(|gap| Transfer { before: gap.reload_at, side: Side::Reload, end: gap.to }))
        .collect()
}

/// `Some` if the gap starts with a definition of the atom: whether that gives it a value worth storing.
fn starts_with_def(context: &Context, atom: &Atom, gap: &Gap) -> Option<bool> {
    let End::Access(index) = gap.from else { return None };
    let access = &context.problem.live.accesses(atom.value)[index as usize];
    (access.written & atom.cells != 0).then_some(!access.defines_nothing)
}

/// Stores where the atom leaves its register, unless its home is sure to be up to date.
fn stores_on_leaving<'a>(context: &Context, atom: &Atom, gaps: &'a [Gap]) -> Vec<&'a Gap> {
    let mut stale_borders = FxHashSet::default();
    loop {
        let (known, mut stores, mut carried) = (stale_borders.len(), Vec::new(), None);
        for gap in gaps {
            let inherited =
                gap.from.border().map_or(carried == Some(gap.from), |it| stale_borders.contains(&it));
            let stale = starts_with_def(context, atom, gap).unwrap_or(inherited);
            carried = (stale && !gap.evicted).then_some(gap.to);
            stale_borders.extend(carried.and_then(End::border));
            stores.extend((stale && gap.evicted).then_some(gap));
        }
        if stale_borders.len() == known {
            return stores;
        }
    }
}

/// Stores after each definition, unless another follows in the block before the atom can be needed.
fn stores_after_defs<'a>(context: &Context, atom: &Atom, gaps: &'a [Gap]) -> Vec<&'a Gap> {
    let (mut stores, mut unsaved, mut reached) = (Vec::new(), None, None);
    for gap in gaps {
        unsaved = match starts_with_def(context, atom, gap) {
            Some(has_value) => has_value.then_some(gap),
            None => unsaved.filter(|_| reached == Some(gap.from)),
        };
        reached = Some(gap.to);
        if gap.evicted || gap.to.border().is_some() {
            stores.extend(unsaved.take());
        }
    }
    stores
}

/// The accesses and borders of one value that gaps in registers join, and the new value for each set.
struct Webs {
    sets: UnionFind<usize>,
    accesses: usize,
    first_border: usize,
    class: RegClass,
    by_root: FxHashMap<usize, Web>,
}

/// A web spans only the dwords that it names, so one reloaded dword of a tuple takes one register.
struct Web {
    first: u32,
    end: u32,
    align: u32,
    value: Option<VReg>,
}

impl Webs {
    fn new(plan: &Plan, atoms: &[Atom], accesses: usize, class: RegClass) -> Self {
        let gaps = || atoms.iter().flat_map(|atom| &plan.gaps[atom.gaps.clone()]);
        let borders = || gaps().flat_map(|gap| [gap.from, gap.to]).filter_map(End::border);
        let first_border = borders().min().unwrap_or(0);
        let sets = UnionFind::new(accesses + borders().max().map_or(0, |last| last + 1 - first_border));
        let mut webs = Webs { sets, accesses, first_border, class, by_root: FxHashMap::default() };
        for gap in gaps().filter(|gap| !gap.evicted) {
            webs.sets.union(webs.node(gap.from), webs.node(gap.to));
        }
        webs
    }

    fn node(&self, end: End) -> usize {
        match end {
            End::Access(index) => index as usize,
            End::Border(border) => self.accesses + border as usize - self.first_border,
        }
    }

    fn web(&mut self, end: End) -> &mut Web {
        let root = self.sets.find_mut(self.node(end));
        self.by_root.entry(root).or_insert(Web { first: u32::MAX, end: 0, align: 1, value: None })
    }

    fn widen(&mut self, end: End, part: Part) {
        let align = self.class.align_of_part(part.dwords());
        let web = self.web(end);
        web.align = web.align.max(align);
        web.first = web.first.min(part.first_dword()) / web.align * web.align;
        web.end = web.end.max(part.first_dword() + part.dwords());
    }

    fn rename(&mut self, code: &mut Function, end: End, operand: RegOperand) -> RegOperand {
        let (class, Some(value)) = (self.class, operand.value()) else { return operand };
        let web = self.web(end);
        let dwords = web.end - web.first;
        let narrowed = RegClass {
            halves: 2 * dwords as u8,
            align: web.align as u8,
            vcc: class.vcc && dwords == class.dwords(),
            ..class
        };
        let piece = *web.value.get_or_insert_with(|| add_piece(code, value, narrowed));
        let part = Part { first_half: operand.part.first_half - 2 * web.first as u8, ..operand.part };
        RegOperand { reg: Reg::Virtual(piece), part, ..operand }
    }
}
