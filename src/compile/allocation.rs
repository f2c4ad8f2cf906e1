//! One function through the allocator and the checker, on any route.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::options::Route;
use super::shifts;
use crate::analysis::{Cfg, Liveness, Mix, Pressure, PressureCurve};
use crate::machine::Function;
use crate::regalloc::{self, Allocation, Goal, Pass, Unallocatable, Waste};
use crate::schedule::Schedule;
use crate::source::{Diagnostic, Result, Source, Span, printable};
use crate::target::{Attributes, Figures, Target};
use crate::verify;

/// A function and its allocation, which the checker has accepted.
#[derive(Clone, Debug)]
pub struct Fitted {
    pub goal: Goal,
    pub input: Arc<Function>,
    /// Set if `input` is not in the order that the compiler gave it.
    pub rescheduled: Option<Arc<Rescheduled>>,
    pub allocation: Arc<Allocation>,
    /// Liveness, spilling, placement and rewriting; not reading, checking or printing.
    pub elapsed: Duration,
}

/// How a function came to be the allocator's input.
#[derive(Debug)]
pub struct Rescheduled {
    /// The function in the compiler's order.
    pub original: Arc<Function>,
    pub schedule: Schedule,
}

impl Rescheduled {
    pub fn peak_before(&self) -> u32 {
        PressureCurve::of(&self.original, &Liveness::of(&self.original)).peak(Pressure::vector).dwords
    }

    pub fn added_instructions(&self) -> i64 {
        let count = |code: &Function| i64::from(Mix::of(code, code.code()).total());
        count(&self.schedule.code) - count(&self.original)
    }
}

/// A [`Fitted`] function with what it takes in the end.
#[derive(Clone, Debug)]
pub struct Allocated {
    pub route: Route,
    pub target: Target,
    pub fitted: Fitted,
    /// Callees included. A callable function's occupancy means nothing.
    pub figures: Figures,
    /// llc's own allocation is better, and is the one that is written and that `figures` describe.
    pub is_left_to_llc: bool,
}

impl std::ops::Deref for Allocated {
    type Target = Fitted;

    fn deref(&self) -> &Fitted {
        &self.fitted
    }
}

/// `attributes` as they would be with `"amdgpu-waves-per-eu"="N"`.
pub(super) fn for_waves(attributes: Attributes, waves: Option<u32>) -> Attributes {
    Attributes { waves_per_eu: waves.map(|waves| (waves, None)).or(attributes.waves_per_eu), ..attributes }
}

/// Allocates versions of one function.
pub(super) struct Fitter<'a> {
    pub goal: Goal,
    pub route: Route,
    /// What the instructions' spans point into, and the function's place there.
    pub source: &'a Source,
    pub name: Span,
}

/// An allocation that may only be compared with others, since the checker has not seen it.
pub(super) struct Unproved(Fitted);

impl Unproved {
    pub fn scratch_spills(&self) -> u32 {
        self.0.allocation.spills.to_scratch
    }
}

impl Fitter<'_> {
    pub fn fit(&self, input: Arc<Function>) -> Result<Fitted> {
        self.prove(self.allocate(input)?)
    }

    /// llc's selection does not avoid every hardware fault. A function that meets one is allocated again.
    pub fn allocate(&self, input: Arc<Function>) -> Result<Unproved> {
        let (fitted, target) = (self.allocate_once(input)?, &self.goal.target);
        match self.route == Route::Llvm && shifts::is_at_risk(&fitted.allocation.code, target) {
            true => self.allocate_once(shifts::with_even_amounts(&fitted.input, target).into()).map(Unproved),
            false => Ok(Unproved(fitted)),
        }
    }

    pub fn prove(&self, Unproved(fitted): Unproved) -> Result<Fitted> {
        proved(fitted, self.source, self.name)
    }

    fn allocate_once(&self, input: Arc<Function>) -> Result<Fitted> {
        let (goal, start) = (self.goal, Instant::now());
        let allocation = regalloc::allocate(&input, &goal).map_err(|why| {
            let (waves, _) = goal.target.wave_range(&goal.attributes, goal.lds_bytes);
            unallocatable(&input, waves, &why).at(self.source, why.span().unwrap_or(self.name))
        })?;
        Ok(Fitted {
            goal,
            rescheduled: None,
            input,
            allocation: Arc::new(allocation),
            elapsed: start.elapsed(),
        })
    }
}

pub(super) fn unallocatable(input: &Function, waves: u32, why: &Unallocatable) -> Diagnostic {
    Diagnostic::invalid(format!("`{}` cannot be fitted to {}: {why}", input.name, count_waves(waves)))
        .help("ask for fewer waves, or allow more registers")
}

/// `fitted`, if the checker accepts it.
pub(super) fn proved(fitted: Fitted, source: &Source, name: Span) -> Result<Fitted> {
    let Fitted { goal, input, allocation, .. } = &fitted;
    verify::prove(input, &allocation.code, &goal.target, &allocation.allocatable).map_err(|fault| {
        Diagnostic::error(format!(
            "the checker rejects wavefit's own allocation of `{}`: {fault}",
            input.name
        ))
        .at(source, name)
        .help("nothing was written; please report this fault, with the file")
    })?;
    Ok(fitted)
}

fn count_waves(waves: u32) -> String {
    format!("{waves} wave{}", if waves == 1 { "" } else { "s" })
}

impl Allocated {
    pub fn has_loops(&self) -> bool {
        !Cfg::of(&self.input).loops.is_empty()
    }

    /// Where the vector registers above the peak go.
    pub fn waste(&self) -> Waste {
        self.allocation.waste(&self.input, &self.target, self.figures.usage.vgprs, self.figures.usage.agprs)
    }

    /// The function as `pass` left it, or with `None` as the allocator got it; safe to show. The allocator is
    /// deterministic, so it is simply run again.
    pub fn dump_after(&self, pass: Option<Pass>) -> Option<String> {
        let code = pass
            .map_or_else(
                || Ok(self.input.to_string()),
                |pass| regalloc::dump_after(pass, &self.input, &self.goal),
            )
            .ok()?;
        let heading = format!("; {} after {}", self.input.name, pass.map_or("schedule", Pass::name));
        Some(
            [&*heading]
                .into_iter()
                .chain(code.lines())
                .map(|line| format!("{}\n", printable(line)))
                .collect(),
        )
    }

    /// A warning if this kernel's workgroups hold it to a smaller budget than `waves` would.
    pub fn more_waves_than(&self, waves: u32) -> Option<Diagnostic> {
        let Goal { target, attributes, lds_bytes } = self.goal;
        let (least, threads) = (target.wave_range(&attributes, lds_bytes).0, attributes.workgroup_range().1);
        (self.input.is_kernel && least > waves).then(|| {
            let name = &self.input.name;
            Diagnostic::warning(format!(
                "`{name}` is fitted to {least} waves, which a workgroup of {threads} threads needs"
            ))
            .help("a lower \"amdgpu-flat-work-group-size\" (`__launch_bounds__`) allows fewer")
        })
    }

    /// Fails with what stands in the way, if this is a kernel that runs fewer than `waves`.
    pub(super) fn reaching(self, waves: Option<u32>) -> Result<Self> {
        let (target, usage) = (self.target, self.figures.usage);
        let Figures { attributes, total_vgprs, occupancy, .. } = &self.figures;
        let Some(waves) = waves.filter(|waves| self.input.is_kernel && waves > occupancy) else {
            return Ok(self);
        };
        let [by_size, by_lds] =
            [0, usage.lds_bytes].map(|bytes| target.waves_by_workgroups(attributes, bytes));
        let (cause, help) = if waves > target.max_waves() {
            (format!("{} runs at most {}", target.name(), target.max_waves()), "ask for fewer waves")
        } else if waves > by_size {
            let threads = attributes.workgroup_range().1;
            (
                format!("workgroups of {threads} threads allow {by_size}"),
                "ask for fewer waves, or change the size",
            )
        } else if waves > by_lds {
            let cause =
                format!("its {} bytes of LDS allow {by_lds}, whatever its registers", usage.lds_bytes);
            (cause, "ask for fewer waves, or use less LDS")
        } else {
            let registers = match target.waves_by_vgprs(*total_vgprs) < waves {
                true => format!("{total_vgprs} vector registers"),
                false => format!("{} SGPRs", usage.sgprs),
            };
            let fixed_by = match self.route {
                Route::Lifted => "its inputs, or tuples that overlap,",
                _ => "inline assembly, calls or its inputs",
            };
            let cause = format!("{fixed_by} fix it at {registers}, which allow {occupancy}");
            (cause, "ask for fewer waves")
        };
        Err(Diagnostic::invalid(format!("`{}` cannot run {}: {cause}", self.input.name, count_waves(waves)))
            .help(help))
    }
}
