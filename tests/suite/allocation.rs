//! `alloc` and `verify` on MIR, which need no LLVM.

use crate::support::{Folder, json, sample_text, stderr, stdout, wavefit};

const SAXPY: &str = "tests/inputs/saxpy.mir";

/// The MIR that `wavefit alloc` makes of `mir`.
fn allocated(mir: &str, flags: &[&str]) -> String {
    stdout(wavefit(&["alloc", "-", "-o", "-"]).args(flags).write_stdin(mir), 0)
}

#[test]
fn the_figures_are_those_of_the_finished_assembly() {
    let report = json(&mut wavefit(&["alloc", SAXPY]), 0);
    let figures = ["vgprs", "agprs", "sgprs", "occupancy", "peak_vector", "vector_spills"];
    assert_eq!(figures.map(|name| report["functions"][0][name].as_u64().unwrap()), [6, 0, 12, 8, 6, 0]);
}

#[test]
fn allocated_mir_has_no_virtual_register_and_breaks_no_rule() {
    let folder = Folder::with(&[("k.mir", &allocated(&sample_text(SAXPY), &[]))]);
    let mir = folder.read("k.mir");
    let body = mir.split_once("\nbody:").unwrap().1;
    assert!(!body.split('%').skip(1).any(|rest| rest.starts_with(char::is_numeric)), "{body}");
    assert!(stdout(&mut folder.wavefit(&["verify", "k.mir"]), 0).starts_with("no violation"));
}

#[test]
fn a_dump_shows_the_registers_chosen_so_far() {
    let dump = |pass| stderr(&mut wavefit(&["alloc", SAXPY, "--dump-after", pass]), 0);
    let [sgprs, vgprs, rewritten] = ["sgprs", "vgprs", "rewrite"].map(dump);
    assert!(sgprs.starts_with("; saxpy after sgprs\nbb.0:\n"), "{sgprs}");
    assert!(sgprs.contains(" in s") && !sgprs.contains(" in v0"), "{sgprs}");
    assert!(vgprs.contains(" in s") && vgprs.contains(" in v0"), "{vgprs}");
    assert!(!rewritten.contains('%'), "{rewritten}");
}

#[test]
fn the_vgpr_for_agpr_copies_is_within_the_budget() {
    let kernel = "tests/corpus/kernels/heavy-gemm-mfma-agpr.ll";
    let report = json(&mut wavefit(&["alloc", kernel, "--mcpu=gfx908", "--route=builtin", "--waves=5"]), 0);
    assert_eq!(["vgprs", "occupancy"].map(|name| &report["functions"][0][name]), [48, 5]);
}

#[test]
fn the_waves_asked_for_are_written_for_llc() {
    assert!(allocated(&sample_text(SAXPY), &["--waves", "8"]).contains(r#""amdgpu-waves-per-eu"="8""#));
}

#[test]
fn more_waves_than_the_lds_allows_are_refused_with_the_cause() {
    let mir = sample_text(SAXPY).replace("ldsSize:         0", "ldsSize:         65536");
    let message = stderr(wavefit(&["alloc", "-", "--waves", "8"]).write_stdin(mir), 1);
    assert!(message.contains("its 65536 bytes of LDS allow 4, whatever its registers"), "{message}");
}

#[test]
fn verify_reports_each_misaligned_function() {
    let verify =
        |name: &str| wavefit(&["verify", &format!("tests/corpus/constraints/{name}"), "--mcpu=gfx90a"]);
    let report = json(&mut verify("alignment-bad.mir"), 1);
    let violations = report["functions"].as_array().unwrap().iter().map(|function| {
        let [violation] = &function["violations"].as_array().unwrap()[..] else { panic!("{function}") };
        format!("{}: {}", violation["line"], violation["message"].as_str().unwrap())
    });
    insta::assert_snapshot!(Vec::from_iter(violations).join("\n"), @r"
    12: Subtarget requires even aligned vector registers: v[3:4] starts at v3
    21: Subtarget requires even aligned vector registers: a[1:4] starts at a1
    30: Subtarget requires even aligned vector registers: %0 has a class that is not aligned
    40: Subtarget requires even aligned vector registers: v[5:6] starts at v5
    52: Subtarget requires even aligned vector registers for DS_GWS instructions: %0[1] starts at dword 1 of its tuple
    ");
    verify("alignment-good.mir").assert().success();
}

/// The messages of `verify` for one function of MIR or assembly.
fn violations(text: String, mcpu: &str) -> Vec<String> {
    let output = wavefit(&["verify", "-", "--json", "--mcpu", mcpu]).write_stdin(text).output().unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let found = report["functions"][0]["violations"].as_array().unwrap();
    found.iter().map(|violation| violation["message"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn sgprs_and_literals_share_the_constant_bus() {
    let in_assembly = |line: &str, mcpu| violations(format!("k:\n{line}\ns_endpgm\n"), mcpu);
    let in_mir = |line: &str, mcpu| {
        violations(format!("---\nname: k\nbody: |\n  bb.0:\n    {line}\n    S_ENDPGM 0\n...\n"), mcpu)
    };
    let found = [
        in_assembly("v_add_f32_e64 v0, s0, s1", "gfx900"),
        in_assembly("v_madak_f32 v0, s0, v1, 1000", "gfx900"),
        in_assembly("v_fma_f32 v0, s0, s1, 1000", "gfx1030"),
        in_mir("$vgpr0 = V_ADD3_U32_e64 $sgpr0, 1000, $sgpr1, implicit $exec", "gfx1030"),
        // These are legal.
        in_assembly("v_fma_f32 v0, s0, s0, 0xbf800000", "gfx900"),
        in_assembly("v_add_f16_e64 v0, s0, 0x3c00", "gfx900"),
        in_assembly("v_fma_f32 v0, s0, 1000, 1000", "gfx1030"),
        in_mir("$vgpr0 = V_BITOP3_B32_e64 $sgpr0, $vgpr1, $vgpr2, 200, implicit $exec", "gfx950"),
    ];
    insta::assert_snapshot!(found.concat().join("\n"), @r"
    v_add_f32_e64 reads s0 and s1 over the constant bus, which carries 1 on gfx900
    v_madak_f32 reads s0 and 1000 over the constant bus, which carries 1 on gfx900
    v_fma_f32 reads s0 and s1 and 1000 over the constant bus, which carries 2 on gfx1030
    V_ADD3_U32_e64 reads s0 and 1000 and s1 over the constant bus, which carries 2 on gfx1030
    ");
}

#[test]
fn the_instruction_after_a_wide_store_must_leave_its_data_alone() {
    let after_store = |next: &str, mcpu| {
        violations(format!("k:\nbuffer_store_dwordx4 v[0:3], v4, s[0:3], s4 offen\n{next}\ns_endpgm\n"), mcpu)
    };
    let overwrite = "v_mov_b32 v1, 0";
    assert_eq!(after_store(overwrite, "gfx950"), ["v1 is overwritten while gfx950 is still storing it"]);
    let legal =
        [(overwrite, "gfx90a"), ("s_nop 0\nv_mov_b32 v1, 0", "gfx950"), ("v_mov_b32 v4, v1", "gfx950")];
    assert_eq!(legal.map(|(next, mcpu)| after_store(next, mcpu).len()), [0; 3]);
}

#[test]
fn the_last_granted_vgpr_is_no_source_beside_a_64_bit_operation() {
    let count = |pair: &str, vgprs: u32| {
        let descriptor = format!(".amdhsa_next_free_vgpr {vgprs}\n.amdhsa_next_free_sgpr 8");
        let text = format!("k:\n{pair}\ns_endpgm\n.amdhsa_kernel k\n{descriptor}\n.end_amdhsa_kernel\n");
        violations(text, "gfx1250").len()
    };
    let faulty = "v_dual_add_f64 v[0:1], v[2:3], v[4:5] :: v_dual_mov_b32 v6, v15";
    let in_first_half = "v_dual_add_f64 v[0:1], v[14:15], v[4:5] :: v_dual_mov_b32 v6, v8";
    let narrow = "v_dual_add_f32 v1, v2, v4 :: v_dual_mov_b32 v6, v15";
    assert_eq!(
        [count(faulty, 16), count(faulty, 17), count(in_first_half, 16), count(narrow, 16)],
        [1, 0, 0, 0]
    );
}

#[test]
fn the_hot_loop_is_counted_as_the_assembly_has_it() {
    let flags = ["tests/corpus/kernels/basic-grid-stride.ll", "--route", "builtin"];
    let hot_loop = json(wavefit(&["alloc"]).args(flags), 0)["functions"][0]["hot_loop"].clone();
    let assembly = stdout(wavefit(&["asm"]).args(flags), 0);
    let lines: Vec<&str> = assembly.lines().map(str::trim).collect();
    let label_of = |branch: &str| branch.split_once(' ').map(|(_, label)| format!("{label}:"));
    let branches = (0..lines.len()).filter(|&index| lines[index].contains("branch"));
    let header =
        |end: usize| lines[..end].iter().position(|&line| Some(line.to_owned()) == label_of(lines[end]));
    let body = branches.rev().find_map(|end| Some(&lines[header(end)?..end])).unwrap();
    let count = |text: &str| body.iter().filter(|line| line.contains(text)).count();
    assert!(count("global_") > 0 && count("cnt(0)") > 0, "{assembly}");
    assert_eq!(hot_loop["instructions"]["memory"], count("global_"));
    assert_eq!((&hot_loop["full_waits"], &hot_loop["spill_accesses"]), (&count("cnt(0)").into(), &0.into()));
    assert!(json(&mut wavefit(&["alloc", SAXPY]), 0)["functions"][0]["hot_loop"].is_null());
}

/// Keeps 60 loaded values live until one chain of additions reads them.
fn loads_before_their_sum() -> String {
    let load = |n| {
        format!(
            "  %p{n} = getelementptr i32, ptr addrspace(1) %p, i32 {}\n  %v{n} = load i32, ptr addrspace(1) %p{n}\n",
            7 * n
        )
    };
    let add = |n| format!("  %s{} = add i32 %s{n}, %v{n}\n", n + 1);
    format!(
        "define amdgpu_kernel void @sum(ptr addrspace(1) %in) \"amdgpu-flat-work-group-size\"=\"1,256\" {{\n  \
         %s0 = call i32 @llvm.amdgcn.workitem.id.x()\n  %p = getelementptr i32, ptr addrspace(1) %in, i32 %s0\n\
         {}{}  store i32 %s60, ptr addrspace(1) %p\n  ret void\n}}\n",
        (0..60).map(load).collect::<String>(),
        (0..60).map(add).collect::<String>()
    )
}

#[test]
fn rescheduling_wins_waves_by_the_built_in_and_the_lifted_route() {
    let folder = Folder::with(&[("k.ll", &loads_before_their_sum())]);
    let run = |args: &[&str]| {
        let mut command = folder.wavefit(args);
        command.args(["--mcpu=gfx900"]).args(args.contains(&"k.ll").then_some("--route=builtin"));
        command
    };
    let figures = |args: &[&str]| {
        let function = &json(run(args).arg("--reschedule"), 0)["functions"][0];
        ["occupancy", "vgprs", "scratch_spills"].map(|name| function[name].as_u64().unwrap())
    };
    let plain = &json(&mut run(&["alloc", "k.ll"]), 0)["functions"][0];
    assert!(plain["occupancy"].as_u64() <= Some(4) && plain["rescheduled"].is_null(), "{plain}");
    assert_eq!(figures(&["alloc", "k.ll"]), [10, 24, 0]);
    assert_eq!(figures(&["alloc", "k.ll", "--waves=5"]), [5, 48, 0]);

    stdout(&mut run(&["asm", "k.ll", "-o", "k.s"]), 0);
    assert!(figures(&["alloc", "k.s"])[0] >= plain["occupancy"].as_u64().unwrap());
    assert!(
        stderr(&mut run(&["asm", "k.ll", "--reschedule", "--dump-after=schedule"]), 0)
            .starts_with("; sum after schedule\n")
    );

    let cost = &json(&mut run(&["explain", "k.ll", "--waves=8"]), 0)["functions"][0]["wave_costs"][0];
    assert!(cost["reallocated"]["scratch_bytes"].as_u64() > Some(0), "{cost}");
    assert_eq!(
        (&cost["rescheduled"]["scratch_bytes"], &cost["rescheduled"]["total_vgprs"]),
        (&0.into(), &32.into())
    );
}
