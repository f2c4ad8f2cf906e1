//! Arithmetic, comparisons and conditions.

use super::{Selector, operands};
use crate::isa::Traits;
use crate::lower::graph::{NodeId, Op, Word, constant};
use crate::lower::table::{Alu, Comparison};
use crate::machine::{Bank, Operand, RegOperand};
use crate::target::{Feature, File, PhysReg};

impl Selector<'_> {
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
        let mut name = row.vector;
        if name.is_empty() || !row.reversed.is_empty() && self.is_scalar(args[1]) {
            name = row.reversed;
            args.reverse();
        }
        let mut opcode = self.opcode(name);
        // The short encoding takes only a VGPR as its second source.
        if args[1..].iter().any(|second| self.is_scalar(second)) {
            opcode = opcode.vop3().unwrap_or(opcode);
        }
        let mut sources = match opcode.is_packed() {
            true => self.packed_sources(&args),
            false => self.vector_sources(opcode, &args, false),
        };
        // The last VGPR of a wave is odd.
        if self.isa.has(Feature::Shift64Bug) && opcode.has(Traits::SHIFT_64) && !self.is_scalar(args[0]) {
            sources[0] = self.in_even_register(args[0], Bank::Vgpr).into();
        }
        self.push_opcode(opcode, [operands![to.def()], sources].concat());
    }

    /// Adds a vector instruction: its results, `args`, and the lane mask that it reads, if any.
    fn vector(&mut self, name: &str, results: &[RegOperand], args: &[&[Word]], mask: Option<RegOperand>) {
        let opcode = self.opcode(name);
        let sources = self.vector_sources(opcode, args, mask.is_some() || opcode.has(Traits::DIV_FMAS));
        let results = results.iter().map(|result| result.def().into());
        self.push_opcode(opcode, results.chain(sources).chain(mask.map(Operand::from)).collect());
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
        if adds && self.isa.has(Feature::Add64) {
            return self.vector("V_LSHL_ADD_U64_e64", &[to], &[a, &[Word::ZERO], b], None);
        }
        let opcodes = if adds {
            ["V_ADD_CO_U32_e64", "V_ADDC_U32_e64"]
        } else {
            ["V_SUB_CO_U32_e64", "V_SUBB_U32_e64"]
        };
        let (carry, unused) = (self.fresh_mask(), self.fresh_mask());
        self.vector(opcodes[0], &[to.sub(0, 1), carry], &[&a[..1], &b[..1]], None);
        self.vector(opcodes[1], &[to.sub(1, 1), unused], &[&a[1..], &b[1..]], Some(carry));
    }

    pub(super) fn mad64(&mut self, id: NodeId, signed: bool) {
        let (args, to) = (self.args(id), self.result(id));
        if !self.runs_on_scalar_unit(id) {
            // The wide addend gets the constant bus first: copying it would cost the most.
            let opcode = self.opcode(if signed { "V_MAD_I64_I32_e64" } else { "V_MAD_U64_U32_e64" });
            let mut sources = self.vector_sources(opcode, &[args[2], args[0], args[1]], false);
            sources.rotate_left(1);
            let overflow = self.fresh_mask();
            return self.push_opcode(opcode, [operands![to.def(), overflow.def()], sources].concat());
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
        let to = self.result(id);
        self.vector(&comparison.opcode(false), &[to], &args, None);
    }

    /// Sets scc to a condition that is the same in all active lanes.
    pub(super) fn set_scc(&mut self, condition: Word) {
        if let Some((comparison, id)) = self.scalar_comparison(condition) {
            let sources = self.scalar_sources(&self.args(id));
            return self.push(&comparison.opcode(true), sources);
        }
        let (mask, unused) = (self.mask(condition), self.fresh_mask());
        self.push_mask("S_AND", operands![unused.def(), mask, self.exec()]);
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
        self.push_mask("S_CSELECT", operands![mask.def(), -1, 0]);
        mask
    }

    pub(super) fn logic(&mut self, id: NodeId, alu: Alu) {
        let (args, to) = (self.args(id), self.result(id));
        let (a, b) = (self.mask(args[0][0]), self.mask(args[1][0]));
        let stem = match alu {
            Alu::And => "S_AND",
            Alu::Or => "S_OR",
            _ => "S_XOR",
        };
        self.push_mask(stem, operands![to.def(), a, b]);
    }

    pub(super) fn select(&mut self, id: NodeId) {
        let (args, to) = (self.args(id), self.result(id));
        if self.runs_on_scalar_unit(id) {
            self.set_scc(args[0][0]);
            return self.scalar("S_CSELECT_B32", to, &args[1..]);
        }
        let mask = self.mask_register(args[0][0]);
        self.vector("V_CNDMASK_B32_e64", &[to], &[args[2], args[1]], Some(mask));
    }

    pub(super) fn division_step(&mut self, id: NodeId) {
        let (args, to) = (self.args(id), self.result(id));
        let bits = 32 * to.part.dwords();
        if let Some(scaled) = args.get(3) {
            let vcc = RegOperand::physical(PhysReg::VCC, self.mask_dwords());
            self.push("COPY", operands![vcc.def(), self.scale_flags[&scaled[0]]]);
            return self.vector(&format!("V_DIV_FMAS_F{bits}_e64"), &[to], &args[..3], None);
        }
        let flag = self.fresh_mask();
        self.scale_flags.insert(Word::Of(id, 0), flag);
        let opcode = self.opcode(&format!("V_DIV_SCALE_F{bits}_e64"));
        // The first source must be the very operand that one of the others is.
        let mut sources = self.vector_sources(opcode, &args[1..], false);
        sources.insert(0, sources[usize::from(args[0] != args[1])]);
        self.push_opcode(opcode, [operands![to.def(), flag.def()], sources].concat());
    }
}
