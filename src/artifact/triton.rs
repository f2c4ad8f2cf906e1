//! What Triton records beside a kernel in its cache: how it is launched, and its arguments' names.

use serde::Deserialize;

use super::Kernel;

/// The `NAME.json` of one compiled kernel.
#[derive(Clone, Debug, Deserialize)]
pub struct Record {
    pub name: String,
    /// Launch-time LDS.
    #[serde(rename = "shared")]
    pub lds_bytes: u32,
    pub target: RecordTarget,
    num_warps: u16,
    #[serde(default)]
    pub hash: String,
    #[serde(default)]
    num_stages: u32,
    #[serde(default)]
    waves_per_eu: u32,
    #[serde(default)]
    matrix_instr_nonkdim: u32,
    #[serde(default)]
    kpack: u32,
}

#[derive(Clone, Debug, Deserialize)]
pub struct RecordTarget {
    /// `hip` for AMD's GPUs.
    pub backend: String,
    /// A name for those, and a number for NVIDIA's.
    arch: serde_json::Value,
}

impl Record {
    pub fn parse(text: &str) -> serde_json::Result<Self> {
        serde_json::from_str(text)
    }

    pub fn processor(&self) -> Option<&str> {
        self.target.arch.as_str().filter(|_| self.target.backend == "hip")
    }

    pub fn threads(&self, wave_size: u32) -> u32 {
        u32::from(self.num_warps) * wave_size
    }

    /// The options that autotuning varies, leaving out those at their defaults. Block sizes are not recorded.
    pub fn configuration(&self) -> String {
        let options = [
            ("warps", self.num_warps.into(), 0),
            ("stages", self.num_stages, 0),
            ("waves_per_eu", self.waves_per_eu, 0),
            ("nonkdim", self.matrix_instr_nonkdim, 0),
            ("kpack", self.kpack, 1),
        ];
        let set = options.iter().filter(|(_, value, default)| value > default);
        set.map(|(name, value, _)| format!("{name}={value}")).collect::<Vec<_>>().join(" ")
    }
}

/// Triton appends a pointer to its global scratch, and since 3.5 one to its profiler's.
const APPENDED: [&str; 2] = ["global_scratch", "profile_scratch"];

/// Names the arguments of `kernel` from its `.ttir`, or for Gluon its `.ttgir`, if that has a name for each.
pub fn name_arguments(kernel: &mut Kernel, ttir: &str) {
    let header = ttir.lines().find_map(|line| line.trim_start().strip_prefix("tt.func public @"));
    let parameters = header.unwrap_or_default().split('%').skip(1);
    let names: Vec<&str> = parameters.filter_map(|parameter| Some(parameter.split_once(':')?.0)).collect();
    let mut explicit: Vec<_> = kernel.args.iter_mut().filter(|arg| !arg.is_hidden()).collect();
    if !names.is_empty() && (names.len()..=names.len() + APPENDED.len()).contains(&explicit.len()) {
        for (arg, name) in explicit.iter_mut().zip(names.into_iter().chain(APPENDED)) {
            arg.name.get_or_insert_with(|| name.to_owned());
        }
    }
}
