//! Tests of the `wavefit` command that need only Rust.
#![allow(clippy::unwrap_used)]

mod budget;
mod execution;
mod support;
mod wave;
