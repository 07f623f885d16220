//! Refuses IR that is malformed, so that no later pass has to expect it.
//!
//! The parser guarantees that every name is defined once and that every block ends in its only
//! terminator. This checks the rest: types, calls, phis against predecessors, and that definitions
//! dominate their uses.

use cranelift_entity::EntityRef;
use tilec_diagnostics::{Refusal, Result};

use crate::typing::{Typing, refuse, value_type_fault};
use crate::{
    Block, ConstantKind, Flags, Flow, Function, GlobalData, GlobalKind, Indirect, Instruction, Linkage,
    Module, Opcode, Signature, Tail, Type, Types, Value, ValueAttributes, limits,
};

/// Checks everything outside function bodies.
pub fn verify_module(module: &Module) -> Result<()> {
    let (types, pool) = (&*module.types, &module.pool);
    let type_of = |value| match value {
        Value::Constant(constant) => pool.ty(constant),
        _ => Type::VOID,
    };
    let typing = Typing { types, pool, type_of };
    pool.expressions.iter().try_for_each(|expression| typing.check(expression))?;
    for global in module.globals.values() {
        if let Some(fault) = global_fault(module, global) {
            return Err(Refusal::new(global.span, fault));
        }
    }
    Ok(())
}

fn global_fault(module: &Module, global: &GlobalData) -> Option<String> {
    let types = &*module.types;
    match &global.kind {
        &GlobalKind::Variable { ty, initializer: Some(initializer), .. } => {
            let is_zero = matches!(module.pool.kind(initializer), ConstantKind::Zero | ConstantKind::Bits(0));
            if global.linkage == Linkage::Common && !is_zero {
                return Some("a `common` variable must start as zero".into());
            }
            object_fault(types, ty)
        }
        GlobalKind::Function(signature) if signature.is_defined => {
            if global.name.starts_with(b"llvm.") {
                return Some("an intrinsic cannot have a body".into());
            }
            if matches!(global.linkage, Linkage::ExternWeak | Linkage::Common | Linkage::Appending) {
                return Some(format!("a function with a body cannot be `{}`", global.linkage.keyword()));
            }
            let result = Some(signature.result.0).filter(|&ty| ty != Type::VOID);
            let parameters = signature.parameters.iter().copied();
            result
                .and_then(|ty| value_type_fault(types, ty))
                .or_else(|| arguments_fault(types, signature.result.0, parameters))
        }
        GlobalKind::Function(_) if !matches!(global.linkage, Linkage::External | Linkage::ExternWeak) => {
            Some(format!("a function without a body cannot be `{}`", global.linkage.keyword()))
        }
        _ => None,
    }
}

fn object_fault(types: &Types, ty: Type) -> Option<String> {
    if !types.is_sized(ty) {
        return Some(format!("`{}` has no size", types.display(ty)));
    }
    let limit = limits::OBJECT_BYTES;
    (types.size(ty) > limit)
        .then(|| format!("`{}` is larger than the limit of {limit} bytes", types.display(ty)))
}

fn arguments_fault(
    types: &Types,
    result: Type,
    arguments: impl Iterator<Item = (Type, ValueAttributes)>,
) -> Option<String> {
    let mut has_result = result != Type::VOID;
    { arguments }.find_map(|(ty, attributes)| match attributes.indirect {
        None => value_type_fault(types, ty),
        Some(_) if ty != Type::POINTER => Some("only a pointer can be `byval` or `sret`".into()),
        Some(Indirect::Result(_)) if std::mem::replace(&mut has_result, true) => {
            Some("a function with an `sret` argument can have no other result".into())
        }
        Some(Indirect::ByValue(object) | Indirect::Result(object)) => object_fault(types, object),
    })
}

/// Checks function bodies. It keeps its memory from one to the next.
#[derive(Debug, Default)]
pub struct Verifier {
    flow: Flow,
    /// Whether the body has an `invoke` or a `landingpad`.
    handles_exceptions: bool,
    /// The blocks that have phis.
    joins: Vec<Block>,
    /// For each block, while a phi is checked: its edges that lack an entry, and its value.
    edges: Vec<(u32, Option<Value>)>,
    cases: Vec<Value>,
}

impl Verifier {
    /// Checks a body, and returns its control-flow graph for the passes that follow.
    pub fn verify(&mut self, module: &Module, function: &Function) -> Result<&Flow> {
        let signature = module.globals[function.global].signature().expect("a body belongs to a function");
        for expression in &function.pool.expressions {
            typing(function).check(expression)?;
            check_value_type(function, expression, expression.ty)?;
        }
        if !self.flow.compute(function, signature.parameters.len()) {
            let block = self.flow.predecessors(Block::new(0))[0];
            let branch = &function.instructions[function.blocks[block].range().end - 1];
            return Err(refuse(branch, "the entry block cannot be the target of a branch"));
        }
        self.handles_exceptions = false;
        self.joins.clear();
        for position in 0..self.flow.order().len() {
            self.check_block(module, function, signature, self.flow.order()[position])?;
        }
        if self.flow.order().len() < function.layout.len() {
            for &block in &function.layout {
                if !self.flow.is_reachable(block) {
                    self.check_block(module, function, signature, block)?;
                }
            }
        }
        if self.handles_exceptions {
            check_exception_edges(function)?;
        }
        self.edges.clear();
        self.edges.resize(function.blocks.len(), (0, None));
        while let Some(block) = self.joins.pop() {
            let mut phis =
                function.block(block).iter().take_while(|instruction| instruction.opcode == Opcode::Phi);
            phis.try_for_each(|phi| self.check_phi(function, block, phi))?;
        }
        Ok(&self.flow)
    }

    /// Checks all but the entries of phis. In reverse post-order, a definition that dominates a use is met before it.
    fn check_block(
        &mut self,
        module: &Module,
        function: &Function,
        signature: &Signature,
        block: Block,
    ) -> Result<()> {
        let (typing, range) = (typing(function), function.blocks[block].range());
        for (index, instruction) in range.clone().zip(function.block(block)) {
            typing.check(instruction)?;
            if instruction.opcode != Opcode::Phi {
                if !function
                    .operands(instruction)
                    .iter()
                    .all(|&operand| self.flow.is_available(operand, block, index))
                {
                    return Err(not_dominated(instruction));
                }
            } else if index == range.start {
                self.joins.push(block);
            } else if function.instructions[index - 1].opcode != Opcode::Phi {
                return Err(refuse(
                    instruction,
                    "a `phi` must come before the other instructions of its block",
                ));
            }
            if let Some(result) = instruction.result {
                check_value_type(function, instruction, instruction.ty)?;
                self.flow.define(result, block, index);
            }
            self.check_rest(module, function, signature, block, index)?;
        }
        Ok(())
    }

    /// The graph of the body that was checked last.
    pub fn flow(&self) -> &Flow {
        &self.flow
    }

    /// Checks what the typing rules cannot see from one instruction's types.
    #[inline]
    fn check_rest(
        &mut self,
        module: &Module,
        function: &Function,
        signature: &Signature,
        block: Block,
        index: usize,
    ) -> Result<()> {
        let instruction = &function.instructions[index];
        let operands = function.operands(instruction);
        match instruction.opcode {
            Opcode::Ret => {
                let actual = operands.first().map_or(Type::VOID, |&value| function.type_of(value));
                if actual == signature.result.0 {
                    return Ok(());
                }
                let (actual, expected) =
                    (function.types.display(actual), function.types.display(signature.result.0));
                Err(refuse(
                    instruction,
                    format!("this returns `{actual}` from a function that returns `{expected}`"),
                ))
            }
            Opcode::Store | Opcode::ExtractValue => {
                check_value_type(function, instruction, function.type_of(operands[0]))
            }
            Opcode::Switch => self.check_cases(function, instruction),
            Opcode::Call | Opcode::CallBr => check_call(module, function, index),
            Opcode::Invoke | Opcode::LandingPad | Opcode::Resume if signature.personality.is_none() => {
                Err(refuse(instruction, "a function that handles exceptions needs a `personality` function"))
            }
            Opcode::Invoke => {
                self.handles_exceptions = true;
                if let Some((normal, _)) = function.invoke_targets(instruction) {
                    self.flow.define_on_edge(instruction, block, normal);
                }
                check_call(module, function, index)
            }
            Opcode::LandingPad => {
                self.handles_exceptions = true;
                check_clauses(function, instruction)
            }
            Opcode::Resume => check_value_type(function, instruction, function.type_of(operands[0])),
            _ => Ok(()),
        }
    }

    fn check_cases(&mut self, function: &Function, switch: &Instruction) -> Result<()> {
        let key = |&case: &Value| match function.pool.kind_of(case) {
            Some(ConstantKind::Bits(bits)) => (bits, &[][..]),
            Some(ConstantKind::Bytes(bytes)) => (0, &function.pool.bytes[bytes.range()]),
            _ => (0, &[][..]),
        };
        self.cases.clear();
        self.cases.extend(function.operands(switch).iter().skip(2).step_by(2));
        self.cases.sort_unstable_by_key(key);
        if self.cases.windows(2).any(|pair| key(&pair[0]) == key(&pair[1])) {
            return Err(refuse(switch, "two cases of this `switch` have the same value"));
        }
        Ok(())
    }

    fn check_phi(&mut self, function: &Function, block: Block, phi: &Instruction) -> Result<()> {
        let mismatch = || refuse(phi, "a `phi` needs exactly one entry for each edge into its block");
        let (entries, predecessors) = (function.operands(phi), self.flow.predecessors(block));
        if entries.len() != 2 * predecessors.len() || block.index() == 0 {
            return Err(mismatch());
        }
        for predecessor in predecessors {
            let edge = &mut self.edges[predecessor.index()];
            *edge = (edge.0 + 1, None);
        }
        for entry in entries.chunks(2) {
            let &[value, Value::Block(from)] = entry else { return Err(mismatch()) };
            let (missing, earlier) = &mut self.edges[from.index()];
            *missing = missing.checked_sub(1).ok_or_else(mismatch)?;
            if earlier.replace(value).is_some_and(|earlier| !function.pool.same(earlier, value)) {
                return Err(refuse(phi, "this `phi` has different values for one predecessor"));
            }
            let is_returned_here = || {
                let last = &function.instructions[function.blocks[from].range().end - 1];
                last.result.map(Value::Local) == Some(value)
                    && function.invoke_targets(last).is_some_and(|(normal, _)| normal == block)
            };
            if !self.flow.is_available(value, from, usize::MAX) && !is_returned_here() {
                return Err(not_dominated(phi));
            }
        }
        Ok(())
    }
}

fn typing(function: &Function) -> Typing<'_, impl Fn(Value) -> Type> {
    Typing { types: &function.types, pool: &function.pool, type_of: |value| function.type_of(value) }
}

fn not_dominated(instruction: &Instruction) -> Box<Refusal> {
    refuse(instruction, "an operand is not defined on every path to this instruction")
        .with_help("a definition must dominate its uses; join values from several paths with a `phi`")
}

#[inline]
fn check_value_type(function: &Function, instruction: &Instruction, ty: Type) -> Result<()> {
    value_type_fault(&function.types, ty).map_or(Ok(()), |fault| Err(refuse(instruction, fault)))
}

fn check_exception_edges(function: &Function) -> Result<()> {
    let mut is_pad = vec![false; function.blocks.len()];
    for &block in &function.layout {
        let rest = function.block(block).iter().skip_while(|instruction| instruction.opcode == Opcode::Phi);
        for (position, pad) in rest.enumerate().filter(|entry| entry.1.opcode == Opcode::LandingPad) {
            if position > 0 || block.index() == 0 {
                return Err(refuse(pad, "a `landingpad` must start a block that an `invoke` unwinds to"));
            }
            is_pad[block.index()] = true;
        }
    }
    for &block in &function.layout {
        let last = &function.instructions[function.blocks[block].range().end - 1];
        let mut pads = function.successors(block).filter(|next| is_pad[next.index()]).count();
        if let Some((_, unwind)) = function.invoke_targets(last) {
            if !is_pad[unwind.index()] {
                return Err(refuse(
                    last,
                    "an `invoke` must unwind to a block that starts with a `landingpad`",
                ));
            }
            pads -= 1;
        }
        if pads > 0 {
            return Err(refuse(last, "only unwinding can lead to a block with a `landingpad`"));
        }
    }
    Ok(())
}

fn check_clauses(function: &Function, pad: &Instruction) -> Result<()> {
    let clauses = function.operands(pad);
    if clauses.is_empty() && !pad.flags.has(Flags::CLEANUP) {
        Err(refuse(pad, "a `landingpad` needs `cleanup` or a clause"))
    } else if clauses.iter().any(|&clause| function.clause(clause).is_none()) {
        Err(refuse(pad, "the types in a `landingpad` must be globals or `null`"))
    } else {
        Ok(())
    }
}

fn check_call(module: &Module, function: &Function, index: usize) -> Result<()> {
    let instruction = &function.instructions[index];
    let Some((call, callee, arguments)) = function.call(instruction) else { return Ok(()) };
    let is_assembly = matches!(function.pool.kind_of(callee), Some(ConstantKind::Assembly(_)));
    if instruction.opcode == Opcode::CallBr && !is_assembly {
        return Err(refuse(instruction, "`callbr` can only call inline assembly"));
    }
    let argument_types = arguments.iter().map(|&argument| function.type_of(argument));
    let global = function.global_of(callee).map(|global| &module.globals[global]);
    let intrinsic = global.and_then(GlobalData::signature).and_then(|signature| signature.intrinsic);
    if let Some(intrinsic) = intrinsic {
        let name = intrinsic.name();
        if !intrinsic.accepts(&function.types, std::iter::once(instruction.ty).chain(argument_types.clone()))
        {
            return Err(refuse(instruction, format!("`llvm.{name}` cannot be called with these types")));
        }
        let is_variable =
            |at: &usize| intrinsic.needs_constant(*at) && function.pool.unsigned(arguments[*at]).is_none();
        if let Some(at) = (0..arguments.len()).find(is_variable) {
            return Err(refuse(
                instruction,
                format!("argument {} of `llvm.{name}` must be a constant", at + 1),
            ));
        }
    }
    let takes_metadata = global.is_some_and(|global| global.name.starts_with(b"llvm."));
    let attributes = function.argument_attributes[call.arguments.range()].iter().copied();
    let values = argument_types.zip(attributes).filter(|&(ty, _)| !(takes_metadata && ty == Type::METADATA));
    if let Some(fault) = arguments_fault(&function.types, instruction.ty, values) {
        return Err(refuse(instruction, fault));
    }
    if call.tail == Tail::Required && !is_returned(function, index) {
        return Err(refuse(instruction, "a `musttail` call must be followed by a `ret` of its result"));
    }
    Ok(())
}

/// Whether the instruction at `index` is followed by a return of its result, after at most a cast.
fn is_returned(function: &Function, index: usize) -> bool {
    let mut result = function.instructions[index].result.map(Value::Local);
    for next in &function.instructions[index + 1..] {
        let operand = function.operands(next).first().copied();
        match next.opcode {
            Opcode::Bitcast if operand == result => result = next.result.map(Value::Local),
            opcode => {
                let kind = operand.and_then(|operand| function.pool.kind_of(operand));
                let is_undefined = matches!(kind, Some(ConstantKind::Undefined | ConstantKind::Poison));
                return opcode == Opcode::Ret && (operand == result || is_undefined);
            }
        }
    }
    false
}
