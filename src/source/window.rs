//! Part of a file, read only when it is asked for. A library is mostly bytes that we never need.

use std::collections::btree_map::{BTreeMap, Entry};
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::files::too_large;
use super::{Diagnostic, Result, limits, read_bytes};

/// A run of bytes in an open file or in memory. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Window {
    store: Arc<Store>,
    start: u64,
    len: u64,
    /// Where [`Read`] goes on from.
    position: u64,
}

#[derive(Debug)]
enum Store {
    File(Mutex<File>),
    Memory(Vec<u8>),
}

impl From<Vec<u8>> for Window {
    fn from(bytes: Vec<u8>) -> Self {
        Window { start: 0, len: bytes.len() as u64, position: 0, store: Arc::new(Store::Memory(bytes)) }
    }
}

impl Window {
    /// All of a file. Standard input (`-`) and pipes cannot be read twice, so they are read now,
    /// and kept for whoever opens them again.
    pub fn open(path: &Path) -> Result<Self> {
        let regular = (path != Path::new("-") && path.is_file()).then(|| {
            let file = File::open(path).ok()?;
            Some((file.metadata().ok()?.len(), file))
        });
        match regular.flatten() {
            Some((len, file)) => {
                Ok(Window { store: Arc::new(Store::File(Mutex::new(file))), start: 0, len, position: 0 })
            }
            None => {
                static STREAMS: Mutex<BTreeMap<PathBuf, Window>> = Mutex::new(BTreeMap::new());
                let mut streams = STREAMS.lock().unwrap_or_else(PoisonError::into_inner);
                Ok(match streams.entry(path.to_owned()) {
                    Entry::Occupied(kept) => kept.get().clone(),
                    Entry::Vacant(place) => place.insert(read_bytes(path)?.into()).clone(),
                })
            }
        }
    }

    pub fn len(&self) -> u64 {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn is_in_memory(&self) -> bool {
        matches!(*self.store, Store::Memory(_))
    }

    /// `None` if the part reaches past the end.
    pub fn part(&self, offset: u64, len: u64) -> Option<Window> {
        let fits = offset.checked_add(len)? <= self.len;
        fits.then(|| Window { store: self.store.clone(), start: self.start + offset, len, position: 0 })
    }

    /// Everything from `offset` on.
    pub fn tail(&self, offset: u64) -> Option<Window> {
        self.part(offset, self.len.checked_sub(offset)?)
    }

    /// Up to `len` bytes from `offset`: fewer at the end, and none if they cannot be read.
    pub fn peek(&self, offset: u64, len: u64) -> Vec<u8> {
        let part = self.part(offset, len.min(self.len.saturating_sub(offset)));
        part.and_then(|part| part.read_all().ok()).unwrap_or_default()
    }

    /// Whether `needle` is anywhere in it. It is read a block at a time.
    pub fn contains(&self, needle: &[u8]) -> bool {
        const BLOCK_BYTES: usize = 1 << 20;
        let block = |start| self.peek(start, (BLOCK_BYTES + needle.len()) as u64);
        (0..self.len).step_by(BLOCK_BYTES).any(|start| memchr::memmem::find(&block(start), needle).is_some())
    }

    /// Every byte; `name` is for the diagnostic.
    pub fn to_bytes(&self, name: &str) -> Result<Vec<u8>> {
        if self.len > limits::FILE_BYTES {
            return Err(too_large(name));
        }
        self.read_all().map_err(|error| Diagnostic::error(format!("cannot read {name}: {error}")))
    }

    fn read_all(&self) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; self.len as usize];
        self.fill(0, &mut bytes)?;
        Ok(bytes)
    }

    fn fill(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        let start = self.start + offset;
        match &*self.store {
            Store::Memory(bytes) => bytes.get(start as usize..).unwrap_or_default().read_exact(buffer),
            Store::File(file) => {
                let mut file = file.lock().unwrap_or_else(PoisonError::into_inner);
                file.seek(SeekFrom::Start(start))?;
                file.read_exact(buffer)
            }
        }
    }
}

impl Read for Window {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.len.saturating_sub(self.position).min(buffer.len() as u64);
        self.fill(self.position.min(self.len), &mut buffer[..count as usize])?;
        self.position += count;
        Ok(count as usize)
    }
}

impl Seek for Window {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(offset) => Some(offset),
            SeekFrom::End(offset) => self.len.checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_never_reaches_outside_its_whole() {
        let middle = Window::from(b"0123456789".to_vec()).part(2, 5).unwrap();
        assert_eq!(middle.peek(3, 100), b"56");
        assert_eq!(middle.peek(9, 1), b"");
        assert!(middle.part(3, 3).is_none() && middle.part(u64::MAX, 2).is_none());
        assert_eq!(io::read_to_string(middle).unwrap(), "23456");
    }
}
