//! Branches, traps, exec masks, phis and waterfall loops.
//!
//! A block's mask is live exactly where the block is in the frontier, so a jump that widens the
//! frontier first clears the masks that it adds. No block with vector code runs with exec 0.

use super::{Selector, operands};
use crate::lower::flow::{Frontier, next_block};
use crate::lower::graph::{Exit, NodeId, Op, Word};
use crate::machine::{BlockId, Flags, Operand, RegClass, RegOperand, Special, Symbol};
use crate::target::{Feature, File};

fn label_of(block: usize) -> BlockId {
    BlockId(block as u32)
}

impl Selector<'_> {
    fn new_label(&mut self) -> BlockId {
        self.labels.push(Vec::new());
        label_of(self.labels.len() - 1)
    }

    fn branch(&mut self, opcode: &str, to: BlockId) {
        self.push(opcode, vec![Operand::Block(to)]);
    }

    /// Ends the machine block by falling into a new one.
    fn split(&mut self) -> BlockId {
        let next = self.new_label();
        self.branch("S_BRANCH", next);
        self.layout.push(next);
        next
    }

    /// The mask of the lanes waiting at `block`. Lanes that only wait for a kernel's end need none.
    fn waiting(&mut self, block: usize) -> Option<RegOperand> {
        if self.function.is_kernel && matches!(self.graph.blocks[block].exit, Exit::End) {
            return None;
        }
        let class = RegClass::sgpr(self.mask_dwords());
        Some(*self.masks.entry(block).or_insert_with(|| {
            let mask = self.function.add_value(class);
            self.function
                .values
                .last_mut()
                .into_iter()
                .for_each(|value| value.name = Some(Symbol::new("waiting lanes")));
            mask
        }))
    }

    fn clear_new_masks(&mut self, frontier: &Frontier, next: usize) {
        for &block in self.flow.arrivals[next].frontier.difference(frontier) {
            if let Some(mask) = self.waiting(block) {
                self.push_mask("S_MOV", operands![mask.def(), 0]);
            }
        }
    }

    /// Makes lanes wait at `block`: those that the mask instruction `opcode` gives from `sources`.
    fn defer(&mut self, frontier: &mut Frontier, block: usize, opcode: &str, sources: Vec<Operand>) {
        let first = frontier.insert(block);
        let Some(mask) = self.waiting(block) else { return };
        if first {
            return self.push_mask(opcode, [operands![mask.def()], sources].concat());
        }
        let mut lanes = sources[0];
        if sources.len() > 1 {
            let some = self.fresh_mask();
            self.push_mask(opcode, [operands![some.def()], sources].concat());
            lanes = some.into();
        }
        self.push_mask("S_OR", operands![mask.def(), mask, lanes]);
    }

    pub(super) fn enter(&mut self, block: usize) {
        self.layout.push(label_of(block));
        if let Some(mask) = self.flow.is_awaited(block).then(|| self.waiting(block)).flatten() {
            match self.flow.arrivals[block].direct {
                true => self.push_mask("S_OR", operands![self.set_exec(), self.exec(), mask]),
                false => self.push_mask("S_MOV", operands![self.set_exec(), mask]),
            }
        }
        if let Some(skip) = self.flow.skip(block) {
            self.clear_new_masks(&self.flow.frontier(block), skip);
            self.branch("S_CBRANCH_EXECZ", label_of(skip));
        }
        if !self.code().is_empty() {
            self.split();
        }
    }

    /// `phis_below` are those of the awaited blocks that `block` immediately dominates.
    pub(super) fn leave(&mut self, block: usize, phis_below: &[NodeId]) {
        // The wave can skip every block that sets such a phi, which would make it live from the entry.
        for &id in phis_below {
            let phi = self.result(id);
            self.push("IMPLICIT_DEF", operands![phi.def()]);
        }
        let mut frontier = self.flow.frontier(block);
        match self.graph.blocks[block].exit {
            Exit::End => {}
            Exit::Jump(target) => self.take_edge(block, frontier, target),
            Exit::Branch(condition, then, otherwise) if self.flow.is_divergent(condition) => {
                self.set_phis(block, then);
                self.set_phis(block, otherwise);
                let mask = self.mask(condition);
                let (stay, wait) = if then < otherwise { ("S_AND", "S_ANDN2") } else { ("S_ANDN2", "S_AND") };
                self.defer(&mut frontier, then.max(otherwise), wait, vec![self.exec(), mask]);
                self.end_with_exec(stay, vec![self.exec(), mask]);
                self.split();
                self.go(frontier, then.min(otherwise));
            }
            Exit::Branch(condition, then, otherwise) => {
                let far = self.new_label();
                self.set_scc(condition);
                self.branch(if then < otherwise { "S_CBRANCH_SCC1" } else { "S_CBRANCH_SCC0" }, far);
                self.split();
                self.take_edge(block, frontier.clone(), then.max(otherwise));
                self.layout.push(far);
                self.take_edge(block, frontier, then.min(otherwise));
            }
        }
    }

    /// All active lanes go to `to`, so its phis are set on the edge. Set before a loop's branch, those of its exit would
    /// be a second copy of every accumulator.
    fn take_edge(&mut self, from: usize, frontier: Frontier, to: usize) {
        self.set_phis(from, to);
        self.go(frontier, to);
    }

    /// Sends the active lanes to `target`, at once or after the blocks where others wait.
    fn go(&mut self, mut frontier: Frontier, target: usize) {
        let next = next_block(&frontier, target);
        if next != target {
            self.defer(&mut frontier, target, "S_MOV", vec![self.exec()]);
        }
        self.clear_new_masks(&frontier, next);
        if next != target && self.flow.arrivals[next].direct {
            self.end_with_exec("S_MOV", operands![0]);
        }
        self.branch("S_BRANCH", label_of(next));
    }

    /// Sets the phis of `to` in all lanes of `from`. Those that go elsewhere lose nothing: the old value
    /// of a phi is dead before a forward edge, and a latch has no other successor.
    fn set_phis(&mut self, from: usize, to: usize) {
        let graph = self.graph;
        let incoming = |&id: &NodeId| Some((id, graph.nodes[id].incoming_from(from)?));
        let moves: Vec<(NodeId, Word)> = graph.blocks[to].nodes.iter().filter_map(incoming).collect();
        let is_sibling = |word: Word| {
            word.node()
                .is_some_and(|id| graph.nodes[id].block == to && matches!(graph.nodes[id].op, Op::Phi(_)))
        };
        let (swapped, plain): (Vec<_>, Vec<_>) = moves
            .into_iter()
            .filter(|&(id, value)| value != Word::Of(id, 0))
            .partition(|&(_, value)| is_sibling(value));
        let mut staged = Vec::new();
        for (id, value) in swapped {
            let temporary = self.fresh(self.flow.file(Word::Of(id, 0)), 1);
            self.copy(temporary, &[value]);
            staged.push((self.result(id), temporary));
        }
        let plain: Vec<(RegOperand, Word)> =
            plain.into_iter().map(|(id, value)| (self.result(id), value)).collect();
        for run in plain.chunk_by(|a, b| a.0.sub(1, 1) == b.0) {
            let values: Vec<Word> = run.iter().map(|&(_, value)| value).collect();
            self.copy(run[0].0.sub(0, run.len() as u32), &values);
        }
        staged.into_iter().for_each(|(phi, temporary)| self.push("COPY", operands![phi.def(), temporary]));
    }

    /// Where `s_trap` may do nothing, the wave then raises the queue's error interrupt itself, and halts.
    pub(super) fn trap(&mut self) {
        const DOORBELL_ID: i64 = 0x3ff;
        const ABORT: i64 = 0x400;
        self.push("S_TRAP", operands![2]);
        if !self.isa.has(Feature::TrapBug) {
            return;
        }
        let [doorbell, id] = [(); 2].map(|()| self.fresh(File::Sgpr, 1));
        self.push(
            "S_SENDMSG_RTN_B32",
            vec![doorbell.def().into(), Operand::named("sendmsg(MSG_RTN_GET_DOORBELL)")],
        );
        self.push("S_AND_B32", operands![id.def(), doorbell, DOORBELL_ID]);
        self.push("S_OR_B32", operands![Operand::Special(Special::M0, Flags::DEF), id, ABORT]);
        self.push("S_SENDMSG", vec![Operand::text("sendmsg(MSG_INTERRUPT)")]);
        self.push("S_SETHALT", operands![5]);
    }

    /// Runs `body` with `words` in SGPRs. If they differ by lane it runs in a waterfall loop, once for
    /// each value, with the lanes that have that value.
    pub(super) fn with_scalar(&mut self, words: &[Word], body: impl FnOnce(&mut Self, RegOperand)) {
        if !words.iter().any(|&word| self.flow.is_divergent(word)) {
            let scalar = self.register(words, File::Sgpr);
            return body(self, scalar);
        }
        let pairs: Vec<RegOperand> = words.chunks(2).map(|pair| self.vgpr(pair)).collect();
        let (entered, left) =
            (self.fresh(File::Sgpr, self.mask_dwords()), self.fresh(File::Sgpr, self.mask_dwords()));
        self.push_mask("S_MOV", operands![entered.def(), self.exec()]);
        let again = self.split();
        let first = self.fresh(File::Sgpr, words.len() as u32);
        let matching = self.fresh_mask();
        for (dword, pair) in (0..).step_by(2).zip(pairs) {
            let dwords = pair.part.dwords();
            for half in 0..dwords {
                self.push(
                    "V_READFIRSTLANE_B32",
                    operands![first.sub(dword + half, 1).def(), pair.sub(half, 1)],
                );
            }
            let equal = if dword == 0 { matching } else { self.fresh_mask() };
            self.push(
                &format!("V_CMP_EQ_U{}_e64", 32 * dwords),
                operands![equal.def(), first.sub(dword, dwords), pair],
            );
            if dword > 0 {
                self.push_mask("S_AND", operands![matching.def(), matching, equal]);
            }
        }
        self.push_mask("S_ANDN2", operands![left.def(), self.exec(), matching]);
        self.end_with_exec("S_MOV", operands![matching]);
        self.split();
        body(self, first);
        self.end_with_exec("S_MOV", operands![left]);
        self.branch("S_CBRANCH_EXECNZ", again);
        self.split();
        self.push_mask("S_MOV", operands![self.set_exec(), entered]);
        self.split();
    }
}
