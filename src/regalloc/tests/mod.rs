//! MIR in, a checked allocation out.

mod program;
mod random;

use std::sync::Arc;

use super::{Allocation, Goal, allocate};
use crate::machine::Function;
use crate::source::Source;
use crate::{ir, mir, verify};

pub struct Case {
    pub input: Arc<Function>,
    pub goal: Goal,
    pub allocation: Allocation,
}

impl Case {
    pub fn prove(&self) -> Result<(), String> {
        let Allocation { code, allocatable, .. } = &self.allocation;
        verify::prove(&self.input, code, &self.goal.target, allocatable).map_err(|fault| fault.to_string())
    }
}

/// Allocates the first function of a MIR file, and has the checker prove the result.
pub fn try_allocate(text: &str) -> Result<Case, String> {
    let source = Source { name: "test.mir".into(), text: text.into() };
    let module = ir::parse_part(&source, mir::embedded_ir(&source)).unwrap();
    let definition = mir::read(&source, &module, None).unwrap().remove(0);
    let goal = Goal { target: definition.target, attributes: definition.attributes, lds_bytes: 0 };
    let allocation = allocate(&definition.code, &goal).map_err(|why| why.to_string())?;
    let case = Case { input: definition.code, goal, allocation };
    case.prove().map(|()| case)
}
