//! Writes the stores and reloads of a plan, and makes a new value of each web that stays in a register.

use petgraph::unionfind::UnionFind;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Spiller;
use super::candidates::{Candidate, CandidateId, End, Plan, Subrange};
use crate::analysis::InstIndex;
use crate::machine::{Bank, Flags, Function, Inst, InstId, Part, Reg, RegClass, RegOperand, VReg};
use crate::regalloc::edit::{Edits, Phase, add_value_from};
use crate::target::File;

pub fn insert(spiller: &Spiller, plan: &Plan) -> Function {
    let mut inserter =
        Inserter { spiller, plan, code: spiller.function.code.as_ref().clone(), edits: Edits::default() };
    for subranges in plan.subranges.chunk_by(|a, b| a.value == b.value) {
        if subranges.iter().any(|subrange| inserter.is_spilled(subrange)) {
            inserter.spill_value(subranges);
        }
    }
    let Inserter { mut code, edits, .. } = inserter;
    edits.apply(&mut code, &spiller.function.live.indexes);
    code
}

struct Inserter<'a> {
    spiller: &'a Spiller<'a>,
    plan: &'a Plan,
    code: Function,
    edits: Edits,
}

/// A store or a reload of a subrange, to or from the register that it has at `end`.
struct Transfer {
    before: InstIndex,
    phase: Phase,
    end: End,
}

impl<'a> Inserter<'a> {
    fn is_spilled(&self, subrange: &Subrange) -> bool {
        self.plan.candidates_of(subrange).iter().any(|candidate| candidate.evicted)
    }

    /// `subranges` are all those of one value.
    fn spill_value(&mut self, subranges: &[Subrange]) {
        let (input, live) = (&self.spiller.function.code, &self.spiller.function.live);
        let value = subranges[0].value;
        let transfers: Vec<_> = subranges.iter().map(|subrange| self.transfers(subrange)).collect();
        let users: Vec<(End, InstId)> = (0..)
            .zip(live.accesses(value))
            .flat_map(|(index, access)| {
                live.indexes
                    .ids(live.indexes.bundle(input, access.at))
                    .map(move |id| (End::Access(index), id))
            })
            .collect();

        let mut webs =
            Webs::new(self.plan, subranges, live.accesses(value).len(), self.spiller.class_of(value));
        for &(end, id) in &users {
            let named = input[id].registers().filter(|operand| operand.value() == Some(value));
            named.for_each(|operand| webs.widen(end, operand.part));
        }
        for (subrange, transfers) in subranges.iter().zip(&transfers) {
            transfers.iter().for_each(|transfer| webs.widen(transfer.end, subrange.part));
        }

        for &(end, id) in &users {
            for (index, operand) in input[id].operands.iter().enumerate() {
                if let Some(&named) = operand.register().filter(|operand| operand.value() == Some(value)) {
                    self.code.insts[id].operands[index] = webs.rename(&mut self.code, end, named).into();
                }
            }
        }
        subranges.iter().for_each(|subrange| self.keep_reads_undefined(&mut webs, subrange));
        for (subrange, transfers) in subranges.iter().zip(transfers).filter(|(_, list)| !list.is_empty()) {
            self.write_transfers(&mut webs, subrange, transfers);
            self.remove_dead_def(subrange, subranges);
        }
    }

    /// An `undef` definition of another part may have ended the subrange, and may now be in another web. An
    /// `IMPLICIT_DEF` then keeps an older write from seeming to reach the read.
    fn keep_reads_undefined(&mut self, webs: &mut Webs, subrange: &Subrange) {
        let (live, value) = (&self.spiller.function.live, subrange.value);
        if live.accesses(value).iter().all(|access| access.written & subrange.units == 0) {
            return;
        }
        for (index, access) in (0..).zip(live.accesses(value)) {
            if live.unwritten(value, access.at) & subrange.units == subrange.units {
                let operand = RegOperand::new(Reg::Virtual(value), subrange.part);
                let part = webs.rename(&mut self.code, End::Access(index), operand);
                self.edits.insert(
                    self.spiller.points.before(access.at),
                    Phase::Reload,
                    Inst::implicit_def(part),
                );
            }
        }
    }

    fn rematerialised_def(&self, subrange: &Subrange) -> Option<&'a Inst> {
        let function = self.spiller.function;
        function
            .live
            .indexes
            .inst_at(&function.code, subrange.only_def.filter(|_| subrange.is_rematerialisable)?)
    }

    fn write_transfers(&mut self, webs: &mut Webs, subrange: &Subrange, transfers: Vec<Transfer>) {
        let (value, dwords) = (subrange.value, subrange.part.dwords());
        let class = match self.spiller.file {
            File::Sgpr => RegClass::new(Bank::ScalarSlot, dwords, 1),
            _ => RegClass::new(Bank::VectorSlot, dwords, self.spiller.class_of(value).align_of_part(dwords)),
        };
        let mut slot = None;
        for Transfer { before, phase, end } in transfers {
            let register =
                webs.rename(&mut self.code, end, RegOperand::new(Reg::Virtual(value), subrange.part));
            let inst = if let Some(def) = self.rematerialised_def(subrange) {
                let mut again = def.clone();
                again.operands[0] = register.def().into();
                again
            } else {
                let slot = *slot.get_or_insert_with(|| add_value_from(&mut self.code, value, class));
                match phase {
                    Phase::Store => Inst::copy(self.code.whole(slot), register),
                    Phase::Reload => Inst::copy(register, self.code.whole(slot)),
                }
            };
            self.edits.insert(before, phase, inst);
        }
    }

    /// The original of a rematerialised definition is dead if its result is evicted at once. An `undef` one has to
    /// stay if it also ends earlier writes of the value's other parts.
    fn remove_dead_def(&mut self, subrange: &Subrange, siblings: &[Subrange]) {
        let (Some(def), Some(at)) = (self.rematerialised_def(subrange), subrange.only_def) else { return };
        let ends_others = def.operands[0].flags().contains(Flags::UNDEF)
            && siblings.iter().any(|sibling| sibling.only_def.is_none());
        let after_def = (self.plan.candidates_of(subrange).iter())
            .find(|candidate| self.starts_with_def(subrange, candidate).is_some());
        if !ends_others && after_def.is_some_and(|candidate| candidate.evicted) {
            self.edits.remove(at);
        }
    }

    /// A reload ends each evicted candidate that is not followed by another. Stores go where they run less often:
    /// at the evictions, or after the definitions.
    fn transfers(&self, subrange: &Subrange) -> Vec<Transfer> {
        if !self.is_spilled(subrange) {
            return Vec::new();
        }
        let cost = |stores: &Vec<&Candidate>| -> u32 {
            stores.iter().map(|candidate| self.spiller.function.frequencies[candidate.block.index()]).sum()
        };
        let stores = match subrange.is_rematerialisable {
            true => Vec::new(),
            false => std::cmp::min_by_key(
                self.stores_at_evictions(subrange),
                self.stores_after_defs(subrange),
                cost,
            ),
        };
        let store =
            |from: &Candidate| Transfer { before: from.store_at, phase: Phase::Store, end: from.from };
        let reload = |to: &Candidate| Transfer { before: to.reload_at, phase: Phase::Reload, end: to.to };
        let reloads = (self.plan.candidates_of(subrange).iter())
            .filter(|candidate| candidate.evicted && !self.plan.in_memory(candidate.to));
        stores.into_iter().map(store).chain(reloads.map(reload)).collect()
    }

    /// `Some` if the candidate starts with a definition of the subrange: whether that gives it a value worth storing.
    fn starts_with_def(&self, subrange: &Subrange, candidate: &Candidate) -> Option<bool> {
        let End::Access(index) = candidate.from else { return None };
        let access = &self.spiller.function.live.accesses(subrange.value)[index as usize];
        (access.written & subrange.units != 0).then_some(!access.defines_nothing)
    }

    /// Stores where the subrange leaves its register while dirty: written since its last store, on some path.
    fn stores_at_evictions(&self, subrange: &Subrange) -> Vec<&'a Candidate> {
        let plan = self.plan;
        let is_defined = |&id: &CandidateId| self.starts_with_def(subrange, &plan[id]) == Some(true);
        let mut dirty: Vec<CandidateId> = subrange.candidates().filter(is_defined).collect();
        let (mut dirty_bundles, mut stores) = (FxHashSet::default(), Vec::new());
        while let Some(id) = dirty.pop() {
            let end = plan[id].to;
            let goes_on = |next: &CandidateId| {
                plan[*next].from == end && self.starts_with_def(subrange, &plan[*next]).is_none()
            };
            match end {
                _ if plan[id].evicted => stores.push(id),
                End::Access(_) => dirty.extend(subrange.candidate_after(id).filter(goes_on)),
                End::Bundle(bundle) if dirty_bundles.insert(bundle) => {
                    dirty.extend(plan.at_bundle[bundle.index()].iter().copied().filter(goes_on));
                }
                End::Bundle(_) => {}
            }
        }
        stores.sort_unstable();
        stores.dedup();
        stores.into_iter().map(|id| &plan[id]).collect()
    }

    /// Stores after each definition, unless another follows in the block before any eviction.
    fn stores_after_defs(&self, subrange: &Subrange) -> Vec<&'a Candidate> {
        let (mut stores, mut unsaved, mut reached) = (Vec::new(), None, None);
        for candidate in self.plan.candidates_of(subrange) {
            unsaved = match self.starts_with_def(subrange, candidate) {
                Some(has_value) => has_value.then_some(candidate),
                None => unsaved.filter(|_| reached == Some(candidate.from)),
            };
            reached = Some(candidate.to);
            if candidate.evicted || candidate.to.bundle().is_some() {
                stores.extend(unsaved.take());
            }
        }
        stores
    }
}

/// The webs of one value: the sets of its accesses and edge bundles that are joined by candidates which stay in
/// registers.
struct Webs {
    /// The accesses, and then the bundles from `first_bundle` on.
    sets: UnionFind<u32>,
    accesses: u32,
    first_bundle: u32,
    class: RegClass,
    by_root: FxHashMap<u32, Web>,
}

/// A web spans only the dwords that it names, so one reloaded dword of a tuple takes one register.
struct Web {
    first: u32,
    end: u32,
    align: u32,
    value: Option<VReg>,
}

impl Webs {
    fn new(plan: &Plan, subranges: &[Subrange], accesses: usize, class: RegClass) -> Self {
        let candidates = || subranges.iter().flat_map(|subrange| plan.candidates_of(subrange));
        let bundles = || candidates().flat_map(Candidate::bundles).map(|bundle| bundle.0);
        let first_bundle = bundles().min().unwrap_or(0);
        let sets =
            UnionFind::new(accesses + bundles().max().map_or(0, |last| last + 1 - first_bundle) as usize);
        let mut webs =
            Webs { sets, accesses: accesses as u32, first_bundle, class, by_root: FxHashMap::default() };
        for candidate in candidates() {
            if !candidate.evicted {
                webs.sets.union(webs.node(candidate.from), webs.node(candidate.to));
                continue;
            }
            for (end, other) in [candidate.from, candidate.to].into_iter().zip(candidate.grouped_with) {
                other.inspect(|&other| _ = webs.sets.union(webs.node(end), other));
            }
        }
        webs
    }

    fn node(&self, end: End) -> u32 {
        match end {
            End::Access(index) => index,
            End::Bundle(bundle) => self.accesses + bundle.0 - self.first_bundle,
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

    /// `operand` as a part of the new value of the web at `end`.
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
        let renamed = *web.value.get_or_insert_with(|| add_value_from(code, value, narrowed));
        let part = Part { first_half: operand.part.first_half - 2 * web.first as u8, ..operand.part };
        RegOperand { reg: Reg::Virtual(renamed), part, ..operand }
    }
}
