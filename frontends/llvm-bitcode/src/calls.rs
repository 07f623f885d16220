//! `call`, `invoke` and `callbr`.

use tilec_diagnostics::Result;
use tilec_lir::{
    Call, Compound, ConstantKind, Detail, Instruction, Intrinsic, List, Opcode, Tail, Type, Value,
};

use crate::body::BodyReader;
use crate::instructions::code;
use crate::metadata::Slot;
use crate::operations;
use crate::record::Record;

// The bits around the calling convention of a `call`.
const TAIL: u64 = 1;
const MUST_TAIL: u64 = 1 << 14;
const HAS_FLAGS: u64 = 1 << 17;

impl BodyReader<'_> {
    /// Returns the opcode and the type of the result, unless the call became a debug record.
    pub fn call(&mut self, record: &mut Record<'_>, new: &mut Instruction) -> Result<Option<(Opcode, Type)>> {
        let (tables, module) = (self.tables, self.module);
        let [attributes, marks] = record.fields()?;
        let attributes = record.look_up(&tables.attributes, attributes, "list of attributes")?;
        let (opcode, next, others) = match record.code {
            code::INVOKE => (Opcode::Invoke, Some(record.next()?), record.take(1)?),
            code::CALL_BRANCH => {
                let [next, count] = record.fields()?;
                (Opcode::CallBr, Some(next), record.take(count)?)
            }
            _ => (Opcode::Call, None, &[][..]),
        };
        let marks = if opcode == Opcode::Call { marks } else { 0 };
        if marks & HAS_FLAGS != 0 {
            new.flags = operations::flags(opcode, record.next()?);
        }
        let ty = tables.types.next(record)?;
        let Some(Compound::Function { result, parameters, variadic }) = module.types.compound(ty) else {
            return Err(record.damaged("a call does not have the type of a function"));
        };
        self.typed_operand(record)?;
        if let (Some(&Type::METADATA), Opcode::Call, Type::VOID) = (parameters.first(), opcode, *result)
            && let Some(ConstantKind::Address(callee, 0)) = self.constants.pool.kind_of(self.scratch.stack[0])
            && let callee = &module.globals[callee]
            && callee.signature().is_some_and(|signature| signature.intrinsic == Some(Intrinsic::Debug))
        {
            self.scratch.stack.clear();
            return self
                .debug_call(record, callee.name.strip_prefix(b"llvm.dbg.").unwrap_or_default())
                .map(|()| None);
        }
        for &parameter in parameters {
            match parameter {
                Type::METADATA => self.metadata_argument(record)?,
                _ => self.operand(record, parameter)?,
            }
        }
        while *variadic && !record.rest.is_empty() {
            self.typed_operand(record)?;
        }
        if !record.rest.is_empty() {
            return Err(record.damaged("a call has too many arguments"));
        }
        let is_variadic_caller =
            || module.globals[self.global].signature().is_some_and(|caller| caller.variadic);
        if marks & MUST_TAIL != 0 && is_variadic_caller() {
            let refusal = record.refuse("a `musttail` call that passes on `...` is not supported");
            return Err(refusal.with_help("pass a `va_list` instead"));
        }
        let first = self.argument_attributes.len();
        self.argument_attributes
            .extend((0..self.scratch.stack.len() - 1).map(|index| attributes.argument(index)));
        next.iter().chain(others).try_for_each(|&block| self.push_block(record, block))?;
        new.detail = Detail::Call(self.calls.len() as u32);
        self.calls.push(Call {
            result: attributes.result(),
            arguments: List::new(first, self.argument_attributes.len()),
            named_arguments: variadic.then_some(parameters.len() as u32),
            flags: attributes.function.flags,
            tail: match marks {
                _ if marks & MUST_TAIL != 0 => Tail::Required,
                _ if marks & TAIL != 0 => Tail::Allowed,
                _ => Tail::No,
            },
        });
        Ok(Some((opcode, *result)))
    }

    fn metadata_argument(&mut self, record: &mut Record<'_>) -> Result<()> {
        let node = self.window.node(self.absolute(record.next()?));
        let kind =
            ConstantKind::Metadata(matches!(self.tables.metadata.slot(node), Slot::Node).then_some(node));
        self.scratch.stack.push(Value::Constant(self.constants.pool.add(Type::METADATA, kind)));
        Ok(())
    }
}
