//! The register constraints that an instruction can break, in MIR or in assembly.

use super::banks::{self, Needs};
use super::hardware;
use crate::isa::Traits;
use crate::machine::{Bank, Flags, Function, Inst, OpKind, Reg, RegClass, RegOperand, TUPLE_DWORDS};
use crate::source::Span;
use crate::target::{Agprs, Budget, File, Gws, PhysReg, Target};

/// What a function's registers are held to.
#[derive(Clone, Debug)]
pub struct Bounds {
    pub target: Target,
    pub budget: Budget,
    /// Completes "… allows 64 VGPRs".
    pub budget_from: &'static str,
    /// The registers that no instruction may write, each with what it is for.
    pub reserved: Vec<(PhysReg, &'static str)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation {
    /// The name of the rule, as JSON gives it.
    pub rule: &'static str,
    pub message: String,
    pub help: String,
    pub span: Option<Span>,
}

/// llc's words, which users search for.
const UNALIGNED: &str = "Subtarget requires even aligned vector registers";

/// Every violation, in the order of the code.
pub fn check(code: &Function, bounds: &Bounds) -> Vec<Violation> {
    let (mut violations, mut previous) = (Vec::new(), None);
    for inst in code.code().filter(|inst| inst.opcode.kind != OpKind::Debug && !inst.opcode.is("BUNDLE")) {
        let mut checker = Checker { code, bounds, inst, found: Vec::new() };
        for operand in inst.registers() {
            checker.alignment(operand);
            checker.budget(operand);
            checker.reserved(operand);
        }
        checker.banks();
        checker.constant_bus();
        // Only finished code shows what is granted and what is adjacent, and llc may yet repair MIR.
        if inst.opcode.is_from_assembly() {
            checker.shift_amount();
            checker.dual_issue_source();
            checker.store_data(previous);
        }
        previous = Some(inst);
        violations.append(&mut checker.found);
    }
    violations
}

struct Checker<'a> {
    code: &'a Function,
    bounds: &'a Bounds,
    inst: &'a Inst,
    found: Vec<Violation>,
}

impl Checker<'_> {
    fn report(&mut self, rule: &'static str, message: String, help: impl Into<String>) {
        if self.found.iter().all(|violation| violation.message != message) {
            self.found.push(Violation { rule, message, help: help.into(), span: self.inst.span });
        }
    }

    fn shown(&self, operand: &RegOperand) -> String {
        self.code.show_register(*operand).to_string()
    }

    /// Why `operand` may not start at a multiple of `align`, if it may not.
    fn misalignment(&self, operand: &RegOperand, align: u32) -> Option<String> {
        let (start, sure_of) = match operand.reg {
            Reg::Physical(first) => (first.number(), align),
            Reg::Virtual(value) => (operand.part.first_dword(), self.code[value].class.align.into()),
        };
        let cause = match operand.reg {
            _ if sure_of < align => "has a class that is not aligned".into(),
            _ if start.is_multiple_of(align) => return None,
            Reg::Physical(first) => format!("starts at {first}"),
            Reg::Virtual(_) => format!("starts at dword {start} of its tuple"),
        };
        Some(format!("{} {cause}", self.shown(operand)))
    }

    fn alignment(&mut self, operand: &RegOperand) {
        let (target, dwords) = (self.bounds.target, operand.part.dwords());
        if operand.flags.contains(Flags::IMPLICIT) {
            return;
        }
        if !self.code.bank(operand).is_vector() {
            let align = RegClass::sgpr(dwords).align.into();
            if let Some(cause) = self.misalignment(operand, align) {
                let help = "a pair of SGPRs starts at an even one, and a longer tuple at a multiple of 4";
                self.report("alignment", format!("SGPR tuples must be aligned to {align}: {cause}"), help);
            }
            return;
        }
        // These are taken apart into single registers.
        let is_pseudo = matches!(self.inst.opcode.kind, OpKind::Copy | OpKind::ImplicitDef | OpKind::Kill);
        let is_gws_data = self.inst.opcode.has(Traits::GWS) && target.family.gws == Gws::Even;
        let (rule, which, help) = match dwords {
            1 if is_gws_data => (
                "gws_alignment",
                " for DS_GWS instructions",
                "reads GWS data as a pair: copy it to an even register, or to sub0 of an aligned pair",
            ),
            2.. if target.family.even_tuples && !is_pseudo => (
                "alignment",
                "",
                "needs each VGPR or AGPR tuple to start at an even register (an `_align2` class)",
            ),
            _ => return,
        };
        if let Some(cause) = self.misalignment(operand, 2) {
            self.report(rule, format!("{UNALIGNED}{which}: {cause}"), format!("{} {help}", target.name()));
        }
    }

    fn budget(&mut self, operand: &RegOperand) {
        let (Bounds { target, budget, budget_from, .. }, dwords) = (self.bounds, operand.part.dwords());
        if self.code.bank(operand) == Bank::Agpr && target.family.agprs == Agprs::None {
            let message = format!("{} is in AGPRs, and {} has none", self.shown(operand), target.name());
            return self.report("class", message, "use VGPRs, or name the right processor with --mcpu");
        }
        // Images take any number of addresses.
        if !TUPLE_DWORDS.contains(&dwords) && !self.inst.opcode.has(Traits::IMAGE) {
            let message =
                format!("{} is a tuple of {dwords} registers, which no class has", self.shown(operand));
            self.report("class", message, "a tuple has 1 to 12, 16 or 32 registers");
        }
        let Some(first) = operand.first_register().filter(|first| !first.is_vcc()) else { return };
        let (file, allowed) = (first.file(), budget.of(first.file()));
        if first.number() + dwords > allowed {
            let message = format!(
                "{} is over the budget: {budget_from} allows {allowed} {}s",
                self.shown(operand),
                file.name()
            );
            let help = match file {
                File::Sgpr => "use a lower register, or allow more SGPRs",
                _ => {
                    "use a lower register, or allow more: fewer waves or a smaller workgroup raise the budget"
                }
            };
            self.report("budget", message, help);
        }
    }

    fn reserved(&mut self, operand: &RegOperand) {
        // Each call has its own pseudos and copies to set these.
        let is_for_a_call = self.inst.opcode.has(Traits::CALL_FRAME);
        let mut written = operand.physical_registers().filter(|_| operand.is_def() && !is_for_a_call);
        if let Some(&(register, purpose)) =
            written.find_map(|register| self.bounds.reserved.iter().find(|kept| kept.0 == register))
        {
            self.report(
                "reserved",
                format!("{register} is written, but is reserved for {purpose}"),
                "use another register",
            );
        }
    }

    fn constant_bus(&mut self) {
        let Some((scalars, limit)) = hardware::constant_bus(self.code, self.inst, &self.bounds.target) else {
            return;
        };
        let shown: Vec<String> =
            scalars.iter().map(|&operand| self.code.show_operand(operand).to_string()).collect();
        let message = format!(
            "{} reads {} over the constant bus, which carries {limit} on {}",
            self.inst.opcode.name,
            shown.join(" and "),
            self.bounds.target.name()
        );
        self.report("constant_bus", message, "copy one of them to a VGPR with v_mov_b32");
    }

    fn shift_amount(&mut self) {
        let Bounds { target, budget, .. } = self.bounds;
        let is_last = |amount: &PhysReg| amount.number() + 1 == budget.vgprs && budget.agprs == 0;
        if let Some(amount) = hardware::amount_at_end_of_block(self.inst, target).filter(is_last) {
            let message = format!(
                "{} misreads a 64-bit shift's amount from {amount}, the last VGPR that is granted",
                target.name()
            );
            self.report(
                "shift_amount",
                message,
                "put the amount in another register, or grant one more VGPR",
            );
        }
    }

    fn dual_issue_source(&mut self) {
        let Bounds { target, budget, .. } = self.bounds;
        let is_last = |source: &PhysReg| {
            source.number() + 1 == budget.vgprs && budget.vgprs.is_multiple_of(target.vector_granule())
        };
        if let Some(source) = hardware::sources_after_64_bit_half(self.inst).find(is_last) {
            let message = format!(
                "{} misreads {source}, the last VGPR that is granted, when it is paired with a 64-bit operation",
                target.name()
            );
            self.report("dual_issue_source", message, "issue the two apart, or grant one more VGPR");
        }
    }

    fn store_data(&mut self, previous: Option<&Inst>) {
        let (code, inst, target) = (self.code, self.inst, &self.bounds.target);
        if let Some(register) =
            previous.and_then(|store| hardware::overwritten_store_data(code, store, inst, target))
        {
            let message = format!("{register} is overwritten while {} is still storing it", target.name());
            self.report("store_data", message, "put `s_nop 1` after the store");
        }
    }

    fn banks(&mut self) {
        for (operand, needs) in banks::misplaced(self.code, &self.bounds.target, self.inst) {
            let (opcode, shown) = (self.inst.opcode.name, self.shown(&operand));
            let (rule, message, help) = match needs {
                Needs::Scalar => (
                    "scalar_operand",
                    format!("{shown} is a vector register, where {opcode} requires a scalar one"),
                    "move a uniform value with v_readfirstlane_b32; a per-lane one needs a waterfall loop",
                ),
                Needs::Vector => (
                    "class",
                    format!("{shown} is scalar, where {opcode} requires a vector register"),
                    "copy it to a VGPR with v_mov_b32",
                ),
                Needs::Vgpr => (
                    "class",
                    format!("{shown} is in AGPRs, where {opcode} requires VGPRs"),
                    "copy it with v_accvgpr_read_b32 or v_accvgpr_write_b32",
                ),
            };
            self.report(rule, message, help);
        }
    }
}
