//! A module, its globals and functions, and their attributes.

use std::fmt;
use std::ops::Index;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Call, Callee, Convention, Instruction, Metadata, MetadataId, Op, Operand, Type, space};
use crate::source::Span;

/// Declares an index into one vector of `$owner`. The reader hands out only valid ones.
macro_rules! index {
    ($(#[$doc:meta])* $name:ident, $owner:ident.$field:ident: $item:ty) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub usize);

        impl Index<$name> for $owner {
            type Output = $item;

            fn index(&self, id: $name) -> &$item {
                &self.$field[id.0]
            }
        }
    };
}

index!(GlobalId, Module.globals: Global);
index!(FunctionId, Module.functions: Function);
index!(
    /// Blocks are numbered in written order, so the entry is 0.
    BlockId, Function.blocks: Block
);
index!(
    /// Parameter `n` is value `n`.
    ValueId, Function.locals: Local
);

#[derive(Clone, Debug)]
pub struct Module {
    /// Without its quotes; the span has them.
    pub triple: Option<(String, Span)>,
    /// 4, 5 or 6.
    pub code_object_version: u32,
    pub globals: Vec<Global>,
    /// Definitions and declarations in written order, then the intrinsics that were only called.
    pub functions: Vec<Function>,
    pub(super) by_name: FxHashMap<String, FunctionId>,
    pub metadata: Metadata,
    /// The text that the module was read from.
    pub span: Span,
}

impl Module {
    pub fn function_named(&self, name: &str) -> Option<&Function> {
        self.by_name.get(name).map(|&id| &self[id])
    }

    /// The functions that have a body.
    pub fn definitions(&self) -> impl Iterator<Item = &Function> {
        self.functions.iter().filter(|function| function.is_defined())
    }

    /// The function that `call` names, if it is direct.
    pub fn callee(&self, call: &Call) -> Option<&Function> {
        match call.callee {
            Callee::Direct(id) => Some(&self[id]),
            _ => None,
        }
    }
}

/// Linkage and visibility, as far as a code object tells them apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Symbol {
    pub linkage: Linkage,
    pub visibility: Visibility,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Linkage {
    #[default]
    External,
    /// `internal` or `private`.
    Internal,
    /// `weak`, `linkonce`, their `_odr` forms, `common` or `extern_weak`.
    Weak,
    /// `appending` or `available_externally`: never emitted under its own name.
    NotEmitted,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Visibility {
    #[default]
    Default,
    Hidden,
    Protected,
}

#[derive(Clone, Debug)]
pub struct Global {
    pub name: String,
    pub symbol: Symbol,
    pub address_space: u32,
    /// The type of the contents.
    pub ty: Type,
    pub constant: bool,
    /// An `alias`; its initializer is what it stands for.
    pub alias: bool,
    /// `None` for a declaration.
    pub initializer: Option<Operand>,
    /// As written, else the type's.
    pub align_bytes: u64,
    pub span: Span,
}

impl Global {
    /// `extern __shared__`: an LDS variable whose size is given at launch.
    pub fn is_launch_lds(&self) -> bool {
        self.address_space == space::LDS && self.ty.is_sized() && self.ty.size_bytes() == 0
    }
}

#[derive(Clone, Debug)]
pub struct Function {
    pub id: FunctionId,
    pub name: String,
    pub symbol: Symbol,
    pub convention: Convention,
    pub result: Type,
    pub result_attributes: AttributeSet,
    pub params: Vec<Param>,
    pub variadic: bool,
    /// Its own and those of the groups it names.
    pub attributes: AttributeSet,
    /// Named without the `!`: `dbg`, `reqd_work_group_size`, `kernel_arg_name`.
    pub attachments: Vec<(String, MetadataId)>,
    /// Empty for a declaration. Every block ends in a terminator or an unknown instruction.
    pub blocks: Vec<Block>,
    pub locals: Vec<Local>,
    /// The source variables that debug records give values, in written order.
    pub variables: Vec<(ValueId, MetadataId)>,
    /// The `@name` in its header.
    pub span: Span,
    /// Where the function attributes are, or would be, written.
    pub(super) attributes_span: Span,
}

impl Function {
    pub fn is_defined(&self) -> bool {
        !self.blocks.is_empty()
    }

    pub fn is_kernel(&self) -> bool {
        matches!(self.convention, Convention::Kernel | Convention::SpirKernel)
    }

    pub fn is_intrinsic(&self) -> bool {
        self.name.starts_with("llvm.")
    }

    /// Every instruction, in written order.
    pub fn instructions(&self) -> impl Iterator<Item = &Instruction> {
        self.blocks.iter().flat_map(|block| &block.instructions)
    }

    pub fn calls(&self) -> impl Iterator<Item = (&Instruction, &Call)> {
        self.instructions().filter_map(|instruction| match &instruction.op {
            Op::Call(call) => Some((instruction, &**call)),
            _ => None,
        })
    }

    /// The instruction that gives `value`; `None` for a parameter.
    pub fn definition(&self, value: ValueId) -> Option<&Instruction> {
        let (block, position) = self[value].defined_at?;
        self[block].instructions.get(position)
    }

    pub fn attachment(&self, name: &str) -> Option<MetadataId> {
        self.attachments.iter().find(|(key, _)| key == name).map(|&(_, id)| id)
    }
}

#[derive(Clone, Debug)]
pub struct Param {
    /// Without the `%`; `None` for a numbered parameter.
    pub name: Option<String>,
    pub ty: Type,
    pub attributes: AttributeSet,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Block {
    pub instructions: Vec<Instruction>,
}

impl Block {
    pub fn successors(&self) -> Vec<BlockId> {
        self.instructions.last().map(|last| last.op.successors()).unwrap_or_default()
    }
}

#[derive(Clone, Debug)]
pub struct Local {
    /// Without the `%`; a number for an unnamed value.
    pub name: String,
    pub ty: Type,
    /// The block and the position in it; `None` for a parameter.
    pub defined_at: Option<(BlockId, usize)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attribute {
    pub name: String,
    /// The decoded string after `=`, or the text between the parentheses, or the number after `align`.
    pub value: Option<String>,
    /// The type in `byref(T)`, `byval(T)` and `sret(T)`.
    pub ty: Option<Type>,
    pub span: Span,
}

/// Keyword and string attributes alike, known to us or not. Of two with one name the later counts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AttributeSet(pub(super) Option<Arc<[Attribute]>>);

impl AttributeSet {
    pub fn all(&self) -> &[Attribute] {
        self.0.as_deref().unwrap_or_default()
    }

    pub fn get(&self, name: &str) -> Option<&Attribute> {
        self.all().iter().rfind(|attribute| attribute.name == name)
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    pub fn value(&self, name: &str) -> Option<&str> {
        self.get(name)?.value.as_deref()
    }

    /// The `T` of `name(T)`.
    pub fn type_of(&self, name: &str) -> Option<&Type> {
        self.get(name)?.ty.as_ref()
    }

    pub fn align_bytes(&self) -> Option<u64> {
        self.value("align")?.parse().ok()
    }
}

/// Displays a name as IR writes it after `%` or `@`: in quotes, with escapes, where it needs them.
pub struct Name<'a>(pub &'a str);

impl fmt::Display for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plain = self.0.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-$._".contains(&byte));
        let number = self.0.bytes().all(|byte| byte.is_ascii_digit());
        let starts_with_digit = self.0.starts_with(|c: char| c.is_ascii_digit());
        if plain && !self.0.is_empty() && (number || !starts_with_digit) {
            f.write_str(self.0)
        } else {
            Quoted(self.0).fmt(f)
        }
    }
}

/// Displays a string as an IR string literal.
pub(super) struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("\"")?;
        for byte in self.0.bytes() {
            match byte {
                b' '..=b'~' if byte != b'"' && byte != b'\\' => write!(f, "{}", char::from(byte))?,
                _ => write!(f, "\\{byte:02X}")?,
            }
        }
        f.write_str("\"")
    }
}
