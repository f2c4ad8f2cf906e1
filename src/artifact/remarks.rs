//! The remarks of `-Rpass-analysis=kernel-resource-usage`, anywhere in a build log.
//!
//! A remark is a line for each figure. A parallel build interleaves them, so lines are joined by the
//! source position that they start with. They name neither the processor nor the workgroup size.

use std::collections::HashMap;

use crate::machine::{SourceLine, Symbol};
use crate::source::{Diagnostic, Source};
use crate::target::{Resources, Spills, Usage};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub name: String,
    pub resources: Resources,
    pub occupancy: u32,
    /// Where the kernel is declared. The linker does not say.
    pub line: Option<SourceLine>,
}

const NAME: &str = "Function Name";
const SCRATCH: &str = "ScratchSize [bytes/lane]";
const OCCUPANCY: &str = "Occupancy [waves/SIMD]";
/// The last line of a kernel's remark. Other functions lack it.
const LDS: &str = "LDS Size [bytes/block]";
const KEYS: [&str; 11] = [
    NAME,
    "TotalSGPRs",
    "SGPRs Spill",
    "VGPRs Spill",
    "SGPRs",
    "VGPRs",
    "AGPRs",
    "Dynamic Stack",
    SCRATCH,
    OCCUPANCY,
    LDS,
];

/// One line: the source position, the figure's name and its value.
fn fields(line: &str) -> Option<(String, &'static str, String)> {
    let might_be_one = ["Name: ", "GPRs", "]: ", "Stack: "].iter().any(|part| line.contains(part));
    let line = anstream::adapter::strip_str(might_be_one.then_some(line)?).to_string();
    let (label, value) = line.split(" [-R").next()?.rsplit_once(": ")?;
    let (key, before) = KEYS.into_iter().find_map(|key| Some((key, label.strip_suffix(key)?)))?;
    if before.ends_with(char::is_alphanumeric) {
        return None;
    }
    // clang puts the position before "remark:" and llc after. The linker has no such word, a pasted
    // remark no position, and a CI log starts each line with the time.
    let position =
        before.split_whitespace().rfind(|word| word.ends_with(':') && word.matches(':').count() > 1);
    Some((position.unwrap_or_default().to_owned(), key, value.trim().to_owned()))
}

/// "Function Name:" is also common in comments, so without a compiler's mark it takes a second line.
pub fn are_in(text: &str) -> bool {
    let has_figures = text.contains(OCCUPANCY);
    let opens_record =
        |line: &str| (has_figures || is_marked(line)) && fields(line).is_some_and(|(_, key, _)| key == NAME);
    text.contains(NAME) && text.lines().any(opens_record)
}

fn is_marked(line: &str) -> bool {
    line.contains("remark: ") || line.contains("[-Rpass-analysis")
}

struct Record<'a> {
    first_line: &'a str,
    values: HashMap<&'static str, String>,
}

impl Record<'_> {
    fn remark(&self) -> Option<Remark> {
        let number = |key| self.values.get(key)?.parse::<u32>().ok();
        let registers = |key| number(key).filter(|&count| count <= u16::MAX.into());
        let usage = Usage {
            vgprs: registers("VGPRs")?,
            agprs: if self.values.contains_key("AGPRs") { registers("AGPRs")? } else { 0 },
            sgprs: registers("TotalSGPRs").or_else(|| registers("SGPRs"))?,
            lds_bytes: number(LDS)?,
        };
        let resources = Resources {
            usage,
            scratch_bytes: number(SCRATCH)?,
            dynamic_stack: self.values.get("Dynamic Stack").is_some_and(|value| value == "True"),
            spills: number("VGPRs Spill")
                .zip(number("SGPRs Spill"))
                .map(|(vector, scalar)| Spills { vector, scalar }),
            rounded: false,
        };
        Some(Remark {
            name: self.values.get(NAME)?.clone(),
            resources,
            occupancy: number(OCCUPANCY)?,
            line: self.line(),
        })
    }

    /// From a position such as `k.hip:6:1:`.
    fn line(&self) -> Option<SourceLine> {
        let (position, ..) = fields(self.first_line)?;
        let mut parts = position.trim_end_matches(':').rsplitn(3, ':').skip(1);
        let line = parts.next()?.parse().ok().filter(|&line| line > 0)?;
        Some(SourceLine { file: Symbol::new(parts.next()?), line })
    }

    /// Older compilers also remark on callable functions, which they give no waves. And a name with no
    /// mark and no figures is some other tool's line.
    fn is_for_no_kernel(&self) -> bool {
        let is_callee =
            self.values.get(OCCUPANCY).is_some_and(|waves| waves == "0") && !self.values.contains_key(LDS);
        is_callee || (self.values.len() == 1 && !is_marked(self.first_line))
    }
}

/// Each kernel's remark, and a diagnostic if some cannot be used.
pub fn read(source: &Source) -> (Vec<Remark>, Option<Diagnostic>) {
    let mut open: HashMap<String, Record> = HashMap::new();
    let (mut remarks, mut broken) = (Vec::new(), Vec::new());
    for line in source.text.lines() {
        let Some((position, key, value)) = fields(line) else { continue };
        if key == NAME {
            let record = Record { first_line: line, values: HashMap::from([(NAME, value)]) };
            // Two at one position at once cannot be told apart: neither is kept.
            if let Some(earlier) =
                open.insert(position.clone(), record).filter(|earlier| !earlier.is_for_no_kernel())
            {
                broken.push(earlier);
                broken.extend(open.remove(&position));
            }
        } else if let Some(record) = open.get_mut(&position) {
            record.values.insert(key, value);
            if let Some(record) = (key == LDS).then(|| open.remove(&position)).flatten() {
                match record.remark() {
                    Some(remark) => remarks.push(remark),
                    None => broken.push(record),
                }
            }
        }
    }
    broken.extend(open.into_values().filter(|record| !record.is_for_no_kernel()));
    let first = broken.iter().map(|record| source.span_of(record.first_line)).min_by_key(|span| span.start);
    let which = match broken.len() {
        1 => "this remark".to_owned(),
        count => format!("each of {count} remarks, from this one on,"),
    };
    let problem = first.map(|first| {
        Diagnostic::error(format!("{which} is incomplete, mixed with another, or has a formula for a figure"))
            .at(source, first)
            .help("open the object file or the assembly instead, or build with one job")
    });
    (remarks, problem)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(prefix: &str, name: &str, vgprs: &str) -> Vec<String> {
        let figures =
            [(NAME, name), ("SGPRs", "12"), ("VGPRs", vgprs), (SCRATCH, "16"), (OCCUPANCY, "8"), (LDS, "64")];
        figures
            .map(|(key, value)| {
                format!("{prefix}    {key}: {value} [-Rpass-analysis=kernel-resource-usage]\n")
            })
            .into()
    }

    fn read_log(log: &str) -> (Vec<(String, u32)>, bool) {
        let (remarks, problems) = read(&Source::new("log", log));
        (
            remarks.into_iter().map(|remark| (remark.name, remark.resources.usage.vgprs)).collect(),
            problems.is_some(),
        )
    }

    fn interleaved(first: Vec<String>, second: Vec<String>) -> String {
        first.into_iter().zip(second).flat_map(<[String; 2]>::from).collect()
    }

    #[test]
    fn interleaved_coloured_and_timed_lines_are_joined_by_position() {
        let clang = lines("12:00:01 \x1b[1ma.hip:6:1: \x1b[0;1;34mremark: \x1b[0m", "a", "7");
        let llc = lines("remark: <unknown>:0:0:", "b", "9");
        assert_eq!(read_log(&interleaved(clang, llc)), (vec![("a".into(), 7), ("b".into(), 9)], false));
    }

    #[test]
    fn a_linkers_remarks_and_pasted_ones_are_read() {
        let log =
            [lines("<unknown>:0:0:", "a", "7"), vec!["Function Name: noise\n".into()], lines("", "b", "9")];
        assert_eq!(read_log(&log.concat().concat()), (vec![("a".into(), 7), ("b".into(), 9)], false));
        assert!(are_in(&log[2].concat()) && !are_in("/* Function Name: main */"));
    }

    #[test]
    fn remarks_that_cannot_be_trusted_are_reported_and_not_guessed() {
        let at = "a.hip:6:1: remark: ";
        assert_eq!(read_log(&interleaved(lines(at, "a", "7"), lines(at, "a", "9"))), (vec![], true));
        assert_eq!(read_log(&lines(at, "a", "7")[..3].concat()), (vec![], true));
        assert_eq!(read_log(&lines(at, "a", "max(7, f.num_vgpr)").concat()), (vec![], true));
    }
}
