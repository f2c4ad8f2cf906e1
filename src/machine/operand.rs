//! Operands, and the constraints that they carry.

use std::ops::Range;

use super::{BlockId, SlotId, Symbol, VReg};
use crate::target::{Agprs, File, PhysReg, RegSet, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    /// An SGPR, VGPR, AGPR or vcc, or a virtual register.
    Reg(RegOperand),
    Special(Special, Flags),
    /// Any other register, by its name in MIR: `noreg`, `ttmp9`, `flat_scr`, `sgpr_null`.
    Named(Symbol, Flags),
    Imm(i64),
    Block(BlockId),
    Slot(SlotRef),
    /// What a call preserves; it may overwrite all else.
    Mask(CallMask),
    /// Anything else, as it is written: a symbol, a modifier, an assembly string.
    Text(Symbol),
}

/// A place in a spill slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SlotRef {
    pub id: SlotId,
    pub dword: u32,
}

impl SlotRef {
    pub fn plus(self, dwords: u32) -> Self {
        SlotRef { dword: self.dword + dwords, ..self }
    }
}

/// A register that is never allocated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Special {
    Exec,
    ExecLo,
    ExecHi,
    Scc,
    M0,
    Mode,
}

impl Special {
    pub const ALL: [Special; 6] =
        [Special::Exec, Special::ExecLo, Special::ExecHi, Special::Scc, Special::M0, Special::Mode];

    pub fn name(self) -> &'static str {
        ["exec", "exec_lo", "exec_hi", "scc", "m0", "mode"][self as usize]
    }

    /// As much of exec as a wave of `wave_size` lanes has.
    pub fn exec(wave_size: u32) -> Self {
        if wave_size == 32 { Special::ExecLo } else { Special::Exec }
    }

    pub fn is_exec(self) -> bool {
        matches!(self, Special::Exec | Special::ExecLo | Special::ExecHi)
    }
}

bitflags::bitflags! {
    /// With no flag, an operand is an explicit use.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Flags: u8 {
        const DEF = 1;
        /// Not written in assembly.
        const IMPLICIT = 2;
        /// A use that reads nothing; a definition of a part that also ends the value's other parts.
        const UNDEF = 4;
        /// Written before the uses are read, so it overlaps none of them.
        const EARLY_CLOBBER = 8;
        /// Kept only on registers that are not allocated, for llc.
        const DEAD = 16;
        const KILLED = 32;
        /// Reads what an earlier member of its bundle wrote.
        const INTERNAL = 64;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reg {
    Virtual(VReg),
    /// The first register of the operand.
    Physical(PhysReg),
}

/// A run of 16-bit halves: of a virtual register, or from the start of a physical one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Part {
    pub first_half: u8,
    pub halves: u8,
}

impl Part {
    pub fn of_dwords(first: u32, count: u32) -> Self {
        Part { first_half: 2 * first as u8, halves: 2 * count as u8 }
    }

    pub fn first_dword(self) -> u32 {
        u32::from(self.first_half / 2)
    }

    /// How many dwords it touches.
    pub fn dwords(self) -> u32 {
        u32::from(self.halves).div_ceil(2)
    }

    pub fn range(self) -> Range<u32> {
        u32::from(self.first_half)..u32::from(self.first_half + self.halves)
    }

    pub fn is_half(self) -> bool {
        self.halves == 1
    }
}

/// Operands of one virtual register in one instruction get one place, which is how operands are tied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RegOperand {
    pub reg: Reg,
    pub part: Part,
    pub flags: Flags,
    /// The N of inline assembly's `(tied-def N)`.
    pub tied_def: Option<u8>,
}

impl RegOperand {
    pub fn new(reg: Reg, part: Part) -> Self {
        RegOperand { reg, part, flags: Flags::empty(), tied_def: None }
    }

    /// A use of `dwords` registers from `first`; they must lie within one file, and be at most 32.
    pub fn physical(first: PhysReg, dwords: u32) -> Self {
        RegOperand::new(Reg::Physical(first), Part::of_dwords(0, dwords))
    }

    /// `count` dwords of this operand, from its dword `first`.
    pub fn sub(self, first: u32, count: u32) -> Self {
        match self.reg {
            Reg::Virtual(_) => {
                RegOperand { part: Part::of_dwords(self.part.first_dword() + first, count), ..self }
            }
            Reg::Physical(reg) => {
                RegOperand { reg: Reg::Physical(reg.plus(first)), part: Part::of_dwords(0, count), ..self }
            }
        }
    }

    pub fn with(self, flags: Flags) -> Self {
        RegOperand { flags: self.flags | flags, ..self }
    }

    pub fn def(self) -> Self {
        self.with(Flags::DEF)
    }

    pub fn is_def(&self) -> bool {
        self.flags.contains(Flags::DEF)
    }

    pub fn reads(&self) -> bool {
        !self.flags.intersects(Flags::DEF | Flags::UNDEF)
    }

    pub fn value(&self) -> Option<VReg> {
        match self.reg {
            Reg::Virtual(value) => Some(value),
            Reg::Physical(_) => None,
        }
    }

    pub fn first_register(&self) -> Option<PhysReg> {
        match self.reg {
            Reg::Virtual(_) => None,
            Reg::Physical(reg) => Some(reg),
        }
    }

    /// The 32-bit registers that it touches; none if it is virtual.
    pub fn physical_registers(&self) -> impl Iterator<Item = PhysReg> + use<> {
        let dwords = self.part.dwords();
        self.first_register()
            .into_iter()
            .flat_map(move |first| (0..dwords).map(move |dword| first.plus(dword)))
    }
}

impl Operand {
    pub const READS_EXEC: Operand = Operand::Special(Special::Exec, Flags::IMPLICIT);

    pub fn text(text: &str) -> Self {
        Operand::Text(Symbol::new(text))
    }

    pub fn named(name: &str) -> Self {
        Operand::Named(Symbol::new(name), Flags::empty())
    }

    pub fn register(&self) -> Option<&RegOperand> {
        match self {
            Operand::Reg(operand) => Some(operand),
            _ => None,
        }
    }

    /// It stands for no register, or for the one that reads as 0 and drops what is written.
    pub fn is_null(&self) -> bool {
        matches!(self, Operand::Named(name, _) if ["noreg", "sgpr_null", "sgpr_null64"].contains(&name.as_str()))
    }

    /// Empty for what is no register.
    pub fn flags(&self) -> Flags {
        match *self {
            Operand::Reg(RegOperand { flags, .. })
            | Operand::Special(_, flags)
            | Operand::Named(_, flags) => flags,
            _ => Flags::empty(),
        }
    }
}

impl From<RegOperand> for Operand {
    fn from(operand: RegOperand) -> Self {
        Operand::Reg(operand)
    }
}

impl From<i64> for Operand {
    fn from(value: i64) -> Self {
        Operand::Imm(value)
    }
}

/// The registers that a calling convention preserves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallMask {
    /// The C convention. `agprs`: a32 and up are preserved too, as on a unified file.
    C {
        agprs: bool,
    },
    /// `amdgpu_gfx`.
    Gfx {
        agprs: bool,
    },
    Nothing,
}

impl CallMask {
    /// Each mask with its name in MIR.
    pub const NAMED: [(&str, CallMask); 5] = [
        ("csr_amdgpu", CallMask::C { agprs: false }),
        ("csr_amdgpu_gfx90ainsts", CallMask::C { agprs: true }),
        ("csr_amdgpu_si_gfx", CallMask::Gfx { agprs: false }),
        ("csr_amdgpu_si_gfx_gfx90ainsts", CallMask::Gfx { agprs: true }),
        ("csr_amdgpu_noregs", CallMask::Nothing),
    ];

    /// The C convention as it is on `target`.
    pub fn standard(target: &Target) -> Self {
        CallMask::C { agprs: target.family.agprs == Agprs::Unified }
    }

    /// Those of `registers` that a call may overwrite.
    pub fn lost_of(self, registers: &RegSet) -> RegSet {
        registers.iter().filter(|&reg| !self.preserves(reg)).collect()
    }

    pub fn preserves(self, reg: PhysReg) -> bool {
        let number = reg.number();
        match (self, reg.file()) {
            (CallMask::Nothing, _) => false,
            (_, File::Vgpr) => (40..256).contains(&number) && number % 16 >= 8,
            (CallMask::C { agprs } | CallMask::Gfx { agprs }, File::Agpr) => agprs && number >= 32,
            (CallMask::C { .. }, File::Sgpr) => {
                matches!(number, 30..40 | 96..106) || ((48..96).contains(&number) && number % 16 < 8)
            }
            (CallMask::Gfx { .. }, File::Sgpr) => matches!(number, 4..35 | 64..106),
        }
    }
}
