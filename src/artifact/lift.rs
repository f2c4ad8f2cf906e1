//! Physical code back into values, so that it can be allocated again.
//!
//! Takes a kernel whose liveness is exact. Each read is joined with the writes that reach it, and the registers
//! that one operand names are joined into a tuple; each such web becomes a value. The registers that the code
//! had are then one valid assignment, and are given with the result.
//!
//! A web stays in its registers if the hardware decides them: the kernel's inputs, vcc, whatever is written in
//! all lanes, and a tuple that no register class describes.

use petgraph::unionfind::UnionFind;

use super::assembly::enters_whole_wave;
use crate::analysis::Liveness;
use crate::analysis::bits::ones;
use crate::isa::Traits;
use crate::machine::{Bank, BlockId, Flags, Function, Inst, OpKind, Operand, Part, RegClass, RegOperand};
use crate::target::{File, PhysReg, RegSet, Target};

pub struct Lifted {
    pub function: Function,
    /// By value: its first register in the code that was lifted.
    pub original: Vec<PhysReg>,
}

/// The most registers that hold something when a kernel starts: 32 user SGPRs and 5 more, and 3 workitem ids.
const ENTRY_SGPRS: u32 = 37;
const ENTRY_VGPRS: u32 = 3;
const WIDEST_TUPLE: u32 = 32;

pub fn lift(code: &Function, target: &Target) -> Lifted {
    let mut function = code.clone();
    function.reserved = written_in_all_lanes(code);
    // A listing does not mark the changes of exec that end a block, so no copy may be made at one.
    function.lanes_follow_edges = false;
    let Webs { sets, of_operands, fixed } = Webs::of(&function);

    let mut extents: Vec<Option<Extent>> = vec![None; sets.len()];
    for (operand, &web) in code.code().flat_map(Inst::registers).zip(&of_operands) {
        let own = Extent::of(operand, target);
        let extent = &mut extents[sets.find(web)];
        *extent = extent.zip(own).map(|(extent, own)| extent.with(own)).or(own);
    }
    fixed.into_iter().for_each(|web| extents[sets.find(web)] = None);

    // Values are numbered as the code first names them.
    let (mut values, mut original) = (vec![None; sets.len()], Vec::new());
    let mut webs = of_operands.iter().map(|&web| sets.find(web));
    for &id in code.blocks.iter().flat_map(|block| &block.insts) {
        let mut inst = code[id].clone();
        let clobbers_early = clobbers_early(&inst);
        for (index, (operand, web)) in inst.registers_mut().zip(&mut webs).enumerate() {
            operand.flags.set(Flags::EARLY_CLOBBER, clobbers_early && index == 0);
            let (Some((base, class)), Some(first)) =
                (extents[web].and_then(Extent::class), operand.first_register())
            else {
                continue;
            };
            operand.reg = *values[web].get_or_insert_with(|| {
                original.push(base);
                function.add_value(class).reg
            });
            let first_half = 2 * (first.number() - base.number()) as u8 + operand.part.first_half;
            operand.part = Part { first_half, ..operand.part };
        }
        function.insts[id] = inst;
    }
    Lifted { function, original }
}

/// The VGPRs that llc keeps for spilled SGPRs and whole-wave values. Their inactive lanes matter, which
/// liveness does not show, so nothing else may use them.
fn written_in_all_lanes(code: &Function) -> RegSet {
    let (mut registers, mut whole_wave) = (RegSet::default(), false);
    // Where lanes do not follow edges, writes under a mask already read what they leave.
    if !code.lanes_follow_edges || !code.code().any(Inst::changes_exec) {
        return registers;
    }
    for inst in code.code() {
        if whole_wave || inst.opcode.is("V_WRITELANE_B32") {
            let written =
                inst.registers().filter(|operand| operand.is_def()).flat_map(RegOperand::physical_registers);
            written
                .filter(|register| register.file() != File::Sgpr)
                .for_each(|register| registers.insert(register));
        }
        whole_wave = enters_whole_wave(inst)
            || (whole_wave && (!inst.changes_exec() || inst.operands.contains(&Operand::Imm(-1))));
    }
    registers
}

fn overlap(first: &RegOperand, second: &RegOperand) -> bool {
    first.physical_registers().any(|register| second.physical_registers().any(|other| other == register))
}

/// Whether the first result must miss every source, as a large matrix result must unless it accumulates in place.
fn clobbers_early(inst: &Inst) -> bool {
    let misses_sources =
        |def: &RegOperand| def.is_def() && inst.registers().skip(1).all(|other| !overlap(def, other));
    has_early_clobber(inst) && inst.registers().next().is_some_and(misses_sources)
}

fn has_early_clobber(inst: &Inst) -> bool {
    inst.opcode.operands.first().is_some_and(|result| result.early_clobber)
}

/// The register operands of a function, in sets that must share a value.
struct Webs {
    sets: UnionFind<usize>,
    /// A member of each operand's set, in the order of the code.
    of_operands: Vec<usize>,
    /// Members of the sets that stay in their registers.
    fixed: Vec<usize>,
}

impl Webs {
    fn of(code: &Function) -> Self {
        let mut webs = Webs { sets: UnionFind::new_empty(), of_operands: Vec::new(), fixed: Vec::new() };
        let (live, mut on_entry) = (Liveness::of(code), vec![Vec::new(); code.blocks.len()]);
        for (first, segments) in live.fixed() {
            for (segment, block) in segments
                .iter()
                .flat_map(|segment| live.blocks_entered(segment).map(move |block| (segment, block)))
            {
                let registers = ones(live.unit.dwords(segment.units)).map(|dword| first.plus(dword));
                on_entry[block.index()].extend(registers.map(|register| (register, webs.sets.new_set())));
            }
        }
        let is_input = |register: PhysReg| match register.file() {
            File::Sgpr => register.number() < ENTRY_SGPRS,
            file => file == File::Vgpr && register.number() < ENTRY_VGPRS,
        };
        let inputs = on_entry.iter().take(1).flatten().filter(|&&(register, _)| is_input(register));
        webs.fixed.extend(inputs.map(|&(_, web)| web));

        for block in code.block_ids() {
            let mut held = vec![None; PhysReg::COUNT];
            on_entry[block.index()].iter().for_each(|&(register, web)| held[register.dense()] = Some(web));
            let first_operand = webs.of_operands.len();
            code.insts_of(block).for_each(|inst| webs.add(inst, &mut held, &code.reserved));
            if is_preload_header(code, block) {
                webs.fixed.extend_from_slice(&webs.of_operands[first_operand..]);
            }
            for &(register, web) in code[block].successors.iter().flat_map(|next| &on_entry[next.index()]) {
                held[register.dense()].map(|written| webs.sets.union(written, web));
            }
        }
        webs
    }

    /// `held` has the web that each register holds before the instruction, and then after it.
    fn add(&mut self, inst: &Inst, held: &mut [Option<usize>], reserved: &RegSet) {
        let first = self.of_operands.len();
        self.of_operands.extend(inst.registers().map(|_| self.sets.new_set()));
        let operands =
            || inst.registers().zip(&self.of_operands[first..]).map(|(operand, &web)| (operand, web));
        for (operand, web) in operands() {
            // Writing half a register leaves the other half in the same value.
            let continues = operand.reads() || operand.part.is_half();
            for register in operand.physical_registers() {
                if continues {
                    self.sets.union(*held[register.dense()].get_or_insert(web), web);
                }
                // A GWS operand needs an even register, which the class of a single one cannot say.
                if register.is_vcc() || reserved.contains(register) || inst.opcode.has(Traits::GWS) {
                    self.fixed.push(web);
                }
            }
        }
        for (def, web) in operands().filter(|(operand, _)| operand.is_def()) {
            // The old contents of a destination are an implicit use.
            let is_tied =
                |other: &RegOperand| other.flags.contains(Flags::IMPLICIT) || has_early_clobber(inst);
            for (_, tied) in operands().filter(|(other, _)| is_tied(other) && overlap(def, other)) {
                self.sets.union(web, tied);
            }
            def.physical_registers().for_each(|register| held[register.dense()] = Some(web));
        }
    }
}

/// Whether `block` loads the arguments for firmware that does not preload them. Other firmware skips it, and
/// puts them in the same registers.
fn is_preload_header(code: &Function, block: BlockId) -> bool {
    let belongs = |inst: &Inst| inst.opcode.has(Traits::SMEM | Traits::WAIT) || inst.opcode.is("S_BRANCH");
    let ends_in_a_jump =
        code.insts_of(block).next_back().is_some_and(|last| last.opcode.kind == OpKind::Terminator);
    block == BlockId(0) && ends_in_a_jump && code.insts_of(block).all(belongs)
}

/// The registers that a web covers.
#[derive(Clone, Copy)]
struct Extent {
    file: File,
    first: u32,
    end: u32,
    align: u32,
    /// Each operand starts where its own width requires.
    is_aligned: bool,
}

impl Extent {
    fn of(operand: &RegOperand, target: &Target) -> Option<Self> {
        let (register, dwords) = (operand.first_register()?, operand.part.dwords());
        let (file, first) = (register.file(), register.number());
        let class = if file == File::Sgpr {
            RegClass::sgpr(dwords)
        } else {
            RegClass::vector(target, file.into(), dwords)
        };
        let align = u32::from(class.align);
        Some(Extent { file, first, end: first + dwords, align, is_aligned: first.is_multiple_of(align) })
    }

    fn with(self, other: Extent) -> Self {
        let (first, end, align) =
            (self.first.min(other.first), self.end.max(other.end), self.align.max(other.align));
        Extent { first, end, align, is_aligned: self.is_aligned && other.is_aligned, ..self }
    }

    /// The first register and the class of its value, if there is a class for it.
    fn class(self) -> Option<(PhysReg, RegClass)> {
        let base = self.first / self.align * self.align;
        let dwords = self.end - base;
        (self.is_aligned && dwords <= WIDEST_TUPLE).then(|| {
            (PhysReg::new(self.file, base), RegClass::new(Bank::from(self.file), dwords, self.align))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::artifact::assembly;
    use crate::source::Source;

    /// The register operands of each instruction.
    fn lifted(code: &str) -> String {
        let (source, target) = (Source::new("k.s", &code.replace(" / ", "\n")), Target::default());
        let listings =
            assembly::listings(&source, &assembly::read(&source, target).unwrap(), target).unwrap();
        let function = lift(&listings[0].function, &target).function;
        function.validate().unwrap();
        let operands = |inst: &Inst| {
            inst.registers()
                .map(|&operand| function.show_register(operand).to_string())
                .collect::<Vec<_>>()
                .join(" ")
        };
        function.code().map(operands).filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" / ")
    }

    #[test]
    fn a_register_that_is_written_again_holds_a_new_value() {
        insta::assert_snapshot!(lifted("v_mov_b32 v9, v0 / v_add_f32 v9, v9, v9 / v_fmac_f32 v9, s2, v0 / s_endpgm"), @"%0 v0 / %1 %0 %0 / %1 s2 v0 %1");
    }

    #[test]
    fn the_writes_that_reach_a_read_and_the_parts_of_a_tuple_are_one_value() {
        let code = "v_mov_b32 v8, 0 / top: v_add_u32 v9, 1, v8 / ds_write_b64 v0, v[8:9] / v_mov_b32 v8, v9 / s_cbranch_scc0 top / s_endpgm";
        insta::assert_snapshot!(lifted(code), @"%0[0] / %0[1] %0[0] / v0 %0 / %0[0] %0[1]");
    }

    #[test]
    fn what_is_written_in_all_lanes_stays_where_it_is() {
        let code = "s_or_saveexec_b64 s[40:41], -1 / v_mov_b32 v7, 0 / s_mov_b64 exec, s[40:41] / v_mov_b32 v8, v7 / s_endpgm";
        insta::assert_snapshot!(lifted(code), @"%0 / v7 / %0 / %1 v7");
    }
}
