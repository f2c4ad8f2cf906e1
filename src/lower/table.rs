//! The arithmetic that has one instruction, and the opcodes of comparisons.

/// How an [`Alu`] operation is written. The short encoding (`_e32`) is named where there is one.
pub struct Row {
    /// Empty if only the vector unit can do it.
    pub scalar: &'static str,
    /// Empty if the vector unit has only the reversed form.
    pub vector: &'static str,
    /// The vector opcode that takes the two operands the other way round; empty if there is none.
    pub reversed: &'static str,
    pub dwords: u32,
}

macro_rules! operations {
    ($($name:ident: $dwords:literal $scalar:literal $vector:literal $reversed:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Alu { $($name),* }

        impl Alu {
            pub fn row(self) -> Row {
                match self {
                    $(Alu::$name => Row { scalar: $scalar, vector: $vector, reversed: $reversed, dwords: $dwords }),*
                }
            }
        }
    };
}

operations! {
    Add:        1 "S_ADD_I32"       "V_ADD_U32_e32"          "V_ADD_U32_e32",
    Sub:        1 "S_SUB_I32"       "V_SUB_U32_e32"          "V_SUBREV_U32_e32",
    Mul:        1 "S_MUL_I32"       "V_MUL_LO_U32_e64"       "",
    MulHigh:    1 "S_MUL_HI_U32"    "V_MUL_HI_U32_e64"       "",
    And:        1 "S_AND_B32"       "V_AND_B32_e32"          "V_AND_B32_e32",
    Or:         1 "S_OR_B32"        "V_OR_B32_e32"           "V_OR_B32_e32",
    Xor:        1 "S_XOR_B32"       "V_XOR_B32_e32"          "V_XOR_B32_e32",
    Shl:        1 "S_LSHL_B32"      ""                       "V_LSHLREV_B32_e32",
    LShr:       1 "S_LSHR_B32"      ""                       "V_LSHRREV_B32_e32",
    AShr:       1 "S_ASHR_I32"      ""                       "V_ASHRREV_I32_e32",
    Shl64:      2 "S_LSHL_B64"      ""                       "V_LSHLREV_B64_e64",
    LShr64:     2 "S_LSHR_B64"      ""                       "V_LSHRREV_B64_e64",
    AShr64:     2 "S_ASHR_I64"      ""                       "V_ASHRREV_I64_e64",
    UMin:       1 "S_MIN_U32"       "V_MIN_U32_e32"          "V_MIN_U32_e32",
    UMax:       1 "S_MAX_U32"       "V_MAX_U32_e32"          "V_MAX_U32_e32",
    SMin:       1 "S_MIN_I32"       "V_MIN_I32_e32"          "V_MIN_I32_e32",
    SMax:       1 "S_MAX_I32"       "V_MAX_I32_e32"          "V_MAX_I32_e32",
    UField:     1 "S_BFE_U32"       "V_BFE_U32_e64"          "",
    SField:     1 "S_BFE_I32"       "V_BFE_I32_e64"          "",
    Reverse:    1 "S_BREV_B32"      "V_BFREV_B32_e32"        "",
    HighestOne: 1 "S_FLBIT_I32_B32" "V_FFBH_U32_e32"         "",
    LowestOne:  1 "S_FF1_I32_B32"   "V_FFBL_B32_e32"         "",
    CountOnes:  1 ""                "V_BCNT_U32_B32_e64"     "",
    ShlAdd:     1 ""                "V_LSHL_ADD_U32_e64"     "",
    BelowLow:   1 ""                "V_MBCNT_LO_U32_B32_e64" "",
    BelowHigh:  1 ""                "V_MBCNT_HI_U32_B32_e64" "",
    FAdd:       1 ""                "V_ADD_F32_e32"          "V_ADD_F32_e32",
    FSub:       1 ""                "V_SUB_F32_e32"          "V_SUBREV_F32_e32",
    FMul:       1 ""                "V_MUL_F32_e32"          "V_MUL_F32_e32",
    FMin:       1 ""                "V_MIN_F32_e32"          "V_MIN_F32_e32",
    FMax:       1 ""                "V_MAX_F32_e32"          "V_MAX_F32_e32",
    Fma:        1 ""                "V_FMA_F32_e64"          "",
    Rcp:        1 ""                "V_RCP_F32_e32"          "",
    RcpInteger: 1 ""                "V_RCP_IFLAG_F32_e32"    "",
    Sqrt:       1 ""                "V_SQRT_F32_e32"         "",
    Rsq:        1 ""                "V_RSQ_F32_e32"          "",
    Exp2:       1 ""                "V_EXP_F32_e32"          "",
    Log2:       1 ""                "V_LOG_F32_e32"          "",
    Floor:      1 ""                "V_FLOOR_F32_e32"        "",
    Ceil:       1 ""                "V_CEIL_F32_e32"         "",
    Trunc:      1 ""                "V_TRUNC_F32_e32"        "",
    Rint:       1 ""                "V_RNDNE_F32_e32"        "",
    Fract:      1 ""                "V_FRACT_F32_e32"        "",
    Sin:        1 ""                "V_SIN_F32_e32"          "",
    Cos:        1 ""                "V_COS_F32_e32"          "",
    Median:     1 ""                "V_MED3_F32_e64"         "",
    Ldexp:      1 ""                "V_LDEXP_F32_e64"        "",
    DivFixup:   1 ""                "V_DIV_FIXUP_F32_e64"    "",
    FAdd64:     2 ""                "V_ADD_F64_e64"          "",
    FMul64:     2 ""                "V_MUL_F64_e64"          "",
    FMin64:     2 ""                "V_MIN_F64_e64"          "",
    FMax64:     2 ""                "V_MAX_F64_e64"          "",
    Fma64:      2 ""                "V_FMA_F64_e64"          "",
    Rcp64:      2 ""                "V_RCP_F64_e32"          "",
    Rsq64:      2 ""                "V_RSQ_F64_e32"          "",
    Floor64:    2 ""                "V_FLOOR_F64_e32"        "",
    Ceil64:     2 ""                "V_CEIL_F64_e32"         "",
    Trunc64:    2 ""                "V_TRUNC_F64_e32"        "",
    Rint64:     2 ""                "V_RNDNE_F64_e32"        "",
    Ldexp64:    2 ""                "V_LDEXP_F64_e64"        "",
    DivFixup64: 2 ""                "V_DIV_FIXUP_F64_e64"    "",
    F16ToF32:   1 ""                "V_CVT_F32_F16_e32"      "",
    F32ToF16:   1 ""                "V_CVT_F16_F32_e32"      "",
    F32ToF64:   2 ""                "V_CVT_F64_F32_e32"      "",
    F64ToF32:   1 ""                "V_CVT_F32_F64_e32"      "",
    I32ToF32:   1 ""                "V_CVT_F32_I32_e32"      "",
    U32ToF32:   1 ""                "V_CVT_F32_U32_e32"      "",
    I32ToF64:   2 ""                "V_CVT_F64_I32_e32"      "",
    U32ToF64:   2 ""                "V_CVT_F64_U32_e32"      "",
    F32ToI32:   1 ""                "V_CVT_I32_F32_e32"      "",
    F32ToU32:   1 ""                "V_CVT_U32_F32_e32"      "",
    F64ToI32:   1 ""                "V_CVT_I32_F64_e32"      "",
    F64ToU32:   1 ""                "V_CVT_U32_F64_e32"      "",
    VectorUField: 1 ""                "V_BFE_U32_e64"          "",
    VectorSField: 1 ""                "V_BFE_I32_e64"          "",
    HighestSigned: 1 ""                "V_FFBH_I32_e32"         "",
    MulU24:     1 ""                "V_MUL_U32_U24_e32"      "V_MUL_U32_U24_e32",
    MulI24:     1 ""                "V_MUL_I32_I24_e32"      "V_MUL_I32_I24_e32",
    MulHighU24: 1 ""                "V_MUL_HI_U32_U24_e32"   "V_MUL_HI_U32_U24_e32",
    MulHighI24: 1 ""                "V_MUL_HI_I32_I24_e32"   "V_MUL_HI_I32_I24_e32",
    Perm:       1 ""                "V_PERM_B32_e64"         "",
    AlignByte:  1 ""                "V_ALIGNBYTE_B32_e64"    "",
    Lerp:       1 ""                "V_LERP_U8_e64"          "",
    SadU8:      1 ""                "V_SAD_U8_e64"           "",
    SadU16:     1 ""                "V_SAD_U16_e64"          "",
    PackedAdd:  1 ""                "V_PK_ADD_F16"           "",
    PackedMul:  1 ""                "V_PK_MUL_F16"           "",
    PackedFma:  1 ""                "V_PK_FMA_F16"           "",
    PackTowardZero: 1 ""                "V_CVT_PKRTZ_F16_F32_e64" "",
    FMulLegacy: 1 ""                "V_MUL_LEGACY_F32_e64"   "",
    Mantissa:   1 ""                "V_FREXP_MANT_F32_e32"   "",
    Exponent:   1 ""                "V_FREXP_EXP_I32_F32_e32" "",
    Mantissa64: 2 ""                "V_FREXP_MANT_F64_e32"   "",
    Exponent64: 1 ""                "V_FREXP_EXP_I32_F64_e32" "",
    Sqrt64:     2 ""                "V_SQRT_F64_e32"         "",
    Fract64:    2 ""                "V_FRACT_F64_e32"        "",
    TrigPreop64: 2 ""                "V_TRIG_PREOP_F64_e64"   "",
}

impl Alu {
    /// The result differs by lane whatever the operands are.
    pub fn counts_lanes(self) -> bool {
        matches!(self, Alu::BelowLow | Alu::BelowHigh)
    }

    /// It is floating-point arithmetic, whose result is never a signalling NaN.
    pub fn quiets(self) -> bool {
        use Alu::*;
        matches!(self, FAdd | FSub | FMul | FMin | FMax | Fma | FAdd64 | FMul64 | FMin64 | FMax64 | Fma64)
    }
}

/// The outcomes of comparing two numbers, as bits. A relation is the set for which it holds.
pub mod relation {
    pub const LT: u8 = 1;
    pub const EQ: u8 = 2;
    pub const GT: u8 = 4;
    pub const UNORDERED: u8 = 8;
    pub const NE: u8 = LT | GT;
    pub const LE: u8 = LT | EQ;
    pub const GE: u8 = GT | EQ;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Number {
    Unsigned,
    Signed,
    Float,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Comparison {
    pub relation: u8,
    pub number: Number,
    pub dwords: u32,
}

impl Comparison {
    pub const DIFFERS: Self = Comparison { relation: relation::NE, number: Number::Unsigned, dwords: 1 };

    pub fn inverted(self) -> Self {
        Comparison { relation: self.relation ^ if self.number == Number::Float { 15 } else { 7 }, ..self }
    }

    /// With its operands the other way round.
    pub fn reversed(self) -> Self {
        let strict = self.relation & relation::NE;
        let flip = strict == relation::LT || strict == relation::GT;
        Comparison { relation: self.relation ^ if flip { relation::NE } else { 0 }, ..self }
    }

    pub fn has_scalar_form(self) -> bool {
        let equality =
            self.number == Number::Unsigned && matches!(self.relation, relation::EQ | relation::NE);
        self.number != Number::Float && (self.dwords == 1 || equality)
    }

    pub fn opcode(self, scalar: bool) -> String {
        const NAMES: [&str; 16] = [
            "F", "LT", "EQ", "LE", "GT", "LG", "GE", "O", "U", "NGE", "NLG", "NGT", "NLE", "NEQ", "NLT",
            "TRU",
        ];
        let name = match NAMES[usize::from(self.relation)] {
            "LG" if !scalar && self.number != Number::Float => "NE",
            name => name,
        };
        let (letter, bits) = (['U', 'I', 'F'][self.number as usize], 32 * self.dwords);
        if scalar {
            format!("S_CMP_{name}_{letter}{bits}")
        } else {
            format!("V_CMP_{name}_{letter}{bits}_e64")
        }
    }
}
