//! Register classes: where a value may be placed.

use super::Part;
use crate::target::{File, PhysReg, Target};

/// The sizes that a tuple can have, in every file.
pub const TUPLE_DWORDS: [u32; 14] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 16, 32];

/// The kind of storage that a value needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bank {
    Sgpr,
    Vgpr,
    Agpr,
    /// VGPRs or AGPRs, never mixed in a tuple: LLVM's `av_*`.
    AnyVector,
    /// The spill slot of a scalar value: lanes of a VGPR. Only allocation makes these.
    ScalarSlot,
    /// The spill slot of a vector value: the other vector file, or scratch. Only allocation makes these.
    VectorSlot,
}

impl Bank {
    pub fn allows(self, file: File) -> bool {
        self == file.into() || (self == Bank::AnyVector && file != File::Sgpr)
    }

    /// A value in this bank has a part for each lane, which exec switches on and off.
    pub fn is_vector(self) -> bool {
        !matches!(self, Bank::Sgpr | Bank::ScalarSlot)
    }

    pub fn is_spill_slot(self) -> bool {
        matches!(self, Bank::ScalarSlot | Bank::VectorSlot)
    }
}

impl From<File> for Bank {
    fn from(file: File) -> Self {
        match file {
            File::Sgpr => Bank::Sgpr,
            File::Vgpr => Bank::Vgpr,
            File::Agpr => Bank::Agpr,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RegClass {
    pub bank: Bank,
    /// The width in 16-bit halves.
    pub halves: u8,
    /// The first register's number is a multiple of this.
    pub align: u8,
    /// The members lie in the numbers `lowest..limit`.
    pub lowest: u16,
    pub limit: u16,
    /// vcc, or each half of it, is a member too.
    pub vcc: bool,
}

impl RegClass {
    /// No bound on the numbers but the file's own.
    pub const UNLIMITED: u16 = u16::MAX;

    /// `dwords` of `bank`, anywhere in the file.
    pub fn new(bank: Bank, dwords: u32, align: u32) -> Self {
        let (halves, align) = (2 * dwords as u8, align as u8);
        RegClass { bank, halves, align, lowest: 0, limit: Self::UNLIMITED, vcc: false }
    }

    /// `sgpr_N`: numbered SGPRs.
    pub fn sgpr(dwords: u32) -> Self {
        RegClass::new(Bank::Sgpr, dwords, dwords.next_power_of_two().min(4))
    }

    /// `sreg_32` or `sreg_64`: those, or vcc.
    pub fn sreg(dwords: u32) -> Self {
        RegClass { vcc: dwords <= 2, ..RegClass::sgpr(dwords) }
    }

    /// A vector class, even-aligned where `target` needs that.
    pub fn vector(target: &Target, bank: Bank, dwords: u32) -> Self {
        RegClass::new(bank, dwords, if target.family.even_tuples && dwords > 1 { 2 } else { 1 })
    }

    pub fn dwords(self) -> u32 {
        u32::from(self.halves).div_ceil(2)
    }

    pub fn whole(self) -> Part {
        Part { first_half: 0, halves: self.halves }
    }

    /// The alignment that an operand needs when it names `dwords` of a member.
    pub fn align_of_part(self, dwords: u32) -> u32 {
        dwords.next_power_of_two().min(self.align.into())
    }

    /// Whether `dwords` registers from `first` are within the class's file and bounds, aligned or not.
    pub fn covers(self, first: PhysReg, dwords: u32) -> bool {
        let (start, end) = (first.number(), first.number() + dwords);
        if first.is_vcc() {
            return self.vcc && end <= File::Sgpr.capacity();
        }
        let file_end =
            if first.file() == File::Sgpr { PhysReg::VCC.number() } else { first.file().capacity() };
        self.bank.allows(first.file())
            && start >= self.lowest.into()
            && end <= file_end.min(self.limit.into())
    }
}
