//! Signatures that preload more: another order of the arguments, or fewer inputs.
//!
//! Orders are judged by the walk that decides preloading, and the winner is laid out again. Up to
//! [`EXHAUSTIVE`] arguments every order is tried. Above that the search picks which arguments to
//! preload, smallest first, and then moves one argument at a time while that helps.

use std::cmp::Reverse;

use crate::abi::{self, Argument, HiddenRead, InputKind, Layout, Options, Signature, Walk};
use crate::target::Target;

const EXHAUSTIVE: usize = 8;
/// No processor preloads more arguments than this, even of one byte each.
const MOST_PRELOADED: usize = 128;
const CLIMBING_PASSES: usize = 3;

/// A changed signature, and the layout that it was found to have.
#[derive(Clone, Debug, PartialEq)]
pub struct Proposal {
    pub signature: Signature,
    pub layout: Layout,
    /// The labels of the arguments that move; the others keep their order.
    pub moved: Vec<String>,
    /// The inputs to rule out.
    pub dropped: Vec<InputKind>,
}

/// The order that preloads the most arguments, then the most hidden ones that are read, then those
/// read first, with the fewest moves. `None` if that is the present order.
pub fn best_order(signature: &Signature, target: &Target, options: Options) -> Option<Proposal> {
    let search = Search::new(signature, target, options);
    let written: Vec<usize> = (0..signature.arguments.len()).collect();
    let mut best = (search.score(&written), written.clone());
    let wanted_hidden = signature.hidden_reads.iter().filter(|&&read| read == HiddenRead::Exact).count();
    if !target.family.preload || (best.0.gain.explicit, best.0.gain.hidden) == (written.len(), wanted_hidden)
    {
        return None;
    }
    if written.len() <= EXHAUSTIVE {
        search.permute(&mut written.clone(), 0, search.start, Gain::default(), &mut best);
    } else {
        let chosen = search.choose();
        let mut in_written_order = chosen.clone();
        in_written_order.sort_unstable();
        for prefix in [in_written_order, chosen] {
            best = best.max(search.climb(&prefix));
        }
    }
    let order = best.1;
    let moved: Vec<String> =
        moved_in(&order).into_iter().map(|index| signature.arguments[index].label.clone()).collect();
    let mut reordered = signature.clone();
    reordered.arguments = order.iter().map(|&index| signature.arguments[index].clone()).collect();
    let layout = abi::lay_out(&reordered, target, options);
    let sound = is_sound(&layout, &abi::lay_out(signature, target, options));
    (sound && !moved.is_empty()).then_some(Proposal {
        signature: reordered,
        layout,
        moved,
        dropped: Vec::new(),
    })
}

/// The fewest unused inputs to drop for the most preloaded arguments. `None` if dropping gains none.
pub fn drop_unused_inputs(signature: &Signature, target: &Target, options: Options) -> Option<Proposal> {
    let now = abi::lay_out(signature, target, options);
    let mut best: Option<Proposal> = None;
    let (mut lean, mut dropped) = (signature.clone(), Vec::new());
    for kind in InputKind::OPTIONAL.into_iter().filter(|kind| !signature.needed.contains(kind)) {
        let room = abi::lay_out(&lean, target, options).preload_room;
        let mut leaner = lean.clone();
        leaner.ruled_out.insert(kind);
        let layout = abi::lay_out(&leaner, target, options);
        if layout.preload_room == room {
            continue;
        }
        lean = leaner;
        dropped.push(kind);
        if preloads_more(&layout, best.as_ref().map_or(&now, |best| &best.layout)) && is_sound(&layout, &now)
        {
            best = Some(Proposal {
                signature: lean.clone(),
                layout,
                moved: Vec::new(),
                dropped: dropped.clone(),
            });
        }
    }
    best
}

/// Whether `layout` has more explicit arguments in SGPRs than `than`, or as many and more hidden ones that are read.
pub fn preloads_more(layout: &Layout, than: &Layout) -> bool {
    let counts = |layout: &Layout| {
        let hidden = layout
            .arguments
            .iter()
            .filter(|placed| placed.hidden && placed.read == Some(true) && placed.reason.is_none());
        (layout.preloaded_count(), hidden.count())
    };
    counts(layout) > counts(than)
}

/// Whether `layout` meets no error or defect of llc that `before` did not.
pub(super) fn is_sound(layout: &Layout, before: &Layout) -> bool {
    layout.defects.len() <= before.defects.len()
        && (layout.hidden_not_preloaded.is_none() || before.hidden_not_preloaded.is_some())
}

/// What an order preloads. Fields compare in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Gain {
    explicit: usize,
    hidden: usize,
    /// A bit for each preloaded argument, higher for one that is read earlier.
    early: u128,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    gain: Gain,
    moves: Reverse<usize>,
    sgprs: Reverse<u32>,
}

/// Orders are lists of indices into the signature's arguments.
struct Search<'a> {
    signature: &'a Signature,
    start: Walk,
}

impl<'a> Search<'a> {
    fn new(signature: &'a Signature, target: &Target, options: Options) -> Self {
        Search { signature, start: Walk::new(signature, target, options) }
    }

    fn argument(&self, index: usize) -> &Argument {
        &self.signature.arguments[index]
    }

    fn step(&self, walk: &mut Walk, gain: &mut Gain, index: usize) {
        let argument = self.argument(index);
        if walk.step(argument).reason.is_none() {
            let rank = argument.first_read.and_then(|rank| u32::try_from(rank).ok());
            gain.explicit += 1;
            gain.early |= rank.and_then(|rank| (1u128 << 127).checked_shr(rank)).unwrap_or(0);
        }
    }

    /// Completes the gain of a walk that has taken every argument, or can preload no more.
    fn finish(&self, walk: &Walk, gain: Gain) -> Gain {
        let appended = if walk.is_open() { walk.appended_hidden(self.signature) } else { 0 };
        let reads = &self.signature.hidden_reads[..appended];
        Gain { hidden: reads.iter().filter(|&&read| read == HiddenRead::Exact).count(), ..gain }
    }

    fn walk(&self, order: &[usize]) -> (Gain, u32) {
        let (mut walk, mut gain) = (self.start, Gain::default());
        for &index in order {
            self.step(&mut walk, &mut gain, index);
            if !walk.is_open() {
                break;
            }
        }
        (self.finish(&walk, gain), walk.preload_length())
    }

    fn score(&self, order: &[usize]) -> Score {
        let (gain, sgprs) = self.walk(order);
        scored(order, gain, sgprs)
    }

    /// Tries every order that starts with `order[..placed]`. The rest of `order` is in written order.
    fn permute(
        &self,
        order: &mut [usize],
        placed: usize,
        walk: Walk,
        gain: Gain,
        best: &mut (Score, Vec<usize>),
    ) {
        if placed == order.len() || !walk.is_open() {
            improve(best, order, self.finish(&walk, gain), walk.preload_length());
            return;
        }
        for next in placed..order.len() {
            let (mut walk, mut gain) = (walk, gain);
            order[placed..=next].rotate_right(1);
            self.step(&mut walk, &mut gain, order[placed]);
            self.permute(order, placed + 1, walk, gain, best);
            order[placed..=next].rotate_left(1);
        }
    }

    /// The arguments to preload, in an order that does so.
    fn choose(&self) -> Vec<usize> {
        let rank = |index: usize| self.argument(index).first_read.unwrap_or(usize::MAX);
        let mut by_size: Vec<usize> = (0..self.signature.arguments.len()).collect();
        by_size.retain(|&index| self.walk(&[index]).0.explicit == 1);
        let mut by_first_read = by_size.clone();
        by_size.sort_by_key(|&index| (self.argument(index).size_bytes(), rank(index)));
        by_size.truncate(MOST_PRELOADED);
        by_first_read.sort_by_key(|&index| rank(index));

        let fill = |mut chosen: Vec<usize>| {
            for &index in &by_size {
                chosen = self.with(&chosen, index).unwrap_or(chosen);
            }
            chosen
        };
        // Each argument, by first use, is kept if the smallest of the others can still make up the number.
        let (mut kept, mut best) = (Vec::new(), fill(Vec::new()));
        for index in by_first_read.into_iter().take(MOST_PRELOADED) {
            let Some(with) = self.with(&kept, index) else { continue };
            if !best.contains(&index) {
                let filled = fill(with.clone());
                if filled.len() < best.len() {
                    continue;
                }
                best = filled;
            }
            kept = with;
        }
        best
    }

    /// `chosen` and `index` in an order that preloads them all, if a likely one does.
    fn with(&self, chosen: &[usize], index: usize) -> Option<Vec<usize>> {
        if chosen.contains(&index) {
            return None;
        }
        // Falling alignment leaves no padding. But `--preload` reaches only the first arguments, and none
        // after an aggregate; and the padding at the end of the very last is not paid for.
        type Key = fn(&Argument) -> (bool, u32);
        let keys: [Key; 3] = [
            |_| (false, 0),
            |argument| (argument.inreg, 0),
            |argument| (false, argument.tail_padding_bytes()),
        ];
        let mut order = [chosen, &[index]].concat();
        let fits = keys.into_iter().any(|key| {
            order.sort_by_key(|&at| (key(self.argument(at)), Reverse(self.argument(at).align_bytes()), at));
            self.walk(&order).0.explicit == order.len()
        });
        fits.then_some(order)
    }

    /// Starts from `prefix` and the rest in written order, and moves arguments within the prefix.
    fn climb(&self, prefix: &[usize]) -> (Score, Vec<usize>) {
        let rest = (0..self.signature.arguments.len()).filter(|index| !prefix.contains(index));
        let order: Vec<usize> = prefix.iter().copied().chain(rest).collect();
        let mut best = (self.score(&order), order);
        for _ in 0..CLIMBING_PASSES {
            let before = best.0;
            for from in (0..prefix.len()).rev() {
                let base = best.1.clone();
                for to in (0..prefix.len()).filter(|&to| to != from) {
                    let mut order = base.clone();
                    let index = order.remove(from);
                    order.insert(to, index);
                    let (gain, sgprs) = self.walk(&order);
                    improve(&mut best, &order, gain, sgprs);
                }
            }
            if best.0 == before {
                break;
            }
        }
        best
    }
}

fn scored(order: &[usize], gain: Gain, sgprs: u32) -> Score {
    Score { gain, moves: Reverse(order.len() - longest_rising(order).len()), sgprs: Reverse(sgprs) }
}

fn improve(best: &mut (Score, Vec<usize>), order: &[usize], gain: Gain, sgprs: u32) {
    // Counting moves costs more than all the rest.
    if gain >= best.0.gain {
        let score = scored(order, gain, sgprs);
        if score > best.0 {
            *best = (score, order.to_vec());
        }
    }
}

/// The fewest arguments to move, to get `order` from the written one.
pub(super) fn moved_in(order: &[usize]) -> Vec<usize> {
    let kept = longest_rising(order);
    order.iter().copied().filter(|index| kept.binary_search(index).is_err()).collect()
}

/// A longest rising subsequence of distinct numbers: the arguments that need not move.
fn longest_rising(order: &[usize]) -> Vec<usize> {
    // `ends[n]` is the least value that ends a rising run of n + 1.
    let (mut ends, mut before) =
        (Vec::<usize>::new(), vec![None; order.iter().max().map_or(0, |most| most + 1)]);
    for &value in order {
        let length = ends.partition_point(|&end| end < value);
        before[value] = length.checked_sub(1).map(|shorter| ends[shorter]);
        match ends.get_mut(length) {
            Some(end) => *end = value,
            None => ends.push(value),
        }
    }
    let mut run: Vec<usize> = std::iter::successors(ends.last().copied(), |&value| before[value]).collect();
    run.reverse();
    run
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;
    use crate::ir;
    use crate::source::Source;

    const TYPES: [&str; 12] = [
        "i8",
        "i16",
        "i32",
        "i32",
        "i64",
        "ptr addrspace(1)",
        "ptr addrspace(1)",
        "<4 x float>",
        "<9 x i8>",
        "i192",
        "{ i64, i8 }",
        "[3 x i16]",
    ];

    fn signature(params: &[(&str, bool)]) -> Signature {
        let module = ir::parse(&Source::new("k.ll", "define amdgpu_kernel void @k() { ret void }")).unwrap();
        let argument = |(position, &(ty, inreg)): (usize, &(&str, bool))| {
            Argument::new(
                position,
                &format!("a{position}"),
                ir::parse_type(&Source::new("type", ty)).unwrap(),
                inreg,
            )
        };
        let mut signature = Signature::of(&module, &module.functions[0]);
        signature.arguments = params.iter().enumerate().map(argument).collect();
        signature.ruled_out.extend(InputKind::OPTIONAL);
        signature
    }

    fn gfx942() -> Target {
        Target::parse("gfx942").unwrap()
    }

    fn preloaded(signature: &Signature, options: Options) -> usize {
        let proposal = best_order(signature, &gfx942(), options);
        proposal
            .map_or(abi::lay_out(signature, &gfx942(), options), |proposal| proposal.layout)
            .preloaded_count()
    }

    /// The most that any order preloads, found without the search's pruning.
    fn most(walk: Walk, rest: &[&Argument]) -> usize {
        let first = |index: usize| {
            let (mut walk, mut rest) = (walk, rest.to_vec());
            usize::from(walk.step(rest.remove(index)).reason.is_none()) + most(walk, &rest)
        };
        (0..rest.len()).map(first).max().unwrap_or(0)
    }

    fn params(count: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Vec<(&'static str, bool)>> {
        prop::collection::vec((prop::sample::select(&TYPES[..]), prop::bool::weighted(0.7)), count)
    }

    proptest! {
        #![proptest_config(Config { cases: 48, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

        #[test]
        fn no_order_preloads_more(params in params(1..=8), preload in 0..9u32, old in prop::bool::weighted(0.2)) {
            let (signature, options) = (signature(&params), Options::new(preload, if old { 19 } else { 22 }));
            let all: Vec<_> = signature.arguments.iter().collect();
            prop_assert_eq!(preloaded(&signature, options), most(Walk::new(&signature, &gfx942(), options), &all));
        }

        #[test]
        fn many_scalars_fill_the_sgprs_smallest_first(types in prop::collection::vec(prop::sample::select(&TYPES[..8]), 9..=64)) {
            let signature = signature(&types.iter().map(|&ty| (ty, true)).collect::<Vec<_>>());
            let mut sizes: Vec<u32> = signature.arguments.iter().map(Argument::size_bytes).collect();
            sizes.sort_unstable();
            let fitting = (0..=sizes.len()).rfind(|&count| sizes[..count].iter().sum::<u32>() <= 14 * 4);
            prop_assert_eq!(Some(preloaded(&signature, Options::default())), fitting);
        }
    }

    #[test]
    fn one_move_is_preferred_to_sorting() {
        let interleaved = signature(&[("i32", true), ("ptr addrspace(1)", true)].repeat(4));
        let proposal = best_order(&interleaved, &gfx942(), Options::default()).unwrap();
        assert_eq!((proposal.layout.preloaded_count(), proposal.moved.len()), (8, 1));
        assert_eq!(best_order(&proposal.signature, &gfx942(), Options::default()), None);
    }

    #[test]
    fn of_equal_arguments_the_one_read_last_stays_in_memory() {
        for count in [8, 9] {
            let mut pointers = signature(&vec![("ptr addrspace(1)", true); count]);
            pointers.arguments[2].first_read = Some(20);
            let proposal = best_order(&pointers, &gfx942(), Options::default()).unwrap();
            assert!(
                proposal
                    .layout
                    .explicit()
                    .any(|argument| argument.label == "%a2" && argument.reason.is_some())
            );
            assert_eq!((proposal.layout.preloaded_count(), proposal.moved.len()), (7, 1));
        }
    }

    #[test]
    fn only_the_inputs_that_help_and_are_not_needed_are_dropped() {
        let mut crowded = signature(&[("ptr addrspace(1)", true); 5]);
        crowded.ruled_out.clear();
        crowded.needed.insert(InputKind::DispatchPtr);
        let proposal = drop_unused_inputs(&crowded, &gfx942(), Options::default()).unwrap();
        assert_eq!((proposal.dropped, proposal.layout.preloaded_count()), (vec![InputKind::QueuePtr], 5));
    }
}
