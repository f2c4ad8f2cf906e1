//! llvm-objdump's listing, turned into plain assembly line for line.
//!
//! Takes a listing with or without addresses, raw bytes and symbolised branches. Gives text in which each
//! function is declared and each branch names a label, with the listing's own line numbers.

use std::collections::{BTreeSet, HashSet};
use std::fmt::Write;

use super::assembly::{self, Assembly, Ending, Listing, ending};
use super::assembly_signs::is_raw;
use crate::isa::Traits;
use crate::source::{Result, Source};
use crate::target::{File, RegSet, Resources, Target, Usage};

/// Stands for bytes that llvm-objdump could not decode. No processor has this opcode, so liveness is
/// marked as approximate.
pub const UNDECODED: &str = "undecoded_bytes";

enum Line<'a> {
    Label(&'a str),
    Instruction { text: &'a str, address: Option<u64>, branch_target: Option<u64> },
    Data,
    Other,
}

/// Whether a file's first line is a listing's.
pub(super) fn opens_listing(line: &str) -> bool {
    line.contains("file format elf64-amdgpu") || section(line).is_some() || label(line).is_some()
}

fn section(line: &str) -> Option<&str> {
    line.strip_prefix("Disassembly of section ")
}

/// The name in `0000000000001900 <name>:`.
fn label(line: &str) -> Option<&str> {
    let line = line.trim_start_matches(|c: char| c.is_ascii_hexdigit()).trim();
    line.strip_prefix('<')?.strip_suffix(">:")
}

fn parse(line: &str) -> Line<'_> {
    if let Some(name) = label(line.trim()) {
        return Line::Label(name);
    }
    let (mut text, comment) = line.split_once("//").unwrap_or((line, ""));
    let address_in = |text: &str| u64::from_str_radix(text.split_once(':')?.0.trim(), 16).ok();
    let address = address_in(comment).or_else(|| address_in(text));
    text = text.trim();
    while let Some((_, rest)) = text.split_once(char::is_whitespace).filter(|(word, _)| is_raw(word)) {
        text = rest.trim_start();
    }
    if text.starts_with(".long") || text.starts_with("<unknown>") {
        return Line::Data;
    }
    if !text.starts_with(|c: char| c.is_ascii_lowercase()) || line.contains("file format ") {
        return Line::Other;
    }
    // Only a branch is followed by `<symbol+offset>`. Its operand counts dwords from the next instruction.
    let is_branch = line.trim_end().ends_with('>');
    let text = text.split(" <").next().unwrap_or(text).trim_end();
    let dwords =
        text.rsplit(' ').next().filter(|_| is_branch).and_then(|operand| operand.parse::<i32>().ok());
    let branch_target = address
        .zip(dwords)
        .and_then(|(address, dwords)| address.checked_add_signed(4 + 4 * i64::from(dwords as i16)));
    Line::Instruction { text, address, branch_target }
}

/// `functions` are the code object's function symbols. Without them, a function starts at each label
/// that no instruction names or falls into.
pub fn as_assembly(listing: &Source, functions: Option<&[String]>) -> Source {
    let mut is_code = true;
    let lines = listing.text.lines().map(|line| {
        is_code = section(line).map_or(is_code, |name| !name.starts_with('.') || name.starts_with(".text"));
        if is_code { parse(line) } else { Line::Other }
    });
    let lines: Vec<Line> = lines.collect();
    let starts =
        functions.map_or_else(|| function_starts(&lines), |names| names.iter().map(String::as_str).collect());
    let targets: BTreeSet<u64> = (lines.iter())
        .filter_map(
            |line| if let Line::Instruction { branch_target, .. } = line { *branch_target } else { None },
        )
        .collect();
    let (mut text, mut falls_through) = (String::new(), true);
    for line in &lines {
        // Writing to a string cannot fail.
        let _ = match *line {
            Line::Label(name) => {
                let quoted = name.replace('\\', r"\\").replace('"', "\\\"");
                falls_through = true;
                match starts.contains(name) {
                    true => write!(text, "\"{quoted}\": .type \"{quoted}\",@function"),
                    false => write!(text, "\"{quoted}\":"),
                }
            }
            Line::Instruction { text: instruction, address, branch_target } => {
                falls_through = runs_on(instruction, falls_through);
                if let Some(address) = address.filter(|address| targets.contains(address)) {
                    let _ = write!(text, "L{address:x}:");
                }
                match branch_target.zip(instruction.rsplit_once(' ')) {
                    Some((target, (opcode, _))) => write!(text, "\t{opcode} L{target:x}"),
                    None => write!(text, "\t{instruction}"),
                }
            }
            // What nothing falls into is padding or a table.
            Line::Data if falls_through => write!(text, "\t{UNDECODED}"),
            Line::Data | Line::Other => Ok(()),
        };
        text.push('\n');
    }
    Source { name: listing.name.clone(), text }
}

/// The kernels among a listing's functions, which end the program and do not return, each with the registers
/// that it names. Nothing else is in a listing, so any scratch is of unknown size.
pub fn kernels(listings: &[Listing]) -> impl Iterator<Item = (&Listing, Resources)> {
    let is_kernel = |listing: &&Listing| listing.function.is_kernel;
    let callees = listings.iter().filter(|listing| !is_kernel(listing));
    let mut in_callees = RegSet::default();
    callees.for_each(|callee| in_callees.union_with(&callee.function.named_registers()));
    listings.iter().filter(is_kernel).map(move |listing| {
        // A call does not name its callee, so any of them may be.
        let may_call = !listing.approximate.is_empty();
        let mut named = listing.function.named_registers();
        if may_call {
            named.union_with(&in_callees);
        }
        let [numbered, vgprs, agprs] = File::ALL.map(|file| named.extent(file));
        let sgprs = numbered + listing.target.extra_sgprs(named.has_vcc(), false);
        let to_scratch = Traits::SCRATCH
            | if listing.target.family.scratch_descriptor { Traits::BUFFER } else { Traits::empty() };
        let dynamic_stack = may_call || listing.function.code().any(|inst| inst.opcode.has(to_scratch));
        let usage = Usage { vgprs, agprs, sgprs, lds_bytes: 0 };
        (listing, Resources { usage, scratch_bytes: 0, dynamic_stack, spills: None, rounded: may_call })
    })
}

/// The functions of a listing that comes without its code object, and the text that their spans point into.
pub fn read(listing: &Source, target: Target) -> Result<(Vec<Listing>, Source)> {
    let text = as_assembly(listing, None);
    let mut listings = assembly::listings(&text, &Assembly::of_kernels(target, Vec::new()), target)?;
    for Listing { function, .. } in &mut listings {
        let ends_program = function.code().any(|inst| ending(&inst.opcode.name) == Some(Ending::Program));
        function.is_kernel = ends_program;
    }
    Ok((listings, text))
}

/// Whether the code after `instruction` is reached from it. Padding leaves that as it was `before`.
fn runs_on(instruction: &str, before: bool) -> bool {
    let mnemonic = instruction.split_whitespace().next().unwrap_or_default();
    ending(mnemonic).is_none_or(|ending| ending == Ending::Padding && before)
}

fn function_starts<'a>(lines: &[Line<'a>]) -> HashSet<&'a str> {
    let last_operand = |line: &Line<'a>| match *line {
        Line::Instruction { text, .. } => text.rsplit(' ').next(),
        _ => None,
    };
    let named: HashSet<&str> = lines.iter().filter_map(last_operand).collect();
    let (mut starts, mut falls_through) = (HashSet::new(), false);
    for line in lines {
        match *line {
            // Tensile and AITER call their local labels so, and reach some by computed jumps.
            Line::Label(name)
                if starts.is_empty()
                    || !(falls_through || named.contains(name) || name.starts_with("label_")) =>
            {
                starts.insert(name);
            }
            Line::Instruction { text, .. } => falls_through = runs_on(text, falls_through),
            _ => {}
        }
    }
    starts
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assembly(listing: &str) -> String {
        as_assembly(&Source::new("k.dis", listing), None).text.replace('\t', " ")
    }

    #[test]
    fn branches_get_labels_and_functions_are_declared() {
        let listing = "k.co:\tfile format elf64-amdgpu\n\nDisassembly of section .text:\n\
            0000000000000100 <k>:\n\
            \ts_cbranch_execz 1   // 000000000100: BF880001 <k+0x8>\n\
            <inner>:\n\
            \t.long 0xffffffff    // 000000000104: FFFFFFFF\n\
            \ts_branch 65533      // 000000000108: BF82FFFD <k>\n\
            \ts_nop 0             // 00000000010C: BF800000\n\
            <f(int)>:\n\
            \x20    110: 00 00 81 bf  s_endpgm\n";
        insta::assert_snapshot!(assembly(listing).trim(), @r#"
        "k": .type "k",@function
        L100: s_cbranch_execz L108
        "inner":
         undecoded_bytes
        L108: s_branch L100
         s_nop 0
        "f(int)": .type "f(int)",@function
         s_endpgm
        "#);
    }
}
