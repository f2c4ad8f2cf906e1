//! The scalar or the vector half of the job, and placing its values without changing the code.

use std::borrow::Cow;

use super::place::{Order, Search};
use super::problem::{Files, Problem};
use super::room::{Room, Spot, fixed_occupancy};
use super::scan::{Scan, Setting};
use super::timeline::ones;
use super::{Goal, Unallocatable};
use crate::machine::{Bank, CallMask, Function, VReg};
use crate::target::{File, PhysReg, RegSet};

#[derive(Clone, Copy)]
pub struct Stage<'a> {
    pub goal: &'a Goal,
    pub depths: &'a [u32],
    /// `File::Sgpr`, or both vector files.
    pub files: &'a [File],
    pub allowed: &'a RegSet,
    /// The values that have their places already, by index.
    pub settled: &'a [Option<Spot>],
    /// The registers per file that the other stage takes, or the values that are settled.
    pub besides: [u32; 3],
}

impl Stage<'_> {
    pub fn is_scalar(&self) -> bool {
        self.files == [File::Sgpr]
    }

    pub fn analyse<'p>(&self, code: Function) -> Problem<'p> {
        Problem::new(Cow::Owned(code), self.depths)
    }

    /// The allowed dwords of VGPRs and of AGPRs.
    pub fn vector_rooms(&self) -> [u32; 2] {
        [File::Vgpr, File::Agpr].map(|file| self.allowed.count(file))
    }

    /// A file for each value of this stage. VGPRs and AGPRs should each stay within `rooms`.
    pub fn choose_files(&self, problem: &Problem, rooms: [u32; 2]) -> Files {
        let file_of = |value: VReg| {
            let file = match problem.code[value].class.bank {
                Bank::Sgpr => File::Sgpr,
                Bank::Vgpr | Bank::AnyVector => File::Vgpr,
                Bank::Agpr => File::Agpr,
                Bank::ScalarHome | Bank::VectorHome => return None,
            };
            let open = self.settled.get(value.index()).is_none_or(Option::is_none);
            (open && self.files.contains(&file) && !problem.live.accesses(value).is_empty()).then_some(file)
        };
        let mut files = problem.code.value_ids().map(file_of).collect();
        if !self.is_scalar() {
            problem.share_with_agprs(&mut files, self.allowed, rooms);
        }
        files
    }

    /// The best scan found, which may have left values without a place. It fails where too much is live.
    pub fn place<'p>(
        &self,
        problem: &'p Problem,
        orders: &[Order],
    ) -> Result<(Setting<'p>, Scan), Unallocatable> {
        let whole = if self.is_scalar() { [0; 2] } else { self.vector_rooms() };
        let balanced =
            (whole[1] > 0).then(|| problem.balanced_rooms(self.goal.target.family.agprs)).flatten();
        let empty = self.empty_scan(problem);
        let search = |files| {
            let setting = self.setting(problem, files, &empty)?;
            let (score, scan) =
                Search { target: &self.goal.target, setting: &setting, empty: &empty }.best(orders);
            Ok((score, setting, scan))
        };
        let mut best = search(self.choose_files(problem, whole))?;
        // VGPRs as far as they go is one division. Others fill the AGPRs, or leave some VGPRs for holes.
        let roomy = [32, 16, 8].map(|share| [whole[0] - whole[0] / share, whole[1]]);
        let others =
            balanced.map(|it| [0, 1].map(|file| it[file].min(whole[file]))).into_iter().map(|it| (it, true));
        for (rooms, always) in others.chain(roomy.into_iter().map(|it| (it, false))) {
            if whole[1] > 0 && (always || !best.2.failed.is_empty()) {
                let files = self.choose_files(problem, rooms);
                if files != best.1.files
                    && let Ok(other) = search(files)
                    && other.0 < best.0
                {
                    best = other;
                }
            }
        }
        Ok((best.1, best.2))
    }

    fn setting<'p>(
        &self,
        problem: &'p Problem,
        files: Files,
        empty: &Scan,
    ) -> Result<Setting<'p>, Unallocatable> {
        let (grain, target) = (problem.live.grain, &self.goal.target);
        let room = Room::new(self.allowed, self.files, grain);
        let convention = CallMask::standard(target);
        let unsaved = (!problem.code.is_kernel)
            .then(|| Room::new(&convention.lost_of(self.allowed), self.files, grain));
        let vcc_halves =
            u32::from(self.is_scalar() && self.allowed.contains(PhysReg::VCC)) * target.wave_size / 32;
        let mut aim = [0; 3];
        for &file in self.files.iter().filter(|&&file| room.count(file) > 0 || files.contains(&Some(file))) {
            let held = problem.load(&files, file);
            aim[file as usize] =
                problem.least_extent(&files, file, &held, &room, vcc_halves).max(empty.top[file as usize]);
            let load = problem.demand(held, file, self.allowed);
            let peak = load.peak();
            if peak > room.count(file) + vcc_halves * grain.per_dword() {
                let at = load.highest_point() / 2;
                return Err(Unallocatable::crowded(problem, at, file, peak, room.count(file)));
            }
        }
        let vcc_is_free = target.extra_sgprs(false, false) > 0;
        Ok(Setting { problem, files, room, unsaved, vcc_halves, vcc_is_free, aim })
    }

    /// A scan that holds what the code fixes, and nothing else.
    pub fn empty_scan(&self, problem: &Problem) -> Scan {
        let grain = problem.live.grain;
        let mut scan = Scan {
            occupied: fixed_occupancy(&problem.live, self.allowed, self.files),
            spots: vec![None; problem.code.values.len()],
            top: [0; 3],
            uses_vcc: false,
            placed: Vec::new(),
            failed: Vec::new(),
        };
        for (first, segments) in problem.live.fixed().filter(|(first, _)| self.files.contains(&first.file()))
        {
            for dword in ones(grain.dwords(segments.iter().fold(0, |all, it| all | it.cells))) {
                let (reg, top) = (first.plus(dword), &mut scan.top[first.file() as usize]);
                scan.uses_vcc |= reg.is_vcc();
                *top = if reg.is_vcc() { *top } else { (reg.number() + 1) * grain.per_dword() };
            }
        }
        scan
    }
}
