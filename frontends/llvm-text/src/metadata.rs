//! Metadata. Numbered tuples are kept. Debug nodes, which are most of a file built with `-g`, are
//! skipped a line at a time.

use tilec_diagnostics::Result;
use tilec_lir::{Attachment, Item, Metadata, Node};

use crate::parser::Parser;

impl Parser<'_, '_> {
    /// `!N = ...` or `!name = !{...}`. `items` is scratch space.
    pub fn metadata_definition(&mut self, metadata: &mut Metadata, items: &mut Vec<Item>) -> Result<()> {
        let at = self.at;
        let is_flags = self.is_at_word("!llvm.module.flags");
        let node = self.metadata_reference()?;
        self.expect(b'=')?;
        if is_flags {
            self.expect(b'!')?;
            self.expect(b'{')?;
            return self
                .list(b'}', |parser| parser.metadata_reference().map(|flag| metadata.flags.extend(flag)));
        }
        self.eat_word("distinct");
        if self.rest().starts_with(b"!DI") && self.skip_debug_line() {
            return Ok(());
        }
        let Some(node) = node.filter(|_| self.rest().starts_with(b"!{")) else {
            return self.metadata_reference().map(drop);
        };
        self.advance(2);
        self.list(b'}', |parser| parser.metadata_item().map(|item| items.push(item)))?;
        if !metadata.define(node, items.drain(..)) {
            return Err(self.error_at(at, format!("`!{}` is defined twice", node.0)));
        }
        Ok(())
    }

    /// Skips the line if it ends the node, as it does whenever the next line defines a numbered one.
    fn skip_debug_line(&mut self) -> bool {
        // The cap keeps a file that is one long line from being searched again for each node.
        let rest = &self.rest()[..self.rest().len().min(1024)];
        let length = memchr::memchr(b'\n', rest).unwrap_or(0);
        let is_whole = rest[..length].ends_with(b")") && matches!(rest[length..], [_, b'!', b'0'..=b'9', ..]);
        if is_whole {
            self.at += length + 1;
        }
        is_whole
    }

    fn metadata_item(&mut self) -> Result<Item> {
        if self.rest().starts_with(b"!\"") {
            self.at += 1;
            return Ok(Item::Text(String::from_utf8_lossy(&self.string()?).into()));
        }
        if self.peek() == b'!' {
            return Ok(self.metadata_reference()?.map_or(Item::Other, Item::Node));
        }
        let mut item = Item::Other;
        if self.peek() == b'i' && self.digits_at(1).is_some() {
            self.word();
            item = match self.peek_word() {
                "true" => Item::Integer(1),
                "false" => Item::Integer(0),
                word => word.parse().map_or(Item::Other, Item::Integer),
            };
        }
        self.skip_element()?;
        Ok(item)
    }

    /// Anything that starts with `!`. Only a numbered node has a value.
    #[inline]
    pub fn metadata_reference(&mut self) -> Result<Option<Node>> {
        if self.peek() == b'!' && self.peek_at(1).is_ascii_digit() {
            self.at += 1;
            return Ok(Some(Node(self.number()?)));
        }
        self.expect(b'!')?;
        let is_named = self.peek().is_ascii_alphabetic();
        self.skip_item()?;
        if is_named && self.peek() == b'(' {
            self.skip_item()?;
        }
        Ok(None)
    }

    /// Whether `!kind !N` follows, and not the `!name =` of the next definition.
    pub fn is_at_attachment(&self) -> bool {
        let mut ahead = self.cursor;
        ahead.eat(b'!') && !ahead.word().is_empty() && ahead.peek() == b'!'
    }

    /// `!kind !N`, if it is of a kind that is kept.
    #[inline]
    pub fn attachment(&mut self) -> Result<Option<(Attachment, Node)>> {
        let kind = if self.eat_exactly("!tbaa ") {
            Some(Attachment::AccessType)
        } else {
            self.expect(b'!')?;
            Attachment::from_keyword(self.word())
        };
        Ok(kind.zip(self.metadata_reference()?))
    }
}
