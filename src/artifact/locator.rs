//! Where a module is, so that it can be read again when it is needed and not kept meanwhile.

use std::path::{Path, PathBuf};

use super::{Content, identify, identify_module};
use crate::source::{Diagnostic, Result, Window};

#[derive(Clone, Debug)]
pub struct Locator {
    /// What diagnostics and reports call the file.
    pub name: String,
    storage: Storage,
    /// The bundle in the file, and the module in that.
    module: Option<(usize, usize)>,
}

#[derive(Clone, Debug)]
enum Storage {
    Path(PathBuf),
    /// Standard input, a pipe or a tool's output, which cannot be had twice.
    Memory(Window),
}

impl Locator {
    pub fn of_path(path: &Path) -> Self {
        Locator { name: path.display().to_string(), storage: Storage::Path(path.to_owned()), module: None }
    }

    pub fn of_bytes(name: &str, bytes: &[u8]) -> Self {
        Locator { name: name.to_owned(), storage: Storage::Memory(bytes.to_vec().into()), module: None }
    }

    /// Opens `path`, keeping its bytes only if they cannot be read again.
    pub fn open(path: &Path) -> Result<(Self, Content)> {
        let window = Window::open(path)?;
        let mut locator = Locator::of_path(path);
        if path == Path::new("-") {
            locator.name = "standard input".into();
        }
        let content = identify(&locator.name, &window)?;
        if window.is_in_memory() {
            locator.storage = Storage::Memory(window);
        }
        Ok((locator, content))
    }

    pub fn inside(&self, bundle: usize, module: usize) -> Self {
        Locator { module: Some((bundle, module)), ..self.clone() }
    }

    pub fn path(&self) -> Option<&Path> {
        match &self.storage {
            Storage::Path(path) => Some(path),
            Storage::Memory(_) => None,
        }
    }

    pub fn content(&self) -> Result<Content> {
        let file = match &self.storage {
            Storage::Path(path) => Window::open(path)?,
            Storage::Memory(window) => window.clone(),
        };
        match (identify(&self.name, &file)?, self.module) {
            (content, None) => Ok(content),
            (Content::Bundles(bundles) | Content::Host { bundles, .. }, Some((bundle, module))) => {
                let modules = bundles.get(bundle).ok_or_else(|| self.changed())?.modules(&self.name)?;
                identify_module(&self.name, modules.get(module).ok_or_else(|| self.changed())?)
            }
            _ => Err(self.changed()),
        }
    }

    pub fn changed(&self) -> Diagnostic {
        Diagnostic::error(format!("{} has changed since it was opened", self.name)).help("open it again")
    }
}
