//! Fixes for source and for Triton come true: each is applied as a user would, and compiled afresh.

use serde_json::Value;

use crate::support::{Folder, json, sample, sample_text, stdout};
use crate::tools::{run, wavefit};

const FLAGS: [&str; 3] = ["--", "-nogpuinc", "-nogpulib"];
const FIGURES: [&str; 7] =
    ["occupancy", "vgprs", "agprs", "sgprs", "lds_bytes", "scratch_bytes", "vector_spills"];

fn advice_folder() -> Folder {
    let folder = Folder::with(&[]);
    for name in ["gemm.hip", "hist.hip", "mini.h", "struct_first.hip", "tile.h"] {
        folder.write(name, sample(&format!("tests/corpus/advice/{name}")));
    }
    folder
}

/// `wavefit COMMAND FILE FLAGS --json` on source in `folder`, for gfx942.
fn on_source(folder: &Folder, command: &str, file: &str, flags: &[&str]) -> Vec<Value> {
    let mut command = wavefit(&[command, file, "--mcpu", "gfx942", "--json"]);
    let text = stdout(command.current_dir(folder.path("")).args(flags).args(FLAGS), 0);
    serde_json::from_str::<Value>(&text).unwrap()["functions"].as_array().unwrap().clone()
}

fn fixes(function: &Value) -> Vec<&Value> {
    function["findings"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|finding| finding["fixes"].as_array().unwrap())
        .collect()
}

fn assert_same(promised: &Value, compiled: &Value) {
    assert_eq!(FIGURES.map(|name| &promised[name]), FIGURES.map(|name| &compiled[name]));
}

/// Applies each patch of `functions` to `file`, and holds clang to what was promised.
fn assert_patches_come_true(folder: &Folder, file: &str, functions: &[Value]) {
    let original = folder.read(file);
    let mut compiled = std::collections::HashMap::new();
    for function in functions.iter().filter(|function| function["trials"] != serde_json::json!([])) {
        assert_eq!(function["reproduced"], true);
        for trial in function["trials"].as_array().unwrap() {
            let patch = trial["patch"].as_str().unwrap();
            let kernels = compiled.entry(patch).or_insert_with(|| {
                folder.write(file, &original);
                assert_cmd::Command::new("patch")
                    .arg(folder.path(file))
                    .write_stdin(patch)
                    .assert()
                    .success();
                on_source(folder, "sweep", file, &["-D", "UNUSED=0"])
            });
            let kernel = kernels.iter().find(|kernel| kernel["name"] == function["name"]).unwrap();
            assert_same(&trial["result"], &kernel["compiler"]);
        }
    }
    assert!(!compiled.is_empty());
}

#[test]
fn every_patch_of_gemm_applies_and_gives_what_was_promised() {
    let folder = advice_folder();
    let (names, text) = (folder.names(), folder.read("gemm.hip"));
    let functions = on_source(&folder, "explain", "gemm.hip", &[]);
    assert_eq!((folder.names(), folder.read("gemm.hip")), (names, text));

    let wide =
        functions.iter().find(|function| function["name"].as_str().unwrap().contains("IfLi8ELi10E")).unwrap();
    let best = fixes(wide)[0];
    assert_eq!([&best["result"]["occupancy"], &best["result"]["vector_spills"]], [4, 0]);
    assert!(best["patch"].as_str().unwrap().contains("+#pragma unroll 1\n"));
    assert_eq!(wide["live_at_peak"][0]["line"], 16);
    assert_patches_come_true(&folder, "gemm.hip", &functions);
}

#[test]
fn the_readme_shows_what_explain_prints() {
    let readme = sample_text("README.md");
    let (command, shown) = readme.split_once("```text\n$ wavefit ").unwrap().1.split_once('\n').unwrap();
    let arguments = shlex::split(command).unwrap();
    let printed = stdout(wavefit(&[]).args(arguments), 0);
    // A patch release of clang has another number, and may wrap a line elsewhere.
    let words = |text: &str| {
        Vec::from_iter(text.split_whitespace().filter(|word| !word.starts_with("22.")).map(String::from))
    };
    assert_eq!(words(shown.split_once("```").unwrap().0), words(&printed));
}

#[test]
fn bounds_and_inlining_are_patched_in_a_file_saved_on_windows() {
    let text = "\u{feff}#include \"mini.h\"\n\
        typedef float floats __attribute__((ext_vector_type(32)));\n\
        __global__ void reverse(volatile floats *data) {\n  data += TID * 5;\n\
          floats a = data[0], b = data[1], c = data[2], d = data[3], e = data[4];\n\
          data[0] = e, data[1] = d, data[2] = c, data[3] = b, data[4] = a;\n}\n\
        __device__ __attribute__((noinline)) float scale(float x, bool large) {\n\
          if (large) asm volatile(\"\" ::: \"v150\");\n  return x * 2;\n}\n\
        __global__ __launch_bounds__(256) void small(float *x) { x[TID] = scale(x[TID], false); }\n\
        __global__ __launch_bounds__(256) void large(float *x) { x[TID] = scale(x[TID], x[0] > 0); }\n";
    let folder = advice_folder();
    folder.write("größe.hip", text.replace('\n', "\r\n"));
    let functions = on_source(&folder, "explain", "größe.hip", &[]);
    let patch = |index: usize| fixes(&functions[index])[0]["patch"].as_str().unwrap();
    assert!(patch(0).contains("amdgpu_flat_work_group_size(1, ") && patch(1).contains("always_inline"));
    assert_patches_come_true(&folder, "größe.hip", &functions);
}

#[test]
fn source_gets_the_answers_about_preloading_that_its_ir_gets() {
    let folder = advice_folder();
    let mut by_flag = wavefit(&["explain", "struct_first.hip", "--mcpu", "gfx942", "--arg", "x"]);
    by_flag.current_dir(folder.path("")).args(FLAGS).args(["-mllvm", "-amdgpu-kernarg-preload-count=16"]);
    assert!(stdout(&mut by_flag, 0).contains("`s` is not preloaded: it is passed by reference"));
    let explained = on_source(&folder, "explain", "struct_first.hip", &["--preload", "16"]);
    assert_eq!(explained[0]["findings"][0]["figures"]["followers"], serde_json::json!(["x", "y"]));
}

#[test]
fn a_compilation_database_gives_the_compiler_and_its_flags_and_nothing_is_written() {
    let folder = advice_folder();
    let command =
        "clang-22 -x hip -O3 -nogpuinc -nogpulib --offload-arch=gfx90a -MD -MF k.d -o k.o -c ../hist.hip";
    let entry =
        serde_json::json!([{ "directory": folder.path("build"), "file": "../hist.hip", "command": command }]);
    folder.write("build/compile_commands.json", entry.to_string());
    let explained = json(wavefit(&["explain", "hist.hip", "-p", "build"]).current_dir(folder.path("")), 0);
    assert_eq!(explained["functions"][0]["mcpu"], "gfx90a");
    assert!(explained.to_string().contains("bytes for `local`"), "{explained}");
    assert_eq!(folder.path("build").read_dir().unwrap().count(), 1);
}

#[test]
fn a_sweep_has_a_row_for_each_configuration_even_if_it_cannot_launch() {
    let folder = advice_folder();
    let text = "#include \"mini.h\"\n__global__ __launch_bounds__(256) void k(float *x) {\n\
        __shared__ volatile float tile[N * M]; tile[TID] = x[TID]; x[0] = tile[BID]; }";
    folder.write("k.hip", text);
    let rows = on_source(&folder, "sweep", "k.hip", &["-D", "N=1024,8192", "-D", "M=1,4"]);
    let row =
        |row: &Value| format!("{} {} {}", row["variant"], row["compiler"]["occupancy"], row["can_launch"]);
    let expected = [
        "\"N=1024 M=1\" 8 true",
        "\"N=1024 M=4\" 4 true",
        "\"N=8192 M=1\" 2 true",
        "\"N=8192 M=4\" null false",
    ];
    assert_eq!(Vec::from_iter(rows.iter().map(row)), expected);
    for values in ["M=1,4", "M=1,undeclared"] {
        let mut check = wavefit(&["check", "k.hip", "--mcpu", "gfx942", "--min-waves", "1", "-D", "N=8192"]);
        stdout(check.current_dir(folder.path("")).args(["-D", values]).args(FLAGS), 3);
    }
}

/// A cache with `attention.py` compiled afresh for `BM,BN,WARPS,STAGES,WAVES_PER_EU`.
fn attention(python: &str, configuration: [u64; 5]) -> Folder {
    let (cache, script) =
        (Folder::with(&[]), concat!(env!("CARGO_MANIFEST_DIR"), "/tests/corpus/advice/attention.py"));
    let variable = format!("TRITON_CACHE_DIR={}", cache.path("").display());
    run(
        "env",
        &[&variable, python, "-B", script, "gfx942", &configuration.map(|value| value.to_string()).join(",")],
    );
    cache
}

#[test]
fn a_trial_with_triton_equals_a_fresh_compile() {
    let python = std::env::var("WAVEFIT_TEST_PYTHON")
        .expect("WAVEFIT_TEST_PYTHON must name a Python with Triton 3.7.1");
    let configuration = [128, 64, 4, 1, 3];
    let cache = attention(&python, configuration);
    let explained = json(wavefit(&["explain", "--python", &python]).arg(cache.path("")), 0);
    let kernel = &explained["functions"][0];
    assert_eq!((&kernel["reproduced"], cache.names().len()), (&Value::Bool(true), 1));
    assert!(
        kernel["findings"][0]["message"].as_str().unwrap().contains("for a wave that LDS forbids anyway")
    );
    assert!(kernel["live_at_peak"].as_array().unwrap().iter().any(|value| value["name"] == "acc"));
    assert!(fixes(kernel)[0]["result"]["vector_spills"] == 0);
    for trial in kernel["trials"].as_array().unwrap() {
        let (mut changed, change) = (configuration, &trial["changes"][0]);
        let position =
            ["num_warps", "num_stages", "waves_per_eu"].iter().position(|name| change["name"] == *name);
        changed[2 + position.unwrap()] = change["value"].as_u64().unwrap();
        let fresh = attention(&python, changed);
        let report = json(wavefit(&["report", "--route", "builtin"]).arg(fresh.path("")), 0);
        assert_same(&trial["result"], &report["functions"][0]["compiler"]);
    }

    // Without Triton, llc stands in and promises nothing.
    let output =
        wavefit(&["explain", "--python", "false"]).arg(cache.path("")).assert().code(0).get_output().clone();
    let [text, warnings] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(
        words.contains("does not reproduce your build") && warnings.contains("Triton 3.7.1 with --python"),
        "{text}{warnings}"
    );
}
