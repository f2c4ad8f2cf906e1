//! HIP and OpenCL source. The user's clang gives the compiler's figures, and the IR for our allocator.

use std::ffi::OsString;
use std::path::Path;

use super::opened::Opened;
use super::read::{Reader, default_processor};
use crate::artifact::{self, Content, Locator};
use crate::compile::Session;
use crate::source::Result;
use crate::target::Target;
use crate::toolchain::{self, Emit, Language};

/// Source has no signature, and macros may hide its keywords: here alone the file's name has a say.
pub fn language(path: &Path, content: &Content) -> Option<Language> {
    let Content::OtherText(source) = content else { return None };
    let has = |words: &[&str]| words.iter().any(|word| source.text.contains(word));
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("cl") => Some(Language::OpenCl),
        Some("hip" | "cu") => Some(Language::Hip),
        _ if has(&["__global__", "hip/hip_runtime"]) => Some(Language::Hip),
        _ if has(&["__kernel ", "kernel void "]) && !has(&["amdgpu_kernel"]) => Some(Language::OpenCl),
        _ => None,
    }
}

pub fn compile(session: &Session, path: &Path, language: Language) -> Result<Opened> {
    let Session { options, tools, .. } = session;
    let mut opened = Opened::default();
    let targets = match options.mcpu.as_slice() {
        [] if options.clang_flags.iter().any(names_target) => vec![None],
        [] => {
            opened.problems.push(default_processor(&path.display().to_string()));
            vec![Some(Target::default())]
        }
        named => named.iter().copied().map(Some).collect(),
    };
    let mut flags = options.clang_flags.clone();
    if options.preload > 0 {
        flags.splice(..0, ["-mllvm".into(), toolchain::preload_flag(options.preload).into()]);
    }
    // Each output is for the processors asked of clang, so nothing in it is retargeted.
    let reader = Reader { session: &session.without_mcpu(), forgets_text: false };
    for target in targets {
        let read = |emit| {
            let output = tools.clang(path, language, target.as_ref(), emit, &flags)?;
            let locator = Locator::of_bytes(&output.name, output.text.as_bytes());
            reader.content(&locator, artifact::identify_text(output)?)
        };
        let (compiled, ir) = rayon::join(|| read(Emit::Assembly), || read(Emit::Ir));
        let (mut compiled, ir) = (compiled?, Opened::from(ir));
        for kernel in &mut compiled.kernels {
            let twin =
                ir.kernels.iter().find(|twin| twin.name == kernel.name && twin.target == kernel.target);
            kernel.set_ir(twin.and_then(|twin| twin.module().cloned()));
            kernel.signature = twin.and_then(|twin| twin.signature.clone());
        }
        opened.absorb(compiled);
        opened.absorb(Opened { kernels: Vec::new(), ..ir });
    }
    Ok(opened)
}

fn names_target(flag: &OsString) -> bool {
    let starts = ["--offload-arch", "-mcpu", "--amdgpu-target"];
    starts.iter().any(|start| flag.as_encoded_bytes().starts_with(start.as_bytes()))
}
