//! Occupancy from register counts, and the count that one more wave needs.

use wavefit::{Error, Processor, Usage};

fn main() -> Result<(), Error> {
    let mut usage = Usage::default();
    (usage.vgprs, usage.sgprs, usage.workgroup_size) = (132, 40, Some(256));

    for name in ["gfx908", "gfx942", "gfx1100"] {
        let processor: Processor = name.parse()?;
        let occupancy = processor.occupancy(&usage)?;
        println!(
            "{processor}: {} of {} waves, limited by {}; one more needs at most {} VGPRs",
            occupancy.waves,
            processor.max_waves(),
            occupancy.limited_by.join(" and "),
            processor.max_vgprs(occupancy.waves + 1),
        );
    }
    Ok(())
}
