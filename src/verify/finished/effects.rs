//! What each instruction writes, from where, and in which lanes.
//!
//! That depends on a few scalar values: exec, the stack and frame pointers, and the scratch resource. A forward
//! analysis, much like constant propagation, finds them.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::locations::{Base, Location, Stack, StackLocations};
use crate::isa::{Implicit, Traits};
use crate::machine::{BlockId, Flags, Function, Inst, OpKind, Operand, Special};
use crate::target::{File, PhysReg, Target};

/// The lanes that a write reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lanes {
    /// Those that the program's own control flow has switched on.
    Active,
    /// All the others.
    Inactive,
    /// These, on or off.
    Mask(u64),
}

impl Lanes {
    pub const ALL: Lanes = Lanes::Mask(u64::MAX);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Scalar(Location),
    /// The complement of a scalar.
    Not(Location),
    /// The same lane of a vector location.
    Vector(Location),
    Lane(Location, u8),
    Constant(u32),
    /// What a location held on entry.
    Initial(Location),
    Undefined,
    /// A value that the instruction computes.
    Computed,
}

#[derive(Clone, Copy, Debug)]
pub struct Write {
    pub to: Location,
    pub from: Source,
    pub lanes: Lanes,
}

#[derive(Clone, Debug)]
pub struct Effect<'a> {
    pub inst: &'a Inst,
    /// They happen at once.
    pub writes: Vec<Write>,
    /// It only moves values about, and `writes` says all that it does.
    pub is_move: bool,
    /// The lanes that are on when it runs.
    pub lanes: Lanes,
    /// It switches lanes on or off as the program's control flow, not for the length of a spill.
    pub diverges: bool,
    /// The stack pointer at a call, in bytes of one lane, if it is known.
    pub stack_top: Option<(Base, i32)>,
    /// It needs the scratch resource in registers that do not hold it.
    pub lacks_resource: bool,
}

/// What is known of a scalar, or of a vector value that is the same in every active lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Known {
    Offset(Base, i32),
    /// A half of the program's exec mask, or its complement.
    Exec {
        half: usize,
        inverted: bool,
    },
    /// One of the scratch resource's two address dwords, with the wave's offset added.
    Resource(u32),
}

const fn sgpr(number: u32) -> PhysReg {
    PhysReg::new(File::Sgpr, number)
}

type State = FxHashMap<Location, Known>;

/// Whether a fact is worth keeping from one block to the next: it is about the stack or the scratch resource.
fn lasts(location: Location, known: Known) -> bool {
    let is_pointer = |register: PhysReg| (sgpr(32)..=sgpr(34)).contains(&register);
    !location.is_vector_register()
        && match known {
            Known::Offset(Base::Entry(register), _) => is_pointer(register) || register < sgpr(4),
            Known::Offset(..) => location.register().is_some_and(is_pointer),
            Known::Resource(_) => true,
            Known::Exec { .. } => false,
        }
}

/// The effects of each block's instructions. A block that cannot be reached has none.
pub fn of<'a>(code: &'a Function, target: &Target, stack: &mut StackLocations) -> Vec<Vec<Effect<'a>>> {
    let mut effects = vec![Vec::new(); code.blocks.len()];
    let mut on_entry: Vec<Option<State>> = vec![None; code.blocks.len()];
    let initial = |register: PhysReg| (register.into(), Known::Offset(Base::Entry(register), 0));
    let mut pending = BTreeSet::from_iter(code.block_ids().next());
    let first = (0..PhysReg::VCC.number()).map(sgpr).map(initial).collect();
    let mut machine = Machine { code, target, stack, known: first, resource: None };
    machine.resource = (target.family.scratch_descriptor && !code.is_kernel).then_some(sgpr(0));
    while let Some(block) = pending.pop_first() {
        if let Some(state) = &on_entry[block.index()] {
            machine.known.clone_from(state);
        }
        effects[block.index()] = machine.block(block);
        machine.known.retain(|&location, known| lasts(location, *known));
        for &next in &code[block].successors {
            let before = on_entry[next.index()].as_ref().map(State::len);
            let state = on_entry[next.index()].get_or_insert_with(|| machine.known.clone());
            state.retain(|location, known| machine.known.get(location) == Some(known));
            pending.extend((before != Some(state.len())).then_some(next));
        }
    }
    effects
}

struct Machine<'a, 'b> {
    code: &'a Function,
    target: &'b Target,
    stack: &'b mut StackLocations,
    known: State,
    /// The first register of the scratch resource, once there is one.
    resource: Option<PhysReg>,
}

/// The operands that are written out, but for the text of modifiers and memory operands.
fn explicit(inst: &Inst) -> Vec<Operand> {
    let is_explicit = |operand: &&Operand| !operand.flags().contains(Flags::IMPLICIT);
    let is_memory = |operand: &&Operand| matches!(operand, Operand::Text(text) if text.starts_with("::"));
    inst.operands.iter().filter(is_explicit).filter(|operand| !is_memory(operand)).copied().collect()
}

/// The dwords of a whole register; `None` for a half, for scc, and for anything else.
fn dwords(operand: &Operand) -> Option<Vec<Location>> {
    let locations: Vec<Location> = Location::of(operand).collect();
    let is_half = operand.register().is_some_and(|register| register.part.is_half());
    (!is_half && !locations.is_empty() && locations != [Location::SCC]).then_some(locations)
}

/// What each of `count` dwords gets from a register or a constant.
fn sources(operand: &Operand, count: usize) -> Option<Vec<Source>> {
    if let Operand::Imm(constant) = *operand {
        return Some(
            (0..count).map(|dword| Source::Constant((constant >> (32 * dword).min(63)) as u32)).collect(),
        );
    }
    let source = |location: Location| match location.is_vector_register() {
        _ if operand.flags().contains(Flags::UNDEF) => Source::Undefined,
        true => Source::Vector(location),
        false => Source::Scalar(location),
    };
    Some(dwords(operand).filter(|locations| locations.len() == count)?.into_iter().map(source).collect())
}

impl<'a> Machine<'a, '_> {
    fn block(&mut self, block: BlockId) -> Vec<Effect<'a>> {
        self.diverge();
        let emits = |inst: &&Inst| !matches!(inst.opcode.kind, OpKind::Debug) && !inst.opcode.is("BUNDLE");
        let code = self.code;
        code.insts_of(block).filter(emits).map(|inst| self.step(inst)).collect()
    }

    /// Takes exec as it now is for the program's own.
    fn diverge(&mut self) {
        self.known
            .retain(|location, known| !matches!(known, Known::Exec { .. }) && !location.is_vector_register());
        for (half, location) in Location::EXEC.into_iter().enumerate() {
            self.known.insert(location, Known::Exec { half, inverted: false });
        }
    }

    /// The lanes that are on; `None` if exec has a value that is not known.
    fn lanes(&self) -> Option<Lanes> {
        let of_half = |half: usize| match *self.known.get(&Location::EXEC[half])? {
            Known::Exec { half: from, inverted } if from == half => {
                Some(if inverted { Lanes::Inactive } else { Lanes::Active })
            }
            Known::Offset(Base::Zero, mask) => Some(Lanes::Mask(u64::from(mask as u32))),
            _ => None,
        };
        let low = of_half(0)?;
        match (low, if self.target.wave_size == 32 { low } else { of_half(1)? }) {
            (Lanes::Mask(low), Lanes::Mask(high)) => Some(Lanes::Mask(high << 32 | low)),
            (low, high) => (low == high).then_some(low),
        }
    }

    fn step(&mut self, inst: &'a Inst) -> Effect<'a> {
        let (operands, lanes) = (explicit(inst), self.lanes().unwrap_or(Lanes::Active));
        let moves = self.moves(inst, &operands, lanes);
        let is_move = moves.is_some();
        let mut writes = moves
            .or_else(|| self.scratch_access(inst, &operands, lanes))
            .unwrap_or_else(|| results(inst, lanes));
        let sum = self.arithmetic(inst, &operands);
        match (sum, writes.first_mut(), &operands[..]) {
            (Some(Known::Offset(Base::Entry(register), 0)), Some(write), _) => {
                write.from = Source::Initial(register.into());
            }
            // How an SGPR that was saved through a VGPR comes back.
            (_, Some(write), [_, from]) if inst.opcode.is("V_READFIRSTLANE_B32") => {
                write.from = Location::of(from).next().map_or(Source::Computed, Source::Vector);
            }
            _ => {}
        }
        let stack_top = self.address_in(PhysReg::STACK_POINTER.into(), self.target.family.scratch_descriptor);
        let lacks_resource = self.resource_of(inst).is_some_and(|first| !self.is_resource(first));

        let values: Vec<Option<Known>> = writes.iter().map(|write| self.value(write)).collect();
        for (write, value) in writes.iter().zip(values) {
            match value {
                Some(value) => self.known.insert(write.to, value),
                None => self.known.remove(&write.to),
            };
        }
        if let Some((sum, write)) = sum.zip(writes.first()) {
            self.known.insert(write.to, sum);
            self.resource = self.resource.or(write.to.register().filter(|_| sum == Known::Resource(0)));
        }
        if let Some(mask) = inst.call_mask() {
            // A kernel that never sets the resource up passes it on where it came, and its callees keep it.
            let resource = self.resource.or(self.target.family.scratch_descriptor.then_some(sgpr(0)));
            let is_kept = |register| {
                mask.preserves(register)
                    || resource.is_some_and(|first| (first..first.plus(4)).contains(&register))
            };
            self.known
                .retain(|location, _| location.register().map_or(Location::EXEC.contains(location), is_kept));
        }
        let diverges = self.lanes().is_none();
        if diverges {
            self.diverge();
        }
        Effect { inst, writes, is_move, lanes, diverges, stack_top, lacks_resource }
    }

    fn value(&self, write: &Write) -> Option<Known> {
        if write.to.is_stack() || (write.to.is_vector_register() && Some(write.lanes) != self.lanes()) {
            return None;
        }
        match write.from {
            Source::Scalar(from) | Source::Vector(from) => self.known.get(&from).copied(),
            Source::Constant(constant) => Some(Known::Offset(Base::Zero, constant as i32)),
            Source::Not(from) => match *self.known.get(&from)? {
                Known::Exec { half, inverted } => Some(Known::Exec { half, inverted: !inverted }),
                Known::Offset(Base::Zero, constant) => Some(Known::Offset(Base::Zero, !constant)),
                _ => None,
            },
            _ => None,
        }
    }

    fn operand(&self, operand: &Operand) -> Option<Known> {
        match *operand {
            Operand::Imm(constant) => Some(Known::Offset(Base::Zero, constant as i32)),
            _ => self.known.get(&Location::of(operand).next()?).copied(),
        }
    }

    /// The result of the additions and the rounding with which frames are set up and reached.
    fn arithmetic(&self, inst: &Inst, operands: &[Operand]) -> Option<Known> {
        use Known::{Offset, Resource};
        // This clears the bit in which `S_ADDC_U32` has kept scc.
        if let ("S_BITSET0_B32", [address, Operand::Imm(0), ..]) = (inst.opcode.llvm_name, operands) {
            return self
                .operand(address)
                .filter(|known| matches!(known, Offset(_, offset) if offset % 2 == 0));
        }
        let [_, left, right, ..] = operands else { return None };
        let is_input = |known, number| self.code.is_kernel && known == Offset(Base::Entry(sgpr(number)), 0);
        match (inst.opcode.llvm_name, self.operand(left)?, self.operand(right)?) {
            ("S_ADD_U32", low, Offset(Base::Entry(_), 0)) if is_input(low, 0) => Some(Resource(0)),
            ("S_ADDC_U32", high, Offset(Base::Zero, 0)) if is_input(high, 1) => Some(Resource(1)),
            (
                "S_ADD_I32" | "S_ADD_U32" | "V_ADD_U32_e32" | "V_ADD_U32_e64",
                Offset(base, x),
                Offset(Base::Zero, y),
            )
            | (
                "S_ADD_I32" | "S_ADD_U32" | "V_ADD_U32_e32" | "V_ADD_U32_e64",
                Offset(Base::Zero, x),
                Offset(base, y),
            ) => Some(Offset(base, x.wrapping_add(y))),
            (
                "S_ADDC_U32",
                Offset(base @ (Base::Entry(PhysReg::STACK_POINTER) | Base::Realigned), x),
                Offset(Base::Zero, y),
            ) => Some(Offset(base, x.wrapping_add(y))),
            ("S_AND_B32", Offset(Base::Entry(PhysReg::STACK_POINTER), _), Offset(Base::Zero, _)) => {
                Some(Offset(Base::Realigned, 0))
            }
            _ => None,
        }
    }

    /// The writes of an instruction that only moves values, or only switches exec for such a move.
    fn moves(&mut self, inst: &Inst, operands: &[Operand], lanes: Lanes) -> Option<Vec<Write>> {
        let opcode = inst.opcode;
        let lanes = if opcode.has(Traits::WHOLE_WAVE) { Lanes::ALL } else { lanes };
        let assign = |to: &Operand, from: &dyn Fn(usize) -> Option<Vec<Source>>| -> Option<Vec<Write>> {
            let to = dwords(to)?;
            let write = |(&to, from): (&Location, Source)| match (to.is_vector_register(), from) {
                (true, _) => Some(Write { to, from, lanes }),
                (false, Source::Vector(_)) => None,
                (false, _) => Some(Write { to, from, lanes: Lanes::ALL }),
            };
            to.iter().zip(from(to.len())?).map(write).collect()
        };
        let set_exec = |saved: Option<&Operand>, to: fn(Location) -> Source| {
            let exec = &Location::EXEC[..self.target.wave_size as usize / 32];
            let saves =
                saved.into_iter().flat_map(Location::of).zip(exec.iter().copied().map(Source::Scalar));
            let all = saves
                .chain(exec.iter().map(|&half| (half, to(half))))
                .chain([(Location::SCC, Source::Undefined)]);
            Some(all.map(|(to, from)| Write { to, from, lanes: Lanes::ALL }).collect())
        };
        match (opcode.kind, opcode.llvm_name, operands) {
            (OpKind::Kill, ..) => Some(Vec::new()),
            (OpKind::ImplicitDef, _, [to, ..]) => {
                Some(assign(to, &|count| Some(vec![Source::Undefined; count])).unwrap_or_default())
            }
            (OpKind::SpillSave | OpKind::SpillRestore, _, [data, slot, rest @ ..]) => {
                // In MIR the stack pointer follows, and then an offset in bytes.
                let first = if let [_, Operand::Imm(bytes), ..] = rest { *bytes as u32 / 4 } else { 0 };
                self.spill(data, slot, first, lanes)
            }
            (OpKind::LaneSave, _, [to, from, Operand::Imm(lane @ 0..64), ..])
            | (_, "V_WRITELANE_B32", [to, from, Operand::Imm(lane @ 0..64), ..]) => {
                let (to, from) = (*dwords(to)?.first()?, *sources(from, 1)?.first()?);
                Some(vec![Write { to, from, lanes: Lanes::Mask(1 << lane) }])
            }
            (OpKind::LaneRestore, _, [to, from, Operand::Imm(lane @ 0..64)])
            | (_, "V_READLANE_B32", [to, from, Operand::Imm(lane @ 0..64)]) => {
                assign(to, &|_| Some(vec![Source::Lane(*dwords(from)?.first()?, *lane as u8)]))
            }
            (OpKind::EnterWholeWave, "ENTER_STRICT_WWM", [saved, ..])
            | (_, "S_OR_SAVEEXEC_B32" | "S_OR_SAVEEXEC_B64", [saved, Operand::Imm(-1)]) => {
                set_exec(Some(saved), |_| Source::Constant(u32::MAX))
            }
            (_, "S_XOR_SAVEEXEC_B32" | "S_XOR_SAVEEXEC_B64", [saved, Operand::Imm(-1)]) => {
                set_exec(Some(saved), Source::Not)
            }
            (_, "S_NOT_B32" | "S_NOT_B64", [Operand::Special(to, _), Operand::Special(from, _)])
                if to == from && to.is_exec() && *to != Special::ExecHi =>
            {
                set_exec(None, Source::Not)
            }
            (_, "V_PK_MOV_B32", [to, Operand::Imm(first), low, Operand::Imm(second), high, ..])
                if (first | second) & 3 == 0 =>
            {
                // Bit 2 of a source's modifiers selects its high dword.
                let select = |from: &Operand, modifiers: i64| {
                    let dword = usize::from(modifiers & 4 != 0 && from.register().is_some());
                    sources(from, 2)?.get(dword).copied()
                };
                assign(to, &|_| Some(vec![select(low, *first)?, select(high, *second)?]))
            }
            (kind, _, [to, from]) if opcode.has(Traits::MOVE) || kind == OpKind::ExitWholeWave => {
                assign(to, &|count| sources(from, count))
            }
            _ => None,
        }
    }

    /// A spill pseudo instruction: a store of `data`, or a load if it is a definition.
    fn spill(&mut self, data: &Operand, slot: &Operand, first: u32, lanes: Lanes) -> Option<Vec<Write>> {
        let dword = |index| match *slot {
            Operand::Slot(slot) => Some(Stack::Slot(slot.id, slot.dword + index)),
            Operand::Text(object) => Some(Stack::Object(object, first + index)),
            _ => None,
        };
        self.transfer(data, dword, lanes)
    }

    fn transfer(
        &mut self,
        data: &Operand,
        dword: impl Fn(u32) -> Option<Stack>,
        lanes: Lanes,
    ) -> Option<Vec<Write>> {
        let registers = dwords(data)?;
        let write = |(index, (&register, stored)): (u32, (&Location, Source))| {
            let slot = self.stack.of(dword(index)?);
            let (loaded, lanes) = match register.is_vector_register() {
                true => (Source::Vector(slot), lanes),
                false => (Source::Scalar(slot), Lanes::ALL),
            };
            let (to, from) =
                if data.flags().contains(Flags::DEF) { (register, loaded) } else { (slot, stored) };
            Some(Write { to, from, lanes })
        };
        (0..).zip(registers.iter().zip(sources(data, registers.len())?)).map(write).collect()
    }

    /// The address in a register, in bytes of one lane. A `swizzled` one counts the bytes of all lanes.
    fn address_in(&self, location: Location, swizzled: bool) -> Option<(Base, i32)> {
        let Known::Offset(base, offset) = *self.known.get(&location)? else { return None };
        Some((base, if swizzled { offset / self.target.wave_size as i32 } else { offset }))
    }

    fn is_resource(&self, first: PhysReg) -> bool {
        (0..4).all(|dword| {
            // A kernel whose callees take no scratch may pass the resource on as it came.
            let is_set_up = self.code.is_kernel && self.resource.is_some() && dword < 2;
            let wanted =
                if is_set_up { Known::Resource(dword) } else { Known::Offset(Base::Entry(sgpr(dword)), 0) };
            self.known.get(&first.plus(dword).into()) == Some(&wanted)
        })
    }

    /// Where `inst` expects the scratch resource, if it needs it.
    fn resource_of(&self, inst: &Inst) -> Option<PhysReg> {
        if inst.opcode.has(Traits::CALL) {
            return self.target.family.scratch_descriptor.then_some(sgpr(0));
        }
        let names =
            |first: &PhysReg| inst.registers().any(|operand| operand.first_register() == Some(*first));
        self.resource.filter(|first| inst.opcode.has(Traits::BUFFER) && names(first))
    }

    /// The writes of a load or a store of whole dwords, if its address in scratch is known.
    fn scratch_access(&mut self, inst: &Inst, operands: &[Operand], lanes: Lanes) -> Option<Vec<Write>> {
        let is_buffer = inst.opcode.has(Traits::BUFFER);
        if !inst.opcode.has(Traits::SPILLS) || (is_buffer && !self.is_resource(self.resource_of(inst)?)) {
            return None;
        }
        // MIR ends with the offset, the cache policy and a buffer's swizzle. Assembly has a modifier.
        let immediates: Vec<i64> = operands
            .iter()
            .filter_map(|operand| if let Operand::Imm(value) = *operand { Some(value) } else { None })
            .collect();
        let in_mir =
            immediates.len().checked_sub(2 + usize::from(is_buffer)).map(|index| immediates[index] as i32);
        let modifier = operands.iter().find_map(|operand| match operand {
            Operand::Text(text) if text.starts_with('%') => Some(None),
            Operand::Text(text) => Some(text.strip_prefix("offset:")?.parse().ok()),
            _ => None,
        });
        let (mut base, mut offset) = (Base::Zero, modifier.unwrap_or(in_mir.or(Some(0)))?);
        let is_vector = |operand: &&Operand| Location::of(operand).any(Location::is_vector_register);
        let data = operands.iter().find(is_vector)?;
        let addends = operands.iter().filter(|&operand| !std::ptr::eq(operand, data));
        // In assembly's order the first of a store's two vector operands is its address, not its data.
        if in_mir.is_none() && addends.clone().any(|addend| is_vector(&addend)) {
            return None;
        }
        for addend in
            addends.filter(|operand| operand.register().is_some_and(|register| register.part.dwords() == 1))
        {
            let (from, bytes) =
                self.address_in(Location::of(addend).next()?, is_buffer && !is_vector(&addend))?;
            base = if base == Base::Zero { from } else { (from == Base::Zero).then_some(base)? };
            offset = offset.wrapping_add(bytes);
        }
        self.transfer(data, |dword| Some(Stack::Address(base, offset.wrapping_add(4 * dword as i32))), lanes)
    }
}

/// What an instruction that computes writes. llc also lists a whole tuple as an implicit definition when it writes
/// one part, so only those that the instruction table has count, unless the instruction is variadic.
fn results(inst: &Inst, lanes: Lanes) -> Vec<Write> {
    let is_real = |operand: &&Operand| match operand {
        _ if !operand.flags().contains(Flags::DEF) => false,
        Operand::Reg(register) if register.flags.contains(Flags::IMPLICIT) => {
            inst.opcode.has(Traits::INLINE_ASM | Traits::CALL | Traits::UNKNOWN)
                || inst.opcode.implicit_writes.contains(Implicit::VCC)
        }
        _ => true,
    };
    let write = |to: Location| Write { to, from: Source::Computed, lanes: lanes_of(to, lanes) };
    inst.operands.iter().filter(is_real).flat_map(Location::of).map(write).collect()
}

/// The lanes of `register` that an instruction touches when `on` are on.
pub fn lanes_of(register: Location, on: Lanes) -> Lanes {
    if register.is_vector_register() { on } else { Lanes::ALL }
}
