//! Metadata nodes and attachments.

use super::lex::Kind;
use super::{Cause, Fault, Parsed, Parser};
use crate::ir::MetadataId;
use crate::ir::metadata::{Item, KEYS, Node};

impl Parser<'_> {
    /// `!N = node` or `!name = !{..}`.
    pub(super) fn metadata_definition(&mut self) -> Parsed<()> {
        if self.peek().kind == Kind::MetadataName {
            let name = self.take(Kind::MetadataName, "a name")?.into_owned();
            self.expect("=")?;
            let id = self.node_reference()?;
            self.metadata.named.insert(name, id);
        } else {
            let id = self.metadata_id()?;
            self.expect("=")?;
            let node = self.node()?;
            self.metadata.insert(id, node);
        }
        Ok(())
    }

    /// `!name !N`.
    pub(super) fn attachment(&mut self) -> Parsed<(String, MetadataId)> {
        Ok((self.take(Kind::MetadataName, "an attachment")?.into_owned(), self.node_reference()?))
    }

    /// What follows `metadata` among a call's arguments. A value wrapped in it is not a use.
    pub(super) fn metadata_argument(&mut self) -> Parsed<Option<MetadataId>> {
        Ok(if let Item::Node(id) = self.item()? { Some(id) } else { None })
    }

    pub(super) fn check_metadata_uses(&self) -> Parsed<()> {
        match self.metadata_uses.iter().find(|(id, _)| !self.metadata.nodes.contains_key(id)) {
            Some((id, span)) => {
                Err(Fault::new(Cause::Incomplete, *span, format!("`!{}` is not defined", id.0)))
            }
            None => Ok(()),
        }
    }

    pub(super) fn metadata_id(&mut self) -> Parsed<MetadataId> {
        self.keyword(|text| text.strip_prefix('!')?.parse().ok().map(MetadataId), "a metadata node")
    }

    /// `!N`, or a node written in place.
    fn node_reference(&mut self) -> Parsed<MetadataId> {
        let token = self.peek();
        if token.kind == Kind::MetadataId {
            let id = self.metadata_id()?;
            self.metadata_uses.push((id, token.span));
            return Ok(id);
        }
        let node = self.nested(Self::node)?;
        // There are fewer nodes than bytes in a file, and the count only grows.
        let id = MetadataId(u32::MAX - self.metadata.nodes.len() as u32);
        self.metadata.insert(id, node);
        Ok(id)
    }

    fn node(&mut self) -> Parsed<Node> {
        self.eat("distinct");
        if self.eat("!") {
            self.expect("{")?;
            return Ok(Node { fields: self.list("}", |p| Ok(("", p.item()?)))? });
        }
        self.take(Kind::MetadataName, "a metadata node")?;
        self.expect("(")?;
        let fields = self.list(")", |p| {
            let label = p.next_text().strip_suffix(':');
            p.position += usize::from(label.is_some());
            let item = p.item()?;
            Ok(KEYS.into_iter().find(|&key| Some(key) == label).map(|key| (key, item)))
        })?;
        Ok(Node { fields: fields.into_iter().flatten().collect() })
    }

    fn item(&mut self) -> Parsed<Item> {
        if self.at("!") && self.token_at(self.position + 1).kind == Kind::String {
            self.position += 1;
        }
        if matches!(self.peek().kind, Kind::MetadataId | Kind::MetadataName)
            || self.at("!")
            || self.at("distinct")
        {
            return self.node_reference().map(Item::Node);
        }
        // Anything else counts by its last token: `7`, `i32 7`, `"text"`.
        self.skip()?;
        while !self.at(",") && self.peek().kind != Kind::Close {
            self.skip()?;
        }
        let last = self.position - 1;
        Ok(match self.token_at(last).kind {
            Kind::String => Item::Text(self.name_at(last).into_owned()),
            _ => self.text_at(last).parse().map_or(Item::Other, Item::Int),
        })
    }
}
