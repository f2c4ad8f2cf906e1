//! Which arguments have stopped being preloaded, and why.

use crate::abi::{Layout, NotPreloaded, Placed};
use crate::source::names;

/// Arguments that were preloaded and are not now. Indices are into the layout's arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LostPreloading {
    pub arguments: Vec<usize>,
    /// The argument at which preloading now ends. It may be a new one, and so not among the lost.
    pub first_in_memory: usize,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The layout knows why.
    Known(NotPreloaded),
    /// clang passes a struct by reference, which ends preloading.
    Struct,
    /// The build asks for fewer arguments.
    NotAskedFor,
    /// Compiled code describes a small struct as it does a number, so it could be either of those.
    StructOrNotAskedFor,
}

/// What [`super::Record::preloaded`] holds for `layout`.
pub fn preloaded(layout: &Layout) -> Vec<String> {
    let arguments = layout.arguments.iter().enumerate().filter(|(_, argument)| argument.reason.is_none());
    arguments.map(|(index, argument)| argument.name.clone().unwrap_or_else(|| format!("%{index}"))).collect()
}

/// `None` if all of the arguments in `preloaded` still are.
pub fn lost(preloaded: &[String], symbol: &str, layout: &Layout) -> Option<LostPreloading> {
    let mut arguments: Vec<usize> = lost_arguments(preloaded, layout).collect();
    arguments.sort_unstable();
    arguments.dedup();
    let first_lost = *arguments.first()?;
    let first_in_memory = match layout.arguments.get(first_lost)?.reason? {
        NotPreloaded::AfterUnloaded { blocker } | NotPreloaded::AfterAggregate { blocker } => blocker,
        NotPreloaded::Unknown => layout.arguments.iter().position(|argument| argument.reason.is_some())?,
        _ => first_lost,
    };
    let argument = layout.arguments.get(first_in_memory)?;
    let (demangled, _) = names::readable(names::without_unit_suffix(symbol));
    let cause = match argument.reason? {
        NotPreloaded::Unknown => {
            cause_in_compiled_code(argument, names::parameters(&demangled).get(first_in_memory).copied())
        }
        NotPreloaded::ByRef => Cause::Struct,
        reason => Cause::Known(reason),
    };
    Some(LostPreloading { arguments, first_in_memory, cause })
}

fn cause_in_compiled_code(argument: &Placed, cpp_type: Option<&str>) -> Cause {
    const BUILT_IN: [&str; 14] = [
        "bool",
        "char",
        "short",
        "int",
        "long",
        "signed",
        "unsigned",
        "float",
        "double",
        "__int128",
        "_Float16",
        "half",
        "std::bfloat16_t",
        "__bf16",
    ];
    let is_built_in = |name: &str| {
        name.ends_with(['*', '&']) || name.split(' ').next().is_some_and(|word| BUILT_IN.contains(&word))
    };
    match cpp_type.map(is_built_in) {
        _ if argument.hidden => Cause::Known(NotPreloaded::Unknown),
        _ if !argument.by_value => Cause::NotAskedFor,
        Some(true) => Cause::NotAskedFor,
        // A named type no larger than an `int` may be an enum.
        Some(false) if argument.size_bytes > 4 => Cause::Struct,
        // Numbers and vectors are aligned to their size.
        _ if !argument.size_bytes.is_power_of_two()
            || !argument.offset_bytes.is_multiple_of(argument.size_bytes) =>
        {
            Cause::Struct
        }
        _ => Cause::StructOrNotAskedFor,
    }
}

/// An argument is followed by its name where both sides have one, and otherwise by its position. One
/// that is gone, or a hidden one that is no longer read, has lost nothing.
pub(super) fn lost_arguments(preloaded: &[String], layout: &Layout) -> impl Iterator<Item = usize> {
    let now = |(position, before): (usize, &String)| {
        let by_name = layout.arguments.iter().position(|argument| argument.name.as_ref() == Some(before));
        let is_unnamed =
            |argument: &Placed| !argument.hidden && (argument.name.is_none() || before.starts_with('%'));
        let by_position =
            !before.starts_with("hidden_") && layout.arguments.get(position).is_some_and(is_unnamed);
        by_name.or(by_position.then_some(position))
    };
    let is_lost =
        |&index: &usize| layout.arguments[index].reason.is_some_and(|why| why != NotPreloaded::HiddenNotRead);
    preloaded.iter().enumerate().filter_map(now).filter(is_lost)
}
