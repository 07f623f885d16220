//! Metadata definitions: tuples, debug nodes and the named lists that are kept.

use tilec_diagnostics::Result;
use tilec_lir::{Attachment, Datum, DebugKind, Field, Item, Metadata, Node, expression_operations, limits};

use crate::cursor::{Cursor, is_word_byte};
use crate::dwarf;
use crate::parser::Parser;

/// Nodes that are written in place get numbers from here on.
const FIRST_UNNUMBERED: u32 = 0xc000_0000;

/// Gathers the metadata of a module.
#[derive(Default)]
pub struct MetadataReader {
    pub metadata: Metadata,
    unnumbered: u32,
    /// The parts of the nodes that are being read, the innermost last.
    items: Vec<Item>,
    fields: Vec<(Field, Datum)>,
    operations: Vec<u64>,
}

impl MetadataReader {
    /// `!N = ...` or `!name = !{...}`.
    pub fn definition(&mut self, parser: &mut Parser<'_, '_>) -> Result<()> {
        let start = parser.cursor;
        let node = parser.metadata_reference()?;
        parser.expect(b'=')?;
        if let Some(node) = node {
            return match self.contents(parser, node)? {
                true => Ok(()),
                false => Err(start.error(format!("`{node}` is defined twice"))),
            };
        }
        let mut nodes = Vec::new();
        parser.expect(b'!')?;
        parser.expect(b'{')?;
        parser.list(b'}', |parser| parser.metadata_reference().map(|node| nodes.extend(node)))?;
        if start.is_at_word("!llvm.module.flags") {
            self.metadata.flags.extend(nodes);
        } else if start.is_at_word("!llvm.dbg.cu") {
            self.metadata.compile_units.extend(nodes);
        }
        Ok(())
    }

    /// Defines `node` as what follows. Returns false if its number is taken.
    fn contents(&mut self, parser: &mut Parser<'_, '_>, node: Node) -> Result<bool> {
        parser.eat_word("distinct");
        parser.expect(b'!')?;
        if parser.eat(b'{') {
            let first = self.items.len();
            parser.list(b'}', |parser| self.item(parser).map(|item| self.items.push(item)))?;
            return Ok(self.metadata.define(node, self.items.drain(first..)));
        }
        let word = parser.word();
        if word.is_empty() || parser.peek() != b'(' {
            return Err(parser.expected("the elements or the fields of a metadata node"));
        }
        if word == b"DIExpression" {
            self.operations.clear();
            parser.operations(&mut self.operations)?;
            return Ok(self.metadata.define_expression(node, &self.operations));
        }
        let Some(kind) = DebugKind::from_keyword(word) else { return parser.skip_item().map(|()| true) };
        let first = self.fields.len();
        parser.advance(1);
        parser.list(b')', |parser| {
            let field = Field::from_keyword(parser.word());
            parser.expect(b':')?;
            let Some(field) = field else { return parser.skip_element() };
            let datum = self.datum(parser)?;
            self.fields.extend(datum.map(|datum| (field, datum)));
            Ok(())
        })?;
        if let Some(tag) = default_tag(kind)
            && !self.fields[first..].iter().any(|entry| entry.0 == Field::Tag)
        {
            self.fields.push((Field::Tag, Datum::Number(tag.0.into())));
        }
        let is_new = self.metadata.define_debug(node, kind, &self.fields[first..]);
        self.fields.truncate(first);
        Ok(is_new)
    }

    /// `!N`, or a node that is written in place.
    fn node(&mut self, parser: &mut Parser<'_, '_>) -> Result<Node> {
        if let Some(node) = parser.numbered_node()? {
            return Ok(node);
        }
        loop {
            let node = Node(FIRST_UNNUMBERED + self.unnumbered);
            self.unnumbered += 1;
            match self.metadata.is_defined(node) {
                true => {}
                // What lies this deep says nothing that the compiler uses.
                false if parser.depth >= limits::NESTING => return parser.metadata_reference().map(|_| node),
                false => return parser.nested(|parser| self.contents(parser, node)).map(|_| node),
            }
        }
    }

    fn item(&mut self, parser: &mut Parser<'_, '_>) -> Result<Item> {
        if parser.rest().starts_with(b"!\"") {
            parser.at += 1;
            return Ok(Item::Text(String::from_utf8_lossy(&parser.string()?).into()));
        }
        if parser.peek() == b'!' {
            return self.node(parser).map(Item::Node);
        }
        let number = parser.typed_integer().and_then(|number| number.try_into().ok());
        parser.skip_element()?;
        Ok(number.map_or(Item::Other, Item::Integer))
    }

    fn datum(&mut self, parser: &mut Parser<'_, '_>) -> Result<Option<Datum>> {
        if parser.rest().starts_with(b"!\"") {
            parser.at += 1;
        }
        let datum = match parser.peek() {
            b'!' => return Ok(Some(Datum::Node(self.node(parser)?))),
            b'"' => return Ok(Some(self.metadata.add_text(&parser.string()?))),
            b'd' if parser.is_at_word("distinct") => return Ok(Some(Datum::Node(self.node(parser)?))),
            b'i' => parser.typed_integer(),
            _ => parser.symbolic_number(),
        };
        parser.skip_element()?;
        Ok(datum.map(|number| self.metadata.add_number(number)))
    }

    /// `!kind !N` on a global. Only `!dbg` is kept.
    pub fn global_attachment(&mut self, parser: &mut Parser<'_, '_>) -> Result<Option<Node>> {
        if parser.eat_word("!dbg") { self.node(parser).map(Some) } else { parser.attachment().map(|_| None) }
    }
}

/// The tag that the text form leaves out.
fn default_tag(kind: DebugKind) -> Option<gimli::DwTag> {
    match kind {
        DebugKind::BasicType => Some(gimli::DW_TAG_base_type),
        DebugKind::TemplateValue => Some(gimli::DW_TAG_template_value_parameter),
        _ => None,
    }
}

impl Cursor<'_> {
    /// Numbers and symbolic constants, joined by `|`. `None` if none of them is known.
    fn symbolic_number(&mut self) -> Option<i128> {
        let mut value = None;
        loop {
            let part = if let Some((number, length)) = self.digits_at(0) {
                self.advance(length);
                Some(number.into())
            } else {
                let word = self.word();
                let text = str::from_utf8(word).unwrap_or_default();
                let wide = || text.parse().ok().or_else(|| Some(text.parse::<u128>().ok()? as i128));
                match word {
                    b"true" => Some(1),
                    b"false" => Some(0),
                    [b'-' | b'0'..=b'9', ..] => wide(),
                    [b'A'..=b'Z', ..] => dwarf::constant(word).map(i128::from),
                    _ => None,
                }
            };
            value = part.map(|part| part | value.unwrap_or(0)).or(value);
            if !self.eat(b'|') {
                return value;
            }
        }
    }

    /// The number in `i32 7`, if that is what follows.
    fn typed_integer(&mut self) -> Option<i128> {
        self.digits_at(1).filter(|_| self.peek() == b'i')?;
        self.word();
        self.symbolic_number()
    }

    /// `!N`, if that is what follows.
    #[inline]
    pub fn numbered_node(&mut self) -> Result<Option<Node>> {
        if self.peek() != b'!' || !self.peek_at(1).is_ascii_digit() {
            return Ok(None);
        }
        self.at += 1;
        Ok(Some(Node(self.number()?)))
    }

    /// Anything that starts with `!`. Only a numbered node has a value.
    #[inline]
    pub fn metadata_reference(&mut self) -> Result<Option<Node>> {
        if let Some(node) = self.numbered_node()? {
            return Ok(Some(node));
        }
        self.eat_word("distinct");
        self.expect(b'!')?;
        let is_named = self.peek().is_ascii_alphabetic();
        self.skip_metadata_name()?;
        if is_named && self.peek() == b'(' {
            self.skip_item()?;
        }
        Ok(None)
    }

    /// Steps over one item. Unlike other names, those of metadata may hold escapes without quotes.
    fn skip_metadata_name(&mut self) -> Result<()> {
        let length = self.rest().iter().take_while(|&&byte| is_word_byte(byte) || byte == b'\\').count();
        if length == 0 {
            return self.skip_item();
        }
        self.advance(length);
        Ok(())
    }

    /// Whether `!kind !N` follows, and not the `!name =` of the next definition.
    pub fn is_at_attachment(&self) -> bool {
        let mut ahead = *self;
        ahead.eat(b'!') && ahead.skip_metadata_name().is_ok() && ahead.peek() == b'!'
    }

    /// `!kind !N`, if it is of a kind that is kept.
    #[inline]
    pub fn attachment(&mut self) -> Result<Option<(Attachment, Node)>> {
        let kind = if self.eat_exactly("!tbaa ") {
            Some(Attachment::AccessType)
        } else {
            self.expect(b'!')?;
            let kind = Attachment::from_keyword(self.peek_word());
            self.skip_metadata_name()?;
            kind
        };
        Ok(kind.zip(self.metadata_reference()?))
    }
}

impl Parser<'_, '_> {
    /// Appends the bracketed operations after `!DIExpression`.
    pub fn operations(&mut self, operations: &mut Vec<u64>) -> Result<()> {
        self.expect(b'(')?;
        self.list(b')', |parser| {
            operations.push(
                parser.symbolic_number().map_or(expression_operations::UNKNOWN, |number| number as u64),
            );
            Ok(())
        })
    }
}
