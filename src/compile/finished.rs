//! The code that a build becomes in the end, with its waits, and what is counted in it.

use std::collections::HashMap;

use super::allocation::Allocated;
use super::build::Build;
use super::program::Program;
use crate::analysis::HotLoop;
use crate::artifact::assembly;
use crate::machine::Function;
use crate::source::{Result, Source};

/// A build's assembly as machine functions, by name; none if it could not be made.
#[derive(Default)]
pub struct Finished(Option<(HashMap<String, Function>, Source)>);

impl Program {
    /// Slow on the LLVM route, where it takes llc.
    pub fn finish(&self, build: &Build) -> Finished {
        let read = || -> Result<_> {
            let source =
                Source { name: "wavefit's assembly".into(), text: self.unproved_assembly(build)?.into() };
            let target = self.target()?;
            let listings = assembly::listings(&source, &assembly::read(&source, target)?, target)?;
            Ok((
                listings
                    .into_iter()
                    .map(|listing| (listing.function.name.clone(), listing.function))
                    .collect(),
                source,
            ))
        };
        Finished(read().ok())
    }
}

impl Finished {
    /// Without assembly, the allocator's own code is counted, which has no waits yet.
    pub fn hot_loop(&self, allocated: &Allocated) -> Option<HotLoop> {
        let listed = self
            .0
            .as_ref()
            .and_then(|(functions, text)| Some((functions.get(&allocated.input.name)?, Some(text))));
        let (code, text) = listed.unwrap_or((&allocated.allocation.code, None));
        let mut hot_loop = HotLoop::of(code, &allocated.target, text)?;
        // The built-in route does not mark its spills with comments.
        let unfinished = || HotLoop::of(&allocated.allocation.code, &allocated.target, None)?.spill_accesses;
        hot_loop.spill_accesses = hot_loop.spill_accesses.or_else(unfinished);
        Some(hot_loop)
    }
}
