//! `wavefit layout`: the user SGPRs as a strip, and a table of the arguments.

use std::ops::Range;

use anstyle::{AnsiColor, Style};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::arguments::{self, counted, input_label, input_place, is_listed, sgprs};
use super::table;
use crate::abi::{CallLayout, Defect, Input, InputKind, Layout, NotPreloaded, Place, Placed, SgprUse, Slot};
use crate::ir::{Function, Name, ValueId};
use crate::source::printable;
use crate::target::{File, PhysReg};

/// One kernel on one processor.
pub struct Kernel<'a> {
    pub symbol: &'a str,
    pub title: String,
    pub file: &'a str,
    pub layout: &'a Layout,
    pub passes_lds_kernel_id: bool,
}

/// A function that is not a kernel.
pub struct Callable<'a> {
    pub function: &'a Function,
    pub title: String,
    pub layout: CallLayout,
}

#[derive(Serialize)]
struct Json<'a> {
    functions: Vec<KernelJson<'a>>,
    callables: Vec<CallableJson<'a>>,
}

#[derive(Serialize)]
struct KernelJson<'a> {
    name: &'a str,
    mcpu: &'static str,
    /// With its features, as in `gfx90a:xnack+`.
    target_id: String,
    error: Option<&'static str>,
    user_sgpr_count: u32,
    preload_length: u32,
    kernarg_size: u32,
    kernarg_align: u32,
    inputs: Vec<InputJson>,
    args: Vec<ArgumentJson<'a>>,
    /// The SGPR that LLVM 19 keeps back.
    synthetic_sgpr: Option<u32>,
    /// Where the kernel writes its id before a call.
    lds_kernel_id_sgpr: Option<u32>,
    defects: Vec<DefectJson>,
}

#[derive(Serialize)]
struct InputJson {
    kind: &'static str,
    file: &'static str,
    first: u32,
    count: u32,
    shift: u32,
}

#[derive(Serialize)]
struct ArgumentJson<'a> {
    name: Option<&'a str>,
    label: &'a str,
    #[serde(rename = "type")]
    ty: Option<String>,
    hidden: bool,
    offset: u32,
    size: u32,
    preloaded: bool,
    sgpr: Option<u32>,
    reason: Option<&'static str>,
    explanation: Option<String>,
}

#[derive(Serialize)]
struct DefectJson {
    code: &'static str,
    message: String,
}

#[derive(Serialize)]
struct CallableJson<'a> {
    name: &'a str,
    mcpu: &'static str,
    inputs: Vec<InputJson>,
    args: Vec<ParamJson<'a>>,
    /// `null` if the result goes through memory.
    result_vgprs: Option<u32>,
    defects: Vec<DefectJson>,
}

#[derive(Serialize)]
struct ParamJson<'a> {
    name: Option<&'a str>,
    #[serde(rename = "type")]
    ty: String,
    slots: Vec<SlotJson>,
}

/// Registers, or for the stack bytes.
#[derive(Serialize)]
struct SlotJson {
    file: &'static str,
    first: u64,
    count: u64,
}

pub fn json(kernels: &[Kernel], callables: &[Callable]) -> String {
    let (functions, callables) = (kernels.iter().map(kernel_json), callables.iter().map(callable_json));
    super::json(&Json { functions: functions.collect(), callables: callables.collect() })
}

fn kernel_json<'a>(kernel: &Kernel<'a>) -> KernelJson<'a> {
    let layout = kernel.layout;
    let argument = |argument: &'a Placed| ArgumentJson {
        name: argument.name.as_deref(),
        label: &argument.label,
        ty: argument.ty.as_ref().map(ToString::to_string),
        hidden: argument.hidden,
        offset: argument.offset_bytes,
        size: argument.size_bytes,
        preloaded: argument.reason.is_none(),
        sgpr: argument.sgpr,
        reason: argument.reason.map(NotPreloaded::code),
        explanation: argument.reason.map(|reason| arguments::reason(layout, reason)),
    };
    KernelJson {
        name: kernel.symbol,
        mcpu: layout.target.name(),
        target_id: layout.target.to_string(),
        error: layout.hidden_not_preloaded.as_ref().map(|_| "hidden_not_preloaded"),
        user_sgpr_count: layout.user_sgpr_count,
        preload_length: layout.preload_length,
        kernarg_size: layout.kernarg_size_bytes,
        kernarg_align: layout.kernarg_align_bytes,
        inputs: layout.inputs.iter().map(input_json).collect(),
        args: layout.arguments.iter().map(argument).collect(),
        synthetic_sgpr: layout.synthetic_sgpr.then_some(layout.preload_base + layout.preload_room),
        lds_kernel_id_sgpr: kernel.passes_lds_kernel_id.then_some(CallLayout::LDS_KERNEL_ID_SGPR),
        defects: defects_json(&layout.arguments, &layout.defects),
    }
}

fn input_json(input: &Input) -> InputJson {
    let (file, first, shift) = match input.place {
        Place::Sgpr(first) => ("sgpr", first, 0),
        Place::Vgpr { number, shift, .. } => ("vgpr", number, shift),
        Place::Ttmp { number, shift } => ("ttmp", number, shift),
    };
    InputJson { kind: input.kind.code(), file, first, count: input.kind.dwords(), shift }
}

fn defects_json(placed: &[Placed], defects: &[Defect]) -> Vec<DefectJson> {
    let worded = defects.iter().map(|&defect| arguments::defect(placed, defect));
    worded.map(|(code, message, _)| DefectJson { code, message }).collect()
}

fn callable_json<'a>(Callable { function, layout, .. }: &Callable<'a>) -> CallableJson<'a> {
    let slot = |slot: &Slot| {
        let (file, first, end) = match slot {
            Slot::Sgprs(run) => ("sgpr", run.start.into(), run.end.into()),
            Slot::Vgprs(run) => ("vgpr", run.start.into(), run.end.into()),
            Slot::Stack(bytes) => ("stack", bytes.start, bytes.end),
        };
        SlotJson { file, first, count: end - first }
    };
    let args = function.params.iter().zip(&layout.params).map(|(param, slots)| ParamJson {
        name: param.name.as_deref(),
        ty: param.ty.to_string(),
        slots: slots.iter().map(slot).collect(),
    });
    CallableJson {
        name: &function.name,
        mcpu: layout.target.name(),
        inputs: layout.inputs.iter().map(input_json).collect(),
        args: args.collect(),
        result_vgprs: layout.result_vgprs,
        defects: defects_json(&[], &layout.defects),
    }
}

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
const STRIP_COLUMNS: usize = 100;
const LABEL_CHARS: usize = 18;
const TYPE_CHARS: usize = 28;

/// A kernel on several processors gets a strip for each and one table that compares them.
pub fn text(kernels: &[Kernel], callables: &[Callable]) -> String {
    let mut groups: Vec<Vec<&Kernel>> = Vec::new();
    let mut group_of = std::collections::HashMap::new();
    for kernel in kernels {
        let index = *group_of.entry((kernel.file, kernel.symbol, &kernel.title)).or_insert(groups.len());
        groups.resize_with(groups.len().max(index + 1), Vec::new);
        groups[index].push(kernel);
    }
    let group_text = |group: &Vec<&Kernel>| {
        let strips: String = group
            .iter()
            .map(|kernel| heading(kernel) + &strip(kernel.layout) + &notes(kernel) + "\n")
            .collect();
        strips + &if let [only] = group[..] { argument_table(only.layout) } else { comparison(group) }
    };
    groups.iter().map(group_text).chain(callables.iter().map(callable_text)).collect::<Vec<_>>().join("\n")
}

fn heading(Kernel { title, layout, .. }: &Kernel) -> String {
    let (used, most) = (layout.user_sgpr_count, layout.target.family.max_user_sgprs);
    let arguments = counted(layout.explicit().count() as u64, "argument");
    format!(
        "{BOLD}{}{BOLD:#} · {} · {used} of {most} user SGPRs · {} of {arguments} preloaded\n",
        printable(title),
        layout.target,
        layout.preloaded_count()
    )
}

fn shortened(text: &str, chars: usize) -> String {
    let text = printable(text);
    if text.chars().count() <= chars {
        text.into_owned()
    } else {
        text.chars().take(chars - 1).chain(['…']).collect()
    }
}

/// The user SGPRs in boxes, over as many rows as they need.
fn strip(layout: &Layout) -> String {
    let label = |&index: &usize| layout.arguments[index].label.trim_start_matches("hidden_");
    let mut cells: Vec<(Range<u32>, String, Style)> = Vec::new();
    let uses = layout.sgprs();
    let mut first = 0;
    for run in uses[..uses.len().min(layout.user_sgpr_count as usize)].chunk_by(PartialEq::eq) {
        let (text, style) = match &run[0] {
            SgprUse::Input(kind) => (input_label(*kind).to_owned(), AnsiColor::Cyan.on_default()),
            SgprUse::Arguments(indices) => {
                let labels: Vec<_> =
                    indices.iter().map(|index| shortened(label(index), LABEL_CHARS)).collect();
                (labels.join(" "), AnsiColor::Green.on_default())
            }
            SgprUse::Ignored(index) => (format!("({})", shortened(label(index), LABEL_CHARS)), DIM),
            SgprUse::Padding => ("░░░".to_owned(), AnsiColor::Yellow.on_default()),
            SgprUse::Init16Padding => ("░ padding to 16 ░".to_owned(), AnsiColor::Yellow.on_default()),
        };
        cells.push((first..first + run.len() as u32, text, style));
        first += run.len() as u32;
    }
    let room_end = layout.preload_base + layout.preload_room;
    if first < room_end {
        cells.push((first..room_end, "free".to_owned(), DIM));
    }
    if layout.synthetic_sgpr {
        cells.push((room_end..room_end + 1, "kept back".to_owned(), AnsiColor::Magenta.on_default()));
    }

    let mut rows: Vec<Vec<(String, String, usize)>> = Vec::new();
    for (range, text, style) in cells {
        let registers = sgprs(range.start, range.end - range.start);
        let width = registers.len().max(text.width());
        let cell = (
            format!("{registers:width$}"),
            format!("{style}{text}{style:#}{}", " ".repeat(width - text.width())),
            width,
        );
        match rows.last_mut() {
            Some(row) if row.iter().map(|cell| cell.2 + 3).sum::<usize>() + width + 4 <= STRIP_COLUMNS => {
                row.push(cell);
            }
            _ => rows.push(vec![cell]),
        }
    }
    let boxed = |row: &Vec<(String, String, usize)>| {
        let rules: Vec<_> = row.iter().map(|cell| "─".repeat(cell.2 + 2)).collect();
        let (registers, texts): (Vec<_>, Vec<_>) =
            row.iter().map(|cell| (cell.0.as_str(), cell.1.as_str())).unzip();
        format!(
            "┌{}┐\n│ {} │\n│ {} │\n└{}┘\n",
            rules.join("┬"),
            registers.join(" │ "),
            texts.join(" │ "),
            rules.join("┴")
        )
    };
    rows.iter().map(boxed).collect()
}

fn inputs_line<'a>(inputs: impl Iterator<Item = &'a Input>) -> String {
    let worded = inputs
        .map(|input| format!("{} in {}", input_label(input.kind), input_place(input.kind, input.place)));
    worded.collect::<Vec<_>>().join(", ")
}

/// What the strip leaves out.
fn notes(kernel: &Kernel) -> String {
    let layout = kernel.layout;
    let mut lines = vec![format!(
        "After the user SGPRs in use: {}.",
        inputs_line(layout.inputs.iter().filter(|input| !input.kind.is_user_sgpr()))
    )];
    let block = match layout.arguments.iter().any(|argument| argument.hidden) {
        true => format!(", with the hidden block from byte {}", layout.hidden_offset_bytes),
        false => String::new(),
    };
    lines.push(format!(
        "The kernarg segment has {} bytes, aligned to {}{block}.",
        layout.kernarg_size_bytes, layout.kernarg_align_bytes
    ));
    if layout.synthetic_sgpr {
        lines.push("LLVM 19 keeps one SGPR back for the LDS kernel id, which no kernel receives.".into());
    }
    if kernel.passes_lds_kernel_id {
        let sgpr = CallLayout::LDS_KERNEL_ID_SGPR;
        lines.push(format!(
            "The LDS kernel id takes no user SGPR: it is a constant, written to s{sgpr} before a call."
        ));
    }
    lines.join("\n") + "\n"
}

fn described(argument: &Placed) -> [String; 2] {
    let ty = argument.ty.as_ref().map_or("unknown".to_owned(), |ty| shortened(&ty.to_string(), TYPE_CHARS));
    [printable(&argument.label).into_owned(), if argument.byref { format!("byref({ty})") } else { ty }]
}

fn argument_table(layout: &Layout) -> String {
    let row = |argument: &Placed| {
        let [label, ty] = described(argument);
        let reason = argument.reason.map(|reason| printable(&arguments::reason(layout, reason)).into_owned());
        let [offset, size] = [argument.offset_bytes, argument.size_bytes].map(|bytes| bytes.to_string());
        vec![label, ty, offset, size, arguments::place(argument), reason.unwrap_or_default()]
    };
    let rows: Vec<_> = layout.arguments.iter().filter(|argument| is_listed(argument)).map(row).collect();
    if rows.is_empty() {
        String::new()
    } else {
        table::aligned(&["argument", "type", "offset", "size", "in", "why"], &rows)
    }
}

/// A column for each processor; `*` marks a row in which they differ.
fn comparison(group: &[&Kernel]) -> String {
    let targets: Vec<String> = group.iter().map(|kernel| kernel.layout.target.to_string()).collect();
    let mut seen = std::collections::HashSet::new();
    let shown =
        group.iter().flat_map(|kernel| &kernel.layout.arguments).filter(|argument| is_listed(argument));
    let row = |argument: &Placed| {
        let cell = |kernel: &&Kernel| match kernel
            .layout
            .arguments
            .iter()
            .find(|other| other.label == argument.label)
        {
            Some(placed) if let Some(reason) = placed.reason => {
                format!("{} ({})", arguments::place(placed), reason.code())
            }
            Some(placed) => arguments::place(placed),
            None => "-".to_owned(),
        };
        let cells: Vec<String> = group.iter().map(cell).collect();
        let mark = if cells.iter().all(|cell| *cell == cells[0]) { "" } else { "*" };
        [mark.to_owned()].into_iter().chain(described(argument)).chain(cells).collect()
    };
    let rows: Vec<Vec<String>> = shown.filter(|argument| seen.insert(&argument.label)).map(row).collect();
    let header: Vec<&str> =
        ["", "argument", "type"].into_iter().chain(targets.iter().map(String::as_str)).collect();
    if rows.is_empty() { String::new() } else { table::aligned(&header, &rows) }
}

fn callable_text(Callable { function, title, layout }: &Callable) -> String {
    let vgprs = |run: &Range<u32>| PhysReg::new(File::Vgpr, run.start).tuple(run.end - run.start).to_string();
    let slot = |slot: &Slot| match slot {
        Slot::Sgprs(run) => sgprs(run.start, run.end - run.start),
        Slot::Vgprs(run) => vgprs(run),
        Slot::Stack(bytes) => format!("stack bytes {}-{}", bytes.start, bytes.end.saturating_sub(1)),
    };
    let row = |(index, slots): (usize, &Vec<Slot>)| {
        let local = &function[ValueId(index)];
        let slots = slots.iter().map(slot).collect::<Vec<_>>().join(" + ");
        vec![format!("%{}", Name(&local.name)), shortened(&local.ty.to_string(), TYPE_CHARS), slots]
    };
    let mut rows: Vec<_> = layout.params.iter().enumerate().map(row).collect();
    let result = match layout.result_vgprs {
        Some(0) => None,
        Some(count) => Some(vgprs(&(0..count))),
        None => Some("memory, at the address in v0".to_owned()),
    };
    rows.extend(
        result.map(|place| {
            vec!["result".to_owned(), shortened(&function.result.to_string(), TYPE_CHARS), place]
        }),
    );
    let (ids, scalars): (Vec<_>, Vec<_>) =
        layout.inputs.iter().partition(|input| InputKind::WORKITEM_IDS.contains(&input.kind));
    let mut text = format!("{BOLD}{}{BOLD:#} · {} · callable\n", printable(title), layout.target);
    for inputs in [scalars, ids].into_iter().filter(|inputs| !inputs.is_empty()) {
        text += &format!("Receives {}.\n", inputs_line(inputs.into_iter()));
    }
    text += "The return address is in s[30:31], the stack pointer in s32 and the frame pointer in s33.\n";
    if !rows.is_empty() {
        text += &format!("\n{}", table::aligned(&["argument", "type", "in"], &rows));
    }
    text
}
