//! Noticing that an input has changed.

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use notify::{Event, RecursiveMode, Watcher};

/// A compiler writes a file in several steps; this much quiet means that it has probably finished.
const QUIET: Duration = Duration::from_millis(100);

/// Calls `changed` after each burst of changes to `paths`, for as long as they can be watched.
pub fn watch(paths: &[PathBuf], changed: impl Fn()) {
    let paths: Vec<PathBuf> = paths.iter().filter_map(|path| path.canonicalize().ok()).collect();
    let (sender, changes) = mpsc::channel();
    let ours = paths.clone();
    let report = move |event: notify::Result<Event>| {
        let is_ours = |path: &PathBuf| ours.iter().any(|input| path.starts_with(input));
        // Access events are ignored, since our own reading causes them.
        if event.is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(is_ours)) {
            let _ = sender.send(());
        }
    };
    // Without a watcher, or past the system's limit on watches, all works except reloading.
    let Ok(mut watcher) = notify::recommended_watcher(report) else { return };
    for path in &paths {
        let _ = match path.is_dir() {
            true => watcher.watch(path, RecursiveMode::Recursive),
            // Editors save by replacing the file, so it is the folder that must be watched.
            false => watcher.watch(path.parent().unwrap_or(Path::new("/")), RecursiveMode::NonRecursive),
        };
    }
    while changes.recv().is_ok() {
        while changes.recv_timeout(QUIET).is_ok() {}
        changed();
    }
}
