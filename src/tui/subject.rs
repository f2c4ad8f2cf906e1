//! The kernel that the tabs show, and the slow results that they share. Each is started when first wanted.

use std::cell::OnceCell;
use std::sync::Arc;

use ratatui::text::Span;

use super::inputs::Entry;
use super::text::{muted, shorten};
use super::trace::Trace;
use super::work::{Task, Worker};
use crate::advice::{self, Explanation};
use crate::compile::{Aim, Allocated, Options, Route};
use crate::load::Kernel;
use crate::source::{Diagnostic, Result};

pub struct Subject {
    pub kernel: Arc<Kernel>,
    pub entry: Entry,
    pub options: Options,
    pub worker: Worker,
    allocated: OnceCell<Task<Arc<Allocated>>>,
    explanation: OnceCell<Task<Explanation>>,
    untried: OnceCell<Task<Explanation>>,
    our_trace: OnceCell<Task<Trace>>,
    rescheduled_trace: OnceCell<Task<Trace>>,
    compiled_trace: OnceCell<Task<Trace>>,
}

fn our_trace(kernel: &Kernel, aim: impl Into<Aim>) -> Result<Trace> {
    let allocated = kernel.allocate(aim)?;
    let ir = if allocated.route == Route::Builtin { Some(&kernel.ir()?.0.source) } else { None };
    Ok(Trace::ours(&kernel.file, allocated, ir))
}

impl Subject {
    pub fn new(entry: &Entry, options: &Options, worker: &Worker) -> Self {
        entry.rating.hurry(worker);
        Subject {
            kernel: entry.kernel.clone(),
            entry: entry.clone(),
            options: options.clone(),
            worker: worker.clone(),
            allocated: OnceCell::new(),
            explanation: OnceCell::new(),
            untried: OnceCell::new(),
            our_trace: OnceCell::new(),
            rescheduled_trace: OnceCell::new(),
            compiled_trace: OnceCell::new(),
        }
    }

    fn want<'a, T: Send + Sync + 'static>(
        &self,
        task: &'a OnceCell<Task<T>>,
        work: fn(&Kernel, Option<u32>) -> Result<T>,
    ) -> Option<&'a Result<T>> {
        let (kernel, waves) = (self.kernel.clone(), self.options.waves);
        task.get_or_init(|| self.worker.now(move || work(&kernel, waves))).get()
    }

    pub fn allocated(&self) -> Option<&Result<Arc<Allocated>>> {
        self.want(&self.allocated, Kernel::allocate)
    }

    pub fn explanation(&self) -> Option<&Result<Explanation>> {
        self.want(&self.explanation, |kernel, _| Ok(advice::explain(kernel)))
    }

    /// The findings alone, to show meanwhile where trials take the user's compiler and so seconds.
    pub fn explanation_before_trials(&self) -> Option<&Explanation> {
        self.kernel.recipe()?;
        self.want(&self.untried, |kernel, _| Ok(advice::examine(kernel, false)))?.as_ref().ok()
    }

    pub fn our_trace(&self) -> Option<&Result<Trace>> {
        self.want(&self.our_trace, |kernel, waves| Ok(our_trace(kernel, waves)?.with_variables_of(kernel)))
    }

    /// For `--waves`, or else for the most waves that add no scratch.
    pub fn rescheduled_trace(&self) -> Option<&Result<Trace>> {
        self.want(&self.rescheduled_trace, |kernel, waves| {
            let aim = Aim { waves, reschedule: true };
            if kernel.allocate(aim)?.rescheduled.is_none() {
                return Err(Diagnostic::warning(
                    "rescheduling wins this kernel no wave and saves it no spill",
                )
                .help("press r to go back"));
            }
            Ok(our_trace(kernel, aim)?.with_variables_of(kernel))
        })
    }

    fn compiled_trace(&self) -> Option<&Result<Trace>> {
        self.want(&self.compiled_trace, |kernel, _| {
            kernel.with_lines().listing().map(|(listing, assembly)| {
                Trace::compiled(&kernel.file, listing, assembly).with_variables_of(kernel)
            })
        })
    }

    /// The compiler's code for compiled input, and ours for IR. `other` asks for the opposite.
    pub fn trace(&self, other: bool) -> Option<&Result<Trace>> {
        if self.kernel.recorded().is_some() != other { self.compiled_trace() } else { self.our_trace() }
    }

    /// For a panel's title.
    pub fn name(&self) -> Span<'static> {
        muted(shorten(&self.kernel.title(), 40))
    }

    pub fn target(&self) -> Span<'static> {
        muted(self.kernel.target_id().unwrap_or("unknown processor".into()))
    }
}
