//! The lifted route: compiled code ─► lift ─► regalloc ─► verify ─► counts.
//!
//! Waits and hazards depend on the registers' numbers, so no code comes of it. The code's own assignment is
//! always a valid answer, and is kept for each side, scalar or vector, that the allocator does not fit into as few
//! registers. So the result is never worse than the original, unless more waves are asked for.

use std::sync::Arc;
use std::time::Instant;

use super::allocation::{Allocated, Fitted, Fitter, for_waves, proved, unallocatable};
use super::listings::Listings;
use super::options::Route;
use super::reschedule::{Attempts, is_fault};
use crate::artifact::assembly::Listing;
use crate::artifact::lift::{Lifted, lift};
use crate::machine::Function;
use crate::regalloc::{self, Allocation, Goal, Kept};
use crate::source::{Diagnostic, Result, Source, names};
use crate::target::{
    Agprs, Attributes, Budget, Figures, File, Launch, MeasuredBy, RegSet, Resource, Resources, Spills,
    Target, Usage,
};

/// A compiled kernel, and what its file says of it.
pub struct Original<'a> {
    pub listing: &'a Listing,
    pub listings: &'a Listings,
    pub attributes: Attributes,
    /// With the static LDS only.
    pub resources: Resources,
    pub launch: Launch,
}

/// Allocates the kernel again, into no more registers than it has, and into fewer if `waves` need that.
pub fn allocate(original: &Original, waves: Option<u32>) -> Result<Allocated> {
    let Listing { function, target, .. } = original.listing;
    check_liveness(original)?;
    let allocator =
        Allocator { lifted: lift(function, target), target: *target, source: &original.listings.source };
    let own = extents(&function.named_registers());
    let compact = original.allocated(allocator.within(own, Kept { scalars: true, vectors: true })?, waves);
    let Some(wanted) = waves.filter(|&wanted| wanted > compact.figures.occupancy) else { return Ok(compact) };
    let budgets = original.budgets(&compact, wanted);
    let within = |&budget: &Budget| {
        allocator.within(budget, Kept { scalars: budget.sgprs == own.sgprs, vectors: false })
    };
    let best = cheapest(budgets.iter().map(within));
    best.map_or(Ok(compact), |fitted| Ok(original.allocated(fitted?, waves)))?.reaching(waves)
}

/// The same with instructions moved, for `waves` or else for the most that add no scratch, unless that is worse.
pub fn reschedule(original: &Original, waves: Option<u32>) -> Result<Allocated> {
    let Listing { function, target, .. } = original.listing;
    let compact = allocate(original, None)?;
    let plain = if waves.is_some() { allocate(original, waves) } else { Ok(compact.clone()) };
    let allocator =
        Allocator { lifted: lift(function, target), target: *target, source: &original.listings.source };
    let attempts = Attempts::default();
    attempts.start_from(waves.into(), &compact);
    let counts = waves.map_or_else(
        || target.wave_counts(&original.attributes, compact.figures.usage.lds_bytes),
        |waves| vec![waves],
    );
    for wanted in counts.into_iter().rev().filter(|&wanted| wanted > compact.figures.occupancy) {
        let fits = original
            .budgets(&compact, wanted)
            .into_iter()
            .map(|budget| allocator.rescheduled(budget, &attempts));
        let found = match cheapest(fits)
            .map(|fitted| original.allocated(fitted?, Some(wanted)).reaching(Some(wanted)))
        {
            Some(Ok(found)) => found,
            Some(Err(why)) if is_fault(&why) => return Err(why),
            _ => continue,
        };
        let is_no_worse = |plain: &Allocated| {
            found.figures.occupancy >= plain.figures.occupancy
                && found.figures.scratch_bytes <= plain.figures.scratch_bytes
        };
        if plain.iter().all(is_no_worse) {
            return Ok(found);
        }
    }
    plain
}

fn cheapest(fits: impl Iterator<Item = Result<Fitted>>) -> Option<Result<Fitted>> {
    fits.min_by_key(|fitted| match fitted {
        Ok(fitted) => (fitted.allocation.spills.to_scratch, fitted.allocation.spills.to_registers),
        Err(_) => (u32::MAX, 0),
    })
}

fn check_liveness(Original { listing, listings, .. }: &Original) -> Result<()> {
    let name = names::readable(&listing.function.name).1;
    let Some(opcode) = listing.approximate.first() else { return Ok(()) };
    let why =
        format!("`{name}` cannot be allocated again: its liveness is approximate, because of `{opcode}`");
    let problem = Diagnostic::error(why)
        .help("the registers or the target of that instruction cannot be told: open the IR or the source");
    let place =
        listing.function.code().find(|inst| inst.opcode.name.as_str() == opcode).and_then(|inst| inst.span);
    Err(listings.undecoded.clone().unwrap_or_else(|| {
        place.into_iter().fold(problem, |problem, span| problem.at(&listings.source, span))
    }))
}

fn extents(registers: &RegSet) -> Budget {
    let [sgprs, vgprs, agprs] = File::ALL.map(|file| registers.extent(file));
    Budget { sgprs, vgprs, agprs }
}

/// The ways worth trying to divide `total` vector registers into VGPRs and AGPRs. Values stay in their own file.
fn vector_shares(target: &Target, used: &Usage, total: u32) -> impl Iterator<Item = (u32, u32)> {
    let with_agprs = |agprs: u32| {
        let vgprs = (total.saturating_sub(agprs) / 4 * 4).min(File::Agpr.capacity());
        (vgprs, total - vgprs)
    };
    let in_proportion = total * used.agprs / (used.vgprs + used.agprs).max(1);
    let mut shares = match target.family.agprs {
        Agprs::None => vec![(total, 0)],
        Agprs::Separate => vec![(total, total)],
        Agprs::Unified => vec![with_agprs(used.agprs), with_agprs(in_proportion)],
    };
    shares.dedup();
    shares.into_iter()
}

struct Allocator<'a> {
    lifted: Lifted,
    target: Target,
    source: &'a Source,
}

impl Allocator<'_> {
    /// The attributes allow every register, and those over the budget are reserved.
    fn confined(&self, budget: Budget) -> (Function, Goal) {
        let agprs = File::Agpr.capacity();
        let attributes = Attributes {
            workgroup_size: Some((1, 1)),
            agpr_alloc: Some((agprs, None)),
            ..Attributes::default()
        };
        let goal = Goal { target: self.target, attributes, lds_bytes: 0 };
        let mut over_budget = self.target.budget(&attributes, 0).registers();
        over_budget.difference_with(&budget.registers());
        over_budget.union_with(&self.lifted.function.reserved);
        (Function { reserved: over_budget, ..self.lifted.function.clone() }, goal)
    }

    fn rescheduled(&self, budget: Budget, attempts: &Attempts) -> Result<Fitted> {
        let (input, goal) = self.confined(budget);
        let start = input.code().find_map(|inst| inst.span).unwrap_or_default();
        let fitter = Fitter { goal, route: Route::Lifted, source: self.source, name: start };
        attempts.rescheduled(&Arc::new(input), &fitter)
    }

    /// Allocates within `budget`. A side that `may_keep` its own registers does so rather than spill.
    fn within(&self, budget: Budget, may_keep: Kept) -> Result<Fitted> {
        let (started, (input, goal)) = (Instant::now(), self.confined(budget));
        let attempt = |kept| regalloc::allocate_keeping(&input, &goal, &self.lifted.original, kept);
        let mut kept = Kept::default();
        let allocation = loop {
            let result = attempt(kept);
            let spills = |count: fn(&Allocation) -> u32| {
                result.as_ref().map_or(true, |allocation| count(allocation) > 0)
            };
            if may_keep.scalars && !kept.scalars && spills(|allocation| allocation.spills.scalar) {
                kept.scalars = true;
            } else if may_keep.vectors
                && !kept.vectors
                && spills(|allocation| allocation.spills.to_scratch + allocation.spills.to_registers)
            {
                kept.vectors = true;
            } else {
                break result;
            }
        };
        let start = input.code().find_map(|inst| inst.span).unwrap_or_default();
        let waves = self.target.waves_by_vgprs(self.target.total_vgprs(budget.vgprs, budget.agprs));
        let allocation = allocation
            .map_err(|why| unallocatable(&input, waves, &why).at(self.source, why.span().unwrap_or(start)))?;
        let fitted = Fitted {
            goal,
            input: Arc::new(input),
            rescheduled: None,
            allocation: Arc::new(allocation),
            elapsed: started.elapsed(),
        };
        proved(fitted, self.source, start)
    }
}

impl Original<'_> {
    /// The budgets worth trying for `waves`, given the `compact` allocation; none if LDS or the like forbids them.
    fn budgets(&self, compact: &Allocated, waves: u32) -> Vec<Budget> {
        let (target, used) = (&self.listing.target, compact.figures.usage);
        let allowed = |resource| target.most_for(resource, &compact.figures.attributes, waves);
        let has_room = allowed(Resource::Lds).is_some_and(|bytes| used.lds_bytes <= bytes);
        let (Some(vectors), Some(sgprs), true) =
            (allowed(Resource::Vgprs), allowed(Resource::Sgprs), has_room)
        else {
            return Vec::new();
        };
        let own_sgprs = self.listing.function.named_registers().extent(File::Sgpr);
        let sgprs = sgprs.saturating_sub(self.extra_sgprs(&compact.allocation.named)).min(own_sgprs);
        vector_shares(target, &used, vectors).map(|(vgprs, agprs)| Budget { sgprs, vgprs, agprs }).collect()
    }

    fn extra_sgprs(&self, named: &RegSet) -> u32 {
        self.listing.target.extra_sgprs(named.has_vcc(), self.attributes.flat_scratch && self.has_scratch())
    }

    fn has_scratch(&self) -> bool {
        self.resources.scratch_bytes > 0 || self.resources.dynamic_stack
    }

    /// The code's own spills are plain loads and stores to the allocator, so they and their scratch remain.
    fn allocated(&self, fitted: Fitted, waves: Option<u32>) -> Allocated {
        let (target, before, allocation) = (self.listing.target, &self.resources, &fitted.allocation);
        let Budget { sgprs, vgprs, agprs } = extents(&allocation.named);
        let slot_bytes: u32 = allocation.code.slots.iter().map(|slot| 4 * slot.dwords).sum();
        // A first access to scratch needs its buffer descriptor.
        let descriptor =
            if slot_bytes > 0 && !self.has_scratch() && target.family.scratch_descriptor { 4 } else { 0 };
        let sgprs =
            (sgprs + self.extra_sgprs(&allocation.named)).min(before.usage.sgprs.max(sgprs)) + descriptor;
        let (old, new) = (before.spills.unwrap_or_default(), fitted.spills());
        let resources = Resources {
            usage: Usage { vgprs, agprs, sgprs, ..before.usage },
            scratch_bytes: before.scratch_bytes.saturating_add(slot_bytes),
            spills: Some(Spills {
                vector: old.vector.saturating_add(new.vector),
                scalar: old.scalar.saturating_add(new.scalar),
            }),
            rounded: false,
            ..*before
        };
        let attributes = for_waves(self.attributes, waves);
        let figures = Figures::new(MeasuredBy::Wavefit, &target, &attributes, self.launch, &resources);
        Allocated { route: Route::Lifted, target, fitted, figures, is_left_to_llc: false }
    }
}
