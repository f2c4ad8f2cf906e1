//! Removes copies before anything is spilled.
//!
//! llc's coalescer leaves copies where register classes differ, as between the accumulators of one iteration and the
//! next. While registers suffice, hints make many vanish. Once they do not, each side would be stored and reloaded.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::analysis::Access;
use crate::machine::{Bank, Flags, Function, Inst, Reg, RegClass, RegOperand, VReg};
use crate::regalloc::analyzed::Analyzed;
use crate::regalloc::assign::Banks;
use crate::regalloc::edit::Edits;
use crate::regalloc::insertion::InsertionPoints;

/// Turns `t = COPY a … b = COPY t` into `b = COPY a` where both are in one block and `t` has no other use. `None` if
/// there is no such pair among the values that have a bank.
pub fn propagate_copies(function: &Analyzed, banks: &Banks, points: &InsertionPoints) -> Option<Function> {
    let (code, live) = (&function.code, &function.live);
    let copy_at = |access: &Access| {
        let inst = live.indexes.inst_at(code, access.at)?;
        inst.as_copy().filter(|_| points.can_surround(access) && points.before(access.at) == access.at)
    };
    let (mut edited, mut edits, mut changed) = (None, Edits::default(), FxHashSet::default());
    for temporary in code.value_ids().filter(|&value| banks[value].is_some()) {
        let [def, only_use] = live.accesses(temporary) else { continue };
        let (Some((to, source)), Some((_, from))) = (copy_at(def), copy_at(only_use)) else { continue };
        let Some(original) = source.value().filter(|&value| banks[value].is_some() && source.reads()) else {
            continue;
        };
        let whole = code.whole(temporary);
        let is_plain = |operand: RegOperand| (operand.reg, operand.part) == (whole.reg, whole.part);

        let later =
            &live.accesses(original)[live.accesses(original).partition_point(|access| access.at <= def.at)..];
        let is_written =
            later.iter().take_while(|access| access.at < only_use.at).any(|access| access.written != 0);
        if is_plain(to)
            && is_plain(from)
            && from.reads()
            && !whole.part.is_half()
            && !is_written
            && live.indexes.block_at(def.at) == live.indexes.block_at(only_use.at)
            && !points.changes_exec(def.at..only_use.at)
            && !changed.contains(&def.at)
            && !changed.contains(&only_use.at)
            && let Some(id) = live.indexes.id_at(only_use.at)
        {
            edited.get_or_insert_with(|| code.as_ref().clone()).insts[id].operands[1] = source.into();
            edits.remove(def.at);
            changed.extend([def.at, only_use.at]);
        }
    }
    let mut edited = edited?;
    edits.apply(&mut edited, &live.indexes);
    Some(edited)
}

/// How many values may be merged into one. Each is checked against each of the others.
const MOST_COALESCED: usize = 8;

/// Merges tuples that are copied to each other and never hold different things at once, if some register suits both.
/// `None` if there are none among the values that have a bank.
pub fn coalesce(function: &Analyzed, banks: &Banks, points: &InsertionPoints) -> Option<Function> {
    let (code, live) = (&function.code, &function.live);
    let is_plain = |value: VReg| {
        banks[value].is_some() && live.accesses(value).iter().all(|used| points.can_surround(used))
    };
    let mut leaders: FxHashMap<VReg, VReg> = FxHashMap::default();
    let mut sets: FxHashMap<VReg, (RegClass, Vec<VReg>)> = FxHashMap::default();
    // Where lanes can wait outside the control-flow graph, liveness does not show all that interferes.
    for value in code.value_ids().filter(|&value| code.lanes_follow_edges && code[value].class.dwords() > 1) {
        for hint in function.hints[value.index()].iter().filter(|hint| hint.offset == 0) {
            let Reg::Virtual(other) = hint.other else { continue };
            let [a, b] = [value, other].map(|value| leaders.get(&value).copied().unwrap_or(value));
            let [(class_a, set_a), (class_b, set_b)] =
                [a, b].map(|leader| sets.get(&leader).cloned().unwrap_or((code[leader].class, vec![leader])));
            let clobbers_any = |writers: &[VReg], others: &[VReg]| {
                writers.iter().any(|&writer| others.iter().any(|&other| clobbers(function, writer, other)))
            };
            if a != b
                && let Some(class) = common_class(class_a, class_b)
                && set_a.len() + set_b.len() <= MOST_COALESCED
                && is_plain(value)
                && is_plain(other)
                && !clobbers_any(&set_a, &set_b)
                && !clobbers_any(&set_b, &set_a)
            {
                let members = [set_a, set_b].concat();
                leaders.extend(members.iter().map(|&member| (member, a)));
                sets.remove(&b);
                sets.insert(a, (class, members));
            }
        }
    }
    if sets.is_empty() {
        return None;
    }
    let (mut edited, mut edits) = (code.as_ref().clone(), Edits::default());
    sets.iter().for_each(|(&leader, (class, _))| edited[leader].class = *class);
    for at in live.indexes.all() {
        let Some(inst) = live.indexes.id_at(at).map(|id| &mut edited.insts[id]) else { continue };
        for operand in inst.registers_mut() {
            let Some((value, &leader)) =
                operand.value().and_then(|value| Some((value, leaders.get(&value)?)))
            else {
                continue;
            };
            // An `undef` write ends the other parts of its own value, and must not end those of another member.
            let is_live = |&member: &VReg| member != value && live.units_at(member, at.write_point()) != 0;
            if operand.is_def() && sets[&leader].1.iter().any(is_live) {
                operand.flags.remove(Flags::UNDEF);
            }
            operand.reg = Reg::Virtual(leader);
        }
        let is_identity = |(to, from): (RegOperand, RegOperand)| {
            (to.reg, to.part) == (from.reg, from.part)
                && to.value().is_some()
                && !to.flags.contains(Flags::UNDEF)
        };
        if inst.as_copy().is_some_and(is_identity)
            && live.indexes.bundle(code, at).end == at + 1
            && !inst.bundled
        {
            edits.remove(at);
        }
    }
    edits.apply(&mut edited, &live.indexes);
    Some(edited)
}

fn common_class(a: RegClass, b: RegClass) -> Option<RegClass> {
    let bank = match (a.bank, b.bank) {
        (Bank::AnyVector, bank) | (bank, Bank::AnyVector) => bank,
        (bank, other) => (bank == other).then_some(bank)?,
    };
    (RegClass { bank, ..a } == RegClass { bank, ..b }).then_some(RegClass { bank, ..a })
}

/// Whether a write to `writer` would destroy something in `other` if they shared a register. A copy from `other` would not.
fn clobbers(function: &Analyzed, writer: VReg, other: VReg) -> bool {
    let (code, live) = (&function.code, &function.live);
    live.accesses(writer).iter().filter(|access| access.written != 0).any(|def| {
        let copy = live.indexes.inst_at(code, def.at).and_then(Inst::as_copy).filter(|_| !def.early);
        let is_copy = copy
            .is_some_and(|(to, from)| from.value() == Some(other) && from.part == to.part && from.reads());
        let before = if def.early { live.units_at(other, def.at.read_point()) } else { 0 };
        !is_copy
            && (before | live.units_at(other, def.at.write_point())) & live.unit.whole_dwords(def.written)
                != 0
    })
}
