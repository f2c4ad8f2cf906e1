//! The user's words for a value: the variable that a source line sets, or else the line itself.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use super::kernel::Kernel;
use crate::artifact::triton;
use crate::compile::Recipe;
use crate::machine::SourceLine;
use crate::source::Source;

/// A source file above this size is not worth showing.
const MOST_BYTES: u64 = 16 << 20;

#[derive(Clone, Debug, Default)]
pub struct Variables {
    /// By the file's last component and the line. `None` where a line sets several.
    by_line: FxHashMap<(String, u32), Option<String>>,
}

fn key(file: &str, line: u32) -> (String, u32) {
    (Path::new(file).file_name().unwrap_or_default().to_string_lossy().into_owned(), line)
}

impl Variables {
    /// From Triton's `.ttgir`, or from the debug info of the kernel's IR.
    pub fn of(kernel: &Kernel) -> Self {
        let mut variables = Variables::default();
        if let Some(Recipe::Triton(build)) = kernel.recipe() {
            let ttgir = Source::read(&build.path.with_extension("ttgir"))
                .map(|source| source.text)
                .unwrap_or_default();
            triton::named_lines(&ttgir)
                .into_iter()
                .for_each(|(name, file, line)| variables.add(name, file, line));
        } else if let Ok((text, function)) = kernel.ir() {
            let metadata = &text.module.metadata;
            for &(value, variable) in &function.variables {
                let place =
                    function.definition(value).and_then(|instruction| metadata.location(instruction.debug?));
                // An inlined function's parameter is bound to a value that the caller has its own name for.
                let name = metadata.name(variable).filter(|_| !metadata.is_parameter(variable));
                if let Some((place, name)) = place.zip(name) {
                    variables.add(name, &place.file, place.line);
                }
            }
        }
        variables
    }

    fn add(&mut self, name: &str, file: &str, line: u32) {
        let known = self.by_line.entry(key(file, line)).or_insert_with(|| Some(name.to_owned()));
        known.take_if(|known| known != name);
    }

    /// The one variable that `line` sets.
    pub fn name(&self, line: SourceLine) -> Option<&str> {
        self.by_line.get(&key(&line.file, line.line))?.as_deref()
    }
}

/// A file that debug info names. It is looked for there, and then beside the `input`, since builds get moved.
pub fn source_file(name: &str, input: &str) -> Option<Source> {
    let (name, folder) = (Path::new(name), Path::new(input).parent()?);
    let bare = name.file_name()?;
    let candidates = [name.to_owned(), folder.join(name), folder.join(bare), folder.join("src").join(bare)];
    let is_showable =
        |path: &PathBuf| path.metadata().is_ok_and(|file| file.is_file() && file.len() <= MOST_BYTES);
    Source::read(&candidates.into_iter().find(is_showable)?).ok()
}
