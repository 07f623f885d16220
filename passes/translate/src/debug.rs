//! Finds what each variable of the source holds at each instruction.
//!
//! The input says so only where it changes. A forward analysis of each variable spreads that, and
//! where two ways into a block disagree, the variable is unknown.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;
use smallvec::smallvec;
use tilec_lir::expression_operations::{ARGUMENT, FRAGMENT};
use tilec_lir::{self as lir, Block, ConstantKind, DebugRecord, Flow, Node, Opcode, RecordKind, Value};
use tilec_mir::{
    Binding, Constant, DebugInfo, DebugValue, DebugVariable, Definition, EntityRef, Holder, Origin,
    SourceLocation, VariablePart,
};

use crate::body::{Body, Held};
use crate::symbols::symbol_of;

/// The blocks that a function's analyses may visit. Past that, a variable is known only in the block that sets it.
const MOST_VISITS: usize = 1 << 23;
/// Each part must be compared with each record, so a variable in more is described only by these.
const MOST_PARTS: usize = 64;

type Fragment = Option<(u64, u64)>;

/// What one record says.
#[derive(Clone, Copy)]
struct Event {
    block: Block,
    origin: Origin,
    fragment: Fragment,
    binding: Option<Binding>,
    /// Whether it speaks of the variable's whole life.
    is_declaration: bool,
}

/// The debug information so far, with what is needed to add to it.
#[derive(Default)]
struct Tables<'a> {
    info: DebugInfo,
    values: FxHashMap<(Holder, u32), usize>,
    expressions: FxHashMap<&'a [u64], usize>,
    variables: FxHashMap<(Node, Option<Node>), usize>,
    /// For each variable.
    events: Vec<Vec<Event>>,
    /// The variables that have an object to themselves, with its address.
    homes: FxHashMap<usize, Value>,
}

impl<'a> Body<'a> {
    /// Gives the function its debug information, if it has any. `origins` has that of each instruction.
    pub fn describe(&mut self, flow: &Flow, origins: &[Origin]) {
        let source = self.source;
        let Some(subprogram) = source.debug.subprogram else { return };
        let mut tables = Tables::default();
        tables.info.subprogram = subprogram.0;
        for &block in flow.order() {
            for index in source.blocks[block].range() {
                let location = source.debug.location(index).filter(|location| location.line != 0);
                tables.info.locations[origins[index]] =
                    location.map(|lir::Location { line, column, scope, inlined_at }| SourceLocation {
                        line,
                        column,
                        scope: scope.0,
                        inlined_at: inlined_at.map(|node| node.0),
                    });
                for record in source
                    .debug
                    .records_before(index)
                    .iter()
                    .filter(|record| record.kind != RecordKind::Label)
                {
                    self.read_record(record, (block, origins[index]), flow, &mut tables);
                }
            }
        }
        let mut spread = Spread { source, flow, origins, visits: 0 };
        for (variable, events) in tables.info.variables.iter_mut().zip(&tables.events) {
            let fragments: BTreeSet<Fragment> = events.iter().map(|event| event.fragment).collect();
            let part = |fragment| VariablePart { fragment, bindings: spread.bindings(fragment, events) };
            variable.parts = fragments.into_iter().take(MOST_PARTS).map(part).collect();
        }
        self.build.debug = Some(Box::new(tables.info));
    }

    fn read_record(
        &self,
        record: &DebugRecord,
        (block, origin): (Block, Origin),
        flow: &Flow,
        tables: &mut Tables<'a>,
    ) {
        let source = self.source;
        let key = (record.variable, record.location.inlined_at);
        let variable = *tables.variables.entry(key).or_insert_with(|| {
            let inlined_at = key.1.map(|node| node.0);
            tables.info.variables.push(DebugVariable { node: key.0.0, inlined_at, parts: Vec::new() });
            tables.events.push(Vec::new());
            tables.events.len() - 1
        });
        let (mut operations, mut fragment) = match source.debug.expression(record.expression) {
            &[ref rest @ .., FRAGMENT, start, bits] => (rest, Some((start, bits))),
            whole => (whole, None),
        };
        let is_declaration = record.kind == RecordKind::Declare;
        let mut is_address = is_declaration;
        let mut value = match *source.pool.list(record.values) {
            [only] => Some(only)
                .filter(|&only| is_declaration || flow.is_available(only, block, record.before as usize)),
            _ => None,
        };
        if let Some((address @ Value::Local(_), expression)) = record.address {
            // Memory is out of date if the store that this record belongs to has gone.
            let is_stored = self.follows_its_store(record, value);
            (value, is_address, operations) = (Some(address), true, source.debug.expression(expression));
            if fragment.is_none() && operations.is_empty() {
                tables.homes.insert(variable, address);
            } else if let Some(&home) = tables.homes.get(&variable) {
                (value, fragment, operations) = (Some(home), None, &[]);
            }
            value = value.filter(|_| is_stored);
        }
        let binding = value.and_then(|value| {
            let operations = operations.strip_prefix(&[ARGUMENT, 0]).unwrap_or(operations);
            let expression = *tables.expressions.entry(operations).or_insert_with(|| {
                tables.info.expressions.push(operations.into());
                tables.info.expressions.len() - 1
            });
            let value = self.debug_value(value)?;
            let value = *tables.values.entry((value.holders[0], value.bits)).or_insert_with(|| {
                tables.info.values.push(value);
                tables.info.values.len() - 1
            });
            Some(Binding { value, expression, is_address })
        });
        tables.events[variable].push(Event { block, origin, fragment, binding, is_declaration });
    }

    /// Whether an assignment of `value` comes right after an instruction that can have put it in memory.
    fn follows_its_store(&self, record: &DebugRecord, value: Option<Value>) -> bool {
        let source = self.source;
        let Some(last) = (record.before as usize).checked_sub(1).map(|index| &source.instructions[index])
        else {
            return false;
        };
        let first = source.operands(last).first().copied();
        let is_transfer = |callee| self.translator.module.globals[callee].name.starts_with(b"llvm.mem");
        match last.opcode {
            Opcode::Alloca => true,
            Opcode::Store => first.zip(value).is_some_and(|(stored, value)| source.pool.same(stored, value)),
            Opcode::Call => first.and_then(|callee| source.global_of(callee)).is_some_and(is_transfer),
            _ => false,
        }
    }

    /// This only reads the function, since even a new constant could change how its registers are allocated.
    fn debug_value(&self, value: Value) -> Option<DebugValue> {
        let (source, func) = (self.source, &self.build);
        let holder = match value {
            Value::Local(local) => match self.buffers.held[local.index()] {
                Held::Register(register) => {
                    func.constant(register).map_or(Holder::Register(register), Holder::Constant)
                }
                _ => return None,
            },
            _ => Holder::Constant(match source.pool.kind_of(value)? {
                ConstantKind::Address(global, offset) => {
                    // Naming any other symbol could change what the linker does.
                    let symbol = &self.context.module.symbols[symbol_of(global)];
                    let is_here = symbol.definition != Definition::None && symbol.tls.is_none();
                    is_here.then_some(Constant::Symbol(symbol_of(global), offset))?
                }
                ConstantKind::Bits(bits) => Constant::Int(bits as i64),
                _ => return None,
            }),
        };
        let align = match holder {
            Holder::Constant(Constant::Slot(slot, _)) => func.frame.slots[slot].align,
            _ => 1,
        };
        let align = if align > func.target.convention.stack_align { align } else { 1 };
        Some(DebugValue {
            bits: self.low_type(source.type_of(value)).bits(),
            holders: smallvec![holder],
            align,
        })
    }
}

struct Spread<'a> {
    source: &'a lir::Function,
    flow: &'a Flow,
    origins: &'a [Origin],
    visits: usize,
}

impl Spread<'_> {
    /// What one fragment of a variable holds, from its `events`.
    fn bindings(&mut self, fragment: Fragment, events: &[Event]) -> Vec<(Origin, Option<Binding>)> {
        let overlaps = |event: &&Event| {
            fragment
                .zip(event.fragment)
                .is_none_or(|(a, b)| a.0 < b.0.saturating_add(b.1) && b.0 < a.0.saturating_add(a.1))
        };
        let own =
            |event: &Event| Event { binding: event.binding.filter(|_| event.fragment == fragment), ..*event };
        let events: Vec<Event> = events.iter().filter(overlaps).map(own).collect();
        let Some(first) = events.first() else { return Vec::new() };
        if events.iter().all(|event| event.is_declaration && event.binding == first.binding) {
            return vec![(Origin::new(0), first.binding)];
        }
        let mut bindings = Vec::new();
        let mut change = |origin, binding| {
            if bindings.last().and_then(|&(_, last)| last) != binding {
                bindings.push((origin, binding));
            }
        };
        let Some(starts) = self.starts(&events) else {
            for run in events.chunk_by(|a, b| a.block == b.block) {
                run.iter().for_each(|event| change(event.origin, event.binding));
                change(
                    Origin::new(self.origins[self.source.blocks[run[0].block].range().end - 1].index() + 1),
                    None,
                );
            }
            return bindings;
        };
        let mut events = events.iter().peekable();
        for &block in self.flow.order() {
            change(self.origins[self.source.blocks[block].range().start], starts[block.index()].flatten());
            while let Some(event) = events.next_if(|event| event.block == block) {
                change(event.origin, event.binding);
            }
        }
        bindings
    }

    /// What holds at the start of each block that is reached, unless finding out takes too long.
    fn starts(&mut self, events: &[Event]) -> Option<Vec<Option<Option<Binding>>>> {
        if self.visits > MOST_VISITS {
            return None;
        }
        let ends: FxHashMap<Block, Option<Binding>> =
            events.iter().map(|event| (event.block, event.binding)).collect();
        let (mut starts, entry) = (vec![None; self.source.blocks.len()], self.flow.order()[0]);
        starts[entry.index()] = Some(None);
        // A block is visited when it is first reached, and again if the variable becomes unknown there.
        let mut pending = vec![entry];
        while let Some(block) = pending.pop() {
            let end = ends.get(&block).copied().unwrap_or(starts[block.index()].flatten());
            for next in self.source.successors(block) {
                let start = &mut starts[next.index()];
                let met = Some(if start.is_none_or(|known| known == end) { end } else { None });
                pending.extend((std::mem::replace(start, met) != met).then_some(next));
                self.visits += 1;
            }
        }
        Some(starts)
    }
}
