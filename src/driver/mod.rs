//! The pipeline, from what the user named to kernels and their figures.
//!
//! | Step | From, to | Files |
//! |---|---|---|
//! | Open | paths ─► files ─► modules ─► kernels | `folder`, `locator`, `read`, `triton`, `clang`, `opened` |
//! | Ask the compiler | IR or MIR ─► llc ─► assembly ─► figures | `kernel`, `program`, `figures` |
//! | Allocate | IR ─► llc or lower ─► regalloc ─► verify ─► figures | `build`, `llvm`, `builtin`, `allocation` |
//! | Compare | both parties' figures for many kernels, in order | `measure`, `order` |
//! | Explain | figures ─► findings, each fix tried | `explain`, `trial` |
//!
//! [`open`] is quick and never fails: a file that cannot be read becomes a problem beside the kernels of
//! the others. The slow steps are methods of [`Kernel`] and [`Program`].

mod allocation;
mod build;
mod builtin;
mod clang;
mod constraints;
mod explain;
mod figures;
mod folder;
mod kernel;
mod listings;
mod llvm;
mod locator;
mod measure;
mod names;
mod opened;
mod options;
pub mod order;
mod program;
mod read;
mod trial;
mod triton;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

pub use allocation::Allocated;
pub use build::Build;
#[cfg(feature = "internals")]
pub use constraints::verify_content;
pub use constraints::{Verified, verify};
pub use explain::Explanation;
pub use figures::{Figures, Launch};
use folder::Folder;
pub use kernel::Kernel;
use locator::Locator;
pub use measure::{Measured, Wanted, measure};
pub use names::readable;
pub use opened::Opened;
use options::Session;
pub use options::{Options, Route};
pub use program::{Program, Text};
use read::Reader;
pub use trial::WhatIf;

use crate::source::{Diagnostic, Result};

/// Told how many of how many steps are done, from any thread.
pub type Progress<'a> = &'a (dyn Fn(usize, usize) + Sync);

/// What to call after each of `total` steps.
pub fn counting(progress: Progress, total: usize) -> impl Fn() + Sync {
    let done = AtomicUsize::new(0);
    move || progress(done.fetch_add(1, Ordering::Relaxed) + 1, total)
}

/// Maps `items` on all cores. Starting the threads takes longer than one small item does.
fn in_parallel<'a, T: Sync, R: Send>(items: &'a [T], work: impl Fn(&'a T) -> R + Sync + Send) -> Vec<R> {
    match items {
        [only] => vec![work(only)],
        _ => items.par_iter().map(work).collect(),
    }
}

/// Reads files and folders in parallel; `-` is standard input. The order of the kernels is the order of
/// the paths, of the names in a folder, and of each file.
pub fn open(paths: &[PathBuf], options: &Options, progress: Progress) -> Opened {
    let session = &Session::new(options);
    let folders: Vec<_> = paths.iter().map(|path| (path, Folder::list(path))).collect();
    let steps = folders.iter().map(|(_, folder)| folder.as_ref().map_or(1, Folder::steps)).sum();
    let step = counting(progress, steps);

    let read = |(path, folder): &(&PathBuf, Option<Folder>)| {
        let reader = Reader { session, forgets_text: folder.is_some() };
        let opened = match folder {
            Some(folder) => folder.read(&reader, &step),
            None => {
                let file = Locator::open(path).and_then(|(locator, content)| reader.named(&locator, content));
                step();
                file.into()
            }
        };
        opened.or_no_kernel(path)
    };
    Opened::from_iter(in_parallel(&folders, read)).narrowed(options)
}

/// The same for a file that is in memory.
pub fn open_text(name: &str, text: &(impl AsRef<[u8]> + ?Sized), options: &Options) -> Opened {
    let reader = Reader { session: &Session::new(options), forgets_text: false };
    let locator = Locator::of_bytes(name, text.as_ref());
    Opened::from(locator.content().and_then(|content| reader.named(&locator, content))).narrowed(options)
}

/// Opens a file that must be one module of IR or MIR. Gives its warnings too.
pub fn open_program(path: &Path, options: &Options) -> Result<(Arc<Program>, Vec<Diagnostic>)> {
    let opened = open(&[path.to_owned()], options, &|_, _| {});
    if let Some(failure) = opened.failure() {
        return Err(failure.clone());
    }
    let (fault, help) = match opened.programs.as_slice() {
        [program] => return Ok((program.clone(), opened.problems)),
        _ if path.is_dir() => ("is a folder".into(), "name one file of IR or MIR"),
        [] => (
            "is not a file of IR or MIR".into(),
            "registers can only be allocated before the compiler has done so; `wavefit report` reads its result",
        ),
        programs => {
            let targets = programs.iter().map(|program| Ok(program.target()?.to_string()));
            let targets = targets.collect::<Result<Vec<_>>>()?.join(", ");
            (format!("has modules for {targets}"), "choose one with --mcpu")
        }
    };
    Err(Diagnostic::error(format!("{} {fault}", path.display())).help(help))
}
