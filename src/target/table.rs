//! The processor table: `assets/processors.toml`, as `build.rs` embeds it.

use std::sync::LazyLock;

use serde::Deserialize;

/// Processors with the same register files and rules.
#[derive(Debug, Deserialize, PartialEq, Eq)]
#[serde(deny_unknown_fields)]
pub struct Family {
    pub name: String,
    /// The major number of the instruction set: 9 for gfx942.
    pub generation: u32,
    /// The default comes first.
    pub wave_sizes: Vec<u32>,
    /// Waves per SIMD.
    pub max_waves: u32,
    pub(super) vector_file: u32,
    pub(super) vector_granule: u32,
    pub(super) encoding_granule: u32,
    /// The most vector registers that one wave can have.
    pub vector_max: u32,
    pub agprs: Agprs,
    /// Numbered SGPRs.
    pub sgprs: u32,
    /// Absent where SGPRs never limit occupancy.
    pub(super) sgpr_file: Option<SgprFile>,
    /// The most that one workgroup can have.
    pub lds_bytes: u32,
    /// The hardware hands out LDS in multiples of this.
    pub lds_granule_bytes: Option<u32>,
    /// What newer LLVM rounds LDS to, where that differs.
    pub(super) llvm_lds_granule_bytes: Option<u32>,
    pub max_user_sgprs: u32,
    /// Distinct SGPRs and literals that one vector instruction can read.
    pub constant_bus: u32,
    pub gws: Gws,
    /// Vector tuples start at an even register.
    #[serde(default)]
    pub even_tuples: bool,
    /// Kernel arguments can be preloaded into SGPRs.
    #[serde(default)]
    pub preload: bool,
    /// A kernel that preloads starts with 256 bytes for firmware that cannot.
    #[serde(default)]
    pub preload_prologue: bool,
    /// Scratch is reached through a buffer descriptor; otherwise flat scratch is architected.
    #[serde(default)]
    pub scratch_descriptor: bool,
    /// The three workitem ids share v0.
    #[serde(default)]
    pub packed_workitem_ids: bool,
    #[serde(default)]
    pub workgroup_ids_in_ttmp: bool,
    /// A workgroup spans two compute units unless `+cumode` is set.
    #[serde(default)]
    pub wgp_mode: bool,
    /// The LDS of those two compute units together.
    #[serde(default)]
    pub(super) wgp_lds_bytes: u32,
    /// A hardware fault makes every kernel declare all of its SGPRs.
    #[serde(default)]
    pub fixed_sgpr_count: bool,
    pub processors: Vec<Processor>,
}

/// The SGPRs of one SIMD.
#[derive(Debug, Deserialize, PartialEq, Eq)]
pub(super) struct SgprFile {
    pub size: u32,
    pub granule: u32,
    /// The most that one wave can be given.
    pub max: u32,
    /// The most SGPRs that llc counts as 10 waves, as 9, and so on.
    pub steps: Vec<u32>,
}

/// Where a family keeps its AGPRs.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub enum Agprs {
    None,
    /// In a file of their own.
    Separate,
    /// After the VGPRs, in one file.
    Unified,
}

/// What global wave sync instructions need.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub enum Gws {
    None,
    /// A retry loop.
    Loop,
    Yes,
    /// Their data in an even register.
    Even,
}

#[derive(Debug, Default, Deserialize, PartialEq, Eq)]
#[serde(default, deny_unknown_fields)]
pub struct Processor {
    pub name: String,
    /// Its number in the low byte of an ELF header's flags.
    pub elf: Option<u8>,
    pub aliases: Vec<String>,
    pub products: Vec<String>,
    pub xnack: bool,
    pub sramecc: bool,
    /// In wave32 the user and system SGPRs are padded to 16.
    pub init16_padding: bool,
    /// Has flat addressing although its generation does not.
    pub flat_addressing: bool,
    /// Unknown to LLVM 19.
    pub after_llvm19: bool,
    pub llc22: Llc22,
}

/// Whether llc 22, which the table is checked against, knows a processor.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "snake_case")]
pub enum Llc22 {
    #[default]
    Knows,
    /// Only earlier releases do.
    Dropped,
    /// Only later releases do.
    TooOld,
}

impl Processor {
    /// Case and punctuation do not matter, nor in a product's name do its brand and its edition.
    pub(crate) fn answers_to(&self, name: &str) -> bool {
        let model = model(name);
        let mut names = [&self.name].into_iter().chain(&self.aliases);
        names.any(|known| known.eq_ignore_ascii_case(name))
            || self.products.iter().any(|product| self::model(product) == model)
    }
}

/// The part of a product's name that decides its processor: `7900` of "Radeon RX 7900 XTX", `mi300` of
/// "MI300X". The M or S of a laptop's GPU stays, since that is often another chip.
fn model(product: &str) -> String {
    let letters: String = product.chars().filter(|c| c.is_alphanumeric()).collect::<String>().to_lowercase();
    let brands = ["amd", "radeon", "instinct", "ai", "pro", "rx"];
    let model = brands.iter().fold(letters.as_str(), |rest, brand| rest.strip_prefix(brand).unwrap_or(rest));
    let editions: &[&str] = if model.starts_with("mi") { &["x", "a"] } else { &["xtx", "xt", "gre"] };
    editions.iter().find_map(|edition| model.strip_suffix(edition)).unwrap_or(model).to_owned()
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Table {
    family: Vec<Family>,
}

pub fn families() -> impl Iterator<Item = &'static Family> {
    static TABLE: LazyLock<Table> = LazyLock::new(|| {
        let converted = include_bytes!(concat!(env!("OUT_DIR"), "/processors.msgpack"));
        rmp_serde::from_slice(converted).expect("assets/processors.toml has the keys of `Family`")
    });
    TABLE.family.iter()
}
