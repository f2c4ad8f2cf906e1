//! Placing a function's values by hand. The allocator's own rules accept or refuse each place.

use ratatui::layout::Rect;

use crate::analysis::RegisterContents;
use crate::machine::VReg;
use crate::regalloc::{Location, PartialAllocation};
use crate::report::arguments::counted;
use crate::target::{File, PhysReg};
use crate::tui::canvas::Canvas;
use crate::tui::command::{Command, Motion};
use crate::tui::pressure::code;
use crate::tui::registers::map::{Map, Scene};
use crate::tui::registers::{self, words};
use crate::tui::subject::Subject;
use crate::tui::text::{Para, marked, plain, verdict};
use crate::tui::theme;
use crate::tui::trace::{Scan, Side, Trace};
use crate::tui::viewport::Viewport;

#[derive(Default)]
pub struct Placing {
    /// In the order placed.
    placed: Vec<(VReg, PhysReg)>,
    /// An index into the values that wait.
    waiting: usize,
    /// The value's own side is shown, unless the user has switched.
    switched: bool,
    /// For each side, an index into its registers.
    register: [usize; 2],
    /// The verdict on the last attempt.
    said: Option<Para>,
    map: Map,
    story: Viewport,
}

/// Enough to go wrong in: past the callee-saved SGPRs, and past a small budget.
const SPARE_REGISTERS: u32 = 8;

/// What is placed for the user: a spill slot, and the nameless values that only hand on an input.
fn is_given(trace: &Trace, value: VReg) -> bool {
    let mut users = trace.live.accesses(value).iter().filter_map(|access| trace.inst(access.at));
    let is_handed_on = trace.code[value].name.is_none()
        && trace.code[value].origin.is_none()
        && users.all(|inst| {
            inst.as_copy().is_some_and(|(to, from)| to.first_register().or(from.first_register()).is_some())
        });
    trace.code[value].class.bank.is_spill_slot() || is_handed_on
}

impl Placing {
    /// The values with no place yet, in the order in which they start.
    fn unplaced(&self, trace: &Trace) -> Vec<VReg> {
        let needs_register = |&value: &VReg| trace.location(value).is_some() && !is_given(trace, value);
        let is_waiting = |value: &VReg| self.placed.iter().all(|(placed, _)| placed != value);
        let mut values: Vec<VReg> =
            trace.code.value_ids().filter(needs_register).filter(is_waiting).collect();
        values.sort_by_key(|&value| words::start(trace, value));
        values
    }

    /// Where the scan puts each value, in the order in which they come to hand.
    pub fn solution(trace: &Trace) -> Option<String> {
        let placed = |value: VReg| {
            let first = trace.location(value)?.register()?;
            Some(format!("`{}` in {}", trace.label(value), words::tuple(trace, value, first)))
        };
        let places: Vec<String> =
            Placing::default().unplaced(trace).into_iter().map(placed).collect::<Option<_>>()?;
        (!places.is_empty()).then(|| places.join(", "))
    }

    pub fn is_complete(&self, trace: &Trace) -> bool {
        self.unplaced(trace).is_empty()
    }

    fn allocation<'a>(&self, trace: &Trace, scan: &'a Scan) -> PartialAllocation<'a> {
        let mut partial = scan.after_steps(0);
        for value in trace.code.value_ids().filter(|&value| is_given(trace, value)) {
            partial.locations[value.index()] = trace.location(value);
        }
        for &(value, first) in &self.placed {
            partial.locations[value.index()] = Some(Location::Register { first, high_half: false });
        }
        partial
    }

    /// The value in hand, the side that is shown, and its registers.
    fn view(&self, trace: &Trace) -> (Option<VReg>, Side, Vec<PhysReg>) {
        let value = self.unplaced(trace).get(self.waiting).copied();
        let is_scalar = value.is_some_and(|value| !trace.code[value].class.bank.is_vector());
        let side = if is_scalar != self.switched { Side::Scalar } else { Side::Vector };
        let spare = if side == Side::Scalar { 4 * SPARE_REGISTERS } else { SPARE_REGISTERS };
        (value, side, trace.registers(side, spare))
    }

    pub fn apply(&mut self, command: Command, trace: &Trace) -> Option<()> {
        let (scan, (value, side, registers)) = (trace.scan.as_ref()?, self.view(trace));
        let register = &mut self.register[side as usize];
        match command {
            Command::Row(motion) => *register = motion.within(*register, registers.len() - 1, 8),
            Command::Cell { row, .. } => *register = row.min(registers.len() - 1),
            Command::Column(motion) => self.waiting = motion.around(self.waiting, self.unplaced(trace).len()),
            Command::SwitchFile => self.switched ^= true,
            Command::Detail(motion) => self.story.scroll(motion),
            Command::Undo => (_, self.waiting, self.said) = (self.placed.pop(), 0, None),
            Command::Accept => {
                let (value, first) = (value?, *registers.get(*register)?);
                let (name, tuple) = (trace.label(value), words::tuple(trace, value, first));
                self.said = Some(match self.allocation(trace, scan).refusal(value, first) {
                    Some(refusal) => verdict(
                        false,
                        &format!("Not {tuple}: {}.", words::refusal(trace, value, first, refusal)),
                    ),
                    None => {
                        self.placed.push((value, first));
                        (self.waiting, self.switched) = (0, false);
                        verdict(true, &format!("`{name}` is in {tuple}."))
                    }
                });
            }
            _ => {}
        }
        None
    }

    fn prose(
        &self,
        trace: &Trace,
        scan: &Scan,
        contents: &RegisterContents,
        value: Option<VReg>,
    ) -> Vec<Para> {
        let mut prose: Vec<Para> = self.said.iter().cloned().collect();
        let Some(value) = value else {
            let [yours, ours] = [contents, &trace.contents].map(|contents| contents.used.extent(File::Vgpr));
            let score = format!("You used {}; wavefit's allocator uses {ours}.", counted(yours, "VGPR"));
            let again = (yours > ours).then(|| {
                marked(
                    "→",
                    theme::KEY,
                    &format!("Can you do with {ours}? Press u to take values back, and try again."),
                )
            });
            return [marked("●", theme::ACCENT, &score)].into_iter().chain(again).collect();
        };
        prose.push(marked("▒", theme::TEXT, &format!("Place {}.", words::value(trace, value))));
        prose.push(registers::quote(trace, words::start(trace, value)));
        let partial = self.allocation(trace, scan);
        if File::ALL
            .iter()
            .all(|&file| partial.refusals(value, file, file.capacity()).iter().all(Option::is_some))
        {
            prose.push(marked("!", theme::WARNING, "No place is left for it. u takes the last value back."));
        }
        prose
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, subject: &Subject, trace: &Trace) {
        let Some(scan) = &trace.scan else { return };
        let (value, side, registers) = self.view(trace);
        let locations = self.allocation(trace, scan).locations;
        let contents =
            RegisterContents::of(&trace.code, &trace.live, |value| locations[value.index()]?.register());
        let [map, story, listing] = registers::split(area);
        let progress =
            format!("{} of {} placed", self.placed.len(), self.placed.len() + self.unplaced(trace).len());
        let inside = canvas.panel(map, side.name(), &[plain(progress), subject.target(), subject.name()]);
        let position = value.map_or(0, |value| words::start(trace, value).index());
        let cursor = (self.register[side as usize].min(registers.len() - 1), position);
        let scene =
            Scene { contents: &contents, cursor: Some(cursor), ghost: value, ..Scene::of(trace, &registers) };
        self.map.draw(canvas, inside, &scene, true);
        canvas.footnote(map, scene.legend());
        canvas.on_wheel(map, Command::Row);
        let prose = self.prose(trace, scan, &contents, value);
        canvas.page(story, "The rules", &prose, (&self.story, "K J", Command::Detail));
        code::draw(
            canvas,
            listing,
            &[],
            (trace, side),
            (position, &Viewport::default(), |_| Command::Row(Motion::Stay)),
        );
    }
}
