//! `wavefit explain --json`.

use serde::Serialize;
use serde_json::Value;

use super::{Answers, all_clear, weight_name, worded};
use crate::advice::{Explained, Trial};
use crate::report::findings::{Worded, WordedFix, change_json, result_json, value_json};
use crate::report::what_if;

#[derive(Serialize)]
struct Json<'a> {
    functions: Vec<FunctionJson<'a>>,
}

#[derive(Serialize)]
struct FunctionJson<'a> {
    name: &'a str,
    mcpu: Option<String>,
    file: &'a str,
    kernel: bool,
    /// Whose figures the findings rest on.
    by: Option<&'static str>,
    /// Only where there are no findings.
    message: Option<String>,
    findings: Vec<FindingJson>,
    what_if: Option<String>,
    wave_costs: Vec<what_if::CostJson>,
    reproduced: Option<bool>,
    trials: Vec<TrialJson<'a>>,
    live_at_peak: Vec<Value>,
}

#[derive(Serialize)]
struct TrialJson<'a> {
    changes: [Value; 1],
    result: Value,
    tool: &'a str,
    patch: Option<&'a str>,
}

#[derive(Serialize)]
struct FindingJson {
    code: &'static str,
    weight: &'static str,
    message: String,
    figures: Value,
    fixes: Vec<FixJson>,
}

#[derive(Serialize)]
struct FixJson {
    message: String,
    spellings: Vec<SpellingJson>,
    changes: Vec<Value>,
    result: Value,
    patch: Option<String>,
}

#[derive(Serialize)]
struct SpellingJson {
    language: &'static str,
    text: String,
}

pub fn json<'a>(functions: &'a [Explained], answers: Answers) -> String {
    let fix = |fix: WordedFix| FixJson {
        message: [fix.action, fix.result]
            .into_iter()
            .chain(fix.notes)
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join(" "),
        spellings: fix
            .spellings
            .into_iter()
            .map(|(language, text)| SpellingJson { language, text })
            .collect(),
        changes: fix.changes,
        result: fix.figures,
        patch: fix.patch,
    };
    let finding = |worded: Worded| FindingJson {
        code: worded.code,
        weight: weight_name(worded.weight),
        message: [vec![worded.headline], worded.details].concat().join(" "),
        figures: worded.figures,
        fixes: worded.fixes.into_iter().map(fix).collect(),
    };
    let functions = functions.iter().enumerate().map(|(index, function)| {
        let Explained { kernel, explanation, .. } = function;
        let trial = |trial: &'a Trial| TrialJson {
            changes: [change_json(kernel, &trial.change)],
            result: result_json(trial),
            tool: &trial.tool,
            patch: trial.patch.as_deref(),
        };
        FunctionJson {
            name: &kernel.name,
            mcpu: kernel.target_id(),
            file: &kernel.file,
            kernel: kernel.is_kernel,
            by: explanation.figures.as_ref().map(|figures| figures.by.code()),
            message: all_clear(function, answers.get(index)),
            findings: worded(function).map(finding).collect(),
            what_if: match function.wave_costs.as_slice() {
                [only] => only.reallocated.as_ref().ok().map(what_if::sentence),
                _ => None,
            },
            wave_costs: function.wave_costs.iter().map(Into::into).collect(),
            reproduced: explanation.reproduced,
            trials: explanation.trials.iter().map(trial).collect(),
            live_at_peak: explanation.live_at_peak.iter().map(value_json).collect(),
        }
    });
    crate::report::json(&Json { functions: functions.collect() })
}
