//! `wavefit explain` on ten times the kernels, as IR, as assembly and as a code object.
//!
//! ```sh
//! cargo bench --bench explain    # needs llc-22 and llvm-objdump-22
//! ```
#![allow(clippy::unwrap_used)]

mod timing;

use std::process::Command;

use self::timing::{WAVEFIT, best_ms, run};

/// One in ten asks for too few registers and spills, so that there are findings and trials.
fn module(kernels: usize) -> String {
    let kernel = |index| {
        let (ty, attribute) =
            if index % 10 == 0 { ("<32 x float>", "\"amdgpu-num-vgpr\"=\"16\"") } else { ("float", "") };
        format!(
            "define amdgpu_kernel void @k{index}(ptr addrspace(1) %p) {attribute} {{
               %lane = call i32 @llvm.amdgcn.workitem.id.x()
               %at = getelementptr {ty}, ptr addrspace(1) %p, i32 %lane
               %x = load volatile {ty}, ptr addrspace(1) %at
               store volatile {ty} %x, ptr addrspace(1) %at
               ret void
             }}\n"
        )
    };
    (0..kernels).map(kernel).collect()
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let target = ["-mtriple=amdgcn-amd-amdhsa", "-mcpu=gfx942"];
    let times = [300, 3000].map(|kernels| {
        let [ir, assembly, object] =
            ["ll", "s", "o"].map(|extension| folder.path().join(format!("k.{extension}")));
        std::fs::write(&ir, module(kernels)).unwrap();
        run(Command::new("llc-22").args(target).arg(&ir).arg("-o").arg(&assembly));
        run(Command::new("llc-22").args(target).arg(&ir).args(["-filetype=obj", "-o"]).arg(&object));
        [ir, assembly, object]
            .map(|file| best_ms(|| run(Command::new(WAVEFIT).args(["explain", "--mcpu=gfx942"]).arg(&file))))
    });
    for (index, form) in ["IR", "assembly", "code object"].into_iter().enumerate() {
        let [few, many] = times.map(|row| row[index]);
        println!("{form:12} 300 kernels {few:7.0} ms, 3000 kernels {many:7.0} ms, ratio {:.1}", many / few);
    }
}
