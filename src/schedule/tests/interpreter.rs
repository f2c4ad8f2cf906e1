//! Runs the random programs in virtual registers, on a wave of four lanes, to check the proof itself.
//!
//! An instruction's result is a hash of its immediates and of all that it reads, so any wrong operand shows in
//! what is stored. Masks, branches and the order of memory have their real meaning.

use std::collections::{BTreeMap, HashMap};
use std::hash::{BuildHasher, Hash};

use crate::isa::Traits;
use crate::machine::{
    BlockId, Flags, Function, Inst, MemoryOrder, OpKind, Operand, Reg, RegOperand, Special,
};

const LANES: usize = 4;

/// `None` is undefined.
pub type Word = Option<u64>;

#[derive(Clone, Copy, Default)]
struct Lane {
    word: Word,
    /// When it was written. Only what one instruction wrote together is there for other lanes to read.
    time: usize,
}

#[derive(Default)]
struct Wave {
    exec: u64,
    scc: Word,
    mode: Word,
    /// An SGPR has its word in every lane. A mask is in the first of its pair.
    registers: HashMap<(Reg, u32), [Lane; LANES]>,
    /// A hash of the stores so far to LDS, and of those to global memory.
    memories: [u64; 2],
    time: usize,
    /// How often each condition has been asked for.
    decisions: HashMap<Vec<i64>, u64>,
    /// By the immediates of a store or a call: what it saw, each time.
    seen: BTreeMap<Vec<i64>, Vec<Word>>,
}

fn hash(value: impl Hash) -> u64 {
    std::hash::BuildHasherDefault::<std::hash::DefaultHasher>::default().hash_one(value)
}

/// Everything that the function stores or passes to a call.
pub fn run(code: &Function) -> Vec<Word> {
    let mut wave = Wave { exec: (1 << LANES) - 1, mode: Some(0), ..Wave::default() };
    let mut block = BlockId(0);
    while block.index() < code.blocks.len() {
        block = code.insts_of(block).find_map(|inst| wave.step(code, inst)).unwrap_or(BlockId(block.0 + 1));
    }
    wave.seen.into_values().flatten().collect()
}

fn dwords(operand: &RegOperand) -> impl Iterator<Item = (Reg, u32)> + use<> {
    let (reg, first) = (operand.reg, operand.part.first_dword());
    (first..first + operand.part.dwords()).map(move |dword| (reg, dword))
}

impl Wave {
    fn lanes(&self, operand: &RegOperand) -> impl Iterator<Item = [Lane; LANES]> {
        dwords(operand).map(|dword| self.registers.get(&dword).copied().unwrap_or_default())
    }

    fn mask(&self, operand: &Operand) -> u64 {
        operand.register().map_or(self.exec, |register| self.lanes(register).next().unwrap()[0].word.unwrap())
    }

    fn set_scalar(&mut self, operand: &Operand, word: Word) {
        match *operand {
            Operand::Reg(register) => {
                self.registers
                    .extend(dwords(&register).map(|dword| (dword, [Lane { word, time: 0 }; LANES])));
            }
            Operand::Special(Special::Scc, _) => self.scc = word,
            Operand::Special(Special::Mode, _) => self.mode = word,
            _ => self.exec = word.unwrap(),
        }
    }

    fn active(&self) -> impl Iterator<Item = usize> + use<> {
        let exec = self.exec;
        (0..LANES).filter(move |lane| exec >> lane & 1 == 1)
    }

    /// Gives the block to jump to.
    fn step(&mut self, code: &Function, inst: &Inst) -> Option<BlockId> {
        self.time += 1;
        let operands = &inst.operands;
        let immediates: Vec<i64> = operands
            .iter()
            .filter_map(|operand| if let Operand::Imm(number) = *operand { Some(number) } else { None })
            .collect();
        let target = operands
            .iter()
            .find_map(|operand| if let Operand::Block(block) = *operand { Some(block) } else { None });
        let mut decide = || {
            hash((
                &immediates,
                *self.decisions.entry(immediates.clone()).and_modify(|count| *count += 1).or_default(),
            ))
        };
        let (word, exec) = match inst.opcode.llvm_name {
            "S_BRANCH" => return target,
            "S_CBRANCH_SCC1" => return target.filter(|_| self.scc.unwrap() % 5 < 2),
            "S_CBRANCH_EXECZ" => return target.filter(|_| self.exec == 0),
            "S_CBRANCH_EXECNZ" => return target.filter(|_| self.exec != 0),
            "S_CMP_LG_U32" => (decide(), None),
            "V_CMP_T_U32_e64" => (decide() & self.exec, None),
            "S_MOV_B64_term" | "EXIT_STRICT_WWM" => (self.mask(&operands[1]), None),
            "S_XOR_B64" | "S_XOR_B64_term" => (self.mask(&operands[1]) ^ self.mask(&operands[2]), None),
            "S_OR_B64" => (self.mask(&operands[1]) | self.mask(&operands[2]), None),
            "S_OR_SAVEEXEC_B64" => (self.exec, Some(self.exec | self.mask(&operands[1]))),
            "ENTER_STRICT_WWM" => (self.exec, Some((1 << LANES) - 1)),
            "COPY" if operands[1].register().is_none() => (self.exec, None),
            _ => {
                self.compute(code, inst, immediates);
                return None;
            }
        };
        let results = operands.iter().filter(|operand| operand.flags().contains(Flags::DEF));
        results.for_each(|result| self.set_scalar(result, Some(word)));
        self.exec = exec.unwrap_or(self.exec);
        None
    }

    /// The hash of what one lane reads.
    fn operands(&self, code: &Function, inst: &Inst, lane: usize) -> Word {
        let mut words = Vec::new();
        for operand in inst.operands.iter().filter(|operand| !operand.flags().contains(Flags::DEF)) {
            match operand {
                Operand::Reg(mask) if !code.bank(mask).is_vector() && mask.part.dwords() == 2 => {
                    // The second of the pair says which bits are defined.
                    let [bits, defined] = [0, 1]
                        .map(|dword| self.lanes(mask).nth(dword).unwrap()[0].word.unwrap_or(0) >> lane & 1);
                    words.push(Some(bits).filter(|_| defined == 1));
                }
                Operand::Reg(register) if inst.opcode.is("V_PERMLANE64_B32") => {
                    let across = |lanes: [Lane; LANES]| {
                        lanes[lane ^ 1].word.filter(|_| lanes[lane ^ 1].time == lanes[lane].time)
                    };
                    words.extend(self.lanes(register).map(across));
                }
                Operand::Reg(register) => words.extend(self.lanes(register).map(|lanes| lanes[lane].word)),
                Operand::Special(Special::Scc, _) => words.push(self.scc),
                Operand::Special(Special::Mode, _) => words.push(self.mode),
                _ => {}
            }
        }
        words.into_iter().collect::<Option<Vec<u64>>>().map(hash)
    }

    fn compute(&mut self, code: &Function, inst: &Inst, immediates: Vec<i64>) {
        let opcode = inst.opcode;
        let spaces = if opcode.has(Traits::DS) {
            0..1
        } else if opcode.has(Traits::GLOBAL) {
            1..2
        } else {
            0..2
        };
        let is_ordered =
            opcode.has_side_effects() || (opcode.may_load() && inst.memory == MemoryOrder::Ordered);
        let loaded = (opcode.may_load() && inst.memory != MemoryOrder::Invariant)
            .then(|| hash(&self.memories[spaces.clone()]));
        let is_uniform = !opcode.has(Traits::VALU | Traits::LOAD);
        let result = |lane| {
            let operands = self.operands(code, inst, lane).filter(|_| opcode.kind != OpKind::ImplicitDef)?;
            Some(hash((operands, &immediates, loaded, if is_uniform { 0 } else { lane })))
        };
        let words: [Word; LANES] = std::array::from_fn(result);
        if opcode.may_store() || is_ordered {
            let seen = self
                .active()
                .map(|lane| words[lane])
                .chain([Some(hash(&self.memories[spaces.clone()]))])
                .collect::<Vec<_>>();
            self.seen.entry(immediates.clone()).or_default().extend(seen);
            self.memories[spaces].iter_mut().for_each(|memory| *memory = hash((*memory, &immediates)));
        }
        for operand in inst.operands.iter().filter(|operand| operand.flags().contains(Flags::DEF)) {
            match operand {
                Operand::Reg(register) if code.bank(register).is_vector() => {
                    self.set_vector(code, register, words);
                }
                Operand::Reg(mask) if mask.part.dwords() == 2 => {
                    let bits =
                        |bit: fn(Word) -> u64| self.active().map(|lane| bit(words[lane]) << lane).sum();
                    let pair: [u64; 2] =
                        [bits(|word| word.unwrap_or(0) & 1), bits(|word| word.is_some().into())];
                    for (dword, word) in dwords(mask).zip(pair) {
                        self.registers.insert(dword, [Lane { word: Some(word), time: 0 }; LANES]);
                    }
                }
                _ => self.set_scalar(operand, words[self.active().next().unwrap_or(0)]),
            }
        }
    }

    fn set_vector(&mut self, code: &Function, register: &RegOperand, words: [Word; LANES]) {
        let tuple = register.value().filter(|_| register.flags.contains(Flags::UNDEF));
        let cleared = tuple
            .into_iter()
            .flat_map(|value| dwords(&code.whole(value)))
            .map(|dword| (dword, [None; LANES]));
        for (dword, words) in cleared.chain(dwords(register).map(|dword| (dword, words))) {
            for lane in self.active() {
                self.registers.entry(dword).or_default()[lane] = Lane { word: words[lane], time: self.time };
            }
        }
    }
}
