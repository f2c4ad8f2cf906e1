//! Files as libraries ship them, read with no LLVM.

use insta::assert_snapshot;

use crate::inputs::{bundle, fields, plain_bundle};
use crate::support::{Folder, json, sample, sample_text, stderr, stdout, wavefit};

const CODE_OBJECT: &str = "tests/inputs/kernels.co";
const COUNTS: &[&str] = &["/name", "/mcpu", "/compiler/vgprs", "/compiler/lds_bytes", "/compiler/occupancy"];

fn counts(command: &mut assert_cmd::Command) -> String {
    fields(&json(command, 0), COUNTS).join("\n")
}

fn first_error(command: &mut assert_cmd::Command) -> String {
    stderr(command, 2).lines().find(|line| line.starts_with("error")).unwrap().to_owned()
}

/// An archive's magic and members. A thin one's members have no bytes in it.
fn archive(magic: &str, members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut bytes = magic.as_bytes().to_vec();
    for (name, member) in members {
        bytes.extend(format!("{:<48}{:<10}`\n", format!("{name}/"), member.len()).bytes());
        if !magic.contains("thin") {
            bytes.extend(*member);
            bytes.resize(bytes.len().next_multiple_of(2), b'\n');
        }
    }
    bytes
}

#[test]
fn version_2_opens_as_an_object_and_as_assembly() {
    let object = counts(&mut wavefit(&["report", "tests/inputs/version-2.co"]));
    assert_snapshot!(object, @"fill gfx906:sramecc-:xnack- 50 2048 4");
    let assembly = counts(&mut wavefit(&["report", "tests/corpus/faults/version_2.s", "--mcpu", "gfx906"]));
    assert_snapshot!(assembly, @"fill gfx906 52 2048 4");
    assert!(stdout(&mut wavefit(&["layout", "tests/inputs/version-2.co"]), 0).contains("value"));
}

#[test]
fn device_code_is_found_in_host_bitcode_and_in_offload_binaries() {
    assert_snapshot!(counts(&mut wavefit(&["report", "tests/inputs/lto.o"])), @"hungry gfx90a 201 0 2");
    assert_snapshot!(first_error(&mut wavefit(&["report", "tests/inputs/offloading.o"])), @"error: tests/inputs/offloading.o is bitcode, and llvm-dis was not found");
}

#[test]
fn archives_give_the_kernels_of_bundles_and_of_members_that_they_only_name() {
    let (bundle, lto) = (plain_bundle(), sample("tests/inputs/lto.o"));
    let members = [("k.o", &bundle[..]), ("lto.o", &lto), ("notes", b"text")];
    let (whole, thin) = (archive("!<arch>\n", &members), archive("!<thin>\n", &members[..2]));
    let folder = Folder::with(&[("whole.a", &whole), ("lib/thin.a", &thin), ("lib/k.o", &bundle)]);
    let expected = counts(&mut folder.wavefit(&["report", "whole.a"]));
    assert_eq!(expected.lines().count(), 4);
    assert_snapshot!(first_error(&mut folder.wavefit(&["report", "lib/thin.a"])), @"error: lib/thin.a is a thin archive, and its member lib/lto.o is missing");
    folder.write("lib/lto.o", &lto);
    assert_eq!(counts(&mut folder.wavefit(&["report", "lib/thin.a"])), expected);
    assert_eq!(counts(&mut folder.wavefit(&["report", "lib"])), expected);
}

#[test]
fn code_that_cannot_be_read_is_named_and_spoils_no_other() {
    let known = sample(CODE_OBJECT);
    let mut unknown = known.clone();
    unknown[48] = 0xee;
    let name = memchr::memmem::find(&unknown, b"gfx942").unwrap();
    unknown[name..name + 6].copy_from_slice(b"gfx999");
    let spir_v = ("hip-spirv64-amd-amdhsa--amdgcnspirv", &b"\x03\x02\x23\x07\0\0"[..]);
    let mixed = bundle(&[
        ("hipv4-amdgcn-amd-amdhsa--gfx942", &known),
        ("hipv4-amdgcn-amd-amdhsa--gfx999", &unknown),
        spir_v,
    ]);
    let mut stripped = sample("tests/inputs/host.o");
    empty_fat_binary(&mut stripped);
    let folder = Folder::with(&[
        ("mixed", &mixed),
        ("spirv", &bundle(&[spir_v])),
        ("k.dll", b"MZ\0\0 .hip_fat"),
        ("stripped.so", &stripped),
    ]);
    assert_eq!(counts(&mut folder.wavefit(&["report", "mixed", "--mcpu", "gfx942"])).lines().count(), 3);
    assert!(stdout(&mut folder.wavefit(&["report", "mixed"]), 2).contains("reverse"));
    let refusals = ["mixed", "spirv", "k.dll", "stripped.so"]
        .map(|file| first_error(&mut folder.wavefit(&["report", file])));
    assert_snapshot!(refusals.join("\n"), @r"
    error: not read: mixed has code for an unknown processor, gfx999
    error: not read: spirv has SPIR-V (amdgcnspirv), which gets its registers only when it is loaded
    error: not read: k.dll has GPU code in a Windows (COFF) file
    error: not read: stripped.so has GPU code that is kept in a kpack archive
    ");
}

/// Makes `.hip_fatbin` a section of type NOBITS, as ROCm's kpack does.
fn empty_fat_binary(host: &mut [u8]) {
    let number = |bytes: &[u8], at: usize| u64::from_le_bytes(bytes[at..at + 8].try_into().unwrap()) as usize;
    let contents = memchr::memmem::find(host, b"CCOB").unwrap();
    let header =
        (number(host, 40)..).step_by(64).find(|&header| number(host, header + 24) == contents).unwrap();
    host[header + 4] = 8;
}

#[test]
fn a_code_object_needs_no_target_in_its_metadata() {
    let mut object = sample(CODE_OBJECT);
    let key = memchr::memmem::find(&object, b"amdhsa.target").unwrap();
    object[key] = b'x';
    assert_eq!(
        counts(wavefit(&["report", "-"]).write_stdin(object)),
        counts(&mut wavefit(&["report", CODE_OBJECT]))
    );
}

#[test]
fn debug_information_names_the_arguments() {
    let layout = json(&mut wavefit(&["layout", "tests/inputs/debug.co", "--kernel", "scale"]), 0);
    let names = fields(&layout, &["/args/0/name", "/args/1/name", "/args/2/name"]);
    assert_eq!(names, ["n a y"]);
}

#[test]
fn a_listing_gives_its_registers_with_or_without_addresses() {
    let listing = sample_text("tests/inputs/kernels.dis");
    let bare: String = listing
        .lines()
        .map(|line| {
            format!(
                "{}\n",
                line.split("//").next().unwrap().trim_start_matches(|c: char| c.is_ascii_hexdigit())
            )
        })
        .collect();
    let report = |text: &str| counts(wavefit(&["report", "-", "--mcpu", "gfx942"]).write_stdin(text));
    assert_snapshot!(report(&listing), @r"
    tile gfx942 3 0 8
    reverse gfx942 4 0 8
    _ZN4demo5scaleIfEEviT_PS1_ gfx942 2 0 8
    ");
    assert_eq!(report(&bare), report(&listing));
    let explained = stdout(wavefit(&["explain", "-", "--mcpu", "gfx942"]).write_stdin(listing), 0);
    assert!(
        explained.contains("a listing does not say how much") && !explained.contains("Healthy"),
        "{explained}"
    );
}

const DESCRIBED: &str = ".amdgcn_target \"amdgcn-amd-amdhsa--gfx90a\"\nk: s_endpgm\n.amdhsa_kernel k\n\
    .amdhsa_next_free_vgpr BASE + EXTRA + .amdgcn.gfx_generation_stepping\n.amdhsa_next_free_sgpr 2\n.end_amdhsa_kernel\n";

#[test]
fn includes_nest_and_symbols_come_from_the_command_line() {
    let folder = Folder::with(&[
        ("src/k.s", &".include \"near.inc\"\n"),
        ("src/near.inc", &".ifndef BASE\nBASE = 20\n.include \"near.inc\"\n.include \"far.inc\"\n.endif\n"),
        ("other/far.inc", &DESCRIBED),
    ]);
    for path in ["src/k.s", "src"] {
        let found = counts(&mut folder.wavefit(&["report", path, "-I", "other", "--defsym", "EXTRA=0x10"]));
        assert_eq!(found.lines().next(), Some("k gfx90a 46 0 8"));
    }
    assert!(
        stderr(&mut folder.wavefit(&["report", "src/k.s", "-I", "other"]), 2)
            .contains("--defsym EXTRA=VALUE")
    );
    assert!(stderr(&mut folder.wavefit(&["report", "src/k.s"]), 2).contains("-I DIR"));
}

#[test]
fn a_check_does_not_pass_over_a_file_whose_include_is_missing() {
    let folder = Folder::with(&[
        ("src/fine.s", &DESCRIBED),
        ("src/k.s", &".include \"near.inc\"\n"),
        ("src/near.inc", &".include \"far.inc\"\n"),
        ("for-a-cpu/far.inc", &"main: ret\n"),
    ]);
    let check = ["check", "src", "--min-waves=1", "--defsym=BASE=1", "--defsym=EXTRA=1"];
    assert!(stderr(&mut folder.wavefit(&check), 3).contains("k.s includes a file that cannot be found"));
    folder.wavefit(&check).args(["-I", "for-a-cpu"]).assert().success();
}

#[test]
fn includes_that_never_end_are_refused() {
    let twice = |next: usize| format!(".include \"{next}.inc\"\n").repeat(2);
    let folder = Folder::with(&[
        ("self.s", &"s_endpgm\n.include \"self.s\"\n"),
        ("wide.s", &format!("s_endpgm\n{}", twice(0))),
    ]);
    (0..30).for_each(|depth| {
        folder
            .write(&format!("{depth}.inc"), if depth < 29 { twice(depth + 1) } else { ";".repeat(1 << 20) });
    });
    let refusals = ["self.s", "wide.s"].map(|file| first_error(&mut folder.wavefit(&["report", file])));
    assert_snapshot!(refusals.join("\n"), @r"
    error: `self.s` includes itself deeper than the limit of 32, in self.s
    error: includes, macros and repeats expand past the limit of 32 MiB, in 28.inc
    ");
}

#[test]
fn a_cycle_is_refused_before_llvm_mc_can_follow_it() {
    let text = "s_endpgm\n.altmacro\n.macro m a\ns_nop \\a\n.endm\nm <1>\n.include \"again.inc\"\n";
    let folder = Folder::with(&[("k.s", &text), ("again.inc", &".include \"again.inc\"\n")]);
    assert_eq!(
        first_error(&mut folder.wavefit(&["report", "k.s"])),
        "error: again.inc includes itself, by way of k.s"
    );
}

#[test]
fn assembly_that_is_cut_off_anywhere_after_its_first_function_starts_is_an_error() {
    let text = sample_text("tests/inputs/kernels.s");
    let start = text.find("s_load").unwrap();
    let ends = text
        .match_indices('\n')
        .map(|(end, _)| end)
        .filter(|&end| end > start && end < text.rfind(".end_amdgpu").unwrap());
    for end in ends.step_by(17) {
        let folder = Folder::with(&[("cut.s", &&text[..end]), ("good.co", &sample(CODE_OBJECT))]);
        assert!(
            stderr(&mut folder.wavefit(&["report", "."]), 2).contains("cut short"),
            "{}",
            &text[end - 80..end]
        );
    }
}

#[test]
fn a_file_with_only_a_code_objects_name_is_an_error_in_a_folder() {
    let folder = Folder::with(&[
        ("a.hsaco", &""),
        ("b.co", &"version https://git-lfs.example/v1\n"),
        ("flow.co", &"define flow greeting\n"),
    ]);
    let errors = stderr(&mut folder.wavefit(&["report", "."]), 2);
    assert_snapshot!(errors.lines().filter(|line| line.starts_with("error")).collect::<Vec<_>>().join("\n"), @r"
    error: ./a.hsaco is empty
    error: ./b.co is a Git LFS pointer
    ");
}

#[test]
fn padding_is_not_use_and_a_newer_llvm_has_its_own_rules() {
    let text = sample_text("tests/inputs/kernels.s");
    let figures = |text: String| {
        let report = json(wavefit(&["report", "-", "--kernel", "tile"]).write_stdin(text), 0);
        fields(
            &report,
            &["/compiler/vgprs", "/compiler/agprs", "/compiler/occupancy", "/compiler/limited_by"],
        )
        .concat()
    };
    // As llc 19 pads for at most 4 waves.
    assert_snapshot!(figures(text.replace("next_free_vgpr 129", "next_free_vgpr 97")), @"3 0 3 [lds]");
    // 13,100 bytes leave 5 workgroups unrounded, and 4 in granules.
    let newer = text
        .replace("20000", "13100")
        .replace("next_free_vgpr 129", "next_free_vgpr 97")
        .replace("Occupancy: 3", "Occupancy: 4");
    assert_snapshot!(figures(newer), @"3 0 4 [lds]");
}

#[test]
fn a_vgpr_may_pass_accum_offset_up_to_the_first_agpr_that_is_named() {
    let text = sample_text("tests/corpus/faults/above_accum_offset.s");
    stdout(wavefit(&["verify", "-", "--kernel", "inside"]).write_stdin(text.as_str()), 0);
    let aliased = text.replace("s_nop 2", "v_accvgpr_write_b32 a4, 0");
    assert!(
        stderr(wavefit(&["verify", "-", "--kernel", "inside"]).write_stdin(aliased), 1)
            .contains("allows 20 VGPRs")
    );
}

#[test]
fn instructions_written_as_numbers_never_pass_unseen() {
    assert_snapshot!(first_error(&mut wavefit(&["verify", "tests/corpus/faults/raw_words.s"])), @"error: tests/corpus/faults/raw_words.s has instructions that are written as numbers, and llvm-mc was not found");
}

#[test]
fn gluon_has_its_arguments_names_in_the_ttgir() {
    let folder = Folder::with(&[]);
    let entry = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/inputs/triton/warps-4");
    for file in entry.read_dir().unwrap().map(Result::unwrap) {
        let name = file.file_name().into_string().unwrap();
        folder.write(&name.replace(".ttir", ".ttgir"), std::fs::read(file.path()).unwrap());
    }
    let names = |command: &mut assert_cmd::Command| fields(&json(command, 0), &["/args/0/name"]);
    let expected = names(&mut wavefit(&["layout", "tests/inputs/triton/warps-4"]));
    assert_ne!(expected, ["null"]);
    assert_eq!(names(&mut folder.wavefit(&["layout", "."])), expected);
}

#[test]
fn sgprs_that_cost_a_wave_only_on_the_hardware_are_named_as_the_cause() {
    let text = sample_text("tests/corpus/faults/above_accum_offset.s")
        .replace("next_free_sgpr 2", "next_free_sgpr 84");
    let explained = json(wavefit(&["explain", "-", "--kernel", "inside"]).write_stdin(text), 0);
    let mut findings = explained["functions"][0]["findings"].as_array().unwrap().iter();
    let figures = &findings.find(|finding| finding["code"] == "hardware_lower").unwrap()["figures"];
    assert_eq!([&figures["occupancy"], &figures["fitting_sgprs"]], [8, 80]);
}
