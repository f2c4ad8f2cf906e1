//! Fixes: what to do, how each language spells it, and what came of trying it.

use serde_json::{Value, json};

use super::arguments::some_of;
use super::{Topic, trials};
use crate::abi::{Argument, Layout};
use crate::advice::{self, Dialect, Effect, Fix};
use crate::compile::change::WAVES_PER_EU;
use crate::compile::{Change, Recipe};
use crate::load::Kernel;
use crate::report::arguments::{self, counted, file_and_line, input_label, listed, mention};
use crate::source::names::readable;

#[derive(Clone, Debug, PartialEq)]
pub struct WordedFix {
    pub action: String,
    /// Each with the language that spells it so.
    pub spellings: Vec<(&'static str, String)>,
    /// What came of trying it; empty if it holds by its nature.
    pub result: String,
    /// What to check before taking it, and what else it changes.
    pub notes: Vec<String>,
    /// A unified diff, for source.
    pub patch: Option<String>,
    pub(in crate::report) changes: Vec<Value>,
    /// The same in numbers; null if it was not tried.
    pub(in crate::report) figures: Value,
}

const HIP: &str = "HIP";
const OPENCL: &str = "OpenCL";
const TRITON: &str = "Triton";
const CLANG: &str = "clang";
/// Not a language: a list of arguments is the same in all.
const ORDER: &str = "order";
const IR: &str = "IR";

fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

impl Topic<'_> {
    pub(super) fn fix(&self, fix: &Fix) -> WordedFix {
        let (result, figures) = match &fix.effect {
            Effect::LaidOut { layout, subject } => self.laid_out(layout, *subject),
            Effect::Compiled(trial) => {
                let (tool, outcome) = (trials::tool(trial), trials::outcome(&trial.after, &trial.before));
                (
                    format!("Tried with {tool}: {outcome}.{}", trials::caveat(trial)),
                    trials::result_json(trial),
                )
            }
            Effect::Accepted => (String::new(), Value::Null),
            Effect::Untried if self.kernel.has_program() => ("Not tried.".into(), Value::Null),
            Effect::Untried => ("Not tried: that takes the kernel's IR or source.".into(), Value::Null),
        };
        let trial = if let Effect::Compiled(trial) = &fix.effect { Some(trial) } else { None };
        let spellings = fix.changes.iter().flat_map(|change| self.spellings(change));
        let mut notes: Vec<String> = fix.changes.iter().filter_map(|change| self.to_check(change)).collect();
        notes.dedup();
        notes.extend(trial.into_iter().flat_map(|trial| trials::notes(trial)));
        WordedFix {
            action: capitalised(&self.actions(fix)) + ".",
            spellings: spellings.filter(|(language, _)| self.speaks(language)).collect(),
            result,
            notes,
            patch: trial.and_then(|trial| trial.patch.clone()),
            changes: fix.changes.iter().map(|change| change_json(self.kernel, change)).collect(),
            figures,
        }
    }

    /// What came of a change that was tried, and is not advised.
    pub(super) fn in_vain(&self, fix: &Fix) -> Option<String> {
        let Effect::Compiled(trial) = &fix.effect else { return None };
        let (action, tool, caveat) = (self.actions(fix), trials::tool(trial), trials::caveat(trial));
        let outcome = trials::outcome(&trial.after, &trial.before);
        Some(match trial.after.figures.hardware_waves() > trial.before.figures.hardware_waves() {
            true => format!("You can {action}, at a price: {tool} then gives {outcome}.{caveat}"),
            false => format!("It does not help to {action}: {tool} then gives {outcome}.{caveat}"),
        })
    }

    /// What else must hold, or change, for the program to stay right.
    fn to_check(&self, change: &Change) -> Option<String> {
        Some(match change {
            Change::Order { .. } | Change::Split(_) | Change::Remove(_) | Change::PassExplicitly(_) => {
                "Every launch must change with the signature.".into()
            }
            Change::WorkgroupSize(least, most) if least == most => {
                format!("Every launch must then have {most} threads, and the code must be right for that many.")
            }
            Change::WorkgroupSize(_, most) => format!("Check first that no launch has more than {most} threads in a block."),
            Change::FirstLane { is_i32: false, .. } => {
                "The built-in takes an `int`: pass the value's bits (`__builtin_bit_cast`), 32 at a time, or it is converted.".into()
            }
            _ => return None,
        })
    }

    fn actions(&self, fix: &Fix) -> String {
        let removed = fix.changes.iter().filter_map(|change| match change {
            Change::Remove(position) => Some(self.label(*position)),
            _ => None,
        });
        match removed.collect::<Vec<_>>() {
            labels if labels.len() == fix.changes.len() => format!("remove {}", some_of(labels)),
            _ => fix.changes.iter().map(|change| self.action(change)).collect::<Vec<_>>().join(", and "),
        }
    }

    /// Whether the user may be writing in `language`.
    fn speaks(&self, language: &str) -> bool {
        match self.dialect {
            // The IR is then only a step of the user's build.
            _ if language == IR && self.kernel.recipe().is_some() => false,
            Some(Dialect::Hip) => [HIP, CLANG, ORDER, IR].contains(&language),
            Some(Dialect::OpenCl) => [OPENCL, CLANG, ORDER, IR].contains(&language),
            Some(Dialect::Triton) => [TRITON, ORDER, IR].contains(&language),
            Some(Dialect::Assembly) => language == ORDER,
            None => true,
        }
    }

    fn argument(&self, position: usize) -> Option<&Argument> {
        self.arguments.iter().find(|argument| argument.position == position)
    }

    fn label(&self, position: usize) -> String {
        self.argument(position).map_or_else(|| "%new".into(), |argument| argument.label.clone())
    }

    fn mention(&self, position: usize) -> String {
        mention(&self.label(position))
    }

    fn action(&self, change: &Change) -> String {
        match change {
            Change::Order { order, moved } => {
                match (&moved[..], moved.first().and_then(|first| order.iter().position(|at| at == first))) {
                    (&[only], Some(index)) => match order.get(index + 1) {
                        Some(&next) => format!("move {} before {}", self.mention(only), self.mention(next)),
                        None => format!("move {} to the end", self.mention(only)),
                    },
                    ([_, _], _) => {
                        format!("move {}", listed(moved.iter().map(|&position| self.mention(position))))
                    }
                    _ => "reorder the arguments".into(),
                }
            }
            Change::Inreg(position) => format!("mark {} `inreg`", self.mention(*position)),
            Change::Split(position)
                if self.argument(*position).is_some_and(|argument| !argument.ty.is_aggregate()) =>
            {
                format!("pass {} by value", self.mention(*position))
            }
            Change::Split(position) => {
                format!("pass the fields of {} as arguments of their own", self.mention(*position))
            }
            Change::Remove(position) => format!("remove {}", self.mention(*position)),
            Change::LoadAlone(name) => {
                format!("load {name} alone, as an integer of its own size, and not volatile")
            }
            Change::PassExplicitly(name) => format!("pass the value of {name} as the first argument"),
            Change::PreloadCount(count) => format!("ask for {} to be preloaded", counted(*count, "argument")),
            Change::DropInputs(kinds) => {
                let noun = if kinds.len() == 1 { "input" } else { "inputs" };
                format!("rule out the unused {} {noun}", listed(kinds.iter().map(|&kind| input_label(kind))))
            }
            Change::Processor(target) => format!("compile for a processor that preloads, such as {target}"),
            Change::Llvm22 => "compile with LLVM 22".into(),
            Change::WorkgroupSize(least, most) if least == most => {
                format!("require a workgroup of {most} threads instead")
            }
            Change::WorkgroupSize(_, most) => format!("bound the workgroup to {most} threads"),
            Change::Unroll { line, factor: 1, .. } => {
                format!("stop unrolling the loop at {}", file_and_line(*line))
            }
            Change::Unroll { line, factor, .. } => {
                format!("unroll the loop at {} only {factor} times", file_and_line(*line))
            }
            Change::TritonOption(name, value) => format!("set `{name}` to {value}"),
            Change::RemoveAttribute(WAVES_PER_EU) if self.kernel.recipe().is_some() => {
                "stop asking for a number of waves".into()
            }
            Change::WavesPerEu(waves, _) => format!("ask for {}", counted(*waves, "wave")),
            Change::NoAgprs => "keep everything in VGPRs".into(),
            Change::RemoveAttribute(name) => format!("remove `\"{name}\"`"),
            Change::Inline(symbol) => format!("inline `{}`", readable(symbol).1),
            Change::FirstLane { value, .. } => {
                format!("if all lanes agree on {value}, read it from the first")
            }
            Change::UniformParameter { value } => format!("make {value} an `inreg` parameter too"),
            Change::VectorParameter(index) => {
                format!("remove `inreg` from argument {} of the callee", index + 1)
            }
        }
    }

    fn spellings(&self, change: &Change) -> Vec<(&'static str, String)> {
        let attribute = |text: String| format!("__attribute__(({text}))");
        let mut spellings = match change {
            Change::Order { order, .. } => {
                let labels: Vec<String> = order.iter().map(|&position| self.label(position)).collect();
                vec![(ORDER, format!("({})", labels.join(", ")))]
            }
            Change::PreloadCount(count) => {
                vec![(CLANG, format!("-mllvm -amdgpu-kernarg-preload-count={count}"))]
            }
            Change::Processor(target) => vec![(HIP, format!("--offload-arch={target}"))],
            Change::Unroll { factor, .. } => vec![(CLANG, format!("#pragma unroll {factor}"))],
            Change::TritonOption(name, value) => vec![(TRITON, format!("{name}={value}"))],
            Change::WorkgroupSize(least, most) if least == most => vec![
                (HIP, attribute(format!("amdgpu_flat_work_group_size({most}, {most})"))),
                (OPENCL, attribute(format!("reqd_work_group_size({most}, 1, 1)"))),
            ],
            Change::WorkgroupSize(least, most) => vec![
                (HIP, format!("__launch_bounds__({most})")),
                (OPENCL, attribute(format!("amdgpu_flat_work_group_size({least}, {most})"))),
            ],
            Change::WavesPerEu(waves, _) => vec![
                (HIP, format!("__launch_bounds__({}, {waves})", self.kernel.attributes.workgroup_range().1)),
                (OPENCL, attribute(format!("amdgpu_waves_per_eu({waves})"))),
                (TRITON, format!("waves_per_eu={waves}")),
            ],
            Change::RemoveAttribute(WAVES_PER_EU) => vec![
                (HIP, "no second value in __launch_bounds__, and no amdgpu_waves_per_eu".into()),
                (OPENCL, "no amdgpu_waves_per_eu".into()),
                (TRITON, "waves_per_eu=0".into()),
            ],
            Change::RemoveAttribute(name) => {
                vec![(CLANG, format!("no {}", attribute(name.replace('-', "_"))))]
            }
            Change::Inline(_) => vec![
                (HIP, "__forceinline__".into()),
                (OPENCL, attribute("always_inline".into())),
                (IR, "alwaysinline".into()),
            ],
            Change::FirstLane { value, .. } => vec![
                (CLANG, "__builtin_amdgcn_readfirstlane".into()),
                (IR, format!("call @llvm.amdgcn.readfirstlane({value})")),
            ],
            _ => Vec::new(),
        };
        let written = |(name, value): (String, String)| match value.is_empty() {
            true => format!("\"{name}\""),
            false => format!("\"{name}\"=\"{value}\""),
        };
        let attributes: Vec<String> = change.attributes().into_iter().map(written).collect();
        spellings.extend((!attributes.is_empty()).then(|| (IR, attributes.join(" "))));
        spellings
    }

    fn laid_out(&self, layout: &Layout, subject: Option<usize>) -> (String, Value) {
        let (preloaded, all) = (layout.preloaded_count(), layout.explicit().count());
        let subject = subject.and_then(|index| layout.arguments.get(index));
        let arrival = subject
            .map(|placed| format!("{} is in {}; ", mention(&placed.label), arguments::place(placed)))
            .unwrap_or_default();
        let count = match preloaded {
            _ if preloaded < all => format!("{preloaded} of {} preloaded", counted(all as u64, "argument")),
            _ => "every argument preloaded".into(),
        };
        let before = advice::setup(self.kernel).map(|setup| setup.layout());
        let was_preloaded = |label: &str| {
            let before = before.iter().flat_map(|layout| &layout.arguments);
            before
                .filter(|placed| placed.reason.is_none() && placed.read == Some(true))
                .any(|placed| placed.label == label)
        };
        let lost =
            layout.arguments.iter().filter(|placed| placed.reason.is_some() && was_preloaded(&placed.label));
        let lost = match lost.map(|placed| placed.label.clone()).collect::<Vec<_>>() {
            labels if labels.is_empty() => String::new(),
            labels => format!(", but no longer {}", some_of(labels)),
        };
        let figures = json!({
            "preloaded": preloaded,
            "preload_length": layout.preload_length,
            "user_sgpr_count": layout.user_sgpr_count,
            "sgpr": subject.and_then(|placed| placed.sgpr),
        });
        (
            format!("Laid out again: {arrival}{count} in {}{lost}.", counted(layout.preload_length, "SGPR")),
            figures,
        )
    }
}

pub fn change_json(kernel: &Kernel, change: &Change) -> Value {
    let is_triton = matches!(kernel.recipe(), Some(Recipe::Triton(_)));
    if let Some((name, value)) = change.triton_option().filter(|_| is_triton) {
        return json!({ "kind": "triton_option", "name": name, "value": value });
    }
    match change {
        Change::TritonOption(name, value) => json!({ "kind": "triton_option", "name": name, "value": value }),
        Change::Unroll { line, factor, .. } => {
            json!({ "kind": "unroll", "file": line.file.as_str(), "line": line.line, "factor": factor })
        }
        Change::Order { order, .. } => json!({ "kind": "order", "arguments": order }),
        Change::Inreg(position) => json!({ "kind": "inreg", "argument": position }),
        Change::Split(position) => json!({ "kind": "split", "argument": position }),
        Change::Remove(position) => json!({ "kind": "remove", "argument": position }),
        Change::LoadAlone(name) => json!({ "kind": "load_alone", "name": name }),
        Change::PassExplicitly(name) => json!({ "kind": "pass_explicitly", "name": name }),
        Change::PreloadCount(count) => json!({ "kind": "preload_count", "count": count }),
        Change::Processor(target) => json!({ "kind": "processor", "name": target.name() }),
        Change::Llvm22 => json!({ "kind": "llvm", "version": 22 }),
        Change::RemoveAttribute(name) => json!({ "kind": "remove_attribute", "name": name }),
        Change::Inline(symbol) => json!({ "kind": "inline", "name": symbol }),
        Change::FirstLane { value, .. } => json!({ "kind": "first_lane", "name": value }),
        Change::UniformParameter { value } => json!({ "kind": "inreg_parameter", "name": value }),
        Change::VectorParameter(index) => json!({ "kind": "vector_parameter", "argument": index }),
        Change::DropInputs(_) | Change::WorkgroupSize(..) | Change::WavesPerEu(..) | Change::NoAgprs => {
            let attributes: serde_json::Map<_, _> =
                change.attributes().into_iter().map(|(name, value)| (name, value.into())).collect();
            json!({ "kind": "attributes", "attributes": attributes })
        }
    }
}
