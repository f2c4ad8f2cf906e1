//! Seeded random keys, clicks and sizes.

use crossterm::event::{MouseButton, MouseEventKind};
use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::{Headless, open};
use crate::tui::work::PANICKED;

const KEYS: &str = "Up Up Down Down Down Left Right Right Enter Enter Enter Esc Esc Space Tab BackTab PgUp PgDn Home \
    End Bksp 1 2 3 4 5 6 7 [ ] / ? ! t a z s S K J H L o u v + + - n N m M f c p . . , < > x X i g é 9";

fn abuse(seed: u8, paths: &[&str], events: usize) {
    abuse_with(seed, open(paths), KEYS, events);
}

fn abuse_with(seed: u8, mut tui: Headless, keys: &str, events: usize) {
    let keys: Vec<&str> = keys.split_whitespace().collect();
    let mut random = TestRng::from_seed(RngAlgorithm::XorShift, &[seed; 16]);
    for _ in 0..events {
        let area = tui.screen().area;
        let (column, row) = (random.random_range(0..=area.width), random.random_range(0..=area.height));
        match random.random_range(0..40) {
            0 => tui.resize(1, 1),
            1 => tui.resize(random.random_range(1..24), random.random_range(1..12)),
            2 | 3 => tui.resize(random.random_range(1..180), random.random_range(1..56)),
            4..9 => tui.mouse(MouseEventKind::Down(MouseButton::Left), column, row),
            9 => tui.mouse(MouseEventKind::ScrollDown, column, row),
            10 => tui.mouse(MouseEventKind::ScrollUp, column, row),
            // Most keys come before the work of the last one is done.
            11..18 => tui.settle(),
            _ => tui.strike(keys[random.random_range(0..keys.len())]),
        };
        tui.lacks(PANICKED).app.tick();
    }
}

#[test]
fn on_the_examples() {
    abuse(1, &[], 2000);
}

#[test]
fn on_compiled_code_and_remarks() {
    abuse(2, &["tests/inputs/kernels.s", "tests/inputs/triton", "tests/inputs/build.log"], 1500);
}

#[test]
fn on_callable_functions_and_odd_signatures() {
    abuse(3, &["tests/corpus/abi", "tests/corpus/constraints/tail-call-divergent.ll"], 1500);
}

#[test]
fn on_the_course() {
    let keys =
        "7 7 Up Down Down Left Right Enter Enter Enter Esc Space PgDn End K J J L u f . p i a g c x x x ]";
    abuse_with(4, open(&["tests/inputs/kernels.s"]), keys, 2500);
}
