//! Places the values that are written with all lanes on. Their inactive lanes matter, so their registers
//! are theirs for the whole function.

use super::Unallocatable;
use super::problem::Problem;
use super::room::{Room, Spot, fixed_occupancy};
use super::terrain::whole_wave_stretches;
use crate::machine::{Bank, VReg};
use crate::target::{File, RegSet};

#[derive(Default)]
pub struct WholeWave {
    pub registers: RegSet,
    /// The places of whole-wave values, by index.
    pub spots: Vec<Option<Spot>>,
}

impl WholeWave {
    pub fn set_aside(problem: &Problem, allowed: &RegSet) -> Result<Self, Unallocatable> {
        let (code, live) = (&problem.code, &problem.live);
        let inside = whole_wave_stretches(code, &live.timeline).into_iter().flatten();
        let operands =
            inside.filter_map(|at| live.timeline.inst_at(code, at)).flat_map(|inst| inst.registers());
        let values: Vec<VReg> = operands
            .filter(|it| it.is_def() && code.bank(it).is_vector())
            .filter_map(|it| it.value())
            .collect();
        let mut set_aside = WholeWave::default();
        if values.is_empty() {
            return Ok(set_aside);
        }
        let (mut unnamed, files) = (allowed.clone(), [File::Vgpr, File::Agpr]);
        unnamed.difference_with(&code.named_registers());
        let (room, mut occupied) =
            (Room::new(&unnamed, &files, live.grain), fixed_occupancy(live, allowed, &files));
        set_aside.spots = vec![None; code.values.len()];
        for value in values {
            if set_aside.spots[value.index()].is_some() {
                continue;
            }
            let class = code[value].class;
            let file = if class.bank == Bank::Agpr { File::Agpr } else { File::Vgpr };
            let cell =
                occupied[file as usize].take_first_fit(live.segments(value), room.all_bases(class, file));
            let spot = Spot { file, cell: cell.ok_or_else(|| Unallocatable::homeless(problem, value))? };
            set_aside.registers.insert_run(spot.register(live.grain), class.dwords());
            set_aside.spots[value.index()] = Some(spot);
        }
        Ok(set_aside)
    }
}
