//! Code objects: ELF with a metadata note and a descriptor for each kernel. In version 2 the note is YAML,
//! and the descriptor is a header before the kernel's code.

use std::collections::HashMap;
use std::ops::Range;

use super::bundle::number;
use super::content::Unread;
use super::descriptor::Descriptor;
use super::elf::{Elf, Symbol};
use super::kernel::{Extras, Kernel};
use super::metadata::{self, KernelMetadata, Metadata};
use super::{damaged, dwarf, within};
use crate::source::{Diagnostic, Result, Window};
use crate::target::Target;

const OS_ABI_HSA: u8 = 64;
const NOTE_OWNER: &[u8] = b"AMDGPU";
const NOTE_METADATA: u32 = 32;
/// The notes of version 2.
const OLD_NOTE_OWNER: &[u8] = b"AMD";
const OLD_NOTE_ISA: u32 = 3;
const OLD_NOTE_METADATA: u32 = 10;

fn version(elf: &Elf) -> i64 {
    i64::from(elf.abi().1) + 2
}

/// The processor, as the loader tells it: from the header's flags. Hand-written metadata seldom names one.
pub(super) fn target(elf: &Elf) -> std::result::Result<Target, Unread> {
    let flags = elf.flags();
    let Some(target) = Target::from_elf_number(flags as u8) else {
        let name = named_processor(elf).unwrap_or_else(|| format!("number {:#x}", flags as u8));
        return Target::parse(&name).map_err(|_| Unread::Processor(name));
    };
    let state = |lowest_bit: u32, old_bit: u32, exists: bool| match version(elf) {
        ..=3 => exists.then_some(flags >> old_bit & 1 == 1),
        // 0 is "not supported", and 1 "any".
        _ => Some(flags >> lowest_bit & 3).filter(|&state| state >= 2).map(|state| state == 3),
    };
    let processor = target.processor;
    Ok(Target { xnack: state(8, 8, processor.xnack), sramecc: state(10, 9, processor.sramecc), ..target })
}

/// The processor of a code object, in its default modes.
pub fn target_of(name: &str, file: &Window) -> Result<Target> {
    target(&Elf::parse(name, file)?).map_err(|unread| unread.diagnostic(name))
}

/// The processor that a note names.
fn named_processor(elf: &Elf) -> Option<String> {
    if let Some(isa) = elf.notes(OLD_NOTE_OWNER, OLD_NOTE_ISA).ok()?.first() {
        let [major, minor, stepping] = [4, 8, 12].map(|offset| number(isa, offset, 4));
        return Some(format!("gfx{}{}{:x}", major?, minor?, stepping?));
    }
    let id = Metadata::from_message_pack(elf.notes(NOTE_OWNER, NOTE_METADATA).ok()?.first()?).ok()?.target?;
    Some(id.splitn(5, '-').last()?.to_owned())
}

/// Every kernel: those of the metadata in its order, then any that only have a descriptor.
pub fn kernels(name: &str, file: &Window) -> Result<Vec<Kernel>> {
    let elf = Elf::parse(name, file)?;
    if elf.abi().0 != OS_ABI_HSA {
        return Err(Diagnostic::error(format!("{name} is a code object for another runtime than HSA"))
            .help("wavefit reads compute kernels built for amdgcn-amd-amdhsa"));
    }
    metadata::check_version(version(&elf)).map_err(within(name))?;
    let target = target(&elf).map_err(|unread| unread.diagnostic(name))?;
    if version(&elf) == 2 {
        return old_kernels(name, &elf, target);
    }
    let symbols =
        elf.symbols(|name| [".kd", ".num_vgpr", ".num_agpr"].iter().any(|end| name.ends_with(end)))?;
    let (mut listed, mut newer_llvm, mut lacks_target) = (Vec::new(), false, false);
    for note in elf.notes(NOTE_OWNER, NOTE_METADATA)? {
        let metadata =
            Metadata::from_message_pack(&note).map_err(|error| unreadable_metadata(name, &error))?;
        newer_llvm |= metadata.target.as_deref().is_some_and(metadata::is_from_newer_llvm);
        lacks_target |= metadata.target.is_none() && version(&elf) >= 4;
        listed.extend(metadata.kernels);
    }
    let from_triton = is_from_triton(&elf)?;
    let parameters = dwarf::parameter_names(name, &elf).unwrap_or_default();
    let descriptors = symbols.iter().filter_map(|(name, &symbol)| Some((name.strip_suffix(".kd")?, symbol)));
    let read = |(kernel, symbol, entry): Described| {
        let descriptor = elf.bytes_at(symbol).ok_or_else(|| outside_the_file(name, &kernel))?;
        let count = |file| u16::try_from(symbols.get(&format!("{kernel}.num_{file}"))?.value).ok();
        let extras = Extras {
            exact_vectors: count("vgpr").zip(count("agpr")),
            newer_llvm,
            lacks_target,
            ..Extras::default()
        };
        let mut kernel = Kernel::new(&kernel, Descriptor::from_bytes(&descriptor, target), entry, extras);
        kernel.has_launch_lds |= from_triton;
        kernel.name_arguments(parameters.get(&kernel.name).cloned().unwrap_or_default());
        Ok(kernel)
    };
    described(name, listed, descriptors.collect())?.into_iter().map(read).collect()
}

fn old_kernels(name: &str, elf: &Elf, target: Target) -> Result<Vec<Kernel>> {
    let mut listed = Vec::new();
    for note in elf.notes(OLD_NOTE_OWNER, OLD_NOTE_METADATA)? {
        let yaml = String::from_utf8_lossy(&note);
        let metadata = Metadata::from_old_yaml(yaml.trim_end_matches('\0'));
        listed.extend(metadata.map_err(|error| unreadable_metadata(name, &error))?.kernels);
    }
    let symbols = elf.symbols(|_| true)?;
    let headers = symbols.iter().filter(|(_, symbol)| symbol.is_old_kernel);
    let read = |(kernel, symbol, entry): Described| {
        let header = elf.bytes_at(symbol).ok_or_else(|| outside_the_file(name, &kernel))?;
        Ok(Kernel::new(&kernel, Descriptor::from_old_header(&header, target), entry, Extras::default()))
    };
    let headers = headers.map(|(name, &symbol)| (name.as_str(), symbol)).collect();
    described(name, listed, headers)?.into_iter().map(read).collect()
}

/// A kernel's name, its descriptor's symbol and its metadata.
type Described = (String, Symbol, Option<KernelMetadata>);

fn described(
    name: &str,
    listed: Vec<KernelMetadata>,
    descriptors: HashMap<&str, Symbol>,
) -> Result<Vec<Described>> {
    let mut unlisted = descriptors.clone();
    let mut kernels = Vec::new();
    for entry in listed {
        let kernel = entry.name().to_owned();
        let symbol = *descriptors.get(kernel.as_str()).ok_or_else(|| {
            Diagnostic::error(format!(
                "{name} lists `{kernel}` in its metadata, and has no descriptor for it"
            ))
            .help(
                "the runtime cannot launch it either: `.symbol` must be the .amdhsa_kernel's name and `.kd`",
            )
        })?;
        unlisted.remove(kernel.as_str());
        kernels.push((kernel, symbol, Some(entry)));
    }
    let mut unlisted: Vec<_> = unlisted.into_iter().collect();
    unlisted.sort_by_key(|&(name, symbol)| (symbol.value, name));
    kernels.extend(unlisted.into_iter().map(|(name, symbol)| (name.to_owned(), symbol, None)));
    Ok(kernels)
}

fn unreadable_metadata(name: &str, error: &dyn std::fmt::Display) -> Diagnostic {
    Diagnostic::error(format!("wavefit cannot read the metadata of {name}: {error}"))
        .help("`llvm-readelf --notes` shows whether LLVM can; if so, open the assembly instead")
}

fn outside_the_file(name: &str, kernel: &str) -> Diagnostic {
    damaged(name, &format!("the descriptor of `{kernel}` lies outside its section"))
}

/// Triton gives all of its LDS at launch and leaves no trace of it, but it signs its line tables.
fn is_from_triton(elf: &Elf) -> Result<bool> {
    let signed =
        |strings: &Window| strings.peek(0, 4096).split(|&byte| byte == 0).any(|text| text == b"triton");
    Ok(elf.sections(|section| section == ".debug_str")?.iter().any(|(_, strings)| signed(strings)))
}

/// Functions that lie together, and are disassembled in one run.
#[derive(Clone, Debug)]
pub struct Batch {
    /// `None` if the batch is the whole file.
    pub addresses: Option<Range<u64>>,
    pub functions: Vec<String>,
}

/// The code of one batch. Its listing is about twenty times as large, and is held in memory.
const BATCH_BYTES: u64 = 1 << 19;

/// The functions of a code object. Each runs to the next: hand-written symbols have no size.
pub fn batches(name: &str, file: &Window) -> Result<Vec<Batch>> {
    let elf = Elf::parse(name, file)?;
    let symbols = elf.symbols(|_| true)?;
    let is_function = |name: &str, symbol: &Symbol| {
        symbol.is_function || symbol.is_old_kernel || symbols.contains_key(&format!("{name}.kd"))
    };
    let mut functions: Vec<_> = symbols.iter().filter(|(name, symbol)| is_function(name, symbol)).collect();
    functions.sort_by_key(|&(name, symbol)| (symbol.value, name));
    let mut starts = vec![(0, Vec::new())];
    for (name, symbol) in functions {
        // Before linking, each section starts at address 0.
        if elf.is_linked() && starts.last().is_some_and(|(start, _)| symbol.value - start > BATCH_BYTES) {
            starts.push((symbol.value, Vec::new()));
        }
        starts.last_mut().into_iter().for_each(|(_, names)| names.push(name.clone()));
    }
    let ends: Vec<u64> = starts.iter().skip(1).map(|&(start, _)| start).chain([u64::MAX]).collect();
    let is_split = starts.len() > 1;
    let batch = |((start, functions), end)| Batch { addresses: is_split.then_some(start..end), functions };
    Ok(starts.into_iter().zip(ends).map(batch).collect())
}
