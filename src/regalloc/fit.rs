//! Fits the scalar or the vector values of a function into their files: by placing them if that works,
//! else by splitting, else by spilling.

use std::borrow::Cow;
use std::cell::LazyCell;

use super::edit::Edits;
use super::place::{Order, Score, Search};
use super::pressure::Demand;
use super::problem::{Files, Problem};
use super::room::{Room, Spot, fixed_occupancy};
use super::scan::{Scan, Setting};
use super::spill::{Eviction, demand, spill};
use super::split::split_failed;
use super::timeline::ones;
use super::{Goal, Unallocatable};
use crate::machine::{Bank, CallMask, Function, OpKind, Operand};
use crate::target::{Agprs, File, PhysReg, RegSet};

const ORDERS: [Order; 3] = [Order::WideFirst, Order::LargeFirst, Order::ByStart];

/// The scalar or the vector half of the job.
pub struct Stage<'a> {
    pub goal: &'a Goal,
    pub depths: &'a [u32],
    /// `File::Sgpr`, or both vector files.
    pub files: &'a [File],
    pub allocatable: &'a RegSet,
    /// The values that have their places already, by index.
    pub settled: &'a [Option<Spot>],
    /// The registers per file that the other stage takes, or the values that are settled.
    pub besides: [u32; 3],
}

pub struct Fitted<'a> {
    pub problem: Problem<'a>,
    pub scan: Scan,
    pub evictions: Vec<Eviction>,
}

/// A scan that placed everything, and the function with its values split if that was needed.
type Placed = (Scan, Option<Function>);

impl Stage<'_> {
    pub fn fit<'p>(&self, problem: Problem<'p>) -> Result<Fitted<'p>, Unallocatable> {
        let finish = |problem, (scan, split): Placed, evictions| match split {
            None => Fitted { problem, scan, evictions },
            Some(code) => {
                // The moves have shifted every position.
                let problem = self.analyse(code);
                let mut occupied = fixed_occupancy(&problem.live, self.allocatable, self.files);
                for (value, spot) in problem.code.value_ids().zip(&scan.spots) {
                    spot.inspect(|it| occupied[it.file as usize].take(it.cell, problem.live.segments(value)));
                }
                Fitted { problem, scan: Scan { occupied, ..scan }, evictions }
            }
        };
        if let Ok(placed) = self.place(&problem) {
            return Ok(finish(problem, placed, Vec::new()));
        }
        let problem = self.without_kills(problem);
        let cfg = problem.code.cfg();
        // Placing can fail where the count fits, so each attempt leaves more registers to spare.
        let mut spare = 0;
        loop {
            let (mut attempt, mut evictions) = (Cow::Borrowed(&problem), Vec::new());
            for &file in self.files {
                let room = Room::new(self.allocatable.iter(), attempt.live.grain);
                let files =
                    self.choose_files(&attempt, [File::Vgpr, File::Agpr].map(|file| room.count(file)));
                let limit = room.count(file).saturating_sub(spare * attempt.live.grain.per_dword());
                let load = demand(&attempt, &files, file, self.allocatable);
                if load.peak() > limit
                    && let Some((code, more)) = spill(&attempt, &cfg, &files, file, load, limit)
                {
                    attempt = Cow::Owned(self.analyse(code));
                    evictions.extend(more);
                }
            }
            match self.place(&attempt) {
                Ok(placed) => return Ok(finish(attempt.into_owned(), placed, evictions)),
                Err(why) if self.files.iter().all(|&file| spare >= self.allocatable.extent(file)) => {
                    return Err(why);
                }
                Err(_) => spare += 1 + spare / 2,
            }
        }
    }

    fn analyse<'p>(&self, code: Function) -> Problem<'p> {
        Problem::new(Cow::Owned(code), self.depths)
    }

    fn is_scalar(&self) -> bool {
        self.files == [File::Sgpr]
    }

    /// A `KILL` only spares the hardware a wait state, which is not worth a spill.
    fn without_kills<'p>(&self, problem: Problem<'p>) -> Problem<'p> {
        let (code, timeline) = (&problem.code, &problem.live.timeline);
        let ours = |operand: &Operand| {
            operand.register().is_some_and(|it| !it.is_def() && code.bank(it).is_vector() != self.is_scalar())
        };
        let kills = timeline
            .code(code)
            .filter(|(_, inst)| inst.opcode.kind == OpKind::Kill && inst.operands.iter().all(ours));
        let kills: Vec<_> = kills.map(|(position, _)| position).collect();
        if kills.is_empty() {
            return problem;
        }
        let (mut code, mut edits) = (code.as_ref().clone(), Edits::default());
        kills.into_iter().for_each(|position| edits.remove(position));
        edits.apply(&mut code, timeline);
        self.analyse(code)
    }

    /// `rooms` has the cells that VGPRs and AGPRs should each stay within.
    fn choose_files(&self, problem: &Problem, rooms: [u32; 2]) -> Files {
        let file_of = |value: crate::machine::VReg| {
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
            problem.share_with_agprs(&mut files, rooms[0], rooms[1]);
        }
        files
    }

    /// The ways worth trying to divide the vector values: VGPRs as far as they go; and, where AGPRs are
    /// paid for anyway, filling them.
    fn divisions(&self, problem: &Problem, room: &Room) -> Vec<Files> {
        let whole = [File::Vgpr, File::Agpr].map(|file| room.count(file));
        let mut divisions = vec![self.choose_files(problem, whole)];
        if !self.is_scalar() && whole[1] > 0 {
            let peak = |measure: fn(&Demand) -> u32| problem.pressure.peak(measure).dwords;
            let (agprs, all) = (peak(|it| it.agprs), LazyCell::new(|| peak(Demand::vector)));
            if agprs > 0 {
                let vgprs = peak(|it| it.vgprs).max(*all - agprs);
                let even = vgprs.min(peak(|it| it.vgprs).max(all.div_ceil(2))).max(agprs);
                let rooms = if self.goal.target.family.agprs == Agprs::Unified {
                    [vgprs, agprs]
                } else {
                    [even, even]
                };
                let rooms =
                    [0, 1].map(|file| (rooms[file] * problem.live.grain.per_dword()).min(whole[file]));
                divisions.push(self.choose_files(problem, rooms));
                divisions.dedup();
            }
        }
        divisions
    }

    fn place(&self, problem: &Problem) -> Result<Placed, Unallocatable> {
        let (code, grain, target) = (&problem.code, problem.live.grain, &self.goal.target);
        let registers = || self.allocatable.iter().filter(|reg| self.files.contains(&reg.file()));
        let room = Room::new(registers(), grain);
        let convention = CallMask::C { agprs: target.family.agprs == Agprs::Unified };
        let unsaved = (!code.is_kernel)
            .then(|| Room::new(registers().filter(|&reg| !convention.preserves(reg)), grain));
        let vcc_halves = if self.is_scalar() && self.allocatable.contains(PhysReg::VCC) {
            target.wave_size / 32
        } else {
            0
        };
        let empty = self.empty_scan(problem);
        let vcc_is_free = target.extra_sgprs(false, false) > 0;

        let mut best: Option<(Score, Scan, Setting)> = None;
        let divisions = self.divisions(problem, &room);
        for files in &divisions {
            let mut aim = [0; 3];
            for &file in self.files {
                let load = problem.load(files, file);
                let needed = load.peak().saturating_sub(vcc_halves * grain.per_dword());
                if needed > room.count(file) + self.outside(problem, file) {
                    let at = load.0.iter().position(|&it| it as u32 == load.peak()).unwrap_or(0) as u32 / 2;
                    return Err(Unallocatable::crowded(problem, at, file, load.peak(), room.count(file)));
                }
                aim[file as usize] = room.limit_for(file, needed).max(empty.top[file as usize]);
            }
            let setting = Setting {
                problem,
                files,
                room: &room,
                unsaved: unsaved.as_ref(),
                vcc_halves,
                vcc_is_free,
                aim,
            };
            let (score, scan) = Search { target, setting: &setting, empty: &empty }.best(&ORDERS);
            if best.as_ref().is_none_or(|(known, ..)| score < *known) {
                best = Some((score, scan, setting));
            }
        }
        let (_, scan, setting) = best.expect("there is at least one division");
        if let Some(&value) = scan.failed.first() {
            return self.split(&setting, &empty).ok_or_else(|| Unallocatable::homeless(problem, value));
        }
        let better = if code.is_kernel { self.win_a_wave(&setting, &empty, &scan) } else { None };
        Ok(better.unwrap_or((scan, None)))
    }

    /// The named registers of `file` that could not have been allocated anyway, in cells.
    fn outside(&self, problem: &Problem, file: File) -> u32 {
        let grain = problem.live.grain;
        let groups = problem.live.fixed().filter(|(first, _)| first.file() == file);
        let named = groups.flat_map(|(first, segments)| {
            ones(grain.dwords(segments.iter().fold(0, |all, it| all | it.cells)))
                .map(move |dword| first.plus(dword))
        });
        named.filter(|&reg| !self.allocatable.contains(reg)).count() as u32 * grain.per_dword()
    }

    fn empty_scan(&self, problem: &Problem) -> Scan {
        let grain = problem.live.grain;
        let mut scan = Scan {
            occupied: fixed_occupancy(&problem.live, self.allocatable, self.files),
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

    /// Places within `setting`, moving values aside where it must.
    fn split(&self, setting: &Setting, empty: &Scan) -> Option<Placed> {
        let search = Search { target: &self.goal.target, setting, empty };
        [Order::GlobalFirst, Order::LargeFirst].into_iter().find_map(|order| {
            let (_, mut scan) = search.best(&[order]);
            let split = if scan.failed.is_empty() { None } else { Some(split_failed(setting, &mut scan)?) };
            Some((scan, split))
        })
    }

    /// Where the peak fits more waves than `scan` does, tries for them. Moves are paid only for that.
    fn win_a_wave(&self, setting: &Setting, empty: &Scan, scan: &Scan) -> Option<Placed> {
        let per_dword = setting.problem.live.grain.per_dword();
        let waves = |top: [u32; 3]| {
            self.goal.waves(std::array::from_fn(|it| top[it].div_ceil(per_dword).max(self.besides[it])))
        };
        let (main, agpr) = (self.files[0], File::Agpr as usize);
        let wanted = (waves(scan.top) + 1..=waves(setting.aim)).rev();
        let limits =
            wanted.flat_map(|wanted| [scan.top[agpr], setting.aim[agpr]].map(|agprs| (wanted, agprs)));
        limits.into_iter().find_map(|(wanted, agprs)| {
            let enough = |&limit: &u32| {
                let mut top = [0, 0, agprs];
                top[main as usize] = limit;
                waves(top) >= wanted
            };
            let limit = (setting.aim[main as usize]..=scan.top[main as usize]).take_while(enough).last()?;
            let room = setting.room.below(main, limit).below(File::Agpr, agprs);
            self.split(&Setting { room: &room, ..*setting }, empty)
        })
    }
}
