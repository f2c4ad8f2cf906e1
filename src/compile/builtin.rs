//! The built-in route: IR ─► lower ─► regalloc ─► verify ─► emit.

use std::sync::Arc;

use super::allocation::{Fitted, Fitter};
use super::build::{Aims, Build, Plan, Product};
use super::options::Route;
use super::parallel::in_parallel;
use super::program::Program;
use super::text::Text;
use crate::lower::{self, Lowered, Lowering};
use crate::machine::Function;
use crate::regalloc::Goal;
use crate::source::Result;
use crate::target::{Agprs, File, PhysReg};
use crate::{emit, ir};

pub fn build(program: &Program, aims: Aims) -> Result<Build> {
    let Text { source, module, .. } = &**program.text()?;
    let plan = Plan::new(module, program.options(), program.launch(), aims);
    let lowering = Lowering::new(source, module, program.mcpu(), program.options().preload);
    let allocate = |function: &ir::Function| -> Result<(Lowered, Fitted)> {
        let mut lowered = lowering.lower(function)?;
        debug_assert_eq!(lowered.code.validate(), Ok(()));
        let attributes = plan.attributes(function.target_attributes(), Some(function.id), &function.name);
        let goal = Goal { target: lowered.target, attributes, lds_bytes: lowered.lds_bytes };
        reserve_agpr_copy_vgpr(&mut lowered.code, &goal);
        let code = Arc::new(std::mem::take(&mut lowered.code));
        let fitted = plan.fit(code, &Fitter { goal, route: Route::Builtin, source, name: function.span })?;
        Ok((lowered, fitted))
    };
    let functions = lowering.functions();
    let mut results: Vec<_> = in_parallel(&functions, |function| (Some(function.id), allocate(function)));
    plan.spread_failures(&mut results);

    let done = functions.iter().zip(&results).filter_map(|(function, (_, result))| {
        let (lowered, fitted) = result.as_ref().ok()?;
        Some(emit::Unit {
            function,
            code: &fitted.allocation.code,
            wave_size: lowered.target.wave_size,
            layout: lowered.layout.as_ref(),
            lds_bytes: lowered.lds_bytes,
            stack_bytes: lowered.stack_bytes,
            spills: [fitted.spills().scalar, fitted.spills().vector],
        })
    });
    let units: Vec<_> = done.collect();
    if let (None, Some((_, Err(why)))) = (units.first(), results.first()) {
        return Err(why.clone());
    }
    let assembly = emit::emit(module, program.target()?, &units, (lower::LDS_TABLE, &lowering.lds_table()))
        .map_err(|(what, span)| lower::refuse(what, source, span))?;

    debug_assert_eq!(assembly.finished.iter().find_map(|function| function.validate().err()), None);
    let mut footprints = assembly.footprints.into_iter();
    let outcome = |(function, (id, result)): (&&ir::Function, (_, Result<(Lowered, Fitted)>))| {
        let taken = result.map(|(_, fitted)| {
            let footprint = footprints.next().expect("each unit has a footprint");
            (fitted, (footprint.usage, footprint.scratch_bytes, footprint.dynamic_stack))
        });
        plan.outcome(Route::Builtin, (id, &function.name), taken)
    };
    Ok(Build {
        functions: functions.iter().zip(results).map(outcome).collect(),
        product: Product::Assembly(assembly.text, assembly.finished),
    })
}

/// gfx908 copies and spills AGPRs through a VGPR that `emit` chooses. This leaves it one within the budget.
fn reserve_agpr_copy_vgpr(code: &mut Function, goal: &Goal) {
    if goal.target.family.agprs == Agprs::Separate {
        let (named, budget) = (code.named_registers(), goal.target.budget(&goal.attributes, goal.lds_bytes));
        let mut vgprs = (0..budget.vgprs).map(|number| PhysReg::new(File::Vgpr, number));
        vgprs.rfind(|&vgpr| !named.contains(vgpr)).into_iter().for_each(|vgpr| code.reserved.insert(vgpr));
    }
}
