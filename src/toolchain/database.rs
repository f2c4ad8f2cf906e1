//! `compile_commands.json`: the compiler and the flags that a build uses for one file.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use crate::source::{Diagnostic, Result, Source};

const FILE_NAME: &str = "compile_commands.json";

/// Programs that only stand in front of the compiler.
const LAUNCHERS: [&str; 4] = ["ccache", "sccache", "distcc", "buildcache"];

#[derive(Deserialize)]
struct Entry {
    directory: PathBuf,
    file: PathBuf,
    arguments: Option<Vec<String>>,
    command: Option<String>,
}

#[derive(Debug, PartialEq)]
pub struct CompileCommand {
    pub directory: PathBuf,
    pub compiler: PathBuf,
    /// Without the source file.
    pub flags: Vec<String>,
}

/// The first command for `file` in `database`, which is the JSON file or its folder.
pub fn compile_command(database: &Path, file: &Path) -> Result<CompileCommand> {
    let path = if database.is_dir() { database.join(FILE_NAME) } else { database.to_owned() };
    let source = Source::read(&path)
        .map_err(|why| why.help("CMake writes it with -DCMAKE_EXPORT_COMPILE_COMMANDS=ON"))?;
    let entries: Vec<Entry> = serde_json::from_str(&source.text).map_err(|error| {
        let line = source.text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
        Diagnostic::error(format!("this is not a compilation database: {error}"))
            .at(&source, source.span_of(line))
            .help("let the build write it again")
    })?;
    let is_file = |path: PathBuf| same_file::is_same_file(path, file).unwrap_or(false);
    let folder = std::path::absolute(&path).unwrap_or_default().with_file_name("");
    let mut entries =
        entries.into_iter().map(|entry| Entry { directory: folder.join(&entry.directory), ..entry });
    let Entry { directory, arguments, command, .. } =
        entries.find(|entry| is_file(entry.directory.join(&entry.file))).ok_or_else(|| {
            Diagnostic::error(format!("{} has no command for {}", source.name, file.display()))
                .help("name a source file of that build; for a header, one that includes it")
        })?;
    let is_launcher = |word: &String| {
        Path::new(word).file_stem().is_some_and(|name| LAUNCHERS.iter().any(|known| name == *known))
    };
    let words = arguments.or_else(|| shlex::split(&command?)).unwrap_or_default();
    let mut words = words.into_iter().skip_while(is_launcher);
    let compiler = words.next().ok_or_else(|| {
        Diagnostic::error(format!("the command for {} in {} cannot be read", file.display(), source.name))
            .help("check its quotes, or let the build write it again")
    })?;
    Ok(CompileCommand {
        compiler: if compiler.contains('/') { directory.join(compiler) } else { compiler.into() },
        flags: words.filter(|word| word != "--" && !is_file(directory.join(word))).collect(),
        directory,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn command_in(database: &str) -> Result<(PathBuf, Vec<String>)> {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("a b.hip"), "").unwrap();
        std::fs::write(folder.path().join(FILE_NAME), database).unwrap();
        compile_command(folder.path(), &folder.path().join("a b.hip"))
            .map(|found| (found.compiler, found.flags))
    }

    #[test]
    fn a_command_is_split_as_a_shell_would_and_never_run_by_one() {
        let entry = r#"[{"directory": ".", "file": "a b.hip", "command": "ccache hipcc -DN='$(a b)' -c \"a b.hip\""}]"#;
        assert_eq!(command_in(entry).unwrap(), ("hipcc".into(), vec!["-DN=$(a b)".into(), "-c".into()]));
    }

    #[test]
    fn a_file_that_the_build_lacks_is_named() {
        let entry = r#"[{"directory": ".", "file": "other.hip", "arguments": ["hipcc", "other.hip"]}]"#;
        assert!(command_in(entry).unwrap_err().message.contains("has no command for"));
        assert!(
            command_in("[{\n\"file\": 3}]")
                .unwrap_err()
                .to_string()
                .contains(":2: this is not a compilation")
        );
    }
}
