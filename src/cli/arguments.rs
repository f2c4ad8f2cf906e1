//! The process's arguments into a [`Cli`], with the three cases that clap alone would get wrong.

use std::ffi::OsString;
use std::path::Path;

use clap::error::{ContextKind, ErrorKind};
use clap::parser::ValueSource;
use clap::{CommandFactory, FromArgMatches, Subcommand};

use super::{Cli, Command};

/// Ends the program if the arguments are wrong, or ask for help.
pub(super) fn parse() -> Cli {
    let args = with_paths_in_place(std::env::args_os().collect());
    args.get(1).into_iter().for_each(refuse_if_misspelt);
    let mut command = Cli::command();
    let matches = command.try_get_matches_from_mut(args).unwrap_or_else(|error| error.exit());
    // An option before the command would belong to `wavefit PATH`, and be ignored without a word.
    let is_given = |id: &str| id != "color" && matches.value_source(id) == Some(ValueSource::CommandLine);
    if let Some(name) = matches.subcommand_name()
        && matches.ids().any(|id| is_given(id.as_str()))
    {
        command.error(ErrorKind::ArgumentConflict, format!("options go after the command `{name}`")).exit();
    }
    Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
}

/// `--` comes before clang's flags, but by custom also before paths such as `-k.s`. If a path follows
/// it, it is dropped, and the paths up to any second `--` are spelt so that they look like no option.
fn with_paths_in_place(mut args: Vec<OsString>) -> Vec<OsString> {
    let looks_like_option = |arg: &OsString| arg != "-" && arg.as_encoded_bytes().starts_with(b"-");
    let Some(at) = args.iter().position(|arg| arg == "--") else { return args };
    if args.get(at + 1).is_some_and(|next| !looks_like_option(next) || Path::new(next).exists()) {
        args.remove(at);
        let paths = args[at..].iter_mut().take_while(|arg| *arg != "--");
        for path in paths.filter(|arg| looks_like_option(arg)) {
            *path = Path::new(".").join(&path).into();
        }
    }
    args
}

/// `wavefit reprot` would otherwise be told that there is no such file.
fn refuse_if_misspelt(first: &OsString) {
    let is_word =
        |word: &str| word.bytes().all(|byte| byte.is_ascii_alphabetic()) && !Command::has_subcommand(word);
    if first.to_str().is_some_and(is_word) && !Path::new(first).exists() {
        let commands = Command::augment_subcommands(clap::Command::new("wavefit"));
        if let Err(error) = commands.try_get_matches_from([&"wavefit".into(), first])
            && error.get(ContextKind::SuggestedSubcommand).is_some()
        {
            error.exit();
        }
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    /// Splits at spaces outside single quotes, and stops at a redirection or a pipe.
    fn words(line: &str) -> Vec<&str> {
        let parts = line.split('\'').zip([false, true].into_iter().cycle());
        let words = parts
            .flat_map(|(part, quoted)| if quoted { vec![part] } else { part.split_whitespace().collect() });
        words.take_while(|word| ![">", "|"].contains(word)).collect()
    }

    #[test]
    fn each_command_has_examples_that_it_accepts() {
        let mut cli = Cli::command().disable_help_subcommand(true);
        cli.build();
        for command in cli.get_subcommands().chain([&cli]) {
            let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
            let examples: Vec<_> = help.lines().filter(|line| line.starts_with("  wavefit")).collect();
            assert!(
                examples.iter().any(|example| example.contains(command.get_name())),
                "{}",
                command.get_name()
            );
            for example in examples {
                assert!(Cli::try_parse_from(words(example)).is_ok(), "{example}");
            }
        }
    }
}
