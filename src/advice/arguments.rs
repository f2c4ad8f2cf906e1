//! Why arguments stay in memory, and the changes that bring them into SGPRs.
//!
//! Each reason has its remedies. One is applied and the kernel laid out again; if the argument now has
//! another reason, that one's remedy is added, until it is preloaded.

use super::attributes::Ignored;
use super::finding::{Finding, Kind, Weight};
use super::fix::{Effect, Fix};
use super::order::{best_order, drop_unused_inputs, is_sound, moved_in, preloads_more};
use crate::abi::{
    self, Argument, HIDDEN, HiddenRead, InputKind, Layout, Llvm, NotPreloaded, Options, Placed, Signature,
};
use crate::compile::Change;
use crate::ir::Type;
use crate::target::Target;

/// The most changes in one fix, and the most fixes for one argument.
const MOST_CHANGES: usize = 4;
const MOST_FIXES: usize = 3;
/// Nobody would pass more fields than this one by one.
const MOST_FIELDS: usize = 16;
/// The [`Argument::position`] of an argument that a fix adds.
const ADDED: usize = usize::MAX;

/// All that a kernel's layout follows from.
#[derive(Clone, Debug)]
pub struct Setup {
    pub signature: Signature,
    pub target: Target,
    pub options: Options,
}

/// An argument, by what survives changes to the signature.
#[derive(Clone, Copy, PartialEq)]
enum Subject {
    /// Its position as written, which the fields of a split argument share.
    Explicit(usize),
    Hidden(&'static str),
}

/// The finding for argument `index` of a layout, without fixes. `None` if it is preloaded.
pub fn stays_in_memory(layout: &Layout, index: usize) -> Option<Finding> {
    let weight = weight(layout, layout.arguments.get(index).filter(|argument| argument.reason.is_some())?);
    let layout = Box::new(layout.clone());
    Some(Finding::new(weight, Kind::ArgumentNotPreloaded { layout, argument: index, followers: Vec::new() }))
}

/// Compiled code shows that preloading was asked for only by running out of SGPRs.
pub fn compiled_findings(layout: &Layout) -> Vec<Finding> {
    let reasons = || layout.arguments.iter().map(|argument| argument.reason).enumerate();
    let first = reasons().find(|(_, reason)| matches!(reason, Some(NotPreloaded::NoFreeSgprs { .. })));
    let finding = |(argument, _)| {
        let follows = Some(NotPreloaded::AfterUnloaded { blocker: argument });
        let followers = reasons().filter(|&(_, reason)| reason == follows).map(|(index, _)| index).collect();
        let kind = Kind::ArgumentNotPreloaded { layout: Box::new(layout.clone()), argument, followers };
        Finding::new(Weight::Note, kind)
    };
    first.map(finding).into_iter().collect()
}

/// How much it matters that `argument` is in memory.
fn weight(layout: &Layout, argument: &Placed) -> Weight {
    match (argument.reason, argument.read) {
        _ if argument.hidden && layout.hidden_not_preloaded.is_some() => Weight::Fault,
        (Some(NotPreloaded::TargetUnsupported), _) | (_, Some(false)) => Weight::Note,
        _ => Weight::Cost,
    }
}

impl Setup {
    pub fn layout(&self) -> Layout {
        abi::lay_out(&self.signature, &self.target, self.options)
    }

    /// Why argument `index` of the layout is in memory, with every way out. `None` if it is preloaded.
    pub fn about_argument(&self, index: usize) -> Option<Finding> {
        let layout = self.layout();
        Some(Finding { fixes: self.fixes(&layout, index, true), ..stays_in_memory(&layout, index)? })
    }

    pub fn findings(&self) -> Vec<Finding> {
        let layout = self.layout();
        let defect = |&defect| Finding::defect(Some(&layout), defect);
        let mut findings: Vec<Finding> = layout.defects.iter().map(defect).collect();
        findings.extend(self.ignored_count().map(Finding::ignored));
        let missed = self.missed(&layout);
        findings.extend(self.better_order(&layout).filter(|_| !missed.is_empty()));
        findings.extend(missed);
        findings.extend(self.unused(&layout));
        findings
    }

    fn ignored_count(&self) -> Option<Ignored> {
        match self.options.preload {
            0 => None,
            count if !self.target.family.preload => Some(Ignored::PreloadUnsupported { count }),
            count if self.options.llvm == Llvm::V19 => Some(Ignored::PreloadInLlvm19 { count }),
            count if !self.signature.markable => Some(Ignored::PreloadInSpirKernel { count }),
            _ => None,
        }
    }

    /// Where the preload count is ignored altogether, that is the finding.
    fn is_asked_for(&self, index: usize, placed: &Placed) -> bool {
        let by_count = index < self.options.preload as usize && self.ignored_count().is_none();
        match self.signature.arguments.get(index) {
            Some(argument) => argument.inreg || by_count,
            None => {
                let hidden = HIDDEN.iter().position(|hidden| hidden.name == placed.label);
                self.options.llvm == Llvm::V22
                    && hidden.is_some_and(|position| position < self.signature.hidden_params.len())
            }
        }
    }

    /// A finding for each argument that was asked for and is in memory, unless an earlier one speaks for it.
    fn missed(&self, layout: &Layout) -> Vec<Finding> {
        let mut groups: Vec<(usize, Vec<usize>)> = Vec::new();
        for (index, placed) in layout.arguments.iter().enumerate() {
            let Some(reason) = placed.reason.filter(|_| self.is_asked_for(index, placed)) else { continue };
            let leads = |leader: usize| match reason {
                _ if placed.hidden && !layout.arguments[leader].hidden => false,
                NotPreloaded::AfterUnloaded { blocker } if blocker == leader => true,
                NotPreloaded::NoFreeSgprs { .. } => placed.hidden,
                _ => layout.arguments[leader].reason == Some(reason),
            };
            match groups.iter_mut().find(|(leader, _)| leads(*leader)) {
                Some((_, followers)) => followers.push(index),
                None => groups.push((index, Vec::new())),
            }
        }
        let finding = |(argument, followers): (usize, Vec<usize>)| {
            let members = followers.iter().chain([&argument]);
            let weight =
                members.map(|&member| weight(layout, &layout.arguments[member])).fold(Weight::Note, Ord::min);
            // An empty argument cannot be preloaded itself, but can make way for the next.
            let subjects = [argument].into_iter().chain(followers.first().copied());
            let mut fixes =
                subjects.filter(|_| weight < Weight::Note).map(|subject| self.fixes(layout, subject, false));
            let fixes = fixes.find(|fixes| !fixes.is_empty()).unwrap_or_default();
            let kind = Kind::ArgumentNotPreloaded { layout: Box::new(layout.clone()), argument, followers };
            Finding { fixes, ..Finding::new(weight, kind) }
        };
        groups.into_iter().map(finding).collect()
    }

    /// Reordering, dropping unused inputs, and the two together if that gains more than either.
    fn better_order(&self, layout: &Layout) -> Option<Finding> {
        let both = self.drop_and_reorder();
        let singles = [self.drop_inputs(), self.reorder()].into_iter().flatten().map(|change| vec![change]);
        let mut fixes: Vec<(Vec<Change>, Layout)> = Vec::new();
        for changes in singles.chain(both) {
            let new = changes.iter().fold(self.clone(), |setup, change| setup.with(change)).layout();
            let beats_singles =
                changes.len() == 1 || fixes.iter().all(|(_, other)| preloads_more(&new, other));
            if gains(&new, layout) && beats_singles {
                fixes.push((changes, new));
            }
        }
        fixes.sort_by_key(|(_, new)| std::cmp::Reverse(new.preloaded_count()));
        let best = Box::new(fixes.first()?.1.clone());
        let kind = Kind::BetterArgumentOrder { layout: Box::new(layout.clone()), best };
        let fixes: Vec<Fix> = fixes.into_iter().map(|(changes, new)| laid_out(changes, new, None)).collect();
        Some(Finding { fixes, ..Finding::new(Weight::Cost, kind) })
    }

    fn unused(&self, layout: &Layout) -> Option<Finding> {
        let is_unused = |&index: &usize| {
            layout.arguments[index].sgpr.is_some() && layout.arguments[index].read == Some(false)
        };
        let arguments: Vec<usize> = (0..self.signature.arguments.len()).filter(is_unused).collect();
        let position = |&index: &usize| self.signature.arguments[index].position;
        let changes: Vec<Change> = arguments.iter().map(position).map(Change::Remove).collect();
        let new = changes.iter().fold(self.clone(), |setup, change| setup.with(change)).layout();
        let kind = Kind::UnusedPreloadedArgument { layout: Box::new(layout.clone()), arguments };
        match read_and_preloaded(&new) > read_and_preloaded(layout) && is_sound(&new, layout) {
            _ if changes.is_empty() => None,
            true => Some(Finding {
                fixes: vec![laid_out(changes, new, None)],
                ..Finding::new(Weight::Cost, kind)
            }),
            false => Some(Finding::new(Weight::Note, kind)),
        }
    }

    /// Without `rearranges`, no fix only moves arguments or drops inputs: another finding offers those.
    fn fixes(&self, layout: &Layout, index: usize, rearranges: bool) -> Vec<Fix> {
        let subject = match (self.signature.arguments.get(index), layout.arguments.get(index)) {
            (Some(argument), _) => Subject::Explicit(argument.position),
            (None, Some(placed)) => match HIDDEN.iter().find(|hidden| hidden.name == placed.label) {
                Some(hidden) => Subject::Hidden(hidden.name),
                None => return Vec::new(),
            },
            (None, None) => return Vec::new(),
        };
        let is_wanted = |change: &Change| {
            rearranges
                || layout.hidden_not_preloaded.is_some()
                || !matches!(change, Change::Order { .. } | Change::DropInputs(_))
        };
        let mut fixes: Vec<Fix> = Vec::new();
        for change in self.remedies(layout, index).into_iter().filter(is_wanted) {
            let fix = self.complete(vec![change], subject, layout);
            fixes.extend(fix.filter(|fix| fixes.iter().all(|known| known.effect != fix.effect)));
        }
        fixes.truncate(MOST_FIXES);
        fixes
    }

    /// Applies the last of `changes`, and adds others until `subject` is preloaded.
    fn complete(&self, changes: Vec<Change>, subject: Subject, original: &Layout) -> Option<Fix> {
        let last = changes.last()?;
        let subject =
            if matches!(last, Change::PassExplicitly(_)) { Subject::Explicit(ADDED) } else { subject };
        let setup = self.with(last);
        let layout = setup.layout();
        let indices: Vec<usize> = (0..layout.arguments.len())
            .filter(|&index| match (subject, setup.signature.arguments.get(index)) {
                (Subject::Explicit(position), argument) => {
                    argument.is_some_and(|argument| argument.position == position)
                }
                (Subject::Hidden(name), argument) => {
                    argument.is_none() && layout.arguments[index].label == name
                }
            })
            .collect();
        let Some(&missed) = indices.iter().find(|&&index| layout.arguments[index].reason.is_some()) else {
            let first = *indices.first().filter(|_| is_sound(&layout, original))?;
            return Some(laid_out(changes, layout, Some(first)));
        };
        // An order names the arguments as written, so it cannot follow a change that adds some.
        let is_as_written = setup.signature.arguments.len() == original.explicit().count();
        let is_new = |change: &Change| match change {
            Change::Order { .. } => {
                is_as_written && !changes.iter().any(|change| matches!(change, Change::Order { .. }))
            }
            _ => !changes.contains(change),
        };
        let remedies =
            if changes.len() < MOST_CHANGES { setup.remedies(&layout, missed) } else { Vec::new() };
        remedies.into_iter().filter(is_new).find_map(|change| {
            // A later preload count replaces an earlier one.
            let replaces = |other: &&Change| {
                matches!((other, &change), (Change::PreloadCount(_), Change::PreloadCount(_)))
            };
            let kept = changes.iter().filter(|other| !replaces(other)).cloned();
            setup.complete(kept.chain([change.clone()]).collect(), subject, original)
        })
    }

    /// What might remove the present reason of argument `index`, the least disruptive first.
    fn remedies(&self, layout: &Layout, index: usize) -> Vec<Change> {
        let placed = &layout.arguments[index];
        let argument = self.signature.arguments.get(index);
        let hidden = HIDDEN
            .iter()
            .find(|hidden| placed.hidden && hidden.name == placed.label)
            .map(|hidden| hidden.name);
        let position = |index: usize| self.signature.arguments.get(index).map(|argument| argument.position);
        let (inreg, split) = (position(index).map(Change::Inreg), position(index).map(Change::Split));
        let is_old = self.options.llvm == Llvm::V19;
        let remedies = match placed.reason {
            Some(NotPreloaded::TargetUnsupported) => {
                vec![Target::parse(Target::DEFAULT).ok().map(Change::Processor)]
            }
            Some(NotPreloaded::Llvm19NoHidden) => vec![Some(Change::Llvm22)],
            Some(NotPreloaded::HiddenNotPreloadable) => vec![hidden.map(Change::PassExplicitly)],
            Some(NotPreloaded::HiddenLoadShape) => vec![hidden.map(Change::LoadAlone)],
            Some(NotPreloaded::ByRef) => vec![split],
            Some(NotPreloaded::NotRequested) => {
                let counts = argument.is_some() && !is_old && self.signature.markable;
                let count = self.signature.arguments.len() as u32;
                vec![counts.then_some(Change::PreloadCount(count)), inreg, is_old.then_some(Change::Llvm22)]
            }
            Some(NotPreloaded::Aggregate) => vec![if is_old { Some(Change::Llvm22) } else { inreg }, split],
            Some(NotPreloaded::AfterAggregate { blocker }) => {
                vec![inreg, position(blocker).map(Change::Split)]
            }
            Some(NotPreloaded::AfterUnloaded { blocker }) => {
                let mut remedies = match layout.arguments[blocker].reason {
                    Some(NotPreloaded::EmptyType) => vec![position(blocker).map(Change::Remove)],
                    _ => self.remedies(layout, blocker).into_iter().map(Some).collect(),
                };
                remedies.retain(|change| !matches!(change, Some(Change::Order { .. })));
                remedies.extend([self.reorder(), self.move_forward(index)]);
                remedies
            }
            Some(NotPreloaded::NoFreeSgprs { .. }) => {
                vec![self.drop_inputs(), self.reorder(), self.move_forward(index)]
            }
            Some(NotPreloaded::HiddenNotRead | NotPreloaded::EmptyType | NotPreloaded::Unknown) | None => {
                Vec::new()
            }
        };
        remedies.into_iter().flatten().collect()
    }

    fn drop_inputs(&self) -> Option<Change> {
        Some(Change::DropInputs(drop_unused_inputs(&self.signature, &self.target, self.options)?.dropped))
    }

    /// The best order with every unused input gone, and those inputs that it needs gone.
    fn drop_and_reorder(&self) -> Option<Vec<Change>> {
        let unused = InputKind::OPTIONAL.into_iter().filter(|kind| !self.signature.needed.contains(kind));
        let order = self.with(&Change::DropInputs(unused.collect())).reorder()?;
        Some(vec![self.with(&order).drop_inputs()?, order])
    }

    fn reorder(&self) -> Option<Change> {
        let proposal = best_order(&self.signature, &self.target, self.options)?;
        let order: Vec<usize> =
            proposal.signature.arguments.iter().map(|argument| argument.position).collect();
        Some(Change::Order { moved: moved_in(&order), order })
    }

    /// Moves argument `index` to the last place at which it is preloaded, whatever that displaces.
    fn move_forward(&self, index: usize) -> Option<Change> {
        let argument = self.signature.arguments.get(index)?;
        let (mut walk, mut last) = (abi::Walk::new(&self.signature, &self.target, self.options), None);
        for (place, earlier) in self.signature.arguments[..index].iter().enumerate() {
            last = if walk.clone().step(argument).reason.is_none() { Some(place) } else { last };
            walk.step(earlier);
        }
        let mut order: Vec<usize> =
            self.signature.arguments.iter().map(|argument| argument.position).collect();
        order[last?..=index].rotate_right(1);
        Some(Change::Order { order, moved: vec![argument.position] })
    }

    /// The setup after `change`. One that does not bear on the layout leaves it as it is.
    pub fn with(&self, change: &Change) -> Setup {
        let mut setup = self.clone();
        let Setup { signature, target, options } = &mut setup;
        let arguments = &mut signature.arguments;
        let hidden = |name: &str| HIDDEN.iter().position(|hidden| hidden.name == name);
        match change {
            Change::Order { order, .. } => {
                arguments.sort_by_cached_key(|argument| {
                    order.iter().position(|&position| position == argument.position)
                });
            }
            Change::Inreg(position) => {
                arguments
                    .iter_mut()
                    .filter(|argument| argument.position == *position)
                    .for_each(|argument| argument.inreg = true);
            }
            Change::Split(position) => {
                let split = |argument: Argument| {
                    if argument.position == *position { fields(argument) } else { vec![argument] }
                };
                *arguments = std::mem::take(arguments).into_iter().flat_map(split).collect();
            }
            Change::Remove(position) => arguments.retain(|argument| argument.position != *position),
            Change::LoadAlone(name) => {
                if let Some(read) = hidden(name).and_then(|index| signature.hidden_reads.get_mut(index)) {
                    *read = HiddenRead::Exact;
                }
            }
            Change::PassExplicitly(name) => {
                let ty = Type::Int(8 * hidden(name).map_or(4, |index| HIDDEN[index].size_bytes));
                arguments.insert(0, Argument::new(ADDED, name.trim_start_matches("hidden_"), ty, true));
            }
            Change::PreloadCount(count) => options.preload = *count,
            Change::DropInputs(kinds) => signature.ruled_out.extend(kinds),
            Change::Processor(processor) => *target = *processor,
            Change::Llvm22 => options.llvm = Llvm::V22,
            _ => {}
        }
        setup
    }
}

fn laid_out(changes: Vec<Change>, layout: Layout, subject: Option<usize>) -> Fix {
    Fix { changes, effect: Effect::LaidOut { layout: Box::new(layout), subject } }
}

fn read_and_preloaded(layout: &Layout) -> usize {
    layout
        .arguments
        .iter()
        .filter(|argument| argument.read == Some(true) && argument.reason.is_none())
        .count()
}

/// An order that only brings in arguments that nothing reads is no gain, unless nothing reads any.
fn gains(new: &Layout, old: &Layout) -> bool {
    let reads_none = old.explicit().all(|argument| argument.read == Some(false));
    preloads_more(new, old) && (reads_none || read_and_preloaded(new) > read_and_preloaded(old))
}

/// The scalars of `argument` as arguments of their own; itself if they are too many.
fn fields(argument: Argument) -> Vec<Argument> {
    fn collect(ty: &Type, label: String, fields: &mut Vec<(String, Type)>, steps: &mut usize) -> Option<()> {
        *steps = steps.checked_sub(1)?;
        if !ty.is_aggregate() {
            fields.push((label, ty.clone()));
            return Some(());
        }
        let mut members = (0..).map_while(|index| Some((index, ty.member(index)?.0)));
        members.try_for_each(|(index, member)| collect(member, format!("{label}.{index}"), fields, steps))
    }
    let mut fields = Vec::new();
    if collect(&argument.ty, argument.label.clone(), &mut fields, &mut (2 * MOST_FIELDS)).is_none() {
        return vec![argument];
    }
    let field = |(label, ty)| {
        let mut field = Argument::new(argument.position, "", ty, argument.inreg);
        (field.label, field.first_read) = (label, argument.first_read);
        field
    };
    fields.into_iter().map(field).collect()
}
