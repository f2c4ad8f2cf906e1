//! The functions of assembly files, of which the last few stay parsed: each kernel of a file asks for all.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use crate::artifact::assembly::{self, Listing};
use crate::source::{Result, Source};
use crate::target::Target;

/// Functions, and the text that their instructions' spans point into.
#[derive(Debug)]
pub struct Listings {
    pub functions: Vec<Listing>,
    pub source: Source,
}

/// The one used last comes first, each with the processor that it was read for.
#[derive(Debug, Default)]
pub struct Recent(Mutex<VecDeque<(Target, Arc<Listings>)>>);

impl Recent {
    /// A thread's own file, and the compiles in which it tries fixes.
    const KEPT_PER_THREAD: usize = 4;

    pub fn read(&self, source: &Source, target: Target) -> Result<Arc<Listings>> {
        let lock = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let is_wanted = |(read_for, it): &(Target, Arc<Listings>)| {
            *read_for == target && it.source.name == source.name && it.source.text == source.text
        };
        let known = lock().iter().find(|it| is_wanted(it)).map(|(_, listings)| listings.clone());
        let listings = match known {
            Some(listings) => listings,
            None => {
                let functions = assembly::listings(source, &assembly::read(source, target)?, target)?;
                Arc::new(Listings { functions, source: source.clone() })
            }
        };
        let mut recent = lock();
        recent.retain(|it| !is_wanted(it));
        recent.push_front((target, listings.clone()));
        recent.truncate(Self::KEPT_PER_THREAD * rayon::current_num_threads());
        Ok(listings)
    }
}
