//! `wavefit budget`.

use std::num::ParseIntError;
use std::process::ExitCode;

use crate::report::budget;
use crate::source::{Diagnostic, Result};
use crate::target::{Attributes, Target, Usage};

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  wavefit budget --mcpu MI300X --vgprs 130 --sgprs 40 --workgroup-size 256"
)]
pub struct Args {
    /// The processor, alias or product; may end in :xnack+ or :xnack-
    #[arg(long, value_name = "NAME")]
    mcpu: String,
    /// VGPRs, without the AGPRs
    #[arg(long, value_name = "N")]
    vgprs: u32,
    /// AGPRs
    #[arg(long, value_name = "N", default_value_t = 0)]
    agprs: u32,
    /// TotalSGPRs: vcc and the other extras included
    #[arg(long, value_name = "N")]
    sgprs: u32,
    /// LDS per workgroup, static and launch-time together
    #[arg(long, value_name = "BYTES", default_value_t = 0)]
    lds: u32,
    /// Threads per workgroup, or their range [default: 1,1024]
    #[arg(long, value_name = "N|LO,HI", value_parser = one_or_two)]
    workgroup_size: Option<(u32, Option<u32>)>,
    /// Lanes per wave [default: the processor's]
    #[arg(long, value_name = "32|64")]
    wave: Option<u32>,
    /// A workgroup stays within one compute unit (gfx10 to gfx12)
    #[arg(long)]
    cu_mode: bool,
    /// The amdgpu-waves-per-eu attribute
    #[arg(long, value_name = "MIN[,MAX]", value_parser = one_or_two)]
    waves_per_eu: Option<(u32, Option<u32>)>,
    /// The amdgpu-num-vgpr attribute
    #[arg(long, value_name = "N")]
    num_vgpr: Option<u32>,
    /// The amdgpu-num-sgpr attribute
    #[arg(long, value_name = "N")]
    num_sgpr: Option<u32>,
    /// The amdgpu-agpr-alloc attribute
    #[arg(long, value_name = "MIN[,MAX]", value_parser = one_or_two)]
    agpr_alloc: Option<(u32, Option<u32>)>,
    /// The kernel has flat-scratch init
    #[arg(long)]
    flat_scratch: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn one_or_two(text: &str) -> std::result::Result<(u32, Option<u32>), ParseIntError> {
    let (first, second) = text.split_once(',').map_or((text, None), |(first, second)| (first, Some(second)));
    Ok((first.trim().parse()?, second.map(|second| second.trim().parse()).transpose()?))
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let mut target = Target { cu_mode: args.cu_mode, ..Target::parse(&args.mcpu)? };
    if let Some(wave_size) = args.wave {
        target = target.with_wave_size(wave_size)?;
    }
    let attributes = Attributes {
        workgroup_size: args.workgroup_size.map(|(low, high)| (low, high.unwrap_or(low))),
        waves_per_eu: args.waves_per_eu,
        num_vgpr: args.num_vgpr,
        num_sgpr: args.num_sgpr,
        agpr_alloc: args.agpr_alloc,
        flat_scratch: args.flat_scratch,
        size_is_declared: false,
        newer_llvm: false,
    };
    if attributes.workgroup_size.is_some_and(|asked| asked != attributes.workgroup_range()) {
        return Err(Diagnostic::error("no workgroup has that size")
            .help(format!("give N or LO,HI with 1 <= LO <= HI <= {}", Attributes::MAX_WORKGROUP_SIZE)));
    }
    let usage = Usage { vgprs: args.vgprs, agprs: args.agprs, sgprs: args.sgprs, lds_bytes: args.lds };
    check_limits(&target, &usage)?;
    let word = if args.json { budget::json } else { budget::text };
    super::print(&word(&target, &attributes, &usage))?;
    Ok(ExitCode::SUCCESS)
}

fn check_limits(target: &Target, usage: &Usage) -> Result<()> {
    let most = target.most_usage();
    let limits = [
        ("--vgprs", usage.vgprs, most.vgprs, "VGPRs (the metadata's .vgpr_count includes the AGPRs)"),
        ("--agprs", usage.agprs, most.agprs, "AGPRs"),
        ("--sgprs", usage.sgprs, most.sgprs, "TotalSGPRs"),
        ("--lds", usage.lds_bytes, most.lds_bytes, "LDS Size"),
    ];
    match limits.into_iter().find(|(_, count, limit, _)| count > limit) {
        Some((flag, count, limit, remark)) => {
            Err(Diagnostic::error(format!("{flag} {count} is above {}'s limit of {limit}", target.name()))
                .help(format!("pass what -Rpass-analysis=kernel-resource-usage prints as {remark}")))
        }
        None => Ok(()),
    }
}
