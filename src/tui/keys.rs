//! The key bindings, as data. The bar at the bottom and the help page are both derived from them.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::command::Command::{self, *};
use super::command::Motion::{Back as Less, First, Forward as More, Last, PageBack, PageForward, To};

/// Where a group of bindings applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Everywhere,
    /// Every tab but the lessons.
    Kernels,
    List,
    Summary,
    Arguments,
    /// A signature that can be changed, which compiled input lacks.
    Editing,
    /// The edits that a lesson does not offer.
    Tuning,
    Pressure,
    Registers,
    /// The allocator's steps, which compiled input lacks.
    Scan,
    /// Whose code the Pressure and Registers tabs show.
    Code,
    WhatIf,
    Curves,
    Compare,
    Learn,
    /// A lesson's text, where it has the screen to itself.
    Reading,
    /// Going back to a lesson's text.
    Exercise,
    /// The hint and the answer of an exercise.
    Help,
    Contents,
    Glossary,
    Choosing,
    /// The live values beside the code of an exercise.
    LiveValues,
    Reordering,
    Variants,
    Placing,
    Counting,
    Filter,
    Picker,
    Page,
}

/// Keys that belong together, such as the two that move a cursor.
pub struct Binding {
    pub keys: &'static [(&'static str, Command)],
    /// For the bar; empty for a binding that only the help lists.
    pub label: &'static str,
    pub help: &'static str,
}

macro_rules! bindings {
    ($([$($key:literal $command:expr),+] $label:literal $help:literal;)+) => {
        &[$(Binding { keys: &[$(($key, $command)),+], label: $label, help: $help }),+]
    };
}

const KERNELS: &[Binding] = bindings! {
    ["[" Kernel(Less), "]" Kernel(More)] "kernel" "Previous or next kernel";
    ["t" PickProcessor] "processor" "Pick the processor; everything is worked out again";
    ["/" Filter] "filter" "Filter the kernels";
    ["Esc" Back] "list" "Go to the kernel list; there, clear the filter";
    ["z" Enlarge] "" "Give the list or the tab the whole screen";
};

const EVERYWHERE: &[Binding] = bindings! {
    ["Tab" Tab(More), "⇧Tab" Tab(Less)] "" "Next or previous tab";
    ["1" Tab(To(0)), "2" Tab(To(1)), "3" Tab(To(2)), "4" Tab(To(3)), "5" Tab(To(4)), "6" Tab(To(5)),
        "7" Tab(To(6))] "" "Go to a tab";
    ["PgUp" Row(PageBack), "PgDn" Row(PageForward)] "" "Move by a page";
    ["Home" Row(First), "End" Row(Last)] "" "Go to the top or the bottom";
    ["!" Problems] "" "Show what could not be read";
    ["?" Help] "" "Show the keys";
    ["q" Quit, "^C" Quit] "" "Quit";
};

const LIST: &[Binding] = bindings! {
    ["↑" Kernel(Less), "↓" Kernel(More)] "kernel" "Select a kernel";
    ["Tab" Tab(More)] "next tab" "Next tab";
    ["t" PickProcessor] "processor" "Pick the processor";
    ["/" Filter] "filter" "Filter by name, target or limiter, or as in waves<4 and spills>0";
    ["s" Sort(More)] "sort" "Sort by name, target, waves, limiter or spills";
    ["S" ReverseSort] "" "Reverse the order";
    ["z" Enlarge] "table" "Show the list as a table on the whole screen";
    ["Enter" Accept, "→" Accept] "" "Go into the tab";
    ["PgUp" Kernel(PageBack), "PgDn" Kernel(PageForward)] "" "Move by a page";
    ["Home" Kernel(First), "End" Kernel(Last)] "" "Go to the first or the last kernel";
};

const SUMMARY: &[Binding] = bindings! {
    ["Tab" Tab(More)] "next tab" "Next tab";
    ["↑" Row(Less), "↓" Row(More)] "scroll" "Scroll the findings";
    ["←" Back] "" "Go to the kernel list";
};

const ARGUMENTS: &[Binding] = bindings! {
    ["↑" Row(Less), "↓" Row(More)] "select" "Select an argument or an input, and read why it is there";
    ["←" Detail(Less), "→" Detail(More)] "" "Scroll the explanation";
};

const EDITING: &[Binding] = bindings! {
    ["K" MoveItem(Less), "J" MoveItem(More)] "move" "Move the argument up or down (also Shift-↑ ↓)";
    ["Space" Toggle] "toggle" "Toggle an argument's inreg, or drop or restore an unused input";
    ["u" Undo] "undo" "Undo the last edit; your file is never changed";
};

const TUNING: &[Binding] = bindings! {
    ["o" BestOrder] "best order" "Apply the order that preloads the most, and show its signature";
    ["-" Preload(Less), "+" Preload(More)] "preload" "Change -amdgpu-kernarg-preload-count";
    ["v" SwitchLlvm] "LLVM" "Switch between the rules of LLVM 22 and 19";
};

const PRESSURE: &[Binding] = bindings! {
    ["↑" Row(Less), "↓" Row(More)] "code" "Move by an instruction";
    ["←" Column(Less), "→" Column(More)] "chart" "Move along the chart";
    ["n" Peak(More), "N" Peak(Less)] "peak" "Go to the next lower peak, or back to a higher one";
    ["f" SwitchFile] "VGPR/SGPR" "Switch between vector and scalar registers";
    ["K" Detail(Less), "J" Detail(More)] "" "Scroll the live values";
    ["Space" Toggle] "unfold" "List each live value under its variable or source line, or fold them";
    ["m" Spill(More), "M" Spill(Less)] "spill" "Go to the next or previous spill, reload, AGPR copy or moved instruction";
};

const REGISTERS: &[Binding] = bindings! {
    ["-" Zoom(Less), "+" Zoom(More)] "zoom" "Zoom out or in";
    ["↑" Row(Less), "↓" Row(More)] "register" "Move by a register";
    ["←" Column(Less), "→" Column(More)] "time" "Move along the code";
    ["f" SwitchFile] "VGPR/SGPR" "Switch between vector and scalar registers";
    ["K" Detail(Less), "J" Detail(More)] "" "Scroll the explanation";
};

const SCAN: &[Binding] = bindings! {
    ["," Step(Less), "." Step(More)] "step" "Step the linear scan back or forward";
    ["p" Play] "play" "Play or pause the scan";
    ["Enter" Accept] "why not?" "Pick the value at the cursor, then move to a register: why is it not there?";
    ["<" Step(First), ">" Step(Last)] "" "Go to the first step, or to the finished allocation";
    ["m" Spill(More), "M" Spill(Less)] "" "Go to the next or previous eviction";
};

const CODE: &[Binding] = bindings! {
    ["c" SwitchCode] "whose code" "Switch between wavefit's allocation and the compiler's code";
    ["r" Reschedule] "reschedule" "Show the code rescheduled for more waves, or go back";
};

const WHAT_IF: &[Binding] = bindings! {
    ["↑" Row(Less), "↓" Row(More)] "waves" "Select a wave count, and read what it costs";
};

const CURVES: &[Binding] = bindings! {
    ["←" Column(Less), "→" Column(More)] "adjust" "Move the mark along the selected curve";
    ["H" Column(PageBack), "L" Column(PageForward)] "" "Move it to the next step of the curve";
    ["f" Curve(More)] "next curve" "Select the next curve";
    ["u" Undo] "reset" "Put the marks back on the kernel's own figures";
};

const COMPARE: &[Binding] = bindings! {
    ["↑" Row(Less), "↓" Row(More)] "scroll" "Scroll the rows";
    ["←" Column(Less), "→" Column(More)] "columns" "Scroll the columns";
    ["a" AddProcessor] "add/remove" "Add a processor to the comparison, or remove one";
    ["Space" Toggle] "builds" "Compare the open builds of this kernel, or retarget this one";
    ["p" Pin] "pin" "Pin this kernel, to set any other beside it; again to unpin";
};

const LEARN: &[Binding] = bindings! {
    ["c" Contents] "contents" "List the lessons, with what you have solved";
    ["x" Screen(More), "X" Screen(Less)] "screen" "Next or previous screen of the course: a page, or an exercise";
    ["[" Lesson(Less), "]" Lesson(More)] "lesson" "Previous or next lesson";
    ["g" Glossary] "glossary" "Explain the underlined terms, of this page and those before it";
    ["PgUp" Read(PageBack), "PgDn" Read(PageForward)] "" "Scroll the lesson's text";
};

const READING: &[Binding] = bindings! {
    ["Enter" Accept] "try it" "Go to the exercise";
    ["↑" Read(Less), "↓" Read(More)] "" "Scroll the text";
};

const EXERCISE: &[Binding] = bindings! {
    ["Esc" Back] "text" "Go back to the lesson's text";
};

const HELP: &[Binding] = bindings! {
    ["i" Hint] "hint" "Show or hide a hint";
    ["a" Answer] "answer" "Show or hide the worked answer";
};

const CONTENTS: &[Binding] = bindings! {
    ["↑" Row(Less), "↓" Row(More)] "lesson" "Select a lesson";
    ["Enter" Accept] "open" "Go to it";
    ["Esc" Back, "c" Back] "" "Close the list";
};

const GLOSSARY: &[Binding] = bindings! {
    ["↑" Row(Less), "↓" Row(More)] "scroll" "Scroll";
    ["Esc" Back] "close" "Close the glossary";
    ["g" Back, "Enter" Back] "" "Close the glossary";
};

const CHOOSING: &[Binding] = bindings! {
    ["↑" Row(Less), "↓" Row(More)] "select" "Move the cursor";
    ["Enter" Accept] "this one" "Answer with what is at the cursor";
    ["PgUp" Row(PageBack), "PgDn" Row(PageForward)] "" "Move it by a page";
};

const LIVE_VALUES: &[Binding] = bindings! {
    ["f" SwitchFile] "" "Switch between vector and scalar registers";
    ["K" Detail(Less), "J" Detail(More)] "" "Scroll the live values";
};

const REORDERING: &[Binding] = bindings! {
    ["↑" Row(Less), "↓" Row(More)] "select" "Select a line";
    ["K" MoveItem(Less), "J" MoveItem(More)] "move" "Move it up or down (also Shift-↑ ↓)";
};

const VARIANTS: &[Binding] = bindings! {
    ["←" Column(Less), "→" Column(More)] "version" "Show the previous or the next version";
    ["↑" Row(Less), "↓" Row(More)] "source" "Select a line of source, and see its instructions";
    ["Enter" Accept] "this one" "Answer with this version";
};

const PLACING: &[Binding] = bindings! {
    ["↑" Row(Less), "↓" Row(More)] "register" "Choose a register for the value";
    ["Enter" Accept] "place" "Put the value there, if the rules allow it";
    ["←" Column(Less), "→" Column(More)] "value" "Take another value first";
    ["f" SwitchFile] "VGPR/SGPR" "Switch between vector and scalar registers";
    ["u" Undo] "undo" "Take back the last value";
    ["K" Detail(Less), "J" Detail(More)] "" "Scroll the explanation";
};

const COUNTING: &[Binding] = bindings! {
    ["←" Column(Less), "→" Column(More)] "adjust" "Change the number";
    ["H" Column(PageBack), "L" Column(PageForward)] "by 8" "Change it by 8";
    ["Enter" Accept] "this one" "Give it as the answer";
};

const FILTER: &[Binding] = bindings! {
    ["Enter" Accept] "keep" "Keep the filter";
    ["Esc" Back] "clear" "Clear the filter";
    ["↑" Kernel(Less), "↓" Kernel(More)] "kernel" "Select a kernel";
    ["Bksp" Erase] "" "Erase a character";
    ["^C" Quit] "" "Quit";
};

const PICKER: &[Binding] = bindings! {
    ["↑" Row(Less), "↓" Row(More)] "select" "Select a processor";
    ["Enter" Accept] "choose" "Choose it";
    ["Esc" Back] "close" "Close the picker";
    ["PgUp" Row(PageBack), "PgDn" Row(PageForward)] "" "Move by a page";
    ["Bksp" Erase] "" "Erase a character";
    ["^C" Quit] "" "Quit";
};

const PAGE: &[Binding] = bindings! {
    ["↑" Row(Less), "↓" Row(More)] "scroll" "Scroll";
    ["Esc" Back] "close" "Close the page";
    ["PgUp" Row(PageBack), "PgDn" Row(PageForward)] "" "Scroll by a page";
    ["?" Back, "!" Back, "Enter" Back] "" "Close the page";
    ["q" Quit, "^C" Quit] "" "Quit";
};

impl Scope {
    pub fn title(self) -> &'static str {
        self.table().0
    }

    fn bindings(self) -> &'static [Binding] {
        self.table().1
    }

    fn table(self) -> (&'static str, &'static [Binding]) {
        match self {
            Scope::Everywhere => ("Everywhere", EVERYWHERE),
            Scope::Kernels => ("Kernels", KERNELS),
            Scope::List => ("Kernel list", LIST),
            Scope::Summary => ("Summary", SUMMARY),
            Scope::Arguments => ("Arguments", ARGUMENTS),
            Scope::Pressure => ("Pressure", PRESSURE),
            Scope::Registers => ("Registers", REGISTERS),
            Scope::Scan => ("Linear scan", SCAN),
            Scope::WhatIf => ("What if", WHAT_IF),
            Scope::Curves => ("Occupancy curves", CURVES),
            Scope::Compare => ("Compare", COMPARE),
            Scope::Learn => ("Lessons", LEARN),
            Scope::Reading => ("Reading", READING),
            Scope::Exercise => ("Exercise", EXERCISE),
            Scope::Help => ("Help", HELP),
            Scope::Contents => ("Contents", CONTENTS),
            Scope::Glossary => ("Glossary", GLOSSARY),
            Scope::Choosing => ("Choosing", CHOOSING),
            Scope::LiveValues => ("Live values", LIVE_VALUES),
            Scope::Reordering => ("Reordering", REORDERING),
            Scope::Variants => ("Versions", VARIANTS),
            Scope::Editing => ("Editing", EDITING),
            Scope::Tuning => ("Tuning", TUNING),
            Scope::Code => ("Code", CODE),
            Scope::Placing => ("Placing by hand", PLACING),
            Scope::Counting => ("Counting", COUNTING),
            Scope::Filter => ("Filter", FILTER),
            Scope::Picker => ("Processor picker", PICKER),
            Scope::Page => ("Page", PAGE),
        }
    }

    /// A text field, where letters are typed and are no commands.
    fn types(self) -> bool {
        matches!(self, Scope::Filter | Scope::Picker)
    }
}

impl Binding {
    /// `↑↓`, `Home/End`, `1-7`.
    pub fn shown_keys(&self) -> String {
        let names: Vec<&str> = self.keys.iter().map(|&(name, _)| name).collect();
        match names[..] {
            ["↑", "↓"] | ["←", "→"] => names.concat(),
            [first, _, _, _, .., last] => format!("{first}-{last}"),
            _ => names.join(" "),
        }
    }
}

/// The name by which the tables know a key.
fn name(key: KeyEvent) -> Option<String> {
    let shifted = key.modifiers.contains(KeyModifiers::SHIFT);
    let name = match key.code {
        KeyCode::Char(letter) if key.modifiers.contains(KeyModifiers::CONTROL) => {
            return Some(format!("^{}", letter.to_ascii_uppercase()));
        }
        KeyCode::Left if shifted => "H",
        KeyCode::Down if shifted => "J",
        KeyCode::Up if shifted => "K",
        KeyCode::Right if shifted => "L",
        KeyCode::Left | KeyCode::Char('h') => "←",
        KeyCode::Down | KeyCode::Char('j') => "↓",
        KeyCode::Up | KeyCode::Char('k') => "↑",
        KeyCode::Right | KeyCode::Char('l') => "→",
        KeyCode::Char('=') => "+",
        KeyCode::Char(' ') => "Space",
        KeyCode::Char(character) => return Some(character.to_string()),
        KeyCode::Tab => "Tab",
        KeyCode::BackTab => "⇧Tab",
        KeyCode::Enter => "Enter",
        KeyCode::Esc => "Esc",
        KeyCode::Backspace => "Bksp",
        KeyCode::PageUp => "PgUp",
        KeyCode::PageDown => "PgDn",
        KeyCode::Home => "Home",
        KeyCode::End => "End",
        _ => return None,
    };
    Some(name.to_owned())
}

/// What the key of this name does; the first of `scopes` that binds it decides.
fn bound(scopes: &[Scope], name: &str) -> Option<Command> {
    let mut keys = scopes.iter().flat_map(|scope| scope.bindings()).flat_map(|binding| binding.keys);
    keys.find(|(key, _)| *key == name).map(|&(_, command)| command)
}

pub fn command(scopes: &[Scope], key: KeyEvent) -> Option<Command> {
    let typing = scopes.iter().any(|scope| scope.types()) && !key.modifiers.contains(KeyModifiers::CONTROL);
    match key.code {
        KeyCode::Char(character) if typing => Some(Type(character)),
        _ => bound(scopes, &name(key)?),
    }
}

/// The bindings of `scope` that work while `scopes` apply, less those that an earlier scope repeats.
pub fn active(scopes: &[Scope], scope: Scope) -> impl Iterator<Item = &'static Binding> {
    let earlier = scopes.split(|&other| other == scope).next().unwrap_or_default();
    let shadowed =
        |&(key, command): &(&str, Command)| bound(earlier, key).is_some_and(|bound| bound != command);
    let repeated = |binding: &Binding| {
        let mut before = earlier.iter().flat_map(|scope| scope.bindings());
        before.any(|other| other.keys.iter().map(|key| key.1).eq(binding.keys.iter().map(|key| key.1)))
    };
    scope.bindings().iter().filter(move |binding| !binding.keys.iter().any(shadowed) && !repeated(binding))
}
