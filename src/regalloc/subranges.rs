//! The subranges of a value: the parts that can be spilled or split on their own.

use super::analyzed::Analyzed;
use crate::machine::{Part, RegClass, TUPLE_DWORDS, VReg};

/// Cuts `value` between any two dwords that some instruction or live segment treats differently, and then
/// into tuples that an instruction can name in a register of `class`.
pub fn subranges(function: &Analyzed, value: VReg, class: RegClass) -> impl Iterator<Item = Part> + use<> {
    let live = &function.live;
    let accessed = live.accesses(value).iter().flat_map(|access| [access.read, access.written]);
    let masks = accessed.chain(live.segments(value).iter().map(|segment| segment.units));
    let cuts =
        masks.map(|units| live.unit.dwords(units)).fold(0, |cuts, dwords| cuts | (dwords ^ dwords << 1));
    let mut first = 0;
    std::iter::from_fn(move || {
        let uncut = 1 + (cuts >> first >> 1).trailing_zeros();
        let longest = uncut.min(class.dwords() - first);
        let nameable = |&dwords: &u32| dwords <= longest && first % class.align_of_part(dwords) == 0;
        let dwords = TUPLE_DWORDS.into_iter().rfind(nameable)?;
        first += dwords;
        Some(Part::of_dwords(first - dwords, dwords))
    })
}
