//! What the panel beside the map says: about a picked value, a step of the scan, or the cursor.

use ratatui::text::Span;

use super::{Registers, words};
use crate::analysis::{Dword, InstIndex, Occupant};
use crate::machine::{Reg, VReg};
use crate::regalloc::{Location, PartialAllocation, Reason, Refusal, Step};
use crate::report::arguments::{file_and_line, some_of};
use crate::target::{File, PhysReg};
use crate::tui::pressure::code::instruction;
use crate::tui::text::{Para, aside, marked, muted, para, row, verdict};
use crate::tui::theme;
use crate::tui::trace::{Scan, Side, Trace};

#[derive(Default)]
pub struct Story {
    pub title: String,
    pub prose: Vec<Para>,
    /// For each register: whether the value in question could start there.
    pub verdicts: Vec<Span<'static>>,
}

/// Why `value` could not start at each of `registers`.
fn refusals(partial: &PartialAllocation, value: VReg, registers: &[PhysReg]) -> Vec<Option<Refusal>> {
    let count = |file| registers.iter().filter(|reg| reg.file() == file).map(|reg| reg.number() + 1).max();
    let by_file =
        File::ALL.map(|file| count(file).map_or(Vec::new(), |count| partial.refusals(value, file, count)));
    registers.iter().map(|reg| by_file[reg.file() as usize][reg.number() as usize]).collect()
}

fn verdicts(refusals: &[Option<Refusal>]) -> Vec<Span<'static>> {
    refusals.iter().map(|&refusal| words::brief(refusal).0).collect()
}

fn chosen(trace: &Trace, scan: &Scan, value: VReg) -> String {
    let because =
        scan.reason(value).map_or(String::new(), |reason| format!(": {}", words::reason(trace, reason)));
    format!("{}{because}", words::place(trace, value))
}

/// The instruction at `at`.
pub fn quote(trace: &Trace, at: InstIndex) -> Para {
    Para { lead: muted(format!("{at} ")), text: row(instruction(trace, at)) }
}

fn why_not(
    tab: &Registers,
    trace: &Trace,
    scan: &Scan,
    value: VReg,
    (registers, index): (&[PhysReg], usize),
) -> Story {
    let refusals = refusals(&scan.after_steps(tab.steps.unwrap_or(usize::MAX)), value, registers);
    let (reg, name) = (registers[index], words::value(trace, value));
    let tuple = words::tuple(trace, value, reg);
    let answer = match refusals[index] {
        _ if trace.location(value).and_then(Location::register) == Some(reg) => {
            para(&format!("{name} is in {}. Move to another register with ↑↓.", chosen(trace, scan, value)))
        }
        Some(refusal) => verdict(
            false,
            &format!("{name} cannot be in {tuple}. It is {}.", words::refusal(trace, value, reg, refusal)),
        ),
        None => verdict(
            true,
            &format!("{name} could be in {tuple} too. It went to {}.", chosen(trace, scan, value)),
        ),
    };
    let prose = [answer].into_iter().chain(words::candidates(trace, registers, &refusals)).collect();
    Story { title: format!("Why not {reg}?"), prose, verdicts: verdicts(&refusals) }
}

/// The values of the same side that have their places, and are live where `value` starts.
fn active(trace: &Trace, partial: &PartialAllocation, value: VReg) -> Para {
    let start = trace.live.segments(value).first().map_or(Default::default(), |segment| segment.start);
    let is_vector = |value: VReg| trace.code[value].class.bank.is_vector();
    let mut active: Vec<(PhysReg, VReg)> = (trace.code.value_ids())
        .filter_map(|other| Some((partial.locations[other.index()]?.register()?, other)))
        .filter(|&(_, other)| is_vector(other) == is_vector(value) && trace.live.units_at(other, start) != 0)
        .collect();
    active.sort_unstable();
    let names = active
        .iter()
        .map(|&(first, other)| format!("`{}` {}", trace.label(other), words::tuple(trace, other, first)));
    let names = if active.is_empty() { "none".into() } else { some_of(names, 8) };
    marked("●", theme::ACCENT, &format!("active: {names}"))
}

fn step(trace: &Trace, scan: &Scan, steps: usize, registers: &[PhysReg]) -> Story {
    let title = format!("Step {steps}");
    match steps.checked_sub(1).and_then(|last| scan.steps().get(last)) {
        None => {
            let prose = vec![para("Only what the code itself names has a register yet. Press . for a step.")];
            Story { title: "Before the scan".into(), prose, ..Story::default() }
        }
        Some(&Step::Evicted(eviction)) => {
            let evicted = marked("↓", theme::WARNING, &words::eviction(trace, scan, eviction));
            Story {
                title,
                prose: vec![evicted, quote(trace, scan.index_of(eviction.at))],
                ..Story::default()
            }
        }
        Some(&Step::Assigned(value, reason)) => {
            let mut prose = vec![para(&format!(
                "{} goes to {}.",
                words::value(trace, value),
                chosen(trace, scan, value)
            ))];
            if reason == Reason::SpillSlot {
                return Story { title, prose, ..Story::default() };
            }
            let partial = scan.after_steps(steps - 1);
            let refusals = refusals(&partial, value, registers);
            prose.push(active(trace, &partial, value));
            prose.extend(words::candidates(trace, registers, &refusals));
            Story { title, prose, verdicts: verdicts(&refusals) }
        }
    }
}

fn describe_occupant(trace: &Trace, occupant: Occupant, reg: PhysReg, at: InstIndex) -> Para {
    let is_after = trace.contents.at(reg, at.write_point()).any(|after| after == occupant);
    let point = if is_after { at.write_point() } else { at.read_point() };
    let dword = Dword(occupant.value().map_or(Reg::Physical(reg), Reg::Virtual), 0);
    let line = trace.defining_lines(point, [dword]).into_values().next();
    let variable = line.and_then(|line| trace.sources.variables.name(line));
    let variable = variable.map(|name| format!(" It belongs to `{name}`.")).unwrap_or_default();
    if let Some((value, scan)) = occupant.value().zip(trace.scan.as_ref()) {
        return para(&format!(
            "{} is in {}.{variable}",
            words::value(trace, value),
            chosen(trace, scan, value)
        ));
    }
    let live = trace.contents.describe(&trace.live, &trace.cfg, occupant, reg, point);
    let source =
        |at| trace.sources.line(at).map_or(String::new(), |line| format!(" ({})", file_and_line(line)));
    let what = live
        .written
        .map_or("what it was given".into(), |at| format!("what instruction {at}{} wrote", source(at)));
    let read = live.next_use.map_or(String::new(), |at| format!(", for {at}{} to read", source(at)));
    para(&format!("{} holds {what}{read}.{variable}", trace.occupant_name(occupant)))
}

fn at_cursor(tab: &Registers, trace: &Trace, reg: PhysReg, at: InstIndex) -> Story {
    let occupant = tab.occupant(trace, reg, at);
    let empty = || para(&format!("{reg} holds nothing here."));
    let mut prose = vec![
        occupant.map_or_else(empty, |occupant| describe_occupant(trace, occupant, reg, at)),
        quote(trace, at),
    ];
    if let Some((waste, total)) =
        trace.scan.as_ref().map(|scan| scan.waste).filter(|_| tab.side == Side::Vector)
    {
        prose.push(aside(&words::waste(waste, total)));
    }
    if !trace.approximate.is_empty() {
        let opcodes = trace.approximate.join(", ");
        prose.push(marked("!", theme::WARNING, &format!("Liveness is approximate, because of {opcodes}.")));
    }
    Story { title: format!("{reg} at {at}"), prose, ..Story::default() }
}

pub fn tell(
    tab: &Registers,
    trace: &Trace,
    registers: &[PhysReg],
    (index, position): (usize, usize),
) -> Story {
    match (&trace.scan, tab.picked, tab.steps) {
        (Some(scan), Some(value), _) => why_not(tab, trace, scan, value, (registers, index)),
        (Some(scan), None, Some(steps)) => step(trace, scan, steps, registers),
        _ => at_cursor(tab, trace, registers[index], InstIndex::new(position)),
    }
}
