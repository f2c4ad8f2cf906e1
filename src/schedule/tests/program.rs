//! A small structured language that prints as MIR. Every number in a program is taken modulo what is there,
//! so any program is well formed, and stays so when a test shrinks it.

use std::fmt::Write;

#[derive(Clone, Debug)]
pub struct Program {
    /// The dwords of each vector variable: 1, 2 or 4.
    pub widths: Vec<u32>,
    pub body: Vec<Statement>,
}

/// A variable, and one of its dwords.
pub type Dword = (usize, u32);

#[derive(Clone, Copy, Debug)]
pub enum Input {
    Dword(Dword),
    Whole(usize),
    Scalar(usize),
}

#[derive(Clone, Copy, Debug)]
pub enum Operation {
    Integer,
    Float,
    Accumulate,
    CrossLane,
    Load(Space, &'static str),
}

#[derive(Clone, Copy, Debug)]
pub enum Space {
    Global,
    Lds,
    Flat,
}

#[derive(Clone, Debug)]
pub enum Statement {
    /// With `fresh`, the variable becomes a new virtual register, and every dword is written, from this one on.
    Vector {
        to: Dword,
        operation: Operation,
        inputs: Vec<Input>,
        fresh: bool,
    },
    /// One instruction writes every dword of a new register.
    Wide {
        to: usize,
        from: Input,
    },
    /// A tuple starts again in its old register.
    Reset(Dword),
    AddWithCarry {
        to: usize,
        from: Dword,
    },
    Select {
        to: Dword,
        from: Dword,
        through_vcc: bool,
    },
    Scalar {
        to: usize,
        from: usize,
        through_scc: bool,
        fresh: bool,
    },
    ReadFirstLane {
        to: usize,
        from: Dword,
    },
    Store(Space, Input),
    Barrier,
    SetMode,
    Call(Dword),
    WholeWave(Dword),
    If {
        divergent: bool,
        then: Vec<Statement>,
        otherwise: Vec<Statement>,
    },
    Loop {
        divergent: bool,
        body: Vec<Statement>,
    },
}

const SCALARS: usize = 3;

#[derive(Default)]
struct Printer<'a> {
    widths: &'a [u32],
    /// The register that each variable is in now.
    vectors: Vec<String>,
    scalars: Vec<String>,
    /// Numbers registers and blocks, and makes each instruction differ from all others.
    counter: usize,
    text: String,
}

impl Program {
    pub fn mir(&self) -> String {
        let (vectors, scalars) = (vec![String::new(); self.widths.len()], vec![String::new(); SCALARS]);
        let mut printer = Printer { widths: &self.widths, vectors, scalars, ..Printer::default() };
        printer.line("bb.0:");
        for scalar in 0..SCALARS {
            printer.scalars[scalar] = printer.name('s');
            printer.line(format!("{} = S_MOV_B32 {scalar}", printer.scalars[scalar]));
        }
        for variable in 0..self.widths.len() {
            let operation =
                if variable % 2 == 0 { Operation::Load(Space::Global, "") } else { Operation::Integer };
            let inputs = Vec::from_iter(variable.checked_sub(1).map(|before| Input::Dword((before, 0))));
            printer.vector((variable, 0), operation, &inputs, true);
        }
        printer.statements(&self.body);
        (0..self.widths.len()).for_each(|variable| printer.store(Space::Global, Input::Whole(variable)));
        printer.text + "S_ENDPGM 0"
    }
}

impl Space {
    fn opcodes(self) -> (&'static str, &'static str) {
        match self {
            Space::Global => ("GLOBAL_LOAD_DWORD", "GLOBAL_STORE_DWORD"),
            Space::Lds => ("DS_READ_B32_gfx9", "DS_WRITE_B32_gfx9"),
            Space::Flat => ("FLAT_LOAD_DWORD", "FLAT_STORE_DWORD"),
        }
    }
}

impl Printer<'_> {
    fn line(&mut self, text: impl AsRef<str>) {
        writeln!(self.text, "{}", text.as_ref()).unwrap();
    }

    fn number(&mut self) -> usize {
        self.counter += 1;
        self.counter
    }

    fn name(&mut self, class: char) -> String {
        format!("%{class}{}", self.number())
    }

    fn width(&self, variable: usize) -> u32 {
        self.widths[variable % self.widths.len()]
    }

    fn renew(&mut self, variable: usize) {
        self.vectors[variable % self.widths.len()] =
            self.name(['v', 'w', 'x'][self.width(variable).ilog2() as usize]);
    }

    fn input(&self, input: Input) -> String {
        match input {
            Input::Dword((variable, dword)) if self.width(variable) > 1 => {
                format!("{}.sub{}", self.input(Input::Whole(variable)), dword % self.width(variable))
            }
            Input::Dword((variable, _)) | Input::Whole(variable) => {
                self.vectors[variable % self.widths.len()].clone()
            }
            Input::Scalar(scalar) => self.scalars[scalar % SCALARS].clone(),
        }
    }

    fn dword(&self, dword: Dword) -> String {
        self.input(Input::Dword(dword))
    }

    fn vector(&mut self, (variable, first): Dword, operation: Operation, inputs: &[Input], fresh: bool) {
        let inputs: String = inputs.iter().map(|&input| format!(", {}", self.input(input))).collect();
        let fresh = fresh && !matches!(operation, Operation::Accumulate);
        if fresh {
            self.renew(variable);
        }
        for dword in first..first + if fresh { self.width(variable) } else { 1 } {
            let to = self.dword((variable, dword));
            let undef = if fresh && dword == first && self.width(variable) > 1 { "undef " } else { "" };
            let (opcode, rest) = match operation {
                Operation::Integer => ("V_XOR_B32_e32", ", implicit $exec".into()),
                Operation::Float => ("V_MUL_F32_e32", ", implicit $mode, implicit $exec".into()),
                Operation::Accumulate => {
                    ("V_FMAC_F32_e32", format!(", {to}, implicit $mode, implicit $exec"))
                }
                Operation::CrossLane => ("V_PERMLANE64_B32", ", implicit $exec".into()),
                Operation::Load(space, order) => {
                    (space.opcodes().0, format!(", implicit $exec :: ({order}load (s32))"))
                }
            };
            let number = self.number();
            self.line(format!("{undef}{to} = {opcode} {number}{inputs}{rest}"));
        }
    }

    fn store(&mut self, space: Space, input: Input) {
        let number = self.number();
        self.line(format!(
            "{} {number}, {}, implicit $exec :: (store (s32))",
            space.opcodes().1,
            self.input(input)
        ));
    }

    fn statements(&mut self, statements: &[Statement]) {
        statements.iter().for_each(|statement| self.statement(statement));
    }

    fn statement(&mut self, statement: &Statement) {
        let number = self.number();
        match *statement {
            Statement::Vector { to, operation, ref inputs, fresh } => self.vector(to, operation, inputs, fresh),
            Statement::Wide { to, from } => {
                let from = self.input(from);
                self.renew(to);
                self.line(format!("{} = V_LSHLREV_B64_e64 {number}, {from}, implicit $exec", self.input(Input::Whole(to))));
            }
            Statement::Reset(to) if number.is_multiple_of(2) => self.line(format!("undef {} = IMPLICIT_DEF", self.dword(to))),
            Statement::Reset((variable, dword)) => {
                let [to, from] = [dword, dword + 1].map(|dword| self.dword((variable, dword)));
                self.line(format!("undef {to} = V_XOR_B32_e32 {number}, {from}, implicit $exec"));
            }
            Statement::AddWithCarry { to, from } => {
                let (from, carry, unused) = (self.dword(from), self.name('m'), self.name('m'));
                self.renew(to);
                let [low, high] = [0, 1].map(|dword| self.dword((to, dword)));
                self.line(format!("undef {low}, {carry} = V_ADD_CO_U32_e64 {number}, {from}, implicit $exec"));
                self.line(format!("{high}, {unused} = V_ADDC_U32_e64 {number}, {from}, {carry}, implicit $exec"));
            }
            Statement::Select { to, from, through_vcc } => {
                let (to, from) = (self.dword(to), self.dword(from));
                let mask = if through_vcc { "$vcc".into() } else { self.name('m') };
                self.line(format!("{mask} = V_CMP_EQ_U32_e64 {number}, {from}, implicit $exec"));
                self.line(format!("{to} = V_CNDMASK_B32_e64 {number}, {from}, {mask}, implicit $exec"));
            }
            Statement::Scalar { to, from, through_scc, fresh } => {
                let from = self.input(Input::Scalar(from));
                if fresh {
                    self.scalars[to % SCALARS] = self.name('s');
                }
                let to = self.input(Input::Scalar(to));
                if through_scc {
                    self.line(format!("S_CMP_EQ_U32 {number}, {from}, implicit-def $scc"));
                    self.line(format!("{to} = S_CSELECT_B32 {number}, 0, implicit $scc"));
                } else {
                    self.line(format!("{to} = S_ADD_I32 {number}, {from}, implicit-def dead $scc"));
                }
            }
            Statement::ReadFirstLane { to, from } => {
                self.line(format!("{} = V_READFIRSTLANE_B32 {}, implicit $exec", self.input(Input::Scalar(to)), self.dword(from)));
            }
            Statement::Store(space, input) => self.store(space, input),
            Statement::Barrier => self.line("S_BARRIER"),
            Statement::SetMode => self.line(format!("S_DENORM_MODE {number}, implicit-def $mode, implicit $mode")),
            Statement::Call(dword) => self.line(format!(
                "$vgpr0 = COPY {0}\n$sgpr30_sgpr31 = SI_CALL {number}, @g, csr_amdgpu, implicit $vgpr0, implicit-def $vgpr0\n{0} = COPY $vgpr0",
                self.dword(dword)
            )),
            Statement::WholeWave(dword) => {
                let (dword, saved, all) = (self.dword(dword), self.name('m'), self.name('v'));
                self.line(format!(
                    "{saved} = ENTER_STRICT_WWM -1, implicit-def $exec, implicit-def dead $scc, implicit $exec\n\
                     {all} = V_PERMLANE64_B32 {number}, {dword}, implicit $exec\n$exec = EXIT_STRICT_WWM {saved}\n{dword} = COPY {all}"
                ));
            }
            Statement::If { divergent, ref then, ref otherwise } => self.branch(divergent, then, otherwise),
            Statement::Loop { divergent, ref body } => self.repeat(divergent, body),
        }
    }

    /// The new registers of an arm are not seen after it.
    fn arm(&mut self, statements: &[Statement]) {
        let outside = (self.vectors.clone(), self.scalars.clone());
        let label = self.number();
        self.line(format!("bb.{label}:"));
        self.statements(statements);
        (self.vectors, self.scalars) = outside;
    }

    /// `V_CMP_T_U32_e64` and `S_CMP_LG_U32` give another condition each time that they run.
    fn branch(&mut self, divergent: bool, then: &[Statement], otherwise: &[Statement]) {
        let [second, join] = [(); 2].map(|()| self.number());
        if !divergent {
            self.line(format!(
                "S_CMP_LG_U32 {second}, 0, implicit-def $scc\nS_CBRANCH_SCC1 %bb.{second}, implicit $scc"
            ));
            self.arm(then);
            self.line(format!("S_BRANCH %bb.{join}\nbb.{second}:"));
            self.arm(otherwise);
            return self.line(format!("bb.{join}:"));
        }
        let [taken, waiting, done] = [(); 3].map(|()| self.name('m'));
        self.line(format!(
            "{taken} = V_CMP_T_U32_e64 {second}, implicit $exec\n{waiting} = S_XOR_B64 {taken}, $exec, implicit-def dead $scc\n\
             $exec = S_MOV_B64_term {taken}\nS_CBRANCH_EXECZ %bb.{second}, implicit $exec"
        ));
        self.arm(then);
        self.line(format!(
            "bb.{second}:\n{done} = S_OR_SAVEEXEC_B64 {waiting}, implicit-def $exec, implicit-def dead $scc, implicit $exec\n\
             $exec = S_XOR_B64_term $exec, {done}, implicit-def dead $scc\nS_CBRANCH_EXECZ %bb.{join}, implicit $exec"
        ));
        self.arm(otherwise);
        self.line(format!("bb.{join}:\n$exec = S_OR_B64 $exec, {done}, implicit-def dead $scc"));
    }

    fn repeat(&mut self, divergent: bool, body: &[Statement]) {
        let ([header, exit], [entered, leaving]) =
            ([(); 2].map(|()| self.number()), [(); 2].map(|()| self.name('m')));
        self.line(format!("{entered} = COPY $exec\nbb.{header}:"));
        self.statements(body);
        self.line(match divergent {
            true => format!(
                "{leaving} = V_CMP_T_U32_e64 {header}, implicit $exec\n$exec = S_XOR_B64_term $exec, {leaving}, implicit-def dead $scc\n\
                 S_CBRANCH_EXECNZ %bb.{header}, implicit $exec\nbb.{exit}:\n$exec = S_OR_B64 $exec, {entered}, implicit-def dead $scc"
            ),
            false => format!("S_CMP_LG_U32 {header}, 0, implicit-def $scc\nS_CBRANCH_SCC1 %bb.{header}, implicit $scc\nbb.{exit}:"),
        });
    }
}
