//! Source lines from the DWARF of a code object.

use std::collections::HashMap;
use std::path::PathBuf;

use gimli::{Dwarf, EndianSlice, LittleEndian};

use super::elf::Elf;
use crate::machine::{SourceLine, Symbol};
use crate::source::Window;

/// The first line of the function `symbol`. `None` without debug information, and before linking, when the
/// tables still need relocating.
pub fn first_line(name: &str, file: &Window, symbol: &str) -> Option<SourceLine> {
    let elf = Elf::parse(name, file).ok().filter(Elf::is_linked)?;
    let symbols = elf.symbols(|_| true).ok()?;
    let start = symbols.get(symbol)?.value;
    let later = symbols.values().filter(|other| other.is_function && other.value > start);
    let addresses = start..later.map(|other| other.value).min().unwrap_or(u64::MAX);

    let needed = ["abbrev", "addr", "info", "line", "line_str", "str", "str_offsets"];
    let sections = elf
        .sections(|section| section.strip_prefix(".debug_").is_some_and(|kind| needed.contains(&kind)))
        .ok()?;
    let sections: HashMap<&str, Vec<u8>> = sections
        .into_iter()
        .filter_map(|(section, contents)| Some((section, contents.to_bytes(name).ok()?)))
        .collect();
    let section = |id: gimli::SectionId| {
        gimli::Result::Ok(EndianSlice::new(
            sections.get(id.name()).map_or(&[][..], Vec::as_slice),
            LittleEndian,
        ))
    };
    let dwarf = Dwarf::load(section).ok()?;

    let mut headers = dwarf.units();
    while let Some(header) = headers.next().ok()? {
        let unit = dwarf.unit(header).ok()?;
        let Some(mut rows) = unit.line_program.clone().map(|program| program.rows()) else { continue };
        while let Some((table, row)) = rows.next_row().ok()? {
            let Some(line) = row.line().filter(|_| !row.end_sequence() && addresses.contains(&row.address()))
            else {
                continue;
            };
            let entry = row.file(table)?;
            let parts = entry.directory(table).into_iter().chain([entry.path_name()]);
            let parts =
                unit.comp_dir.into_iter().chain(parts.filter_map(|part| dwarf.attr_string(&unit, part).ok()));
            let path: PathBuf = parts.map(|part| part.to_string_lossy().into_owned()).collect();
            return Some(SourceLine {
                file: Symbol::new(&path.to_string_lossy()),
                line: line.get().try_into().ok()?,
            });
        }
    }
    None
}
