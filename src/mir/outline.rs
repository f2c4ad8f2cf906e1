//! Finds documents, keys and list items in MIR's YAML by their indentation.
//!
//! Everything given back is a slice of the text, since the writer changes a few values in place and
//! must leave all else as llc wrote it.

/// `key: value`, where the value runs on through the deeper lines below it.
#[derive(Clone, Copy, Debug)]
pub struct Entry<'a> {
    pub key: &'a str,
    pub value: &'a str,
    /// From the key to the end of the value.
    pub text: &'a str,
}

impl<'a> Entry<'a> {
    pub fn scalar(&self) -> &'a str {
        unquoted(self.value)
    }
}

/// The entries of one mapping.
#[derive(Debug, Default)]
pub struct Mapping<'a> {
    entries: Vec<Entry<'a>>,
    text: &'a str,
}

impl<'a> Mapping<'a> {
    pub fn new(text: &'a str) -> Self {
        let entries = chunks(text, |line| !line.starts_with('-')).into_iter().filter_map(|text| {
            let (key, value) = text.split_once(':')?;
            Some(Entry { key, value, text })
        });
        Mapping { entries: entries.collect(), text }
    }

    /// What a line starts with to be one of its entries, if it is nested.
    pub fn indent(&self) -> &'a str {
        let first = self.text.lines().skip(1).find(|line| !line.trim().is_empty());
        first.map_or("  ", |line| &line[..line.len() - line.trim_start().len()])
    }

    pub fn get(&self, key: &str) -> Option<Entry<'a>> {
        self.entries.iter().find(|entry| entry.key == key).copied()
    }

    /// Empty if the key is missing.
    pub fn scalar(&self, key: &str) -> &'a str {
        self.get(key).map_or("", |entry| entry.scalar())
    }

    pub fn nested(&self, key: &str) -> Mapping<'a> {
        self.get(key).map_or_else(Mapping::default, |entry| Mapping::new(entry.value))
    }

    pub fn items(&self, key: &str) -> Vec<&'a str> {
        let list = self.get(key).map_or("", |entry| entry.value);
        match list.trim().strip_prefix('[') {
            Some(flow) => {
                let items = flow.trim_end_matches(']').split(if flow.contains('}') { '}' } else { ',' });
                items.filter(|item| !item.trim().is_empty()).collect()
            }
            None => chunks(list, |_| true).into_iter().filter_map(|item| item.strip_prefix('-')).collect(),
        }
    }
}

/// Cuts `text` before each line that is no deeper than the first and that `opens` accepts.
fn chunks(text: &str, opens: impl Fn(&str) -> bool) -> Vec<&str> {
    let (mut ranges, mut depth, mut offset) = (Vec::<std::ops::Range<usize>>::new(), None, 0);
    for line in text.split_inclusive('\n') {
        let content = line.trim_ascii_start();
        let indent = line.len() - content.len();
        if !content.is_empty() && !content.starts_with('#') {
            let end = offset + line.trim_ascii_end().len();
            match ranges.last_mut() {
                Some(last) if Some(indent) > depth || !opens(content) => last.end = end,
                _ => ranges.push(offset + indent..end),
            }
            depth.get_or_insert(indent);
        }
        offset += line.len();
    }
    ranges.into_iter().map(|range| &text[range]).collect()
}

/// A file's block of IR, if it has one, and the text of each function.
pub fn documents(text: &str) -> (Option<&str>, Vec<&str>) {
    let (mut ir, mut functions) = (None, Vec::new());
    let mut starts: Vec<usize> = text.match_indices("\n---").map(|(at, _)| at + 1).collect();
    starts.insert(0, 0);
    starts.push(text.len());
    for part in starts.windows(2).map(|pair| &text[pair[0]..pair[1]]) {
        let opened =
            part.strip_prefix("---").map(|rest| rest.split_once('\n').unwrap_or((rest, &rest[rest.len()..])));
        let (opening, document) = opened.unwrap_or(("", part));
        let document = document.rfind("\n...").map_or(document, |end| &document[..=end]);
        if opening.trim_start().starts_with('|') {
            ir = ir.or(Some(document));
        } else if document.lines().map(str::trim).any(|line| !line.is_empty() && !line.starts_with('#')) {
            functions.push(document);
        }
    }
    (ir, functions)
}

/// The scalar after `key:` in a list item, such as `{ id: 3, class: vgpr_32 }`.
pub fn field<'a>(item: &'a str, key: &str) -> Option<&'a str> {
    item.split([',', '{', '}', '\n']).find_map(|pair| {
        let value = pair.trim_ascii_start().strip_prefix(key)?.strip_prefix(':')?;
        Some(unquoted(value))
    })
}

pub fn unquoted(scalar: &str) -> &str {
    let scalar = scalar.trim();
    let within = |quote| scalar.strip_prefix(quote)?.strip_suffix(quote);
    within('\'').or_else(|| within('"')).unwrap_or(scalar)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_read_alike_in_each_style() {
        for list in [
            "stack:\n  - { id: 0, size: 4,\n      alignment: 4 }\n  - { id: 1, size: '8' }\nbody: |",
            "stack:\n- id: 0\n  size: 4\n# a comment\n- id: 1\n  size: 8\nbody: |",
            "stack: [ { id: 0, size: 4 }, { id: 1, size: 8 } ]\nbody: |",
        ] {
            let sizes: Vec<_> =
                Mapping::new(list).items("stack").iter().map(|item| field(item, "size")).collect();
            assert_eq!(sizes, [Some("4"), Some("8")], "{list}");
        }
    }

    #[test]
    fn the_ir_is_told_from_the_functions() {
        let text = "# RUN\n--- |\n  declare void @f()\n...\n---\nname: a\n...\n---\nname: b";
        assert_eq!(documents(text), (Some("  declare void @f()\n"), vec!["name: a\n", "name: b"]));
    }
}
