//! Debug information in a body: locations, debug records, and the calls of `llvm.dbg.*` that came before those.

use tilec_diagnostics::Result;
use tilec_lir::{DebugRecord, List, Location, RecordKind, Value};

use crate::body::BodyReader;
use crate::instructions::code;
use crate::metadata::Slot;
use crate::record::Record;

/// A call of `llvm.dbg.*`, whose location is in the next record. It may say nothing that is kept.
pub type Unplaced = Option<(RecordKind, Arguments)>;

/// What a record has beside its kind and its location.
#[derive(Clone, Copy)]
pub struct Arguments {
    variable: u64,
    values: List,
    expression: List,
    address: Option<(Value, List)>,
}

impl BodyReader<'_> {
    /// The location of the last instruction.
    pub fn location(&mut self, record: &mut Record<'_>) -> Result<()> {
        if record.code == code::LOCATION {
            let [line, column, scope, inlined_at] = record.fields()?;
            let (line, column, inlined_at) =
                (line as u32, column as u32, self.window.optional_node(inlined_at));
            self.last_location =
                self.window.optional_node(scope).map(|scope| Location { line, column, scope, inlined_at });
        }
        match self.unplaced.take() {
            Some(call) => self.place(call, self.instructions.len(), self.last_location),
            None => self.debug.set_location(self.last_instruction(record)?, self.last_location),
        }
        Ok(())
    }

    fn last_instruction(&self, record: &Record<'_>) -> Result<usize> {
        self.instructions
            .len()
            .checked_sub(1)
            .ok_or_else(|| record.damaged("debug information has no instruction"))
    }

    /// A record, which follows the instruction that it lies before.
    pub fn debug_record(&mut self, record: &mut Record<'_>) -> Result<()> {
        let [location, variable] = record.fields()?;
        let kind = match record.code {
            code::DEBUG_LABEL => RecordKind::Label,
            code::DEBUG_DECLARE => RecordKind::Declare,
            code::DEBUG_ASSIGN => RecordKind::Assign,
            _ => RecordKind::Value,
        };
        let arguments = match record.code {
            code::DEBUG_LABEL => self.arguments(record, variable, &[])?,
            code::DEBUG_SIMPLE_VALUE => {
                let expression = record.next()?;
                self.typed_operand(record)?;
                let values = self.pop_list();
                self.expression(expression).map(|expression| Arguments {
                    variable,
                    values,
                    expression,
                    address: None,
                })
            }
            code::DEBUG_ASSIGN => {
                let [expression, value, _, address_expression, address] = record.fields()?;
                self.arguments(record, variable, &[value, expression, address, address_expression])?
            }
            _ => {
                let [expression, value] = record.fields()?;
                self.arguments(record, variable, &[value, expression])?
            }
        };
        let location = self.module.metadata.location(self.window.node(location));
        self.place(arguments.map(|arguments| (kind, arguments)), self.last_instruction(record)?, location);
        Ok(())
    }

    /// The arguments of a call of `llvm.dbg.NAME`.
    pub fn debug_call(&mut self, record: &Record<'_>, name: &[u8]) -> Result<()> {
        self.scratch.dropped.push((self.instructions.len() + self.scratch.dropped.len()) as u64);
        let kind = RecordKind::from_intrinsic(name);
        let numbers: Vec<u64> = record.rest.iter().map(|&distance| self.absolute(distance)).collect();
        let mut arguments = match numbers[..] {
            [label] => self.arguments(record, label, &[])?,
            [value, variable, expression] => self.arguments(record, variable, &[value, expression])?,
            [value, variable, expression, _, address, address_expression] => {
                self.arguments(record, variable, &[value, expression, address, address_expression])?
            }
            _ => None,
        };
        if let (Some(arguments), b"addr") = (&mut arguments, name) {
            arguments.expression = self.debug.dereference(arguments.expression);
        }
        self.unplaced = Some(kind.zip(arguments));
        Ok(())
    }

    /// `parts` has the values and the expression, if any, and then the address and its expression, if any.
    fn arguments(&mut self, user: &Record<'_>, variable: u64, parts: &[u64]) -> Result<Option<Arguments>> {
        let mut arguments =
            Arguments { variable, values: List::default(), expression: List::default(), address: None };
        if let &[values, expression, ..] = parts {
            let Some(expression) = self.expression(expression) else { return Ok(None) };
            (arguments.values, arguments.expression) = (self.values(user, values)?, expression);
        }
        if let &[_, _, address, expression] = parts {
            let address = self.values(user, address)?;
            arguments.address =
                self.constants.pool.list(address).first().copied().zip(self.expression(expression));
        }
        Ok(Some(arguments))
    }

    fn expression(&mut self, number: u64) -> Option<List> {
        self.module
            .metadata
            .expression(self.window.node(number))
            .map(|operations| self.debug.add_expression(operations))
    }

    /// A value, a list of them, or an empty node.
    fn values(&mut self, user: &Record<'_>, number: u64) -> Result<List> {
        let (tables, window) = (self.tables, self.window);
        let numbers = match tables.metadata.slot(window.node(number)) {
            Slot::Arguments(list) => &tables.metadata.arguments[list.start as usize..list.end as usize],
            _ => &[number],
        };
        for &number in numbers {
            if let &Slot::Value(ty, value) = tables.metadata.slot(window.node(number)) {
                self.push_value(user, value.into(), tables.types.get(user, ty.into())?)?;
            }
        }
        Ok(self.pop_list())
    }

    fn place(&mut self, record: Unplaced, before: usize, location: Option<Location>) {
        let (Some((kind, Arguments { variable, values, expression, address })), Some(location)) =
            (record, location)
        else {
            return;
        };
        // Only a damaged file mixes the two forms, and could put records out of order.
        let before = self.debug.records.last().map_or(0, |last| last.before).max(before as u32);
        let variable = self.window.node(variable);
        self.debug.records.push(DebugRecord {
            kind,
            before,
            variable,
            values,
            expression,
            address,
            location,
        });
    }
}
