//! Damaged files never crash or hang a command: seeded mutations, and each input that fuzzing found.

use std::path::Path;
use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use crate::hard_to_break::READERS;
use crate::support::{sample, wavefit};

/// Only there so that a hang fails the test.
const PATIENCE: Duration = Duration::from_secs(120);

const SHIPPED: &[&str] = &[
    "tests/inputs/debug.co",
    "tests/inputs/kernels.dis",
    "tests/inputs/lto.o",
    "tests/inputs/offloading.o",
    "tests/inputs/version-2.co",
    "tests/corpus/faults/high_registers.s",
    "tests/corpus/faults/included.s",
    "tests/corpus/faults/version_2.s",
];

/// A command ends with a status of its own, and says why if it refuses.
fn survives(args: &[&str], input: &[u8]) {
    let output = wavefit(args).write_stdin(input).timeout(PATIENCE).output().unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr);
    match output.status.code() {
        Some(0 | 1 | 3) => {}
        Some(2) => {
            assert!(complaint.contains("error"), "{args:?} gave no reason");
            assert!(!complaint.contains("the checker rejects"), "{args:?}: {complaint}");
        }
        _ => panic!("{args:?} ended with {}: {complaint}", output.status),
    }
}

#[derive(Clone, Debug)]
enum Mutation {
    Truncate(Index),
    SetByte(Index, u8),
    /// The next number becomes this one.
    SetNumber(Index, &'static str),
    DropLine(Index),
    CopyLine {
        from: Index,
        to: Index,
    },
}

impl Mutation {
    fn apply(&self, mut bytes: Vec<u8>) -> Vec<u8> {
        let Some(length) = Some(bytes.len()).filter(|&length| length > 0) else { return bytes };
        let mut lines: Vec<&[u8]> = bytes.split_inclusive(|&byte| byte == b'\n').collect();
        match *self {
            Mutation::Truncate(at) => bytes.truncate(at.index(length)),
            Mutation::SetByte(at, byte) => bytes[at.index(length)] = byte,
            Mutation::SetNumber(at, number) => {
                let start =
                    (at.index(length)..length).find(|&at| bytes[at].is_ascii_digit()).unwrap_or(length);
                let end = (start..length).find(|&at| !bytes[at].is_ascii_digit()).unwrap_or(length);
                bytes.splice(start..end, number.bytes());
            }
            Mutation::DropLine(at) => {
                lines.remove(at.index(lines.len()));
                return lines.concat();
            }
            Mutation::CopyLine { from, to } => {
                lines.insert(to.index(lines.len()), lines[from.index(lines.len())]);
                return lines.concat();
            }
        }
        bytes
    }
}

fn mutations() -> impl Strategy<Value = Vec<Mutation>> {
    const NUMBERS: &[&str] = &["0", "1", "3", "-1", "257", "65536", "4294967295", "18446744073709551616"];
    let at = any::<Index>;
    let one = prop_oneof![
        1 => at().prop_map(Mutation::Truncate),
        3 => (at(), any::<u8>()).prop_map(|(at, byte)| Mutation::SetByte(at, byte)),
        6 => (at(), select(NUMBERS)).prop_map(|(at, number)| Mutation::SetNumber(at, number)),
        3 => at().prop_map(Mutation::DropLine),
        3 => (at(), at()).prop_map(|(from, to)| Mutation::CopyLine { from, to }),
    ];
    prop::collection::vec(one, 1..4)
}

fn mutated(path: &str, mutations: &[Mutation]) -> Vec<u8> {
    mutations.iter().fold(sample(path), |bytes, mutation| mutation.apply(bytes))
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_damaged_text_is_read_or_refused(reader in select(&READERS[..]), command: Index, edits in mutations()) {
        survives(&[reader.1[command.index(reader.1.len())], "-"], &mutated(reader.0, &edits));
    }

    #[test]
    fn a_damaged_file_of_a_shipped_library_is_read_or_refused(file in select(SHIPPED), command in select(&["report", "verify", "alloc"][..]), edits in mutations()) {
        survives(&[command, "-", "-I", "tests/corpus/faults/parts", "--defsym", "TAPS=4", "--defsym", "STAGED=1"], &mutated(file, &edits));
    }

    #[test]
    fn a_damaged_container_or_baseline_is_read_or_refused(kind in 0..3, edits in mutations()) {
        match kind {
            0 => survives(&["layout", "-"], &mutated("tests/inputs/kernels.co", &edits)),
            1 => survives(&["report", "-"], &mutated("tests/inputs/host.o", &edits)),
            _ => {
                let baseline = mutated("tests/inputs/baseline-1.json", &edits);
                survives(&["check", "tests/inputs/host.o", "--baseline", "-"], &baseline);
            }
        }
    }
}

#[test]
fn what_fuzzing_found_stays_fixed() {
    let found = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/inputs/found");
    for file in found.read_dir().unwrap() {
        let input = std::fs::read(file.unwrap().path()).unwrap();
        for command in ["report", "layout", "explain", "alloc", "asm", "verify"] {
            survives(&[command, "-"], &input);
        }
    }
}
