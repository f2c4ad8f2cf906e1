//! Slow work, off the drawing thread.
//!
//! Takes a closure and gives a [`Task`] that drawing can look into without waiting. Work whose task has
//! been dropped is never started, and a panic in it becomes the task's error.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, OnceLock, PoisonError};

use crate::source::{Diagnostic, Result};

/// How the error of a task that panicked begins.
pub const PANICKED: &str = "wavefit failed here";

/// A result that arrives later.
pub struct Task<T>(Arc<OnceLock<Result<T>>>);

impl<T> Clone for Task<T> {
    fn clone(&self) -> Self {
        Task(self.0.clone())
    }
}

impl<T> Task<T> {
    fn id(&self) -> usize {
        Arc::as_ptr(&self.0).addr()
    }

    /// Moves its work to the head of the queue, if that is still waiting.
    pub fn hurry(&self, worker: &Worker) {
        let waiting = &mut worker.queue().waiting;
        if let Some(job) =
            waiting.iter().position(|job| job.task == self.id()).and_then(|at| waiting.remove(at))
        {
            waiting.push_front(job);
        }
    }

    /// A task that needs no work.
    pub fn done(result: Result<T>) -> Self {
        Task(Arc::new(OnceLock::from(result)))
    }

    /// `None` until the work is done.
    pub fn get(&self) -> Option<&Result<T>> {
        self.0.get()
    }

    /// The value, once the work has succeeded.
    pub fn ok(&self) -> Option<&T> {
        self.get()?.as_ref().ok()
    }
}

struct Job {
    task: usize,
    run: Box<dyn FnOnce() + Send>,
}

#[derive(Default)]
struct Queue {
    waiting: VecDeque<Job>,
    running: usize,
}

/// The queue of work. It runs on the threads that call [`Worker::serve`].
#[derive(Clone, Default)]
pub struct Worker(Arc<(Mutex<Queue>, Condvar)>);

impl Worker {
    /// Queues work for what is on the screen, ahead of all else.
    pub fn now<T: Send + Sync + 'static>(
        &self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Task<T> {
        self.add(VecDeque::push_front, work)
    }

    /// Queues work that can wait, behind all else.
    pub fn later<T: Send + Sync + 'static>(
        &self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Task<T> {
        self.add(VecDeque::push_back, work)
    }

    fn add<T: Send + Sync + 'static>(
        &self,
        push: fn(&mut VecDeque<Job>, Job),
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Task<T> {
        let task = Task(Arc::default());
        let wanted = Arc::downgrade(&task.0);
        let run = move || {
            if let Some(result) = wanted.upgrade() {
                result.get_or_init(|| without_panic(work));
            }
        };
        push(&mut self.queue().waiting, Job { task: task.id(), run: Box::new(run) });
        self.0.1.notify_one();
        task
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.0.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn is_busy(&self) -> bool {
        let queue = self.queue();
        queue.running + queue.waiting.len() > 0
    }

    /// Runs the job at the head of the queue on this thread; false if there is none.
    pub fn run_one(&self) -> bool {
        let mut queue = self.queue();
        let Some(job) = queue.waiting.pop_front() else { return false };
        queue.running += 1;
        drop(queue);
        (job.run)();
        self.queue().running -= 1;
        true
    }

    /// Runs jobs as they come, and calls `done` after each.
    pub fn serve(&self, done: impl Fn()) -> ! {
        loop {
            drop(self.0.1.wait_while(self.queue(), |queue| queue.waiting.is_empty()));
            if self.run_one() {
                done();
            }
        }
    }
}

fn without_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
        Err(Diagnostic::error(format!("{PANICKED}: {}", cause.unwrap_or("a panic")))
            .help("this is a fault in wavefit; please report it with the input"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_on_the_screen_goes_first_and_abandoned_work_never_runs() {
        let (worker, order) = (Worker::default(), Arc::new(Mutex::new(String::new())));
        let note = |letter| {
            let order = Arc::clone(&order);
            move || Ok(order.lock().map(|mut order| order.push(letter)).is_ok())
        };
        let kept = [worker.later(note('a')), worker.now(note('b')), worker.later(note('d'))];
        kept[2].hurry(&worker);
        drop(worker.now(note('c')));
        while worker.run_one() {}
        assert_eq!(*order.lock().unwrap(), "dba");
    }

    #[test]
    fn a_panic_becomes_the_error_of_its_task() {
        let worker = Worker::default();
        let task: Task<()> = worker.now(|| panic!("broken"));
        worker.run_one();
        assert_eq!(task.get().unwrap().as_ref().unwrap_err().message, "wavefit failed here: broken");
        assert!(!worker.is_busy());
    }
}
