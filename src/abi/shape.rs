//! How a type lies in the kernarg segment.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::ir::{Struct, Type, space};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Extent {
    pub size_bytes: u32,
    pub align_bytes: u32,
}

/// A unit of preloading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Part {
    pub offset_bytes: u32,
    pub size_bytes: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    /// As instruction selection and the metadata have it.
    pub extent: Extent,
    /// As llc's IR passes have it, in which a fat pointer is still whole.
    pub ir_extent: Extent,
    /// The first parts: more than any processor can preload, or all.
    pub parts: Vec<Part>,
    /// Where the last part ends.
    pub parts_end_bytes: u32,
}

/// Even bytes fill the most user SGPRs of any processor before this many.
const MAX_PARTS: usize = 32 * 4 + 1;

/// The reader keeps a kernel's arguments within `limits::KERNARG_BYTES`.
fn narrow(bytes: u64) -> u32 {
    u32::try_from(bytes).unwrap_or(u32::MAX)
}

impl Shape {
    pub fn by_value(ty: &Type) -> Self {
        let split = kernarg_type(ty);
        let mut parts = Vec::new();
        collect_parts(&split, 0, &mut parts);
        let extent = extent_of(&split);
        let last = parts.last().filter(|_| parts.len() < MAX_PARTS);
        let parts_end_bytes = last.map_or(extent.size_bytes, |part| part.offset_bytes + part.size_bytes);
        Shape { extent, ir_extent: extent_of(ty), parts, parts_end_bytes }
    }

    pub fn by_reference(pointee: &Type, align_bytes: Option<u64>) -> Self {
        let natural = extent_of(pointee);
        let extent = Extent { align_bytes: align_bytes.map_or(natural.align_bytes, narrow), ..natural };
        Shape { extent, ir_extent: extent, parts: Vec::new(), parts_end_bytes: extent.size_bytes }
    }
}

/// The type as which the segment holds an argument of type `ty`.
pub fn kernarg_type(ty: &Type) -> Type {
    split_fat_pointers(ty, &mut FxHashMap::default())
}

/// The size and alignment in bytes of a kernel argument of this type.
pub fn kernarg_extent(ty: &Type) -> (u64, u64) {
    let split = kernarg_type(ty);
    (split.size_bytes(), split.align_bytes())
}

fn extent_of(ty: &Type) -> Extent {
    Extent { size_bytes: narrow(ty.size_bytes()), align_bytes: narrow(ty.align_bytes()) }
}

/// `ty` with each fat pointer, or vector of them, as a struct of resources and offsets.
fn split_fat_pointers(ty: &Type, done: &mut FxHashMap<*const Struct, Type>) -> Type {
    match ty {
        _ if !ty.has_fat_pointer() => ty.clone(),
        Type::Array { len, element } => Type::array(*len, split_fat_pointers(element, done)),
        Type::Struct(layout) if let Some(split) = done.get(&Arc::as_ptr(layout)) => split.clone(),
        Type::Struct(layout) => {
            let fields = layout.fields.iter().map(|field| split_fat_pointers(field, done)).collect();
            let split = Type::structure(None, layout.packed, fields);
            done.insert(Arc::as_ptr(layout), split.clone());
            split
        }
        _ => Type::structure(
            None,
            false,
            vec![ty.with_scalar(Type::Ptr(space::RESOURCE)), ty.with_scalar(Type::I32)],
        ),
    }
}

fn collect_parts(ty: &Type, offset: u64, parts: &mut Vec<Part>) {
    if parts.len() >= MAX_PARTS {
        return;
    }
    let mut repeat = |count: u64, element: &Type, stride: u64| {
        for index in 0..count.min(MAX_PARTS as u64) {
            collect_parts(element, offset + index * stride, parts);
        }
    };
    match ty {
        _ if ty.size_bytes() == 0 => {}
        Type::Array { len, element } => repeat(*len, element, element.size_bytes()),
        Type::Vector { len, element } if **element == Type::Int(8) || element.bits() > 64 => {
            repeat(u64::from(*len), element, element.size_bytes());
        }
        Type::Int(_) | Type::Float(_) | Type::Ptr(space::RESOURCE) if ty.bits() > 64 => {
            repeat(ty.size_bytes() / 8, &Type::Int(64), 8);
        }
        Type::Struct(layout) => {
            for (field, at) in layout.fields.iter().zip(&layout.offsets) {
                collect_parts(field, offset + at, parts);
            }
        }
        _ => parts.push(Part { offset_bytes: narrow(offset), size_bytes: narrow(ty.size_bytes()) }),
    }
}
