//! Inline assembly, as far as its constraints name registers and immediates.

use super::Expander;
use super::value::{Value, members, width};
use crate::ir::{self, Call, Type};
use crate::lower::graph::{Asm, AsmOutput, Op, Place};
use crate::lower::unsupported::{Try, Unsupported, unsupported};
use crate::machine::{Symbol, TUPLE_DWORDS};
use crate::target::{Agprs, File, PhysReg};

/// The registers of an operand, if some tuple has as many.
fn dwords(ty: &Type) -> Option<u32> {
    Some(width(ty) as u32).filter(|dwords| TUPLE_DWORDS.contains(dwords) && *ty != Type::I1)
}

impl Expander<'_> {
    /// `v`, `{s4}` or `{a[0:3]}`, for an operand of `dwords` or, if that is `None`, a clobber of any size.
    fn constraint(&self, code: &str, dwords: Option<u32>) -> Option<(Place, u32)> {
        let name = code.strip_prefix('{').and_then(|name| name.strip_suffix('}'));
        let (letter, numbers) = name.unwrap_or(code).split_at_checked(1)?;
        let file = File::ALL.into_iter().find(|file| letter.starts_with(file.letter()))?;
        let limit = match file {
            File::Sgpr => self.target.family.sgprs,
            File::Agpr if self.target.family.agprs == Agprs::None => return None,
            _ => 256,
        };
        if name.is_none() {
            return numbers.is_empty().then_some((Place::Any(file), dwords?));
        }
        let (low, high) = numbers.trim_matches(['[', ']']).split_once(':').unwrap_or((numbers, numbers));
        let (low, high): (u32, u32) = (low.parse().ok()?, high.parse().ok()?);
        let count = high.checked_sub(low).filter(|_| high < limit)? + 1;
        dwords.is_none_or(|dwords| dwords == count).then(|| (Place::Fixed(PhysReg::new(file, low)), count))
    }

    /// Registers of any file, fixed or not; immediates; ties; clobbers.
    pub(super) fn inline_asm(&mut self, ty: &Type, text: &ir::InlineAsm, call: &Call) -> Try<Value> {
        let template = Symbol::new(&text.template);
        let mut asm = Asm { template, outputs: Vec::new(), inputs: Vec::new(), clobbers: Vec::new() };
        let results: Vec<&Type> = members(ty)?.into_iter().map(|(member, _)| member).collect();
        let (mut arguments, mut args) = (call.arguments.iter().map(|argument| &argument.operand), Vec::new());
        for code in text.constraints.split(',').filter(|code| !code.is_empty()) {
            let refused = || Unsupported(format!("the inline assembly constraint `{code}` in this place"));
            if let Some(output) = code.strip_prefix('=') {
                let result = results.get(asm.outputs.len()).filter(|_| asm.inputs.is_empty());
                let size = result.and_then(|result| dwords(result)).ok_or_else(refused)?;
                let (place, _) =
                    self.constraint(output.trim_start_matches('&'), Some(size)).ok_or_else(refused)?;
                asm.outputs.push(AsmOutput { place, early_clobber: output.starts_with('&') });
                args.push(self.build.add(Op::AsmResult(place), Vec::new(), size));
            } else if let Some(clobber) = code.strip_prefix('~') {
                match (clobber, self.constraint(clobber, None)) {
                    ("{memory}" | "{scc}" | "{m0}", _) => {}
                    ("{vcc}", _) => asm
                        .clobbers
                        .extend((0..self.target.wave_size / 32).map(|half| PhysReg::VCC.plus(half))),
                    (_, Some((Place::Fixed(first), count))) => {
                        asm.clobbers.extend((0..count).map(|dword| first.plus(dword)));
                    }
                    _ => return Err(refused()),
                }
            } else {
                let operand = arguments.next().ok_or_else(refused)?;
                let size = dwords(&operand.ty).ok_or_else(refused)?;
                let place = match (code, code.parse::<usize>()) {
                    ("i" | "n", _) => operand.signed().map(Place::Immediate),
                    (_, Ok(output)) => (output < asm.outputs.len() && args[output].len() == size as usize)
                        .then_some(Place::Tied(output)),
                    _ => self.constraint(code, Some(size)).map(|(place, _)| place),
                };
                asm.inputs.push(place.ok_or_else(refused)?);
                args.push(self.packed(operand)?);
            }
        }
        if asm.outputs.len() != results.len() {
            return unsupported("inline assembly whose result has no constraint");
        }
        self.build.add(Op::Asm(Box::new(asm)), args.clone(), 0);
        Ok(results.into_iter().zip(args).flat_map(|(result, words)| self.unpack(result, &words, 0)).collect())
    }
}
