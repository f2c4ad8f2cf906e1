//! The instruction sets that the built-in route writes, and what differs among them:
//! `assets/instruction_sets.toml`, as `build.rs` embeds it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::Target;

/// In the order of the table.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(rename_all = "lowercase")]
pub enum Isa {
    /// gfx900, gfx906 and their kin.
    Gcn5,
    /// gfx908: matrix instructions, which work in AGPRs only.
    Cdna1,
    /// gfx90a: one vector file, and an L2 cache that is not coherent with the host.
    Cdna2,
    /// gfx942: scope bits on memory instructions, and more hazards.
    Cdna3,
    /// gfx950.
    Cdna4,
    /// gfx103x.
    Rdna2,
    /// gfx110x and gfx115x.
    Rdna3,
    /// gfx120x.
    Rdna4,
}

/// An instruction, a rule or a hardware fault that only some instruction sets have.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "kebab-case")]
pub enum Feature {
    /// The long encoding of a vector instruction has room for a literal.
    Vop3Literals,
    /// `v_lshl_add_u64`.
    #[serde(rename = "add-64")]
    Add64,
    /// `s_denorm_mode`.
    DenormMode,
    /// DPP's `wave_shl`, `row_bcast` and their like.
    DppAcrossRows,
    /// DPP's `row_newbcast`.
    DppRowBroadcast,
    /// DPP's `dpp8`, `row_share` and `row_xmask`.
    Dpp8,
    Permlane16,
    Permlane64,
    PermlaneSwap,
    /// `ds_read_b64_tr_b16` and its like.
    TransposedLoads,
    /// LDS has `ds_cmpstore`, which takes the new value first, in place of `ds_cmpst`.
    CompareStore,
    /// Every integer atomic works on the host's memory, below system scope.
    RemoteAtomics,
    /// A barrier is a signal and a wait, and each counter has its own wait instruction.
    SplitBarrier,
    /// Buffer instructions have an encoding of their own, whose scalar offset is an SGPR or `null`, never a constant.
    Vbuffer,
    /// `s_getpc_b64` does not extend the sign of its 48 bits.
    ZeroExtendedPc,
    /// A 64-bit shift misreads its amount from the last VGPR that a wave is given.
    #[serde(rename = "shift-64-bug")]
    Shift64Bug,
    /// A buffer store of more than two dwords reads its data late, even if its offset is in an SGPR.
    StoreDataHazard,
    /// `s_trap 2` does nothing while the wave is privileged.
    TrapBug,
    /// A vector instruction may get a stale VGPR after a transcendental, or in wave64 after a change of exec.
    ForwardingHazards,
    /// In wave64, an SGPR that was read as a lane mask may give a stale value after its next write.
    MaskWriteHazard,
    /// An SGPR that the vector unit has read may give a stale value after any later write.
    SgprReadHazard,
}

/// A kind of memory operation, as the wait counters tell them apart.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub enum Event {
    /// A vector memory operation that returns a value.
    Load,
    Store,
    Lds,
    Scalar,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Counter {
    /// Counters with the same opcode share one instruction.
    pub opcode: String,
    /// With `{}` for the count.
    pub operand: String,
    /// The highest count that can be waited for.
    pub most: u32,
    pub counts: Vec<Event>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Counters {
    /// Waits for everything that could still write a register.
    pub drain: Vec<String>,
    pub each: Vec<Counter>,
}

/// The modifiers and cache instructions of LLVM's memory model. Arrays are by scope: wave, workgroup, agent, system.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct MemoryModel {
    /// The offset in a global instruction reaches this far either way.
    pub offset_bytes: i64,
    /// Makes an atomic return the old value.
    pub returns: String,
    pub load: [String; 4],
    pub store: [String; 4],
    pub atomic: [String; 4],
    pub volatile_load: String,
    pub volatile_store: String,
    pub waits_before_volatile_store: bool,
    /// What comes before the wait of a release.
    pub release: [Vec<String>; 4],
    /// What follows the wait of an acquire.
    pub acquire: [Vec<String>; 4],
    /// The cache policy of a buffer intrinsic: a mask, a value under it, and the modifier, with `{}` for
    /// `LOAD` or `STORE`.
    pub policy: Vec<(u32, u32, String)>,
}

/// Instructions are fetched well ahead, so the code is followed by harmless ones.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Padding {
    pub word: u32,
    pub align_log2: u32,
    pub words: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct IsaFacts {
    isa: Isa,
    /// By their names in the processor table.
    families: Vec<String>,
    features: Vec<Feature>,
    /// A key of [`Table::counters`].
    counters: String,
    /// A key of [`Table::memory`].
    memory: String,
    padding: Option<Padding>,
    /// What it has in place of gfx9's opcodes.
    #[serde(default)]
    opcodes: BTreeMap<String, String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Table {
    isa: Vec<IsaFacts>,
    counters: BTreeMap<String, Counters>,
    memory: BTreeMap<String, MemoryModel>,
}

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let converted = include_bytes!(concat!(env!("OUT_DIR"), "/instruction_sets.msgpack"));
    rmp_serde::from_slice(converted).expect("assets/instruction_sets.toml has the keys of `Table`")
});

impl Isa {
    fn facts(self) -> &'static IsaFacts {
        &TABLE.isa[self as usize]
    }

    pub fn is_rdna(self) -> bool {
        self >= Isa::Rdna2
    }

    pub fn has(self, feature: Feature) -> bool {
        self.facts().features.contains(&feature)
    }

    pub fn counters(self) -> &'static Counters {
        &TABLE.counters[&self.facts().counters]
    }

    pub fn memory(self) -> &'static MemoryModel {
        &TABLE.memory[&self.facts().memory]
    }

    pub fn padding(self) -> Option<Padding> {
        self.facts().padding
    }

    /// The opcode that does the work of gfx9's `name`.
    pub fn opcode(self, name: &str) -> &str {
        self.facts().opcodes.get(name).map_or(name, String::as_str)
    }
}

impl Target {
    /// Memory instructions may be run again after a page fault (xnack).
    pub fn may_replay(&self) -> bool {
        self.processor.xnack && self.xnack != Some(false)
    }

    /// `None` for a processor that the built-in route does not cover.
    pub fn isa(&self) -> Option<Isa> {
        TABLE.isa.iter().find(|facts| facts.families.contains(&self.family.name)).map(|facts| facts.isa)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_is_in_order_and_names_what_exists() {
        for (index, facts) in TABLE.isa.iter().enumerate() {
            assert_eq!(facts.isa as usize, index);
            assert!(!facts.isa.counters().each.is_empty() && facts.isa.memory().offset_bytes > 0);
            assert!(
                facts
                    .families
                    .iter()
                    .all(|name| crate::target::families().any(|family| family.name == *name))
            );
        }
        let isa = |name| Target::parse(name).unwrap().isa();
        assert_eq!(
            ["gfx1010", "gfx1036", "gfx1151", "gfx1250"].map(isa),
            [None, Some(Isa::Rdna2), Some(Isa::Rdna3), None]
        );
    }
}
