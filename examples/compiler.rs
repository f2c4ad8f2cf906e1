//! The back end of a small compiler: it states each instruction's constraints, and prints the allocated code.

use wavefit::Operand::{EarlyClobber, Read, Tied, Write};
use wavefit::RegisterFile::{Sgpr, Vgpr};
use wavefit::{Error, Function, Location, Processor};

fn main() -> Result<(), Error> {
    let processor: Processor = "gfx942".parse()?;
    let mut kernel = Function::new(processor);
    let entry = kernel.add_block();

    // The hardware leaves the kernarg pointer in s[0:1], and the lane's id in v0.
    let (kernarg, lane) = (kernel.add_value(Sgpr, 2)?, kernel.add_value(Vgpr, 1)?);
    kernel.copy(entry, kernarg, kernel.fixed(Sgpr, 0, 2)?)?;
    kernel.copy(entry, lane, kernel.fixed(Vgpr, 0, 1)?)?;

    let base = kernel.add_value(Sgpr, 2)?;
    let [offset, x, sum] =
        [kernel.add_value(Vgpr, 1)?, kernel.add_value(Vgpr, 1)?, kernel.add_value(Vgpr, 1)?];
    // A scalar load may be replayed after a page fault, so it must not overwrite its own address.
    kernel.push_with(entry, "s_load_dwordx2", &[EarlyClobber(base), Read(kernarg)])?;
    kernel.push_with(entry, "v_lshlrev_b32", &[Write(offset), Read(lane)])?;
    kernel.push_with(entry, "global_load_dword", &[Write(x), Read(offset), Read(base)])?;
    // sum = x * x + x, and v_fmac adds to its own destination.
    kernel.push_with(entry, "v_fmac_f32", &[Read(x), Read(x), Tied { write: sum, read: x }])?;
    kernel.push_with(entry, "global_store_dword", &[Read(offset), Read(sum), Read(base)])?;

    let allocation = kernel.allocate(processor.max_waves())?;
    let listed =
        |locations: &[Location]| locations.iter().map(Location::to_string).collect::<Vec<_>>().join(", ");
    for instruction in allocation.code(entry) {
        println!(
            "{:20} {:8} <- {}",
            instruction.name,
            listed(&instruction.writes),
            listed(&instruction.reads)
        );
    }
    println!("base is in {}; {} VGPRs in all", listed(&allocation.locations(base)), allocation.usage.vgprs);
    Ok(())
}
