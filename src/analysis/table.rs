//! Many short lists in one allocation.

use std::ops::Index;

/// Rows of varying length, stored end to end.
#[derive(Clone, Debug)]
pub struct Table<T> {
    starts: Vec<u32>,
    pub items: Vec<T>,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Table::with_capacity(0, 0)
    }
}

impl<T> Table<T> {
    pub fn with_capacity(rows: usize, items: usize) -> Self {
        let mut starts = Vec::with_capacity(rows + 1);
        starts.push(0);
        Table { starts, items: Vec::with_capacity(items) }
    }

    /// The items pushed since the last row ended.
    pub fn open_row(&mut self) -> &mut [T] {
        let start = self.starts[self.starts.len() - 1];
        &mut self.items[start as usize..]
    }

    pub fn end_row(&mut self) {
        self.starts.push(self.items.len() as u32);
    }

    pub fn rows(&self) -> usize {
        self.starts.len() - 1
    }
}

impl<T: Copy> Table<T> {
    /// Sorts `(row, item)` pairs into rows, keeping their order within each.
    pub fn group(rows: usize, pairs: &[(u32, T)]) -> Self {
        let mut starts = vec![0; rows + 2];
        for &(row, _) in pairs {
            starts[row as usize + 2] += 1;
        }
        for row in 2..starts.len() {
            starts[row] += starts[row - 1];
        }
        let mut items: Vec<T> = pairs.iter().map(|&(_, item)| item).collect();
        for &(row, item) in pairs {
            let next = &mut starts[row as usize + 1];
            items[*next as usize] = item;
            *next += 1;
        }
        starts.pop();
        Table { starts, items }
    }
}

impl<T> Index<usize> for Table<T> {
    type Output = [T];

    fn index(&self, row: usize) -> &[T] {
        &self.items[self.starts[row] as usize..self.starts[row + 1] as usize]
    }
}
