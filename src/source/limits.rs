//! The largest inputs accepted. Each is far above what real builds bring, and is stated in the manual.

/// Bytes of what is read whole: a text file, a pipe, a table of an ELF file. A library on disk is read
/// in parts, and may have any size.
pub const FILE_BYTES: u64 = 500 << 20;
/// Modules of one bundle: it has one for each target.
pub const BUNDLE_MODULES: usize = 256;
/// Bytes of one compressed bundle once unpacked.
pub const DECOMPRESSED_BYTES: u64 = 2 << 30;
/// Depth of nested types, constants and expressions.
pub const NESTING_DEPTH: usize = 128;
/// Bytes of one IR type.
pub const TYPE_BYTES: u64 = 1 << 40;
/// Bytes of one kernel's arguments.
pub const KERNARG_BYTES: u64 = 1 << 28;
/// The highest number of a virtual register, block or stack object in MIR.
pub const MIR_ID: u32 = 1 << 24;
/// Depth of `.include` within `.include`.
pub const INCLUDE_DEPTH: usize = 32;
/// Bytes of text that the includes, macros and repeats of one assembly file expand to.
pub const EXPANDED_BYTES: usize = 32 << 20;
/// Bytes of memory that llvm-mc may take, on Linux.
pub const ASSEMBLER_BYTES: u64 = 2 << 30;
/// Bytes of LDS given at launch: far above any processor's, and small enough to add to a static size.
pub const LAUNCH_LDS_BYTES: u32 = 1 << 30;
