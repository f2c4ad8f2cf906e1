//! llvm-dis, llvm-objdump and llvm-mc. Any release may do, so each that is installed gets its turn: a new
//! one lacks processors that an old one has, and the other way round.

use std::ffi::OsString;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::OnceLock;

use super::tool::{Input, Tool};
use super::{TRIPLE, Toolchain, seconds_for};
use crate::source::{Diagnostic, Result, Source};
use crate::target::Target;

/// Each utility's installations, once they have been looked for.
#[derive(Debug, Default)]
pub(super) struct Utilities {
    dis: OnceLock<Vec<Tool>>,
    objdump: OnceLock<Vec<Tool>>,
    mc: OnceLock<Vec<Tool>>,
}

/// An assembly file, and what the assembler needs to be told about it.
pub struct ToAssemble<'a> {
    pub source: &'a Source,
    pub target: Target,
    pub folders: &'a [PathBuf],
    pub symbols: &'a [(String, i64)],
}

impl Toolchain {
    /// The text of a bitcode module.
    pub fn bitcode_text(&self, name: &str, bitcode: &[u8]) -> Result<Source> {
        let run =
            |tool: &Tool| tool.run(&["-", "-o", "-"], Input::Bytes(bitcode), seconds_for(bitcode.len()));
        let text =
            self.first_to_succeed(("llvm-dis", &self.utilities.dis), &format!("{name} is bitcode"), run)?;
        Ok(Source::from_bytes(name, &text))
    }

    /// The listing of a code object at `addresses`, or of all of it.
    pub fn disassemble(
        &self,
        name: &str,
        code_object: &[u8],
        target: &Target,
        addresses: Option<Range<u64>>,
    ) -> Result<Source> {
        let mut args = vec!["--disassemble".into(), "-".into(), format!("--mcpu={}", target.name())];
        args.push(format!("--mattr=+wavefrontsize{}", target.wave_size));
        if let Some(Range { start, end }) = addresses {
            args.extend([format!("--start-address={start}"), format!("--stop-address={end}")]);
        }
        let run = |tool: &Tool| tool.run(&args, Input::Bytes(code_object), seconds_for(code_object.len()));
        let need = format!("the code in {name} is binary");
        Ok(Source::from_bytes(
            name,
            &self.first_to_succeed(("llvm-objdump", &self.utilities.objdump), &need, run)?,
        ))
    }

    /// The file as llvm-mc prints it, with every include, macro and condition carried out.
    pub fn expand(&self, file: &ToAssemble) -> Result<Source> {
        let text =
            self.run_assembler(file, "asm", "uses more of the assembler's language than wavefit has")?;
        Ok(Source::from_bytes(format!("{} (expanded)", file.source.name), &text))
    }

    pub fn has_assembler(&self) -> bool {
        !self.installations(("llvm-mc", &self.utilities.mc)).is_empty()
    }

    /// The file as an unlinked code object.
    pub fn assemble(&self, file: &ToAssemble) -> Result<Vec<u8>> {
        self.run_assembler(file, "obj", "has instructions that are written as numbers")
    }

    fn run_assembler(&self, file: &ToAssemble, filetype: &str, need: &str) -> Result<Vec<u8>> {
        let ToAssemble { source, target, folders, symbols } = *file;
        let mut flags = vec![
            format!("-triple={TRIPLE}"),
            format!("-mcpu={}", target.name()),
            format!("-filetype={filetype}"),
        ];
        flags.extend(super::feature_flags(&target));
        flags.extend(symbols.iter().map(|(name, value)| format!("--defsym={name}={value}")));
        let include =
            |folder| OsString::from_iter(["-I".as_ref(), std::path::Path::new(".").join(folder).as_os_str()]);
        let args: Vec<OsString> =
            flags.into_iter().map(OsString::from).chain(folders.iter().map(include)).collect();
        let run = |tool: &Tool, wave_size: u32| {
            let mode = OsString::from(format!("-mattr=+wavefrontsize{wave_size}"));
            tool.run(&[&args[..], &[mode]].concat(), Input::Text(source), seconds_for(source.text.len()))
        };
        // The wave size is a flag of the build, which only the finished descriptor shows.
        let other_size = target.family.wave_sizes.iter().find(|&&size| size != target.wave_size);
        let in_either_mode = |tool: &Tool| {
            run(tool, target.wave_size)
                .or_else(|why| other_size.and_then(|&size| run(tool, size).ok()).ok_or(why))
        };
        self.first_to_succeed(
            ("llvm-mc", &self.utilities.mc),
            &format!("{} {need}", source.name),
            in_either_mode,
        )
    }

    /// The tool beside the llc that the user named, then the others from the newest.
    fn installations<'a>(&self, (name, found): (&str, &'a OnceLock<Vec<Tool>>)) -> &'a [Tool] {
        found.get_or_init(|| {
            let beside_llc = self.named_llc.as_deref().and_then(|llc| Tool::named(llc)?.sibling(name));
            beside_llc.into_iter().chain(Tool::newest_first(name)).collect()
        })
    }

    /// If all fail, the complaint is that of the first which knows the processor.
    fn first_to_succeed<T>(
        &self,
        (name, installed): (&str, &OnceLock<Vec<Tool>>),
        need: &str,
        run: impl Fn(&Tool) -> Result<T>,
    ) -> Result<T> {
        let mut failures = Vec::new();
        for tool in self.installations((name, installed)) {
            match run(tool) {
                Err(failure) if !failure.tool_stopped => failures.push(failure),
                result => return result,
            }
        }
        let failure = failures.into_iter().min_by_key(super::tool::lacks_processor);
        Err(failure.unwrap_or_else(|| {
            Diagnostic::error(format!("{need}, and {name} was not found")).help(super::install_llvm())
        }))
    }
}
