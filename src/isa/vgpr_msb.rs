//! gfx1250's `s_set_vgpr_msb`, which sets the two bits above the eight that an instruction has for a VGPR.

use super::{Descriptor, Traits};

/// The VGPRs that an instruction's own bits can name.
const ADDRESSABLE: u32 = 256;

/// Two bits each for the first, second and third source, and then for the destination.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct VgprMsb(u8);

impl VgprMsb {
    const DESTINATION: usize = 3;

    /// From the instruction's operand, whose high byte only records the setting before.
    pub fn from_operand(operand: i64) -> Self {
        VgprMsb(operand as u8)
    }

    /// What is added to the number of a VGPR in this `field` of assembly, when the first `written` are results.
    pub fn offset(self, opcode: &Descriptor, field: usize, written: usize) -> u32 {
        let name = opcode.llvm_name;
        // These take their data, or their LDS address, where others have a destination, even to read it.
        let leads_with_data =
            opcode.has(Traits::BUFFER | Traits::IMAGE) || name.contains("_LOAD_ASYNC_TO_LDS");
        let slot = match field.checked_sub(if leads_with_data { 1 } else { written }) {
            // The second result of a swap is its first source.
            None if field > 0 => 0,
            None => VgprMsb::DESTINATION,
            Some(0) if name.starts_with("GLOBAL_STORE_DWORD_ADDTID") => 1,
            Some(source @ ..VgprMsb::DESTINATION) => source,
            Some(_) => return 0,
        };
        ADDRESSABLE * u32::from(self.0 >> (2 * slot) & 3)
    }
}
