//! One function through the scheduler, its proof and the allocator.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::allocation::{Fitted, Fitter, Rescheduled, Unproved};
use super::options::Aim;
use crate::machine::Function;
use crate::schedule::{Schedule, Scheduler};
use crate::source::{Diagnostic, Result, Severity};
use crate::target::File;
use crate::verify;

/// The fits that a search over wave counts has made, by function.
#[derive(Default)]
pub struct Attempts(Mutex<HashMap<String, Record>>);

#[derive(Default)]
struct Record {
    fits: HashMap<Aim, Result<Fitted>>,
    /// The dwords of scratch that its spills may take, if a fit with more is of no use.
    allowed_spills: Option<u32>,
    /// The peak that the last schedule could not get below.
    lowest_peak: u32,
}

/// Alignment can keep a peak that fits from being allocated, and a few spare registers mostly cure that.
const MARGINS: [u32; 4] = [0, 1, 3, 7];

/// A schedule this far over its limit is still tried: the allocator rematerialises too, and another limit leads
/// the scheduler another way.
const TOLERANCE: u32 = 2;

impl Attempts {
    fn records(&self) -> MutexGuard<'_, HashMap<String, Record>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Notes the fit of a function as it is written, so that it is not made again.
    pub fn start_from(&self, aim: Aim, fitted: &Fitted) {
        let allowed_spills =
            aim.waves.is_none().then(|| fitted.allocation.code.slots.iter().map(|slot| slot.dwords).sum());
        let record = Record { fits: [(aim, Ok(fitted.clone()))].into(), allowed_spills, lowest_peak: 0 };
        self.records().insert(fitted.input.name.clone(), record);
    }

    pub(super) fn fit(&self, aim: Aim, code: &Arc<Function>, fitter: &Fitter) -> Result<Fitted> {
        let known = self.records().get(&code.name).and_then(|record| record.fits.get(&aim).cloned());
        // The first build may have needed other attributes.
        let known =
            known.filter(|known| known.iter().all(|fitted| fitted.goal.attributes == fitter.goal.attributes));
        known.unwrap_or_else(|| {
            let fitted =
                if aim.reschedule { self.rescheduled(code, fitter) } else { fitter.fit(code.clone()) };
            self.records().entry(code.name.clone()).or_default().fits.insert(aim, fitted.clone());
            fitted
        })
    }

    /// The best allocation of any schedule of `code`.
    pub(super) fn rescheduled(&self, code: &Arc<Function>, fitter: &Fitter) -> Result<Fitted> {
        let allocatable = fitter.goal.allocatable(code);
        let registers = allocatable.count(File::Vgpr) + allocatable.count(File::Agpr);
        let (allowed_spills, lowest_peak) = self
            .records()
            .get(&code.name)
            .map_or((None, 0), |record| (record.allowed_spills, record.lowest_peak));
        let is_hopeless =
            |peak: u32, slack: u32| allowed_spills.is_some_and(|spills| peak > registers + spills + slack);
        let too_many =
            || Diagnostic::invalid(format!("`{}` has too much live for that many waves", code.name));
        if is_hopeless(lowest_peak, TOLERANCE + registers / 8) {
            return Err(too_many());
        }
        let mut best: Option<(Schedule, Result<Unproved>)> = None;
        let spills = |fitted: &Result<Unproved>| fitted.as_ref().map_or(u32::MAX, Unproved::scratch_spills);
        let mut scheduler = Scheduler::new(code, &allocatable);
        for margin in MARGINS {
            let schedule = scheduler.schedule(margin);
            if margin == 0 && schedule.excess > 0 {
                self.records().entry(code.name.clone()).or_default().lowest_peak =
                    registers + schedule.excess;
                if is_hopeless(registers + schedule.excess, TOLERANCE) {
                    return Err(too_many());
                }
            }
            let is_lowest = schedule.excess > 0;
            if schedule.is_unchanged() && margin > 0 && !is_lowest {
                continue;
            }
            let fitted = fitter.allocate(schedule.code.clone());
            let is_last = is_lowest || spills(&fitted) == 0;
            best = best.filter(|(_, best)| spills(best) <= spills(&fitted)).or(Some((schedule, fitted)));
            if is_last {
                break;
            }
        }
        let (schedule, fitted) = best.expect("the first margin is always tried");
        let fitted = fitter.prove(fitted?)?;
        if schedule.is_unchanged() { Ok(fitted) } else { with_schedule(fitted, code, schedule) }
    }
}

/// Whether a fit failed through a fault in wavefit or in its input, and not for want of registers.
pub fn is_fault(failure: &Diagnostic) -> bool {
    failure.severity == Severity::Error
}

/// `fitted` with the schedule that led to it, if the checker accepts that.
fn with_schedule(fitted: Fitted, original: &Arc<Function>, schedule: Schedule) -> Result<Fitted> {
    verify::prove_schedule(original, &schedule.code, &schedule.origins).map_err(|fault| {
        Diagnostic::error(format!(
            "the checker rejects wavefit's own schedule of `{}`: {fault}",
            original.name
        ))
        .help("nothing was written; leave out --reschedule, and please report this fault, with the file")
    })?;
    Ok(Fitted { rescheduled: Some(Arc::new(Rescheduled { original: original.clone(), schedule })), ..fitted })
}
