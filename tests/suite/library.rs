//! The public library.

use wavefit::{Function, Processor, RegisterFile, Usage};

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
    let taken = |waves| kernel.allocate(waves).map(|it| (it.usage.vgprs, it.peak_vector, it.vector_spills));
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
