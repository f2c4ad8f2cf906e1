//! Random programs: nested loops, jumps forward, early exits and calls, uniform or not.
//!
//! A program is a list of blocks over a few variables. Each variable has a phi in each block, so any
//! jump is valid; one into the middle of a loop makes it irreducible. A loop counts its rounds, and so ends.

use std::fmt::Write;
use std::ops::Range;

use super::operations::{Operation, WIDTHS, cast, integer_operations, low, signed};
use super::{Case, PROCESSORS, Random, SAMPLING, builds, bytes, sample, seeds};
use crate::wave::Launch;

const THREADS: usize = 70;
/// The first few variables start uniform and are mostly kept so. The loops' counters follow the last.
const UNIFORM: usize = 4;
const VARIABLES: usize = 9;
/// A thread's row holds its variables at the start, and then what it stores.
const ROW: usize = 32;
const MOST_ROUNDS: u64 = 4;

enum Statement {
    /// The variable, the operation and its operands.
    Compute(usize, usize, [usize; 3]),
    /// The same, in a function of its own.
    Call(usize, usize, [usize; 3]),
    /// From the first thread's row, which makes a uniform value in a VGPR.
    Load(usize, usize),
    Store(usize, usize),
    Count(usize),
}

enum Exit {
    Return,
    /// The low two bits of a variable choose a block.
    Switch(usize, [usize; 4]),
    /// Bit 0 of a variable chooses the first block.
    Branch(usize, [usize; 2]),
    /// The same, but only while this counter is below the limit.
    Repeat(usize, usize, [usize; 2]),
}

impl Exit {
    fn targets(&self) -> &[usize] {
        match self {
            Exit::Return => &[],
            Exit::Switch(_, targets) => targets,
            Exit::Branch(_, targets) | Exit::Repeat(_, _, targets) => targets,
        }
    }
}

struct Program<'a> {
    operations: &'a [Operation],
    widths: Vec<u32>,
    blocks: Vec<(Vec<Statement>, Exit)>,
}

/// Ranges of blocks within `blocks` that nest or are apart, no two with the same start.
fn loops(random: &mut Random, blocks: Range<usize>, found: &mut Vec<Range<usize>>) {
    let start = blocks.start + random.below(3);
    if start < blocks.end {
        let end = start + 1 + random.below(blocks.end - start);
        found.push(start..end);
        loops(random, start + 1..end, found);
        loops(random, end..blocks.end, found);
    }
}

impl<'a> Program<'a> {
    fn new(random: &mut Random, operations: &'a [Operation]) -> Self {
        let (count, mut ranges) = (3 + random.below(12), Vec::new());
        loops(random, 0..count - 1, &mut ranges);
        let mut widths: Vec<u32> = (0..VARIABLES).map(|_| [1, 8, 32, 32, 40, 64][random.below(6)]).collect();
        widths.extend(ranges.iter().map(|_| 32));
        let (uniformity, is_reducible) = (random.below(4), random.below(3) > 0);
        let block = |index: usize| {
            let header = ranges.iter().position(|range| range.start == index);
            let mut body = Vec::from_iter(header.map(|counter| Statement::Count(VARIABLES + counter)));
            body.extend((0..random.below(4)).map(|_| Self::statement(random, operations.len())));
            let enters = |to: &usize| {
                !is_reducible
                    || ranges
                        .iter()
                        .all(|range| !range.contains(to) || range.contains(&index) || range.start == *to)
            };
            let ahead: Vec<usize> = (index + 1..count).filter(enters).collect();
            let around: Vec<usize> =
                (0..ranges.len()).filter(|&range| ranges[range].contains(&index)).collect();
            if ahead.is_empty() || index > 1 && random.below(16) == 0 {
                body.extend((0..VARIABLES).map(|variable| Statement::Store(VARIABLES + variable, variable)));
                return (body, Exit::Return);
            }
            let choices = if random.below(4) < uniformity { UNIFORM } else { VARIABLES };
            let tested = random.below(choices);
            let [near, a, b, c] = [2, 99, 99, 3].map(|reach| ahead[random.below(ahead.len().min(reach))]);
            let ended = around.iter().rfind(|&&range| ranges[range].end == index + 1);
            let repeated = ended.or(around.get(random.below(4 * around.len() + 1)));
            let exit = match (repeated, random.below(6)) {
                (Some(&range), _) => Exit::Repeat(tested, VARIABLES + range, [ranges[range].start, near]),
                (_, 0) => Exit::Switch(tested, [ahead[0], a, b, c]),
                (_, 1) => Exit::Branch(tested, [near, near]),
                (_, 2 | 3) => Exit::Branch(tested, [ahead[0], a]),
                _ => Exit::Branch(tested, [c, ahead[0]]),
            };
            (body, exit)
        };
        Program { operations, blocks: (0..count).map(block).collect(), widths }
    }

    fn statement(random: &mut Random, operations: usize) -> Statement {
        let to = random.below(VARIABLES);
        let sources = if to < UNIFORM && random.below(8) > 0 { UNIFORM } else { VARIABLES };
        let from = [(); 3].map(|()| random.below(sources));
        // The first operations of a width are the plain ones, which keep values lively.
        let operation = [0, 1, 5, random.below(operations), random.below(operations)][random.below(5)];
        match random.below(16) {
            0 => Statement::Call(to, operation, from),
            1 => Statement::Load(to, from[0]),
            2..6 => Statement::Store(2 * VARIABLES + random.below(ROW - 2 * VARIABLES), to),
            _ => Statement::Compute(to, operation, from),
        }
    }

    fn run(&self, row: &mut [u64], first_row: &[u64]) {
        let start = |(n, &bits): (usize, &u32)| match n {
            ..UNIFORM => low(first_row[n], bits),
            UNIFORM..VARIABLES => low(row[n], bits),
            _ => 0,
        };
        let mut values: Vec<u64> = self.widths.iter().enumerate().map(start).collect();
        let mut block = &self.blocks[0];
        loop {
            for statement in &block.0 {
                let read = |n: usize| signed(values[n], self.widths[n]) as u64;
                match *statement {
                    Statement::Compute(to, operation, from) | Statement::Call(to, operation, from) => {
                        values[to] =
                            low((self.operations[operation].evaluate)(from.map(read)), self.widths[to]);
                    }
                    Statement::Load(to, column) => values[to] = low(first_row[column], self.widths[to]),
                    Statement::Store(column, from) => row[column] = read(from),
                    Statement::Count(counter) => values[counter] += 1,
                }
            }
            let chosen = match block.1 {
                Exit::Return => return,
                Exit::Switch(n, _) => signed(values[n], self.widths[n]) as usize & 3,
                Exit::Branch(n, _) => !values[n] as usize & 1,
                Exit::Repeat(n, counter, _) => {
                    usize::from(values[n] & 1 == 0 || values[counter] >= MOST_ROUNDS)
                }
            };
            block = &self.blocks[block.1.targets()[chosen]];
        }
    }

    /// The instructions of a block after its phis, and the names that the variables then have.
    fn write_block(&self, index: usize, callees: &mut String) -> (String, Vec<String>) {
        let mut names: Vec<String> = (0..self.widths.len()).map(|n| format!("%b{index}.v{n}")).collect();
        let (mut ir, (body, exit)) = (String::new(), &self.blocks[index]);
        let read = |ir: &mut String, names: &[String], n: usize, bits| {
            let name = format!("%b{index}.r{}", ir.len());
            writeln!(ir, "{name} = {}", cast(&names[n], self.widths[n], bits, "sext")).unwrap();
            name
        };
        for (position, statement) in body.iter().enumerate() {
            let p = format!("b{index}.s{position}.");
            let to = match *statement {
                Statement::Compute(to, operation, from) => {
                    let operands = from.map(|n| read(&mut ir, &names, n, 64));
                    ir += &self.operations[operation].write(&p, &operands);
                    to
                }
                Statement::Call(to, operation, from) => {
                    let body = self.operations[operation].write("f", &["%x", "%y", "%z"].map(String::from));
                    writeln!(
                        callees,
                        "define hidden i64 @{p}f(i64 %x, i64 %y, i64 %z) {{\n{body}ret i64 %fout\n}}"
                    )
                    .unwrap();
                    let [x, y, z] = from.map(|n| read(&mut ir, &names, n, 64));
                    writeln!(ir, "%{p}out = call i64 @{p}f(i64 {x}, i64 {y}, i64 {z})").unwrap();
                    to
                }
                Statement::Load(to, column) => {
                    writeln!(ir, "%{p}at = getelementptr i64, ptr addrspace(1) %rows, i32 {column}").unwrap();
                    writeln!(ir, "%{p}out = load i64, ptr addrspace(1) %{p}at").unwrap();
                    to
                }
                Statement::Store(column, from) => {
                    let value = read(&mut ir, &names, from, 64);
                    writeln!(ir, "%{p}at = getelementptr i64, ptr addrspace(1) %row, i32 {column}").unwrap();
                    writeln!(ir, "store i64 {value}, ptr addrspace(1) %{p}at").unwrap();
                    continue;
                }
                Statement::Count(counter) => {
                    writeln!(ir, "%{p}new = add i32 {}, 1", names[counter]).unwrap();
                    names[counter] = format!("%{p}new");
                    continue;
                }
            };
            writeln!(ir, "%{p}new = {}", cast(&format!("%{p}out"), 64, self.widths[to], "zext")).unwrap();
            names[to] = format!("%{p}new");
        }
        let last = match *exit {
            Exit::Return => "ret void".into(),
            Exit::Switch(n, [a, b, c, d]) => {
                let value = read(&mut ir, &names, n, 2);
                format!(
                    "switch i2 {value}, label %b{a} [i2 1, label %b{b} i2 -2, label %b{c} i2 -1, label %b{d}]"
                )
            }
            Exit::Branch(n, [a, b]) => {
                format!("br i1 {}, label %b{a}, label %b{b}", read(&mut ir, &names, n, 1))
            }
            Exit::Repeat(n, counter, [a, b]) => format!(
                "%b{index}.early = icmp ult i32 {}, {MOST_ROUNDS}
                 %b{index}.again = and i1 %b{index}.early, {}
                 br i1 %b{index}.again, label %b{a}, label %b{b}",
                names[counter],
                read(&mut ir, &names, n, 1)
            ),
        };
        (format!("{ir}{last}\n"), names)
    }

    /// The program as a kernel, or as a function that a kernel calls.
    fn write(&self, callable: bool) -> String {
        let parameters = "ptr addrspace(1) inreg %rows, ptr addrspace(4) inreg %first";
        let head = if callable { "hidden void @body" } else { "amdgpu_kernel void @k" };
        let mut ir = format!(
            "define {head}({parameters}) #0 {{
             entry:
             %lane = call i32 @llvm.amdgcn.workitem.id.x()
             %row = getelementptr [{ROW} x i64], ptr addrspace(1) %rows, i32 %lane\n"
        );
        for (n, bits) in self.widths.iter().enumerate().take(VARIABLES) {
            let (space, base) = if n < UNIFORM { (4, "%first") } else { (1, "%row") };
            writeln!(ir, "%at{n} = getelementptr i64, ptr addrspace({space}) {base}, i32 {n}").unwrap();
            writeln!(ir, "%wide{n} = load i64, ptr addrspace({space}) %at{n}").unwrap();
            writeln!(ir, "%v{n} = {}", cast(&format!("%wide{n}"), 64, *bits, "zext")).unwrap();
        }
        ir += "br label %b0\n";
        let mut callees = String::new();
        let written: Vec<_> =
            (0..self.blocks.len()).map(|index| self.write_block(index, &mut callees)).collect();
        for (index, (body, _)) in written.iter().enumerate() {
            writeln!(ir, "b{index}:").unwrap();
            for (n, bits) in self.widths.iter().enumerate() {
                let start = if n < VARIABLES { format!("[%v{n}, %entry]") } else { "[0, %entry]".into() };
                let mut incoming = Vec::from_iter((index == 0).then_some(start));
                for (from, (_, exit)) in self.blocks.iter().enumerate() {
                    let edges = exit.targets().iter().filter(|&&to| to == index);
                    incoming.extend(edges.map(|_| format!("[{}, %b{from}]", written[from].1[n])));
                }
                let value = match incoming.is_empty() {
                    true => format!("freeze i{bits} poison"),
                    false => format!("phi i{bits} {}", incoming.join(", ")),
                };
                writeln!(ir, "%b{index}.v{n} = {value}").unwrap();
            }
            ir += body;
        }
        if callable {
            write!(
                ir,
                "}}\ndefine amdgpu_kernel void @k({parameters}) {{\ncall void @body({parameters})\nret void\n"
            )
            .unwrap();
        }
        ir + "}\nattributes #0 = { nounwind }\n" + &callees
    }
}

#[test]
fn random_programs_compute_what_plain_rust_does() {
    let operations: Vec<Operation> = WIDTHS.into_iter().rev().flat_map(integer_operations).collect();
    for seed in sample(seeds(60), SAMPLING, 0) {
        let random = &mut Random(seed);
        let program = Program::new(random, &operations);
        let rows: Vec<u64> = (0..THREADS * ROW).map(|_| random.next()).collect();
        let mut expected = rows.clone();
        expected.chunks_mut(ROW).for_each(|row| program.run(row, &rows));
        let rows = bytes(&rows, u64::to_le_bytes);
        let launch = Launch::new([1, 1], [THREADS as u32, 1]).buffer(rows.clone()).buffer(rows);
        let case = Case { launch, expected: vec![(0, bytes(&expected, u64::to_le_bytes))] };

        let (mcpu, ir) = (PROCESSORS[random.below(PROCESSORS.len())], program.write(random.below(4) == 0));
        println!("seed {seed}:\n{ir}");
        builds(&ir, mcpu, true).iter().for_each(|(whose, assembly)| case.check(whose, assembly, mcpu));
    }
}
