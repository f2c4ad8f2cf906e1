//! One of LLVM's programs: where it is, and what its failures mean.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::{LLVM_VERSION, VERSION_SECONDS, process};
use crate::source::{Diagnostic, Result, Source};

/// Sets the time limit of every tool, in seconds.
const TIMEOUT_VARIABLE: &str = "WAVEFIT_TIMEOUT";

const ANOTHER_RELEASE: &str = "install a release of LLVM that has this processor";

/// The most lines of a tool's complaint that are passed on.
const QUOTED_LINES: usize = 8;

#[derive(Clone, Debug)]
pub struct Tool {
    pub path: PathBuf,
}

/// What a tool reads on standard input.
#[derive(Clone, Copy)]
pub enum Input<'a> {
    /// A complaint about one of its lines is shown at that line.
    Text(&'a Source),
    Bytes(&'a [u8]),
}

impl Tool {
    /// A program that the user named, by a path or by its name on the PATH.
    pub fn named(name: &Path) -> Option<Tool> {
        which::which(name).ok().map(|path| Tool { path })
    }

    /// The program `name` of the same installation.
    pub fn sibling(&self, name: &str) -> Option<Tool> {
        Tool::named(&self.path.canonicalize().ok()?.with_file_name(name))
    }

    /// Runs the tool, for at most `seconds` unless the user has set a limit, and gives its output.
    pub fn run(&self, args: &[impl AsRef<OsStr>], input: Input, seconds: u64) -> Result<Vec<u8>> {
        Ok(self.output(self.command().args(args), input, seconds)?.stdout)
    }

    /// What it prints for `--version`.
    pub fn banner(&self) -> Result<String> {
        let banner = self.run(&["--version"], Input::Bytes(&[]), VERSION_SECONDS)?;
        Ok(String::from_utf8_lossy(&banner).into_owned())
    }

    pub fn command(&self) -> Command {
        Command::new(&self.path)
    }

    /// The same for a [`Tool::command`] that has been set up, with what it wrote to standard error too.
    pub fn output(&self, command: &mut Command, input: Input, seconds: u64) -> Result<process::Output> {
        let name = self.path.display();
        let seconds = time_limit()?.unwrap_or(seconds);
        let bytes = match input {
            Input::Text(source) => source.text.as_bytes(),
            Input::Bytes(bytes) => bytes,
        };
        let output = process::run(command, bytes, Duration::from_secs(seconds)).map_err(|error| {
            Diagnostic::error(format!("cannot run {name}: {error}"))
                .help("check that TMPDIR is a folder with room that you can write to, and that the tool is for this machine")
                .stopped()
        })?;
        let on = if let Input::Text(source) = input { format!(" on {}", source.name) } else { String::new() };
        // llc and llvm-mc only warn of this, and go on for another processor.
        let unknown =
            output.stderr.lines().find_map(|line| line.split_once(" is not a recognized processor"));
        if let Some((processor, _)) = unknown {
            let message = format!("{name} does not know {}", processor.trim_matches('\''));
            return Err(Diagnostic::error(message).help(ANOTHER_RELEASE));
        }
        match output.status {
            Some(status) if status.success() => Ok(output),
            Some(status) if status.code() == Some(1) => Err(self.refusal(&output.stderr, input)),
            // llc aborts on IR that it can parse and not verify, such as a later release's intrinsics.
            Some(_) if output.stderr.contains("Broken module found") => {
                let why = output.stderr.lines().take(2).collect::<Vec<_>>().join("\n");
                Err(Diagnostic::error(format!("{name} gave up{on}{}", quote(&why))).help(open_its_assembly()))
            }
            Some(status) => {
                let crash =
                    Diagnostic::error(format!("{name} crashed ({status}){on}{}", quote(&output.stderr)))
                        .help("this is a fault of that tool: try another build of it, or report it to LLVM");
                // LLVM says so when it gives up on its input.
                let gave_up = ["LLVM ERROR", "Stack dump"].iter().any(|words| output.stderr.contains(words));
                Err(if gave_up { crash } else { crash.stopped() })
            }
            None => {
                Err(Diagnostic::error(format!("{name} gave no answer in {seconds} s{on} and was stopped"))
                    .help(format!("set {TIMEOUT_VARIABLE} to more seconds if the input is very large"))
                    .stopped())
            }
        }
    }

    fn refusal(&self, stderr: &str, input: Input) -> Diagnostic {
        let name = self.path.display();
        let Input::Text(source) = input else {
            return Diagnostic::error(format!("{name} failed{}", quote(stderr)));
        };
        if let Some((place, message)) = stderr.lines().find_map(|line| located(line, source)) {
            return Diagnostic::error(format!("{name} cannot read this: {message}"))
                .at(source, source.span_of(place))
                .help(open_its_assembly());
        }
        let message = format!("{name} cannot compile {}{}", source.name, quote(stderr));
        // Having read its input, llc reports a kernel that breaks a rule without its own name in front.
        let invalid = stderr.lines().any(|line| line.starts_with("error: "));
        if invalid { Diagnostic::invalid(message) } else { Diagnostic::error(message) }
    }
}

/// Whether a tool failed by not knowing the processor.
pub fn lacks_processor(failure: &Diagnostic) -> bool {
    failure.help.as_deref() == Some(ANOTHER_RELEASE)
}

/// Whether a tool failed because the input is for another release than its own.
pub fn cannot_read(failure: &Diagnostic) -> bool {
    lacks_processor(failure) || failure.help == Some(open_its_assembly())
}

fn open_its_assembly() -> String {
    format!("if a compiler newer than LLVM {LLVM_VERSION} wrote it, open its assembly instead")
}

fn time_limit() -> Result<Option<u64>> {
    let Some(text) = std::env::var_os(TIMEOUT_VARIABLE).filter(|text| !text.is_empty()) else {
        return Ok(None);
    };
    let seconds = text.to_str().and_then(|text| text.trim().parse().ok()).filter(|&seconds| seconds > 0);
    seconds.map(Some).ok_or_else(|| {
        Diagnostic::error(format!("{TIMEOUT_VARIABLE} is `{}`", text.display()))
            .help("set it to a whole number of seconds, or unset it")
    })
}

/// The place and the message of `llc: error: <stdin>:12:3: error: expected type`.
fn located<'a>(complaint: &'a str, source: &'a Source) -> Option<(&'a str, &'a str)> {
    let mut fields = complaint.split_once("<stdin>:")?.1.splitn(3, ':');
    let mut index = || fields.next()?.parse::<usize>().ok()?.checked_sub(1);
    let (line, column) = (source.text.lines().nth(index()?)?, index()?);
    let message = fields.next()?.trim_start();
    Some((line.get(column..).unwrap_or(line), message.strip_prefix("error: ").unwrap_or(message)))
}

/// The telling part of a tool's standard error, to follow a sentence.
fn quote(stderr: &str) -> String {
    let lines = || stderr.lines().filter(|line| !line.trim().is_empty());
    let first = lines().position(|line| line.to_ascii_lowercase().contains("error")).unwrap_or(0);
    let telling = lines().skip(first).take_while(|line| !line.starts_with("PLEASE submit"));
    let quoted: Vec<&str> =
        telling.take(QUOTED_LINES).map(|line| &line[..line.floor_char_boundary(300)]).collect();
    if quoted.is_empty() { String::new() } else { format!(":\n{}", quoted.join("\n")) }
}
