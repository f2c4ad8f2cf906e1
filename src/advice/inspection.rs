//! What the code behind a kernel's figures shows: the compiler's listing, or our own allocation.

use super::callee::{Callee, largest_frame, named_callees};
use super::code::Code;
use super::fix::Outcome;
use super::peak::{Holes, PeakUse, pinned_registers};
use super::values::{Value, spilled};
use crate::analysis::HotLoop;
use crate::artifact::Grant;
use crate::artifact::disassembly::UNDECODED;
use crate::ir;
use crate::load::{Kernel, Variables};
use crate::machine::Function;
use crate::source::{Diagnostic, Result, Source};
use crate::target::{Figures, File, MeasuredBy, PhysReg, RegSet};

#[derive(Default)]
pub struct Inspection {
    pub code: Option<Code>,
    /// `None` where liveness is approximate.
    pub peak: Option<PeakUse>,
    pub spilled: Vec<Value>,
    pub holes: Option<Holes>,
    pub callee: Option<Callee>,
    /// The callee with the most scratch, and its bytes.
    pub callee_frames: Option<(String, u32)>,
    /// What the constraints of inline assembly name.
    pub pinned: RegSet,
    /// What the instructions of inline assembly use in a listing, whoever chose those registers.
    pub in_inline_assembly: RegSet,
    /// The highest register of each file that the code uses and its descriptor does not grant.
    pub ungranted: Vec<PhysReg>,
    /// Why some instructions are not fully known.
    pub doubt: Option<Diagnostic>,
}

impl Inspection {
    pub fn of(kernel: &Kernel, figures: &Figures) -> Result<Self> {
        let mut inspection = match figures.by {
            MeasuredBy::Wavefit => Inspection::of_ours(kernel)?,
            MeasuredBy::Compiler => Inspection::of_listing(&kernel.with_lines(), figures)?,
        };
        inspection.name_values(kernel);
        Ok(inspection)
    }

    /// Gives the values at the peak, and those that spill, the user's names.
    pub fn name_values(&mut self, kernel: &Kernel) {
        let lists = self.peak.iter_mut().map(|peak| &mut peak.values).chain([&mut self.spilled]);
        let mut variables = None;
        for values in lists.filter(|values| !values.is_empty()) {
            let variables = variables.get_or_insert_with(|| Variables::of(kernel));
            *values = Value::named(std::mem::take(values), variables, &kernel.file);
        }
    }

    fn of_listing(kernel: &Kernel, figures: &Figures) -> Result<Self> {
        let listings = kernel.listings()?;
        let (text, target, total_vgprs) = (&listings.source, &kernel.target, figures.total_vgprs);
        let listing = listings.get(&kernel.name).ok_or_else(|| kernel.missing_from(text))?;
        let function = &listing.function;
        let callees = named_callees(function, |name| Some(&listings.get(name)?.function));
        let callee =
            Callee::of(function, &callees, Some(text), target, total_vgprs).filter(|_| !figures.rounded);
        let others = listings.functions.iter().map(|listing| &listing.function);
        let peak = listing.approximate.is_empty().then(|| PeakUse::of(function, target));
        let code = Code::of(function, Some(text));
        let approximate = listing.approximate.first().map(|mnemonic| {
            Diagnostic::warning(format!(
                "what is live in `{}` cannot be told, because of `{mnemonic}`",
                kernel.short_name
            ))
        });
        // After bytes that a disassembler cannot decode, what it takes for instructions may be their operands.
        let is_garbled =
            listings.undecoded.is_none() && listing.approximate.iter().any(|opcode| opcode == UNDECODED);
        Ok(Inspection {
            spilled: if code.traffic.spills > 0 { spilled(function, Some(text)) } else { Vec::new() },
            holes: peak.as_ref().map(|peak| Holes { by: figures.by, count: peak.holes, total_vgprs }),
            peak,
            callee: callee.map(|callee| callee.or_largest(others, target, total_vgprs)),
            callee_frames: largest_frame(&callees, text),
            pinned: RegSet::default(),
            in_inline_assembly: in_inline_assembly(function, text),
            ungranted: listings
                .grant(&kernel.name)
                .filter(|_| !is_garbled)
                .map(|grant| ungranted(function, grant))
                .unwrap_or_default(),
            doubt: listings.undecoded.clone().or(approximate).or_else(|| {
                kernel
                    .is_listed
                    .then(|| Diagnostic::warning("a listing has no descriptors, so only its code is judged"))
            }),
            code: Some(code),
        })
    }

    fn of_ours(kernel: &Kernel) -> Result<Self> {
        let ours = kernel.allocate(None)?;
        let (code, total_vgprs) = (&ours.allocation.code, ours.figures.total_vgprs);
        let (text, function) = kernel.ir()?;
        let allocate = |id: ir::FunctionId| kernel.program().ok()?.allocate(&text.module[id].name, None).ok();
        let callees: Vec<_> = text.module.reach(function).callees.into_iter().filter_map(allocate).collect();
        let frames = callees.iter().map(|callee| (callee.input.name.clone(), callee.figures.scratch_bytes));
        let callee_frames = frames.filter(|&(_, bytes)| bytes > 0).max_by_key(|&(_, bytes)| bytes);
        let callees: Vec<_> = callees.iter().map(|callee| &callee.allocation.code).collect();
        Ok(Inspection {
            code: Some(Code::of(code, None)),
            peak: Some(PeakUse::of(&ours.input, &kernel.target)),
            spilled: spilled(code, None),
            holes: Some(Holes { by: MeasuredBy::Wavefit, count: ours.waste().alignment, total_vgprs }),
            callee: Callee::of(code, &callees, None, &kernel.target, total_vgprs),
            callee_frames,
            pinned: pinned_registers(&ours.input),
            ..Inspection::default()
        })
    }
}

/// Scalar registers are left to `verify`: how many the hardware grants depends on more than the descriptor.
fn ungranted(function: &Function, grant: Grant) -> Vec<PhysReg> {
    let (budget, named) = (grant.in_granules().budget(function), function.named_registers());
    let highest =
        |(file, granted)| (named.extent(file) > granted).then(|| PhysReg::new(file, named.extent(file) - 1));
    [(File::Vgpr, budget.vgprs), (File::Agpr, budget.agprs)].into_iter().filter_map(highest).collect()
}

/// The registers between the comments that LLVM writes around inline assembly.
fn in_inline_assembly(function: &Function, text: &Source) -> RegSet {
    let (mut registers, mut is_inside, mut read_to) = (RegSet::default(), false, None);
    for (inst, span) in function.code().filter_map(|inst| Some((inst, inst.span?.range()))) {
        let line_before = || text.text.get(..span.start)?.trim_end().rfind('\n');
        let between =
            text.text.get(read_to.or_else(line_before).unwrap_or(0)..span.start).unwrap_or_default();
        if let Some((_, marker)) = between.rsplit_once(";;#ASM") {
            is_inside = marker.starts_with("START");
        }
        if is_inside {
            inst.registers()
                .flat_map(|operand| operand.physical_registers())
                .for_each(|reg| registers.insert(reg));
        }
        read_to = Some(span.end);
    }
    registers
}

/// The figures of one compile, with what a trial shows beside them. `waves` is for our own allocator.
pub fn outcome(kernel: &Kernel, by: MeasuredBy, waves: Option<u32>) -> Result<Outcome> {
    let of = |figures, function: &Function, text| Outcome {
        figures,
        agpr_copies_in_loops: Code::of(function, text).in_loops().agpr_copies,
        hot_loop: HotLoop::of(function, &kernel.target, text),
    };
    if by == MeasuredBy::Wavefit {
        let ours = kernel.allocate(waves)?;
        return Ok(of(ours.figures.clone(), &ours.allocation.code, None));
    }
    let listings = kernel.listings()?;
    let listing = listings.get(&kernel.name).ok_or_else(|| kernel.missing_from(&listings.source))?;
    Ok(of(kernel.compiler()?, &listing.function, Some(&listings.source)))
}
