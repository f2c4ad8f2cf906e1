//! Sorting and filtering a list of kernels, alike in a report and in the TUI.

use std::cmp::{Ordering, Reverse};

use super::kernel::Kernel;
use crate::target::Figures;

/// A kernel, with its figures if they are known yet.
pub type Entry<'a> = (&'a Kernel, Option<&'a Figures>);

/// What to sort by. The kernels that most need a look come first, and those without the figure last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SortKey {
    Name,
    Target,
    Waves,
    Limiter,
    Spills,
}

impl SortKey {
    /// Each key with its name after `--sort`.
    pub const ALL: [(&str, SortKey); 5] = [
        ("name", SortKey::Name),
        ("target", SortKey::Target),
        ("waves", SortKey::Waves),
        ("limiter", SortKey::Limiter),
        ("spills", SortKey::Spills),
    ];

    pub fn compare(self, (a, of_a): Entry, (b, of_b): Entry) -> Ordering {
        fn by<T: Ord>(figures: [Option<&Figures>; 2], key: impl Fn(&Figures) -> Option<T>) -> Ordering {
            let [a, b] = figures.map(|figures| figures.and_then(&key));
            (a.is_none(), a).cmp(&(b.is_none(), b))
        }
        match self {
            SortKey::Name => a.title().to_lowercase().cmp(&b.title().to_lowercase()),
            SortKey::Target => {
                let key = |kernel: &Kernel| (kernel.target.name().len(), kernel.target_id());
                key(a).cmp(&key(b))
            }
            SortKey::Waves => by([of_a, of_b], |figures| Some(figures.occupancy)),
            SortKey::Limiter => {
                by([of_a, of_b], |figures| Some((*figures.limited_by().first()?, figures.occupancy)))
            }
            SortKey::Spills => by([of_a, of_b], |figures| figures.spill_count().map(Reverse)),
        }
    }
}

/// Whether the kernel matches every word of `filter`, in any case. A word is a figure compared with a
/// number, as in `waves<4`, or else a part of the name, the target or a limiter.
pub fn matches(filter: &str, (kernel, figures): Entry) -> bool {
    let limiters = figures.map_or(&[][..], Figures::limited_by).iter();
    let names = [kernel.name.clone(), kernel.demangled.clone(), kernel.title()].into_iter();
    let texts = names.chain(kernel.target_id()).chain(limiters.map(|limiter| limiter.code().to_owned()));
    let text = texts.collect::<Vec<_>>().join(" ").to_lowercase();
    filter
        .to_lowercase()
        .split_whitespace()
        .all(|word| compared(word, figures).unwrap_or_else(|| text.contains(word)))
}

/// `None` if `word` is no comparison. An unknown figure meets none.
fn compared(word: &str, figures: Option<&Figures>) -> Option<bool> {
    let (name, rest) = word.split_at(word.find(['<', '=', '>'])?);
    let (signs, number) = rest.split_at(rest.find(|c| !"<=>".contains(c))?);
    let number: u32 = number.parse().ok()?;
    let figure = match name {
        "waves" => figures.map(|figures| figures.occupancy),
        "spills" => figures.and_then(|figures| figures.spill_count()),
        "vgprs" => figures.map(|figures| figures.usage.vgprs),
        "agprs" => figures.map(|figures| figures.usage.agprs),
        "sgprs" => figures.map(|figures| figures.usage.sgprs),
        "lds" => figures.map(|figures| figures.usage.lds_bytes),
        "scratch" => figures.map(|figures| figures.scratch_bytes),
        _ => return None,
    };
    Some(figure.is_some_and(|figure| match figure.cmp(&number) {
        Ordering::Less => signs.contains('<'),
        Ordering::Equal => signs.contains('='),
        Ordering::Greater => signs.contains('>'),
    }))
}
