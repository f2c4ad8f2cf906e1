//! Tests that need LLVM 22: `cargo test --features live --test live`.
#![allow(clippy::unwrap_used)]

#[path = "../suite/execution/compile.rs"]
mod compile;
mod compiled;
mod hazards;
mod hosted;
#[path = "../suite/execution/random.rs"]
mod random;
mod explain;
#[path = "../suite/findings.rs"]
mod findings;
mod preloading;
mod roles;
#[path = "../suite/support.rs"]
mod support;
mod tools;
#[path = "../suite/wave/mod.rs"]
mod wave;
