//! The built-in route's first half: IR to machine functions with virtual registers, for gfx9 and RDNA 2 to 4.
//!
//! [`expand`] takes the IR apart into SSA over 32-bit words, [`flow`] orders the blocks and finds
//! what differs by lane, and [`select`] writes the instructions. Whatever is not covered is refused
//! with its span; nothing is guessed.

mod build;
mod expand;
mod flow;
mod graph;
mod irreducible;
mod select;
mod table;
mod unsupported;
mod whole_wave;

use rustc_hash::{FxHashMap, FxHashSet};

pub use self::expand::LDS_TABLE;
use self::expand::Shared;
use self::flow::Flow;
pub use self::graph::PerLaneArgument;
use self::graph::{Graph, Op};
use self::select::Selector;
pub use self::unsupported::refuse;
use self::unsupported::{Try, unsupported};
use crate::abi::{self, Layout, Signature};
use crate::ir::{self, FunctionId, GlobalId, Module, Name};
use crate::machine;
use crate::source::{Diagnostic, Result, Source};
use crate::target::{File, Isa, Llc22, PhysReg, Target};

/// One function, ready for allocation.
#[derive(Clone, Debug)]
pub struct Lowered {
    pub code: machine::Function,
    pub target: Target,
    /// `None` for a callable function.
    pub layout: Option<Layout>,
    /// The static LDS of a kernel and its callees.
    pub lds_bytes: u32,
    /// The scratch that its `alloca`s take in each lane.
    pub stack_bytes: u32,
}

/// Lowers the functions of one module.
pub struct Lowering<'a> {
    source: &'a Source,
    module: &'a Module,
    mcpu: Option<Target>,
    preload: u32,
    shared: Shared,
}

/// A function as a sorted graph, with what is known of it.
struct Analysed {
    graph: Graph,
    flow: Flow,
    used: Vec<bool>,
    isa: Isa,
    lowered: Lowered,
}

/// The functions that the assembly must have: all but an OpenCL kernel's twin that nothing names.
fn emitted_functions(module: &Module) -> Vec<&ir::Function> {
    let direct =
        module.definitions().flat_map(ir::Function::calls).filter_map(|(_, call)| module.callee(call));
    let named: FxHashSet<FunctionId> = direct.map(|callee| callee.id).chain(module.address_taken()).collect();
    let needed = |function: &&ir::Function| {
        let twin = function.name.starts_with("__clang_ocl_kern_imp_") && !named.contains(&function.id);
        !twin && function.symbol.linkage != ir::Linkage::NotEmitted
    };
    module.definitions().filter(needed).collect()
}

impl<'a> Lowering<'a> {
    /// `mcpu` overrides each function's own processor, and `preload` is llc's argument count.
    pub fn new(source: &'a Source, module: &'a Module, mcpu: Option<Target>, preload: u32) -> Self {
        Lowering { source, module, mcpu, preload, shared: Shared::of(module, &emitted_functions(module)) }
    }

    pub fn functions(&self) -> Vec<&'a ir::Function> {
        emitted_functions(self.module)
    }

    /// A row for each kernel, by its LDS kernel id, of the offsets of the variables that callees name.
    pub fn lds_table(&self) -> Vec<u32> {
        let Shared { kernels, lds_variables, .. } = &self.shared;
        let row = |&kernel: &FunctionId| {
            let offsets: FxHashMap<GlobalId, u32> =
                self.module.lds_offsets(&self.module[kernel]).into_iter().collect();
            lds_variables.iter().map(move |variable| offsets.get(variable).copied().unwrap_or(0))
        };
        kernels.iter().filter(|_| !lds_variables.is_empty()).flat_map(row).collect()
    }

    pub fn lower(&self, function: &ir::Function) -> Result<Lowered> {
        let analysed = self.analyse(function)?;
        if let Some(wrong) = analysed.per_lane_arguments().first() {
            let callee =
                wrong.callee.map_or("the callee".into(), |id| format!("@{}", Name(&self.module[id].name)));
            let (caller, position) = (Name(&function.name), wrong.index + 1);
            let message = format!(
                "@{caller} passes a per-lane value as argument {position} of {callee}, which is `inreg`"
            );
            return Err(Diagnostic::invalid(message).at(self.source, wrong.argument).help(
                "an SGPR holds one value for the whole wave: drop `inreg`, make the value's source `inreg` too, \
                 or pass it through llvm.amdgcn.readfirstlane if all lanes agree",
            ));
        }
        let Analysed { graph, flow, used, isa, lowered } = analysed;
        let kernarg_dwords = lowered.layout.as_ref().map_or(0, |layout| layout.kernarg_size_bytes / 4);
        let select = |whole_wave: Vec<bool>| {
            Selector::new(&graph, &flow, &used, lowered.target, isa, lowered.code)
                .run(&whole_wave, kernarg_dwords)
        };
        let code = whole_wave::find(&graph, &flow)
            .and_then(select)
            .map_err(|(what, span)| refuse(what, self.source, span))?;
        Ok(Lowered { code, ..lowered })
    }

    /// Empty also for a function that the built-in route does not cover.
    pub fn per_lane_arguments(&self, function: &ir::Function) -> Vec<PerLaneArgument> {
        self.analyse(function).map(|analysed| analysed.per_lane_arguments()).unwrap_or_default()
    }

    fn analyse(&self, function: &ir::Function) -> Result<Analysed> {
        let target = self.module.target(self.source, function, self.mcpu)?;
        let isa = self.isa(function, target).map_err(|what| refuse(&what.0, self.source, function.span))?;
        let options = abi::Options { preload: self.preload, llvm: abi::Llvm::V22 };
        let layout = function
            .is_kernel()
            .then(|| abi::lay_out(&Signature::of(self.module, function), &target, options));
        let lds_bytes = if function.is_kernel() { self.module.static_lds_bytes(function) } else { 0 };
        self.check_kernel(function, target, layout.as_ref(), lds_bytes)?;

        let (mut graph, stack_bytes) =
            expand::function(self.module, &self.shared, function, target, isa, layout.as_ref())
                .map_err(|(what, span)| refuse(&what.0, self.source, span))?;
        graph.fold_phis();
        let used = graph.sweep();
        let flow = Flow::analyse(&mut graph);

        let mut code = machine::Function::new(&function.name, function.is_kernel());
        code.reserved.insert_run(PhysReg::STACK_POINTER, if function.is_kernel() { 1 } else { 2 });
        if target.family.scratch_descriptor {
            code.reserved.insert_run(PhysReg::new(File::Sgpr, 0), 4);
        }
        if target.wave_size == 32 {
            // A lane mask there would lose the short encodings that vcc is chosen for.
            code.reserved.insert(PhysReg::VCC_HI);
        }
        Ok(Analysed {
            graph,
            flow,
            used,
            isa,
            lowered: Lowered { code, target, layout, lds_bytes, stack_bytes },
        })
    }

    fn isa(&self, function: &ir::Function, target: Target) -> Try<Isa> {
        let mut features = function.attributes.value("target-features").unwrap_or_default().split(',');
        if let Some(mode) = features.find(|feature| ["+enable-flat-scratch", "+tgsplit"].contains(feature)) {
            return unsupported(format!("the target feature {mode}"));
        }
        if !function.float_mode().known {
            return unsupported("a denormal mode that is dynamic, or given by `denormal_fpenv`");
        }
        if target.processor.llc22 == Llc22::Dropped {
            // Their stores need scope bits that gfx942 does without.
            return unsupported(format!("{}, an early form of gfx942", target.name()));
        }
        if target.processor.llc22 == Llc22::TooOld {
            return unsupported(format!("{}, for which its code has not been checked", target.name()));
        }
        target
            .isa()
            .map_or_else(|| unsupported(format!("{}, only gfx9 and gfx1030 to gfx1201", target.name())), Ok)
    }

    fn check_kernel(
        &self,
        kernel: &ir::Function,
        target: Target,
        layout: Option<&Layout>,
        lds_bytes: u32,
    ) -> Result<()> {
        let invalid =
            |message: String, help| Err(Diagnostic::invalid(message).at(self.source, kernel.span).help(help));
        if let Some(name) = layout.and_then(|layout| layout.hidden_not_preloaded.as_ref()) {
            let message = format!("hidden argument in kernel signature was not preloaded: {name}");
            return invalid(message, "`wavefit layout` shows what takes the SGPRs");
        }
        if lds_bytes > target.family.lds_bytes {
            let (name, most) = (target.name(), target.family.lds_bytes);
            return invalid(
                format!("{lds_bytes} bytes of LDS, where {name} has {most}"),
                "make the LDS variables smaller",
            );
        }
        Ok(())
    }
}

impl Analysed {
    fn per_lane_arguments(&self) -> Vec<PerLaneArgument> {
        let mut found = Vec::new();
        for (_, node) in self.graph.code() {
            let Op::Call(site) = &node.op else { continue };
            for ((_, scalar), words) in site.registers.iter().zip(&node.args[2..]) {
                found.extend(
                    scalar.clone().filter(|_| words.iter().any(|&word| self.flow.is_divergent(word))),
                );
            }
        }
        found.dedup();
        found
    }
}
