//! What the table says of an opcode's operands.

use crate::target::File;

bitflags::bitflags! {
    /// The register files that an operand may be in.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Files: u8 {
        const SGPR = 1;
        const VGPR = 2;
        const AGPR = 4;
    }

    /// Registers that an opcode reads or writes without an explicit operand in MIR.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Implicit: u8 {
        const EXEC = 1;
        const VCC = 2;
        const SCC = 4;
        const M0 = 8;
        const MODE = 16;
    }
}

impl From<File> for Files {
    fn from(file: File) -> Self {
        match file {
            File::Sgpr => Files::SGPR,
            File::Vgpr => Files::VGPR,
            File::Agpr => Files::AGPR,
        }
    }
}

/// One explicit operand of an opcode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OperandInfo {
    pub is_def: bool,
    pub early_clobber: bool,
    /// For a use: the index of the definition whose register it must share.
    pub tied_to: Option<usize>,
    /// LLVM's register class on gfx942 in wave64, such as `VReg_64_Align2`. It is empty for an immediate,
    /// and where any class will do.
    pub class: &'static str,
    /// Empty if the class is.
    pub files: Files,
}

impl OperandInfo {
    /// Reads `=&VGPR_32` (an early-clobber definition), `VGPR_32:0` (tied to operand 0) or `_` (no class).
    pub(super) fn parse(text: &'static str) -> Self {
        let (text, tie) = text.split_once(':').unwrap_or((text, ""));
        let class = text.trim_start_matches(['=', '&', '_']);
        let files = match class.split('_').next() {
            Some("") | None => Files::empty(),
            Some("VGPR" | "VReg" | "VRegOrLds") => Files::VGPR,
            Some("AGPR" | "AReg") => Files::AGPR,
            Some("AV") => Files::VGPR | Files::AGPR,
            Some("VS") => Files::VGPR | Files::SGPR,
            Some(_) => Files::SGPR,
        };
        let (is_def, early_clobber) = (text.starts_with('='), text.contains('&'));
        OperandInfo { is_def, early_clobber, tied_to: tie.parse().ok(), class, files }
    }

    /// The width of its class, or 0. A lane mask is given as in wave64.
    pub fn bits(&self) -> u32 {
        self.class.split('_').find_map(|word| word.parse().ok()).unwrap_or(0)
    }

    pub fn dwords(&self) -> u32 {
        self.bits().div_ceil(32)
    }
}
