//! Subregister splitting: takes tuples apart, so that their parts can fill holes that whole tuples cannot.
//!
//! llc's coalescer makes tuples of which a few dwords live long and the rest briefly, and each blocks the
//! registers between. Here every subrange becomes a value of its own. An instruction that names several
//! at once gets a tuple just for itself, with copies around it; those whose sides end up together vanish.

use crate::analysis::{Access, Segment, UnitPressure};
use crate::machine::{Flags, Function, Inst, OpKind, Part, Reg, RegClass, RegOperand, VReg};
use crate::regalloc::analyzed::Analyzed;
use crate::regalloc::assign::Constraints;
use crate::regalloc::edit::{Edits, Phase, add_value_from};
use crate::regalloc::insertion::InsertionPoints;
use crate::regalloc::subranges::subranges;

/// Which tuples to split.
#[derive(Clone, Copy)]
pub enum Scope {
    /// Those that found no register.
    Failed,
    /// Also those that interfere with such a value while only some of their dwords are live.
    PartlyLive,
    /// Also all others that interfere with one.
    Interfering,
}

impl Scope {
    /// From the fewest copies to the most.
    pub const ALL: [Scope; 3] = [Scope::Failed, Scope::PartlyLive, Scope::Interfering];

    pub fn tuples(self, constraints: &Constraints, failed: &[VReg]) -> impl Iterator<Item = VReg> {
        let (function, live) = (constraints.function, &constraints.function.live);
        let failed_pressure = UnitPressure::of(live, failed.iter().flat_map(|&value| live.segments(value)));
        let mut has_failed = vec![false; function.code.values.len()];
        failed.iter().for_each(|value| has_failed[value.index()] = true);
        function.code.value_ids().filter(move |&value| {
            let width = function.width(value);
            let interferes = |segment: &Segment| {
                let counts = match self {
                    Scope::Failed => false,
                    Scope::PartlyLive => segment.units.count_ones() < width,
                    Scope::Interfering => true,
                };
                counts && failed_pressure.max_in(segment.points()) > 0
            };
            constraints.banks[value].is_some()
                && width > 1
                && (has_failed[value.index()] || live.segments(value).iter().any(interferes))
        })
    }
}

/// The function with `tuples` split; `None` if none of them can be.
pub fn split_subregisters(
    function: &Analyzed,
    points: &InsertionPoints,
    tuples: impl Iterator<Item = VReg>,
) -> Option<Function> {
    let is_splittable = |&value: &VReg| {
        subranges(function, value, function.code[value].class).nth(1).is_some()
            && function.live.accesses(value).iter().all(|access| points.can_surround(access))
    };
    let mut tuples = tuples.filter(is_splittable).peekable();
    tuples.peek()?;
    let mut splitter =
        Splitter { function, points, code: function.code.as_ref().clone(), edits: Edits::default() };
    for value in tuples {
        let parts: Vec<_> = subranges(function, value, function.code[value].class)
            .map(|part| splitter.add_subregister(value, part))
            .collect();
        function.live.accesses(value).iter().for_each(|access| splitter.rewrite(value, &parts, access));
    }
    let Splitter { mut code, edits, .. } = splitter;
    edits.apply(&mut code, &function.live.indexes);
    Some(code)
}

struct Splitter<'a> {
    function: &'a Analyzed<'a>,
    points: &'a InsertionPoints<'a>,
    code: Function,
    edits: Edits,
}

/// A new value, and the part of the old one that it carries.
#[derive(Clone, Copy)]
struct Subregister {
    value: VReg,
    part: Part,
}

impl Subregister {
    fn contains(&self, inner: Part) -> bool {
        self.part.range().start <= inner.range().start && inner.range().end <= self.part.range().end
    }
}

impl Splitter<'_> {
    fn add_subregister(&mut self, value: VReg, part: Part) -> Subregister {
        let class = self.code[value].class;
        let align = class.align_of_part(part.dwords()) as u8;
        let class = RegClass { halves: part.halves, align, vcc: false, ..class };
        Subregister { value: add_value_from(&mut self.code, value, class), part }
    }

    fn rewrite(&mut self, value: VReg, parts: &[Subregister], access: &Access) {
        let (input, live) = (&self.function.code, &self.function.live);
        let bundle = live.indexes.bundle(input, access.at);
        let ids = || live.indexes.ids(bundle.clone());
        let holding = |named: Part| parts.iter().copied().find(|sub| sub.contains(named));
        let touching = |units| parts.iter().filter(move |sub| live.unit.mask(sub.part) & units != 0);

        if ids().all(|id| input[id].opcode.kind == OpKind::ImplicitDef) {
            self.edits.remove(access.at);
            for sub in touching(access.written) {
                self.edits.insert(access.at, Phase::Reload, Inst::implicit_def(self.code.whole(sub.value)));
            }
            return;
        }
        // Tied operands must stay in one value, so if one operand needs a tuple they all use it.
        let mut named =
            ids().flat_map(|id| input[id].registers()).filter(|operand| operand.value() == Some(value));
        let tuple = named.any(|operand| holding(operand.part).is_none()).then(|| Subregister {
            value: add_value_from(&mut self.code, value, input[value].class),
            part: input[value].class.whole(),
        });
        for id in ids() {
            for operand in
                self.code.insts[id].registers_mut().filter(|operand| operand.value() == Some(value))
            {
                let Some(sub) = tuple.or_else(|| holding(operand.part)) else { continue };
                operand.reg = Reg::Virtual(sub.value);
                operand.part.first_half -= sub.part.first_half;
                if operand.is_def() && operand.part.halves == sub.part.halves {
                    operand.flags.remove(Flags::UNDEF);
                }
            }
        }
        let Some(tuple) = tuple else { return };
        let in_tuple = |sub: &Subregister| RegOperand::new(Reg::Virtual(tuple.value), sub.part);
        let [live_before, live_after] =
            [access.at, access.at + 1].map(|at| live.units_at(value, at.read_point()));
        let before = self.points.before(access.at);
        // The instruction reads these undefined. In a loop, its own write must not seem to reach that read.
        for sub in touching(access.read & access.written & !live_before) {
            self.edits.insert(before, Phase::Reload, Inst::implicit_def(in_tuple(sub)));
        }
        // A dword that is written in only one half keeps its other half.
        let kept = live.unit.whole_dwords(access.written) & !access.written;
        for sub in touching((access.read | kept) & live_before) {
            self.edits.insert(before, Phase::Reload, Inst::copy(in_tuple(sub), self.code.whole(sub.value)));
        }
        for sub in touching(access.written & live_after) {
            self.edits.insert(
                bundle.end,
                Phase::Store,
                Inst::copy(self.code.whole(sub.value), in_tuple(sub)),
            );
        }
    }
}
