//! `wavefit check` and `wavefit diff` on a [`Build`].

use std::fmt;
use std::path::Path;

use super::{Build, Error, Reason};
use crate::gate::{self, Limits, Subject, baseline};
use crate::report::{check, diff, objections};
use crate::source::Source;

/// Kernels' figures, to compare a later build with. It displays as the file that `--save-baseline` writes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Baseline(Vec<Subject>);

/// Limits, launch sizes and exceptions, as `--config` reads them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config(gate::Config);

/// What [`Build::check`] asks: the command's flags of the same names. Start from [`Rules::default`].
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Rules {
    /// Fails a kernel with fewer waves per SIMD, or that cannot launch.
    pub min_waves: Option<u32>,
    /// Fails a kernel with any scratch.
    pub no_scratch: bool,
    /// Fails a kernel that is worse than here.
    pub baseline: Option<Baseline>,
    /// Also fails one that is new since the baseline, or has vanished.
    pub strict: bool,
    /// Rules for some kernels only.
    pub config: Option<Config>,
}

/// Only `Pass` is a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Every rule was checked, and holds.
    Pass,
    /// No rule is known to be broken, but some could not be checked.
    CannotTell,
    /// A rule is broken.
    Fail,
}

/// The gate's answer. It displays as the command's text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Check {
    /// For the whole build.
    pub verdict: Verdict,
    /// The symbol of each kernel that does not pass, with one reason.
    pub objections: Vec<(String, Reason)>,
    text: String,
}

/// What became of a kernel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Change {
    /// It lost a wave or preloading, or gained scratch.
    Worse,
    /// Worse in one of those ways, and better in another.
    Mixed,
    /// The two sides' figures cannot be compared.
    Unknown,
    /// The reverse of `Worse`.
    Better,
    /// Its counts may have changed within a wave.
    Same,
    /// It is only in the later build.
    New,
    /// It is only in the earlier one.
    Vanished,
}

/// One kernel of a [`Diff`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// Its latest symbol.
    pub name: String,
    /// Its latest target id, where that is known.
    pub target: Option<String>,
    /// In one word.
    pub change: Change,
    /// Its losses, gains and growth.
    pub reasons: Vec<Reason>,
}

/// What changed since a baseline. It displays as the command's text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Diff {
    /// The worst change first.
    pub kernels: Vec<Difference>,
    /// A comment for a pull request.
    pub markdown: String,
    text: String,
}

impl Baseline {
    /// Reads a file that this or an earlier release saved.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Error> {
        let records =
            Source::read(path.as_ref()).and_then(|source| baseline::read(&source)).map_err(Error)?;
        Ok(Baseline(records.into_iter().map(Subject::from).collect()))
    }

    fn records(&self) -> Vec<gate::Record> {
        self.0.iter().map(|subject| subject.record.clone()).collect()
    }
}

impl Config {
    /// Reads a TOML file.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Error> {
        Source::read(path.as_ref()).and_then(|source| gate::Config::read(&source)).map(Config).map_err(Error)
    }
}

impl Build {
    fn subjects(&self) -> Vec<Subject> {
        self.kernels.iter().map(|kernel| kernel.subject.clone()).collect()
    }

    /// Its figures, to save or to compare another build with.
    pub fn baseline(&self) -> Baseline {
        Baseline(self.subjects())
    }

    /// Judges it as `wavefit check` does. With no rule that applies, it cannot tell.
    pub fn check(&self, rules: &Rules) -> Check {
        let rules = gate::Rules {
            limits: Limits {
                min_waves: rules.min_waves,
                max_spills: None,
                max_scratch_bytes: rules.no_scratch.then_some(0),
            },
            baseline: rules.baseline.as_ref().map(Baseline::records),
            strict: rules.strict,
            config: rules.config.clone().map(|config| config.0),
            saves_baseline: false,
        };
        let subjects =
            rules.config.as_ref().map_or_else(|| self.subjects(), |config| config.launched(self.subjects()));
        let judgement = gate::judge(&subjects, &rules, &self.options, false);
        let objections = judgement.kernels.iter().chain(&judgement.vanished).flat_map(|judged| {
            check::reasons(judged).into_iter().map(|reason| (judged.latest.name.clone(), public(reason)))
        });
        Check {
            verdict: match judgement.verdict {
                gate::Verdict::Pass => Verdict::Pass,
                gate::Verdict::CannotTell => Verdict::CannotTell,
                gate::Verdict::Fail => Verdict::Fail,
            },
            objections: objections.collect(),
            text: unstyled(&check::text(&judgement, &rules)),
        }
    }

    /// What has changed since `old`, as `wavefit diff` tells it.
    pub fn diff(&self, old: &Baseline) -> Diff {
        let old: Vec<Subject> =
            old.0.iter().filter(|subject| subject.record.is_wanted(&self.options)).cloned().collect();
        let new = self.subjects();
        let differences = gate::diff(&old, &new);
        let difference = |difference: &gate::Difference| Difference {
            name: difference.latest.record.name.clone(),
            target: difference.latest.record.mcpu.clone(),
            change: match difference.change {
                gate::Change::Worse => Change::Worse,
                gate::Change::Mixed => Change::Mixed,
                gate::Change::Unknown => Change::Unknown,
                gate::Change::Better => Change::Better,
                gate::Change::Same => Change::Same,
                gate::Change::New => Change::New,
                gate::Change::Vanished => Change::Vanished,
            },
            reasons: diff::reasons(difference).into_iter().map(public).collect(),
        };
        Diff {
            kernels: differences.iter().map(difference).collect(),
            markdown: diff::markdown(&differences, false),
            text: unstyled(&diff::text(&differences, false)),
        }
    }
}

fn public(objections::Reason { code, message }: objections::Reason) -> Reason {
    Reason { code, message }
}

fn unstyled(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}

impl fmt::Display for Baseline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&baseline::write(self.records()))
    }
}

impl fmt::Display for Check {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl fmt::Display for Diff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
