//! Whether text looks like AMD GPU assembly, told without parsing it.

pub fn first_line_of_code(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        text = if text.starts_with("/*") {
            text.split_once("*/").unwrap_or_default().1
        } else if text.starts_with([';', '#']) || text.starts_with("//") {
            text.split_once('\n').unwrap_or_default().1
        } else {
            return text.lines().next().unwrap_or_default().trim_end();
        };
    }
}

/// Whether text starts as assembly does and includes other files.
pub fn may_include_assembly(text: &str) -> bool {
    opens_assembly(first_line_of_code(text))
        && text.lines().any(|line| line.trim_start().starts_with(".include"))
}

/// A directive, a label, an assignment or an instruction.
pub fn opens_assembly(line: &str) -> bool {
    let name_end = line.find(|c: char| !c.is_alphanumeric() && !"_.$".contains(c)).unwrap_or(line.len());
    let (name, rest) = line.split_at(name_end);
    let directive = name.strip_prefix('.').is_some_and(|word| word.starts_with(char::is_alphabetic));
    let label = rest.strip_prefix(':').is_some_and(|code| {
        let code = first_line_of_code(code);
        code.is_empty() || is_gpu_assembly(code)
    });
    let constant = rest
        .trim_start()
        .strip_prefix('=')
        .is_some_and(|value| value.trim_start().starts_with(char::is_numeric));
    directive || (!name.is_empty() && (label || constant)) || is_gpu_assembly(line)
}

pub fn is_gpu_assembly(line: &str) -> bool {
    const DIRECTIVES: [&str; 4] = [".amdgcn_target", ".amdhsa_", ".amdgpu_", ".amd_kernel_code_t"];
    let mut words = line.split_whitespace().skip_while(|word| word.ends_with(':') || is_raw(word));
    let (first, operand) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
    let numbered = |number: &str| number.starts_with(|c: char| c.is_ascii_digit() || c == '[');
    let register = operand.starts_with("vcc") || operand.strip_prefix(['s', 'v', 'a']).is_some_and(numbered);
    DIRECTIVES.iter().any(|directive| first.starts_with(directive))
        || first == "s_endpgm"
        || (register && crate::isa::looks_like_mnemonic(first))
}

/// Whether a word is an instruction's address or part of its encoding.
pub fn is_raw(word: &str) -> bool {
    let is_hexadecimal =
        |digits: &str| !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
    word.strip_suffix(':').map_or(matches!(word.len(), 2 | 8) && is_hexadecimal(word), is_hexadecimal)
}
