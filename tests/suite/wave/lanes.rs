//! The instructions that move values between lanes.

use super::parse::{EXEC, Instruction};
use super::state::{Queue, Wave};

/// A data-parallel primitive: the first source comes from another lane, mostly of the same row of 16.
pub struct Dpp<'a>(&'a Instruction);

impl<'a> Dpp<'a> {
    pub fn of(instruction: &'a Instruction) -> Option<Self> {
        (instruction.has("row_mask") || instruction.has("dpp8")).then_some(Dpp(instruction))
    }

    /// `None` if the pattern points outside the row or the wave.
    fn pattern(&self, lane: usize) -> Option<usize> {
        let (row, column) = (lane & !15, lane % 16);
        let pattern = self.0.modifiers.keys().find_map(|key| {
            let by = self.0.number(key).unwrap_or(0) as usize;
            Some(match key.as_str() {
                "quad_perm" => Some(lane & !3 | self.0.item(key, lane % 4)?),
                "dpp8" => Some(lane & !7 | self.0.item(key, lane % 8)?),
                "row_shl" => (column + by < 16).then_some(lane + by),
                "row_shr" => (column >= by).then(|| lane - by),
                "row_ror" => Some(row + (column + 16 - by) % 16),
                "row_mirror" => Some(lane ^ 15),
                "row_half_mirror" => Some(lane ^ 7),
                "row_share" | "row_newbcast" => Some(row + by),
                "row_xmask" => Some(lane ^ by),
                "row_bcast" if by == 15 => row.checked_sub(1),
                "row_bcast" => (lane >= 32).then_some(31),
                "wave_shl" => (lane < 63).then_some(lane + 1),
                "wave_shr" => lane.checked_sub(1),
                "wave_rol" => Some((lane + 1) % 64),
                "wave_ror" => Some((lane + 63) % 64),
                _ => return None,
            })
        });
        pattern.unwrap_or_else(|| self.0.unknown())
    }

    /// `None` if `lane` is not written, and `Some(None)` if it reads 0.
    pub fn source(&self, wave: &Wave, lane: usize) -> Option<Option<usize>> {
        let enabled = |key, bit: usize| self.0.number(key).is_none_or(|mask| mask >> bit & 1 == 1);
        let from = self.pattern(lane).filter(|&from| wave.is_active(from) || self.0.has("fi"));
        let is_written = from.is_some() || self.0.has("bound_ctrl") || self.0.has("dpp8");
        (enabled("row_mask", lane / 16) && enabled("bank_mask", lane % 16 / 4) && is_written).then_some(from)
    }
}

/// Gives each active lane the value for it, if there is one. All are read before any is written.
fn scatter(wave: &mut Wave, instruction: &Instruction, value: impl Fn(&Wave, usize) -> Option<u64>) {
    let values: Vec<_> = wave.active_lanes().filter_map(|lane| Some((lane, value(wave, lane)?))).collect();
    values.into_iter().for_each(|(lane, value)| wave.write(&instruction.operands[0], lane, value));
}

/// Runs `instruction` if it is a vector instruction that crosses lanes.
pub fn execute(wave: &mut Wave, instruction: &Instruction) -> bool {
    let operands = &instruction.operands;
    let scalar = |wave: &Wave, index: usize| wave.read(&operands[index], 0, 32);
    match instruction.name.as_str() {
        "v_readfirstlane_b32" => {
            let first = wave.active_lanes().next().unwrap_or(0);
            wave.write(&operands[0], 0, wave.read(&operands[1], first, 32));
        }
        "v_readlane_b32" => {
            wave.write(&operands[0], 0, wave.read(&operands[1], scalar(wave, 2) as usize % wave.lanes, 32));
        }
        "v_writelane_b32" => wave.write(&operands[0], scalar(wave, 2) as usize % wave.lanes, scalar(wave, 1)),
        name @ ("v_permlane16_b32" | "v_permlanex16_b32") => scatter(wave, instruction, |wave, lane| {
            let column = (scalar(wave, 2) | scalar(wave, 3) << 32) >> (lane % 16 * 4) & 15;
            let from = (lane & !15 ^ if name == "v_permlanex16_b32" { 16 } else { 0 }) + column as usize;
            let [fetch_inactive, zero] = [0, 1].map(|index| instruction.flag("op_sel", index) == Some(true));
            (wave.is_active(from) || fetch_inactive)
                .then(|| wave.read(&operands[1], from, 32))
                .or(zero.then_some(0))
        }),
        "v_permlane64_b32" if wave.lanes == 64 => {
            scatter(wave, instruction, |wave, lane| Some(wave.read(&operands[1], lane ^ 32, 32)));
        }
        "v_permlane64_b32" => {}
        name @ ("v_permlane16_swap_b32" | "v_permlane32_swap_b32") => {
            assert_eq!(wave.mask(EXEC), !0, "not interpreted with lanes off: {}", instruction.text);
            let step = if name == "v_permlane16_swap_b32" { 16 } else { 32 };
            for low in (0..64).filter(|lane| lane & step == 0) {
                let (a, b) = (wave.read(&operands[0], low + step, 32), wave.read(&operands[1], low, 32));
                wave.write(&operands[0], low + step, b);
                wave.write(&operands[1], low, a);
            }
        }
        _ => return false,
    }
    true
}

/// The lane that `ds_swizzle_b32` reads. llc writes the pattern by name, and wavefit as a number.
fn swizzled(instruction: &Instruction, lane: usize) -> usize {
    let text = instruction.modifiers.get("offset").map_or("0", String::as_str);
    let parts: Vec<&str> = text.trim_start_matches("swizzle(").split(',').collect();
    let number = |index: usize| parts[index].parse::<usize>().unwrap();
    match (parts[0], instruction.number("offset").unwrap_or(0) as usize) {
        ("QUAD_PERM", _) => lane & !3 | number(1 + lane % 4),
        ("SWAP", _) => lane ^ number(1),
        ("REVERSE", _) => lane ^ (number(1) - 1),
        ("BROADCAST", _) => lane & !(number(1) - 1) | number(2),
        ("BITMASK_PERM", _) => {
            parts[1].trim_matches('"').bytes().rev().enumerate().fold(lane, |from, (bit, rule)| match rule {
                b'0' => from & !(1 << bit),
                b'1' => from | 1 << bit,
                b'i' => from ^ 1 << bit,
                _ => from,
            })
        }
        _ if parts.len() > 1 => instruction.unknown(),
        (_, bits @ ..0x8000) => (lane & (bits | 32) & 63 | bits >> 5 & 31) ^ bits >> 10,
        (_, bits) => lane & !3 | bits >> (lane % 4 * 2) & 3,
    }
}

/// Runs `instruction` if it moves values through the LDS unit without touching LDS. Lanes that are off give 0.
pub fn through_lds(wave: &mut Wave, instruction: &Instruction) -> bool {
    let operands = &instruction.operands;
    // RDNA 2 and 3 permute each half of a wave64 apart.
    let span = if matches!(wave.generation, 10 | 11) { 32 } else { wave.lanes };
    let addressed = |wave: &Wave, lane: usize| {
        let bytes =
            wave.read(&operands[1], lane, 32) as usize + instruction.number("offset").unwrap_or(0) as usize;
        lane / span * span + bytes / 4 % span
    };
    let source = |wave: &Wave, lane: usize| match instruction.name.as_str() {
        "ds_bpermute_b32" => Some(addressed(wave, lane)),
        "ds_permute_b32" => wave.active_lanes().filter(|&from| addressed(wave, from) == lane).last(),
        _ => Some(swizzled(instruction, lane)),
    };
    if !matches!(instruction.name.as_str(), "ds_bpermute_b32" | "ds_permute_b32" | "ds_swizzle_b32") {
        return false;
    }
    scatter(wave, instruction, |wave, lane| {
        let from = source(wave, lane).filter(|&from| wave.is_active(from));
        Some(from.map_or(0, |from| wave.read(&operands[operands.len() - 1], from, 32)))
    });
    wave.issue(Queue::Lds, instruction.registers(0));
    true
}
