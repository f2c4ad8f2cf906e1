//! The metadata note, which tells the runtime how to pass each kernel its arguments.

use std::fmt::Write;

use super::{Footprint, Unit};
use crate::abi::{Layout, Placed};
use crate::ir::{Function, Module, Type, space};
use crate::source::escape_in_json;
use crate::target::{Agprs, Target};

/// A key, and its value as YAML if the entry has it.
type Field = (&'static str, Option<String>);

fn number(value: impl ToString) -> Option<String> {
    Some(value.to_string())
}

/// JSON's strings are YAML's too. The tag keeps a name such as `true` or `12` a string.
fn string(text: &str) -> Option<String> {
    let plain = text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "_.".contains(c));
    let is_word = ["y", "n", "yes", "no", "on", "off", "true", "false", "null", "nan", "inf", "infinity"]
        .contains(&&*text.to_ascii_lowercase());
    let quoted = || escape_in_json(&serde_json::Value::from(text).to_string());
    Some(if plain && !is_word { text.to_owned() } else { format!("!str {}", quoted()) })
}

fn list(values: &[impl ToString]) -> String {
    format!("[{}]", values.iter().map(ToString::to_string).collect::<Vec<_>>().join(", "))
}

/// One entry of a YAML list, whose dash is at `indent`.
fn entry(indent: usize, fields: impl IntoIterator<Item = Field>) -> String {
    let mut text = String::new();
    for (key, value) in fields.into_iter().filter_map(|(key, value)| Some((key, value?))) {
        let (dash, gap) =
            (if text.is_empty() { '-' } else { ' ' }, if value.starts_with('\n') { "" } else { " " });
        let _ = write!(text, "\n{:indent$}{dash} .{key}:{gap}{value}", "");
    }
    text
}

fn argument(module: &Module, kernel: &Function, position: usize, placed: &Placed) -> String {
    let place = [("offset", number(placed.offset_bytes)), ("size", number(placed.size_bytes))];
    if placed.hidden {
        return entry(6, place.into_iter().chain([("value_kind", placed.name.clone())]));
    }
    let opencl = |name| kernel.attachment(name).and_then(|node| module.metadata.string(node, position));
    let qualified = |qualifier| {
        opencl("kernel_arg_type_qual").is_some_and(|all| all.split(' ').any(|word| word == qualifier))
    };
    let flag = |qualifier| qualified(qualifier).then(|| "true".to_owned());
    let kind = match (opencl("kernel_arg_base_type"), &placed.ty) {
        _ if qualified("pipe") => "pipe",
        (Some(name), _) if name.starts_with("image") && name.ends_with("_t") => "image",
        (Some("sampler_t"), _) => "sampler",
        (Some("queue_t"), _) => "queue",
        (_, Some(Type::Ptr(space::LDS))) => "dynamic_shared_pointer",
        (_, Some(Type::Ptr(space))) if *space != space::FAT => "global_buffer",
        _ => "by_value",
    };
    let address_space = match placed.ty {
        Some(Type::Ptr(space)) if ["global_buffer", "dynamic_shared_pointer"].contains(&kind) => {
            ["generic", "global", "region", "local", "constant", "private"]
                .get(space as usize)
                .map(ToString::to_string)
        }
        _ => None,
    };
    let pointee_align =
        kernel.params.get(position).and_then(|param| param.attributes.align_bytes()).unwrap_or(1);
    let described = [
        ("name", placed.name.as_deref().and_then(string)),
        ("type_name", opencl("kernel_arg_type").filter(|name| !name.is_empty()).and_then(string)),
        ("value_kind", Some(kind.to_owned())),
        ("address_space", address_space),
        ("pointee_align", number(pointee_align).filter(|_| kind == "dynamic_shared_pointer")),
        (
            "access",
            opencl("kernel_arg_access_qual")
                .filter(|access| ["read_only", "write_only", "read_write"].contains(access))
                .and_then(string),
        ),
        ("is_const", flag("const")),
        ("is_restrict", flag("restrict")),
        ("is_volatile", flag("volatile")),
    ];
    entry(6, place.into_iter().chain(described))
}

fn kernel(module: &Module, unit: &Unit, layout: &Layout, footprint: &Footprint) -> String {
    let (kernel, target, usage) = (unit.function, layout.target, footprint.usage);
    let arguments = layout
        .arguments
        .iter()
        .enumerate()
        .map(|(position, placed)| argument(module, kernel, position, placed));
    let uniform = kernel.attributes.has("uniform-work-group-size")
        && kernel.attributes.value("uniform-work-group-size") != Some("false");
    entry(
        2,
        [
            ("name", string(&kernel.name)),
            ("symbol", string(&format!("{}.kd", kernel.name))),
            ("args", Some(arguments.collect::<String>()).filter(|all| !all.is_empty())),
            ("kernarg_segment_size", number(layout.kernarg_size_bytes)),
            ("kernarg_segment_align", number(layout.kernarg_align_bytes)),
            ("max_flat_workgroup_size", number(kernel.target_attributes().workgroup_range().1)),
            ("reqd_workgroup_size", module.required_workgroup_size(kernel).map(|extents| list(&extents))),
            ("uniform_work_group_size", number(1).filter(|_| uniform)),
            ("wavefront_size", number(target.wave_size)),
            (
                "workgroup_processor_mode",
                number(u32::from(!target.cu_mode))
                    .filter(|_| target.family.wgp_mode && module.code_object_version >= 5),
            ),
            ("group_segment_fixed_size", number(usage.lds_bytes)),
            ("private_segment_fixed_size", number(footprint.scratch_bytes)),
            ("uses_dynamic_stack", number(footprint.dynamic_stack)),
            ("sgpr_count", number(usage.sgprs)),
            ("vgpr_count", number(target.total_vgprs(usage.vgprs, usage.agprs))),
            ("agpr_count", number(usage.agprs).filter(|_| target.family.agprs != Agprs::None)),
            ("sgpr_spill_count", number(unit.spills[0])),
            ("vgpr_spill_count", number(unit.spills[1])),
        ],
    )
}

pub fn write<'a>(
    module: &Module,
    target: Target,
    units: impl Iterator<Item = (&'a Unit<'a>, &'a Footprint)>,
) -> String {
    let kernels: String =
        units.filter_map(|(unit, footprint)| Some(kernel(module, unit, unit.layout?, footprint))).collect();
    let kernels = if kernels.is_empty() { " []" } else { &kernels };
    let target = format!("amdhsa.target: 'amdgcn-amd-amdhsa--{target}'");
    let minor = if module.code_object_version == 4 { 1 } else { 2 };
    format!(
        "\t.amdgpu_metadata\n---\namdhsa.kernels:{kernels}\n{target}\namdhsa.version: [1, {minor}]\n...\n\t.end_amdgpu_metadata\n"
    )
}
