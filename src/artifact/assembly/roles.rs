//! Which opcode a line of assembly is, and which of its operands it writes and reads.
//!
//! The instruction table gives the forms that a mnemonic has, and the text chooses among them. A live test
//! compares the result with llc's final MIR, which names every definition and use.

use crate::isa::{Implicit, Opcode, Traits, VgprMsb};
use crate::machine::{CallMask, Flags, Inst, Operand, Part, Reg, RegOperand};
use crate::target::{File, PhysReg, Target};

/// One operation as it is written; a `v_dual_` line has two.
pub struct Operation<'a> {
    /// The operands and modifiers as text.
    pub text: &'a str,
    /// The same parsed, with a list for each field between commas.
    pub fields: Vec<Vec<Operand>>,
    pub msb: VgprMsb,
}

/// The register operands of an opcode that assembly writes out. A tied use shares its definition's field.
fn register_fields(opcode: Opcode) -> usize {
    opcode.operands.iter().filter(|operand| !operand.class.is_empty() && operand.tied_to.is_none()).count()
}

impl Operation<'_> {
    fn has(&self, modifier: &str) -> bool {
        self.text.split([' ', '\t', ',']).any(|word| word == modifier)
    }

    fn value_of(&self, modifier: &str) -> Option<&str> {
        self.text.split([' ', '\t', ',']).find_map(|word| word.strip_prefix(modifier)?.strip_prefix(':'))
    }

    /// Whether an instruction that may or may not write a register does.
    fn has_result(&self, opcode: Opcode) -> bool {
        if opcode.has(Traits::ATOMIC) && !opcode.has(Traits::DS) {
            return self.has("glc")
                || self.has("sc0")
                || self.value_of("th").is_some_and(|hint| hint.ends_with("RETURN"));
        }
        !(opcode.has(Traits::VECTOR_MEMORY) && self.has("lds"))
    }

    /// DPP or SDWA, if the modifiers are those of either.
    fn encoding(&self) -> Traits {
        let mentions = |words: &[&str]| words.iter().any(|word| self.text.contains(word));
        if mentions(&["quad_perm:", "row_", "wave_", "dpp8:"]) {
            Traits::DPP
        } else if mentions(&["dst_sel:", "src0_sel:", "src1_sel:"]) {
            Traits::SDWA
        } else {
            Traits::empty()
        }
    }

    /// The first of `forms` that the text fits.
    fn choose(&self, forms: &[Opcode]) -> Option<Opcode> {
        let encoding = if forms.first()?.has(Traits::VALU) { self.encoding() } else { Traits::empty() };
        let fits = |form: &&Opcode| {
            let is_optional = form.has(Traits::VECTOR_MEMORY | Traits::SMEM);
            form.traits.contains(encoding) && (!is_optional || (form.defs() > 0) == self.has_result(**form))
        };
        let form = *forms.iter().find(fits).or(forms.first())?;
        // The short encoding has its lane mask in vcc. Any other register there means the long one.
        let is_vcc = |field: Option<&Vec<Operand>>| {
            let register = field.and_then(|field| field.first()?.register()?.first_register());
            register.is_some_and(PhysReg::is_vcc)
        };
        let names_another = self.fields.len() > register_fields(form)
            && (form.implicit_writes.contains(Implicit::VCC) && !is_vcc(self.fields.get(form.defs()))
                || form.implicit_reads.contains(Implicit::VCC) && !is_vcc(self.fields.last()));
        let long = names_another.then(|| form.vop3()).flatten();
        Some(long.map_or(form, |long| long.spelled(&form.name)))
    }

    /// How many leading fields are written.
    fn written_fields(&self, opcode: Opcode) -> usize {
        let names_vcc =
            opcode.implicit_writes.contains(Implicit::VCC) && self.fields.len() > register_fields(opcode);
        match opcode.defs() {
            _ if opcode.has(Traits::UNKNOWN) => 1,
            _ if !self.has_result(opcode) => 0,
            defs => defs + usize::from(names_vcc),
        }
    }

    /// How the old contents of the destination are taken: as a use, as a use that reads nothing, or not at all.
    fn old_contents(&self, opcode: Opcode) -> Option<Flags> {
        let reads = if opcode.has(Traits::UPDATES) {
            true
        } else if opcode.has(Traits::COMPARE) {
            false
        } else if opcode.has(Traits::DPP) {
            let all_on = |mask| self.value_of(mask).is_none_or(|value| matches!(value, "0xf" | "15"));
            // A lane with no source writes nothing, unless bound_ctrl gives it a zero.
            if all_on("row_mask") && all_on("bank_mask") && self.value_of("bound_ctrl").is_some() {
                return Some(Flags::UNDEF);
            }
            true
        } else if opcode.has(Traits::SDWA) {
            self.value_of("dst_sel").is_some_and(|part| part != "DWORD")
                && self.value_of("dst_unused").is_none_or(|rest| rest == "UNUSED_PRESERVE")
        } else {
            // A load that reports failure leaves its data registers alone when it fails.
            opcode.has(Traits::VECTOR_MEMORY) && (self.has("tfe") || self.has("lwe"))
        };
        reads.then(Flags::empty)
    }

    /// A VGPR with the high bits of its number, which `s_set_vgpr_msb` holds.
    fn in_full(&self, operand: Operand, opcode: Opcode, field: usize, written: usize) -> Operand {
        let Some(register) = operand.register().filter(|_| self.msb != VgprMsb::default()) else {
            return operand;
        };
        let Some(first) = register.first_register().filter(|first| first.file() == File::Vgpr) else {
            return operand;
        };
        let number = first.number() + self.msb.offset(&opcode, field, written);
        let exists = number + register.part.dwords() <= File::Vgpr.capacity();
        let first = if exists { PhysReg::new(File::Vgpr, number) } else { first };
        RegOperand { reg: Reg::Physical(first), ..*register }.into()
    }

    /// The instruction, given the `forms` of its `mnemonic`. An unknown one is taken to write its first operand.
    pub fn resolve(self, mnemonic: &str, forms: &[Opcode], target: &Target) -> Inst {
        let opcode = self.choose(forms).unwrap_or_else(|| Opcode::opaque(mnemonic));
        let (written, old) = (self.written_fields(opcode), self.old_contents(opcode));
        let [mut defs, mut uses, mut kept]: [Vec<Operand>; 3] = Default::default();
        for (index, field) in self.fields.iter().enumerate() {
            for (position, &operand) in field.iter().enumerate() {
                let operand = self.in_full(operand, opcode, index, written);
                match operand {
                    _ if index >= written => uses.push(operand),
                    Operand::Reg(register) if let Some(half) = loaded_half(opcode, register, target) => {
                        defs.push(half.def().into());
                    }
                    Operand::Reg(register) => {
                        defs.push(register.def().into());
                        let is_tied = opcode.operands.iter().any(|source| source.tied_to == Some(index));
                        let old = old.filter(|_| index == 0 || is_tied);
                        kept.extend(old.map(|flags| Operand::Reg(register.with(flags | Flags::IMPLICIT))));
                    }
                    Operand::Special(special, _) => defs.push(Operand::Special(special, Flags::DEF)),
                    Operand::Named(name, _) | Operand::Text(name) if position == 0 => {
                        defs.push(Operand::Named(name, Flags::DEF));
                    }
                    _ => uses.push(operand),
                }
            }
        }
        defs.extend(uses.into_iter().chain(kept));
        defs.extend(opcode.has(Traits::CALL).then(|| Operand::Mask(CallMask::standard(target))));
        let mut inst = Inst::with_opcode(opcode, defs);
        inst.add_implicit_operands(target.wave_size);
        inst
    }
}

/// From gfx11 on a low half holds a value of its own, so a load of one reads nothing. A load of the
/// high half completes a pair, and reads its register on every processor.
fn loaded_half(opcode: Opcode, register: RegOperand, target: &Target) -> Option<RegOperand> {
    let is_low = opcode.traits.contains(Traits::LOAD | Traits::UPDATES)
        && !opcode.has(Traits::HIGH_HALF | Traits::STORE | Traits::IMAGE);
    let separate = is_low && target.family.generation >= 11 && register.part.dwords() == 1;
    separate.then_some(RegOperand { part: Part { first_half: 0, halves: 1 }, ..register })
}
