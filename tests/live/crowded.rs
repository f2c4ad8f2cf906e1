//! Random programs that crowd the register files: many scalars and vectors, all live across branches, loops, calls,
//! private arrays and whole-wave mode. Each comes with a budget, and with what plain Rust computes for it.

use std::fmt::Write;

use crate::random::Random;
use crate::wave::Launch;

const THREADS: u32 = 70;
/// The uniform values that a program can load.
const TABLE: usize = 160;
const ARRAY: u32 = 8;

type Operation = (&'static str, fn(u32, u32) -> u32);
const OPERATIONS: [Operation; 4] = [
    ("add", u32::wrapping_add),
    ("xor", |x, y| x ^ y),
    ("mul", u32::wrapping_mul),
    ("sub", u32::wrapping_sub),
];

/// The numbers are those of variables, the one that is assigned first.
enum Statement {
    Compute(usize, Operation, [usize; 2]),
    /// Of the function with this index.
    Call(usize, usize, [usize; 2]),
    /// Multiplies by 3 with all lanes on.
    WholeWave(usize, usize),
    /// Swaps with an element of the private array, which the second chooses.
    Exchange(usize, usize),
    /// On bit 4 of a variable.
    If(usize, [Vec<Statement>; 2]),
    /// One or two rounds, by bit 5 of a variable.
    Loop(usize, Vec<Statement>),
}

struct Function {
    /// The first variables start uniform.
    uniform: usize,
    variables: usize,
    body: Vec<Statement>,
}

pub struct Program {
    /// Each may call those before it. The last is the kernel's.
    functions: Vec<Function>,
    table: Vec<u32>,
    /// To pass with `--waves`.
    pub waves: Option<u32>,
    attributes: String,
}

impl Function {
    fn new(random: &mut Random, callees: usize, is_kernel: bool) -> Self {
        let mut count =
            |most: usize| 2 + [random.below(8), random.below(most)][usize::from(is_kernel) | random.below(2)];
        let uniform = count(TABLE - 20);
        let mut function = Function { uniform, variables: uniform + count(70), body: Vec::new() };
        let whole_wave = random.below(3) == 0;
        function.body = function.statements(random, callees, whole_wave, 2);
        function
    }

    fn statements(
        &self,
        random: &mut Random,
        callees: usize,
        whole_wave: bool,
        depth: usize,
    ) -> Vec<Statement> {
        let statement = |_| {
            let [to, any, other] = [(); 3].map(|()| random.below(self.variables));
            let vector = self.uniform + random.below(self.variables - self.uniform);
            let sources =
                [any, other].map(|source| if to < self.uniform { source % self.uniform } else { source });
            let choice = random.below(12);
            let mut nested = || self.statements(random, callees, whole_wave, depth - 1);
            match choice {
                0 | 1 if depth > 0 => Statement::If([any, vector][choice], [nested(), nested()]),
                2 if depth > 0 => Statement::Loop(any, nested()),
                3 | 4 if callees > 0 => Statement::Call(vector, any % callees, [any, other]),
                5 if whole_wave => Statement::WholeWave(vector, any),
                6 if other % 3 == 0 => Statement::Exchange(vector, any),
                _ => Statement::Compute(to, OPERATIONS[random.below(OPERATIONS.len())], sources),
            }
        };
        let count = 2 + 2 * depth;
        (0..count).map(statement).collect()
    }
}

/// Writes one function in SSA form.
struct Writer {
    ir: String,
    block: String,
    /// The name that each variable has now.
    names: Vec<String>,
}

impl Writer {
    fn fresh(&mut self) -> String {
        self.ir.push(' ');
        format!("%t{}", self.ir.len())
    }

    fn value(&mut self, expression: String) -> String {
        let name = self.fresh();
        writeln!(self.ir, "{name} = {expression}").unwrap();
        name
    }

    /// Ends the block with `exit` and starts `next`. Gives the block that has ended.
    fn go(&mut self, exit: String, next: &str) -> String {
        writeln!(self.ir, "{exit}\n{}:", &next[1..]).unwrap();
        std::mem::replace(&mut self.block, next.into())
    }

    fn bit(&mut self, variable: usize, bit: u32) -> String {
        let masked = self.value(format!("and i32 {}, {}", self.names[variable], 1 << bit));
        self.value(format!("icmp ne i32 {masked}, 0"))
    }

    fn checksum(&mut self, start: String) -> String {
        self.names.clone().iter().fold(start, |sum, name| {
            let rotated = self.value(format!("mul i32 {sum}, 31"));
            self.value(format!("xor i32 {rotated}, {name}"))
        })
    }

    fn statement(&mut self, statement: &Statement) {
        let names = self.names.clone();
        match *statement {
            Statement::Compute(to, (name, _), [x, y]) => {
                self.names[to] = self.value(format!("{name} i32 {}, {}", names[x], names[y]));
            }
            Statement::Call(to, callee, [x, y]) => {
                let arguments = format!("ptr addrspace(4) %table, i32 {}, i32 {}", names[x], names[y]);
                self.names[to] = self.value(format!("call i32 @f{callee}({arguments})"));
            }
            Statement::WholeWave(to, from) => {
                let all =
                    self.value(format!("call i32 @llvm.amdgcn.set.inactive.i32(i32 {}, i32 7)", names[from]));
                let product = self.value(format!("mul i32 {all}, 3"));
                self.names[to] = self.value(format!("call i32 @llvm.amdgcn.strict.wwm.i32(i32 {product})"));
            }
            Statement::Exchange(to, index) => {
                let index = self.value(format!("and i32 {}, {}", names[index], ARRAY - 1));
                let element = self.value(format!("getelementptr i32, ptr addrspace(5) %array, i32 {index}"));
                self.names[to] = self.value(format!("load volatile i32, ptr addrspace(5) {element}"));
                writeln!(self.ir, "store volatile i32 {}, ptr addrspace(5) {element}", names[to]).unwrap();
            }
            Statement::If(tested, ref arms) => {
                let (condition, [then, otherwise, join]) =
                    (self.bit(tested, 4), [(); 3].map(|()| self.fresh()));
                self.go(format!("br i1 {condition}, label {then}, label {otherwise}"), &then);
                let [(first, from_first), (second, from_second)] =
                    [(&arms[0], &otherwise), (&arms[1], &join)].map(|(arm, next)| {
                        arm.iter().for_each(|statement| self.statement(statement));
                        (
                            std::mem::replace(&mut self.names, names.clone()),
                            self.go(format!("br label {join}"), next),
                        )
                    });
                for (variable, (x, y)) in first.iter().zip(&second).enumerate().filter(|(_, (x, y))| x != y) {
                    self.names[variable] =
                        self.value(format!("phi i32 [{x}, {from_first}], [{y}, {from_second}]"));
                }
            }
            Statement::Loop(tested, ref body) => {
                let (twice, [header, exit, again]) = (self.bit(tested, 5), [(); 3].map(|()| self.fresh()));
                let before = self.go(format!("br label {header}"), &header);
                let inner: Vec<String> =
                    (0..names.len()).map(|variable| format!("{header}.{variable}")).collect();
                let start = self.ir.len();
                self.names = inner.clone();
                body.iter().for_each(|statement| self.statement(statement));
                let latch = self.go(format!("br i1 {again}, label {header}, label {exit}"), &exit);
                let mut phis = format!("{again} = phi i1 [{twice}, {before}], [false, {latch}]\n");
                for ((phi, first), later) in inner.iter().zip(&names).zip(&self.names) {
                    writeln!(phis, "{phi} = phi i32 [{first}, {before}], [{later}, {latch}]").unwrap();
                }
                self.ir.insert_str(start, &phis);
            }
        }
    }
}

fn uses_array(statements: &[Statement]) -> bool {
    statements.iter().any(|statement| match statement {
        Statement::If(_, arms) => arms.iter().any(|arm| uses_array(arm)),
        Statement::Loop(_, body) => uses_array(body),
        other => matches!(other, Statement::Exchange(..)),
    })
}

impl Program {
    pub fn new(random: &mut Random, mcpu: &str) -> Self {
        let callees = random.below(3);
        let functions = (0..=callees).map(|index| Function::new(random, index, index == callees)).collect();
        let most = match mcpu {
            "gfx90a" | "gfx942" | "gfx950" => 8,
            _ if mcpu.starts_with("gfx9") => 10,
            _ => 16,
        };
        let waves = [None, Some(most), Some(most), Some(most - 2)][random.below(4)];
        let attributes = match waves {
            Some(waves) => format!(r#""amdgpu-waves-per-eu"="{waves}""#),
            None if callees == 0 => {
                format!(
                    r#""amdgpu-num-vgpr"="{}" "amdgpu-num-sgpr"="{}""#,
                    16 + random.below(16),
                    40 + random.below(16)
                )
            }
            None => String::new(),
        };
        Program { functions, table: (0..TABLE).map(|_| random.next() as u32).collect(), waves, attributes }
    }

    pub fn ir(&self) -> String {
        let mut ir = String::from("target triple = \"amdgcn-amd-amdhsa\"\n");
        for (index, function) in self.functions.iter().enumerate() {
            let is_kernel = index + 1 == self.functions.len();
            let mut writer = Writer { ir: String::new(), block: "%entry".into(), names: Vec::new() };
            writer.ir = match is_kernel {
                true => "define amdgpu_kernel void @k(ptr addrspace(4) %table, ptr addrspace(1) %out) #0 {
                         entry:
                         %x = call i32 @llvm.amdgcn.workitem.id.x()
                         %y = mul i32 %x, 40503\n"
                    .into(),
                // llc 22 passes an `inreg` argument over the scratch resource, so the address is made uniform here.
                false => format!(
                    "define hidden i32 @f{index}(ptr addrspace(4) %passed, i32 %x, i32 %y) #0 {{
                     entry:
                     %address = ptrtoint ptr addrspace(4) %passed to i64
                     %uniform = call i64 @llvm.amdgcn.readfirstlane.i64(i64 %address)
                     %table = inttoptr i64 %uniform to ptr addrspace(4)\n"
                ),
            };
            if uses_array(&function.body) {
                writeln!(writer.ir, "%array = alloca [{ARRAY} x i32], align 4, addrspace(5)").unwrap();
                writeln!(
                    writer.ir,
                    "store volatile <{ARRAY} x i32> zeroinitializer, ptr addrspace(5) %array, align 4"
                )
                .unwrap();
            }
            for variable in 0..function.variables {
                let name = if variable < function.uniform {
                    let entry =
                        writer.value(format!("getelementptr i32, ptr addrspace(4) %table, i32 {variable}"));
                    writer.value(format!("load i32, ptr addrspace(4) {entry}"))
                } else {
                    let scaled = writer.value(format!("mul i32 %x, {}", 2 * variable + 1));
                    writer.value(format!("xor i32 {scaled}, %y"))
                };
                writer.names.push(name);
            }
            // A use on either side of the body keeps every variable alive through it.
            writer.names[function.uniform] = writer.checksum("%x".into());
            function.body.iter().for_each(|statement| writer.statement(statement));
            let sum = writer.checksum("%y".into());
            ir += &writer.ir;
            ir += &match is_kernel {
                true => format!(
                    "%to = getelementptr i32, ptr addrspace(1) %out, i32 %x
                     store i32 {sum}, ptr addrspace(1) %to
                     ret void\n}}\n"
                ),
                false => format!("ret i32 {sum}\n}}\n"),
            };
        }
        let size = r#""amdgpu-flat-work-group-size"="1,128""#;
        ir + &format!(
            "attributes #0 = {{ convergent noinline norecurse nounwind {size} {} }}\n",
            self.attributes
        )
    }

    fn call(&self, index: usize, x: u32, y: u32) -> u32 {
        let function = &self.functions[index];
        let start = |variable: usize| match variable < function.uniform {
            true => self.table[variable],
            false => x.wrapping_mul(2 * variable as u32 + 1) ^ y,
        };
        let checksum =
            |values: &[u32], start: u32| values.iter().fold(start, |sum, value| sum.wrapping_mul(31) ^ value);
        let mut values: Vec<u32> = (0..function.variables).map(start).collect();
        values[function.uniform] = checksum(&values, x);
        self.run(&function.body, &mut values, &mut [0; ARRAY as usize]);
        checksum(&values, y)
    }

    fn run(&self, statements: &[Statement], values: &mut [u32], array: &mut [u32]) {
        for statement in statements {
            match *statement {
                Statement::Compute(to, (_, evaluate), [x, y]) => values[to] = evaluate(values[x], values[y]),
                Statement::Call(to, callee, [x, y]) => values[to] = self.call(callee, values[x], values[y]),
                Statement::WholeWave(to, from) => values[to] = values[from].wrapping_mul(3),
                Statement::Exchange(to, index) => {
                    let index = (values[index] % ARRAY) as usize;
                    std::mem::swap(&mut array[index], &mut values[to]);
                }
                Statement::If(tested, ref arms) => {
                    self.run(&arms[usize::from(values[tested] & 16 == 0)], values, array);
                }
                Statement::Loop(tested, ref body) => {
                    (0..=values[tested] >> 5 & 1).for_each(|_| self.run(body, values, array));
                }
            }
        }
    }

    /// Whether `assembly` computes in the interpreter what plain Rust does. A fault of the wave panics.
    pub fn is_computed_by(&self, assembly: &str, mcpu: &str) -> bool {
        let results = (0..THREADS).map(|x| self.call(self.functions.len() - 1, x, x.wrapping_mul(40503)));
        let expected: Vec<u8> = results.flat_map(u32::to_le_bytes).collect();
        let table = self.table.iter().flat_map(|entry| entry.to_le_bytes()).collect();
        let launch = Launch::new([1, 1], [THREADS, 1]).buffer(table).buffer(vec![0; expected.len()]);
        launch.run(assembly, mcpu)[1] == expected
    }
}
