//! Device code inside a host's files: ELF and COFF objects and libraries, and bitcode.

use memchr::memmem;

use super::bundle::{self, Bundle};
use super::content::{Content, Unread};
use super::elf::Elf;
use super::offload_binary;
use crate::source::{Result, Window};

pub const BITCODE_MAGIC: &[u8] = b"BC\xc0\xde";

const FAT_BINARY_SECTION: &str = ".hip_fatbin";

/// A host object, library or executable.
pub fn elf(name: &str, host: &Elf) -> Result<Content> {
    if host.has_placeholder(FAT_BINARY_SECTION) {
        return Ok(Content::Unread(Unread::Kpack));
    }
    let mut bundles = Vec::new();
    for (_, section) in host.sections(|section| section == FAT_BINARY_SECTION)? {
        bundles.extend(bundle::sequence(name, &section)?);
    }
    for (_, section) in host.sections(|section| section == ".llvm.offloading")? {
        bundles.extend(offload_binary::sequence(name, &section)?);
    }
    // With `-fgpu-rdc` each target has a section.
    let unlinked =
        host.sections(|section| section.strip_prefix(bundle::MAGIC).is_some_and(bundle::is_for_gpu))?;
    if !unlinked.is_empty() {
        bundles.push(Bundle::Plain(unlinked.into_iter().map(|(_, module)| module).collect()));
    }
    Ok(Content::Host { bundles, linked: host.is_linked() })
}

/// Whether a file starts as a Windows executable or library does, or as an object for x86-64 or Arm64.
pub fn is_coff(head: &[u8]) -> bool {
    let starts: [&[u8]; 4] = [b"MZ", b"\x64\x86", b"\x64\xaa", b"\0\0\xff\xff"];
    head.contains(&0) && starts.iter().any(|start| head.starts_with(start))
}

pub fn coff(file: &Window) -> Content {
    // An executable cuts its sections' names to eight bytes.
    let sections: [&[u8]; 2] = [b".hip_fat", b".llvm.of"];
    match sections.iter().any(|section| file.contains(section)) {
        true => Content::Unread(Unread::Coff),
        false => Content::Host { bundles: Vec::new(), linked: false },
    }
}

/// Bitcode for the GPU, or a host's with whatever device code `-flto` left in it. Symbols' names and the
/// triple are plain text in a table at its end.
pub fn bitcode(name: &str, file: &Window) -> Result<Content> {
    let bytes = file.to_bytes(name)?;
    let has = |text: &str| memmem::find(&bytes, text.as_bytes()).is_some();
    let is_for_a_cpu = ["-linux-", "-windows-", "-apple-", "nvptx"].into_iter().any(has)
        && !["llvm.amdgcn.", "-amd-amdhsa"].into_iter().any(has);
    Ok(if has("__hip_fatbin_wrapper") || has("llvm.embedded.object") || has(".omp_offloading.device_image") {
        Content::Host { bundles: embedded(name, &bytes)?, linked: false }
    } else if has("spirv64-amd-amdhsa") {
        Content::Unread(Unread::SpirV)
    } else if is_for_a_cpu {
        Content::Host { bundles: Vec::new(), linked: false }
    } else {
        Content::Bitcode(file.clone())
    })
}

/// The bundles that are string constants of a bitcode module. A string's bytes follow one another in the
/// bit stream, but may start at any bit, so each of the eight alignments is searched.
fn embedded(name: &str, bitcode: &[u8]) -> Result<Vec<Bundle>> {
    let mut bundles = Vec::new();
    for shift in 0..8 {
        let pairs = bitcode.iter().zip(bitcode.iter().skip(1));
        let bytes: Vec<u8> =
            pairs.map(|(&low, &high)| (u16::from_le_bytes([low, high]) >> shift) as u8).collect();
        let magics = [bundle::MAGIC.as_bytes(), bundle::COMPRESSED_MAGIC, offload_binary::MAGIC];
        // A small number follows each magic, which tells it from the same letters in a name.
        let is_header = |start: usize, magic: &[u8]| bytes.get(start + magic.len() + 1) == Some(&0);
        let mut starts: Vec<usize> = (magics.iter())
            .flat_map(|magic| memmem::find_iter(&bytes, magic).filter(|&start| is_header(start, magic)))
            .collect();
        starts.sort_unstable();
        let (stream, mut end) = (Window::from(bytes), 0);
        for start in starts.into_iter().map(|start| start as u64) {
            let Some(rest) = stream.tail(start).filter(|_| start >= end) else { continue };
            let (bundle, length) = match rest.peek(0, 4) == offload_binary::MAGIC {
                true => offload_binary::first(name, &rest)?,
                false => bundle::first(name, &rest)?,
            };
            bundles.push(bundle);
            end = start + length;
        }
    }
    Ok(bundles)
}
