//! The compiler's figures and ours, for many kernels at once.

use std::sync::Arc;

use rayon::prelude::*;

use super::kernel::Kernel;
use crate::compile::{Progress, Route, Text, counting};
use crate::source::{Diagnostic, Result, Severity};
use crate::target::Figures;

/// A kernel with its figures. Where some are missing, the diagnostic says why: a warning if that is
/// only to be expected of this input or this machine.
#[derive(Debug)]
pub struct Measured {
    pub kernel: Kernel,
    pub compiler: Result<Figures>,
    /// In the compiler's code. Counted only for configurations, which are there to be chosen among.
    pub hot_spill_accesses: Option<u32>,
    /// `None` if there is no IR, or they were not wanted.
    pub wavefit: Option<Result<(Route, Figures)>>,
    /// Which compiler was taken, if not the usual one.
    note: Option<Diagnostic>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Both,
    /// Ours only where the compiler's cannot be had.
    Either,
}

/// Keeps the order. Each module is freed when its kernels are done.
pub fn measure(kernels: Vec<Kernel>, wanted: Wanted, progress: Progress) -> Vec<Measured> {
    let step = counting(progress, kernels.len());
    // Kernels of one module share its llc runs, so one thread takes them all.
    let mut modules: Vec<Vec<Kernel>> = Vec::new();
    for kernel in kernels {
        let program = |kernel: &Kernel| kernel.module().map(Arc::as_ptr);
        match modules.last_mut() {
            Some(module) if module.first().map(program) == Some(program(&kernel)) => module.push(kernel),
            _ => modules.push(vec![kernel]),
        }
    }
    let measured = modules.into_par_iter().flatten_iter().map(|kernel| Measured::new(kernel, wanted));
    measured.inspect(|_| step()).collect()
}

impl Measured {
    fn new(mut kernel: Kernel, wanted: Wanted) -> Self {
        let may_fail = kernel.configuration.is_some() && !kernel.session.options.every_copy;
        if may_fail && kernel.recorded().is_none() && kernel.has_too_much_lds() {
            let why = format!(
                "{} takes {} bytes of LDS, which is too much",
                kernel.title(),
                kernel.static_lds_bytes
            );
            return Measured {
                kernel,
                compiler: Err(Diagnostic::warning(why)),
                wavefit: None,
                note: None,
                hot_spill_accesses: None,
            };
        }
        let compiler = kernel.compiler().map_err(|why| {
            if kernel.session.needs_no_llc() {
                why.excused("there are no compiler figures for IR")
            } else {
                why
            }
        });
        let note = kernel.compiler_note();
        let stands_in = compiler.as_ref().is_err_and(|why| why.severity == Severity::Warning);
        let wavefit = (kernel.has_program() && (wanted == Wanted::Both || stands_in)).then(|| {
            let allocated = kernel.allocate_from_ir(None).map(|ours| (ours.route, ours.figures.clone()));
            // A file that holds its own figures has been read, whatever becomes of the IR beside it.
            allocated.map_err(|why| {
                if kernel.recorded().is_some() || note.is_some() {
                    // Without its place it is said once for a whole cache.
                    why.excused("not allocated again").without_place()
                } else {
                    why
                }
            })
        });
        let configured = compiler.as_ref().ok().filter(|_| kernel.configuration.is_some());
        let hot_spill_accesses = configured.and_then(|figures| kernel.hot_spill_accesses(figures));
        kernel.forget_module();
        Measured { kernel, compiler, wavefit, note, hot_spill_accesses }
    }

    /// `None` where that cannot be told.
    pub fn can_launch(&self) -> Option<bool> {
        match self.figures() {
            Some(figures) if figures.limits.as_ref()?.hardware_occupancy == 0.0 => Some(false),
            Some(_) => self.kernel.launch.lds_bytes.map(|_| true),
            None => self.kernel.has_too_much_lds().then_some(false),
        }
    }

    /// Our figures, with the route that led to them.
    pub fn ours(&self) -> Option<&(Route, Figures)> {
        self.wavefit.as_ref()?.as_ref().ok()
    }

    /// Whether the LLVM route takes more VGPRs than the compiler, in a kernel that calls a function of its own file.
    /// The compiler knows which registers such a callee leaves alone, and that route must go by the convention.
    pub fn pays_for_the_calling_convention(&self) -> bool {
        let (Some((Route::Llvm, ours)), Ok(theirs)) = (self.ours(), &self.compiler) else { return false };
        let calls_own = |(text, function): (&Text, _)| {
            text.module.reach(function).callees.iter().any(|&callee| text.module[callee].is_defined())
        };
        ours.total_vgprs > theirs.total_vgprs && self.kernel.ir().is_ok_and(calls_own)
    }

    /// The compiler's figures if there are any, else ours.
    pub fn figures(&self) -> Option<&Figures> {
        self.compiler.as_ref().ok().or_else(|| self.ours().map(|(_, ours)| ours))
    }

    /// Why figures are missing, and whose they are if that is not the usual compiler.
    pub fn problems(&self) -> impl Iterator<Item = &Diagnostic> {
        self.compiler
            .as_ref()
            .err()
            .into_iter()
            .chain(self.wavefit.iter().filter_map(|ours| ours.as_ref().err()))
            .chain(&self.note)
    }
}
