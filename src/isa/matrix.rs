//! Matrix and packed instructions: the opcode of each intrinsic, and the families that hazards tell apart.

use super::{Descriptor, Encoding, Opcode, Traits};
use crate::target::{File, Isa, Target};

impl Descriptor {
    /// An MFMA on doubles.
    pub fn is_double_matrix(&self) -> bool {
        self.has(Traits::MATRIX) && self.llvm_name.starts_with("V_MFMA_F64")
    }

    /// It computes both halves of its result side by side.
    pub fn is_packed(&self) -> bool {
        self.llvm_name.starts_with("V_PK_")
    }
}

impl Opcode {
    /// The instruction for `llvm.amdgcn.NAME` that accumulates in place, in `file`, if `target` has one. `formats` are
    /// those of the two factors of a scaled MFMA.
    pub fn of_matrix_intrinsic(
        name: &str,
        formats: Option<[u64; 2]>,
        target: &Target,
        file: File,
    ) -> Option<Opcode> {
        let (isa, lanes) = (target.isa()?, target.wave_size);
        let format = |number: u64| ["_f8", "_f8", "_f6", "_f6", "_f4"].get(number as usize).copied();
        let formats = formats.into_iter().flatten().map(format).collect::<Option<String>>()?;
        let suffixes = match (isa, file) {
            (Isa::Rdna3, _) => vec![format!("_twoaddr_w{lanes}")],
            (Isa::Rdna4, _) => vec![format!("_w{lanes}_twoaddr")],
            (_, File::Vgpr) => ["_mac_vgprcd_e64", "_vgprcd_e64", "_e64"].map(String::from).into(),
            _ => ["_mac_e64", "_e64"].map(String::from).into(),
        };
        let words: Vec<String> = name.split('.').take(8).map(str::to_ascii_uppercase).collect();
        // The overloaded types follow the name, and some opcodes join the factors' type to the shape.
        let stems = (3..=words.len()).rev().flat_map(|count| {
            let (start, end) = words[..count].split_at(3);
            [words[..count].join("_"), start.join("_") + &end.join("_")]
        });
        let named = |stem: String| {
            suffixes.iter().find_map(|suffix| Opcode::named(&format!("V_{stem}{formats}{suffix}")))
        };
        let opcode = stems.into_iter().find_map(named).filter(|opcode| opcode.has(Traits::MATRIX))?;
        (opcode.mnemonic(Encoding::of(target)).is_some() && opcode.is_matrix_of(isa)).then_some(opcode)
    }

    /// Tells apart the processors that share an encoding.
    fn is_matrix_of(self, isa: Isa) -> bool {
        let name = self.llvm_name;
        let factor_dwords =
            self.operands.iter().filter(|operand| !operand.files.is_empty()).nth(1).map_or(0, |a| a.dwords());
        // gfx942 has twice the depth of these, and gfx950 doubles it again.
        let is_retired = factor_dwords == 1 && name.contains("BF16")
            || ["_16X16X16I8", "_32X32X8I8"].iter().any(|shape| name.contains(shape));
        match isa {
            Isa::Gcn5 | Isa::Rdna2 => false,
            Isa::Cdna1 | Isa::Cdna2 => name.starts_with("V_MFMA") && factor_dwords <= 2,
            Isa::Cdna3 => !is_retired && factor_dwords <= 2,
            Isa::Cdna4 => !is_retired && !name.contains("XF32"),
            Isa::Rdna3 | Isa::Rdna4 => true,
        }
    }
}
