//! A segment tree: adds to a range of numbers, and finds the largest, each in logarithmic time.

use std::ops::Range;

pub struct MaxTree {
    /// A power of two. Node 1 is the root, and number `i` is node `leaves + i`.
    leaves: usize,
    /// The largest number below each node, without what was added to the node's ancestors.
    largest: Vec<i32>,
    /// What was added to all numbers below each node.
    added: Vec<i32>,
}

impl MaxTree {
    /// Lower than any number in use, with room to add to it.
    pub const ABSENT: i32 = i32::MIN / 4;

    pub fn new(numbers: &[i32]) -> Self {
        let leaves = numbers.len().next_power_of_two();
        let mut largest = vec![Self::ABSENT; 2 * leaves];
        largest[leaves..][..numbers.len()].copy_from_slice(numbers);
        for node in (1..leaves).rev() {
            largest[node] = largest[2 * node].max(largest[2 * node + 1]);
        }
        MaxTree { leaves, largest, added: vec![0; 2 * leaves] }
    }

    pub fn add(&mut self, range: Range<usize>, amount: i32) {
        if !range.is_empty() {
            self.add_below(1, 0..self.leaves, &range, amount);
        }
    }

    /// The first number in `range` that is greater than `bound`.
    pub fn first_above(&self, range: Range<usize>, bound: i32) -> Option<usize> {
        self.find_below(1, 0..self.leaves, &range, bound).filter(|_| !range.is_empty())
    }

    fn add_below(&mut self, node: usize, span: Range<usize>, range: &Range<usize>, amount: i32) {
        if range.start <= span.start && span.end <= range.end {
            self.added[node] += amount;
            self.largest[node] += amount;
        } else if range.start < span.end && span.start < range.end {
            let middle = span.start.midpoint(span.end);
            self.add_below(2 * node, span.start..middle, range, amount);
            self.add_below(2 * node + 1, middle..span.end, range, amount);
            self.largest[node] = self.largest[2 * node].max(self.largest[2 * node + 1]) + self.added[node];
        }
    }

    fn find_below(&self, node: usize, span: Range<usize>, range: &Range<usize>, bound: i32) -> Option<usize> {
        if self.largest[node] <= bound || range.end <= span.start || span.end <= range.start {
            return None;
        }
        if node >= self.leaves {
            return Some(span.start);
        }
        let (middle, bound) = (span.start.midpoint(span.end), bound - self.added[node]);
        self.find_below(2 * node, span.start..middle, range, bound)
            .or_else(|| self.find_below(2 * node + 1, middle..span.end, range, bound))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_sees_what_was_added() {
        let mut tree = MaxTree::new(&[1, 5, 2, 2, 4]);
        assert_eq!(tree.first_above(0..5, 3), Some(1));
        tree.add(0..4, -2);
        assert_eq!([tree.first_above(0..5, 3), tree.first_above(0..4, 3)], [Some(4), None]);
        tree.add(3..4, 9);
        assert_eq!([tree.first_above(2..5, 3), tree.first_above(3..3, 3)], [Some(3), None]);
    }
}
