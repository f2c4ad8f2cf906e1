//! What an opcode does: its traits, the unit that runs it, and the few kinds that an allocator must understand.

bitflags::bitflags! {
    /// LLVM's flags, and those that `tools/isa/by_hand.toml` adds.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Traits: u64 {
        // Effects.
        const LOAD = 1 << 0;
        const STORE = 1 << 1;
        const ATOMIC = 1 << 2;
        const SIDE_EFFECTS = 1 << 3;
        const CONVERGENT = 1 << 4;
        /// It may be repeated elsewhere if its operands are available there.
        const REMAT = 1 << 5;
        const COMMUTES = 1 << 6;
        const COMPARE = 1 << 7;
        /// It reads its destination: an accumulator, or a register that it writes only in part.
        const UPDATES = 1 << 8;
        /// It may have more explicit operands than the table lists.
        const VARIADIC = 1 << 9;

        // Control flow.
        const TERMINATOR = 1 << 10;
        const BRANCH = 1 << 11;
        /// A branch to an address in a register.
        const INDIRECT = 1 << 12;
        /// The wave never goes on to the next instruction. This is LLVM's word, and is not `s_barrier`.
        const BARRIER = 1 << 13;
        const CALL = 1 << 14;
        const RETURN = 1 << 15;

        // Units and encodings.
        const SALU = 1 << 16;
        const VALU = 1 << 17;
        /// MFMA, SMFMAC, WMMA and SWMMAC.
        const MATRIX = 1 << 18;
        /// Transcendental.
        const TRANS = 1 << 19;
        const VOP3 = 1 << 20;
        const DPP = 1 << 21;
        const SDWA = 1 << 22;
        const SMEM = 1 << 23;
        const DS = 1 << 24;
        const GWS = 1 << 25;
        /// Takes a generic address, which may be in LDS, scratch or global memory.
        const FLAT = 1 << 26;
        const GLOBAL = 1 << 27;
        const SCRATCH = 1 << 28;
        const BUFFER = 1 << 29;
        const IMAGE = 1 << 30;
        const EXPORT = 1 << 31;
        const WAIT = 1 << 32;

        // Pseudo instructions.
        /// It emits no code.
        const META = 1 << 33;
        /// It exists only in SSA form.
        const SSA = 1 << 34;
        const INLINE_ASM = 1 << 35;
        /// It opens or closes the stack frame of a call.
        const CALL_FRAME = 1 << 36;
        /// The built-in route's address of a part of the stack frame.
        const FRAME_ADDRESS = 1 << 37;

        // What the operands leave out.
        /// It is not in the table.
        const UNKNOWN = 1 << 38;
        /// Its operands do not show all the registers that it touches, or where it goes.
        const UNCLEAR = 1 << 39;
        /// It indexes VGPRs through m0, or switches that on or off.
        const INDEXES = 1 << 40;

        // Families that one rule or hazard is about.
        /// It copies a register or a constant, unchanged.
        const MOVE = 1 << 41;
        const AGPR_MOVE = 1 << 42;
        /// With exec as its destination, it can switch lanes back on.
        const RESTORES_EXEC = 1 << 43;
        /// With exec as its destination, it ends a divergent region.
        const JOINS_LANES = 1 << 44;
        /// It ends the `then` region and starts the `else` region.
        const SWITCHES_LANES = 1 << 45;
        /// A vector comparison for equality.
        const EQUALITY = 1 << 46;
        const DIV_FMAS = 1 << 47;
        /// A 64-bit vector shift whose first source is the amount.
        const SHIFT_64 = 1 << 48;
        const SETS_HARDWARE_REGISTER = 1 << 49;
        /// It loads or stores the high 16 bits of its register.
        const HIGH_HALF = 1 << 50;
        /// It waits on a counter of loads, whatever else that counts.
        const WAITS_FOR_LOADS = 1 << 51;
        /// Its only side effect is to order memory accesses.
        const FENCE = 1 << 52;
        /// Its last scalar source is a lane mask, of which each lane reads its own bit.
        const MASK_INPUT = 1 << 53;
        /// It switches on every lane of a quad that has one on.
        const WHOLE_QUADS = 1 << 54;
        /// With exec as its destination, it only switches lanes off.
        const NARROWS_LANES = 1 << 55;
        /// A pseudo instruction that moves all lanes, on or off.
        const WHOLE_WAVE = 1 << 56;
        /// A load or store of whole dwords, of the kind that spills become.
        const SPILLS = 1 << 57;
    }
}

/// The part of the hardware that runs an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Unit {
    Scalar,
    Vector,
    Matrix,
    Lds,
    ScalarMemory,
    /// Global, buffer, scratch, flat and image instructions.
    VectorMemory,
    Export,
    /// Branches, calls and returns.
    Branch,
    Wait,
    /// Copies, spills and other pseudo instructions, inline assembly, and unknown opcodes.
    Other,
}

impl Traits {
    pub const VECTOR_MEMORY: Traits =
        Traits::FLAT.union(Traits::GLOBAL).union(Traits::SCRATCH).union(Traits::BUFFER).union(Traits::IMAGE);

    pub(super) fn unit(self) -> Unit {
        let units = [
            (Traits::META, Unit::Other),
            (Traits::WAIT, Unit::Wait),
            (Traits::BRANCH | Traits::CALL | Traits::RETURN, Unit::Branch),
            (Traits::MATRIX, Unit::Matrix),
            (Traits::DS, Unit::Lds),
            (Traits::SMEM, Unit::ScalarMemory),
            (Traits::VECTOR_MEMORY, Unit::VectorMemory),
            (Traits::EXPORT, Unit::Export),
            (Traits::VALU, Unit::Vector),
            (Traits::SALU, Unit::Scalar),
        ];
        units.into_iter().find(|&(traits, _)| self.intersects(traits)).map_or(Unit::Other, |(_, unit)| unit)
    }
}

/// The opcodes that an allocator must understand. It treats all others alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
pub enum OpKind {
    /// `to = COPY from`: any width, between any files but from vector to scalar.
    Copy,
    /// `to = S_MOV_B32 from` and its kin, of a register or a constant.
    Move,
    /// A definition with no value.
    ImplicitDef,
    /// A use that emits nothing.
    Kill,
    /// `DBG_*`: its operands are not uses.
    Debug,
    /// `SI_SPILL_V64_SAVE registers, slot`.
    SpillSave,
    /// `registers = SI_SPILL_V64_RESTORE slot`.
    SpillRestore,
    /// `vgpr = SI_SPILL_S32_TO_VGPR sgpr, lane, vgpr`: a `v_writelane_b32`.
    LaneSave,
    /// `sgpr = SI_RESTORE_S32_FROM_VGPR vgpr, lane`: a `v_readlane_b32`.
    LaneRestore,
    EnterWholeWave,
    ExitWholeWave,
    /// Ends a block; only other terminators may follow it.
    Terminator,
    Other,
}
