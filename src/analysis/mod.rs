//! Analyses of a machine function, virtual or physical: control flow, liveness, register pressure, and
//! which value is in which register.
//!
//! Each takes a function and leaves it alone. The allocator, the advice and the screens share them; the
//! proofs in `verify` do not, so that a fault here cannot hide itself.

pub mod bits;
mod cfg;
mod contents;
mod definitions;
mod liveness;
mod max_tree;
mod mix;
mod pressure;
mod slot_indexes;
mod table;
mod units;

pub use cfg::{Cfg, Loop};
pub use contents::{LiveValue, Occupant, RegisterContents};
pub use definitions::{Definitions, Dword};
pub use liveness::{Access, Liveness, Segment, units_at};
pub use max_tree::MaxTree;
pub use mix::{HotLoop, Mix, SpillAccess};
pub use pressure::{Peak, Pressure, PressureCurve, UnitPressure};
pub use slot_indexes::{InstIndex, ProgramPoint, Row, SlotIndexes};
pub use table::Table;
pub use units::{UnitMask, UnitSize};
