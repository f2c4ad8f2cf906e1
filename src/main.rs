//! The `wavefit` command.

fn main() -> std::process::ExitCode {
    wavefit::run()
}
