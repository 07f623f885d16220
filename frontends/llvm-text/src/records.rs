//! Debug information in a body: `!dbg`, debug records, and the calls of `llvm.dbg.*` that came before those.

use tilec_diagnostics::Result;
use tilec_lir::{DebugRecord, List, Location, Node, RecordKind, Type, Value};

use crate::body::BodyParser;

impl BodyParser<'_, '_> {
    /// `!N` or `!DILocation(...)`.
    pub fn location(&mut self) -> Result<Option<Location>> {
        if !self.eat_word("!DILocation") {
            return Ok(self.metadata_reference()?.and_then(|node| self.metadata.location(node)));
        }
        let (mut line, mut column, mut scope, mut inlined_at) = (0, 0, None, None);
        self.expect(b'(')?;
        self.list(b')', |parser| {
            let field = parser.word();
            parser.expect(b':')?;
            match field {
                b"line" => line = parser.number()?,
                b"column" => column = parser.number()?,
                b"scope" => scope = parser.numbered_node()?,
                b"inlinedAt" => inlined_at = parser.numbered_node()?,
                _ => {}
            }
            parser.skip_element()
        })?;
        Ok(scope.map(|scope| Location { line, column, scope, inlined_at }))
    }

    /// `#dbg_value(...)` or one of its kin, before the instruction at `index`.
    pub fn record(&mut self, index: usize) -> Result<()> {
        if !self.eat_exactly("#dbg_") {
            return Err(self.expected("an instruction"));
        }
        let record = self.record_arguments(index)?;
        self.expect(b',')?;
        let location = self.location()?;
        self.expect(b')')?;
        self.debug.records.extend(location.and_then(record));
        Ok(())
    }

    /// Reads a call of `llvm.dbg.*` as a record, if one follows.
    #[inline]
    pub fn record_as_call(&mut self, index: usize) -> Result<bool> {
        let mut ahead = self.cursor;
        let is_call =
            ahead.eat_exactly("call void @llvm.dbg.") || ahead.eat_exactly("tail call void @llvm.dbg.");
        if !is_call || RecordKind::from_intrinsic(ahead.peek_word()).is_none() {
            return Ok(false);
        }
        self.cursor = ahead;
        self.rest_of_call(index).map(|()| true)
    }

    fn rest_of_call(&mut self, index: usize) -> Result<()> {
        let record = self.record_arguments(index)?;
        // Long ago these calls had more arguments.
        while self.eat(b',') {
            self.skip_element()?;
        }
        self.expect(b')')?;
        self.function_attributes(&mut Default::default(), |_, _| Default::default())?;
        let mut location = None;
        while self.eat(b',') {
            match self.eat_word("!dbg") {
                true => location = self.location()?,
                false => drop(self.attachment()?),
            }
        }
        self.debug.records.extend(location.and_then(record));
        Ok(())
    }

    /// The kind of a record and its arguments up to the location, which completes it.
    fn record_arguments(
        &mut self,
        index: usize,
    ) -> Result<impl FnOnce(Location) -> Option<DebugRecord> + use<>> {
        let word = self.word();
        let kind = RecordKind::from_intrinsic(word);
        let (mut values, mut expression, mut address) = (List::default(), Some(List::default()), None);
        self.expect(b'(')?;
        if kind != Some(RecordKind::Label) {
            values = self.record_values()?;
            self.expect(b',')?;
        }
        let variable = self.record_node()?;
        if kind != Some(RecordKind::Label) {
            expression = self.record_expression()?;
        }
        if word == b"addr" {
            expression = expression.map(|list| self.debug.dereference(list));
        } else if kind == Some(RecordKind::Assign) {
            self.expect(b',')?;
            self.record_node()?;
            self.expect(b',')?;
            let list = self.record_values()?;
            address = self.pool.list(list).first().copied().zip(self.record_expression()?);
        }
        Ok(move |location| {
            let (kind, variable, expression) = (kind?, variable?, expression?);
            Some(DebugRecord { kind, before: index as u32, variable, values, expression, address, location })
        })
    }

    fn record_node(&mut self) -> Result<Option<Node>> {
        self.eat_word("metadata");
        let node = self.numbered_node()?;
        self.skip_element()?;
        Ok(node)
    }

    /// A value, a `!DIArgList` of them, or an empty node.
    fn record_values(&mut self) -> Result<List> {
        self.eat_word("metadata");
        if self.eat_word("!DIArgList") {
            self.expect(b'(')?;
            while !self.eat(b')') {
                self.typed_operand()?;
                self.eat(b',');
            }
        } else if self.peek() == b'!' {
            self.metadata_reference()?;
        } else {
            self.typed_operand()?;
        }
        if self.stack.iter().any(|&value: &Value| self.type_of(value) == Type::LABEL) {
            self.stack.clear();
        }
        Ok(self.pop_list(0))
    }

    /// A comma and an expression.
    fn record_expression(&mut self) -> Result<Option<List>> {
        self.expect(b',')?;
        self.eat_word("metadata");
        if self.eat_word("!DIExpression") {
            let start = self.debug.expressions.len();
            self.parser.operations(&mut self.debug.expressions)?;
            return Ok(Some(List::new(start, self.debug.expressions.len())));
        }
        let operations = self.record_node()?.and_then(|node| self.metadata.expression(node));
        Ok(operations.map(|operations| self.debug.add_expression(operations)))
    }
}
