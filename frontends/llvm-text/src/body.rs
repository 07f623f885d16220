//! The blocks and local names of one function.
//!
//! A name gets its local or block at its first mention, so forward references need no second pass.
//! Numbered names, which are all that an optimized compiler writes, index a vector.

use std::ops::{Deref, DerefMut};

use cranelift_entity::{EntityRef, PrimaryMap};
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use tilec_diagnostics::{Refusal, Result};
use tilec_lir::{
    Assembly, Attachment, Block, Call, DebugInfo, Function, Instruction, List, Local, Metadata, Node, Type,
    Value, ValueAttributes,
};

use crate::cursor::{Cursor, Name};
use crate::parser::{Parser, Scope};
use crate::{Body, ParsedModule};

/// Few bodies have less text than this for each instruction.
const LEAST_USUAL_INSTRUCTION_BYTES: usize = 32;

/// What a local name stands for.
#[derive(Clone, Copy, Debug)]
struct Binding {
    value: Value,
    ty: Type,
    /// Where it was first used, while it has no definition.
    awaited_at: Option<u32>,
}

/// Scratch space for parsing bodies, which a thread keeps from one to the next.
#[derive(Debug, Default)]
pub struct Buffers {
    numbered: Vec<Option<Binding>>,
    stack: Vec<Value>,
}

pub struct BodyParser<'a, 'p> {
    pub parser: Parser<'a, 'p>,
    pub locals: &'p mut PrimaryMap<Local, Type>,
    pub calls: &'p mut Vec<Call>,
    pub argument_attributes: &'p mut Vec<ValueAttributes>,
    pub assembly: &'p mut Vec<Assembly>,
    pub attachments: &'p mut Vec<(Attachment, Node)>,
    pub debug: &'p mut DebugInfo,
    pub metadata: &'p Metadata,
    blocks: &'p mut PrimaryMap<Block, List>,
    numbered: &'p mut Vec<Option<Binding>>,
    /// Numbers from this one up go in `named`, so that a huge one costs no memory.
    numbered_limit: usize,
    /// In order of first mention, which keeps the names that are in use together in the cache.
    named: IndexMap<Name<'a>, Option<Binding>, FxBuildHasher>,
    next_number: u32,
    awaited: usize,
}

impl<'a, 'p> Deref for BodyParser<'a, 'p> {
    type Target = Parser<'a, 'p>;

    #[inline]
    fn deref(&self) -> &Self::Target {
        &self.parser
    }
}

impl DerefMut for BodyParser<'_, '_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.parser
    }
}

pub fn parse<'a>(
    parsed: &ParsedModule<'a>,
    body: &Body<'a>,
    buffers: &mut Buffers,
    function: &mut Function,
) -> Result<()> {
    function.reset(&parsed.module, body.global);
    let instructions = body.range.len() / LEAST_USUAL_INSTRUCTION_BYTES;
    function.reserve(instructions);
    function.debug.subprogram = body.subprogram;
    buffers.numbered.clear();
    buffers.numbered.reserve(instructions);
    buffers.stack.clear();
    let mut reader = BodyParser {
        parser: Parser {
            // The closing brace is the last byte, so no mistake can read on into the next function.
            cursor: Cursor::new(&parsed.text[..=body.range.end], body.range.start),
            scope: Scope::Frozen(&parsed.names),
            types: &mut function.types,
            pool: &mut function.pool,
            stack: &mut buffers.stack,
            depth: 0,
        },
        locals: &mut function.locals,
        calls: &mut function.calls,
        argument_attributes: &mut function.argument_attributes,
        assembly: &mut function.assembly,
        attachments: &mut function.attachments,
        debug: &mut function.debug,
        metadata: &parsed.module.metadata,
        blocks: &mut function.blocks,
        numbered: &mut buffers.numbered,
        numbered_limit: body.parameters.len() + body.range.len() / 4,
        named: IndexMap::default(),
        next_number: 0,
        awaited: 0,
    };
    let signature = parsed.module.globals[body.global].signature().expect("a body belongs to a function");
    for ((at, name), &(ty, _)) in body.parameters.iter().zip(&signature.parameters) {
        reader.define(*at, name.clone(), ty)?;
    }
    while function.layout.is_empty() || reader.peek() != b'}' {
        if reader.eat_word("uselistorder") {
            reader.skip_use_list_order()?;
        } else {
            function.layout.push(reader.block(&mut function.instructions)?);
        }
    }
    reader.check_all_defined()?;
    for &label in &body.labels {
        let (_, name, at) = &parsed.names.labels[label];
        let block = reader.binding(name.clone()).and_then(|binding| binding.value.block());
        let Some(block) = block.filter(|block| block.index() != 0) else {
            let message = format!("`%{name}` is not a block of that function, or is its entry");
            return Err(Cursor { text: parsed.text, at: *at }.error(message));
        };
        function.labels.push((label, block));
    }
    Ok(())
}

impl<'a> BodyParser<'a, '_> {
    fn block(&mut self, instructions: &mut Vec<Instruction>) -> Result<Block> {
        let (at, mut ahead) = (self.at, self.cursor);
        let name = if matches!(self.peek(), b'%' | b'#' | b'}') { None } else { Some(ahead.bare_name()?) };
        let name = name.filter(|_| ahead.eat_colon_of_label(at));
        if name.is_some() {
            self.cursor = ahead;
        }
        let block = self.define(at, name, Type::LABEL)?.block().expect("a label is bound to a block");
        let first = instructions.len();
        loop {
            let at = self.at;
            let name = match self.peek() {
                b'%' => {
                    let name = self.name(b'%')?;
                    self.expect(b'=')?;
                    Some(name)
                }
                b'#' => {
                    self.record(instructions.len())?;
                    continue;
                }
                b'c' | b't' if self.record_as_call(instructions.len())? => continue,
                _ => None,
            };
            let instruction = self.instruction(instructions)?;
            if instruction.ty != Type::VOID {
                let Value::Local(result) = self.define(at, name, instruction.ty)? else {
                    return Err(self.error_at(at, "a result cannot have the type `label`"));
                };
                instruction.result = Some(result);
            } else if name.is_some() {
                return Err(self.error_at(at, "this instruction has no result to name"));
            }
            if instruction.opcode.is_terminator() {
                self.blocks[block] = List::new(first, instructions.len());
                return Ok(block);
            }
        }
    }

    #[inline(always)]
    fn binding(&mut self, name: Name<'a>) -> &mut Option<Binding> {
        match name {
            Name::Number(number) if (number as usize) < self.numbered_limit => {
                let index = number as usize;
                if index >= self.numbered.len() {
                    self.numbered.resize(index + 64, None);
                }
                &mut self.numbered[index]
            }
            _ => self.named_binding(name),
        }
    }

    fn named_binding(&mut self, name: Name<'a>) -> &mut Option<Binding> {
        self.named.entry(name).or_default()
    }

    /// Finds what a name stands for, which is a new local or block on its first mention.
    #[inline(always)]
    fn bind(&mut self, at: usize, name: Name<'a>, ty: Type, is_definition: bool) -> Result<Value> {
        let fresh = match ty {
            Type::LABEL => Value::Block(self.blocks.next_key()),
            _ => Value::Local(self.locals.next_key()),
        };
        let slot = self.binding(name);
        let Some(binding) = slot else {
            *slot = Some(Binding { value: fresh, ty, awaited_at: (!is_definition).then_some(at as u32) });
            if !is_definition {
                self.awaited += 1;
            }
            match ty {
                Type::LABEL => drop(self.blocks.push(List::default())),
                _ => drop(self.locals.push(ty)),
            }
            return Ok(fresh);
        };
        let Binding { value, ty: known, .. } = *binding;
        if is_definition {
            if binding.awaited_at.take().is_none() {
                return Err(self.error_at(at, "this name is defined twice"));
            }
            self.awaited -= 1;
        }
        if known == ty { Ok(value) } else { Err(self.type_clash(at, known, ty)) }
    }

    #[cold]
    fn type_clash(&self, at: usize, earlier: Type, here: Type) -> Box<Refusal> {
        let (earlier, here) = (self.types.display(earlier), self.types.display(here));
        self.error_at(at, format!("this name has the type `{earlier}` earlier, and `{here}` here"))
    }

    /// Defines a name. What has none takes the next number.
    #[inline(always)]
    fn define(&mut self, at: usize, name: Option<Name<'a>>, ty: Type) -> Result<Value> {
        let name = name.filter(|name| !name.is_empty()).unwrap_or(Name::Number(self.next_number));
        if let Name::Number(number) = name {
            self.next_number = number.saturating_add(1);
        }
        self.bind(at, name, ty, true)
    }

    fn check_all_defined(&self) -> Result<()> {
        if self.awaited == 0 {
            return Ok(());
        }
        let bindings = self.numbered.iter().chain(self.named.values()).flatten();
        let at = bindings.filter_map(|binding| binding.awaited_at).min().unwrap_or(0) as usize;
        let name = Cursor { at, ..self.cursor }.name(b'%')?;
        Err(self.error_at(at, format!("`%{name}` is not defined")))
    }

    #[inline]
    pub fn type_of(&self, value: Value) -> Type {
        match value {
            Value::Local(local) => self.locals[local],
            Value::Constant(constant) => self.pool.ty(constant),
            Value::Block(_) => Type::LABEL,
        }
    }

    /// Reads a value whose type is known, and pushes it as the next operand.
    #[inline]
    pub fn operand(&mut self, ty: Type) -> Result<()> {
        let value = if self.peek() == b'%'
            && let Some((number, length)) = self.digits_at(1)
            && let Some(&Some(binding)) = self.numbered.get(number as usize)
            && binding.ty == ty
            && number < self.numbered_limit as u64
        {
            self.advance(1 + length);
            binding.value
        } else if self.peek() == b'%' {
            let at = self.at;
            let name = self.name(b'%')?;
            self.bind(at, name, ty, false)?
        } else {
            Value::Constant(self.constant(ty)?)
        };
        self.stack.push(value);
        Ok(())
    }

    /// Reads a type and a value, pushes the value as the next operand, and returns the type.
    #[inline]
    pub fn typed_operand(&mut self) -> Result<Type> {
        let ty = if self.eat_exactly("label ") { Type::LABEL } else { self.ty()? };
        self.operand(ty)?;
        Ok(ty)
    }
}
