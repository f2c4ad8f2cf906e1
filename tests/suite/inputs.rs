//! `wavefit report` on each kind of input that needs no LLVM. `tests/inputs/build` makes the samples.

use insta::assert_snapshot;
use serde_json::Value;

use crate::support::{Folder, json, sample, sample_text, stderr, stdout, wavefit};

const ASSEMBLY: &str = "tests/inputs/kernels.s";
const CODE_OBJECT: &str = "tests/inputs/kernels.co";
const HOST: &str = "tests/inputs/host.o";
const LOG: &str = "tests/inputs/build.log";
const TRITON: &str = "tests/inputs/triton";

/// These fields of each kernel of a report, a line to a kernel.
pub fn fields(report: &Value, pointers: &[&str]) -> Vec<String> {
    let field = |kernel: &Value, pointer| kernel.pointer(pointer).unwrap().to_string().replace('"', "");
    let line = |kernel| pointers.iter().map(|pointer| field(kernel, pointer)).collect::<Vec<_>>().join(" ");
    report["functions"].as_array().unwrap().iter().map(line).collect()
}

fn figures(report: &Value) -> Vec<String> {
    fields(report, &["/compiler/vgprs", "/compiler/sgprs", "/compiler/lds_bytes", "/compiler/occupancy"])
}

/// What clang's remarks say of the three kernels on gfx942.
const FIGURES: [&str; 3] = ["2 12 0 8", "3 10 20000 3", "4 14 0 8"];

/// A plain bundle of code objects, as clang-offload-bundler lays it out.
pub fn bundle(modules: &[(&str, &[u8])]) -> Vec<u8> {
    let mut bytes = [b"__CLANG_OFFLOAD_BUNDLE__".as_slice(), &(modules.len() as u64).to_le_bytes()].concat();
    let mut offset = bytes.len() + modules.iter().map(|(id, _)| 24 + id.len()).sum::<usize>();
    for (id, module) in modules {
        bytes.extend([offset, module.len(), id.len()].iter().flat_map(|&it| (it as u64).to_le_bytes()));
        bytes.extend(id.bytes());
        offset += module.len();
    }
    modules.iter().for_each(|(_, module)| bytes.extend(*module));
    bytes
}

pub fn plain_bundle() -> Vec<u8> {
    bundle(&[
        ("host-x86_64-unknown-linux-gnu-", &[]),
        ("hipv4-amdgcn-amd-amdhsa--gfx942", &sample(CODE_OBJECT)),
    ])
}

/// A bundle compressed with zlib, which claims to unpack to `size` bytes.
fn compressed(version: u16, plain: &[u8], size: u64) -> Vec<u8> {
    let data = miniz_oxide::deflate::compress_to_vec_zlib(plain, 1);
    let length = |header: usize| (header + data.len()) as u64;
    let sizes = match version {
        1 => size.to_le_bytes()[..4].to_vec(),
        2 => [&length(24).to_le_bytes()[..4], &size.to_le_bytes()[..4]].concat(),
        _ => [length(32).to_le_bytes(), size.to_le_bytes()].concat(),
    };
    [b"CCOB".as_slice(), &version.to_le_bytes(), &[0; 2], &sizes, &[0; 8], &data].concat()
}

#[test]
fn every_form_gives_the_same_figures_whatever_it_is_called() {
    let bare: String =
        sample_text(ASSEMBLY).lines().map(|line| line.split(';').next().unwrap().to_owned() + "\n").collect();
    let plain = plain_bundle();
    let mut forms = [ASSEMBLY, CODE_OBJECT, HOST, LOG].map(sample).to_vec();
    forms.extend((1..=3).map(|version| compressed(version, &plain, plain.len() as u64)));
    forms.extend([bare.into_bytes(), plain]);
    for (index, form) in forms.into_iter().enumerate() {
        let folder = Folder::with(&[("k.ll", &form)]);
        let named = json(&mut folder.wavefit(&["report", "k.ll", "--mcpu", "gfx942"]), 0);
        let piped = json(wavefit(&["report", "-", "--mcpu", "gfx942"]).write_stdin(form), 0);
        assert_eq!([figures(&named), figures(&piped)], [FIGURES; 2], "form {index}");
    }
}

#[test]
fn a_host_object_lists_each_target() {
    assert_snapshot!(stdout(&mut wavefit(&["report", HOST]), 0), @r"
    kernel        target         by        VGPRs  SGPRs    LDS  scratch  spills  waves  limited by  next wave
    scale<float>  gfx90a:xnack-  compiler      2     10      0        0       0    8/8  -           -
    tile          gfx90a:xnack-  compiler      3      8  20000        0       0    3/8  LDS         4 with 3616 fewer LDS bytes
    reverse       gfx90a:xnack-  compiler      4     12    0+?        0       0   ≤8/8  -           -
    scale<float>  gfx942         compiler      2     12      0        0       0    8/8  -           -
    tile          gfx942         compiler      3     10  20000        0       0    3/8  LDS         4 with 3616 fewer LDS bytes
    reverse       gfx942         compiler      4     14    0+?        0       0   ≤8/8  -           -

    LDS +?: more is given at launch, so the waves are an upper bound. --lds BYTES counts it.
    ");
}

#[test]
fn a_bundle_that_is_its_own_module_is_refused() {
    let mut bytes = bundle(&[("hipv4-amdgcn-amd-amdhsa--gfx942", &[])]);
    let offset_and_size = [0, bytes.len() as u64].map(u64::to_le_bytes).concat();
    bytes[32..48].copy_from_slice(&offset_and_size);
    for command in ["report", "verify"] {
        assert!(stderr(wavefit(&[command, "-"]).write_stdin(bytes.clone()), 2).starts_with("error: "));
    }
}

#[test]
fn bundles_follow_one_another_at_page_boundaries() {
    let mut first = compressed(1, &plain_bundle(), plain_bundle().len() as u64);
    first.resize(first.len().next_multiple_of(4096), 0);
    let report = json(wavefit(&["report", "-"]).write_stdin([first.clone(), first].concat()), 0);
    assert_eq!(figures(&report), [FIGURES; 2].concat());
}

#[test]
fn mcpu_selects_from_compiled_code_and_cannot_change_it() {
    let targets = |flags: &[&str]| {
        fields(&json(wavefit(&["report", HOST, "--kernel", "tile"]).args(flags), 0), &["/mcpu"])
    };
    assert_eq!(targets(&["--mcpu", "MI300X"]), ["gfx942"]);
    assert_eq!(targets(&["--mcpu", "gfx90a,gfx942"]), ["gfx90a:xnack-", "gfx942"]);
    assert_eq!(
        targets(&["--mcpu", "GFX942", "--mcpu", "gfx90a:sramecc+:xnack-"]),
        ["gfx90a:xnack-", "gfx942"]
    );
    assert_snapshot!(stderr(&mut wavefit(&["report", HOST, "--mcpu", "gfx90a:xnack+"]), 2), @r"
    error: nothing here is compiled for gfx90a:xnack+, only for gfx90a:xnack-, gfx942
     |
     = help: --mcpu selects from compiled code; it can retarget IR or source
    ");
}

#[test]
fn launch_time_lds_is_unknown_until_it_is_given() {
    let waves = |flags: &[&str]| {
        let report = json(wavefit(&["report", CODE_OBJECT, "--kernel", "reverse"]).args(flags), 0);
        fields(&report, &["/launch_lds_bytes", "/compiler/occupancy", "/compiler/limited_by"])
    };
    assert_eq!(waves(&[]), ["null 8 []"]);
    assert_eq!(waves(&["--lds", "32768", "--workgroup-size", "256"]), ["32768 2 [lds]"]);
}

#[test]
fn assembly_written_by_hand_has_its_macros_and_symbols_evaluated() {
    assert_eq!(figures(&json(&mut wavefit(&["report", "tests/inputs/by-hand.s"]), 0)), ["80 8 0 6"]);
}

#[test]
fn remarks_state_their_waves_and_leave_the_rest_unknown() {
    assert_snapshot!(stdout(&mut wavefit(&["report", LOG]), 0), @r"
    kernel        target   by        VGPRs  SGPRs    LDS  scratch  spills  waves  limited by  next wave
    scale<float>  unknown  compiler      2     12      0        0       0      8  unknown     unknown
    tile          unknown  compiler      3     10  20000        0       0      3  unknown     unknown
    reverse       unknown  compiler      4     14      0        0       0      8  unknown     unknown

    unknown: remarks name neither the processor nor the workgroup size. Give --mcpu and --workgroup-size.
    ");
    let told = ["report", LOG, "--kernel", "tile", "--mcpu", "gfx942", "--workgroup-size", "256"];
    assert_eq!(fields(&json(&mut wavefit(&told), 0), &["/compiler/limited_by"]), ["[lds]"]);
}

#[test]
fn a_triton_cache_counts_launch_time_lds_and_tells_variants_apart() {
    let report = json(&mut wavefit(&["report", TRITON, "--sort", "waves"]), 0);
    assert_eq!(
        fields(&report, &["/variant", "/launch_lds_bytes", "/compiler/occupancy", "/compiler/limited_by"]),
        ["warps=4 stages=2 16384 4 [lds]", "warps=8 stages=2 16384 8 []"]
    );
    // Any one file of a kernel's folder stands for the kernel.
    for extension in ["amdgcn", "hsaco", "json", "llir", "ttir"] {
        let one = json(&mut wavefit(&["report", &format!("{TRITON}/warps-4/transpose.{extension}")]), 0);
        assert_eq!(figures(&one), figures(&report)[..1]);
    }
    let layout = json(&mut wavefit(&["layout", &format!("{TRITON}/warps-4")]), 0);
    assert_eq!(fields(&layout, &["/args/1/name", "/args/1/sgpr", "/args/2/name"]), ["y 4 global_scratch"]);
}

#[test]
fn tritons_code_without_its_record_does_not_claim_to_have_no_lds() {
    for extension in ["amdgcn", "hsaco", "llir"] {
        let alone = sample(&format!("{TRITON}/warps-4/transpose.{extension}"));
        // The built-in route may not cover the IR, which changes only the exit status.
        let output = wavefit(&["report", "-", "--json"]).write_stdin(alone).output().unwrap();
        let report = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(fields(&report, &["/launch_lds_bytes"]), ["null"], "{extension}");
    }
}

#[test]
fn a_folder_lists_each_kernel_once_and_passes_over_other_files() {
    let folder = Folder::with(&[
        ("a/k.s", &sample(ASSEMBLY)),
        ("a/k.co", &sample(CODE_OBJECT)),
        ("b/deep/k.hsaco", &plain_bundle()),
        ("build.log", &sample(LOG)),
        ("k.hip", &sample("tests/inputs/kernels.hip")),
        ("logo.png", b"\x89PNG\0"),
    ]);
    let report = json(&mut folder.wavefit(&["report", "."]), 0);
    assert_eq!(figures(&report), FIGURES);
    assert!(fields(&report, &["/file"]).iter().all(|file| file.ends_with("k.s")));
}

#[test]
fn an_unreadable_file_is_reported_and_the_rest_of_its_folder_shown() {
    let folder = Folder::with(&[("cut.co", &&sample(CODE_OBJECT)[..4000]), ("k.s", &sample(ASSEMBLY))]);
    let report = json(&mut folder.wavefit(&["report", "."]), 2);
    assert_eq!(figures(&report), FIGURES);
    assert!(report["problems"][0].as_str().unwrap().contains("cut.co is damaged"));
}

#[test]
fn a_damaged_container_is_refused_with_its_fault() {
    let plain = plain_bundle();
    let packed = compressed(3, &plain, plain.len() as u64);
    let patched = |at: usize, value: u64| [&plain[..at], &value.to_le_bytes(), &plain[at + 8..]].concat();
    let many = vec![("hip-amdgcn-amd-amdhsa--gfx942", b"x".as_slice()); 257];
    let cases = [
        (sample(CODE_OBJECT)[..100].to_vec(), "section table is cut short"),
        (sample(HOST)[..9000].to_vec(), "section table is cut short"),
        (plain[..60].to_vec(), "table of contents is cut short"),
        (plain[..plain.len() - 1].to_vec(), "gfx942` reaches past its end"),
        (patched(24, u64::MAX), "table of contents is cut short"),
        (patched(32, u64::MAX), "reaches past its end"),
        (bundle(&many), "more modules than the limit of 256"),
        (packed[..packed.len() - 1].to_vec(), "compressed bundle is cut short"),
        (compressed(3, &plain, 1 << 40), "over the limit of 2 GiB"),
        (compressed(3, &plain, 100), "does not unpack to its stated size"),
        (compressed(9, &plain, 100), "a compressed bundle of version 9"),
    ];
    for (bytes, fault) in cases {
        let complaint = stderr(wavefit(&["report", "-"]).write_stdin(bytes), 2);
        assert!(complaint.contains(fault) && complaint.contains("help: "), "{fault}: {complaint}");
    }
}

#[test]
fn kernels_sort_and_filter() {
    let names = |flags: &[&str]| {
        let report = json(wavefit(&["report", HOST]).args(flags), 0);
        fields(&report, &["/name", "/mcpu"]).join(", ").replace("_ZN4demo5scaleIfEEviT_PS1_", "scale")
    };
    assert_eq!(names(&["--filter", "GFX942", "--sort", "name"]), "reverse gfx942, scale gfx942, tile gfx942");
    assert_eq!(names(&["--filter", "942", "--sort", "waves"]), "tile gfx942, scale gfx942, reverse gfx942");
    assert_eq!(names(&["--filter", "942", "--sort", "limiter"]), "tile gfx942, scale gfx942, reverse gfx942");
    assert_eq!(names(&["--filter", "lds", "--sort", "target"]), "tile gfx90a:xnack-, tile gfx942");
    assert_eq!(names(&["--filter", "waves>=4 demo:: xnack"]), "scale gfx90a:xnack-");
    assert_eq!(names(&["--filter", "vgprs>2 sgprs<=10 lds>0 scratch=0 942"]), "tile gfx942");
    assert_eq!(names(&["--filter", "spills>0"]), "");
    assert!(stderr(&mut wavefit(&["report", HOST, "--filter", "oops>1"]), 0).contains("no kernel matches"));

    let spilling = sample_text(ASSEMBLY)
        .replace(".vgpr_spill_count: 0\n    .wavefront_size: 64\namd", ".vgpr_spill_count: 5\namd");
    let report = json(wavefit(&["report", "-", "--sort", "spills"]).write_stdin(spilling), 0);
    assert_eq!(fields(&report, &["/name", "/compiler/vector_spills"])[0], "reverse 5");
}

#[test]
fn a_report_is_also_markdown_and_csv() {
    assert_snapshot!(stdout(&mut wavefit(&["report", CODE_OBJECT, "--format", "markdown"]), 0), @r"
    | kernel | target | by | VGPRs | SGPRs | LDS | scratch | spills | waves | limited by | next wave |
    | --- | --- | --- | --: | --: | --: | --: | --: | --: | --- | --- |
    | scale\<float\> | gfx942 | compiler | 2 | 12 | 0 | 0 | 0 | 8/8 | - | - |
    | tile | gfx942 | compiler | 3 | 10 | 20000 | 0 | 0 | 3/8 | LDS | 4 with 3616 fewer LDS bytes |
    | reverse | gfx942 | compiler | 4 | 14 | 0+? | 0 | 0 | ≤8/8 | - | - |

    LDS +?: more is given at launch, so the waves are an upper bound. --lds BYTES counts it.
    ");
    assert_snapshot!(stdout(&mut wavefit(&["report", CODE_OBJECT, "--format", "csv"]), 0), @r#"
    name,demangled,variant,file,mcpu,by,vgprs,agprs,total_vgprs,sgprs,rounded,lds_bytes,launch_lds_bytes,scratch_bytes,dynamic_stack,vector_spills,scalar_spills,occupancy,hardware_occupancy,limited_by
    _ZN4demo5scaleIfEEviT_PS1_,"demo::scale<float>(int, float, float*)",,tests/inputs/kernels.co,gfx942,compiler,2,0,2,12,false,0,0,0,false,0,0,8,8.0,
    tile,tile,,tests/inputs/kernels.co,gfx942,compiler,3,0,3,10,false,20000,0,0,false,0,0,3,3.0,lds
    reverse,reverse,,tests/inputs/kernels.co,gfx942,compiler,4,0,4,14,false,0,,0,false,0,0,8,8.0,
    "#);
}

#[test]
fn a_flag_that_changes_nothing_says_so() {
    let warning = |args: &[&str]| stderr(wavefit(&["report"]).args(args), 0);
    assert!(warning(&[HOST, "--preload", "4"]).contains("--preload changes nothing"));
    assert!(warning(&[HOST, "--waves", "4"]).contains("--waves changes nothing"));
    assert!(warning(&[HOST, "--", "--json"]).contains("what follows `--` is not used"));
    assert!(warning(&["tests/inputs/saxpy.mir", "--llvm", "19"]).contains("changes only the layout"));
    assert_eq!(warning(&[HOST, "--llvm", "19"]), "");
}

#[test]
fn a_callable_function_can_be_asked_for_by_name() {
    let ir = "define void @f() {\n  ret void\n}\ndefine void @g() {\n  ret void\n}\n\
              define amdgpu_kernel void @k() {\n  call void @f()\n  ret void\n}\n";
    let named = |command| json(wavefit(&[command, "-", "--kernel", "f"]).write_stdin(ir), 0);
    assert_eq!([named("alloc"), named("explain")].map(|it| fields(&it, &["/name"])), [["f"], ["f"]]);
    assert_eq!(named("layout")["callables"].as_array().unwrap().len(), 1);
}

#[test]
fn mir_may_leave_out_its_ir() {
    let run =
        |command| wavefit(&[command, "tests/corpus/constraints/alignment-good.mir", "--mcpu", "gfx90a"]);
    assert!(stdout(&mut run("verify"), 0).starts_with("no violation"));
    assert!(stderr(&mut run("report"), 0).contains("only callable functions"));
}

#[test]
fn what_needs_a_tool_says_which_to_install() {
    let complaint =
        |bytes: &[u8], name| stderr(&mut Folder::with(&[(name, &bytes)]).wavefit(&["report", name]), 2);
    assert!(complaint(b"BC\xc0\xde", "k.bc").contains("llvm-dis was not found"));
    assert!(complaint(b"__global__ void k() {}", "k.hip").contains("clang was not found"));
}

#[test]
fn a_python_file_points_to_tritons_cache() {
    assert!(
        stderr(&mut wavefit(&["report", "tests/corpus/advice/attention.py"]), 2).contains("~/.triton/cache")
    );
}

#[test]
fn alloc_counts_the_lds_of_a_triton_launch() {
    let target = serde_json::json!({"backend": "hip", "arch": "gfx942"});
    let record = serde_json::json!({"name": "hadamard", "shared": 10752, "num_warps": 4, "target": target});
    let folder = Folder::with(&[
        ("hadamard.llir", &sample("assets/examples/pressure.ll")),
        ("hadamard.json", &record.to_string()),
    ]);
    let mut alloc = wavefit(&["alloc", "--route=builtin", "--reschedule"]);
    // Its registers alone would allow 7.
    assert_eq!(json(alloc.arg(folder.path("hadamard.llir")), 0)["functions"][0]["occupancy"], 6);
}
