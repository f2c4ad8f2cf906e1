//! The Arguments tab of what has no kernarg segment: a callable function, or a remark.

use ratatui::layout::Rect;

use crate::abi::{self, CallLayout};
use crate::load::Kernel;
use crate::report::layout;
use crate::source::{Diagnostic, Result};
use crate::tui::canvas::Canvas;
use crate::tui::command::Command;
use crate::tui::subject::Subject;
use crate::tui::text::{Para, plain, reason, row};
use crate::tui::viewport::Viewport;

/// What `wavefit layout` prints, after its heading.
fn convention(kernel: &Kernel) -> Result<Vec<Para>> {
    if kernel.is_kernel {
        let message = format!("{} holds remarks, which say nothing of arguments", kernel.file);
        return Err(Diagnostic::warning(message).help("open the kernel's IR, assembly or code object"));
    }
    let (text, function) = kernel.ir()?;
    let llvm = abi::Options::new(0, kernel.session.options.llvm).llvm;
    let layout = CallLayout::of(&text.module, function, &kernel.target, llvm).ok_or_else(|| {
        Diagnostic::warning("wavefit lays out kernels, and functions of the C calling convention")
    })?;
    let printed = layout::text(&[], &[layout::Callable { function, title: kernel.title(), layout }]);
    let printed = anstream::adapter::strip_str(&printed).to_string();
    Ok(printed.lines().skip(1).map(|line| row([plain(line)]).into()).collect())
}

pub fn draw(canvas: &mut Canvas, area: Rect, subject: &Subject, viewport: &Viewport) {
    let prose = convention(&subject.kernel).unwrap_or_else(|why| reason(&why));
    let title = format!("Arguments of {}", subject.kernel.title());
    canvas.page(area, &title, &prose, (viewport, "↑↓", Command::Row));
}
