//! What a file holds, told by its bytes and never by its name.

use std::path::PathBuf;

use super::bundle::{self, Bundle};
use super::elf::{self, Elf};
use super::{code_object, disassembly, host, offload_binary, remarks};
use crate::source::{Diagnostic, Result, Source, Window};

#[derive(Debug)]
pub enum Content {
    Ir(Source),
    Mir(Source),
    Assembly(Source),
    /// What `llvm-objdump -d` prints.
    Disassembly(Source),
    Remarks(Source),
    Bitcode(Window),
    CodeObject {
        file: Window,
        linked: bool,
    },
    /// A file that is nothing but bundles.
    Bundles(Vec<Bundle>),
    /// A host object or archive, or once `linked` a library or executable. It may have no bundle.
    Host {
        bundles: Vec<Bundle>,
        linked: bool,
    },
    /// The paths of its members, from the archive's folder.
    ThinArchive(Vec<PathBuf>),
    Unread(Unread),
    OtherText(Source),
    OtherBinary,
}

/// AMD GPU code that wavefit recognises and cannot read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unread {
    Coff,
    SpirV,
    Kpack,
    /// A code object for a processor that is not in the table: its name, or its number.
    Processor(String),
}

impl Unread {
    /// Whether the code is known to be for none of the processors that `--mcpu` can name.
    pub fn is_for_another_target(&self) -> bool {
        matches!(self, Unread::SpirV | Unread::Processor(_))
    }

    pub fn diagnostic(&self, name: &str) -> Diagnostic {
        let (what, help) = match self {
            Unread::Coff => (
                "GPU code in a Windows (COFF) file".to_owned(),
                "build with --save-temps and open the assembly, or take the bundle out with clang-offload-bundler",
            ),
            Unread::SpirV => (
                "SPIR-V (amdgcnspirv), which gets its registers only when it is loaded".to_owned(),
                "build for a processor, as with --offload-arch=gfx942",
            ),
            Unread::Kpack => (
                "GPU code that is kept in a kpack archive".to_owned(),
                "take the code objects out with ROCm's kpack tools, and open those",
            ),
            Unread::Processor(processor) => (
                format!("code for an unknown processor, {processor}"),
                "`wavefit targets` lists the known ones; --mcpu selects one and passes over the rest",
            ),
        };
        Diagnostic::error(format!("not read: {name} has {what}")).help(help)
    }
}

const SPIR_V_MAGIC: &[u8] = b"\x03\x02\x23\x07";
const KPACK_MAGIC: &[u8] = b"KPAK";
/// A file with a zero byte this near its start is not text.
const HEAD_BYTES: u64 = 4096;
/// `TRITON_DUMP_MIR` writes this after the MIR.
const SCHEDULING_GRAPH: &str = "========== SCHEDULING DAG ==========";

pub fn identify(name: &str, file: &Window) -> Result<Content> {
    let head = file.peek(0, HEAD_BYTES);
    Ok(if let Some(content) = identify_object(name, file)? {
        content
    } else if head.starts_with(host::ARCHIVE_MAGIC) || head.starts_with(host::THIN_ARCHIVE_MAGIC) {
        host::archive(name, file)?
    } else if head.starts_with(KPACK_MAGIC) && head.contains(&0) {
        Content::Unread(Unread::Kpack)
    } else if head.starts_with(SPIR_V_MAGIC) && file.contains(b"amdgcn") {
        Content::Unread(Unread::SpirV)
    } else if head.contains(&0) {
        Content::OtherBinary
    } else {
        identify_text(Source::from_bytes(name, &file.to_bytes(name)?))?
    })
}

/// The kinds of file that a compiler makes of one source, and that an archive can so have as members.
pub(super) fn identify_object(name: &str, file: &Window) -> Result<Option<Content>> {
    let head = file.peek(0, 64);
    Ok(Some(if head.starts_with(elf::MAGIC) {
        let elf = Elf::parse(name, file)?;
        match elf.is_for_gpu().then(|| code_object::target(&elf)) {
            Some(Ok(_)) => Content::CodeObject { file: file.clone(), linked: elf.is_linked() },
            Some(Err(unread)) => Content::Unread(unread),
            None => host::elf(name, &elf)?,
        }
    } else if head.starts_with(bundle::MAGIC.as_bytes()) || head.starts_with(bundle::COMPRESSED_MAGIC) {
        Content::Bundles(bundle::sequence(name, file)?)
    } else if head.starts_with(offload_binary::MAGIC) {
        Content::Bundles(offload_binary::sequence(name, file)?)
    } else if head.starts_with(host::BITCODE_MAGIC) {
        host::bitcode(name, file)?
    } else if host::is_coff(&head) {
        host::coff(file)
    } else {
        return Ok(None);
    }))
}

/// What a module of a bundle holds. Its entry has said that it is for an AMD GPU, so any SPIR-V is too.
pub fn identify_module(name: &str, module: &Window) -> Result<Content> {
    if module.peek(0, 4) == SPIR_V_MAGIC {
        Ok(Content::Unread(Unread::SpirV))
    } else {
        identify(name, module)
    }
}

/// The first line of code decides, so that notes and scripts that only quote some code are passed over.
pub fn identify_text(mut source: Source) -> Result<Content> {
    let text = source.text.as_str();
    if text.lines().find(|line| !line.trim().is_empty()).and_then(bundle::text_marker).is_some() {
        return Ok(Content::Bundles(vec![bundle::in_text(&source)?]));
    }
    let first = first_line_of_code(text);
    let has_line = |starts: &[&str]| {
        text.lines().any(|line| starts.iter().any(|start| line.trim_start().starts_with(start)))
    };
    Ok(if first.starts_with("--- |") || (first == "---" && has_line(&["body:"]) && has_line(&["bb."])) {
        if let Some(graph) = text.find(SCHEDULING_GRAPH) {
            let end = text[..graph].trim_end().trim_end_matches("---").len();
            source.text.truncate(end);
        }
        Content::Mir(source)
    } else if opens_ir(first) || (first.starts_with(['@', '%', '$', '!']) && text.lines().any(opens_ir)) {
        if has_line(&["target triple = \"spirv64-amd"]) {
            Content::Unread(Unread::SpirV)
        } else {
            Content::Ir(source)
        }
    } else if disassembly::opens_listing(first) && text.lines().any(is_gpu_assembly) {
        Content::Disassembly(source)
    } else if opens_assembly(first) && text.lines().any(is_gpu_assembly) {
        Content::Assembly(source)
    } else if remarks::are_in(text) {
        Content::Remarks(source)
    } else {
        Content::OtherText(source)
    })
}

fn first_line_of_code(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        text = if text.starts_with("/*") {
            text.split_once("*/").unwrap_or_default().1
        } else if text.starts_with([';', '#']) || text.starts_with("//") {
            text.split_once('\n').unwrap_or_default().1
        } else {
            return text.lines().next().unwrap_or_default().trim_end();
        };
    }
}

fn opens_ir(line: &str) -> bool {
    let mut words = line.split_whitespace();
    match (words.next().unwrap_or_default(), words.next().unwrap_or_default()) {
        ("define" | "declare", _) => line.contains('@'),
        ("target", what) => what.starts_with("triple") || what.starts_with("datalayout"),
        ("source_filename", "=") | ("module", "asm") => true,
        ("attributes", group) => group.starts_with('#'),
        _ => false,
    }
}

/// Whether text starts as assembly does and includes other files.
pub fn may_include_assembly(text: &str) -> bool {
    opens_assembly(first_line_of_code(text))
        && text.lines().any(|line| line.trim_start().starts_with(".include"))
}

/// A directive, a label, an assignment or an instruction.
fn opens_assembly(line: &str) -> bool {
    let name_end = line.find(|c: char| !c.is_alphanumeric() && !"_.$".contains(c)).unwrap_or(line.len());
    let (name, rest) = line.split_at(name_end);
    let directive = name.strip_prefix('.').is_some_and(|word| word.starts_with(char::is_alphabetic));
    let label = rest.strip_prefix(':').is_some_and(|code| {
        let code = first_line_of_code(code);
        code.is_empty() || is_gpu_assembly(code)
    });
    let constant = rest
        .trim_start()
        .strip_prefix('=')
        .is_some_and(|value| value.trim_start().starts_with(char::is_numeric));
    directive || (!name.is_empty() && (label || constant)) || is_gpu_assembly(line)
}

pub(super) fn is_gpu_assembly(line: &str) -> bool {
    const DIRECTIVES: [&str; 4] = [".amdgcn_target", ".amdhsa_", ".amdgpu_", ".amd_kernel_code_t"];
    let mut words =
        line.split_whitespace().skip_while(|word| word.ends_with(':') || disassembly::is_raw(word));
    let (first, operand) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
    let numbered = |number: &str| number.starts_with(|c: char| c.is_ascii_digit() || c == '[');
    let register = operand.starts_with("vcc") || operand.strip_prefix(['s', 'v', 'a']).is_some_and(numbered);
    DIRECTIVES.iter().any(|directive| first.starts_with(directive))
        || first == "s_endpgm"
        || (register && crate::isa::looks_like_mnemonic(first))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kind(text: &str) -> String {
        let content = identify("file", &Window::from(text.as_bytes().to_vec())).unwrap();
        format!("{content:?}").chars().take_while(char::is_ascii_alphabetic).collect()
    }

    #[test]
    fn text_is_told_by_its_first_line_of_code() {
        assert_eq!(kind("\u{feff}; a comment\r\n\r\ndefine amdgpu_kernel void @k() {\r\n"), "Ir");
        assert_eq!(kind("@lds = addrspace(3) global i32 poison\ndefine void @f() {\n"), "Ir");
        assert_eq!(kind("# RUN: llc\n--- |\n  define void @f() {\n"), "Mir");
        assert_eq!(kind("---\nname: f\nbody: |\n  bb.0:\n"), "Mir");
        assert_eq!(kind("/* two\nlines */\nBASE = 4\n.amdhsa_kernel k\n"), "Assembly");
        assert_eq!(kind("v_add_f64 v[1:2], v[2:3], v[4:5]"), "Assembly");
        assert_eq!(kind("make: entering\nk.hip:6:1: remark: Function Name: k\n"), "Remarks");
    }

    #[test]
    fn files_that_only_quote_code_are_not_code() {
        assert_eq!(kind("# Notes\nTry this:\ndefine void @f() {\n"), "OtherText");
        assert_eq!(kind("define RULE\nendef\n"), "OtherText");
        assert_eq!(kind("TEXT = '''\n s_endpgm\n'''"), "OtherText");
        assert_eq!(kind("\t.text\nmain:\n\tretq\n"), "OtherText");
        assert_eq!(kind("---\nname: ci\nbody: text\n"), "OtherText");
        assert_eq!(kind(""), "OtherText");
        assert_eq!(kind("\u{89}PNG\0"), "OtherBinary");
    }
}
