//! `wavefit budget`: occupancy from counts alone.

use anstyle::Style;
use serde::Serialize;

use super::table;
use crate::target::{Attributes, Cut, File, Limiter, Occupancy, PhysReg, RegSet, Resource, Target, Usage};

#[derive(Serialize)]
struct Json {
    mcpu: String,
    wave_size: u32,
    occupancy: u32,
    max_waves: u32,
    hardware_occupancy: f64,
    limited_by: Vec<&'static str>,
    next_wave: Option<NextWave>,
    total_vgprs: u32,
    accum_offset: Option<u32>,
    vgpr_blocks: u32,
    sgpr_blocks: u32,
    allocatable: Allocatable,
}

/// The most of each resource that gives `waves`; `null` for one that need not change.
#[derive(Serialize)]
pub(super) struct NextWave {
    waves: u32,
    total_vgprs: Option<u32>,
    sgprs: Option<u32>,
    lds_bytes: Option<u32>,
}

impl From<&crate::target::NextWave> for NextWave {
    fn from(next: &crate::target::NextWave) -> Self {
        let at_most = |resource| next.cuts.iter().find(|cut| cut.resource == resource).map(|cut| cut.at_most);
        let [total_vgprs, sgprs, lds_bytes] = Resource::ALL.map(at_most);
        NextWave { waves: next.waves, total_vgprs, sgprs, lds_bytes }
    }
}

/// Inclusive ranges of register numbers.
#[derive(Serialize)]
struct Allocatable {
    sgprs: Vec<[u32; 2]>,
    vgprs: Vec<[u32; 2]>,
    agprs: Vec<[u32; 2]>,
}

fn runs(set: &RegSet, file: File) -> Vec<[u32; 2]> {
    set.runs(file).into_iter().map(|run| [*run.start(), *run.end()]).collect()
}

pub fn json(target: &Target, attributes: &Attributes, usage: &Usage) -> String {
    let occupancy = target.occupancy(attributes, usage);
    let free = target.allocatable(&target.budget(attributes, usage.lds_bytes));
    let [sgprs, vgprs, agprs] = File::ALL.map(|file| runs(&free, file));
    let next_wave = target.next_wave(attributes, usage).as_ref().map(NextWave::from);
    super::json(&Json {
        mcpu: target.to_string(),
        wave_size: target.wave_size,
        occupancy: occupancy.waves,
        max_waves: target.max_waves(),
        hardware_occupancy: target.hardware_occupancy(attributes, usage, None),
        limited_by: occupancy.limited_by.iter().map(|limiter| limiter.code()).collect(),
        next_wave,
        total_vgprs: occupancy.total_vgprs,
        accum_offset: target.accum_offset(usage.vgprs),
        vgpr_blocks: occupancy.vgpr_blocks,
        sgpr_blocks: occupancy.sgpr_blocks,
        allocatable: Allocatable { sgprs, vgprs, agprs },
    })
}

pub fn text(target: &Target, attributes: &Attributes, usage: &Usage) -> String {
    let occupancy = target.occupancy(attributes, usage);
    let bold = Style::new().bold();
    let mut lines = vec![format!("{bold}{target}: {}{bold:#}", verdict(target, &occupancy))];
    lines.extend(next_step(target, attributes, usage));
    lines.extend(hardware_note(target, attributes, usage, None));
    let rows = Resource::ALL.map(|resource| {
        let used = target.used(resource, usage);
        let waves = target.waves_for(resource, attributes, used);
        let room =
            target.most_for(resource, attributes, occupancy.waves).map(|most| most.saturating_sub(used));
        let name = if resource == Resource::Lds { "LDS bytes" } else { resource.limiter().label() };
        vec![
            name.into(),
            used.to_string(),
            waves.to_string(),
            room.map_or("-".into(), |room| room.to_string()),
        ]
    });
    let free = target.allocatable(&target.budget(attributes, usage.lds_bytes));
    let tuple = |file, [first, last]: [u32; 2]| PhysReg::new(file, first).tuple(last - first + 1).to_string();
    let free =
        File::ALL.into_iter().flat_map(|file| runs(&free, file).into_iter().map(move |run| tuple(file, run)));
    format!(
        "{}\n\n{}\nWith these attributes llc allocates from {}.\n",
        lines.join("\n"),
        table::aligned(&["", "used", "allows waves", "room to grow"], &rows),
        free.collect::<Vec<_>>().join(" "),
    )
}

/// "3 of 8 waves per SIMD, limited by VGPRs and LDS."
pub fn verdict(target: &Target, occupancy: &Occupancy) -> String {
    let waves = format!("{} of {} waves per SIMD", occupancy.waves, target.max_waves());
    let limiters: Vec<_> = occupancy.limited_by.iter().map(|limiter| limiter.label()).collect();
    match limiters.is_empty() {
        true if occupancy.waves == target.max_waves() => format!("{waves}, the most that it runs."),
        true => format!("{waves}."),
        false => format!("{waves}, limited by {}.", limiters.join(" and ")),
    }
}

/// What one more wave takes, or what rules it out. `None` at the most waves.
pub fn next_step(target: &Target, attributes: &Attributes, usage: &Usage) -> Option<String> {
    let occupancy = target.occupancy(attributes, usage);
    if occupancy.waves == target.max_waves() {
        return None;
    }
    let Some(next) = target.next_wave(attributes, usage) else {
        let by_size = occupancy.limited_by.contains(&Limiter::WorkgroupSize);
        let change =
            if by_size { "another workgroup size" } else { "a higher maximum in amdgpu-waves-per-eu" };
        return Some(format!("Using less gains no wave: that takes {change}."));
    };
    let cut = |&Cut { resource, used, at_most }: &Cut| {
        let unit = if resource == Resource::Lds { "bytes of LDS" } else { resource.limiter().label() };
        format!("{at_most} {unit} ({} fewer)", used - at_most)
    };
    let cuts: Vec<_> = next.cuts.iter().map(cut).collect();
    Some(format!("{} waves need at most {}.", next.waves, cuts.join(" and ")))
}

/// Where the hardware estimate is below llc's figure, a sentence that says so.
pub fn hardware_note(
    target: &Target,
    attributes: &Attributes,
    usage: &Usage,
    threads: Option<u32>,
) -> Option<String> {
    let hardware = target.hardware_occupancy(attributes, usage, threads);
    if hardware >= f64::from(target.occupancy(attributes, usage).waves) {
        return None;
    }
    let unbounded = threads.is_none() && attributes.workgroup_range() == (1, Attributes::MAX_WORKGROUP_SIZE);
    let assumed = match unbounded {
        true => format!(", assuming {} threads", Target::ASSUMED_WORKGROUP_SIZE),
        false => String::new(),
    };
    Some(match hardware > 0.0 {
        true => format!(
            "Whole workgroups and LDS granules leave {hardware} on the hardware (calculated{assumed})."
        ),
        false => format!("It cannot launch: not one whole workgroup fits (calculated{assumed})."),
    })
}
