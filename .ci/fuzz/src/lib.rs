//! What the fuzz targets share: opening bytes as a file, and carrying it through each command.

pub mod words;

use std::sync::Once;

use wavefit::internals::advice;
use wavefit::internals::artifact::{self, Content};
use wavefit::internals::compile::{Options, Program, Route};
use wavefit::internals::load::{self, Kernel, Wanted};
use wavefit::internals::report::{allocation, explain, kernels, layout, violations};
use wavefit::internals::source::{Diagnostic, Window};
use wavefit::internals::target::Target;

/// Runs every command on `bytes`, if they are of a `wanted` kind.
pub fn run(bytes: &[u8], wanted: fn(&Content) -> bool) {
    static ONE_THREAD: Once = Once::new();
    ONE_THREAD.call_once(|| {
        rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global().unwrap();
        // From here on no tool starts: llvm-mc and llvm-objdump are not what is being tested.
        drop(wavefit::internals::stop_all());
    });
    let content = artifact::identify("input", &Window::from(bytes.to_vec()));
    let Some(content) = content.inspect_err(show).ok().filter(wanted) else { return };
    // The length stands in for the flags. The most waves of gfx900 and gfx908 leave 24 VGPRs, and so spill.
    let (mcpu, waves) = match (&content, bytes.len() % 6) {
        (Content::Ir(_), 0) => (Some("gfx900"), Some(10)),
        (Content::Ir(_), 1) => (Some("gfx908"), Some(10)),
        (Content::Ir(_), 2) => (Some("gfx950"), None),
        (_, choice) => (None, choice.is_multiple_of(2).then_some(8)),
    };
    let options = Options {
        mcpu: mcpu.iter().map(|name| Target::parse(name).unwrap()).collect(),
        preload: 16,
        waves,
        route: Some(Route::Builtin),
        // An llc that does not exist keeps the installed one from being run.
        llc: Some("/no/llc".into()),
        ..Options::default()
    };
    if let Ok(verified) =
        load::verify_content(&artifact::Locator::of_bytes("input", bytes), content, &options)
            .inspect_err(show)
    {
        violations::diagnostics(&verified).take(8).for_each(|violation| show(&violation));
    }
    let opened = load::open_text("input", bytes, &options);
    opened.problems.iter().for_each(show);
    lay_out(&opened.kernels);
    opened.programs.iter().for_each(|program| allocate(program));
    let compiled = opened.kernels.iter().filter(|kernel| !kernel.has_program());
    compiled.filter_map(|kernel| kernel.allocate(waves).err()).for_each(|why| show(&why));
    // Explaining allocates many times over, so only some inputs go that far.
    opened.kernels.iter().filter(|_| bytes.len().is_multiple_of(7)).for_each(give_findings);
    report(opened.kernels);
}

/// Renders a diagnostic, which must hold no control character of the input's.
pub fn show(problem: &Diagnostic) {
    problem.render();
    assert!(!problem.to_string().contains(char::is_control));
    assert!(!problem.message.starts_with("the checker rejects"), "{problem}");
}

fn lay_out(kernels: &[Kernel]) {
    let laid_out = kernels.iter().filter_map(|kernel| {
        let (symbol, title, file, layout) =
            (&kernel.name, kernel.title(), &kernel.file, kernel.layout.as_ref()?);
        Some(layout::Kernel { symbol, title, file, layout, passes_lds_kernel_id: false })
    });
    let laid_out: Vec<_> = laid_out.collect();
    layout::text(&laid_out, &[]);
    layout::json(&laid_out, &[]);
}

/// IR is lowered and written as assembly, and MIR is written back.
fn allocate(program: &Program) {
    let Ok(build) = program.build(None).inspect_err(show) else { return };
    let allocated =
        build.functions.iter().filter_map(|it| it.allocated.as_ref().inspect_err(|why| show(why)).ok());
    allocation::text(
        &allocated.map(|function| allocation::Row::new(function, &Default::default())).collect::<Vec<_>>(),
    );
    program.allocated_mir(&build).ok();
}

fn give_findings(kernel: &Kernel) {
    let explained = [advice::Explained {
        kernel,
        explanation: advice::explain(kernel),
        wave_costs: Vec::new(),
        shown: advice::Shown::InFull,
    }];
    explain::text(&explained, &[]);
    explain::json(&explained, &[]);
}

fn report(kernels: Vec<Kernel>) {
    let measured = load::measure(kernels, Wanted::Both, &|_, _| {});
    measured.iter().flat_map(|kernel| kernel.problems()).for_each(show);
    kernels::text(&measured);
    kernels::markdown(&measured);
    kernels::csv(&measured);
    kernels::json(&measured, &[]);
}
