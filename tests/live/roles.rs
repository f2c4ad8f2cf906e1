//! The registers that we take each instruction of assembly to read and write, against llc's final MIR.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use rayon::prelude::*;
use wavefit::internals::artifact::assembly;
use wavefit::internals::finished;
use wavefit::internals::isa::Traits;
use wavefit::internals::machine::{Flags, Operand, Special};
use wavefit::internals::source::Source;
use wavefit::internals::target::Target;

use crate::support::stdout;
use crate::tools::{corpus, llc, own_processor, try_run, wavefit};

const PROCESSORS: [&str; 5] = ["gfx90a", "gfx942", "gfx1030", "gfx1100", "gfx1201"];
/// The other encodings, which get every sixth file.
const SAMPLED: [&str; 5] = ["gfx600", "gfx700", "gfx803", "gfx908", "gfx1250"];

/// What llc's MIR holds that is no instruction in assembly, or is one that the user wrote.
const UNPRINTED: [&str; 12] = [
    "BUNDLE",
    "KILL",
    "IMPLICIT_DEF",
    "DBG_",
    "CFI_INSTRUCTION",
    "INLINEASM",
    "SCHED_",
    "IGLP_OPT",
    "WAVE_BARRIER",
    "ATOMIC_FENCE",
    "SI_MASKED_UNREACHABLE",
    "FAKE_USE",
];

/// The 32-bit registers written, and those read.
type Access = [BTreeSet<String>; 2];

fn registers(operand: &str, wave_size: u32, implicit: bool) -> Vec<String> {
    let Some((_, name)) = operand.split_once('$') else { return Vec::new() };
    match name.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap() {
        // An implicit vcc is as wide as the wave, whatever MIR calls it.
        "vcc" if !implicit || wave_size == 64 => vec!["vcc_lo".into(), "vcc_hi".into()],
        "vcc" | "vcc_lo" => vec!["vcc_lo".into()],
        name @ ("vcc_hi" | "scc") => vec![name.into()],
        "exec" | "exec_lo" | "exec_hi" => vec!["exec".into()],
        name => name
            .split('_')
            .filter_map(|part| part.split_once("gpr").filter(|it| !it.1.is_empty()))
            .map(|(file, number)| [file, number].concat())
            .collect(),
    }
}

/// The opcode of a line of MIR, with its explicit and tied operands. vcc, which assembly spells out
/// where MIR has it implicit, counts for vector instructions and branches.
fn mir_access(line: &str, wave_size: u32) -> Option<(String, Access)> {
    let line = line.split(" :: ").next().unwrap().trim();
    let (defs, rest) = line.split_once(" = ").filter(|(defs, _)| !defs.contains('"')).unwrap_or(("", line));
    let opcode = rest.split(' ').find(|word| word.starts_with(|c: char| c.is_ascii_uppercase()))?;
    if line.starts_with("bb.") || UNPRINTED.iter().any(|it| opcode.starts_with(it)) {
        return None;
    }
    let mut access =
        [defs.split(',').flat_map(|def| registers(def, wave_size, false)).collect(), BTreeSet::new()];
    // llc loads a high half in two ways that print alike, one with the old register tied. We take that one.
    if defs.ends_with("_hi16") && (opcode.contains("LOAD") || opcode.starts_with("DS_READ")) {
        access[1] = access[0].clone();
    }
    for operand in rest.split_once(opcode).unwrap().1.split(',') {
        let implicit = operand.contains("implicit");
        let is_mask = operand.contains("$vcc")
            && !opcode.starts_with("V_WRITELANE")
            && !opcode.starts_with("V_READLANE");
        let is_state = operand.contains("$scc") || operand.contains("implicit-def $exec");
        if !implicit
            || is_state
            || operand.contains("tied-def")
            || (is_mask && (opcode.starts_with("V_") || opcode.starts_with("S_CBRANCH")))
        {
            access[usize::from(!operand.contains("implicit-def"))]
                .extend(registers(operand, wave_size, implicit));
        }
    }
    Some((opcode.to_owned(), access))
}

/// How many instructions were compared, and an example of each opcode that disagrees. `None` if llc
/// cannot compile the file for `mcpu`.
fn compare(path: &Path, mcpu: &str) -> Option<(usize, BTreeMap<String, String>)> {
    let mut ir = fs::read_to_string(path).unwrap();
    if own_processor(&ir) != mcpu {
        ir = ir
            .replace("\"target-cpu\"=", "\"old-cpu\"=")
            .replace("\"target-features\"=", "\"old-features\"=");
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, ir).unwrap();
    let args = ["-mtriple=amdgcn-amd-amdhsa", "-mcpu", mcpu, file.path().to_str().unwrap(), "-o", "-"];
    let text = try_run("llc-22", &args)?;
    let mir =
        try_run("llc-22", &[&args[..], &["-stop-after=amdgpu-preload-kern-arg-prolog"]].concat()).unwrap();

    let mut inline = false;
    let is_llcs = |line: &&str| {
        inline = (inline || line.contains(";;#ASMSTART")) && !line.contains(";;#ASMEND");
        !inline
    };
    let source = Source::new("k.s", &text.lines().filter(is_llcs).collect::<Vec<_>>().join("\n"));
    let target = Target::parse(mcpu).unwrap();
    let listings = assembly::listings(&source, &assembly::read(&source, target).unwrap(), target).unwrap();
    let bodies: Vec<&str> =
        mir.split("\nbody: ").skip(1).map(|body| body.split("\n...").next().unwrap()).collect();
    assert_eq!(listings.len(), bodies.len());

    let (mut compared, mut disagreements) = (0, BTreeMap::new());
    for (listing, body) in listings.iter().zip(bodies) {
        let theirs: Vec<_> =
            body.lines().filter_map(|line| mir_access(line, listing.target.wave_size)).collect();
        assert_eq!(listing.function.code().count(), theirs.len(), "{} on {mcpu}", listing.function.name);
        assert_eq!(listing.function.validate(), Ok(()), "{} on {mcpu}", listing.function.name);
        let unclear = |mnemonic: &&String| {
            ["pc_b64", "pc_i64", "_movrel", "gpr_idx", "vgpr_msb"].iter().all(|part| !mnemonic.contains(part))
        };
        assert_eq!(listing.approximate.iter().find(unclear), None);
        for (inst, (opcode, expected)) in listing.function.code().zip(theirs) {
            if opcode.starts_with("SI_CALL") || opcode.starts_with("SI_TCRETURN") {
                continue;
            }
            let mut ours = Access::default();
            for operand in inst.registers() {
                ours[usize::from(!operand.is_def())]
                    .extend(operand.physical_registers().map(|reg| reg.to_string()));
            }
            for operand in &inst.operands {
                let is_def = operand.flags().contains(Flags::DEF);
                let name = match *operand {
                    Operand::Special(Special::Scc, _) => "scc",
                    Operand::Special(special, flags) if special.is_exec() && flags != Flags::IMPLICIT => {
                        "exec"
                    }
                    _ => continue,
                };
                ours[usize::from(!is_def)].insert(name.into());
            }
            compared += 1;
            if ours != expected {
                let line = &source.text[inst.span.unwrap().range()];
                disagreements.insert(opcode, format!("{mcpu}: `{line}`: ours {ours:?}, llc's {expected:?}"));
            }
        }
    }
    Some((compared, disagreements))
}

#[test]
fn each_instruction_reads_and_writes_what_llc_says() {
    let mut files = corpus();
    files.push(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/inputs/rare-operands.ll"));
    let mut cases: Vec<_> = files.iter().flat_map(|path| PROCESSORS.map(|mcpu| (path, mcpu))).collect();
    cases.extend(files.iter().step_by(6).flat_map(|path| SAMPLED.map(|mcpu| (path, mcpu))));
    let results: Vec<_> = cases.par_iter().filter_map(|(path, mcpu)| compare(path, mcpu)).collect();
    let instructions: usize = results.iter().map(|(compared, _)| compared).sum();
    println!("{instructions} instructions in {} of {} compiles", results.len(), cases.len());
    // The others use an intrinsic or an instruction that the processor lacks.
    assert!(results.len() >= 141);
    let disagreements: BTreeMap<_, _> =
        results.into_iter().flat_map(|(_, disagreements)| disagreements).collect();
    assert!(disagreements.is_empty(), "{disagreements:#?}");
}

#[test]
fn mir_meets_the_contract_before_and_after_allocation() {
    corpus().par_iter().step_by(3).for_each(|path| {
        let ir = fs::read_to_string(path).unwrap();
        let mcpu = own_processor(&ir);
        let selected = llc(22, &ir, &["-mcpu", mcpu, "-enable-ipra=0", "-stop-before=greedy"]).unwrap();
        let allocated =
            stdout(wavefit(&["alloc", "-", "--mcpu", mcpu, "-o", "-"]).write_stdin(selected.clone()), 0);
        for source in [selected, allocated].map(|text| Source::new("k.mir", &text)) {
            let module = finished::parse_part(&source, finished::embedded_ir(&source)).unwrap();
            for definition in finished::read(&source, &module, Target::parse(mcpu).ok()).unwrap() {
                assert_eq!(definition.code.validate(), Ok(()), "{}", path.display());
                let unknown = definition.code.code().find(|inst| inst.opcode.has(Traits::UNKNOWN));
                assert_eq!(unknown.map(|inst| inst.opcode), None);
            }
        }
    });
}
