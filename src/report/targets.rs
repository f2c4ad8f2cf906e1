//! `wavefit targets`: the processor table, or one processor in full.

use anstyle::Style;
use serde::Serialize;

use super::table;
use crate::target::{Agprs, Attributes, Gws, Llc22, Resource, Target};

#[derive(Serialize)]
struct Processor {
    name: &'static str,
    family: &'static str,
    aliases: &'static [String],
    products: &'static [String],
    wave_sizes: &'static [u32],
    max_waves: u32,
    vector_file: u32,
    vector_granule: u32,
    max_total_vgprs: u32,
    agprs: &'static str,
    sgprs: u32,
    lds_bytes: u32,
    max_user_sgprs: u32,
    preload: bool,
    even_tuples: bool,
    /// False where llc 22 lacks the processor, and so has not confirmed its figures.
    confirmed: bool,
}

fn agprs(target: &Target) -> &'static str {
    match target.family.agprs {
        Agprs::None => "none",
        Agprs::Separate => "separate",
        Agprs::Unified => "unified",
    }
}

fn wave_sizes(target: &Target) -> String {
    target.family.wave_sizes.iter().map(u32::to_string).collect::<Vec<_>>().join(", ")
}

pub fn json(targets: &[Target]) -> String {
    #[derive(Serialize)]
    struct Json {
        processors: Vec<Processor>,
    }
    let processor = |target: &Target| Processor {
        name: target.name(),
        family: &target.family.name,
        aliases: &target.processor.aliases,
        products: &target.processor.products,
        wave_sizes: &target.family.wave_sizes,
        max_waves: target.max_waves(),
        vector_file: target.vector_file(),
        vector_granule: target.vector_granule(),
        max_total_vgprs: target.family.vector_max,
        agprs: agprs(target),
        sgprs: target.family.sgprs,
        lds_bytes: target.family.lds_bytes,
        max_user_sgprs: target.family.max_user_sgprs,
        preload: target.family.preload,
        even_tuples: target.family.even_tuples,
        confirmed: target.processor.llc22 == Llc22::Knows,
    };
    super::json(&Json { processors: targets.iter().map(processor).collect() })
}

/// Where the figures come from, for a processor that llc 22 lacks.
fn caveat(target: &Target) -> Option<&'static str> {
    match target.processor.llc22 {
        Llc22::Knows => None,
        Llc22::Dropped => Some("dropped from llc 22; figures are llc 19's"),
        Llc22::TooOld => Some("newer than llc 22; figures are a later LLVM's, unconfirmed"),
    }
}

/// A row for each processor.
pub fn list(targets: &[Target]) -> String {
    let row = |target: &Target| {
        let names = target.processor.products.iter().chain(&target.processor.aliases);
        vec![
            target.name().to_owned(),
            wave_sizes(target),
            target.max_waves().to_string(),
            target.vector_file().to_string(),
            target.vector_granule().to_string(),
            if target.family.agprs == Agprs::None { "-" } else { agprs(target) }.to_owned(),
            (target.family.lds_bytes / 1024).to_string(),
            if target.family.preload { "yes" } else { "-" }.to_owned(),
            names
                .cloned()
                .chain(caveat(target).map(|caveat| format!("({caveat})")))
                .collect::<Vec<_>>()
                .join(", "),
        ]
    };
    let header =
        ["processor", "lanes", "waves", "VGPR file", "granule", "AGPRs", "LDS KiB", "preload", "also called"];
    table::aligned(&header, &targets.iter().map(row).collect::<Vec<_>>())
}

/// One processor's rules, and what each wave count leaves a kernel.
pub fn details(target: &Target) -> String {
    let family = target.family;
    let agprs = match family.agprs {
        Agprs::None => "none",
        Agprs::Separate => "256, in a file of their own",
        Agprs::Unified => "up to 256, after the VGPRs in the same file",
    };
    let gws = match family.gws {
        Gws::None => "none",
        Gws::Loop => "in a retry loop",
        Gws::Yes => "data in any VGPR",
        Gws::Even => "data in an even VGPR or AGPR",
    };
    let (file, granule) = (target.vector_file(), target.vector_granule());
    let preload = if family.preload { "can be preloaded" } else { "are never preloaded" };
    let facts = [
        (
            "Waves",
            format!("{} per SIMD, of {} lanes", target.max_waves(), wave_sizes(target).replace(',', " or")),
        ),
        (
            "VGPRs",
            format!("{file} per lane in granules of {granule}; at most {} per wave", family.vector_max),
        ),
        ("AGPRs", agprs.to_owned()),
        (
            "Tuples",
            format!("vector tuples start at {} register", if family.even_tuples { "an even" } else { "any" }),
        ),
        ("SGPRs", format!("{}; {} can be read by one vector instruction", family.sgprs, family.constant_bus)),
        ("User SGPRs", format!("{}; arguments {preload}", family.max_user_sgprs)),
        ("LDS", format!("{} KiB per workgroup", family.lds_bytes / 1024)),
        ("GWS", gws.to_owned()),
    ];
    let threads = Target::ASSUMED_WORKGROUP_SIZE;
    let attributes = Attributes { workgroup_size: Some((threads, threads)), ..Attributes::default() };
    let row = |waves: u32| {
        let most = Resource::ALL.map(|resource| target.most_for(resource, &attributes, waves));
        [Some(waves)].iter().chain(&most).map(|n| n.map_or("-".into(), |n| n.to_string())).collect()
    };
    let steps: Vec<_> = (1..=target.max_waves()).rev().map(row).collect();
    let names = target.processor.products.iter().chain(&target.processor.aliases);
    let bold = Style::new().bold();
    format!(
        "{bold}{}{bold:#}{}\n\n{}\nThe most that each wave count allows (wave{}, workgroups of {threads}):\n{}",
        target.name(),
        names.map(|name| format!(", {name}")).collect::<String>(),
        (facts.into_iter().chain(caveat(target).map(|caveat| ("Source", caveat.to_owned()))))
            .map(|(name, fact)| format!("{name:<11} {fact}\n"))
            .collect::<String>(),
        target.wave_size,
        table::aligned(&["waves", "VGPRs", "SGPRs", "LDS bytes"], &steps),
    )
}
