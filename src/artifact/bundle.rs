//! Offload bundles: the device modules of one source file, plain, compressed or as text.
//!
//! Finding the bundles of a file reads only their headers, so that each can be unpacked on its own,
//! in parallel, and dropped before the next.

use std::io::{BufReader, Read};

use ruzstd::decoding::StreamingDecoder;

use super::damaged;
use crate::source::{Diagnostic, Result, Source, Window, limits};

pub const MAGIC: &str = "__CLANG_OFFLOAD_BUNDLE__";
pub const COMPRESSED_MAGIC: &[u8] = b"CCOB";

/// A linker puts each source file's bundle at a multiple of this.
const SPACING: u64 = 4096;

/// The device modules of one source file, one for each target.
#[derive(Debug)]
pub enum Bundle {
    Plain(Vec<Window>),
    Compressed { data: Window, method: Method, unpacked_bytes: u64 },
}

#[derive(Clone, Copy, Debug)]
pub enum Method {
    Zlib,
    Zstd,
}

/// Entries are named `KIND-TRIPLE-TARGET`.
pub fn is_for_gpu(id: &str) -> bool {
    id.split_once('-').is_some_and(|(_, triple)| is_gpu_triple(triple))
}

pub fn is_gpu_triple(triple: &str) -> bool {
    ["amdgcn", "amdgpu", "spirv64-amd"].iter().any(|start| triple.starts_with(start))
}

/// The little-endian number of `width` bytes at `offset`.
pub fn number(bytes: &[u8], offset: usize, width: usize) -> Option<u64> {
    Some(bytes.get(offset..offset + width)?.iter().rev().fold(0, |value, &byte| value << 8 | u64::from(byte)))
}

pub fn too_many_modules(name: &str) -> Diagnostic {
    let limit = limits::BUNDLE_MODULES;
    Diagnostic::error(format!("a bundle in {name} has more modules than the limit of {limit}"))
        .help("build it for fewer targets")
}

fn add(name: &str, modules: &mut Vec<Window>, module: Window) -> Result<()> {
    if modules.len() == limits::BUNDLE_MODULES {
        return Err(too_many_modules(name));
    }
    modules.push(module);
    Ok(())
}

/// The bundles that follow one another in a file or a `.hip_fatbin` section.
pub fn sequence(name: &str, bytes: &Window) -> Result<Vec<Bundle>> {
    each(bytes, |rest| first(name, rest))
}

/// Reads bundles with `first`, which also gives their lengths, and passes over the zeros between them.
pub fn each(bytes: &Window, first: impl Fn(&Window) -> Result<(Bundle, u64)>) -> Result<Vec<Bundle>> {
    let mut bundles = Vec::new();
    let mut offset = 0;
    while let Some(rest) = bytes.tail(offset).filter(|rest| !rest.is_empty()) {
        let head = rest.peek(0, SPACING);
        let padding = head.iter().take_while(|&&byte| byte == 0).count();
        offset += if padding > 0 {
            padding as u64
        } else {
            let (bundle, length) = first(&rest)?;
            bundles.push(bundle);
            length
        };
    }
    Ok(bundles)
}

/// The bundle at the start of `bytes`, and its length.
pub fn first(name: &str, bytes: &Window) -> Result<(Bundle, u64)> {
    let head = bytes.peek(0, 32);
    if head.starts_with(COMPRESSED_MAGIC) { compressed(name, bytes, &head) } else { plain(name, bytes) }
}

fn plain(name: &str, bytes: &Window) -> Result<(Bundle, u64)> {
    let cut_short = || damaged(name, "a bundle's table of contents is cut short");
    let head = bytes.peek(0, 32);
    if !head.starts_with(MAGIC.as_bytes()) {
        return Err(damaged(name, "there is something else where a bundle should start"));
    }
    let mut modules = Vec::new();
    let (mut cursor, mut end) = (32, 32);
    for _ in 0..number(&head, MAGIC.len(), 8).ok_or_else(cut_short)? {
        let entry = bytes.peek(cursor, 24);
        let [Some(offset), Some(size), Some(id_bytes @ 1..=SPACING)] =
            [0, 8, 16].map(|at| number(&entry, at, 8))
        else {
            return Err(cut_short());
        };
        let id = bytes.part(cursor + 24, id_bytes).ok_or_else(cut_short)?.to_bytes(name)?;
        let id = String::from_utf8_lossy(&id);
        let module =
            bytes.part(offset, size).ok_or_else(|| damaged(name, &format!("`{id}` reaches past its end")))?;
        cursor += 24 + id_bytes;
        end = end.max(cursor).max(offset + size);
        if is_for_gpu(&id) && size > 0 {
            add(name, &mut modules, module)?;
        }
    }
    Ok((Bundle::Plain(modules), end))
}

fn compressed(name: &str, bytes: &Window, head: &[u8]) -> Result<(Bundle, u64)> {
    let cut_short = || damaged(name, "a compressed bundle is cut short");
    let field = |offset, width| number(head, offset, width).ok_or_else(cut_short);
    let (header_bytes, length, unpacked_bytes) = match field(4, 2)? {
        1 => {
            // This version does not state its length: it runs to the next bundle.
            let mut starts = (SPACING..bytes.len()).step_by(SPACING as usize);
            let next = starts.find(|&start| bytes.peek(start, 6) == head[..6]);
            (20, next.unwrap_or(bytes.len()), field(8, 4)?)
        }
        2 => (24, field(8, 4)?, field(12, 4)?),
        3 => (32, field(8, 8)?, field(16, 8)?),
        version => {
            return Err(Diagnostic::error(format!("{name} has a compressed bundle of version {version}"))
                .help("wavefit reads versions 1 to 3: build with --no-offload-compress"));
        }
    };
    let method = match field(6, 2)? {
        0 => Method::Zlib,
        1 => Method::Zstd,
        other => {
            return Err(Diagnostic::error(format!("{name} has a bundle compressed by method {other}"))
                .help("wavefit reads zlib and zstd: build with --no-offload-compress"));
        }
    };
    if unpacked_bytes > limits::DECOMPRESSED_BYTES {
        let limit = limits::DECOMPRESSED_BYTES >> 30;
        let message = format!(
            "a bundle in {name} would unpack to {unpacked_bytes} bytes, over the limit of {limit} GiB"
        );
        return Err(Diagnostic::error(message).help("if the file is not damaged, build it for fewer targets"));
    }
    let data = bytes.part(0, length).and_then(|bundle| bundle.tail(header_bytes)).ok_or_else(cut_short)?;
    Ok((Bundle::Compressed { data, method, unpacked_bytes }, length))
}

impl Bundle {
    pub fn modules(&self, name: &str) -> Result<Vec<Window>> {
        match self {
            Bundle::Plain(modules) => Ok(modules.clone()),
            &Bundle::Compressed { ref data, method, unpacked_bytes } => {
                let bytes =
                    unpack(data, method, unpacked_bytes).filter(|bytes| bytes.len() as u64 == unpacked_bytes);
                let bytes = bytes
                    .ok_or_else(|| damaged(name, "a compressed bundle does not unpack to its stated size"))?;
                plain(name, &bytes.into())?.0.modules(name)
            }
        }
    }
}

/// Never gives more than one byte over `size`, whatever the data asks for.
fn unpack(data: &Window, method: Method, size: u64) -> Option<Vec<u8>> {
    match method {
        Method::Zlib => {
            miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&data.peek(0, data.len()), size as usize)
                .ok()
        }
        Method::Zstd => {
            // clang's long-distance matching takes a window of 128 MiB, or of the whole bundle.
            let window = size.next_power_of_two().max(128 << 20);
            let decoder =
                StreamingDecoder::new_with_max_window_size(BufReader::new(data.clone()), window).ok()?;
            let mut bytes = Vec::new();
            decoder.take(size + 1).read_to_end(&mut bytes).ok()?;
            Some(bytes)
        }
    }
}

/// `START` or `END`, and the entry's name, of a comment line that divides a bundle of text.
pub fn text_marker(line: &str) -> Option<(&str, &str)> {
    let marker = line.trim_start().strip_prefix([';', '#', '/'])?.trim_start_matches(['/', ' ']);
    let (edge, id) = marker.strip_prefix(MAGIC)?.strip_prefix("__")?.split_once("__")?;
    Some((edge, id.trim()))
}

/// The device modules of `clang -S` for host and device together. Each keeps its line numbers.
pub fn in_text(source: &Source) -> Result<Bundle> {
    let mut modules = Vec::new();
    let mut lines = source.text.lines().enumerate();
    while let Some((index, start)) = lines.next() {
        let Some(("START", id)) = text_marker(start) else { continue };
        let Some((_, end)) = lines.find(|(_, line)| text_marker(line) == Some(("END", id))) else {
            let unended = Diagnostic::error("this module of the bundle never ends")
                .help("the file is cut short: make it again");
            return Err(unended.at(source, source.span_of(start)));
        };
        if is_for_gpu(id) {
            let body = &source.text[source.span_of(start).range().end..source.span_of(end).range().start];
            add(&source.name, &mut modules, ("\n".repeat(index) + body).into_bytes().into())?;
        }
    }
    Ok(Bundle::Plain(modules))
}
