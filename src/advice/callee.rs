//! Which callee sets a kernel's count of vector registers.

use rustc_hash::FxHashSet;

use super::code::is_call;
use crate::machine::{Function, Operand};
use crate::source::Source;
use crate::target::Target;

/// A function that uses more vector registers than the kernel that calls it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Callee {
    /// `None` if its code is elsewhere.
    pub symbol: Option<String>,
    /// The kernel does not name it: it is what a call through a pointer is charged with.
    pub is_indirect: bool,
    /// What the kernel's own code takes.
    pub own_total_vgprs: u32,
}

impl Callee {
    /// The one of `callees` that accounts for the `total_vgprs` of `kernel`, if its own code does not.
    /// `text` is a listing's.
    pub fn of(
        kernel: &Function,
        callees: &[&Function],
        text: Option<&Source>,
        target: &Target,
        total_vgprs: u32,
    ) -> Option<Self> {
        let own = |function: &Function| super::peak::total_vgprs(target, &function.named_registers());
        let own_total_vgprs = own(kernel);
        if own_total_vgprs >= total_vgprs || !kernel.code().any(is_call) {
            return None;
        }
        // A stated count includes the function's callees, so the furthest that has it is its cause.
        let by_comment =
            || callees.iter().rfind(|callee| stated_total_vgprs(callee, text, target) >= Some(total_vgprs));
        let cause = callees.iter().find(|callee| own(callee) >= total_vgprs).or_else(by_comment);
        Some(Callee { symbol: cause.map(|callee| callee.name.clone()), is_indirect: false, own_total_vgprs })
    }

    /// If no function that the kernel names accounts for its registers, one of the file's `functions` may.
    pub fn or_largest<'a>(
        self,
        functions: impl Iterator<Item = &'a Function>,
        target: &Target,
        total_vgprs: u32,
    ) -> Self {
        let mut callable = functions.filter(|function| self.symbol.is_none() && !function.is_kernel);
        match callable
            .find(|function| super::peak::total_vgprs(target, &function.named_registers()) == total_vgprs)
        {
            Some(largest) => Callee { symbol: Some(largest.name.clone()), is_indirect: true, ..self },
            None => self,
        }
    }
}

/// A figure in the compiler's comments after a function. It includes the function's own callees.
fn stated(function: &Function, text: &Source, name: &str) -> Option<u32> {
    let after = text.text.get(function.code().last()?.span?.range().end..)?;
    let (comments, _) = after.split_once("; MemoryBound:")?;
    comments.split_once(name)?.1.lines().next()?.trim().parse().ok()
}

/// This also counts what inline assembly clobbers.
fn stated_total_vgprs(function: &Function, text: Option<&Source>, target: &Target) -> Option<u32> {
    let count = |name| stated(function, text?, name);
    Some(target.total_vgprs(count("; NumVgprs:")?, count("; NumAgprs:").unwrap_or(0)))
}

/// The one of a listing's `callees` that takes the most scratch, with its bytes.
pub fn largest_frame(callees: &[&Function], text: &Source) -> Option<(String, u32)> {
    let frames =
        callees.iter().rev().filter_map(|callee| Some((callee, stated(callee, text, "; ScratchSize:")?)));
    let (callee, bytes) = frames.filter(|&(_, bytes)| bytes > 0).max_by_key(|&(_, bytes)| bytes)?;
    Some((callee.name.clone(), bytes))
}

/// The functions that `root` names and `find` finds, at any depth, the nearest first.
pub fn named_callees<'a>(
    root: &'a Function,
    find: impl Fn(&str) -> Option<&'a Function>,
) -> Vec<&'a Function> {
    let mut seen = FxHashSet::default();
    let (mut found, mut next) = (vec![root], 0);
    while let Some(&function) = found.get(next) {
        let symbols = function.code().flat_map(|inst| &inst.operands).filter_map(|operand| match operand {
            Operand::Text(text) => text.as_str().split('@').next(),
            _ => None,
        });
        found.extend(symbols.filter_map(&find).filter(|callee| seen.insert(&callee.name)));
        next += 1;
    }
    found.split_off(1)
}
