//! Cuts the line of one instruction into its pieces, without looking at what they mean.

/// `defs = flags OPCODE operands, attachments :: memory {`
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Line<'a> {
    /// The definitions first.
    pub operands: Vec<&'a str>,
    pub defs: usize,
    /// Such as `nuw nofpexcept`.
    pub flags: &'a str,
    pub opcode: &'a str,
    /// Such as `debug-location !7`.
    pub attachments: Vec<&'a str>,
    /// With its ` :: `.
    pub memory: &'a str,
    pub opens_bundle: bool,
}

pub const REGISTER_FLAGS: [&str; 10] = [
    "implicit",
    "implicit-def",
    "def",
    "undef",
    "early-clobber",
    "dead",
    "killed",
    "internal",
    "renamable",
    "debug-use",
];

const ATTACHMENTS: [&str; 9] = [
    "debug-location",
    "debug-instr-number",
    "mmra",
    "pcsections",
    "pre-instr-symbol",
    "post-instr-symbol",
    "heap-alloc-marker",
    "cfi-type",
    "deactivation-symbol",
];

pub fn first_word(text: &str) -> &str {
    &text[..text.bytes().position(|byte| byte.is_ascii_whitespace()).unwrap_or(text.len())]
}

impl<'a> Line<'a> {
    /// Reads `text` into this line, whose lists are reused. `None` if it is no instruction.
    pub fn read(&mut self, text: &'a str) -> Option<()> {
        self.operands.clear();
        self.attachments.clear();
        let mut rest = text;
        if text.starts_with(['%', '$']) || REGISTER_FLAGS.contains(&first_word(text)) {
            let (defs, after) = text.split_once('=')?;
            self.operands.extend(defs.split(',').map(str::trim_ascii));
            rest = after.trim_ascii_start();
        }
        self.defs = self.operands.len();
        let (flags, rest) = rest.split_at(rest.bytes().position(|byte| byte.is_ascii_uppercase())?);
        let is_name = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_';
        let (opcode, rest) =
            rest.split_at(rest.bytes().position(|byte| !is_name(byte)).unwrap_or(rest.len()));
        (self.flags, self.opcode) = (flags, opcode);
        let are_flags =
            flags.bytes().all(|byte| byte.is_ascii_lowercase() || matches!(byte, b'-' | b' ' | b'\t'));
        let stands_alone = |side: Option<u8>| side.is_none_or(|byte| byte.is_ascii_whitespace());
        (are_flags && stands_alone(flags.bytes().last()) && stands_alone(rest.bytes().next()))
            .then_some(())?;
        self.read_operands(rest)
    }

    fn read_operands(&mut self, text: &'a str) -> Option<()> {
        let bytes = text.as_bytes();
        let (mut start, mut at, mut depth) = (0, 0, 0usize);
        let mut memory = None;
        while let Some(&byte) = bytes.get(at) {
            match byte {
                b'"' => at += 1 + text[at + 1..].find('"')?,
                b'/' if text[at..].starts_with("/*") => at += 1 + text[at..].find("*/")?,
                b'(' | b'<' | b'[' => depth += 1,
                b')' | b'>' | b']' => depth = depth.checked_sub(1)?,
                b';' => break,
                b',' if depth == 0 && memory.is_none() => {
                    self.push(&text[start..at])?;
                    start = at + 1;
                }
                b':' if depth == 0 && text[at..].starts_with("::") => memory = memory.or(Some(at)),
                _ => {}
            }
            at += 1;
        }
        let whole = text.get(..at).filter(|_| depth == 0)?.trim_ascii_end();
        let inner = whole.strip_suffix('{').map(str::trim_ascii_end);
        self.opens_bundle = inner.is_some();
        let whole = inner.unwrap_or(whole);
        let last = whole.get(start..memory.unwrap_or(whole.len()))?.trim_ascii_end();
        self.memory = &whole[start + last.len()..];
        if start == 0 && last.is_empty() { Some(()) } else { self.push(last) }
    }

    fn push(&mut self, operand: &'a str) -> Option<()> {
        let operand = operand.trim_ascii();
        let is_attached =
            operand.bytes().next()?.is_ascii_lowercase() && ATTACHMENTS.contains(&first_word(operand));
        if is_attached { &mut self.attachments } else { &mut self.operands }.push(operand);
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Option<Line<'_>> {
        let mut line = Line::default();
        line.read(text).map(|()| line)
    }

    #[test]
    fn each_piece_is_found() {
        let line = read(
            "undef %2.sub0, dead %3 = nuw V_ADD 2, %1(s32), debug-location !7 :: (load (s32), align 4) {",
        );
        let expected = Line {
            operands: vec!["undef %2.sub0", "dead %3", "2", "%1(s32)"],
            defs: 2,
            flags: "nuw ",
            opcode: "V_ADD",
            attachments: vec!["debug-location !7"],
            memory: " :: (load (s32), align 4)",
            opens_bundle: true,
        };
        assert_eq!(line, Some(expected));
    }

    #[test]
    fn strings_and_comments_hide_what_is_in_them() {
        let line = read(r#"INLINEASM &"a = b, c ; d :: e", 1 /* x, y */, def %3 ; why"#).unwrap();
        assert_eq!(line.operands, [r#"&"a = b, c ; d :: e""#, "1 /* x, y */", "def %3"]);
        assert_eq!(
            ["%1 =", "S_NOP 0,", "S_NOP (0", "INLINEASM &\"cut", "no opcode"].map(read),
            [const { None }; 5]
        );
    }
}
