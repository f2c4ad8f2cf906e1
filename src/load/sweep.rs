//! `-D NAME=1,2,3`: a source file compiled for every combination of some macros' values.

use crate::compile::Define;
use crate::source::{Diagnostic, Result};

/// Each takes at least two runs of clang.
const MOST_COMBINATIONS: usize = 1024;

/// Each combination as `NAME=VALUE` words, the last macro changing fastest. Without macros there is one, empty.
pub fn combinations(defines: &[Define]) -> Result<Vec<Vec<String>>> {
    let count = defines.iter().fold(1usize, |count, define| count.saturating_mul(define.values.len()));
    if count > MOST_COMBINATIONS {
        return Err(Diagnostic::error(format!(
            "these values make {count} combinations, over the limit of {MOST_COMBINATIONS}"
        ))
        .help("give fewer values to -D, or sweep in several runs"));
    }
    let mut combinations = vec![Vec::new()];
    for (index, Define { name, values }) in defines.iter().enumerate() {
        if defines[..index].iter().any(|earlier| earlier.name == *name) {
            return Err(Diagnostic::error(format!("-D {name} is given twice"))
                .help(format!("list its values once: -D {name}=1,2")));
        }
        let extend = |start: &Vec<String>| -> Vec<Vec<String>> {
            values.iter().map(|value| [&start[..], &[format!("{name}={value}")]].concat()).collect()
        };
        combinations = combinations.iter().flat_map(extend).collect();
    }
    Ok(combinations)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(texts: &[&str]) -> Result<Vec<String>> {
        let defines: Vec<Define> = texts.iter().map(|text| text.parse().unwrap()).collect();
        Ok(combinations(&defines)?.iter().map(|words| words.join(" ")).collect())
    }

    #[test]
    fn every_combination_comes_once() {
        assert_eq!(
            of(&["A=1, 2,1", "T=f(a,b),int"]).unwrap(),
            ["A=1 T=f(a,b)", "A=1 T=int", "A=2 T=f(a,b)", "A=2 T=int"]
        );
        assert_eq!(of(&[]).unwrap(), [""]);
    }

    #[test]
    fn a_sweep_that_is_too_large_or_unclear_is_refused() {
        let many: Vec<String> = (0..11).map(|index| format!("M{index}=0,1")).collect();
        assert!(of(&Vec::from_iter(many.iter().map(String::as_str))).unwrap_err().message.contains("2048"));
        assert!(
            of(&["A=1", "A=2"]).is_err()
                && ["A", "=1", "A=1,,2", "-o=x"].iter().all(|text| text.parse::<Define>().is_err())
        );
    }
}
