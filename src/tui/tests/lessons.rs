//! Each lesson, read and then solved with the keys that its exercises name.

use insta::assert_snapshot;

use super::{Headless, open};

/// The text of a lesson, counted from 1, is a snapshot. Then on to its first exercise.
fn lesson(number: usize) -> Headless {
    let mut tui = open(&["tests/inputs/kernels.s"]);
    tui.app.start_lesson(number - 1);
    assert_snapshot!(format!("text_{number}"), tui.settle().text());
    tui.press("Enter");
    tui
}

impl Headless {
    /// Presses `keys` until the screen has `words`.
    #[track_caller]
    fn until(&mut self, words: &str, keys: &str) -> &mut Self {
        for _ in 0..200 {
            if !self.has(words) {
                self.press(keys);
            }
        }
        self.shows(words)
    }

    /// Gives the value in hand the lowest register that the rules allow.
    #[track_caller]
    fn place(&mut self) -> &mut Self {
        self.press("Home Enter");
        for _ in 0..48 {
            if self.has("✗ Not") {
                self.press("Down Enter");
            }
        }
        self.lacks("✗ Not")
    }

    #[track_caller]
    fn place_until(&mut self, words: &str) -> &mut Self {
        for _ in 0..24 {
            if !self.has(words) {
                self.place();
            }
        }
        self.shows(words)
    }

    #[track_caller]
    fn solved(&mut self) -> &mut Self {
        self.shows("Solved").press("x").lacks("Solved")
    }
}

#[test]
fn entry() {
    let mut tui = lesson(1);
    assert_snapshot!(tui.press("Space Down Space").text());
    tui.press("Down Space").shows("cannot be dropped").press("Down Space").solved();
    tui.place_until("Place %x").press("Home Enter").shows("Not v0: taken");
    tui.place_until("Solved").solved().shows("Lesson 2 of 8");
}

#[test]
fn preloading() {
    let mut tui = lesson(2);
    assert_snapshot!(tui.press("o").text());
    tui.press("J").solved();
}

#[test]
fn hidden() {
    let mut tui = lesson(3);
    assert_snapshot!(tui.shows("It is at byte 40, but is loaded from byte 36.").text());
    tui.press("J").solved();
    tui.shows("5 of 6 arguments preloaded").press("J J J").solved();
}

#[test]
fn tuples() {
    let mut tui = lesson(4);
    tui.place_until("Solved").shows("You used 10 VGPRs").solved();
    tui.place_until("Place %a ").press("Home Down Enter").shows("misaligned");
    assert_snapshot!(tui.text());
    tui.place_until("Solved").solved().place_until("Solved").solved();
    tui.place_until("Place %pair#2").press("Home Down Down Down Down Down Enter").shows("Not v5: misaligned");
    tui.place_until("Solved");
}

#[test]
fn uniform() {
    let mut tui = lesson(5);
    tui.place_until("Place %handler").press("f Enter").shows("its instructions need it in VGPRs");
    assert_snapshot!(tui.text());
    tui.press("f").place_until("Solved").solved();
    tui.press("Enter").shows("No, that is").until("Solved", "Down Enter").shows("V_READFIRSTLANE").solved();
    tui.press("End Enter").shows("SI_TCRETURN").solved();
}

#[test]
fn pointers() {
    let mut tui = lesson(6);
    assert_snapshot!(tui.press("L Left Left Enter").shows("7 is too many").text());
    tui.press("Left Enter").solved();
    tui.place_until("Place %buffer")
        .press("Home Down Down Enter")
        .shows("a multiple of 4")
        .place_until("Solved");
}

#[test]
fn occupancy() {
    let mut tui = lesson(7);
    assert_snapshot!(tui.press("L L L L L L L L Right").text());
    tui.press("Left Enter").shows("96 →").solved();
    tui.press("Enter")
        .shows("32 fits, but so does more")
        .until("Solved", "Right Enter")
        .shows("60 →")
        .solved();
    tui.press("L L Enter").shows("48 →").solved();
}

#[test]
fn scan() {
    let mut tui = lesson(8);
    assert_snapshot!(tui.press(".").shows("Too much is live").text());
    tui.until("Solved", ".").solved();
    tui.press("End Enter").shows("over budget");
    // The address lives throughout, and must not stand between the tuples.
    tui.place_until("Solved").solved().shows("Lesson 1 of 8");
}
