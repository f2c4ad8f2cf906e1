//! What changed between two builds. A loss here is what `check` fails against a baseline.

use super::baseline::Record;
use super::objection::{self, Objection};
use super::pairing::pair;
use super::subject::Subject;
use crate::target::Resource;

/// In the order in which a reviewer wants them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    Worse,
    Mixed,
    /// The two sides' figures cannot be compared.
    Unknown,
    Better,
    /// The same waves, scratch and preloading. Its counts may have changed.
    Same,
    New,
    Vanished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    CanLaunch,
    Waves,
    LessScratch,
    MorePreloaded,
}

/// A count that rose and cost no wave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Growth {
    pub resource: Resource,
    pub before: u32,
    pub after: u32,
    /// How much more it can rise at these waves; `None` where that cannot be told.
    pub room: Option<u32>,
}

#[derive(Debug)]
pub struct Difference<'a> {
    pub before: Option<&'a Subject>,
    pub after: Option<&'a Subject>,
    /// `after`, or `before` for a kernel that has vanished.
    pub latest: &'a Subject,
    pub change: Change,
    /// What it lost, or why that cannot be told.
    pub objections: Vec<Objection>,
    pub gains: Vec<Gain>,
    pub growth: Vec<Growth>,
}

/// The worst change comes first; among those that stayed the same, the one with the least room left.
pub fn diff<'a>(old: &'a [Subject], new: &'a [Subject]) -> Vec<Difference<'a>> {
    let records: Vec<Record> = old.iter().map(|subject| subject.record.clone()).collect();
    let pairing = pair(new, &records);
    let present = new.iter().zip(pairing.earlier).map(|(after, earlier)| match earlier {
        Some(earlier) => compare(&old[earlier], after),
        None => Difference { after: Some(after), ..unpaired(after, Change::New) },
    });
    let vanished = pairing.vanished.iter().map(|&index| &old[index]);
    let vanished =
        vanished.map(|before| Difference { before: Some(before), ..unpaired(before, Change::Vanished) });
    let mut differences: Vec<Difference> = present.chain(vanished).collect();
    differences.sort_by(|first, second| {
        first.change.cmp(&second.change).then(second.weight().total_cmp(&first.weight()))
    });
    differences
}

fn unpaired(latest: &Subject, change: Change) -> Difference<'_> {
    Difference {
        before: None,
        after: None,
        latest,
        change,
        objections: Vec::new(),
        gains: Vec::new(),
        growth: Vec::new(),
    }
}

fn compare<'a>(before: &'a Subject, after: &'a Subject) -> Difference<'a> {
    let (then, now) = (&before.record, &after.record);
    let mut objections = objection::against_past(after, then);
    // Two upper bounds compare as bounds, and a build log still gives waves and scratch.
    objections.retain(|objection| match objection {
        Objection::LaunchLdsUnknown => then.launch_lds_unknown != now.launch_lds_unknown,
        objection => *objection != Objection::PreloadingUnknown,
    });
    let launches = (before.can_launch(), after.can_launch());
    if launches == (Some(true), Some(false)) && !objections.contains(&Objection::CannotLaunch) {
        objections.insert(0, Objection::CannotLaunch);
    }
    let is_comparable = objections.iter().all(|objection| objection.failure().is_some());
    let gains = [
        (launches == (Some(false), Some(true)), Gain::CanLaunch),
        (now.occupancy > then.occupancy, Gain::Waves),
        (then.has_more_scratch_than(now) && !now.has_more_scratch_than(then), Gain::LessScratch),
        (then.name == now.name && then.preloads_less_than(now), Gain::MorePreloaded),
    ];
    let gains: Vec<Gain> =
        gains.into_iter().filter_map(|(holds, gain)| (holds && is_comparable).then_some(gain)).collect();
    let change = match (objections.iter().any(|objection| objection.failure().is_some()), gains.is_empty()) {
        (true, true) => Change::Worse,
        (true, false) => Change::Mixed,
        (false, _) if !is_comparable => Change::Unknown,
        (false, false) => Change::Better,
        (false, true) => Change::Same,
    };
    let grown = |resource: Resource| {
        let room =
            after.most_for(resource, now.occupancy).and_then(|most| most.checked_sub(now.amount(resource)));
        Growth { resource, before: then.amount(resource), after: now.amount(resource), room }
    };
    let keeps_its_waves = is_comparable && now.occupancy == then.occupancy;
    let growth = Resource::ALL
        .into_iter()
        .filter(|&resource| keeps_its_waves && now.amount(resource) > then.amount(resource));
    Difference {
        before: Some(before),
        after: Some(after),
        latest: after,
        change,
        objections,
        gains,
        growth: growth.map(grown).collect(),
    }
}

impl Difference<'_> {
    /// How much it matters among those of its kind of change.
    fn weight(&self) -> f64 {
        let now = &self.latest.record;
        // Scratch ranks with losing half of the waves, and more of it ranks higher.
        let of_scratch = |bytes: u32| if bytes > 0 { 0.5 - 0.25 / f64::from(bytes).sqrt() } else { 0.0 };
        let Some(then) = self.before.filter(|_| self.after.is_some()).map(|before| &before.record) else {
            return of_scratch(now.scratch_bytes);
        };
        if self.change == Change::Same {
            let fullness = |growth: &Growth| {
                f64::from(growth.after)
                    / (f64::from(growth.after) + growth.room.map_or(f64::from(u32::MAX), f64::from))
            };
            return self.growth.iter().map(fullness).fold(0.0, f64::max);
        }
        let waves = f64::from(now.occupancy.abs_diff(then.occupancy))
            / f64::from(now.occupancy.max(then.occupancy).max(1));
        let cannot_launch = f64::from(u8::from(self.objections.contains(&Objection::CannotLaunch)));
        2.0 * cannot_launch + waves + of_scratch(now.scratch_bytes.abs_diff(then.scratch_bytes))
    }
}
