//! Random functions through the scheduler, its proof and an interpreter. A failure is shrunk and shown as MIR.
//!
//! For a long run: `PROPTEST_CASES=1000000 PROPTEST_RNG_SEED=7 cargo test --release --lib schedule::tests::random`.

use std::cell::RefCell;
use std::collections::HashSet;

use proptest::bool::weighted;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestError, TestRunner};
use slotmap::SecondaryMap;

use super::program::{Dword, Input, Operation, Program, Space, Statement};
use super::{interpreter, read, try_schedule};
use crate::machine::{BlockId, Function};
use crate::verify;

fn dword() -> impl Strategy<Value = Dword> {
    (0..16_usize, 0..4_u32)
}

fn input() -> impl Strategy<Value = Input> {
    prop_oneof![6 => dword().prop_map(Input::Dword), 1 => (0..16_usize).prop_map(Input::Whole), 2 => (0..3_usize).prop_map(Input::Scalar)]
}

fn space() -> impl Strategy<Value = Space> {
    select(&[Space::Global, Space::Global, Space::Lds, Space::Flat][..])
}

fn program() -> impl Strategy<Value = Program> {
    let order = select(&["", "", "", "invariant ", "volatile "][..]);
    let operation = prop_oneof![
        8 => select(&[Operation::Integer, Operation::Integer, Operation::Float, Operation::Accumulate][..]),
        1 => Just(Operation::CrossLane),
        2 => (space(), order).prop_map(|(space, order)| Operation::Load(space, order)),
    ];
    let scalar = || 0..3_usize;
    let simple = prop_oneof![
        120 => (dword(), operation, vec(input(), 0..3), weighted(0.7))
            .prop_map(|(to, operation, inputs, fresh)| Statement::Vector { to, operation, inputs, fresh }),
        20 => (0..16_usize, input()).prop_map(|(to, from)| Statement::Wide { to, from }),
        4 => dword().prop_map(Statement::Reset),
        10 => (0..16_usize, dword()).prop_map(|(to, from)| Statement::AddWithCarry { to, from }),
        8 => (dword(), dword(), any::<bool>()).prop_map(|(to, from, through_vcc)| Statement::Select { to, from, through_vcc }),
        16 => (scalar(), scalar(), any::<bool>(), any::<bool>())
            .prop_map(|(to, from, through_scc, fresh)| Statement::Scalar { to, from, through_scc, fresh }),
        3 => (scalar(), dword()).prop_map(|(to, from)| Statement::ReadFirstLane { to, from }),
        30 => (space(), input()).prop_map(|(space, input)| Statement::Store(space, input)),
        5 => prop_oneof![Just(Statement::Barrier), Just(Statement::SetMode), dword().prop_map(Statement::Call)],
        1 => dword().prop_map(Statement::WholeWave),
    ];
    let nested = simple.clone().prop_recursive(3, 30, 6, |inner| {
        let block = || vec(inner.clone(), 0..8);
        prop_oneof![
            (any::<bool>(), block(), block()).prop_map(|(divergent, then, otherwise)| Statement::If {
                divergent,
                then,
                otherwise
            }),
            (any::<bool>(), block()).prop_map(|(divergent, body)| Statement::Loop { divergent, body }),
        ]
    });
    let widths = vec(select(&[1, 1, 1, 2, 2, 4][..]), 1..12);
    (widths, vec(prop_oneof![4 => simple, 1 => nested], 0..20))
        .prop_map(|(widths, body)| Program { widths, body })
}

/// Runs `property` on programs, each with some `extra`.
fn check<T: std::fmt::Debug>(
    extra: impl Strategy<Value = T>,
    property: impl Fn(&Program, &T) -> Result<(), TestCaseError>,
) {
    let mut config = Config { failure_persistence: None, max_shrink_iters: 5_000, ..Config::default() };
    if config.rng_seed == RngSeed::Random {
        (config.rng_seed, config.cases) = (RngSeed::Fixed(1), 100);
    }
    match TestRunner::new(config).run(&(program(), extra), |(program, extra)| property(&program, &extra)) {
        Err(TestError::Fail(why, (program, extra))) => {
            panic!("{why}\nwith {extra:?}, for\n{}", program.mir())
        }
        other => other.unwrap(),
    }
}

fn runs_alike(before: &Function, after: &Function) -> bool {
    let (expected, found) = (interpreter::run(before), interpreter::run(after));
    expected.len() == found.len()
        && expected.iter().zip(&found).all(|(expected, found)| expected.is_none() || expected == found)
}

#[test]
fn any_schedule_is_proved_and_computes_the_same() {
    let kinds = RefCell::new(HashSet::new());
    check((1..20_u32, weighted(0.8)), |program, &(vgprs, lanes_follow_edges)| {
        let code = Function { lanes_follow_edges, ..Function::clone(&read(&program.mir())) }.into();
        let schedule = try_schedule(&code, vgprs).map_err(|fault| TestCaseError::fail(fault.to_string()))?;
        kinds.borrow_mut().extend(schedule.changes.iter().map(|change| std::mem::discriminant(&change.kind)));
        prop_assert!(runs_alike(&code, &schedule.code), "this computes something else:\n{}", schedule.code);
        Ok(())
    });
    assert_eq!(kinds.into_inner().len(), 4, "some kind of change was never made");
}

/// Instructions are moved at random. Most such moves are wrong, and the proof must accept none of those.
#[test]
fn what_the_proof_accepts_computes_the_same() {
    let verdicts = RefCell::new(HashSet::new());
    check(vec((any::<Index>(), -12..12_isize), 8), |program, moves| {
        let before = read(&program.mir());
        let mut proved = Function::clone(&before);
        for (from, distance) in moves {
            let places_in =
                |block: BlockId| (0..proved[block].insts.len()).map(move |index| (block.index(), index));
            let places: Vec<(usize, usize)> = proved.block_ids().flat_map(places_in).collect();
            let from = from.index(places.len());
            let [from, to] = [from, from.saturating_add_signed(*distance).min(places.len() - 1)]
                .map(|place| places[place]);
            let mut after = proved.clone();
            let id = after.blocks[from.0].insts.remove(from.1);
            after.blocks[to.0].insts.insert(to.1, id);
            let is_proved = verify::prove_schedule(&before, &after, &SecondaryMap::new()).is_ok();
            verdicts.borrow_mut().insert(is_proved);
            if is_proved {
                prop_assert!(
                    runs_alike(&before, &after),
                    "this is proved, and computes something else:\n{after}"
                );
                proved = after;
            }
        }
        Ok(())
    });
    assert_eq!(verdicts.into_inner().len(), 2);
}
