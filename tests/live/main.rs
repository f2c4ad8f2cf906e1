//! Tests that need LLVM 22: `cargo test --features live --test live`.
#![allow(clippy::unwrap_used)]

mod allocation;
#[path = "../suite/execution/compile.rs"]
mod compile;
mod compiled;
mod crowded;
mod execution;
mod explain;
#[path = "../suite/findings.rs"]
mod findings;
mod finished;
mod gate;
mod hazards;
mod hosted;
mod lessons;
mod lifted;
mod matrix;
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
