//! Findings about spills, copies, and the attributes that set the budget.

use serde_json::json;

use super::{Said, Topic, at, party_code, peak_sentence, place, subject, vector_noun};
use crate::advice::{Dialect, Ignored, LoopTraffic, Outcome, PeakUse, Traffic};
use crate::report::arguments::{counted, listed};
use crate::target::{Agprs, Attributes, families};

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
        now: &Outcome,
        threads: u32,
        limit: u32,
        peak: Option<&PeakUse>,
    ) -> Said {
        let target = self.kernel.target;
        let figures = json!({
            "by": party_code(now.party),
            "workgroup_size": threads,
            "limit": limit,
            "peak": peak.map(|peak| peak.live),
        });
        let waves = threads.div_ceil(target.wave_size).div_ceil(target.unit().simds);
        let cause = match threads {
            Attributes::MAX_WORKGROUP_SIZE => format!("a workgroup may have {threads} threads (the default)"),
            _ => format!("a workgroup may have {threads} threads"),
        };
        let headline = format!(
            "{} spills under a limit of {} that only the workgroup size sets.",
            subject(now.party),
            counted(limit, vector_noun(now))
        );
        let for_triton = "A lower `num_warps` raises the limit, but also gives each thread more of the block: lower the block sizes with it.";
        Said::new(headline, figures)
            .and(format!(
                "As compiled, {cause}, so {waves} waves must share a SIMD's {} registers.",
                target.vector_file()
            ))
            .and(peak.map(peak_sentence))
            .and((self.dialect == Some(Dialect::Triton)).then(|| for_triton.to_owned()))
    }

    pub(super) fn agpr_copies(&self, now: &Outcome, hottest: &LoopTraffic) -> Said {
        let (copies, instructions) = (hottest.traffic.agpr_copies, hottest.instructions);
        let figures = json!({
            "by": party_code(now.party),
            "copies": copies,
            "copies_in_all_loops": now.agpr_copies_in_loops,
            "loop_instructions": instructions,
            "place": hottest.line.map(place),
        });
        let headline = format!(
            "{} copies {} between AGPRs and VGPRs in {}, which has {instructions} instructions.",
            subject(now.party),
            counted(copies, "register"),
            the_loop(hottest)
        );
        let is_full =
            now.vector_spills > 0 || now.usage.vgprs >= self.kernel.target.family.vector_max.min(256);
        let cause = match self.kernel.target.family.agprs {
            _ if is_full => "The VGPRs are all taken, so AGPRs hold what does not fit.",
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
                    format!("{} can.", listed(able.map(|it| &it.name))),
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
}

pub(super) fn to_memory(
    now: &Outcome,
    limit: Option<u32>,
    peak: Option<&PeakUse>,
    hottest: Option<&LoopTraffic>,
) -> Said {
    let figures = json!({
        "by": party_code(now.party),
        "spills": now.vector_spills,
        "scratch_bytes": now.scratch_bytes,
        "limit": limit,
        "peak": peak.map(|peak| peak.live),
        "stores_in_loop": hottest.map(|it| it.traffic.spills),
        "reloads_in_loop": hottest.map(|it| it.traffic.reloads),
    });
    let headline = format!(
        "{} spills to memory: {}, and {} bytes of scratch for each thread.",
        subject(now.party),
        counted(now.vector_spills, "VGPR spill"),
        now.scratch_bytes
    );
    let pressure = peak.zip(limit).map(|(peak, limit)| {
        format!("It may use {}. {}", counted(limit, vector_noun(now)), peak_sentence(peak))
    });
    let cost = hottest.map(|it| {
        let (stores, reloads) = (counted(it.traffic.spills, "store"), counted(it.traffic.reloads, "reload"));
        format!("{stores} and {reloads} are in {}.", the_loop(it))
    });
    Said::new(headline, figures).and(pressure).and(cost)
}

pub(super) fn to_registers(now: &Outcome, to_agprs: u32, in_loops: &Traffic) -> Said {
    let figures = json!({
        "by": party_code(now.party),
        "vgprs_to_agprs": to_agprs,
        "sgprs_to_lanes": now.scalar_spills,
        "lane_moves_in_loops": in_loops.lane_moves,
    });
    let parts = [
        (to_agprs > 0).then(|| format!("{} to AGPRs", counted(to_agprs, "VGPR spill"))),
        (now.scalar_spills > 0)
            .then(|| format!("{} to lanes of VGPRs", counted(now.scalar_spills, "SGPR spill"))),
    ];
    let headline = format!("{} has {}.", subject(now.party), listed(parts.into_iter().flatten()));
    let in_loops = (now.scalar_spills > 0 && in_loops.lane_moves > 0).then(|| {
        format!(
            "Its loops have {} `v_readlane` and `v_writelane`: too many uniform values live through them.",
            in_loops.lane_moves
        )
    });
    Said::new(headline, figures)
        .and("That touches no memory, but costs an instruction each way.".to_owned())
        .and(in_loops)
}
