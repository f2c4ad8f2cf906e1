//! Tests of the `wavefit` command that need only Rust.
#![allow(clippy::unwrap_used)]

mod budget;
mod check;
mod execution;
mod inputs;
#[cfg(unix)]
mod llc;
mod support;
mod wave;
