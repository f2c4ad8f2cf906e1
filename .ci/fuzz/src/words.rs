//! Mutation by words and lines. Changing bytes seldom leaves a text that gets past its reader.

use std::ops::Range;

const NUMBERS: [&str; 16] =
    ["0", "1", "2", "3", "4", "7", "8", "16", "33", "64", "128", "255", "1024", "65536", "4294967295", "-1"];

/// For `fuzz_mutator!`: edits the first `size` bytes of `data`, and gives their new number.
pub fn mutate(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let mut random = fastrand::Rng::with_seed(seed.into());
    match edited(&data[..size], &mut random).filter(|text| text.len() <= max_size) {
        Some(text) => {
            data[..text.len()].copy_from_slice(&text);
            text.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(data, size, max_size),
    }
}

/// `None` leaves it to libFuzzer.
fn edited(text: &[u8], random: &mut fastrand::Rng) -> Option<Vec<u8>> {
    let lines = runs(text, |&byte| byte != b'\n');
    let words = runs(text, |byte| byte.is_ascii_alphanumeric() || b"_.%$@".contains(byte));
    // Most of what matters is in indented lines.
    let lines: Vec<_> = lines.into_iter().filter(|line| text[line.start].is_ascii_whitespace()).collect();
    let line = random.choice(&lines)?.clone();
    let in_line = |ranges: &[Range<usize>]| -> Vec<_> {
        ranges.iter().filter(|it| line.contains(&it.start)).cloned().collect()
    };
    let (place, new): (_, Vec<u8>) = match random.u8(..10) {
        0 => (line, Vec::new()),
        1 => (line.start..line.start, [&text[random.choice(lines)?], b"\n"].concat()),
        2 | 3 => (random.choice(in_line(&runs(text, u8::is_ascii_digit)))?, random.choice(NUMBERS)?.into()),
        4..=6 => {
            let word = random.choice(in_line(&words))?;
            let alike: Vec<_> = words.into_iter().filter(|it| text[it.start] == text[word.start]).collect();
            (word, text[random.choice(alike)?].into())
        }
        // One word for another throughout keeps types and names consistent.
        7 => {
            let (old, new) = (random.choice(in_line(&words))?, random.choice(&words)?.clone());
            let mut edited = text.to_vec();
            for word in words.iter().rev().filter(|&it| text[it.clone()] == text[old.clone()]) {
                edited.splice(word.clone(), text[new.clone()].iter().copied());
            }
            return Some(edited);
        }
        _ => return None,
    };
    Some([&text[..place.start], &new, &text[place.end..]].concat())
}

/// The longest runs of bytes that are all `wanted`.
fn runs(text: &[u8], wanted: impl Fn(&u8) -> bool) -> Vec<Range<usize>> {
    let mut start = 0;
    let place = |run: &[u8]| {
        start += run.len() + 1;
        (!run.is_empty()).then(|| start - run.len() - 1..start - 1)
    };
    text.split(|byte| !wanted(byte)).filter_map(place).collect()
}
