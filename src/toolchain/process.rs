//! Running one tool: input and output through unnamed files, a time limit, and no survivors.

use std::io::{self, Read, Seek, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{LazyLock, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use slotmap::{DefaultKey, SlotMap};

use crate::source::limits;

/// What a tool left behind.
pub struct Output {
    /// `None` if it was killed for taking too long.
    pub status: Option<ExitStatus>,
    pub stdout: Vec<u8>,
    pub stderr: String,
}

#[derive(Default)]
struct Running {
    children: SlotMap<DefaultKey, Child>,
    /// Set once the program is ending; nothing starts afterwards.
    stopped: bool,
}

fn running() -> MutexGuard<'static, Running> {
    static RUNNING: LazyLock<Mutex<Running>> = LazyLock::new(Mutex::default);
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

static BEFORE_EACH_TOOL: OnceLock<fn()> = OnceLock::new();

/// Has `prepare` called before any tool starts. Only the first call counts.
pub fn before_each_tool(prepare: fn()) {
    BEFORE_EACH_TOOL.get_or_init(|| prepare);
}

/// Kills every running tool, and refuses to start another. For the end of the program: while the
/// result is held, no thread learns that its tool has gone, and so none goes on without it.
pub fn stop_all() -> impl Sized {
    let mut running = running();
    running.stopped = true;
    running.children.drain().for_each(|(_, child)| kill(child));
    running
}

/// Kills the tool with whatever it started: clang runs its compiler, and a wrapper script its tool.
fn kill(mut child: Child) {
    // Each of these fails only if the process has already gone.
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process_group};
        let _ = kill_process_group(Pid::from_child(&child), Signal::KILL);
    }
    let _ = child.kill();
    let _ = child.wait();
}

pub fn run(command: &mut Command, input: &[u8], limit: Duration) -> io::Result<Output> {
    // Unlike pipes, files cannot fill up and block either side.
    let temporary = || {
        let folder = std::env::temp_dir();
        let unusable = |error| {
            io::Error::other(format!("the temporary folder {} is unusable: {error}", folder.display()))
        };
        tempfile::tempfile().map_err(unusable)
    };
    let [mut stdin, mut stdout, mut stderr] = [temporary()?, temporary()?, temporary()?];
    stdin.write_all(input)?;
    stdin.rewind()?;
    command.stdin(Stdio::from(stdin)).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    // A crashing LLVM tool otherwise spends seconds on a backtrace that we do not show.
    command.env("LLVM_DISABLE_SYMBOLIZATION", "1");
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);

    let status = wait(start(command)?, limit)?;
    let contents = |file: &mut std::fs::File| -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        file.rewind()?;
        if file.metadata()?.len() > limits::FILE_BYTES {
            return Err(io::Error::other(format!("it wrote more than {} MiB", limits::FILE_BYTES >> 20)));
        }
        file.read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    let stderr = String::from_utf8_lossy(&contents(&mut stderr)?).into_owned();
    Ok(Output { status, stdout: contents(&mut stdout)?, stderr })
}

fn start(command: &mut Command) -> io::Result<DefaultKey> {
    BEFORE_EACH_TOOL.get().inspect(|prepare| prepare());
    let mut running = running();
    if running.stopped {
        return Err(io::ErrorKind::Interrupted.into());
    }
    let child = command.spawn()?;
    #[cfg(target_os = "linux")]
    limit_memory(command, &child);
    Ok(running.children.insert(child))
}

/// llvm-mc has no limit of its own on includes and repeats, and would fill the machine's memory.
#[cfg(target_os = "linux")]
fn limit_memory(command: &Command, child: &Child) {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    let program = std::path::Path::new(command.get_program()).file_name().unwrap_or_default();
    if program.as_encoded_bytes().starts_with(b"llvm-mc") {
        let most = Some(limits::ASSEMBLER_BYTES);
        // This fails only if the process has gone, or has a lower limit already.
        let _ =
            prlimit(Some(Pid::from_child(child)), Resource::Data, Rlimit { current: most, maximum: most });
    }
}

/// Polls, because a blocking wait would hold the child out of [`stop_all`]'s reach.
fn wait(key: DefaultKey, limit: Duration) -> io::Result<Option<ExitStatus>> {
    let started = Instant::now();
    loop {
        let mut running = running();
        let child = running.children.get_mut(key).ok_or(io::ErrorKind::Interrupted)?;
        if let Some(status) = child.try_wait()? {
            running.children.remove(key);
            return Ok(Some(status));
        }
        if started.elapsed() > limit {
            running.children.remove(key).into_iter().for_each(kill);
            return Ok(None);
        }
        drop(running);
        std::thread::sleep(
            (started.elapsed() / 50).clamp(Duration::from_millis(1), Duration::from_millis(50)),
        );
    }
}
