//! Our padding of hazards against llc's. The assembler turns our code back into LLVM's instructions, and llc's hazard
//! passes, given them as MIR, must find nothing to add. Its verifier checks their operands too.

use std::collections::HashMap;
use std::sync::LazyLock;

use rayon::prelude::*;

use crate::compile::{assemble, lanes_of, mcpu_of, sample, try_assemble};
use crate::support::{Folder, sample_text};
use crate::tools::{corpus, own_processor, run};

const PROCESSORS: [&str; 10] = [
    "gfx900",
    "gfx908",
    "gfx90a",
    "gfx942",
    "gfx950",
    "gfx1030",
    "gfx1100",
    "gfx1100 wave64",
    "gfx1201",
    "gfx1201 wave64",
];

/// The fields of each row of the instruction table, by opcode.
static TABLE: LazyLock<HashMap<&str, Vec<&str>>> = LazyLock::new(|| {
    let rows = include_str!("../../assets/isa/opcodes.tsv")
        .lines()
        .map(|line| line.split('\t').chain([""; 6]).collect::<Vec<_>>());
    rows.map(|fields| (fields[0], fields)).collect()
});

/// The opcodes that some generation spells as each mnemonic.
static SPELLED: LazyLock<HashMap<&str, Vec<&str>>> = LazyLock::new(|| {
    let mut spelled = HashMap::<_, Vec<_>>::new();
    for (&opcode, row) in TABLE.iter() {
        for (_, mnemonic) in row[6].split(' ').filter_map(|entry| entry.split_once('=')) {
            spelled.entry(mnemonic).or_default().push(opcode);
        }
    }
    spelled
});

/// The opcode that MIR has for one of the assembler's, which is often named for its mnemonic.
fn pseudo(real: &str, mnemonic: &str, operands: &[String], processor: &str) -> &'static str {
    let encoding = match &mcpu_of(processor)[3..] {
        "90a" => 4,
        "942" | "950" => 5,
        gfx9 if gfx9.starts_with('9') => 3,
        rdna => 6 + usize::from(rdna.as_bytes()[1] - b'0'),
    };
    let index = |name: &str| {
        ["6", "7", "8", "9", "90a", "942", "10", "11", "12", "1250"]
            .iter()
            .position(|&known| known == name)
            .unwrap()
    };
    let is_spelled = |entry: &str| {
        let Some(range) = entry.strip_suffix(mnemonic).and_then(|rest| rest.strip_suffix('=')) else {
            return false;
        };
        range.split_once('-').is_some_and(|(first, last)| (index(first)..=index(last)).contains(&encoding))
    };
    let has_agprs = operands.first().is_some_and(|result| result.starts_with("$agpr"));
    let lanes = format!("_w{}", lanes_of(processor));
    // The words of a name that tell forms apart must be in both names or in neither.
    let words = [
        "_e32", "_dpp", "_sdwa", "_SADDR", "_ST_", "_SVS", "_OFFEN", "_BOTHEN", "_IDXEN", "_OFFSET",
        "_ADDR64", "_TFE", "_LDS", "_t16",
    ];
    let misfit = |name: &str| {
        let is_scale = |word: &&str| word.starts_with('f') && word.len() == 2;
        let mut misfits =
            words.iter().filter(|word| format!("{name}_").contains(**word) != real.contains(**word)).count()
                * 100;
        misfits +=
            100 * usize::from(!name.starts_with("DS_") && name.contains("_RTN") != real.contains("_RTN"));
        misfits += 100 * usize::from(name.contains("MFMA") && name.contains("vgprcd") == has_agprs);
        misfits +=
            100 * usize::from(name.contains("WMMA") && !(name.contains(&lanes) && name.contains("twoaddr")));
        misfits += 100 * usize::from(!name.split('_').filter(is_scale).eq(real.split('_').filter(is_scale)));
        misfits += 50 * usize::from(name.contains("_IMM") != real.contains("_IMM") || name.contains("_SGPR"));
        misfits +=
            50 * usize::from(name.starts_with("DS_") && !name.ends_with("_gfx9") || name.starts_with("SI_"));
        misfits +=
            50 * usize::from(name.starts_with("BUFFER") && name.contains("VBUFFER") != (encoding == 8));
        misfits + name.len()
    };
    let rows =
        SPELLED[mnemonic].iter().map(|opcode| &TABLE[opcode]).filter(|row| row[6].split(' ').any(is_spelled));
    rows.map(|row| row[0])
        .min_by_key(|name| (misfit(name), *name))
        .unwrap_or_else(|| panic!("no opcode for {real}"))
}

type Opcodes = HashMap<String, &'static str>;

/// One `<MCInst …>` of `llvm-mc --show-inst` as a line of MIR.
fn instruction(
    mnemonic: &str,
    shown: &str,
    labels: &[&str],
    processor: &str,
    opcodes: &mut Opcodes,
) -> String {
    let operand = |text: &str| match text.split('>').next().unwrap().split_once(':').unwrap() {
        ("Reg", name) => {
            let suffixes = ["_vi", "_gfxpre11", "_gfx11plus", "_gfx9plus"];
            suffixes.iter().fold(format!("${}", name.to_lowercase()), |name, suffix| name.replace(suffix, ""))
        }
        ("Imm", value) => value.to_owned(),
        (_, symbol) => labels
            .iter()
            .position(|&label| label == symbol)
            .map_or("4096".into(), |index| format!("%bb.{}", index + 1)),
    };
    let mut operands: Vec<String> = shown.split("<MCOperand ").skip(1).map(operand).collect();
    let real = shown.split([' ', '\n', '>']).nth(1).unwrap();
    let stem = ["_dpp", "_e32", "_e64"].iter().fold(mnemonic, |stem, suffix| stem.trim_end_matches(suffix));
    let opcode = *opcodes.entry(real.to_owned()).or_insert_with(|| pseudo(real, stem, &operands, processor));
    let row = &TABLE[opcode];
    // Where the data of a GWS instruction must be even, MIR has it as a pair.
    if let Some((file, number)) = operands.first().and_then(|data| data.split_once("gpr"))
        && row[2].contains("GWS")
        && processor >= "gfx90a"
    {
        operands[0] = format!("{file}gpr{number}_{}gpr{}", &file[1..], number.parse::<u32>().unwrap() + 1);
    }
    // MIR has the hardware register's field as a signed number.
    if opcode == "S_SETREG_B32" {
        operands[1] = (operands[1].parse::<u16>().unwrap() as i16).to_string();
    }
    // MIR has no dpp8, so it stands as a DPP move with another pattern.
    if real.contains("_dpp8") {
        operands.truncate(3);
    }
    operands.resize(row[3].split_whitespace().count(), "0".into());
    for (operand, class) in operands.iter_mut().zip(row[3].split(' ')) {
        if class.starts_with('=') {
            *operand = format!("def {}{operand}", if class.contains('&') { "early-clobber " } else { "" });
        }
    }
    operands.extend(
        row[5].split_whitespace().map(|register| format!("implicit-def ${}", register.to_lowercase())),
    );
    operands
        .extend(row[4].split_whitespace().map(|register| format!("implicit ${}", register.to_lowercase())));
    // The table leaves flat scratch out, and the mode marks an instruction as ours.
    operands
        .extend((row[2].contains("FLAT") || row[2].contains("SCRATCH")).then(|| "implicit $flat_scr".into()));
    operands.push("implicit $mode".into());
    format!("    {opcode} {}\n", operands.join(", "))
}

/// One function's listing as MIR. Its labels number the first blocks, and each jump ends one.
fn function(index: usize, listing: &str, processor: &str, opcodes: &mut Opcodes) -> String {
    let labels: Vec<&str> = listing.lines().filter_map(|line| line.strip_suffix(':')).collect();
    let is_kernel = listing.contains("s_endpgm") && !listing.contains("s_setpc");
    let mut mir =
        format!("---\nname: {}{index}\nbody: |\n  bb.0:\n", if is_kernel { "kernel" } else { "callable" });
    let (mut unnamed, mut mnemonic) = (labels.len() + 1.., "");
    for (position, piece) in listing.split("<MCInst ").enumerate() {
        if position > 0 {
            mir += &instruction(mnemonic, piece, &labels, processor, opcodes);
        }
        let own = piece
            .lines()
            .filter_map(|line| labels.iter().position(|&label| Some(label) == line.strip_suffix(':')));
        let jumps = ["branch", "setpc", "endpgm"].iter().any(|word| mnemonic.contains(word));
        let after_jump =
            if jumps && piece.contains("\n\t") && !piece.contains(":\n") { unnamed.next() } else { None };
        mir.extend(own.map(|index| index + 1).chain(after_jump).map(|block| format!("  bb.{block}:\n")));
        mnemonic = piece.lines().last().unwrap().split_whitespace().next().unwrap_or_default();
    }
    mir + "...\n"
}

/// The IR that tells llc which functions are kernels: only those start with no hazard.
fn declarations(mir: &str) -> String {
    let convention = |name: &str| if name.starts_with("kernel") { "amdgpu_kernel" } else { "" };
    let names = mir.lines().filter_map(|line| line.strip_prefix("name: "));
    names.fold("--- |\n".to_owned(), |ir, name| {
        ir + &format!("  define {} void @{name}() {{ unreachable }}\n", convention(name))
    }) + "...\n"
}

/// The fields that a `s_waitcnt_depctr` waits for, as bits.
fn awaited(line: &str) -> Option<u32> {
    let mask: i32 = line.split_once("S_WAITCNT_DEPCTR ")?.1.split(',').next()?.parse().ok()?;
    Some(!mask as u32 & 0xff03)
}

/// The first place where llc would add something to `assembly`.
fn missing_padding(assembly: &str, processor: &str) -> Option<String> {
    let folder = Folder::with(&[("ours.s", &assembly)]);
    let [text, mir] = ["ours.s", "ours.mir"].map(|name| folder.path(name).display().to_string());
    let flags =
        [format!("-mcpu={}", mcpu_of(processor)), format!("-mattr=+wavefrontsize{}", lanes_of(processor))];
    let listing =
        run("llvm-mc-22", &["-triple=amdgcn-amd-amdhsa", &flags[0], &flags[1], "--show-inst", &text]);
    let bodies = listing.split(",@function\n").skip(1).map(|rest| rest.split(".Lfunc_end").next().unwrap());
    let mut opcodes = Opcodes::new();
    let before: String =
        bodies.enumerate().map(|(index, body)| function(index, body, processor, &mut opcodes)).collect();
    folder.write("ours.mir", declarations(&before) + &before);
    let passes = "-run-pass=post-RA-hazard-rec,amdgpu-wait-sgpr-hazards";
    let after = run("llc-22", &["-mtriple=amdgcn-amd-amdhsa", &flags[0], &flags[1], passes, &mir, "-o", "-"]);

    // llc may merge its waits with ours, or repeat one that we have. So the waits between two instructions are compared
    // as a whole, and where it moved one of ours later, we need only have had that one.
    let is_instruction =
        |line: &&str| line.starts_with("    ") && line.contains('_') && !line.contains("successors:");
    let (mut ours, theirs) = (
        before.lines().filter(is_instruction).peekable(),
        Vec::from_iter(
            after
                .split("\nbody:")
                .skip(1)
                .flat_map(|body| body.split("\n...").next().unwrap().lines())
                .filter(is_instruction),
        ),
    );
    let (mut wanted, mut moved) = (0, 0);
    for (index, line) in theirs.iter().enumerate() {
        if let Some(fields) = awaited(line) {
            wanted |= fields;
            continue;
        }
        let have = std::iter::from_fn(|| awaited(ours.next_if(|line| awaited(line).is_some())?))
            .fold(0, |all, fields| all | fields);
        if !line.contains("$mode") || wanted & !(have | moved) != 0 {
            return Some(theirs[index.saturating_sub(8)..=index].join("\n"));
        }
        (wanted, moved) = (0, (moved | have) & !wanted);
        ours.next();
    }
    None
}

pub fn check(assembly: &str, processor: &str) {
    if let Some(place) = missing_padding(assembly, processor) {
        panic!("llc adds to our code on {processor}:\n{place}");
    }
}

#[test]
fn llc_adds_nothing_to_our_code_on_any_processor() {
    let folders = [
        "tests/corpus/kernels",
        "tests/corpus/constraints",
        "tests/execution/kernels",
        "tests/execution/hazards",
    ];
    let entries = folders.into_iter().flat_map(|folder| std::fs::read_dir(folder).unwrap());
    let paths = entries.map(|entry| entry.unwrap().path().display().to_string());
    let builds: Vec<_> = paths
        .filter(|path| path.ends_with(".ll") && !path.contains("heavy"))
        .flat_map(|path| PROCESSORS.map(|processor| (path.clone(), processor)))
        .collect();
    sample(builds, 3, 0).par_iter().for_each(|(path, processor)| {
        match try_assemble(&sample_text(path), processor, 16) {
            Ok(assembly) => check(&assembly, processor),
            Err(message) => {
                let has_agprs = ("gfx908".."gfx999").contains(processor);
                let lacks = !has_agprs && (path.contains("mfma") || path.contains("agpr"))
                    || processor.starts_with("gfx12") && path.contains("gws");
                assert!(lacks, "{processor}: {message}");
            }
        }
    });
}

#[test]
fn llc_adds_nothing_to_the_corpus_on_its_own_processors() {
    sample(corpus(), 2, 0).par_iter().for_each(|path| {
        let ir = std::fs::read_to_string(path).unwrap();
        let is_wide_rdna = ir.contains("+wavefrontsize64") && lanes_of(own_processor(&ir)) == 32;
        let processor = own_processor(&ir).to_owned() + if is_wide_rdna { " wave64" } else { "" };
        check(&assemble(&ir, &processor, 0), &processor);
    });
}

#[test]
fn llc_misses_the_padding_that_is_taken_out() {
    for (kernel, processor, padding) in [
        ("corpus/kernels/basic-mfma-tile", "gfx908", "s_nop"),
        ("execution/kernels/floats", "gfx942", "s_nop"),
        ("execution/kernels/floats", "gfx1100", "va_vdst"),
        ("execution/kernels/loops", "gfx1100 wave64", "sa_sdst"),
        ("execution/kernels/loops", "gfx1100 wave64", "va_vcc"),
        ("execution/kernels/loops", "gfx1201", "sa_sdst"),
        ("execution/kernels/loops", "gfx1201", "va_vcc"),
    ] {
        let assembly = assemble(&sample_text(&format!("tests/{kernel}.ll")), processor, 0);
        let bare: String = assembly.split_inclusive('\n').filter(|line| !line.contains(padding)).collect();
        assert!(missing_padding(&bare, processor).is_some(), "{kernel} on {processor} without {padding}");
    }
}
