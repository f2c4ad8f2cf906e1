//! Numbers that change often, such as the pressure at each point: adding to a range of them, and finding the first
//! above a bound, take logarithmic time.

use std::ops::Range;

/// A segment tree. Node 1 covers all numbers, node `n` has the children `2n` and `2n + 1`, and number `i` is node
/// `leaves + i`.
pub struct MaxTree {
    leaves: usize,
    /// By node: the maximum below it, with what was added to it but not what was added to its ancestors.
    max: Vec<i32>,
    /// By node: what was added to all of its numbers at once.
    added: Vec<i32>,
}

impl MaxTree {
    /// Lower than any number in use, with room to add to it.
    pub const ABSENT: i32 = i32::MIN / 4;

    pub fn new(numbers: &[i32]) -> Self {
        let leaves = numbers.len().next_power_of_two();
        let mut max = vec![Self::ABSENT; 2 * leaves];
        max[leaves..][..numbers.len()].copy_from_slice(numbers);
        (1..leaves).rev().for_each(|node| max[node] = max[2 * node].max(max[2 * node + 1]));
        MaxTree { leaves, max, added: vec![0; 2 * leaves] }
    }

    pub fn add(&mut self, range: Range<impl Into<usize>>, amount: i32) {
        let (start, end) = (self.leaves + range.start.into(), self.leaves + range.end.into());
        if start >= end {
            return;
        }
        // The fewest nodes that make up the range take the amount.
        let (mut left, mut right) = (start, end);
        while left < right {
            for (node, is_inside) in [(left, left % 2 == 1), (right - 1, right % 2 == 1)] {
                let amount = if is_inside { amount } else { 0 };
                self.max[node] += amount;
                self.added[node] += amount;
            }
            (left, right) = (left.div_ceil(2), right / 2);
        }
        let (mut left, mut right) = (start / 2, (end - 1) / 2);
        while left > 0 {
            self.update(left);
            if right != left {
                self.update(right);
            }
            (left, right) = (left / 2, right / 2);
        }
    }

    fn update(&mut self, node: usize) {
        self.max[node] = self.max[2 * node].max(self.max[2 * node + 1]) + self.added[node];
    }

    /// The first number in `range` that is greater than `bound`.
    pub fn first_above(&self, range: Range<impl Into<usize>>, bound: i32) -> Option<usize> {
        let (start, end) = (self.leaves + range.start.into(), self.leaves + range.end.into());
        if start >= end || self.max[1] <= bound {
            return None;
        }
        // The walk is at `node`, `height` above the leaves, and `bound` is less what its ancestors add.
        let (mut node, mut height) = (start, 0);
        let mut bound = bound - (1..=start.ilog2()).map(|level| self.added[start >> level]).sum::<i32>();
        while node << height < end {
            if self.max[node] <= bound {
                while node % 2 == 1 && node > 1 {
                    (node, height) = (node / 2, height + 1);
                    bound += self.added[node];
                }
                node += 1;
            } else if height == 0 {
                return Some(node - self.leaves);
            } else {
                bound -= self.added[node];
                (node, height) = (2 * node, height - 1);
            }
        }
        None
    }

    pub fn exceeds(&self, range: Range<impl Into<usize>>, bound: i32) -> bool {
        self.first_above(range, bound).is_some()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]
        #[test]
        fn it_agrees_with_a_list(
            count in prop::sample::select(&[1_usize, 32, 37][..]),
            steps in prop::collection::vec((0..38_usize, 0..38_usize, -3..4), 1..30),
        ) {
            let mut list = vec![2; count];
            let mut tree = MaxTree::new(&list);
            for (start, end, amount) in steps {
                let range = start.min(count)..end.min(count);
                let expected = range.clone().find(|&index| list[index] > amount + 2);
                prop_assert_eq!(tree.first_above(range.clone(), amount + 2), expected);
                tree.add(range.clone(), amount);
                range.for_each(|index| list[index] += amount);
            }
        }
    }
}
