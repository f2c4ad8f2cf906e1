//! A function as SSA over 32-bit words, between the IR and machine code.
//!
//! Vectors, aggregates and wide integers are gone: a value is a list of words. An integer narrower
//! than its words is zero-extended. A condition is one word that stands for a lane mask, whose bits
//! mean something only in the lanes that computed it; conditions cross phis as 0 or 1.

use rustc_hash::FxHashMap;

use super::table::{Alu, Comparison};
use crate::analysis::Cfg;
use crate::ir::{FunctionId, Tail};
use crate::machine::{SourceLine, Symbol};
use crate::source::Span;
use crate::target::{File, PhysReg};

pub type NodeId = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Word {
    Const(u32),
    /// One dword of a node's result.
    Of(NodeId, u32),
}

pub type Words = Vec<Word>;

impl Word {
    pub const ZERO: Word = Word::Const(0);
    pub const FALSE: Word = Word::ZERO;
    pub const TRUE: Word = Word::Const(!0);

    pub fn node(self) -> Option<NodeId> {
        match self {
            Word::Const(_) => None,
            Word::Of(node, _) => Some(node),
        }
    }

    pub fn pair(value: u64) -> Words {
        vec![Word::Const(value as u32), Word::Const((value >> 32) as u32)]
    }
}

/// The value of one or two constant words.
pub fn constant(words: &[Word]) -> Option<u64> {
    match *words {
        [Word::Const(low)] => Some(low.into()),
        [Word::Const(low), Word::Const(high)] => Some(u64::from(high) << 32 | u64::from(low)),
        _ => None,
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    /// What a register holds at entry.
    Input(PhysReg),
    /// A dword of the kernarg segment, whose address is the argument.
    Kernarg(u32),
    /// One argument for each of these predecessors.
    Phi(Vec<usize>),
    Alu(Alu),
    Add64,
    Sub64,
    /// The 64-bit product of two words, plus a 64-bit value.
    Mad64 {
        signed: bool,
    },
    Compare(Comparison),
    /// `And`, `Or` or `Xor` of conditions.
    Logic(Alu),
    /// Condition, then, otherwise.
    Select,
    /// Prepares the first argument for a division of the third by the second.
    DivScale,
    /// A fused multiply-add that undoes the `DivScale` which gave its fourth argument.
    DivFmas,
    CrossLane(Box<CrossLane>),
    /// The first argument in the active lanes, and the second in the others.
    SetInactive,
    /// Its argument, which is computed with every lane on.
    FromWholeWave,
    /// Its argument, in a VGPR.
    Spread,
    /// Its argument in the first active lane, or in the lane that a second argument names.
    ReadLane,
    /// A condition as a number with a bit for each lane.
    Ballot,
    /// The address of a symbol, or with `got` that of its entry in the global offset table.
    Address {
        symbol: Symbol,
        got: bool,
    },
    /// The private address of a byte in a part of the frame.
    Frame(Area, u32),
    /// A register that is never allocated, by its name.
    Named(&'static str),
    Memory(Access),
    /// An opcode that takes no register, and its text.
    Plain(&'static str, Symbol),
    Trap,
    /// A global wave sync opcode; the resource id and, for some, the data.
    Gws(&'static str),
    /// Its arguments are an `AsmResult` for each output, then the inputs.
    Asm(Box<Asm>),
    /// What the `Asm` after it writes. It has no code of its own.
    AsmResult(Place),
    /// The target; the caller's return address, if it may be a tail call; then a value for each register.
    Call(Box<CallSite>),
    /// A kernel's end; or the return address, then one word for each register from v0.
    Return,
}

/// One instruction whose result in a lane depends on other lanes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CrossLane {
    pub opcode: &'static str,
    /// One for each argument.
    pub sources: Vec<Source>,
    pub modifiers: Symbol,
    /// Of the result.
    pub file: File,
}

/// Where a [`CrossLane`] instruction reads an argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    Vgpr,
    Scalar,
    /// A scalar that numbers a lane.
    Lane,
    /// In the registers of the result, and not written in assembly.
    Tied,
    /// In the registers of the result, since one that only partly overlapped it would be illegal.
    Accumulator,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Area {
    /// The function's own stack arguments.
    Incoming,
    Allocas,
    /// The stack arguments of the next call.
    Outgoing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Space {
    Global,
    /// Global memory that the scalar unit may read.
    Constant,
    Flat,
    Lds,
    Private,
    Buffer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Transfer {
    Load,
    Store,
    /// The operation's name in global memory and in LDS.
    Atomic(&'static str, &'static str),
}

impl Transfer {
    pub const COMPARE_SWAP: Transfer = Transfer::Atomic("CMPSWAP", "CMPST_B");
}

/// Its arguments are the address, the data, and a buffer's resource and scalar offset; all but the first may be
/// empty. In a structured buffer the address is an index and an offset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Access {
    pub space: Space,
    pub transfer: Transfer,
    pub bytes: u32,
    pub offset: i32,
    /// Cache modifiers, as assembly writes them.
    pub cache: &'static str,
    /// Kept even if its result is unused.
    pub volatile: bool,
}

/// Where inline assembly wants an operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Any(File),
    Fixed(PhysReg),
    /// In the registers of this output.
    Tied(usize),
    Immediate(i64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AsmOutput {
    pub place: Place,
    pub early_clobber: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Asm {
    pub template: Symbol,
    pub outputs: Vec<AsmOutput>,
    pub inputs: Vec<Place>,
    pub clobbers: Vec<PhysReg>,
}

/// A value that differs by lane, passed to a parameter that lives in SGPRs.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PerLaneArgument {
    pub call: Span,
    /// `None` for an indirect call.
    pub callee: Option<FunctionId>,
    /// From 0.
    pub index: usize,
    pub argument: Span,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CallSite {
    /// Each register, and for an `inreg` argument what to report if its value differs by lane.
    pub registers: Vec<(PhysReg, Option<PerLaneArgument>)>,
    /// `Allowed` or `Required` only if the function then returns the result unchanged.
    pub tail: Tail,
}

impl Op {
    pub fn is_condition(&self) -> bool {
        matches!(self, Op::Compare(_) | Op::Logic(_))
    }

    /// The dwords of its result need not be neighbours.
    pub fn has_separate_results(&self) -> bool {
        match self {
            Op::CrossLane(instruction) => instruction.sources.starts_with(&[Source::Tied; 2]),
            _ => matches!(self, Op::Call(_)),
        }
    }

    fn has_effect(&self) -> bool {
        match self {
            Op::Memory(access) => access.volatile || access.transfer != Transfer::Load,
            _ => {
                matches!(self, Op::Plain(..) | Op::Trap | Op::Gws(_) | Op::Asm(_) | Op::Call(_) | Op::Return)
            }
        }
    }
}

/// The IR that something was made from.
#[derive(Clone, Copy, Debug, Default)]
pub struct Origin {
    pub span: Span,
    pub line: Option<SourceLine>,
}

#[derive(Clone, Debug)]
pub struct Node {
    pub op: Op,
    pub args: Vec<Words>,
    pub dwords: u32,
    /// No dword of the result is higher than this.
    pub max: u32,
    pub block: usize,
    pub origin: Origin,
    pub name: Option<Symbol>,
}

impl Node {
    /// What a phi is given by `predecessor`.
    pub fn incoming_from(&self, predecessor: usize) -> Option<Word> {
        let Op::Phi(blocks) = &self.op else { return None };
        Some(self.args[blocks.iter().position(|&block| block == predecessor)?][0])
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub enum Exit {
    #[default]
    End,
    Jump(usize),
    /// The condition, and two different blocks: where to go if it holds, and if not.
    Branch(Word, usize, usize),
}

#[derive(Clone, Debug, Default)]
pub struct Block {
    pub nodes: Vec<NodeId>,
    pub exit: Exit,
    pub origin: Origin,
}

impl Block {
    /// Sends its edge to `old` to `new` instead.
    pub fn redirect(&mut self, old: usize, new: usize) {
        let moved = |to: usize| if to == old { new } else { to };
        self.exit = match self.exit {
            Exit::End => Exit::End,
            Exit::Jump(to) => Exit::Jump(moved(to)),
            Exit::Branch(condition, then, otherwise) => {
                Exit::Branch(condition, moved(then), moved(otherwise))
            }
        };
    }

    pub fn successors(&self) -> Vec<usize> {
        match self.exit {
            Exit::End => Vec::new(),
            Exit::Jump(to) => vec![to],
            Exit::Branch(_, then, otherwise) => vec![then, otherwise],
        }
    }
}

/// Block 0 is the entry, and one block ends the function. A loop's header has two predecessors, each
/// of which goes nowhere else: its preheader and its latch.
#[derive(Debug, Default)]
pub struct Graph {
    pub nodes: Vec<Node>,
    pub blocks: Vec<Block>,
}

impl Graph {
    pub fn add(&mut self, node: Node) -> NodeId {
        self.blocks[node.block].nodes.push(self.nodes.len());
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    pub fn result(&self, id: NodeId) -> Words {
        (0..self.nodes[id].dwords).map(|dword| Word::Of(id, dword)).collect()
    }

    /// The nodes that are in use, in the order of the code.
    pub fn code(&self) -> impl Iterator<Item = (NodeId, &Node)> {
        self.blocks.iter().flat_map(|block| &block.nodes).map(|&id| (id, &self.nodes[id]))
    }

    pub fn cfg(&self) -> Cfg {
        let edges =
            self.blocks.iter().enumerate().flat_map(|(from, block)| {
                block.successors().into_iter().map(move |to| (from as u32, to as u32))
            });
        Cfg::new(self.blocks.len(), edges)
    }

    /// Visits every use of a word with the block that it is used in: for a phi, the predecessor.
    pub fn each_use(&mut self, mut visit: impl FnMut(&mut Word, usize)) {
        for (index, block) in self.blocks.iter_mut().enumerate() {
            for &id in &block.nodes {
                let Node { op, args, .. } = &mut self.nodes[id];
                for (position, words) in args.iter_mut().enumerate() {
                    let at = if let Op::Phi(from) = op { from[position] } else { index };
                    words.iter_mut().for_each(|word| visit(word, at));
                }
            }
            if let Exit::Branch(condition, ..) = &mut block.exit {
                visit(condition, index);
            }
        }
    }

    /// Replaces each phi that has only one value by that value.
    pub fn fold_phis(&mut self) {
        let mut same: FxHashMap<Word, Word> = FxHashMap::default();
        let last = |same: &FxHashMap<Word, Word>, word| {
            std::iter::successors(Some(word), |word| same.get(word).copied()).last().unwrap_or(word)
        };
        loop {
            let known = same.len();
            for (id, node) in self.code().filter(|(_, node)| matches!(node.op, Op::Phi(_))) {
                let phi = Word::Of(id, 0);
                let mut values =
                    node.args.iter().map(|arg| last(&same, arg[0])).filter(|&value| value != phi);
                let only = values.next().filter(|&first| values.all(|value| value == first));
                if let Some(value) = only {
                    same.entry(phi).or_insert(value);
                }
            }
            if same.len() == known {
                return self.each_use(|word, _| *word = last(&same, *word));
            }
        }
    }

    /// Drops the nodes that nothing needs, and says of each node whether its result is used.
    pub fn sweep(&mut self) -> Vec<bool> {
        let conditions = self.blocks.iter().filter_map(|block| match block.exit {
            Exit::Branch(condition, ..) => Some(condition),
            _ => None,
        });
        let effects = self.code().filter(|(_, node)| node.op.has_effect());
        let mut work: Words = effects.flat_map(|(_, node)| node.args.concat()).chain(conditions).collect();
        let mut used = vec![false; self.nodes.len()];
        while let Some(word) = work.pop() {
            if let Some(id) = word.node().filter(|&id| !used[id]) {
                used[id] = true;
                work.extend(self.nodes[id].args.iter().flatten());
            }
        }
        for block in &mut self.blocks {
            block.nodes.retain(|&id| used[id] || self.nodes[id].op.has_effect());
        }
        used
    }

    /// Renumbers the blocks in `order`, which leaves out only blocks that cannot be reached.
    pub fn reorder(&mut self, order: &[usize]) {
        let mut rank = vec![0; self.blocks.len()];
        order.iter().enumerate().for_each(|(new, &old)| rank[old] = new);
        self.blocks = order.iter().map(|&old| std::mem::take(&mut self.blocks[old])).collect();
        for block in &mut self.blocks {
            block.exit = match block.exit {
                Exit::End => Exit::End,
                Exit::Jump(to) => Exit::Jump(rank[to]),
                Exit::Branch(condition, then, otherwise) => {
                    Exit::Branch(condition, rank[then], rank[otherwise])
                }
            };
        }
        for node in &mut self.nodes {
            node.block = rank[node.block];
            if let Op::Phi(from) = &mut node.op {
                from.iter_mut().for_each(|block| *block = rank[*block]);
            }
        }
    }
}
