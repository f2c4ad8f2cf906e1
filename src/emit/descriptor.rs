//! The kernel descriptor, which tells the hardware how to start a wave.

use std::fmt::Write;

use super::Footprint;
use super::text::symbol;
use crate::abi::{InputKind, Layout};
use crate::ir::Function;

pub fn write(kernel: &Function, layout: &Layout, footprint: &Footprint) -> String {
    let (target, family, mode) = (layout.target, layout.target.family, kernel.float_mode());
    let has = |kind| Some(u32::from(layout.input(kind).is_some()));
    let when = |applies: bool, value: u32| applies.then_some(value);
    let (is_rdna, has_modes) = (family.generation >= 10, family.generation < 12);
    let occupancy = target.occupancy(&kernel.target_attributes(), &footprint.usage);
    let flat_scratch = footprint.sets_up_flat_scratch(layout);
    let numbered_sgprs =
        occupancy.granted_sgprs.saturating_sub(target.extra_sgprs(footprint.uses_vcc, flat_scratch));
    let workitem_ids = InputKind::WORKITEM_IDS.iter().filter_map(|&id| layout.input(id)).count() as u32;
    let fields = [
        ("group_segment_fixed_size", Some(footprint.usage.lds_bytes)),
        ("private_segment_fixed_size", Some(footprint.scratch_bytes)),
        ("kernarg_size", Some(layout.kernarg_size_bytes)),
        ("user_sgpr_count", Some(layout.user_sgpr_count)),
        (
            "user_sgpr_private_segment_buffer",
            has(InputKind::PrivateSegmentBuffer).filter(|_| family.scratch_descriptor),
        ),
        ("user_sgpr_dispatch_ptr", has(InputKind::DispatchPtr)),
        ("user_sgpr_queue_ptr", has(InputKind::QueuePtr)),
        ("user_sgpr_kernarg_segment_ptr", has(InputKind::KernargSegmentPtr)),
        ("user_sgpr_dispatch_id", has(InputKind::DispatchId)),
        (
            "user_sgpr_flat_scratch_init",
            has(InputKind::FlatScratchInit).filter(|_| family.scratch_descriptor),
        ),
        ("user_sgpr_kernarg_preload_length", when(family.preload, layout.preload_length)),
        ("user_sgpr_kernarg_preload_offset", when(family.preload, 0)),
        ("wavefront_size32", when(is_rdna, (target.wave_size == 32).into())),
        ("uses_dynamic_stack", Some(footprint.dynamic_stack.into())),
        (
            "system_sgpr_private_segment_wavefront_offset",
            when(family.scratch_descriptor, footprint.has_scratch().into()),
        ),
        ("enable_private_segment", when(!family.scratch_descriptor, footprint.has_scratch().into())),
        ("system_sgpr_workgroup_id_x", has(InputKind::WorkgroupIdX)),
        ("system_sgpr_workgroup_id_y", has(InputKind::WorkgroupIdY)),
        ("system_sgpr_workgroup_id_z", has(InputKind::WorkgroupIdZ)),
        ("system_vgpr_workitem_id", Some(workitem_ids.saturating_sub(1))),
        ("next_free_vgpr", Some(occupancy.granted_vgprs)),
        ("next_free_sgpr", Some(numbered_sgprs)),
        ("accum_offset", target.accum_offset(footprint.usage.vgprs)),
        ("reserve_vcc", Some(footprint.uses_vcc.into())),
        ("reserve_flat_scratch", when(family.scratch_descriptor, flat_scratch.into())),
        ("float_denorm_mode_32", Some(mode.denormals_32)),
        ("float_denorm_mode_16_64", Some(mode.denormals_16_64)),
        ("dx10_clamp", when(has_modes, mode.dx10_clamp.into())),
        ("ieee_mode", when(has_modes, mode.ieee.into())),
        ("workgroup_processor_mode", when(family.wgp_mode, (!target.cu_mode).into())),
        ("memory_ordered", when(is_rdna, 1)),
        ("forward_progress", when(is_rdna, 1)),
    ];
    let mut text = format!(
        "\t.section .rodata,\"a\",@progbits\n\t.p2align 6\n\t.amdhsa_kernel {}\n",
        symbol(&kernel.name)
    );
    for (name, value) in fields.into_iter().filter_map(|(name, value)| Some((name, value?))) {
        let _ = writeln!(text, "\t\t.amdhsa_{name} {value}");
    }
    text + "\t.end_amdhsa_kernel\n"
}
