//! The kernels of `tests/execution/hosted`, compiled by clang for the host and for the GPU. Our assembly
//! must compute in the wave interpreter what the host does.

use rayon::prelude::*;

use crate::compile::{assemble, mcpu_of, sample, squeezed};
use crate::random::Random;
use crate::support::{Folder, sample_text};
use crate::tools::run;
use crate::wave::Launch;

const BUILDS: [(&str, &str); 10] = [
    ("gfx900", "-O3"),
    ("gfx908", "-O1"),
    ("gfx90a", "-O2"),
    ("gfx942", "-O3"),
    ("gfx1030", "-O2"),
    ("gfx1030 wave64", "-O3"),
    ("gfx1100", "-O3"),
    ("gfx1100 wave64", "-O1"),
    ("gfx1201", "-O1"),
    ("gfx1201 wave64", "-O2"),
];
/// As `host.c` has them.
const GRID: [u32; 2] = [2, 70];
const N: u32 = 100;
const QWORDS: u32 = 32 * N;

fn clang(flags: &str, paths: &[&str]) -> String {
    let shared = "-w -ffp-contract=off -fno-strict-aliasing -fwrapv -Itests/execution/kernels/src -Itests/corpus/kernels/src";
    run("clang-22", &[shared, flags].join(" ").split(' ').chain(paths.iter().copied()).collect::<Vec<_>>())
}

/// The IR of a source for the GPU.
fn for_device(path: &str, mcpu: &str, level: &str) -> String {
    let language = match path.ends_with(".cl") {
        true => format!("--target=amdgcn-amd-amdhsa -mcpu={mcpu}"),
        false => format!("-x hip --cuda-device-only -nogpuinc --offload-arch={mcpu}"),
    };
    clang(&format!("{language} {level} -nogpulib -S -emit-llvm -o -"), &[path])
}

/// The name of each kernel of a source, with its output on the host.
fn on_host(path: &str, input: &[u8]) -> Vec<(String, Vec<u8>)> {
    let folder = Folder::with(&[]);
    let [object, program] = ["kernels.o", "host"].map(|name| folder.path(name).display().to_string());
    let language = if path.ends_with(".cl") { "cl" } else { "c++ -fno-rtti -fno-exceptions" };
    clang(
        &format!("-c -O1 -fPIC -include tests/execution/hosted/host.h -x {language}"),
        &[path, "-o", &object],
    );
    clang("-rdynamic tests/execution/hosted/host.c", &[&object, "-lm", "-o", &program]);
    let output = |name: &str| {
        let finished = assert_cmd::Command::new(&program).arg(name).write_stdin(input).assert().success();
        (name.to_owned(), finished.get_output().stdout.clone())
    };
    let source = sample_text(path);
    source.lines().filter_map(|line| line.strip_prefix("CASE(")?.split(')').next()).map(output).collect()
}

fn check(name: &str) {
    let (path, mut random) = (format!("tests/execution/hosted/{name}"), Random(0));
    let input: Vec<u8> = (0..QWORDS).flat_map(|_| random.awkward().to_le_bytes()).collect();
    let expected = on_host(&path, &input);
    assert!(!expected.is_empty());
    sample(BUILDS, 3, name.len()).par_iter().for_each(|&(mcpu, level)| {
        let ir = for_device(&path, mcpu_of(mcpu), level);
        let roomy = assemble(&ir, mcpu, 16);
        let launch =
            Launch::new([GRID[0], 1], [GRID[1], 1]).buffer(input.clone()).buffer(vec![0; input.len()]);
        let mut launch = launch.value(N.to_le_bytes());
        for assembly in [&roomy, &squeezed(&ir, &roomy, mcpu, 0)] {
            crate::hazards::check(assembly, mcpu);
            for (kernel, wanted) in &expected {
                launch.kernel = Some(kernel.clone());
                let got = launch.run(assembly, mcpu).remove(1);
                let wrong = got.chunks(8).zip(wanted.chunks(8)).position(|(got, wanted)| got != wanted);
                assert_eq!(wrong, None, "the first wrong qword of {kernel} on {mcpu}");
            }
        }
    });
}

#[test]
fn control() {
    check("control.hip");
}

#[test]
fn cooperation() {
    check("cooperation.hip");
}

#[test]
fn integers() {
    check("integers.hip");
}

#[test]
fn numerics() {
    check("numerics.hip");
}

#[test]
fn opencl_vectors() {
    check("vectors.cl");
}
