//! The metadata that the runtime reads: YAML in assembly, MessagePack in a code object.

mod version_2;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::source::{Diagnostic, Result, limits};
use crate::target::Target;

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Metadata {
    #[serde(rename = "amdhsa.target")]
    pub target: Option<String>,
    #[serde(rename = "amdhsa.kernels")]
    pub kernels: Vec<KernelMetadata>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct KernelMetadata {
    /// The descriptor's symbol: the kernel's, and `.kd`.
    #[serde(rename = ".symbol")]
    pub symbol: String,
    #[serde(rename = ".args")]
    pub args: Vec<Argument>,
    #[serde(rename = ".kernarg_segment_size")]
    pub kernarg_size: Option<u32>,
    #[serde(rename = ".kernarg_segment_align")]
    pub kernarg_align: Option<u32>,
    #[serde(rename = ".max_flat_workgroup_size")]
    pub max_workgroup_size: Option<u32>,
    #[serde(rename = ".reqd_workgroup_size")]
    pub required_workgroup_size: Vec<u32>,
    /// With the AGPRs, and the rounding before them.
    #[serde(rename = ".vgpr_count")]
    pub total_vgprs: Option<u16>,
    #[serde(rename = ".agpr_count")]
    pub agprs: Option<u16>,
    #[serde(rename = ".sgpr_count")]
    pub sgprs: Option<u16>,
    #[serde(rename = ".vgpr_spill_count")]
    pub vector_spills: Option<u32>,
    #[serde(rename = ".sgpr_spill_count")]
    pub scalar_spills: Option<u32>,
    #[serde(rename = ".uses_dynamic_stack")]
    pub dynamic_stack: bool,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Argument {
    #[serde(rename = ".name")]
    pub name: Option<String>,
    #[serde(rename = ".offset")]
    pub offset: u32,
    #[serde(rename = ".size")]
    pub size: u32,
    /// `by_value`, `global_buffer`, `hidden_block_count_x` and so on.
    #[serde(rename = ".value_kind")]
    pub kind: String,
}

impl Argument {
    pub fn is_hidden(&self) -> bool {
        self.kind.starts_with("hidden_")
    }

    pub fn shows_launch_lds(&self) -> bool {
        matches!(self.kind.as_str(), "dynamic_shared_pointer" | "hidden_dynamic_lds_size")
    }
}

impl KernelMetadata {
    pub fn name(&self) -> &str {
        self.symbol.strip_suffix(".kd").unwrap_or(&self.symbol)
    }
}

impl Metadata {
    pub fn from_message_pack(bytes: &[u8]) -> std::result::Result<Self, rmp_serde::decode::Error> {
        let mut reader = rmp_serde::Deserializer::from_read_ref(bytes);
        reader.set_max_depth(limits::NESTING_DEPTH);
        Metadata::deserialize(&mut reader)
    }

    pub fn from_yaml(text: &str) -> std::result::Result<Self, serde_saphyr::Error> {
        yaml(text)
    }

    /// The metadata of code object version 2.
    pub fn from_old_yaml(text: &str) -> std::result::Result<Self, serde_saphyr::Error> {
        let old: version_2::Metadata = yaml(text)?;
        Ok(Metadata { target: None, kernels: old.kernels.into_iter().map(KernelMetadata::from).collect() })
    }
}

fn yaml<T: DeserializeOwned>(text: &str) -> std::result::Result<T, serde_saphyr::Error> {
    // The default budget stops at a thousand kernels; the size of the file bounds these already.
    let budget = serde_saphyr::budget! {
        max_events: usize::MAX,
        max_nodes: usize::MAX,
        max_total_scalar_bytes: usize::MAX,
    };
    let options =
        serde_saphyr::options! { budget: budget, with_snippet: false, reject_unsupported_tags: false };
    serde_saphyr::from_str_with_options(text, options)
}

/// Reads `amdgcn-amd-amdhsa--gfx90a:xnack-`, or a later LLVM's `amdgpu9.42-amd-amdhsa-unknown-gfx942`.
pub fn parse_target_id(id: &str) -> Result<Target> {
    match id.splitn(5, '-').collect::<Vec<_>>()[..] {
        // Version 3 lists the features that are on, as in `gfx906+xnack+sram-ecc`.
        [_, _, "amdhsa", _, processor] if !processor.contains(':') => {
            Target::parse(&processor.replace("+xnack", ":xnack+").replace("+sram-ecc", ":sramecc+"))
        }
        [_, _, "amdhsa", _, processor] => Target::parse(processor),
        _ => Err(Diagnostic::error(format!("`{id}` is not an HSA target"))
            .help("wavefit reads compute kernels built for amdgcn-amd-amdhsa")),
    }
}

/// The `amdgpu` triples came after LLVM 22.
pub fn is_from_newer_llvm(target_id: &str) -> bool {
    target_id.starts_with("amdgpu")
}

/// Refuses the versions whose descriptors and metadata are not the ones that we read.
pub fn check_version(version: i64) -> Result<()> {
    if (2..=6).contains(&version) {
        return Ok(());
    }
    Err(Diagnostic::error(format!("code object version {version} is not supported"))
        .help("wavefit reads versions 2 to 6: compile with -mcode-object-version=5"))
}
