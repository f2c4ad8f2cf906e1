//! The register constraints of `tests/corpus/constraints`, as they show in our assembly.

use super::{assemble, bytes, figure};
use crate::support::sample_text;
use crate::wave::Launch;

fn instructions(ir: &str, mcpu: &str) -> Vec<String> {
    let is_instruction =
        |line: &&str| line.strip_prefix('\t').is_some_and(|rest| rest.starts_with(char::is_alphabetic));
    assemble(ir, mcpu, 0).lines().filter(is_instruction).map(|line| line.trim().to_owned()).collect()
}

fn code(name: &str, mcpu: &str) -> Vec<String> {
    instructions(&sample_text(&format!("tests/corpus/constraints/{name}.ll")), mcpu)
}

fn count(code: &[String], mnemonic: &str) -> usize {
    code.iter().filter(|line| line.starts_with(mnemonic)).count()
}

/// The register number of the data of each GWS instruction that has any.
fn gws_data(code: &[String]) -> Vec<u32> {
    let operands =
        code.iter().filter(|line| line.starts_with("ds_gws")).filter_map(|line| line.split(' ').nth(1));
    operands.filter_map(|operand| operand[1..].parse().ok()).collect()
}

#[test]
fn gws_data_is_even_from_gfx90a_on() {
    for (name, mcpu) in
        ["gws-odd-vgpr", "gws-odd-agpr"].into_iter().flat_map(|name| [(name, "gfx90a"), (name, "gfx942")])
    {
        let data = gws_data(&code(name, mcpu));
        assert!(data.len() >= 2 && data.iter().all(|number| number % 2 == 0), "{name}, {mcpu}: {data:?}");
    }
    let code = code("gws-odd-vgpr", "gfx908");
    let data = gws_data(&code);
    assert_eq!(data, [data[0], data[0] + 1, data[0] + 1], "the pair is used where it was loaded: {code:#?}");
}

#[test]
fn a_full_wait_follows_each_gws_instruction() {
    for mcpu in ["gfx900", "gfx942"] {
        let code = code("gws-odd-vgpr", mcpu);
        let next: Vec<_> =
            code.windows(2).filter(|pair| pair[0].starts_with("ds_gws")).map(|pair| &pair[1]).collect();
        assert_eq!(next, ["s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)"; 4]);
    }
}

#[test]
fn a_tail_call_needs_its_target_in_sgprs() {
    let shape = |name| {
        let code = code(name, "gfx942");
        ["v_readfirstlane", "s_cbranch_execnz", "s_swappc"].map(|mnemonic| count(&code, mnemonic))
    };
    assert_eq!(shape("tail-call-constant"), [0, 0, 0]);
    assert_eq!(shape("tail-call-lds"), [2, 0, 0]);
    assert_eq!(shape("tail-call-divergent")[1..], [1, 1]);
}

#[test]
fn a_convergence_token_changes_no_instruction() {
    assert_eq!(code("tail-call-token", "gfx942"), code("tail-call-lds", "gfx942"));
}

#[test]
fn only_a_divergent_resource_needs_a_waterfall() {
    for (name, reads) in [("fat-pointer-loop", 0), ("fat-pointer-vector", 4)] {
        let code = code(name, "gfx942");
        assert_eq!([count(&code, "v_readfirstlane"), count(&code, "buffer_load")], [reads, 1], "{code:#?}");
    }
}

#[test]
fn a_callee_finds_its_lds_through_s15() {
    let assembly = assemble(&sample_text("tests/execution/kernels/calls.ll"), "gfx942", 0);
    assert!(
        assembly.contains("s_mov_b32 s15, 0") && assembly.contains("wavefit.lds.offsets@rel32"),
        "{assembly}"
    );
}

#[test]
fn fat_pointers_are_split_inside_arguments_and_whole_in_memory() {
    let ir = "define amdgpu_kernel void @k(ptr addrspace(1) %out, { i8, [1 x <2 x ptr addrspace(7)>], ptr addrspace(7) } %all) {
        %pair = extractvalue { i8, [1 x <2 x ptr addrspace(7)>], ptr addrspace(7) } %all, 1, 0
        %last = extractvalue { i8, [1 x <2 x ptr addrspace(7)>], ptr addrspace(7) } %all, 2
        store <2 x ptr addrspace(7)> %pair, ptr addrspace(1) %out
        %after = getelementptr i8, ptr addrspace(1) %out, i64 40
        store ptr addrspace(7) %last, ptr addrspace(1) %after, align 8
        ret void
    }";
    // Each dword of the argument holds its own index.
    let argument = bytes(&Vec::from_iter(0..32), u32::to_le_bytes);
    let launch = Launch::new([1, 1], [1, 1]).buffer(vec![0; 60]).aligned(32, &argument);
    let stored = [16, 8, 9, 10, 11, 17, 12, 13, 14, 15, 28, 24, 25, 26, 27];
    assert_eq!(launch.run(&assemble(ir, "gfx942", 0), "gfx942")[0], bytes(&stored, u32::to_le_bytes));
}

#[test]
fn a_wide_scalar_load_keeps_its_address_if_it_may_be_replayed() {
    let ir = "define i64 @f(ptr addrspace(4) inreg %from) {
        %value = load i64, ptr addrspace(4) %from, align 4
        ret i64 %value
    }";
    let overwrites = |mcpu| instructions(ir, mcpu).contains(&"s_load_dwordx2 s[0:1], s[0:1], 0".to_owned());
    assert!(!overwrites("gfx942") && overwrites("gfx942:xnack-"));
}

#[test]
fn only_memory_that_the_kernel_never_writes_is_read_by_the_scalar_unit() {
    let loads = |attributes: &str| {
        let ir = format!(
            "define amdgpu_kernel void @k(ptr addrspace(1) {attributes} %in, ptr addrspace(1) %out) {{
                %at = getelementptr i32, ptr addrspace(1) %in, i32 5
                %value = load i32, ptr addrspace(1) %at
                store i32 %value, ptr addrspace(1) %out
                ret void
            }}"
        );
        count(&instructions(&ir, "gfx1100"), "global_load")
    };
    assert_eq!(["noalias readonly", "noalias", "readonly"].map(loads), [0, 1, 1]);
}

#[test]
fn whole_wave_mode_through_a_load_is_refused() {
    let ir = "define i32 @f(ptr %from) {
        %value = load i32, ptr %from
        %same = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %value)
        ret i32 %same
    }";
    assert!(super::try_assemble(ir, "gfx942", 0).unwrap_err().contains("without `llvm.amdgcn.set.inactive`"));
}

#[test]
fn agprs_start_after_a_block_of_vgprs_even_if_the_code_names_none() {
    let granted = |mcpu| {
        figure(&assemble(&sample_text("tests/corpus/faults/only_agprs.ll"), mcpu, 0), "next_free_vgpr")
    };
    assert_eq!(["gfx908", "gfx90a", "gfx942"].map(granted), [8, 12, 12]);
}

#[test]
fn a_pointer_from_outside_may_name_any_function_of_the_file() {
    let ir = r#"define void @large() {
        call void asm sideeffect "", "~{v100}"()
        ret void
    }
    define amdgpu_kernel void @k(ptr %callee) {
        call void %callee()
        ret void
    }"#;
    assert_eq!(figure(&assemble(ir, "gfx942", 0), "next_free_vgpr"), 101);
}
