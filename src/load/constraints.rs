//! `wavefit verify`: each function of MIR or of compiled code against the register constraints.

use std::path::Path;
use std::sync::Arc;

use super::opened::selects;
use super::read::{self, Reader};
use crate::artifact::assembly::Listing;
use crate::artifact::disassembly::UNDECODED;
use crate::artifact::{self, Content, Grant, Locator, code_object};
use crate::compile::{CodeFile, Listings, Options, Session, Text};
use crate::machine::Function;
use crate::mir::{self, Definition, Role};
use crate::source::{Diagnostic, Result, Severity, Source, Span};
use crate::target::Target;
use crate::verify::{self, Bounds, Violation};

#[derive(Default)]
pub struct Verified {
    pub functions: Vec<VerifiedFunction>,
    /// Warnings, and an error for any code that could not be looked at.
    pub problems: Vec<Diagnostic>,
}

pub struct VerifiedFunction {
    pub name: String,
    pub target: Target,
    pub violations: Vec<Violation>,
    /// The text that the violations' spans point into, if there are any.
    pub source: Option<Arc<Source>>,
}

pub fn verify(path: &Path, options: &Options) -> Result<Verified> {
    let (locator, content) = Locator::open(path)?;
    verify_content(&locator, content, options)
}

/// The same for a file that is open already.
pub fn verify_content(locator: &Locator, content: Content, options: &Options) -> Result<Verified> {
    let session = &Session::new(options);
    let mut verifier = Verifier { session, verified: Verified::default() };
    verifier.file(locator, Reader { session, forgets_text: true }.with_includes(locator, content))?;
    let verified = verifier.verified;
    if verified.functions.is_empty() {
        let named = options.kernel.as_ref().map(|wanted| format!(" named `{wanted}`")).unwrap_or_default();
        let on = options.mcpu.first().map(|mcpu| format!(" for {mcpu}")).unwrap_or_default();
        let nothing = Diagnostic::error(format!("there is no function{named}{on} in {}", locator.name));
        let failure = verified.problems.into_iter().find(|problem| problem.severity != Severity::Warning);
        return Err(failure.unwrap_or_else(|| nothing.help("nothing was verified")));
    }
    Ok(verified)
}

struct Verifier<'a> {
    session: &'a Arc<Session>,
    verified: Verified,
}

impl Verifier<'_> {
    fn file(&mut self, locator: &Locator, content: Content) -> Result<()> {
        let (name, mcpu) = (&locator.name, self.session.options.mcpu.first().copied());
        let code = CodeFile::new(self.session, locator);
        let own = match content {
            Content::Bundles(bundles) | Content::Host { bundles, .. } => {
                for (bundle_index, bundle) in bundles.iter().enumerate() {
                    for (index, module) in bundle.modules(name)?.iter().enumerate() {
                        self.member(
                            &locator.inside(bundle_index, index),
                            artifact::identify_module(name, module)?,
                        );
                    }
                }
                return Ok(());
            }
            Content::ThinArchive(members) => {
                for member in members {
                    let (locator, content) = read::open_member(locator, &member)?;
                    self.member(&locator, content);
                }
                return Ok(());
            }
            Content::Mir(source) => return self.mir(source, mcpu),
            Content::Assembly(source) => {
                let (_, assembly) = code.read_assembly(self.session, source)?;
                // A fragment names no target, and need not be whole.
                let cut_short = assembly.cut_short.filter(|_| assembly.target.is_some());
                self.verified.problems.extend(cut_short.map(|problem| *problem));
                assembly.target
            }
            Content::CodeObject { file, .. } => Some(code_object::target_of(name, &file)?),
            Content::Disassembly(_) => None,
            Content::Unread(unread) => return Err(unread.diagnostic(name)),
            _ => {
                return Err(Diagnostic::error(format!("{name} is neither MIR nor compiled code"))
                    .help("`wavefit asm` makes assembly from IR"));
            }
        };
        match (mcpu, own) {
            (Some(mcpu), Some(own)) if mcpu.name() != own.name() => {
                return Err(
                    Diagnostic::error(format!("{name} is for {own}, not {mcpu}")).help("leave out --mcpu")
                );
            }
            (None, None) => self.verified.problems.push(read::default_processor(name)),
            _ => {}
        }
        code.each(self.session, |listings| self.listings(listings))
    }

    /// One module of a library, of which `--mcpu` selects some. One that cannot be read spoils no other.
    fn member(&mut self, locator: &Locator, content: Content) {
        let mcpu = self.session.options.mcpu.first();
        let is_unwanted = match &content {
            Content::CodeObject { file, .. } => mcpu
                .zip(code_object::target_of(&locator.name, file).ok())
                .is_some_and(|(mcpu, own)| !selects(mcpu, &own)),
            Content::Assembly(source) => mcpu
                .zip(artifact::assembly::stated_target(source))
                .is_some_and(|(mcpu, own)| !selects(mcpu, &own)),
            Content::Unread(unread) => mcpu.is_some() && unread.is_for_another_target(),
            Content::OtherText(_) => true,
            _ => false,
        };
        let result = if is_unwanted { Ok(()) } else { self.file(locator, content) };
        let problems = &mut self.verified.problems;
        problems.extend(result.err().filter(|problem| !problems.contains(problem)));
    }

    fn mir(&mut self, source: Source, mcpu: Option<Target>) -> Result<()> {
        let text = Text::of_mir(source)?;
        if mcpu.is_none() && text.own_target().is_none() {
            self.verified.problems.push(read::default_processor(&text.source.name));
        }
        let definitions = mir::read(&text.source, &text.module, mcpu)?;
        let wanted =
            definitions.iter().filter(|definition| self.session.options.wants(&definition.code.name));
        let functions =
            wanted.map(|definition| checked(&definition.code, &bounds_of_mir(definition), Vec::new()));
        self.add(functions.collect(), &text.source);
        Ok(())
    }

    fn listings(&mut self, listings: &Listings) {
        let options = &self.session.options;
        let wanted: Vec<_> =
            listings.functions.iter().filter(|listing| options.wants(&listing.function.name)).collect();
        let undecoded =
            wanted.iter().find(|listing| listing.approximate.iter().any(|opcode| opcode == UNDECODED));
        self.verified.problems.extend(undecoded.map(|Listing { function, target, .. }| {
            listings.undecoded.clone().unwrap_or_else(|| {
                let message = format!(
                    "`{}` in {} has bytes that are no instruction",
                    function.name, listings.source.name
                );
                Diagnostic::error(message)
                    .help(format!("they were not verified: llvm-objdump may be too old for {target}"))
            })
        }));
        let check = |listing: &Listing| {
            let bounds = bounds_of_listing(listing, listings.grant(&listing.function.name));
            checked(&listing.function, &bounds, listing.faults.clone())
        };
        self.add(wanted.into_iter().map(check).collect(), &listings.source);
    }

    fn add(&mut self, functions: Vec<VerifiedFunction>, source: &Source) {
        let is_needed = functions.iter().any(|function| !function.violations.is_empty());
        let source = is_needed.then(|| Arc::new(source.clone()));
        let with_source = |function| VerifiedFunction { source: source.clone(), ..function };
        self.verified.functions.extend(functions.into_iter().map(with_source));
    }
}

/// `faults` are operands that name no register at all.
fn checked(code: &Function, bounds: &Bounds, faults: Vec<(String, Span)>) -> VerifiedFunction {
    let help = "SGPRs end at s105, and a tuple has at most 32 registers";
    let faults = faults.into_iter().map(|(message, span)| Violation {
        rule: "class",
        message,
        help: help.into(),
        span: Some(span),
    });
    let mut violations: Vec<_> = faults.chain(verify::check(code, bounds)).collect();
    violations.sort_by_key(|violation| violation.span.map(|span| span.start));
    VerifiedFunction { name: code.name.clone(), target: bounds.target, violations, source: None }
}

fn bounds_of_mir(definition: &Definition) -> Bounds {
    let Definition { target, attributes, frame, .. } = definition;
    // A prologue sets all of them, a call the scratch descriptor, and a variable `alloca` the stack pointer.
    let may_be_written = |role| match role {
        Role::ScratchDescriptor => frame.has_calls || !frame.is_entry,
        Role::StackPointer => frame.has_variable_objects,
        _ => false,
    };
    let kept = frame.reservations.iter().filter(|kept| !frame.is_laid_out && !may_be_written(kept.role));
    let reserved =
        kept.flat_map(|kept| kept.registers().map(|register| (register, kept.role.purpose()))).collect();
    let (budget, budget_from) = match definition.ir {
        Some(_) => (target.budget(attributes, frame.lds_bytes), "llc, given the function's attributes,"),
        None => (Grant::addressable(*target), "the processor"),
    };
    Bounds { target: *target, budget, budget_from, reserved }
}

fn bounds_of_listing(listing: &Listing, grant: Option<Grant>) -> Bounds {
    let (budget, budget_from) = match grant {
        Some(grant) => (grant.budget(&listing.function), "the kernel descriptor"),
        None => (Grant::addressable(listing.target), "the processor"),
    };
    Bounds { target: listing.target, budget, budget_from, reserved: Vec::new() }
}
