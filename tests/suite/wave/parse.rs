//! Assembly text to instructions, data and kernel descriptors.

use std::collections::HashMap;

use super::memory::{CODE, DATA};
use super::names;

/// Registers are numbered as in the instruction encoding, with the AGPRs after the VGPRs.
pub const VCC: usize = 106;
pub const TTMP: usize = 108;
pub const M0: usize = 124;
pub const EXEC: usize = 126;
/// On gfx9 it is s[102:103], which RDNA can allocate.
pub const FLAT_SCRATCH: usize = 128;
pub const VGPR: usize = 256;
pub const AGPR: usize = 512;
/// The distance between the addresses that instructions are given.
pub const INSTRUCTION_BYTES: u64 = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Registers {
        first: usize,
        count: usize,
    },
    Integer(i64),
    Float(f64),
    /// A label, a relocation, `off`, or anything else that only its instruction understands.
    Name(String),
}

#[derive(Clone, Debug)]
pub struct Operand {
    pub value: Value,
    pub neg: bool,
    pub abs: bool,
    pub sext: bool,
    /// An integer that is written as a literal, though it may be small enough for an inline constant.
    pub is_literal: bool,
    /// The first bit of `v1.l` or `v1.h`.
    pub half: Option<u32>,
}

impl Operand {
    pub fn plain(value: Value) -> Self {
        Operand { value, neg: false, abs: false, sext: false, is_literal: false, half: None }
    }

    /// `value` after this operand's `|…|` and `-`.
    pub fn with_sign(&self, value: u64, bits: u32) -> u64 {
        let sign = 1 << (bits - 1);
        (if self.abs { value & !sign } else { value }) ^ if self.neg { sign } else { 0 }
    }
}

#[derive(Debug)]
pub struct Instruction {
    pub text: String,
    /// As gfx9 has it, and without an encoding such as `_e32`.
    pub name: String,
    pub operands: Vec<Operand>,
    /// `offset:16` and `glc` alike; the second has an empty value.
    pub modifiers: HashMap<String, String>,
    /// What follows `::`.
    pub dual: Option<Box<Instruction>>,
}

#[derive(Default)]
pub struct Program {
    pub code: Vec<Instruction>,
    pub data: Vec<u8>,
    pub addresses: HashMap<String, u64>,
    /// The address of each symbol's entry in the global offset table.
    pub got: HashMap<String, u64>,
    /// The `.amdhsa_` fields of each kernel. One that is an expression is `u32::MAX`.
    pub descriptors: HashMap<String, HashMap<String, u32>>,
    /// Where each `.p2align 8` falls in `code`.
    pub aligned: Vec<usize>,
}

fn integer(text: &str) -> Option<i64> {
    match text.strip_prefix("0x") {
        Some(hex) => u64::from_str_radix(hex, 16).ok().map(|bits| bits as i64),
        None if text.starts_with("-0x") => integer(&text[1..]).map(|value| -value),
        None => text.parse().ok(),
    }
}

fn registers(text: &str) -> Option<(usize, usize)> {
    let named = [("vcc", VCC), ("exec", EXEC), ("flat_scratch", FLAT_SCRATCH)];
    for (name, first) in named {
        match text.strip_prefix(name) {
            Some("") => return Some((first, 2)),
            Some("_lo") => return Some((first, 1)),
            Some("_hi") => return Some((first + 1, 1)),
            _ => {}
        }
    }
    let files = [("s", 0), ("v", VGPR), ("a", AGPR), ("m", M0), ("ttmp", TTMP)];
    let (rest, base) =
        files.into_iter().find_map(|(prefix, base)| Some((text.strip_prefix(prefix)?, base)))?;
    let (low, high) = rest.trim_matches(['[', ']']).split_once(':').unwrap_or((rest, rest));
    let (low, high): (usize, usize) = (low.parse().ok()?, high.parse().ok()?);
    Some((base + low, high - low + 1))
}

fn operand(text: &str) -> Operand {
    let plain = Operand::plain;
    if let Some(value) = integer(text) {
        Operand { is_literal: text.starts_with("0x"), ..plain(Value::Integer(value)) }
    } else if let Some(inner) = text.strip_prefix("lit(") {
        operand(inner.trim_end_matches(')'))
    } else if let Some(value) = text.parse().ok().filter(|_| text.contains('.')) {
        plain(Value::Float(value))
    } else if let Some(inner) = text.strip_prefix('-') {
        Operand { neg: true, ..operand(inner) }
    } else if let Some(inner) = text.strip_prefix('|') {
        Operand { abs: true, ..operand(inner.trim_end_matches('|')) }
    } else if let Some(inner) = text.strip_prefix("sext(") {
        Operand { sext: true, ..operand(inner.trim_end_matches(')')) }
    } else if let Some(inner) = text.strip_prefix("neg(") {
        Operand { neg: true, ..operand(inner.trim_end_matches(')')) }
    } else if let Some((inner, half @ ("l" | "h"))) =
        text.split_once('.').filter(|(inner, _)| registers(inner).is_some())
    {
        Operand { half: Some(if half == "h" { 16 } else { 0 }), ..operand(inner) }
    } else if let Some((first, count)) = registers(text) {
        plain(Value::Registers { first, count })
    } else {
        plain(Value::Name(text.to_owned()))
    }
}

fn instruction(text: &str) -> Instruction {
    if let Some((first, second)) = text.split_once(" :: ") {
        return Instruction { dual: Some(Box::new(instruction(second))), ..instruction(first) };
    }
    let (mnemonic, rest) = text.split_once(' ').unwrap_or((text, ""));
    let name = names::plain(mnemonic);
    let mut operands = Vec::new();
    let mut modifiers = HashMap::new();
    let mut expects_operand = name != "s_waitcnt" || rest.starts_with(|first: char| first.is_ascii_digit());
    for word in rest.split_whitespace() {
        if expects_operand {
            operands.push(operand(word.trim_end_matches(',')));
            expects_operand = word.ends_with(',');
        } else {
            let (key, value) = word.split_once([':', '(']).unwrap_or((word, ""));
            modifiers.insert(key.to_owned(), value.trim_end_matches(')').to_owned());
        }
    }
    Instruction { text: text.to_owned(), name, operands, modifiers, dual: None }
}

impl Instruction {
    pub fn unknown(&self) -> ! {
        panic!("not interpreted: {}", self.text)
    }

    pub fn has(&self, modifier: &str) -> bool {
        self.modifiers.contains_key(modifier)
    }

    /// An item of a modifier such as `quad_perm:[1,0,3,2]`.
    pub fn item(&self, modifier: &str, index: usize) -> Option<usize> {
        self.modifiers.get(modifier)?.trim_matches(['[', ']']).split(',').nth(index)?.parse().ok()
    }

    pub fn flag(&self, modifier: &str, index: usize) -> Option<bool> {
        self.item(modifier, index).map(|item| item == 1)
    }

    pub fn number(&self, modifier: &str) -> Option<i64> {
        self.modifiers.get(modifier).and_then(|text| integer(text))
    }

    /// The first register and the count of operand `index`, if it is a register.
    pub fn registers(&self, index: usize) -> Option<(usize, usize)> {
        match self.operands[index].value {
            Value::Registers { first, count } => Some((first, count)),
            _ => None,
        }
    }
}

impl Program {
    pub fn parse(assembly: &str) -> Program {
        let mut program = Program::default();
        let (mut labels, mut pointers, mut kernel) = (Vec::new(), Vec::new(), String::new());
        let code = assembly.split(".amdgpu_metadata").next().unwrap();
        for line in code.lines().take_while(|line| !line.contains(".section\t.debug_")) {
            let line = line.split(';').next().unwrap().trim().replace('\t', " ");
            let (head, rest) = line.split_once(' ').map_or((&*line, ""), |(head, rest)| (head, rest.trim()));
            let width =
                [(".byte", 1), (".long", 4), (".quad", 8), (".zero", 0)].into_iter().find(|d| d.0 == head);
            if let Some(label) = line.strip_suffix(':') {
                labels.push(label.to_owned());
            } else if let Some((_, width)) = width {
                let here = DATA + program.data.len() as u64;
                program.addresses.extend(labels.drain(..).map(|label| (label, here)));
                for item in rest.split(',').map(str::trim) {
                    match integer(item) {
                        Some(count) if width == 0 => program.data.extend(vec![0; count as usize]),
                        Some(value) => program.data.extend(&value.to_le_bytes()[..width]),
                        None => {
                            pointers.push((program.data.len(), item.to_owned()));
                            program.data.extend([0; 8]);
                        }
                    }
                }
            } else if head == ".amdhsa_kernel" {
                kernel = rest.to_owned();
            } else if let Some(field) = head.strip_prefix(".amdhsa_") {
                let fields = program.descriptors.entry(kernel.clone()).or_default();
                fields.insert(field.to_owned(), rest.parse().unwrap_or(u32::MAX));
            } else if (head, rest) == (".p2align", "8") {
                program.aligned.push(program.code.len());
            } else if head == ".p2align" {
                program.data.resize(program.data.len().next_multiple_of(64), 0);
            } else if !line.is_empty() && !line.starts_with('.') {
                let here = CODE + INSTRUCTION_BYTES * program.code.len() as u64;
                program.addresses.extend(labels.drain(..).map(|label| (label, here)));
                program.code.push(instruction(&line));
            }
        }
        program.link(pointers);
        program
    }

    fn link(&mut self, pointers: Vec<(usize, String)>) {
        for (at, expression) in pointers {
            let (symbol, addend) = expression.split_once('+').unwrap_or((&expression, "0"));
            let address = self.addresses[symbol] + addend.parse::<u64>().unwrap();
            self.data[at..at + 8].copy_from_slice(&address.to_le_bytes());
        }
        self.data.resize(self.data.len().next_multiple_of(8), 0);
        for (symbol, address) in &self.addresses {
            self.got.insert(symbol.clone(), DATA + self.data.len() as u64);
            self.data.extend(address.to_le_bytes());
        }
    }

    /// The value of `symbol@rel32@lo+4` and its like, in the instruction at `index`.
    pub fn relocation(&self, text: &str, index: usize) -> u64 {
        let [symbol, kind, half] = text.split('@').collect::<Vec<_>>()[..] else {
            panic!("no value for {text}")
        };
        let target = if kind == "gotpcrel32" { self.got[symbol] } else { self.addresses[symbol] };
        // The addend must be the real distance from the end of `s_getpc_b64` to the literal.
        let start = self.code[..index].iter().rposition(|earlier| earlier.name == "s_getpc_b64").unwrap() + 1;
        let size = |between: &Instruction| if between.text.contains('@') { 8 } else { 4 };
        let literal = CODE
            + INSTRUCTION_BYTES * start as u64
            + self.code[start..index].iter().map(size).sum::<u64>()
            + 4;
        let distance = (target + half[2..].parse::<u64>().unwrap()).wrapping_sub(literal);
        if half.starts_with("hi") { distance >> 32 } else { distance & 0xffff_ffff }
    }

    pub fn index_at(&self, address: u64) -> usize {
        ((address - CODE) / INSTRUCTION_BYTES) as usize
    }
}
