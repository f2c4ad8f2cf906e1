//! The kernel descriptor: what the hardware is told to set up for each wave.

use std::collections::HashMap;

use crate::abi::InputKind;
use crate::source::{Diagnostic, Result};
use crate::target::{Agprs, Target};

pub const DESCRIPTOR_BYTES: usize = 64;
/// The `amd_kernel_code_t` that code object version 2 puts before a kernel's code.
pub const OLD_HEADER_BYTES: usize = 256;

/// The user SGPRs that a descriptor can ask for, in the order of its bits.
pub const USER_SGPRS: [InputKind; 7] = [
    InputKind::PrivateSegmentBuffer,
    InputKind::DispatchPtr,
    InputKind::QueuePtr,
    InputKind::KernargSegmentPtr,
    InputKind::DispatchId,
    InputKind::FlatScratchInit,
    InputKind::PrivateSegmentSize,
];

/// SGPRs are granted in blocks of this many.
pub const SGPR_BLOCK: u32 = 8;

#[derive(Clone, Debug)]
pub struct Descriptor {
    /// With the wave size and the CU mode that the descriptor sets.
    pub target: Target,
    pub lds_bytes: u32,
    pub scratch_bytes: u32,
    pub dynamic_stack: bool,
    pub kernarg_size: u32,
    /// The registers asked for, AGPRs and extra SGPRs included. A binary keeps no SGPR count from gfx10 on.
    pub total_vgprs: u32,
    pub sgprs: Option<u32>,
    /// The two counts above are whole blocks.
    pub rounded: bool,
    pub accum_offset: Option<u32>,
    /// One for each of [`USER_SGPRS`].
    pub user_sgprs: [bool; 7],
    pub user_sgpr_count: u32,
    /// In dwords of the kernarg segment.
    pub preload_offset: u32,
    pub preload_length: u32,
    pub workgroup_ids: [bool; 3],
    pub workgroup_info: bool,
    /// How many of x, y and z are set up.
    pub workitem_ids: u32,
}

/// The target in the modes that a descriptor's two bits choose, where the processor has the choice.
fn in_modes(target: Target, wave32: Option<bool>, wgp_mode: Option<bool>) -> Target {
    let chosen = wave32.map(|wave32| if wave32 { 32 } else { 64 });
    let wave_size = chosen.filter(|size| target.family.wave_sizes.contains(size)).unwrap_or(target.wave_size);
    Target { wave_size, cu_mode: target.family.wgp_mode && wgp_mode == Some(false), ..target }
}

impl Descriptor {
    pub fn asks_for(&self, input: InputKind) -> bool {
        USER_SGPRS.into_iter().zip(self.user_sgprs).any(|pair| pair == (input, true))
    }

    pub fn from_bytes(bytes: &[u8; DESCRIPTOR_BYTES], target: Target) -> Self {
        let word = |offset: usize| u32::from_le_bytes(bytes.as_chunks::<4>().0[offset / 4]);
        let field = |word: u32, lowest: u32, width: u32| (word >> lowest) & ((1 << width) - 1);
        let flag = |word: u32, bit: u32| field(word, bit, 1) == 1;
        let (rsrc3, rsrc1, rsrc2, properties) = (word(44), word(48), word(52), word(56));
        let target = in_modes(target, Some(flag(properties, 10)), Some(flag(rsrc1, 29)));
        let family = target.family;
        Descriptor {
            target,
            lds_bytes: word(0),
            scratch_bytes: word(4),
            dynamic_stack: flag(properties, 11),
            kernarg_size: word(8),
            total_vgprs: (field(rsrc1, 0, 6) + 1) * target.encoding_granule(),
            sgprs: (family.generation < 10).then(|| (field(rsrc1, 6, 4) + 1) * SGPR_BLOCK),
            rounded: true,
            accum_offset: (family.agprs == Agprs::Unified).then(|| (field(rsrc3, 0, 6) + 1) * 4),
            user_sgprs: std::array::from_fn(|bit| flag(properties, bit as u32)),
            user_sgpr_count: field(rsrc2, 1, if family.max_user_sgprs > 16 { 6 } else { 5 }),
            preload_offset: field(properties, 23, 9),
            preload_length: field(properties, 16, 7),
            workgroup_ids: [7, 8, 9].map(|bit| flag(rsrc2, bit)),
            workgroup_info: flag(rsrc2, 10),
            workitem_ids: field(rsrc2, 11, 2).min(2) + 1,
        }
    }

    /// Version 2's header has the same register words at the same offsets, and the sizes elsewhere.
    pub fn from_old_header(header: &[u8; OLD_HEADER_BYTES], target: Target) -> Self {
        let mut bytes = [0; DESCRIPTOR_BYTES];
        for (to, from) in [(0, 64..68), (4, 60..64), (8, 72..76), (48, 48..58)] {
            bytes[to..to + from.len()].copy_from_slice(&header[from]);
        }
        let descriptor = Descriptor::from_bytes(&bytes, target);
        Descriptor { dynamic_stack: header[58] & 0x10 != 0, accum_offset: None, ..descriptor }
    }

    /// The same from the fields of an `.amd_kernel_code_t` block. One that is not written is 0.
    pub fn from_old_fields(mut field: impl FnMut(&str) -> Option<u32>, target: Target) -> Self {
        let mut get = |name: &str| field(name).unwrap_or(0);
        let target = in_modes(target, Some(get("wavefront_size") == 5), Some(get("enable_wgp_mode") == 1));
        let blocks =
            |field: u32, granule: u32| field.saturating_add(1).saturating_mul(granule).min(u16::MAX.into());
        Descriptor {
            target,
            lds_bytes: get("workgroup_group_segment_byte_size"),
            scratch_bytes: get("workitem_private_segment_byte_size"),
            dynamic_stack: get("is_dynamic_callstack") == 1,
            kernarg_size: get("kernarg_segment_byte_size"),
            total_vgprs: blocks(get("granulated_workitem_vgpr_count"), target.encoding_granule()),
            sgprs: (target.family.generation < 10)
                .then(|| blocks(get("granulated_wavefront_sgpr_count"), SGPR_BLOCK)),
            rounded: true,
            accum_offset: None,
            user_sgprs: USER_SGPRS.map(|input| get(&format!("enable_sgpr_{}", input.code())) == 1),
            user_sgpr_count: get("user_sgpr_count").min(63),
            preload_offset: 0,
            preload_length: 0,
            workgroup_ids: ["x", "y", "z"].map(|axis| get(&format!("enable_sgpr_workgroup_id_{axis}")) == 1),
            workgroup_info: get("enable_sgpr_workgroup_info") == 1,
            workitem_ids: get("enable_vgpr_workitem_id").min(2) + 1,
        }
    }

    /// From the `.amdhsa_` directives of one kernel, named without that prefix, with the assembler's
    /// defaults. Only the directives that matter here are evaluated.
    pub fn from_directives<T>(
        directives: &HashMap<String, T>,
        mut evaluate: impl FnMut(&T, u32) -> Result<u32>,
        target: Target,
    ) -> Result<Self> {
        let mut get =
            |name: &str, most: u32| directives.get(name).map(|value| evaluate(value, most)).transpose();
        let mut flag = |name: &str| Ok::<_, Diagnostic>(get(name, 1)?.map(|value| value == 1));
        let target = in_modes(target, flag("wavefront_size32")?, flag("workgroup_processor_mode")?);
        let mut user_sgprs = [false; 7];
        for (enabled, input) in user_sgprs.iter_mut().zip(USER_SGPRS) {
            *enabled = flag(&format!("user_sgpr_{}", input.code()))?.unwrap_or(false);
        }
        let workgroup_ids = [
            flag("system_sgpr_workgroup_id_x")?.unwrap_or(true),
            flag("system_sgpr_workgroup_id_y")?.unwrap_or(false),
            flag("system_sgpr_workgroup_id_z")?.unwrap_or(false),
        ];
        let workgroup_info = flag("system_sgpr_workgroup_info")?.unwrap_or(false);
        let dynamic_stack = flag("uses_dynamic_stack")?.unwrap_or(false);
        let extra_sgprs = target
            .extra_sgprs(flag("reserve_vcc")?.unwrap_or(true), flag("reserve_flat_scratch")?.unwrap_or(true));

        let mut required = |name: &str, most: u32| {
            get(name, most)?.ok_or_else(|| {
                Diagnostic::error(format!("this kernel has no .amdhsa_{name}"))
                    .help("the assembler requires it too")
            })
        };
        let total_vgprs = required("next_free_vgpr", target.family.vector_max)?;
        let sgprs = required("next_free_sgpr", target.family.sgprs + extra_sgprs)? + extra_sgprs;
        let preload_length = get("user_sgpr_kernarg_preload_length", 127)?.unwrap_or(0);
        let fixed: u32 =
            USER_SGPRS.iter().zip(user_sgprs).filter(|(_, on)| *on).map(|(input, _)| input.dwords()).sum();
        Ok(Descriptor {
            target,
            lds_bytes: get("group_segment_fixed_size", u32::MAX)?.unwrap_or(0),
            scratch_bytes: get("private_segment_fixed_size", u32::MAX)?.unwrap_or(0),
            dynamic_stack,
            kernarg_size: get("kernarg_size", u32::MAX)?.unwrap_or(0),
            total_vgprs,
            sgprs: Some(sgprs),
            rounded: false,
            accum_offset: get("accum_offset", 256)?.filter(|_| target.family.agprs == Agprs::Unified),
            user_sgprs,
            user_sgpr_count: get("user_sgpr_count", 63)?.unwrap_or(fixed + preload_length),
            preload_offset: get("user_sgpr_kernarg_preload_offset", 511)?.unwrap_or(0),
            preload_length,
            workgroup_ids,
            workgroup_info,
            workitem_ids: get("system_vgpr_workitem_id", 2)?.unwrap_or(0) + 1,
        })
    }
}
