//! Results as text and JSON. These are the only types that are serialised for output.

pub mod allocation;
pub mod arguments;
pub mod budget;
pub mod check;
pub mod diff;
pub mod explain;
pub mod findings;
pub mod hot_loop;
pub mod kernels;
pub mod layout;
pub mod layouts;
pub mod objections;
pub mod schedule;
pub mod table;
pub mod targets;
pub mod types;
pub mod violations;
pub mod what_if;

use serde::Serialize;

use crate::source::escape_in_json;

/// One JSON object: `"format": 1`, then the fields of `body`.
pub fn json(body: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct Versioned<'a, T> {
        format: u32,
        #[serde(flatten)]
        body: &'a T,
    }
    let text = serde_json::to_string_pretty(&Versioned { format: 1, body });
    escape_in_json(&text.expect("report types have only string keys")) + "\n"
}
