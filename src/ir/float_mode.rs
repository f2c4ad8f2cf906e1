//! The floating-point mode that a function's attributes ask for, as the hardware encodes it.

use super::Function;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FloatMode {
    /// Bit 0 keeps denormal operands, and bit 1 denormal results.
    pub denormals_32: u32,
    pub denormals_16_64: u32,
    pub ieee: bool,
    pub dx10_clamp: bool,
    /// False if a callable function takes its caller's mode, or the mode is in a form that we do not read.
    pub known: bool,
}

impl FloatMode {
    pub const KEEPS_DENORMALS: u32 = 3;
}

impl Function {
    pub fn float_mode(&self) -> FloatMode {
        let general = self.attributes.value("denormal-fp-math").unwrap_or_default();
        let single = self.attributes.value("denormal-fp-math-f32").unwrap_or(general);
        let bits = |mode: &str| {
            let (results, operands) = mode.split_once(',').unwrap_or((mode, mode));
            u32::from(operands != "preserve-sign") | u32::from(results != "preserve-sign") << 1
        };
        let inherited = single.contains("dynamic") && !self.is_kernel();
        FloatMode {
            denormals_32: bits(single),
            denormals_16_64: bits(general),
            ieee: self.attributes.value("amdgpu-ieee") != Some("false"),
            dx10_clamp: self.attributes.value("amdgpu-dx10-clamp") != Some("false"),
            known: !inherited && !self.attributes.has("denormal_fpenv"),
        }
    }
}
