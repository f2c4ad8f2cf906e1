//! Vector writes that leave some lanes as they were, in code that sets exec freely.
//!
//! llc switches lanes off and on in nested regions, and `flow` gives the lanes that are off an edge around each.
//! Hand-written code also moves any mask into exec, and no edge describes that. There, a write under a mask
//! is made to read its destination, if the lanes that it skips may hold something that is read later.

use std::collections::BTreeSet;

use crate::isa::Traits;
use crate::machine::{BlockId, Flags, Function, Inst, Operand, RegOperand, Special};
use crate::target::{File, PhysReg, RegSet};

/// Adds the reads, and clears `lanes_follow_edges`, unless the function treats exec as llc does.
pub fn add_partial_writes(function: &mut Function, wave_size: u32) {
    if is_structured(function) {
        return;
    }
    function.lanes_follow_edges = false;
    let keeps = keeps_old_lanes(function, wave_size);
    let mut needs = vec![Needs::default(); function.blocks.len()];
    let mut partial = Vec::new();
    let mut changed = true;
    while std::mem::take(&mut changed) {
        partial.clear();
        for block in function.block_ids().rev() {
            let mut now = Needs::default();
            function[block].successors.iter().for_each(|next| now.union_with(&needs[next.index()]));
            for (&id, &keeps) in function[block].insts.iter().zip(&keeps[block.index()]).rev() {
                partial.extend(now.step_back(&function[id], keeps).into_iter().map(|kept| (id, kept)));
            }
            changed |= now != needs[block.index()];
            needs[block.index()] = now;
        }
    }
    for (id, kept) in partial {
        function.insts[id].operands.push(RegOperand { flags: Flags::IMPLICIT, ..kept }.into());
    }
}

/// Whether exec is only ever moved into as llc does it: to start an `if` from an AND, to end a waterfall loop,
/// or to leave whole-wave mode.
fn is_structured(function: &Function) -> bool {
    let (mut from_and, mut may_restore) = (RegSet::default(), false);
    for inst in function.code() {
        let is_and = inst.opcode.is("S_AND_B64") || inst.opcode.is("S_AND_B32");
        may_restore |= inst.opcode.is("S_CBRANCH_EXECNZ");
        if inst.changes_exec() {
            let reads_exec = inst.operands.iter().any(|operand| {
                matches!(*operand, Operand::Special(special, flags) if special.is_exec() && !flags.contains(Flags::DEF))
            });
            let source = inst.registers().find_map(RegOperand::first_register);
            if !reads_exec && !may_restore && !source.is_some_and(|source| from_and.contains(source)) {
                return false;
            }
            may_restore =
                enters_whole_wave(inst) || (may_restore && inst.operands.contains(&Operand::Imm(-1)));
        }
        for (first, dwords) in inst.registers().filter(|operand| operand.is_def()).filter_map(run) {
            if is_and { from_and.insert_run(first, dwords) } else { from_and.remove_run(first, dwords) }
        }
    }
    true
}

/// Whether it saves exec and switches on the lanes that were off.
pub fn enters_whole_wave(inst: &Inst) -> bool {
    inst.changes_exec()
        && inst.operands.contains(&Operand::READS_EXEC)
        && inst.operands.contains(&Operand::Imm(-1))
}

fn run(operand: &RegOperand) -> Option<(PhysReg, u32)> {
    Some((operand.first_register()?, operand.part.dwords()))
}

fn vectors(inst: &Inst) -> impl Iterator<Item = &RegOperand> {
    inst.registers()
        .filter(|operand| operand.first_register().is_some_and(|first| first.file() != File::Sgpr))
}

/// What is known at a point, on the way forward.
#[derive(Clone, PartialEq)]
struct Known {
    /// The scalar registers that have a bit set for every lane, by number, with exec at [`Known::EXEC`].
    all_lanes: u128,
    /// The vector registers that something may have written.
    written: RegSet,
}

impl Known {
    const EXEC: u32 = 126;

    fn bits(operand: &Operand) -> u128 {
        match *operand {
            Operand::Special(Special::Exec, _) => 3 << Known::EXEC,
            Operand::Special(Special::ExecLo, _) => 1 << Known::EXEC,
            Operand::Special(Special::ExecHi, _) => 2 << Known::EXEC,
            Operand::Reg(register) => {
                let scalars = register.physical_registers().filter(|register| register.file() == File::Sgpr);
                scalars.fold(0, |bits, register| bits | 1 << register.number())
            }
            _ => 0,
        }
    }

    /// Whether an operand has all lanes. In wave32 the high half of exec does not count.
    fn has_all_lanes(&self, operand: &Operand, wave_size: u32) -> bool {
        let bits = Known::bits(operand) & !(u128::from(wave_size == 32) << (Known::EXEC + 1));
        matches!(*operand, Operand::Imm(-1 | 0xffff_ffff)) || (bits != 0 && self.all_lanes & bits == bits)
    }

    fn step(&mut self, inst: &Inst, wave_size: u32) {
        let is_def = |operand: &&Operand| operand.flags().contains(Flags::DEF);
        let has_all = |operand: &Operand| self.has_all_lanes(operand, wave_size);
        let passes_on = inst.opcode.has(Traits::SALU) && inst.opcode.has(Traits::MOVE | Traits::JOINS_LANES);
        let result = passes_on && inst.operands.iter().filter(|operand| !is_def(operand)).any(has_all);
        let saves_exec = inst.opcode.has(Traits::SALU) && inst.changes_exec();
        let old_exec = has_all(&Operand::READS_EXEC);
        for operand in inst.operands.iter().filter(is_def) {
            let full = if saves_exec && operand.register().is_some() { old_exec } else { result };
            let bits = Known::bits(operand);
            self.all_lanes = self.all_lanes & !bits | if full { bits } else { 0 };
        }
        for (first, dwords) in vectors(inst).filter(|operand| operand.is_def()).filter_map(run) {
            self.written.insert_run(first, dwords);
        }
    }
}

/// For each instruction of each block: whether some lanes may be off, and its destination hold something in them.
fn keeps_old_lanes(function: &Function, wave_size: u32) -> Vec<Vec<bool>> {
    let mut keeps: Vec<Vec<bool>> =
        function.blocks.iter().map(|block| vec![false; block.insts.len()]).collect();
    let mut on_entry: Vec<Option<Known>> = vec![None; function.blocks.len()];
    let workitem_ids = (0..3).map(|number| PhysReg::new(File::Vgpr, number)).collect();
    let mut work = BTreeSet::from([BlockId(0)]);
    on_entry[0] = Some(Known { all_lanes: 3 << Known::EXEC, written: workitem_ids });
    while let Some(block) = work.pop_first() {
        let Some(mut known) = on_entry[block.index()].clone() else { continue };
        for (inst, keeps) in function.insts_of(block).zip(&mut keeps[block.index()]) {
            let mut written =
                vectors(inst).filter(|operand| operand.is_def()).flat_map(RegOperand::physical_registers);
            *keeps = inst.follows_exec()
                && !known.has_all_lanes(&Operand::READS_EXEC, wave_size)
                && written.any(|register| known.written.contains(register));
            known.step(inst, wave_size);
        }
        for &next in &function[block].successors {
            let mut merged = known.clone();
            if let Some(before) = &on_entry[next.index()] {
                merged.all_lanes &= before.all_lanes;
                merged.written.union_with(&before.written);
            }
            if on_entry[next.index()].replace(merged.clone()) != Some(merged) {
                work.insert(next);
            }
        }
    }
    keeps
}

/// The vector registers that may be read later.
#[derive(Clone, Default, PartialEq)]
struct Needs {
    live: RegSet,
    /// Those of them that may be read in lanes that are off now.
    in_other_lanes: RegSet,
}

impl Needs {
    fn union_with(&mut self, other: &Needs) {
        self.live.union_with(&other.live);
        self.in_other_lanes.union_with(&other.in_other_lanes);
    }

    /// Moves to before `inst`, and gives its destinations whose old contents show through.
    fn step_back(&mut self, inst: &Inst, keeps_old_lanes: bool) -> Vec<RegOperand> {
        if inst.changes_exec() {
            self.in_other_lanes = self.live.clone();
        }
        let mut kept = Vec::new();
        for def in vectors(inst).filter(|operand| operand.is_def()) {
            if keeps_old_lanes
                && def.physical_registers().any(|register| self.in_other_lanes.contains(register))
            {
                kept.push(*def);
            } else if let Some((first, dwords)) = run(def).filter(|_| !def.part.is_half()) {
                self.live.remove_run(first, dwords);
                self.in_other_lanes.remove_run(first, dwords);
            }
        }
        for (first, dwords) in vectors(inst).filter(|operand| operand.reads()).filter_map(run) {
            self.live.insert_run(first, dwords);
            if inst.opcode.is_convergent() && !inst.opcode.has(Traits::COMPARE) {
                self.in_other_lanes.insert_run(first, dwords);
            }
        }
        kept
    }
}

#[cfg(test)]
mod tests {
    use crate::artifact::assembly;
    use crate::source::Source;
    use crate::target::Target;

    /// The instructions that are made to read their destination, by their last operand.
    fn partial(code: &str) -> Vec<String> {
        let (source, target) = (Source::new("k.s", &code.replace(" / ", "\n")), Target::default());
        let listings =
            assembly::listings(&source, &assembly::read(&source, target).unwrap(), target).unwrap();
        let moves = listings[0].function.code().filter(|inst| inst.opcode.is("V_MOV_B32_e32"));
        let partial = moves.filter(|inst| inst.registers().any(|operand| operand.reads()));
        partial.map(|inst| source.text[inst.span.unwrap().range()].to_owned()).collect()
    }

    #[test]
    fn a_write_under_a_moved_mask_keeps_the_lanes_that_are_read_later() {
        let code = "v_mov_b32 v4, 0 / v_mov_b32 v5, 0 / s_mov_b64 s[8:9], exec / s_mov_b64 exec, s[0:1] / v_mov_b32 v4, 1 / \
            v_mov_b32 v5, 1 / v_mov_b32 v6, 1 / ds_write_b32 v0, v5 / s_mov_b64 exec, s[2:3] / v_mov_b32 v4, 2 / \
            s_mov_b64 exec, s[8:9] / v_mov_b32 v5, 3 / s_mov_b64 exec, -1 / ds_write2_b32 v4, v5, v6 / s_endpgm";
        assert_eq!(partial(code), ["v_mov_b32 v4, 1", "v_mov_b32 v4, 2"]);
    }

    #[test]
    fn a_region_as_llc_writes_it_is_left_to_its_edge() {
        let code = "v_mov_b32 v4, 0 / s_mov_b64 s[8:9], exec / s_and_b64 s[0:1], s[8:9], vcc / s_mov_b64 exec, s[0:1] / \
            v_mov_b32 v4, 1 / s_or_b64 exec, exec, s[8:9] / ds_write_b32 v0, v4 / s_endpgm";
        assert_eq!(partial(code), [""; 0]);
    }
}
