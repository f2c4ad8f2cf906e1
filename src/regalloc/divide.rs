//! Chooses a file for each value that may be in VGPRs or AGPRs.

use std::cmp::Reverse;

use super::hints::Affinity;
use super::liveness::Segment;
use super::pressure::Demand;
use super::problem::{Files, Problem};
use crate::machine::{Bank, Reg, VReg};
use crate::target::{Agprs, File, RegSet};

impl Problem<'_> {
    /// The VGPRs and AGPRs to aim for where AGPRs are paid for anyway, so that filling them costs nothing.
    pub fn balanced_rooms(&self, agprs_are: Agprs) -> Option<[u32; 2]> {
        let peak = |measure: fn(&Demand) -> u32| self.pressure.peak(measure).dwords;
        let agprs = Some(peak(|it| it.agprs)).filter(|&agprs| agprs > 0)?;
        let (vgprs, all) = (peak(|it| it.vgprs), peak(Demand::vector));
        Some(match agprs_are {
            Agprs::Unified => [vgprs.max(all - agprs), agprs],
            _ => [vgprs.max(all.div_ceil(2).min(all - agprs)).max(agprs); 2],
        })
    }

    /// Sends to AGPRs the values of `files` that could be in either file and are better there: those copied
    /// mostly to and from AGPRs, then the largest of those that crowd the VGPRs past their room.
    /// `rooms` has the dwords that VGPRs and AGPRs should each stay within.
    pub fn share_with_agprs(&self, files: &mut Files, allowed: &RegSet, rooms: [u32; 2]) {
        let movable =
            |value: &VReg| self.code[*value].class.bank == Bank::AnyVector && files[value.index()].is_some();
        let mut movable: Vec<VReg> = self.code.value_ids().filter(movable).collect();
        if rooms[1] == 0 || movable.is_empty() {
            return;
        }
        movable.sort_by_cached_key(|&value| Reverse(self.area(value)));
        let [vgpr_room, agpr_room] = rooms.map(|dwords| (dwords * self.live.grain.per_dword()) as i32);
        let [mut vgprs, mut agprs] =
            [File::Vgpr, File::Agpr].map(|file| self.demand(self.load(files, file), file, allowed));
        let cells = |segment: &Segment| segment.cells.count_ones() as i32;
        for relieving in [false, true] {
            for &value in &movable {
                let segments = self.live.segments(value);
                let wanted = match relieving {
                    false => self.pull_of_agprs(files, value) > 0,
                    true => segments.iter().any(|it| vgprs.most(it.start..it.end) > vgpr_room),
                };
                let fits = |it: &Segment| agprs.most(it.start..it.end) + cells(it) <= agpr_room;
                if files[value.index()] == Some(File::Vgpr) && wanted && segments.iter().all(fits) {
                    files[value.index()] = Some(File::Agpr);
                    for segment in segments {
                        vgprs.add(segment.start..segment.end, -cells(segment));
                        agprs.add(segment.start..segment.end, cells(segment));
                    }
                }
            }
        }
    }

    fn pull_of_agprs(&self, files: &Files, value: VReg) -> i64 {
        let pull = |affinity: &Affinity| {
            let file = match affinity.other {
                Reg::Virtual(other) => files[other.index()],
                Reg::Physical(reg) => Some(reg.file()),
            };
            i64::from(affinity.weight) * if file == Some(File::Agpr) { 1 } else { -1 }
        };
        self.affinities[value.index()].iter().map(pull).sum()
    }
}
