//! Work on all cores, and its progress.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

/// Told how many of how many steps are done, from any thread.
pub type Progress<'a> = &'a (dyn Fn(usize, usize) + Sync);

/// What to call after each of `total` steps.
pub fn counting(progress: Progress, total: usize) -> impl Fn() + Sync {
    let done = AtomicUsize::new(0);
    move || progress(done.fetch_add(1, Ordering::Relaxed) + 1, total)
}

/// Maps `items` on all cores. Starting the threads takes longer than one small item does.
pub fn in_parallel<'a, T: Sync, R: Send>(items: &'a [T], work: impl Fn(&'a T) -> R + Sync + Send) -> Vec<R> {
    match items {
        [only] => vec![work(only)],
        _ => items.par_iter().map(work).collect(),
    }
}
