//! A wave interpreter for gfx9 to gfx12 assembly text: 32 or 64 lanes, exec, LDS, barriers and scratch.
//!
//! It sets a kernel's registers up from its descriptor alone, as the hardware does, and panics on an
//! access out of bounds, a register that is not granted, or a loaded value used before its wait. It
//! knows nothing of wavefit, and running llc's assembly keeps it honest. Timing hazards are not modelled.

mod arithmetic;
mod lanes;
mod matrix;
mod memory;
mod names;
mod parse;
mod scalar;
mod state;
mod vector;

use std::collections::HashMap;

pub use arithmetic::{from_half, to_half};
use memory::{DISPATCH, KERNARG, Memory, SCRATCH, buffer_address};
use parse::{EXEC, FLAT_SCRATCH, Instruction, Program, TTMP, VGPR};
use state::{Counts, Wave};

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
    /// LDS beyond what the descriptor asks for.
    pub dynamic_lds_bytes: usize,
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
        let is_wanted =
            |name: &String| self.kernel.as_ref().map_or(!name.is_empty(), |wanted| wanted == name);
        let (name, descriptor) =
            program.descriptors.iter().find(|(name, _)| is_wanted(name)).expect("a kernel");
        let mut hidden: Vec<u8> = self.groups.iter().flat_map(|count| count.to_le_bytes()).collect();
        hidden.extend(self.threads.iter().flat_map(|&size| (size as u16).to_le_bytes()));
        hidden.resize(256, 0);
        let mut memory = Memory { data: program.data.clone(), ..self.clone().aligned(8, &hidden).memory };
        let sizes = self.threads.iter().flat_map(|&size| (size as u16).to_le_bytes());
        memory.dispatch = [0; 4].into_iter().chain(sizes).chain([0; 2]).collect();
        memory.dispatch.extend(
            self.groups.iter().zip(self.threads).flat_map(|(count, size)| (count * size).to_le_bytes()),
        );
        let generation = if mcpu.starts_with("gfx9") { 9 } else { mcpu[3..5].parse().unwrap() };
        let lanes = if descriptor.get("wavefront_size32") == Some(&1) { 32 } else { 64 };
        let kernel = Kernel { program: &program, name, descriptor, mcpu, generation, lanes };
        for group in 0..self.groups[0] * self.groups[1] {
            memory.lds = vec![0x5a; kernel.field("group_segment_fixed_size") + self.dynamic_lds_bytes];
            let id = [group % self.groups[0], group / self.groups[0], 0];
            let count = self.threads.iter().product::<u32>().div_ceil(lanes as u32);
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
    generation: u32,
    lanes: usize,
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
        let mut wave = Wave::new(
            self.program,
            entry,
            self.generation,
            self.lanes,
            granted,
            scratch_on * stack.min(1 << 16),
        );
        wave.scratch_offset = 0x1000 * (index + 1);
        if self.field("enable_private_segment") == 1 {
            wave.set_pair(FLAT_SCRATCH, SCRATCH + u64::from(wave.scratch_offset));
        }

        let pair = |address: u64| vec![address as u32, (address >> 32) as u32];
        let user = [
            ("private_segment_buffer", [pair(SCRATCH), vec![!0, 0]].concat()),
            ("dispatch_ptr", pair(DISPATCH)),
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
        // Some RDNA 3 processors need the count padded.
        if self.generation == 11 && sgprs.len() < self.field("user_sgpr_count") {
            sgprs.resize(self.field("user_sgpr_count"), 0xdead_beef);
        }
        assert_eq!(sgprs.len(), self.field("user_sgpr_count"));
        if self.generation == 12 {
            wave.set(TTMP + 9, 0, group[0]);
            let has_z = self.field("system_sgpr_workgroup_id_z") == 1;
            wave.set(TTMP + 7, 0, group[1] | if has_z { group[2] << 16 } else { 0 });
        }
        let system =
            ["workgroup_id_x", "workgroup_id_y", "workgroup_id_z", "private_segment_wavefront_offset"];
        let values = system.into_iter().zip(group.into_iter().chain([wave.scratch_offset]));
        sgprs.extend(
            values
                .filter(|input| self.generation < 12 && self.field(&format!("system_sgpr_{}", input.0)) == 1)
                .map(|input| input.1),
        );
        sgprs.into_iter().enumerate().for_each(|(register, value)| wave.set(register, 0, value));

        let [width, height, _] = launch.threads;
        let lanes = (width * height - index * self.lanes as u32).min(self.lanes as u32);
        wave.set_mask(EXEC, u64::MAX >> (64 - lanes));
        for lane in 0..lanes {
            let thread = index * self.lanes as u32 + lane;
            let ids = &[thread % width, thread / width, 0][..=self.field("system_vgpr_workitem_id")];
            if self.generation == 10 || self.generation == 9 && self.mcpu < "gfx90a" {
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
        wave.check_operands(instruction, None);
        if let Some(next) = scalar::jump(wave, instruction) {
            wave.pc = next;
            continue;
        }
        match name {
            "s_endpgm" => return false,
            "s_nop" | "s_barrier" | "s_barrier_signal" | "s_barrier_wait" | "s_setreg_imm32_b32"
            | "s_denorm_mode" => {}
            "s_clause"
            | "s_delay_alu"
            | "s_setprio"
            | "s_sleep"
            | "s_sendmsg"
            | "s_inst_prefetch"
            | "s_set_inst_prefetch_distance" => {}
            "s_setreg_b32" => {
                let half = ["hwreg(HW_REG_FLAT_SCR_LO)", "hwreg(HW_REG_FLAT_SCR_HI)"]
                    .iter()
                    .position(|name| instruction.text.contains(name));
                let value = wave.read(&instruction.operands[1], 0, 32) as u32;
                wave.set(FLAT_SCRATCH + half.unwrap_or_else(|| instruction.unknown()), 0, value);
            }
            _ if name.starts_with("s_wait") => wave.wait(counts(wave, instruction)),
            _ if name.starts_with("s_") => scalar::execute(wave, instruction),
            _ => vector::execute(wave, instruction),
        }
        wave.pc += 1;
        if name == "s_barrier" || name == "s_barrier_wait" {
            return true;
        }
    }
    panic!("the wave does not end");
}

fn counts(wave: &Wave, wait: &Instruction) -> Counts {
    let number = || Some(wave.read(&wait.operands[0], 0, 32) as i64);
    match wait.name.as_str() {
        // One that is given as a number is taken to wait for nothing.
        "s_waitcnt" => Counts {
            vector: wait.number("vmcnt"),
            lds: wait.number("lgkmcnt"),
            scalar: wait.number("lgkmcnt"),
        },
        "s_wait_loadcnt" => Counts { vector: number(), ..Counts::default() },
        "s_wait_dscnt" => Counts { lds: number(), ..Counts::default() },
        "s_wait_kmcnt" => Counts { scalar: number(), ..Counts::default() },
        "s_wait_loadcnt_dscnt" => Counts {
            vector: number().map(|both| both >> 8),
            lds: number().map(|both| both & 63),
            scalar: None,
        },
        "s_wait_storecnt_dscnt" => Counts { lds: number().map(|both| both & 63), ..Counts::default() },
        _ => Counts::default(),
    }
}
