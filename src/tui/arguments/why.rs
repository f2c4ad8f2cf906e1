//! The sentences beside the table: why the selected row is where it is, and what would preload more.

use super::{Arguments, Draft, Edits, Item, table};
use crate::abi::{CallLayout, InputKind, Layout};
use crate::advice::{Proposal, Setup};
use crate::load::Kernel;
use crate::report::arguments::{self, counted, listed};
use crate::report::findings::{self, WordedFix};
use crate::tui::text::{Para, aside, marked, para, plain, row, sentence, span, verdict};
use crate::tui::{text, theme};

fn purpose(kind: InputKind) -> &'static str {
    match kind {
        InputKind::PrivateSegmentBuffer => "describes the wave's scratch memory",
        InputKind::DispatchPtr => "points to the dispatch packet, which has the grid's sizes",
        InputKind::QueuePtr => "points to the queue that launched the kernel",
        InputKind::KernargSegmentPtr => "points to the arguments in memory",
        InputKind::ImplicitArgPtr => "points to the hidden arguments",
        InputKind::DispatchId => "numbers this launch",
        InputKind::FlatScratchInit => "lets flat instructions reach scratch",
        InputKind::PrivateSegmentSize => "is each lane's scratch size",
        InputKind::WorkgroupIdX | InputKind::WorkgroupIdY | InputKind::WorkgroupIdZ => {
            "tells the workgroup where it is in the grid"
        }
        InputKind::WorkgroupInfo => "tells the wave its place in the workgroup",
        InputKind::LdsKernelId => "tells a callee whose LDS it is in",
        InputKind::PrivateSegmentWaveOffset => "is where this wave's scratch starts",
        InputKind::WorkitemIdX | InputKind::WorkitemIdY | InputKind::WorkitemIdZ => {
            "tells each lane where it is in the workgroup"
        }
    }
}

fn about_input(edits: Option<&Edits>, layout: &Layout, kind: InputKind) -> Vec<Para> {
    let attribute = kind.attribute();
    let optional = edits.filter(|_| InputKind::OPTIONAL.contains(&kind));
    let advice = optional.map(|edits| match layout.input(kind) {
        None => format!("It is dropped, as `\"{attribute}\"` would drop it. Space restores it."),
        Some(_) if edits.now.signature.needed.contains(&kind) => "The kernel or a callee may need it.".into(),
        Some(_) => format!("Nothing reads it. Space drops it, as `\"{attribute}\"` would."),
    });
    [Some(para(&format!("`{}` {}.", kind.code(), purpose(kind)))), advice.as_deref().map(para)]
        .into_iter()
        .flatten()
        .collect()
}

/// What would preload more. It takes a search, so it is worked out off the drawing thread.
pub struct Advice {
    better_order: Option<Proposal>,
    /// For the selected argument.
    fixes: Vec<WordedFix>,
}

impl Advice {
    pub fn find(kernel: &Kernel, draft: Draft, layout: &Layout, argument: Option<usize>) -> Self {
        let better_order = draft.better_order(layout);
        let setup = Setup { signature: draft.signature, target: layout.target, options: draft.options };
        let finding = argument.and_then(|index| setup.about_argument(index));
        Advice {
            better_order,
            fixes: finding.map_or(Vec::new(), |finding| findings::word(kernel, &finding).fixes),
        }
    }
}

fn proposal(best: &Proposal) -> Para {
    let layout = &best.layout;
    let moved =
        if best.moved.len() > 3 { counted(best.moved.len() as u64, "argument") } else { listed(&best.moved) };
    let (count, all) = (layout.preloaded_count(), layout.explicit().count());
    let hidden = layout.arguments.iter().any(|argument| argument.hidden && argument.reason.is_none());
    let hidden = if hidden { ", and hidden ones," } else { "" };
    let sgprs = counted(layout.preload_length, "SGPR");
    let text = format!(" to move {moved}, which preloads {count} of {all}{hidden} in {sgprs}.");
    let press = [plain("Press "), span("o", theme::KEY)].into_iter().chain(sentence(&text, theme::TEXT));
    Para { lead: span("  → ", theme::ACCENT), text: row(press) }
}

/// What holds for the kernel as a whole.
fn remarks(edits: Option<&Edits>, layout: &Layout) -> Vec<Para> {
    let error = layout.hidden_not_preloaded.iter().map(|label| {
        verdict(
            false,
            &format!("llc rejects this: hidden argument in kernel signature was not preloaded: {label}."),
        )
    });
    let defects = layout.defects.iter().map(|&defect| {
        let (_, message, help) = arguments::defect(&layout.arguments, defect);
        marked("!", theme::WARNING, &format!("{message}. {help}"))
    });
    let mut prose: Vec<Para> = error.chain(defects).collect();
    if layout.synthetic_sgpr {
        prose.push(aside("LLVM 19 keeps one SGPR back for the LDS kernel id, which no kernel receives."));
    }
    if edits.is_some_and(|edits| edits.now.signature.passes_lds_kernel_id) {
        let sgpr = CallLayout::LDS_KERNEL_ID_SGPR;
        prose.push(aside(&format!("The LDS kernel id is a constant, written to s{sgpr} before a call.")));
    }
    prose
}

pub fn prose(tab: &Arguments, layout: &Layout, advice: Option<&Advice>) -> Vec<Para> {
    let edits = tab.edits.as_ref();
    let mut prose = match tab.selected {
        Some(Item::Input(kind)) => about_input(edits, layout, kind),
        Some(Item::Argument(index)) => {
            let (mark, style) = table::mark(layout.arguments[index].reason);
            vec![marked(mark, style, &arguments::sentence(layout, index))]
        }
        None => Vec::new(),
    };
    prose.extend(advice.and_then(|advice| advice.better_order.as_ref()).map(proposal));
    if let Some(signature) = advice.and(tab.edited_signature()) {
        prose.push(Para { lead: span("= ", theme::CHANGED), text: span(signature, theme::CODE).into() });
    }
    prose.extend(remarks(edits, layout));
    prose.extend(advice.iter().flat_map(|advice| &advice.fixes).flat_map(text::fix));
    prose
}
