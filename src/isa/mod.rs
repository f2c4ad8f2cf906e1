//! The instruction table: the only module that knows anything from an opcode's name.
//!
//! Takes an opcode's name in MIR, or a mnemonic and a processor; gives an [`Opcode`], with its operands,
//! implicit registers, traits and spellings. The facts are LLVM's own, generated into `assets/isa` by
//! `tools/isa/generate`. A row is parsed when it is first asked for, so the table costs nothing at start-up.
//! A name that is not in the table gives an opcode with [`Traits::UNKNOWN`], which may do anything.

mod encoding;
mod matrix;
mod operand;
mod table;
mod traits;
mod vgpr_msb;

use std::fmt;
use std::ops::Deref;

pub use encoding::Encoding;
pub use operand::{Files, Implicit, OperandInfo};
pub use traits::{OpKind, Traits, Unit};
pub use vgpr_msb::VgprMsb;

use crate::source::Symbol;

/// A handle to a row of the table: cheap to copy and to compare.
#[derive(Clone, Copy)]
pub struct Opcode(&'static Descriptor);

/// What is known of an opcode, like LLVM's `MCInstrDesc`.
#[derive(Clone, Debug)]
pub struct Descriptor {
    /// As the input spells it: `V_ADD_U32_e32` in MIR, `v_add_u32` in assembly.
    pub name: Symbol,
    /// Its name in MIR, wherever it was read from.
    pub llvm_name: &'static str,
    pub kind: OpKind,
    pub traits: Traits,
    /// The explicit operands in MIR's order, definitions first.
    pub operands: Vec<OperandInfo>,
    pub implicit_reads: Implicit,
    pub implicit_writes: Implicit,
    /// As the table has them: `6-10=s_load_dword 11-1250=s_load_b32`.
    spellings: &'static str,
}

/// A matrix instruction multiplies an `m` by `k` matrix with a `k` by `n` one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatrixShape {
    pub m: u32,
    pub n: u32,
    pub k: u32,
}

impl Opcode {
    /// The opcode that MIR calls `name`.
    pub fn new(name: &str) -> Self {
        table::opcode(name).unwrap_or_else(|| Opcode::opaque(name))
    }

    /// The same, if the table has it.
    pub fn named(name: &str) -> Option<Self> {
        table::opcode(name)
    }

    /// An opcode of which nothing is known, whatever its name.
    pub fn opaque(name: &str) -> Self {
        table::unknown().spelled(name)
    }

    /// The opcodes that assembly for `encoding` writes as `mnemonic`: one for each form that the text can
    /// tell apart (VOP3, DPP, SDWA, with or without a result), the plainest first. Empty if it is unknown.
    pub fn forms(mnemonic: &str, encoding: Encoding) -> Vec<Opcode> {
        table::forms(mnemonic, encoding)
    }

    /// The same opcode under the name that a listing gives it.
    pub fn spelled(self, name: &str) -> Self {
        table::respelled(self, name)
    }

    /// Every opcode of the table.
    #[cfg(test)]
    pub fn all() -> impl Iterator<Item = Opcode> {
        table::names().map(Opcode::new)
    }

    /// The 64-bit encoding of a vector instruction, which takes SGPRs and modifiers in any operand.
    pub fn vop3(self) -> Option<Opcode> {
        match self.llvm_name.strip_suffix("_e32") {
            Some(stem) => table::opcode(&format!("{stem}_e64")),
            None => self.has(Traits::VOP3).then_some(self),
        }
    }
}

/// Whether `word` has the shape of an AMD GPU mnemonic, known or not.
pub fn looks_like_mnemonic(word: &str) -> bool {
    ["s_", "v_", "ds_", "flat_", "global_", "buffer_", "scratch_"].iter().any(|unit| word.starts_with(unit))
}

/// Whether an instruction reads or writes LDS. Swizzles and permutes only borrow its crossbar.
pub fn accesses_lds(mnemonic: &str) -> bool {
    let accesses = |form: &Opcode| form.has(Traits::LOAD | Traits::STORE) && !form.has(Traits::GWS);
    // The prefix spares a look-up for most lines of a file.
    mnemonic.starts_with("ds_") && Opcode::forms(mnemonic, Encoding::Gfx1250).iter().any(accesses)
}

impl Descriptor {
    /// Whether this is the opcode that MIR calls exactly `llvm_name`.
    pub fn is(&self, llvm_name: &str) -> bool {
        self.llvm_name == llvm_name
    }

    pub fn is_from_assembly(&self) -> bool {
        *self.name != *self.llvm_name
    }

    /// Whether it has any of `traits`.
    pub fn has(&self, traits: Traits) -> bool {
        self.traits.intersects(traits)
    }

    pub fn may_load(&self) -> bool {
        self.has(Traits::LOAD | Traits::UNKNOWN)
    }

    pub fn may_store(&self) -> bool {
        self.has(Traits::STORE | Traits::UNKNOWN)
    }

    /// It does something that neither its operands nor its memory accesses show.
    pub fn has_side_effects(&self) -> bool {
        self.has(Traits::SIDE_EFFECTS | Traits::CALL | Traits::UNKNOWN)
    }

    /// Its result depends on which lanes run it together, so it must not move across a change of exec.
    pub fn is_convergent(&self) -> bool {
        self.has(Traits::CONVERGENT | Traits::INLINE_ASM | Traits::UNKNOWN)
    }

    /// How many explicit operands it writes.
    pub fn defs(&self) -> usize {
        self.operands.iter().take_while(|operand| operand.is_def).count()
    }

    pub fn unit(&self) -> Unit {
        self.traits.unit()
    }

    /// Without `_e32` or `_e64`, which the assembler chooses. `None` for a pseudo instruction, and mostly where
    /// `encoding` lacks the opcode; but LLVM shares encodings among processors, so `Some` does not prove that
    /// a processor has it.
    pub fn mnemonic(&self, encoding: Encoding) -> Option<&'static str> {
        self.spellings.split(' ').find_map(|entry| {
            let (range, mnemonic) = entry.split_once('=')?;
            let (first, last) = range.split_once('-')?;
            (Encoding::named(first)?..=Encoding::named(last)?).contains(&encoding).then_some(mnemonic)
        })
    }

    pub fn matrix_shape(&self) -> Option<MatrixShape> {
        let number = |text: &str| text.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
        self.llvm_name.split('_').filter(|_| self.has(Traits::MATRIX)).find_map(|word| {
            let mut sizes = word.split('X').map(number);
            Some(MatrixShape { m: sizes.next()??, n: sizes.next()??, k: sizes.next()?? })
        })
    }
}

impl Deref for Opcode {
    type Target = Descriptor;

    fn deref(&self) -> &Descriptor {
        self.0
    }
}

impl PartialEq for Opcode {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Opcode {}

impl fmt::Debug for Opcode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_parses_and_is_found_by_its_name() {
        let unknown: Vec<_> = Opcode::all().filter(|opcode| opcode.has(Traits::UNKNOWN)).collect();
        assert_eq!(unknown, []);
        assert!(Opcode::all().count() > 11_000);
    }

    #[test]
    fn a_row_holds_operands_ties_and_implicit_registers() {
        let fmac = Opcode::new("V_FMAC_F32_e32");
        assert_eq!((fmac.defs(), fmac.operands[3].tied_to, fmac.unit()), (1, Some(0), Unit::Vector));
        assert_eq!(fmac.operands[1].files, Files::SGPR | Files::VGPR);
        assert_eq!(fmac.implicit_reads, Implicit::EXEC | Implicit::MODE);
        assert_eq!(fmac.vop3(), Some(Opcode::new("V_FMAC_F32_e64")));

        let mfma = Opcode::new("V_MFMA_F32_32X32X8F16_e64");
        let result = mfma.operands[0];
        assert_eq!((result.files, result.dwords(), result.early_clobber), (Files::AGPR, 16, true));
        assert_eq!(mfma.matrix_shape(), Some(MatrixShape { m: 32, n: 32, k: 8 }));
    }

    #[test]
    fn a_spelling_depends_on_the_generation() {
        let add = Opcode::new("V_ADD_CO_U32_e64");
        let spellings =
            [Encoding::Gfx7, Encoding::Gfx8, Encoding::Gfx12].map(|encoding| add.mnemonic(encoding));
        assert_eq!(spellings, ["v_add_i32", "v_add_u32", "v_add_co_u32"].map(Some));
        assert_eq!(Opcode::forms("v_add_u32_e64", Encoding::Gfx8), [add]);
        assert_eq!(Opcode::forms("v_add_u32", Encoding::Gfx9)[0], Opcode::new("V_ADD_U32_e32"));
    }

    #[test]
    fn an_unknown_opcode_may_do_anything() {
        for opcode in [Opcode::new("V_FROBNICATE"), Opcode::new(""), Opcode::new("#"), Opcode::opaque("COPY")]
        {
            assert!(opcode.may_store() && opcode.has_side_effects() && opcode.kind == OpKind::Other);
        }
        assert_eq!(Opcode::forms("v_frobnicate", Encoding::Gfx9), []);
    }
}
