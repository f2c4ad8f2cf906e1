//! For each finding, a function that has it and a twin that does not; and ways to read `explain`'s JSON.

use serde_json::Value;

/// A code, a file under `tests/`, the function that has the finding, and its twin.
pub type Case = (&'static str, &'static str, &'static str, &'static str);

/// Those that the IR shows by itself.
pub const IN_IR: [Case; 7] = [
    ("too_much_lds", "corpus/faults/too_much_lds", "spectrum", "fold"),
    ("argument_not_preloaded", "corpus/reports/argument_order", "interleaved", "pointers_first"),
    ("better_argument_order", "corpus/reports/argument_order", "struct_fifth", "struct_last"),
    ("unused_preloaded_argument", "corpus/abi/lds-kernel-id", "left", "right"),
    ("attribute_ignored", "corpus/reports/default_workgroup_size_spills", "waves_hint_only", "no_bounds"),
    (
        "vector_value_in_scalar_operand",
        "corpus/reports/inreg_argument_from_a_vgpr",
        "from_vgpr",
        "from_first_lane",
    ),
    ("llc_defect", "corpus/abi/fat-pointer-vector", "shifted", "first"),
];

/// Those that take a compile. `tests/findings/llc` has each file's assembly.
pub const IN_CODE: [Case; 14] = [
    ("uses_scratch", "findings/resources", "indexed_array", "small_array"),
    ("registers_not_granted", "findings/resources", "unlisted", "listed"),
    ("cannot_launch_at_bound", "findings/resources", "allows_1024", "allows_256"),
    ("next_wave", "corpus/reports/peak_fits_allocation_does_not", "tile", "tile_with_hint"),
    ("lost_to_assignment", "corpus/reports/peak_fits_allocation_does_not", "tile", "tile_with_hint"),
    ("alignment_holes", "findings/triples", "triples", "pairs"),
    ("callee_sets_count", "findings/callee", "calls_large", "calls_small"),
    ("agpr_copies_in_loop", "findings/accumulator", "rescales", "accumulates"),
    ("spills_to_memory", "findings/limits", "few_vgprs", "enough_vgprs"),
    ("spills_to_registers", "findings/limits", "few_sgprs", "enough_sgprs"),
    ("budget_from_workgroup_size", "corpus/reports/default_workgroup_size_spills", "no_bounds", "bounded"),
    ("launch_lds_unknown", "corpus/reports/dynamic_lds", "dynamic", "static"),
    ("hardware_lower", "corpus/reports/lds_granule", "between_granules", "on_a_granule"),
    ("vector_value_in_scalar_operand", "findings/waterfall", "own_buffer", "shared_buffer"),
];

/// What `command`, an `explain`, says for gfx942. An invalid function does not stop it.
pub struct Explained(Value);

impl Explained {
    pub fn by(command: &mut assert_cmd::Command) -> Self {
        let output = command.args(["--mcpu", "gfx942", "--json"]).output().unwrap();
        assert!(matches!(output.status.code(), Some(0 | 1)), "{output:?}");
        Explained(serde_json::from_slice(&output.stdout).unwrap())
    }

    pub fn function(&self, name: &str) -> &Value {
        self.0["functions"].as_array().unwrap().iter().find(|function| function["name"] == name).unwrap()
    }

    pub fn codes(&self, function: &str) -> Vec<&str> {
        let findings = self.function(function)["findings"].as_array().unwrap();
        findings.iter().map(|finding| finding["code"].as_str().unwrap()).collect()
    }

    pub fn finding(&self, function: &str, code: &str) -> &Value {
        let index = self.codes(function).iter().position(|it| *it == code);
        &self.function(function)["findings"][index.unwrap_or_else(|| panic!("{function} has no {code}"))]
    }

    pub fn assert_says(&self, function: &str, code: &str, phrases: &[&str]) {
        let message = self.finding(function, code)["message"].as_str().unwrap();
        phrases.iter().for_each(|phrase| assert!(message.contains(phrase), "no `{phrase}` in: {message}"));
    }

    pub fn assert_case(&self, (code, _, function, twin): Case) {
        assert!(self.codes(function).contains(&code), "{function} has no {code}");
        assert!(!self.codes(twin).contains(&code), "{twin} has {code}");
    }
}
