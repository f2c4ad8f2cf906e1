//! The one machine IR, for virtual and physical code alike.
//!
//! It has the shape of llc's MIR before allocation: no PHIs, several definitions per value, and
//! tuples written in parts. Opcodes are opaque but for the few in [`OpKind`]; all that an
//! allocator must respect is on the operands.

mod class;
mod contract;
mod display;
mod exec;
mod inst;
mod operand;

use std::ops::Index;

use slotmap::SlotMap;

pub use class::{Bank, RegClass, TUPLE_DWORDS};
pub use inst::{Inst, MemoryOrder, SourceLine};
pub use operand::{CallMask, Flags, Operand, Part, Reg, RegOperand, SlotRef, Special};

pub use crate::isa::{OpKind, Opcode};
pub use crate::source::Symbol;
use crate::target::{PhysReg, RegSet};

macro_rules! index_type {
    ($(#[$doc:meta])* $name:ident into $owner:ident.$field:ident: $item:ty) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub u32);

        impl $name {
            pub fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl std::ops::Index<$name> for $owner {
            type Output = $item;

            fn index(&self, id: $name) -> &$item {
                &self.$field[id.index()]
            }
        }

        impl std::ops::IndexMut<$name> for $owner {
            fn index_mut(&mut self, id: $name) -> &mut $item {
                &mut self.$field[id.index()]
            }
        }
    };
}
pub(crate) use index_type;

index_type!(/** A block's place in [`Function::blocks`]. */ BlockId into Function.blocks: Block);
index_type!(/** A virtual register's place in [`Function::values`]. */ VReg into Function.values: Value);
index_type!(/** A spill slot's place in [`Function::slots`]. */ SlotId into Function.slots: Slot);

slotmap::new_key_type! {
    /// An instruction. It keeps its id through allocation.
    pub struct InstId;
}

impl Index<InstId> for Function {
    type Output = Inst;

    fn index(&self, id: InstId) -> &Inst {
        &self.insts[id]
    }
}

#[derive(Clone, Debug, Default)]
pub struct Function {
    pub name: String,
    pub is_kernel: bool,
    /// In the order of the code; the first is the entry.
    pub blocks: Vec<Block>,
    pub insts: SlotMap<InstId, Inst>,
    pub values: Vec<Value>,
    /// The slots that allocation added.
    pub slots: Vec<Slot>,
    /// Never allocated: the stack pointer, the scratch descriptor and the like.
    pub reserved: RegSet,
    /// The VGPRs whose inactive lanes matter: whole-wave values and spilled SGPRs. Set by allocation.
    pub whole_wave: RegSet,
    /// Every lane's own path is a path of the control-flow graph, as in llc's code, where a lane that
    /// is switched off has an edge around what it skips. Otherwise a vector value keeps one location at
    /// all block boundaries.
    pub lanes_follow_edges: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Block {
    /// The N of `bb.N`.
    pub number: u32,
    /// Terminators come last.
    pub insts: Vec<InstId>,
    /// Where the wave can go next, falling through included.
    pub successors: Vec<BlockId>,
    /// The physical registers that hold something on entry, in order. Set by allocation.
    pub live_in: Vec<PhysReg>,
}

/// A virtual register.
#[derive(Clone, Copy, Debug)]
pub struct Value {
    /// The N of `%N`.
    pub number: u32,
    pub class: RegClass,
    /// Its name in the source or the IR, where that is known.
    pub name: Option<Symbol>,
    pub hint: Option<Hint>,
    /// For a value that allocation made by spilling or splitting: the input's value that it carries.
    pub origin: Option<VReg>,
}

/// Where a value would be cheapest. Copies are hints without being listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// A comparison or carry in vcc has a shorter encoding.
    Vcc,
    SameAs(VReg),
}

/// A spill slot in scratch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub dwords: u32,
}

impl Function {
    pub fn new(name: impl Into<String>, is_kernel: bool) -> Self {
        Function { name: name.into(), is_kernel, ..Function::default() }
    }

    /// Adds an empty block after the others.
    pub fn add_block(&mut self) -> BlockId {
        let number = self.blocks.len() as u32;
        self.blocks.push(Block { number, ..Block::default() });
        BlockId(number)
    }

    pub fn add_edge(&mut self, from: BlockId, to: BlockId) {
        let successors = &mut self.blocks[from.index()].successors;
        if !successors.contains(&to) {
            successors.push(to);
        }
    }

    /// Adds a value, and gives an operand that reads all of it.
    pub fn add_value(&mut self, class: RegClass) -> RegOperand {
        let id = VReg(self.values.len() as u32);
        self.values.push(Value { number: id.0, class, name: None, hint: None, origin: None });
        self.whole(id)
    }

    /// An operand that reads all of `value`.
    pub fn whole(&self, value: VReg) -> RegOperand {
        RegOperand::new(Reg::Virtual(value), self[value].class.whole())
    }

    /// Adds an instruction at the end of `block`.
    pub fn push(&mut self, block: BlockId, inst: Inst) -> InstId {
        let id = self.insts.insert(inst);
        self.blocks[block.index()].insts.push(id);
        id
    }

    pub fn block_ids(&self) -> impl DoubleEndedIterator<Item = BlockId> + use<> {
        (0..self.blocks.len() as u32).map(BlockId)
    }

    pub fn value_ids(&self) -> impl DoubleEndedIterator<Item = VReg> + use<> {
        (0..self.values.len() as u32).map(VReg)
    }

    pub fn insts_of(&self, block: BlockId) -> impl DoubleEndedIterator<Item = &Inst> {
        self[block].insts.iter().map(|&id| &self[id])
    }

    /// Every instruction, in the order of the code.
    pub fn code(&self) -> impl Iterator<Item = &Inst> {
        self.block_ids().flat_map(|block| self.insts_of(block))
    }

    /// Every physical register that an operand names.
    pub fn named_registers(&self) -> RegSet {
        let code = self.code().filter(|inst| inst.opcode.kind != OpKind::Debug);
        code.flat_map(Inst::registers).flat_map(|operand| operand.physical_registers()).collect()
    }

    /// The bank that an operand's register is in.
    pub fn bank(&self, operand: &RegOperand) -> Bank {
        match operand.reg {
            Reg::Virtual(value) => self[value].class.bank,
            Reg::Physical(reg) => reg.file().into(),
        }
    }
}
