//! A file that the user named. Unlike one in a folder it must give something, and source is compiled.

use super::opened::Opened;
use super::read::Reader;
use super::{source, triton};
use crate::artifact::{self, Content, Locator};
use crate::source::{Diagnostic, Result};

pub fn read(reader: &Reader, locator: &Locator, content: Content) -> Result<Opened> {
    let (name, content) = (&locator.name, reader.with_includes(locator, content));
    if let Some(path) = locator.path() {
        if let Some(cached) = triton::beside(reader, path, &content)? {
            return Ok(cached);
        }
        if let Some(language) = source::language(path, &content) {
            return source::compile(reader.session, path, language);
        }
    }
    let mut opened = match content {
        Content::OtherText(source) if source.text.trim().is_empty() => {
            Err(Diagnostic::error(format!("{name} is empty"))
                .help("see whether the step that writes it failed"))
        }
        Content::OtherText(source) if artifact::may_include_assembly(&source.text) => Err(Diagnostic::error(
            format!("{name} has no AMD GPU code, nor has any included file that can be found"),
        )
        .help("name the folders of its included files with -I DIR")),
        Content::OtherText(_) if name.ends_with(".py") => Err(unknown(name)
            .help("for a Triton kernel, run the file once and open the cache: ~/.triton/cache, or $TRITON_CACHE_DIR")),
        Content::OtherText(source) => {
            Err(unknown(name).at(&source, source.span_of(source.text.lines().next().unwrap_or_default())))
        }
        Content::OtherBinary => Err(unknown(name)),
        Content::Host { bundles, .. } if bundles.is_empty() => {
            Err(Diagnostic::error(format!("{name} holds no AMD GPU code"))
                .help("that is in a section named .hip_fatbin or .llvm.offloading, which this file lacks"))
        }
        content => reader.content(locator, content),
    }?;
    let options = &reader.session.options;
    if !options.defines.is_empty() {
        return Err(Diagnostic::error(format!(
            "{name} is not source code, so there is nothing to compile for -D"
        ))
        .help("name the HIP or OpenCL file; assembly takes --defsym"));
    }
    if !options.clang_flags.is_empty() {
        let unused =
            Diagnostic::warning(format!("{name} is not source code, so what follows `--` is not used"));
        opened.problems.push(unused.help("those flags are clang's; wavefit's own go before `--`"));
    }
    Ok(opened)
}

fn unknown(name: &str) -> Diagnostic {
    Diagnostic::error(format!("{name} is not LLVM IR, nor any other kind of file that wavefit reads")).help(
        "it reads IR, MIR, bitcode, AMD GPU assembly, code objects, bundles, HIP objects and libraries, \
         Triton caches, resource remarks, and HIP and OpenCL source files; text must be UTF-8",
    )
}
