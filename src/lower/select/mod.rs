//! Selection: a sorted [`Graph`] to a machine function with virtual registers.
//!
//! Each node becomes a fixed sequence for the scalar or the vector unit, as its file says. Operands
//! are in the order that assembly writes them, with `off` and its like as named operands and the
//! modifiers as text.

mod arithmetic;
mod call;
mod control;
mod lanes;
mod memory;
mod place;

use rustc_hash::FxHashMap;

use super::flow::Flow;
use super::graph::{Area, Graph, NodeId, Op, Origin, Word, Words};
use super::unsupported::Uncovered;
use crate::isa::{OpKind, Opcode, Traits};
use crate::machine::{BlockId, Flags, Function, Inst, Operand, RegOperand, Special};
use crate::target::{File, Isa, Target};

/// The operands of one instruction, from anything that converts to one.
macro_rules! operands {
    ($($operand:expr),* $(,)?) => { vec![$(crate::machine::Operand::from($operand)),*] };
}
use operands;

pub struct Selector<'a> {
    graph: &'a Graph,
    flow: &'a Flow,
    /// Whether each node's result is used.
    used: &'a [bool],
    target: Target,
    isa: Isa,
    /// It gets its values at once and its blocks at the end.
    function: Function,
    /// The code at each label. The first labels are those of the graph's blocks.
    labels: Vec<Vec<Inst>>,
    /// The labels in the order of the code; instructions go to the last.
    layout: Vec<BlockId>,
    origin: Origin,
    /// The one dword of a value that holds each word.
    homes: FxHashMap<Word, RegOperand>,
    /// The tuples that some of their words are computed in.
    tuples: FxHashMap<Words, RegOperand>,
    /// The lanes waiting at each block.
    masks: FxHashMap<usize, RegOperand>,
    /// The second result of each `DivScale`.
    scale_flags: FxHashMap<Word, RegOperand>,
    /// In whole-wave mode, the lanes that were on before.
    saved_exec: Option<RegOperand>,
}

impl<'a> Selector<'a> {
    pub fn new(
        graph: &'a Graph,
        flow: &'a Flow,
        used: &'a [bool],
        target: Target,
        isa: Isa,
        function: Function,
    ) -> Self {
        Selector {
            graph,
            flow,
            used,
            target,
            isa,
            function,
            labels: vec![Vec::new(); graph.blocks.len()],
            layout: Vec::new(),
            origin: Origin::default(),
            homes: FxHashMap::default(),
            tuples: FxHashMap::default(),
            masks: FxHashMap::default(),
            scale_flags: FxHashMap::default(),
            saved_exec: None,
        }
    }

    /// `whole_wave` says of each node whether it runs with every lane on.
    pub fn run(mut self, whole_wave: &[bool], kernarg_dwords: u32) -> Result<Function, Uncovered> {
        let kernarg_loads = self.plan_kernarg_loads(kernarg_dwords);
        self.plan_tuples(whole_wave);
        let graph = self.graph;
        let mut phis_below = vec![Vec::new(); graph.blocks.len()];
        for (id, node) in graph.code().filter(|(_, node)| matches!(node.op, Op::Phi(_))) {
            if let Some(dominator) = self.flow.cfg.immediate_dominator(node.block) {
                phis_below[dominator].extend(self.flow.is_awaited(node.block).then_some(id));
            }
        }
        'blocks: for (index, block) in graph.blocks.iter().enumerate() {
            self.origin = block.nodes.first().map_or(block.origin, |&id| graph.nodes[id].origin);
            self.enter(index);
            if index == 0 {
                self.receive_inputs(&kernarg_loads);
            }
            for &id in &block.nodes {
                let node = &graph.nodes[id];
                self.origin = node.origin;
                self.set_whole_wave(whole_wave[id]);
                if self.is_tail_call(node)? {
                    self.tail_call(node);
                    continue 'blocks;
                }
                self.node(id);
            }
            self.origin = block.origin;
            self.set_whole_wave(false);
            self.leave(index, &phis_below[index]);
        }
        Ok(self.finish())
    }

    fn node(&mut self, id: NodeId) {
        let node = &self.graph.nodes[id];
        match &node.op {
            Op::Input(_) | Op::Kernarg(_) | Op::Phi(_) | Op::AsmResult(_) => {}
            &Op::Alu(alu) => self.alu(id, alu),
            Op::Add64 | Op::Sub64 => self.add64(id),
            &Op::Mad64 { signed } => self.mad64(id, signed),
            &Op::Compare(comparison) => self.compare(id, comparison),
            &Op::Logic(alu) => self.logic(id, alu),
            Op::Select => self.select(id),
            Op::DivScale | Op::DivFmas => self.division_step(id),
            Op::CrossLane(instruction) => self.cross_lane(id, instruction),
            Op::SetInactive => self.set_inactive(id),
            Op::ReadLane => self.read_lane(id),
            Op::Spread | Op::FromWholeWave => {
                let to = self.result(id);
                self.copy(to, &node.args[0]);
            }
            Op::Ballot => {
                let (condition, to) = (self.mask(node.args[0][0]), self.result(id));
                self.push_mask("S_AND", operands![to.def(), condition, self.exec()]);
            }
            &Op::Address { symbol, got } => {
                let to = self.result(id);
                self.push("SI_PC_ADD_REL_OFFSET", operands![to.def(), Operand::Text(symbol), i64::from(got)]);
            }
            &Op::Frame(area, offset) => {
                let opcode = match area {
                    Area::Incoming => "FRAME_INCOMING",
                    Area::Allocas => "FRAME_ALLOCAS",
                    Area::Outgoing => "FRAME_OUTGOING",
                };
                let to = self.result(id);
                self.push(opcode, operands![to.def(), i64::from(offset)]);
            }
            Op::Named(name) => {
                let to = self.result(id);
                self.push(
                    if node.dwords == 1 { "S_MOV_B32" } else { "S_MOV_B64" },
                    operands![to.def(), Operand::named(name)],
                );
            }
            &Op::Memory(access) => self.memory(id, access),
            Op::Plain(opcode, text) if text.is_empty() => self.push(opcode, Vec::new()),
            &Op::Plain(opcode, text) => {
                self.push(opcode, vec![text.parse().map_or(Operand::Text(text), Operand::Imm)]);
            }
            Op::Trap => self.trap(),
            Op::Gws(opcode) => self.gws(node, opcode),
            Op::Asm(asm) => self.inline_asm(node, asm),
            Op::Call(site) => self.call(id, site),
            Op::Return => self.ret(node),
        }
    }

    /// Copies the registers that arrive before anything can overwrite them, then loads the arguments.
    fn receive_inputs(&mut self, kernarg_loads: &[memory::KernargLoad]) {
        let graph = self.graph;
        for (id, node) in graph.code() {
            if let Op::Input(register) = node.op {
                self.origin = node.origin;
                let to = self.result(id);
                self.push("COPY", operands![to.def(), RegOperand::physical(register, node.dwords)]);
            }
        }
        kernarg_loads.iter().for_each(|load| self.load_kernarg(load));
    }

    fn args(&self, id: NodeId) -> Vec<&'a [Word]> {
        self.graph.nodes[id].args.iter().map(Vec::as_slice).collect()
    }

    /// What the instruction set has for gfx9's opcode `name`.
    fn opcode(&self, name: &str) -> Opcode {
        Opcode::new(self.isa.opcode(name))
    }

    fn push(&mut self, name: &str, operands: Vec<Operand>) {
        self.push_opcode(self.opcode(name), operands);
    }

    /// Adds an instruction, with the early clobbers and the implicit operands that the table gives it.
    fn push_opcode(&mut self, opcode: Opcode, operands: Vec<Operand>) {
        let mut inst = Inst {
            span: Some(self.origin.span),
            line: self.origin.line,
            ..Inst::with_opcode(opcode, operands)
        };
        // A matrix instruction's accumulator is its result, which already keeps the other sources out of that.
        if opcode.operands.first().is_some_and(|result| result.early_clobber) && !opcode.has(Traits::MATRIX) {
            inst.registers_mut().take(1).for_each(|result| result.flags |= Flags::EARLY_CLOBBER);
        }
        inst.add_implicit_operands(self.target.wave_size);
        let is_vector = inst.registers().any(|operand| self.function.bank(operand).is_vector());
        if is_vector && opcode.kind != OpKind::ImplicitDef && !inst.operands.contains(&Operand::READS_EXEC) {
            inst.operands.push(Operand::READS_EXEC);
        }
        self.code().push(inst);
    }

    /// Adds a scalar instruction on lane masks: `stem` and the width of the wave.
    fn push_mask(&mut self, stem: &str, operands: Vec<Operand>) {
        self.push(&format!("{stem}_B{}", self.target.wave_size), operands);
    }

    /// The same, as a terminator that sets exec.
    fn end_with_exec(&mut self, stem: &str, sources: Vec<Operand>) {
        self.push(
            &format!("{stem}_B{}_term", self.target.wave_size),
            [vec![self.set_exec()], sources].concat(),
        );
    }

    fn mask_dwords(&self) -> u32 {
        self.target.wave_size / 32
    }

    fn exec(&self) -> Operand {
        Operand::Special(Special::exec(self.target.wave_size), Flags::empty())
    }

    fn set_exec(&self) -> Operand {
        Operand::Special(Special::exec(self.target.wave_size), Flags::DEF)
    }

    fn code(&mut self) -> &mut Vec<Inst> {
        &mut self.labels[self.layout.last().map_or(0, |label| label.index())]
    }

    fn is_scalar(&self, words: &[Word]) -> bool {
        words.iter().all(|&word| self.flow.file(word) == File::Sgpr)
    }

    /// Gives the function the labels that can be reached, as its blocks.
    fn finish(mut self) -> Function {
        let targets = |code: &[Inst]| -> Vec<BlockId> {
            let operands = code.iter().flat_map(|inst| &inst.operands);
            operands
                .filter_map(|operand| if let Operand::Block(to) = operand { Some(*to) } else { None })
                .collect()
        };
        let mut blocks = vec![None; self.labels.len()];
        let mut work = vec![BlockId(0)];
        while let Some(label) = work.pop() {
            if blocks[label.index()].replace(label).is_none() {
                work.extend(targets(&self.labels[label.index()]));
            }
        }
        self.layout.retain(|label| blocks[label.index()].is_some());
        for label in &self.layout {
            blocks[label.index()] = Some(self.function.add_block());
        }
        for (block, label) in self.function.block_ids().zip(&self.layout) {
            for mut inst in std::mem::take(&mut self.labels[label.index()]) {
                for operand in &mut inst.operands {
                    if let Operand::Block(to) = operand {
                        *to = blocks[to.index()].unwrap_or(*to);
                        self.function.add_edge(block, *to);
                    }
                }
                self.function.push(block, inst);
            }
        }
        self.function
    }
}
