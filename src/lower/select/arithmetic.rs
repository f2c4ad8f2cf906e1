//! Arithmetic, comparisons and conditions.

use super::{EXEC, Selector, operands};
use crate::lower::graph::{NodeId, Op, Word, constant};
use crate::lower::table::{Alu, Comparison};
use crate::machine::{Bank, Flags, Operand, RegOperand};
use crate::target::{File, Isa, PhysReg};

impl<'a> Selector<'a> {
    fn args(&self, id: NodeId) -> Vec<&'a [Word]> {
        self.graph.nodes[id].args.iter().map(Vec::as_slice).collect()
    }

    fn runs_on_scalar_unit(&self, id: NodeId) -> bool {
        self.is_scalar(&[Word::Of(id, 0)])
    }

    fn scalar(&mut self, opcode: &str, to: RegOperand, args: &[&[Word]]) {
        let sources = self.scalar_sources(args);
        self.push(opcode, [operands![to.def()], sources].concat());
    }

    pub(super) fn alu(&mut self, id: NodeId, alu: Alu) {
        let (row, mut args, to) = (alu.row(), self.args(id), self.result(id));
        if self.runs_on_scalar_unit(id) {
            return match args[..] {
                // The scalar form of a bit field takes its start and its width in one operand.
                [value, &[Word::Const(first)], &[Word::Const(bits)]] => {
                    self.scalar(row.scalar, to, &[value, &[Word::Const(first | bits << 16)]]);
                }
                _ => self.scalar(row.scalar, to, &args),
            };
        }
        let mut opcode = row.vector;
        if opcode.is_empty() || !row.reversed.is_empty() && self.is_scalar(args[1]) {
            opcode = row.reversed;
            args.reverse();
        }
        let short = opcode.ends_with("_e32") && args[1..].iter().all(|second| !self.is_scalar(second));
        let mut sources = self.vector_sources(&args, short, false);
        // gfx90a misreads the amount of a 64-bit shift from the last VGPR that a wave is given.
        let shifts_wide = matches!(alu, Alu::Shl64 | Alu::LShr64 | Alu::AShr64);
        if self.isa >= Isa::Cdna2 && shifts_wide && !self.is_scalar(args[0]) {
            sources[0] = self.in_even_register(args[0], Bank::Vgpr).into();
        }
        let opcode = if short { opcode.to_owned() } else { opcode.replace("_e32", "_e64") };
        self.push(&opcode, [operands![to.def()], sources].concat());
    }

    /// A 64-bit addition or subtraction on the scalar unit. Nothing between the halves may write scc.
    fn scalar_chain(&mut self, opcodes: [&str; 2], to: RegOperand, halves: [Vec<Operand>; 2]) {
        for (half, sources) in halves.into_iter().enumerate() {
            self.push(opcodes[half], [operands![to.sub(half as u32, 1).def()], sources].concat());
        }
    }

    pub(super) fn add64(&mut self, id: NodeId) {
        let (args, to) = (self.args(id), self.result(id));
        let adds = self.graph.nodes[id].op == Op::Add64;
        let (a, b) = if adds && self.is_scalar(args[1]) { (args[1], args[0]) } else { (args[0], args[1]) };
        if self.runs_on_scalar_unit(id) {
            let halves =
                [0, 1].map(|half| self.scalar_sources(&[&args[0][half..=half], &args[1][half..=half]]));
            let opcodes = if adds { ["S_ADD_U32", "S_ADDC_U32"] } else { ["S_SUB_U32", "S_SUBB_U32"] };
            return self.scalar_chain(opcodes, to, halves);
        }
        if adds && self.isa == Isa::Cdna3 {
            let sources = self.vector_sources(&[a, &[Word::ZERO], b], false, false);
            return self.push("V_LSHL_ADD_U64_e64", [operands![to.def()], sources].concat());
        }
        let opcodes = if adds {
            ["V_ADD_CO_U32_e64", "V_ADDC_U32_e64"]
        } else {
            ["V_SUB_CO_U32_e64", "V_SUBB_U32_e64"]
        };
        let (carry, unused) = (self.fresh_mask(), self.fresh_mask());
        let low = self.vector_sources(&[&a[..1], &b[..1]], false, false);
        self.push(opcodes[0], [operands![to.sub(0, 1).def(), carry.def()], low].concat());
        let high = self.vector_sources(&[&a[1..], &b[1..]], false, true);
        self.push(opcodes[1], [operands![to.sub(1, 1).def(), unused.def()], high, operands![carry]].concat());
    }

    pub(super) fn mad64(&mut self, id: NodeId, signed: bool) {
        let (args, to) = (self.args(id), self.result(id));
        if !self.runs_on_scalar_unit(id) {
            // The wide addend gets the constant bus first: copying it would cost the most.
            let mut sources = self.vector_sources(&[args[2], args[0], args[1]], false, false);
            sources.rotate_left(1);
            let overflow = self.fresh_mask();
            let opcode = if signed { "V_MAD_I64_I32_e64" } else { "V_MAD_U64_U32_e64" };
            return self.push(opcode, [operands![to.def(), overflow.def()], sources].concat());
        }
        let adds = constant(args[2]) != Some(0);
        let product = if adds { self.fresh(File::Sgpr, 2) } else { to };
        self.scalar("S_MUL_I32", product.sub(0, 1), &args[..2]);
        self.scalar(if signed { "S_MUL_HI_I32" } else { "S_MUL_HI_U32" }, product.sub(1, 1), &args[..2]);
        if adds {
            let half = |half: usize| {
                [operands![product.sub(half as u32, 1)], self.scalar_sources(&[&args[2][half..=half]])]
            };
            let halves = [0, 1].map(half).map(|sources| sources.concat());
            self.scalar_chain(["S_ADD_U32", "S_ADDC_U32"], to, halves);
        }
    }

    /// The comparison that gives `condition`, if the scalar unit can make it. It has no register: each
    /// use makes it again, since scc does not last.
    fn scalar_comparison(&self, condition: Word) -> Option<(Comparison, NodeId)> {
        let id = condition.node()?;
        let node = &self.graph.nodes[id];
        let Op::Compare(comparison) = node.op else { return None };
        (comparison.has_scalar_form() && self.is_scalar(&node.args.concat())).then_some((comparison, id))
    }

    pub(super) fn compare(&mut self, id: NodeId, mut comparison: Comparison) {
        if self.scalar_comparison(Word::Of(id, 0)).is_some() {
            return;
        }
        let mut args = self.args(id);
        if self.is_scalar(args[1]) {
            comparison = comparison.reversed();
            args.reverse();
        }
        let (sources, to) = (self.vector_sources(&args, false, false), self.result(id));
        self.push(&comparison.opcode(false), [operands![to.def()], sources].concat());
    }

    /// Sets scc to a condition that is the same in all active lanes.
    pub(super) fn set_scc(&mut self, condition: Word) {
        if let Some((comparison, id)) = self.scalar_comparison(condition) {
            let sources = self.scalar_sources(&self.args(id));
            return self.push(&comparison.opcode(true), sources);
        }
        let (mask, unused) = (self.mask(condition), self.fresh_mask());
        self.push("S_AND_B64", operands![unused.def(), mask, EXEC]);
    }

    /// A condition as a lane mask.
    pub(super) fn mask(&mut self, condition: Word) -> Operand {
        match condition {
            Word::Const(bits) => i64::from(bits as i32).into(),
            _ if self.scalar_comparison(condition).is_some() => self.mask_register(condition).into(),
            Word::Of(id, _) => self.result(id).into(),
        }
    }

    fn mask_register(&mut self, condition: Word) -> RegOperand {
        if let Some(id) = condition.node().filter(|_| self.scalar_comparison(condition).is_none()) {
            return self.result(id);
        }
        let mask = self.fresh_mask();
        self.set_scc(condition);
        self.push("S_CSELECT_B64", operands![mask.def(), -1, 0]);
        mask
    }

    pub(super) fn logic(&mut self, id: NodeId, alu: Alu) {
        let (args, to) = (self.args(id), self.result(id));
        let (a, b) = (self.mask(args[0][0]), self.mask(args[1][0]));
        self.push(&alu.row().scalar.replace("32", "64"), operands![to.def(), a, b]);
    }

    pub(super) fn select(&mut self, id: NodeId) {
        let (args, to) = (self.args(id), self.result(id));
        if self.runs_on_scalar_unit(id) {
            self.set_scc(args[0][0]);
            return self.scalar("S_CSELECT_B32", to, &args[1..]);
        }
        let sources = self.vector_sources(&[args[2], args[1]], false, true);
        let mask = self.mask_register(args[0][0]);
        self.push("V_CNDMASK_B32_e64", [operands![to.def()], sources, operands![mask]].concat());
    }

    pub(super) fn division_step(&mut self, id: NodeId) {
        let (args, to) = (self.args(id), self.result(id));
        let bits = 32 * to.part.dwords();
        let sources = self.vector_sources(&args[..3], false, true);
        if let Some(scaled) = args.get(3) {
            let vcc = RegOperand::physical(PhysReg::VCC, 2);
            self.push("COPY", operands![vcc.def(), self.scale_flags[&scaled[0]]]);
            let operands = [operands![to.def()], sources, operands![vcc.with(Flags::IMPLICIT)]].concat();
            return self.push(&format!("V_DIV_FMAS_F{bits}_e64"), operands);
        }
        let flag = self.fresh_mask();
        self.scale_flags.insert(Word::Of(id, 0), flag);
        self.push(&format!("V_DIV_SCALE_F{bits}_e64"), [operands![to.def(), flag.def()], sources].concat());
    }

    /// It accumulates in place: a result that only partly overlapped the accumulator would be illegal.
    pub(super) fn matrix(&mut self, id: NodeId, opcode: &str) {
        let (args, to) = (self.args(id), self.result(id));
        let (a, b) = (self.vgpr(args[0]), self.vgpr(args[1]));
        self.copy(to, args[2]);
        self.push(opcode, operands![to.def(), a, b, to]);
    }

    pub(super) fn read_lane(&mut self, id: NodeId) {
        let (args, to) = (self.args(id), self.result(id));
        match args[..] {
            [value, lane] if !self.is_scalar(value) => {
                let value = self.vgpr(value);
                let lane = constant(lane)
                    .map_or_else(|| self.register(lane, File::Sgpr).into(), |n| Operand::Imm(n as i64 % 64));
                self.push("V_READLANE_B32", operands![to.def(), value, lane]);
            }
            _ => self.copy(to, args[0]),
        }
    }
}
