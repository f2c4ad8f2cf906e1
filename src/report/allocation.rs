//! `wavefit alloc`: each function's registers, and where those above the peak go.

use std::collections::BTreeMap;

use serde::Serialize;

use super::schedule::Summary;
use super::{hot_loop, table};
use crate::compile::{Allocated, Finished};
use crate::machine::Function;
use crate::regalloc::Waste;
use crate::source::names;
use crate::source::printable;
use crate::target::{Figures, File, Usage};

/// What is said of one function. It holds none of the code, so a library's rows are small.
#[derive(Serialize)]
pub struct Row {
    name: String,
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
    rescheduled: Option<Summary>,
    left_to_llc: bool,
    alloc_ms: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    original: Option<Original>,
    #[serde(skip)]
    notes: Vec<String>,
}

/// What lifted code had.
#[derive(Clone, Copy, Serialize)]
struct Original {
    vgprs: u32,
    agprs: u32,
    total_vgprs: u32,
    sgprs: u32,
    occupancy: u32,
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

impl Row {
    pub fn new(allocated: &Allocated, finished: &Finished) -> Self {
        let (usage, mut spills) = (allocated.figures.usage, allocated.allocation.spills);
        let waste = if allocated.is_left_to_llc { Waste::default() } else { allocated.waste() };
        let Waste { alignment, fragmentation, reserved, callees, rounding, .. } = waste;
        if let Some(theirs) = allocated.figures.spills.filter(|_| allocated.is_left_to_llc) {
            // llc does not say which of its spills went to the other vector file.
            let to_scratch = theirs.vector.min(allocated.figures.scratch_bytes / 4);
            (spills.scalar, spills.to_scratch, spills.to_registers) =
                (theirs.scalar, to_scratch, theirs.vector - to_scratch);
        }
        Row {
            name: allocated.input.name.clone(),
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
            hot_loop: finished.hot_loop(allocated).map(Into::into),
            rescheduled: allocated.rescheduled.as_deref().map(Summary::from),
            left_to_llc: allocated.is_left_to_llc,
            alloc_ms: allocated.elapsed.as_secs_f64() * 1000.0,
            original: None,
            notes: notes(allocated, finished),
        }
    }

    /// For the lifted route, with the compiler's own figures beside ours. `code` is what was lifted.
    pub fn lifted(allocated: &Allocated, compiler: &Figures, code: &Function) -> Self {
        let (Usage { vgprs, agprs, sgprs, .. }, &Figures { total_vgprs, occupancy, .. }) =
            (compiler.usage, compiler);
        let original = Some(Original { vgprs, agprs, total_vgprs, sgprs, occupancy });
        let mut row = Row { original, ..Row::new(allocated, &Finished::default()) };
        let (target, registers) = (allocated.target, code.named_registers());
        let named = target.total_vgprs(registers.extent(File::Vgpr), registers.extent(File::Agpr));
        if target.waves_by_vgprs(named) > target.waves_by_vgprs(total_vgprs) {
            let name = printable(&names::readable(&row.name).1).into_owned();
            let note = format!(
                "{name}: it asks for {total_vgprs} vector registers, and its instructions name only {named}\n"
            );
            row.notes.insert(0, note);
        }
        row
    }
}

pub fn json(functions: &[Row]) -> String {
    #[derive(Serialize)]
    struct Json<'a> {
        functions: &'a [Row],
    }
    super::json(&Json { functions })
}

/// The parts that are not 0, as in `2 alignment + 1 rounding`.
fn parts<const N: usize>(parts: [(u32, &str); N], joined_by: &str) -> String {
    let named =
        parts.into_iter().filter(|&(count, _)| count > 0).map(|(count, name)| format!("{count} {name}"));
    named.reduce(|all, next| all + joined_by + &next).unwrap_or_else(|| "-".into())
}

/// A table for each processor.
pub fn text(functions: &[Row]) -> String {
    let mut by_processor = BTreeMap::<&str, Vec<&Row>>::new();
    functions.iter().for_each(|function| by_processor.entry(&function.mcpu).or_default().push(function));
    by_processor.values().map(|functions| table_of(functions)).collect::<Vec<_>>().join("\n")
}

fn table_of(functions: &[&Row]) -> String {
    let row = |figures: &&Row| {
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
        let waves = figures.occupancy.map_or("-".into(), |waves| waves.to_string());
        let counts = [figures.vgprs, figures.agprs, figures.sgprs, figures.peak_vector, figures.peak_scalar];
        let mut counts: Vec<String> =
            [waves].into_iter().chain(counts.map(|count| count.to_string())).collect();
        let before = figures.original.iter().flat_map(|was| [was.occupancy, was.vgprs, was.agprs, was.sgprs]);
        for (now, was) in counts.iter_mut().zip(before).filter(|(now, was)| **now != was.to_string()) {
            *now = format!("{was}→{now}");
        }
        let name = printable(&names::readable(&figures.name).1).into_owned();
        [name].into_iter().chain(counts).chain([parts(spills, ", "), parts(gap, " + ")]).collect()
    };
    let header =
        ["function", "waves", "VGPRs", "AGPRs", "SGPRs", "peak v", "peak s", "spilled", "above the peak"];
    let title = functions
        .first()
        .map(|first| format!("wavefit's allocation for {}, by the {} route\n", first.mcpu, first.route));
    let table = table::aligned(&header, &functions.iter().map(row).collect::<Vec<_>>());
    let notes: String = functions.iter().flat_map(|function| &function.notes).cloned().collect();
    format!("{}{table}{}{notes}", title.unwrap_or_default(), if notes.is_empty() { "" } else { "\n" })
}

/// The lines about one function that follow the table.
fn notes(allocated: &Allocated, finished: &Finished) -> Vec<String> {
    let name = printable(&names::readable(&allocated.input.name).1).into_owned();
    let hot = finished.hot_loop(allocated);
    let hot = hot
        .map(|hot| format!("{name}: the hot loop{} has {}\n", hot_loop::place(&hot), hot_loop::words(&hot)));
    let peak = allocated.allocation.peak_vector.dwords;
    let moved = allocated
        .rescheduled
        .as_deref()
        .map(|rescheduled| format!("{name}: {}\n", Summary::from(rescheduled).sentence(peak)));
    let left = allocated.is_left_to_llc.then(|| {
        format!("{name}: llc's own allocation is better, so it is kept, and these are its figures\n")
    });
    left.into_iter().chain(moved).chain(hot).collect()
}
