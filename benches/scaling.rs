//! `wavefit alloc` on ten times the code, with and without spilling, and on ten times the live values, blocks or functions.
//!
//! ```sh
//! cargo bench --bench scaling    # needs GNU time
//! ```
#![allow(clippy::unwrap_used)]

#[allow(dead_code, reason = "the property test uses the rest")]
#[path = "../src/regalloc/tests/program.rs"]
mod program;
#[allow(dead_code, reason = "the execution tests use the rest")]
#[path = "../tests/suite/execution/random.rs"]
mod random;
mod timing;

use std::process::Command;

use self::program::{Program, Ref, Statement, Variable};
use self::random::Random;
use self::timing::{WAVEFIT, best_ms, output_and_megabytes, run};

const VARIABLES: usize = 64;

/// `units` times a loop around a divergent branch, which is 120 instructions in 6 blocks. Half the variables
/// live through all of it, and the others are renewed on the way.
fn kernel(units: usize, vgprs: u32) -> String {
    let random = &mut Random(1);
    let mut statements = |count: usize, renews: bool| -> Vec<Statement> {
        let statement = |_| {
            let [to, a, b] = [(); 3].map(|()| Ref { variable: random.below(VARIABLES), part: None });
            let fresh = renews && to.variable >= VARIABLES / 2;
            Statement::Compute { writes: vec![to], reads: vec![a, b], fresh, early_clobber: false }
        };
        (0..count).map(statement).collect()
    };
    let compute = |writes, reads| Statement::Compute { writes, reads, fresh: false, early_clobber: false };
    let each = || (0..VARIABLES).map(|variable| vec![Ref { variable, part: None }]);
    let mut body: Vec<_> = each().map(|writes| compute(writes, vec![])).collect();
    for _ in 0..units {
        let (then, otherwise) = (statements(20, false), statements(20, false));
        let inside = [statements(20, false), vec![Statement::If { divergent: true, then, otherwise }]];
        body.extend(statements(45, true));
        body.push(Statement::Loop { divergent: false, body: inside.concat() });
    }
    body.extend(each().map(|reads| compute(vec![], reads)));
    let (scalar, vector) = ([1, 2].map(Variable::Scalar), [1, 1, 1, 2, 2, 4].map(Variable::Vector));
    let variables = scalar.into_iter().chain(vector).cycle().take(VARIABLES).collect();
    Program { mcpu: "gfx900", is_kernel: true, vgprs, sgprs: 100, variables, body }.mir()
}

/// The allocator's own time and the process's in milliseconds, and the peak memory in MB.
fn measure(units: usize, vgprs: u32) -> [f64; 3] {
    let (mir, file) = (kernel(units, vgprs), tempfile::NamedTempFile::new().unwrap());
    std::fs::write(&file, &mir).unwrap();
    let args = ["alloc", "--json", file.path().to_str().unwrap()];
    let (mut alloc_ms, mut megabytes, mut spills) = (f64::INFINITY, 0.0, 0);
    best_ms(|| {
        let json;
        (json, megabytes) = output_and_megabytes(&args);
        let function = &serde_json::from_str::<serde_json::Value>(&json).unwrap()["functions"][0];
        alloc_ms = alloc_ms.min(function["alloc_ms"].as_f64().unwrap());
        spills = function["vector_spills"].as_u64().unwrap();
    });
    let process_ms = best_ms(|| run(Command::new(WAVEFIT).args(args)));
    let instructions =
        mir.lines().filter(|line| line.starts_with("    ") && !line.contains("successors")).count();
    let blocks = mir.matches("\n  bb.").count();
    println!("{instructions:12}{blocks:8}{spills:8}{alloc_ms:10.1}{process_ms:12.1}{megabytes:8.1}");
    [alloc_ms, process_ms, megabytes]
}

/// A kernel that loads `count` values, and then stores them all.
fn live_values(count: usize) -> String {
    let loads = (0..count).map(|index| format!("%v{index} = load volatile i32, ptr %p\n"));
    let stores = (0..count).map(|index| format!("store volatile i32 %v{index}, ptr %p\n"));
    format!(
        "define amdgpu_kernel void @k(ptr %p) {{\n{}ret void\n}}\n",
        loads.chain(stores).collect::<String>()
    )
}

/// `count` functions, each of which calls the one before.
fn call_chain(count: usize) -> String {
    let caller = |index: usize| {
        let call = format!("%y = call i32 @f{}(i32 %x)", index - 1);
        format!("define i32 @f{index}(i32 %x) {{\n{call}\n%z = add i32 %x, %y\nret i32 %z\n}}\n")
    };
    format!("define i32 @f0(i32 %x) {{\nret i32 %x\n}}\n{}", (1..count).map(caller).collect::<String>())
}

/// A kernel of `count` blocks, with a divergent branch around every second one.
fn branches(count: usize) -> String {
    let pair = |index: usize| {
        let next = index + 1;
        format!(
            "b{index}:\n%v{index} = load volatile i32, ptr %p\n%c{index} = icmp eq i32 %v{index}, %id\n\
             br i1 %c{index}, label %t{index}, label %b{next}\n\
             t{index}:\nstore volatile i32 %v{index}, ptr %p\nbr label %b{next}\n"
        )
    };
    format!(
        "define amdgpu_kernel void @k(ptr %p) {{\n%id = call i32 @llvm.amdgcn.workitem.id.x()\nbr label %b0\n\
         {}b{}:\nret void\n}}\n",
        (0..count / 2).map(pair).collect::<String>(),
        count / 2
    )
}

fn compare(what: &str, count: usize, module: fn(usize) -> String, flags: &[&str]) {
    let files = [count, 10 * count].map(|count| {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, module(count)).unwrap();
        file
    });
    let [plain, rescheduled] = [None, Some("--reschedule")].map(|flag| {
        let [small, large] = files.each_ref().map(|file| {
            best_ms(|| run(Command::new(WAVEFIT).arg("alloc").args(flags).args(flag).arg(file.path())))
        });
        large / small
    });
    println!(
        "ten times {count} {what} take {plain:.1} times the time, and {rescheduled:.1} with --reschedule"
    );
}

fn main() {
    let units = if cfg!(debug_assertions) { 1 } else { 25 };
    println!("instructions  blocks  spills  alloc ms  process ms      MB");
    let [.., idle] = measure(0, 256);
    for vgprs in [256, 64] {
        let (small, large) = (measure(units, vgprs), measure(10 * units, vgprs));
        println!(
            "  in {vgprs} VGPRs, ten times the code takes {:.1} times the allocator's time, {:.1} times the \
             process's, and {:.1} times the memory above the first row's",
            large[0] / small[0],
            large[1] / small[1],
            (large[2] - idle) / (small[2] - idle),
        );
    }
    let builtin = ["--route=builtin", "--mcpu=gfx942"];
    compare("live values", 40 * units, live_values, &builtin);
    compare("blocks", 40 * units, branches, &builtin);
    compare("functions in a call chain", 12 * units, call_chain, &builtin);
    compare("loops that spill", units, |units| kernel(units, 64), &["--llc=none"]);
}
