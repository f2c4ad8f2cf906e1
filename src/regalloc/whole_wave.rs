//! Assigns the values that are written with all lanes on. Their inactive lanes matter, and liveness says
//! nothing about those, so their registers are kept from all other values for the whole function.

use super::allocation::{Reason, Unallocatable};
use super::assign::{AllocationOrder, RegUnit, fixed_interference};
use super::context::Context;
use super::insertion::whole_wave_regions;
use crate::machine::{Bank, VReg};
use crate::target::File;

pub fn assign(context: &mut Context) -> Result<(), Unallocatable> {
    let (code, live) = (&context.function.code, &context.function.live);
    let inside =
        whole_wave_regions(&context.function).into_iter().flat_map(|region| live.indexes.ids(region));
    let operands = inside.flat_map(|id| code[id].registers());
    let written = operands.filter(|operand| operand.is_def() && code.bank(operand).is_vector());
    let values: Vec<VReg> = written.filter_map(|operand| operand.value()).collect();
    if values.is_empty() {
        return Ok(());
    }
    let (mut unnamed, files) = (context.available.clone(), [File::Vgpr, File::Agpr]);
    unnamed.difference_with(&code.named_registers());
    let order = AllocationOrder::new(&unnamed, &files, live.unit);
    let mut matrix = fixed_interference(live, &context.available, &files);
    let mut assigned = std::collections::BTreeMap::new();
    for value in values {
        if assigned.contains_key(&value) {
            continue;
        }
        let class = code[value].class;
        let file = if class.bank == Bank::Agpr { File::Agpr } else { File::Vgpr };
        let number = matrix[file].take_first_fit(live.segments(value), order.all_bases(class, file));
        let first =
            RegUnit { file, number: number.ok_or_else(|| Unallocatable::no_register(code, live, value))? };
        context.whole_wave.insert_run(first.register(live.unit), class.dwords());
        assigned.insert(value, first.location(live.unit));
    }
    context.available.difference_with(&context.whole_wave);
    assigned.into_iter().for_each(|(value, location)| context.assign(value, location, Reason::WholeWave));
    Ok(())
}
