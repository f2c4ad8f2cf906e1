use std::path::Path;

use super::*;
use crate::source::Source;
use crate::target::Target;

fn read(text: &str) -> Module {
    parse(&Source::new("test.ll", text)).unwrap_or_else(|error| panic!("{error}"))
}

fn refusal(text: &str) -> String {
    parse(&Source::new("test.ll", text)).unwrap_err().to_string()
}

fn unknown_opcodes(module: &Module) -> Vec<&str> {
    let ops = module.functions.iter().flat_map(Function::instructions).map(|instruction| &instruction.op);
    ops.filter_map(|op| if let Op::Unknown { opcode, .. } = op { Some(opcode.as_str()) } else { None })
        .collect()
}

#[test]
fn every_instruction_of_the_corpus_is_known() {
    let files = walkdir::WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/corpus"));
    let files = files.into_iter().flatten().filter(|file| file.path().extension().is_some_and(|e| e == "ll"));
    let mut count = 0;
    for file in files {
        let module = parse(&Source::read(file.path()).unwrap()).unwrap_or_else(|error| panic!("{error}"));
        assert_eq!(unknown_opcodes(&module), [""; 0], "{}", file.path().display());
        count += 1;
    }
    assert!(count >= 60);
}

#[test]
fn what_is_unknown_is_kept_with_what_it_mentions() {
    let module = read(
        "@g = addrspace(1) global i32 novel(3), align 16
         declare b8 @byte(b8)
         define shared protected amdgpu_kernel void @k(i32 shiny(1, 2) %a, i32 %b) sparkly {
           %x = frobnicate i32 %a, ptr addrspace(1) @g
           %y = add newflag i32 %x, %b
           %z = call i32 @llvm.smax.i32(i32 %y, i32 huge)
           jump label %last
         last:
           ret void
         }",
    );
    assert_eq!(unknown_opcodes(&module), ["frobnicate", "add", "call", "jump"]);
    let kernel = module.function_named("k").unwrap();
    assert!(kernel.is_kernel());
    let first = kernel.instructions().next().unwrap().op.operands();
    assert_eq!([&first[0].value, &first[1].value], [&Value::Local(ValueId(0)), &Value::Global(GlobalId(0))]);
    assert_eq!(kernel.blocks[0].successors(), [BlockId(1)]);
    assert_eq!(kernel.params[0].attributes.value("shiny"), Some("1, 2"));
    assert_eq!(module.globals[0].align_bytes, 16);
}

#[test]
fn unnamed_values_and_blocks_are_numbered_as_llvm_numbers_them() {
    let module = read(
        "define i32 @f(i32, i32 %n) { add i32 %0, %n\n br label %4\n ret i32 0\n %5 = phi i32 [ %2, %1 ] ret i32 %5 }",
    );
    let function = &module.functions[0];
    assert_eq!(function.blocks.len(), 3);
    assert_eq!(function.blocks[0].successors(), [BlockId(2)]);
    assert_eq!(function.definition(ValueId(2)).unwrap().ty, Type::I32);
}

#[test]
fn an_invoke_is_a_call_and_a_branch() {
    let module = read(
        "declare void @g()
         define void @f() personality ptr @g {
           invoke void @g()
             to label %ok unwind label %pad
         ok:
           ret void
         pad:
           %e = landingpad { ptr, i32 }
             cleanup
           resume { ptr, i32 } %e
         }",
    );
    assert_eq!(unknown_opcodes(&module), ["landingpad", "resume"]);
    assert_eq!(module.functions[1].blocks[0].successors(), [BlockId(1)]);
    assert_eq!(module.reach(&module.functions[1]).callees.len(), 1);
}

#[test]
fn bad_input_is_refused_with_its_line() {
    let refusals = [
        "#include <hip.h>",
        "",
        "define void @f() {\n  %a = add i32 1,",
        "define void @f() {\n  br label %gone\n}",
        "define void @f(i64 %a) {\n  %b = add i32 %a, 1\n  ret void\n}",
        "define void @f() {\n  call void @g()\n  ret void\n}",
        "define void @f() #0 {\n  ret void\n}",
        "define void @f() {\n  ret void, !dbg !7\n}",
        "%a = type { i32, %b }\n%b = type { [2 x %a] }",
        "\ntarget triple = \"nvptx64-nvidia-cuda\"",
        "target triple = \"amdgcn-amd-amdpal\"",
        "!llvm.module.flags = !{!0}\n!0 = !{i32 1, !\"amdhsa_code_object_version\", i32 300}",
        "@g = external global [4294967295 x [4294967295 x i64]]",
    ];
    insta::assert_snapshot!(refusals.map(refusal).join("\n"), @r"
    test.ll:1: expected LLVM IR: a function, global, type, attribute group or metadata, found `#`
    test.ll:1: expected LLVM IR: a function, global, type, attribute group or metadata, found the end of the input
    test.ll:2: expected a value, found the end of the input
    test.ll:2: `%gone` is not defined in `@f`
    test.ll:2: `%a` is `i64` elsewhere, and `i32` here
    test.ll:2: `@g` is not defined or declared
    test.ll:1: attribute group `#0` is not defined
    test.ll:2: `!7` is not defined
    test.ll:2: type `%a` contains itself
    test.ll:2: this module is for `nvptx64-nvidia-cuda`, not for an AMD GPU
    test.ll:1: the OS of `amdgcn-amd-amdpal` is not supported
    test.ll:2: code object version 3 is not supported
    test.ll:1: this type is larger than the limit of 1024 GiB
    ");
}

#[test]
fn nesting_past_the_limit_is_refused() {
    let nest = |open: &str, middle: &str, close: &str| {
        [&open.repeat(20_000), middle, &close.repeat(20_000)].concat()
    };
    let chain: String = (0..200).map(|n| format!("%t{} = type {{ %t{n} }}\n", n + 1)).collect();
    for text in [
        format!("@g = external global {}", nest("[1 x ", "i8", "]")),
        format!("@g = global {}", nest("ptr getelementptr (i8, ", "ptr null", ", i32 1)")),
        format!("!0 = {}", nest("!{", "", "}")),
        format!("%t0 = type {{}}\n{chain}@g = external global %t200"),
    ] {
        assert!(refusal(&text).ends_with("nested deeper than the limit of 128 levels"));
    }
}

#[test]
fn sizes_and_registers_follow_the_data_layout() {
    let facts = |text: &str| {
        let ty = parse_type(&Source::new("type", text)).unwrap();
        assert_eq!(ty.to_string(), text);
        (ty.size_bytes(), ty.align_bytes(), ty.registers(true))
    };
    assert_eq!(facts("i192"), (24, 8, 6));
    assert_eq!(facts("<3 x half>"), (8, 8, 2));
    assert_eq!(facts("<4 x i1>"), (1, 1, 4));
    assert_eq!(facts("<2 x ptr addrspace(7)>"), (64, 64, 10));
    assert_eq!(facts("{ i8, [2 x i64] }"), (24, 8, 5));
    assert_eq!(facts("<{ i8, i32 }>"), (5, 1, 2));
}

#[test]
fn lds_is_found_through_recursive_and_indirect_calls() {
    let module = read(
        "@a = internal addrspace(3) global [3 x i8] poison, align 16
         @b = internal addrspace(3) global i64 poison
         @c = internal addrspace(3) global i8 poison
         @launch = external addrspace(3) global [0 x i8]
         @table = constant ptr @far
         define void @far() { store i8 0, ptr addrspace(3) @launch  ret void }
         define void @again() { store i64 0, ptr addrspace(3) @b  call void @again()  ret void }
         define amdgpu_kernel void @k() { store i8 0, ptr addrspace(3) @a  call void @again()  ret void }
         define amdgpu_kernel void @j(ptr %f) { call void %f()  ret void }",
    );
    let facts =
        |name| module.function_named(name).map(|f| (module.static_lds_bytes(f), module.has_launch_lds(f)));
    assert_eq!([facts("k"), facts("j")], [Some((16, false)), Some((0, true))]);
}

#[test]
fn debug_info_names_arguments_and_places_instructions() {
    let module = read(include_str!("../../tests/corpus/kernels/heavy-debug.ll"));
    let kernel = module.definitions().next().unwrap();
    let name = |index| module.metadata.name(module.metadata.parameter(kernel, index).unwrap()).unwrap();
    assert_eq!([0, 1, 4].map(name), ["matrix", "x", "update"]);
    let last = kernel.instructions().last().and_then(|it| module.metadata.location(it.debug?)).unwrap();
    assert_eq!((last.file.as_str(), last.line), ("src/heavy-debug.hip", 29));
}

#[test]
fn retargeting_drops_the_features_of_another_processor() {
    let source = Source::new(
        "test.ll",
        "define void @f() #0 { ret void }\ndefine void @g() { ret void }\n\
         attributes #0 = { nounwind \"target-cpu\"=\"gfx1030\" \"target-features\"=\"+wavefrontsize64\" }",
    );
    let module = parse(&source).unwrap();
    let [f, g] = [&module.functions[0], &module.functions[1]];
    let wave_size = |mcpu| module.target(&source, f, Target::parse(mcpu).ok()).unwrap().wave_size;
    assert_eq!(["", "gfx1030", "gfx1100"].map(wave_size), [64, 64, 32]);
    let gfx1100 = Target::parse("gfx1100").unwrap();
    let text = Rewrite::new(&source, &module)
        .retarget(&gfx1100)
        .set_attribute(g, "amdgpu-waves-per-eu", "4")
        .finish();
    insta::assert_snapshot!(text, @r#"
    define void @f() nounwind "target-cpu"="gfx1100" { ret void }
    define void @g() "amdgpu-waves-per-eu"="4" { ret void }
    attributes #0 = { nounwind "target-cpu"="gfx1030" "target-features"="+wavefrontsize64" }
    "#);
}
