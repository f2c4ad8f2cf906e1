//! The state of the whole interface, and what each command does to it.

use crossterm::event::{Event, KeyEventKind, MouseButton, MouseEventKind};

use ratatui::layout::Position;

use super::canvas::Hits;
use super::command::{Command, Motion, Tab};

use super::inputs::{Inputs, Origin};
use super::keys::{self, Scope};
use super::learn::{Course, Learn, Progress};
use super::list::List;
use super::picker::{Picker, Purpose};
use super::subject::Subject;
use super::tabs::Tabs;
use super::viewport::Viewport;
use super::work::Worker;
use crate::compile::Options;
use crate::load::Opened;
use crate::load::order::SortKey;
use crate::source::Result;

/// A popup over the tabs, which takes all keys.
pub enum Overlay {
    Help(Viewport),
    Problems(Viewport),
    Picker(Picker),
    Filter,
}

pub struct App {
    pub(super) inputs: Inputs,
    pub(super) list: List,
    pub(super) subject: Subject,
    pub(super) tab: Tab,
    pub(super) tabs: Tabs,
    pub(super) learn: Learn,
    pub(super) overlay: Option<Overlay>,
    /// The kernel list has the focus, and not the tab.
    pub(super) in_list: bool,
    /// Whichever has the focus, the list or the tab, fills the screen.
    pub(super) enlarged: bool,
    /// The answer to the last key, if that changed nothing.
    pub(super) reply: Option<String>,
    pub(super) worker: Worker,
    pub(super) quit: bool,
    pub(super) hits: Hits,
    pub(super) ticks: usize,
}

impl App {
    /// Fails if `opened` has no function to show.
    pub fn new(origin: Origin, options: Options, opened: &Opened) -> Result<Self> {
        let worker = Worker::default();
        let inputs = Inputs::new(origin, options, opened, &worker)?;
        let subject = Subject::new(&inputs.entries[0], &inputs.options, &worker);
        Ok(App {
            list: List::default(),
            tab: Tab::Summary,
            tabs: Tabs::new(&subject),
            learn: Learn::default(),
            overlay: None,
            in_list: inputs.entries.len() > 1,
            enlarged: false,
            reply: None,
            quit: false,
            hits: Hits::default(),
            ticks: 0,
            inputs,
            subject,
            worker,
        })
    }

    /// Has the Learn tab keep what is solved in `progress`.
    pub fn keep_progress(&mut self, progress: Progress) {
        self.learn.progress = progress;
    }

    /// Goes to a lesson of `course`, counted from 0; with none, to where the learner left off.
    pub fn start_course(&mut self, course: Course, lesson: Option<usize>) {
        self.apply(Tab::Learn.command());
        self.learn.start(course, lesson);
    }

    /// Filters and sorts the kernel list as `report`'s flags ask.
    pub fn arrange(&mut self, filter: Option<&str>, sort: Option<SortKey>) {
        self.list = List::new(filter.unwrap_or_default(), sort);
    }

    /// The kernel with its arguments as the user left them, if they were edited.
    pub fn edited_signature(&self) -> Option<String> {
        Some(format!("{}{}", self.subject.kernel.short_name, self.tabs.arguments.edited_signature()?))
    }

    /// The groups of keys that apply; the first that binds a key decides.
    pub(super) fn scopes(&self) -> Vec<Scope> {
        match self.overlay {
            Some(Overlay::Help(_) | Overlay::Problems(_)) => vec![Scope::Page],
            Some(Overlay::Picker(_)) => vec![Scope::Picker],
            Some(Overlay::Filter) => vec![Scope::Filter],
            None => self.scopes_below(),
        }
    }

    /// The same, as if there were no overlay.
    pub(super) fn scopes_below(&self) -> Vec<Scope> {
        let own = match self.tab {
            Tab::Learn => self.learn.scopes(),
            _ if self.in_list => vec![Scope::List, Scope::Kernels],
            tab => [self.tabs.scopes(tab, &self.subject), vec![Scope::Kernels]].concat(),
        };
        [own, vec![Scope::Everywhere]].concat()
    }

    pub(super) fn input(&mut self, event: &Event) {
        let command = match *event {
            Event::Key(key) if key.kind != KeyEventKind::Release => keys::command(&self.scopes(), key),
            Event::Mouse(mouse) => {
                let at = Position::new(mouse.column, mouse.row);
                match mouse.kind {
                    MouseEventKind::Down(MouseButton::Left) => self.hits.click(at),
                    MouseEventKind::ScrollUp => self.hits.wheel(at, Motion::Back),
                    MouseEventKind::ScrollDown => self.hits.wheel(at, Motion::Forward),
                    _ => None,
                }
            }
            _ => None,
        };
        if let Some(command) = command {
            self.reply = None;
            self.apply(command);
            self.refresh();
        }
    }

    fn apply(&mut self, command: Command) {
        if command == Command::Quit {
            self.quit = true;
        }
        let Some(overlay) = self.overlay.take() else { return self.apply_below(command) };
        self.overlay = match (overlay, command) {
            (Overlay::Filter, Command::Back) => {
                self.list.filter.clear();
                None
            }
            (_, Command::Back) | (Overlay::Filter, Command::Accept) => None,
            (Overlay::Picker(mut picker), _) => {
                let Some(chosen) = picker.apply(command) else {
                    return self.overlay = Some(Overlay::Picker(picker));
                };
                match (picker.purpose, chosen) {
                    (Purpose::Compare, Some(target)) => {
                        self.reply = self.tabs.compare.toggle_processor(target, &self.subject);
                    }
                    (_, chosen) => self.inputs.reopen(Some(chosen.into_iter().collect()), &self.worker),
                }
                None
            }
            (mut overlay, _) => {
                match (&mut overlay, command) {
                    (Overlay::Help(page) | Overlay::Problems(page), Command::Row(motion)) => {
                        page.scroll(motion);
                    }
                    (Overlay::Filter, _) => self.list.apply(command),
                    _ => {}
                }
                Some(overlay)
            }
        };
    }

    fn apply_below(&mut self, command: Command) {
        let several = self.inputs.entries.len() > 1;
        match command {
            Command::Help => self.overlay = Some(Overlay::Help(Viewport::default())),
            Command::Problems => self.overlay = Some(Overlay::Problems(Viewport::default())),
            Command::Tab(motion) => {
                self.tab = Tab::ALL[motion.around(self.tab as usize, Tab::ALL.len())];
                self.enlarged &= !self.in_list;
                self.in_list = several && self.tab == Tab::Summary && !self.enlarged;
            }
            _ if self.tab == Tab::Learn => self.reply = self.learn.apply(command, &self.worker),
            Command::PickProcessor => {
                self.overlay =
                    Some(Overlay::Picker(Picker::new(Purpose::Retarget, &self.inputs.options.mcpu)));
            }
            Command::AddProcessor => {
                let chosen = self.tabs.compare.processors(&self.subject);
                self.overlay = Some(Overlay::Picker(Picker::new(Purpose::Compare, &chosen)));
            }
            Command::Filter => (self.overlay, self.in_list) = (Some(Overlay::Filter), true),
            Command::Enlarge => self.enlarged ^= true,
            Command::Kernel(_) | Command::Sort(_) | Command::ReverseSort => {
                self.in_list |= matches!(command, Command::Kernel(Motion::To(_)));
                self.list.apply(command);
            }
            Command::Back if self.in_list && self.enlarged => self.enlarged = false,
            Command::Back if self.in_list => self.list.filter.clear(),
            Command::Back if self.tab == Tab::Registers && self.tabs.registers.back() => {}
            Command::Back => (self.in_list, self.enlarged) = (several, false),
            Command::Accept if self.in_list => (self.in_list, self.enlarged) = (false, false),
            _ => {
                self.in_list = false;
                self.reply = self.tabs.apply(self.tab, command, &self.subject);
            }
        }
    }

    /// The files have changed.
    pub(super) fn reload(&mut self) {
        self.inputs.reopen(None, &self.worker);
    }

    /// Takes in what the workers have finished, and follows the list's selection.
    pub(super) fn refresh(&mut self) {
        let renewed = self.inputs.poll(&self.worker);
        if renewed {
            self.list.find_again(&self.subject.kernel, &self.inputs.entries);
        }
        self.list.arrange(&self.inputs.entries);
        let entry = &self.inputs.entries[self.list.selected];
        if !std::sync::Arc::ptr_eq(&entry.kernel, &self.subject.kernel) {
            self.subject = Subject::new(entry, &self.inputs.options, &self.worker);
            self.tabs.turn_to(&self.subject, renewed);
        }
    }

    /// Whether the screen changes with time alone.
    pub(super) fn is_animated(&self) -> bool {
        self.worker.is_busy() || self.tabs.registers.playing || self.learn.is_playing()
    }

    pub(super) fn tick(&mut self) {
        self.ticks += 1;
        match self.tab {
            Tab::Learn => self.learn.tick(),
            Tab::Registers => self.tabs.tick(&self.subject),
            _ => self.tabs.registers.playing = false,
        }
    }
}
