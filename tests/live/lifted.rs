//! llc's assembly of the corpus, lifted and allocated again.

use rayon::prelude::*;
use wavefit::internals::artifact::lift::lift;
use wavefit::internals::compile::Options;
use wavefit::internals::lifting::{Goal, Kept, allocate_keeping, prove};
use wavefit::internals::load;
use wavefit::internals::source::Severity;
use wavefit::internals::target::Attributes;

use crate::support::{json, sample_text};
use crate::tools::{corpus, llc, own_processor, wavefit};

/// How many kernels of a file were allocated again.
fn check(ir: &str) -> usize {
    let text = llc(22, ir, &["-mcpu", own_processor(ir)]).unwrap();
    let mut allocated = 0;
    for kernel in load::open_text("k.s", &text, &Options::default()).kernels {
        let (listing, _) = kernel.listing().unwrap();
        if !listing.approximate.is_empty() {
            assert!(kernel.allocate(None).unwrap_err().message.contains("approximate"));
            continue;
        }
        assert!(listing.function.lanes_follow_edges, "{} is taken for hand-written", kernel.name);
        // The values, put back where they were, are the same code and a valid allocation.
        let lifted = lift(&listing.function, &kernel.target);
        assert_eq!(lifted.function.validate(), Ok(()));
        let attributes = Attributes { workgroup_size: Some((1, 1)), ..Attributes::default() };
        let goal = Goal { target: kernel.target, attributes, lds_bytes: 0 };
        let kept = Kept { scalars: true, vectors: true };
        let same = allocate_keeping(&lifted.function, &goal, &lifted.original, kept).unwrap();
        assert_eq!(prove(&lifted.function, &same.code, &kernel.target, &same.allocatable), Ok(()));
        let registers = |code: &wavefit::internals::machine::Function| -> Vec<_> {
            code.code().flat_map(|inst| inst.registers()).map(|operand| (operand.reg, operand.part)).collect()
        };
        assert_eq!(registers(&same.code), registers(&listing.function), "{}", kernel.name);

        let (before, ours) = (kernel.compiler().unwrap(), kernel.allocate(None).unwrap());
        let after = &ours.figures;
        assert!(
            after.total_vgprs <= before.total_vgprs && after.usage.sgprs <= before.usage.sgprs,
            "{}",
            kernel.name
        );
        assert_eq!((after.scratch_bytes, after.spills), (before.scratch_bytes, before.spills));
        // More waves may be out of reach, but the checker never rejects the attempt.
        let pressed = kernel.allocate(Some(after.occupancy + 1)).err();
        assert!(pressed.as_ref().is_none_or(|why| why.severity == Severity::Invalid), "{pressed:?}");
        allocated += 1;
    }
    allocated
}

#[test]
fn every_kernel_of_the_corpus_is_allocated_again_into_no_more_registers() {
    let allocated: usize =
        corpus().par_iter().map(|path| check(&std::fs::read_to_string(path).unwrap())).sum();
    assert!(allocated >= 35, "{allocated}");
}

#[test]
fn a_wave_that_llc_lost_in_assigning_is_won_from_its_assembly() {
    let ir = sample_text("tests/corpus/reports/peak_fits_allocation_does_not.ll");
    let text = llc(22, &ir, &["-mcpu=gfx942"]).unwrap();
    let tile = &json(wavefit(&["alloc", "-", "--kernel", "tile"]).write_stdin(text), 0)["functions"][0];
    assert_eq!([&tile["original"]["occupancy"], &tile["occupancy"], &tile["vector_spills"]], [7, 8, 0]);
}
