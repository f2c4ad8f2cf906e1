//! A function as llc would have handed it over for another number of waves, or in another order.

use std::sync::Arc;

use slotmap::SecondaryMap;

use super::body::Trimmings;
use super::{Definition, Role};
use crate::machine::{Function, InstId, Reg};
use crate::target::{Attributes, File, PhysReg};

impl Definition {
    /// So that a copy of an instruction is written with the flags and the source position of its origin.
    pub fn with_copies(&self, origins: &SecondaryMap<InstId, InstId>) -> Definition {
        let mut trimmings = Trimmings::clone(&self.trimmings);
        for (copy, &origin) in origins {
            self.trimmings.insts.get(origin).map(|text| trimmings.insts.insert(copy, text.clone()));
        }
        Definition { trimmings: Arc::new(trimmings), ..self.clone() }
    }

    /// llc reserves registers at the top of its budget, so they move when the budget does.
    pub fn with_attributes(&self, attributes: Attributes) -> Definition {
        let (target, mut frame) = (self.target, self.frame.clone());
        let [old, new] = [&self.attributes, &attributes].map(|stated| target.budget(stated, frame.lds_bytes));
        let mut code = Function::clone(&self.code);
        let below =
            |end: u32, dwords: u32| PhysReg::new(File::Sgpr, (end / dwords).saturating_sub(1) * dwords);
        let (mut lowest, must_move) = (new.sgprs, frame.descriptor_covers_input());
        for reservation in &mut frame.reservations {
            let was = reservation.first;
            reservation.first = match reservation.role {
                Role::ScratchDescriptor
                    if (was == below(old.sgprs, 4) || must_move) && reservation.dwords == 4 =>
                {
                    let top = below(new.sgprs, 4);
                    // The descriptor can always stay where it arrives, at the cost of those four SGPRs.
                    let covers_input = (0..4).any(|dword| frame.inputs.contains(top.plus(dword)));
                    if covers_input { PhysReg::new(File::Sgpr, 0) } else { top }
                }
                Role::ExecCopy => below(new.sgprs, reservation.dwords),
                Role::LongBranch => below(lowest, reservation.dwords),
                Role::AgprCopy if reservation.dwords == 1 => {
                    PhysReg::new(File::Vgpr, new.vgprs.saturating_sub(1))
                }
                _ => continue,
            };
            if reservation.first.file() == File::Sgpr && reservation.first.number() > 0 {
                lowest = lowest.min(reservation.first.number());
            }
            if reservation.role == Role::ScratchDescriptor {
                let operands = code.insts.values_mut().flat_map(|inst| inst.registers_mut());
                for operand in
                    operands.filter(|operand| operand.reg == Reg::Physical(was) && operand.part.dwords() == 4)
                {
                    operand.reg = Reg::Physical(reservation.first);
                }
            }
        }
        code.reserved = frame.reserved();
        Definition { code: Arc::new(code), attributes, frame, ..self.clone() }
    }
}
