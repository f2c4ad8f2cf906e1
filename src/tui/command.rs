//! What the user can ask for. Keys and clicks become these before they touch any state.

/// A move along a list, a text or a range of numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Stay,
    Back,
    Forward,
    PageBack,
    PageForward,
    First,
    Last,
    To(usize),
}

impl Motion {
    /// The index that it moves to from `from`, at most `last`.
    pub fn within(self, from: usize, last: usize, page: usize) -> usize {
        let to = match self {
            Motion::Stay => from,
            Motion::Back => from.saturating_sub(1),
            Motion::Forward => from.saturating_add(1),
            Motion::PageBack => from.saturating_sub(page.max(1)),
            Motion::PageForward => from.saturating_add(page.max(1)),
            Motion::First => 0,
            Motion::Last => last,
            Motion::To(index) => index,
        };
        to.min(last)
    }

    /// The same for a view in which one step on the screen is `stride` items.
    pub fn striding(self, from: usize, last: usize, stride: usize) -> usize {
        match self {
            Motion::Back => Motion::PageBack.within(from, last, stride),
            Motion::Forward => Motion::PageForward.within(from, last, stride),
            _ => self.within(from, last, 8 * stride),
        }
    }

    /// The same, wrapping round in a list of `length` items.
    pub fn around(self, from: usize, length: usize) -> usize {
        let last = length.saturating_sub(1);
        match self {
            Motion::Back if from == 0 => last,
            Motion::Forward if from >= last => 0,
            _ => self.within(from, last, 1),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Quit,
    Help,
    Problems,
    /// Closes what is open, or goes back to the kernel list.
    Back,
    Accept,
    Enlarge,
    Tab(Motion),
    Kernel(Motion),
    Sort(Motion),
    ReverseSort,
    Filter,
    PickProcessor,
    Type(char),
    Erase,

    Row(Motion),
    Column(Motion),
    /// A click on the register map.
    Cell {
        row: usize,
        column: usize,
    },
    /// Scrolls a tab's second pane.
    Detail(Motion),
    Toggle,
    Pin,
    Undo,

    MoveItem(Motion),
    Preload(Motion),
    SwitchLlvm,
    BestOrder,

    Peak(Motion),
    Spill(Motion),
    SwitchFile,
    SwitchCode,
    Reschedule,

    Zoom(Motion),
    Step(Motion),
    Play,

    Curve(Motion),
    AddProcessor,

    Lesson(Motion),
    /// Through the pages and exercises of the course, in their order.
    Screen(Motion),
    Read(Motion),
    Hint,
    Answer,
    Contents,
    Glossary,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Summary,
    Arguments,
    Pressure,
    Registers,
    WhatIf,
    Compare,
    Learn,
}

impl Tab {
    pub const ALL: [Tab; 7] =
        [Tab::Summary, Tab::Arguments, Tab::Pressure, Tab::Registers, Tab::WhatIf, Tab::Compare, Tab::Learn];

    /// The command that switches to this tab.
    pub fn command(self) -> Command {
        Command::Tab(Motion::To(self as usize))
    }

    pub fn title(self) -> &'static str {
        ["Summary", "Arguments", "Pressure", "Registers", "What if", "Compare", "Learn"][self as usize]
    }
}
