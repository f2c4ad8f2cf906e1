//! Files as people save them, hostile names, limits, and outputs that cannot be written.

use crate::support::{Folder, json, sample, sample_text, stderr, stdout, wavefit};

const IR: &str = "tests/corpus/kernels/basic-saxpy.ll";
const MIR: &str = "tests/inputs/saxpy.mir";
const ASSEMBLY: &str = "tests/inputs/kernels.s";

/// Each sample, and the commands that read it.
pub const READERS: [(&str, &[&str]); 4] = [
    (IR, &["report", "layout", "explain", "alloc", "asm"]),
    (MIR, &["report", "layout", "explain", "alloc", "verify"]),
    (ASSEMBLY, &["report", "layout", "explain", "verify"]),
    ("tests/inputs/build.log", &["report", "explain"]),
];

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    for (path, commands) in READERS {
        let clean = sample_text(path);
        let saved = [
            format!("\u{feff}{}", clean.replace('\n', "\r\n")),
            format!("\n\n{}", clean.trim_end()),
            clean.replace('\n', " \n"),
            clean.replace(" = ", "\t=\t").replace(", ", ",\t"),
        ];
        for command in commands {
            let run = |text: &str| stdout(wavefit(&[command, "-"]).write_stdin(text), 0);
            let expected = run(&clean);
            saved
                .iter()
                .enumerate()
                .for_each(|(way, text)| assert_eq!(run(text), expected, "{command} {path} {way}"));
        }
    }
}

#[test]
fn a_processor_may_be_spelt_in_any_of_its_ways() {
    let layout = |mcpu| {
        json(&mut wavefit(&["layout", IR, "--preload", "4", "--mcpu", mcpu]), 0)["functions"][0].take()
    };
    assert_eq!([layout("GFX942"), layout("MI300X"), layout("mi300x")], [(); 3].map(|()| layout("gfx942")));
    assert_eq!(layout("gfx90a:sramecc+:xnack-")["args"], layout("gfx90a")["args"]);
}

#[test]
fn a_path_may_have_spaces_accents_or_a_leading_dash() {
    let folder = Folder::with(&[("my kernels/größe 1.ll", &sample(IR)), ("-k.ll", &sample(IR))]);
    for command in READERS[0].1 {
        let expected = stdout(&mut wavefit(&[command, IR]), 0);
        for path in
            [&["my kernels/größe 1.ll"][..], &["--", "my kernels/größe 1.ll"], &["./-k.ll"], &["--", "-k.ll"]]
        {
            assert_eq!(stdout(folder.wavefit(&[command]).args(path), 0), expected);
        }
    }
}

#[test]
fn a_misspelt_command_is_not_taken_for_a_file() {
    assert!(stderr(&mut wavefit(&["chek", IR, "--no-scratch"]), 2).contains("'check'"));
    assert!(
        stderr(&mut wavefit(&["--mcpu", "gfx90a", "report", IR]), 2).contains("options go after the command")
    );
}

/// As IR spells it, and as it is: a formula, with a colour, a new line, markup, a quote, a bell and a CSI.
const HOSTILE: (&str, &str) = (r"=größe\1B[31m\0A|<b>\22\07\C2\9B", "=größe\x1b[31m\n|<b>\"\x07\u{9b}");

#[test]
fn a_name_stays_data() {
    let (spelt, name) = HOSTILE;
    let ir = format!(
        "define amdgpu_kernel void @\"{spelt}\"(ptr addrspace(1) %\"{spelt}\") {{\n\
           store i32 1, ptr addrspace(1) %\"{spelt}\" ; \x1b[31m\n  ret void\n}}\n"
    );
    let folder =
        Folder::with(&[("k.ll", &ir), ("bad.ll", &ir.replace("i32 1", "\x1b[31m")), ("=\x1b[31m.ll", &ir)]);
    let runs: [&[&str]; 10] = [
        &["report", ".", "--json"],
        &["report", "."],
        &["report", ".", "--format", "markdown"],
        &["report", ".", "--format", "csv"],
        &["report", "k.ll", "--kernel", "\x1b[31m"],
        &["layout", "k.ll"],
        &["explain", "k.ll", "--arg", name],
        &["alloc", "k.ll"],
        &["asm", "k.ll"],
        &["check", ".", "--min-waves", "9"],
    ];
    for args in runs {
        // With colour on, nothing is stripped on the way out.
        let output = folder.wavefit(args).arg("--color=always").output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(
            text.contains("gr") && !text.contains("e\x1b[31m") && !text.contains(['\x07', '\u{9b}']),
            "{args:?}: {text:?}"
        );
        assert!(!text.contains("=\x1b[31m") && !text.contains("\n|<b>"), "{args:?}: {text:?}");
    }
    assert_eq!(json(&mut folder.wavefit(&["layout", "k.ll"]), 0)["functions"][0]["name"], name);
    // No quoting lets an assembler take such a symbol, so the built-in route refuses it.
    assert_eq!(json(&mut folder.wavefit(&["report", "k.ll"]), 2)["functions"][0]["name"], name);
    let csv = stdout(&mut folder.wavefit(&["report", "=\x1b[31m.ll", "--format", "csv"]), 2);
    let row = csv::Reader::from_reader(csv.as_bytes()).into_records().next().unwrap().unwrap();
    assert!(row[0].starts_with("'=größe") && row.iter().all(|cell| !cell.starts_with('=')), "{row:?}");

    let symbol = "größe: ; s_endpgm # {a}";
    let ir = ir.replacen(spelt, symbol, 1);
    let assembly = stdout(wavefit(&["asm", "-"]).write_stdin(ir), 0);
    let read_back = json(wavefit(&["layout", "-"]).write_stdin(assembly), 0)["functions"][0].take();
    assert_eq!([&read_back["name"], &read_back["args"][0]["name"]], [symbol, name]);
}

#[test]
fn what_is_past_a_limit_is_refused_with_that_limit() {
    let kernel =
        |ty: &str| format!("%t = type {{ i32 }}\ndefine amdgpu_kernel void @k({ty} %a) {{\n  ret void\n}}\n");
    let cases = [
        (kernel(&format!("{}i32{}", "[1 x ".repeat(200_000), "]".repeat(200_000))), "limit of 128 levels"),
        (kernel("[4294967295 x [4294967295 x i64]]"), "limit of 1024 GiB"),
        (kernel("[4294967295 x i8]"), "limit of 256 MiB"),
        (kernel("%t").replace("{ i32 }", "{ i32, %t }"), "contains itself"),
        (sample_text(MIR).replace("%6:", "%4294967295:"), "at most 16777216"),
        (".amdhsa_kernel k\n.rept 1 << 40\ns_nop 0\n.endr\n".into(), "limit of 32 MiB"),
    ];
    for (text, limit) in cases {
        let complaint = stderr(wavefit(&["report", "-"]).write_stdin(text), 2);
        assert!(complaint.contains(limit), "{limit}: {complaint}");
    }
    let folder = Folder::with(&[("k.ll", &sample_text(IR).repeat(4))]);
    std::fs::File::options().write(true).open(folder.path("k.ll")).unwrap().set_len(501 << 20).unwrap();
    assert!(stderr(&mut folder.wavefit(&["report", "k.ll"]), 2).contains("limit of 500 MiB"));
}

#[test]
fn recursive_calls_and_irreducible_loops_end() {
    let ir = "define void @f() {\n  call void @g()\n  ret void\n}\ndefine void @g() {\n  call void @f()\n  ret void\n}\n\
              define amdgpu_kernel void @recursive() {\n  call void @f()\n  ret void\n}\n\
              define amdgpu_kernel void @irreducible(i1 %c, i1 %d) {\n  br i1 %c, label %a, label %b\n\
              a:\n  br i1 %d, label %b, label %end\nb:\n  br label %a\nend:\n  ret void\n}\n";
    let layout = json(wavefit(&["layout", "-"]).write_stdin(ir), 0);
    assert_eq!(layout["functions"][1]["name"], "irreducible");
    for command in ["report", "explain", "asm"] {
        let output = wavefit(&[command, "-"]).write_stdin(ir).output().unwrap();
        let is_refused =
            output.status.code() == Some(2) && String::from_utf8_lossy(&output.stderr).contains("help: ");
        assert!(output.status.success() || is_refused, "{command}: {output:?}");
    }
}

#[test]
fn an_output_never_replaces_its_input() {
    let folder =
        Folder::with(&[("k.ll", &sample(IR)), ("k.mir", &sample(MIR)), ("build/k.s", &sample(ASSEMBLY))]);
    std::fs::hard_link(folder.path("k.ll"), folder.path("same.ll")).unwrap();
    let runs: [&[&str]; 4] = [
        &["asm", "k.ll", "-o", "./k.ll"],
        &["asm", "k.ll", "-o", "same.ll"],
        &["alloc", "k.mir", "-o", "k.mir"],
        &["check", "build", "--save-baseline", "build/k.s"],
    ];
    for args in runs {
        assert!(stderr(&mut folder.wavefit(args), 2).contains("is the input"), "{args:?}");
    }
    assert_eq!(
        ["k.ll", "k.mir", "build/k.s"].map(|name| folder.read(name)),
        [IR, MIR, ASSEMBLY].map(sample_text)
    );
}

#[test]
fn a_failed_run_leaves_the_old_output() {
    let folder = Folder::with(&[("cut.ll", &&sample(IR)[..900]), ("out.s", &"earlier")]);
    stderr(&mut folder.wavefit(&["asm", "cut.ll", "-o", "out.s"]), 2);
    stderr(&mut folder.wavefit(&["asm", "cut.ll", "-o", "new.s"]), 2);
    assert_eq!(
        (folder.read("out.s"), folder.names()),
        ("earlier".into(), vec!["cut.ll".into(), "out.s".into()])
    );
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::symlink;
    use std::process::Command;

    use super::*;

    const WAVEFIT: &str = env!("CARGO_BIN_EXE_wavefit");

    #[test]
    fn a_closed_pipe_ends_quietly() {
        for args in [
            &["report", ASSEMBLY][..],
            &["asm", IR, "--route", "builtin"],
            &["completions", "zsh"],
            &["--help"],
        ] {
            let (reader, writer) = std::io::pipe().unwrap();
            drop(reader);
            let output = Command::new(WAVEFIT).args(args).stdout(writer).output().unwrap();
            assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{args:?}");
        }
    }

    #[test]
    fn a_file_is_written_exactly_except_to_a_terminal() {
        let mir = sample_text(MIR).replacen("; ModuleID", "; \x1b[31m ModuleID", 1);
        let (folder, args) = (Folder::with(&[("k.mir", &mir)]), ["alloc", "k.mir", "-o", "-"]);
        assert!(stdout(&mut folder.wavefit(&args), 0).contains("; \x1b[31m ModuleID"));

        let terminal = portable_pty::native_pty_system().openpty(Default::default()).unwrap();
        let mut command = portable_pty::CommandBuilder::new(WAVEFIT);
        command.args(args);
        command.cwd(folder.path(""));
        let mut child = terminal.slave.spawn_command(command).unwrap();
        drop(terminal.slave);
        let shown = std::io::read_to_string(terminal.master.try_clone_reader().unwrap()).unwrap();
        assert!(child.wait().unwrap().success() && shown.contains("; \u{fffd}[31m ModuleID"));
    }

    /// A limit on the size of files fails a write as a full disk does.
    #[test]
    fn a_full_disk_leaves_the_old_output_and_no_other_file() {
        let folder = Folder::with(&[("k.ll", &sample(IR)), ("k.s", &sample(ASSEMBLY)), ("out", &"earlier")]);
        for args in ["asm k.ll --route builtin -o out", "check k.s --lds 0 --save-baseline out"] {
            let mut limited = Command::new("/bin/sh");
            limited
                .args(["-c", &format!("ulimit -f 1; exec \"$0\" {args}"), WAVEFIT])
                .current_dir(folder.path(""));
            assert!(stderr(&mut limited.into(), 2).contains("cannot write out"));
            assert_eq!(folder.read("out"), "earlier");
            assert_eq!(folder.names(), ["k.ll", "k.s", "out"]);
        }
    }

    #[test]
    fn links_are_read_once_and_their_cycles_end() {
        let folder = Folder::with(&[("lib/k.so.1", &sample("tests/inputs/host.o"))]);
        for (target, link) in [("k.so.1", "lib/k.so"), ("..", "lib/up"), ("self", "self")] {
            symlink(target, folder.path(link)).unwrap();
        }
        assert_eq!(json(&mut folder.wavefit(&["report", "."]), 0)["functions"].as_array().unwrap().len(), 6);
        assert!(stderr(&mut folder.wavefit(&["report", "self"]), 2).contains("cannot read self"));
    }

    #[test]
    fn an_output_that_is_a_link_stays_one() {
        let folder = Folder::with(&[("k.s", &sample(ASSEMBLY)), ("real.json", &"earlier")]);
        symlink("real.json", folder.path("link.json")).unwrap();
        stdout(&mut folder.wavefit(&["check", "k.s", "--save-baseline", "link.json"]), 0);
        assert!(folder.path("link.json").is_symlink() && folder.read("real.json").contains("\"tile\""));
    }
}
