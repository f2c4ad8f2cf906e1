//! Live-range splitting, for values that found no register although the pressure fits.
//!
//! [`local`] moves a value between registers inside blocks. [`subregister`] takes tuples apart.

mod local;
mod subregister;

pub use local::split_locally;
pub use subregister::{Scope, split_subregisters};
