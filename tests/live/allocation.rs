//! The LLVM route, judged by the assembly that llc finishes. `tests/conformance/alloc` covers the corpus.

use crate::support::{Folder, json, sample_text, stdout};
use crate::tools::{llc, number_after, run, wavefit};

/// The assembly for `ir`, which llvm-mc must take.
fn assembly(ir: &str, mcpu: &str, flags: &[&str]) -> String {
    let text = stdout(wavefit(&["asm", "-", "--route=llvm", "--mcpu", mcpu]).args(flags).write_stdin(ir), 0);
    let folder = Folder::with(&[("k.s", &text)]);
    let (path, mcpu) = (folder.path("k.s"), format!("-mcpu={mcpu}"));
    run("llvm-mc-22", &["-triple=amdgcn-amd-amdhsa", &mcpu, "-filetype=null", path.to_str().unwrap()]);
    text
}

fn corpus(name: &str) -> String {
    sample_text(&format!("tests/corpus/{name}.ll"))
}

#[test]
fn a_peak_that_fits_eight_waves_gets_them_where_llc_gives_seven() {
    let ir = corpus("reports/peak_fits_allocation_does_not");
    let (ours, theirs) = (assembly(&ir, "gfx942", &[]), llc(22, &ir, &["-mcpu=gfx942"]).unwrap());
    let tile = |text: &str| {
        ["; Occupancy:", "; ScratchSize:"].map(|it| number_after(text.split_once("\ntile:").unwrap().1, it))
    };
    assert_eq!([tile(&ours), tile(&theirs)], [[8, 0], [7, 0]]);
}

#[test]
fn the_assembly_has_the_waves_asked_for() {
    let ir = corpus("triton/attention");
    for waves in [2, 3, 5, 8] {
        let text = assembly(&ir, "gfx942", &["--waves", &waves.to_string()]);
        assert_eq!(number_after(&text, "; Occupancy:"), waves);
    }
}

#[test]
fn sgprs_spill_around_calls_that_overwrite_every_vgpr() {
    let text = assembly(&corpus("kernels/heavy-calls"), "gfx90a", &["--waves", "8"]);
    let kernel = text.split_once("\nindirect_calls:").unwrap().1.split_once("s_endpgm").unwrap().0;
    let lanes = kernel.split_once("v_writelane_b32 ").unwrap().1.split(',').next().unwrap();
    assert!(kernel.contains(&format!("buffer_store_dword {lanes},")), "{kernel}");
}

#[test]
fn a_kernel_and_its_callees_share_one_division_of_the_vector_file() {
    for (waves, total) in [("6", 80), ("7", 72)] {
        let mut command = wavefit(&["alloc", "tests/corpus/kernels/heavy-calls.ll", "--waves", waves]);
        let report = json(&mut command, 0);
        let kernel = report["functions"].as_array().unwrap().last().unwrap();
        let [vgprs, agprs] = ["vgprs", "agprs"].map(|file| kernel[file].as_u64().unwrap());
        assert!(vgprs.next_multiple_of(4) + agprs <= total, "{kernel}");
    }
}

#[test]
fn accumulators_are_coalesced_and_spilled_in_wide_accesses() {
    let ir = corpus("kernels/heavy-gemm-mfma-agpr");
    assert_eq!(number_after(&assembly(&ir, "gfx942", &["--waves", "4"]), "; ScratchSize:"), 0);
    let text = assembly(&ir, "gfx942", &["--waves", "8"]);
    let stores = |suffix: &str| text.matches(&format!("scratch_store_dword{suffix} ")).count();
    assert!(4 * stores("x4") > 2 * stores(""), "{text}");
}

#[test]
fn padded_user_sgprs_survive_the_round_trip() {
    let text = assembly(&corpus("kernels/basic-saxpy"), "gfx1100", &[]);
    assert_eq!(number_after(&text, ".amdhsa_user_sgpr_count"), 15);
}

#[test]
fn an_internal_callee_still_saves_what_its_caller_counts_on() {
    let ir = r#"
        define internal fastcc void @callee() noinline norecurse {
          call void asm sideeffect "", "~{v40}"()
          ret void
        }
        define amdgpu_kernel void @k() {
          call fastcc void @callee()
          ret void
        }"#;
    let text = assembly(ir, "gfx942", &[]);
    let callee = text.split_once("callee:").unwrap().1.split_once("s_setpc").unwrap().0;
    assert_eq!(callee.matches(" v40").count(), 2, "{callee}");
}

#[test]
fn launch_time_lds_stays_in_the_metadata() {
    let ir = "@shared = external addrspace(3) global [0 x i32]
        define amdgpu_kernel void @k() {
          %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
          store ptr addrspace(4) %hidden, ptr addrspace(3) @shared
          ret void
        }";
    let has_size = |text: String| text.contains("hidden_dynamic_lds_size");
    assert!(has_size(llc(22, ir, &["-mcpu=gfx942"]).unwrap()) && has_size(assembly(ir, "gfx942", &[])));
}

#[test]
fn the_counts_of_alloc_include_what_llc_adds_to_a_callable_function() {
    let ir = r#"
        define float @stack_argument(<32 x float> %in_registers, float %on_the_stack) { ret float %on_the_stack }
        define void @saves_to_an_agpr() {
          call void asm sideeffect "", "~{v40},~{v41}"()
          ret void
        }"#;
    let text = assembly(ir, "gfx942", &[]);
    let claimed = json(wavefit(&["alloc", "-", "--mcpu=gfx942"]).write_stdin(ir), 0);
    for function in claimed["functions"].as_array().unwrap() {
        let after = text.split_once(&format!("\n{}:", function["name"].as_str().unwrap())).unwrap().1;
        let finished = ["; NumVgprs:", "; NumAgprs:", "; TotalNumSgprs:"].map(|it| number_after(after, it));
        assert_eq!(
            ["vgprs", "agprs", "sgprs"].map(|it| function[it].as_i64().unwrap()),
            finished,
            "{function}"
        );
    }
}

/// The waves and the scratch of the first kernel.
fn waves_and_scratch(assembly: &str) -> [u32; 2] {
    let kernel = assembly.split_once(".amdhsa_kernel").unwrap().1;
    ["; Occupancy:", "; ScratchSize:"].map(|key| number_after(kernel, key) as u32)
}

#[test]
fn rescheduling_wins_waves_and_adds_no_scratch() {
    for (name, mcpu, least) in [
        ("kernels/heavy-stencil-f64", "gfx90a", 6),
        ("triton/attention", "gfx942", 2),
        ("triton/matmul-64", "gfx942", 8),
        ("schedule/resample", "gfx906", 10),
        ("schedule/swizzle", "gfx906", 10),
    ] {
        let [waves, scratch] = waves_and_scratch(&assembly(&corpus(name), mcpu, &["--reschedule"]));
        assert!(waves >= least && scratch == 0, "{name}: {waves} waves, {scratch} bytes");
    }
}

#[test]
fn the_scheduler_moves_only_what_the_waves_asked_for_need() {
    let moves = |name: &str, flags: &[&str]| {
        let path = format!("tests/corpus/schedule/{name}.ll");
        let function = &json(wavefit(&["alloc", &path, "--reschedule"]).args(flags), 0)["functions"][0];
        let moves = ["sunk", "rematerialised", "hoisted"]
            .map(|kind| function["rescheduled"][kind].as_u64().unwrap_or(0));
        (function["occupancy"].as_u64().unwrap(), moves)
    };
    let [(most, all), (five, few), (_, none)] =
        [&[][..], &["--waves", "5"], &["--waves", "4"]].map(|flags| moves("swizzle", flags));
    assert_eq!((most, five, none), (10, 5, [0; 3]));
    assert!(all[1] > 0 && 4 * few.iter().sum::<u64>() < all.iter().sum(), "{few:?} of {all:?}");
    assert!(moves("resample", &[]).1[2] > 0);
}

#[test]
fn a_rescheduled_kernel_is_no_worse_than_llcs() {
    for (name, mcpu) in [
        ("kernels/heavy-calls", "gfx90a"),
        ("kernels/heavy-private-array", "gfx906"),
        ("further/many-calls", "gfx90a"),
    ] {
        let ir =
            corpus(name).replace("\"target-cpu\"", "\"was-cpu\"").replace("\"target-features\"", "\"was\"");
        let theirs = waves_and_scratch(&llc(22, &ir, &[&format!("-mcpu={mcpu}"), "-enable-ipra=0"]).unwrap());
        let ours = waves_and_scratch(&assembly(&ir, mcpu, &["--reschedule"]));
        assert!(ours[0] >= theirs[0] && ours[1] <= theirs[1], "{name}: {ours:?} against {theirs:?}");
    }
}
