//! Expansion: a function's IR to a [`Graph`].
//!
//! This file walks the blocks and gives the graph its shape. The reader does not verify IR, so what
//! would be nonsense here, such as a use that its definition does not dominate, is refused as well.

mod asm;
mod atomic;
mod bits;
mod buffer;
mod call;
mod convert;
mod copy;
mod entry;
mod float;
mod integer;
mod intrinsic;
mod lanes;
mod math;
mod matrix;
mod memory;
mod shared;
mod value;
mod wide;

use rustc_hash::FxHashMap;

pub use self::shared::{LDS_TABLE, Shared};
use self::value::{Value, leaves};
use super::build::Builder;
use super::graph::{Exit, Graph, Op, Origin, Word, Words};
use super::irreducible;
use super::table::{Alu, Number, relation};
use super::unsupported::{Try, Unsupported, unsupported};
use crate::abi::Layout;
use crate::analysis::Cfg;
use crate::ir::{self, Function, Instruction, Module, Operand, Type};
use crate::machine::{SourceLine, Symbol};
use crate::source::Span;
use crate::target::{File, Isa, Target};

/// A graph block that edges arrive at, and its phis: for each IR phi, one for each word.
#[derive(Clone, Default)]
struct Landing {
    block: usize,
    phis: Vec<Words>,
}

struct Expander<'a> {
    module: &'a Module,
    shared: &'a Shared,
    function: &'a Function,
    target: Target,
    isa: Isa,
    layout: Option<&'a Layout>,
    /// Where matrix instructions accumulate.
    matrix_file: File,
    cfg: &'a Cfg,
    build: Builder,
    /// The IR block being expanded.
    block: usize,
    values: Vec<Option<Value>>,
    /// The first source variable that each value is given to.
    variables: FxHashMap<ir::ValueId, ir::MetadataId>,
    /// Where the forward edges to each IR block land, and for a loop's header its back edges.
    landings: FxHashMap<(usize, bool), Landing>,
    exit: Landing,
    /// Where a kernel's LDS variables are.
    lds_offsets: FxHashMap<ir::GlobalId, u32>,
    stack_bytes: u32,
}

/// The graph, and the bytes that its `alloca`s take.
pub fn function(
    module: &Module,
    shared: &Shared,
    function: &Function,
    target: Target,
    isa: Isa,
    layout: Option<&Layout>,
) -> Result<(Graph, u32), (Unsupported, Span)> {
    let edges =
        function.blocks.iter().enumerate().flat_map(|(from, block)| {
            block.successors().into_iter().map(move |to| (from as u32, to.0 as u32))
        });
    let cfg = Cfg::new(function.blocks.len(), edges);
    let mut expander = Expander {
        module,
        shared,
        function,
        target,
        isa,
        layout,
        matrix_file: matrix::accumulator_file(module, function, &target),
        cfg: &cfg,
        build: Builder::default(),
        block: 0,
        values: vec![None; function.locals.len()],
        variables: function.variables.iter().rev().copied().collect(),
        landings: FxHashMap::default(),
        exit: Landing::default(),
        lds_offsets: layout.iter().flat_map(|_| module.lds_offsets(function)).collect(),
        stack_bytes: 0,
    };
    match expander.run() {
        Ok(()) => Ok((expander.build.graph, expander.stack_bytes)),
        Err(what) => Err((what, expander.build.origin.span)),
    }
}

fn phis_of(block: &ir::Block) -> impl Iterator<Item = (&Instruction, &[(Operand, ir::BlockId)])> {
    block.instructions.iter().map_while(|instruction| match &instruction.op {
        ir::Op::Phi(incoming) => Some((instruction, &incoming[..])),
        _ => None,
    })
}

impl<'a> Expander<'a> {
    fn run(&mut self) -> Try<()> {
        let function = self.function;
        self.build.origin.span = function.span;
        if self.cfg.predecessors(0).next().is_some() {
            return unsupported("a branch to the entry block");
        }
        self.build.add_block();
        self.receive_parameters()?;
        self.build.origin.span = function.span;
        self.exit = self.new_landing([&function.result].into_iter())?;
        for &block in &self.cfg.order {
            self.block = block;
            if block == 0 || !self.only_ends_kernel(block) {
                self.expand_block(&function.blocks[block])?;
            }
        }
        self.build.block = self.exit.block;
        let result = self.out_of_phi(&function.result, &self.exit.phis[0].clone())?;
        self.give_back(result)?;
        if self.cfg.irreducible.is_some() {
            irreducible::make_reducible(&mut self.build);
        }
        Ok(())
    }

    /// Lanes that branch to such a block need no mask, since nothing waits for them.
    fn only_ends_kernel(&self, block: usize) -> bool {
        let first = self.function.blocks[block].instructions.first().map(|first| &first.op);
        self.function.is_kernel() && matches!(first, Some(ir::Op::Ret(_) | ir::Op::Unreachable))
    }

    fn locate(&mut self, instruction: &Instruction) {
        let location = instruction.debug.and_then(|id| self.module.metadata.location(id));
        let line = location
            .map(|place| SourceLine { file: Symbol::new(&place.path().to_string_lossy()), line: place.line });
        self.build.origin = Origin { span: instruction.span, line };
    }

    fn expand_block(&mut self, block: &'a ir::Block) -> Try<()> {
        if self.block != 0 {
            self.open(block)?;
        }
        let body = &block.instructions[phis_of(block).count()..];
        for (position, instruction) in body.iter().enumerate() {
            self.locate(instruction);
            if instruction.op.is_terminator() {
                return self.terminator(&instruction.op);
            }
            let value = self.instruction(instruction, body.get(position + 1))?;
            if let Some(id) = instruction.result {
                self.define(id, value)?;
            }
        }
        unsupported("a block that does not end in a branch or a return")
    }

    fn define(&mut self, id: ir::ValueId, value: Value) -> Try<()> {
        let local = &self.function[id];
        let shape = leaves(&local.ty)?;
        if !shape.iter().map(value::width).eq(value.iter().map(Vec::len)) {
            return unsupported(format!("this way of making a value of type {}", local.ty));
        }
        let name = match self.variables.get(&id).and_then(|&variable| self.module.metadata.name(variable)) {
            Some(name) => Symbol::new(name),
            None => Symbol::new(&format!("%{}", ir::Name(&local.name))),
        };
        for node in value.iter().flatten().filter_map(|word| word.node()) {
            self.build.graph.nodes[node].name.get_or_insert(name);
        }
        self.values[id.0] = Some(value);
        Ok(())
    }

    fn instruction(&mut self, instruction: &'a Instruction, next: Option<&Instruction>) -> Try<Value> {
        use ir::Op::*;
        let ty = &instruction.ty;
        match &instruction.op {
            Alloca { allocated, count, align_bytes } => self.alloca(allocated, count.as_ref(), *align_bytes),
            Load { address, access } => self.load(ty, address, access),
            Store { value, address, access } => self.store(value, address, access).map(|()| Vec::new()),
            AtomicRmw { op, address, value, access } => {
                self.read_modify_write(instruction, op, address, value, access)
            }
            CmpXchg { address, expected, new, access, on_failure } => {
                self.compare_exchange(address, [expected, new], access, *on_failure)
            }
            Fence(atomicity) => self.fence(atomicity).map(|()| Vec::new()),
            Call(call) => match (&call.callee, self.module.callee(call)) {
                (ir::Callee::Asm(asm), _) => self.inline_asm(ty, asm, call),
                (_, Some(callee)) if callee.is_intrinsic() => self.intrinsic(&callee.name, ty, call),
                _ => self.call(instruction, call, next),
            },
            op => self.expression(ty, op),
        }
    }

    fn new_landing<'t>(&mut self, types: impl Iterator<Item = &'t Type>) -> Try<Landing> {
        let block = self.build.add_block();
        let back = std::mem::replace(&mut self.build.block, block);
        let phis = types.map(|ty| self.new_phi(ty)).collect::<Try<_>>();
        self.build.block = back;
        Ok(Landing { block, phis: phis? })
    }

    fn landing(&mut self, block: usize, backward: bool) -> Try<Landing> {
        if !self.landings.contains_key(&(block, backward)) {
            let landing = self.new_landing(phis_of(&self.function.blocks[block]).map(|(phi, _)| &phi.ty))?;
            self.landings.insert((block, backward), landing);
        }
        Ok(self.landings[&(block, backward)].clone())
    }

    /// Starts an IR block. The two landings of a loop's header become its preheader and its latch.
    fn open(&mut self, block: &ir::Block) -> Try<()> {
        let mut start = self.landing(self.block, false)?;
        if self.cfg.loops_of(self.block).any(|around| self.cfg.loops[around].header == self.block) {
            let header = self.new_landing(phis_of(block).map(|(phi, _)| &phi.ty))?;
            for from in [start, self.landing(self.block, true)?] {
                self.build.block = from.block;
                self.feed(&header.phis.concat(), &from.phis.concat());
                self.build.end_block(Exit::Jump(header.block));
            }
            start = header;
        }
        self.build.block = start.block;
        for ((phi, _), words) in phis_of(block).zip(&start.phis) {
            self.locate(phi);
            let value = self.out_of_phi(&phi.ty, words)?;
            phi.result.map_or(Ok(()), |id| self.define(id, value))?;
        }
        Ok(())
    }

    fn feed(&mut self, phis: &[Word], values: &[Word]) {
        phis.iter().zip(values).for_each(|(&phi, &value)| self.build.incoming(phi, self.build.block, value));
    }

    /// Gives the phis of `to` their values for an edge from here, and says where the edge lands.
    fn edge(&mut self, to: ir::BlockId) -> Try<usize> {
        if self.only_ends_kernel(to.0) {
            return Ok(self.exit.block);
        }
        let landing = self.landing(to.0, self.cfg.dominates(to.0, self.block))?;
        for ((phi, incoming), words) in phis_of(&self.function[to]).zip(&landing.phis) {
            let Some((operand, _)) = incoming.iter().find(|(_, from)| from.0 == self.block) else {
                self.locate(phi);
                return unsupported("a phi that has no value for one of its predecessors");
            };
            let values = self.for_phi(operand)?;
            self.feed(words, &values);
        }
        Ok(landing.block)
    }

    fn branch(&mut self, condition: Word, then: usize, otherwise: usize) {
        self.build.end_block(if then == otherwise {
            Exit::Jump(then)
        } else {
            Exit::Branch(condition, then, otherwise)
        });
    }

    fn terminator(&mut self, op: &ir::Op) -> Try<()> {
        let last = match op {
            ir::Op::Br(to) => self.edge(*to)?,
            ir::Op::CondBr { then, otherwise, .. } if then == otherwise => self.edge(*then)?,
            ir::Op::CondBr { condition, then, otherwise } => {
                let condition = self.typed(condition, &Type::I1)?[0];
                let (then, otherwise) = (self.edge(*then)?, self.edge(*otherwise)?);
                self.branch(condition, then, otherwise);
                return Ok(());
            }
            ir::Op::Switch { value, default, cases } => {
                let words = self.integer_operand(value)?;
                for run in cases.chunk_by(|a, b| a.1 == b.1) {
                    let mut taken = Word::FALSE;
                    for (case, _) in run {
                        let case = self.integer_operand(case)?;
                        if case.len() != words.len() {
                            return unsupported("a case of another type than its switch");
                        }
                        let equal = self.build.compare(relation::EQ, Number::Unsigned, &words, &case);
                        taken = self.build.logic(Alu::Or, taken, equal);
                    }
                    let (then, rest) = (self.edge(run[0].1)?, self.build.add_block());
                    self.branch(taken, then, rest);
                    self.build.block = rest;
                }
                self.edge(*default)?
            }
            _ => {
                let phis = self.exit.phis.concat();
                let values = match op {
                    ir::Op::Ret(Some(value)) if value.ty == self.function.result => self.for_phi(value)?,
                    _ => vec![Word::ZERO; phis.len()],
                };
                self.feed(&phis, &values);
                self.build.graph.blocks[self.exit.block].origin = self.build.origin;
                self.exit.block
            }
        };
        self.build.end_block(Exit::Jump(last));
        Ok(())
    }

    /// Adds a loop that repeats `body` on a state until it says that it is done; gives the last state.
    fn repeat(
        &mut self,
        start: &[Word],
        body: impl FnOnce(&mut Self, &[Word]) -> Try<(Words, Word)>,
    ) -> Try<Words> {
        let [header, latch, after] = [(); 3].map(|()| self.build.add_block());
        let before = self.build.block;
        self.build.end_block(Exit::Jump(header));
        self.build.block = header;
        let state: Words = start.iter().map(|_| self.build.phi(u32::MAX)).collect();
        let (next, done) = body(self, &state)?;
        self.branch(done, after, latch);
        for (from, values) in [(before, start), (latch, &next)] {
            self.build.block = from;
            self.feed(&state, values);
        }
        self.build.end_block(Exit::Jump(header));
        self.build.block = after;
        Ok(next)
    }

    /// Adds `body` for the lanes in which `condition` holds. Nothing that it computes may be used after it.
    fn when(&mut self, condition: Word, body: impl FnOnce(&mut Self) -> Try<()>) -> Try<()> {
        let [then, after] = [(); 2].map(|()| self.build.add_block());
        self.branch(condition, then, after);
        self.build.block = then;
        body(self)?;
        self.build.end_block(Exit::Jump(after));
        self.build.block = after;
        Ok(())
    }

    fn plain(&mut self, opcode: &'static str, text: &str) {
        self.build.add(Op::Plain(opcode, Symbol::new(text)), Vec::new(), 0);
    }

    /// Adds instructions of the table of instruction sets.
    fn plain_all(&mut self, instructions: &'static [String]) {
        for instruction in instructions {
            let (opcode, text) = instruction.split_once(' ').unwrap_or((instruction, ""));
            self.plain(opcode, text);
        }
    }
}

fn refusal(operation: impl std::fmt::Display, ty: &Type) -> Unsupported {
    Unsupported(format!("`{operation}` on {ty}"))
}
