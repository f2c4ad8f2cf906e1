//! Runs of bits in a word.

/// `count` bits from bit `first`; what falls past 64 is left out.
pub fn run(first: u32, count: u32) -> u64 {
    (!u64::MAX.unbounded_shl(count)).unbounded_shl(first)
}

/// The numbers of the set bits, lowest first.
pub fn ones(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// The runs of set bits as (first, count), lowest first.
pub fn runs(mut bits: u64) -> impl Iterator<Item = (u32, u32)> {
    std::iter::from_fn(move || {
        let first = (bits != 0).then(|| bits.trailing_zeros())?;
        let count = (bits >> first).trailing_ones();
        bits &= !run(first, count);
        Some((first, count))
    })
}
