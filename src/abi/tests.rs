//! What the recorded cases cannot check: reasons, defects and the views that llc does not print.

use super::*;
use crate::ir;
use crate::source::Source;
use crate::target::Target;

const LEAN: &str =
    r#""amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-flat-scratch-init""#;
const READ_COUNT: &str = "%p = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
    %count = load i32, ptr addrspace(4) %p
    store i32 %count, ptr null";

fn signatures(text: &str) -> Vec<Signature> {
    let module = ir::parse(&Source::new("test.ll", text)).unwrap();
    module.definitions().filter(|f| f.is_kernel()).map(|kernel| Signature::of(&module, kernel)).collect()
}

/// A kernel with these parameters, each of which it reads.
fn layout(mcpu: &str, params: &str, body: &str) -> Layout {
    let text = format!(
        "declare void @f(i32 inreg)\ndefine amdgpu_kernel void @k({params}) {LEAN} {{ {body}\n ret void }}"
    );
    let mut signature = signatures(&text).remove(0);
    signature.arguments.iter_mut().for_each(|argument| argument.first_read = Some(argument.position));
    lay_out(&signature, &Target::parse(mcpu).unwrap(), Options::default())
}

#[test]
fn padding_before_a_pointer_costs_an_sgpr() {
    let layout = layout("gfx942", "i8 inreg %a, i16 inreg %b, ptr addrspace(1) inreg %out", "");
    let [shared, out] = [SgprUse::Arguments(vec![0, 1]), SgprUse::Arguments(vec![2])];
    assert_eq!(layout.sgprs()[2..6], [shared, SgprUse::Padding, out.clone(), out]);
}

#[test]
fn a_shortfall_counts_padding_and_what_is_free() {
    let layout = layout("gfx942", "[13 x i32] inreg %a, i64 inreg %b, i32 inreg %c", "");
    assert_eq!(
        layout.arguments[1].reason,
        Some(NotPreloaded::NoFreeSgprs { needed: 3, padding: 1, free: 1 })
    );
    assert_eq!(layout.arguments[2].reason, Some(NotPreloaded::AfterUnloaded { blocker: 1 }));
}

#[test]
fn a_packed_member_that_starts_inside_an_sgpr_takes_the_next() {
    assert_eq!(layout("gfx942", "<{ i8, i32 }> inreg %a, i32 inreg %b", "").preload_length, 4);
}

#[test]
fn a_huge_argument_is_not_walked_to_its_end() {
    let layout = layout("gfx942", "[100000000 x { [4000000000 x {}], i8 }] inreg %a", "");
    assert_eq!((layout.preload_length, layout.arguments[0].preloaded_bytes), (14, 56));
}

#[test]
fn each_defect_of_llc_is_found_and_a_near_miss_is_not() {
    let defects = |mcpu, params, body| layout(mcpu, params, body).defects;
    assert_eq!(defects("gfx942", "ptr addrspace(9) %p", ""), [Defect::StridedPointer { argument: 0 }]);
    let displaced = Defect::FatPointerOffset { argument: 1, loaded_from_bytes: 32 };
    assert_eq!(defects("gfx942", "i32 %n, ptr addrspace(7) %p", ""), [displaced]);
    assert_eq!(defects("gfx942", "ptr addrspace(7) %p, i32 %n", ""), []);
    assert_eq!(defects("gfx1250", "[30 x i32] inreg %a", ""), [Defect::UserSgprCountOverflow]);
    assert_eq!(defects("gfx1250", "[29 x i32] inreg %a", ""), []);
    assert_eq!(
        defects("gfx942", "<{ [5 x i8], [0 x i8], <3 x i8>, i32 }> inreg %a", ""),
        [Defect::PackedMember { argument: 0 }]
    );
    assert_eq!(defects("gfx942", "<{ i8, i32 }> inreg %a", ""), [Defect::PackedMember { argument: 0 }]);
    assert_eq!(defects("gfx942", "<{ i32, i16 }> inreg %a", ""), []);
    assert_eq!(defects("gfx942", "<9 x i8> inreg %a", READ_COUNT), [Defect::HiddenAfterPadding]);
    assert_eq!(defects("gfx942", "i8 inreg %a", READ_COUNT), []);
    assert_eq!(defects("gfx942", "<4 x i1> inreg %a", ""), [Defect::NarrowVector { argument: 0 }]);
    assert_eq!(defects("gfx942", "<4 x i1> %a", ""), []);
    assert!(matches!(defects("gfx90a", "", "call void @f(i32 inreg 1)")[..], [Defect::InregCall { .. }]));
    assert_eq!(defects("gfx942", "", "call void @f(i32 inreg 1)"), []);
}

#[test]
fn only_kernels_whose_callees_use_the_table_pass_their_id() {
    let kernels = signatures(include_str!("../../tests/corpus/abi/lds-kernel-id.ll"));
    assert_eq!(
        kernels.iter().map(|kernel| kernel.passes_lds_kernel_id).collect::<Vec<_>>(),
        [true, true, false]
    );
}

#[test]
fn the_generous_count_reads_a_hidden_argument_from_the_padding() {
    let padded = signatures(include_str!("../../tests/corpus/abi/i192-padding.ll")).remove(1);
    let counts = two_counts(&padded, &Target::parse("gfx90a").unwrap());
    let last = counts.rows.last().unwrap();
    assert_eq!((counts.ir_pass_free, counts.selection_free, last.ir_pass, last.selection), (10, 9, 10, 11));
    assert_eq!((last.offset_bytes, last.loaded_from_bytes), (40, Some(36)));
}

#[test]
fn compiled_code_gives_only_the_reasons_that_its_numbers_prove() {
    let argument =
        |offset_bytes, size_bytes| CompiledArgument { offset_bytes, size_bytes, ..Default::default() };
    let reasons = |preload_length| {
        let arguments = vec![argument(0, 52), argument(56, 8), argument(64, 4)];
        let compiled = Compiled {
            inputs: vec![InputKind::KernargSegmentPtr],
            preload_length,
            arguments,
            ..Default::default()
        };
        let layout = compiled.layout(&Target::parse("gfx942").unwrap());
        layout.arguments.iter().map(|argument| argument.reason.map(NotPreloaded::code)).collect::<Vec<_>>()
    };
    assert_eq!(reasons(13), [None, Some("no_free_sgprs"), Some("earlier_not_preloaded")]);
    assert_eq!(reasons(0), [Some("unknown"); 3]);
}

#[test]
fn a_callable_function_takes_sgprs_then_vgprs_then_the_stack() {
    let text = r#"define void @f(<20 x i32> inreg %a, <32 x i32> %b, ptr addrspace(5) byval([3 x i64]) %c)
        "amdgpu-no-dispatch-ptr" { ret void }"#;
    let module = ir::parse(&Source::new("test.ll", text)).unwrap();
    let layout =
        CallLayout::of(&module, &module.functions[0], &Target::parse("gfx900").unwrap(), Llvm::V22).unwrap();
    assert_eq!(layout.params[0], [Slot::Sgprs(4..6), Slot::Sgprs(16..30), Slot::Vgprs(0..4)]);
    assert_eq!(layout.params[1..], [vec![Slot::Vgprs(4..31), Slot::Stack(0..20)], vec![Slot::Stack(24..48)]]);
}
