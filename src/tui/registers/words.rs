//! The allocator's decisions and refusals, in sentences.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use ratatui::text::Span;

use crate::analysis::InstIndex;
use crate::machine::{Bank, Reg, RegClass, VReg};
use crate::regalloc::{Eviction, Location, Reason, Refusal, Waste};
use crate::report::arguments::{counted, listed, some_of};
use crate::target::{File, PhysReg};
use crate::tui::text::{Para, marked, muted, span};
use crate::tui::theme;
use crate::tui::trace::{Scan, Trace};

/// The first instruction at which `value` is live.
pub fn start(trace: &Trace, value: VReg) -> InstIndex {
    trace.live.extent(value).map_or(InstIndex(0), |extent| *extent.start())
}

fn noun(bank: Bank) -> &'static str {
    match bank {
        Bank::Sgpr => "SGPR",
        Bank::Vgpr => "VGPR",
        Bank::Agpr => "AGPR",
        Bank::AnyVector => "vector register",
        Bank::ScalarSlot | Bank::VectorSlot => "spilled dword",
    }
}

/// `` `%x` (4 VGPRs, live 12-40) ``.
pub fn value(trace: &Trace, value: VReg) -> String {
    let class = trace.code[value].class;
    let (from, to) = trace.live.extent(value).map(RangeInclusive::into_inner).unwrap_or_default();
    let life = if from == to { format!("at {from}") } else { format!("{from}-{to}") };
    format!("`{}` ({}, live {life})", trace.label(value), counted(class.dwords(), noun(class.bank)))
}

/// The registers that `value` would have from `first`, as far as there are any.
pub fn tuple(trace: &Trace, value: VReg, first: PhysReg) -> String {
    let end = if first.file() == File::Sgpr && !first.is_vcc() {
        PhysReg::VCC.number()
    } else {
        first.file().capacity()
    };
    first.tuple(trace.code[value].class.dwords().min(end - first.number())).to_string()
}

pub fn reason(trace: &Trace, reason: Reason) -> String {
    match reason {
        Reason::Copy(Reg::Virtual(other)) => {
            format!("a copy to or from `{}` vanishes there", trace.label(other))
        }
        Reason::Copy(Reg::Physical(reg)) => format!("a copy to or from {reg} vanishes there"),
        Reason::Vcc => "that shortens its instructions, or saves a numbered SGPR".into(),
        Reason::BestFit => "of the places that add no register, that leaves the smallest hole".into(),
        Reason::FirstFit => "that is the lowest free place".into(),
        Reason::WholeWave => "it is written in all lanes, so it shares only with other such values".into(),
        Reason::Split => "it is split off a value that no single register could hold".into(),
        Reason::Kept => "the compiled code has it there, and wavefit found nothing better".into(),
        Reason::SpillSlot => "that is the spill slot of an evicted value".into(),
    }
}

pub fn place(trace: &Trace, value: VReg) -> String {
    match trace.location(value) {
        Some(Location::Register { first, .. }) => tuple(trace, value, first),
        Some(Location::Lanes { .. }) => "lanes of a VGPR".into(),
        Some(Location::Slot(_)) | None => "a spill slot".into(),
    }
}

pub fn eviction(trace: &Trace, scan: &Scan, eviction: Eviction) -> String {
    let (label, at) = (trace.label(eviction.value), scan.index_of(eviction.at));
    let next = eviction
        .next_use
        .map_or("has no further use".into(), |next| format!("is not needed until {}", scan.index_of(next)));
    let fate = match eviction.rematerialised {
        true => "It is rematerialised: computed anew when it is needed.",
        false => "It is stored, and reloaded when it is needed.",
    };
    format!(
        "Too much is live at {at}. `{label}` {next}, so it gives up {}. {fate}",
        counted(eviction.dwords, "register")
    )
}

fn class_rule(class: RegClass, first: PhysReg) -> String {
    match class.limit {
        _ if !class.bank.allows(first.file()) => format!("its instructions need it in {}s", noun(class.bank)),
        _ if first.is_vcc() => "it cannot be in vcc".into(),
        RegClass::UNLIMITED if first.number() >= class.lowest.into() => {
            "it would run past the end of the file".into()
        }
        limit => {
            let (letter, end) = (first.file().letter(), u32::from(limit).min(first.file().capacity()));
            format!(
                "its instructions can only name {letter}{} to {letter}{}",
                class.lowest,
                end.saturating_sub(1)
            )
        }
    }
}

/// Why `value` cannot start at `first`, as a clause.
pub fn refusal(trace: &Trace, value: VReg, first: PhysReg, refusal: Refusal) -> String {
    match refusal {
        Refusal::NotInClass => format!("wrong class: {}", class_rule(trace.code[value].class, first)),
        Refusal::Misaligned { align } => {
            let start = if align == 2 { "an even register".into() } else { format!("a multiple of {align}") };
            format!("misaligned: on {} it must start at {start}", trace.target.name())
        }
        Refusal::Reserved(reg) => {
            format!("reserved: {reg} is set aside, for the stack, scratch or saving exec")
        }
        Refusal::OverBudget(reg) => format!("over budget: {reg} is more than this kernel may use"),
        Refusal::WholeWave(reg) => {
            format!("whole-wave values keep to registers of their own, which rules out {reg}")
        }
        Refusal::LostAtCall { reg, at } => format!("lost at a call: the callee at {at} may overwrite {reg}"),
        Refusal::Fixed { reg, at } => format!("taken: at {at} {reg} holds an input, an argument or a result"),
        Refusal::Taken { reg, by, at } => {
            format!("taken: {reg} holds `{}`, and both are live at {at}", trace.label(by))
        }
    }
}

/// A refusal as a mark beside a register, and in a word or two.
pub fn brief(refusal: Option<Refusal>) -> (Span<'static>, &'static str) {
    let bad = |mark| span(mark, theme::BAD);
    match refusal {
        None => (span("✓", theme::GOOD.bold()), "free"),
        Some(Refusal::Taken { .. } | Refusal::Fixed { .. }) => (bad("✗"), "taken"),
        Some(Refusal::Misaligned { .. }) => (span("≠", theme::WARNING), "misaligned"),
        Some(Refusal::LostAtCall { .. }) => (bad("c"), "lost at a call"),
        Some(Refusal::Reserved(_) | Refusal::WholeWave(_)) => (muted("r"), "reserved"),
        Some(Refusal::OverBudget(_)) => (muted(">"), "over budget"),
        Some(Refusal::NotInClass) => (muted("-"), "wrong class"),
    }
}

/// The candidates for a value, a line for each verdict.
pub fn candidates(trace: &Trace, registers: &[PhysReg], refusals: &[Option<Refusal>]) -> Vec<Para> {
    let mut named = HashSet::new();
    let mut groups: Vec<(Span, &str, Vec<String>)> = Vec::new();
    for (reg, &refusal) in
        registers.iter().zip(refusals).filter(|(_, refusal)| **refusal != Some(Refusal::NotInClass))
    {
        let (mark, word) = brief(refusal);
        // A tuple is named once, at its first register.
        if let Some(Refusal::Taken { by, .. }) = refusal
            && !named.insert(by)
        {
            continue;
        }
        let item = match refusal {
            Some(Refusal::Taken { by, .. }) => format!("{reg} by `{}`", trace.label(by)),
            _ => reg.to_string(),
        };
        match groups.iter_mut().find(|group| group.1 == word) {
            Some(group) => group.2.push(item),
            None => groups.push((mark, word, vec![item])),
        }
    }
    let line = |(mark, word, items): (Span, &str, Vec<String>)| {
        marked(&mark.content, mark.style, &format!("{word}: {}", some_of(items, 4)))
    };
    groups.into_iter().map(line).collect()
}

/// Where the vector registers go.
pub fn waste(waste: Waste, total: u32) -> String {
    let parts = [
        (waste.live, "live at the peak"),
        (waste.alignment, "empty for alignment"),
        (waste.fragmentation, "empty between values"),
        (waste.reserved, "set aside"),
        (waste.callees, "for calls"),
        (waste.rounding, "before the AGPRs start"),
    ];
    let parts =
        parts.into_iter().filter(|&(count, _)| count > 0).map(|(count, what)| format!("{count} {what}"));
    format!("{}: {}.", counted(total, "vector register"), listed(parts))
}
