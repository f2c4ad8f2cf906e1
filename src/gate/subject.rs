//! A kernel as the gate sees it: its record, and the kernel itself where it comes from a build.

use std::path::Path;

use rustc_hash::FxHashSet;

use super::baseline::Record;
use super::preloading;
use crate::abi::Layout;
use crate::load::{Kernel, Measured};
use crate::target::{Figures, Launch, Resource, Resources, Usage};

#[derive(Clone, Debug)]
pub struct Subject {
    pub record: Record,
    /// Where it was found. The records of a baseline share one file.
    pub file: String,
    /// `None` for a record of a baseline.
    pub built: Option<Built>,
}

#[derive(Clone, Debug)]
pub struct Built {
    pub kernel: Kernel,
    pub figures: Figures,
}

impl From<Record> for Subject {
    fn from(record: Record) -> Self {
        Subject { record, file: String::new(), built: None }
    }
}

/// The kernels that have figures: the compiler's if there are any, else ours.
pub fn subjects(measured: Vec<Measured>) -> Vec<Subject> {
    let subject = |measured: Measured| {
        let figures = measured.figures()?.clone();
        Some(Subject::of(measured.kernel, figures))
    };
    let mut subjects: Vec<Subject> = measured.into_iter().filter_map(subject).collect();
    // IR beside its own result has been compiled, to see whether it differs. If not, it is the same kernel.
    let likeness = |subject: &Subject| {
        let record = &subject.record;
        let preloaded = record.preloaded.as_ref().map(Vec::len);
        (Path::new(&subject.file).with_extension(""), Record { preloaded: None, ..record.clone() }, preloaded)
    };
    let is_ir =
        |subject: &Subject| subject.built.as_ref().is_some_and(|built| built.kernel.recorded().is_none());
    if subjects.iter().any(is_ir) {
        let compiled: FxHashSet<_> =
            subjects.iter().filter(|subject| !is_ir(subject)).map(likeness).collect();
        subjects.retain(|subject| !is_ir(subject) || !compiled.contains(&likeness(subject)));
    }
    subjects
}

impl Subject {
    fn of(kernel: Kernel, figures: Figures) -> Self {
        let record = Record {
            name: kernel.name.clone(),
            mcpu: kernel.target_id(),
            configuration: kernel.configuration.clone(),
            by: figures.by,
            occupancy: figures.occupancy,
            limited_by: figures.limited_by().iter().map(|limiter| limiter.code().to_owned()).collect(),
            total_vgprs: figures.total_vgprs,
            sgprs: figures.usage.sgprs,
            lds_bytes: figures.usage.lds_bytes,
            launch_lds_unknown: kernel.launch.lds_bytes.is_none(),
            scratch_bytes: figures.scratch_bytes,
            dynamic_stack: figures.dynamic_stack,
            preloaded: kernel.layout.as_ref().map(preloading::preloaded),
        };
        Subject { record, file: kernel.file.clone(), built: Some(Built { kernel, figures }) }
    }

    /// The same at the launch that a configuration gives it. The user's flags overrule that.
    pub fn launched(self, configured: Launch) -> Self {
        let Some(Built { mut kernel, mut figures }) = self.built else { return self };
        let launch = kernel.session.options.launch().or(configured).or(kernel.launch);
        if launch != kernel.launch && figures.limits.is_some() {
            let lds_bytes = figures.usage.lds_bytes.saturating_sub(kernel.launch.lds_bytes.unwrap_or(0));
            let resources = Resources { usage: Usage { lds_bytes, ..figures.usage }, ..figures.resources };
            figures = Figures::new(figures.by, &kernel.target, &kernel.attributes, launch, &resources);
            kernel.launch = launch;
        } else if launch.lds_bytes != kernel.launch.lds_bytes {
            // A remark does not say what its waves follow from, so more LDS makes them an upper bound.
            kernel.launch.lds_bytes = None;
        }
        Subject::of(kernel, figures)
    }

    pub fn figures(&self) -> Option<&Figures> {
        self.built.as_ref().map(|built| &built.figures)
    }

    pub fn layout(&self) -> Option<&Layout> {
        self.built.as_ref()?.kernel.layout.as_ref()
    }

    /// Whether a workgroup fits the hardware. A baseline does not say.
    pub fn can_launch(&self) -> Option<bool> {
        Some(self.figures()?.limits.as_ref()?.hardware_occupancy > 0.0)
    }

    /// The short name, with Triton's variant.
    pub fn title(&self) -> String {
        self.built.as_ref().map_or_else(|| self.record.title(), |built| built.kernel.title())
    }

    /// The most of `resource` with which it would run `waves`, if that can be told.
    pub fn most_for(&self, resource: Resource, waves: u32) -> Option<u32> {
        match &self.built {
            Some(Built { kernel, figures }) => {
                let is_known = figures.limits.is_some()
                    && !(resource == Resource::Lds && self.record.launch_lds_unknown);
                kernel.target.most_for(resource, &figures.attributes, waves).filter(|_| is_known)
            }
            // A baseline has neither the workgroup size, which LDS depends on, nor the wave size.
            None => {
                let target = self.record.target().filter(|target| target.family.wave_sizes.len() == 1)?;
                target.most_for(resource, &Default::default(), waves).filter(|_| resource != Resource::Lds)
            }
        }
    }
}
