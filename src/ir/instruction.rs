//! Instructions, their operands and constants.
//!
//! Every operand carries its type. A constant expression is an [`Op`] whose operands are constant.

use bitflags::bitflags;

use super::{AttributeSet, BlockId, FunctionId, GlobalId, MetadataId, Type, ValueId};
use crate::source::Span;

#[derive(Clone, Debug, PartialEq)]
pub struct Operand {
    pub ty: Type,
    pub value: Value,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// A parameter or the result of an instruction.
    Local(ValueId),
    /// The address of a global variable or alias.
    Global(GlobalId),
    /// The address of a function.
    Function(FunctionId),
    /// An integer of up to 128 bits, sign-extended from its type's width: `true` is -1.
    Int(i128),
    /// A wider integer, as the dwords of its type from the lowest.
    WideInt(Vec<u32>),
    /// The bits of a floating-point number, in its own type's format.
    Float(u64),
    /// `zeroinitializer`, `null` or `none`.
    Zero,
    /// `undef` or `poison`.
    Undef,
    /// The members of a vector, array or struct.
    Aggregate(Vec<Operand>),
    /// A vector whose elements are all equal.
    Splat(Box<Operand>),
    /// An array of `i8` written as a string.
    Bytes(Vec<u8>),
    Expr(Box<Op>),
    /// A `metadata` argument; the id if it names a node.
    Metadata(Option<MetadataId>),
}

impl Operand {
    pub fn local(&self) -> Option<ValueId> {
        match self.value {
            Value::Local(id) => Some(id),
            _ => None,
        }
    }

    /// A scalar integer constant, read as signed.
    pub fn signed(&self) -> Option<i64> {
        match (&self.ty, &self.value) {
            (Type::Int(_), Value::Int(value)) => i64::try_from(*value).ok(),
            (Type::Int(_), Value::Zero) => Some(0),
            _ => None,
        }
    }

    /// A scalar integer constant of up to 64 bits, read as unsigned.
    pub fn unsigned(&self) -> Option<u64> {
        let unused_bits = 64u64.checked_sub(self.ty.bits())?;
        Some(self.signed()?.cast_unsigned() & (u64::MAX >> unused_bits))
    }

    /// Calls `visit` on this value and on every value nested in it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Value)) {
        visit(&self.value);
        match &self.value {
            Value::Aggregate(members) => members.iter().for_each(|member| member.walk(visit)),
            Value::Splat(element) => element.walk(visit),
            Value::Expr(op) => op.operands().into_iter().for_each(|operand| operand.walk(visit)),
            _ => {}
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Instruction {
    /// `None` exactly when the instruction gives no value.
    pub result: Option<ValueId>,
    /// The result's type, which for a cast is the type cast to.
    pub ty: Type,
    pub op: Op,
    pub flags: Flags,
    /// `!dbg`, for [`Metadata::location`](super::Metadata::location).
    pub debug: Option<MetadataId>,
    /// The other attachments, named without the `!`: `invariant.load`, `range`, `mmra`.
    pub attachments: Vec<(String, MetadataId)>,
    pub span: Span,
}

bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Flags: u16 {
        const NUW = 1;
        const NSW = 1 << 1;
        const EXACT = 1 << 2;
        const DISJOINT = 1 << 3;
        const NNEG = 1 << 4;
        const SAMESIGN = 1 << 5;
        const INBOUNDS = 1 << 6;
        const NUSW = 1 << 7;
        const NNAN = 1 << 8;
        const NINF = 1 << 9;
        const NSZ = 1 << 10;
        const ARCP = 1 << 11;
        const CONTRACT = 1 << 12;
        const AFN = 1 << 13;
        const REASSOC = 1 << 14;
        const FAST = 0x7f << 8;
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Op {
    Binary {
        op: BinaryOp,
        lhs: Operand,
        rhs: Operand,
    },
    FNeg(Operand),
    Freeze(Operand),
    ICmp {
        predicate: IntPredicate,
        lhs: Operand,
        rhs: Operand,
    },
    FCmp {
        predicate: FloatPredicate,
        lhs: Operand,
        rhs: Operand,
    },
    Cast {
        op: CastOp,
        value: Operand,
    },
    Select {
        condition: Operand,
        then: Operand,
        otherwise: Operand,
    },
    Phi(Vec<(Operand, BlockId)>),
    Alloca {
        allocated: Type,
        count: Option<Operand>,
        align_bytes: u64,
    },
    Load {
        address: Operand,
        access: Access,
    },
    Store {
        value: Operand,
        address: Operand,
        access: Access,
    },
    /// `op` is LLVM's keyword: `add`, `umax`, `uinc_wrap`.
    AtomicRmw {
        op: String,
        address: Operand,
        value: Operand,
        access: Access,
    },
    /// `access` has the ordering on success.
    CmpXchg {
        address: Operand,
        expected: Operand,
        new: Operand,
        access: Access,
        on_failure: Ordering,
    },
    Fence(Atomicity),
    GetElementPtr {
        pointee: Type,
        base: Operand,
        indices: Vec<Operand>,
    },
    ExtractElement {
        vector: Operand,
        index: Operand,
    },
    InsertElement {
        vector: Operand,
        element: Operand,
        index: Operand,
    },
    /// `None` in the mask is a poison element.
    ShuffleVector {
        lhs: Operand,
        rhs: Operand,
        mask: Vec<Option<u32>>,
    },
    ExtractValue {
        aggregate: Operand,
        indices: Vec<u32>,
    },
    InsertValue {
        aggregate: Operand,
        member: Operand,
        indices: Vec<u32>,
    },
    /// GPUs do not unwind, so an `invoke` is read as llc lowers it: this, then a [`Op::Br`].
    Call(Box<Call>),
    Br(BlockId),
    CondBr {
        condition: Operand,
        then: BlockId,
        otherwise: BlockId,
    },
    Switch {
        value: Operand,
        default: BlockId,
        cases: Vec<(Operand, BlockId)>,
    },
    Ret(Option<Operand>),
    Unreachable,
    /// An opcode, flag, type or constant that the reader does not know. The operands are of
    /// [`Type::Opaque`] unless they are locals.
    Unknown {
        opcode: String,
        mentions: Vec<Operand>,
        targets: Vec<BlockId>,
    },
}

impl Op {
    /// The operands in written order, an indirect callee and operand bundles included.
    pub fn operands(&self) -> Vec<&Operand> {
        match self {
            Self::Binary { lhs, rhs, .. }
            | Self::ICmp { lhs, rhs, .. }
            | Self::FCmp { lhs, rhs, .. }
            | Self::ShuffleVector { lhs, rhs, .. } => vec![lhs, rhs],
            Self::FNeg(value)
            | Self::Freeze(value)
            | Self::Cast { value, .. }
            | Self::Switch { value, .. } => vec![value],
            Self::Select { condition, then, otherwise } => vec![condition, then, otherwise],
            Self::Phi(incoming) => incoming.iter().map(|(value, _)| value).collect(),
            Self::Alloca { count: value, .. } | Self::Ret(value) => value.iter().collect(),
            Self::Load { address, .. } => vec![address],
            Self::Store { value, address, .. } => vec![value, address],
            Self::AtomicRmw { address, value, .. } => vec![address, value],
            Self::CmpXchg { address, expected, new, .. } => vec![address, expected, new],
            Self::GetElementPtr { base, indices, .. } => std::iter::once(base).chain(indices).collect(),
            Self::ExtractElement { vector, index } => vec![vector, index],
            Self::InsertElement { vector, element, index } => vec![vector, element, index],
            Self::ExtractValue { aggregate, .. } => vec![aggregate],
            Self::InsertValue { aggregate, member, .. } => vec![aggregate, member],
            Self::Call(call) => call.operands(),
            Self::CondBr { condition, .. } => vec![condition],
            Self::Fence(_) | Self::Br(_) | Self::Unreachable => Vec::new(),
            Self::Unknown { mentions, .. } => mentions.iter().collect(),
        }
    }

    /// The blocks that a terminator may go to, in written order and with repeats.
    pub fn successors(&self) -> Vec<BlockId> {
        match self {
            Self::Br(target) => vec![*target],
            Self::CondBr { then, otherwise, .. } => vec![*then, *otherwise],
            Self::Switch { default, cases, .. } => {
                std::iter::once(*default).chain(cases.iter().map(|case| case.1)).collect()
            }
            Self::Unknown { targets, .. } => targets.clone(),
            _ => Vec::new(),
        }
    }

    pub fn is_terminator(&self) -> bool {
        matches!(
            self,
            Self::Br(_) | Self::CondBr { .. } | Self::Switch { .. } | Self::Ret(_) | Self::Unreachable
        )
    }

    pub(super) fn blocks_mut(&mut self) -> Vec<&mut BlockId> {
        match self {
            Self::Br(target) => vec![target],
            Self::CondBr { then, otherwise, .. } => vec![then, otherwise],
            Self::Switch { default, cases, .. } => {
                std::iter::once(default).chain(cases.iter_mut().map(|case| &mut case.1)).collect()
            }
            Self::Phi(incoming) => incoming.iter_mut().map(|(_, block)| block).collect(),
            _ => Vec::new(),
        }
    }
}

/// What a `getelementptr` adds to its base: `constant_bytes`, and each index times its stride in bytes.
#[derive(Debug, PartialEq)]
pub struct GepOffset<'a> {
    pub constant_bytes: i64,
    pub scaled: Vec<(&'a Operand, u64)>,
}

impl<'a> GepOffset<'a> {
    /// `None` if the indices do not fit `pointee`. The arithmetic wraps, as the instruction's does.
    pub fn new(pointee: &Type, indices: &'a [Operand]) -> Option<Self> {
        let mut offset = Self { constant_bytes: 0, scaled: Vec::new() };
        let mut ty = pointee;
        for (position, index) in indices.iter().enumerate() {
            let uniform = if let Value::Splat(element) = &index.value { element } else { index };
            match ty {
                _ if position == 0 => {}
                Type::Array { element, .. } | Type::Vector { element, .. } => ty = element,
                _ => {
                    let (field, at) = ty.member(uniform.unsigned()?)?;
                    offset.constant_bytes = offset.constant_bytes.wrapping_add_unsigned(at);
                    ty = field;
                    continue;
                }
            }
            match uniform.signed() {
                Some(n) => {
                    let bytes = n.wrapping_mul(ty.size_bytes().cast_signed());
                    offset.constant_bytes = offset.constant_bytes.wrapping_add(bytes);
                }
                None => offset.scaled.push((index, ty.size_bytes())),
            }
        }
        Some(offset)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Access {
    /// As written, else the accessed type's.
    pub align_bytes: u64,
    pub volatile: bool,
    pub atomic: Option<Atomicity>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Atomicity {
    pub ordering: Ordering,
    /// The `syncscope`; empty for the whole system.
    pub scope: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub callee: Callee,
    pub arguments: Vec<CallArgument>,
    pub convention: Convention,
    pub tail: Tail,
    /// The call site's function attributes.
    pub attributes: AttributeSet,
    pub result_attributes: AttributeSet,
    /// The operands of its bundles, such as `"convergencectrl"(token %entry)`.
    pub bundled: Vec<Operand>,
}

impl Call {
    fn operands(&self) -> Vec<&Operand> {
        let target = if let Callee::Indirect(target) = &self.callee { Some(target) } else { None };
        let arguments = self.arguments.iter().map(|argument| &argument.operand);
        let bundled = &self.bundled;
        target.into_iter().chain(arguments).chain(bundled).collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Callee {
    /// Intrinsics too: one that the module does not declare is declared for it.
    Direct(FunctionId),
    Indirect(Operand),
    Asm(InlineAsm),
}

#[derive(Clone, Debug, PartialEq)]
pub struct CallArgument {
    pub operand: Operand,
    pub attributes: AttributeSet,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub struct InlineAsm {
    /// With escapes decoded.
    pub template: String,
    pub constraints: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Convention {
    /// None stated, `ccc`, `fastcc`, `coldcc` or `spir_func`, which amdgcn treats alike.
    C,
    /// `amdgpu_kernel`.
    Kernel,
    /// `spir_kernel`: a kernel that llc's preload marking passes over.
    SpirKernel,
    /// Any other, by its keyword: `amdgpu_gfx`, `amdgpu_cs`.
    Other(String),
}

/// Declares an enum of LLVM keywords with the function that reads one.
macro_rules! keywords {
    ($name:ident { $($variant:ident = $word:literal),* $(,)? }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name { $($variant),* }

        impl $name {
            pub(super) fn from_keyword(word: &str) -> Option<Self> {
                match word {
                    $($word => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(match self { $(Self::$variant => $word),* })
            }
        }
    };
}

keywords!(BinaryOp {
    Add = "add", Sub = "sub", Mul = "mul", UDiv = "udiv", SDiv = "sdiv", URem = "urem", SRem = "srem",
    Shl = "shl", LShr = "lshr", AShr = "ashr", And = "and", Or = "or", Xor = "xor",
    FAdd = "fadd", FSub = "fsub", FMul = "fmul", FDiv = "fdiv", FRem = "frem",
});

keywords!(CastOp {
    Trunc = "trunc", ZExt = "zext", SExt = "sext", FpTrunc = "fptrunc", FpExt = "fpext",
    FpToUi = "fptoui", FpToSi = "fptosi", UiToFp = "uitofp", SiToFp = "sitofp",
    PtrToInt = "ptrtoint", PtrToAddr = "ptrtoaddr", IntToPtr = "inttoptr",
    BitCast = "bitcast", AddrSpaceCast = "addrspacecast",
});

keywords!(IntPredicate {
    Eq = "eq", Ne = "ne", Ugt = "ugt", Uge = "uge", Ult = "ult", Ule = "ule",
    Sgt = "sgt", Sge = "sge", Slt = "slt", Sle = "sle",
});

keywords!(FloatPredicate {
    False = "false", Oeq = "oeq", Ogt = "ogt", Oge = "oge", Olt = "olt", Ole = "ole", One = "one", Ord = "ord",
    Ueq = "ueq", Ugt = "ugt", Uge = "uge", Ult = "ult", Ule = "ule", Une = "une", Uno = "uno", True = "true",
});

keywords!(Ordering {
    Unordered = "unordered", Monotonic = "monotonic", Acquire = "acquire", Release = "release",
    AcqRel = "acq_rel", SeqCst = "seq_cst",
});

keywords!(Tail { Plain = "call", Allowed = "tail", Required = "musttail", Forbidden = "notail" });
