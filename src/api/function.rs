//! A kernel built in code, and its allocation.

use std::fmt;

use super::{Error, Processor, Usage};
use crate::machine::{self, Bank, BlockId, Flags, Inst, Opcode, Operand, RegClass, RegOperand, TUPLE_DWORDS};
use crate::regalloc::{self, Goal};
use crate::target::{Attributes, File, PhysReg, Target};
use crate::verify;

/// The registers that a value may be in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RegisterFile {
    /// One for the whole wave.
    Sgpr,
    /// One for each lane.
    Vgpr,
    /// One for each lane, for matrix instructions.
    Agpr,
}

/// A virtual register of a [`Function`], or some of its dwords. It may be written more than once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Value(RegOperand);

/// A basic block of a [`Function`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Block(BlockId);

/// A kernel of opaque instructions over virtual registers.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Function {
    target: Target,
    code: machine::Function,
}

/// A [`Function`] in physical registers, which the checker has proved. It displays as a listing.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Allocation {
    /// The registers that it takes, for [`Processor::occupancy`].
    pub usage: Usage,
    /// The most VGPRs and AGPRs live at once, before any spill.
    pub peak_vector: u32,
    /// The same for SGPRs.
    pub peak_scalar: u32,
    /// The dwords that spill code stores from vector registers.
    pub vector_spills: u32,
    /// The same from SGPRs.
    pub scalar_spills: u32,
    code: machine::Function,
}

impl Value {
    /// `count` dwords of this value from its dword `first`; `None` if it has no such part.
    pub fn part(self, first: u32, count: u32) -> Option<Value> {
        let is_inside = first.checked_add(count)? <= self.0.part.dwords();
        (is_inside && TUPLE_DWORDS.contains(&count)).then(|| Value(self.0.sub(first, count)))
    }
}

impl Function {
    /// A kernel with no code. Its first block will be its entry.
    pub fn new(processor: Processor) -> Self {
        let code = machine::Function { lanes_follow_edges: true, ..machine::Function::new("kernel", true) };
        Function { target: processor.0, code }
    }

    /// Adds a block after the others.
    pub fn add_block(&mut self) -> Block {
        Block(self.code.add_block())
    }

    /// Says that `to` can run after `from`. No edge is implied by the order of blocks.
    pub fn add_edge(&mut self, from: Block, to: Block) -> Result<(), Error> {
        self.code.add_edge(self.own_block(from)?, self.own_block(to)?);
        Ok(())
    }

    /// Adds a value of 1 to 12, 16 or 32 dwords, aligned as the processor requires.
    pub fn add_value(&mut self, file: RegisterFile, dwords: u32) -> Result<Value, Error> {
        if !TUPLE_DWORDS.contains(&dwords) {
            return Err(Error::new(format!("no tuple has {dwords} dwords")));
        }
        Ok(Value(self.code.add_value(match file {
            RegisterFile::Sgpr => RegClass::sgpr(dwords),
            RegisterFile::Vgpr => RegClass::vector(&self.target, Bank::Vgpr, dwords),
            RegisterFile::Agpr => RegClass::vector(&self.target, Bank::Agpr, dwords),
        })))
    }

    /// Adds an instruction at the end of `block`. It reads before it writes, and its name means nothing.
    pub fn push(&mut self, block: Block, name: &str, writes: &[Value], reads: &[Value]) -> Result<(), Error> {
        let operands =
            (writes.iter().map(|it| (it, Flags::DEF))).chain(reads.iter().map(|it| (it, Flags::empty())));
        let operands = operands.map(|(&value, flags)| Ok(Operand::Reg(self.own_value(value)?.with(flags))));
        let opcode = Opcode::opaque(name);
        let inst = Inst::with_opcode(opcode, operands.collect::<Result<_, Error>>()?);
        self.code.push(self.own_block(block)?, inst);
        Ok(())
    }

    /// Allocates within the registers that `waves` per SIMD allow, spilling if it must.
    pub fn allocate(&self, waves: u32) -> Result<Allocation, Error> {
        let (target, most) = (self.target, self.target.max_waves());
        if !(1..=most).contains(&waves) {
            return Err(Error::new(format!("{target} runs 1 to {most} waves, not {waves}")));
        }
        if self.code.blocks.is_empty() {
            return Err(Error::new("the function has no blocks"));
        }
        let names_agprs = self.code.values.iter().any(|value| value.class.bank == Bank::Agpr);
        let attributes = Attributes {
            workgroup_size: Some((1, target.wave_size)),
            waves_per_eu: Some((waves, None)),
            agpr_alloc: (!names_agprs).then_some((0, Some(0))),
            ..Attributes::default()
        };
        let allocation = regalloc::allocate(&self.code, &Goal { target, attributes, lds_bytes: 0 })
            .map_err(|why| Error::new(why.to_string()))?;
        verify::prove(&self.code, &allocation.code, &target, &allocation.allocatable)
            .map_err(|fault| Error::new(format!("the checker rejects wavefit's own allocation: {fault}")))?;
        let regalloc::Allocation { code, named, peak_vector, peak_scalar, spills, .. } = allocation;
        let [sgprs, vgprs, agprs] = File::ALL.map(|file| named.extent(file));
        let sgprs = sgprs + target.extra_sgprs(named.contains(PhysReg::VCC), false);
        Ok(Allocation {
            usage: Usage { vgprs, agprs, sgprs, ..Usage::default() },
            peak_vector: peak_vector.dwords,
            peak_scalar: peak_scalar.dwords,
            vector_spills: spills.to_registers + spills.to_scratch,
            scalar_spills: spills.scalar,
            code,
        })
    }

    fn own_block(&self, Block(block): Block) -> Result<BlockId, Error> {
        let is_ours = block.index() < self.code.blocks.len();
        is_ours.then_some(block).ok_or_else(|| Error::new("this block is of another function"))
    }

    fn own_value(&self, Value(operand): Value) -> Result<RegOperand, Error> {
        let class = operand.value().and_then(|value| self.code.values.get(value.index())).map(|it| it.class);
        let (first, dwords) = (operand.part.first_dword(), operand.part.dwords());
        match class.filter(|class| first + dwords <= class.dwords()).map(|class| class.align_of_part(dwords))
        {
            Some(align) if first.is_multiple_of(align) => Ok(operand),
            Some(align) => {
                Err(Error::new(format!("{dwords} dwords of this value must start at a multiple of {align}")))
            }
            None => Err(Error::new("this value is of another function")),
        }
    }
}

impl fmt::Display for Allocation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.code.fmt(f)
    }
}
