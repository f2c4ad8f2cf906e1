//! Metadata: the tuples that kernels are annotated with, and the part of debug info that names
//! variables and places instructions in the source.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use super::Function;
use crate::source::limits;

/// The `N` of `!N`. Nodes written in place are numbered down from the top of the range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MetadataId(pub u32);

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Item {
    Node(MetadataId),
    Int(i64),
    Text(String),
    Other,
}

/// The fields of specialised nodes that are kept.
pub(super) const KEYS: [&str; 9] =
    ["name", "file", "filename", "directory", "scope", "line", "arg", "type", "types"];

/// A tuple, whose keys are empty, or a specialised node.
#[derive(Clone, Debug, Default)]
pub(super) struct Node {
    pub fields: Vec<(&'static str, Item)>,
}

#[derive(Clone, Debug, Default)]
pub struct Metadata {
    pub(super) nodes: FxHashMap<MetadataId, Node>,
    pub(super) named: FxHashMap<String, MetadataId>,
    /// The variable for each subprogram and argument number.
    pub(super) arguments: FxHashMap<(MetadataId, i64), MetadataId>,
}

/// A place in the program's source.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Location {
    /// As the compiler was given it.
    pub file: String,
    pub directory: String,
    pub line: u32,
}

impl Location {
    pub fn path(&self) -> PathBuf {
        Path::new(&self.directory).join(&self.file)
    }
}

impl Metadata {
    /// The place of a `!dbg` location, variable or subprogram; `None` for line 0, which means no line.
    pub fn location(&self, id: MetadataId) -> Option<Location> {
        let line = u32::try_from(self.int(id, "line")?).ok().filter(|&line| line > 0)?;
        let file = self.chain(id, "scope").find_map(|scope| self.node(scope, "file"))?;
        let directory = self.text(file, "directory").unwrap_or_default().to_owned();
        Some(Location { file: self.text(file, "filename")?.to_owned(), directory, line })
    }

    /// The source name of a variable or subprogram.
    pub fn name(&self, id: MetadataId) -> Option<&str> {
        self.text(id, "name").filter(|name| !name.is_empty())
    }

    pub fn is_parameter(&self, variable: MetadataId) -> bool {
        self.int(variable, "arg").is_some()
    }

    /// The source variable of parameter `index`, if source and IR have as many parameters.
    pub fn parameter(&self, function: &Function, index: usize) -> Option<MetadataId> {
        let subprogram = function.attachment("dbg")?;
        // The first entry is the result's type.
        let types = self.node(self.node(subprogram, "type")?, "types")?;
        if self.nodes.get(&types)?.fields.len() != function.params.len() + 1 {
            return None;
        }
        self.arguments.get(&(subprogram, i64::try_from(index).ok()? + 1)).copied()
    }

    /// The entries of a tuple, if all are integers.
    pub fn integers(&self, id: MetadataId) -> Option<Vec<i64>> {
        self.items(id).map(|item| if let Item::Int(n) = item { Some(*n) } else { None }).collect()
    }

    /// Entry `index` of a tuple, if it is a string.
    pub fn string(&self, id: MetadataId, index: usize) -> Option<&str> {
        match &self.nodes.get(&id)?.fields.get(index)?.1 {
            Item::Text(text) => Some(text),
            _ => None,
        }
    }

    /// The nodes that a tuple lists.
    pub fn children(&self, id: MetadataId) -> impl Iterator<Item = MetadataId> {
        self.items(id).filter_map(|item| if let Item::Node(id) = item { Some(*id) } else { None })
    }

    /// The tuple called `!name`.
    pub fn named(&self, name: &str) -> Option<MetadataId> {
        self.named.get(name).copied()
    }

    /// An integer entry of `!llvm.module.flags`, with its node.
    pub(super) fn module_flag(&self, name: &str) -> Option<(i64, MetadataId)> {
        let flag = self
            .children(self.named("llvm.module.flags")?)
            .find(|&flag| self.string(flag, 1) == Some(name))?;
        match self.items(flag).nth(2)? {
            Item::Int(value) => Some((*value, flag)),
            _ => None,
        }
    }

    pub(super) fn insert(&mut self, id: MetadataId, node: Node) {
        self.nodes.insert(id, node);
        if let (Some(scope), Some(number)) = (self.node(id, "scope"), self.int(id, "arg")) {
            self.arguments.entry((scope, number)).or_insert(id);
        }
    }

    /// `id` and the nodes reached by following `key`. The bound ends a cycle.
    fn chain(&self, id: MetadataId, key: &'static str) -> impl Iterator<Item = MetadataId> {
        std::iter::successors(Some(id), move |&id| self.node(id, key)).take(limits::NESTING_DEPTH)
    }

    fn items(&self, id: MetadataId) -> impl Iterator<Item = &Item> {
        self.nodes.get(&id).into_iter().flat_map(|node| &node.fields).map(|(_, item)| item)
    }

    fn field(&self, id: MetadataId, key: &str) -> Option<&Item> {
        self.nodes.get(&id)?.fields.iter().find(|field| field.0 == key).map(|(_, item)| item)
    }

    fn node(&self, id: MetadataId, key: &str) -> Option<MetadataId> {
        if let Item::Node(id) = self.field(id, key)? { Some(*id) } else { None }
    }

    fn int(&self, id: MetadataId, key: &str) -> Option<i64> {
        if let Item::Int(value) = self.field(id, key)? { Some(*value) } else { None }
    }

    fn text(&self, id: MetadataId, key: &str) -> Option<&str> {
        if let Item::Text(text) = self.field(id, key)? { Some(text) } else { None }
    }
}
