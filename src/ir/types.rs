//! IR types with their sizes, alignments and register counts under the amdgcn data layout.
//!
//! A [`Type`] stands alone and is cheap to clone. The reader bounds depth and size, and a struct
//! keeps its own totals, so no query here walks more than one chain of arrays.

use std::fmt;
use std::sync::Arc;

use super::Name;

/// The amdgcn address spaces.
pub mod space {
    pub const FLAT: u32 = 0;
    pub const GLOBAL: u32 = 1;
    pub const REGION: u32 = 2;
    pub const LDS: u32 = 3;
    pub const PRIVATE: u32 = 5;
    pub const CONSTANT_32: u32 = 6;
    /// A buffer resource and a 32-bit offset.
    pub const FAT: u32 = 7;
    /// A buffer resource alone.
    pub const RESOURCE: u32 = 8;
    /// A buffer resource, an index and an offset.
    pub const STRIDED: u32 = 9;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FloatKind {
    Half,
    BFloat,
    Float,
    Double,
    Quad,
}

impl FloatKind {
    pub fn bits(self) -> u32 {
        match self {
            Self::Half | Self::BFloat => 16,
            Self::Float => 32,
            Self::Double => 64,
            Self::Quad => 128,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    Void,
    /// The width in bits.
    Int(u32),
    Float(FloatKind),
    /// The address space.
    Ptr(u32),
    Vector {
        len: u32,
        element: Arc<Type>,
    },
    Array {
        len: u64,
        element: Arc<Type>,
    },
    Struct(Arc<Struct>),
    Token,
    Metadata,
    /// A type with no size that we know: `opaque`, `target(..)`, the result of an unknown instruction.
    Opaque,
}

#[derive(Debug)]
pub struct Struct {
    pub name: Option<String>,
    pub packed: bool,
    pub fields: Vec<Type>,
    /// The byte offset of each field.
    pub offsets: Vec<u64>,
    size_bytes: u64,
    align_bytes: u64,
    depth: usize,
    sized: bool,
    has_fat_pointer: bool,
    /// With 16-bit vector elements one to a register, and two.
    registers: [u64; 2],
}

/// Named structs are nominal, as in LLVM. That also keeps comparison from unfolding shared fields.
impl PartialEq for Struct {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
            && (self.name.is_some() || (self.packed == other.packed && self.fields == other.fields))
    }
}

impl Eq for Struct {}

fn round_up(value: u64, align: u64) -> u64 {
    value.checked_next_multiple_of(align).unwrap_or(u64::MAX)
}

impl Type {
    pub const I1: Self = Self::Int(1);
    pub const I32: Self = Self::Int(32);

    pub fn vector(len: u32, element: Type) -> Self {
        Self::Vector { len, element: Arc::new(element) }
    }

    pub fn array(len: u64, element: Type) -> Self {
        Self::Array { len, element: Arc::new(element) }
    }

    pub fn structure(name: Option<String>, packed: bool, fields: Vec<Type>) -> Self {
        let (mut end, mut align_bytes) = (0, 1);
        let mut offsets = Vec::with_capacity(fields.len());
        for field in &fields {
            let align = if packed { 1 } else { field.align_bytes() };
            let offset = round_up(end, align);
            offsets.push(offset);
            end = offset.saturating_add(field.size_bytes());
            align_bytes = align_bytes.max(align);
        }
        let registers = |packs| fields.iter().fold(0, |sum: u64, f| sum.saturating_add(f.registers(packs)));
        Self::Struct(Arc::new(Struct {
            size_bytes: round_up(end, align_bytes),
            align_bytes,
            depth: 1 + fields.iter().map(Type::depth).max().unwrap_or(0),
            sized: fields.iter().all(Type::is_sized),
            has_fat_pointer: fields.iter().any(Type::has_fat_pointer),
            registers: [registers(false), registers(true)],
            name,
            packed,
            fields,
            offsets,
        }))
    }

    /// The width of a scalar or vector value; 0 for every other type.
    pub fn bits(&self) -> u64 {
        match self {
            Self::Int(bits) => u64::from(*bits),
            Self::Float(kind) => u64::from(kind.bits()),
            Self::Ptr(space::REGION | space::LDS | space::PRIVATE | space::CONSTANT_32) => 32,
            Self::Ptr(space::FAT) => 160,
            Self::Ptr(space::RESOURCE) => 128,
            Self::Ptr(space::STRIDED) => 192,
            Self::Ptr(_) => 64,
            Self::Vector { len, element } => u64::from(*len) * element.bits(),
            _ => 0,
        }
    }

    /// The distance between two array elements of this type, padding included.
    pub fn size_bytes(&self) -> u64 {
        match self {
            Self::Array { len, element } => len.saturating_mul(element.size_bytes()),
            Self::Struct(layout) => layout.size_bytes,
            _ => round_up(self.bits().div_ceil(8), self.align_bytes()),
        }
    }

    pub fn align_bytes(&self) -> u64 {
        let natural = self.bits().div_ceil(8).next_power_of_two();
        match self {
            Self::Int(_) => natural.min(8),
            Self::Array { element, .. } => element.align_bytes(),
            Self::Struct(layout) => layout.align_bytes,
            _ => natural,
        }
    }

    /// The 32-bit registers that a function argument of this type takes.
    /// `packs_16_bit` holds from gfx8 on, where two 16-bit vector elements share a register.
    pub fn registers(&self, packs_16_bit: bool) -> u64 {
        match self {
            Self::Vector { len, element } if packs_16_bit && element.bits() == 16 => {
                u64::from(*len).div_ceil(2)
            }
            Self::Vector { len, element } => u64::from(*len) * element.registers(packs_16_bit),
            Self::Array { len, element } => len.saturating_mul(element.registers(packs_16_bit)),
            Self::Struct(layout) => layout.registers[usize::from(packs_16_bit)],
            _ => self.bits().div_ceil(32),
        }
    }

    /// The element of a vector, or else the type itself.
    pub fn scalar(&self) -> &Type {
        match self {
            Self::Vector { element, .. } => element,
            _ => self,
        }
    }

    /// `scalar`, or a vector of it as long as this one.
    pub fn with_scalar(&self, scalar: Type) -> Type {
        match self {
            Self::Vector { len, .. } => Self::vector(*len, scalar),
            _ => scalar,
        }
    }

    /// The type and byte offset of one member of a struct or array.
    pub fn member(&self, index: u64) -> Option<(&Type, u64)> {
        match self {
            Self::Array { len, element } if index < *len => {
                Some((element, index.checked_mul(element.size_bytes())?))
            }
            Self::Struct(layout) => {
                let index = usize::try_from(index).ok()?;
                Some((layout.fields.get(index)?, *layout.offsets.get(index)?))
            }
            _ => None,
        }
    }

    pub fn is_aggregate(&self) -> bool {
        matches!(self, Self::Array { .. } | Self::Struct(_))
    }

    /// Whether a value of this type can lie in memory.
    pub fn is_sized(&self) -> bool {
        match self {
            Self::Void | Self::Token | Self::Metadata | Self::Opaque => false,
            Self::Array { element, .. } => element.is_sized(),
            Self::Struct(layout) => layout.sized,
            _ => true,
        }
    }

    /// Whether `ptr addrspace(7)` occurs anywhere inside.
    pub fn has_fat_pointer(&self) -> bool {
        match self {
            Self::Vector { element, .. } | Self::Array { element, .. } => element.has_fat_pointer(),
            Self::Struct(layout) => layout.has_fat_pointer,
            _ => *self == Self::Ptr(space::FAT),
        }
    }

    pub(super) fn depth(&self) -> usize {
        match self {
            Self::Vector { element, .. } | Self::Array { element, .. } => 1 + element.depth(),
            Self::Struct(layout) => layout.depth,
            _ => 0,
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Void => f.write_str("void"),
            Self::Int(bits) => write!(f, "i{bits}"),
            Self::Float(FloatKind::Half) => f.write_str("half"),
            Self::Float(FloatKind::BFloat) => f.write_str("bfloat"),
            Self::Float(FloatKind::Float) => f.write_str("float"),
            Self::Float(FloatKind::Double) => f.write_str("double"),
            Self::Float(FloatKind::Quad) => f.write_str("fp128"),
            Self::Ptr(space::FLAT) => f.write_str("ptr"),
            Self::Ptr(space) => write!(f, "ptr addrspace({space})"),
            Self::Vector { len, element } => write!(f, "<{len} x {element}>"),
            Self::Array { len, element } => write!(f, "[{len} x {element}]"),
            Self::Struct(layout) => layout.fmt(f),
            Self::Token => f.write_str("token"),
            Self::Metadata => f.write_str("metadata"),
            Self::Opaque => f.write_str("opaque"),
        }
    }
}

impl fmt::Display for Struct {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = &self.name {
            return write!(f, "%{}", Name(name));
        }
        let (open, close) = if self.packed { ("<{", "}>") } else { ("{", "}") };
        let fields: Vec<String> = self.fields.iter().map(Type::to_string).collect();
        if fields.is_empty() {
            write!(f, "{open}{close}")
        } else {
            write!(f, "{open} {} {close}", fields.join(", "))
        }
    }
}
