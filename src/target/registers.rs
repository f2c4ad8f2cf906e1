//! Physical registers, and sets of them.

use std::fmt;
use std::ops::RangeInclusive;

/// A register file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum File {
    Sgpr,
    Vgpr,
    Agpr,
}

impl File {
    pub const ALL: [File; 3] = [File::Sgpr, File::Vgpr, File::Agpr];

    /// `s`, `v` or `a`.
    pub fn letter(self) -> char {
        ['s', 'v', 'a'][self as usize]
    }

    /// `SGPR`, `VGPR` or `AGPR`.
    pub fn name(self) -> &'static str {
        ["SGPR", "VGPR", "AGPR"][self as usize]
    }

    /// How many registers the file has on the largest processor; for SGPRs, with vcc.
    pub const fn capacity(self) -> u32 {
        [108, 1024, 256][self as usize]
    }

    const fn start(self) -> u16 {
        [0, 128, 128 + 1024][self as usize]
    }
}

/// One 32-bit register. As in the instruction encoding, vcc is s106 and s107.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PhysReg(u16);

impl PhysReg {
    /// One more than the highest [`PhysReg::dense`].
    pub const COUNT: usize = 128 + 1024 + 256;
    pub const VCC: PhysReg = PhysReg::new(File::Sgpr, 106);
    pub const VCC_HI: PhysReg = PhysReg::new(File::Sgpr, 107);
    /// The first of a pair.
    pub const RETURN_ADDRESS: PhysReg = PhysReg::new(File::Sgpr, 30);
    pub const STACK_POINTER: PhysReg = PhysReg::new(File::Sgpr, 32);

    /// `number` must be below the file's capacity.
    pub const fn new(file: File, number: u32) -> Self {
        debug_assert!(number < file.capacity());
        PhysReg(file.start() + number as u16)
    }

    pub fn file(self) -> File {
        match self.0 {
            index if index < File::Vgpr.start() => File::Sgpr,
            index if index < File::Agpr.start() => File::Vgpr,
            _ => File::Agpr,
        }
    }

    /// The 5 of `v5`.
    pub fn number(self) -> u32 {
        u32::from(self.0 - self.file().start())
    }

    /// An index for tables that cover all three files.
    pub fn dense(self) -> usize {
        usize::from(self.0)
    }

    pub fn from_dense(index: usize) -> Self {
        PhysReg(index as u16)
    }

    /// The register `dwords` further on in the same file.
    pub fn plus(self, dwords: u32) -> Self {
        PhysReg(self.0 + dwords as u16)
    }

    pub fn is_vcc(self) -> bool {
        self == PhysReg::VCC || self == PhysReg::VCC_HI
    }

    /// The tuple that starts here, as assembly writes it: `v4`, `s[4:7]`, `vcc`.
    pub fn tuple(self, dwords: u32) -> impl fmt::Display {
        let (letter, first) = (self.file().letter(), self.number());
        fmt::from_fn(move |f| match (self, dwords) {
            (PhysReg::VCC, 1) => f.write_str("vcc_lo"),
            (PhysReg::VCC, _) => f.write_str("vcc"),
            (PhysReg::VCC_HI, _) => f.write_str("vcc_hi"),
            (_, 0 | 1) => write!(f, "{letter}{first}"),
            _ => write!(f, "{letter}[{first}:{}]", first + dwords - 1),
        })
    }
}

impl fmt::Display for PhysReg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tuple(1).fmt(f)
    }
}

impl fmt::Debug for PhysReg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of physical registers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RegSet(fixedbitset::FixedBitSet);

impl Default for RegSet {
    fn default() -> Self {
        RegSet(fixedbitset::FixedBitSet::with_capacity(PhysReg::COUNT))
    }
}

impl RegSet {
    pub fn contains(&self, reg: PhysReg) -> bool {
        self.0.contains(reg.dense())
    }

    /// Whether it has either half of vcc.
    pub fn has_vcc(&self) -> bool {
        self.contains(PhysReg::VCC) || self.contains(PhysReg::VCC_HI)
    }

    pub fn insert(&mut self, reg: PhysReg) {
        self.0.insert(reg.dense());
    }

    pub fn insert_run(&mut self, first: PhysReg, dwords: u32) {
        match dwords {
            1 => self.insert(first),
            _ => self.0.insert_range(first.dense()..first.dense() + dwords as usize),
        }
    }

    pub fn remove_run(&mut self, first: PhysReg, dwords: u32) {
        self.0.remove_range(first.dense()..first.dense() + dwords as usize);
    }

    pub fn union_with(&mut self, other: &RegSet) {
        self.0.union_with(&other.0);
    }

    pub fn difference_with(&mut self, other: &RegSet) {
        self.0.difference_with(&other.0);
    }

    /// In order: SGPRs, VGPRs, AGPRs.
    pub fn iter(&self) -> impl Iterator<Item = PhysReg> {
        self.0.ones().map(PhysReg::from_dense)
    }

    /// The numbers of the members in `file`, vcc aside.
    pub fn numbers(&self, file: File) -> impl Iterator<Item = u32> {
        self.iter().filter(move |reg| reg.file() == file && !reg.is_vcc()).map(PhysReg::number)
    }

    /// [`RegSet::numbers`] as bits, 64 to a word.
    pub fn words(&self, file: File) -> impl Iterator<Item = u64> {
        let blocks = &self.0.as_slice()[usize::from(file.start()) / usize::BITS as usize..];
        let word = |blocks: &[usize]| {
            blocks.iter().rfold(0, |high, &it| u64::unbounded_shl(high, usize::BITS) | it as u64)
        };
        let numbered = if file == File::Sgpr { PhysReg::VCC.number() } else { file.capacity() };
        let words = (0..numbered).step_by(64).zip(blocks.chunks(64 / usize::BITS as usize).map(word));
        words.map(move |(first, word)| word & !u64::MAX.unbounded_shl(numbered - first))
    }

    pub fn count(&self, file: File) -> u32 {
        self.words(file).map(u64::count_ones).sum()
    }

    /// One more than the highest number in `file`.
    pub fn extent(&self, file: File) -> u32 {
        let ends = (1..).zip(self.words(file)).filter(|&(_, word)| word != 0);
        ends.last().map_or(0, |(words, word)| 64 * words - word.leading_zeros())
    }

    /// The runs of consecutive numbers in `file`.
    pub fn runs(&self, file: File) -> Vec<RangeInclusive<u32>> {
        let numbers: Vec<u32> = self.numbers(file).collect();
        numbers.chunk_by(|a, b| a + 1 == *b).map(|run| run[0]..=run[run.len() - 1]).collect()
    }
}

impl FromIterator<PhysReg> for RegSet {
    fn from_iter<I: IntoIterator<Item = PhysReg>>(registers: I) -> Self {
        let mut set = RegSet::default();
        registers.into_iter().for_each(|reg| set.insert(reg));
        set
    }
}
