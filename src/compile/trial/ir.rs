//! Trials of IR: the module with attributes rewritten, compiled by llc or allocated by wavefit.
//!
//! An attribute of one kernel has no effect on another, so one compile carries a change for each kernel.
//! That keeps the time linear in the size of the module.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Product, Request};
use crate::compile::change::Change;
use crate::compile::parallel::in_parallel;
use crate::compile::program::Program;
use crate::compile::text::Text;
use crate::ir;
use crate::source::{Result, Source, Span};
use crate::target::MeasuredBy;

pub fn can_try(program: &Program, change: &Change) -> bool {
    match program.text() {
        Ok(text) if text.is_mir => matches!(change, Change::WavesPerEu(..)),
        Ok(_) => {
            !change.attributes().is_empty()
                || matches!(change, Change::RemoveAttribute(_) | Change::Inline(_))
        }
        Err(_) => false,
    }
}

/// The requests that go into one compile.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Batch<'a> {
    Unchanged,
    /// The first change of each kernel's attributes, or the second, and so on.
    Attributes(usize),
    /// Inlining changes every caller, so it has a compile of its own.
    Inline(&'a str),
}

pub fn try_all(
    program: &Arc<Program>,
    by: MeasuredBy,
    requests: &[Request],
    step: &(dyn Fn() + Sync),
) -> Vec<Result<Product>> {
    if program.text().is_ok_and(|text| text.is_mir) {
        let waves = |request: &Request| match request.change {
            Some(&Change::WavesPerEu(waves, _)) => Some(waves),
            _ => None,
        };
        return requests
            .iter()
            .map(|request| Ok(Product::Allocation(waves(request))))
            .inspect(|_| step())
            .collect();
    }
    let mut changes_so_far = FxHashMap::<&str, usize>::default();
    let mut batches = FxHashMap::<Batch, Vec<Request>>::default();
    let mut batch_of_request = Vec::new();
    for &request in requests {
        let batch = match request.change {
            None => Batch::Unchanged,
            Some(Change::Inline(callee)) => Batch::Inline(callee),
            Some(_) => Batch::Attributes(
                *changes_so_far.entry(request.symbol).and_modify(|count| *count += 1).or_default(),
            ),
        };
        batches.entry(batch).or_default().push(request);
        batch_of_request.push(batch);
    }
    let compiled = in_parallel(&Vec::from_iter(batches), |(batch, requests)| {
        let changed =
            if *batch == Batch::Unchanged { Ok(program.clone()) } else { changed(program, requests) };
        let compiled = changed.and_then(|changed| match by {
            MeasuredBy::Compiler => changed.compiled().map(drop).map(|()| changed),
            MeasuredBy::Wavefit => changed.build(None).map(|_| changed),
        });
        requests.iter().for_each(|_| step());
        (*batch, compiled.map(Product::Module))
    });
    let compiled = FxHashMap::from_iter(compiled);
    batch_of_request.iter().map(|batch| compiled[batch].clone()).collect()
}

fn changed(program: &Program, requests: &[Request]) -> Result<Arc<Program>> {
    let Text { source, module, .. } = &**program.text()?;
    let mut rewrite = ir::Rewrite::new(source, module);
    let (mut tried, mut any_calls) = (FxHashSet::default(), false);
    for request in requests {
        let Some((kernel, change)) = module.function_named(request.symbol).zip(request.change) else {
            continue;
        };
        for (name, value) in change.attributes() {
            rewrite.set_attribute(kernel, &name, &value);
        }
        match change {
            Change::RemoveAttribute(name) => _ = rewrite.remove_attribute(kernel, name),
            Change::Inline(symbol) if let Some(callee) = module.function_named(symbol) => {
                rewrite.inline(callee);
            }
            _ => {}
        }
        tried.insert(kernel.id);
        any_calls = any_calls || !module.reach(kernel).callees.is_empty();
    }
    // The other kernels need not be compiled, unless they can bear on the LDS of a shared callee.
    for other in
        module.definitions().filter(|other| !any_calls && other.is_kernel() && !tried.contains(&other.id))
    {
        if let Some((first, last)) = other.instructions().next().zip(other.instructions().last()) {
            rewrite.replace(Span { start: first.span.start, end: last.span.end }, "ret void".into());
        }
    }
    let source = Source { name: source.name.clone(), text: rewrite.finish() };
    Ok(program.with_text(Arc::new(Text { module: ir::parse(&source)?, source, is_mir: false })))
}
