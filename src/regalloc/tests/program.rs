//! A small structured language that prints as MIR, for the random tests and the scaling benchmark.
//!
//! A program works on a pool of variables. Every number in it is taken modulo what is there, so any
//! program is well formed, and stays so when a test shrinks it.

use std::fmt::Write;

#[derive(Clone, Debug)]
pub struct Program {
    pub mcpu: &'static str,
    pub is_kernel: bool,
    /// The budget, as `"amdgpu-num-vgpr"` and `"amdgpu-num-sgpr"`.
    pub vgprs: u32,
    pub sgprs: u32,
    pub variables: Vec<Variable>,
    pub body: Vec<Statement>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variable {
    Scalar(u32),
    Vector(u32),
    Accumulator(u32),
    Either(u32),
    Half,
}

/// A variable, or with `part` some of its dwords.
#[derive(Clone, Copy, Debug)]
pub struct Ref {
    pub variable: usize,
    pub part: Option<(u32, u32)>,
}

#[derive(Clone, Debug)]
pub enum Statement {
    /// With `fresh`, the first variable that it writes becomes a new virtual register.
    Compute {
        writes: Vec<Ref>,
        reads: Vec<Ref>,
        fresh: bool,
        early_clobber: bool,
    },
    Copy {
        to: Ref,
        from: Ref,
    },
    Constant(usize),
    /// A constant in a virtual register of its own, which can be rematerialised rather than stored.
    FreshConstant(usize),
    /// A copy of a whole variable into a virtual register of its own, which may be coalesced or rematerialised.
    FreshCopy {
        to: usize,
        from: Ref,
    },
    Call {
        argument: Ref,
        result: Ref,
    },
    WholeWave(Ref),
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

impl Variable {
    fn dwords(self) -> u32 {
        match self {
            Self::Scalar(dwords)
            | Self::Vector(dwords)
            | Self::Accumulator(dwords)
            | Self::Either(dwords) => dwords,
            Self::Half => 1,
        }
    }

    fn is_scalar(self) -> bool {
        matches!(self, Variable::Scalar(_))
    }
}

struct Printer<'a> {
    program: &'a Program,
    /// The class of each virtual register, and the one that each variable is now.
    classes: Vec<String>,
    current: Vec<usize>,
    /// Each block's successors and text. They are numbered as they are planned, and printed in `order`.
    blocks: Vec<(Vec<usize>, String)>,
    order: Vec<usize>,
}

impl Program {
    pub fn mir(&self) -> String {
        let mut printer =
            Printer { program: self, classes: vec![], current: vec![], blocks: vec![], order: vec![] };
        printer.current = (0..self.variables.len()).map(|variable| printer.register_for(variable)).collect();
        let entry = printer.plan_block();
        printer.order.push(entry);
        printer.statements(&self.body);
        printer.line(if self.is_kernel { "S_ENDPGM 0" } else { "SI_RETURN" });

        let Program { mcpu, vgprs, sgprs, is_kernel, .. } = self;
        let convention = if *is_kernel { "amdgpu_kernel " } else { "" };
        let mut text = format!(
            "--- |\n  define {convention}void @f() #0 {{ ret void }}\n  declare void @g()\n  \
             attributes #0 = {{ \"target-cpu\"=\"{mcpu}\" \"amdgpu-flat-work-group-size\"=\"1,64\" \
             \"amdgpu-num-vgpr\"=\"{vgprs}\" \"amdgpu-num-sgpr\"=\"{sgprs}\" }}\n...\n---\nname: f\n\
             tracksRegLiveness: true\nmachineFunctionInfo:\n  isEntryFunction: {is_kernel}\n  \
             stackPtrOffsetReg: '$sgpr32'\nregisters:\n"
        );
        for (id, class) in printer.classes.iter().enumerate() {
            writeln!(text, "  - {{ id: {id}, class: {class} }}").unwrap();
        }
        text.push_str("body: |\n");
        for &block in &printer.order {
            let (successors, code) = &printer.blocks[block];
            writeln!(text, "  bb.{block}:").unwrap();
            let successors: Vec<_> = successors.iter().map(|next| format!("%bb.{next}")).collect();
            if !successors.is_empty() {
                writeln!(text, "    successors: {}", successors.join(", ")).unwrap();
            }
            text.push_str(code);
        }
        text + "...\n"
    }

    fn is_unified(&self) -> bool {
        matches!(self.mcpu, "gfx90a" | "gfx942")
    }

    fn is_wave32(&self) -> bool {
        self.mcpu == "gfx1100"
    }

    /// A variable as the processor can have it.
    fn variable(&self, index: usize) -> Variable {
        match self.variables[index % self.variables.len()] {
            Variable::Accumulator(dwords) | Variable::Either(dwords)
                if !self.is_unified() && self.mcpu != "gfx908" =>
            {
                Variable::Vector(dwords)
            }
            Variable::Half if !self.is_wave32() => Variable::Vector(1),
            variable => variable,
        }
    }
}

impl Printer<'_> {
    fn line(&mut self, text: impl AsRef<str>) {
        let block = self.order[self.order.len() - 1];
        writeln!(self.blocks[block].1, "    {}", text.as_ref()).unwrap();
    }

    fn plan_block(&mut self) -> usize {
        self.blocks.push(Default::default());
        self.blocks.len() - 1
    }

    /// Ends the current block, with `branch` to `taken` and otherwise a jump, and starts `next`.
    fn leave(&mut self, branch: Option<(&str, usize)>, jump: usize, next: usize) {
        if let Some((opcode, taken)) = branch {
            let condition = if opcode.contains("EXEC") { "$exec" } else { "undef $scc" };
            self.line(format!("{opcode} %bb.{taken}, implicit {condition}"));
        }
        self.line(format!("S_BRANCH %bb.{jump}"));
        let block = self.order[self.order.len() - 1];
        self.blocks[block].0 = branch.map(|(_, taken)| taken).into_iter().chain([jump]).collect();
        self.order.push(next);
    }

    fn register(&mut self, class: impl Into<String>) -> usize {
        self.classes.push(class.into());
        self.classes.len() - 1
    }

    fn register_for(&mut self, variable: usize) -> usize {
        let variable = self.program.variable(variable);
        // MIR may have an unaligned class on any processor.
        let is_aligned = self.program.is_unified() && self.classes.len() % 5 != 4;
        let (bits, align) = (32 * variable.dwords(), if is_aligned { "_align2" } else { "" });
        self.register(match variable {
            Variable::Scalar(1 | 2) => format!("sreg_{bits}"),
            Variable::Scalar(_) => format!("sgpr_{bits}"),
            Variable::Vector(1) => "vgpr_32".into(),
            Variable::Accumulator(1) => "agpr_32".into(),
            Variable::Either(1) => "av_32".into(),
            Variable::Vector(_) => format!("vreg_{bits}{align}"),
            Variable::Accumulator(_) => format!("areg_{bits}{align}"),
            Variable::Either(_) => format!("av_{bits}{align}"),
            Variable::Half => "vgpr_16".into(),
        })
    }

    fn renew(&mut self, variable: usize) {
        let index = variable % self.current.len();
        self.current[index] = self.register_for(index);
    }

    /// The operand's text and its dwords. A part is 1, 2 or 4 dwords, aligned to its size.
    fn operand(&self, named: Ref) -> (String, u32) {
        let (all, register) = (
            self.program.variable(named.variable).dwords(),
            self.current[named.variable % self.current.len()],
        );
        match named.part.map(|(first, size)| (first, 1 << (size % 3))) {
            Some((first, dwords)) if dwords < all => {
                let first = first % (all / dwords) * dwords;
                let names: Vec<_> = (first..first + dwords).map(|dword| format!("sub{dword}")).collect();
                (format!("%{register}.{}", names.join("_")), dwords)
            }
            _ => (format!("%{register}"), all),
        }
    }

    /// The first dword of a variable that a 32-bit VGPR can be copied to and from.
    fn vector_dword(&self, named: Ref) -> Option<String> {
        let variable = self.program.variable(named.variable);
        let part = Some((named.part.map_or(0, |(first, _)| first), 0));
        (!variable.is_scalar() && variable != Variable::Half).then(|| self.operand(Ref { part, ..named }).0)
    }

    fn statements(&mut self, statements: &[Statement]) {
        for statement in statements {
            match statement {
                Statement::Compute { writes, reads, fresh, early_clobber } => {
                    self.compute(writes, reads, *fresh, *early_clobber);
                }
                &Statement::Copy { to, from } => self.copy(to, from),
                &Statement::Constant(variable) => self.constant(variable),
                &Statement::FreshConstant(variable) => {
                    self.renew(variable);
                    self.constant(variable);
                }
                &Statement::FreshCopy { to, from } => {
                    self.renew(to);
                    self.copy(Ref { variable: to, part: None }, from);
                }
                &Statement::Call { argument, result } => self.call(argument, result),
                &Statement::WholeWave(named) => self.whole_wave(named),
                Statement::If { divergent, then, otherwise } => self.branch(*divergent, then, otherwise),
                Statement::Loop { divergent, body } => self.repeat(*divergent, body),
            }
        }
    }

    fn compute(&mut self, writes: &[Ref], reads: &[Ref], fresh: bool, early_clobber: bool) {
        let uses: String =
            reads.iter().map(|&named| format!(", implicit {}", self.operand(named).0)).collect();
        let count = self.current.len();
        let mut defs = String::new();
        for (index, &named) in writes.iter().enumerate() {
            let is_among =
                |others: &[Ref]| others.iter().any(|other| other.variable % count == named.variable % count);
            if is_among(&writes[..index]) {
                continue;
            }
            let fresh = fresh && index == 0;
            if fresh {
                self.renew(named.variable);
            }
            let (text, _) = self.operand(named);
            let undef = if fresh && text.contains('.') { "undef " } else { "" };
            let early = if early_clobber && (fresh || !is_among(reads)) { "early-clobber " } else { "" };
            write!(defs, ", implicit-def {undef}{early}{text}").unwrap();
        }
        self.line(format!("V_NOP_e32 implicit $exec{defs}{uses}"));
    }

    /// Takes its source from the first variable, from `from` on, that has a part to suit.
    fn copy(&mut self, to: Ref, from: Ref) {
        let (program, (text, dwords)) = (self.program, self.operand(to));
        let suits = |source: &Ref| {
            let (to, from) = (program.variable(to.variable), program.variable(source.variable));
            (from.is_scalar() || !to.is_scalar())
                && (to == Variable::Half) == (from == Variable::Half)
                && self.operand(*source).1 == dwords
        };
        let part = Some((from.part.map_or(0, |(first, _)| first), dwords.ilog2()));
        let variables = from.variable..from.variable + self.current.len();
        if let Some(source) =
            variables.flat_map(|variable| [None, part].map(|part| Ref { variable, part })).find(suits)
        {
            self.line(format!("{text} = COPY {}", self.operand(source).0));
        }
    }

    fn constant(&mut self, variable: usize) {
        let (text, _) = self.operand(Ref { variable, part: Some((0, 0)) });
        match self.program.variable(variable) {
            Variable::Scalar(_) => self.line(format!("{text} = S_MOV_B32 {variable}")),
            Variable::Vector(_) if variable.is_multiple_of(3) => {
                self.line(format!("{text} = V_MOV_B32_e32 %stack.{variable}, implicit $exec"));
            }
            Variable::Vector(_) => self.line(format!("{text} = V_MOV_B32_e32 {variable}, implicit $exec")),
            _ => self.line(format!("{text} = IMPLICIT_DEF")),
        }
    }

    fn call(&mut self, argument: Ref, result: Ref) {
        let mask = if self.program.is_unified() { "csr_amdgpu_gfx90ainsts" } else { "csr_amdgpu" };
        match self.vector_dword(argument) {
            Some(text) => self.line(format!("$vgpr0 = COPY {text}")),
            None => self.line("$vgpr0 = V_MOV_B32_e32 0, implicit $exec"),
        }
        self.line(format!("dead $sgpr30_sgpr31 = SI_CALL undef $sgpr4_sgpr5, @g, {mask}, implicit $vgpr0, implicit-def $vgpr0"));
        self.vector_dword(result).into_iter().for_each(|text| self.line(format!("{text} = COPY $vgpr0")));
    }

    /// The class of a lane mask, the suffix of the instructions on it, and exec's name.
    fn mask(&mut self) -> (usize, &'static str, &'static str) {
        let (class, bits, exec) = if self.program.is_wave32() {
            ("sreg_32", "B32", "$exec_lo")
        } else {
            ("sreg_64", "B64", "$exec")
        };
        (self.register(class), bits, exec)
    }

    fn whole_wave(&mut self, named: Ref) {
        let Some(text) = self.vector_dword(named) else { return };
        let ((saved, _, exec), input, all_lanes) =
            (self.mask(), self.register("vgpr_32"), self.register("vgpr_32"));
        // Either a copy is read, or the variable itself, which then has to be reloaded before the switch.
        let input = if named.part.is_some() { text.clone() } else { format!("%{input}") };
        if input != text {
            self.line(format!("{input} = COPY {text}"));
        }
        self.line(format!(
            "%{saved} = ENTER_STRICT_WWM -1, implicit-def $exec, implicit-def $scc, implicit $exec"
        ));
        self.line(format!("V_NOP_e32 implicit-def %{all_lanes}, implicit {input}, implicit $exec"));
        self.line(format!("{exec} = EXIT_STRICT_WWM %{saved}"));
        if named.variable.is_multiple_of(4) {
            self.call(named, named);
        }
        self.line(format!("{text} = COPY %{all_lanes}"));
    }

    fn branch(&mut self, divergent: bool, then: &[Statement], otherwise: &[Statement]) {
        let [first, second, join] = [(); 3].map(|()| self.plan_block());
        if !divergent {
            self.leave(Some(("S_CBRANCH_SCC1", second)), first, first);
            self.statements(then);
            self.leave(None, join, second);
            self.statements(otherwise);
            return self.leave(None, join, join);
        }
        let ((waiting, bits, exec), (taken, ..), (done, ..), flow) =
            (self.mask(), self.mask(), self.mask(), self.plan_block());
        self.line(format!("V_NOP_e32 implicit $exec, implicit-def %{taken}"));
        self.line(format!("%{waiting} = S_XOR_{bits} %{taken}, {exec}, implicit-def dead $scc"));
        self.line(format!("{exec} = S_MOV_{bits}_term %{taken}"));
        self.leave(Some(("S_CBRANCH_EXECZ", flow)), first, first);
        self.statements(then);
        self.leave(None, flow, flow);
        self.line(format!(
            "%{done} = S_OR_SAVEEXEC_{bits} %{waiting}, implicit-def $exec, implicit-def $scc, implicit $exec"
        ));
        self.line(format!("{exec} = S_XOR_{bits}_term {exec}, %{done}, implicit-def $scc"));
        self.leave(Some(("S_CBRANCH_EXECZ", join)), second, second);
        self.statements(otherwise);
        self.leave(None, join, join);
        self.line(format!("{exec} = S_OR_{bits} {exec}, %{done}, implicit-def $scc"));
    }

    fn repeat(&mut self, divergent: bool, body: &[Statement]) {
        let [header, exit] = [(); 2].map(|()| self.plan_block());
        let mask = divergent.then(|| self.mask());
        mask.inspect(|(left, bits, _)| self.line(format!("%{left} = S_MOV_{bits} 0")));
        self.leave(None, header, header);
        self.statements(body);
        let Some((left, bits, exec)) = mask else {
            return self.leave(Some(("S_CBRANCH_SCC1", header)), exit, exit);
        };
        self.line(format!("V_NOP_e32 implicit $exec, implicit-def %{left}, implicit %{left}"));
        self.line(format!("{exec} = S_ANDN2_{bits}_term {exec}, %{left}, implicit-def $scc"));
        self.leave(Some(("S_CBRANCH_EXECNZ", header)), exit, exit);
        self.line(format!("{exec} = S_OR_{bits} {exec}, %{left}, implicit-def $scc"));
    }
}
