//! A folder, to any depth: a build tree or a Triton cache.
//!
//! What is not GPU code is passed over in silence, and sources are not compiled. A kernel that a build
//! left in several forms is listed once.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::kernel::Kernel;
use super::locator::Locator;
use super::read::{Form, Reader};
use super::{Opened, triton};
use crate::artifact::Content;
use crate::source::{Diagnostic, Result};

/// The files of a folder that differ only in their extensions, in order; and what could not be listed.
pub fn groups(folder: &Path) -> (Vec<Vec<PathBuf>>, Vec<Diagnostic>) {
    let (mut groups, mut problems) = (BTreeMap::<PathBuf, Vec<PathBuf>>::new(), Vec::new());
    let mut seen = HashSet::new();
    // Links to folders are not followed, so there are no cycles.
    let entries = WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|entry| entry.file_name() != ".git");
    let (mut files, mut links) = (Vec::new(), Vec::new());
    for entry in entries {
        match entry {
            Ok(entry) if entry.file_type().is_file() => files.push(entry.into_path()),
            Ok(entry) if entry.file_type().is_symlink() && entry.path().is_file() => {
                links.push(entry.into_path())
            }
            Ok(_) => {}
            Err(error) => problems.push(
                Diagnostic::error(format!("cannot list a folder: {error}")).help("check its permissions"),
            ),
        }
    }
    // A library comes with links to it under other names, and is read once.
    let has_links = !links.is_empty();
    for path in files.into_iter().chain(links) {
        if !has_links || seen.insert(path.canonicalize().unwrap_or_else(|_| path.clone())) {
            groups.entry(path.with_extension("")).or_default().push(path);
        }
    }
    (groups.into_values().collect(), problems)
}

/// Each file of a group that holds GPU code, with its form.
pub fn read(reader: &Reader, group: &[PathBuf]) -> Vec<(Form, Opened)> {
    let cached = group.iter().find(|path| path.extension().is_some_and(|extension| extension == "json"));
    if let Some((path, record)) = cached.and_then(|path| Some((path, triton::record(path).transpose()?))) {
        return vec![(
            Form::Assembly,
            record.and_then(|record| triton::kernel(reader, path, &record)).into(),
        )];
    }
    let (mut files, mut waiting) = (Vec::new(), Vec::new());
    for path in group {
        match Locator::open(path) {
            Ok((locator, content)) => {
                match Form::of(&content).filter(|_| !is_for_a_cpu(&locator, &content)) {
                    Some(form @ (Form::Ir | Form::Bitcode)) => waiting.push((form, locator, content)),
                    Some(form) => files.push((form, reader.content(&locator, content).into())),
                    None => {}
                }
            }
            Err(problem) => files.push((Form::Assembly, Opened::from(Err(problem)))),
        }
    }
    // IR beside its own result is an earlier step of the same build; from `--save-temps` it is unoptimised.
    waiting.sort_by_key(|&(form, ..)| form);
    for (form, locator, content) in waiting {
        let listed: HashSet<&str> =
            files.iter().flat_map(|(_, file)| &file.kernels).map(|it| it.name.as_str()).collect();
        if form == Form::Bitcode && !listed.is_empty() {
            continue;
        }
        let read: Result<Opened> = reader.content(&locator, content);
        let is_earlier_step =
            |file: &Opened| file.kernels.iter().all(|kernel| listed.contains(kernel.name.as_str()));
        if !read.as_ref().is_ok_and(is_earlier_step) {
            files.push((form, read.into()));
        }
    }
    files
}

fn is_for_a_cpu(locator: &Locator, content: &Content) -> bool {
    match content {
        Content::Ir(source) | Content::Mir(source) => {
            let triple = source.text.lines().find_map(|line| line.trim_start().strip_prefix("target triple"));
            triple.is_some_and(|triple| !triple.contains("\"amdg"))
        }
        // Bitcode ends with a table of strings, which starts a symbol table with the triple.
        Content::Bitcode(file) => file.to_bytes(&locator.name).is_ok_and(|bytes| {
            let has = |text: &[u8]| bytes.windows(text.len()).any(|window| window == text);
            [&b"-linux-"[..], b"-windows-", b"-apple-", b"nvptx"].into_iter().any(has)
                && !has(b"llvm.amdgcn.")
        }),
        _ => false,
    }
}

/// Joins the files of one folder. Of the kernels that are alike in all that we know of them, only
/// those in the most telling form are kept; a remark goes if its kernel is there in any other.
pub fn merge(files: Vec<(Form, Opened)>) -> Opened {
    let identity = |kernel: &Kernel| {
        let counts = kernel
            .figures
            .as_ref()
            .map(|it| (it.total_vgprs, it.usage.sgprs, it.usage.lds_bytes, it.scratch_bytes));
        (
            kernel.name.clone(),
            kernel.target_id(),
            counts,
            kernel.layout.as_ref().map(|layout| layout.preload_length),
        )
    };
    let (mut best, mut with_code) = (HashMap::new(), HashSet::new());
    for (form, kernel) in
        files.iter().flat_map(|(form, file)| file.kernels.iter().map(move |kernel| (*form, kernel)))
    {
        best.entry(identity(kernel)).and_modify(|best: &mut Form| *best = form.min(*best)).or_insert(form);
        if form != Form::Remarks {
            with_code.insert(kernel.name.clone());
        }
    }
    let mut merged = Opened::default();
    for (form, mut file) in files {
        file.kernels.retain(|kernel| match form {
            Form::Remarks => !with_code.contains(&kernel.name),
            _ => kernel.figures.is_none() || best.get(&identity(kernel)) == Some(&form),
        });
        merged.absorb(Ok(file));
    }
    merged
}
