//! The file of `check --config`: limits, launch sizes and exceptions, each for the kernels that it selects.
//!
//! Users commit this file, so every later release must read it. docs/ci.md describes it.

use std::num::NonZeroU32;

use serde::Deserialize;
use toml::Spanned;
use wildmatch::WildMatch;

use super::baseline::Record;
use super::objection::{Failure, Limits};
use super::subject::Subject;
use crate::load::selects;
use crate::source::{Diagnostic, Result, Source, limits, names, read_toml};
use crate::target::{Attributes, Launch, Target};

#[derive(Clone, Debug, Default)]
pub struct Config {
    pub file: String,
    /// Every rule that selects a kernel holds for it.
    pub rules: Vec<(Selector, Limits)>,
    /// A later entry overrules an earlier one.
    pub launches: Vec<(Selector, Launch)>,
    pub exceptions: Vec<Exception>,
}

#[derive(Clone, Debug)]
pub struct Exception {
    pub selector: Selector,
    /// These replace the limits of the rules and the flags.
    pub limits: Limits,
    pub allow: Vec<Failure>,
    pub reason: String,
}

/// The kernels that an entry is for. An empty list selects any.
#[derive(Clone, Debug)]
pub struct Selector {
    /// Of the entry's header.
    pub line: usize,
    kernels: Vec<WildMatch>,
    targets: Vec<TargetPattern>,
    configurations: Vec<WildMatch>,
}

#[derive(Clone, Debug)]
enum TargetPattern {
    Named(Target),
    Wild(WildMatch),
}

/// A record as patterns see it. Demangling is slow, so it is done once for all entries.
pub struct Candidate<'a> {
    /// The symbol, and the C++ name with and without its namespaces, template arguments and parameters.
    names: Vec<String>,
    target: Option<Target>,
    configuration: &'a str,
}

impl<'a> Candidate<'a> {
    pub fn of(record: &'a Record) -> Self {
        let symbol = names::without_unit_suffix(&record.name);
        let (demangled, short) = names::readable(symbol);
        let qualified = names::without_parameters(symbol);
        let bare = |name: &str| name.split('<').next().unwrap_or(name).to_owned();
        Candidate {
            names: vec![
                record.name.clone(),
                symbol.into(),
                bare(&short),
                bare(&qualified),
                demangled,
                short,
                qualified,
            ],
            target: record.target(),
            configuration: record.configuration.as_deref().unwrap_or_default(),
        }
    }
}

impl Selector {
    pub fn selects(&self, candidate: &Candidate) -> bool {
        self.selects_name(candidate) && self.selects_target(candidate)
    }

    /// Whether it may be for this kernel, whose processor is not known.
    pub fn may_select(&self, candidate: &Candidate) -> bool {
        candidate.target.is_none() && !self.targets.is_empty() && self.selects_name(candidate)
    }

    pub fn selects_target(&self, candidate: &Candidate) -> bool {
        let fits = |pattern: &TargetPattern| {
            candidate.target.is_some_and(|target| match pattern {
                TargetPattern::Named(wanted) => selects(wanted, &target),
                TargetPattern::Wild(wild) => wild.matches(target.name()) || wild.matches(&target.to_string()),
            })
        };
        self.targets.is_empty() || self.targets.iter().any(fits)
    }

    fn selects_name(&self, candidate: &Candidate) -> bool {
        let any_matches = |patterns: &[WildMatch], text: &str| {
            patterns.is_empty() || patterns.iter().any(|pattern| pattern.matches(text))
        };
        candidate.names.iter().any(|name| any_matches(&self.kernels, name))
            && any_matches(&self.configurations, candidate.configuration)
    }
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a pattern in quotes, or a list of them")]
enum Patterns {
    One(String),
    Many(Vec<String>),
}

/// A table of the file: the keys that select kernels, and its own.
macro_rules! table {
    ($name:ident { $($key:ident: $type:ty),+ }) => {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct $name {
            kernel: Option<Spanned<Patterns>>,
            target: Option<Spanned<Patterns>>,
            configuration: Option<Spanned<Patterns>>,
            $($key: $type),+
        }
    };
}

table!(RuleTable { min_waves: Option<NonZeroU32>, max_spills: Option<u32>, max_scratch_bytes: Option<u32> });
table!(LaunchTable { lds_bytes: Option<Spanned<u32>>, workgroup_size: Option<Spanned<u32>> });
table!(ExceptionTable {
    min_waves: Option<NonZeroU32>,
    max_spills: Option<u32>,
    max_scratch_bytes: Option<u32>,
    allow: Option<Vec<Failure>>,
    reason: Spanned<String>
});

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    #[serde(rename = "format")]
    _format: u32,
    rule: Vec<Spanned<RuleTable>>,
    launch: Vec<Spanned<LaunchTable>>,
    exception: Vec<Spanned<ExceptionTable>>,
}

const HELP: &str = "the file has [[rule]], [[launch]] and [[exception]] tables: see docs/ci.md";

impl Config {
    pub fn read(source: &Source) -> Result<Self> {
        let file: File = read_toml(source, "configuration", HELP)?;
        let reader = Reader(source);
        Ok(Config {
            file: source.name.clone(),
            rules: file.rule.iter().map(|table| reader.rule(table)).collect::<Result<_>>()?,
            launches: file.launch.iter().map(|table| reader.launch(table)).collect::<Result<_>>()?,
            exceptions: file.exception.iter().map(|table| reader.exception(table)).collect::<Result<_>>()?,
        })
    }

    /// Each kernel at the launch that the file gives it.
    pub fn launched(&self, subjects: Vec<Subject>) -> Vec<Subject> {
        let launched = |subject: Subject| {
            let candidate = Candidate::of(&subject.record);
            let selected = self.launches.iter().filter(|(selector, _)| selector.selects(&candidate));
            match selected.map(|&(_, launch)| launch).reduce(|earlier, later| later.or(earlier)) {
                Some(launch) => subject.launched(launch),
                None => subject,
            }
        };
        if self.launches.is_empty() { subjects } else { subjects.into_iter().map(launched).collect() }
    }
}

struct Reader<'a>(&'a Source);

impl Reader<'_> {
    fn rule(&self, spanned: &Spanned<RuleTable>) -> Result<(Selector, Limits)> {
        let table = spanned.get_ref();
        let RuleTable { min_waves, max_spills, max_scratch_bytes, .. } = *table;
        let limits = Limits { min_waves: min_waves.map(NonZeroU32::get), max_spills, max_scratch_bytes };
        if limits == Limits::default() {
            let empty = self.error(spanned, "this rule has no limit");
            return Err(empty.help("give it min_waves, max_spills or max_scratch_bytes"));
        }
        Ok((self.selector(spanned, [&table.kernel, &table.target, &table.configuration])?, limits))
    }

    fn launch(&self, spanned: &Spanned<LaunchTable>) -> Result<(Selector, Launch)> {
        let table = spanned.get_ref();
        let within = |number: &Option<Spanned<u32>>, least: u32, most: u32| match number {
            Some(number) if !(least..=most).contains(number.get_ref()) => {
                Err(self.error(number, "no launch has this size").help(format!("give {least} to {most}")))
            }
            _ => Ok(number.as_ref().map(|number| *number.get_ref())),
        };
        let launch = Launch {
            lds_bytes: within(&table.lds_bytes, 0, limits::LAUNCH_LDS_BYTES)?,
            threads: within(&table.workgroup_size, 1, Attributes::MAX_WORKGROUP_SIZE)?,
        };
        if launch.lds_bytes.is_none() && launch.threads.is_none() {
            return Err(self
                .error(spanned, "this launch has no size")
                .help("give it lds_bytes or workgroup_size"));
        }
        Ok((self.selector(spanned, [&table.kernel, &table.target, &table.configuration])?, launch))
    }

    fn exception(&self, spanned: &Spanned<ExceptionTable>) -> Result<Exception> {
        let table = spanned.get_ref();
        let ExceptionTable { min_waves, max_spills, max_scratch_bytes, .. } = *table;
        let limits = Limits { min_waves: min_waves.map(NonZeroU32::get), max_spills, max_scratch_bytes };
        let (allow, reason) = (table.allow.clone().unwrap_or_default(), table.reason.get_ref().trim());
        if reason.is_empty() {
            let empty = self.error(&table.reason, "this exception has no reason");
            return Err(empty.help("say why it is needed, for whoever wonders whether it still is"));
        }
        if limits == Limits::default() && allow.is_empty() {
            let empty = self.error(spanned, "this exception allows nothing");
            return Err(empty.help("give it a limit of its own, or a list such as allow = [\"lost_wave\"]"));
        }
        let selector = self.selector(spanned, [&table.kernel, &table.target, &table.configuration])?;
        Ok(Exception {
            selector,
            limits,
            allow,
            reason: reason.split_whitespace().collect::<Vec<_>>().join(" "),
        })
    }

    fn selector<T>(
        &self,
        table: &Spanned<T>,
        [kernel, target, configuration]: [&Option<Spanned<Patterns>>; 3],
    ) -> Result<Selector> {
        let wild = |pattern: &str| Ok(WildMatch::new(pattern));
        Ok(Selector {
            line: self.0.line_number(table.span().start as u32),
            kernels: self.patterns(kernel, wild)?,
            targets: self.patterns(target, target_pattern)?,
            configurations: self.patterns(configuration, wild)?,
        })
    }

    fn patterns<T>(&self, key: &Option<Spanned<Patterns>>, parse: fn(&str) -> Result<T>) -> Result<Vec<T>> {
        let Some(key) = key else { return Ok(Vec::new()) };
        let patterns = match key.get_ref() {
            Patterns::One(pattern) => std::slice::from_ref(pattern),
            Patterns::Many(patterns) => patterns,
        };
        if patterns.is_empty() {
            return Err(self
                .error(key, "this list is empty")
                .help("leave the key out to select every kernel"));
        }
        patterns
            .iter()
            .map(|pattern| parse(pattern).map_err(|why| why.at(self.0, key.span().into())))
            .collect()
    }

    fn error<T>(&self, place: &Spanned<T>, message: &str) -> Diagnostic {
        Diagnostic::error(message).at(self.0, place.span().into())
    }
}

/// A pattern that no processor can match is a typing error, which would switch its entry off in silence.
fn target_pattern(text: &str) -> Result<TargetPattern> {
    if !text.contains(['*', '?']) {
        return Target::parse(text).map(TargetPattern::Named);
    }
    let text = text.trim().to_ascii_lowercase();
    let processor = WildMatch::new(text.split(':').next().unwrap_or_default());
    match Target::all().any(|target| processor.matches(target.name())) {
        true => Ok(TargetPattern::Wild(WildMatch::new(&text))),
        false => Err(Diagnostic::error(format!("no processor matches `{text}`"))
            .help("`wavefit targets` lists the processors; a pattern is for their gfx names")),
    }
}
