//! The code that `wavefit asm` hands over, run in the wave interpreter; and the proof of it, put to the test.

use std::panic::{AssertUnwindSafe, catch_unwind};

use rayon::prelude::*;
use wavefit::internals::finished;
use wavefit::internals::machine::CallMask;
use wavefit::internals::source::Source;
use wavefit::internals::target::Target;

use crate::crowded::Program;
use crate::random::Random;
use crate::support::{json, sample_text, stdout};
use crate::tools::{llc, number_after, wavefit};
use crate::wave::Launch;

const PROCESSORS: [&str; 8] =
    ["gfx942", "gfx90a", "gfx908", "gfx1100", "gfx900", "gfx1030", "gfx950", "gfx1201"];

/// The assembly, or the message of a refusal.
fn assemble(ir: &str, route: &str, mcpu: &str, flags: &[&str]) -> Result<String, String> {
    let output = wavefit(&["asm", "-", "--route", route, "--mcpu", mcpu])
        .args(flags)
        .write_stdin(ir)
        .output()
        .unwrap();
    let [assembly, message] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    if output.status.success() { Ok(assembly) } else { Err(message) }
}

fn input(name: &str) -> String {
    sample_text(&format!("tests/corpus/wrong-code/{name}.ll"))
}

/// llc's assembly for `ir` without its budget and its processor.
fn reference(ir: &str, mcpu: &str) -> String {
    let free = ir.replace("\"amdgpu-num-", "\"no-num-").replace("\"target-", "\"no-target-");
    llc(22, &free, &[&format!("-mcpu={mcpu}")]).unwrap()
}

#[test]
fn programs_that_once_came_out_wrong_compute_what_llcs_roomy_code_does() {
    let cases: [(&str, &str, &[&str]); 3] = [
        ("lost-writelane-runnable", "gfx942", &["--waves=8"]),
        ("whole-wave-copy-over-agpr", "gfx90a", &["--waves=8"]),
        ("exec-saved-in-stack-pointer", "gfx942", &[]),
    ];
    let mut random = Random(0);
    let launch = Launch::new([1, 1], [100, 1])
        .buffer((0..1600).map(|_| random.next() as u8).collect())
        .buffer(vec![0; 4000]);
    cases.par_iter().for_each(|&(name, mcpu, flags)| {
        let ours = assemble(&input(name), "llvm", mcpu, flags).unwrap();
        let expected = launch.run(&reference(&input(name), mcpu), mcpu);
        assert!(expected[1].iter().any(|&byte| byte != 0));
        assert!(launch.run(&ours, mcpu) == expected, "{name}");
    });
    assemble(&input("lost-writelane"), "llvm", "gfx942", &["--waves=8"]).unwrap();
}

#[test]
fn the_scratch_resource_leaves_the_workgroup_id_alone() {
    const ROWS: u32 = 100;
    let words =
        |word: fn(u32) -> u32| (0..=ROWS).flat_map(|row| word(row).to_le_bytes()).collect::<Vec<u8>>();
    // A diagonal matrix of twos.
    let launch = Launch::new([2, 1], [64, 1])
        .value(ROWS.to_le_bytes())
        .buffer(words(|row| row))
        .buffer(words(|row| row));
    let launch = launch
        .buffer(words(|_| 2f32.to_bits()))
        .buffer(words(|row| (row as f32).to_bits()))
        .buffer(words(|_| 0));
    let ours =
        assemble(&input("scratch-resource-over-workgroup-id"), "llvm", "gfx90a", &["--preload=16"]).unwrap();
    assert!(ours.contains("Folded Spill"));
    assert_eq!(launch.run(&ours, "gfx90a")[4], words(|row| (2.0 * (row % ROWS) as f32).to_bits()));
}

#[test]
fn a_shift_amount_stays_out_of_the_last_granted_vgpr() {
    let ir = sample_text("tests/corpus/faults/shift_amount.ll");
    let shifted =
        |by: fn(u64) -> u64| (0..64).flat_map(|lane| (3u64 << by(lane)).to_le_bytes()).collect::<Vec<u8>>();
    for (route, mcpu) in
        [("llvm", "gfx942"), ("llvm", "gfx950"), ("builtin", "gfx942"), ("builtin", "gfx950")]
    {
        let ours = assemble(&ir, route, mcpu, &[]).unwrap();
        let shift =
            ours.lines().find(|line| line.contains("v_lshlrev_b64") && !line.contains(", 3,")).unwrap();
        assert!(!shift.contains(" v7,"), "{ours}");
        assert_eq!(
            Launch::new([1, 1], [64, 1]).buffer(shifted(|_| 0)).run(&ours, mcpu)[0],
            shifted(|lane| lane)
        );
    }
    let theirs = llc(22, &ir, &["-mcpu=gfx942"]).unwrap();
    assert!(stdout(wavefit(&["verify", "-", "--json"]).write_stdin(theirs), 1).contains("shift_amount"));
}

#[test]
fn a_wide_store_gets_its_wait_state_when_its_offset_is_in_an_sgpr() {
    let ir = sample_text("tests/corpus/faults/store_data.ll");
    for route in ["llvm", "builtin"] {
        let ours = assemble(&ir, route, "gfx950", &[]).unwrap();
        let next = ours.lines().skip_while(|line| !line.contains("buffer_store_dwordx4")).nth(1);
        assert!(next.unwrap().starts_with("\ts_nop"), "{ours}");
    }
    let theirs = llc(22, &ir, &["-mcpu=gfx950"]).unwrap();
    assert!(stdout(wavefit(&["verify", "-", "--json"]).write_stdin(theirs), 1).contains("\"store_data\""));
}

#[test]
fn a_descriptor_of_llcs_that_is_too_small_for_the_agprs_is_refused() {
    let ir = sample_text("tests/corpus/faults/only_agprs.ll");
    let message = assemble(&ir, "llvm", "gfx90a", &[]).unwrap_err();
    assert!(message.contains("`k` uses 8 AGPRs, and llc's descriptor grants 4"), "{message}");
    assemble(&ir.replace("~{a7}", "~{a7},~{v0}"), "llvm", "gfx90a", &[]).unwrap();
}

#[test]
fn the_sgprs_of_an_unoptimised_kernel_are_those_of_its_assembly() {
    let report =
        json(wavefit(&["alloc", "-", "--route=llvm", "--mcpu=gfx90a"]).write_stdin(input("optnone")), 0);
    let ours = assemble(&input("optnone"), "llvm", "gfx90a", &[]).unwrap();
    assert_eq!(report["functions"][0]["sgprs"], number_after(&ours, "; TotalNumSgprs:"));
}

#[test]
fn a_report_says_why_an_internal_callee_costs_waves() {
    let report =
        stdout(wavefit(&["report", "-", "--route=llvm", "--mcpu=gfx908"]).write_stdin(input("fastcc")), 0);
    assert!(report.contains("-enable-ipra=0"), "{report}");
}

/// `count` seeds, times `WAVEFIT_TEST_DEPTH` for a longer search.
fn seeds(count: u64) -> std::ops::Range<u64> {
    0..count * std::env::var("WAVEFIT_TEST_DEPTH").map_or(1, |depth| depth.parse().unwrap())
}

fn program(seed: u64) -> (Program, &'static str) {
    let mcpu = PROCESSORS[seed as usize % PROCESSORS.len()];
    (Program::new(&mut Random(seed), mcpu), mcpu)
}

/// A fault of the wave is a wrong result too.
fn runs_right(program: &Program, assembly: &str, mcpu: &str) -> bool {
    catch_unwind(AssertUnwindSafe(|| program.is_computed_by(assembly, mcpu))).unwrap_or(false)
}

/// Whether the route gave code for the program; an error if that code is wrong, or if it should have given some.
fn try_program(route: &str, seed: u64) -> Result<bool, String> {
    let (program, mcpu) = program(seed);
    let (ir, waves) = (program.ir(), program.waves.map(|waves| format!("--waves={waves}")));
    let llc_succeeds = || {
        let reaches = |theirs: &String| {
            let kernel = theirs.split_once("\nk:").unwrap().1;
            number_after(kernel, "; Occupancy:") >= program.waves.unwrap_or(0).into()
        };
        llc(22, &ir, &[&format!("-mcpu={mcpu}")])
            .filter(reaches)
            .is_some_and(|theirs| runs_right(&program, &theirs, mcpu))
    };
    let complaint = match assemble(&ir, route, mcpu, waves.as_deref().as_slice()) {
        Ok(ours) if runs_right(&program, &ours, mcpu) => {
            println!("seed {seed} ran right on route {route}");
            return Ok(true);
        }
        Ok(_) => "a wrong result".into(),
        Err(message) if message.contains("the checker rejects") || message.contains("panicked") => message,
        Err(message) if route == "llvm" && llc_succeeds() => message,
        Err(message) => {
            println!(
                "seed {seed} is refused on route {route}: {}",
                message.lines().next().unwrap_or_default()
            );
            return Ok(false);
        }
    };
    let path = format!("{}/crowded-{seed}.ll", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, ir).unwrap();
    let complaint = format!(
        "{path} --route {route} --mcpu {mcpu} {}: {}",
        waves.unwrap_or_default(),
        complaint.lines().next().unwrap_or_default()
    );
    println!("{complaint}");
    Err(complaint)
}

fn try_programs(route: &str) {
    let outcomes: Vec<_> = seeds(8).into_par_iter().map(|seed| try_program(route, seed)).collect();
    let right = outcomes.iter().filter(|outcome| **outcome == Ok(true)).count();
    println!("{right} of {} programs ran right on route {route}", outcomes.len());
    assert_eq!(outcomes.iter().filter_map(|outcome| outcome.as_ref().err()).collect::<Vec<_>>(), [""; 0]);
    assert!(right > outcomes.len() / 2);
}

#[test]
fn crowded_programs_run_right_on_the_llvm_route() {
    try_programs("llvm");
}

#[test]
fn a_callee_that_fills_its_budget_is_not_counted_beyond_it() {
    assert_eq!(try_program("llvm", 125), Ok(true));
}

/// llc alone gets these wrong: it reads a lane that is off for a value that it takes to be uniform.
#[test]
fn a_uniform_value_with_its_inactive_lanes_set_is_not_taken_for_uniform() {
    assert_eq!([411, 1336].map(|seed| try_program("llvm", seed)), [Ok(true), Ok(true)]);
}

#[test]
fn crowded_programs_run_right_on_the_built_in_route() {
    try_programs("builtin");
}

/// `mir` with one fault: a lane write dropped or misdirected, a reload from the next slot, or an input overwritten.
fn corrupted(mir: &str, random: &mut Random) -> Option<String> {
    let mut lines: Vec<String> = mir.lines().map(String::from).collect();
    let kind = random.below(4);
    let is_target = |line: &str| match kind {
        0 | 1 => line.contains("= SI_SPILL_S32_TO_VGPR"),
        2 => line.contains("_LOAD_DWORD") && line.contains("from %stack."),
        _ => line.starts_with("    liveins:"),
    };
    let is_entry =
        |index: usize| lines[index.saturating_sub(2)..index].iter().any(|line| line.starts_with("  bb.0"));
    let targets: Vec<usize> =
        (0..lines.len()).filter(|&index| is_target(&lines[index]) && (kind < 3 || is_entry(index))).collect();
    let line = &mut lines[*targets.get(random.below(targets.len().max(1)))?];
    let mut fields: Vec<String> = line.split(", ").map(String::from).collect();
    *line = match kind {
        0 => String::new(),
        1 => {
            fields[1] = (fields[1].parse::<u32>().ok()? ^ 1).to_string();
            fields.join(", ")
        }
        2 => {
            // The offset comes before the cache policy, and a buffer's swizzle.
            let end = fields.iter().position(|field| field.starts_with("implicit"))?;
            let at = end - if line.contains("BUFFER") { 3 } else { 2 };
            let (opcode, offset) = fields[at].rsplit_once(' ').unwrap_or(("", &fields[at]));
            fields[at] = format!("{opcode} {}", offset.parse::<i32>().ok()? ^ 4);
            fields.join(", ")
        }
        _ => match fields[random.below(fields.len())].rsplit(' ').next()?.split('_').next()? {
            vgpr if vgpr.starts_with("$vgpr") => {
                format!("{line}\n    {vgpr} = V_MOV_B32_e32 7, implicit $exec")
            }
            sgpr => {
                format!("{line}\n    {} = S_MOV_B32 7", Some(sgpr).filter(|name| name.starts_with("$sgpr"))?)
            }
        },
    };
    Some(lines.join("\n") + "\n")
}

/// Whether the proof accepts `framed` as the result of laying out the frames of `unframed`.
fn is_proved(unframed: &str, framed: &str, target: Target) -> bool {
    let [unframed, framed] = [unframed, framed].map(|text| Source::new("k.mir", text));
    let module = finished::parse_part(&unframed, finished::embedded_ir(&unframed)).unwrap();
    let definitions = finished::read(&unframed, &module, Some(target)).unwrap();
    let [before, after] =
        [&unframed, &framed].map(|source| finished::read_physical(source, &module, target).unwrap());
    definitions.iter().zip(before.iter().zip(&after)).all(|(definition, (before, after))| {
        let owed = (!before.is_kernel).then(|| CallMask::standard(&target));
        finished::preserves(before, after, &target, &definition.frame_registers()).is_ok()
            && finished::keeps_convention(before, after, &target, owed).is_ok()
    })
}

#[test]
fn the_proof_catches_every_corruption_that_changes_a_result() {
    let harmful_in = |seed: u64| {
        let ((program, mcpu), mut random) = (program(seed), Random(seed));
        let mut alloc = wavefit(&["alloc", "-", "--route=llvm", "--mcpu", mcpu, "-o", "-"]);
        let allocated = String::from_utf8(alloc.write_stdin(program.ir()).output().unwrap().stdout).unwrap();
        let run = |mir: &str, passes: &[&str]| {
            llc(22, mir, &[&["-x=mir", "-enable-ipra=0", "-mcpu", mcpu], passes].concat())
        };
        let [unframed, framed] = ["-stop-before=prologepilog", "-stop-after=prologepilog"]
            .map(|stop| run(&allocated, &["-start-before=greedy", stop]).unwrap());
        let target = Target::parse(mcpu).unwrap();
        let finish = |mir: &str| run(mir, &["-start-after=prologepilog"]);
        assert!(is_proved(&unframed, &framed, target), "seed {seed}");
        // llc cannot read back all that it prints at this point, such as gfx1100's padded inputs.
        if !finish(&framed).is_some_and(|assembly| runs_right(&program, &assembly, mcpu)) {
            return 0;
        }
        let mut harmful = 0;
        for corrupt in (0..8).filter_map(|_| corrupted(&framed, &mut random)) {
            if finish(&corrupt).is_some_and(|assembly| !runs_right(&program, &assembly, mcpu)) {
                let changed = corrupt.lines().zip(framed.lines()).find(|(new, old)| new != old);
                assert!(!is_proved(&unframed, &corrupt, target), "seed {seed}: {changed:#?}");
                harmful += 1;
            }
        }
        harmful
    };
    let harmful: u32 = seeds(2).into_par_iter().map(harmful_in).sum();
    println!("{harmful} corruptions changed a result, and the proof caught each");
    assert!(harmful >= 4);
}
