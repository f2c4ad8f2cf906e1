//! Our `s_nop`s against llc's. The assembler turns our code back into LLVM's instructions, and llc's
//! hazard recognizer, given them as MIR, must find nothing to add. Its verifier checks their operands too.

use rayon::prelude::*;

use crate::compile::{assemble, try_assemble};
use crate::support::{Folder, sample_text};
use crate::tools::run;

const PROCESSORS: [&str; 5] = ["gfx900", "gfx908", "gfx90a", "gfx942", "gfx950"];
/// The vector opcodes whose name in MIR has no encoding.
const UNENCODED: [&str; 4] = ["V_READFIRSTLANE", "V_READLANE", "V_WRITELANE", "V_ACCVGPR_MOV"];

/// The opcode that MIR has for one of the assembler's.
fn pseudo(real: &str) -> String {
    let general = ["_vi", "_VE", "_gfx90a", "_gfx940", "_gfx9"]
        .iter()
        .fold(real.to_owned(), |name, it| name.replace(it, ""));
    let name = general
        .replace("_vcd", "_vgprcd")
        .replace("_acd", "")
        .replace("C_CO_", "C_")
        .replace("BB_CO_", "BB_");
    let lacks_encoding = name.starts_with("V_") && !name.ends_with("_e32") && !name.ends_with("_e64");
    if lacks_encoding && !UNENCODED.iter().any(|it| name.starts_with(it)) { name + "_e64" } else { name }
}

fn results(opcode: &str) -> usize {
    let has = |parts: &[&str]| parts.iter().any(|part| opcode.contains(part));
    let short = opcode.ends_with("_e32");
    match opcode.split('_').next() {
        Some("V") if has(&["_CMP_"]) => usize::from(!short),
        Some("V") => {
            1 + usize::from(!short && has(&["_CO_", "ADDC", "SUBB", "DIV_SCALE", "MAD_U64", "MAD_I64"]))
        }
        Some("S") => usize::from(!has(&["CMP", "BRANCH", "SETPC"])),
        _ => usize::from(has(&["LOAD", "READ", "RTN", "PERMUTE"])),
    }
}

/// The implicit operands that the verifier wants, and some that do no harm.
fn implicit(opcode: &str) -> Vec<&'static str> {
    let has = |parts: &[&str]| parts.iter().any(|part| opcode.contains(part));
    let (vector, short) = (opcode.starts_with("V_"), opcode.ends_with("_e32"));
    let operands = [
        ("implicit $exec, implicit $mode", true),
        ("implicit $scc, implicit-def $scc", opcode.starts_with("S_") && !has(&["LOAD"])),
        ("implicit $m0, implicit $flat_scr", !vector && !opcode.starts_with("S_")),
        ("implicit-def $exec", has(&["SAVEEXEC"])),
        ("implicit-def $mode", has(&["SETREG"])),
        ("implicit-def $vcc", short && has(&["_CMP_", "_CO_", "ADDC", "SUBB"])),
        ("implicit $vcc", has(&["DIV_FMAS"]) || short && has(&["CNDMASK", "ADDC", "SUBB"])),
    ];
    operands.into_iter().filter(|it| it.1).map(|it| it.0).collect()
}

/// One `<MCInst …>` of `llvm-mc --show-inst` as a line of MIR.
fn instruction(shown: &str, labels: &[&str], mcpu: &str) -> String {
    let opcode = pseudo(shown.split([' ', '\n', '>']).nth(1).unwrap());
    let operand =
        |(index, text): (usize, &str)| match text.split('>').next().unwrap().split_once(':').unwrap() {
            ("Reg", name) => {
                let name = name.to_lowercase().replace("_vi", "").replace("_gfxpre11", "");
                format!("{}${name}", if index < results(&opcode) { "def " } else { "" })
            }
            ("Imm", value) => value.to_owned(),
            (_, symbol) => labels
                .iter()
                .position(|&it| it == symbol)
                .map_or("4096".into(), |it| format!("%bb.{}", it + 1)),
        };
    let mut operands: Vec<String> = shown.split("<MCOperand ").skip(1).enumerate().map(operand).collect();
    // Where the data of a GWS instruction must be even, MIR has it as a pair.
    if let Some((file, number)) = operands.first().and_then(|it| it.split_once("gpr"))
        && opcode.contains("GWS")
        && mcpu >= "gfx90a"
    {
        operands[0] = format!("{file}gpr{number}_{}gpr{}", &file[1..], number.parse::<u32>().unwrap() + 1);
    }
    operands.extend(implicit(&opcode).into_iter().map(String::from));
    format!("    {opcode} {}\n", operands.join(", "))
}

/// One function's listing as MIR. Its labels number the first blocks, and each jump ends one.
fn function(index: usize, listing: &str, mcpu: &str) -> String {
    let labels: Vec<&str> = listing.lines().filter_map(|line| line.strip_suffix(':')).collect();
    let mut mir = format!("---\nname: f{index}\nbody: |\n  bb.0:\n");
    let mut unnamed = labels.len() + 1..;
    for (position, piece) in listing.split("<MCInst ").enumerate() {
        if position > 0 {
            mir += &instruction(piece, &labels, mcpu);
        }
        let own =
            piece.lines().filter_map(|line| labels.iter().position(|&it| Some(it) == line.strip_suffix(':')));
        let jumps = ["BRANCH", "SETPC", "ENDPGM"].iter().any(|it| piece.lines().next().unwrap().contains(it));
        let after_jump =
            if jumps && piece.contains("\n\t") && !piece.contains(":\n") { unnamed.next() } else { None };
        mir.extend(own.map(|it| it + 1).chain(after_jump).map(|block| format!("  bb.{block}:\n")));
    }
    mir + "...\n"
}

/// The code of `assembly` with what llc would add to it, if that is anything.
fn with_missing_nops(assembly: &str, mcpu: &str) -> Option<String> {
    let folder = Folder::with(&[("ours.s", &assembly)]);
    let [text, mir] = ["ours.s", "ours.mir"].map(|name| folder.path(name).display().to_string());
    let flag = format!("-mcpu={mcpu}");
    let listing = run("llvm-mc-22", &["-triple=amdgcn-amd-amdhsa", &flag, "--show-inst", &text]);
    let bodies = listing.split(",@function\n").skip(1).map(|it| it.split(".Lfunc_end").next().unwrap());
    let before: String = bodies.enumerate().map(|(index, body)| function(index, body, mcpu)).collect();
    folder.write("ours.mir", &before);
    let after = run(
        "llc-22",
        &["-mtriple=amdgcn-amd-amdhsa", &flag, "-run-pass=post-RA-hazard-rec", &mir, "-o", "-"],
    );
    // Ours have implicit operands.
    let is_added = |line: &&str| line.contains("S_NOP") && !line.contains("implicit");
    let lines: Vec<&str> = after.lines().collect();
    lines.iter().position(is_added).map(|at| lines[at.saturating_sub(6)..at + 2].join("\n"))
}

pub fn check(assembly: &str, mcpu: &str) {
    if let Some(place) = with_missing_nops(assembly, mcpu) {
        panic!("llc adds a nop on {mcpu}:\n{place}");
    }
}

#[test]
fn llc_adds_no_nop_to_our_code() {
    let folders = [
        "tests/corpus/kernels",
        "tests/corpus/constraints",
        "tests/execution/kernels",
        "tests/execution/hazards",
    ];
    let entries = folders.into_iter().flat_map(|folder| std::fs::read_dir(folder).unwrap());
    let paths = entries.map(|entry| entry.unwrap().path().display().to_string());
    let wanted = |path: &String| path.ends_with(".ll") && (!path.contains("heavy") || path.contains("agpr"));
    let builds: Vec<_> =
        paths.filter(wanted).flat_map(|path| PROCESSORS.map(|mcpu| (path.clone(), mcpu))).collect();
    builds.par_iter().for_each(|(path, mcpu)| match try_assemble(&sample_text(path), mcpu, 16) {
        Ok(assembly) => check(&assembly, mcpu),
        Err(message) => {
            assert!(*mcpu == "gfx900" && (path.contains("mfma") || path.contains("agpr")), "{message}");
        }
    });
}

#[test]
fn llc_misses_the_nops_that_are_taken_out() {
    for (kernel, mcpu) in
        [("corpus/kernels/basic-mfma-tile", "gfx908"), ("execution/kernels/floats", "gfx942")]
    {
        let assembly = assemble(&sample_text(&format!("tests/{kernel}.ll")), mcpu, 0);
        let bare: String = assembly.split_inclusive('\n').filter(|line| !line.contains("s_nop")).collect();
        assert!(with_missing_nops(&bare, mcpu).is_some(), "{kernel}");
    }
}
