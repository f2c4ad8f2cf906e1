//! One kernel of a Triton cache: `NAME.json` joined to the files beside it.

use std::path::Path;
use std::sync::Arc;

use super::kernel::Kernel;
use super::opened::Opened;
use super::read::Reader;
use crate::artifact::triton::{self, Record};
use crate::artifact::{Content, Locator};
use crate::compile::{CodeFile, Program, Recipe, Text, TritonBuild};
use crate::source::{Diagnostic, Result, Source};
use crate::target::{Launch, Target};

/// The files that hold a kernel, the most telling first.
const CODE: [&str; 3] = ["amdgcn", "hsaco", "llir"];
/// How much of the cache key is shown.
const KEY_CHARS: usize = 8;

/// The record that `path` is, or is beside.
pub fn record(path: &Path) -> Result<Option<Record>> {
    let json = path.with_extension("json");
    let has = |extension| path.with_extension(extension).is_file();
    if !json.is_file() || !CODE.into_iter().any(has) {
        return Ok(None);
    }
    match Record::parse(&Source::read(&json)?.text) {
        Ok(record) => Ok(Some(record)),
        Err(error) if has("amdgcn") || has("ttir") => {
            Err(Diagnostic::error(format!("{} is not Triton's record of a kernel: {error}", json.display()))
                .help("delete that folder of the cache, and let Triton compile the kernel again"))
        }
        Err(_) => Ok(None),
    }
}

/// The kernel, if the file that the user named belongs to a cache.
pub fn beside(reader: &Reader, path: &Path, content: &Content) -> Result<Option<Opened>> {
    let extension = path.extension().and_then(|extension| extension.to_str()).unwrap_or_default();
    if !CODE.contains(&extension) && !["json", "ttir", "ttgir", "source"].contains(&extension) {
        return Ok(None);
    }
    let Some(record) = record(path)? else { return Ok(None) };
    let own = record.processor().and_then(|name| Target::parse(name).ok());
    let elsewhere =
        reader.session.options.mcpu.iter().any(|mcpu| own.is_none_or(|own| own.name() != mcpu.name()));
    match content {
        Content::Ir(_) if elsewhere => from_ir(reader, path, &record).map(Some),
        _ => kernel(reader, path, &record).map(Some),
    }
}

/// The compiled code is the truth: llc 22 may not read the IR, and would not compile it as Triton's LLVM did.
pub fn kernel(reader: &Reader, path: &Path, record: &Record) -> Result<Opened> {
    let mut opened = Opened::default();
    if record.processor().is_none() {
        return Ok(opened);
    }
    let [assembly, code_object, ir] =
        CODE.map(|extension| Some(path.with_extension(extension)).filter(|file| file.is_file()));
    let Some(code) = assembly.or(code_object) else {
        return from_ir(reader, &path.with_extension("llir"), record);
    };
    let (locator, content) = Locator::open(&code)?;
    let code = CodeFile::new(reader.session, &locator);
    // Gluon has no `.ttir`: its kernels start as `.ttgir`.
    let ttir =
        ["ttir", "ttgir"].iter().find_map(|extension| Source::read(&path.with_extension(extension)).ok());
    for mut compiled in reader.compiled(&code, content, &mut opened.problems)? {
        if let Some(ttir) = &ttir {
            triton::name_arguments(&mut compiled, &ttir.text);
        }
        let target = compiled.target();
        let mut kernel = Kernel::of_compiled(reader.session, &code, &compiled, Some(launch(record, &target)));
        let program =
            ir.as_ref().map(|ir| Program::new(reader.session, Locator::of_path(ir), Some(target), None));
        program.iter().for_each(|program| program.record_launch(launch(record, &target)));
        opened.programs.extend(program.clone().filter(|_| !reader.forgets_text));
        kernel.set_ir(program);
        let (session, path) = (reader.session.clone(), path.to_owned());
        kernel.set_recipe(Recipe::Triton(Arc::new(TritonBuild {
            session,
            path,
            record: record.clone(),
            target,
        })));
        kernel.tile = ttir.as_ref().and_then(|ttir| triton::tile(&ttir.text));
        opened.kernels.push(labelled(kernel, record));
    }
    if opened.kernels.is_empty() {
        let message = format!("{} does not hold the kernel `{}`", locator.name, record.name);
        return Err(
            Diagnostic::error(message).help("if the file is cut short, let Triton compile the kernel again")
        );
    }
    Ok(opened)
}

fn from_ir(reader: &Reader, path: &Path, record: &Record) -> Result<Opened> {
    let (locator, content) = Locator::open(path)?;
    let text = Arc::new(Text::read(content, &locator, reader.session)?);
    let options = &reader.session.options;
    let own = Target::parse(record.processor().unwrap_or(Target::DEFAULT))?;
    let mut opened = Opened::default();
    for &mcpu in if options.mcpu.is_empty() { std::slice::from_ref(&own) } else { &options.mcpu } {
        opened.absorb(reader.program(&locator, &text, Some(mcpu)));
    }
    opened
        .kernels
        .iter()
        .filter_map(Kernel::module)
        .for_each(|program| program.record_launch(launch(record, &own)));
    let launched =
        |kernel| labelled(Kernel { launch: options.launch().or(launch(record, &own)), ..kernel }, record);
    opened.kernels = opened.kernels.into_iter().map(launched).collect();
    Ok(opened)
}

fn launch(record: &Record, target: &Target) -> Launch {
    Launch { lds_bytes: Some(record.lds_bytes), threads: Some(record.threads(target.wave_size)) }
}

fn labelled(mut kernel: Kernel, record: &Record) -> Kernel {
    kernel.configuration = Some(record.configuration());
    kernel.distinction = Some(record.hash.chars().take(KEY_CHARS).collect());
    kernel
}
