//! The real binary in a pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use vt100::{Color, MouseProtocolMode};

use crate::support::{self, Folder, sample_text, stdout};

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    /// The line settings before the program started.
    settings: String,
}

impl Terminal {
    /// Runs a shell command at 80x24, in which `$0` is wavefit. It finds no LLVM.
    fn run(script: &str) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new("/bin/sh");
        command.args(["-c", script, env!("CARGO_BIN_EXE_wavefit")]);
        command.cwd(env!("CARGO_MANIFEST_DIR"));
        command.env_clear();
        for (name, value) in [
            ("TERM", "xterm-256color"),
            ("PATH", "none"),
            ("ROCM_PATH", "none"),
            ("XDG_STATE_HOME", "/dev/null"),
        ] {
            command.env(name, value);
        }
        let settings = format!("{:?}", pty.master.get_termios());
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pty.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let keys = pty.master.take_writer().unwrap();
        Terminal { child, master: pty.master, keys, output, parser: vt100::Parser::default(), settings }
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    fn wait_for(&mut self, text: &str) -> &mut Self {
        while !self.parser.screen().contents().contains(text) {
            let Ok(bytes) = self.output.recv_timeout(PATIENCE) else {
                panic!("no `{text}` in\n{}", self.parser.screen().contents());
            };
            self.parser.process(&bytes);
        }
        self
    }

    fn has_colour(&self) -> bool {
        let mut cells =
            (0..24).flat_map(|row| (0..80).filter_map(move |column| self.parser.screen().cell(row, column)));
        cells.any(|cell| (cell.fgcolor(), cell.bgcolor()) != (Color::Default, Color::Default))
    }

    /// Waits for the end, which must leave the terminal as it was. Gives whether the program succeeded.
    #[track_caller]
    fn ends_restored(&mut self) -> bool {
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
            self.parser.process(&bytes);
        }
        let screen = self.parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
        assert_eq!(format!("{:?}", self.master.get_termios()), self.settings);
        self.child.wait().unwrap().success()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}

#[test]
fn the_examples_open_with_no_llvm_and_an_edited_signature_is_printed_at_the_end() {
    let mut terminal = Terminal::run("exec \"$0\"");
    assert!(terminal.wait_for("waves per SIMD").has_colour() && terminal.parser.screen().alternate_screen());
    terminal.press("\x1b[B\t").wait_for("%out is not preloaded").press("o").wait_for("8 of 8 arguments");
    terminal.parser.screen_mut().set_size(50.try_into().unwrap(), 160.try_into().unwrap());
    terminal.master.resize(PtySize { rows: 50, cols: 160, ..PtySize::default() }).unwrap();
    // A click on the third tab.
    terminal.wait_for("five_blocks").press("\x1b[<0;28;1M").wait_for("Live here");
    assert!(terminal.press("q").ends_restored());
    terminal.wait_for("interleaved(i32 inreg %rows");
}

#[test]
fn no_color_is_obeyed_and_ctrl_c_quits() {
    let mut terminal = Terminal::run("NO_COLOR=1 exec \"$0\" learn tuples");
    assert!(!terminal.wait_for("Lesson 4 of 17").wait_for("quit").has_colour());
    assert!(terminal.press("\x03").ends_restored());
}

#[test]
fn the_course_goes_on_where_it_was_left() {
    let state = Folder::with(&[]);
    let learn = format!("XDG_STATE_HOME='{}' exec \"$0\" learn", state.path("").display());
    let mut terminal = Terminal::run(&learn);
    terminal
        .wait_for("exercise 1 of 3")
        .press("\r")
        .wait_for("Your number")
        .press("LLLLLLLLLLLL\r")
        .wait_for("Solved");
    assert!(terminal.press("q").ends_restored());
    assert!(Terminal::run(&learn).wait_for("exercise 2 of 3").press("q").ends_restored());
}

#[test]
fn a_signal_gives_the_terminal_back() {
    let mut terminal = Terminal::run("exec \"$0\" tests/inputs/kernels.s");
    let id = terminal.wait_for("Findings").child.process_id().unwrap();
    kill_process(Pid::from_raw(id.cast_signed()).unwrap(), Signal::TERM).unwrap();
    assert!(!terminal.ends_restored());
}

#[test]
fn a_file_that_changes_is_read_again() {
    let ir = sample_text("assets/examples/padding.ll");
    let folder = Folder::with(&[("k.ll", &ir)]);
    let mut terminal = Terminal::run(&format!("exec \"$0\" '{}'", folder.path("k.ll").display()));
    terminal.wait_for("not preloaded");
    folder.write("k.ll", &ir[..ir.len() / 2]);
    terminal.wait_for("Last good view").wait_for("interleaved");
    folder.write("k.ll", ir.replace("@interleaved", "@renamed"));
    assert!(terminal.wait_for("renamed").press("q").ends_restored());
}

#[test]
fn ir_from_standard_input_can_be_retargeted() {
    let mut terminal = Terminal::run("exec \"$0\" - < assets/examples/padding.ll");
    terminal.wait_for("Findings").press("2tgfx90a\r").wait_for("5 of 8 arguments preloaded");
    assert!(terminal.press("q").ends_restored());
}

#[test]
fn with_no_terminal_there_is_a_report_or_a_lessons_text() {
    assert!(stdout(&mut support::wavefit(&[]), 0).contains("hadamard"));
    assert_eq!(stdout(&mut support::wavefit(&["learn"]), 0).lines().count(), 17);
    assert!(stdout(&mut support::wavefit(&["learn", "8"]), 0).starts_with("Preloading and padding\n"));
    assert!(support::stderr(&mut support::wavefit(&["learn", "99"]), 2).contains("there is no lesson `99`"));
}
