//! A folder, to any depth: a build tree or a Triton cache.
//!
//! What is not GPU code is passed over in silence, and sources are not compiled. A kernel that a build
//! left in several forms is listed once.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use walkdir::WalkDir;

use super::kernel::Kernel;
use super::opened::Opened;
use super::read::Reader;
use super::triton;
use crate::artifact::{Content, Locator};
use crate::source::{Diagnostic, Result};

pub struct Folder {
    /// The files that differ only in their extensions, in order.
    groups: Vec<Vec<PathBuf>>,
    /// What could not be listed.
    problems: Vec<Diagnostic>,
}

impl Folder {
    /// `None` if `path` is no folder.
    pub fn list(path: &Path) -> Option<Self> {
        if path == Path::new("-") || !path.is_dir() {
            return None;
        }
        // Links to folders are not followed, so there are no cycles.
        let entries = WalkDir::new(path).sort_by_file_name().into_iter();
        let (mut files, mut links, mut problems) = (Vec::new(), Vec::new(), Vec::new());
        for entry in entries.filter_entry(|entry| entry.file_name() != ".git") {
            match entry {
                Ok(entry) if entry.file_type().is_file() => files.push(entry.into_path()),
                Ok(entry) if entry.path().is_file() => links.push(entry.into_path()),
                Ok(entry)
                    if entry.path_is_symlink()
                        && !entry.path().exists()
                        && is_named_as_gpu_code(entry.path()) =>
                {
                    let dangling = format!("{} is a link to a file that is missing", entry.path().display());
                    problems.push(Diagnostic::error(dangling).help("build it again, or remove the link"));
                }
                Ok(_) => {}
                Err(error) => problems.push(
                    Diagnostic::error(format!("cannot list a folder: {error}")).help("check its permissions"),
                ),
            }
        }
        // A library comes with links to it under other names, and is read once.
        let (has_links, mut seen) = (!links.is_empty(), HashSet::new());
        let mut groups = BTreeMap::<PathBuf, Vec<PathBuf>>::new();
        for path in files.into_iter().chain(links) {
            if !has_links || seen.insert(path.canonicalize().unwrap_or_else(|_| path.clone())) {
                groups.entry(path.with_extension("")).or_default().push(path);
            }
        }
        Some(Folder { groups: groups.into_values().collect(), problems })
    }

    /// How often [`Folder::read`] calls its `step`.
    pub fn steps(&self) -> usize {
        self.groups.len()
    }

    pub fn read(&self, reader: &Reader, step: &(impl Fn() + Sync)) -> Opened {
        let files = self.groups.par_iter().map(|group| read_group(reader, group)).inspect(|_| step());
        let mut opened = merge(files.flatten_iter().collect());
        opened.problems.extend_from_slice(&self.problems);
        opened
    }
}

/// The forms that one build leaves a kernel in, the most telling first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Form {
    Assembly,
    LinkedCodeObject,
    CodeObject,
    Bundle,
    LinkedHost,
    Host,
    ThinArchive,
    Ir,
    Bitcode,
    Disassembly,
    Remarks,
}

impl Form {
    fn of(content: &Content) -> Option<Self> {
        Some(match content {
            Content::Assembly(_) => Form::Assembly,
            Content::CodeObject { linked: true, .. } => Form::LinkedCodeObject,
            Content::CodeObject { .. } => Form::CodeObject,
            Content::Bundles(_) => Form::Bundle,
            Content::Host { bundles, .. } if bundles.is_empty() => return None,
            Content::Host { linked: true, .. } => Form::LinkedHost,
            Content::Host { .. } => Form::Host,
            Content::Ir(_) | Content::Mir(_) => Form::Ir,
            Content::Bitcode(_) => Form::Bitcode,
            Content::ThinArchive(_) => Form::ThinArchive,
            Content::Unread(_) => Form::Host,
            Content::Disassembly(_) => Form::Disassembly,
            Content::Remarks(_) => Form::Remarks,
            Content::OtherText(_) | Content::OtherBinary => return None,
        })
    }
}

/// Each file of a group that holds GPU code, with its form.
fn read_group(reader: &Reader, group: &[PathBuf]) -> Vec<(Form, Opened)> {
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
                let content = reader.with_includes(&locator, content);
                match Form::of(&content).filter(|_| !is_for_a_cpu(&content)) {
                    Some(form @ (Form::Ir | Form::Bitcode)) => waiting.push((form, locator, content)),
                    Some(form) => match reader.content(&locator, content) {
                        // A fragment means something only in the file that includes it.
                        Err(_) if form == Form::Assembly && has_extension(path, &["inc"]) => {}
                        read => files.push((form, read.into())),
                    },
                    None => files.extend(
                        missing_code(path, &content).map(|problem| (Form::Assembly, Err(problem).into())),
                    ),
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

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|extension| extensions.iter().any(|wanted| extension == *wanted))
}

fn is_named_as_gpu_code(path: &Path) -> bool {
    has_extension(path, &["co", "hsaco", "hipfb", "amdgcn"])
}

/// A file with a code object's name and none of its content is what a failed step leaves.
fn missing_code(path: &Path, content: &Content) -> Option<Diagnostic> {
    let (fault, help) = match content {
        _ if !is_named_as_gpu_code(path) => return None,
        Content::OtherText(source) if source.text.starts_with("version https://git-lfs") => {
            ("is a Git LFS pointer", "fetch it with `git lfs pull`")
        }
        // `.co` also names text in other languages. Fewer bytes than these are an ELF header cut short.
        Content::OtherText(source) if source.text.len() > 8 && has_extension(path, &["co"]) => return None,
        Content::OtherText(source) if source.text.trim().is_empty() => {
            ("is empty", "see whether the step that writes it failed")
        }
        Content::OtherText(_) | Content::OtherBinary => {
            ("holds no GPU code that wavefit knows", "build it again, or remove it")
        }
        _ => return None,
    };
    Some(Diagnostic::error(format!("{} {fault}", path.display())).help(help))
}

fn is_for_a_cpu(content: &Content) -> bool {
    match content {
        Content::Ir(source) | Content::Mir(source) => {
            let triple = source.text.lines().find_map(|line| line.trim_start().strip_prefix("target triple"));
            triple.is_some_and(|triple| !triple.contains("\"amdg"))
        }
        _ => false,
    }
}

/// Joins the files of one folder. Of the kernels that are alike in all that we know of them, only
/// those in the most telling form are kept; a listing or a remark goes if its kernel is there in any other.
fn merge(files: Vec<(Form, Opened)>) -> Opened {
    let identity = |kernel: &Kernel| {
        let counts = kernel
            .recorded()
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
        if form < Form::Disassembly {
            with_code.insert(kernel.name.clone());
        }
    }
    let mut merged = Opened::default();
    for (form, mut file) in files {
        file.kernels.retain(|kernel| match form {
            Form::Disassembly | Form::Remarks => !with_code.contains(&kernel.name),
            _ => kernel.recorded().is_none() || best.get(&identity(kernel)) == Some(&form),
        });
        merged.absorb(file);
    }
    merged
}
