//! `wavefit alloc`: each function's registers, and where those above the peak go.

use serde::Serialize;

use super::{hot_loop, table};
use crate::compile::{Allocated, Finished};
use crate::regalloc::Waste;
use crate::source::names;
use crate::source::printable;

#[derive(Serialize)]
struct Function<'a> {
    name: &'a str,
    kernel: bool,
    mcpu: String,
    route: &'static str,
    vgprs: u32,
    agprs: u32,
    total_vgprs: u32,
    sgprs: u32,
    occupancy: Option<u32>,
    peak_vector: u32,
    peak_scalar: u32,
    vector_spills: u32,
    scratch_spills: u32,
    scalar_spills: u32,
    gap: Gap,
    hot_loop: Option<hot_loop::Json>,
    alloc_ms: f64,
}

/// Vector registers above the peak that is left after spilling.
#[derive(Serialize)]
struct Gap {
    alignment: u32,
    fragmentation: u32,
    reserved: u32,
    callees: u32,
    rounding: u32,
}

impl<'a> Function<'a> {
    fn new(allocated: &'a Allocated, finished: &Finished) -> Self {
        let (usage, spills) = (allocated.figures.usage, allocated.allocation.spills);
        let Waste { alignment, fragmentation, reserved, callees, rounding, .. } = allocated.waste();
        Function {
            name: &allocated.input.name,
            kernel: allocated.input.is_kernel,
            mcpu: allocated.target.to_string(),
            route: allocated.route.code(),
            vgprs: usage.vgprs,
            agprs: usage.agprs,
            total_vgprs: allocated.figures.total_vgprs,
            sgprs: usage.sgprs,
            occupancy: allocated.input.is_kernel.then_some(allocated.figures.occupancy),
            peak_vector: allocated.allocation.peak_vector.dwords,
            peak_scalar: allocated.allocation.peak_scalar.dwords,
            vector_spills: spills.to_registers + spills.to_scratch,
            scratch_spills: spills.to_scratch,
            scalar_spills: spills.scalar,
            gap: Gap { alignment, fragmentation, reserved, callees, rounding },
            hot_loop: finished.counts(allocated).hot_loop.map(Into::into),
            alloc_ms: allocated.elapsed.as_secs_f64() * 1000.0,
        }
    }
}

pub fn json(functions: &[&Allocated], finished: &Finished) -> String {
    #[derive(Serialize)]
    struct Json<'a> {
        functions: Vec<Function<'a>>,
    }
    super::json(&Json {
        functions: functions.iter().map(|function| Function::new(function, finished)).collect(),
    })
}

/// The parts that are not 0, as in `2 alignment + 1 rounding`.
fn parts<const N: usize>(parts: [(u32, &str); N], joined_by: &str) -> String {
    let named =
        parts.into_iter().filter(|&(count, _)| count > 0).map(|(count, name)| format!("{count} {name}"));
    named.reduce(|all, next| all + joined_by + &next).unwrap_or_else(|| "-".into())
}

pub fn text(functions: &[&Allocated], finished: &Finished) -> String {
    let row = |&allocated: &&Allocated| {
        let figures = Function::new(allocated, finished);
        let Gap { alignment, fragmentation, reserved, callees, rounding } = figures.gap;
        let gap = [
            (alignment, "alignment"),
            (fragmentation, "fragmentation"),
            (reserved, "reserved"),
            (callees, "callees"),
            (rounding, "rounding"),
        ];
        let spills = [
            (figures.scratch_spills, "to scratch"),
            (figures.vector_spills - figures.scratch_spills, "to vector registers"),
            (figures.scalar_spills, "SGPRs to lanes"),
        ];
        let counts = [figures.vgprs, figures.agprs, figures.sgprs, figures.peak_vector, figures.peak_scalar]
            .map(|count| count.to_string());
        let waves = figures.occupancy.map_or("-".into(), |waves| waves.to_string());
        let name = printable(&names::readable(figures.name).1).into_owned();
        [name, waves].into_iter().chain(counts).chain([parts(spills, ", "), parts(gap, " + ")]).collect()
    };
    let header =
        ["function", "waves", "VGPRs", "AGPRs", "SGPRs", "peak v", "peak s", "spilled", "above the peak"];
    let title = functions.first().map(|first| {
        format!("wavefit's allocation for {}, by the {} route\n", first.target, first.route.code())
    });
    let table = table::aligned(&header, &functions.iter().map(row).collect::<Vec<_>>());
    let notes: String = functions.iter().flat_map(|function| notes(function, finished)).collect();
    format!("{}{table}{}{notes}", title.unwrap_or_default(), if notes.is_empty() { "" } else { "\n" })
}

/// The lines about one function that follow the table.
fn notes(allocated: &Allocated, finished: &Finished) -> Vec<String> {
    let name = printable(&names::readable(&allocated.input.name).1).into_owned();
    let hot = finished.counts(allocated).hot_loop;
    let hot = hot
        .map(|hot| format!("{name}: the hot loop{} has {}\n", hot_loop::place(&hot), hot_loop::words(&hot)));
    hot.into_iter().collect()
}
