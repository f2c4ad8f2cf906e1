//! Seeded numbers.

/// SplitMix64.
pub struct Random(pub u64);

impl Random {
    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.next() % bound as u64) as usize
    }

    /// Half the time a value at an edge: near 0, near a power of two, or the negative of one.
    pub fn awkward(&mut self) -> u64 {
        let edge = (1u64 << [0, 0, 7, 15, 31, 32, 63, self.below(64)][self.below(8)]) - self.below(2) as u64;
        [edge, edge.wrapping_neg(), self.next(), self.next() >> self.below(2)][self.below(4)]
    }
}
