//! What Triton records beside a kernel in its cache: how it is launched, and its arguments' names.

use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::Kernel;
use crate::source::limits;

/// The `NAME.json` of one compiled kernel.
#[derive(Clone, Debug, Deserialize)]
pub struct Record {
    pub name: String,
    /// Launch-time LDS.
    #[serde(rename = "shared")]
    pub lds_bytes: u32,
    pub target: RecordTarget,
    pub num_warps: u16,
    #[serde(default)]
    pub hash: String,
    #[serde(default)]
    pub num_stages: u32,
    #[serde(default)]
    pub waves_per_eu: u32,
    #[serde(default)]
    pub matrix_instr_nonkdim: u32,
    #[serde(default)]
    pub kpack: u32,
    pub triton_version: Option<String>,
    #[serde(flatten)]
    others: Map<String, Value>,
}

/// The further options that a trial passes on. None holds a path or anything to run, as `extern_libs` does.
const PLAIN_OPTIONS: [&str; 13] = [
    "allow_flush_denorm",
    "debug",
    "default_dot_input_precision",
    "enable_fp_fusion",
    "fpsan_homomorphic_casts",
    "instruction_sched_variant",
    "launch_cooperative_grid",
    "llvm_fn_attrs",
    "max_num_imprecise_acc_default",
    "num_ctas",
    "sanitize_overflow",
    "schedule_hint",
    "wgp_cu_mode",
];

#[derive(Clone, Debug, Deserialize)]
pub struct RecordTarget {
    /// `hip` for AMD's GPUs.
    pub backend: String,
    /// A name for those, and a number for NVIDIA's.
    arch: Value,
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

    /// The options with which Triton compiles the kernel's `.ttir` to the same code again.
    pub fn compile_options(&self) -> Map<String, Value> {
        let tuned = [
            ("num_warps", self.num_warps.into()),
            ("num_stages", self.num_stages),
            ("waves_per_eu", self.waves_per_eu),
            ("matrix_instr_nonkdim", self.matrix_instr_nonkdim),
            ("kpack", self.kpack.max(1)),
        ];
        let plain = PLAIN_OPTIONS.into_iter().filter_map(|name| Some((name, self.others.get(name)?.clone())));
        let options = tuned.into_iter().map(|(name, value)| (name, value.into())).chain(plain);
        options.map(|(name, value)| (name.to_owned(), value)).collect()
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

/// The block sizes, which only the types of a `.ttir` show: M, N and K of its first `tt.dot`, or else the shape of
/// the largest tensor that it loads or stores.
pub fn tile(ttir: &str) -> Option<String> {
    let shapes = |line: &str| -> Vec<Vec<u32>> {
        let sides = |tensor: &str| tensor.split('x').map_while(|side| side.parse().ok()).collect();
        line.split("tensor<").skip(1).map(sides).collect()
    };
    let of_dot =
        ttir.lines().find(|line| line.contains(" tt.dot ")).and_then(|line| match &shapes(line)[..] {
            [a, b, ..] => Some(vec![*a.iter().rev().nth(1)?, *b.last()?, *a.last()?]),
            _ => None,
        });
    let accesses = ttir.lines().filter(|line| line.contains(" tt.load ") || line.contains(" tt.store "));
    let elements = |shape: &Vec<u32>| shape.iter().fold(1u64, |all, &side| all.saturating_mul(side.into()));
    let sides = of_dot.or_else(|| accesses.flat_map(shapes).max_by_key(elements))?;
    sides.iter().map(u32::to_string).reduce(|all, side| format!("{all}x{side}"))
}

/// Each variable that a `.ttgir` names, with the file and the line that set it.
///
/// `#loc9 = loc("acc"(#loc3))` gives a name to `#loc3 = loc("kernel.py":30:26)`.
pub fn named_lines(ttgir: &str) -> Vec<(&str, &str, u32)> {
    fn alias(line: &str) -> Option<(&str, (&str, &str))> {
        let (id, location) = line.split_once(" = loc(\"")?;
        Some((id, location.split_once('"')?))
    }
    let aliases: FxHashMap<_, _> =
        ttgir.lines().filter(|line| line.starts_with("#loc")).filter_map(alias).collect();
    let place = |id: &str| {
        let chain = std::iter::successors(aliases.get(id), |(_, rest)| {
            aliases.get(rest.strip_prefix('(')?.trim_end_matches(')'))
        });
        let &(file, rest) = chain.take(limits::NESTING_DEPTH).last()?;
        Some((file, rest.strip_prefix(':')?.split(':').next()?.parse().ok()?))
    };
    // A loop is named after what it carries, and lends its line to addresses that are no part of that.
    let (mut loops, mut open_at) = (Vec::<(&str, u32)>::new(), Vec::new());
    for line in ttgir.lines() {
        let indent = line.len() - line.trim_start().len();
        if line.contains("scf.for ") {
            open_at.push(indent);
        } else if line.trim_start().starts_with('}') && open_at.pop_if(|opened| *opened == indent).is_some() {
            loops.extend(line.rsplit_once("loc(").and_then(|(_, id)| place(id.trim_end_matches(')'))));
        }
    }
    let named = aliases.iter().filter(|(_, (_, rest))| rest.starts_with('('));
    let named =
        named.filter_map(|(id, &(name, _))| Some((name, place(id).filter(|place| !loops.contains(place))?)));
    named.map(|(name, (file, line))| (name, file, line)).collect()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tile_is_that_of_the_first_dot_or_of_the_largest_access() {
        let load =
            "%x = tt.load %p : tensor<64x!tt.ptr<f32>>\n tt.store %q, %y : tensor<8x32x!tt.ptr<f16>>\n";
        let dot = "%c = tt.dot %a, %b, %c : tensor<128x32xf16> * tensor<32x64xf16> -> tensor<128x64xf32>";
        assert_eq!(
            [tile(load), tile(&[load, dot].concat()), tile("")],
            [Some("8x32".into()), Some("128x64x32".into()), None]
        );
    }

    #[test]
    fn a_loop_does_not_take_the_name_of_what_it_carries() {
        let ttgir = "scf.for %i {\n  scf.if %c {\n  } loc(#loc5)\n} loc(#loc4)\n#loc1 = loc(\"k.py\":21:4)\n#loc2 = loc(\"k.py\":30:8)\n\
                     #loc3 = loc(\"m\"(#loc1))\n#loc4 = loc(\"acc\"(#loc3))\n#loc5 = loc(\"acc\"(#loc2))";
        assert_eq!(named_lines(ttgir), [("acc", "k.py", 30)]);
    }
}
