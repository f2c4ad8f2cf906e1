//! Random functions through the allocator and the checker. A failure is shrunk and shown as MIR.
//!
//! For a long run: `PROPTEST_CASES=1000000 PROPTEST_RNG_SEED=7 cargo test --release --lib regalloc::tests::random`.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestError, TestRunner};

use super::program::{Program, Ref, Statement, Variable};
use super::try_allocate;

fn variable() -> impl Strategy<Value = Variable> {
    let dwords = || select(&[1, 1, 1, 1, 2, 2, 2, 3, 4, 4, 8][..]);
    prop_oneof![
        6 => dwords().prop_map(Variable::Vector),
        5 => dwords().prop_map(Variable::Scalar),
        1 => dwords().prop_map(Variable::Accumulator),
        1 => dwords().prop_map(Variable::Either),
        1 => Just(Variable::Half),
    ]
}

fn reference() -> impl Strategy<Value = Ref> {
    (0..64_usize, proptest::option::of((0..8_u32, 0..3_u32)))
        .prop_map(|(variable, part)| Ref { variable, part })
}

fn statements(calls: bool) -> impl Strategy<Value = Vec<Statement>> {
    let compute =
        (vec(reference(), 0..3), vec(reference(), 0..4), any::<bool>(), proptest::bool::weighted(0.1));
    let simple = prop_oneof![
            40 => compute.prop_map(|(writes, reads, fresh, early_clobber)| Statement::Compute { writes, reads, fresh, early_clobber }),
            10 => (reference(), reference()).prop_map(|(to, from)| Statement::Copy { to, from }),
            5 => (0..64_usize, reference()).prop_map(|(to, from)| Statement::FreshCopy { to, from }),
    2 => (0..64_usize).prop_map(Statement::Constant),
            4 => (0..64_usize).prop_map(Statement::FreshConstant),
            2 => reference().prop_map(Statement::WholeWave),
            2 => (reference(), reference()).prop_map(move |(argument, result)| match calls {
                true => Statement::Call { argument, result },
                false => Statement::Copy { to: result, from: argument },
            }),
        ];
    let nested = simple.prop_recursive(4, 40, 6, |inner| {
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
    vec(nested, 0..12)
}

/// The budgets hold any one statement, so every program has an allocation.
fn program() -> impl Strategy<Value = Program> {
    let mcpu = select(&["gfx900", "gfx908", "gfx90a", "gfx942", "gfx1100"][..]);
    let body = prop_oneof![3 => (statements(false), 44..64_u32), 1 => (statements(true), 36..80_u32)];
    (mcpu, proptest::bool::weighted(0.8), body, 60..90_u32, vec(variable(), 1..64), any::<bool>()).prop_map(
        |(mcpu, is_kernel, (mut body, vgprs), sgprs, variables, all_live)| {
            if all_live {
                let each = (0..variables.len()).map(|variable| vec![Ref { variable, part: None }]);
                let compute =
                    |writes, reads| Statement::Compute { writes, reads, fresh: false, early_clobber: false };
                body.splice(..0, each.clone().map(|writes| compute(writes, vec![])));
                body.extend(each.map(|reads| compute(vec![], reads)));
            }
            Program { mcpu, is_kernel, vgprs, sgprs, variables, body }
        },
    )
}

#[test]
fn the_checker_accepts_the_allocation_of_any_function() {
    let mut config = Config { failure_persistence: None, max_shrink_iters: 20_000, ..Config::default() };
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(1);
    }
    let outcome = TestRunner::new(config)
        .run(&program(), |program| try_allocate(&program.mir()).map(drop).map_err(TestCaseError::fail));
    match outcome {
        Err(TestError::Fail(why, program)) => panic!("{why}\n{}", program.mir()),
        other => other.unwrap(),
    }
}
