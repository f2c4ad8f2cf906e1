//! Many kernels at once: which to explain, in what order, and which of them deserve their trials.

use std::cmp::Reverse;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::explain::{Explanation, best_figures, examine};
use super::finding::Weight;
use super::trials::{Effort, try_fixes};
use super::what_if::{WaveCost, wave_cost, wave_counts};
use crate::compile::{Progress, counting};
use crate::load::Kernel;
use crate::load::order::{self, SortKey};
use crate::target::Figures;

/// With more kernels than this, the healthy ones are one count and a template's instances one entry.
const MANY: usize = 8;

/// What is asked of a list of kernels.
#[derive(Clone, Debug, Default)]
pub struct Question {
    pub effort: Effort,
    /// Also allocate each kernel for this many waves.
    pub waves: Option<u32>,
    pub filter: Option<String>,
    pub sort: Option<SortKey>,
    /// Keep only the first few; without `sort`, those that most need a look.
    pub top: Option<usize>,
    /// Every kernel is shown in full, however many there are.
    pub shows_all: bool,
}

/// How much room a kernel gets in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    InFull,
    /// As one of the healthy ones.
    Counted,
    /// As a row under the instance of its template with this index, which has the worst findings.
    Under(usize),
}

/// What is said of one function.
pub struct Explained<'a> {
    pub kernel: &'a Kernel,
    pub explanation: Explanation,
    /// For the wave count that was asked about, or with every fix tried, for each above the kernel's own.
    pub wave_costs: Vec<WaveCost>,
    pub shown: Shown,
}

/// One function, with the likeliest fixes tried.
pub fn explain(kernel: &Kernel) -> Explanation {
    let mut explanation = examine(kernel, true);
    try_fixes(&mut [(kernel, &mut explanation)], Effort::Quick, &|_, _| {});
    explanation
}

/// The kernels that the question selects, in its order. `reading` and `trying` are told of each phase.
pub fn explain_all<'a>(
    kernels: &'a [Kernel],
    question: &Question,
    reading: Progress,
    trying: Progress,
) -> Vec<Explained<'a>> {
    let selected = select(kernels, question);
    let step = counting(reading, selected.len());
    let examined = selected.par_iter().map(|&kernel| {
        let mut explanation = examine(kernel, question.effort != Effort::None);
        let wave_costs = wave_costs(kernel, &mut explanation, question);
        step();
        Explained { kernel, explanation, wave_costs, shown: Shown::InFull }
    });
    let mut explained: Vec<_> = examined.collect();
    let is_many = explained.iter().filter(|entry| entry.kernel.is_kernel).count() > MANY;
    if is_many && !question.shows_all && question.top.is_none() && question.waves.is_none() {
        condense(&mut explained);
    }
    let printed = explained.iter_mut().filter(|entry| entry.shown == Shown::InFull);
    let mut printed: Vec<_> = printed.map(|entry| (entry.kernel, &mut entry.explanation)).collect();
    try_fixes(&mut printed, question.effort, trying);
    explained
}

/// Goes by the figures alone, so that the code of the other kernels need not be read.
fn select<'a>(kernels: &'a [Kernel], question: &Question) -> Vec<&'a Kernel> {
    if question.filter.is_none() && question.sort.is_none() && question.top.is_none() {
        return kernels.iter().collect();
    }
    let figures =
        |kernel: &Kernel| kernel.is_kernel.then(|| best_figures(kernel, &mut Vec::new()).ok()).flatten();
    let mut entries: Vec<_> = kernels.par_iter().map(|kernel| (kernel, figures(kernel))).collect();
    if let Some(filter) = &question.filter {
        entries.retain(|(kernel, figures)| order::matches(filter, (kernel, figures.as_ref())));
    }
    match (question.sort, question.top) {
        (Some(key), _) => entries.sort_by(|a, b| key.compare((a.0, a.1.as_ref()), (b.0, b.1.as_ref()))),
        (None, Some(_)) => {
            entries.sort_by_key(|(kernel, figures)| (!kernel.is_kernel, figures.as_ref().map(need)));
        }
        (None, None) => {}
    }
    entries.into_iter().map(|(kernel, _)| kernel).take(question.top.unwrap_or(usize::MAX)).collect()
}

/// Lower for a kernel that more needs a look: one that cannot launch, then by scratch, then by waves.
fn need(figures: &Figures) -> impl Ord + use<> {
    (figures.hardware_waves() > 0.0, Reverse(figures.scratch_bytes), figures.occupancy)
}

fn condense(explained: &mut [Explained]) {
    let mut instances = FxHashMap::<_, Vec<usize>>::default();
    for (index, entry) in explained.iter_mut().enumerate().filter(|(_, entry)| entry.kernel.is_kernel) {
        match entry.explanation.findings.is_empty() {
            true if entry.explanation.saw_all_code => entry.shown = Shown::Counted,
            true => {}
            false => {
                let template = entry.kernel.demangled.split(['<', '(']).find(|part| !part.is_empty());
                let template = entry.kernel.short_name.split('<').next().zip(template);
                instances.entry((template, entry.kernel.target_id())).or_default().push(index);
            }
        }
    }
    for indices in instances.into_values() {
        let rank = |&&index: &&usize| {
            let Explanation { findings, figures, .. } = &explained[index].explanation;
            (findings.first().map_or(Weight::Note, |finding| finding.weight), figures.as_ref().map(need))
        };
        let Some(&worst) = indices.iter().min_by_key(rank) else { continue };
        // A fault is never folded away.
        for &index in indices.iter().filter(|&&index| index != worst) {
            if explained[index].explanation.findings.iter().all(|finding| finding.weight != Weight::Fault) {
                explained[index].shown = Shown::Under(worst);
            }
        }
    }
}

fn wave_costs(kernel: &Kernel, explanation: &mut Explanation, question: &Question) -> Vec<WaveCost> {
    match (question.waves, &explanation.figures) {
        _ if !kernel.is_kernel => Vec::new(),
        (Some(waves), _) => {
            let cost = wave_cost(kernel, waves);
            explanation.gaps.extend(cost.rescheduled.as_ref().err().cloned());
            vec![cost]
        }
        (None, Some(figures)) if question.effort == Effort::All && kernel.has_code() => {
            let more = wave_counts(kernel).into_par_iter().filter(|&waves| waves > figures.occupancy);
            more.map(|waves| wave_cost(kernel, waves)).collect()
        }
        _ => Vec::new(),
    }
}
