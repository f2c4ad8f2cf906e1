//! The public library.

use wavefit::{
    Baseline, Build, Change, Function, Location, Operand, Options, Processor, RegisterFile, Rules, Usage,
    Verdict,
};

fn processor(name: &str) -> Processor {
    name.parse().unwrap()
}

#[test]
fn an_argument_left_in_memory_has_its_reason() {
    let ir = crate::support::sample_text("tests/corpus/reports/inreg_is_a_request.ll");
    let layout = processor("gfx942").layouts(&ir, 0).unwrap().remove(0);
    let stride = layout.arguments.iter().find(|argument| argument.name == "%stride").unwrap();
    assert_eq!((stride.sgpr, stride.not_preloaded.as_ref().unwrap().code), (None, "no_free_sgprs"));
}

#[test]
fn bad_input_is_an_error_with_its_place() {
    let error = processor("gfx942").layouts("\ndefine amdgpu_kernel void @k(i32", 0).unwrap_err();
    assert!(error.to_string().starts_with("<ir>:2: "), "{error}");
    assert!("sm_90".parse::<Processor>().unwrap_err().help().is_some());
}

#[test]
fn occupancy_names_its_limiter_and_refuses_impossible_counts() {
    let mut usage = Usage::default();
    usage.vgprs = 132;
    let occupancy = processor("gfx942").occupancy(&usage).unwrap();
    assert_eq!((occupancy.waves, occupancy.limited_by), (3, vec!["vgprs"]));
    usage.agprs = u32::MAX;
    assert!(processor("gfx942").occupancy(&usage).is_err());
}

#[test]
fn a_function_spills_only_when_the_waves_ask_for_it() {
    let mut kernel = Function::new(processor("gfx942"));
    let block = kernel.add_block();
    let values: Vec<_> = (0..20).map(|_| kernel.add_value(RegisterFile::Vgpr, 4).unwrap()).collect();
    values.iter().for_each(|&value| kernel.push(block, "load", &[value], &[]).unwrap());
    values.iter().for_each(|&value| kernel.push(block, "store", &[], &[value]).unwrap());
    let taken =
        |waves| kernel.allocate(waves).map(|made| (made.usage.vgprs, made.peak_vector, made.vector_spills));
    assert_eq!([taken(6), taken(8)], [Ok((80, 80, 0)), Ok((64, 80, 16))]);
    assert!(taken(9).is_err());
}

#[test]
fn a_misaligned_part_or_a_foreign_value_is_refused() {
    let [mut kernel, mut other] = [(); 2].map(|()| Function::new(processor("gfx90a")));
    let (block, foreign_block) = (kernel.add_block(), other.add_block());
    let quad = kernel.add_value(RegisterFile::Vgpr, 4).unwrap();
    assert!(kernel.push(block, "use", &[], &[quad.part(1, 2).unwrap()]).is_err());
    assert!(other.push(foreign_block, "use", &[], &[quad]).is_err());
    assert_eq!(quad.part(3, 2), None);
}

fn build(assembly: &str) -> Build {
    let mut options = Options::default();
    options.lds_bytes = Some(0);
    Build::from_bytes("k.s", assembly.as_bytes(), &options).unwrap()
}

#[test]
fn a_build_has_figures_and_findings() {
    let library = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/inputs/host.o");
    let mut options = Options::default();
    (options.processors, options.kernel) = (vec![processor("MI300X")], Some("tile".into()));
    let [tile] = &Build::open(&[library], &options).unwrap().kernels[..] else { panic!("there is one tile") };
    assert_eq!((tile.waves, tile.usage.lds_bytes, &tile.limited_by[..]), (3, 20000, &["lds"][..]));
    assert!(tile.findings().unwrap()[0].reason.message.contains("LDS"));
    assert!(Build::open(&[library, "missing.co"], &options).unwrap_err().to_string().contains("missing.co"));
}

#[test]
fn the_gate_and_the_diff_agree_with_a_baseline_in_memory_or_on_disk() {
    let assembly = crate::support::sample_text("tests/inputs/kernels.s");
    let (old, new) =
        (build(&assembly), build(&assembly.replace("next_free_vgpr 2\n", "next_free_vgpr 65\n")));
    let folder = crate::support::Folder::with(&[("waves.json", &old.baseline().to_string())]);
    assert_eq!(old.check(&Rules::default()).verdict, Verdict::CannotTell);
    for baseline in [old.baseline(), Baseline::read(folder.path("waves.json")).unwrap()] {
        let changes: Vec<Change> = new.diff(&baseline).kernels.iter().map(|kernel| kernel.change).collect();
        assert_eq!(changes, [Change::Worse, Change::Same, Change::Same]);
        let mut rules = Rules::default();
        rules.baseline = Some(baseline);
        assert_eq!(old.check(&rules).to_string(), "pass: 3 kernels\n");
        let check = new.check(&rules);
        assert_eq!((check.verdict, check.objections[0].1.code), (Verdict::Fail, "lost_wave"));
    }
}

#[test]
fn fixed_registers_copies_and_early_clobbers_are_honoured() {
    let mut kernel = Function::new(processor("gfx942"));
    let block = kernel.add_block();
    let input = kernel.fixed(RegisterFile::Vgpr, 6, 2).unwrap();
    let [address, loaded] = [(); 2].map(|()| kernel.add_value(RegisterFile::Vgpr, 2).unwrap());
    kernel.copy(block, address, input).unwrap();
    let load =
        kernel.push_with(block, "load", &[Operand::EarlyClobber(loaded), Operand::Read(address)]).unwrap();
    kernel.copy(block, input, loaded).unwrap();
    kernel.push(block, "return", &[], &[input]).unwrap();
    let allocation = kernel.allocate(8).unwrap();
    let code = allocation.code(block);
    let load = code.iter().find(|instruction| instruction.original == Some(load)).unwrap();
    assert_ne!(load.writes, load.reads);
    assert_eq!(load.writes, allocation.locations(loaded));
    assert_eq!(code.last().unwrap().reads[0].to_string(), "v[6:7]");
    assert_eq!(allocation.locations(input.part(1, 1).unwrap())[0].to_string(), "v7");

    let scalar = kernel.add_value(RegisterFile::Sgpr, 2).unwrap();
    assert!(
        kernel.copy(block, scalar, address).is_err()
            && kernel.copy(block, address, loaded.part(0, 1).unwrap()).is_err()
    );
    assert!(
        kernel.fixed(RegisterFile::Vgpr, 5, 2).is_err()
            && kernel.fixed(RegisterFile::Sgpr, u32::MAX, 1).is_err()
    );
}

#[test]
fn a_tie_shares_a_register_and_destroys_no_other_operand() {
    let mut kernel = Function::new(processor("gfx942"));
    let block = kernel.add_block();
    let [x, y] = [(); 2].map(|()| kernel.add_value(RegisterFile::Vgpr, 1).unwrap());
    kernel.push(block, "start", &[x, y], &[]).unwrap();
    // y = x + y, with x as the accumulator; x is needed afterwards.
    let add =
        kernel.push_with(block, "add", &[Operand::Tied { write: y, read: x }, Operand::Read(y)]).unwrap();
    kernel.push(block, "end", &[], &[x, y]).unwrap();
    let allocation = kernel.allocate(8).unwrap();
    let code = allocation.code(block);
    let add = code.iter().find(|instruction| instruction.original == Some(add)).unwrap();
    assert_eq!(add.writes[0], add.reads[0]);
    assert!(add.writes[0] != add.reads[1] && add.writes != allocation.locations(x));
    assert_eq!(add.reads[1], code[0].writes[1]);
}

#[test]
fn a_spilled_value_has_its_slot_among_its_locations() {
    let mut kernel = Function::new(processor("gfx942"));
    let block = kernel.add_block();
    let values: Vec<_> = (0..20).map(|_| kernel.add_value(RegisterFile::Vgpr, 4).unwrap()).collect();
    values.iter().for_each(|&value| kernel.push(block, "load", &[value], &[]).unwrap());
    values.iter().for_each(|&value| kernel.push(block, "store", &[], &[value]).unwrap());
    let allocation = kernel.allocate(8).unwrap();
    let is_slot = |location: &Location| matches!(location, Location::Slot(_));
    assert_eq!(values.iter().filter(|&&value| allocation.locations(value).iter().any(is_slot)).count(), 4);
    let added: Vec<_> =
        allocation.code(block).into_iter().filter(|instruction| instruction.original.is_none()).collect();
    assert_eq!(added.iter().filter(|instruction| instruction.writes.iter().any(is_slot)).count(), 4);
}

#[test]
fn a_copied_value_is_found_where_its_instructions_use_it_under_any_pressure() {
    for (count, waves) in [(4, 8), (20, 8), (40, 6)] {
        let mut kernel = Function::new(processor("gfx942"));
        let block = kernel.add_block();
        let mut quad = || kernel.add_value(RegisterFile::Vgpr, 4).unwrap();
        let pairs: Vec<_> = (0..count).map(|_| (quad(), quad())).collect();
        for &(loaded, copied) in &pairs {
            kernel.push(block, "load", &[loaded], &[]).unwrap();
            kernel.copy(block, copied, loaded).unwrap();
        }
        let mut store = |value| (value, kernel.push_with(block, "store", &[Operand::Read(value)]).unwrap());
        let stores: Vec<_> = pairs.iter().map(|(_, copied)| store(copied.part(2, 2).unwrap())).collect();
        let allocation = kernel.allocate(waves).unwrap();
        let code = allocation.code(block);
        for (value, store) in stores {
            let read = code.iter().find(|instruction| instruction.original == Some(store)).unwrap().reads[0];
            assert!(allocation.locations(value).contains(&read), "{read} in\n{allocation}");
        }
    }
}
