//! HIP and OpenCL source. The user's clang gives the compiler's figures, and the IR for our allocator.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use super::kernel::Kernel;
use super::opened::Opened;
use super::read::{Reader, default_processor};
use super::sweep;
use crate::artifact::{self, Content, Locator};
use crate::compile::{Options, Recipe, Session, SourceBuild, SourceFile, in_parallel};
use crate::source::{Diagnostic, Result, Severity};
use crate::target::{Attributes, Target};
use crate::toolchain::{self, Clang, Language};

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
    let options = &session.options;
    let mut flags = options.clang_flags.clone();
    if options.preload > 0 {
        flags.splice(..0, ["-mllvm".into(), toolchain::preload_flag(options.preload).into()]);
    }
    let clang = Clang::new(path, language, options.compile_commands.as_deref(), &flags)?;
    let mut opened = Opened::default();
    let commands = match options.mcpu.as_slice() {
        [] if clang.names_target() => vec![clang.clone()],
        [] => {
            opened.problems.push(default_processor(&path.display().to_string()));
            vec![clang.for_target(&Target::default())]
        }
        named => named.iter().map(|target| clang.for_target(target)).collect(),
    };
    // Each output is for the processors asked of clang, so nothing in it is retargeted.
    let preload = clang.preload_count().unwrap_or(0);
    let session = &session.with_options(Options { mcpu: Vec::new(), preload, ..options.clone() });
    let combinations = sweep::combinations(&options.defines)?;
    let jobs: Vec<_> =
        commands.iter().flat_map(|command| combinations.iter().map(move |words| (command, words))).collect();
    let results = in_parallel(&jobs, |&(command, words)| {
        let flags: Vec<String> = words.iter().map(|word| format!("-D{word}")).collect();
        compile_with(session, &command.with_flags(&Vec::from_iter(flags.iter().map(String::as_str))))
    });
    // A sweep is expected to overshoot, but a check must see every combination.
    let may_fail = !options.every_copy
        && results.iter().any(|result| result.as_ref().is_ok_and(|opened| opened.failure().is_none()));
    for ((_, words), result) in jobs.into_iter().zip(results) {
        opened.absorb(if words.is_empty() {
            result?
        } else {
            configured(result.into(), &words.join(" "), may_fail)
        });
    }
    Ok(opened)
}

/// One combination of a sweep. If it `may_fail`, not compiling is only a warning.
fn configured(mut opened: Opened, configuration: &str, may_fail: bool) -> Opened {
    opened.kernels.iter_mut().for_each(|kernel| kernel.configuration = Some(configuration.to_owned()));
    let excuse = |why: Diagnostic| match why.severity != Severity::Warning && may_fail && !why.tool_stopped {
        true => why.excused(&format!("{configuration} does not compile")),
        false => why,
    };
    Opened { problems: opened.problems.into_iter().map(excuse).collect(), ..opened }
}

fn compile_with(session: &Arc<Session>, clang: &Clang) -> Result<Opened> {
    let read = |flags: &[&str]| {
        let output = clang.with_flags(flags).compile()?.text;
        let locator = Locator::of_bytes(&output.name, output.text.as_bytes());
        Reader { session, forgets_text: false }.content(&locator, artifact::identify_text(output)?)
    };
    let (compiled, ir) = rayon::join(|| read(&[]), || read(&["-emit-llvm", "-fno-discard-value-names"]));
    let mut ir = Opened::from(ir);
    let mut compiled = match compiled {
        Ok(compiled) => compiled,
        // clang gives only the total of too much LDS; the IR can tell what takes it.
        Err(why) => {
            ir.kernels.retain(Kernel::has_too_much_lds);
            return match ir.kernels.is_empty() {
                true => Err(why),
                false => Ok(Opened { kernels: ir.kernels, programs: Vec::new(), problems: vec![why] }),
            };
        }
    };
    let twins: HashMap<_, _> = ir.kernels.iter().map(|twin| ((&twin.name, twin.target_id()), twin)).collect();
    let file = SourceFile::read(&clang.path)?;
    let mut builds = HashMap::new();
    for kernel in &mut compiled.kernels {
        let target = kernel.target;
        let build = || Arc::new(SourceBuild::new(session.clone(), clang.for_target(&target), target));
        kernel.set_recipe(Recipe::Source(builds.entry(kernel.target_id()).or_insert_with(build).clone()));
        if let Some(twin) = twins.get(&(&kernel.name.clone(), kernel.target_id())) {
            inherit(kernel, twin);
        }
        let declared = file.declared(&kernel.name).unwrap_or_default();
        label_arguments(kernel, &declared.parameters);
        // Without a bound HIP allows as many threads, and the compiled kernel does not show the difference.
        if kernel.attributes.workgroup_range() == (1, Attributes::MAX_WORKGROUP_SIZE)
            && declared.has_launch_bounds
        {
            kernel.set_attributes(Attributes { size_is_declared: true, ..kernel.attributes });
        }
    }
    compiled.absorb(Opened { kernels: Vec::new(), ..ir });
    Ok(compiled)
}

/// Gives a compiled kernel what only its IR tells: the arguments' names, why they are in memory, and whether
/// there is LDS to be sized at launch.
fn inherit(kernel: &mut Kernel, twin: &Kernel) {
    kernel.set_ir(twin.module().cloned());
    (kernel.signature, kernel.preload_count) = (twin.signature.clone(), twin.preload_count);
    kernel.launch.lds_bytes = kernel.launch.lds_bytes.and(twin.launch.lds_bytes);
    let Some((compiled, derived)) = kernel.layout.as_mut().zip(twin.layout.as_ref()) else { return };
    if derived.places_arguments_as(compiled) {
        *compiled = derived.clone();
        return;
    }
    // Another release of clang has other rules, and then only the names hold.
    for (placed, named) in compiled.arguments.iter_mut().zip(derived.explicit()) {
        if placed.offset_bytes == named.offset_bytes && !placed.hidden {
            (placed.name, placed.label) = (named.name.clone(), named.label.clone());
        }
    }
}

/// IR calls a struct `%0`, and a pointer `%x.coerce`.
fn label_arguments(kernel: &mut Kernel, parameters: &[String]) {
    let Some((signature, layout)) = kernel.signature.as_mut().zip(kernel.layout.as_mut()) else { return };
    let is_aligned = parameters.len() == signature.arguments.len();
    for (position, (argument, placed)) in
        signature.arguments.iter_mut().zip(&mut layout.arguments).enumerate()
    {
        let in_ir = argument.name.as_deref().map(|name| name.trim_end_matches(".coerce"));
        if let Some(name) =
            in_ir.or(parameters.get(position).map(String::as_str).filter(|_| is_aligned)).map(str::to_owned)
        {
            (argument.name, argument.label) = (Some(name.clone()), name.clone());
            (placed.name, placed.label) = (Some(name.clone()), name);
        }
    }
}
