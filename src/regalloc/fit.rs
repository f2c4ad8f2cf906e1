//! Fits the values of one stage into their files: by placing them if that works, else by moving them
//! aside, else by spilling.

use std::borrow::Cow;

use super::Unallocatable;
use super::edit::Edits;
use super::place::Order;
use super::problem::{Load, Problem};
use super::scan::{Scan, Setting};
use super::scatter::scatter;
use super::spill::{Eviction, spill};
use super::split::split_failed;
use super::stage::Stage;
use super::terrain::Terrain;
use crate::machine::{Bank, Function, OpKind, Operand, VReg};
use crate::target::{File, PhysReg, RegSet};

const ORDERS: [Order; 3] = [Order::WideFirst, Order::LargeFirst, Order::ByStart];

/// For a scan whose leftovers will be moved around: they should be narrow and local.
const TIGHT_ORDERS: [Order; 2] = [Order::GlobalFirst, Order::LargeFirst];

pub struct Fitted<'a> {
    pub problem: Problem<'a>,
    pub scan: Scan,
    pub evictions: Vec<Eviction>,
}

/// Which tuples to take apart, from the fewest moves to the most.
#[derive(Clone, Copy)]
enum Reach {
    /// Those that found no place.
    Failed,
    /// Also those that are live beside one of them with only some of their dwords.
    Ragged,
    /// Also all others that are live there.
    All,
}

impl Stage<'_> {
    pub fn fit<'p>(&self, problem: Problem<'p>) -> Result<Fitted<'p>, Unallocatable> {
        if let Ok((setting, scan)) = self.place(&problem, &ORDERS) {
            if scan.failed.is_empty() {
                let better = self.win_a_wave(&problem, setting.aim, scan.top);
                return Ok(better.unwrap_or(Fitted { problem, scan, evictions: Vec::new() }));
            }
            if let Ok(fitted) = self.squeeze(&problem, &Reach::EACH) {
                return Ok(fitted);
            }
        }
        self.spill(&problem)
    }

    /// Where the peak (`aim`) fits more waves than the scan (`top`) does, tries for them, the most first.
    /// Moves are paid for nothing else.
    fn win_a_wave<'p>(&self, problem: &Problem<'p>, aim: [u32; 3], top: [u32; 3]) -> Option<Fitted<'p>> {
        let [aim, top] = [aim, top].map(|cells| cells.map(|it| it.div_ceil(problem.live.grain.per_dword())));
        let waves =
            |counts: [u32; 3]| self.goal.waves(std::array::from_fn(|it| counts[it].max(self.besides[it])));
        let (main, agpr) = (self.files[0] as usize, File::Agpr as usize);
        let wanted = (waves(top) + 1..=waves(aim)).rev().filter(|_| problem.code.is_kernel);
        let mut limits: Vec<[u32; 3]> = Vec::new();
        for (wanted, agprs) in wanted.flat_map(|wanted| [top[agpr], aim[agpr]].map(|agprs| (wanted, agprs))) {
            let counts = (aim[main]..=top[main]).map(|count| {
                let mut counts = [0, 0, agprs];
                counts[main] = count;
                counts
            });
            let most = counts.take_while(|&counts| waves(counts) >= wanted).last();
            limits.extend(most.filter(|it| !limits.contains(it)));
        }
        limits.into_iter().find_map(|limits| {
            let is_within = |reg: &PhysReg| reg.is_vcc() || reg.number() < limits[reg.file() as usize];
            let allowed: RegSet = self.allowed.iter().filter(is_within).collect();
            Stage { allowed: &allowed, ..*self }.squeeze(problem, &Reach::EACH).ok()
        })
    }

    /// Places values whose peak fits, with as few changes to the code as will do.
    fn squeeze<'p>(&self, problem: &Problem<'p>, reaches: &[Reach]) -> Result<Fitted<'p>, Unallocatable> {
        let mut problem = self.without_kills(problem);
        let mut reaches = reaches.iter();
        loop {
            let (setting, mut scan) = self.place(&problem, &TIGHT_ORDERS)?;
            let failed = scan.failed.clone();
            let Some(&first) = failed.first() else {
                return Ok(Fitted { problem: problem.into_owned(), scan, evictions: Vec::new() });
            };
            let terrain = Terrain::of(&problem.code, &problem.live.timeline, !self.is_scalar());
            if let Some(code) = split_failed(&setting, &terrain, &mut scan) {
                return Ok(self.after_moves(code, scan));
            }
            let scattered =
                reaches.find_map(|reach| scatter(&problem, &terrain, reach.tuples(&setting, &failed)));
            problem =
                Cow::Owned(self.analyse(scattered.ok_or_else(|| Unallocatable::homeless(&problem, first))?));
        }
    }

    /// Moves shift every position, so the same places are taken again.
    fn after_moves<'p>(&self, code: Function, scan: Scan) -> Fitted<'p> {
        let problem = self.analyse(code);
        let mut occupied = self.empty_scan(&problem).occupied;
        for (value, spot) in problem.code.value_ids().zip(&scan.spots) {
            spot.inspect(|it| occupied[it.file as usize].take(it.cell, problem.live.segments(value)));
        }
        Fitted { problem, scan: Scan { occupied, ..scan }, evictions: Vec::new() }
    }

    /// Placing can fail where the count fits, so each attempt leaves more registers to spare.
    fn spill<'p>(&self, problem: &Problem<'p>) -> Result<Fitted<'p>, Unallocatable> {
        let mut problem = self.without_kills(problem);
        self.settle_files(&mut problem);
        let cfg = problem.code.cfg();
        let mut spare = 0;
        loop {
            let (mut attempt, mut evictions) = (Cow::Borrowed(&*problem), Vec::new());
            for &file in self.files {
                let files = self.choose_files(&attempt, [0; 2]);
                let room = self.allowed.count(file);
                let limit = room.saturating_sub(spare) * attempt.live.grain.per_dword();
                let load = attempt.demand(attempt.load(&files, file), file, self.allowed);
                if load.peak() > limit
                    && let Some((code, more)) = spill(&attempt, &cfg, &files, file, load, limit)
                {
                    attempt = Cow::Owned(self.analyse(code));
                    evictions.extend(more);
                }
            }
            // Two more registers to spare usually cost less than taking tuples apart.
            match self.squeeze(&attempt, if spare == 0 { &[] } else { &Reach::EACH }) {
                Ok(fitted) => return Ok(Fitted { evictions, ..fitted }),
                Err(why) if self.files.iter().all(|&file| spare >= self.allowed.extent(file)) => {
                    return Err(why);
                }
                Err(_) => spare = 2 * spare + 2,
            }
        }
    }

    /// Each file is spilled on its own, so a value that could be in either has to stay with one.
    fn settle_files(&self, problem: &mut Cow<Problem>) {
        let files = self.choose_files(problem, self.vector_rooms());
        for (index, file) in files.into_iter().enumerate() {
            if let Some(file) = file.filter(|_| problem.code.values[index].class.bank == Bank::AnyVector) {
                problem.to_mut().code.to_mut().values[index].class.bank = file.into();
            }
        }
    }

    /// A `KILL` only spares the hardware a wait state, which is not worth a move.
    fn without_kills<'a, 'p>(&self, problem: &'a Problem<'p>) -> Cow<'a, Problem<'p>> {
        let (code, timeline) = (&problem.code, &problem.live.timeline);
        let ours = |operand: &Operand| {
            operand.register().is_some_and(|it| !it.is_def() && code.bank(it).is_vector() != self.is_scalar())
        };
        let kills = timeline
            .code(code)
            .filter(|(_, inst)| inst.opcode.kind == OpKind::Kill && inst.operands.iter().all(ours));
        let kills: Vec<_> = kills.map(|(position, _)| position).collect();
        if kills.is_empty() {
            return Cow::Borrowed(problem);
        }
        let (mut code, mut edits) = (code.as_ref().clone(), Edits::default());
        kills.into_iter().for_each(|position| edits.remove(position));
        edits.apply(&mut code, timeline);
        Cow::Owned(self.analyse(code))
    }
}

impl Reach {
    const EACH: [Reach; 3] = [Reach::Failed, Reach::Ragged, Reach::All];

    fn tuples(self, setting: &Setting, failed: &[VReg]) -> impl Iterator<Item = VReg> {
        let Setting { problem, files, .. } = setting;
        let live = &problem.live;
        let trouble = Load::of(live.timeline.points(), failed.iter().flat_map(|&value| live.segments(value)));
        let mut has_failed = vec![false; files.len()];
        failed.iter().for_each(|value| has_failed[value.index()] = true);
        problem.code.value_ids().filter(move |&value| {
            let width = problem.width(value);
            let in_the_way = live.segments(value).iter().filter(|it| match self {
                Reach::Failed => false,
                Reach::Ragged => it.cells.count_ones() < width,
                Reach::All => true,
            });
            files[value.index()].is_some()
                && width > 1
                && (has_failed[value.index()]
                    || in_the_way.into_iter().any(|it| trouble.most(it.start..it.end) > 0))
        })
    }
}
