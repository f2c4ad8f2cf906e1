//! Pressure that changes often: adding to a range of points, and finding the maximum in one, take logarithmic time.

use std::ops::Range;

use crate::analysis::ProgramPoint;

/// A segment tree. Node 1 covers all points, and node `n` has the children `2n` and `2n + 1`.
pub struct PressureTree {
    leaves: usize,
    /// By node: the maximum below it, with what was added to it but not what was added to its ancestors.
    max: Vec<i32>,
    /// By node: what was added to all of its points at once.
    added: Vec<i32>,
}

impl PressureTree {
    pub fn new(by_point: &[i32]) -> Self {
        let leaves = by_point.len().next_power_of_two();
        let mut max = vec![0; 2 * leaves];
        max[leaves..][..by_point.len()].copy_from_slice(by_point);
        (1..leaves).rev().for_each(|node| max[node] = max[2 * node].max(max[2 * node + 1]));
        PressureTree { leaves, max, added: vec![0; 2 * leaves] }
    }

    /// Calls `visit` with each of the fewest nodes that make up `points`.
    fn cover(leaves: usize, points: &Range<ProgramPoint>, mut visit: impl FnMut(usize)) {
        let (mut left, mut right) = (leaves + points.start.index(), leaves + points.end.index());
        while left < right {
            if left % 2 == 1 {
                visit(left);
            }
            if right % 2 == 1 {
                visit(right - 1);
            }
            (left, right) = (left.div_ceil(2), right / 2);
        }
    }

    fn ancestors(node: usize) -> impl Iterator<Item = usize> {
        (1..=node.ilog2()).map(move |level| node >> level)
    }

    pub fn add(&mut self, points: Range<ProgramPoint>, units: i32) {
        if points.is_empty() {
            return;
        }
        Self::cover(self.leaves, &points, |node| {
            self.max[node] += units;
            self.added[node] += units;
        });
        for end in [points.start, points.end.previous()] {
            for node in Self::ancestors(self.leaves + end.index()) {
                self.max[node] = self.max[2 * node].max(self.max[2 * node + 1]) + self.added[node];
            }
        }
    }

    /// The first of `points` with more than `limit`.
    pub fn first_above(&self, points: Range<ProgramPoint>, limit: i32) -> Option<ProgramPoint> {
        self.search(1, 0..self.leaves, &(points.start.index()..points.end.index()), limit)
            .map(ProgramPoint::new)
    }

    pub fn exceeds(&self, points: Range<ProgramPoint>, limit: i32) -> bool {
        !points.is_empty() && self.first_above(points, limit).is_some()
    }

    fn search(&self, node: usize, covered: Range<usize>, wanted: &Range<usize>, limit: i32) -> Option<usize> {
        if self.max[node] <= limit || covered.end <= wanted.start || wanted.end <= covered.start {
            return None;
        }
        if node >= self.leaves {
            return Some(covered.start);
        }
        let (middle, limit) = (covered.start.midpoint(covered.end), limit - self.added[node]);
        self.search(2 * node, covered.start..middle, wanted, limit)
            .or_else(|| self.search(2 * node + 1, middle..covered.end, wanted, limit))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]
        #[test]
        fn it_agrees_with_a_list(steps in prop::collection::vec((0..38_usize, 0..38_usize, -3..4), 1..30)) {
            let mut list = [2; 37];
            let mut tree = PressureTree::new(&list);
            for (start, end, units) in steps {
                let points = ProgramPoint::new(start)..ProgramPoint::new(end);
                let expected = (start..end).find(|&point| list[point] > units + 2);
                prop_assert_eq!(tree.first_above(points.clone(), units + 2), expected.map(ProgramPoint::new));
                tree.add(points, units);
                (start..end).for_each(|point| list[point] += units);
            }
        }
    }
}
