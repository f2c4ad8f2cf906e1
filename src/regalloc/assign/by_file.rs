//! One thing for each register file.

use std::ops::{Index, IndexMut};

use crate::target::File;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ByFile<T>([T; File::ALL.len()]);

impl<T> ByFile<T> {
    pub fn new(make: impl FnMut(File) -> T) -> Self {
        ByFile(File::ALL.map(make))
    }

    pub fn map<U>(self, convert: impl FnMut(T) -> U) -> ByFile<U> {
        ByFile(self.0.map(convert))
    }
}

impl<T> Index<File> for ByFile<T> {
    type Output = T;

    fn index(&self, file: File) -> &T {
        &self.0[file as usize]
    }
}

impl<T> IndexMut<File> for ByFile<T> {
    fn index_mut(&mut self, file: File) -> &mut T {
        &mut self.0[file as usize]
    }
}
