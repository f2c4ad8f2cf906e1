//! Builds a loop that sums what it loads, and allocates it.

use wavefit::{Error, Function, Processor, RegisterFile};

fn main() -> Result<(), Error> {
    let processor: Processor = "gfx90a".parse()?;
    let mut kernel = Function::new(processor);
    let [entry, body, exit] = [(); 3].map(|()| kernel.add_block());
    for (from, to) in [(entry, body), (body, body), (body, exit)] {
        kernel.add_edge(from, to)?;
    }

    let count = kernel.add_value(RegisterFile::Sgpr, 1)?;
    let sum = kernel.add_value(RegisterFile::Vgpr, 1)?;
    let address = kernel.add_value(RegisterFile::Vgpr, 2)?;
    let loaded = kernel.add_value(RegisterFile::Vgpr, 4)?;

    kernel.push(entry, "start", &[count, sum, address], &[])?;
    kernel.push(body, "load", &[loaded], &[address, count])?;
    for dword in (0..4).filter_map(|index| loaded.part(index, 1)) {
        kernel.push(body, "add", &[sum], &[sum, dword])?;
    }
    kernel.push(body, "decrement", &[count], &[count])?;
    kernel.push(exit, "store", &[], &[address, sum])?;

    let allocation = kernel.allocate(processor.max_waves())?;
    print!("{allocation}");
    let (usage, peak) = (allocation.usage, allocation.peak_vector);
    println!("{} VGPRs for a peak of {peak}: {} waves", usage.vgprs, processor.occupancy(&usage)?.waves);
    Ok(())
}
