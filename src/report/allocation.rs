//! `wavefit alloc`: each function's registers, and where those above the peak go.

use serde::Serialize;

use super::table;
use crate::compile::Allocated;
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

impl<'a> From<&'a Allocated> for Function<'a> {
    fn from(it: &'a Allocated) -> Self {
        let (usage, spills) = (it.figures.usage, it.allocation.spills);
        let Waste { alignment, fragmentation, reserved, callees, rounding, .. } = it.waste();
        Function {
            name: &it.input.name,
            kernel: it.input.is_kernel,
            mcpu: it.target.to_string(),
            route: it.route.code(),
            vgprs: usage.vgprs,
            agprs: usage.agprs,
            total_vgprs: it.figures.total_vgprs,
            sgprs: usage.sgprs,
            occupancy: it.input.is_kernel.then_some(it.figures.occupancy),
            peak_vector: it.allocation.peak_vector.dwords,
            peak_scalar: it.allocation.peak_scalar.dwords,
            vector_spills: spills.to_registers + spills.to_scratch,
            scratch_spills: spills.to_scratch,
            scalar_spills: spills.scalar,
            gap: Gap { alignment, fragmentation, reserved, callees, rounding },
            alloc_ms: it.elapsed.as_secs_f64() * 1000.0,
        }
    }
}

pub fn json(functions: &[&Allocated]) -> String {
    #[derive(Serialize)]
    struct Json<'a> {
        functions: Vec<Function<'a>>,
    }
    super::json(&Json { functions: functions.iter().map(|&it| it.into()).collect() })
}

/// The parts that are not 0, as in `2 alignment + 1 rounding`.
fn parts<const N: usize>(parts: [(u32, &str); N], joined_by: &str) -> String {
    let named =
        parts.into_iter().filter(|&(count, _)| count > 0).map(|(count, name)| format!("{count} {name}"));
    named.reduce(|all, next| all + joined_by + &next).unwrap_or_else(|| "-".into())
}

pub fn text(functions: &[&Allocated]) -> String {
    let row = |&allocated: &&Allocated| {
        let it = Function::from(allocated);
        let Gap { alignment, fragmentation, reserved, callees, rounding } = it.gap;
        let gap = [
            (alignment, "alignment"),
            (fragmentation, "fragmentation"),
            (reserved, "reserved"),
            (callees, "callees"),
            (rounding, "rounding"),
        ];
        let spills = [
            (it.scratch_spills, "to scratch"),
            (it.vector_spills - it.scratch_spills, "to vector registers"),
            (it.scalar_spills, "SGPRs to lanes"),
        ];
        let counts =
            [it.vgprs, it.agprs, it.sgprs, it.peak_vector, it.peak_scalar].map(|count| count.to_string());
        let waves = it.occupancy.map_or("-".into(), |waves| waves.to_string());
        let name = printable(&names::readable(it.name).1).into_owned();
        [name, waves].into_iter().chain(counts).chain([parts(spills, ", "), parts(gap, " + ")]).collect()
    };
    let header =
        ["function", "waves", "VGPRs", "AGPRs", "SGPRs", "peak v", "peak s", "spilled", "above the peak"];
    let title = functions
        .first()
        .map(|it| format!("wavefit's allocation for {}, by the {} route\n", it.target, it.route.code()));
    title.unwrap_or_default() + &table::aligned(&header, &functions.iter().map(row).collect::<Vec<_>>())
}
