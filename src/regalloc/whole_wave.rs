//! Registers whose inactive lanes matter: those of values that are written with all lanes on, and the VGPRs
//! that hold spilled SGPRs. Liveness says nothing about inactive lanes, so these registers are kept from all
//! other values for the whole function.

use std::collections::BTreeMap;

use super::allocation::{Location, Reason, Unallocatable};
use super::assign::{AllocationOrder, ByFile, LiveRegMatrix, RegUnit};
use super::context::{CallSave, Context};
use super::insertion::whole_wave_regions;
use crate::analysis::InstIndex;
use crate::analysis::bits::ones;
use crate::machine::{Bank, Slot, SlotId, SlotRef, VReg};
use crate::target::{File, PhysReg, RegSet};

pub fn assign(context: &mut Context) -> Result<(), Unallocatable> {
    for (value, first) in choose_registers(context)? {
        let (class, unit) = (context.function.code[value].class, context.function.live.unit);
        context.whole_wave.insert_run(first.register(unit), class.dwords());
        context.assign(value, first.location(unit), Reason::WholeWave);
    }
    context.available.difference_with(&context.whole_wave);
    save_around_calls(context);
    Ok(())
}

/// The available vector registers that the code does not name, and those of them that every call preserves.
pub fn candidates(context: &Context) -> [RegSet; 2] {
    let mut unnamed = context.available.clone();
    unnamed.difference_with(&context.function.code.named_registers());
    let calls = &context.function.live.calls;
    let preserved = unnamed.iter().filter(|&reg| calls.iter().all(|call| call.mask.preserves(reg))).collect();
    [unnamed, preserved]
}

fn choose_registers(context: &Context) -> Result<BTreeMap<VReg, RegUnit>, Unallocatable> {
    let (code, live) = (&context.function.code, &context.function.live);
    let inside =
        whole_wave_regions(&context.function).into_iter().flat_map(|region| live.indexes.ids(region));
    let operands = inside.flat_map(|id| code[id].registers());
    let written = operands.filter(|operand| operand.is_def() && code.bank(operand).is_vector());
    let values: Vec<VReg> = written.filter_map(|operand| operand.value()).collect();
    let mut chosen = BTreeMap::new();
    if values.is_empty() {
        return Ok(chosen);
    }
    let [any, preserved] =
        candidates(context).map(|set| AllocationOrder::new(&set, &[File::Vgpr, File::Agpr], live.unit));
    let mut matrix = ByFile::new(|_| LiveRegMatrix::new(live.indexes.point_count()));
    for value in values {
        if chosen.contains_key(&value) {
            continue;
        }
        let class = code[value].class;
        let file = if class.bank == Bank::Agpr { File::Agpr } else { File::Vgpr };
        let crosses_call = live.calls.iter().any(|call| live.units_at(value, call.at.write_point()) != 0);
        let mut orders = crosses_call.then_some(&preserved).into_iter().chain([&any]);
        let number = orders
            .find_map(|order| matrix[file].take_first_fit(live.segments(value), order.all_bases(class, file)))
            .ok_or_else(|| Unallocatable::no_register(code, live, value))?;
        chosen.insert(value, RegUnit { file, number });
    }
    Ok(chosen)
}

/// Finds the whole-wave registers that each call would overwrite while something in them is live.
fn save_around_calls(context: &mut Context) {
    let (code, live, wave_size) =
        (&context.function.code, &context.function.live, context.goal.target.wave_size);
    let register = |value: VReg, dword: u32| match context.locations[value.index()]? {
        Location::Lanes { first } => Some(context.lane_vgprs[((first + dword) / wave_size) as usize]),
        location => Some(location.register()?.plus(dword)),
    };
    let mut lost: Vec<(InstIndex, PhysReg)> = Vec::new();
    for value in code.value_ids().filter(|&value| code[value].class.bank != Bank::Sgpr) {
        for segment in live.segments(value).iter().filter(|_| context.locations[value.index()].is_some()) {
            let later =
                &live.calls[live.calls.partition_point(|call| call.at.write_point() < segment.start)..];
            for call in later.iter().take_while(|call| call.at.write_point() < segment.end) {
                let held = ones(live.unit.dwords(segment.units)).filter_map(|dword| register(value, dword));
                lost.extend(held.filter(|&reg| !call.mask.preserves(reg)).map(|reg| (call.at, reg)));
            }
        }
    }
    lost.sort_unstable();
    lost.dedup();
    let mut slots = BTreeMap::new();
    for (at, register) in lost {
        let slot = *slots.entry(register).or_insert_with(|| {
            context.slots.push(Slot { dwords: 1 });
            SlotRef { id: SlotId(context.slots.len() as u32 - 1), dword: 0 }
        });
        if let Some(call) = live.indexes.id_at(at) {
            context.call_saves.entry(call).or_default().push(CallSave { register, slot });
        }
    }
}
