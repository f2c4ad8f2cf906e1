//! A kernel built in code, for the allocator.

use super::{Allocation, Block, Error, Instruction, Processor, RegisterFile, Value};
use crate::machine::{self, Bank, BlockId, Flags, Inst, Opcode, RegClass, RegOperand, TUPLE_DWORDS};
use crate::regalloc::{self, Goal};
use crate::target::{Attributes, File, PhysReg, Target};
use crate::verify;

/// What an instruction does with a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Operand {
    /// Reads it.
    Read(Value),
    /// Writes it after all reads, so it may take the registers of a value that ends here.
    Write(Value),
    /// Writes it before the reads are done, so it shares no register with them.
    EarlyClobber(Value),
    /// Reads one value and writes the other in the same registers, as an accumulator is.
    Tied {
        /// The result.
        write: Value,
        /// It is copied first if it is needed afterwards.
        read: Value,
    },
}

/// A kernel of opaque instructions over virtual registers.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Function {
    target: Target,
    code: machine::Function,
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
        let class = self.class(file, dwords)?;
        Ok(Value(self.code.add_value(class)))
    }

    /// The `dwords` registers from number `first`, as a value: an input of the kernel, or an operand that an
    /// instruction dictates. They are kept from other values between a write and its last read; a read with
    /// no write before it reaches back to the entry. [`Function::copy`] them, to leave the allocator free.
    pub fn fixed(&self, file: RegisterFile, first: u32, dwords: u32) -> Result<Value, Error> {
        let (align, most) = (self.class(file, dwords)?.align_of_part(dwords), self.target.most_usage());
        let (file, count) = match file {
            RegisterFile::Sgpr => (File::Sgpr, self.target.family.sgprs),
            RegisterFile::Vgpr => (File::Vgpr, most.vgprs),
            RegisterFile::Agpr => (File::Agpr, most.agprs),
        };
        if first.saturating_add(dwords) > count {
            return Err(Error::new(format!("{} has {count} {}s", self.target, file.name())));
        }
        if !first.is_multiple_of(align) {
            return Err(Error::new(format!(
                "a tuple of {dwords} dwords must start at a multiple of {align}"
            )));
        }
        Ok(Value(RegOperand::physical(PhysReg::new(file, first), dwords)))
    }

    /// Adds an instruction at the end of `block`. It reads before it writes, and its name means nothing.
    pub fn push(&mut self, block: Block, name: &str, writes: &[Value], reads: &[Value]) -> Result<(), Error> {
        let operands =
            writes.iter().copied().map(Operand::Write).chain(reads.iter().copied().map(Operand::Read));
        self.push_with(block, name, &operands.collect::<Vec<_>>()).map(|_| ())
    }

    /// The same with early clobbers and ties. [`Allocation::code`] knows the instruction by what this returns.
    pub fn push_with(
        &mut self,
        block: Block,
        name: &str,
        operands: &[Operand],
    ) -> Result<Instruction, Error> {
        let block = self.own_block(block)?;
        let (mut writes, mut reads, mut before, mut after) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let mut ties = Vec::new();
        for &operand in operands {
            match operand {
                Operand::Read(value) => reads.push(self.own_value(value)?),
                Operand::Write(value) => writes.push(self.own_value(value)?.def()),
                Operand::EarlyClobber(value) => {
                    writes.push(self.own_value(value)?.def().with(Flags::EARLY_CLOBBER));
                }
                Operand::Tied { write, read } => {
                    let (write, read) = self.copyable(write, read)?;
                    ties.push((writes.len(), reads.len(), write, read));
                    writes.push(write.def());
                    reads.push(write);
                }
            }
        }
        // Operands of one value get one place, so a tie is a copy into the result. If the result's old contents
        // are read here too, that copy would destroy them, and a value of its own stands in.
        let read_here: Vec<RegOperand> = (operands.iter())
            .filter_map(|operand| match *operand {
                Operand::Read(Value(read)) | Operand::Tied { read: Value(read), .. } => Some(read),
                _ => None,
            })
            .collect();
        for (write_index, read_index, write, read) in
            ties.into_iter().filter(|(.., write, read)| write != read)
        {
            let mut tied = write;
            if read_here.iter().any(|read| overlap(read, &write)) {
                tied = self.code.add_value(self.class(self.file_of(&write), write.part.dwords())?);
                (writes[write_index], reads[read_index]) = (tied.def(), tied);
                after.push(Inst::copy(write, tied));
            }
            before.push(Inst::copy(tied, read));
        }
        let operands = writes.into_iter().chain(reads).map(machine::Operand::Reg).collect();
        before.into_iter().for_each(|copy| _ = self.code.push(block, copy));
        let instruction = self.code.push(block, Inst::with_opcode(Opcode::opaque(name), operands));
        after.into_iter().for_each(|copy| _ = self.code.push(block, copy));
        Ok(Instruction(instruction))
    }

    /// Adds a copy between values of one width. The allocator tries to give both one place, and then drops it.
    pub fn copy(&mut self, block: Block, to: Value, from: Value) -> Result<(), Error> {
        let (to, from) = self.copyable(to, from)?;
        self.code.push(self.own_block(block)?, Inst::copy(to, from));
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
        let mut operands = self.code.insts.values().flat_map(Inst::registers);
        let names_agprs = operands.any(|operand| self.file_of(operand) == RegisterFile::Agpr);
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
        Ok(Allocation::new(&target, &self.code, allocation))
    }

    fn class(&self, file: RegisterFile, dwords: u32) -> Result<RegClass, Error> {
        if !TUPLE_DWORDS.contains(&dwords) {
            return Err(Error::new(format!("no tuple has {dwords} dwords")));
        }
        Ok(match file {
            RegisterFile::Sgpr => RegClass::sgpr(dwords),
            RegisterFile::Vgpr => RegClass::vector(&self.target, Bank::Vgpr, dwords),
            RegisterFile::Agpr => RegClass::vector(&self.target, Bank::Agpr, dwords),
        })
    }

    fn file_of(&self, operand: &RegOperand) -> RegisterFile {
        match self.code.bank(operand) {
            Bank::Sgpr => RegisterFile::Sgpr,
            Bank::Agpr => RegisterFile::Agpr,
            _ => RegisterFile::Vgpr,
        }
    }

    fn copyable(&self, to: Value, from: Value) -> Result<(RegOperand, RegOperand), Error> {
        let (to, from) = (self.own_value(to)?, self.own_value(from)?);
        if to.part.dwords() != from.part.dwords() {
            return Err(Error::new("the two values of a copy or a tie must be equally wide"));
        }
        if self.file_of(&to) == RegisterFile::Sgpr && self.file_of(&from) != RegisterFile::Sgpr {
            return Err(Error::new("a vector value cannot be copied to SGPRs; that takes v_readfirstlane"));
        }
        Ok((to, from))
    }

    fn own_block(&self, Block(block): Block) -> Result<BlockId, Error> {
        let is_ours = block.index() < self.code.blocks.len();
        is_ours.then_some(block).ok_or_else(|| Error::new("this block is of another function"))
    }

    fn own_value(&self, Value(operand): Value) -> Result<RegOperand, Error> {
        if let Some(first) = operand.first_register() {
            return self
                .fixed(self.file_of(&operand), first.number(), operand.part.dwords())
                .map(|_| operand);
        }
        let class =
            operand.value().and_then(|value| self.code.values.get(value.index())).map(|value| value.class);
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

fn overlap(first: &RegOperand, second: &RegOperand) -> bool {
    let shares_register = || {
        first.physical_registers().any(|register| second.physical_registers().any(|other| other == register))
    };
    (first.value().is_some() && first.reg == second.reg) || shares_register()
}
