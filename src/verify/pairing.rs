//! Lines up the code before allocation with the code after it.
//!
//! An allocator may add, drop and reorder moves, and add blocks of moves on edges. Every other
//! instruction must appear in both, in order, and differ only in its virtual registers.

use rustc_hash::FxHashMap;

use super::Fault;
use crate::machine::{BlockId, Flags, Function, Inst, OpKind, Operand, Reg, RegOperand, SlotRef};
use crate::target::PhysReg;

#[derive(Clone, Copy, Debug)]
pub enum Step<'a> {
    /// A move of the code before.
    Before(&'a Inst, Move),
    /// A move of the code after.
    After(&'a Inst, Move),
    Both(&'a Inst, &'a Inst),
    /// This call of the code after overwrites the SGPRs that are spilled in this VGPR.
    LanesLost(&'a Inst, PhysReg),
}

#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub to: End,
    pub from: End,
    pub halves: u32,
}

#[derive(Clone, Copy, Debug)]
pub enum End {
    Registers(RegOperand),
    Slot(SlotRef),
    Lane(RegOperand, i64),
    /// A number, or an address as text.
    Constant(Operand),
    Nothing,
}

impl Move {
    fn of(inst: &Inst) -> Option<Move> {
        let write =
            |to: RegOperand, from| Move { to: End::Registers(to), from, halves: to.part.halves.into() };
        let read = |from: RegOperand| if from.reads() { End::Registers(from) } else { End::Nothing };
        let store = |to, from: RegOperand| Move { to, from: read(from), halves: from.part.halves.into() };
        match (inst.opcode.kind, inst.operands.as_slice()) {
            (OpKind::Copy, _) => inst.as_copy().map(|(to, from)| write(to, read(from))),
            (OpKind::Move, _) => inst.as_constant().map(|(to, constant)| write(to, End::Constant(constant))),
            (OpKind::ImplicitDef, &[Operand::Reg(to)]) => Some(write(to, End::Nothing)),
            (OpKind::SpillSave, _) => inst.as_spill().map(|(from, slot)| store(End::Slot(slot), from)),
            (OpKind::SpillRestore, _) => inst.as_spill().map(|(to, slot)| write(to, End::Slot(slot))),
            (OpKind::LaneSave, &[Operand::Reg(holder), Operand::Reg(from), Operand::Imm(lane), ..]) => {
                holder.first_register().map(|_| store(End::Lane(holder, lane), from))
            }
            (OpKind::LaneRestore, &[Operand::Reg(to), Operand::Reg(holder), Operand::Imm(lane), ..]) => {
                holder.first_register().map(|_| write(to, End::Lane(holder, lane)))
            }
            _ => None,
        }
    }

    /// Whether it acts only on the lanes that are on.
    pub fn follows_exec(&self, code: &Function) -> bool {
        let is_vector = |end| matches!(end, End::Registers(operand) if code.bank(&operand).is_vector());
        match (self.to, self.from) {
            (_, End::Nothing) => false,
            (End::Registers(to), End::Registers(from)) if (to.reg, to.part) == (from.reg, from.part) => false,
            (to, from) => is_vector(to) || is_vector(from),
        }
    }
}

/// The steps of each block of `after`.
pub fn pair<'a>(before: &'a Function, after: &'a Function) -> Result<Vec<Vec<Step<'a>>>, Fault> {
    let originals = before.block_ids().map(|block| (before[block].number, block)).collect();
    let pairing = Pairing { before, after, originals };
    let kept = after.blocks.iter().filter(|block| pairing.originals.contains_key(&block.number)).count();
    let entry = |code: &Function| code.blocks.first().map(|block| block.number);
    if kept != before.blocks.len() || entry(before) != entry(after) {
        return Err(Fault {
            block: entry(before).unwrap_or(0),
            message: "blocks are missing or renumbered".into(),
        });
    }
    after.block_ids().map(|block| pairing.block(block)).collect()
}

struct Pairing<'a> {
    before: &'a Function,
    after: &'a Function,
    /// The blocks of `before`, by number.
    originals: FxHashMap<u32, BlockId>,
}

impl<'a> Pairing<'a> {
    /// The block of `before` that `block` is, or that it leads to through added blocks.
    fn destination(&self, block: BlockId) -> Option<BlockId> {
        let onward = |&block: &BlockId| match self.after[block].successors[..] {
            [only] => Some(only),
            _ => None,
        };
        let mut chain = std::iter::successors(Some(block), onward).take(self.after.blocks.len());
        chain.find_map(|block| self.originals.get(&self.after[block].number).copied())
    }

    fn block(&self, block: BlockId) -> Result<Vec<Step<'a>>, Fault> {
        let (before, after) = (self.before, self.after);
        let fault = |message: String| Fault { block: after[block].number, message };
        let original = self.originals.get(&after[block].number).copied();
        let successors = after[block].successors.iter().map(|&next| self.destination(next));
        if original
            .is_some_and(|original| !successors.eq(before[original].successors.iter().copied().map(Some)))
        {
            return Err(fault("the successors have changed".into()));
        }
        let counts = |inst: &&Inst| match inst.opcode.kind {
            OpKind::Debug => false,
            // It emits nothing, so an allocator may drop it rather than reload its operands.
            OpKind::Kill => inst.registers().any(RegOperand::is_def),
            _ => true,
        };
        let is_jump = |inst: &Inst| original.is_none() && inst.opcode.is("S_BRANCH");
        let mut news = after.insts_of(block).filter(counts).filter(|inst| !is_jump(inst));
        let mut steps = Vec::with_capacity(after[block].insts.len());
        let mut next_fixed = |steps: &mut Vec<Step<'a>>| {
            news.find(|&new| Move::of(new).map(|transfer| steps.push(Step::After(new, transfer))).is_none())
        };
        for old in original.into_iter().flat_map(|original| before.insts_of(original)).filter(counts) {
            if let Some(transfer) = Move::of(old) {
                steps.push(Step::Before(old, transfer));
                continue;
            }
            match next_fixed(&mut steps) {
                Some(new) if self.correspond(old, new) => steps.push(Step::Both(old, new)),
                Some(new) => {
                    return Err(Fault::new(after, block, new, format_args!("is not `{}`", before.show(old))));
                }
                None => return Err(fault(format!("`{}` is missing", before.show(old)))),
            }
        }
        match next_fixed(&mut steps) {
            Some(new) => Err(Fault::new(after, block, new, "is new, and is not a move")),
            None => Ok(steps),
        }
    }

    fn correspond(&self, old: &Inst, new: &Inst) -> bool {
        let role =
            |operand: RegOperand| operand.flags & (Flags::DEF | Flags::IMPLICIT | Flags::EARLY_CLOBBER);
        let same = |(&old, &new): (&Operand, &Operand)| match (old, new) {
            (Operand::Reg(old), Operand::Reg(new)) => {
                let is_kept = match old.reg {
                    Reg::Virtual(_) => new.value().is_none() && old.part.halves == new.part.halves,
                    Reg::Physical(_) => (old.reg, old.part) == (new.reg, new.part),
                };
                is_kept && role(old) == role(new) && old.tied_def == new.tied_def
            }
            (Operand::Block(old), Operand::Block(new)) => self.destination(new) == Some(old),
            _ => old == new,
        };
        (old.opcode, old.bundled, old.operands.len()) == (new.opcode, new.bundled, new.operands.len())
            && old.operands.iter().zip(&new.operands).all(same)
    }
}

/// The register operands of two instructions that correspond.
pub fn operand_pairs<'a>(
    old: &'a Inst,
    new: &'a Inst,
) -> impl Iterator<Item = (&'a RegOperand, &'a RegOperand)> {
    old.registers().zip(new.registers())
}
