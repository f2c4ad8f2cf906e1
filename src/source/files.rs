//! Reading and writing files.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::{Diagnostic, Result, limits};

/// The bytes of a file; `-` is standard input.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let read = || -> io::Result<Option<Vec<u8>>> {
        let (reader, size): (Box<dyn Read>, u64) = if path == Path::new("-") {
            (Box::new(io::stdin()), 0)
        } else {
            let file = File::open(path)?;
            let size = file.metadata()?.len();
            (Box::new(file), size)
        };
        if size > limits::FILE_BYTES {
            return Ok(None);
        }
        let mut bytes = Vec::with_capacity(size as usize);
        reader.take(limits::FILE_BYTES + 1).read_to_end(&mut bytes)?;
        Ok((bytes.len() as u64 <= limits::FILE_BYTES).then_some(bytes))
    };
    let name = path.display();
    match read() {
        Ok(Some(bytes)) => Ok(bytes),
        Ok(None) => Err(too_large(&name.to_string())),
        Err(error) => Err(Diagnostic::error(format!("cannot read {name}: {error}"))
            .help("check the path and its permissions")),
    }
}

pub(super) fn too_large(name: &str) -> Diagnostic {
    Diagnostic::error(format!("{name} is over the limit of {} MiB", limits::FILE_BYTES >> 20)).help(
        "pass the files that it was made from; a library may have any size if it is named, and not piped",
    )
}

/// `path` from the folder `root`, with links and `..` resolved; as it is if it lies outside, or is not there.
pub fn relative_to(path: &Path, root: &Path) -> PathBuf {
    let resolved = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    let inside = || Some(resolved(path)?.strip_prefix(resolved(root)?).ok()?.to_owned());
    inside().unwrap_or_else(|| path.to_owned())
}

/// Writes `bytes` to `path` so that a failure leaves what was there.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes).map_err(|error| {
        Diagnostic::error(format!("cannot write {}: {error}", path.display()))
            .help("check that the folder exists, can be written and has room")
    })
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = path.metadata().ok();
    if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        // A device or a pipe is written to, never replaced.
        return std::fs::write(path, bytes);
    }
    // Through a symbolic link, the file that it names is the one replaced.
    let path = if existing.is_some() { path.canonicalize()? } else { std::path::absolute(path)? };
    let folder = path.parent().unwrap_or(&path);
    let file = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    file.as_file().write_all(bytes)?;
    // Some file systems tell of a full disk only now.
    file.as_file().sync_all()?;
    if let Some(metadata) = existing {
        file.as_file().set_permissions(metadata.permissions())?;
    }
    file.persist(&path)?;
    Ok(())
}
