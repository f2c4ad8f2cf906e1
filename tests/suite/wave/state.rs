//! One wave's registers, and the loads that are still in flight to them.

use super::memory::{PRIVATE_APERTURE, SHARED_APERTURE};
use super::parse::{AGPR, EXEC, Instruction, Operand, Program, VCC, VGPR, Value};
use super::to_half;

const MAX_LANES: usize = 64;

/// The counts of a wait. Before RDNA 4, `lds` and `scalar` are one counter.
#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub vector: Option<i64>,
    pub lds: Option<i64>,
    pub scalar: Option<i64>,
}

/// `Vector` and `Lds` operations finish in order; the others in any order. A flat one that reached LDS is in both `Flat` queues.
#[derive(Clone, Copy, PartialEq)]
pub enum Queue {
    Vector,
    Lds,
    Scalar,
    FlatVector,
    FlatLds,
}

pub struct Wave<'a> {
    pub program: &'a Program,
    /// 9 for gfx942.
    pub generation: u32,
    pub lanes: usize,
    /// The instruction being run.
    pub pc: usize,
    pub scc: bool,
    /// Each lane's private memory, one after another.
    pub scratch: Vec<u8>,
    pub scratch_offset: u32,
    /// The SGPRs, VGPRs and AGPRs that the descriptor grants.
    granted: [usize; 3],
    /// A scalar register uses only the first lane.
    registers: Vec<[u32; MAX_LANES]>,
    /// Register, queue, and how many later operations that queue has taken.
    in_flight: Vec<(usize, Queue, i64)>,
}

impl<'a> Wave<'a> {
    /// Every register starts with noise, so that code cannot get by on a lucky zero.
    pub fn new(
        program: &'a Program,
        pc: usize,
        generation: u32,
        lanes: usize,
        granted: [usize; 3],
        scratch_bytes: usize,
    ) -> Self {
        let noise = |register: u32| {
            std::array::from_fn(|lane| 0x9e37_79b9u32.wrapping_mul(register * 67 + lane as u32))
        };
        let registers = (1..=AGPR as u32 + 256).map(noise).collect();
        let scratch = vec![0xa5; scratch_bytes * lanes];
        Wave {
            program,
            generation,
            lanes,
            pc,
            scc: false,
            scratch,
            scratch_offset: 0,
            granted,
            registers,
            in_flight: Vec::new(),
        }
    }

    pub fn get(&self, register: usize, lane: usize) -> u32 {
        self.registers[register][if register < VGPR { 0 } else { lane }]
    }

    pub fn set(&mut self, register: usize, lane: usize, value: u32) {
        self.registers[register][if register < VGPR { 0 } else { lane }] = value;
    }

    pub fn pair(&self, first: usize) -> u64 {
        u64::from(self.get(first, 0)) | u64::from(self.get(first + 1, 0)) << 32
    }

    pub fn set_pair(&mut self, first: usize, value: u64) {
        self.set(first, 0, value as u32);
        self.set(first + 1, 0, (value >> 32) as u32);
    }

    pub fn vector(&self, register: usize) -> [u32; MAX_LANES] {
        self.registers[register]
    }

    pub fn set_vector(&mut self, register: usize, values: [u32; MAX_LANES]) {
        self.registers[register] = values;
    }

    /// A bit for each lane, from exec or vcc.
    pub fn mask(&self, first: usize) -> u64 {
        self.pair(first) & u64::MAX >> (64 - self.lanes)
    }

    pub fn set_mask(&mut self, first: usize, mask: u64) {
        self.write(&Operand::plain(Value::Registers { first, count: self.lanes / 32 }), 0, mask);
    }

    pub fn write_mask(&mut self, operand: &Operand, mask: u64) {
        if let Value::Registers { count, .. } = operand.value {
            assert_eq!(32 * count, self.lanes, "no mask: {}", self.program.code[self.pc].text);
        }
        self.write(operand, 0, mask);
    }

    pub fn is_active(&self, lane: usize) -> bool {
        self.mask(EXEC) >> lane & 1 == 1
    }

    pub fn active_lanes(&self) -> impl Iterator<Item = usize> + use<> {
        let exec = self.mask(EXEC);
        (0..MAX_LANES).filter(move |lane| exec >> lane & 1 == 1)
    }

    /// The bits of an operand, for an instruction whose sources are `bits` wide.
    pub fn read(&self, operand: &Operand, lane: usize, bits: u32) -> u64 {
        let (value, bits) = match &operand.value {
            &Value::Registers { first, .. } if let Some(half) = operand.half => {
                ((self.get(first, lane) >> half & 0xffff).into(), 16)
            }
            &Value::Registers { first, count: 1 } => (self.get(first, lane).into(), bits.min(32)),
            &Value::Registers { first, .. } => {
                (u64::from(self.get(first, lane)) | u64::from(self.get(first + 1, lane)) << 32, 64)
            }
            &Value::Integer(value) if bits == 64 => (value as u64, bits),
            &Value::Integer(value) => (u64::from(value as u32), bits),
            &Value::Float(value) if bits == 64 => (value.to_bits(), bits),
            &Value::Float(value) if bits == 16 => (to_half(value).into(), bits),
            &Value::Float(value) => ((value as f32).to_bits().into(), bits),
            Value::Name(name) if name == "off" || name == "null" => (0, bits),
            Value::Name(name) if name == "src_shared_base" => (SHARED_APERTURE << 32, bits),
            Value::Name(name) if name == "src_private_base" => (PRIVATE_APERTURE << 32, bits),
            Value::Name(name) => (self.program.relocation(name, self.pc), bits),
        };
        operand.with_sign(value, bits)
    }

    pub fn write(&mut self, operand: &Operand, lane: usize, mut value: u64) {
        let (first, count) = match &operand.value {
            &Value::Registers { first, count } => (first, count),
            Value::Name(name) if name == "null" => return,
            _ => panic!("{operand:?} cannot be written"),
        };
        if let Some(half) = operand.half {
            value = u64::from(self.get(first, lane) & !(0xffff << half)) | (value & 0xffff) << half;
        }
        for part in 0..count {
            self.set(first + part, lane, (value >> (32 * part)) as u32);
        }
    }

    /// Panics if the current instruction names a register that it was not granted, or that a load has
    /// yet to fill. A load may overwrite the result of an earlier one in its own ordered queue.
    pub fn check_operands(&self, instruction: &Instruction, loads_into: Option<Queue>) {
        if let Some(second) = &instruction.dual {
            self.check_operands(second, None);
        }
        for index in 0..instruction.operands.len() {
            let Some((first, count)) = instruction.registers(index) else { continue };
            let (file, base) = [(0, 0), (1, VGPR), (2, AGPR)][first / 256];
            let special = (VCC..VGPR).contains(&first);
            assert!(
                special || first + count - base <= self.granted[file],
                "not granted: {}",
                instruction.text
            );
            let early = self.in_flight.iter().any(|&(register, queue, _)| {
                (first..first + count).contains(&register) && !(index == 0 && loads_into == Some(queue))
            });
            assert!(!early, "no wait before: {}", instruction.text);
        }
    }

    pub fn issue(&mut self, queue: Queue, results: Option<(usize, usize)>) {
        for (_, _, later) in self.in_flight.iter_mut().filter(|load| load.1 == queue) {
            *later += i64::from(matches!(queue, Queue::Vector | Queue::Lds));
        }
        let (first, count) = results.unwrap_or_default();
        self.in_flight.extend((first..first + count).map(|register| (register, queue, 0)));
    }

    pub fn wait(&mut self, counts: Counts) {
        self.in_flight.retain(|&(_, queue, later)| {
            let done = |count: Option<i64>| count.is_some_and(|count| count <= later);
            !match queue {
                Queue::Vector | Queue::FlatVector => done(counts.vector),
                Queue::Lds | Queue::FlatLds => done(counts.lds),
                Queue::Scalar => done(counts.scalar),
            }
        });
    }
}
