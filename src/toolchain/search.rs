//! Where LLVM's programs are looked for, and which release each is.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use super::tool::{Input, Tool};
use super::{LLVM_VERSION, VERSION_SECONDS};

/// The releases whose number is tried as a suffix, as Debian's `llc-19` has it.
const SUFFIXES: std::ops::RangeInclusive<u32> = 11..=40;

impl Tool {
    /// Each `name` that is installed, once. Baselines depend on which llc and clang come first, so new
    /// places go at the end. No later place is asked until those before it are used up.
    pub fn installed(name: &str) -> impl Iterator<Item = Tool> {
        let rocm = PathBuf::from(std::env::var_os("ROCM_PATH").unwrap_or_else(|| "/opt/rocm".into()));
        let usual = [format!("{name}-{LLVM_VERSION}").into(), name.into(), rocm.join("llvm/bin").join(name)];
        let numbered = SUFFIXES.rev().map(move |version| PathBuf::from(format!("{name}-{version}")));
        let in_rocm =
            std::iter::once_with(|| ROCM_FOLDERS.iter()).flatten().map(move |folder| folder.join(name));
        let mut seen = HashSet::new();
        let tools =
            usual.into_iter().chain(numbered).chain(in_rocm).filter_map(|place: PathBuf| Tool::named(&place));
        tools.filter(move |tool| seen.insert(tool.path.canonicalize().unwrap_or_else(|_| tool.path.clone())))
    }

    /// The same, with the latest release first.
    pub fn newest_first(name: &str) -> Vec<Tool> {
        let mut tools: Vec<Tool> = Tool::installed(name).collect();
        if tools.len() > 1 {
            tools.sort_by_cached_key(|tool| {
                std::cmp::Reverse(tool.version_in_name().or_else(|| tool.version()))
            });
        }
        tools
    }

    /// The major release, as `--version` gives it.
    pub fn version(&self) -> Option<u32> {
        let banner = self.banner().ok()?;
        let (_, number) =
            banner.split_once("LLVM version ").or_else(|| banner.split_once("clang version "))?;
        number.split('.').next()?.parse().ok()
    }

    /// Whether its name, such as `llc-14`, shows a release that compiles nothing for wavefit.
    pub fn is_too_old_by_name(&self) -> bool {
        self.version_in_name().is_some_and(|version| version < super::compiler::OLDEST)
    }

    fn version_in_name(&self) -> Option<u32> {
        self.path.file_name()?.to_str()?.rsplit('-').next()?.parse().ok()
    }
}

/// Where ROCm says that its LLVM is: by `hipconfig`, and by the `rocm-sdk` of its Python packages.
static ROCM_FOLDERS: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let ask = |program: &str, args: &[&str]| {
        let answer = Tool::named(Path::new(program))?.run(args, Input::Bytes(&[]), VERSION_SECONDS).ok()?;
        Some(PathBuf::from(String::from_utf8(answer).ok()?.lines().last()?.trim()))
            .filter(|path| path.is_absolute())
    };
    let in_sdk = ask("rocm-sdk", &["path", "--root"]).map(|root| root.join("lib/llvm/bin"));
    ask("hipconfig", &["--hipclangpath"]).into_iter().chain(in_sdk).collect()
});
