//! Fits the values of the scalar file, or of both vector files, into their registers: by assigning them if
//! that works, else by splitting, else by spilling.

use super::allocation::{Eviction, Goal, Step, Unallocatable};
use super::analyzed::Analyzed;
use super::assign::{Assigner, Assignment, ByFile, Effort};
use super::context::Context;
use super::edit::Edits;
use super::insertion::InsertionPoints;
use super::spill::{Limit, coalesce, propagate_copies, spill};
use super::split::{Scope, split_locally, split_subregisters};
use crate::analysis::Cfg;
use crate::machine::{Bank, OpKind, Operand};
use crate::target::{File, PhysReg, RegSet, Usage};

pub fn allocate_sgprs(context: &mut Context) -> Result<(), Unallocatable> {
    let mut other_usage = ByFile::default();
    other_usage[File::Vgpr] = context.peak_vector.dwords.min(context.allocatable.extent(File::Vgpr));
    let assignment = allocate_files(context, &[File::Sgpr], other_usage)?;
    context.sgpr_count = context.function.live.unit.dwords_for(assignment.extent[File::Sgpr]);
    Ok(())
}

pub fn allocate_vgprs(context: &mut Context) -> Result<(), Unallocatable> {
    let mut other_usage = ByFile::default();
    other_usage[File::Sgpr] = context.sgpr_count;
    other_usage[File::Vgpr] = context.whole_wave.extent(File::Vgpr);
    context.vector_matrix = allocate_files(context, &[File::Vgpr, File::Agpr], other_usage)?.matrix;
    Ok(())
}

/// `other_usage` has the registers that the other passes take. They may already cost the wave that a tighter
/// fit would win.
fn allocate_files(
    context: &mut Context,
    files: &[File],
    other_usage: ByFile<u32>,
) -> Result<Assignment, Unallocatable> {
    let assigner =
        Assigner { goal: context.goal, files, allowed: &context.available, locations: &context.locations };
    let Fitted { edited, assignment, evictions } = fit(&assigner, &context.function, other_usage)?;
    if let Some(edited) = edited {
        context.replace_function(edited);
    }
    context.steps.extend(evictions.into_iter().map(Step::Evicted));
    for &(value, reason) in &assignment.order {
        if let Some(first) = assignment.units[value.index()] {
            context.assign(value, first.location(context.function.live.unit), reason);
        }
    }
    Ok(assignment)
}

struct Fitted<'a> {
    /// `None` if the code is unchanged.
    edited: Option<Analyzed<'a>>,
    assignment: Assignment,
    evictions: Vec<Eviction>,
}

impl<'a> Fitted<'a> {
    fn without_spills(edited: Option<Analyzed<'a>>, assignment: Assignment) -> Self {
        Fitted { edited, assignment, evictions: Vec::new() }
    }
}

fn fit<'a>(
    assigner: &Assigner,
    function: &Analyzed<'a>,
    other_usage: ByFile<u32>,
) -> Result<Fitted<'a>, Unallocatable> {
    if let Ok(scan) = assigner.assign(function, Effort::First) {
        if scan.assignment.failed.is_empty() {
            let [least, used] = [scan.constraints.least_extent, scan.assignment.extent]
                .map(|units| units.map(|units| function.live.unit.dwords_for(units)));
            let tighter = budgets_that_win_a_wave(assigner, least, used, other_usage)
                .filter(|_| function.code.is_kernel)
                .find_map(|allowed| {
                    split(&Assigner { allowed: &allowed, ..*assigner }, function, &Scope::ALL).ok()
                });
            return Ok(tighter.unwrap_or(Fitted::without_spills(None, scan.assignment)));
        }
        if let Ok(fitted) = split(assigner, function, &Scope::ALL) {
            return Ok(fitted);
        }
    }
    spill_and_split(assigner, function)
}

/// Splitting adds copies, so where all values have a register it is worth only a wave. These are the budgets
/// between what the pressure needs (`least`) and what is `used` that give more waves, the most first.
fn budgets_that_win_a_wave(
    assigner: &Assigner,
    least: ByFile<u32>,
    used: ByFile<u32>,
    other_usage: ByFile<u32>,
) -> impl Iterator<Item = RegSet> {
    let waves =
        |own: ByFile<u32>| occupancy(assigner.goal, ByFile::new(|file| own[file].max(other_usage[file])));
    let file = assigner.files[0];
    let mut budgets: Vec<ByFile<u32>> = Vec::new();
    for wanted in (waves(used) + 1..=waves(least)).rev() {
        for agprs in [used[File::Agpr], least[File::Agpr]] {
            let budget = |count| {
                let mut budget = ByFile::default();
                (budget[file], budget[File::Agpr]) = (count, agprs);
                budget
            };
            let sizes: Vec<_> = (least[file]..=used[file]).map(budget).collect();
            let fitting = &sizes[..sizes.partition_point(|&budget| waves(budget) >= wanted)];
            budgets.extend(fitting.last().filter(|largest| !budgets.contains(*largest)));
        }
    }
    budgets.into_iter().map(|budget| {
        let is_within = |reg: &PhysReg| reg.is_vcc() || reg.number() < budget[reg.file()];
        assigner.allowed.iter().filter(is_within).collect()
    })
}

/// The waves that run with this many numbered registers of each file.
fn occupancy(goal: &Goal, counts: ByFile<u32>) -> u32 {
    let sgprs = counts[File::Sgpr] + goal.target.extra_sgprs(true, goal.attributes.flat_scratch);
    let usage =
        Usage { vgprs: counts[File::Vgpr], agprs: counts[File::Agpr], sgprs, lds_bytes: goal.lds_bytes };
    goal.target.occupancy(&goal.attributes, &usage).waves
}

/// Assigns values whose pressure fits, with as few changes to the code as will do. Values that find no
/// register are split inside blocks; where that fails, the tuples of each of `scopes` in turn are split into
/// subregisters.
fn split<'a>(
    assigner: &Assigner,
    input: &Analyzed<'a>,
    scopes: &[Scope],
) -> Result<Fitted<'a>, Unallocatable> {
    let mut edited = without_kills(assigner, input);
    let mut scopes = scopes.iter();
    loop {
        let function = edited.as_ref().unwrap_or(input);
        let mut scan = assigner.assign(function, Effort::BeforeSplitting)?;
        let failed = scan.assignment.failed.clone();
        let Some(&first) = failed.first() else {
            let assignment = scan.assignment;
            return Ok(Fitted::without_spills(edited, assignment));
        };
        let points = InsertionPoints::of(function, !assigner.is_scalar());
        if let Some(code) = split_locally(&mut scan, &points) {
            let function = function.with_code(code);
            let assignment = assigner.renumbered(&function, scan.assignment);
            return Ok(Fitted::without_spills(Some(function), assignment));
        }
        let code = scopes
            .find_map(|scope| split_subregisters(function, &points, scope.tuples(&scan.constraints, &failed)))
            .ok_or_else(|| Unallocatable::no_register(&function.code, &function.live, first))?;
        edited = Some(function.with_code(code));
    }
}

/// Spills each file down to its budget, and assigns what is left. Alignment and fragmentation can defeat
/// that even so, and each further attempt spills enough to leave more registers to spare.
fn spill_and_split<'a>(assigner: &Assigner, input: &Analyzed<'a>) -> Result<Fitted<'a>, Unallocatable> {
    let mut prepared = without_kills(assigner, input);
    for remove_copies in [propagate_copies, coalesce] {
        let function = prepared.as_ref().unwrap_or(input);
        let banks = assigner.select_banks(function, ByFile::default());
        if let Some(code) =
            remove_copies(function, &banks, &InsertionPoints::of(function, !assigner.is_scalar()))
        {
            prepared = Some(function.with_code(code));
        }
    }
    fix_banks(assigner, input, &mut prepared);
    let cfg = Cfg::of(&input.code);
    let mut spare = 0;
    loop {
        let (mut spilled, mut evictions) = (None, Vec::new());
        for &file in assigner.files {
            let function = spilled.as_ref().or(prepared.as_ref()).unwrap_or(input);
            let banks = assigner.select_banks(function, ByFile::default());
            let units = assigner.allowed.count(file).saturating_sub(spare) * function.live.unit.per_dword();
            let pressure = banks.pressure_within(function, file, assigner.allowed);
            let limit = Limit { file, units, is_last_resort: spare > 2 };
            if pressure.peak() > units
                && let Some(result) = spill(function, &assigner.goal.target, &cfg, &banks, pressure, limit)
            {
                evictions.extend(result.evictions);
                spilled = Some(function.with_code(result.code));
            }
        }
        // Two more registers to spare usually cost less than splitting tuples does.
        let scopes: &[Scope] = if spare == 0 && spilled.is_some() { &[] } else { &Scope::ALL };
        match split(assigner, spilled.as_ref().or(prepared.as_ref()).unwrap_or(input), scopes) {
            Ok(Fitted { edited, assignment, .. }) => {
                return Ok(Fitted { edited: edited.or(spilled).or(prepared), assignment, evictions });
            }
            Err(why) if assigner.files.iter().all(|&file| spare >= assigner.allowed.extent(file)) => {
                return Err(why);
            }
            Err(_) => spare = 2 * spare + 2,
        }
    }
}

/// Each file is spilled on its own, so a value that could be in either vector file is tied to one.
fn fix_banks<'a>(assigner: &Assigner, input: &Analyzed<'a>, edited: &mut Option<Analyzed<'a>>) {
    let banks = assigner.select_banks(edited.as_ref().unwrap_or(input), assigner.capacity());
    for value in input.code.value_ids() {
        let is_open = edited.as_ref().unwrap_or(input).code[value].class.bank == Bank::AnyVector;
        if let Some(file) = banks[value].filter(|_| is_open) {
            let function = edited.get_or_insert_with(|| input.clone());
            function.code.to_mut().values[value.index()].class.bank = file.into();
        }
    }
}

/// A `KILL` keeps its operands live to spare the hardware a wait state, which is not worth a copy or a spill.
/// `None` if there is none for these files.
fn without_kills<'a>(assigner: &Assigner, function: &Analyzed<'a>) -> Option<Analyzed<'a>> {
    let (code, indexes) = (&function.code, &function.live.indexes);
    let is_ours = |operand: &Operand| {
        operand
            .register()
            .is_some_and(|reg| !reg.is_def() && code.bank(reg).is_vector() != assigner.is_scalar())
    };
    let mut kills = (indexes.code(code))
        .filter(|(_, inst)| inst.opcode.kind == OpKind::Kill && inst.operands.iter().all(is_ours))
        .peekable();
    kills.peek()?;
    let (mut edited, mut edits) = (code.as_ref().clone(), Edits::default());
    kills.for_each(|(at, _)| edits.remove(at));
    edits.apply(&mut edited, indexes);
    Some(function.with_code(edited))
}
