//! The metadata of code object version 2, which has other names and no argument offsets.

use serde::Deserialize;

use super::{Argument, KernelMetadata};

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
pub struct Metadata {
    pub kernels: Vec<Kernel>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
pub struct Kernel {
    name: String,
    attrs: Attributes,
    args: Vec<OldArgument>,
    code_props: Properties,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
struct Attributes {
    reqd_work_group_size: Vec<u32>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
struct OldArgument {
    name: Option<String>,
    size: u32,
    align: u32,
    value_kind: String,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
struct Properties {
    kernarg_segment_size: Option<u32>,
    kernarg_segment_align: Option<u32>,
    max_flat_work_group_size: Option<u32>,
    #[serde(rename = "NumSGPRs")]
    sgprs: Option<u16>,
    #[serde(rename = "NumVGPRs")]
    vgprs: Option<u16>,
    #[serde(rename = "NumSpilledSGPRs")]
    scalar_spills: Option<u32>,
    #[serde(rename = "NumSpilledVGPRs")]
    vector_spills: Option<u32>,
    is_dynamic_call_stack: bool,
}

impl From<Kernel> for KernelMetadata {
    fn from(Kernel { name, attrs, args, code_props: properties }: Kernel) -> Self {
        let mut end = 0_u32;
        let place = |OldArgument { name, size, align, value_kind }| {
            let offset = end.checked_next_multiple_of(align).unwrap_or(end);
            end = offset.saturating_add(size);
            Argument { name, offset, size, kind: snake_case(&value_kind) }
        };
        // A count of 0 is left out.
        let states_spills = properties.vector_spills.or(properties.scalar_spills).map(|_| 0);
        KernelMetadata {
            symbol: name + ".kd",
            args: args.into_iter().map(place).collect(),
            kernarg_size: properties.kernarg_segment_size,
            kernarg_align: properties.kernarg_segment_align,
            max_workgroup_size: properties.max_flat_work_group_size,
            required_workgroup_size: attrs.reqd_work_group_size,
            total_vgprs: properties.vgprs,
            agprs: None,
            sgprs: properties.sgprs,
            vector_spills: properties.vector_spills.or(states_spills),
            scalar_spills: properties.scalar_spills.or(states_spills),
            dynamic_stack: properties.is_dynamic_call_stack,
        }
    }
}

/// `HiddenGlobalOffsetX` as `hidden_global_offset_x`.
fn snake_case(name: &str) -> String {
    let mut snake = String::new();
    for letter in name.chars() {
        snake.extend((letter.is_uppercase() && !snake.is_empty()).then_some('_'));
        snake.push(letter.to_ascii_lowercase());
    }
    snake
}
