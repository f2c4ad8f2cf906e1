//! Atomics and fences, after LLVM's memory model.
//!
//! A release writes back the caches that its scope does not share, and waits. An acquire waits, and invalidates
//! them. `target::MemoryModel` has each instruction set's modifiers and cache instructions. A fence orders all
//! address spaces.

use super::memory::Pointer;
use super::value::Value;
use super::{Expander, refusal};
use crate::ir::{self, Atomicity, BinaryOp, Instruction, Operand, Ordering, Type};
use crate::lower::build::ones;
use crate::lower::graph::{Space, Transfer, Word, Words};
use crate::lower::table::{Alu, Number, relation};
use crate::lower::unsupported::{Try, unsupported};
use crate::target::Feature;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Scope {
    Wave,
    Workgroup,
    Agent,
    System,
}

fn scope(atomicity: &Atomicity) -> Try<Scope> {
    Ok(match atomicity.scope.trim_end_matches("one-as").trim_end_matches('-') {
        "singlethread" | "wavefront" => Scope::Wave,
        "workgroup" => Scope::Workgroup,
        "agent" | "cluster" => Scope::Agent,
        "" => Scope::System,
        other => return unsupported(format!("the synchronisation scope `{other}`")),
    })
}

/// The instruction for an `atomicrmw` operation.
pub fn instruction_for(op: &str) -> Option<Transfer> {
    let (global, lds) = match op {
        "xchg" => ("SWAP", "WRXCHG_B"),
        "add" => ("ADD", "ADD_U"),
        "sub" => ("SUB", "SUB_U"),
        "and" => ("AND", "AND_B"),
        "or" => ("OR", "OR_B"),
        "xor" => ("XOR", "XOR_B"),
        "min" => ("SMIN", "MIN_I"),
        "max" => ("SMAX", "MAX_I"),
        "umin" => ("UMIN", "MIN_U"),
        "umax" => ("UMAX", "MAX_U"),
        "uinc_wrap" => ("INC", "INC_U"),
        "udec_wrap" => ("DEC", "DEC_U"),
        _ => return None,
    };
    Some(Transfer::Atomic(global, lds))
}

impl Expander<'_> {
    /// Emission drops it if nothing is in flight.
    pub(super) fn wait_for_memory(&mut self) {
        self.plain("S_WAITCNT_soft", "");
    }

    fn release(&mut self, scope: Scope) {
        if scope > Scope::Wave {
            self.plain_all(&self.isa.memory().release[scope as usize]);
            self.wait_for_memory();
        }
    }

    fn acquire(&mut self, scope: Scope) {
        if scope > Scope::Wave {
            self.wait_for_memory();
            self.plain_all(&self.isa.memory().acquire[scope as usize]);
        }
    }

    pub(super) fn fence(&mut self, atomicity: &Atomicity) -> Try<()> {
        let access = ir::Access { align_bytes: 1, volatile: false, atomic: Some(atomicity.clone()) };
        self.ordered(&access, Transfer::COMPARE_SWAP, |_| Ok(()))
    }

    /// Runs `body`, which makes the access, between the fences that its ordering asks for.
    pub(super) fn ordered<T>(
        &mut self,
        access: &ir::Access,
        transfer: Transfer,
        body: impl FnOnce(&mut Self) -> Try<T>,
    ) -> Try<T> {
        use Ordering::*;
        let (ordering, scope) = match &access.atomic {
            Some(atomicity) => (atomicity.ordering, scope(atomicity)?),
            None => (Unordered, Scope::Wave),
        };
        if matches!(ordering, Release | AcqRel | SeqCst) {
            self.release(if transfer == Transfer::Load && scope > Scope::Workgroup {
                Scope::Workgroup
            } else {
                scope
            });
        }
        let result = body(self)?;
        if matches!(ordering, Acquire | AcqRel | SeqCst) && transfer != Transfer::Store {
            self.acquire(scope);
        }
        if access.volatile {
            self.wait_for_memory();
        }
        Ok(result)
    }

    /// The modifiers that take an atomic load or store past the caches that its scope does not share.
    pub(super) fn coherent_cache(&self, atomicity: &Atomicity, loads: bool) -> Try<&'static str> {
        let model = self.isa.memory();
        Ok(&(if loads { &model.load } else { &model.store })[scope(atomicity)? as usize])
    }

    fn atomic_pointer(&mut self, ty: &Type, address: &Operand, access: &ir::Access) -> Try<(Pointer, Scope)> {
        let mut at = self.pointer(address, access)?;
        if !matches!(ty.bits(), 8 | 16 | 32 | 64)
            || 8 * at.align_bytes < ty.bits()
            || at.space == Space::Private
        {
            return unsupported(format!(
                "an atomic on {ty} with alignment {} through {}",
                at.align_bytes, address.ty
            ));
        }
        let scope = access.atomic.as_ref().map_or(Ok(Scope::System), scope)?;
        at.cache = &self.isa.memory().atomic[scope as usize];
        Ok((at, scope))
    }

    /// Gives the old value and whether it was replaced.
    fn compare_swap(&mut self, at: &Pointer, expected: &[Word], new: &[Word]) -> (Words, Word) {
        let old = self.transfer(at, Transfer::COMPARE_SWAP, 4 * new.len() as u32, [new, expected].concat());
        let swapped = self.build.compare(relation::EQ, Number::Unsigned, &old, expected);
        (old, swapped)
    }

    pub(super) fn compare_exchange(
        &mut self,
        address: &Operand,
        [expected, new]: [&Operand; 2],
        access: &ir::Access,
        on_failure: Ordering,
    ) -> Try<Value> {
        let ty = &expected.ty;
        let (at, _) = self.atomic_pointer(ty, address, access)?;
        let (expected, new) = (self.typed(expected, ty.scalar())?, self.typed(new, ty)?);
        let mut access = access.clone();
        if let Some(atomicity) = access.atomic.as_mut().filter(|_| on_failure != Ordering::Monotonic) {
            atomicity.ordering = Ordering::SeqCst;
        }
        self.ordered(&access, Transfer::COMPARE_SWAP, |this| {
            if ty.bits() >= 32 {
                let (old, swapped) = this.compare_swap(&at, &expected, &new);
                return Ok(vec![old, vec![swapped]]);
            }
            let is_expected = |this: &mut Self, old: &[Word]| {
                this.build.compare(relation::EQ, Number::Unsigned, old, &expected)
            };
            let old = this.update(&at, ty.bits() as u32, |this, old| {
                let swaps = is_expected(this, old);
                Ok(this.build.select_all(swaps, &new, old))
            })?;
            Ok(vec![old.clone(), vec![is_expected(this, &old)]])
        })
    }

    pub(super) fn read_modify_write(
        &mut self,
        instruction: &Instruction,
        op: &str,
        address: &Operand,
        value: &Operand,
        access: &ir::Access,
    ) -> Try<Value> {
        let ty = &value.ty;
        let (at, scope) = self.atomic_pointer(ty, address, access)?;
        let operand = self.typed(value, ty.scalar())?;
        // PCIe carries only addition and exchange, so for memory that may be the host's llc loops too.
        let promised = |name: &str| instruction.attachments.iter().any(|attachment| attachment.0 == name);
        let reaches = at.space == Space::Lds
            || matches!(op, "add" | "xchg")
            || self.isa.has(Feature::RemoteAtomics) && scope < Scope::System
            || promised("amdgpu.no.fine.grained.memory")
                && (scope < Scope::System || promised("amdgpu.no.remote.memory"));
        let bits = ty.bits() as u32;
        let old = self.ordered(access, Transfer::COMPARE_SWAP, |this| {
            match instruction_for(op).filter(|_| reaches && bits >= 32) {
                Some(transfer) => Ok(this.transfer(&at, transfer, bits / 8, operand)),
                None => this.update(&at, bits, |this, old| this.modified(op, ty, old, &operand)),
            }
        })?;
        Ok(vec![old])
    }

    /// Applies `change` to a value in a compare-and-swap loop, and gives the old one. A value narrower
    /// than a dword is changed within the dword that holds it.
    pub(super) fn update(
        &mut self,
        at: &Pointer,
        bits: u32,
        change: impl FnOnce(&mut Self, &[Word]) -> Try<Words>,
    ) -> Try<Words> {
        let (mut at, mut shift) = (at.clone(), Word::ZERO);
        if at.align_bytes < 4 {
            at = Pointer { base: self.build.offset(&at.base, at.offset), offset: 0, align_bytes: 4, ..at };
            let byte = self.build.field(at.base[0], 0, 2);
            shift = self.build.binary(Alu::Shl, byte, Word::Const(3));
            at.base[0] = self.build.binary(Alu::Xor, at.base[0], byte);
        }
        let value_in = |this: &mut Self, words: &[Word]| {
            let mut words = words.to_vec();
            words[0] = this.build.binary(Alu::LShr, words[0], shift);
            this.build.extract(&words, 0, bits)
        };
        let guess = self.load_bytes(&Pointer { cache: "", ..at.clone() }, (bits / 8).max(4));
        let last = self.repeat(&guess, |this, guess| {
            let old = value_in(this, guess);
            let mut new = change(this, &old)?;
            let mask = this.build.binary(Alu::Shl, Word::Const(ones(bits)), shift);
            let others = this.build.binary(Alu::Xor, mask, Word::Const(!0));
            let (kept, placed) =
                (this.build.binary(Alu::And, guess[0], others), this.build.binary(Alu::Shl, new[0], shift));
            new[0] = this.build.binary(Alu::Or, kept, placed);
            Ok(this.compare_swap(&at, guess, &new))
        })?;
        Ok(value_in(self, &last))
    }

    pub(super) fn modified(&mut self, op: &str, ty: &Type, old: &[Word], operand: &[Word]) -> Try<Words> {
        let refused = || refusal(format!("atomicrmw {op}"), ty);
        let (bits, both) = (ty.bits() as u32, [old.to_vec(), operand.to_vec()]);
        let mut integer = |op, a: &[Word], b: &[Word]| self.integer(op, bits, a, b);
        let [zero, one, all] = [0, 1, !0].map(|value| Word::pair(value)[..old.len()].to_vec());
        match op {
            "xchg" => Ok(operand.to_vec()),
            "add" => integer(BinaryOp::Add, old, operand),
            "sub" => integer(BinaryOp::Sub, old, operand),
            "and" => integer(BinaryOp::And, old, operand),
            "or" => integer(BinaryOp::Or, old, operand),
            "xor" => integer(BinaryOp::Xor, old, operand),
            "nand" => {
                integer(BinaryOp::And, old, operand).and_then(|both| integer(BinaryOp::Xor, &both, &all))
            }
            "uinc_wrap" => {
                let next = integer(BinaryOp::Add, old, &one)?;
                let wraps = self.build.compare(relation::GE, Number::Unsigned, old, operand);
                Ok(self.build.select_all(wraps, &zero, &next))
            }
            // Going below 0 gives the largest number, so the minimum covers that case too.
            "udec_wrap" => {
                let next = integer(BinaryOp::Sub, old, &one)?;
                self.integer_intrinsic("umin", bits, &[next, operand.to_vec()]).ok_or_else(refused)
            }
            "min" | "max" => self.integer_intrinsic(&format!("s{op}"), bits, &both).ok_or_else(refused),
            "umin" | "umax" => self.integer_intrinsic(op, bits, &both).ok_or_else(refused),
            "fadd" => self.float(BinaryOp::FAdd, ty, old, operand),
            "fsub" => self.float(BinaryOp::FSub, ty, old, operand),
            "fminimum" | "fmaximum" => self.float_intrinsic(&op[1..], ty, &both).ok_or_else(refused),
            "fmin" | "fmax" => {
                self.float_intrinsic(&format!("{}num", &op[1..]), ty, &both).ok_or_else(refused)
            }
            _ => Err(refused()),
        }
    }
}
