//! Tests of the `wavefit` command that need only Rust.
#![allow(clippy::unwrap_used)]

mod allocation;
mod budget;
mod check;
mod config;
mod diff;
mod execution;
mod explain;
mod false_passes;
mod findings;
mod hard_to_break;
mod imports;
mod inputs;
mod layout;
mod lessons;
mod library;
#[cfg(unix)]
mod lifted;
mod llc;
mod manual;
mod mutations;
mod shipped;
mod support;
#[cfg(unix)]
mod terminal;
mod triage;
mod wave;
