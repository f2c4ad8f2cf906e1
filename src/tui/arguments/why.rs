//! The sentences beside the table: why the selected row is where it is, and what would preload more.

use super::{Arguments, Edits, Item};
use crate::abi::{CallLayout, InputKind, Layout};
use crate::advice::{Proposal, Setup};
use crate::report::arguments::{self, counted, listed};
use crate::report::findings;
use crate::tui::subject::Subject;
use crate::tui::text::{Para, aside, marked, para, sentence, span, verdict};
use crate::tui::{summary, theme};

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

/// The fixes that were tried for an argument in memory.
fn fixes(subject: &Subject, edits: &Edits, layout: &Layout, index: usize) -> Vec<Para> {
    let setup =
        Setup { signature: edits.now.signature.clone(), target: layout.target, options: edits.now.options };
    let worded = setup.about_argument(index).map(|finding| findings::word(&subject.kernel, &finding));
    worded.iter().flat_map(|worded| &worded.fixes).flat_map(summary::fix).collect()
}

fn proposal(best: &Proposal) -> Para {
    let layout = &best.layout;
    let moved =
        if best.moved.len() > 3 { counted(best.moved.len() as u64, "argument") } else { listed(&best.moved) };
    let (count, all) = (layout.preloaded_count(), layout.explicit().count());
    let hidden = layout.arguments.iter().any(|it| it.hidden && it.reason.is_none());
    let hidden = if hidden { ", and hidden ones," } else { "" };
    let text =
        format!("moves {moved}, to preload {count} of {all}{hidden} in {} SGPRs.", layout.preload_length);
    Para { lead: span("o ", theme::KEY), text: sentence(&text, theme::TEXT) }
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

pub fn prose(
    tab: &Arguments,
    subject: &Subject,
    layout: &Layout,
    better: Option<&Proposal>,
    advises: bool,
) -> Vec<Para> {
    let edits = tab.edits.as_ref();
    let mut prose = match tab.selected {
        Some(Item::Input(kind)) => about_input(edits, layout, kind),
        Some(Item::Argument(index)) => {
            vec![verdict(layout.arguments[index].reason.is_none(), &arguments::sentence(layout, index))]
        }
        None => Vec::new(),
    };
    prose.extend(better.map(proposal));
    if let Some(signature) = tab.edited_signature().filter(|_| advises) {
        prose.push(Para { lead: span("= ", theme::CHANGED), text: span(signature, theme::CODE).into() });
    }
    prose.extend(remarks(edits, layout));
    if let (Some(edits), Some(Item::Argument(index)), true) = (edits, tab.selected, advises) {
        prose.extend(fixes(subject, edits, layout, index));
    }
    prose
}
