//! llc's MIR, to and from [`machine`](crate::machine).
//!
//! Takes the YAML that `llc -stop-before=greedy` prints, or MIR written by hand, and gives machine
//! functions with spans. Writing puts allocated code in their place and changes no other text, but for
//! the repairs without which llc would misread its own output.

mod body;
mod finished;
mod footprint;
mod frame;
mod line;
mod names;
mod outline;
mod print;
mod refit;
mod values;
mod write;

use std::sync::Arc;

pub use finished::read_physical;
pub use footprint::footprints;
pub use frame::{Frame, Role};
pub use write::write;

use self::body::Trimmings;
use self::outline::Mapping;
use crate::ir::{self, FunctionId};
use crate::isa::Traits;
use crate::machine::{Flags, Function, Opcode, Operand, Reg};
use crate::source::{Diagnostic, Result, Source, Span};
use crate::target::{Attributes, PhysReg, Target};

const MAKE_MIR: &str = "make MIR with `llc -O2 -enable-ipra=0 -stop-before=greedy`, or open the IR";
const IN_SSA: &str = "this function is still in SSA form, so it is not ready for allocation";

/// In the order in which they are written.
const FLAG_WORDS: [(&str, Flags); 8] = [
    ("implicit-def", Flags::IMPLICIT.union(Flags::DEF)),
    ("implicit", Flags::IMPLICIT),
    ("def", Flags::DEF),
    ("internal", Flags::INTERNAL),
    ("dead", Flags::DEAD),
    ("killed", Flags::KILLED),
    ("undef", Flags::UNDEF),
    ("early-clobber", Flags::EARLY_CLOBBER),
];

/// One function of a MIR file.
#[derive(Clone, Debug)]
pub struct Definition {
    pub code: Arc<Function>,
    /// `None` if the file has no IR for it.
    pub ir: Option<FunctionId>,
    pub target: Target,
    pub attributes: Attributes,
    pub frame: Frame,
    /// Its name.
    pub span: Span,
    /// Why it can be checked but not allocated.
    pub obstacle: Option<Diagnostic>,
    document: Span,
    trimmings: Arc<Trimmings>,
}

/// The block of IR that opens a MIR file; empty if it has none.
pub fn embedded_ir(source: &Source) -> Span {
    outline::documents(&source.text).0.map_or_else(Span::default, |ir| source.span_of(ir))
}

/// `module` is the file's [`embedded_ir`]. `mcpu` is for functions that name no processor.
pub fn read(source: &Source, module: &ir::Module, mcpu: Option<Target>) -> Result<Vec<Definition>> {
    let (_, documents) = outline::documents(&source.text);
    let definitions = documents.into_iter().map(|document| definition(source, module, mcpu, document));
    let definitions = definitions.collect::<Result<Vec<_>>>()?;
    let mut names = rustc_hash::FxHashSet::default();
    if let Some(again) = definitions.iter().find(|definition| !names.insert(&definition.code.name)) {
        return Err(Diagnostic::error("this function is defined twice")
            .at(source, again.span)
            .help("rename one"));
    }
    if definitions.is_empty() {
        return Err(
            Diagnostic::error(format!("there is no machine function in {}", source.name)).help(MAKE_MIR)
        );
    }
    Ok(definitions)
}

fn definition(
    source: &Source,
    module: &ir::Module,
    mcpu: Option<Target>,
    document: &str,
) -> Result<Definition> {
    let keys = Mapping::new(document);
    let required = |key| {
        keys.get(key).filter(|entry| !entry.scalar().trim_matches('|').is_empty()).ok_or_else(|| {
            Diagnostic::error(format!("this function has no `{key}`"))
                .at(source, source.span_of(document))
                .help("check that the file is whole")
        })
    };
    let (name, body) = (required("name")?, required("body")?);
    let span = source.span_of(name.value.trim());
    let name = serde_saphyr::from_str::<String>(name.value).unwrap_or_else(|_| name.scalar().to_owned());
    let function = module.function_named(&name).filter(|function| function.is_defined());
    let target = match function {
        Some(function) => own_target(source, module, function, mcpu)?,
        None => mcpu.unwrap_or_default(),
    };
    let frame = Frame::read(
        source,
        &keys,
        &keys.nested("machineFunctionInfo"),
        function.is_some_and(|function| function.is_kernel()),
    );
    let text = body.value.split_once('\n').map_or(body.value, |(_, lines)| lines);
    let body = body::read(source, &module.metadata, target.wave_size == 32, &keys.items("registers"), text)?;
    let in_ssa = keys.get("isSSA").filter(|entry| entry.scalar() == "true" && !body.code.values.is_empty());
    let obstacle = body.obstacle.or(in_ssa.map(|entry| (source.span_of(entry.text), IN_SSA)));
    let code = Function {
        name,
        is_kernel: frame.is_entry,
        reserved: frame.reserved(),
        lanes_follow_edges: true,
        ..body.code
    };
    if code.blocks.is_empty() {
        return Err(Diagnostic::error("this function has no blocks")
            .at(source, span)
            .help("check that the file is whole"));
    }
    Ok(Definition {
        code: Arc::new(code),
        ir: function.map(|function| function.id),
        target,
        attributes: function.map(ir::Function::target_attributes).unwrap_or_default(),
        frame,
        span,
        obstacle: obstacle.map(|(span, why)| Diagnostic::error(why).at(source, span).help(MAKE_MIR)),
        document: source.span_of(document),
        trimmings: Arc::new(body.trimmings),
    })
}

/// Instructions have been selected for one processor, so `mcpu` cannot replace it.
fn own_target(
    source: &Source,
    module: &ir::Module,
    function: &ir::Function,
    mcpu: Option<Target>,
) -> Result<Target> {
    let target = module.target(source, function, mcpu)?;
    let own = module.target(source, function, None)?;
    if module.names_processor(source, function) && own.name() != target.name() {
        let message = format!(
            "this MIR was selected for {}, and cannot be retargeted to {}",
            own.name(),
            target.name()
        );
        return Err(Diagnostic::error(message)
            .at(source, function.span)
            .help("leave out --mcpu, or open the IR"));
    }
    Ok(target)
}

/// In wave32 llc prints an instruction's own use of vcc as `$vcc_lo`, but reads only `$vcc` there.
fn is_narrowed_vcc(opcode: Opcode, operand: &Operand) -> bool {
    let narrowed = |register: &crate::machine::RegOperand| {
        register.reg == Reg::Physical(PhysReg::VCC) && register.part.halves == 2
    };
    operand.flags().contains(Flags::IMPLICIT)
        && operand.register().is_some_and(narrowed)
        && !opcode.has(Traits::INLINE_ASM)
}
