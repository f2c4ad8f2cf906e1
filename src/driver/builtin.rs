//! The built-in route: IR ─► lower ─► regalloc ─► verify ─► emit.
use crate::{emit, ir, lower, regalloc, source::*, target::Target};

pub fn assemble(path: &str, mcpu: &str, preload: u32) -> Result<String> {
    let source = Source::read(path.as_ref())?;
    let module = ir::parse(&source)?;
    let target = Target::parse(mcpu)?;
    let lowering = lower::Lowering::new(&source, &module, Some(target), preload);
    let mut done = Vec::new();
    for f in lowering.functions() {
        let l = lowering.lower(f)?;
        let goal = regalloc::Goal { target, attributes: f.target_attributes(), lds_bytes: l.lds_bytes };
        let a = regalloc::allocate(&l.code, &goal).map_err(|e| Diagnostic::error(e.to_string()))?;
        done.push((f, l, a));
    }
    let units: Vec<_> = done
        .iter()
        .map(|(f, l, a)| emit::Unit {
            function: f,
            code: &a.code,
            layout: l.layout.as_ref(),
            lds_bytes: l.lds_bytes,
            stack_bytes: l.stack_bytes,
            spills: [0, 0],
        })
        .collect();
    Ok(emit::emit(&source, &module, target, &units, (lower::LDS_TABLE, &lowering.lds_table()))?.text)
}
