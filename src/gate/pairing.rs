//! Finds each kernel's record in a baseline.
//!
//! Kernels are looked up by ever looser keys. A build may hold several copies of a kernel, an old one beside
//! the new, and every copy is paired: one that another file has "used up" would pass as new, whatever it lost.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::baseline::Record;
use super::subject::Subject;
use crate::source::names;

/// Indices into the baseline.
pub struct Pairing {
    /// For each subject; `None` if it is new.
    pub earlier: Vec<Option<usize>>,
    pub vanished: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    /// The symbol, the target id and Triton's configuration.
    Exact,
    /// A Triton kernel whose options have changed. It takes only a record that is left over: with none, it is
    /// one more variant.
    AnyConfiguration,
    /// Without the hash that `-fgpu-rdc` gives a static kernel.
    AnyUnit,
    /// That, and without the features of the target id.
    AnyFeatures,
    /// Without the parameters, where that leaves one symbol on each side.
    AnyParameters,
    AnyParametersOrFeatures,
    /// A build log names no processor.
    AnyProcessor,
}

impl Step {
    const ALL: [Step; 7] = [
        Step::Exact,
        Step::AnyConfiguration,
        Step::AnyUnit,
        Step::AnyFeatures,
        Step::AnyParameters,
        Step::AnyParametersOrFeatures,
        Step::AnyProcessor,
    ];

    fn key(self, record: &Record) -> (String, Option<&str>, Option<&str>) {
        let symbol = names::without_unit_suffix(&record.name);
        let name = match self {
            Step::Exact | Step::AnyConfiguration => record.name.clone(),
            Step::AnyUnit | Step::AnyFeatures => symbol.to_owned(),
            _ => names::without_parameters(symbol),
        };
        let target = match self {
            Step::AnyFeatures | Step::AnyParametersOrFeatures => record.processor(),
            Step::AnyProcessor => None,
            _ => record.mcpu.as_deref(),
        };
        let ignores_configuration = matches!(self, Step::AnyConfiguration | Step::AnyProcessor);
        (name, target, record.configuration.as_deref().filter(|_| !ignores_configuration))
    }
}

pub fn pair(subjects: &[Subject], baseline: &[Record]) -> Pairing {
    let mut pairer = Pairer {
        subjects,
        baseline,
        earlier: vec![None; subjects.len()],
        taken: FxHashSet::default(),
        found_in: FxHashSet::default(),
    };
    Step::ALL.into_iter().for_each(|step| pairer.run(step));
    // Of a kernel's identical copies, any number may go.
    let present: FxHashSet<&Record> = pairer.taken.iter().map(|&record| &baseline[record]).collect();
    let mut vanished: Vec<usize> =
        (0..baseline.len()).filter(|&record| !present.contains(&baseline[record])).collect();
    vanished.sort_by_key(|&record| &baseline[record]);
    Pairing { earlier: pairer.earlier, vanished }
}

struct Pairer<'a> {
    subjects: &'a [Subject],
    baseline: &'a [Record],
    earlier: Vec<Option<usize>>,
    /// The records that earlier steps paired.
    taken: FxHashSet<usize>,
    /// Their keys, each with a file that holds it. A kernel beside its namesake in one file is an overload or
    /// another target of it; in another file, the namesake may be a stale copy.
    found_in: FxHashSet<(&'a str, (&'a str, Option<&'a str>))>,
}

/// The subjects and the records that share a key, each from the fewest waves to the most.
#[derive(Default)]
struct Group {
    subjects: Vec<usize>,
    records: Vec<usize>,
}

impl Pairer<'_> {
    fn run(&mut self, step: Step) {
        let (subjects, baseline) = (self.subjects, self.baseline);
        let mut groups = BTreeMap::<_, Group>::new();
        for subject in (0..subjects.len()).filter(|&subject| self.earlier[subject].is_none()) {
            groups.entry(step.key(&subjects[subject].record)).or_default().subjects.push(subject);
        }
        if groups.is_empty() {
            return;
        }
        for (index, record) in baseline.iter().enumerate() {
            groups.entry(step.key(record)).and_modify(|group| group.records.push(index));
        }
        let mut pairs = Vec::new();
        for mut group in groups.into_values().filter(|group| !group.records.is_empty()) {
            group
                .subjects
                .sort_by_key(|&subject| (subjects[subject].record.occupancy, &subjects[subject].record));
            group.records.sort_by_key(|&record| (baseline[record].occupancy, &baseline[record]));
            pairs.extend(self.pair_group(step, &group));
        }
        for (subject, record) in pairs {
            self.earlier[subject] = Some(record);
            self.taken.insert(record);
            self.found_in.insert((&subjects[subject].file, baseline[record].key()));
        }
    }

    /// A file with as many copies as the baseline has is a build of its own, such as one version of a library.
    /// The other files together are one more.
    fn pair_group(&self, step: Step, group: &Group) -> Vec<(usize, usize)> {
        let mut files = BTreeMap::<&str, Vec<usize>>::new();
        for &subject in &group.subjects {
            files.entry(&self.subjects[subject].file).or_default().push(subject);
        }
        let is_whole =
            |copies: &Vec<usize>| step != Step::AnyConfiguration && copies.len() >= group.records.len();
        let candidates = |subject: usize| {
            let beside = &files[self.subjects[subject].file.as_str()];
            (subject, self.candidates(step, subject, beside, &group.records))
        };
        let mut pairs = Vec::new();
        for copies in files.values().filter(|copies| is_whole(copies)) {
            pairs.extend(self.assign(
                step,
                copies.iter().copied().map(candidates).collect(),
                FxHashSet::default(),
            ));
        }
        let rest =
            group.subjects.iter().filter(|&&subject| !is_whole(&files[self.subjects[subject].file.as_str()]));
        let taken = group.records.iter().copied().filter(|record| self.taken.contains(record));
        pairs.extend(self.assign(step, rest.copied().map(candidates).collect(), taken.collect()));
        pairs
    }

    /// The records that `subject` may be a later build of. `beside` are the group's subjects in its file.
    fn candidates(&self, step: Step, subject: usize, beside: &[usize], records: &[usize]) -> Vec<usize> {
        let Subject { record: now, file, .. } = &self.subjects[subject];
        let mut candidates = records.to_vec();
        if step != Step::AnyConfiguration {
            candidates.retain(|&record| !self.found_in.contains(&(file, self.baseline[record].key())));
        }
        if step == Step::AnyProcessor {
            candidates.retain(|&record| self.baseline[record].mcpu.is_some() != now.mcpu.is_some());
            self.prefer(&mut candidates, |before| before.name == now.name);
        }
        let is_overloaded = |records: &mut dyn Iterator<Item = &Record>| {
            let mut symbols = records.map(|record| names::without_unit_suffix(&record.name));
            symbols.next().is_some_and(|first| symbols.any(|symbol| symbol != first))
        };
        let is_ambiguous = |candidates: &[usize]| {
            is_overloaded(&mut candidates.iter().map(|&record| &self.baseline[record]))
        };
        if matches!(step, Step::AnyParameters | Step::AnyParametersOrFeatures) {
            if is_ambiguous(&candidates) {
                candidates.retain(|record| !self.taken.contains(record));
            }
            if is_ambiguous(&candidates)
                || is_overloaded(&mut beside.iter().map(|&other| &self.subjects[other].record))
            {
                candidates.clear();
            }
        }
        self.prefer(&mut candidates, |before| before.by == now.by);
        candidates
    }

    /// Keeps the candidates that pass `test`, if any does.
    fn prefer(&self, candidates: &mut Vec<usize>, test: impl Fn(&Record) -> bool) {
        if candidates.iter().any(|&record| test(&self.baseline[record])) {
            candidates.retain(|&record| test(&self.baseline[record]));
        }
    }

    /// Pairs one build's subjects with free records, the most alike first. A copy that is left over is
    /// held to the best of its records, since nothing says which of them it was.
    fn assign(
        &self,
        step: Step,
        mut waiting: Vec<(usize, Vec<usize>)>,
        mut taken: FxHashSet<usize>,
    ) -> Vec<(usize, usize)> {
        let likenesses: [fn(&Record, &Record) -> bool; 4] = [
            |now, before| now == before,
            |now, before| !now.is_worse_than(before) && !before.is_worse_than(now),
            |now, before| !now.is_worse_than(before),
            |_, _| true,
        ];
        let mut pairs = Vec::new();
        for is_like in likenesses {
            waiting.retain(|(subject, candidates)| {
                let now = &self.subjects[*subject].record;
                // With no processor to go by, a kernel fails only if it is worse than every record.
                let is_free = |record: &usize| step == Step::AnyProcessor || !taken.contains(record);
                let found = candidates
                    .iter()
                    .find(|record| is_free(record) && is_like(now, &self.baseline[**record]));
                taken.extend(found);
                pairs.extend(found.map(|&record| (*subject, record)));
                found.is_none()
            });
        }
        for (subject, candidates) in waiting.into_iter().filter(|_| step != Step::AnyConfiguration) {
            let now = &self.subjects[subject].record;
            let best = candidates.iter().rfind(|&&record| now.is_worse_than(&self.baseline[record]));
            pairs.extend(best.or(candidates.last()).map(|&record| (subject, record)));
        }
        pairs
    }
}
