//! The assembler's symbols and integer expressions, with the functions that llc writes counts in.

use std::collections::HashMap;

use crate::source::limits;
use crate::target::Target;

/// Why an expression has no value.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unknown {
    #[error("`{0}` is never given a value")]
    Symbol(String),
    #[error("it is not an integer expression")]
    Syntax,
    #[error("it divides by zero")]
    Division,
    #[error("it is circular, or nested deeper than the limit of {}", limits::NESTING_DEPTH)]
    Depth,
}

type Value = Result<i64, Unknown>;

enum Binding {
    Value(i64),
    /// It names a symbol that is set later, as a caller's counts name its callee's.
    Deferred(String),
    /// It was set again from something unknown, as in `.set next, next + COUNT`.
    Failed(Unknown),
}

pub struct Symbols {
    /// `totalnumvgprs` and `extrasgprs` depend on it.
    pub target: Target,
    bindings: HashMap<String, Binding>,
    deferred: Vec<String>,
}

/// From the loosest binding to the tightest. As in GNU as, `|` and `&` bind tighter than `+`.
const OPERATORS: [(&str, u8); 19] = [
    ("||", 1),
    ("&&", 2),
    ("<<", 6),
    (">>", 6),
    ("==", 3),
    ("!=", 3),
    ("<>", 3),
    ("<=", 3),
    (">=", 3),
    ("<", 3),
    (">", 3),
    ("+", 4),
    ("-", 4),
    ("|", 5),
    ("^", 5),
    ("&", 5),
    ("*", 6),
    ("/", 6),
    ("%", 6),
];

impl Symbols {
    pub fn new(target: Target) -> Self {
        Symbols { target, bindings: HashMap::new(), deferred: Vec::new() }
    }

    pub fn set(&mut self, name: &str, expression: &str) {
        let binding = match self.evaluate(expression) {
            Ok(value) => Binding::Value(value),
            Err(why) if self.is_set(name) => Binding::Failed(why),
            Err(_) => {
                self.deferred.push(name.to_owned());
                Binding::Deferred(expression.to_owned())
            }
        };
        self.bindings.insert(name.to_owned(), binding);
    }

    pub fn set_value(&mut self, name: &str, value: i64) {
        self.bindings.insert(name.to_owned(), Binding::Value(value));
    }

    pub fn is_set(&self, name: &str) -> bool {
        self.bindings.contains_key(name) || self.predefined(name).is_some()
    }

    /// Evaluates what had to wait, in order, so that a long chain of calls never nests deeply.
    pub fn settle(&mut self) {
        for name in std::mem::take(&mut self.deferred) {
            // One that is still unknown matters only if something that we need names it.
            let _ = self.value(&name);
        }
    }

    pub fn value(&mut self, name: &str) -> Value {
        self.lookup(name, 0)
    }

    /// Removes a symbol, and gives its value if it was set.
    pub fn take(&mut self, name: &str) -> Option<Value> {
        let value = self.bindings.contains_key(name).then(|| self.value(name));
        self.bindings.remove(name);
        value
    }

    pub fn evaluate(&mut self, expression: &str) -> Value {
        self.whole(expression, 0)
    }

    fn lookup(&mut self, name: &str, depth: usize) -> Value {
        match self.bindings.get(name) {
            Some(&Binding::Value(value)) => Ok(value),
            Some(Binding::Deferred(expression)) => {
                let value = self.whole(&expression.clone(), depth + 1)?;
                self.set_value(name, value);
                Ok(value)
            }
            Some(Binding::Failed(why)) => Err(why.clone()),
            None => self.predefined(name).ok_or_else(|| Unknown::Symbol(name.to_owned())),
        }
    }

    /// The symbols in which the assembler states the processor's version.
    fn predefined(&self, name: &str) -> Option<i64> {
        let part = match name {
            ".amdgcn.gfx_generation_number" => 0,
            ".amdgcn.gfx_generation_minor" => 1,
            ".amdgcn.gfx_generation_stepping" => 2,
            _ => return None,
        };
        Some(self.target.version()?[part].into())
    }

    fn whole(&mut self, mut text: &str, depth: usize) -> Value {
        let value = self.binary(&mut text, 0, depth)?;
        if text.trim().is_empty() { Ok(value) } else { Err(Unknown::Syntax) }
    }

    fn binary(&mut self, text: &mut &str, looser: u8, depth: usize) -> Value {
        let mut left = self.unary(text, depth)?;
        loop {
            *text = text.trim_start();
            match OPERATORS.into_iter().find(|(operator, _)| text.starts_with(operator)) {
                Some((operator, strength)) if strength > looser => {
                    *text = &text[operator.len()..];
                    left = apply(operator, left, self.binary(text, strength, depth + 1)?)?;
                }
                _ => return Ok(left),
            }
        }
    }

    fn unary(&mut self, text: &mut &str, depth: usize) -> Value {
        if depth > limits::NESTING_DEPTH {
            return Err(Unknown::Depth);
        }
        if let Some(sign) = "-+~!".chars().find(|&sign| eat(text, sign)) {
            let value = self.unary(text, depth + 1)?;
            return Ok(match sign {
                '-' => value.wrapping_neg(),
                '~' => !value,
                '!' => (value == 0).into(),
                _ => value,
            });
        }
        if eat(text, '(') {
            let value = self.binary(text, 0, depth + 1)?;
            return if eat(text, ')') { Ok(value) } else { Err(Unknown::Syntax) };
        }
        let is_number = text.starts_with(|c: char| c.is_ascii_digit());
        let (word, rest) = symbol(text).ok_or(Unknown::Syntax)?;
        *text = rest;
        if is_number {
            return integer(&word).ok_or(Unknown::Syntax);
        }
        if !eat(text, '(') {
            return self.lookup(&word, depth);
        }
        let mut arguments = vec![self.binary(text, 0, depth + 1)?];
        while eat(text, ',') {
            arguments.push(self.binary(text, 0, depth + 1)?);
        }
        eat(text, ')').then(|| self.call(&word, &arguments)).flatten().ok_or(Unknown::Syntax)
    }

    fn call(&self, function: &str, arguments: &[i64]) -> Option<i64> {
        let count = |value: i64| u16::try_from(value).ok().map(u32::from);
        match (function, arguments) {
            ("max", _) => arguments.iter().copied().max(),
            ("min", _) => arguments.iter().copied().min(),
            ("or", _) => Some(arguments.iter().fold(0, |all, value| all | value)),
            ("alignto", &[value, multiple]) => u64::try_from(value)
                .ok()?
                .checked_next_multiple_of(multiple.try_into().ok()?)?
                .try_into()
                .ok(),
            ("totalnumvgprs", &[agprs, vgprs]) => {
                Some(self.target.total_vgprs(count(vgprs)?, count(agprs)?).into())
            }
            ("extrasgprs", &[vcc, flat_scratch, xnack]) => {
                let target = Target { xnack: Some(xnack != 0), ..self.target };
                Some(target.extra_sgprs(vcc != 0, flat_scratch != 0).into())
            }
            _ => None,
        }
    }
}

fn apply(operator: &str, left: i64, right: i64) -> Value {
    // A comparison that holds is all ones.
    let holds = |condition: bool| -i64::from(condition);
    Ok(match operator {
        "||" => (left != 0 || right != 0).into(),
        "&&" => (left != 0 && right != 0).into(),
        "==" => holds(left == right),
        "!=" | "<>" => holds(left != right),
        "<=" => holds(left <= right),
        ">=" => holds(left >= right),
        "<" => holds(left < right),
        ">" => holds(left > right),
        "+" => left.wrapping_add(right),
        "-" => left.wrapping_sub(right),
        "|" => left | right,
        "^" => left ^ right,
        "&" => left & right,
        "<<" => left.wrapping_shl(right as u32),
        ">>" => left.cast_unsigned().wrapping_shr(right as u32).cast_signed(),
        "*" => left.wrapping_mul(right),
        "/" => left.checked_div(right).ok_or(Unknown::Division)?,
        _ => left.checked_rem(right).ok_or(Unknown::Division)?,
    })
}

fn eat(text: &mut &str, expected: char) -> bool {
    *text = text.trim_start();
    text.strip_prefix(expected).map(|rest| *text = rest).is_some()
}

fn integer(word: &str) -> Option<i64> {
    let (digits, radix) = match word.as_bytes() {
        [b'0', b'x' | b'X', ..] => (&word[2..], 16),
        [b'0', b'b' | b'B', ..] => (&word[2..], 2),
        [b'0', ..] => (word, 8),
        _ => (word, 10),
    };
    u64::from_str_radix(digits, radix).ok().map(u64::cast_signed)
}

pub fn is_symbol_char(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '.' | '$') || !c.is_ascii()
}

/// The bare or quoted name that `text` starts with, and what follows it.
pub fn symbol(text: &str) -> Option<(std::borrow::Cow<'_, str>, &str)> {
    let Some(quoted) = text.strip_prefix('"') else {
        let (name, rest) = text.split_at(text.find(|c| !is_symbol_char(c)).unwrap_or(text.len()));
        return (!name.is_empty()).then(|| (name.into(), rest));
    };
    let mut name = Vec::new();
    let mut rest = quoted.as_bytes();
    loop {
        let (byte, length) = match *rest {
            [] => return None,
            [b'"', ..] => break,
            [b'\\', high @ b'0'..=b'3', middle @ b'0'..=b'7', low @ b'0'..=b'7', ..] => {
                ((high - b'0') << 6 | (middle - b'0') << 3 | (low - b'0'), 4)
            }
            [b'\\', b'n', ..] => (b'\n', 2),
            [b'\\', escaped, ..] => (escaped, 2),
            [plain, ..] => (plain, 1),
        };
        name.push(byte);
        rest = &rest[length..];
    }
    Some((String::from_utf8_lossy(&name).into_owned().into(), &quoted[quoted.len() - rest.len() + 1..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn symbols() -> Symbols {
        Symbols::new(Target::parse("gfx90a").unwrap())
    }

    #[test]
    fn operators_bind_as_the_assembler_binds_them() {
        let cases = [
            ("1 + 2 * 3", 7),
            ("4 + 1 & 2", 4),
            ("1 << 2 + 1", 5),
            ("2 > 1", -1),
            ("-0x10 / 010", -2),
            ("!0", 1),
        ];
        for (text, value) in cases {
            assert_eq!(symbols().evaluate(text), Ok(value), "{text}");
        }
    }

    #[test]
    fn a_count_may_name_a_callee_that_comes_later() {
        let mut symbols = symbols();
        symbols.set("k.num_vgpr", "max(5, \"f x.num_vgpr\")");
        symbols.set("f x.num_vgpr", "41");
        assert_eq!(symbols.evaluate("max(totalnumvgprs(3, k.num_vgpr), 1, 0)"), Ok(47));
        assert_eq!(symbols.evaluate("(((((alignto(max(1, k.num_vgpr), 4)/4)-1)&~65536)&63)+1)*4"), Ok(44));
        assert_eq!(symbols.evaluate("10+extrasgprs(1, 0, 1)"), Ok(14));
    }

    #[test]
    fn what_has_no_value_says_why() {
        let mut symbols = symbols();
        symbols.set("a", "b + 1");
        symbols.set("b", "a + 1");
        assert_eq!(symbols.value("a"), Err(Unknown::Depth));
        assert_eq!(symbols.evaluate(&"(".repeat(200_000)), Err(Unknown::Depth));
        assert_eq!(symbols.evaluate("1 / 0"), Err(Unknown::Division));
        assert_eq!(symbols.evaluate("c"), Err(Unknown::Symbol("c".into())));
        assert_eq!(symbols.evaluate("1.5"), Err(Unknown::Syntax));
    }
}
