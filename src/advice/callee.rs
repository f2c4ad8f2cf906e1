//! Which callee sets a kernel's count of vector registers.

use rustc_hash::FxHashSet;

use super::code::is_call;
use crate::machine::{Function, Operand};
use crate::source::Source;
use crate::target::Target;

/// A function that uses more vector registers than the kernel that calls it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Callee {
    /// `None` if it is called through a pointer, or its code is elsewhere.
    pub symbol: Option<String>,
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
        let own = |function: &Function| super::total_vgprs(target, &function.named_registers());
        let own_total_vgprs = own(kernel);
        if own_total_vgprs >= total_vgprs || !kernel.code().any(is_call) {
            return None;
        }
        // A stated count includes the function's callees, so the furthest that has it is its cause.
        let by_comment =
            || callees.iter().rfind(|callee| stated_total_vgprs(callee, text, target) >= Some(total_vgprs));
        let cause = callees.iter().find(|callee| own(callee) >= total_vgprs).or_else(by_comment);
        Some(Callee { symbol: cause.map(|callee| callee.name.clone()), own_total_vgprs })
    }
}

/// By the compiler's comments after a function, which also count what inline assembly clobbers.
fn stated_total_vgprs(function: &Function, text: Option<&Source>, target: &Target) -> Option<u32> {
    let after = text?.text.get(function.code().last()?.span?.range().end..)?;
    let count = |name: &str| after.split_once(name)?.1.lines().next()?.trim().parse().ok();
    Some(target.total_vgprs(count("; NumVgprs:")?, count("; NumAgprs:").unwrap_or(0)))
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
