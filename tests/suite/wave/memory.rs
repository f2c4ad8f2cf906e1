//! Global memory, LDS and scratch. Any access outside what was allocated panics.

use super::arithmetic::evaluate;
use super::lanes;
use super::parse::{FLAT_SCRATCH, Instruction, Value};
use super::state::{Queue, Wave};

/// Each region starts just below a multiple of 4 GiB, so that a lost carry shows.
const fn region(index: u64) -> u64 {
    ((index + 1) << 36) - 256
}
pub const CODE: u64 = region(0);
pub const DATA: u64 = region(1);
pub const SCRATCH: u64 = region(2);
pub const KERNARG: u64 = region(3);
pub const DISPATCH: u64 = region(4);
const FIRST_BUFFER: u64 = 5;
/// The high dwords of flat addresses in LDS and in scratch.
pub const SHARED_APERTURE: u64 = 0x1_0000;
pub const PRIVATE_APERTURE: u64 = 0x2_0000;

#[derive(Clone, Default)]
pub struct Memory {
    pub data: Vec<u8>,
    pub kernarg: Vec<u8>,
    pub dispatch: Vec<u8>,
    pub buffers: Vec<Vec<u8>>,
    pub lds: Vec<u8>,
}

pub fn buffer_address(index: usize) -> u64 {
    region(FIRST_BUFFER + index as u64)
}

enum Address {
    Global(u64),
    Lds(u32),
    Private(u32),
    /// Past the end of a buffer resource: a load gives 0, and a store is dropped.
    OutOfRange,
}

impl Memory {
    fn bytes<'m>(
        &'m mut self,
        wave: &'m mut Wave,
        lane: usize,
        address: Address,
        count: usize,
    ) -> Option<&'m mut [u8]> {
        let text = &wave.program.code[wave.pc].text;
        let (space, start): (&mut [u8], _) = match address {
            Address::Lds(offset) => (&mut self.lds, offset as usize),
            Address::Private(offset) => {
                let size = wave.scratch.len() / wave.lanes;
                (&mut wave.scratch[lane * size..][..size], offset as usize)
            }
            Address::OutOfRange => return None,
            Address::Global(address) => {
                let index = (address.wrapping_add(256) >> 36).wrapping_sub(1);
                let space = match index {
                    1 => Some(&mut self.data),
                    3 => Some(&mut self.kernarg),
                    4 => Some(&mut self.dispatch),
                    _ => self.buffers.get_mut(index.wrapping_sub(FIRST_BUFFER) as usize),
                };
                let space = space.unwrap_or_else(|| panic!("{text}: nothing is at {address:#x}"));
                (space, (address - region(index)) as usize)
            }
        };
        Some(
            space
                .get_mut(start..start + count)
                .unwrap_or_else(|| panic!("{text}: lane {lane} is outside, at {start}")),
        )
    }
}

/// Bytes moved, and whether a narrow load extends the sign; `None` where the registers say.
fn narrow(name: &str) -> Option<(usize, bool)> {
    Some(match name.rsplit('_').find(|word| !["d16", "hi"].contains(word)).unwrap() {
        "byte" | "ubyte" | "b8" | "u8" => (1, false),
        "sbyte" | "i8" => (1, true),
        "short" | "ushort" | "b16" | "u16" => (2, false),
        "sshort" | "i16" => (2, true),
        _ => return None,
    })
}

fn atomic(name: &str, bits: u32, old: u64, [value, compare]: [u64; 2]) -> u64 {
    let signed = |value: u64| (value << (64 - bits)) as i64;
    match name {
        "add" => old.wrapping_add(value),
        "sub" => old.wrapping_sub(value),
        "and" => old & value,
        "or" => old | value,
        "xor" => old ^ value,
        "swap" | "wrxchg" => value,
        "fadd" | "fmin" | "fmax" => {
            evaluate(&name[1..], &format!("f{bits}"), [old, value, 0], false, 0).unwrap()
        }
        "umin" => old.min(value),
        "umax" => old.max(value),
        "smin" => std::cmp::min_by_key(old, value, |&v| signed(v)),
        "smax" => std::cmp::max_by_key(old, value, |&v| signed(v)),
        "inc" => {
            if old >= value {
                0
            } else {
                old + 1
            }
        }
        "dec" => {
            if old == 0 || old > value {
                value
            } else {
                old - 1
            }
        }
        "cmpswap" => {
            if old == compare {
                value
            } else {
                old
            }
        }
        // The LDS form takes the expected value first.
        "cmpst" => {
            if old == value {
                compare
            } else {
                old
            }
        }
        _ => panic!("not interpreted: the atomic {name}"),
    }
}

/// Which operands of a memory instruction are the result, the data and the start of the address.
struct Shape {
    queue: Queue,
    result: Option<(usize, usize)>,
    data: Vec<usize>,
    address: usize,
}

fn shape(instruction: &Instruction) -> Shape {
    let name = &instruction.name;
    let space = name.split('_').next().unwrap();
    let loads = name.contains("load")
        || name.contains("read")
        || name.contains("permute")
        || name.contains("swizzle");
    let flagged = ["glc", "sc0", "th"].iter().any(|flag| instruction.modifiers.contains_key(*flag));
    let returns = loads || name.contains("_rtn") || name.contains("atomic") && flagged;
    let (address, data) = match space {
        "buffer" => (1, if loads { 0..0 } else { 0..1 }),
        _ if loads => (1, 0..0),
        "ds" => (usize::from(returns), usize::from(returns) + 1..instruction.operands.len()),
        _ => (usize::from(returns), usize::from(returns) + 1..usize::from(returns) + 2),
    };
    let data = data.map(|index| instruction.registers(index).unwrap());
    Shape {
        queue: match space {
            "s" => Queue::Scalar,
            "ds" => Queue::Lds,
            _ => Queue::Vector,
        },
        result: returns.then(|| instruction.registers(0).unwrap()),
        data: data.flat_map(|(first, count)| first..first + count).collect(),
        address,
    }
}

fn address(
    wave: &Wave,
    instruction: &Instruction,
    first: usize,
    lane: usize,
    offset: i64,
    size: usize,
) -> Address {
    let operands = &instruction.operands;
    let read = |index: usize| wave.read(&operands[index], lane, 64);
    let last = operands.len() - 1;
    let near = match instruction.has("idxen") {
        true => (read(first) & 0xffff_ffff) * (read(2) >> 48 & 0x3fff) + (read(first) >> 32),
        false => read(first),
    };
    let near = near.wrapping_add_signed(offset);
    match instruction.name.split('_').next().unwrap() {
        "ds" => Address::Lds(near as u32),
        "s" => Address::Global(near.wrapping_add(read(last)) & !(size.min(4) as u64 - 1)),
        "global" => Address::Global(near.wrapping_add(read(last))),
        "scratch" => Address::Private(near.wrapping_add(read(last)) as u32),
        "flat" if near >> 32 == SHARED_APERTURE => Address::Lds(near as u32),
        "flat" if near >> 32 == PRIVATE_APERTURE => {
            assert_eq!(
                wave.pair(FLAT_SCRATCH),
                SCRATCH + u64::from(wave.scratch_offset),
                "flat scratch is not set up"
            );
            Address::Private(near as u32)
        }
        "flat" => Address::Global(near),
        _ => match read(2) & 0xffff_ffff_ffff {
            // In the swizzled scratch buffer the scalar offset counts the bytes of all lanes.
            base if base == SCRATCH + u64::from(wave.scratch_offset) => {
                Address::Private((near + read(last) / wave.lanes as u64) as u32)
            }
            _ if u64::from(near as u32) + size as u64
                > wave.get(instruction.registers(2).unwrap().0 + 2, 0).into() =>
            {
                Address::OutOfRange
            }
            base => Address::Global(base + u64::from(near as u32) + read(last)),
        },
    }
}

/// `ds_read_b64_tr_b16` transposes the halves that each four lanes of a row have read.
fn transpose(wave: &mut Wave, first: usize) {
    let read = [first, first + 1].map(|register| wave.vector(register));
    for lane in 0..wave.lanes {
        let half = |index: usize| {
            read[lane % 4 / 2][lane & !15 | (4 * index + lane % 16 / 4)] >> (lane % 2 * 16) & 0xffff
        };
        (0..2).for_each(|dword| wave.set(first + dword, lane, half(2 * dword) | half(2 * dword + 1) << 16));
    }
}

pub fn execute(wave: &mut Wave, memory: &mut Memory, instruction: &Instruction) {
    let name = instruction.name.as_str();
    if instruction.operands.iter().all(|operand| matches!(operand.value, Value::Name(_))) {
        return; // Cache control.
    }
    let mut shape = shape(instruction);
    wave.check_operands(
        instruction,
        shape.result.and(Some(shape.queue)).filter(|queue| matches!(queue, Queue::Vector | Queue::Lds)),
    );
    if lanes::through_lds(wave, instruction) {
        return;
    }
    let words: Vec<&str> = name.split('_').collect();
    let wide = name.ends_with("64") || name.ends_with("x2");
    let operation = match words[if words[1] == "atomic" { 2 } else { 1 }] {
        plain if ["load", "store", "read", "write"].iter().any(|start| plain.starts_with(start)) => None,
        float @ ("add" | "min" | "max") if name.ends_with("f32") || name.ends_with("f64") => {
            Some(format!("f{float}"))
        }
        extreme @ ("min" | "max") => {
            Some(format!("{}{extreme}", if name.contains("_i") { 's' } else { 'u' }))
        }
        other => Some(other.to_owned()),
    };
    let transposes = name == "ds_read_b64_tr_b16";
    // The half of a register that a `d16` access takes.
    let half = words.contains(&"d16").then_some(if words.contains(&"hi") { 16 } else { 0 });
    let offset = |key| instruction.number(key).unwrap_or(0);
    let offsets = match words[1].split_once('2') {
        Some((_, stride)) => {
            let unit = (if wide { 8 } else { 4 }) * if stride == "st64" { 64 } else { 1 };
            vec![offset("offset0") * unit, offset("offset1") * unit]
        }
        None => vec![offset("offset")],
    };
    let dwords = shape.result.map_or(shape.data.len(), |result| result.1) / offsets.len();
    let (size, signed) = match operation {
        Some(_) => (if wide { 8 } else { 4 }, false),
        None => narrow(name).filter(|_| !transposes).unwrap_or((4 * dwords, false)),
    };
    let lanes: Vec<usize> =
        if shape.queue == Queue::Scalar { vec![0] } else { wave.active_lanes().collect() };
    for lane in lanes {
        let data: Vec<u8> = shape
            .data
            .iter()
            .flat_map(|&register| (wave.get(register, lane) >> half.unwrap_or(0)).to_le_bytes())
            .collect();
        let mut loaded = Vec::new();
        for (part, &offset) in offsets.iter().enumerate() {
            let address = address(wave, instruction, shape.address, lane, offset, size);
            if name.starts_with("flat") && matches!(address, Address::Lds(_)) {
                shape.queue = Queue::FlatLds;
            }
            let Some(bytes) = memory.bytes(wave, lane, address, size) else {
                loaded.resize(loaded.len() + size, 0);
                continue;
            };
            loaded.extend_from_slice(bytes);
            if let Some(operation) = &operation {
                let number =
                    |bytes: &[u8]| bytes.iter().take(size).rev().fold(0, |n, &byte| n << 8 | u64::from(byte));
                let new =
                    atomic(operation, 8 * size as u32, number(bytes), [number(&data), number(&data[size..])]);
                bytes.copy_from_slice(&new.to_le_bytes()[..size]);
            } else if !data.is_empty() {
                bytes.copy_from_slice(&data[part * size..][..size]);
            }
        }
        let fill = if signed && loaded[size - 1] >= 0x80 { 0xff } else { 0 };
        loaded.resize(loaded.len().next_multiple_of(4), fill);
        if let Some((first, _)) = shape.result {
            for (index, dword) in loaded.chunks(4).enumerate() {
                let (new, old) =
                    (u32::from_le_bytes(dword.try_into().unwrap()), wave.get(first + index, lane));
                wave.set(
                    first + index,
                    lane,
                    half.map_or(new, |half| old & !(0xffff << half) | (new & 0xffff) << half),
                );
            }
        }
    }
    if let Some((first, _)) = shape.result.filter(|_| transposes) {
        transpose(wave, first);
    }
    if shape.queue == Queue::FlatLds {
        wave.issue(Queue::FlatVector, shape.result);
    }
    // RDNA counts stores apart from loads.
    if wave.generation == 9 || shape.result.is_some() || shape.queue == Queue::Lds {
        wave.issue(shape.queue, shape.result);
    }
}
