//! One version of a function with its analyses. An edit makes a new version, which is analysed afresh.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::rc::Rc;

use super::assign::{CopyHint, copy_hints};
use crate::analysis::{Cfg, Liveness, PressureCurve, Segment, Table};
use crate::machine::{BlockId, Function, VReg};

#[derive(Clone)]
pub struct Analyzed<'a> {
    pub code: Cow<'a, Function>,
    pub live: Liveness,
    pressure: OnceCell<PressureCurve>,
    /// By value.
    pub hints: Table<CopyHint>,
    /// By block: how often it is taken to run. No edit changes the control flow, so all versions share it.
    pub frequencies: Rc<[u32]>,
}

impl<'a> Analyzed<'a> {
    pub fn of(function: &'a Function) -> Self {
        Analyzed::new(Cow::Borrowed(function), block_frequencies(function))
    }

    /// The version that results from an edit.
    pub fn with_code(&self, edited: Function) -> Self {
        Analyzed::new(Cow::Owned(edited), self.frequencies.clone())
    }

    fn new(code: Cow<'a, Function>, frequencies: Rc<[u32]>) -> Self {
        let live = Liveness::of(&code);
        let hints = copy_hints(&code, &live, &frequencies);
        Analyzed { code, live, pressure: OnceCell::new(), hints, frequencies }
    }

    pub fn pressure(&self) -> &PressureCurve {
        self.pressure.get_or_init(|| PressureCurve::of(&self.code, &self.live))
    }

    /// The size of a value in register units.
    pub fn width(&self, value: VReg) -> u32 {
        self.live.unit.count(self.code[value].class.halves)
    }

    /// Live units, summed over all program points.
    pub fn area(&self, value: VReg) -> u64 {
        let area = |segment: &Segment| u64::from(segment.end - segment.start) * segment.unit_count() as u64;
        self.live.segments(value).iter().map(area).sum()
    }
}

/// Each level of loop nesting, up to four, is taken to run four times.
fn block_frequencies(function: &Function) -> Rc<[u32]> {
    let goes_back = |block: BlockId| function[block].successors.iter().any(|&next| next <= block);
    let cfg = function.block_ids().any(goes_back).then(|| Cfg::of(function));
    let depth = |block| cfg.as_ref().map_or(0, |cfg| cfg.depth(block));
    (0..function.blocks.len()).map(|block| 4_u32.pow(depth(block).min(4))).collect()
}
