//! The parts of an ELF file that we need, each read only when it is asked for.

use std::collections::HashMap;

use object::elf::{self, FileHeader64, SectionHeader64, Sym64};
use object::read::elf::{FileHeader, NoteIterator, SectionHeader, Sym};
use object::{LittleEndian as Le, ReadCache, StringTable};

use super::damaged;
use crate::source::{Result, Window};

const LE: Le = Le;

/// The start of a 64-bit little-endian file: the only kind that holds AMD GPU code.
pub const MAGIC: &[u8] = b"\x7fELF\x02\x01";

pub struct Elf<'a> {
    name: &'a str,
    file: &'a Window,
    header: FileHeader64<Le>,
    sections: Vec<SectionHeader64<Le>>,
    section_names: Vec<u8>,
}

#[derive(Clone, Copy)]
pub struct Symbol {
    pub value: u64,
    pub is_function: bool,
    /// The type that code object version 2 gives a kernel.
    pub is_old_kernel: bool,
    section: usize,
}

impl<'a> Elf<'a> {
    pub fn parse(name: &'a str, file: &'a Window) -> Result<Self> {
        let cache = ReadCache::new(file.clone());
        let tables = || -> object::Result<_> {
            let header = FileHeader64::<Le>::parse(&cache)?;
            let sections = header.section_headers(LE, &cache)?.to_vec();
            let names = if sections.is_empty() { 0 } else { header.section_strings_index(LE, &cache)?.0 };
            Ok((*header, sections, names))
        };
        let (header, sections, names) =
            tables().map_err(|_| damaged(name, "its ELF header or section table is cut short or wrong"))?;
        let mut elf = Elf { name, file, header, sections, section_names: Vec::new() };
        if !elf.sections.is_empty() {
            elf.section_names = elf.contents(names)?.to_bytes(name)?;
        }
        Ok(elf)
    }

    pub fn is_for_gpu(&self) -> bool {
        self.header.e_machine(LE) == elf::EM_AMDGPU
    }

    pub fn is_linked(&self) -> bool {
        self.header.e_type(LE) != elf::ET_REL
    }

    /// The OS ABI and its version.
    pub fn abi(&self) -> (u8, u8) {
        (self.header.e_ident.os_abi.0, self.header.e_ident.abi_version)
    }

    pub fn flags(&self) -> u32 {
        self.header.e_flags(LE).0
    }

    /// Whether a section of this name is declared and has no bytes in the file.
    pub fn has_placeholder(&self, wanted: &str) -> bool {
        let names: StringTable = StringTable::new(&self.section_names);
        let mut empty = self.sections.iter().filter(|section| section.sh_type(LE) == elf::SHT_NOBITS);
        empty.any(|section| names.get(section.sh_name(LE)) == Ok(wanted.as_bytes()))
    }

    fn contents(&self, index: usize) -> Result<Window> {
        let section =
            self.sections.get(index).ok_or_else(|| damaged(self.name, "it lacks a section that it names"))?;
        let (offset, size) = section.file_range(LE).unwrap_or((0, 0));
        self.file.part(offset, size).ok_or_else(|| damaged(self.name, "a section reaches past its end"))
    }

    /// The contents of each section whose name is `wanted`, with that name.
    pub fn sections(&self, wanted: impl Fn(&str) -> bool) -> Result<Vec<(&str, Window)>> {
        let names: StringTable = StringTable::new(&self.section_names);
        let named = self.sections.iter().enumerate().filter_map(|(index, section)| {
            let name = str::from_utf8(names.get(section.sh_name(LE)).ok()?).ok()?;
            wanted(name).then(|| Ok((name, self.contents(index)?)))
        });
        named.collect()
    }

    /// The body of each note with this owner and type. Linking several objects leaves one for each.
    pub fn notes(&self, owner: &[u8], kind: u32) -> Result<Vec<Vec<u8>>> {
        let mut bodies = Vec::new();
        for (index, section) in
            self.sections.iter().enumerate().filter(|(_, section)| section.sh_type(LE) == elf::SHT_NOTE)
        {
            let bytes = self.contents(index)?.to_bytes(self.name)?;
            let mut collect = || -> object::Result<()> {
                let mut notes = NoteIterator::<FileHeader64<Le>>::new(LE, section.sh_addralign(LE), &bytes)?;
                while let Some(note) = notes.next()? {
                    if note.name() == owner && note.n_type(LE).0 == kind {
                        bodies.push(note.desc().to_vec());
                    }
                }
                Ok(())
            };
            collect().map_err(|_| damaged(self.name, "a note is cut short"))?;
        }
        Ok(bodies)
    }

    /// The symbols whose names are `wanted`: of the full table, or in a stripped file of the dynamic one.
    pub fn symbols(&self, wanted: impl Fn(&str) -> bool) -> Result<HashMap<String, Symbol>> {
        let of_kind =
            |kind| self.sections.iter().enumerate().find(|(_, section)| section.sh_type(LE) == kind);
        let Some((index, table)) = of_kind(elf::SHT_SYMTAB).or_else(|| of_kind(elf::SHT_DYNSYM)) else {
            return Ok(HashMap::new());
        };
        let entries = self.contents(index)?.to_bytes(self.name)?;
        let strings = self.contents(table.sh_link(LE) as usize)?.to_bytes(self.name)?;
        let strings: StringTable = StringTable::new(&strings);
        let entries: &[Sym64<Le>] = object::slice_from_all_bytes(&entries)
            .map_err(|()| damaged(self.name, "its symbol table is cut short"))?;
        let symbols = entries.iter().filter_map(|entry| {
            let name = str::from_utf8(entry.name(LE, strings).ok()?).ok().filter(|name| wanted(name))?;
            let section = entry.st_shndx(LE).0.into();
            let (is_function, is_old_kernel) =
                (entry.st_type() == elf::STT_FUNC, entry.st_type().0 == elf::STT_LOOS);
            Some((name.to_owned(), Symbol { value: entry.st_value(LE), is_function, is_old_kernel, section }))
        });
        Ok(symbols.collect())
    }

    /// The first `N` bytes of what `symbol` names.
    pub fn bytes_at<const N: usize>(&self, symbol: Symbol) -> Option<[u8; N]> {
        let offset = symbol.value.checked_sub(self.sections.get(symbol.section)?.sh_addr(LE))?;
        self.contents(symbol.section).ok()?.peek(offset, N as u64).try_into().ok()
    }
}
