//! Converts the processor table to MessagePack, because parsing TOML would be a quarter of a short run.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

const TABLE: &str = "assets/processors.toml";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={TABLE}");
    let table: toml::Table = toml::from_str(&fs::read_to_string(TABLE)?)?;
    fs::write(Path::new(&env::var("OUT_DIR")?).join("processors.msgpack"), rmp_serde::to_vec(&table)?)?;
    Ok(())
}
