//! Findings about arguments and calls.

use serde_json::json;

use super::{Said, Topic, at};
use crate::abi::{Defect, Layout, NotPreloaded, SgprUse};
use crate::advice::{Dialect, PerLane, ScalarOperand};
use crate::report::arguments::{self, counted, file_and_line, input_label, listed, mention, sgprs};
use crate::source::names::readable;

fn labels(layout: &Layout, indices: &[usize]) -> Vec<String> {
    indices.iter().filter_map(|&index| Some(layout.arguments.get(index)?.label.clone())).collect()
}

pub(super) fn some_of(labels: Vec<String>) -> String {
    arguments::some_of(labels.iter().map(|label| mention(label)), 5)
}

pub(super) fn not_preloaded(layout: &Layout, index: usize, followers: &[usize]) -> Said {
    let argument = &layout.arguments[index];
    let mut figures = json!({
        "argument": argument.label,
        "index": index,
        "offset": argument.offset_bytes,
        "size": argument.size_bytes,
        "reason": argument.reason.map(NotPreloaded::code),
        "followers": labels(layout, followers),
    });
    let free = layout.preload_room.saturating_sub(layout.preload_length);
    let unread = followers.iter().chain([&index]).all(|&index| layout.arguments[index].read == Some(false));
    let mut cause = None;
    match argument.reason {
        Some(NotPreloaded::TargetUnsupported) if !followers.is_empty() && !argument.hidden => {
            let (count, name) = (followers.len() + 1, layout.target.name());
            let headline = format!(
                "None of the {count} `inreg` arguments is preloaded: {name} cannot preload arguments."
            );
            return Said::new(headline, figures)
                .and("They are loaded from memory, as if unmarked.".to_owned());
        }
        Some(NotPreloaded::NoFreeSgprs { needed, padding, free }) => {
            (figures["sgprs_needed"], figures["sgprs_padding"]) = (needed.into(), padding.into());
            figures["sgprs_free"] = free.into();
            cause = Some(room(layout, free)).filter(|_| !unread);
        }
        Some(NotPreloaded::AfterUnloaded { blocker }) => {
            cause = Some(arguments::sentence(layout, blocker));
        }
        Some(NotPreloaded::HiddenNotRead) => {
            cause = Some("Nothing is lost, unless a callee reads it: then inline the callee.".into());
        }
        _ => {}
    }
    let follows =
        |&index: &usize| matches!(layout.arguments[index].reason, Some(NotPreloaded::AfterUnloaded { .. }));
    let (after, alike): (Vec<usize>, Vec<usize>) = followers.iter().copied().partition(follows);
    let after = match after[..] {
        [] => None,
        [only] if layout.arguments[only].size_bytes <= 4 * free && cause.is_some() => Some(format!(
            "{} would fit in what is free, but only a prefix of the arguments is preloaded.",
            mention(&layout.arguments[only].label)
        )),
        _ => Some(format!(
            "Only a prefix of the arguments is preloaded, so {} {} in memory too.",
            some_of(labels(layout, &after)),
            if after.len() == 1 { "stays" } else { "stay" }
        )),
    };
    let alike =
        (!alike.is_empty()).then(|| format!("The same goes for {}.", some_of(labels(layout, &alike))));
    let consequence = match &layout.hidden_not_preloaded {
        Some(_) if argument.hidden => Some(
            "llc rejects the kernel: \"hidden argument in kernel signature was not preloaded\". Make room, or load it from `llvm.amdgcn.implicitarg.ptr` instead.".to_owned(),
        ),
        _ if unread && !argument.hidden => Some(format!(
            "The kernel never reads {}, so nothing is lost.",
            if followers.is_empty() { "it" } else { "them" }
        )),
        _ => None,
    };
    Said::new(arguments::sentence(layout, index), figures).and(cause).and(after).and(alike).and(consequence)
}

/// Where the user SGPRs have gone when `free` are left.
fn room(layout: &Layout, free: u32) -> String {
    let inputs = layout.inputs.iter().filter(|input| input.kind.is_user_sgpr());
    let inputs: Vec<_> = inputs.map(|input| input_label(input.kind)).collect();
    let taken = layout.preload_room.saturating_sub(free).min(layout.preload_length);
    let earlier = layout.sgprs().into_iter().take((layout.preload_base + taken) as usize);
    let padding = earlier.filter(|role| *role == SgprUse::Padding).count() as u32;
    let unseen =
        (layout.target.family.max_user_sgprs - layout.preload_base).saturating_sub(layout.preload_room);
    let parts = [
        (layout.preload_base, format!("fixed inputs ({})", inputs.join(", "))),
        (taken - padding, "earlier arguments".into()),
        (padding, "padding".into()),
        (unseen, "inputs that LLVM 19 keeps room for and never passes".into()),
    ];
    let parts = parts.into_iter().filter(|part| part.0 > 0).map(|(count, what)| format!("{count} to {what}"));
    let most = layout.target.family.max_user_sgprs;
    format!("{} has {most} user SGPRs, and gives {}.", layout.target.name(), listed(parts))
}

fn padding(layout: &Layout) -> Vec<String> {
    let uses = (0..).zip(layout.sgprs());
    uses.filter(|(_, role)| *role == SgprUse::Padding).map(|(sgpr, _)| sgprs(sgpr, 1)).collect()
}

pub(super) fn better_order(layout: &Layout, best: &Layout) -> Said {
    let (now, then, all) = (layout.preloaded_count(), best.preloaded_count(), layout.explicit().count());
    let figures = json!({ "arguments": all, "preloaded": now, "best_preloaded": then });
    let keeps_order =
        layout.explicit().map(|placed| &placed.label).eq(best.explicit().map(|placed| &placed.label));
    let how = match (keeps_order, best.preload_room > layout.preload_room) {
        (true, _) => "Without the inputs that it never reads",
        (false, true) => "In another order, and without the inputs that it never reads",
        (false, false) => "In another order",
    };
    let headline = match then {
        _ if then == now => {
            format!("{how}, the hidden arguments that the kernel reads would be preloaded too.")
        }
        _ if then == all => format!("{how}, every argument would be preloaded, not {now} of {all}."),
        _ => format!("{how}, {then} of the {all} arguments would be preloaded, not {now}."),
    };
    let padding = padding(layout);
    Said::new(headline, figures)
        .and((!padding.is_empty()).then(|| format!("Padding now wastes {}.", listed(padding))))
}

impl Topic<'_> {
    pub(super) fn unused(&self, layout: &Layout, indices: &[usize]) -> Said {
        let labels = labels(layout, indices);
        let is_unused = |role: &SgprUse| matches!(role, SgprUse::Arguments(held) if held.iter().all(|index| indices.contains(index)));
        let taken = layout.sgprs().iter().filter(|role| is_unused(role)).count() as u32;
        let figures = json!({ "arguments": labels, "sgprs": taken });
        let verb = if indices.len() == 1 { "is" } else { "are" };
        let cost =
            if taken > 0 { format!(", at a cost of {}", counted(taken, "user SGPR")) } else { String::new() };
        let headline = format!("{} {verb} preloaded and never read{cost}.", some_of(labels));
        let last = layout.explicit().count().saturating_sub(2);
        let are_tritons = self.dialect == Some(Dialect::Triton) && indices.iter().any(|&index| index >= last);
        Said::new(headline, figures).and(
            are_tritons
                .then(|| "Triton itself adds the last two arguments, for its scratch buffers.".to_owned()),
        )
    }
}

pub(super) fn defect(layout: Option<&Layout>, defect: Defect) -> Said {
    let (code, message, help) = arguments::defect(layout.map_or(&[], |layout| &layout.arguments), defect);
    Said::new(message + ".", json!({ "defect": code })).and(help.to_owned())
}

pub(super) fn per_lane(per_lane: &PerLane, dialect: Option<Dialect>) -> Said {
    match per_lane {
        PerLane::Argument { callee, index, value, line } => {
            let name =
                callee.as_ref().map_or("the callee".into(), |symbol| format!("`{}`", readable(symbol).1));
            let figures =
                json!({ "callee": callee, "index": index, "value": value, "place": file_and_line(*line) });
            let headline = format!(
                "{value} may differ from lane to lane, but the call{} passes it as argument {} of {name}, which is `inreg`.",
                at(Some(*line)),
                index + 1
            );
            Said::new(headline, figures).and(
                "It is in a VGPR, and an SGPR holds one value for the whole wave: llc stops with \"illegal VGPR to SGPR copy\"."
                    .to_owned(),
            )
        }
        PerLane::Waterfall { loops, first } => {
            let (code, operand, how) = match first.operand {
                ScalarOperand::CallTarget => {
                    ("call_target", "The target of a call", "each 32-bit half of the pointer")
                }
                ScalarOperand::Resource => (
                    "resource",
                    "The resource of a buffer or image access",
                    "each dword of it, or of its base address,",
                ),
                ScalarOperand::VectorIndex => ("vector_index", "An index into a vector", "the 32-bit index"),
            };
            let figures =
                json!({ "waterfall_loops": loops, "operand": code, "place": first.line.map(file_and_line) });
            let headline = format!(
                "{operand}{} may differ from lane to lane, but must be in an SGPR: a waterfall loop repeats it for each distinct value.",
                at(first.line)
            );
            Said::new(headline, figures)
                .and((*loops > 1).then(|| format!("There are {loops} such loops.")))
                .and((!matches!(dialect, Some(Dialect::Triton | Dialect::Assembly))).then(|| {
                    format!("If all lanes agree, pass {how} through `__builtin_amdgcn_readfirstlane`, which takes an `int`.")
                }))
        }
    }
}
