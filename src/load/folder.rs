//! A folder, to any depth: a build tree or a Triton cache.
//!
//! What is not GPU code is passed over in silence, and sources are not compiled. A kernel that a build
//! left in several forms is listed once.

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use walkdir::{DirEntry, WalkDir};

use super::copies::{Form, merge};
use super::kernel::Kernel;
use super::opened::Opened;
use super::read::Reader;
use super::triton;
use crate::artifact::{Content, Locator};
use crate::compile::{Options, Text};
use crate::source::{Diagnostic, Result};

pub struct Folder {
    /// The files that differ only in their extensions, in order.
    groups: Vec<Vec<PathBuf>>,
    /// What could not be listed.
    problems: Vec<Diagnostic>,
}

impl Folder {
    /// `None` if `path` is no folder.
    pub fn list(path: &Path, every_copy: bool) -> Option<Self> {
        if path == Path::new("-") || !path.is_dir() {
            return None;
        }
        let (mut files, mut links, mut problems) = (Vec::new(), Vec::new(), Vec::new());
        for entry in entries(path) {
            match entry {
                Ok(entry) if entry.file_type().is_file() => files.push(entry.into_path()),
                Ok(entry) if entry.path().is_file() => links.push(entry.into_path()),
                Ok(entry)
                    if entry.path_is_symlink()
                        && !entry.path().exists()
                        && is_expected(entry.path(), every_copy) =>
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
            if !has_links || seen.insert(resolved(&path)) {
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

/// Everything under `root`, and then under its links to folders. Each folder is entered once. A link to a folder
/// that contains `root` is a cycle, and is not followed.
fn entries(root: &Path) -> Vec<std::result::Result<DirEntry, walkdir::Error>> {
    let mut entered: HashSet<PathBuf> = resolved(root).ancestors().skip(1).map(Path::to_owned).collect();
    let (mut waiting, mut entries) = (VecDeque::from([root.to_owned()]), Vec::new());
    while let Some(folder) = waiting.pop_front() {
        if !entered.insert(resolved(&folder)) {
            continue;
        }
        let is_wanted = |entry: &DirEntry| {
            let is_subfolder = entry.depth() > 0 && entry.file_type().is_dir();
            entry.file_name() != ".git" && (!is_subfolder || entered.insert(resolved(entry.path())))
        };
        for entry in WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_wanted) {
            match entry {
                Ok(link) if link.path_is_symlink() && link.path().is_dir() => {
                    waiting.push_back(link.into_path());
                }
                entry => entries.push(entry),
            }
        }
    }
    entries
}

fn resolved(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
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
                        missing_code(path, &content, &reader.session.options)
                            .map(|problem| (Form::Assembly, Err(problem).into())),
                    ),
                }
            }
            Err(problem) => files.push((Form::Assembly, Opened::from(Err(problem)))),
        }
    }
    waiting.sort_by_key(|&(form, ..)| form);
    let every_copy = reader.session.options.every_copy;
    for (form, locator, content) in waiting {
        let results: Vec<&Kernel> = files.iter().flat_map(|(_, file)| &file.kernels).collect();
        // Reading bitcode takes LLVM, which a folder of compiled kernels must not need.
        if form == Form::Bitcode && !results.is_empty() && (!every_copy || is_from_save_temps(group)) {
            continue;
        }
        let read: Result<Opened> = reader.content(&locator, content);
        if !read.as_ref().is_ok_and(|ir| is_earlier_step(ir, &results, every_copy)) {
            files.push((form, read.into()));
        }
    }
    files
}

/// `--save-temps` keeps the preprocessed source too, or for HIP puts the triple in the name.
fn is_from_save_temps(group: &[PathBuf]) -> bool {
    let has_triple = |path: &Path| {
        path.file_name().is_some_and(|name| name.to_string_lossy().contains("-amdgcn-amd-amdhsa"))
    };
    group.iter().any(|path| has_triple(path) || has_extension(path, &["hipi", "cui", "cli", "ii", "i"]))
}

/// Whether `ir` can be left out as what `results`, in the files of its name, were compiled from. It may as
/// well be of a later build, so with `every_copy` that holds only for unoptimised IR, whose figures mean nothing.
fn is_earlier_step(ir: &Opened, results: &[&Kernel], every_copy: bool) -> bool {
    let names: HashSet<&str> = results.iter().map(|result| result.name.as_str()).collect();
    if !ir.kernels.iter().all(|kernel| names.contains(kernel.name.as_str())) {
        return false;
    }
    let Some(first) = ir.kernels.first() else { return true };
    let has_result =
        |kernel: &Kernel| results.iter().any(|result| result.target.name() == kernel.target.name());
    let says_nothing_more =
        |(text, _): (&Text, _)| text.looks_unoptimised() || (!every_copy && text.own_target().is_none());
    (!every_copy && ir.kernels.iter().all(has_result)) || first.ir().is_ok_and(says_nothing_more)
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|extension| extensions.iter().any(|wanted| extension == *wanted))
}

fn is_named_as_gpu_code(path: &Path) -> bool {
    has_extension(path, &["co", "hsaco", "hipfb", "amdgcn"])
}

/// Whether it is an error that there is nothing at `path`. Objects and libraries need not have held GPU code, so
/// their loss counts only where no kernel may be missed.
fn is_expected(path: &Path, every_copy: bool) -> bool {
    let is_library = path.file_name().is_some_and(|name| name.to_string_lossy().contains(".so."));
    is_named_as_gpu_code(path)
        || (every_copy && (is_library || has_extension(path, &["o", "so", "a", "s", "ll", "bc", "mir"])))
}

/// Why a file that was not recognised cannot be passed over: its name or its text promises GPU code.
fn missing_code(path: &Path, content: &Content, options: &Options) -> Option<Diagnostic> {
    let every_copy = options.every_copy;
    let is_checked_assembly = every_copy && has_extension(path, &["s"]);
    let is_empty = matches!(content, Content::OtherText(source) if source.text.is_empty());
    let (fault, help) = match content {
        Content::OtherText(source)
            if is_checked_assembly
                && source.text.lines().any(|line| line.trim_start().starts_with(".amdhsa_kernel")) =>
        {
            (
                "has a kernel, and does not start as assembly does",
                "make a directive such as `.text` its first line",
            )
        }
        Content::OtherText(source)
            if is_checked_assembly && options.assembler.around(Some(path)).misses_an_include(source) =>
        {
            (
                "includes a file that cannot be found, which may hold a kernel",
                "name the folders of its included files with -I DIR",
            )
        }
        _ if !is_expected(path, every_copy && is_empty) => return None,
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
