//! Converts the tables of processors and instruction sets to MessagePack, because parsing TOML would be a quarter of a short run.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    for name in ["processors", "instruction_sets"] {
        let path = format!("assets/{name}.toml");
        println!("cargo::rerun-if-changed={path}");
        let table: toml::Table = toml::from_str(&fs::read_to_string(path)?)?;
        fs::write(
            Path::new(&env::var("OUT_DIR")?).join(format!("{name}.msgpack")),
            rmp_serde::to_vec(&table)?,
        )?;
    }
    Ok(())
}
