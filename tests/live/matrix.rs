//! Every matrix intrinsic on every processor: we take it if llc does, and write llc's instruction with its widths and
//! modifiers. The interpreter runs only some of them.

use rayon::prelude::*;

use crate::compile::{assemble, lanes_of, mcpu_of, retarget, sample, try_assemble};
use crate::tools::llc;

/// The names of some instructions, and the types of their A, B and C.
type Group = (&'static str, &'static str);

/// The family, the operands after `A, B, C`, and its groups.
const CDNA: [(&str, &str, &[Group]); 3] = [
    (
        "mfma",
        "i32 1, i32 1, i32 2",
        &[
            ("f32.32x32x1f32", "float float 32:float"),
            ("f32.16x16x1f32 f32.32x32x2f32", "float float 16:float"),
            ("f32.4x4x1f32 f32.16x16x4f32", "float float 4:float"),
            ("f32.32x32x4f16", "4:half 4:half 32:float"),
            ("f32.16x16x4f16 f32.32x32x8f16", "4:half 4:half 16:float"),
            ("f32.4x4x4f16 f32.16x16x16f16", "4:half 4:half 4:float"),
            ("i32.32x32x4i8", "i32 i32 32:i32"),
            ("i32.16x16x4i8 i32.32x32x8i8", "i32 i32 16:i32"),
            ("i32.4x4x4i8 i32.16x16x16i8", "i32 i32 4:i32"),
            ("f32.32x32x2bf16", "2:i16 2:i16 32:float"),
            ("f32.16x16x2bf16 f32.32x32x4bf16", "2:i16 2:i16 16:float"),
            ("f32.4x4x2bf16 f32.16x16x8bf16", "2:i16 2:i16 4:float"),
            ("f32.32x32x4bf16.1k", "4:i16 4:i16 32:float"),
            ("f32.16x16x4bf16.1k f32.32x32x8bf16.1k", "4:i16 4:i16 16:float"),
            ("f32.4x4x4bf16.1k f32.16x16x16bf16.1k", "4:i16 4:i16 4:float"),
            ("f64.16x16x4f64", "double double 4:double"),
            ("f64.4x4x4f64", "double double double"),
            ("i32.16x16x32.i8", "i64 i64 4:i32"),
            ("i32.32x32x16.i8", "i64 i64 16:i32"),
            ("f32.16x16x8.xf32", "2:float 2:float 4:float"),
            ("f32.32x32x4.xf32", "2:float 2:float 16:float"),
            ("f32.16x16x32.F8", "i64 i64 4:float"),
            ("f32.32x32x16.F8", "i64 i64 16:float"),
            ("f32.16x16x32.f16", "8:half 8:half 4:float"),
            ("f32.32x32x16.f16", "8:half 8:half 16:float"),
            ("f32.16x16x32.bf16", "8:bfloat 8:bfloat 4:float"),
            ("f32.32x32x16.bf16", "8:bfloat 8:bfloat 16:float"),
            ("i32.16x16x64.i8", "4:i32 4:i32 4:i32"),
            ("i32.32x32x32.i8", "4:i32 4:i32 16:i32"),
        ],
    ),
    (
        "mfma.scale",
        "i32 2, i32 4, i32 1, i32 %index, i32 2, i32 %index",
        &[
            ("f32.16x16x128.f8f6f4.v6i32.v4i32", "6:i32 4:i32 4:float"),
            ("f32.32x32x64.f8f6f4.v6i32.v4i32", "6:i32 4:i32 16:float"),
        ],
    ),
    (
        "smfmac",
        "i32 %index, i32 1, i32 2",
        &[
            ("f32.16x16x32.f16", "4:half 8:half 4:float"),
            ("f32.32x32x16.f16", "4:half 8:half 16:float"),
            ("f32.16x16x32.bf16", "4:i16 8:i16 4:float"),
            ("f32.32x32x16.bf16", "4:i16 8:i16 16:float"),
            ("i32.16x16x64.i8", "2:i32 4:i32 4:i32"),
            ("i32.32x32x32.i8", "2:i32 4:i32 16:i32"),
            ("f32.16x16x64.F8", "2:i32 4:i32 4:float"),
            ("f32.32x32x32.F8", "2:i32 4:i32 16:float"),
            ("f32.16x16x64.f16", "8:half 16:half 4:float"),
            ("f32.32x32x32.f16", "8:half 16:half 16:float"),
            ("f32.16x16x64.bf16", "8:bfloat 16:bfloat 4:float"),
            ("f32.32x32x32.bf16", "8:bfloat 16:bfloat 16:float"),
            ("i32.16x16x128.i8", "4:i32 8:i32 4:i32"),
            ("i32.32x32x64.i8", "4:i32 8:i32 16:i32"),
            ("f32.16x16x128.F8", "4:i32 8:i32 4:float"),
            ("f32.32x32x64.F8", "4:i32 8:i32 16:float"),
        ],
    ),
];

/// The name, the operands with `A`, `B` and `C` for the matrices, and their types in wave32 and in wave64.
const RDNA3: [(&str, &str, [&str; 2]); 7] = [
    ("wmma.f32.16x16x16.f16", "A, B, C", ["16:half 16:half 8:float", "16:half 16:half 4:float"]),
    ("wmma.f32.16x16x16.bf16", "A, B, C", ["16:i16 16:i16 8:float", "16:i16 16:i16 4:float"]),
    ("wmma.f16.16x16x16.f16", "A, B, C, i1 1", ["16:half 16:half 16:half", "16:half 16:half 8:half"]),
    ("wmma.f16.16x16x16.f16.tied", "A, B, C, i1 0", ["16:half 16:half 16:half", "16:half 16:half 8:half"]),
    ("wmma.bf16.16x16x16.bf16", "A, B, C, i1 0", ["16:i16 16:i16 16:i16", "16:i16 16:i16 8:i16"]),
    ("wmma.i32.16x16x16.iu8", "i1 1, A, i1 0, B, C, i1 1", ["4:i32 4:i32 8:i32", "4:i32 4:i32 4:i32"]),
    ("wmma.i32.16x16x16.iu4", "i1 0, A, i1 1, B, C, i1 0", ["2:i32 2:i32 8:i32", "2:i32 2:i32 4:i32"]),
];

const RDNA4: [(&str, &str, [&str; 2]); 14] = [
    ("wmma.f32.16x16x16.f16", "A, B, C", ["8:half 8:half 8:float", "4:half 4:half 4:float"]),
    ("wmma.f32.16x16x16.bf16", "A, B, C", ["8:i16 8:i16 8:float", "4:i16 4:i16 4:float"]),
    ("wmma.f16.16x16x16.f16", "A, B, C, i1 0", ["8:half 8:half 8:half", "4:half 4:half 4:half"]),
    ("wmma.bf16.16x16x16.bf16", "A, B, C, i1 0", ["8:i16 8:i16 8:i16", "4:i16 4:i16 4:i16"]),
    ("wmma.i32.16x16x16.iu8", "i1 1, A, i1 0, B, C, i1 1", ["2:i32 2:i32 8:i32", "i32 i32 4:i32"]),
    ("wmma.i32.16x16x16.iu4", "i1 0, A, i1 1, B, C, i1 0", ["i32 i32 8:i32", "i32 i32 4:i32"]),
    ("wmma.i32.16x16x32.iu4", "i1 0, A, i1 0, B, C, i1 0", ["2:i32 2:i32 8:i32", "i32 i32 4:i32"]),
    ("wmma.f32.16x16x16.F8", "A, B, C", ["2:i32 2:i32 8:float", "i32 i32 4:float"]),
    ("swmmac.f32.16x16x32.f16", "A, B, C, i32 %index", ["8:half 16:half 8:float", "4:half 8:half 4:float"]),
    ("swmmac.bf16.16x16x32.bf16", "A, B, C, i32 %index", ["8:i16 16:i16 8:i16", "4:i16 8:i16 4:i16"]),
    (
        "swmmac.i32.16x16x32.iu8",
        "i1 1, A, i1 1, B, C, i32 %index, i1 1",
        ["2:i32 4:i32 8:i32", "i32 2:i32 4:i32"],
    ),
    (
        "swmmac.i32.16x16x32.iu4",
        "i1 1, A, i1 0, B, C, i32 %index, i1 0",
        ["i32 2:i32 8:i32", "i32 i32 4:i32"],
    ),
    (
        "swmmac.i32.16x16x64.iu4",
        "i1 0, A, i1 0, B, C, i32 %index, i1 0",
        ["2:i32 4:i32 8:i32", "i32 2:i32 4:i32"],
    ),
    ("swmmac.f32.16x16x32.F8", "A, B, C, i32 %index", ["2:i32 4:i32 8:float", "i32 2:i32 4:float"]),
];

/// A kernel for each name that `name` stands for: `F8` is each pair of 8-bit formats. It accumulates twice.
fn kernels(name: &str, operands: &str, types: &str) -> Vec<String> {
    let ty = |short: &str| {
        short.split_once(':').map_or(short.to_owned(), |(count, element)| format!("<{count} x {element}>"))
    };
    let [a, b, c] = Vec::from_iter(types.split(' ').map(ty)).try_into().unwrap();
    let kernel = |name: String| {
        let call = |sum: &str| {
            let operands = operands
                .replace('A', &format!("{a} %a"))
                .replace('B', &format!("{b} %b"))
                .replace('C', &format!("{c} %{sum}"));
            format!("call {c} @llvm.amdgcn.{name}({operands})")
        };
        let load =
            |(value, ty): (&str, &str)| format!("%{value} = load volatile {ty}, ptr addrspace(1) %at\n");
        format!(
            "define amdgpu_kernel void @k.{name}(ptr addrspace(1) %data) {{
             %lane = call i32 @llvm.amdgcn.workitem.id.x()
             %at = getelementptr i32, ptr addrspace(1) %data, i32 %lane
             {}%once = {}\n%twice = {}\nstore {c} %twice, ptr addrspace(1) %at\nret void\n}}\n",
            [("a", &*a), ("b", &b), ("c", &c), ("index", "i32")].map(load).concat(),
            call("c"),
            call("once"),
        )
    };
    let formats: &[&str] =
        if name.contains("F8") { &["bf8.bf8", "bf8.fp8", "fp8.bf8", "fp8.fp8"] } else { &[""] };
    formats.iter().map(|formats| kernel(name.replace("F8", formats))).collect()
}

/// The matrix instructions as llvm-mc prints them, with each register reduced to its width.
fn shapes(assembly: &str, processor: &str) -> Vec<String> {
    let mut command = assert_cmd::Command::new("llvm-mc-22");
    let features = format!("-mattr=+wavefrontsize{}", lanes_of(processor));
    command.args(["-triple=amdgcn-amd-amdhsa", &format!("-mcpu={}", mcpu_of(processor)), &features]);
    let width = |word: &str| match word
        .trim_end_matches(',')
        .strip_prefix(['v', 'a'])
        .map(|rest| rest.trim_matches(['[', ']']))
    {
        Some(range) if range.starts_with(|first: char| first.is_ascii_digit()) => {
            let ends: Vec<u32> = range.split(':').map(|end| end.parse().unwrap()).collect();
            (ends[ends.len() - 1] - ends[0] + 1).to_string()
        }
        _ => word.to_owned(),
    };
    let listing = crate::support::stdout(command.write_stdin(assembly), 0);
    let is_matrix = |line: &&str| {
        ["\tv_mfma", "\tv_smfmac", "\tv_wmma", "\tv_swmmac"].iter().any(|start| line.starts_with(start))
    };
    listing
        .lines()
        .filter(is_matrix)
        .map(|line| Vec::from_iter(line.split_whitespace().map(width)).join(" "))
        .collect()
}

/// Compares the `kernels` that we take, and gives the others.
fn compare(kernels: Vec<String>, processor: &str, taken: usize) -> Vec<String> {
    let (ours, refused): (Vec<_>, Vec<_>) =
        kernels.into_iter().partition(|ir| try_assemble(ir, processor, 0).is_ok());
    assert_eq!(ours.len(), taken, "{processor} refuses {refused:#?}");
    let (ir, flag) = (ours.concat(), format!("-mcpu={}", mcpu_of(processor)));
    let theirs = llc(22, &retarget(&ir, processor), &[&flag])
        .unwrap_or_else(|| panic!("llc refuses one for {processor}"));
    let ours = assemble(&ir, processor, 0);
    assert_eq!(shapes(&ours, processor), shapes(&theirs, processor), "{processor}");
    crate::hazards::check(&ours, processor);
    refused
}

#[test]
fn mfma_is_llcs() {
    let mut all = Vec::new();
    for (family, rest, groups) in CDNA {
        for (name, types) in
            groups.iter().flat_map(|(names, types)| names.split(' ').map(move |name| (name, types)))
        {
            all.extend(kernels(&format!("{family}.{name}"), &format!("A, B, C, {rest}"), types));
        }
    }
    sample([("gfx908", 20), ("gfx90a", 27), ("gfx942", 46), ("gfx950", 66)], 4, 3).par_iter().for_each(
        |&(processor, taken)| {
            // llc crashes on what it cannot select, which is slow, so it is asked about a sample.
            let refused = compare(all.clone(), processor, taken);
            for ir in refused.iter().step_by(6) {
                assert_eq!(llc(22, ir, &[&format!("-mcpu={processor}")]), None, "{processor}");
            }
        },
    );
}

#[test]
fn wmma_is_llcs() {
    for (processor, rows, taken) in sample(
        [
            ("gfx1100", &RDNA3[..], 7),
            ("gfx1100 wave64", &RDNA3, 7),
            ("gfx1201", &RDNA4, 20),
            ("gfx1201 wave64", &RDNA4, 20),
        ],
        3,
        0,
    ) {
        let all = rows
            .iter()
            .flat_map(|(name, operands, types)| kernels(name, operands, types[lanes_of(processor) / 64]));
        compare(all.collect(), processor, taken);
    }
}
