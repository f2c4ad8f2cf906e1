//! Machine code for people: MIR's shape, with registers as assembly writes them.

use std::fmt::{self, Display};

use super::{CallMask, Flags, Function, Inst, Operand, Reg, RegOperand, SlotRef};

impl Function {
    /// `%7`, `%7[2:3]` for dwords of it, `v[4:5]`; a half ends in `.l` or `.h`.
    pub fn show_register(&self, operand: RegOperand) -> impl Display {
        fmt::from_fn(move |f| {
            let part = operand.part;
            match operand.reg {
                Reg::Physical(first) => first.tuple(part.dwords()).fmt(f)?,
                Reg::Virtual(value) => {
                    write!(f, "%{}", self[value].number)?;
                    let first = part.first_dword();
                    match part.dwords() {
                        _ if part == self[value].class.whole() => return Ok(()),
                        all if all == self[value].class.dwords() => {}
                        1 => write!(f, "[{first}]")?,
                        dwords => write!(f, "[{first}:{}]", first + dwords - 1)?,
                    }
                }
            }
            f.write_str(if part.is_half() { [".l", ".h"][usize::from(part.first_half % 2)] } else { "" })
        })
    }

    pub fn show_operand(&self, operand: Operand) -> impl Display {
        fmt::from_fn(move |f| match operand {
            Operand::Reg(operand) => self.show_register(operand).fmt(f),
            Operand::Special(special, _) => f.write_str(special.name()),
            Operand::Named(text, _) | Operand::Text(text) => f.write_str(&text),
            Operand::Imm(value) => value.fmt(f),
            Operand::Block(block) => write!(f, "bb.{}", self[block].number),
            Operand::Slot(slot) => slot.fmt(f),
            Operand::Mask(mask) => f.write_str(mask.name()),
        })
    }

    /// One line, without the implicit uses of exec, mode and the like. It may hold users' text.
    pub fn show(&self, inst: &Inst) -> impl Display {
        fmt::from_fn(move |f| {
            let (defs, rest) = inst.operands.split_at(inst.leading_defs());
            for (index, &operand) in defs.iter().enumerate() {
                let after = if index + 1 == defs.len() { " = " } else { ", " };
                write!(f, "{}{after}", self.show_operand(operand))?;
            }
            f.write_str(&inst.opcode.name)?;
            let shown = rest
                .iter()
                .filter(|operand| operand.register().is_some() || !operand.flags().contains(Flags::IMPLICIT));
            for (index, &operand) in shown.enumerate() {
                write!(f, "{}{}", if index == 0 { " " } else { ", " }, self.show_operand(operand))?;
            }
            Ok(())
        })
    }
}

impl Display for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for block in self.block_ids() {
            writeln!(f, "bb.{}:", self[block].number)?;
            self.insts_of(block).try_for_each(|inst| writeln!(f, "  {}", self.show(inst)))?;
        }
        Ok(())
    }
}

/// `slot.2`, or `slot.2[5]` from its dword 5 on.
impl Display for SlotRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "slot.{}", self.id.0)?;
        if self.dword > 0 { write!(f, "[{}]", self.dword) } else { Ok(()) }
    }
}

impl Inst {
    /// How many operands stand before the `=`.
    pub fn leading_defs(&self) -> usize {
        self.operands
            .iter()
            .take_while(|operand| operand.flags() & (Flags::DEF | Flags::IMPLICIT) == Flags::DEF)
            .count()
    }
}

impl CallMask {
    pub fn name(self) -> &'static str {
        CallMask::NAMED.iter().find(|(_, mask)| *mask == self).map_or("", |(name, _)| name)
    }
}
