//! Holds the modules to the import table of docs/architecture.md.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::support::sample_text;

/// Each module of the table, with those in its last column.
fn table() -> BTreeMap<String, Vec<String>> {
    let names = |cell: &str| cell.split('`').skip(1).step_by(2).map(String::from).collect::<Vec<_>>();
    let text = sample_text("docs/architecture.md");
    let text = text.split_once("## Invariants").unwrap().0;
    let rows =
        text.lines().filter(|line| line.starts_with("| `")).map(|line| line.split('|').collect::<Vec<_>>());
    rows.map(|cells| (names(cells[1]).remove(0), names(cells[3]))).collect()
}

/// Each file of `src`, with its module and its code up to its tests.
fn sources() -> Vec<(String, String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap).filter(|it| it.path().is_file());
    let source = |file: walkdir::DirEntry| {
        let name = file.path().strip_prefix(&root).unwrap().to_str().unwrap().to_owned();
        let module = name.split(['/', '\\', '.']).next().unwrap().to_owned();
        let is_code = name.ends_with(".rs") && !name.contains("tests") && module != "lib" && module != "main";
        let text = is_code.then(|| std::fs::read_to_string(file.path()).unwrap())?;
        Some((name, module, text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned()))
    };
    files.filter_map(source).collect()
}

/// The modules that follow `crate::`, alone or in braces.
fn imports(code: &str) -> BTreeSet<&str> {
    fn word(text: &str) -> &str {
        text.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()
    }
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let paths = lines.flat_map(|line| line.split("crate::").skip(1));
    let members = paths.flat_map(|path| match path.strip_prefix('{') {
        Some(list) => list.split(',').map(word).collect(),
        None => vec![word(path)],
    });
    members.collect()
}

#[test]
fn each_module_imports_only_what_the_table_allows() {
    let table = table();
    let mut broken = Vec::new();
    for (file, module, code) in sources() {
        let mut allowed = vec![module.clone(), "source".into(), "target".into()];
        allowed.extend(table[&module].iter().cloned());
        let forbidden = imports(&code).into_iter().filter(|import| !allowed.iter().any(|it| it == import));
        broken.extend(forbidden.map(|import| format!("{file} imports {import}")));
    }
    assert_eq!(broken, [""; 0]);
}

#[test]
fn the_table_lists_no_import_that_is_unused_or_points_down() {
    let (table, sources) = (table(), sources());
    let text = sample_text("docs/architecture.md");
    let row = |module: &str| text.find(&format!("\n| `{module}` |")).unwrap();
    let mut broken = Vec::new();
    for (module, import) in
        table.iter().flat_map(|(module, row)| row.iter().map(move |import| (module, import)))
    {
        let mut files = sources.iter().filter(|(_, owner, _)| owner == module);
        if !files.any(|(_, _, code)| imports(code).contains(import.as_str())) {
            broken.push(format!("{module} does not import {import}"));
        }
        if row(import) > row(module) {
            broken.push(format!("{import} comes after {module}"));
        }
    }
    assert_eq!(broken, [""; 0]);
}

#[test]
fn the_parts_of_the_interface_import_each_other_in_no_cycle() {
    let mut graph = petgraph::Graph::<String, ()>::new();
    let mut nodes = BTreeMap::new();
    for (file, _, code) in sources().into_iter().filter(|(_, module, _)| module == "tui") {
        let path: Vec<&str> = file.split(['/', '\\', '.']).collect();
        // With its siblings written as if they were modules of the crate, `imports` finds them.
        let code = code.replace("crate::tui::", "sibling::").replace("crate::", "");
        let is_top_level = path.len() == 3 || path[2] == "mod";
        let code = if is_top_level { code.replace("super::", "sibling::") } else { code };
        let code = code.replace("sibling::", "crate::");
        for import in imports(&code).into_iter().filter(|&import| import != path[1]) {
            let [from, to] = [path[1], import]
                .map(|part| *nodes.entry(part.to_owned()).or_insert_with(|| graph.add_node(part.to_owned())));
            graph.add_edge(from, to, ());
        }
    }
    assert!(graph.edge_count() > 50);
    let cycle = petgraph::algo::toposort(&graph, None).err().map(|cycle| &graph[cycle.node_id()]);
    assert_eq!(cycle, None);
}

#[test]
fn only_the_outer_modules_print_start_processes_or_touch_files() {
    let rules: [(&[&str], &[&str]); 3] = [
        (&["println!", "print!"], &["cli", "tui"]),
        (&["process::Command", "process::{"], &["toolchain"]),
        (&["fs::"], &["source", "toolchain", "load", "cli", "tui"]),
    ];
    let mut broken = Vec::new();
    for (file, module, code) in sources() {
        let forbidden =
            rules.iter().filter(|(_, allowed)| !allowed.contains(&&*module)).flat_map(|(words, _)| *words);
        broken
            .extend(forbidden.filter(|word| code.contains(**word)).map(|word| format!("{file} has {word}")));
    }
    assert_eq!(broken, [""; 0]);
}

#[test]
fn only_isa_takes_an_opcodes_name_apart() {
    const TESTS: [&str; 8] = [
        "starts_with(",
        "ends_with(",
        "contains(\"",
        "strip_prefix(",
        "strip_suffix(",
        "split(",
        "replace(",
        "find(\"",
    ];
    const SUBJECTS: [&str; 5] =
        ["opcode.", "opcode.name.", "opcode.name.as_str().", "llvm_name.", "mnemonic."];
    // A literal that is the start or the end of an opcode gives such a test away, whatever it is applied to.
    const PARTS: [&str; 14] = [
        "S_", "V_", "DS_", "SI_", "BUFFER_", "GLOBAL_", "FLAT_", "SCRATCH_", "IMAGE_", "s_", "v_", "ds_",
        "_e32", "_e64",
    ];
    let subjects = TESTS.iter().flat_map(|test| SUBJECTS.map(|subject| format!("{subject}{test}")));
    let literals =
        TESTS.iter().flat_map(|test| PARTS.map(|part| format!("{}\"{part}", test.trim_end_matches('"'))));
    let patterns: Vec<String> = subjects.chain(literals).collect();
    let mut broken = Vec::new();
    for (file, _, code) in sources().into_iter().filter(|(_, module, _)| module != "isa") {
        let code: String = code.split_whitespace().collect();
        broken.extend(
            patterns
                .iter()
                .filter(|pattern| code.contains(*pattern))
                .map(|pattern| format!("{file} has {pattern}")),
        );
    }
    assert_eq!(broken, [""; 0]);
}
