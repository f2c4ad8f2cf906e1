//! The whole screen.
//!
//! ```text
//!  1 Summary  2 Arguments  …                 wavefit
//! ╭ Kernels ─╮╭ the tab ───────────────────────────╮
//! ╰──────────╯╰ a reply, or what went wrong ───────╯
//!  the keys that apply                ? keys  q quit
//! ```

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::app::{App, Overlay};
use super::canvas::{Canvas, Hits, size, split_bottom, split_left, split_top};
use super::command::{Command, Tab};
use super::keys::{self, Binding, Scope};
use super::pages;
use super::text::{Row, clip, hint, plain, row, shorten, span};
use super::theme;
use crate::report::arguments::file_name;

/// From this width on, the kernel list stays beside every tab.
const WIDE: usize = 132;

fn draw_tabs(canvas: &mut Canvas, area: Rect, app: &App) {
    let width = size(area).0;
    let all_fit = Tab::ALL.iter().map(|tab| tab.title().len() + 4).sum::<usize>() <= width;
    let mut x = 0;
    for (index, tab) in Tab::ALL.into_iter().enumerate() {
        let number = format!(" {} ", index + 1);
        let label = match tab == app.tab {
            true => span(format!("{number}{} ", tab.title()), theme::SELECTED).into(),
            false if all_fit => row([span(number, theme::KEY), plain(format!("{} ", tab.title()))]),
            false => Row::from(span(number, theme::KEY)),
        };
        let place = canvas.put(area, x, 0, label);
        canvas.on_click(place, tab.command());
        x += usize::from(place.width);
    }
    let brand = row([span(" ▂▄▆", theme::ACCENT), span(" wavefit ", theme::STRONG)]);
    let taken = if x + brand.width() < width { canvas.put_right(area, 0, brand).width } else { 0 };
    if app.worker.is_busy() {
        canvas.put(area, width.saturating_sub(usize::from(taken) + 1), 0, canvas.spinner());
    }
}

fn draw_keys(canvas: &mut Canvas, area: Rect, app: &App) {
    let scopes = app.scopes();
    let mut room = size(area).0;
    if app.overlay.is_none() {
        for (key, label, command) in [("q", "quit ", Command::Quit), ("?", "keys  ", Command::Help)] {
            let text = hint(key, label);
            room = room.saturating_sub(text.width());
            let place = canvas.put(area, room, 0, text);
            canvas.on_click(place, command);
        }
    }
    let is_useful = |binding: &&Binding| match binding.keys[0].1 {
        _ if binding.label.is_empty() => false,
        Command::Kernel(_) | Command::Filter => app.inputs.entries.len() > 1,
        Command::Back if scopes.contains(&Scope::Kernels) => app.inputs.entries.len() > 1 && !app.in_list,
        _ => true,
    };
    let mut x = 1;
    for binding in scopes.iter().flat_map(|&scope| keys::active(&scopes, scope)).filter(is_useful) {
        let text = hint(&binding.shown_keys(), binding.label);
        if x + text.width() + 2 > room {
            continue;
        }
        let place = canvas.put(area, x, 0, text);
        x += usize::from(place.width) + 2;
        if let [(_, command)] = binding.keys {
            canvas.on_click(place, *command);
        }
    }
}

/// On the bottom border, so that nothing moves when it appears.
fn draw_status(canvas: &mut Canvas, body: Rect, app: &App) {
    let border = split_bottom(body, 1)[1].inner(Margin::new(1, 0));
    let width = size(border).0.saturating_sub(2);
    let banner = |text: &str, style: Style| {
        span(format!(" {} ", shorten(&text.replace('`', ""), width)), style.reversed().bold()).into()
    };
    let status: Row = match (&app.reply, &app.inputs.set_aside, app.inputs.problems.as_slice()) {
        (Some(reply), ..) => banner(reply, theme::WARNING),
        (None, Some(why), _) => banner(&format!("! Last good view. {why}"), theme::BAD),
        (None, None, problems @ [first, ..]) if app.tab == Tab::Summary => {
            let text = match problems.len() {
                1 => first.message.replace(&app.subject.kernel.file, file_name(&app.subject.kernel.file)),
                count => format!("{count} problems"),
            };
            row([span(" ! ", theme::KEY), span(clip(&text, width.saturating_sub(18)) + " ", theme::WARNING)])
        }
        _ => return,
    };
    let place = canvas.over(border, 0, 0, status);
    if app.reply.is_none() {
        canvas.on_click(place, Command::Problems);
    }
}

fn draw_kernels(canvas: &mut Canvas, area: Rect, app: &App) {
    let (width, entries) = (size(area).0, &app.inputs.entries);
    let usual = width * 3 / 10;
    let beside = entries.len() > 1 && (width >= WIDE || app.tab == Tab::Summary && app.list.width() <= usual);
    let list_width = match (app.in_list, app.enlarged) {
        (true, true) => width,
        (true, false) => app.list.width().min(width * 9 / 20),
        (false, false) if beside => app.list.width().min(usual),
        (false, _) => 0,
    };
    let [list, tab] = split_left(area, list_width);
    if !list.is_empty() {
        app.list.draw(canvas, list, entries, app.in_list, matches!(app.overlay, Some(Overlay::Filter)));
    }
    if !tab.is_empty() {
        app.tabs.draw(canvas, tab, app.tab, &app.subject, &app.inputs, !app.in_list);
    }
}

pub fn draw(app: &mut App, screen: &mut Buffer) {
    let mut canvas = Canvas { screen, hits: Hits::default(), tick: app.ticks };
    draw_all(&mut canvas, app);
    app.hits = canvas.hits;
}

fn draw_all(canvas: &mut Canvas, app: &App) {
    let [tabs, rest] = split_top(canvas.screen.area, 1);
    let [body, bar] = split_bottom(rest, 1);
    draw_tabs(canvas, tabs, app);
    match app.tab {
        Tab::Learn => app.learn.draw(canvas, body, &app.worker),
        _ => draw_kernels(canvas, body, app),
    }
    draw_status(canvas, body, app);
    match &app.overlay {
        Some(Overlay::Help(page)) => pages::draw_help(canvas, body, &app.scopes_below(), page),
        Some(Overlay::Problems(page)) => pages::draw_problems(canvas, body, &app.inputs, page),
        Some(Overlay::Picker(picker)) => picker.draw(canvas, body),
        Some(Overlay::Filter) | None => {}
    }
    draw_keys(canvas, bar, app);
}
