//! Runs the scan in several orders and keeps the best result.
//!
//! No order wins everywhere: by start suits single registers, wide first suits tuples. The search
//! ends as soon as a scan needs hardly more registers than are live at the peak.

use super::hints::remaining_copies;
use super::{Assignment, ByFile, Constraints};
use crate::machine::{Hint, Reg, VReg};
use crate::target::{File, Target};

/// The order in which a scan takes values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// Tuples before single registers, each width by start.
    WideFirst,
    /// The largest in units times points first.
    LargeFirst,
    ByStart,
    /// Within each width, values that are live across blocks first: only the others can be split freely.
    GlobalFirst,
}

/// Lower is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    failed_units: u32,
    cost: u64,
}

/// A register is worth this much weight of copies.
const REGISTER_COST: u64 = 8;

/// How often a scan is repeated with the values that fared badly moved to the front.
const RETRIES: usize = 2;

/// A scan that leaves more than this without a register is not worth repeating.
const HOPELESS_UNITS: u32 = 16;

pub struct Search<'a> {
    pub target: &'a Target,
    pub constraints: &'a Constraints<'a>,
    /// What every scan starts from.
    pub fixed: &'a Assignment,
}

impl Search<'_> {
    pub fn best(&self, priorities: &[Priority]) -> (Score, Assignment) {
        let least = ByFile::new(|file| self.constraints.least_extent[file].max(self.fixed.extent[file]));
        let least = self.registers(least);
        // In a large function, one more register is not worth another scan unless it might cost a wave.
        let enough = (least + least / 32).min(least.next_multiple_of(4));
        let is_within = |found: &Assignment, registers| {
            found.failed.is_empty() && self.registers(found.extent) <= registers
        };
        let by_start = self.by_start();
        let mut values = self.sorted(&by_start, priorities[0]);
        let (mut best_score, mut best) = self.scan(&values, None);
        for &priority in &priorities[1..] {
            // The last order seldom wins by a little.
            if is_within(&best, if priority == Priority::ByStart { enough.max(least + 2) } else { enough }) {
                break;
            }
            let reordered = self.sorted(&by_start, priority);
            let (score, found) = self.scan(&reordered, Some(best_score));
            if score < best_score {
                (best_score, best, values) = (score, found, reordered);
            }
        }
        let mut last = None;
        for retry in 1..=RETRIES {
            if is_within(&best, enough) || best_score.failed_units > HOPELESS_UNITS {
                break;
            }
            values.sort_by_cached_key(|&value| !self.fared_badly(last.as_ref().unwrap_or(&best), value));
            // Only the last retry may give up early: the next one has to learn from a whole scan.
            let (score, found) = self.scan(&values, (retry == RETRIES).then_some(best_score));
            if score < best_score {
                (best_score, best, last) = (score, found, None);
            } else if best.failed.is_empty() {
                last = Some(found);
            } else {
                break;
            }
        }
        (best_score, best)
    }

    /// Gives up as soon as it is sure to score no better than `rival`.
    fn scan(&self, values: &[VReg], rival: Option<Score>) -> (Score, Assignment) {
        let (function, mut found) = (self.constraints.function, self.fixed.clone());
        found.order.reserve(values.len());
        let mut score = Score { failed_units: 0, cost: 0 };
        for &value in values {
            let (failed, extent) = (found.failed.len(), found.extent);
            found.visit(self.constraints, value);
            if (found.failed.len(), found.extent) != (failed, extent) {
                score.failed_units += (found.failed.len() - failed) as u32 * function.width(value);
                score.cost = REGISTER_COST * u64::from(self.registers(found.extent));
                if rival.is_some_and(|rival| score >= rival) {
                    return (score, found);
                }
            }
        }
        let copies = remaining_copies(&function.hints, values, |reg| found.first_unit(self.constraints, reg));
        (Score { cost: REGISTER_COST * u64::from(self.registers(found.extent)) + copies, ..score }, found)
    }

    /// The values to assign. Their numbers mostly follow the code, which a stable sort makes use of.
    fn by_start(&self) -> Vec<VReg> {
        let (banks, function) = (&self.constraints.banks, self.constraints.function);
        let start = |value| function.live.segments(value).first().map_or(u32::MAX, |first| first.start.0);
        let values = function.code.value_ids().filter(|&value| banks[value].is_some());
        let mut keys: Vec<u64> =
            values.map(|value| u64::from(start(value)) << 32 | u64::from(value.0)).collect();
        keys.sort();
        keys.into_iter().map(|key| VReg(key as u32)).collect()
    }

    fn sorted(&self, by_start: &[VReg], priority: Priority) -> Vec<VReg> {
        let function = self.constraints.function;
        let (code, live) = (&function.code, &function.live);
        let key = |(place, &value): (u64, &VReg)| {
            let (segments, width) = (live.segments(value), u64::from(function.width(value)));
            let rank = match priority {
                Priority::WideFirst => width,
                Priority::LargeFirst => function.area(value),
                Priority::ByStart => 0,
                Priority::GlobalFirst => {
                    let global = segments.iter().any(|segment| live.blocks_entered(segment).next().is_some());
                    2 * width + u64::from(global)
                }
            };
            // A value with a small class, or a hint for one physical register, chooses before the others.
            let is_constrained = code[value].class.limit < 64
                || code[value].hint == Some(Hint::Vcc)
                || function.hints[value.index()].iter().any(|hint| matches!(hint.other, Reg::Physical(_)));
            // One integer sorts much faster than a tuple: constrained first, then by falling rank, then by start.
            let class = !(u64::from(is_constrained) << 31 | rank.min(i32::MAX as u64));
            class << 32 | place
        };
        let mut keys: Vec<u64> = (0..).zip(by_start).map(key).collect();
        keys.sort();
        keys.into_iter().map(|key| by_start[key as u32 as usize]).collect()
    }

    /// The value found no register, or in a complete assignment one above what the peak needs.
    fn fared_badly(&self, found: &Assignment, value: VReg) -> bool {
        let function = self.constraints.function;
        found.units[value.index()].is_none_or(|first| {
            let is_above = first.number + function.width(value) > self.constraints.least_extent[first.file];
            is_above && found.failed.is_empty() && !first.is_vcc(function.live.unit)
        })
    }

    /// A scan assigns scalar values or vector ones, so one of the two terms is constant.
    fn registers(&self, extent: ByFile<u32>) -> u32 {
        let dwords = extent.map(|units| self.constraints.function.live.unit.dwords_for(units));
        dwords[File::Sgpr] + self.target.total_vgprs(dwords[File::Vgpr], dwords[File::Agpr])
    }
}
