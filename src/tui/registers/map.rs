//! Physical registers against time, a colour for each value.
//!
//! Zoomed out, a row of the screen shows several registers in two half blocks, and a column samples the
//! middle of the code that it stands for. Zoomed in, a row is one register and the values are named.

use std::cell::Cell;
use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::analysis::bits::ones;
use crate::analysis::{InstIndex, Occupant, ProgramPoint, RegisterContents};
use crate::machine::VReg;
use crate::target::{File, PhysReg};
use crate::tui::canvas::{Canvas, size, split_left, split_top, strip};
use crate::tui::command::{Command, Motion};
use crate::tui::text::{Row, clip, muted, row, span};
use crate::tui::theme;
use crate::tui::trace::Trace;
use crate::tui::viewport::Viewport;

const CURSOR: char = '◆';
const LABEL_WIDTH: usize = 7;
/// At the deepest zoom.
const COLUMNS_PER_INSTRUCTION: usize = 4;

/// What to draw.
pub struct Scene<'a> {
    pub trace: &'a Trace,
    pub contents: &'a RegisterContents,
    pub registers: &'a [PhysReg],
    /// Only the values that have their place after this many steps of the scan.
    pub steps: Option<usize>,
    /// An index into `registers`, and a position.
    pub cursor: Option<(usize, usize)>,
    /// A value shown as if it started at the cursor's register.
    pub ghost: Option<VReg>,
    /// Beside each of `registers`, or empty.
    pub verdicts: &'a [Span<'static>],
}

/// How far the map is zoomed and scrolled.
#[derive(Default)]
pub struct Map {
    zoom: usize,
    rows: Viewport,
    columns: Viewport,
    scale: Cell<Scale>,
}

/// The scale of the last frame drawn.
#[derive(Clone, Copy, Default)]
pub struct Scale {
    pub registers_per_row: usize,
    pub positions_per_column: usize,
    deepest_zoom: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Pixel {
    Empty,
    /// Empty, below a register that is in use.
    Hole,
    /// Empty, just below a tuple that cannot start one register lower.
    AlignmentHole,
    Unusable,
    Held(Occupant),
    /// With whether it lies over another value.
    Ghost(bool),
}

/// The points that the columns sample.
struct Samples(Vec<ProgramPoint>);

impl Samples {
    fn new(positions: &Range<usize>, width: usize) -> Self {
        let sample = |x| ProgramPoint::new(2 * positions.start + (2 * x + 1) * positions.len() / width);
        Samples((0..width).map(sample).collect())
    }

    fn within(&self, Range { start, end }: Range<ProgramPoint>) -> Range<usize> {
        self.0.partition_point(|&point| point < start)..self.0.partition_point(|&point| point < end)
    }
}

impl<'a> Scene<'a> {
    /// The finished allocation, with no cursor.
    pub fn of(trace: &'a Trace, registers: &'a [PhysReg]) -> Self {
        Scene {
            trace,
            contents: &trace.contents,
            registers,
            steps: None,
            cursor: None,
            ghost: None,
            verdicts: &[],
        }
    }

    /// What the marks on its map mean.
    pub fn legend(&self) -> Row {
        let mark = |pixel: Pixel, meaning: &str| {
            let (symbol, style) = pixel.look(self.trace);
            [span(symbol.to_string(), style), muted(format!(" {meaning}"))]
        };
        let cursor = match self.ghost {
            Some(_) => {
                [mark(Pixel::Ghost(false), "in hand  "), mark(Pixel::Ghost(true), "overlap  ")].concat()
            }
            None => vec![span(CURSOR.to_string(), theme::STRONG), muted(" cursor  ")],
        };
        row(cursor
            .into_iter()
            .chain(mark(Pixel::Hole, "hole  "))
            .chain(mark(Pixel::AlignmentHole, "for alignment")))
    }

    /// Whether `occupant` is a tuple that has to start at an even register, and starts at `reg`.
    fn starts_aligned(&self, occupant: Occupant, reg: PhysReg) -> bool {
        let aligned = match occupant {
            Occupant::Value(value) => self.trace.code[value].class.align > 1,
            Occupant::Fixed { dwords, .. } => {
                dwords > 1 && (reg.file() == File::Sgpr || self.trace.target.family.even_tuples)
            }
        };
        aligned && reg.number().is_multiple_of(2)
    }

    /// A row of pixels for each register.
    fn pixels(&self, samples: &Samples) -> Vec<Vec<Pixel>> {
        let allocatable = self.trace.scan.as_ref().map(|scan| &scan.allocated.allocation.allocatable);
        let row = |&reg: &PhysReg| {
            let usable = allocatable.is_none_or(|allocatable| allocatable.contains(reg));
            let mut row = vec![if usable { Pixel::Empty } else { Pixel::Unusable }; samples.0.len()];
            for segment in self
                .contents
                .segments(reg)
                .iter()
                .filter(|segment| self.trace.is_assigned(segment.occupant, self.steps))
            {
                row[samples.within(segment.points.clone())].fill(Pixel::Held(segment.occupant));
            }
            row
        };
        let mut pixels: Vec<Vec<Pixel>> = self.registers.iter().map(row).collect();
        for index in (1..pixels.len()).rev() {
            let (reg, lower) = (self.registers[index], self.registers[index - 1]);
            let ([.., below], [above, ..]) = pixels.split_at_mut(index) else { continue };
            if reg.dense() != lower.dense() + 1 || reg.file() != lower.file() || reg.is_vcc() {
                continue;
            }
            for (below, above) in below.iter_mut().zip(above).filter(|(below, _)| **below == Pixel::Empty) {
                if *above == Pixel::AlignmentHole {
                    // Alignment explains one empty register below a tuple, never two.
                    *above = Pixel::Hole;
                }
                *below = match *above {
                    Pixel::Held(occupant) if self.starts_aligned(occupant, reg) => Pixel::AlignmentHole,
                    Pixel::Held(_) | Pixel::Hole => Pixel::Hole,
                    _ => Pixel::Empty,
                };
            }
        }
        self.add_ghost(&mut pixels, samples);
        pixels
    }

    fn add_ghost(&self, pixels: &mut [Vec<Pixel>], samples: &Samples) {
        let (Some(value), Some((first, _))) = (self.ghost, self.cursor) else { return };
        let live = &self.trace.live;
        for segment in live.segments(value) {
            for dword in ones(live.unit.dwords(segment.units)) {
                let Some(row) = pixels.get_mut(first + dword as usize) else { continue };
                for pixel in &mut row[samples.within(segment.points())] {
                    let is_free = !matches!(*pixel, Pixel::Held(occupant) if occupant.value() != Some(value));
                    *pixel = Pixel::Ghost(!is_free || *pixel == Pixel::Unusable);
                }
            }
        }
    }
}

impl Pixel {
    fn style(self, trace: &Trace) -> Option<Style> {
        match self {
            Pixel::Held(occupant) => Some(trace.color(occupant)),
            Pixel::Ghost(true) => Some(theme::BAD),
            Pixel::Ghost(false) => Some(theme::MUTED),
            _ => None,
        }
    }

    fn look(self, trace: &Trace) -> (char, Style) {
        match self {
            Pixel::Empty => (' ', theme::TEXT),
            Pixel::Hole => ('·', theme::MUTED),
            Pixel::AlignmentHole => ('░', theme::WARNING),
            Pixel::Unusable => ('╱', theme::MUTED),
            Pixel::Held(occupant) => ('█', trace.color(occupant)),
            Pixel::Ghost(true) => ('╳', theme::BAD.bold()),
            Pixel::Ghost(false) => ('▒', theme::TEXT),
        }
    }
}

/// One register to a row: each run of a value starts with its name, unless the row above has that.
fn draw_named(
    canvas: &mut Canvas,
    area: Rect,
    y: usize,
    trace: &Trace,
    row: &[Pixel],
    above: Option<&Vec<Pixel>>,
) {
    let mut x = 0;
    for run in row.chunk_by(PartialEq::eq) {
        let (symbol, style) = run[0].look(trace);
        (x..x + run.len()).filter(|_| symbol != ' ').for_each(|x| canvas.cell(area, x, y, symbol, style));
        if let Pixel::Held(occupant) = run[0]
            && above.is_none_or(|above| !above[x..x + run.len()].contains(&run[0]))
            && run.len() > 1
        {
            let name = match occupant {
                Occupant::Value(value) => trace.label(value),
                Occupant::Fixed { from: InstIndex(0), .. } => "input",
                Occupant::Fixed { from, .. } => trace.inst(from).map_or("", |inst| inst.opcode.name.as_str()),
            };
            // One character of a name tells nothing.
            let name = if run.len() > 3 || name.len() < run.len() {
                clip(name, run.len() - 1)
            } else {
                String::new()
            };
            canvas.over(area, x, y, span(format!("▏{name}"), style.reversed()));
        }
        x += run.len();
    }
}

/// Several registers to a row: the upper half of them, and the lower.
fn draw_halves(
    canvas: &mut Canvas,
    area: Rect,
    y: usize,
    trace: &Trace,
    rows: &[Vec<Pixel>],
    per_half: usize,
) {
    let (upper, lower) = rows.split_at(per_half.min(rows.len()));
    for x in 0..size(area).0 {
        let pick = |half: &[Vec<Pixel>]| {
            let ghost = half.iter().find(|row| matches!(row[x], Pixel::Ghost(_)));
            ghost.into_iter().chain(half).find_map(|row| row[x].style(trace))
        };
        let (symbol, style) = match (pick(upper), pick(lower)) {
            (Some(upper), Some(lower)) if upper == lower => ('█', upper),
            (Some(upper), Some(lower)) => ('▀', Style { bg: lower.fg, ..upper }),
            (Some(upper), None) => ('▀', upper),
            (None, Some(lower)) => ('▄', lower),
            (None, None) => rows[0][x].look(trace),
        };
        if symbol != ' ' {
            canvas.cell(area, x, y, symbol, style);
        }
    }
}

/// Positions along the top, and at its column the cursor's.
fn draw_ruler(canvas: &mut Canvas, area: Rect, samples: &Samples, cursor: Option<(usize, usize)>) {
    let mark = cursor.map(|(x, position)| match position.to_string() {
        number if x + number.len() < size(area).0 => (x, format!("▼{number}")),
        number => (x.saturating_sub(number.len()), format!("{number}▼")),
    });
    let is_clear = |&(x, _): &(usize, &ProgramPoint)| mark.as_ref().is_none_or(|mark| x.abs_diff(mark.0) > 6);
    let ticks = samples.0.iter().enumerate().step_by(12).filter(is_clear);
    canvas.labels(area, 0, ticks.map(|(x, point)| (x, point.inst().to_string())));
    if let Some((x, text)) = mark {
        canvas.put(area, x, 0, span(text, theme::STRONG));
    }
}

/// A number of registers for a row that has two halves and makes for round labels: 1, 2, 4, 6, 8, 12, 16, 24…
fn rounded(registers: usize) -> usize {
    if registers < 2 { 1 } else { registers.next_multiple_of((registers.next_power_of_two() / 4).max(2)) }
}

impl Map {
    pub fn zoom(&mut self, motion: Motion) {
        self.zoom = motion.within(self.zoom, self.scale.get().deepest_zoom, 1);
    }

    pub fn scale(&self) -> Scale {
        self.scale.get()
    }

    /// `by_register` gives each register a row of its own, whatever the zoom.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene, by_register: bool) {
        let [labels, plot] = split_left(area, LABEL_WIDTH);
        let ([ruler, plot], labels) = (split_top(plot, 1), split_top(labels, 1)[1]);
        let ((width, height), positions) = (size(plot), scene.trace.positions());
        if plot.is_empty() || positions == 0 || scene.registers.is_empty() {
            return;
        }
        let overview = if by_register { 1 } else { rounded(scene.registers.len().div_ceil(height)) };
        let fewest = (width / COLUMNS_PER_INSTRUCTION).clamp(1, positions);
        let deepest_zoom = overview.max(positions.div_ceil(fewest)).next_power_of_two().ilog2() as usize;
        let zoom = self.zoom.min(deepest_zoom);
        let per_row = rounded(overview >> zoom);
        let (register, position) = scene.cursor.unwrap_or_default();
        let shown = self.columns.around(position, positions, (positions >> zoom).max(fewest));
        self.scale.set(Scale {
            registers_per_row: per_row,
            positions_per_column: shown.len().div_ceil(width),
            deepest_zoom,
        });

        let samples = Samples::new(&shown, width);
        let pixels = scene.pixels(&samples);
        let (row_count, cursor_row) = (pixels.len().div_ceil(per_row), register / per_row);
        let rows = self.rows.around(cursor_row, row_count, height);
        for (y, row) in rows.clone().enumerate() {
            let members = row * per_row..((row + 1) * per_row).min(pixels.len());
            match per_row {
                1 => {
                    draw_named(canvas, plot, y, scene.trace, &pixels[row], (y > 0).then(|| &pixels[row - 1]));
                }
                _ => draw_halves(canvas, plot, y, scene.trace, &pixels[members.clone()], per_row / 2),
            }
            let selected = scene.cursor.is_some() && row == cursor_row;
            let index = if selected { register } else { members.start };
            let reg = scene.registers[index];
            let style = if selected { theme::SELECTED } else { theme::file(reg.file()) };
            canvas.put(labels, 0, y, span(reg.to_string(), style));
            if let Some(verdict) = scene.verdicts.get(index).filter(|_| per_row == 1 && !reg.is_vcc()) {
                canvas.put(labels, LABEL_WIDTH - 2, y, verdict.clone());
            }
            for (x, point) in samples.0.iter().enumerate() {
                canvas.on_click(
                    strip(plot, x, y, 1),
                    Command::Cell { row: members.start, column: point.inst().index() },
                );
            }
        }
        let cursor_x = ((4 * (position - shown.start) + 3) * width / (4 * shown.len())).min(width - 1);
        if scene.cursor.is_some() {
            (0..rows.len()).for_each(|y| canvas.behind(plot, cursor_x, y, '│', theme::MUTED));
            if scene.ghost.is_none() {
                canvas.cell(plot, cursor_x, cursor_row - rows.start, CURSOR, theme::STRONG);
            }
        }
        draw_ruler(canvas, ruler, &samples, scene.cursor.map(|_| (cursor_x, position)));
        canvas.scrollbar(plot, rows, row_count);
    }
}
