//! Which arguments of a kernel are preloaded, and why the others are not.

use wavefit::{Error, Processor};

const KERNEL: &str = "
define amdgpu_kernel void @scale(i32 %n, ptr addrspace(1) %x, <8 x float> %weights, ptr addrspace(1) %out) {
  ret void
}";

fn main() -> Result<(), Error> {
    let processor: Processor = "MI300X".parse()?;
    for layout in processor.layouts(KERNEL, 4)? {
        println!("{} has {} user SGPRs on {processor}", layout.kernel, layout.user_sgprs);
        for argument in layout.arguments.iter().filter(|argument| !argument.hidden) {
            match (&argument.not_preloaded, argument.sgpr) {
                (Some(reason), _) => println!("  {} stays in memory: {}", argument.name, reason.message),
                (None, sgpr) => println!("  {} is in s{}", argument.name, sgpr.unwrap_or_default()),
            }
        }
    }
    Ok(())
}
