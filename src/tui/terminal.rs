//! The real terminal: taking it over, the event loop, and giving it back however the program ends.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{panic, thread};

use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use super::app::App;
use super::{theme, watch};
use crate::source::{Diagnostic, Result};

/// The pace of the spinner and of a playing scan.
const TICK: Duration = Duration::from_millis(120);
/// As much as the main thread has: the readers and the allocator run on the workers.
const WORKER_STACK_BYTES: usize = 8 << 20;

static TAKEN_OVER: AtomicBool = AtomicBool::new(false);

enum Event {
    Input(io::Result<event::Event>),
    WorkDone,
    FilesChanged,
}

/// Gives the terminal back, if we have it. Any thread may call this, any number of times.
pub fn restore() {
    // The lock waits for a frame that is being written.
    let mut stdout = io::stdout().lock();
    if TAKEN_OVER.swap(false, Ordering::SeqCst) {
        // These fail only when the terminal has gone, and then there is nothing to restore.
        let _ = execute!(stdout, DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

fn take_over() -> io::Result<()> {
    let (report, drawing) = (panic::take_hook(), thread::current().id());
    panic::set_hook(Box::new(move |panic| {
        // A panic in the background is shown in the panel that was waiting for it.
        if thread::current().id() == drawing {
            restore();
            report(panic);
        }
    }));
    TAKEN_OVER.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)
}

/// Shows `app` until the user quits. Standard output must be a terminal.
pub fn show(app: &mut App) -> Result<()> {
    let outcome = take_over().and_then(|()| run(app));
    restore();
    outcome.map_err(|error| Diagnostic::error(format!("cannot use the terminal: {error}")))
}

fn start_threads(app: &App, events: &Sender<Event>) -> io::Result<()> {
    // At least two, so that one slow llc does not hold up everything else.
    for _ in 0..thread::available_parallelism().map_or(2, |cores| cores.get().clamp(2, 8)) {
        let (worker, events) = (app.worker.clone(), events.clone());
        let serve = move || worker.serve(|| drop(events.send(Event::WorkDone)));
        thread::Builder::new().stack_size(WORKER_STACK_BYTES).spawn(serve)?;
    }
    let input = events.clone();
    thread::Builder::new().spawn(move || while input.send(Event::Input(event::read())).is_ok() {})?;
    let (paths, events) = (app.inputs.origin.paths().to_vec(), events.clone());
    thread::Builder::new()
        .spawn(move || watch::watch(&paths, || events.send(Event::FilesChanged).is_ok()))?;
    Ok(())
}

fn run(app: &mut App) -> io::Result<()> {
    let (sender, events) = mpsc::channel();
    start_threads(app, &sender)?;
    let colored = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
    crossterm::style::force_color_output(true);
    let mut terminal = Terminal::new(CrosstermBackend::new(io::stdout()))?;
    let mut ticked = Instant::now();
    while !app.quit {
        app.refresh();
        let frame = io::stdout().lock();
        if TAKEN_OVER.load(Ordering::SeqCst) {
            terminal.draw(|frame| {
                super::frame::draw(app, frame.buffer_mut());
                if !colored {
                    theme::remove_color(frame.buffer_mut());
                }
            })?;
        }
        drop(frame);
        let patience = if app.is_animated() { TICK.saturating_sub(ticked.elapsed()) } else { Duration::MAX };
        handle_events(app, &events, patience)?;
        if ticked.elapsed() >= TICK {
            ticked = Instant::now();
            app.tick();
        }
    }
    Ok(())
}

/// Waits for an event, and takes all that have piled up, so that a held key never runs ahead of the screen.
fn handle_events(app: &mut App, events: &Receiver<Event>, patience: Duration) -> io::Result<()> {
    let first = match events.recv_timeout(patience) {
        Ok(event) => event,
        Err(RecvTimeoutError::Timeout | RecvTimeoutError::Disconnected) => return Ok(()),
    };
    for event in [first].into_iter().chain(events.try_iter()) {
        match event {
            Event::Input(input) => app.input(&input?),
            Event::FilesChanged => app.reload(),
            Event::WorkDone => {}
        }
    }
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    /// Runs itself again in a pseudo-terminal, where it takes the terminal over and panics.
    #[test]
    fn a_panic_gives_the_terminal_back_before_it_is_reported() {
        if std::env::var_os("IN_TERMINAL").is_some() {
            super::take_over().unwrap();
            panic!("on purpose");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let before = pty.master.get_termios().unwrap();
        let mut again = CommandBuilder::new(std::env::current_exe().unwrap());
        again.args(["--nocapture", "a_panic_gives_the_terminal_back"]);
        again.env("IN_TERMINAL", "1");
        let mut child = pty.slave.spawn_command(again).unwrap();
        drop(pty.slave);
        let mut output = String::new();
        pty.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
        assert!(!child.wait().unwrap().success());

        let mut terminal = vt100::Parser::default();

        let shown = output.split_inclusive("on purpose").next().unwrap();
        terminal.process(shown.as_bytes());
        assert!(output.contains("\x1b[?1049h") && !terminal.screen().alternate_screen());
        assert!(terminal.screen().contents().contains("on purpose"), "{output}");
        assert_eq!(pty.master.get_termios().unwrap(), before);
    }
}
