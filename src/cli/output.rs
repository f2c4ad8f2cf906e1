//! Where results and diagnostics go, and what an interrupted run leaves behind.

use std::collections::HashSet;
use std::io::{ErrorKind, IsTerminal, Write};
use std::path::Path;
use std::sync::Mutex;

use crate::source::{self, Diagnostic, Result, Severity, steers};

/// Held while a file is replaced: ending then would leave its temporary copy behind.
static WRITING: Mutex<()> = Mutex::new(());

/// Writes a result to standard output, with its styles if they are wanted.
pub fn print(text: &str) -> Result<()> {
    send(anstream::stdout().lock(), text)
}

/// Writes a file's contents to standard output: exactly, unless a terminal would obey some of it.
fn print_file(text: &str) -> Result<()> {
    let stdout = std::io::stdout().lock();
    match stdout.is_terminal() {
        true => send(stdout, &text.replace(|c| steers(c) && !"\t\n".contains(c), "\u{fffd}")),
        false => send(stdout, text),
    }
}

/// A reader that has gone away is no error.
fn send(mut stdout: impl Write, text: &str) -> Result<()> {
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Diagnostic::error(format!("cannot write the output: {error}")))
        }
        _ => Ok(()),
    }
}

/// Writes a diagnostic to standard error.
pub fn show(diagnostic: &Diagnostic) {
    // With standard error closed there is nowhere left to complain.
    let _ = writeln!(anstream::stderr(), "{}", diagnostic.render());
}

/// Shows each diagnostic once, and gives them all. Past the first few, warnings are only counted.
pub fn show_distinct<'a>(diagnostics: impl IntoIterator<Item = &'a Diagnostic>) -> Vec<Diagnostic> {
    const SHOWN_WARNINGS: usize = 3;
    let mut seen = HashSet::new();
    let distinct: Vec<_> =
        diagnostics.into_iter().filter(|diagnostic| seen.insert(diagnostic.to_string())).cloned().collect();
    let (warnings, errors): (Vec<_>, Vec<_>) =
        distinct.iter().partition(|diagnostic| diagnostic.severity == Severity::Warning);
    warnings.iter().copied().take(SHOWN_WARNINGS).for_each(show);
    if warnings.len() > SHOWN_WARNINGS {
        let more = Diagnostic::warning(format!("and {} more", warnings.len() - SHOWN_WARNINGS));
        show(&more.help("`wavefit report --json` lists them all"));
    }
    errors.into_iter().for_each(show);
    distinct
}

/// Writes `text` whole to `path`, which may be `-` but not one of the `inputs`.
pub fn write_output(path: &Path, inputs: &[impl AsRef<Path>], text: &str) -> Result<()> {
    if path == Path::new("-") {
        return print_file(text);
    }
    let is_output = |input: &Path| {
        let input = if input == Path::new("-") { Path::new("/dev/stdin") } else { input };
        path.is_file() && input.is_file() && same_file::is_same_file(input, path).unwrap_or(false)
    };
    if inputs.iter().any(|input| is_output(input.as_ref())) {
        return Err(Diagnostic::error(format!(
            "{} is the input, and will not be overwritten",
            path.display()
        ))
        .help("name another file for the output"));
    }
    clean_up_on_signals();
    // A pipe has no temporary copy, and a write to one that nobody reads never ends.
    let _writing = (path.is_file() || !path.exists()).then(|| WRITING.lock());
    source::write_whole(path, text.as_bytes())
}

/// Makes a write past the user's quota fail as it does on a full disk, and has [`clean_up_on_signals`] called before
/// a tool starts.
pub fn prepare_for_signals() {
    // Without the handler the signal still ends the program, only less tidily.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
    crate::toolchain::before_each_tool(clean_up_on_signals);
}

/// Makes Ctrl-C and its kin stop our tools, let a write finish and restore the terminal before they end the program.
/// That takes a thread, which would slow the shortest runs by a twentieth, so it waits until there is something to
/// clean up.
pub fn clean_up_on_signals() {
    #[cfg(unix)]
    {
        static STARTED: std::sync::Once = std::sync::Once::new();
        STARTED.call_once(watch_signals);
    }
}

#[cfg(unix)]
fn watch_signals() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT]) else {
        return;
    };
    std::thread::spawn(move || {
        let Some(signal) = signals.forever().next() else { return };
        #[cfg(feature = "tui")]
        crate::tui::restore();
        let _held = (crate::toolchain::stop_all(), WRITING.lock());
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    });
}
