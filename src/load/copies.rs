//! The copies of one kernel in a folder.
//!
//! A build leaves a kernel in several forms, and it is listed once. But the folder may hold an earlier build
//! too, so a copy is dropped only if nothing that is known of it differs.

use std::collections::HashMap;

use super::kernel::Kernel;
use super::opened::Opened;

/// The forms that one build leaves a kernel in, the most telling first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    Assembly,
    LinkedCodeObject,
    CodeObject,
    Bundle,
    LinkedHost,
    Host,
    ThinArchive,
    Ir,
    Bitcode,
    Disassembly,
    Remarks,
}

/// Joins the files of one folder. Of the copies that are alike, those in the most telling form are kept.
pub fn merge(files: Vec<(Form, Opened)>) -> Opened {
    let (mut best, mut compiled) = (HashMap::new(), HashMap::<&str, Vec<&Kernel>>::new());
    for (form, file) in files.iter().filter(|(form, _)| *form < Form::Disassembly) {
        for kernel in &file.kernels {
            best.entry(likeness(kernel))
                .and_modify(|best: &mut Form| *best = (*form).min(*best))
                .or_insert(*form);
            compiled.entry(&kernel.name).or_default().push(kernel);
        }
    }
    let is_kept = |form: Form, kernel: &Kernel| match form {
        // A listing has no descriptor, so its figures cannot be compared.
        Form::Disassembly => !compiled.contains_key(&*kernel.name),
        Form::Remarks => !compiled
            .get(&*kernel.name)
            .is_some_and(|copies| copies.iter().any(|copy| describes(kernel, copy))),
        _ => kernel.recorded().is_none() || best.get(&likeness(kernel)) == Some(&form),
    };
    let kept: Vec<bool> = files
        .iter()
        .flat_map(|(form, file)| file.kernels.iter().map(|kernel| is_kept(*form, kernel)))
        .collect();
    let mut merged: Opened = files.into_iter().map(|(_, file)| file).collect();
    let mut kept = kept.into_iter();
    merged.kernels.retain(|_| kept.next().unwrap_or(true));
    merged
}

/// Everything that a rule of the gate can ask of compiled code.
fn likeness(kernel: &Kernel) -> impl std::hash::Hash + Eq + use<> {
    let figures = kernel.recorded().map(|figures| {
        let counts = [figures.occupancy, figures.total_vgprs, figures.usage.sgprs, figures.usage.lds_bytes];
        (counts, figures.scratch_bytes, figures.dynamic_stack, figures.spill_count())
    });
    let preloaded = kernel.layout.as_ref().map(|layout| (layout.preload_length, layout.preloaded_count()));
    let launch = (kernel.launch.lds_bytes, kernel.attributes.workgroup_range());
    (kernel.name.clone(), kernel.target_id(), figures, preloaded, launch)
}

/// Whether `remark` is the compiler's account of `copy`, and not of another build of it.
fn describes(remark: &Kernel, copy: &Kernel) -> bool {
    let (Some(stated), Some(found)) = (remark.recorded(), copy.recorded()) else {
        // Only compiling IR would tell.
        return !remark.session.options.every_copy;
    };
    let total_vgprs = copy.target.total_vgprs(stated.usage.vgprs, stated.usage.agprs);
    let has_its_registers = match found.rounded {
        true => total_vgprs <= found.total_vgprs,
        false => (total_vgprs, stated.usage.sgprs) == (found.total_vgprs, found.usage.sgprs),
    };
    let has_its_spills = stated.spills.zip(found.spills).is_none_or(|(stated, found)| stated == found);
    // A remark knows nothing of the launch, so it may state more waves.
    has_its_registers
        && has_its_spills
        && (remark.static_lds_bytes, stated.scratch_bytes) == (copy.static_lds_bytes, found.scratch_bytes)
        && (found.dynamic_stack || !stated.dynamic_stack)
        && stated.occupancy >= found.occupancy
}
