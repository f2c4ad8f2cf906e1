//! Who is in each register, and when.

use std::collections::HashMap;

use crate::machine::{Function, OpKind, VReg};
use crate::regalloc::{Liveness, Place, Point, Position, ones, write_point};
use crate::target::{PhysReg, RegSet};

/// What occupies registers: a value, or what the code itself writes to registers that it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Holder {
    Value(VReg),
    /// `first` is the first register of the operand that writes it at `from`. What arrives from
    /// another block is a holder for each register, from that block's label.
    Fixed {
        first: PhysReg,
        dwords: u32,
        from: Position,
    },
}

impl Holder {
    pub fn value(self) -> Option<VReg> {
        match self {
            Holder::Value(value) => Some(value),
            Holder::Fixed { .. } => None,
        }
    }
}

/// A register is held from `start` up to, not including, `end`.
#[derive(Clone, Copy, Debug)]
pub struct Stretch {
    pub start: Point,
    pub end: Point,
    pub holder: Holder,
}

/// An instruction's use of a value or of a register.
#[derive(Clone, Copy)]
pub struct Touch {
    pub at: Position,
    pub reads: bool,
    pub writes: bool,
}

#[derive(Clone)]
pub struct Tenancy {
    /// By [`PhysReg::dense`]. The stretches of two 16-bit values can overlap.
    stretches: Vec<Vec<Stretch>>,
    /// The same, for the operands that name a register.
    touches: Vec<Vec<Touch>>,
    pub used: RegSet,
}

impl Tenancy {
    /// The registers that `code` names, and the values that have a register in `places`.
    pub fn of(code: &Function, live: &Liveness, places: &[Option<Place>]) -> Self {
        let mut tenancy = Tenancy {
            stretches: vec![Vec::new(); PhysReg::COUNT],
            touches: vec![Vec::new(); PhysReg::COUNT],
            used: RegSet::default(),
        };
        tenancy.add_fixed(code, live);
        for (value, place) in code.value_ids().zip(places) {
            if let Some(first) = place.and_then(Place::register) {
                tenancy.add_value(live, value, first);
            }
        }
        tenancy
    }

    /// Dwords that would lie past the end of the file are left out.
    fn add_value(&mut self, live: &Liveness, value: VReg, first: PhysReg) {
        let room = first.file().capacity() - first.number();
        for segment in live.segments(value) {
            for dword in ones(live.grain.dwords(segment.cells)).filter(|&dword| dword < room) {
                self.hold(
                    first.plus(dword),
                    Stretch { start: segment.start, end: segment.end, holder: Holder::Value(value) },
                );
            }
        }
    }

    fn hold(&mut self, reg: PhysReg, stretch: Stretch) {
        self.used.insert(reg);
        let stretches = &mut self.stretches[reg.dense()];
        match stretches.last_mut() {
            Some(last) if last.end == stretch.start && last.holder == stretch.holder => {
                last.end = stretch.end;
            }
            _ => stretches.push(stretch),
        }
    }

    fn add_fixed(&mut self, code: &Function, live: &Liveness) {
        let mut written = HashMap::new();
        for (at, inst) in live.timeline.code(code).filter(|(_, inst)| inst.opcode.kind != OpKind::Debug) {
            for operand in inst.registers() {
                let Some(first) = operand.first_register() else { continue };
                for reg in operand.physical_registers() {
                    self.touches[reg.dense()].push(Touch {
                        at,
                        reads: operand.reads(),
                        writes: operand.is_def(),
                    });
                    if operand.is_def() {
                        written.insert(
                            (reg, at),
                            Holder::Fixed { first, dwords: operand.part.dwords(), from: at },
                        );
                    }
                }
            }
        }
        let mut runs: Vec<Vec<(Point, Point)>> = vec![Vec::new(); PhysReg::COUNT];
        for (first, segments) in live.fixed() {
            for segment in segments {
                for dword in ones(live.grain.dwords(segment.cells)) {
                    let runs = &mut runs[first.plus(dword).dense()];
                    match runs.last_mut() {
                        Some(last) if last.1 == segment.start => last.1 = segment.end,
                        _ => runs.push((segment.start, segment.end)),
                    }
                }
            }
        }
        for (reg, runs) in
            runs.into_iter().enumerate().map(|(dense, runs)| (PhysReg::from_dense(dense), runs))
        {
            let writes = self.touches[reg.dense()].iter().filter(|touch| touch.writes);
            let writes: Vec<Point> = writes.map(|touch| write_point(touch.at)).collect();
            for (start, end) in runs {
                // Each write begins a new holder, though the register stays live across it.
                let later = &writes[writes.partition_point(|&write| write <= start + 1)..];
                let mut from = start;
                for to in later.iter().copied().take_while(|&write| write < end).chain([end]) {
                    let arrived = Holder::Fixed { first: reg, dwords: 1, from: from / 2 };
                    let holder = written.get(&(reg, from / 2)).copied().unwrap_or(arrived);
                    self.hold(reg, Stretch { start: from, end: to, holder });
                    from = to;
                }
            }
        }
    }

    pub fn stretches(&self, reg: PhysReg) -> &[Stretch] {
        &self.stretches[reg.dense()]
    }

    pub fn touches(&self, reg: PhysReg) -> &[Touch] {
        &self.touches[reg.dense()]
    }

    pub fn at(&self, reg: PhysReg, point: Point) -> impl Iterator<Item = &Stretch> {
        self.stretches(reg).iter().filter(move |stretch| (stretch.start..stretch.end).contains(&point))
    }
}
