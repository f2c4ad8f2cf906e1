//! Code objects of versions 4 to 6: ELF with a metadata note and a descriptor for each kernel.

use std::ops::Range;

use super::descriptor::Descriptor;
use super::elf::Elf;
use super::kernel::{Extras, Kernel};
use super::metadata::{self, Metadata};
use super::{damaged, within};
use crate::source::{Diagnostic, Result, Window};

const OS_ABI_HSA: u8 = 64;
const NOTE_OWNER: &[u8] = b"AMDGPU";
const NOTE_METADATA: u32 = 32;

/// Every kernel, in the order of the metadata.
pub fn kernels(name: &str, file: &Window) -> Result<Vec<Kernel>> {
    let elf = Elf::parse(name, file)?;
    let (os_abi, abi_version) = elf.abi();
    if os_abi != OS_ABI_HSA {
        return Err(Diagnostic::error(format!("{name} is a code object for another runtime than HSA"))
            .help("wavefit reads compute kernels built for amdgcn-amd-amdhsa"));
    }
    metadata::check_version(i64::from(abi_version) + 2).map_err(within(name))?;
    let symbols =
        elf.symbols(|name| [".kd", ".num_vgpr", ".num_agpr"].iter().any(|end| name.ends_with(end)))?;
    let notes = elf.notes(NOTE_OWNER, NOTE_METADATA)?;
    if notes.is_empty() && symbols.keys().any(|symbol| symbol.ends_with(".kd")) {
        return Err(Diagnostic::error(format!("{name} has kernels but no metadata note"))
            .help("the runtime cannot load it either; add an .amdgpu_metadata block, or open its assembly"));
    }

    let from_triton = is_from_triton(&elf)?;
    let mut kernels = Vec::new();
    for note in notes {
        let metadata = Metadata::from_message_pack(&note)
            .map_err(|error| damaged(name, &format!("its metadata cannot be read ({error})")))?;
        let id = metadata.target.ok_or_else(|| damaged(name, "its metadata names no target"))?;
        let target = metadata::parse_target_id(&id).map_err(within(name))?;
        for entry in metadata.kernels {
            let kernel = entry.name().to_owned();
            let descriptor = symbols.get(&entry.symbol).and_then(|&symbol| elf.bytes_at(symbol));
            let descriptor =
                descriptor.ok_or_else(|| damaged(name, &format!("`{kernel}` has no descriptor")))?;
            let count = |file| u16::try_from(symbols.get(&format!("{kernel}.num_{file}"))?.value).ok();
            let extras = Extras { exact_vectors: count("vgpr").zip(count("agpr")), stated_occupancy: None };
            let mut kernel =
                Kernel::new(&kernel, Descriptor::from_bytes(&descriptor, target), Some(entry), extras);
            kernel.has_launch_lds |= from_triton;
            kernels.push(kernel);
        }
    }
    Ok(kernels)
}

/// Triton gives all of its LDS at launch and leaves no trace of it, but it signs its line tables.
fn is_from_triton(elf: &Elf) -> Result<bool> {
    let signed = |strings: &Window| strings.peek(0, 4096).split(|&byte| byte == 0).any(|it| it == b"triton");
    Ok(elf.sections(|section| section == ".debug_str")?.iter().any(|(_, strings)| signed(strings)))
}

/// The addresses of a kernel's code, where its symbol has a size.
pub fn code_addresses(name: &str, file: &Window, kernel: &str) -> Result<Option<Range<u64>>> {
    let symbols = Elf::parse(name, file)?.symbols(|symbol| symbol == kernel)?;
    let sized = symbols.get(kernel).filter(|symbol| symbol.size > 0);
    Ok(sized.map(|symbol| symbol.value..symbol.value.saturating_add(symbol.size)))
}
