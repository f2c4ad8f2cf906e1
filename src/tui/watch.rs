//! Noticing that an input has changed, or has been replaced.
//!
//! The system watches a file or folder, not a path. So each path is also looked at now and then, and watched
//! anew when it has come to mean something else: after `rm -rf build`, or when a link is pointed elsewhere.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, SystemTime};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

/// A compiler writes a file in several steps; this much quiet means that it has probably finished.
const QUIET: Duration = Duration::from_millis(100);
const LOOK_AGAIN: Duration = Duration::from_millis(500);

/// What a path means at one time.
#[derive(PartialEq)]
struct Meaning {
    real_path: PathBuf,
    /// Holding it open keeps a new file from getting the same identity.
    identity: same_file::Handle,
    /// Of a file, so that it is followed even where the system cannot watch.
    modified: Option<SystemTime>,
}

impl Meaning {
    /// `None` for what is missing, and for a pipe, which opening would block on.
    fn of(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok().filter(|metadata| metadata.is_file() || metadata.is_dir())?;
        Some(Meaning {
            real_path: path.canonicalize().ok()?,
            identity: same_file::Handle::from_path(path).ok()?,
            modified: metadata.modified().ok().filter(|_| metadata.is_file()),
        })
    }
}

/// Calls `changed` after each burst of changes to `paths`, until it answers false.
pub fn watch(paths: &[PathBuf], mut changed: impl FnMut() -> bool) {
    let look = || paths.iter().map(|path| Meaning::of(path)).collect::<Vec<_>>();
    let (sender, events) = mpsc::channel();
    let mut meanings = look();
    let mut _watcher = watcher(&meanings, sender.clone());
    loop {
        if events.recv_timeout(LOOK_AGAIN).is_err() && look() == meanings {
            continue;
        }
        while events.recv_timeout(QUIET).is_ok() {}
        let now = look();
        if now != meanings {
            meanings = now;
            _watcher = watcher(&meanings, sender.clone());
        }
        if !changed() {
            return;
        }
    }
}

/// Sends a message for each change, for as long as the result is kept.
fn watcher(meanings: &[Option<Meaning>], sender: Sender<()>) -> Option<RecommendedWatcher> {
    let paths: Vec<PathBuf> = meanings.iter().flatten().map(|meaning| meaning.real_path.clone()).collect();
    let ours = paths.clone();
    let report = move |event: notify::Result<Event>| {
        let is_ours = |path: &PathBuf| ours.iter().any(|input| path.starts_with(input));
        // Our own reading is an access.
        if event.is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(is_ours)) {
            let _ = sender.send(());
        }
    };
    let mut watcher = notify::recommended_watcher(report).ok()?;
    for path in &paths {
        // Past the system's limit on watches, changes deep in a folder go unnoticed.
        let _ = match path.is_dir() {
            true => watcher.watch(path, RecursiveMode::Recursive),
            // Editors replace a file, so its folder is what lasts.
            false => watcher.watch(path.parent().unwrap_or(Path::new("/")), RecursiveMode::NonRecursive),
        };
    }
    Some(watcher)
}

#[cfg(unix)]
#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    /// Does each step, and waits for a change after which `file` has that step's text.
    fn follows(watched: &Path, file: &Path, steps: &[(&str, &dyn Fn())]) {
        let (sender, texts) = mpsc::channel();
        let (watched, read) = (watched.to_owned(), file.to_owned());
        std::thread::spawn(move || watch(&[watched], || sender.send(fs::read_to_string(&read).ok()).is_ok()));
        let is_seen = |wanted: &str, patience| {
            std::iter::from_fn(|| texts.recv_timeout(patience).ok())
                .any(|text| text.as_deref() == Some(wanted))
        };
        // Nothing tells when the watch has begun.
        while !is_seen("first", 4 * QUIET) {
            fs::write(file, "first").unwrap();
        }
        for (wanted, act) in steps {
            act();
            assert!(is_seen(wanted, Duration::from_secs(60)), "{wanted} was missed");
        }
    }

    #[test]
    fn a_folder_that_is_deleted_and_built_again_is_followed() {
        let root = tempfile::tempdir().unwrap();
        let (build, file) = (root.path().join("build"), root.path().join("build/k.s"));
        fs::create_dir(&build).unwrap();
        let rebuild = || {
            fs::remove_dir_all(&build).unwrap();
            fs::create_dir(&build).unwrap();
            fs::write(&file, "rebuilt").unwrap();
        };
        follows(&build, &file, &[("rebuilt", &rebuild), ("edited", &|| fs::write(&file, "edited").unwrap())]);
    }

    #[test]
    fn a_link_that_is_pointed_elsewhere_is_followed() {
        let root = tempfile::tempdir().unwrap();
        let [link, old, new] = ["link", "old", "new"].map(|name| root.path().join(name));
        fs::write(&old, "").and(fs::write(&new, "new")).and(std::os::unix::fs::symlink(&old, &link)).unwrap();
        let repoint = || fs::remove_file(&link).and(std::os::unix::fs::symlink(&new, &link)).unwrap();
        follows(&link, &link, &[("new", &repoint), ("edited", &|| fs::write(&new, "edited").unwrap())]);
    }
}
