//! Source lines and the names of arguments, from the DWARF of a code object.
//!
//! Debug information that is missing, or cannot be read, gives nothing. Nor does it before linking, when its
//! tables still need relocating.

use std::collections::{BTreeSet, HashMap};

use gimli::{AttributeValue, DebuggingInformationEntry, Dwarf, EndianSlice, LittleEndian, UnitRef};

use super::elf::Elf;
use crate::machine::{SourceLine, Symbol};
use crate::source::Window;

type Slice<'a> = EndianSlice<'a, LittleEndian>;

/// The bytes of the sections that we read, by name.
struct Sections<'a>(HashMap<&'a str, Vec<u8>>);

impl<'a> Sections<'a> {
    fn read(name: &str, elf: &'a Elf) -> Option<Self> {
        let needed =
            ["abbrev", "addr", "info", "line", "line_str", "ranges", "rnglists", "str", "str_offsets"];
        let is_needed =
            |section: &str| section.strip_prefix(".debug_").is_some_and(|kind| needed.contains(&kind));
        let sections = elf.sections(is_needed).ok().filter(|_| elf.is_linked())?;
        let read = |(section, contents): (_, Window)| Some((section, contents.to_bytes(name).ok()?));
        Some(Sections(sections.into_iter().filter_map(read).collect()))
    }

    fn dwarf(&self) -> Option<Dwarf<Slice<'_>>> {
        let bytes = |id: gimli::SectionId| self.0.get(id.name()).map_or(&[][..], Vec::as_slice);
        Dwarf::load(|id| gimli::Result::Ok(EndianSlice::new(bytes(id), LittleEndian))).ok()
    }
}

/// The parameters of each function that has code, in order, by its symbol. One without a name is `None`.
pub(super) fn parameter_names(name: &str, elf: &Elf) -> Option<HashMap<String, Vec<Option<String>>>> {
    let sections = Sections::read(name, elf)?;
    let dwarf = sections.dwarf()?;
    let (mut functions, mut headers) = (HashMap::new(), dwarf.units());
    while let Some(header) = headers.next().ok()? {
        let unit = dwarf.unit(header).ok()?;
        let unit = unit.unit_ref(&dwarf);
        // The function being read, and the depth of its parameters.
        let (mut entries, mut current) = (unit.entries(), None::<(String, isize)>);
        while let Some(entry) = entries.next_dfs().ok()? {
            current.take_if(|(_, depth)| entry.depth() < *depth);
            match (entry.tag(), &current) {
                (gimli::DW_TAG_subprogram, None) if entry.has_attr(gimli::DW_AT_low_pc) => {
                    let symbol = text(unit, entry, gimli::DW_AT_linkage_name)
                        .or_else(|| text(unit, entry, gimli::DW_AT_name));
                    functions.extend(symbol.clone().map(|symbol| (symbol, Vec::new())));
                    current = symbol.map(|symbol| (symbol, entry.depth() + 1));
                }
                (gimli::DW_TAG_formal_parameter, Some((symbol, depth))) if entry.depth() == *depth => {
                    functions.get_mut(symbol)?.push(text(unit, entry, gimli::DW_AT_name));
                }
                _ => {}
            }
        }
    }
    Some(functions)
}

/// A string attribute of `entry`, or of the declaration that it is an instance of.
fn text<'a>(
    unit: UnitRef<Slice<'a>>,
    entry: &DebuggingInformationEntry<Slice<'a>>,
    attribute: gimli::DwAt,
) -> Option<String> {
    let declared = || {
        let link = entry
            .attr_value(gimli::DW_AT_abstract_origin)
            .or_else(|| entry.attr_value(gimli::DW_AT_specification));
        let AttributeValue::UnitRef(offset) = link? else { return None };
        unit.entry(offset).ok()?.attr_value(attribute)
    };
    Some(
        unit.attr_string(entry.attr_value(attribute).or_else(declared)?).ok()?.to_string_lossy().into_owned(),
    )
}

/// The line of the first statement of each function, by its symbol.
pub fn first_lines(name: &str, file: &Window) -> Option<HashMap<String, SourceLine>> {
    let elf = Elf::parse(name, file).ok()?;
    let sections = Sections::read(name, &elf)?;
    let context = addr2line::Context::from_dwarf(sections.dwarf()?).ok()?;
    let symbols = elf.symbols(|_| true).ok()?;
    let starts: BTreeSet<u64> =
        symbols.values().filter(|symbol| symbol.is_function).map(|symbol| symbol.value).collect();
    let line_at = |start: u64| {
        let end = starts.range(start.checked_add(1)?..).next().copied().unwrap_or(u64::MAX);
        let mut rows = context.find_location_range(start, end).ok()?;
        let (address, ..) = rows.find(|(_, _, location)| location.line.is_some())?;
        // The instruction may be inlined from a header, as `threadIdx.x` is. The last frame is the function's own.
        let (mut frames, mut own) = (context.find_frames(address).skip_all_loads().ok()?, None);
        while let Some(frame) = frames.next().ok()? {
            own = frame.location;
        }
        let own = own?;
        Some(SourceLine { file: Symbol::new(own.file?), line: own.line? })
    };
    Some(symbols.into_iter().filter_map(|(name, symbol)| Some((name, line_at(symbol.value)?))).collect())
}
