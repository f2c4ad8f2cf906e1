//! Tests that need LLVM 22: `cargo test --features live --test live`.
#![allow(clippy::unwrap_used)]

mod allocation;
#[path = "../suite/execution/compile.rs"]
mod compile;
mod compiled;
mod execution;
mod crowded;
mod explain;
#[path = "../suite/findings.rs"]
mod findings;
mod gate;
mod finished;
mod hazards;
mod hosted;
mod lessons;
mod lifted;
mod preloading;
#[path = "../suite/execution/random.rs"]
mod random;
mod roles;
mod shipped;
#[path = "../suite/support.rs"]
mod support;
mod tools;
mod trials;
mod vgpr_msb;
#[path = "../suite/wave/mod.rs"]
mod wave;
