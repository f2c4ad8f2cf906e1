//! From the paths that the user named to kernels.
//!
//! A path is a `folder` or a `named` file. `read` turns a file into kernels by what it holds, `source` and
//! `triton` do so for source code and for Triton's cache, and `opened` narrows them to what was
//! asked for. Each [`Kernel`] has one [`Origin`].
//!
//! [`open`] is quick and never fails: a file that cannot be read becomes a problem beside the kernels of
//! the others. The slow steps belong to `compile`, and [`measure`] runs them for many kernels.

mod constraints;
mod copies;
mod folder;
mod kernel;
mod measure;
mod named;
mod opened;
pub mod order;
mod read;
mod source;
mod source_line;
mod sweep;
mod trial;
mod triton;
mod variables;

use std::path::{Path, PathBuf};
use std::sync::Arc;

#[cfg(feature = "internals")]
pub use constraints::verify_content;
pub use constraints::{Verified, verify};
use folder::Folder;
pub use kernel::{Kernel, Origin};
pub use measure::{Measured, Wanted, measure};
pub use opened::{Opened, idle_flag, selects};
use read::Reader;
pub use variables::{Variables, source_file};

use crate::artifact::Locator;
use crate::compile::{Options, Program, Progress, Session, counting, in_parallel};
use crate::source::{Diagnostic, Result};

/// Reads files and folders in parallel; `-` is standard input. The order of the kernels is the order of
/// the paths, of the names in a folder, and of each file.
pub fn open(paths: &[PathBuf], options: &Options, progress: Progress) -> Opened {
    let session = &Session::new(options);
    let folders: Vec<_> = paths.iter().map(|path| (path, Folder::list(path, options.every_copy))).collect();
    let steps = folders.iter().map(|(_, folder)| folder.as_ref().map_or(1, Folder::steps)).sum();
    let step = counting(progress, steps);

    let read = |(path, folder): &(&PathBuf, Option<Folder>)| {
        let reader = Reader { session, forgets_text: folder.is_some() };
        let opened = match folder {
            Some(folder) => folder.read(&reader, &step),
            None => {
                let file = Locator::open(path)
                    .and_then(|(locator, content)| named::read(&reader, &locator, content));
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
    Opened::from(locator.content().and_then(|content| named::read(&reader, &locator, content)))
        .narrowed(options)
}

/// Opens a file that must be one module of IR or MIR. Gives its warnings too.
pub fn open_program(path: &Path, options: &Options) -> Result<(Arc<Program>, Vec<Diagnostic>)> {
    only_program(path, open(&[path.to_owned()], options, &|_, _| {}))
}

/// The same for a file that is open already.
pub fn only_program(path: &Path, opened: Opened) -> Result<(Arc<Program>, Vec<Diagnostic>)> {
    if let Some(failure) = opened.failure() {
        return Err(failure.clone());
    }
    let (fault, help) = match opened.programs.as_slice() {
        [program] => return Ok((program.clone(), opened.problems)),
        _ if path.is_dir() => ("is a folder".into(), "name one file of IR or MIR"),
        [] => (
            "is not a file of IR or MIR".into(),
            "code can only be made from those; `wavefit alloc` gives the counts for compiled code",
        ),
        programs => {
            let targets = programs.iter().map(|program| Ok(program.target()?.to_string()));
            let targets = targets.collect::<Result<Vec<_>>>()?.join(", ");
            (format!("has modules for {targets}"), "choose one with --mcpu")
        }
    };
    Err(Diagnostic::error(format!("{} {fault}", path.display())).help(help))
}
