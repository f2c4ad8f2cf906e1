//! Adds the wait state after a wide buffer store that llc 22 leaves out when the store's offset is in an SGPR.

use super::proof::without_inline_assembly;
use crate::artifact::assembly::{self, Listing};
use crate::machine::Function;
use crate::source::{Result, Source};
use crate::target::Target;
use crate::verify::hardware;

pub fn is_at_risk(code: &Function, target: &Target) -> bool {
    code.code().any(|inst| hardware::late_store_data(code, inst, target).is_some())
}

/// llc's assembly with an `s_nop` after each store whose data the next instruction overwrites.
pub fn with_wait_states(mut source: Source, target: Target) -> Result<Source> {
    let own = Source { name: source.name.clone(), text: without_inline_assembly(&source.text) };
    let mut starts = Vec::new();
    for Listing { function, target, .. } in &assembly::listings(&own, &assembly::read(&own, target)?, target)?
    {
        for (store, next) in function.code().zip(function.code().skip(1)) {
            let overwritten = hardware::overwritten_store_data(function, store, next, target);
            starts.extend(overwritten.and(store.span).map(|span| span.range().start));
        }
    }
    for start in starts.into_iter().rev() {
        let line_end = source.text[start..].find('\n').map_or(source.text.len(), |length| start + length);
        source.text.insert_str(line_end, "\n\ts_nop 0");
    }
    Ok(source)
}
