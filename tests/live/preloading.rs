//! For each reason that an argument stays in memory: `explain`'s fixes are applied, and llc must preload it.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

use crate::support::json;
use crate::tools::{llc, number_after, wavefit};

const PAIR: &str = "{ i32, i32 }";
const BY_REFERENCE: &str = "ptr addrspace(4) byref({ i32, i32 }) align 4";
const POINTER: &str = "ptr addrspace(1)";
const LEAN: &str = r#""amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id""#;

#[derive(Clone, Debug)]
struct Param {
    /// As first written, which is how a change names it.
    position: usize,
    name: String,
    ty: &'static str,
    inreg: bool,
    is_read: bool,
}

/// A kernel and how it is compiled.
#[derive(Clone, Debug)]
struct Kernel {
    params: Vec<Param>,
    /// A load from the hidden block: its type and offset.
    hidden_load: Option<(&'static str, u32)>,
    attributes: String,
    mcpu: String,
    preload: u64,
    llvm: u64,
}

impl Kernel {
    /// Each parameter is a type, and whether it is `inreg`.
    fn of(params: &[(&'static str, bool)]) -> Self {
        let param = |(position, &(ty, inreg)): (usize, &(&'static str, bool))| Param {
            position,
            name: format!("a{position}"),
            ty,
            inreg: inreg && ty != BY_REFERENCE,
            is_read: true,
        };
        let params = params.iter().enumerate().map(param).collect();
        Kernel {
            params,
            hidden_load: None,
            attributes: LEAN.into(),
            mcpu: "gfx942".into(),
            preload: 0,
            llvm: 22,
        }
    }

    fn ir(&self) -> String {
        let (mut params, mut body) = (Vec::new(), String::new());
        for Param { name, ty, inreg, is_read, .. } in &self.params {
            params.push(format!("{ty}{} %{name}", if *inreg { " inreg" } else { "" }));
            body += &match *ty {
                _ if !is_read => continue,
                BY_REFERENCE => format!("load volatile i32, ptr addrspace(4) %{name}\n"),
                _ => format!("store volatile {ty} %{name}, ptr addrspace(1) poison\n"),
            };
        }
        if let Some((ty, offset)) = self.hidden_load {
            body += &format!(
                "%block = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
                 %at = getelementptr i8, ptr addrspace(4) %block, i64 {offset}
                 %hidden = load {ty}, ptr addrspace(4) %at
                 store volatile {ty} %hidden, ptr addrspace(1) poison\n"
            );
        }
        format!(
            "define amdgpu_kernel void @k({}) {} {{\n{body}ret void\n}}\n",
            params.join(", "),
            self.attributes
        )
    }

    fn findings(&self, flags: &[&str]) -> Vec<Value> {
        let (preload, llvm) = (self.preload.to_string(), self.llvm.to_string());
        let mut command =
            wavefit(&["explain", "-", "--mcpu", &self.mcpu, "--preload", &preload, "--llvm", &llvm]);
        json(command.args(flags).write_stdin(self.ir()), 0)["functions"][0]["findings"]
            .as_array()
            .unwrap()
            .clone()
    }

    fn apply(&mut self, change: &Value) {
        let is_subject = |param: &Param| change["argument"] == param.position;
        match change["kind"].as_str().unwrap() {
            "order" => {
                let order = change["arguments"].as_array().unwrap();
                self.params.sort_by_key(|param| order.iter().position(|it| *it == param.position));
            }
            "inreg" => self.params.iter_mut().filter(|it| is_subject(it)).for_each(|it| it.inreg = true),
            "remove" => self.params.retain(|param| !is_subject(param)),
            "split" => {
                let at = self.params.iter().position(is_subject).unwrap();
                let whole = self.params[at].clone();
                let field =
                    |index| Param { name: format!("{}.{index}", whole.name), ty: "i32", ..whole.clone() };
                self.params.splice(at..=at, [0, 1].map(field));
            }
            "load_alone" => self.hidden_load = Some(("i32", 0)),
            "pass_explicitly" => {
                let ty = self.hidden_load.take().unwrap().0;
                let name = change["name"].as_str().unwrap().into();
                self.params.insert(0, Param { position: usize::MAX, name, ty, inreg: true, is_read: true });
            }
            "attributes" => {
                let names = change["attributes"].as_object().unwrap().keys();
                self.attributes.extend(names.map(|name| format!(" \"{name}\"")));
            }
            "preload_count" => self.preload = change["count"].as_u64().unwrap(),
            "processor" => self.mcpu = change["name"].as_str().unwrap().into(),
            "llvm" => self.llvm = change["version"].as_u64().unwrap(),
            kind => panic!("{kind} does not bear on arguments"),
        }
    }

    fn compile(&self) -> Compiled {
        let flags =
            [format!("-mcpu={}", self.mcpu), format!("-amdgpu-kernarg-preload-count={}", self.preload)];
        Compiled(llc(self.llvm, &self.ir(), &[&flags[0], &flags[1]]).unwrap())
    }

    /// Has llc compile the kernel with `fix`, and holds the result to what was promised.
    fn confirm(&self, fix: &Value) -> Compiled {
        let mut fixed = self.clone();
        fix["changes"].as_array().unwrap().iter().for_each(|change| fixed.apply(change));
        let (compiled, promised) = (fixed.compile(), &fix["result"]);
        let preloaded =
            fixed.params.iter().filter(|it| it.ty != BY_REFERENCE && compiled.sgpr(&it.name).is_some());
        assert_eq!(promised["preloaded"], preloaded.count(), "{fix}\n{}", self.ir());
        assert_eq!(promised["preload_length"], compiled.length(), "{fix}\n{}", self.ir());
        compiled
    }
}

/// llc's assembly.
struct Compiled(String);

impl Compiled {
    fn length(&self) -> i64 {
        let directive = ".amdhsa_user_sgpr_kernarg_preload_length";
        if self.0.contains(directive) { number_after(&self.0, directive) } else { 0 }
    }

    /// Where the hardware puts the start of an argument, if it preloads all of it.
    fn sgpr(&self, name: &str) -> Option<i64> {
        let entry = self
            .0
            .split("  - .")
            .find(|entry| entry.contains(&format!(" {name}\n")) && entry.contains("offset:"))?;
        let (offset, size) = (number_after(entry, "offset:"), number_after(entry, ".size:"));
        let base = number_after(&self.0, "; COMPUTE_PGM_RSRC2:USER_SGPR:") - self.length();
        (size > 0 && offset + size <= 4 * self.length()).then_some(base + offset / 4)
    }
}

#[test]
fn each_reason_has_fixes_after_which_llc_preloads_the_argument() {
    let marked = Kernel::of(&[(POINTER, true)]);
    let reading = |ty, offset| Kernel { hidden_load: Some((ty, offset)), ..marked.clone() };
    let counted = |params| Kernel { preload: 16, ..Kernel::of(params) };
    let cases = [
        ("target_unsupported", "a0", Kernel { mcpu: "gfx1100".into(), ..marked.clone() }),
        ("llvm19_no_hidden", "hidden_block_count_x", Kernel { llvm: 19, ..reading("i32", 0) }),
        ("hidden_not_preloadable", "hidden_global_offset_x", reading("i64", 40)),
        ("hidden_load_shape", "hidden_block_count_x", reading("i64", 0)),
        ("byref", "a0", counted(&[(BY_REFERENCE, false)])),
        ("not_requested", "a1", Kernel::of(&[(POINTER, true), ("i32", false)])),
        ("aggregate", "a0", counted(&[(PAIR, false)])),
        ("aggregate", "a1", counted(&[(PAIR, true), ("i32", false)])),
        ("earlier_not_preloaded", "a1", Kernel::of(&[("{}", true), ("i32", true)])),
        ("no_free_sgprs", "a4", Kernel { attributes: String::new(), ..Kernel::of(&[(POINTER, true); 5]) }),
        ("no_free_sgprs", "a7", Kernel::of(&[("i32", true), (POINTER, true)].repeat(4))),
    ];
    let mut kinds = BTreeSet::new();
    for (reason, name, kernel) in cases {
        let finding = kernel.findings(&["--arg", name]).remove(0);
        assert_eq!(finding["figures"]["reason"], reason);
        assert_eq!(kernel.compile().sgpr(name), None, "{reason}");
        let fixes = finding["fixes"].as_array().unwrap();
        assert!(!fixes.is_empty(), "{reason}");
        for fix in fixes {
            let compiled = kernel.confirm(fix);
            let sgpr = compiled.sgpr(name).or(compiled.sgpr(&format!("{name}.0")));
            assert_eq!(fix["result"]["sgpr"], sgpr.unwrap(), "{reason}: {fix}");
            kinds.extend(fix["changes"].as_array().unwrap().iter().map(|change| change["kind"].to_string()));
        }
    }
    assert_eq!(kinds.len(), 10, "not every kind of change is tried: {kinds:?}");
}

#[test]
fn what_cannot_be_preloaded_itself_is_made_to_give_way() {
    let mut unused = Kernel::of(&[(POINTER, true); 8]);
    unused.params[2].is_read = false;
    for (kernel, code, gained) in [
        (Kernel::of(&[("{}", true), ("i32", true)]), "argument_not_preloaded", "a1"),
        (unused, "unused_preloaded_argument", "a7"),
    ] {
        let finding = kernel.findings(&[]).into_iter().find(|finding| finding["code"] == code).unwrap();
        assert_eq!(kernel.compile().sgpr(gained), None);
        assert!(kernel.confirm(&finding["fixes"][0]).sgpr(gained).is_some());
    }
}

#[test]
fn a_hidden_argument_is_preloaded_once_the_kernel_reads_it() {
    let (kernel, name) = (Kernel::of(&[(POINTER, true)]), "hidden_block_count_y");
    let finding = kernel.findings(&["--arg", name]).remove(0);
    assert_eq!([&finding["figures"]["reason"], &finding["weight"]], ["hidden_not_read", "note"]);
    assert_eq!(kernel.compile().sgpr(name), None);
    assert_eq!(Kernel { hidden_load: Some(("i32", 4)), ..kernel }.compile().sgpr(name), Some(5));
}

const TYPES: [&str; 10] =
    ["i8", "i16", "i32", "i32", "i64", POINTER, POINTER, "<4 x float>", PAIR, BY_REFERENCE];

proptest! {
    #![proptest_config(Config { cases: 32, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() })]

    #[test]
    fn llc_confirms_every_fix_for_a_random_signature(
        params in prop::collection::vec((prop::sample::select(&TYPES[..]), prop::bool::weighted(0.6)), 3..14),
        preload in prop::sample::select(&[0, 4, 16][..]),
        is_lean: bool,
        reads_hidden: bool,
    ) {
        let attributes = if is_lean { LEAN.into() } else { String::new() };
        let kernel = Kernel { preload, attributes, hidden_load: reads_hidden.then_some(("i32", 0)), ..Kernel::of(&params) };
        for finding in kernel.findings(&[]) {
            finding["fixes"].as_array().unwrap().iter().for_each(|fix| drop(kernel.confirm(fix)));
        }
    }
}
