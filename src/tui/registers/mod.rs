//! The Registers tab: what is in which register and when, how the scan got there, and why not elsewhere.

pub mod map;
mod story;
pub mod words;

use ratatui::layout::Rect;

use self::map::{Map, Scene};
pub use self::story::quote;
use super::canvas::{Canvas, size, split_bottom, split_left, split_top};
use super::command::{Command, Motion};
use super::pressure::{code, next_among};
use super::subject::Subject;
use super::text::{plain, row, span};
use super::theme;
use super::trace::{Scan, Side, Trace};
use super::viewport::Viewport;
use crate::analysis::{InstIndex, Occupant};
use crate::machine::VReg;
use crate::regalloc::{Location, Step};
use crate::target::PhysReg;

/// Unused registers that are shown all the same, so that they can be asked about.
const SPARE_REGISTERS: u32 = 2;
/// Up to this many, the scan is shown with a row for each register, and so with its verdict on each.
const FEW_REGISTERS: usize = 24;
/// From this width on, the explanation stands beside the map.
const WIDE: usize = 116;
/// A scan of any length plays in about this many ticks.
const PLAYING_TICKS: usize = 250;

#[derive(Default)]
pub struct Registers {
    side: Side,
    /// An index into the side's registers.
    register: usize,
    /// `None` is the highest peak.
    position: Option<usize>,
    /// How many steps of the scan are shown; `None` for the finished allocation.
    pub steps: Option<usize>,
    pub playing: bool,
    /// The value that "why not here?" is asked about.
    picked: Option<VReg>,
    map: Map,
    story: Viewport,
    code: Viewport,
}

/// The areas of the map, the explanation and, where there is room for it, the code.
pub fn split(area: Rect) -> [Rect; 3] {
    let (width, height) = size(area);
    let [map, rest] = match width {
        WIDE.. => split_left(area, width - (width * 2 / 5).min(60)),
        _ => split_bottom(area, (height / 3).clamp(6, 14)),
    };
    let [story, code] = match size(rest) {
        (_, height @ 24..) => split_top(rest, (height * 2 / 5).max(12)),
        (width @ 88.., _) => split_left(rest, width / 2),
        _ => split_top(rest, usize::MAX),
    };
    [map, story, code]
}

/// The finished allocation at a glance, in its panel.
pub fn draw_overview(canvas: &mut Canvas, area: Rect, trace: &Trace, side: Side) {
    let inside = canvas.panel(area, "Registers", &[trace.whose()]);
    let registers = trace.registers(side, 0);
    Map::default().draw(canvas, inside, &Scene::of(trace, &registers), false);
}

impl Registers {
    /// Before the first step of the scan.
    pub fn at_start() -> Self {
        Registers { steps: Some(0), position: Some(0), ..Registers::default() }
    }

    /// For the same kernel, allocated again: the cursor stays, but the values and steps are new.
    pub fn renewed(self) -> Self {
        Registers { steps: None, playing: false, picked: None, ..self }
    }

    fn registers(&self, trace: &Trace) -> Vec<PhysReg> {
        trace.registers(self.side, SPARE_REGISTERS)
    }

    fn cursor(&self, trace: &Trace, registers: &[PhysReg]) -> (usize, usize) {
        let peak = trace.peaks(self.side).first().map_or(0, |&at| at.index());
        let position = self.position.unwrap_or(peak).min(trace.positions().saturating_sub(1));
        (self.register.min(registers.len().saturating_sub(1)), position)
    }

    /// What is in the register at the cursor, as far as the scan has come.
    fn occupant(&self, trace: &Trace, reg: PhysReg, at: InstIndex) -> Option<Occupant> {
        let points = [at.write_point(), at.read_point()];
        let mut occupants = points.into_iter().flat_map(|point| trace.contents.at(reg, point));
        occupants.find(|&occupant| trace.is_assigned(occupant, self.steps))
    }

    /// Drops the picked value, or leaves the scan. False if there was neither.
    pub fn back(&mut self) -> bool {
        self.playing = false;
        self.picked.take().is_some() || self.steps.take().is_some()
    }

    pub fn tick(&mut self, trace: &Trace) {
        if let Some(scan) = trace.scan.as_ref().filter(|_| self.playing) {
            let stride = scan.steps().len().div_ceil(PLAYING_TICKS);
            self.step(trace, scan, Motion::To(self.steps.unwrap_or(0) + stride));
            self.playing = self.steps.is_some();
        }
    }

    /// One step past the last is the finished allocation, and one more starts again.
    fn step(&mut self, trace: &Trace, scan: &Scan, motion: Motion) {
        let finished = scan.steps().len() + 1;
        let steps = match (self.steps, motion) {
            (None, Motion::Forward) | (_, Motion::First) => 1,
            (steps, _) => motion.within(steps.unwrap_or(finished), finished, 1),
        };
        (self.steps, self.picked) = ((steps < finished).then_some(steps), None);
        let (value, position) = match steps.checked_sub(1).and_then(|last| scan.steps().get(last)) {
            Some(&Step::Assigned(value, _)) => (value, words::start(trace, value)),
            Some(&Step::Evicted(eviction)) => (eviction.value, scan.index_of(eviction.at)),
            None => return,
        };
        self.position = Some(position.index());
        self.side = if trace.code[value].class.bank.is_vector() { Side::Vector } else { Side::Scalar };
        let first = trace.location(value).and_then(Location::register);
        self.register =
            self.registers(trace).iter().position(|&reg| Some(reg) == first).unwrap_or(self.register);
    }

    pub fn apply(&mut self, command: Command, trace: &Trace) -> Option<String> {
        let registers = self.registers(trace);
        let ((register, position), scale) = (self.cursor(trace, &registers), self.map.scale());
        if !matches!(command, Command::Detail(_)) {
            self.story.scroll(Motion::First);
        }
        match command {
            Command::Row(motion) => {
                let stride = if self.picked.is_some() { 1 } else { (scale.registers_per_row / 2).max(1) };
                self.register = motion.striding(register, registers.len().saturating_sub(1), stride);
            }
            Command::Column(motion) => {
                let stride = scale.positions_per_column;
                self.position = Some(motion.striding(position, trace.positions().saturating_sub(1), stride));
            }
            Command::Cell { row, column } => (self.register, self.position) = (row, Some(column)),
            Command::Zoom(motion) => self.map.zoom(motion),
            Command::SwitchFile => (self.side, self.register) = (self.side.other(), 0),
            Command::Detail(motion) => self.story.scroll(motion),
            Command::Accept if self.picked.take().is_none() => {
                let occupant = registers
                    .get(register)
                    .and_then(|&reg| self.occupant(trace, reg, InstIndex::new(position)));
                self.picked = occupant.and_then(Occupant::value);
                let Some(value) = self.picked else {
                    return Some("Move to a value that the allocator placed, and pick that.".into());
                };
                let first = trace.location(value).and_then(Location::register);
                self.register = registers.iter().position(|&reg| Some(reg) == first).unwrap_or(register);
            }
            _ => return self.apply_to_scan(command, trace, trace.scan.as_ref()?),
        }
        None
    }

    fn apply_to_scan(&mut self, command: Command, trace: &Trace, scan: &Scan) -> Option<String> {
        match command {
            Command::Step(motion) => {
                self.playing = false;
                self.step(trace, scan, motion);
            }
            Command::Play => self.playing ^= true,
            Command::Spill(motion) => {
                let evictions = (1..).zip(scan.steps()).filter(|(_, step)| matches!(step, Step::Evicted(_)));
                let evictions: Vec<usize> = evictions.map(|(steps, _)| steps).collect();
                let Some(next) = next_among(&evictions, self.steps.unwrap_or(0), motion) else {
                    return Some("Nothing is evicted: the peak fits the budget.".into());
                };
                self.step(trace, scan, Motion::To(next));
            }
            _ => {}
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, subject: &Subject, trace: &Trace) {
        let registers = self.registers(trace);
        let cursor = self.cursor(trace, &registers);
        let story = story::tell(self, trace, &registers, cursor);
        let [map, side, listing] = split(area);

        let progress = trace.scan.as_ref().zip(self.steps).map(|(scan, steps)| {
            let playing = if self.playing { "▶ " } else { "" };
            span(format!("{playing}step {steps} of {}", scan.steps().len()), theme::CHANGED)
        });
        let notes: Vec<_> =
            progress.into_iter().chain([trace.whose(), subject.target(), subject.name()]).collect();
        let inside = canvas.panel(map, self.side.name(), &notes);
        let scene = Scene {
            steps: self.steps,
            cursor: Some(cursor),
            ghost: self.picked,
            verdicts: &story.verdicts,
            ..Scene::of(trace, &registers)
        };
        let by_register = self.picked.is_some() || self.steps.is_some() && registers.len() <= FEW_REGISTERS;
        self.map.draw(canvas, inside, &scene, by_register);
        canvas.on_wheel(map, Command::Row);
        let scale = match self.map.scale().registers_per_row {
            0 | 1 => String::new(),
            several => format!("{several} registers a row  "),
        };
        canvas.footnote(map, row([plain(scale)].into_iter().chain(scene.legend())));
        canvas.page(side, &story.title, &story.prose, (&self.story, "K J", Command::Detail));
        code::draw(canvas, listing, &[], (trace, self.side), (cursor.1, &self.code, Command::Column));
    }
}
