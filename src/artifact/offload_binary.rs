//! LLVM's offload binaries, in which OpenMP and clang's new offload driver keep device code.
//!
//! A header points to entries, and each entry to an image and to key-value strings that give its triple.

use super::bundle::{self, Bundle, number};
use super::damaged;
use crate::source::{Diagnostic, Result, Window, limits};

pub const MAGIC: &[u8] = b"\x10\xff\x10\xad";

const HEADER_BYTES: u64 = 32;
const ENTRY_BYTES: u64 = 40;
/// An entry has two or three strings: its triple, its processor and its features.
const MOST_STRINGS: u64 = 64;

/// The binaries that follow one another in a file or a `.llvm.offloading` section.
pub fn sequence(name: &str, bytes: &Window) -> Result<Vec<Bundle>> {
    bundle::each(bytes, |rest| first(name, rest))
}

/// The binary at the start of `bytes`, and its length.
pub fn first(name: &str, bytes: &Window) -> Result<(Bundle, u64)> {
    let cut_short = || damaged(name, "an offload binary is cut short");
    let header = bytes.peek(0, HEADER_BYTES);
    if !header.starts_with(MAGIC) {
        return Err(damaged(name, "there is something else where an offload binary should start"));
    }
    let field = |offset, width| number(&header, offset, width).ok_or_else(cut_short);
    let (entries, string_bytes) = match field(4, 4)? {
        1 => (1, 16),
        2 => (field(24, 8)?, 24),
        version => {
            return Err(Diagnostic::error(format!("{name} has an offload binary of version {version}"))
                .help("wavefit reads versions 1 and 2: build with --save-temps, and open the assembly"));
        }
    };
    if entries > limits::BUNDLE_MODULES as u64 {
        return Err(bundle::too_many_modules(name));
    }
    let binary = bytes.part(0, field(8, 8)?).filter(|binary| binary.len() >= HEADER_BYTES);
    let binary = binary.ok_or_else(cut_short)?;
    let table = binary.part(field(16, 8)?, entries * ENTRY_BYTES).ok_or_else(cut_short)?;
    let mut modules = Vec::new();
    for index in 0..entries {
        let entry = table.peek(index * ENTRY_BYTES, ENTRY_BYTES);
        let [Some(strings), Some(count), Some(offset), Some(size)] =
            [8, 16, 24, 32].map(|at| number(&entry, at, 8))
        else {
            return Err(cut_short());
        };
        let strings = binary.peek(strings, count.min(MOST_STRINGS) * string_bytes);
        let text = |pair: &[u8], at| binary.peek(number(pair, at, 8).unwrap_or(u64::MAX), 32);
        let triple =
            strings.chunks(string_bytes as usize).find(|pair| text(pair, 0).starts_with(b"triple\0"));
        let triple = triple.ok_or_else(|| damaged(name, "an offload binary names no triple"))?;
        if bundle::is_gpu_triple(&String::from_utf8_lossy(&text(triple, 8))) {
            modules.push(binary.part(offset, size).ok_or_else(cut_short)?);
        }
    }
    Ok((Bundle::Plain(modules), binary.len()))
}
