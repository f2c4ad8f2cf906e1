//! A wave interpreter for gfx9 assembly text: 64 lanes, exec, LDS, barriers and scratch.
//!
//! It sets a kernel's registers up from its descriptor alone, as the hardware does, and panics on an
//! access out of bounds, a register that is not granted, or a loaded value used before its wait. It
//! knows nothing of wavefit, and running llc's assembly keeps it honest. Timing hazards are not modelled.

mod memory;
mod parse;
mod scalar;
mod state;
mod vector;

use std::collections::HashMap;

use memory::{KERNARG, Memory, SCRATCH, buffer_address};
use parse::{EXEC, FLAT_SCRATCH, Program, VGPR};
use state::{LANES, Wave};

/// More instructions than this in one wave between barriers is taken for an endless loop.
const STEP_LIMIT: usize = 2_000_000;
/// What the runtime adds for a kernel whose stack has no known bound.
const DYNAMIC_STACK_BYTES: usize = 1024;

/// A kernel's grid, arguments and buffers.
#[derive(Clone, Default)]
pub struct Launch {
    groups: [u32; 3],
    threads: [u32; 3],
    memory: Memory,
    /// Start at the compatibility prologue, as firmware that cannot preload does.
    pub old_firmware: bool,
    /// Needed only if the assembly has several.
    pub kernel: Option<String>,
}

impl Launch {
    pub fn new(groups: [u32; 2], threads: [u32; 2]) -> Self {
        Launch {
            groups: [groups[0], groups[1], 1],
            threads: [threads[0], threads[1], 1],
            ..Launch::default()
        }
    }

    /// Adds an argument at the next multiple of `align`.
    pub fn aligned(mut self, align: usize, bytes: &[u8]) -> Self {
        let kernarg = &mut self.memory.kernarg;
        kernarg.resize(kernarg.len().next_multiple_of(align), 0xcc);
        kernarg.extend(bytes);
        self
    }

    pub fn value<const N: usize>(self, bytes: [u8; N]) -> Self {
        self.aligned(N, &bytes)
    }

    /// Adds a pointer to a new buffer.
    pub fn buffer(mut self, bytes: Vec<u8>) -> Self {
        let address = buffer_address(self.memory.buffers.len());
        self.memory.buffers.push(bytes);
        self.value(address.to_le_bytes())
    }

    /// Runs the kernel, and gives its buffers afterwards.
    pub fn run(&self, assembly: &str, mcpu: &str) -> Vec<Vec<u8>> {
        let program = Program::parse(assembly);
        let is_wanted = |name: &String| self.kernel.as_ref().map_or(!name.is_empty(), |it| it == name);
        let (name, descriptor) = program.descriptors.iter().find(|it| is_wanted(it.0)).expect("a kernel");
        let mut hidden: Vec<u8> = self.groups.iter().flat_map(|count| count.to_le_bytes()).collect();
        hidden.extend(self.threads.iter().flat_map(|&size| (size as u16).to_le_bytes()));
        hidden.resize(256, 0);
        let mut memory = Memory { data: program.data.clone(), ..self.clone().aligned(8, &hidden).memory };
        let kernel = Kernel { program: &program, name, descriptor, mcpu };
        for group in 0..self.groups[0] * self.groups[1] {
            memory.lds = vec![0x5a; kernel.field("group_segment_fixed_size")];
            let id = [group % self.groups[0], group / self.groups[0], 0];
            let count = self.threads.iter().product::<u32>().div_ceil(LANES as u32);
            let mut waves: Vec<Wave> = (0..count).map(|wave| kernel.start(self, &memory, id, wave)).collect();
            while !waves.is_empty() {
                waves.retain_mut(|wave| run_to_barrier(wave, &mut memory));
            }
        }
        memory.buffers
    }
}

struct Kernel<'a> {
    program: &'a Program,
    name: &'a str,
    descriptor: &'a HashMap<String, u32>,
    mcpu: &'a str,
}

impl<'a> Kernel<'a> {
    fn field(&self, name: &str) -> usize {
        self.descriptor.get(name).map_or(0, |&value| value as usize)
    }

    fn start(&self, launch: &Launch, memory: &Memory, group: [u32; 3], index: u32) -> Wave<'a> {
        let mut entry = self.program.index_at(self.program.addresses[self.name]);
        let preloaded = self.field("user_sgpr_kernarg_preload_length");
        if preloaded > 0 && !launch.old_firmware {
            entry = *self.program.aligned.iter().find(|&&aligned| aligned > entry).unwrap();
        }
        let vectors = self.field("next_free_vgpr");
        let granted = match self.field("accum_offset") {
            0 | 0xffff_ffff => [self.field("next_free_sgpr"), vectors, vectors],
            split => [self.field("next_free_sgpr"), split.min(vectors), vectors.saturating_sub(split)],
        };
        let scratch_on =
            self.field("enable_private_segment") + self.field("system_sgpr_private_segment_wavefront_offset");
        let stack =
            self.field("private_segment_fixed_size") + DYNAMIC_STACK_BYTES * self.field("uses_dynamic_stack");
        let mut wave = Wave::new(self.program, entry, granted, scratch_on * stack.min(1 << 16));
        wave.scratch_offset = 0x1000 * (index + 1);
        if self.field("enable_private_segment") == 1 {
            wave.set_pair(FLAT_SCRATCH, SCRATCH + u64::from(wave.scratch_offset));
        }

        let pair = |address: u64| vec![address as u32, (address >> 32) as u32];
        let user = [
            ("private_segment_buffer", [pair(SCRATCH), vec![!0, 0]].concat()),
            ("dispatch_ptr", pair(0)),
            ("queue_ptr", pair(0)),
            ("kernarg_segment_ptr", pair(KERNARG)),
            ("dispatch_id", pair(0)),
            ("flat_scratch_init", pair(SCRATCH)),
        ];
        let enabled = user.into_iter().filter(|input| self.field(&format!("user_sgpr_{}", input.0)) == 1);
        let mut sgprs: Vec<u32> = enabled.flat_map(|input| input.1).collect();
        let dwords = memory
            .kernarg
            .chunks(4)
            .take(preloaded)
            .map(|dword| u32::from_le_bytes(dword.try_into().unwrap()));
        sgprs.extend(dwords.map(|dword| if launch.old_firmware { 0xdead_beef } else { dword }));
        assert_eq!(sgprs.len(), self.field("user_sgpr_count"));
        let system =
            ["workgroup_id_x", "workgroup_id_y", "workgroup_id_z", "private_segment_wavefront_offset"];
        let values = system.into_iter().zip(group.into_iter().chain([wave.scratch_offset]));
        sgprs.extend(
            values.filter(|input| self.field(&format!("system_sgpr_{}", input.0)) == 1).map(|input| input.1),
        );
        sgprs.into_iter().enumerate().for_each(|(register, value)| wave.set(register, 0, value));

        let [width, height, _] = launch.threads;
        let lanes = (width * height - index * LANES as u32).min(LANES as u32);
        wave.set_pair(EXEC, u64::MAX >> (64 - lanes));
        for lane in 0..lanes {
            let thread = index * LANES as u32 + lane;
            let ids = &[thread % width, thread / width, 0][..=self.field("system_vgpr_workitem_id")];
            if self.mcpu < "gfx90a" {
                ids.iter().enumerate().for_each(|(axis, &id)| wave.set(VGPR + axis, lane as usize, id));
            } else {
                wave.set(VGPR, lane as usize, ids.iter().rev().fold(0, |packed, id| packed << 10 | id));
            }
        }
        wave
    }
}

/// False once the wave has ended.
fn run_to_barrier(wave: &mut Wave, memory: &mut Memory) -> bool {
    for _ in 0..STEP_LIMIT {
        let instruction = &wave.program.code[wave.pc];
        let name = instruction.name.as_str();
        if !name.starts_with("v_") && (!name.starts_with("s_") || name.starts_with("s_load")) {
            memory::execute(wave, memory, instruction);
            wave.pc += 1;
            continue;
        }
        wave.check_operands(None);
        if let Some(next) = scalar::jump(wave, instruction) {
            wave.pc = next;
            continue;
        }
        match name {
            "s_endpgm" => return false,
            "s_nop" | "s_barrier" | "s_setreg_imm32_b32" => {}
            "s_waitcnt" => wave.wait(instruction.number("vmcnt"), instruction.number("lgkmcnt")),
            _ if name.starts_with("s_") => scalar::execute(wave, instruction),
            _ => vector::execute(wave, instruction),
        }
        wave.pc += 1;
        if name == "s_barrier" {
            return true;
        }
    }
    panic!("the wave does not end");
}

pub fn from_half(bits: u16) -> f64 {
    let (exponent, fraction) = (i32::from(bits >> 10 & 31), f64::from(bits & 1023));
    let size = match exponent {
        0 => fraction * 2f64.powi(-24),
        31 if fraction == 0.0 => f64::INFINITY,
        31 => f64::NAN,
        _ => (1024.0 + fraction) * 2f64.powi(exponent - 25),
    };
    if bits >> 15 == 1 { -size } else { size }
}

/// Rounds to the nearest half, ties to even.
pub fn to_half(value: f64) -> u16 {
    let exponent = ((value.to_bits() >> 52 & 2047) as i32 - 1023).clamp(-14, 16);
    let units = (value.abs() * 2f64.powi(10 - exponent)).round_ties_even().min(2048.0) as i32;
    let size = if value.is_nan() { 0x7e00 } else { (((exponent + 14) << 10) + units).min(0x7c00) };
    size as u16 | u16::from(value.is_sign_negative()) << 15
}
