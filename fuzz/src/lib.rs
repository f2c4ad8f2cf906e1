//! What the fuzz targets share: opening bytes as a file, and carrying its kernels on to their reports.

use std::sync::Once;

use wavefit::internals::artifact::{self, Content};
use wavefit::internals::driver::{self, Kernel, Options, Route, Wanted};
use wavefit::internals::report::{kernels, layout};
use wavefit::internals::source::{Diagnostic, Window};

/// The kernels of `bytes`, or `None` if they are not of a `wanted` kind.
pub fn open(bytes: &[u8], wanted: fn(&Content) -> bool) -> Option<driver::Opened> {
    static ONE_THREAD: Once = Once::new();
    ONE_THREAD.call_once(|| {
        rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global().unwrap();
    });
    let content =
        artifact::identify("input", &Window::from(bytes.to_vec())).map_err(|problem| show(&problem));
    content.ok().filter(wanted)?;
    // An llc that does not exist keeps the installed one from being run.
    let options = Options {
        preload: 16,
        route: Some(Route::Builtin),
        llc: Some("/no/llc".into()),
        ..Options::default()
    };
    let opened = driver::open_text("input", bytes, &options);
    opened.problems.iter().for_each(show);
    Some(opened)
}

/// Renders a diagnostic, which must hold no control character of the input's.
pub fn show(problem: &Diagnostic) {
    problem.render();
    assert!(!problem.to_string().contains(char::is_control));
}

/// `wavefit layout`, then `wavefit report`, which lowers and allocates what has IR or MIR.
pub fn report(kernels: Vec<Kernel>) {
    let laid_out = kernels.iter().filter_map(|kernel| {
        let (symbol, title, file, layout) =
            (&kernel.name, kernel.title(), &kernel.file, kernel.layout.as_ref()?);
        Some(layout::Kernel { symbol, title, file, layout, passes_lds_kernel_id: false })
    });
    let laid_out: Vec<_> = laid_out.collect();
    layout::text(&laid_out, &[]);
    layout::json(&laid_out, &[]);

    let measured = driver::measure(kernels, Wanted::Both, &|_, _| {});
    measured.iter().flat_map(|kernel| kernel.problems()).for_each(show);
    kernels::text(&measured);
    kernels::markdown(&measured);
    kernels::csv(&measured);
    kernels::json(&measured, &[]);
}
