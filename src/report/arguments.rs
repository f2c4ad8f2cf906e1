//! Sentences about arguments, and the counts and lists that all sentences use. They are plain text, and hold
//! names as the user wrote them: pass them through `printable` before they reach a terminal.

use crate::abi::{Argument, Defect, InputKind, Layout, NotPreloaded, Place, Placed, Signature};
use crate::machine::SourceLine;
use crate::target::{File, PhysReg};

/// "1 SGPR", "3 SGPRs".
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

/// "a", "a and b", "a, b and c".
pub fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// The same, but a long list ends in "and 4 more" after `shown` items.
pub fn some_of(items: impl IntoIterator<Item = String>, shown: usize) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    if items.len() > shown + 1 {
        let more = items.split_off(shown).len();
        items.push(format!("{more} more"));
    }
    listed(items)
}

/// The last part of a path, whichever system wrote it.
pub fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// `gemm.hip:41`.
pub fn file_and_line(line: SourceLine) -> String {
    format!("{}:{}", file_name(&line.file), line.line)
}

/// Hidden arguments are many, so only those that matter to this kernel are listed.
pub fn is_listed(argument: &Placed) -> bool {
    !argument.hidden || argument.read == Some(true) || argument.sgpr.is_some()
}

/// An argument's label inside a sentence, where a name from the source would pass for a word.
pub fn mention(label: &str) -> String {
    if label.starts_with('%') || label.starts_with("hidden_") {
        label.to_owned()
    } else {
        format!("`{label}`")
    }
}

pub fn sgprs(first: u32, dwords: u32) -> String {
    PhysReg::new(File::Sgpr, first).tuple(dwords).to_string()
}

/// A name short enough for a strip of registers.
pub fn input_label(kind: InputKind) -> &'static str {
    match kind {
        InputKind::PrivateSegmentBuffer => "scratch buffer",
        InputKind::DispatchPtr => "dispatch",
        InputKind::QueuePtr => "queue",
        InputKind::KernargSegmentPtr => "kernarg",
        InputKind::ImplicitArgPtr => "hidden block",
        InputKind::DispatchId => "dispatch id",
        InputKind::FlatScratchInit => "flat scratch",
        InputKind::PrivateSegmentSize => "scratch size",
        InputKind::WorkgroupIdX => "group x",
        InputKind::WorkgroupIdY => "group y",
        InputKind::WorkgroupIdZ => "group z",
        InputKind::WorkgroupInfo => "group info",
        InputKind::LdsKernelId => "LDS kernel id",
        InputKind::PrivateSegmentWaveOffset => "wave offset",
        InputKind::WorkitemIdX => "item x",
        InputKind::WorkitemIdY => "item y",
        InputKind::WorkitemIdZ => "item z",
    }
}

/// `s[4:5]`, `v0 bits 10-19`, `ttmp9`.
pub fn input_place(kind: InputKind, place: Place) -> String {
    match place {
        Place::Sgpr(first) => sgprs(first, kind.dwords()),
        Place::Vgpr { number, packed: false, .. } => format!("v{number}"),
        Place::Vgpr { number, shift, .. } => format!("v{number} bits {shift}-{}", shift + 9),
        Place::Ttmp { number, .. } if kind == InputKind::WorkgroupIdX => format!("ttmp{number}"),
        Place::Ttmp { number, shift } => format!("ttmp{number} bits {shift}-{}", shift + 15),
    }
}

/// Where the code finds an argument: `s[4:5]`, `s4 byte 1`, `s[10:15] + memory` or `memory`.
pub fn place(argument: &Placed) -> String {
    let Some(first) = argument.sgpr else { return "memory".to_owned() };
    let (start, bytes) = (argument.offset_bytes % 4, argument.preloaded_bytes);
    let registers = sgprs(first, (start + bytes).div_ceil(4));
    match bytes {
        _ if argument.reason.is_some() => format!("{registers} + memory"),
        1 => format!("{registers} byte {start}"),
        2 | 3 => format!("{registers} bytes {start}-{}", start + bytes - 1),
        _ => registers,
    }
}

/// Why an argument is in memory, as a clause whose subject is the argument.
pub fn reason(layout: &Layout, reason: NotPreloaded) -> String {
    let label = |index: usize| {
        layout.arguments.get(index).map_or("an earlier argument".into(), |placed| mention(&placed.label))
    };
    match reason {
        NotPreloaded::TargetUnsupported => format!("{} cannot preload arguments", layout.target.name()),
        NotPreloaded::Llvm19NoHidden => "LLVM 19 preloads no hidden argument".into(),
        NotPreloaded::HiddenNotPreloadable => {
            "of the hidden arguments only block counts, group sizes and remainders can be preloaded".into()
        }
        NotPreloaded::HiddenNotRead => "the kernel itself does not read it".into(),
        NotPreloaded::HiddenLoadShape => "no plain load reads exactly its bytes as an integer".into(),
        NotPreloaded::ByRef => "it is passed by reference (byref), as clang passes a struct".into(),
        NotPreloaded::EmptyType => "its type is empty".into(),
        NotPreloaded::NotRequested => "it was not asked for, by inreg or by the preload count".into(),
        NotPreloaded::Aggregate => "it is a struct or array, which needs its own inreg and LLVM 22".into(),
        NotPreloaded::AfterUnloaded { blocker } => {
            format!("it comes after {}, and only a prefix of the arguments is preloaded", label(blocker))
        }
        NotPreloaded::AfterAggregate { blocker } => {
            format!("it comes after the struct or array {}, and has no inreg of its own", label(blocker))
        }
        NotPreloaded::NoFreeSgprs { needed, padding, free } => {
            let padding = if padding > 0 { format!(", {padding} of them padding") } else { String::new() };
            let free = match free {
                0 => "none is".to_owned(),
                1 => "1 is".to_owned(),
                free => format!("{free} are"),
            };
            format!("it needs {}{padding}; {free} free", counted(needed, "SGPR"))
        }
        NotPreloaded::Unknown => "compiled code does not say why".into(),
    }
}

/// One sentence on where argument `index` is, and why.
pub fn sentence(layout: &Layout, index: usize) -> String {
    let Some(argument) = layout.arguments.get(index) else { return String::new() };
    let label = mention(&argument.label);
    match argument.reason {
        None => format!("{label} is preloaded in {}.", place(argument)),
        Some(why) if argument.sgpr.is_some() => {
            let (bytes, size) = (argument.preloaded_bytes, argument.size_bytes);
            format!("Only {bytes} of the {size} bytes of {label} are preloaded: {}.", reason(layout, why))
        }
        Some(why) => format!("{label} is not preloaded: {}.", reason(layout, why)),
    }
}

/// The arguments as IR writes them, without their other attributes.
pub fn signature(signature: &Signature) -> String {
    let argument = |argument: &Argument| match (argument.byref, argument.inreg) {
        (true, _) => format!("ptr addrspace(4) byref({}) {}", argument.ty, argument.label),
        (_, true) => format!("{} inreg {}", argument.ty, argument.label),
        _ => format!("{} {}", argument.ty, argument.label),
    };
    format!("({})", signature.arguments.iter().map(argument).collect::<Vec<_>>().join(", "))
}

/// The name of a defect in JSON, what llc does, and the way around it. `arguments` are the layout's.
pub fn defect(arguments: &[Placed], defect: Defect) -> (&'static str, String, &'static str) {
    let label =
        |index: usize| arguments.get(index).map_or("an argument".into(), |placed| mention(&placed.label));
    match defect {
        Defect::StridedPointer { argument } => (
            "strided_pointer",
            format!("llc crashes on {}, a ptr addrspace(9)", label(argument)),
            "Pass the resource as a ptr addrspace(8), and the index and offset as integers.",
        ),
        Defect::FatPointerOffset { argument, loaded_from_bytes } => (
            "fat_pointer_offset",
            format!(
                "llc loads {} from byte {loaded_from_bytes}, but a fat pointer makes the metadata put it at byte {}",
                label(argument),
                arguments.get(argument).map_or(0, |placed| placed.offset_bytes)
            ),
            "Pass a ptr addrspace(8) and an offset in place of each ptr addrspace(7).",
        ),
        Defect::UserSgprCountOverflow => (
            "user_sgpr_count_overflow",
            "llc writes a user SGPR count of 0 where there are exactly 32".into(),
            "Preload one argument fewer.",
        ),
        Defect::PackedMember { argument } => (
            "packed_member",
            format!("llc reads a packed member of {}, and often later arguments, from the wrong SGPR", label(argument)),
            "Align each member of 4 bytes or more to 4, or remove inreg.",
        ),
        Defect::HiddenAfterPadding => (
            "hidden_after_padding",
            "llc looks for the preloaded hidden arguments in the wrong SGPRs, as the last argument ends in padding".into(),
            "End the signature with an argument that has no padding, such as a pointer.",
        ),
        Defect::NarrowVector { argument } => (
            "narrow_vector",
            format!("llc reads a byte for each element of the preloaded {}, which the host packs as bits", label(argument)),
            "Pass it as an integer, and bitcast that.",
        ),
        Defect::InregCall { .. } => (
            "inreg_call",
            "llc passes an inreg argument in s0, and the callee reads it from s16".into(),
            "Remove inreg from the parameter, or compile for a processor with no scratch buffer in s[0:3], such as gfx942.",
        ),
    }
}
