//! Findings about scratch and LDS.

use serde_json::{Value, json};

use super::{Said, Topic, subject};
use crate::advice::{Dialect, ScratchUse, Variable};
use crate::report::arguments::listed;
use crate::source::names::readable;
use crate::target::Figures;

/// How many variables are named in a sentence.
const NAMED: usize = 4;

/// "4096 bytes for `tile` in `stage`", for the largest few, and one entry for the rest.
pub(super) fn shares(variables: &[Variable]) -> Vec<String> {
    let share = |Variable { name, bytes, callee }: &Variable| {
        // A function's static variable is named after the function.
        let short = |symbol: &String| readable(symbol).0.rsplit("::").next().unwrap_or(symbol).to_owned();
        let name = name.as_ref().map_or("a private array".into(), |symbol| format!("`{}`", short(symbol)));
        let callee =
            callee.as_ref().map(|symbol| format!(" in `{}`", readable(symbol).1)).unwrap_or_default();
        format!("{bytes} bytes for {name}{callee}")
    };
    let (named, rest) = variables.split_at(variables.len().min(NAMED));
    let rest_bytes: u64 = rest.iter().map(|variable| u64::from(variable.bytes)).sum();
    named
        .iter()
        .map(share)
        .chain((!rest.is_empty()).then(|| format!("{rest_bytes} for {} more", rest.len())))
        .collect()
}

pub(super) fn variables_json(variables: &[Variable]) -> Value {
    let entry = |variable: &Variable| json!({ "name": variable.name, "bytes": variable.bytes, "callee": variable.callee });
    variables.iter().map(entry).collect()
}

impl Topic<'_> {
    pub(super) fn too_much_lds(&self, bytes: u32, most_bytes: u32, variables: &[Variable]) -> Said {
        let figures =
            json!({ "lds_bytes": bytes, "limit": most_bytes, "variables": variables_json(variables) });
        let headline = format!(
            "It does not compile: it takes {bytes} bytes of LDS, {} more than a workgroup can have on {}.",
            bytes - most_bytes,
            self.kernel.target.name()
        );
        Said::new(headline, figures).and(format!("It has {}.", listed(shares(variables))))
    }

    pub(super) fn scratch(&self, now: &Figures, parts: &ScratchUse) -> Said {
        let ScratchUse { arrays, frames, other_bytes } = parts;
        let figures = json!({
            "by": now.by.code(),
            "scratch_bytes": now.scratch_bytes,
            "dynamic_stack": now.dynamic_stack,
            "arrays": variables_json(arrays),
            "callee": frames.as_ref().map(|(symbol, _)| symbol),
            "callee_bytes": frames.as_ref().map(|(_, bytes)| bytes),
            "other_bytes": other_bytes,
        });
        let dynamic =
            "Recursion, a call through a pointer or an array of variable size takes an unknown amount more.";
        if self.kernel.is_listed {
            return Said::new(
                "It may use scratch memory, and a listing does not say how much.".to_owned(),
                figures,
            );
        }
        if now.scratch_bytes == 0 {
            let headline =
                format!("{} has a stack in scratch memory whose size is not known.", subject(now.by));
            return Said::new(headline, figures).and(dynamic.replace(" more", ""));
        }
        let mut shares = shares(arrays);
        shares.extend(frames.as_ref().map(|(symbol, bytes)| {
            format!("{bytes} bytes for the frames of calling `{}`", readable(symbol).1)
        }));
        let is_told = !shares.is_empty();
        let rest = if now.vector_spills() > 0 { "spills and the rest" } else { "the rest of its frame" };
        shares.extend((is_told && *other_bytes > 0).then(|| format!("{other_bytes} for {rest}")));
        let start =
            format!("{} uses {} bytes of scratch memory for each thread", subject(now.by), now.scratch_bytes);
        let headline = match now.spills {
            _ if is_told => format!("{start}: {}.", listed(shares)),
            None => format!("{start}; the file does not say whether for spills, private arrays or calls."),
            Some(_) if now.vector_spills() > 0 => {
                format!("{start}, more than its spills need: the rest is for private arrays or calls.")
            }
            Some(_) => format!("{start}, for private arrays or calls, and not for spills."),
        };
        let to_name = !is_told && !self.kernel.has_program() && self.dialect != Some(Dialect::Assembly);
        let cure = "An array stays in registers only if it is small, or all its indices are constants; else consider LDS.";
        Said::new(headline, figures)
            .and((!arrays.is_empty()).then(|| cure.to_owned()))
            .and(to_name.then(|| "Open its source or its IR to have the variables named.".to_owned()))
            .and(now.dynamic_stack.then(|| dynamic.to_owned()))
    }
}
