//! One wave's registers, and the loads that are still in flight to them.

use super::memory::{PRIVATE_APERTURE, SHARED_APERTURE};
use super::parse::{AGPR, EXEC, FLAT_SCRATCH, Operand, Program, VGPR, Value};
use super::to_half;

pub const LANES: usize = 64;

/// `Vector` and `Lds` operations finish in order; the others in any order. `Flat` is one that reached LDS.
#[derive(Clone, Copy, PartialEq)]
pub enum Queue {
    Vector,
    Lds,
    Scalar,
    Flat,
}

pub struct Wave<'a> {
    pub program: &'a Program,
    /// The instruction being run.
    pub pc: usize,
    pub scc: bool,
    /// Each lane's private memory, one after another.
    pub scratch: Vec<u8>,
    pub scratch_offset: u32,
    /// The SGPRs, VGPRs and AGPRs that the descriptor grants.
    granted: [usize; 3],
    /// A scalar register uses only the first lane.
    registers: Vec<[u32; LANES]>,
    /// Register, queue, and how many later operations that queue has taken.
    in_flight: Vec<(usize, Queue, i64)>,
}

impl<'a> Wave<'a> {
    /// Every register starts with noise, so that code cannot get by on a lucky zero.
    pub fn new(program: &'a Program, pc: usize, granted: [usize; 3], scratch_bytes: usize) -> Self {
        let noise = |register: u32| {
            std::array::from_fn(|lane| 0x9e37_79b9u32.wrapping_mul(register * 67 + lane as u32))
        };
        let registers = (1..=AGPR as u32 + 256).map(noise).collect();
        let scratch = vec![0xa5; scratch_bytes * LANES];
        Wave {
            program,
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

    pub fn active_lanes(&self) -> impl Iterator<Item = usize> + use<> {
        let exec = self.pair(EXEC);
        (0..LANES).filter(move |lane| exec >> lane & 1 == 1)
    }

    /// The bits of an operand, for an instruction whose sources are `bits` wide.
    pub fn read(&self, operand: &Operand, lane: usize, bits: u32) -> u64 {
        let (value, bits) = match &operand.value {
            &Value::Registers { first, count: 1 } => (self.get(first, lane).into(), bits.min(32)),
            &Value::Registers { first, .. } => {
                (u64::from(self.get(first, lane)) | u64::from(self.get(first + 1, lane)) << 32, 64)
            }
            &Value::Integer(value) if bits == 64 => (value as u64, bits),
            &Value::Integer(value) => (u64::from(value as u32), bits),
            &Value::Float(value) if bits == 64 => (value.to_bits(), bits),
            &Value::Float(value) if bits == 16 => (to_half(value).into(), bits),
            &Value::Float(value) => ((value as f32).to_bits().into(), bits),
            Value::Name(name) if name == "off" => (0, bits),
            Value::Name(name) if name == "src_shared_base" => (SHARED_APERTURE << 32, bits),
            Value::Name(name) if name == "src_private_base" => (PRIVATE_APERTURE << 32, bits),
            Value::Name(name) => (self.program.relocation(name, self.pc), bits),
        };
        let sign = 1 << (bits - 1);
        (if operand.abs { value & !sign } else { value }) ^ if operand.neg { sign } else { 0 }
    }

    pub fn write(&mut self, operand: &Operand, lane: usize, value: u64) {
        let Value::Registers { first, count } = operand.value else {
            panic!("{operand:?} cannot be written")
        };
        for part in 0..count {
            self.set(first + part, lane, (value >> (32 * part)) as u32);
        }
    }

    /// Panics if the current instruction names a register that it was not granted, or that a load has
    /// yet to fill. A load may overwrite the result of an earlier one in its own ordered queue.
    pub fn check_operands(&self, loads_into: Option<Queue>) {
        let instruction = &self.program.code[self.pc];
        for index in 0..instruction.operands.len() {
            let Some((first, count)) = instruction.registers(index) else { continue };
            let (file, base) = [(0, 0), (1, VGPR), (2, AGPR)][first / 256];
            let special = (FLAT_SCRATCH..VGPR).contains(&first);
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

    pub fn wait(&mut self, vmcnt: Option<i64>, lgkmcnt: Option<i64>) {
        self.in_flight.retain(|&(_, queue, later)| {
            let done = |count: Option<i64>| count.is_some_and(|count| count <= later);
            !match queue {
                Queue::Vector => done(vmcnt),
                Queue::Lds | Queue::Scalar => done(lgkmcnt),
                Queue::Flat => done(vmcnt) && done(lgkmcnt),
            }
        });
    }
}
