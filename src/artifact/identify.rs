//! Tells what a file holds, by its bytes and never by its name.

use std::path::PathBuf;

use object::ReadCache;
use object::read::archive::ArchiveFile;

use super::assembly_signs::{first_line_of_code, is_gpu_assembly, opens_assembly};
use super::bundle::{self, Bundle};
use super::content::{Content, Unread};
use super::elf::{self, Elf};
use super::{code_object, damaged, disassembly, host, offload_binary, remarks};
use crate::source::{Result, Source, Window};

const ARCHIVE_MAGIC: &[u8] = b"!<arch>\n";
const THIN_ARCHIVE_MAGIC: &[u8] = b"!<thin>\n";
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
    } else if head.starts_with(ARCHIVE_MAGIC) || head.starts_with(THIN_ARCHIVE_MAGIC) {
        archive(name, file)?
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
fn identify_object(name: &str, file: &Window) -> Result<Option<Content>> {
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

/// A static library. A thin one only names its members.
fn archive(name: &str, bytes: &Window) -> Result<Content> {
    let cut_short = || damaged(name, "a member of the archive is cut short");
    let cache = ReadCache::new(bytes.clone());
    let archive = ArchiveFile::parse(&cache).map_err(|_| cut_short())?;
    let (mut bundles, mut paths) = (Vec::new(), Vec::new());
    for member in archive.members() {
        let member = member.map_err(|_| cut_short())?;
        if archive.is_thin() {
            paths.push(PathBuf::from(String::from_utf8_lossy(member.name()).as_ref()));
            continue;
        }
        let (offset, size) = member.file_range();
        let member = bytes.part(offset, size).ok_or_else(cut_short)?;
        match identify_object(name, &member)? {
            Some(Content::Bundles(inner) | Content::Host { bundles: inner, .. }) => bundles.extend(inner),
            Some(_) => bundles.push(Bundle::Plain(vec![member])),
            None => {}
        }
    }
    Ok(if archive.is_thin() { Content::ThinArchive(paths) } else { Content::Host { bundles, linked: false } })
}

/// What a module of a bundle holds. Its entry has said that it is for an AMD GPU, so any SPIR-V is too.
pub fn identify_module(name: &str, module: &Window) -> Result<Content> {
    if module.peek(0, 4) == SPIR_V_MAGIC {
        return Ok(Content::Unread(Unread::SpirV));
    }
    Ok(match identify(name, module)? {
        // No compiler nests these, and an entry could be the very bundle that holds it.
        Content::Bundles(_) | Content::Host { .. } | Content::ThinArchive(_) => Content::OtherBinary,
        content => content,
    })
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
