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
        let mut best: Option<(Score, Scan, Vec<VReg>)> = None;
        for round in 0..orders.len() + super::knob("RETRIES", RETRIES as i64) as usize {
            let values = match (orders.get(round), &mut best) {
                (Some(&order), _) => self.sorted(order),
                (None, Some((_, scan, values))) => {
                    values.sort_by_key(|&value| !self.spoils(scan, value));
                    values.clone()
                }
                (None, None) => break,
            };
            let mut scan = self.empty.clone();
            values.iter().for_each(|&value| scan.visit(self.setting, value));
            let score = self.score(&scan, &values);
            let perfect = scan.failed.is_empty() && self.registers(scan.top) <= floor;
            if super::knob("TRACE", 0) == 1 {
                eprintln!(
                    "{} round {round} floor {floor} top {:?} {score:?} copies {}",
                    self.setting.problem.code.name,
                    scan.top,
                    score.cost - 8 * self.registers(scan.top) as u64
                );
            }
            if best.as_ref().is_none_or(|(known, ..)| score < *known) {
                best = Some((score, scan, values));
            }
            if perfect {
                break;
            }
        }
        let (score, scan, _) = best.expect("there is at least one order");
        (score, scan)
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
            (!(particular && super::knob("PART", 1) == 1), Reverse(rank), start, value)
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

    fn score(&self, scan: &Scan, values: &[VReg]) -> Score {
        let problem = self.setting.problem;
        let copies = remaining_copies(&problem.affinities, values, |reg| scan.spot_of(self.setting, reg));
        Score {
            failed_cells: scan.failed.iter().map(|&value| problem.width(value)).sum(),
            cost: REGISTER_COST * u64::from(self.registers(scan.top)) + copies,
        }
    }
}
