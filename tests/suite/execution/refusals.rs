//! What the built-in route takes and what it refuses. Whatever it is given, it does one or the other.

use super::{PROCESSORS, Random, assemble, seeds, try_assemble};
use crate::support::sample_text;

/// The message for a function with this body, which must point at the other route.
fn refusal(body: &str) -> String {
    let ir = format!("define void @f(i1 %c, i32 %n, float %x, ptr %p) {{\n{}\n}}", body.replace("; ", "\n"));
    let message = try_assemble(&ir, "gfx942", 0).unwrap_err();
    assert!(message.contains("--route llvm"), "{message}");
    message
}

/// The IR files in a folder of the repository, in order.
fn files_in(folder: &str) -> Vec<String> {
    let entries = std::fs::read_dir(format!("{}/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let paths = entries.map(|entry| format!("{folder}/{}", entry.unwrap().file_name().display()));
    let mut paths: Vec<String> = paths.filter(|path| path.ends_with(".ll")).collect();
    paths.sort();
    paths
}

#[test]
fn a_refusal_names_the_instruction_and_its_place() {
    for (instruction, named) in [
        ("%r = frem float %x, %x", "`frem` on float"),
        ("%r = udiv i128 1, 3", "`udiv` on i128"),
        ("%r = fadd fp128 zeroinitializer, zeroinitializer", "`fadd` on fp128"),
        ("%r = call double @llvm.sin.f64(double 1.0)", "@llvm.sin.f64"),
        ("%r = alloca i32, i32 %n, addrspace(5)", "`alloca` of variable size"),
        ("%r = va_arg ptr %p, i32", "`va_arg`"),
        ("%r = load i32, ptr addrspace(2) null", "ptr addrspace(2)"),
        ("%r = call i32 asm \"\", \"=r\"()", "constraint `=r`"),
    ] {
        let message = refusal(&format!("%first = add i32 %n, 1; {instruction}; ret void"));
        assert!(message.lines().next().unwrap().contains(named), "{message}");
        assert!(message.contains(":3:1\n") && message.contains(instruction), "{message}");
    }
}

#[test]
fn a_loop_that_never_ends_is_lowered() {
    for body in
        ["br label %a\na:\nbr label %a", "br i1 %c, label %a, label %b\na:\nbr label %a\nb:\nbr label %b"]
    {
        for convention in ["", "amdgpu_kernel"] {
            let assembly =
                assemble(&format!("define {convention} void @f(i1 %c) {{\n{body}\n}}"), "gfx942", 0);
            assert!(assembly.contains("s_branch"), "{assembly}");
        }
    }
}

#[test]
fn a_per_lane_value_for_an_inreg_parameter_is_an_error_with_a_fix() {
    let ir = sample_text("tests/corpus/reports/inreg_argument_from_a_vgpr.ll");
    let message = try_assemble(&ir, "gfx942", 0).unwrap_err();
    assert!(
        message.contains("argument 1 of @takes_scalar") && message.contains("readfirstlane"),
        "{message}"
    );
}

#[test]
fn the_examples_and_the_lessons_are_covered() {
    for path in [files_in("assets/examples"), files_in("assets/lessons")].concat() {
        for mcpu in ["gfx90a", "gfx942", "gfx1100"] {
            assert!(assemble(&sample_text(&path), mcpu, 16).contains(",@function"), "{path}");
        }
    }
}

/// Words that can mostly stand for each other, so that a mutant gets past the reader.
const KINDS: [&str; 6] = [
    "i1 i7 i8 i16 i32 i33 i64 i128 half bfloat float double ptr {} <3_x_i1> <2_x_i16> <5_x_float> [0_x_i32] {i8,i64}",
    "add sub mul udiv srem shl ashr and xor fadd fdiv xchg umax nand",
    "zext sext trunc bitcast fpext fptoui sitofp ptrtoint inttoptr addrspacecast",
    "addrspace(0) addrspace(1) addrspace(3) addrspace(4) addrspace(5) addrspace(7) addrspace(8)",
    "0 1 2 3 4 8 31 32 64 -1 4096 2147483648 undef poison null zeroinitializer",
    "noundef inreg signext zeroext byval(i64) byref(i8)",
];

/// Replaces a word by another of its kind, in one place or in all; or a name by one nearby; or moves a line.
fn mutate(ir: &str, random: &mut Random) -> String {
    let spaced = ir.replace(',', " ,");
    let mut lines: Vec<Vec<&str>> = spaced.lines().map(|line| line.split_whitespace().collect()).collect();
    let is_code = |line: &Vec<&str>| {
        line.first().is_some_and(|word| word.starts_with(['%', 'b', 's', 'r', 't', 'c', 'd']))
    };
    let code: Vec<usize> = (0..lines.len()).filter(|&index| is_code(&lines[index])).collect();
    loop {
        let at = random.below(code.len());
        let (line, near) = (code[at], code[at.saturating_sub(random.below(8))]);
        let (column, other) = (random.below(lines[line].len()), lines[near][random.below(lines[near].len())]);
        let word = lines[line][column];
        let kind = KINDS.iter().map(|kind| Vec::from_iter(kind.split(' '))).find(|kind| kind.contains(&word));
        match (kind.map(|kind| kind[random.below(kind.len())]), random.below(32)) {
            (_, 0) => lines.swap(line, near),
            (Some(new), ..16) => lines[line][column] = new,
            (Some(new), _) => {
                lines.iter_mut().flatten().filter(|old| **old == word).for_each(|old| *old = new);
            }
            _ if column > 0 && word.starts_with('%') && other.starts_with('%') => lines[line][column] = other,
            _ => continue,
        }
        return lines.iter().map(|line| line.join(" ").replace("_x_", " x ") + "\n").collect();
    }
}

#[test]
fn mutated_ir_is_lowered_or_refused() {
    let folders = ["tests/execution/kernels", "tests/corpus/constraints", "tests/corpus/abi"];
    let originals: Vec<String> =
        folders.into_iter().flat_map(files_in).map(|path| sample_text(&path)).collect();
    let (mut lowered, mut refused) = (0, 0);
    for seed in seeds(300) {
        let random = &mut Random(seed);
        let mutant = mutate(&originals[random.below(originals.len())], random);
        match try_assemble(&mutant, PROCESSORS[random.below(PROCESSORS.len())], 16) {
            Ok(_) => lowered += 1,
            Err(message) => refused += usize::from(message.contains("--route llvm")),
        }
    }
    assert!(lowered > 50 && refused > 10, "too few get past the reader: {lowered} and {refused}");
}
