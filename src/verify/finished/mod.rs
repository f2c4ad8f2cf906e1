//! Proves the passes that finish a function: spill lowering, frames and prologues, and pseudo expansion.
//!
//! [`preserves`] compares physical code before and after such a pass, and [`keeps_convention`] holds the result to
//! what callers and callees expect. Both work backwards, as the proof of an allocation does, with three additions:
//!
//! - A location may be one lane of a VGPR, or a dword of scratch at a known address.
//! - A claim is about the lanes that are on, those that are off, or both, and a write reaches only some of them.
//! - exec, scc and m0 are values too, so saving and restoring exec is proved like any other spill.
//!
//! Trusted are what an expanded pseudo instruction or a frame address computes, and that spill slots do not overlap
//! `alloca`s. `docs/proof.md` has the whole list.

mod align;
mod claims;
mod effects;
mod locations;
mod prover;
#[cfg(test)]
mod tests;

use self::align::Matcher;
use self::claims::{Claim, Need, Term};
use self::effects::{Effect, Lanes};
use self::locations::{Location, StackLocations};
use self::prover::Versions;
use super::Fault;
use crate::isa::{Encoding, Traits};
use crate::machine::{CallMask, Function, Inst, RegOperand};
use crate::target::{File, PhysReg, RegSet, Target};

/// Whether every instruction of `after` reads what it read in `before`, on every path and in every lane.
/// `frame` has the stack pointers and the scratch resource, which are left to [`keeps_convention`].
pub fn preserves(before: &Function, after: &Function, target: &Target, frame: &RegSet) -> Result<(), Fault> {
    let edges =
        |code: &Function| code.blocks.iter().map(|block| block.successors.clone()).collect::<Vec<_>>();
    if edges(before) != edges(after) {
        return Err(Fault { block: 0, message: "the blocks or their successors have changed".into() });
    }
    let mut stack = StackLocations::default();
    let [old, new] = [before, after].map(|code| effects::of(code, target, &mut stack));
    let matcher = Matcher { encoding: Encoding::of(target), frame };
    let (mut pairs, mut at_end) = (Vec::new(), Vec::new());
    for (block, (old, new)) in before.block_ids().zip(old.iter().zip(&new)) {
        let found = matcher
            .pairs(old, new)
            .map_err(|inst| Fault::new(before, block, inst, "is missing or changed"))?;
        let unpaired = |side: usize, index| found.binary_search_by_key(&index, |pair| pair[side]).is_err();
        let expands = (0..old.len()).any(|index| !old[index].is_move && unpaired(0, index));
        if let Some(index) = (0..new.len()).find(|&index| !expands && acts(&new[index]) && unpaired(1, index))
        {
            return Err(Fault::new(after, block, new[index].inst, "is new, and is not a move"));
        }
        pairs.push(found);
        // Every block takes the exec that it finds for the program's own.
        let same_exec =
            |last, half| Claim::new([Term::Scalar(half); 2], Lanes::ALL, Need::Read(last, half), block);
        let goes_on = new.last().filter(|last| !last.inst.opcode.is("S_ENDPGM"));
        at_end.push(
            goes_on
                .into_iter()
                .flat_map(|last| Location::EXEC.map(|half| same_exec(last.inst, half)))
                .collect(),
        );
    }
    prover::check(&Versions {
        code: [before, after],
        effects: [&old, &new],
        pairs,
        at_end,
        frame,
        stack: &stack,
    })
}

/// Whether an instruction does what no spill or prologue would: it branches, calls, or stores outside scratch.
fn acts(effect: &Effect) -> bool {
    let opcode = effect.inst.opcode;
    opcode.has(Traits::BRANCH | Traits::CALL)
        || (opcode.has(Traits::STORE) && opcode.has(Traits::GLOBAL | Traits::FLAT | Traits::DS))
}

/// Whether `finished` has the stack pointer and the scratch resource wherever it needs them, and returns with the
/// registers of `convention`, and every lane that was off, as it found them. `allocated` is its earlier self.
pub fn keeps_convention(
    allocated: &Function,
    finished: &Function,
    target: &Target,
    convention: Option<CallMask>,
) -> Result<(), Fault> {
    let mut stack = StackLocations::default();
    let effects = effects::of(finished, target, &mut stack);
    let written_by = |wanted: &dyn Fn(&Inst) -> bool| -> RegSet {
        let operands = allocated.code().filter(|inst| wanted(inst)).flat_map(Inst::registers);
        operands.filter(|operand| operand.is_def()).flat_map(RegOperand::physical_registers).collect()
    };
    // An `alloca` of variable size moves the stack pointer by an amount that is not known.
    let has_fixed_frame =
        !written_by(&|inst| !inst.opcode.has(Traits::CALL_FRAME)).contains(PhysReg::STACK_POINTER);
    for (block, effects) in finished.block_ids().zip(&effects) {
        for Effect { inst, stack_top, lacks_resource, .. } in effects {
            let is_call = inst.opcode.has(Traits::CALL) && inst.falls_through();
            if *lacks_resource {
                return Err(Fault::new(
                    finished,
                    block,
                    inst,
                    "needs the scratch resource, which has been overwritten",
                ));
            } else if is_call && has_fixed_frame && stack_top.is_none() {
                return Err(Fault::new(
                    finished,
                    block,
                    inst,
                    "needs the stack pointer in s32, which has been overwritten",
                ));
            }
        }
    }
    let Some(convention) = convention else { return Ok(()) };

    let mut frame = RegSet::default();
    frame.insert_run(PhysReg::new(File::Sgpr, 0), 4 * u32::from(target.family.scratch_descriptor));
    let returned = allocated.code().filter(|inst| inst.opcode.has(Traits::RETURN)).flat_map(Inst::registers);
    let results: RegSet = returned
        .flat_map(RegOperand::physical_registers)
        .filter(|register| register.file() != File::Sgpr)
        .collect();
    let registers = (0..PhysReg::COUNT).map(PhysReg::from_dense);
    let saved = registers.filter(|&register| convention.preserves(register) && !results.contains(register));
    let mut owed: Vec<(Location, Lanes)> = saved
        .map(Location::from)
        .map(|location| (location, effects::lanes_of(location, Lanes::Active)))
        .collect();
    // The program's own `v_writelane_b32` may write a lane that is off, and llc does not save that either.
    let exempt = written_by(&|inst| inst.opcode.is("V_WRITELANE_B32"));
    let disturbed = prover::written_whole(&effects).into_iter().filter_map(Location::register);
    owed.extend(
        disturbed
            .filter(|&register| !exempt.contains(register))
            .map(|register| (register.into(), Lanes::Inactive)),
    );
    owed.sort_by_key(|(location, _)| location.0);

    let at_end = finished.block_ids().map(|block| {
        let leaves =
            |inst: &&Inst| inst.opcode.has(Traits::RETURN | Traits::INDIRECT) && !inst.opcode.is("S_ENDPGM");
        let exit = finished.insts_of(block).rfind(leaves).filter(|_| finished[block].successors.is_empty());
        let claim = |exit, &(location, lanes): &(Location, Lanes)| {
            Claim::new(
                [Term::Initial(location), Term::of_register(location)],
                lanes,
                Need::Owed(exit, location),
                block,
            )
        };
        exit.into_iter().flat_map(|exit| owed.iter().map(move |each| claim(exit, each))).collect()
    });
    let nothing = vec![Vec::new(); finished.blocks.len()];
    prover::check(&Versions {
        code: [finished, finished],
        effects: [&nothing, &effects],
        pairs: vec![Vec::new(); finished.blocks.len()],
        at_end: at_end.collect(),
        frame: &frame,
        stack: &stack,
    })
}
