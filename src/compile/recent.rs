//! Large results that many kernels share. Each is made once, and only the last few used stay in memory.

use std::any::Any;
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use crate::source::Result;

/// Where one result is found while it is kept. A failure is kept for good.
#[derive(Debug)]
pub struct Slot<T>(Mutex<Result<Weak<T>>>);

impl<T> Default for Slot<T> {
    fn default() -> Self {
        Slot(Mutex::new(Ok(Weak::new())))
    }
}

/// The results that are kept, the one used last first.
#[derive(Debug, Default)]
pub struct Recent(Mutex<VecDeque<Arc<dyn Any + Send + Sync>>>);

impl Recent {
    /// A thread's own file, a batch of its code, and the compiles in which it tries fixes.
    const KEPT_PER_THREAD: usize = 4;

    /// What is in `slot`, made now if it is not there. Other threads that want it wait meanwhile.
    pub fn get<T: Any + Send + Sync>(
        &self,
        slot: &Slot<T>,
        make: impl FnOnce() -> Result<T>,
    ) -> Result<Arc<T>> {
        let mut held = slot.0.lock().unwrap_or_else(PoisonError::into_inner);
        let result = held.clone()?.upgrade().map_or_else(|| make().map(Arc::new), Ok);
        *held = result.as_ref().map(Arc::downgrade).map_err(Clone::clone);
        let value = result?;
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        kept.retain(|other| !std::ptr::addr_eq(Arc::as_ptr(other), Arc::as_ptr(&value)));
        kept.push_front(value.clone());
        kept.truncate(Self::KEPT_PER_THREAD * rayon::current_num_threads());
        Ok(value)
    }
}
