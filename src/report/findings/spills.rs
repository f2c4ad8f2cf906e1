//! Findings about spills, copies, and the attributes that set the budget.

use serde_json::json;

use super::{Said, Topic, at, largest, peak_sentence, subject, vector_noun};
use crate::advice::{Dialect, Ignored, LoopTraffic, PeakUse, Traffic, Value};
use crate::report::arguments::{counted, file_and_line, listed};
use crate::target::{Agprs, Attributes, Figures, families};

/// "the loop at gemm.hip:40", or "an inner loop".
fn the_loop(found: &LoopTraffic) -> String {
    match (found.line, found.depth) {
        (Some(_), _) => format!("the loop{}", at(found.line)),
        (None, 1) => "a loop".into(),
        (None, _) => "an inner loop".into(),
    }
}

impl Topic<'_> {
    pub(super) fn budget_from_workgroup_size(
        &self,
        now: &Figures,
        threads: u32,
        limit: u32,
        peak: Option<&PeakUse>,
    ) -> Said {
        let target = self.kernel.target;
        let figures = json!({
            "by": now.by.code(),
            "workgroup_size": threads,
            "limit": limit,
            "peak": peak.map(|peak| peak.live),
        });
        let waves = threads.div_ceil(target.wave_size).div_ceil(target.unit().simds);
        let headline = format!(
            "{} spills under a limit of {} that only the workgroup size sets.",
            subject(now.by),
            counted(limit, vector_noun(now))
        );
        let is_required = self.kernel.attributes.workgroup_range().0 == threads;
        let for_triton = "A lower `num_warps` raises the limit, but also gives each thread more of the block: lower the block sizes with it.";
        Said::new(headline, figures)
            .and(format!(
                "As compiled, a workgroup may have {threads} threads, so {waves} waves must share a SIMD's {} registers.",
                target.vector_file()
            ))
            .and(peak.map(peak_sentence))
            .and(is_required.then(|| "That size is required (`reqd_work_group_size`), so a bound beside it would leave no valid launch.".to_owned()))
            .and((self.dialect == Some(Dialect::Triton)).then(|| for_triton.to_owned()))
    }

    pub(super) fn agpr_copies(&self, now: &Figures, hottest: &LoopTraffic, copies_in_all_loops: u32) -> Said {
        let (copies, instructions) = (hottest.traffic.agpr_copies, hottest.instructions);
        let figures = json!({
            "by": now.by.code(),
            "copies": copies,
            "copies_in_all_loops": copies_in_all_loops,
            "loop_instructions": instructions,
            "place": hottest.line.map(file_and_line),
        });
        let headline = format!(
            "{} copies {} between AGPRs and VGPRs in {}, which has {instructions} instructions{}.",
            subject(now.by),
            counted(copies, "register"),
            the_loop(hottest),
            if hottest.has_inner_loops { " outside its inner loops" } else { "" }
        );
        let target = &self.kernel.target;
        let is_full = now.usage.vgprs >= target.family.vector_max.min(256);
        let cause = match target.family.agprs {
            // A hand-written descriptor often asks for all VGPRs, whatever the code needs.
            _ if is_full && !self.kernel.is_hand_written => {
                "The VGPRs are all taken, so AGPRs hold what does not fit."
            }
            _ if now.vector_spills() > 0 && !self.kernel.is_hand_written => {
                "It spills VGPRs, and a spill to an AGPR takes a copy each way."
            }
            Agprs::Unified => {
                "Only matrix and memory instructions can use an AGPR; any other use of the value is a copy."
            }
            _ => {
                "Matrix results can only be in AGPRs here, and any other use of one is a copy: keep such uses after the loop."
            }
        };
        Said::new(headline, figures).and(cause.to_owned())
    }

    pub(super) fn ignored(&self, ignored: Ignored) -> Said {
        let (target, (name, value)) = (self.kernel.target, ignored.request());
        let request = match ignored {
            Ignored::PreloadUnsupported { .. }
            | Ignored::PreloadInLlvm19 { .. }
            | Ignored::PreloadInSpirKernel { .. } => {
                format!("`-{name}={value}` (`--preload`)")
            }
            _ => format!("`\"{name}\"=\"{value}\"`"),
        };
        let (why, advice) = match ignored {
            Ignored::WorkgroupSize { .. } => (
                "no workgroup has such a size".into(),
                format!("It compiles for 1 to {} threads instead.", Attributes::MAX_WORKGROUP_SIZE),
            ),
            Ignored::TooFewWaves { asked: (waves, _), threads, least } => (
                format!("a workgroup of up to {threads} threads already puts {least} waves on each SIMD"),
                format!(
                    "For {} the workgroup must be bound to {} threads.",
                    counted(waves, "wave"),
                    waves * target.unit().simds * target.wave_size
                ),
            ),
            Ignored::TooManyWaves { most, .. } if most >= target.max_waves() => {
                (format!("{} runs at most {most} waves", target.name()), format!("Ask for {most} or fewer."))
            }
            Ignored::TooManyWaves { most, .. } => (
                format!("its LDS and workgroup size allow only {}", counted(most, "wave")),
                format!("Ask for {most} or fewer, or use less LDS."),
            ),
            Ignored::WaveRange { .. } => (
                "the range is not valid".into(),
                format!("It must rise from at least 1 to at most {}.", target.family.max_waves),
            ),
            Ignored::NumVgpr { granted, .. } => (
                "it does not suit the waves that the kernel is compiled for".into(),
                format!("It takes {granted} instead; state the workgroup size or the waves to change that."),
            ),
            Ignored::NumSgpr { .. } => (
                "it does not suit the waves that the kernel is compiled for".into(),
                "State the waves instead.".into(),
            ),
            Ignored::AgprAlloc { .. } => (
                format!("{} does not divide one file between VGPRs and AGPRs", target.name()),
                "Remove it.".into(),
            ),
            Ignored::PreloadUnsupported { .. } => {
                let able =
                    families().filter(|family| family.preload).filter_map(|family| family.processors.first());
                (
                    format!("{} cannot preload arguments", target.name()),
                    format!("{} can.", listed(able.map(|processor| &processor.name))),
                )
            }
            Ignored::PreloadInLlvm19 { .. } => (
                "in LLVM 19 only the attributor reads it".into(),
                "Write `inreg` on the arguments, or use LLVM 22.".into(),
            ),
            Ignored::PreloadInSpirKernel { .. } => (
                "it applies to `amdgpu_kernel`, and this is a `spir_kernel`".into(),
                "Write `inreg` on the arguments.".into(),
            ),
        };
        let figures = json!({ "attribute": name, "value": value });
        Said::new(format!("llc ignores {request} without a word: {why}."), figures).and(advice)
    }

    /// `request` is the waves asked for and those that LDS allows. `peak` says whether it is from before spilling.
    pub(super) fn to_memory(
        &self,
        now: &Figures,
        (limit, request): (Option<u32>, Option<(u32, u32)>),
        peak: Option<(&PeakUse, bool)>,
        spilled: &[Value],
        hottest: Option<&LoopTraffic>,
    ) -> Said {
        let figures = json!({
            "by": now.by.code(),
            "spills": now.vector_spills(),
            "scratch_bytes": now.scratch_bytes,
            "limit": limit,
            "requested_waves": request.map(|(asked, _)| asked),
            "peak": peak.filter(|&(_, is_before_spills)| is_before_spills).map(|(peak, _)| peak.live),
            "spilled": spilled.iter().map(super::value_json).collect::<Vec<_>>(),
            "stores_in_loop": hottest.map(|found| found.traffic.spills),
            "reloads_in_loop": hottest.map(|found| found.traffic.reloads),
        });
        let headline = format!(
            "{} spills to memory: {}, and {} bytes of scratch for each thread.",
            subject(now.by),
            counted(now.vector_spills(), "VGPR spill"),
            now.scratch_bytes
        );
        let limit = limit.map(|limit| counted(limit, vector_noun(now)));
        let cause = match (limit, request) {
            (Some(limit), Some((asked, by_lds))) => {
                let request = match self.dialect {
                    Some(Dialect::Triton) => format!("`waves_per_eu={asked}`"),
                    _ => format!("Asking for {}", counted(asked, "wave")),
                };
                let in_vain = (by_lds < asked).then(|| {
                    format!(
                        ", for a wave that LDS forbids anyway: {} bytes allow {by_lds}",
                        now.usage.lds_bytes
                    )
                });
                Some(format!("{request} holds it to {limit}{}.", in_vain.unwrap_or_default()))
            }
            (Some(limit), None) if peak.is_some() => Some(format!("It may use {limit}.")),
            _ => None,
        };
        let live = peak.and_then(|(peak, is_before_spills)| match is_before_spills {
            true => Some(peak_sentence(peak)),
            false => (!peak.values.is_empty())
                .then(|| format!("Kept in registers at the peak{}.", largest(&peak.values))),
        });
        let cost = hottest.map(|found| {
            let (stores, reloads) =
                (counted(found.traffic.spills, "store"), counted(found.traffic.reloads, "reload"));
            format!("{stores} and {reloads} are in {}.", the_loop(found))
        });
        let spilled = (!spilled.is_empty()).then(|| format!("Spilled{}.", largest(spilled)));
        Said::new(headline, figures).and(cause).and(live).and(spilled).and(cost)
    }
}

pub(super) fn to_registers(now: &Figures, to_agprs: u32, in_loops: &Traffic) -> Said {
    let figures = json!({
        "by": now.by.code(),
        "vgprs_to_agprs": to_agprs,
        "sgprs_to_lanes": now.scalar_spills(),
        "lane_moves_in_loops": in_loops.lane_moves,
    });
    let parts = [
        (to_agprs > 0).then(|| format!("{} to AGPRs", counted(to_agprs, "VGPR spill"))),
        (now.scalar_spills() > 0)
            .then(|| format!("{} to lanes of VGPRs", counted(now.scalar_spills(), "SGPR spill"))),
    ];
    let headline = format!("{} has {}.", subject(now.by), listed(parts.into_iter().flatten()));
    let in_loops = (now.scalar_spills() > 0 && in_loops.lane_moves > 0).then(|| {
        format!(
            "Its loops have {} `v_readlane` and `v_writelane`: too many uniform values live through them.",
            in_loops.lane_moves
        )
    });
    Said::new(headline, figures)
        .and("That touches no memory, but costs an instruction each way.".to_owned())
        .and(in_loops)
}
