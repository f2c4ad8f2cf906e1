//! Claims that two dwords are equal, in some lanes, and what a write does to them on the way backwards.

use super::effects::{Lanes, Source, Write};
use super::locations::Location;
use crate::machine::{BlockId, Inst};
use crate::verify::equations::{AFTER, Indexed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Scalar(Location),
    /// A vector location, in each lane that the claim is about.
    Vector(Location),
    Lane(Location, u8),
    Constant(u32),
    /// What a location held on entry.
    Initial(Location),
    /// What the instruction at hand writes to a location, or to one lane of it.
    Result(Location, Option<u8>),
    /// No particular value.
    Nothing,
}

impl Term {
    pub fn location(self) -> Option<Location> {
        match self {
            Term::Scalar(location) | Term::Vector(location) | Term::Lane(location, _) => Some(location),
            _ => None,
        }
    }

    pub fn of_register(location: Location) -> Self {
        if location.is_vector_register() { Term::Vector(location) } else { Term::Scalar(location) }
    }
}

/// Whether the lanes that a claim is about are switched on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Active,
    Inactive,
    Either,
}

/// Why a claim must hold.
#[derive(Clone, Copy, Debug)]
pub enum Need<'a> {
    /// The instruction reads the location.
    Read(&'a Inst, Location),
    /// The instruction switches lanes on, which have waited with a value in the location.
    Waiting(&'a Inst, Location),
    /// The instruction returns, and the caller expects the location as it left it.
    Owed(&'a Inst, Location),
}

#[derive(Clone, Copy, Debug)]
pub struct Claim<'a> {
    /// In the code before and after.
    pub terms: [Term; 2],
    /// One is the complement of the other.
    pub inverted: bool,
    /// The lanes of its `Vector` terms, as bits.
    pub lanes: u64,
    pub activity: Activity,
    pub need: Need<'a>,
    pub block: BlockId,
    /// The instruction of the later code that its term was last traced through, and the gap that it is in.
    pub writer: Option<(&'a Inst, usize)>,
}

impl Indexed for Claim<'_> {
    fn units(&self) -> [Option<u32>; 2] {
        self.terms.map(|term| Some(term.location()?.0))
    }

    fn is_same(&self, other: &Self) -> bool {
        (self.terms, self.inverted, self.lanes, self.activity)
            == (other.terms, other.inverted, other.lanes, other.activity)
    }
}

impl<'a> Claim<'a> {
    pub fn new(terms: [Term; 2], lanes: Lanes, need: Need<'a>, block: BlockId) -> Self {
        let (lanes, activity) = match lanes {
            Lanes::Active => (u64::MAX, Activity::Active),
            Lanes::Inactive => (u64::MAX, Activity::Inactive),
            Lanes::Mask(mask) => (mask, Activity::Either),
        };
        Claim { terms, inverted: false, lanes, activity, need, block, writer: None }
    }

    /// The part of the claim that a write to `lanes` of its location on `side` reaches, and the part that it misses.
    pub fn split(self, side: usize, lanes: Lanes) -> [Option<Self>; 2] {
        let with = |activity| {
            [activity, Activity::Either].contains(&self.activity).then_some(Claim { activity, ..self })
        };
        let within =
            |mask: u64| (self.lanes & mask != 0).then_some(Claim { lanes: self.lanes & mask, ..self });
        match (self.terms[side], lanes) {
            (Term::Scalar(_), _) => [Some(self), None],
            (_, Lanes::Active) => [with(Activity::Active), with(Activity::Inactive)],
            (_, Lanes::Inactive) => [with(Activity::Inactive), with(Activity::Active)],
            (Term::Lane(_, lane), Lanes::Mask(mask)) if mask >> lane & 1 == 1 => [Some(self), None],
            (Term::Lane(..), Lanes::Mask(_)) => [None, Some(self)],
            (_, Lanes::Mask(mask)) => [within(mask), within(!mask)],
        }
    }

    /// The claim as it stands before `write`, which reaches all of it.
    pub fn before(mut self, side: usize, write: &Write) -> Self {
        self.terms[side] = match (write.from, self.terms[side]) {
            (Source::Vector(from), Term::Lane(_, lane)) => Term::Lane(from, lane),
            // `v_readfirstlane_b32`, which is right if every active lane has the value.
            (Source::Vector(from), Term::Scalar(_)) => {
                self.activity = Activity::Active;
                Term::Vector(from)
            }
            (Source::Vector(from), _) => Term::Vector(from),
            (Source::Scalar(from), _) => Term::Scalar(from),
            (Source::Not(from), _) => {
                self.inverted ^= true;
                Term::Scalar(from)
            }
            (Source::Lane(from, lane), _) => Term::Lane(from, lane),
            (Source::Constant(constant), _) => Term::Constant(constant),
            (Source::Initial(from), _) => Term::Initial(from),
            (Source::Undefined | Source::Computed, _) => Term::Nothing,
        };
        self
    }

    /// Whether it is true, if that no longer depends on any location.
    pub fn verdict(&self) -> Option<bool> {
        match self.terms {
            [Term::Nothing, _] => Some(true),
            [Term::Constant(old), Term::Constant(new)] => Some(old == if self.inverted { !new } else { new }),
            [old @ Term::Result(..), new] => Some(old == new && !self.inverted),
            [old, _] if old.location().is_some() || self.terms[AFTER].location().is_some() => None,
            [old, new] => Some(old == new && !self.inverted),
        }
    }
}
