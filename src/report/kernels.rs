//! `wavefit report`: a row for the compiler's figures of each kernel and one for ours, as text, Markdown, CSV or JSON.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use super::budget::NextWave;
use super::table;
use crate::compile::Route;
use crate::load::{Kernel, Measured};
use crate::source::{Diagnostic, printable};
use crate::target::Figures;
use crate::target::{Cut, Resource};

#[derive(Serialize)]
struct Json<'a> {
    functions: Vec<Function<'a>>,
    problems: Vec<String>,
}

#[derive(Serialize)]
struct Function<'a> {
    name: &'a str,
    demangled: &'a str,
    variant: Option<String>,
    tile: Option<&'a str>,
    can_launch: Option<bool>,
    hot_loop_spill_accesses: Option<u32>,
    file: &'a str,
    mcpu: Option<String>,
    max_waves: Option<u32>,
    launch_lds_bytes: Option<u32>,
    workgroup_size: Option<u32>,
    route: Option<&'static str>,
    compiler: Option<JsonFigures>,
    wavefit: Option<JsonFigures>,
    /// Why either is missing, where that is not plain from the kind of input.
    problems: Vec<String>,
}

#[derive(Serialize)]
struct JsonFigures {
    vgprs: u32,
    agprs: u32,
    total_vgprs: u32,
    sgprs: u32,
    rounded: bool,
    lds_bytes: u32,
    scratch_bytes: u32,
    dynamic_stack: bool,
    vector_spills: Option<u32>,
    scalar_spills: Option<u32>,
    occupancy: u32,
    hardware_occupancy: Option<f64>,
    workgroups_per_cu: Option<u32>,
    max_workgroup_size: Option<u32>,
    limited_by: Option<Vec<&'static str>>,
    next_wave: Option<NextWave>,
}

impl From<&Figures> for JsonFigures {
    fn from(figures: &Figures) -> Self {
        let limits = figures.limits.as_ref();
        JsonFigures {
            vgprs: figures.usage.vgprs,
            agprs: figures.usage.agprs,
            total_vgprs: figures.total_vgprs,
            sgprs: figures.usage.sgprs,
            rounded: figures.rounded,
            lds_bytes: figures.usage.lds_bytes,
            scratch_bytes: figures.scratch_bytes,
            dynamic_stack: figures.dynamic_stack,
            vector_spills: figures.spills.map(|spills| spills.vector),
            scalar_spills: figures.spills.map(|spills| spills.scalar),
            occupancy: figures.occupancy,
            hardware_occupancy: limits.map(|limits| limits.hardware_occupancy),
            workgroups_per_cu: limits.map(|limits| limits.workgroups_per_cu),
            max_workgroup_size: limits.map(|limits| limits.max_workgroup_size),
            limited_by: limits.map(|limits| limits.limited_by.iter().map(|limiter| limiter.code()).collect()),
            next_wave: limits.and_then(|limits| limits.next_wave.as_ref()).map(NextWave::from),
        }
    }
}

/// `problems` are those of files, as opposed to kernels.
pub fn json(kernels: &[Measured], problems: &[Diagnostic]) -> String {
    let functions = kernels.iter().map(|measured| {
        let kernel = &measured.kernel;
        Function {
            name: &kernel.name,
            demangled: &kernel.demangled,
            variant: kernel.variant(),
            tile: kernel.tile.as_deref(),
            can_launch: measured.can_launch(),
            hot_loop_spill_accesses: measured.hot_spill_accesses,
            file: &kernel.file,
            mcpu: kernel.target_id(),
            max_waves: kernel.target_known.then(|| kernel.target.max_waves()),
            launch_lds_bytes: kernel.launch.lds_bytes,
            workgroup_size: kernel.launch.threads,
            route: measured.ours().map(|(route, _)| route.code()),
            compiler: measured.compiler.as_ref().ok().map(JsonFigures::from),
            wavefit: measured.ours().map(|(_, figures)| figures.into()),
            problems: measured.problems().map(ToString::to_string).collect(),
        }
    });
    super::json(&Json {
        functions: functions.collect(),
        problems: problems.iter().map(ToString::to_string).collect(),
    })
}

/// The compiler's figures for a kernel, or ours. A kernel that has neither still has a row.
struct Row<'a> {
    kernel: &'a Kernel,
    by: &'static str,
    figures: Option<&'a Figures>,
    is_first: bool,
    /// Why not to choose this configuration.
    mark: Option<String>,
}

fn rows(kernels: &[Measured]) -> Vec<Row<'_>> {
    let mut rows = Vec::new();
    for measured in kernels {
        let theirs = measured.compiler.as_ref().ok().map(|figures| ("compiler", Some(figures)));
        let ours = measured.ours().map(|(_, figures)| ("wavefit", Some(figures)));
        let neither = (theirs.is_none() && ours.is_none()).then_some(("", None));
        let measured_by = theirs.into_iter().chain(ours).chain(neither).enumerate();
        rows.extend(measured_by.map(|(index, (by, figures))| Row {
            kernel: &measured.kernel,
            by,
            figures,
            is_first: index == 0,
            mark: mark(measured).filter(|_| index == 0),
        }));
    }
    rows
}

fn mark(measured: &Measured) -> Option<String> {
    measured.kernel.configuration.as_ref()?;
    match (measured.can_launch(), measured.hot_spill_accesses) {
        (Some(false), _) => Some("cannot launch".into()),
        (_, Some(count @ 1..)) => Some(format!("spills in the hot loop ({count})")),
        _ => None,
    }
}

const UNKNOWN: &str = "unknown";
/// Longer names are shortened in a terminal.
const NAME_CHARS: usize = 72;

impl Row<'_> {
    fn lds_is_unknown(&self) -> bool {
        self.figures.is_some() && self.kernel.launch.lds_bytes.is_none()
    }

    /// The hardware estimate, where it is below llc's figure.
    fn lower_on_hardware(&self) -> Option<f64> {
        let figures = self.figures?;
        Some(figures.limits.as_ref()?.hardware_occupancy)
            .filter(|&waves| waves < f64::from(figures.occupancy))
    }

    /// The cells under [`FIGURE_COLUMNS`].
    fn figure_cells(&self) -> [String; 9] {
        let Some(figures) = self.figures else { return FIGURE_COLUMNS.map(|_| "-".into()) };
        let at_most = |bound: bool, count: u32| if bound { format!("≤{count}") } else { count.to_string() };
        let at_least = |more: bool, bytes: u32| if more { format!("{bytes}+?") } else { bytes.to_string() };
        let mut waves = at_most(self.lds_is_unknown(), figures.occupancy);
        if self.kernel.target_known {
            waves += &format!("/{}", self.kernel.target.max_waves());
        }
        let (limiters, next_wave) =
            figures.limits.as_ref().map_or((UNKNOWN.into(), UNKNOWN.into()), |limits| {
                let limiters: Vec<_> = limits.limited_by.iter().map(|limiter| limiter.label()).collect();
                let next_wave = limits.next_wave.as_ref().map(|next| {
                    format!(
                        "{} with {}",
                        next.waves,
                        next.cuts.iter().map(cut).collect::<Vec<_>>().join(" and ")
                    )
                });
                (
                    if limiters.is_empty() { "-".into() } else { limiters.join(", ") },
                    next_wave.unwrap_or("-".into()),
                )
            });
        [
            at_most(figures.rounded, figures.usage.vgprs),
            figures.usage.agprs.to_string(),
            figures.usage.sgprs.to_string(),
            at_least(self.lds_is_unknown(), figures.usage.lds_bytes),
            at_least(figures.dynamic_stack, figures.scratch_bytes),
            figures.spill_count().map_or(UNKNOWN.into(), |count| count.to_string()),
            waves,
            limiters,
            next_wave,
        ]
    }
}

const FIGURE_COLUMNS: [&str; 9] =
    ["VGPRs", "AGPRs", "SGPRs", "LDS", "scratch", "spills", "waves", "limited by", "next wave"];

fn cut(&Cut { resource, used, at_most }: &Cut) -> String {
    let unit = if resource == Resource::Lds { "LDS bytes" } else { resource.limiter().label() };
    let count = used - at_most;
    format!("{count} fewer {}", if count == 1 { unit.trim_end_matches('s') } else { unit })
}

/// The header and the cells, without the columns that say nothing here. `quote` is given users' text.
fn grid(
    rows: &[Row],
    quote: impl Fn(&str) -> String,
    title: impl Fn(&Kernel) -> String,
) -> (Vec<&'static str>, Vec<Vec<String>>) {
    let [before @ .., limiter, next_wave] = FIGURE_COLUMNS;
    let header = ["kernel", "target", "by"]
        .into_iter()
        .chain(before)
        .chain(["hardware", limiter, next_wave, "avoid", "file"]);
    let is_shown = |column: &&str| match *column {
        "AGPRs" => rows.iter().filter_map(|row| row.figures).any(|figures| figures.usage.agprs > 0),
        "hardware" => rows.iter().any(|row| row.lower_on_hardware().is_some()),
        "avoid" => rows.iter().any(|row| row.mark.is_some()),
        // A path in Triton's cache is a hash, and the title already tells its kernels apart.
        "file" if rows.iter().all(|row| row.kernel.configuration.is_some()) => false,
        "file" => rows.windows(2).any(|pair| pair[0].kernel.file != pair[1].kernel.file),
        _ => true,
    };
    let shown: Vec<bool> = header.clone().map(|column| is_shown(&column)).collect();
    let cells = |row: &Row| {
        let kernel = row.kernel;
        let once = |text: String| if row.is_first { text } else { String::new() };
        let [before @ .., limiter, next_wave] = row.figure_cells();
        let hardware = row.lower_on_hardware().map_or(String::new(), |waves| waves.to_string());
        let names =
            [once(quote(&title(kernel))), once(kernel.target_id().unwrap_or(UNKNOWN.into())), row.by.into()];
        let all = names.into_iter().chain(before).chain([
            hardware,
            limiter,
            next_wave,
            row.mark.clone().unwrap_or_default(),
            once(quote(&kernel.file)),
        ]);
        all.zip(&shown).filter_map(|(cell, &shown)| shown.then_some(cell)).collect()
    };
    (header.filter(is_shown).collect(), rows.iter().map(cells).collect())
}

/// What the marks in these rows mean.
fn notes(kernels: &[Measured], rows: &[Row]) -> Vec<&'static str> {
    let any = |test: fn(&Figures) -> bool| rows.iter().filter_map(|row| row.figures).any(test);
    let all_listed = kernels.iter().all(|measured| measured.kernel.is_listed);
    let notes = [
        (
            kernels.iter().any(|measured| measured.kernel.is_listed),
            "A listing does not say how much LDS or scratch (+?) a kernel has, so the waves are an upper bound.",
        ),
        (
            !all_listed && rows.iter().any(Row::lds_is_unknown),
            "LDS +?: more is given at launch, so the waves are an upper bound. --lds BYTES counts it.",
        ),
        (
            !all_listed && any(|figures| figures.dynamic_stack),
            "scratch +?: recursion, an indirect call or a variable-sized array takes more.",
        ),
        (any(|figures| figures.rounded), "VGPRs ≤: the file keeps only rounded register counts."),
        (
            rows.iter().any(|row| row.lower_on_hardware().is_some()),
            "hardware: fewer waves with whole workgroups and LDS granules (calculated; at 256 threads if the kernel sets no bound). 0 cannot launch.",
        ),
        (
            any(|figures| figures.limits.is_none()),
            "unknown: remarks name neither the processor nor the workgroup size. Give --mcpu and --workgroup-size.",
        ),
        (
            kernels.iter().any(|measured| {
                measured.kernel.recorded().is_some() && matches!(measured.ours(), Some((Route::Llvm, _)))
            }),
            "wavefit's figures start from llc 22's code for the IR, which need not be your compiler's code.",
        ),
        (
            kernels.iter().any(Measured::pays_for_the_calling_convention),
            "calls: llc lets a caller keep values in registers that its callee never touches. The LLVM route turns that off (-enable-ipra=0), so it can take more registers.",
        ),
        (
            kernels.iter().filter_map(Measured::ours).any(|(route, _)| *route == Route::Builtin),
            "wavefit's figures come from its built-in lowering, and do not predict llc's.",
        ),
    ];
    notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)).collect()
}

/// The name without the arguments of its inner templates, and then without its end, until it fits.
pub(super) fn elided(name: &str) -> String {
    if name.chars().count() <= NAME_CHARS {
        return name.to_owned();
    }
    let (mut kept, mut depth) = (Vec::new(), 0);
    for c in name.chars() {
        depth -= i32::from(c == '>');
        kept.extend((depth < 2).then_some(c));
        depth += i32::from(c == '<');
        kept.extend((c == '<' && depth == 2).then_some('…'));
    }
    if kept.len() > NAME_CHARS {
        kept.splice(NAME_CHARS - 1.., ['…']);
    }
    kept.into_iter().collect()
}

pub fn text(kernels: &[Measured]) -> String {
    let rows = rows(kernels);
    let mut meanings: FxHashMap<String, Vec<String>> = FxHashMap::default();
    for title in kernels.iter().map(|measured| measured.kernel.title()).collect::<FxHashSet<_>>() {
        meanings.entry(elided(&title)).or_default().push(title);
    }
    // Two kernels are never shortened into one name.
    let unique = meanings.iter().filter(|(_, titles)| titles.len() == 1);
    let short: FxHashMap<_, _> = unique.map(|(short, titles)| (&titles[0], short)).collect();
    let title = |kernel: &Kernel| {
        let title = kernel.title();
        short.get(&title).map_or(title, |&short| short.clone())
    };
    let (header, cells) = grid(&rows, |text| printable(text).into_owned(), title);
    let notes = notes(kernels, &rows);
    let footer = if notes.is_empty() { String::new() } else { format!("\n{}\n", notes.join("\n")) };
    table::aligned(&header, &cells) + &footer
}

/// Markdown reads any ASCII punctuation after a backslash as itself.
pub(super) fn markdown_text(text: &str) -> String {
    let is_markup = |c: char| c.is_ascii_punctuation() && !",/-=()".contains(c);
    printable(text).chars().flat_map(|c| is_markup(c).then_some('\\').into_iter().chain([c])).collect()
}

pub fn markdown(kernels: &[Measured]) -> String {
    let rows = rows(kernels);
    let (header, cells) = grid(&rows, markdown_text, Kernel::title);
    let is_number = |column: &str| FIGURE_COLUMNS[..7].contains(&column) || column == "hardware";
    let rule: Vec<&str> = header.iter().map(|column| if is_number(column) { "--:" } else { "---" }).collect();
    let lines =
        [header.join(" | "), rule.join(" | ")].into_iter().chain(cells.iter().map(|row| row.join(" | ")));
    let table = lines.map(|line| format!("| {line} |\n"));
    table.chain(notes(kernels, &rows).iter().map(|note| format!("\n{note}\n"))).collect()
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
fn csv_text(text: &str) -> String {
    let text = printable(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text.into_owned() }
}

const CSV_COLUMNS: &str = "name,demangled,variant,file,mcpu,by,vgprs,agprs,total_vgprs,sgprs,rounded,lds_bytes,\
                           launch_lds_bytes,scratch_bytes,dynamic_stack,vector_spills,scalar_spills,occupancy,\
                           hardware_occupancy,limited_by";

/// An empty cell is unknown.
pub fn csv(kernels: &[Measured]) -> String {
    let mut writer = csv::Writer::from_writer(format!("{CSV_COLUMNS}\n").into_bytes());
    for Row { kernel, by, figures, .. } in rows(kernels) {
        let names = [&kernel.name, &kernel.demangled, &kernel.variant().unwrap_or_default(), &kernel.file]
            .map(|name| csv_text(name));
        let figures = figures.map(JsonFigures::from);
        let figures = figures.as_ref();
        let counts = [
            figures.map(|figures| figures.vgprs),
            figures.map(|figures| figures.agprs),
            figures.map(|figures| figures.total_vgprs),
            figures.map(|figures| figures.sgprs),
        ];
        let bytes = [
            figures.map(|figures| figures.lds_bytes),
            kernel.launch.lds_bytes,
            figures.map(|figures| figures.scratch_bytes),
        ];
        let spills = [
            figures.and_then(|figures| figures.vector_spills),
            figures.and_then(|figures| figures.scalar_spills),
        ];
        let waves = (
            figures.map(|figures| figures.occupancy),
            figures.and_then(|figures| figures.hardware_occupancy),
        );
        let limiters = figures.and_then(|figures| Some(figures.limited_by.as_ref()?.join(" ")));
        let (rounded, dynamic_stack) =
            (figures.map(|figures| figures.rounded), figures.map(|figures| figures.dynamic_stack));
        let record =
            (names, kernel.target_id(), by, counts, rounded, bytes, dynamic_stack, spills, waves, limiters);
        writer.serialize(record).expect("rows of one length are written to memory");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_text_in_markdown_and_spreadsheets() {
        assert_eq!(markdown_text("a|b<i>*c*\n[x](y)"), r"a\|b\<i\>\*c\*�\[x\](y)");
        assert_eq!(["=1+1", " @x", "k-1"].map(csv_text), ["'=1+1", "' @x", "k-1"]);
    }

    #[test]
    fn a_long_name_loses_its_inner_templates_first() {
        assert_eq!(
            elided(&format!("fill<float, tile<{}4>, 2>", "shape<8>, ".repeat(9))),
            "fill<float, tile<…>, 2>"
        );
    }

    #[test]
    fn a_name_that_is_still_too_long_loses_its_end() {
        assert_eq!(elided(&"é".repeat(100)), "é".repeat(NAME_CHARS - 1) + "…");
    }
}
