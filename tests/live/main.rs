//! Tests that need LLVM 22: `cargo test --features live --test live`.
#![allow(clippy::unwrap_used)]

mod compiled;
mod roles;
#[path = "../suite/support.rs"]
mod support;
mod tools;
