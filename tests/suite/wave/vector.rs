//! Vector instructions: their operands and modifiers, lane by lane.
//!
//! `v_div_scale` scales the numerator in odd lanes, whatever its size, so that a flag that misses
//! `v_div_fmas` shows.

use super::arithmetic::{compare, evaluate, float, float_bits, integer, width};
use super::parse::{EXEC, Instruction, M0, Operand, VCC, Value};
use super::state::Wave;
use super::{lanes, matrix};

/// The first bit and the size of an SDWA selection.
fn selection(instruction: &Instruction, key: &str) -> Option<(u32, u32)> {
    let (unit, index) = instruction.modifiers.get(key)?.split_once('_')?;
    let size = if unit == "BYTE" { 8 } else { 16 };
    Some((size * index.parse::<u32>().unwrap(), size))
}

fn source(wave: &Wave, operand: &Operand, lane: usize, kind: &str, field: Option<(u32, u32)>) -> u64 {
    let bits = if width(kind) == 24 { 32 } else { width(kind) };
    let plain = Operand { value: operand.value.clone(), neg: false, abs: false, ..*operand };
    // A constant for a 16-bit integer is a `float`'s bits.
    let whole = wave.read(&plain, lane, if kind == "f16" { 16 } else { bits.max(32) });
    let value = match (field, &operand.value) {
        (Some((first, size)), _) if operand.sext => {
            (((whole << (32 - first - size)) as i32 >> (32 - size)) as u32).into()
        }
        (Some((first, size)), _) => whole >> first & ((1 << size) - 1),
        // A literal gives the high half of a double, and is sign-extended only for a signed number.
        (_, &Value::Integer(literal @ ..=0xffff_ffff)) if kind == "f64" && operand.is_literal => {
            (literal as u64) << 32
        }
        (_, &Value::Integer(literal @ 65..=0xffff_ffff)) if kind == "i64" => literal as i32 as u64,
        _ => whole,
    };
    operand.with_sign(value, bits)
}

/// `v_pk_*`: each half of the result comes from a chosen half of each source.
fn packed(wave: &mut Wave, instruction: &Instruction, name: &str, kind: &str) {
    let bits = width(kind);
    let all = u64::MAX >> (64 - bits);
    for lane in wave.active_lanes() {
        let half = |high: bool| {
            let mut sources = [0; 3];
            let accumulator = instruction.operands.first().filter(|_| name == "fmac");
            for (index, operand) in instruction.operands[1..].iter().chain(accumulator).enumerate() {
                let upper = high && name != "mov";
                let chosen =
                    instruction.flag(if upper { "op_sel_hi" } else { "op_sel" }, index).unwrap_or(upper);
                let value = wave.read(operand, lane, if kind == "f16" { 16 } else { 32 })
                    >> (bits * u32::from(chosen));
                let negate = instruction.flag(if high { "neg_hi" } else { "neg_lo" }, index) == Some(true);
                sources[index] = value & all ^ u64::from(negate) << (bits - 1);
            }
            let value = match name {
                "mov" => Some(sources[usize::from(high)]),
                _ => evaluate(name, kind, sources, instruction.has("clamp"), lane),
            };
            all & value.unwrap_or_else(|| instruction.unknown())
        };
        let value = half(false) | half(true) << bits;
        wave.write(&instruction.operands[0], lane, value);
    }
}

/// `v_fma_mix*`: each source is a `float` or either half of a register.
fn mixed(wave: &mut Wave, instruction: &Instruction, name: &str) {
    for lane in wave.active_lanes() {
        let [a, b, c] = [0, 1, 2].map(|index| {
            let kind = if instruction.flag("op_sel_hi", index) == Some(true) { "f16" } else { "f32" };
            let field = (instruction.flag("op_sel", index) == Some(true)).then_some((16, 16));
            float(kind, source(wave, &instruction.operands[1 + index], lane, kind, field)) as f32
        });
        let value = if name.starts_with("mad") { a * b + c } else { a.mul_add(b, c) };
        let half =
            [("lo", 0), ("hi", 16)].into_iter().find(|(end, _)| name.ends_with(end)).map(|(_, first)| first);
        let bits = float_bits(if half.is_some() { "f16" } else { "f32" }, value.into());
        wave.write(&Operand { half, ..instruction.operands[0].clone() }, lane, bits);
    }
}

/// The two halves of a dual issue both read before either writes.
fn dual(wave: &mut Wave, first: &Instruction, second: &Instruction) {
    let register = first.registers(0).unwrap().0;
    let before = wave.vector(register);
    single(wave, first);
    let after = wave.vector(register);
    wave.set_vector(register, before);
    single(wave, second);
    wave.set_vector(register, after);
}

pub fn execute(wave: &mut Wave, instruction: &Instruction) {
    match &instruction.dual {
        Some(second) => dual(wave, instruction, second),
        None => single(wave, instruction),
    }
}

fn single(wave: &mut Wave, instruction: &Instruction) {
    if instruction.name == "v_nop" || matrix::execute(wave, instruction) || lanes::execute(wave, instruction)
    {
        return;
    }
    let (name, kind) = instruction.name[2..].rsplit_once('_').unwrap();
    let operands = &instruction.operands;
    match (name, name.strip_prefix("pk_")) {
        (_, Some(name)) => packed(wave, instruction, name, kind),
        _ if name.contains("_mix") => mixed(wave, instruction, name),
        ("movrels" | "movreld", _) => {
            let [to, from] =
                [(0, "movreld"), (1, "movrels")].map(|(index, moved)| match operands[index].value {
                    Value::Registers { first, count } if name == moved => {
                        Operand::plain(Value::Registers { first: first + wave.get(M0, 0) as usize, count })
                    }
                    _ => operands[index].clone(),
                });
            wave.active_lanes().for_each(|lane| wave.write(&to, lane, wave.read(&from, lane, 32)));
        }
        ("swap", _) => wave.active_lanes().for_each(|lane| {
            let [a, b] = [0, 1].map(|index| wave.read(&operands[index], lane, 32));
            wave.write(&operands[0], lane, b);
            wave.write(&operands[1], lane, a);
        }),
        _ => each_lane(wave, instruction, name, kind),
    }
}

/// A lane's result, and its bit of the mask that a comparison or a carry writes.
fn compute(
    wave: &Wave,
    instruction: &Instruction,
    name: &str,
    kind: &str,
    lane: usize,
    sources: [u64; 3],
) -> (u64, bool) {
    let [a, b, c] = sources;
    let (bit, clamp) = (c >> lane & 1, instruction.has("clamp"));
    let carried =
        |value: u64, limit| (if clamp && value >> 32 != 0 { limit } else { value }, value >> 32 != 0);
    let plain = |name| evaluate(name, kind, sources, clamp, lane).unwrap_or_else(|| instruction.unknown());
    match (name, name.strip_prefix("cmp_").or(name.strip_prefix("cmpx_"))) {
        (_, Some(predicate)) => (0, compare(predicate, kind, a, b)),
        ("add_co" | "addc_co", _) => carried(a + b + bit, !0),
        ("sub_co" | "subb_co", _) => carried(a.wrapping_sub(b + bit), 0),
        ("subrev_co" | "subbrev_co", _) => carried(b.wrapping_sub(a + bit), 0),
        ("mad_u64" | "mad_i64", _) => ((integer(kind, a) * integer(kind, b)) as u64).overflowing_add(c),
        ("cndmask", _) => (if bit == 1 { b } else { a }, false),
        ("bitop3", _) => {
            let table = instruction.number("bitop3").unwrap_or(0) as u64;
            let row = |bit: u64| (a >> bit & 1) << 2 | (b >> bit & 1) << 1 | c >> bit & 1;
            ((0..32).fold(0, |all, bit| all | (table >> row(bit) & 1) << bit), false)
        }
        ("div_scale", _) if lane % 2 == 1 && a != b => (float_bits(kind, float(kind, a) / 4.0), true),
        ("div_scale", _) => (a, false),
        ("div_fmas", _) => {
            let scale = if wave.mask(VCC) >> lane & 1 == 1 { 4.0 } else { 1.0 };
            (float_bits(kind, scale * float(kind, plain("fma"))), false)
        }
        _ => (plain(name), false),
    }
}

/// The bits of the destination that an instruction replaces, as a first bit and a size, and whether the rest is kept.
fn placement(wave: &Wave, instruction: &Instruction, name: &str, kind: &str) -> (u32, u32, bool) {
    let named =
        name.rsplit('_').next().filter(|last| ["16", "32", "64"].iter().any(|bits| last.ends_with(bits)));
    let is_narrow = !name.starts_with("cvt_pk") && width(named.unwrap_or(kind)) == 16;
    let keeps = instruction.modifiers.get("dst_unused").is_some_and(|rest| rest == "UNUSED_PRESERVE");
    match selection(instruction, "dst_sel") {
        Some((first, size)) => (first, size, keeps),
        None if !is_narrow || instruction.operands[0].half.is_some() => (0, 64, false),
        None if instruction.has("dst_sel") => (0, 16, false),
        None => {
            let high = instruction.flag("op_sel", instruction.operands.len() - 1) == Some(true);
            // gfx9 clears the high half, except in the instructions that can choose a half.
            let keeps = wave.generation >= 10
                || matches!(name, "fma" | "mad" | "med3" | "min3" | "max3" | "div_fixup");
            (16 * u32::from(high), 16, keeps)
        }
    }
}

fn each_lane(wave: &mut Wave, instruction: &Instruction, name: &str, kind: &str) {
    let operands = &instruction.operands;
    let (compares, sets_exec) = (name.starts_with("cmp"), name.starts_with("cmpx_"));
    let has_flag = name.ends_with("_co") || matches!(name, "mad_u64" | "mad_i64" | "div_scale");
    let results = if sets_exec && wave.generation >= 10 { 0 } else { 1 + usize::from(has_flag) };
    let fields = [0, 1, 2].map(|index| {
        let high = instruction.flag("op_sel", index) == Some(true);
        selection(instruction, ["src0_sel", "src1_sel", "src2_sel"][index]).or(high.then_some((16, 16)))
    });
    let dpp = lanes::Dpp::of(instruction);
    let mut outcomes = Vec::new();
    for lane in wave.active_lanes() {
        let Some(first_from) = dpp.as_ref().map_or(Some(Some(lane)), |dpp| dpp.source(wave, lane)) else {
            continue;
        };
        let mut sources = [0, 0, if name == "cndmask" { wave.mask(VCC) } else { 0 }];
        for (index, operand) in operands[results..].iter().enumerate() {
            let kind = match (name, index) {
                ("mad_u64" | "mad_i64" | "cndmask", 2) => "u64",
                ("ldexp" | "cmp_class" | "cmpx_class", 1) | ("mad_u32" | "mad_i32", 2) => "u32",
                _ => kind,
            };
            let from = if index == 0 { first_from } else { Some(lane) };
            sources[index] = from.map_or(0, |from| source(wave, operand, from, kind, fields[index]));
        }
        if matches!(name, "fmac" | "mac") {
            sources[2] = wave.read(&operands[0], lane, width(kind));
        }
        outcomes.push((lane, compute(wave, instruction, name, kind, lane, sources)));
    }
    if !compares {
        let (first, size, keeps) = placement(wave, instruction, name, kind);
        let replaced = u64::MAX >> (64 - size) << first;
        for &(lane, (value, _)) in &outcomes {
            let kept = if keeps { wave.read(&operands[0], lane, 32) & !replaced } else { 0 };
            wave.write(&operands[0], lane, kept | value << first & replaced);
        }
    }
    let flags = outcomes.iter().fold(0, |all, &(lane, (_, flag))| all | u64::from(flag) << lane);
    if compares && results > 0 || has_flag {
        wave.write_mask(&operands[usize::from(has_flag)], flags);
    }
    if sets_exec {
        wave.set_mask(EXEC, flags);
    }
}
