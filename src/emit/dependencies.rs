//! The hazards of RDNA 3 and 4, where an ALU instruction may read a register before its last write has landed.
//!
//! They are resolved by `s_waitcnt_depctr` (`s_wait_alu`), which waits for one kind of write, and not by `s_nop`.
//! `s_delay_alu` only helps speed, and is not written.

use super::code::{Line, PathState, follow_paths, is_inline_asm, is_vector_alu, leaves, read, written};
use crate::isa::{Traits, Unit};
use crate::machine::{Inst, Operand};
use crate::target::{Feature, File, Isa, PhysReg};

bitflags::bitflags! {
    /// The writes that a wait is for, under the names of its fields.
    #[derive(Clone, Copy, Default, PartialEq)]
    struct Writes: u8 {
        /// Of VGPRs.
        const VA_VDST = 1;
        /// Of numbered SGPRs, by the vector unit.
        const VA_SDST = 2;
        /// Of vcc, by the vector unit.
        const VA_VCC = 4;
        /// Of SGPRs and vcc, by the scalar unit.
        const SA_SDST = 8;
    }
}

/// For this many vector instructions, a transcendental's result may be stale.
const TRANS_WINDOW: u8 = 6;
/// For this many, a result from before a change of exec may be forwarded to only half of a wave64.
const FORWARDING_WINDOW: u8 = 9;

/// A bit for each SGPR, vcc included.
type Sgprs = u128;
const VCC: Sgprs = 3 << 106;

/// A recent write of a VGPR by the vector unit.
#[derive(Clone, Copy, PartialEq)]
struct RecentWrite {
    register: PhysReg,
    /// In vector instructions.
    age: u8,
    is_trans: bool,
    exec_has_changed: bool,
}

#[derive(Clone, Default, PartialEq)]
struct State {
    recent: Vec<RecentWrite>,
    /// The result of the last vector instruction, if that was a matrix instruction.
    matrix_result: Vec<PhysReg>,
    /// The SGPRs whose next write is a hazard: on RDNA 3 those read as a mask, on RDNA 4 the pairs read by the vector unit.
    exposed: Sgprs,
    /// The exposed SGPRs that the scalar unit has written since the last wait for it.
    scalar_writes: Sgprs,
    vector_writes: Sgprs,
}

impl PathState for State {
    fn merge(&mut self, other: &State) {
        fn add<T: Copy + PartialEq>(own: &mut Vec<T>, other: &[T]) {
            for item in other {
                if !own.contains(item) {
                    own.push(*item);
                }
            }
        }
        add(&mut self.recent, &other.recent);
        add(&mut self.matrix_result, &other.matrix_result);
        self.exposed |= other.exposed;
        self.scalar_writes |= other.scalar_writes;
        self.vector_writes |= other.vector_writes;
    }
}

/// What goes around one instruction.
#[derive(Clone, Copy, Default)]
struct Padding {
    vector_nop: bool,
    before: Writes,
    after: Writes,
}

fn sgprs(registers: impl Iterator<Item = PhysReg>) -> Sgprs {
    registers
        .filter(|register| register.file() == File::Sgpr)
        .fold(0, |all, register| all | 1 << register.number())
}

/// `registers` with the other half of each aligned pair.
fn whole_pairs(registers: Sgprs) -> Sgprs {
    const EVEN: Sgprs = Sgprs::MAX / 3;
    3 * ((registers | registers >> 1) & EVEN)
}

/// The waits for the vector unit's writes of `registers`.
fn for_vector_writes(registers: Sgprs) -> Writes {
    let when = |present: Sgprs, wait| if present == 0 { Writes::empty() } else { wait };
    when(registers & VCC, Writes::VA_VCC) | when(registers & !VCC, Writes::VA_SDST)
}

impl State {
    /// A matrix instruction cannot take the result of the one just before it as anything but its accumulator.
    fn needs_vector_nop(&mut self, inst: &Inst) -> bool {
        let is_matrix = inst.opcode.has(Traits::MATRIX);
        let accumulator = inst
            .registers()
            .filter(|operand| is_matrix && operand.first_register() == written(inst).next())
            .last();
        let mut sources = inst.registers().filter(|operand| {
            !operand.is_def() && !accumulator.is_some_and(|kept| std::ptr::eq(kept, *operand))
        });
        let needed = !self.matrix_result.is_empty()
            && (leaves(inst)
                || is_matrix
                    && sources.any(|source| {
                        source.physical_registers().any(|register| self.matrix_result.contains(&register))
                    }));
        if needed || is_vector_alu(inst) && !is_inline_asm(inst) {
            self.matrix_result = written(inst).filter(|_| is_matrix).collect();
        }
        needed
    }

    /// RDNA 3: whether a VGPR that `inst` reads may be forwarded wrongly.
    fn forwarding(&mut self, inst: &Inst, wave64: bool) -> Writes {
        let is_read = |write: &&RecentWrite| {
            leaves(inst) || is_vector_alu(inst) && read(inst).any(|source| source == write.register)
        };
        let sources = || self.recent.iter().filter(is_read);
        let straddles = |early: &RecentWrite| {
            early.exec_has_changed
                && sources().any(|late| late.register != early.register && late.age < early.age)
        };
        let waits = sources().any(|write| write.is_trans && write.age < TRANS_WINDOW || straddles(write));
        // A memory instruction waits for all earlier results.
        if waits
            || matches!(inst.opcode.unit(), Unit::VectorMemory | Unit::Lds)
                && inst.registers().next().is_some()
        {
            self.recent.clear();
        }
        if is_vector_alu(inst) {
            let (is_trans, window) = (
                inst.opcode.has(Traits::TRANS | Traits::INLINE_ASM),
                if wave64 { FORWARDING_WINDOW } else { TRANS_WINDOW },
            );
            self.recent.iter_mut().for_each(|write| write.age += u8::from(!is_inline_asm(inst)));
            self.recent.retain(|write| write.age < window);
            let results =
                written(inst).filter(|register| register.file() == File::Vgpr && (is_trans || wave64));
            self.recent.extend(results.map(|register| RecentWrite {
                register,
                age: 0,
                is_trans,
                exec_has_changed: false,
            }));
        } else if inst.changes_exec() && wave64 {
            self.recent.iter_mut().for_each(|write| write.exec_has_changed = true);
        }
        if waits { Writes::VA_VDST } else { Writes::empty() }
    }

    /// RDNA 3 in wave64: the wait that must follow `inst`, if it overwrites what was read as a lane mask.
    fn mask_write(&mut self, inst: &Inst) -> Writes {
        let is_scalar = inst.opcode.has(Traits::SALU | Traits::INLINE_ASM);
        let overwritten =
            if is_scalar || is_vector_alu(inst) { self.exposed & sgprs(written(inst)) } else { 0 };
        self.exposed = if leaves(inst) { !0 } else { self.exposed & !overwritten };
        // An instruction that also writes its own mask, as a carry does, leaves it exposed.
        if inst.opcode.has(Traits::MASK_INPUT | Traits::DIV_FMAS) {
            let mask = inst
                .registers()
                .filter(|operand| operand.first_register().is_some_and(|first| first.file() == File::Sgpr))
                .last();
            self.exposed |= sgprs(mask.into_iter().flat_map(|mask| mask.physical_registers()));
        } else if is_inline_asm(inst) {
            self.exposed = !0;
        }
        let scalar = if is_scalar && overwritten != 0 { Writes::SA_SDST } else { Writes::empty() };
        scalar | for_vector_writes(if is_vector_alu(inst) { overwritten } else { 0 })
    }

    /// RDNA 4: the wait before `inst`, if it reads an exposed SGPR that has been written since.
    fn sgpr_read(&mut self, inst: &Inst) -> Writes {
        let (is_scalar, is_vector) =
            (inst.opcode.has(Traits::SALU | Traits::INLINE_ASM), is_vector_alu(inst));
        // These wait for every earlier write of an SGPR themselves.
        if inst.opcode.has(Traits::SMEM | Traits::BUFFER) {
            (self.scalar_writes, self.vector_writes) = (0, 0);
        }
        if !is_scalar && !is_vector {
            return Writes::empty();
        }
        let sources = if leaves(inst) { !0 } else { sgprs(read(inst)) };
        let mut waits =
            for_vector_writes(if is_vector || leaves(inst) { self.vector_writes & sources } else { 0 });
        waits.set(Writes::SA_SDST, self.scalar_writes & sources != 0);
        for (wait, landed) in [(Writes::VA_VCC, VCC), (Writes::VA_SDST, !VCC)] {
            self.vector_writes &= if waits.contains(wait) { !landed } else { !0 };
        }
        self.scalar_writes &= if waits.contains(Writes::SA_SDST) { 0 } else { !0 };
        if is_vector || leaves(inst) {
            self.exposed |= whole_pairs(sources);
        }
        let results = Some(sgprs(written(inst))).filter(|results| results & self.exposed != 0).unwrap_or(0);
        self.scalar_writes |= if is_scalar { results } else { 0 };
        self.vector_writes |= if is_vector { results } else { 0 };
        waits
    }
}

fn wait_for(writes: Writes) -> Option<Line> {
    let fields: Vec<String> =
        writes.iter_names().map(|(name, _)| format!("depctr_{}(0)", name.to_ascii_lowercase())).collect();
    (!fields.is_empty())
        .then(|| Line::Inst(Inst::new("S_WAITCNT_DEPCTR", [Operand::text(&fields.join(" "))])))
}

pub fn insert(lines: Vec<Line>, isa: Isa, wave_size: u32, is_kernel: bool) -> Vec<Line> {
    let (wave64, forwarding, sgpr_read) =
        (wave_size == 64, isa.has(Feature::ForwardingHazards), isa.has(Feature::SgprReadHazard));
    let mask_write = wave64 && isa.has(Feature::MaskWriteHazard);
    // A caller may have exposed any SGPR.
    let entry = State { exposed: if is_kernel { 0 } else { !0 }, ..State::default() };
    let paddings = follow_paths(&lines, &entry, |state, inst| {
        let mut padding = Padding { vector_nop: state.needs_vector_nop(inst), ..Padding::default() };
        if forwarding {
            padding.before |= state.forwarding(inst, wave64);
        }
        if sgpr_read {
            padding.before |= state.sgpr_read(inst);
        }
        if mask_write {
            padding.after = state.mask_write(inst);
        }
        padding
    });
    let padded = |(line, padding): (Line, Padding)| {
        let nop = padding.vector_nop.then(|| Line::Inst(Inst::new("V_NOP_e32", [])));
        [nop, wait_for(padding.before), Some(line), wait_for(padding.after)].into_iter().flatten()
    };
    lines.into_iter().zip(paddings).flat_map(padded).collect()
}
