//! Each test has a lowering that is right, and the same with a fault.

use insta::assert_snapshot;

use super::*;
use crate::source::Source;
use crate::{ir, mir};

const SCRATCH: &str = "$sgpr0_sgpr1_sgpr2_sgpr3";

fn target() -> Target {
    Target::parse("gfx90a").unwrap()
}

fn function(is_kernel: bool, body: &str) -> Function {
    let body: String =
        body.lines().map(|line| format!("  {}\n", line.trim().replace("RSRC", SCRATCH))).collect();
    let source = Source::new("k.mir", &format!("name: k\nbody: |\n{body}"));
    let module = ir::parse(&Source::new("k.ll", "declare void @f()")).unwrap();
    Function { is_kernel, ..mir::read_physical(&source, &module, target()).unwrap().remove(0) }
}

fn words(verdict: Result<(), Fault>) -> String {
    verdict.map_or_else(|fault| fault.to_string(), |()| "proved".into())
}

fn lowering(before: &str, after: &str) -> String {
    words(preserves(&function(false, before), &function(false, after), &target(), &RegSet::default()))
}

fn convention(is_kernel: bool, finished: &str) -> String {
    let owed = (!is_kernel).then(|| CallMask::standard(&target()));
    words(keeps_convention(&Function::default(), &function(is_kernel, finished), &target(), owed))
}

#[test]
fn a_spilled_sgpr_is_followed_through_its_lane() {
    let code = |save: &str, restore: &str| {
        format!(
            "bb.0:\n$sgpr4 = S_MEMTIME\n{save}\n$sgpr4 = S_MEMREALTIME\n{restore}\nS_ENDPGM 0, implicit $sgpr4"
        )
    };
    let before = code("SI_SPILL_S32_SAVE $sgpr4, %stack.0", "$sgpr4 = SI_SPILL_S32_RESTORE %stack.0");
    let verdict = |save| lowering(&before, &code(save, "$sgpr4 = V_READLANE_B32 $vgpr9, 3"));
    assert_eq!(verdict("$vgpr9 = V_WRITELANE_B32 $sgpr4, 3, $vgpr9"), "proved");
    assert_eq!(verdict("$vgpr9 = V_WRITELANE_B32 $sgpr4, 2, $vgpr9"), verdict("KILL $sgpr4"));
    assert_snapshot!(verdict("KILL $sgpr4"), @"in bb.0, `S_ENDPGM 0, s4` reads s4, and the value was never put in lane 3 of v9, from where it comes");
}

#[test]
fn a_lane_survives_a_spill_only_if_the_spill_reaches_it_on_or_off() {
    let before = "bb.0:\nliveins: $sgpr4\nS_ENDPGM 0, implicit $sgpr4";
    let after = |first: &str| {
        format!(
            "bb.0:
            $vgpr9 = V_WRITELANE_B32 $sgpr4, 3, $vgpr9
            $sgpr6_sgpr7 = S_MOV_B64 $exec
            {first}
            BUFFER_STORE_DWORD_OFFSET $vgpr9, RSRC, $sgpr32, 8, 0, 0, implicit $exec
            $vgpr8 = BUFFER_LOAD_DWORD_OFFSET RSRC, $sgpr32, 8, 0, 0, implicit $exec
            $exec = S_MOV_B64 $sgpr6_sgpr7
            $sgpr4 = V_READLANE_B32 $vgpr8, 3
            S_ENDPGM 0, implicit $sgpr4"
        )
    };
    let is_proved = |first| lowering(before, &after(first)) == "proved";
    assert_eq!(
        ["$exec = S_MOV_B64 -1", "$exec = S_MOV_B64 8", "$exec = S_MOV_B64 7", ""].map(is_proved),
        [true, true, false, false]
    );
}

#[test]
fn a_whole_wave_copy_must_spare_the_lanes_that_wait() {
    let code = |inside: &str| {
        format!(
            "bb.0:
            successors: %bb.1, %bb.2
            liveins: $agpr0, $vcc
            $sgpr4_sgpr5 = S_AND_SAVEEXEC_B64 $vcc, implicit-def $exec, implicit-def $scc, implicit $exec
            bb.1:
            liveins: $sgpr4_sgpr5
            {inside}
            $agpr0 = V_ACCVGPR_WRITE_B32_e64 1, implicit $exec
            bb.2:
            liveins: $agpr0, $sgpr4_sgpr5
            $exec = S_OR_B64 $exec, $sgpr4_sgpr5, implicit-def $scc
            S_ENDPGM 0, implicit $agpr0"
        )
    };
    let verdict = |to: &str| {
        let copy = format!("{to} = V_ACCVGPR_WRITE_B32_e64 $vgpr31, implicit $exec");
        lowering(
            &code(""),
            &code(&format!("$sgpr6_sgpr7 = S_OR_SAVEEXEC_B64 -1\n{copy}\n$exec = S_MOV_B64 $sgpr6_sgpr7")),
        )
    };
    assert_eq!(verdict("$agpr1"), "proved");
    assert_snapshot!(verdict("$agpr0"), @"in bb.2, `exec = S_OR_B64 exec, s[4:5]` switches on lanes that keep a value in a0, and `a0 = V_ACCVGPR_WRITE_B32_e64 v31` has overwritten the value");
}

#[test]
fn a_prologue_must_spare_the_inputs() {
    let code = |prologue: &str| {
        format!("bb.0:\nliveins: $sgpr16\n{prologue}\n$sgpr5 = S_MUL_I32 $sgpr16, 3\nS_ENDPGM 0")
    };
    let verdict =
        |to: &str| lowering(&code(""), &code(&format!("{to} = COPY $sgpr0\n{to} = S_ADD_U32 {to}, $sgpr17")));
    assert_eq!(verdict("$sgpr20"), "proved");
    assert_snapshot!(verdict("$sgpr16"), @"in bb.0, `s5 = S_MUL_I32 s16, 3` reads s16, and `s16 = S_ADD_U32 s16, s17` has overwritten the value");
}

#[test]
fn a_call_needs_the_stack_pointer_and_the_scratch_resource() {
    let verdict = |saved: &str| {
        let kernel = format!(
            "bb.0:
            $sgpr32 = S_MOV_B32 1024
            $sgpr0 = S_ADD_U32 $sgpr0, $sgpr7
            $sgpr1 = S_ADDC_U32 $sgpr1, 0
            {saved} = S_OR_SAVEEXEC_B64 -1
            $exec = S_MOV_B64 {saved}
            $sgpr30_sgpr31 = SI_CALL $sgpr4_sgpr5, 0, csr_amdgpu"
        );
        convention(true, &kernel).rsplit('`').next().unwrap().to_owned()
    };
    assert_eq!(verdict("$sgpr34_sgpr35"), "proved");
    assert_eq!(verdict("$sgpr32_sgpr33"), " needs the stack pointer in s32, which has been overwritten");
    assert_eq!(verdict("$sgpr2_sgpr3"), " needs the scratch resource, which has been overwritten");
}

#[test]
fn a_function_gives_back_what_it_owes() {
    let right = "bb.0:
        $sgpr4_sgpr5 = S_OR_SAVEEXEC_B64 -1
        BUFFER_STORE_DWORD_OFFSET $vgpr40, RSRC, $sgpr32, 0, 0, 0, implicit $exec
        $exec = S_MOV_B64 $sgpr4_sgpr5
        $vgpr40 = V_WRITELANE_B32 $sgpr30, 0, $vgpr40
        $vgpr40 = V_WRITELANE_B32 $sgpr31, 1, $vgpr40
        $sgpr32 = S_ADD_I32 $sgpr32, 1024
        $sgpr30_sgpr31 = SI_CALL $sgpr6_sgpr7, 0, csr_amdgpu_gfx90ainsts
        $sgpr32 = S_ADD_I32 $sgpr32, -1024
        $sgpr30 = V_READLANE_B32 $vgpr40, 0
        $sgpr31 = V_READLANE_B32 $vgpr40, 1
        $sgpr8_sgpr9 = S_OR_SAVEEXEC_B64 -1
        $vgpr40 = BUFFER_LOAD_DWORD_OFFSET RSRC, $sgpr32, 0, 0, 0, implicit $exec
        $exec = S_MOV_B64 $sgpr8_sgpr9
        S_SETPC_B64_return $sgpr30_sgpr31";
    assert_eq!(convention(false, right), "proved");
    let owed = |from, to| {
        convention(false, &right.replace(from, to))
            .split(' ')
            .find(|word| ["s31", "s32", "v40"].contains(word))
            .map(String::from)
    };
    assert_eq!(owed("$sgpr31, 1,", "$sgpr31, 2,").unwrap(), "s31");
    // The callee's frame then starts on top of the saved VGPR.
    assert_eq!(owed("1024", "0").unwrap(), "v40");
    // The lanes that were off are not saved.
    assert_eq!(owed("$sgpr4_sgpr5 = S_OR_SAVEEXEC_B64 -1", "$sgpr4_sgpr5 = S_MOV_B64 $exec").unwrap(), "v40");
}

#[test]
fn overlapping_tuples_must_be_copied_in_the_right_order() {
    let code =
        |copy: &str| format!("bb.0:\nliveins: $vgpr0_vgpr1\n{copy}\nS_ENDPGM 0, implicit $vgpr1_vgpr2");
    let [low, high] = ["$vgpr1 = V_MOV_B32_e32 $vgpr0", "$vgpr2 = V_MOV_B32_e32 $vgpr1"];
    let verdict = |first, second| {
        lowering(&code("$vgpr1_vgpr2 = COPY $vgpr0_vgpr1"), &code(&format!("{first}\n{second}")))
    };
    assert_eq!(verdict(high, low), "proved");
    assert_snapshot!(verdict(low, high), @"in bb.0, `S_ENDPGM 0, v[1:2]` reads v2, and `v1 = V_MOV_B32_e32 v0` brings another value");
}
