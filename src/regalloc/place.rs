//! Runs the scan in several orders and keeps the best result.
//!
//! No order wins everywhere: by start suits single registers, wide first suits tuples. The search
//! ends as soon as a scan needs no more registers than are live at the peak.

use std::cmp::Reverse;

use super::hints::remaining_copies;
use super::scan::{Scan, Setting};
use crate::machine::{Hint, Reg, VReg};
use crate::target::{File, Target};

/// The order in which a scan takes values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Tuples before single registers, each width by start.
    WideFirst,
    /// The largest in cells times points first.
    LargeFirst,
    ByStart,
    /// Values that are live across blocks first: only the others can be split freely.
    GlobalFirst,
}

/// Lower is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    failed_cells: u32,
    cost: u64,
}

/// A register is worth this much weight of copies.
const REGISTER_COST: u64 = 8;

/// How often a scan is repeated with the values that spoiled it moved to the front.
const RETRIES: usize = 2;

/// A scan that leaves more than this without a place is not worth repeating.
const HOPELESS_CELLS: u32 = 16;

pub struct Search<'a> {
    pub target: &'a Target,
    pub setting: &'a Setting<'a>,
    /// Holds what the code fixes, and nothing else.
    pub empty: &'a Scan,
}

impl Search<'_> {
    pub fn best(&self, orders: &[Order]) -> (Score, Scan) {
        let floor =
            self.registers(std::array::from_fn(|file| self.setting.aim[file].max(self.empty.top[file])));
        let is_perfect = |scan: &Scan| scan.failed.is_empty() && self.registers(scan.top) <= floor;
        let mut values = self.sorted(orders[0]);
        let mut best = self.scan(&values, None);
        for &order in &orders[1..] {
            if is_perfect(&best.1) {
                break;
            }
            let other_values = self.sorted(order);
            let other = self.scan(&other_values, Some(best.0));
            if other.0 < best.0 {
                (best, values) = (other, other_values);
            }
        }
        let mut last: Option<Scan> = None;
        for retry in 1..=RETRIES {
            if is_perfect(&best.1) || best.0.failed_cells > HOPELESS_CELLS {
                break;
            }
            values.sort_by_cached_key(|&value| !self.spoils(last.as_ref().unwrap_or(&best.1), value));
            // The next retry learns from a whole scan.
            let other = self.scan(&values, (retry == RETRIES).then_some(best.0));
            if other.0 < best.0 {
                (best, last) = (other, None);
            } else {
                last = Some(other.1);
            }
        }
        best
    }

    /// It is given up, with a score that says so, as soon as it cannot beat `rival`.
    fn scan(&self, values: &[VReg], rival: Option<Score>) -> (Score, Scan) {
        let mut scan = self.empty.clone();
        scan.placed.reserve(values.len());
        let mut least = Score { failed_cells: 0, cost: 0 };
        for &value in values {
            let (failed, top) = (scan.failed.len(), scan.top);
            scan.visit(self.setting, value);
            if (scan.failed.len(), scan.top) != (failed, top) {
                least.failed_cells += (scan.failed.len() - failed) as u32 * self.setting.problem.width(value);
                least.cost = REGISTER_COST * u64::from(self.registers(scan.top));
                if rival.is_some_and(|rival| least >= rival) {
                    return (least, scan);
                }
            }
        }
        let affinities = &self.setting.problem.affinities;
        let copies = remaining_copies(affinities, values, |reg| scan.spot_of(self.setting, reg));
        (Score { cost: REGISTER_COST * u64::from(self.registers(scan.top)) + copies, ..least }, scan)
    }

    fn sorted(&self, order: Order) -> Vec<VReg> {
        let problem = self.setting.problem;
        let live = &problem.live;
        let key = |value: VReg| {
            let segments = live.segments(value);
            let start = segments.first().map_or(u32::MAX, |first| first.start);
            let width = u64::from(problem.width(value));
            let rank = match order {
                Order::WideFirst => width,
                Order::LargeFirst => problem.area(value),
                Order::ByStart => 0,
                Order::GlobalFirst => {
                    let global = segments.iter().any(|segment| live.blocks_entered(segment).next().is_some());
                    2 * width + u64::from(global)
                }
            };
            // A value with few places, or a wish for one place, chooses before the others.
            let class = problem.code[value].class;
            let particular = class.limit < 64
                || problem.code[value].hint == Some(Hint::Vcc)
                || problem.affinities[value.index()].iter().any(|it| matches!(it.other, Reg::Physical(_)));
            (!particular, Reverse(rank), start, value)
        };
        let values = problem.code.value_ids().filter(|value| self.setting.files[value.index()].is_some());
        let mut keys: Vec<_> = values.map(key).collect();
        keys.sort_unstable();
        keys.into_iter().map(|(.., value)| value).collect()
    }

    /// The value found no place, or only one above what the peak needs.
    fn spoils(&self, scan: &Scan, value: VReg) -> bool {
        scan.spots[value.index()].is_none_or(|spot| {
            let above = spot.cell + self.setting.problem.width(value) > self.setting.aim[spot.file as usize];
            above && scan.failed.is_empty() && !spot.is_vcc(self.setting.problem.live.grain)
        })
    }

    /// A scan places scalar values or vector ones, so one of the two terms is constant.
    fn registers(&self, top: [u32; 3]) -> u32 {
        let dwords = |file: File| top[file as usize].div_ceil(self.setting.problem.live.grain.per_dword());
        dwords(File::Sgpr) + self.target.total_vgprs(dwords(File::Vgpr), dwords(File::Agpr))
    }
}
