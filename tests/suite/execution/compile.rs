//! `wavefit asm --route builtin`, with room to spare or without.

use crate::support::wavefit;

/// A processor here is a name for `--mcpu`, which ` wave64` may follow.
pub const PROCESSORS: [&str; 10] = [
    "gfx900",
    "gfx1100",
    "gfx908",
    "gfx1201 wave64",
    "gfx90a",
    "gfx1030",
    "gfx1100 wave64",
    "gfx942",
    "gfx1201",
    "gfx1030 wave64",
];

/// One in `every` of `items`, starting by `turn`. With `WAVEFIT_TEST_DEPTH` set, all of them.
pub fn sample<T>(items: impl IntoIterator<Item = T>, every: usize, turn: usize) -> Vec<T> {
    let every = if std::env::var_os("WAVEFIT_TEST_DEPTH").is_some() { 1 } else { every };
    items.into_iter().skip(turn % every).step_by(every).collect()
}

pub fn mcpu_of(processor: &str) -> &str {
    processor.trim_end_matches(" wave64")
}

pub fn lanes_of(processor: &str) -> usize {
    if processor.starts_with("gfx9") || processor.ends_with(" wave64") { 64 } else { 32 }
}

/// `ir` without its own processor and features, and with the wave size of `processor`.
pub fn retarget(ir: &str, processor: &str) -> String {
    let line = |line: &str| {
        let mut line = line.to_owned();
        for key in [" \"target-cpu\"=\"", " \"target-features\"=\""] {
            if let Some((before, value)) = line.split_once(key) {
                line = format!("{before}{}", value.split_once('"').map_or("", |(_, after)| after));
            }
        }
        line + "\n"
    };
    let plain: String = ir.lines().filter(|line| !line.starts_with("; mcpu:")).map(line).collect();
    let widened = |piece: &str| {
        let Some(end) = piece.rfind(')').filter(|_| piece.ends_with("{\n") && processor.ends_with(" wave64"))
        else {
            return piece.to_owned();
        };
        let after =
            [" #", " comdat", " align", " !", " {"].iter().filter_map(|next| piece[end..].find(next)).min();
        let (head, rest) = piece.split_at(end + after.unwrap_or(1));
        format!("{head} \"target-features\"=\"+wavefrontsize64\"{rest}")
    };
    plain.split_inclusive('\n').map(widened).collect()
}

/// Our assembly, or the message of a refusal.
pub fn try_assemble(ir: &str, mcpu: &str, preload: u32) -> Result<String, String> {
    try_with(ir, mcpu, preload, &["--route=builtin"])
}

fn try_with(ir: &str, mcpu: &str, preload: u32, flags: &[&str]) -> Result<String, String> {
    let args = ["asm", "-", "--mcpu", mcpu_of(mcpu), "--preload", &preload.to_string()];
    let path = std::env::var_os("PATH").filter(|_| flags.contains(&"llvm")).unwrap_or_default();
    let output =
        wavefit(&args).env("PATH", path).args(flags).write_stdin(retarget(ir, mcpu)).output().unwrap();
    let [assembly, message] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    let is_sound = matches!(output.status.code(), Some(0..=2)) && !message.contains("the checker rejects");
    assert!(is_sound, "{ir}\n{mcpu}: {message}");
    if output.status.success() { Ok(assembly) } else { Err(message) }
}

pub fn assemble(ir: &str, mcpu: &str, preload: u32) -> String {
    try_assemble(ir, mcpu, preload).unwrap_or_else(|message| panic!("{ir}\n{mcpu}: {message}"))
}

/// The number after the first `key` in `assembly`.
pub fn figure(assembly: &str, key: &str) -> u32 {
    assembly.split_once(key).unwrap().1.split_whitespace().next().unwrap().parse().unwrap()
}

/// Assembles `ir` within half the registers that its `roomy` assembly takes, or as few more as it needs.
pub fn squeezed(ir: &str, roomy: &str, mcpu: &str, preload: u32) -> String {
    squeezed_with(ir, roomy, mcpu, preload, &["--route=builtin"])
}

/// The same, with the scheduler doing what it can before anything spills.
pub fn rescheduled(ir: &str, roomy: &str, mcpu: &str, route: &str) -> String {
    squeezed_with(ir, roomy, mcpu, 0, &["--route", route, "--reschedule", "--waves=1"])
}

fn squeezed_with(ir: &str, roomy: &str, mcpu: &str, preload: u32, flags: &[&str]) -> String {
    let [vgprs, sgprs] = [".vgpr_count:", ".sgpr_count:"].map(|key| figure(roomy, key));
    let floor = if roomy.contains("s_swappc") { [42, 42] } else { [4, 16 + preload] };
    let attempt = |more: u32| {
        // On a unified file the attribute counts half of it.
        let vgprs = ((vgprs / 2).max(floor[0]) + more) / if mcpu < "gfx90a" { 1 } else { 2 };
        let sgprs = (sgprs / 2).max(floor[1]) + 2 * more;
        let budget =
            format!(r#""amdgpu-num-vgpr"="{vgprs}" "amdgpu-num-sgpr"="{sgprs}" "amdgpu-agpr-alloc"="0""#);
        let line = |line: &str| match line.strip_suffix('}').filter(|_| line.starts_with("attributes #")) {
            Some(open) => format!("{open}{budget} }}\n"),
            None => format!("{line}\n"),
        };
        try_with(&ir.lines().map(line).collect::<String>(), mcpu, preload, flags).ok()
    };
    (0..vgprs + 8).step_by(2).find_map(attempt).expect("some budget is enough")
}
