//! The tabs that show the selected kernel, and which of them gets a command.

use ratatui::layout::Rect;

use super::arguments::Arguments;
use super::canvas::Canvas;
use super::command::{Command, Tab};
use super::compare::Compare;
use super::inputs::Inputs;
use super::keys::Scope;
use super::pressure::Pressure;
use super::registers::Registers;
use super::subject::Subject;
use super::summary;
use super::text::{self, Para};
use super::trace::Trace;
use super::viewport::Viewport;
use super::what_if::WhatIf;
use crate::source::Result;

#[derive(Default)]
pub struct Tabs {
    findings: Viewport,
    pub arguments: Arguments,
    pressure: Pressure,
    pub registers: Registers,
    what_if: WhatIf,
    pub compare: Compare,
    /// The Pressure and Registers tabs show our code for compiled input, or the compiler's for IR.
    other_code: bool,
    /// They show our rescheduled code, whatever `other_code` says.
    rescheduled: bool,
}

impl Tabs {
    pub fn new(subject: &Subject) -> Self {
        Tabs { arguments: Arguments::new(subject, Arguments::default()), ..Tabs::default() }
    }

    /// `reopened` says that this is the same kernel as before, read again: the user stays where they were.
    pub fn turn_to(&mut self, subject: &Subject, reopened: bool) {
        let before = std::mem::take(self);
        self.compare = before.compare.renewed();
        if reopened {
            self.arguments = Arguments::new(subject, before.arguments);
            (self.findings, self.pressure, self.other_code) =
                (before.findings, before.pressure, before.other_code);
            (self.registers, self.rescheduled) = (before.registers.renewed(), before.rescheduled);
        } else {
            self.arguments = Arguments::new(subject, Arguments::default());
        }
    }

    fn trace<'a>(&self, subject: &'a Subject) -> Option<&'a Trace> {
        self.wanted_trace(subject)?.as_ref().ok()
    }

    fn wanted_trace<'a>(&self, subject: &'a Subject) -> Option<&'a Result<Trace>> {
        if self.rescheduled { subject.rescheduled_trace() } else { subject.trace(self.other_code) }
    }

    pub fn scopes(&self, tab: Tab, subject: &Subject) -> Vec<Scope> {
        let code = subject.kernel.has_code().then_some(Scope::Code);
        match tab {
            Tab::Summary => vec![Scope::Summary],
            Tab::Arguments if self.arguments.edits.is_some() => {
                vec![Scope::Arguments, Scope::Editing, Scope::Tuning]
            }
            Tab::Arguments => vec![Scope::Arguments],
            Tab::Pressure | Tab::Registers if self.trace(subject).is_none() => code.into_iter().collect(),
            Tab::Pressure => [Scope::Pressure].into_iter().chain(code).collect(),
            Tab::Registers => {
                let scan = self.trace(subject).and_then(|trace| trace.scan.as_ref()).map(|_| Scope::Scan);
                scan.into_iter().chain([Scope::Registers]).chain(code).collect()
            }
            Tab::WhatIf => self.what_if.scopes(subject),
            Tab::Compare => vec![Scope::Compare],
            Tab::Learn => Vec::new(),
        }
    }

    /// Gives a reply if the command changed nothing.
    pub fn apply(&mut self, tab: Tab, command: Command, subject: &Subject) -> Option<String> {
        match (tab, command) {
            (_, Command::SwitchCode) => {
                self.other_code ^= !std::mem::take(&mut self.rescheduled);
                (self.pressure, self.registers) = Default::default();
            }
            (_, Command::Reschedule) => {
                self.rescheduled ^= true;
                (self.pressure, self.registers) = Default::default();
            }
            (Tab::Summary, Command::Row(motion)) => self.findings.scroll(motion),
            (Tab::Arguments, _) => return self.arguments.apply(command),
            (Tab::Pressure, _) => return self.pressure.apply(command, self.trace(subject)?),
            (Tab::Registers, _) => return self.registers.apply(command, self.trace(subject)?),
            (Tab::WhatIf, _) => self.what_if.apply(command, subject),
            (Tab::Compare, _) => return self.compare.apply(command, subject),
            (Tab::Summary | Tab::Learn, _) => {}
        }
        None
    }

    pub fn tick(&mut self, subject: &Subject) {
        if let Some(trace) = self.trace(subject) {
            self.registers.tick(trace);
        }
    }

    /// `focused` is false while the kernel list has the focus.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        tab: Tab,
        subject: &Subject,
        inputs: &Inputs,
        focused: bool,
    ) {
        match tab {
            Tab::Summary => {
                let scroll = (&self.findings, if focused { "↑↓" } else { "Enter ↓" });
                summary::draw(
                    canvas,
                    area,
                    subject,
                    &self.arguments,
                    inputs.origin.caption(&subject.kernel),
                    scroll,
                );
            }
            Tab::Arguments => self.arguments.draw(canvas, area, subject, true),
            Tab::Pressure | Tab::Registers => match self.wanted_trace(subject) {
                Some(Ok(trace)) if tab == Tab::Pressure => self.pressure.draw(canvas, area, subject, trace),
                Some(Ok(trace)) => self.registers.draw(canvas, area, subject, trace),
                Some(Err(why)) => {
                    let other =
                        text::hint("c", "switches between wavefit's allocation and the compiler's code");
                    let other = (subject.kernel.has_code() && !self.rescheduled)
                        .then(|| [Para::default(), other.into()]);
                    let prose: Vec<Para> =
                        text::reason(why).into_iter().chain(other.into_iter().flatten()).collect();
                    canvas.notice(area, tab.title(), &prose);
                }
                None => canvas.notice(area, tab.title(), &[canvas.working().into()]),
            },
            Tab::WhatIf => self.what_if.draw(canvas, area, subject),
            Tab::Compare => self.compare.draw(canvas, area, subject, inputs),
            Tab::Learn => {}
        }
    }
}
