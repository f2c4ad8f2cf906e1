//! Every form that a compiled kernel comes in gives llc's own figures.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use rayon::prelude::*;
use serde_json::Value;
use wavefit::internals::artifact::assembly::Listing;
use wavefit::internals::compile::Options;
use wavefit::internals::load;

use crate::support::{Folder, json, stderr};
use crate::tools::{corpus, own_processor, run, wavefit};

const TRIPLE: &str = "amdgcn-amd-amdhsa";
const FIGURES: [(&str, &str); 7] = [
    ("NumVgprs", "vgprs"),
    ("NumAgprs", "agprs"),
    ("TotalNumVgprs", "total_vgprs"),
    ("TotalNumSgprs", "sgprs"),
    ("LDSByteSize", "lds_bytes"),
    ("ScratchSize", "scratch_bytes"),
    ("Occupancy", "occupancy"),
];

/// Each kernel's figures as llc's comments state them. llvm-mc evaluates those that are formulas.
fn stated(
    assembly: &str,
    mcpu: &str,
    attributes: &str,
    folder: &Path,
) -> Vec<(String, HashMap<&'static str, u64>)> {
    let mut asked = Vec::new();
    let mut probe = assembly.to_owned();
    for block in assembly.split("\t.amdhsa_kernel ").skip(1) {
        let comments =
            block.split_once("; Kernel info:").unwrap().1.split("; WaveLimiterHint").next().unwrap();
        for (comment, field) in FIGURES {
            if let Some(value) =
                comments.lines().find_map(|line| line.strip_prefix(&format!("; {comment}: ")))
            {
                probe += &format!(".set probe{}, {}\n", asked.len(), value.split(" bytes").next().unwrap());
                asked.push((block.lines().next().unwrap().to_owned(), field));
            }
        }
    }
    let [source, object] = ["probe.s", "probe.o"].map(|name| folder.join(name).display().to_string());
    fs::write(&source, probe).unwrap();
    assemble(&source, &object, mcpu, attributes);
    let symbols = run("llvm-nm-22", &["--radix=d", &object]);
    let mut kernels: Vec<(String, HashMap<_, _>)> = Vec::new();
    for (index, (kernel, field)) in asked.into_iter().enumerate() {
        let line = symbols.lines().find(|line| line.ends_with(&format!(" probe{index}"))).unwrap();
        if kernels.last().is_none_or(|(name, _)| *name != kernel) {
            kernels.push((kernel, HashMap::new()));
        }
        kernels.last_mut().unwrap().1.insert(field, line.split(' ').next().unwrap().parse().unwrap());
    }
    kernels
}

fn assemble(source: &str, object: &str, mcpu: &str, attributes: &str) {
    run(
        "llvm-mc-22",
        &["-triple", TRIPLE, "-mcpu", mcpu, "-mattr", attributes, "-filetype=obj", source, "-o", object],
    );
}

fn without_comment(line: &str) -> &str {
    let outside_strings = |&(at, _): &(usize, _)| line[..at].matches('"').count().is_multiple_of(2);
    line.match_indices(';').find(outside_strings).map_or(line, |(at, _)| &line[..at])
}

/// Compiles `ir`, and gives llc's assembly and the paths of every form made from it.
fn forms(ir: &str, mcpu: &str, folder: &Path) -> (String, &'static str, [String; 6]) {
    let paths = ["bare.s", "k.o", "k.co", "stripped.co", "plain.hsaco", "packed.hsaco"];
    let paths = paths.map(|name| folder.join(name).display().to_string());
    let [bare, object, linked, stripped, plain, packed] = paths.each_ref().map(String::as_str);
    let assembly = run(
        "llc-22",
        &["-mtriple", TRIPLE, "-mcpu", mcpu, "-amdgpu-kernarg-preload-count=16", ir, "-o", "-"],
    );
    fs::write(bare, assembly.lines().map(without_comment).collect::<Vec<_>>().join("\n")).unwrap();
    let attributes = if assembly.contains(".amdhsa_wavefront_size32 0") { "+wavefrontsize64" } else { "" };
    assemble(bare, object, mcpu, attributes);
    run("ld.lld-22", &["-shared", object, "-o", linked]);
    run("ld.lld-22", &["-shared", "--strip-all", object, "-o", stripped]);
    let targets = format!("--targets=host-x86_64-unknown-linux-gnu-,hipv4-{TRIPLE}--{mcpu}");
    let bundle = ["--type=o", &targets, "--input=/dev/null", "--input", linked, "--output"];
    run("clang-offload-bundler-22", &[&bundle[..], &[plain]].concat());
    run("clang-offload-bundler-22", &[&bundle[..], &[packed, "--compress"]].concat());
    (assembly, attributes, paths)
}

/// The hardware fills whole SGPRs, so compiled code cannot tell whether a hidden argument in the upper
/// half of the last one was asked for. Those halves are left out.
fn preloading(layout: &Value) -> Vec<Value> {
    let is_telling =
        |arg: &&Value| arg["hidden"] == false || arg["offset"].as_u64().unwrap().is_multiple_of(4);
    let kernel = |it: &Value| {
        let args = it["args"].as_array().unwrap().iter().filter(is_telling);
        let sgprs: Vec<_> = args.map(|arg| [&arg["offset"], &arg["sgpr"]]).collect();
        serde_json::json!([it["name"], it["user_sgpr_count"], it["preload_length"], it["inputs"], sgprs])
    };
    layout["functions"].as_array().unwrap().iter().map(kernel).collect()
}

/// Checks every form of `ir`, and gives the number of its kernels.
fn check_forms(ir: &str, mcpu: &str) -> usize {
    let folder = tempfile::tempdir().unwrap();
    let (assembly, attributes, paths) = forms(ir, mcpu, folder.path());
    let expected = stated(&assembly, mcpu, attributes, folder.path());
    let layout = preloading(&json(&mut wavefit(&["layout", ir, "--mcpu", mcpu, "--preload", "16"]), 0));
    for path in &paths {
        let report = json(&mut crate::support::wavefit(&["report", path]), 0);
        let found = report["functions"].as_array().unwrap();
        assert_eq!(found.len(), expected.len(), "{ir} as {path}");
        for (kernel, (name, figures)) in found.iter().zip(&expected) {
            let rounded = kernel["compiler"]["rounded"] == true;
            assert!(
                kernel["name"] == **name && (!rounded || path.ends_with("stripped.co")),
                "{ir} as {path}"
            );
            for (&field, &stated) in figures {
                let ours = kernel["compiler"][field].as_u64().unwrap();
                let within_rounding = rounded && field == "vgprs" && ours >= stated;
                assert!(
                    ours == stated || within_rounding,
                    "{name} of {ir} as {path}: {field} {ours}, not {stated}"
                );
            }
        }
        assert_eq!(
            preloading(&json(&mut crate::support::wavefit(&["layout", path]), 0)),
            layout,
            "{ir} as {path}"
        );
    }
    expected.len()
}

#[test]
fn every_form_of_the_corpus_gives_llcs_figures_and_layout() {
    let check = |path: &std::path::PathBuf| {
        check_forms(path.to_str().unwrap(), own_processor(&fs::read_to_string(path).unwrap()))
    };
    let kernels: usize = corpus().par_iter().map(check).sum();
    println!("{kernels} kernels, in 6 forms each");
    assert!(kernels >= 36);
}

/// The attributes are lost in compiling, and only the descriptor's padding shows what they did.
/// From gfx10 on not every one of them pads it.
#[test]
fn occupancy_that_attributes_set_is_recovered() {
    let sizes = ["1,1024", "1024,1024", "64,64", "1,256", "192,192", "128,320", "768,768"];
    let mut ir = String::new();
    let mut count = 0;
    for size in sizes {
        for (waves, lds_bytes) in [("1", 0), ("1,3", 0), ("4,6", 0), ("1", 9000), ("1", 40000)] {
            count += 1;
            ir += &format!(
                "@lds{count} = addrspace(3) global [{} x i8] poison\n\
                 define amdgpu_kernel void @k{count}(i32 %i) \"amdgpu-flat-work-group-size\"=\"{size}\" \
                 \"amdgpu-waves-per-eu\"=\"{waves}\" {{\n  %p = getelementptr i8, ptr addrspace(3) @lds{count}, i32 %i\n  \
                 store volatile i8 0, ptr addrspace(3) %p\n  ret void\n}}\n",
                lds_bytes + 4
            );
        }
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, ir).unwrap();
    for mcpu in ["gfx803", "gfx900", "gfx908", "gfx942", "gfx950"] {
        assert_eq!(check_forms(file.path().to_str().unwrap(), mcpu), count);
    }
}

#[test]
fn a_code_object_disassembles_to_the_code_of_its_assembly() {
    let folder = tempfile::tempdir().unwrap();
    let ir = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/corpus/kernels/basic-branches.ll");
    let (_, _, [assembly, _, linked, ..]) = forms(ir, "gfx942", folder.path());
    let [written, disassembled] = [assembly, linked].map(|path| {
        let opened = load::open(&[path.into()], &Options::default(), &|_, _| {});
        let (Listing { function, approximate, .. }, _) = opened.kernels[0].listing().unwrap();
        assert_eq!(approximate, [""; 0]);
        let registers: Vec<Vec<_>> =
            function.code().map(|inst| inst.registers().copied().collect()).collect();
        (registers, function.blocks.iter().map(|block| block.successors.clone()).collect::<Vec<_>>())
    });
    assert_eq!(written, disassembled);
}

#[test]
fn a_name_stays_a_name_in_llcs_assembly() {
    let kernel = |name| format!("define amdgpu_kernel void @\"{name}\"() {{\n  ret void\n}}\n");
    let folder = Folder::with(&[]);
    let [assembly, object] = ["k.s", "k.o"].map(|name| folder.path(name).display().to_string());
    for name in ["größe", "my kernel", "a;b#c"] {
        stderr(wavefit(&["asm", "-", "-o", &assembly]).write_stdin(kernel(name)), 0);
        assert!(folder.read("k.s").contains(&format!(".amdhsa_kernel \"{name}\"")));
        assemble(&assembly, &object, "gfx942", "");
        assert_eq!(folder.names(), ["k.o", "k.s"]);
        assert_eq!(json(&mut folder.wavefit(&["report", "k.o"]), 0)["functions"][0]["name"], name);
        let report = json(wavefit(&["report", "-"]).write_stdin(kernel(name)), 0);
        assert_eq!(report["functions"][0]["compiler"]["occupancy"], 8);
    }
    assert!(
        stderr(wavefit(&["asm", "-"]).write_stdin(kernel(r"a\0As_trap 2")), 2).contains("control character")
    );
}

const HIP: [&str; 7] =
    ["-xhip", "-nogpuinc", "-nogpulib", "-O3", "--offload-arch=gfx942", "--offload-arch=gfx90a:xnack-", "-c"];

fn names_and_targets(report: &Value) -> Vec<String> {
    let kernels = report["functions"].as_array().unwrap().iter();
    kernels.map(|it| format!("{} {}", it["name"].as_str().unwrap(), it["mcpu"].as_str().unwrap())).collect()
}

#[test]
fn each_product_of_a_hip_build_lists_each_kernel_once() {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/inputs/kernels.hip");
    let expected = names_and_targets(&json(&mut wavefit(&["report", "tests/inputs/host.o"]), 0));
    let products: [&[&str]; 5] =
        [&["--save-temps=obj"], &["-fgpu-rdc"], &["-S"], &["-S", "-emit-llvm"], &["-mcode-object-version=4"]];
    for flags in products {
        let folder = tempfile::tempdir().unwrap();
        let output = folder.path().join("out").display().to_string();
        run("clang-22", &[&HIP[..], flags, &[source, "-o", &output]].concat());
        let mut found = names_and_targets(&json(wavefit(&["report"]).arg(folder.path()), 0));
        found.sort_by_key(|kernel| expected.iter().position(|it| it == kernel));
        assert_eq!(found, expected, "{flags:?}");
    }
}

#[test]
fn a_static_library_gives_the_kernels_of_its_members() {
    let folder = tempfile::tempdir().unwrap();
    let library = folder.path().join("lib.a").display().to_string();
    run("llvm-ar-22", &["rc", &library, concat!(env!("CARGO_MANIFEST_DIR"), "/tests/inputs/host.o")]);
    let [member, whole] =
        ["tests/inputs/host.o", &library].map(|path| json(&mut wavefit(&["report", path]), 0));
    assert_eq!(names_and_targets(&whole), names_and_targets(&member));
}

#[test]
fn unoptimised_bitcode_is_read_with_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/inputs/kernels.hip");
    run(
        "clang-22",
        &[&HIP[..], &["--save-temps=obj", source, "-o", &folder.path().join("out").display().to_string()]]
            .concat(),
    );
    let bitcode = folder.path().join("kernels-hip-amdgcn-amd-amdhsa-gfx942.bc");
    assert!(stderr(wavefit(&["layout"]).arg(bitcode), 0).contains("looks unoptimised"));
}

#[test]
fn source_goes_through_clang_with_the_users_flags() {
    let compiled = json(&mut wavefit(&["report", "tests/inputs/host.o", "--mcpu", "gfx942"]), 0);
    let args =
        ["report", "tests/inputs/kernels.hip", "--json", "--mcpu", "MI300X", "--", "-nogpuinc", "-nogpulib"];
    let report: Value = serde_json::from_str(&crate::support::stdout(&mut wavefit(&args), 0)).unwrap();
    assert_eq!(names_and_targets(&report), names_and_targets(&compiled));
    let opencl = ["layout", "tests/corpus/kernels/src/basic-scan.cl", "--", "-nogpulib", "-mcpu=gfx1100"];
    assert!(crate::support::stdout(&mut wavefit(&opencl), 0).contains("gfx1100"));
    assert!(
        stderr(&mut wavefit(&["report", "tests/inputs/kernels.hip", "--", "-fno-such-flag"]), 2)
            .contains("-fno-such-flag")
    );
}
