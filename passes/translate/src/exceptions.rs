//! `invoke`, `landingpad` and `resume`.
//!
//! A landing pad's exception and selector are two more parameters of its block, after those of its phis.

use rustc_hash::FxHashMap;
use tilec_diagnostics::Result;
use tilec_lir::{self as lir, ConstantKind, Global, Instruction, Value, refuse};
use tilec_mir::{
    AbiValue, Attributes, Clause, Constant, Exceptions, Flags, Operand, Signature, Type, VReg, op,
};

use crate::body::{Body, Registers};
use crate::symbols::symbol_of;

const RESUME: &str = "_Unwind_Resume";
/// The share of a call's runs that are taken to throw.
const THROW_PROBABILITY: f32 = 1e-4;

/// The numbers that the function's tables have given out.
#[derive(Debug, Default)]
pub struct Handlers {
    types: FxHashMap<Option<Global>, u32>,
    by_clauses: FxHashMap<Vec<Clause>, i32>,
    by_pad: FxHashMap<lir::Block, i32>,
}

impl Body<'_> {
    /// Translates the `invoke` at this index, which ends `block`.
    pub fn invoke(&mut self, block: lir::Block, index: usize) -> Result<()> {
        let (source, invoke) = (self.source, &self.source.instructions[index]);
        let (normal, pad) = source.invoke_targets(invoke).expect("an `invoke` has two targets");
        let (_, callee, _) = source.call(invoke).expect("a call has its details");
        if let Some(ConstantKind::Assembly(_)) = source.pool.kind_of(callee) {
            return Err(refuse(invoke, "inline assembly cannot unwind to a landing pad")
                .with_help("move it into a function of its own, and invoke that"));
        }
        self.call(index)?;
        let (from, word) = (self.build.block, self.build.word_type());
        let last = self.build[from].insts.last().copied();
        let is_intrinsic = |global| self.translator.module.globals[global].name.starts_with(b"llvm.");
        let exception = if source.global_of(callee).is_some_and(is_intrinsic) {
            // It cannot throw, but the pad's other edges still need its parameters.
            let always = self.build.int(Type::S1, 1);
            self.build.inst(op::G_BRCOND, &[], &[always.into()]);
            [self.build.make_constant(word, Constant::Undef); Exceptions::OUTPUTS]
        } else {
            let exception = [(); Exceptions::OUTPUTS].map(|()| self.build.new_vreg(word));
            let handler = self.handler(pad);
            self.build.inst(op::G_INVOKED, &exception.map(Operand::Reg), &[Operand::Imm(handler)]);
            exception
        };
        self.build[from].weighted = true;
        self.build.attributes |= Attributes::UNWIND_TABLE;

        self.landing(from, 1.0 - THROW_PROBABILITY);
        if last.is_some_and(|call| self.build[call].flags.intersects(Flags::NO_RETURN))
            && self.stops_at(normal)
        {
            self.build.inst(op::UNREACHABLE, &[], &[]);
        } else {
            self.gather_arguments(block)?;
            self.jump(Value::Block(normal));
        }
        let landing = self.landing(from, THROW_PROBABILITY);
        self.gather_arguments(block)?;
        self.jump(Value::Block(pad));
        exception.into_iter().for_each(|value| self.build.push_edge_arg(landing, 0, value));
        Ok(())
    }

    /// Whether `block` is nothing but `unreachable`. Calls that never return would each jump to it.
    fn stops_at(&self, block: lir::Block) -> bool {
        self.source.block(block)[0].opcode == lir::Opcode::Unreachable
    }

    /// The number of the clauses of the landing pad in block `pad`.
    fn handler(&mut self, pad: lir::Block) -> i32 {
        if let Some(&known) = self.handlers.by_pad.get(&pad) {
            return known;
        }
        let source = self.source;
        let landing = source.landing_pad(pad).expect("an `invoke` unwinds to a landing pad");
        let mut clauses = Vec::new();
        for clause in source.clauses(landing) {
            clauses.push(match clause {
                lir::Clause::Catch(ty) => Clause::Catch(self.type_number(ty)),
                lir::Clause::Filter(types) => {
                    Clause::Filter(types.into_iter().map(|ty| self.type_number(ty)).collect())
                }
            });
        }
        if landing.flags.has(lir::Flags::CLEANUP) || clauses.is_empty() {
            clauses.push(Clause::Cleanup);
        }
        let exceptions = &mut self.build.func.exceptions;
        exceptions.personality = self.signature.personality.map(symbol_of);
        let number = *self.handlers.by_clauses.entry(clauses).or_insert_with_key(|clauses| {
            exceptions.handlers.push(clauses.clone());
            exceptions.handlers.len() as i32 - 1
        });
        self.handlers.by_pad.insert(pad, number);
        number
    }

    fn type_number(&mut self, ty: Option<Global>) -> u32 {
        let types = &mut self.build.func.exceptions.types;
        *self.handlers.types.entry(ty).or_insert_with(|| {
            types.push(ty.map(symbol_of));
            types.len() as u32
        })
    }

    /// `llvm.eh.typeid.for`.
    pub fn selector_for(&mut self, call: &Instruction, ty: Value) -> Result<VReg> {
        let ty = match self.source.pool.kind_of(ty) {
            Some(ConstantKind::Address(global, 0)) => Some(global),
            Some(ConstantKind::Bits(0) | ConstantKind::Undefined | ConstantKind::Poison) => None,
            _ => return Err(refuse(call, "`llvm.eh.typeid.for` needs the address of a global, or `null`")),
        };
        let (number, ty) = (self.type_number(ty), self.low_type(call.ty));
        Ok(self.build.int(ty, number.into()))
    }

    pub fn landing_pad(&mut self, pad: &Instruction) {
        let (block, word, mut types) = (self.build.block, self.build.word_type(), Vec::new());
        let mut words = [(); Exceptions::OUTPUTS].map(|()| self.build.add_param(block, word)).into_iter();
        self.source.types.for_each_leaf(pad.ty, 0, &mut |leaf, _| types.push(self.low_type(leaf)));
        let leaf = |ty: Type| match words.next().filter(|_| !ty.is_vector()) {
            Some(word) => self.build.resize(op::G_ZEXT, ty, word),
            None => self.build.make_constant(ty, Constant::Undef),
        };
        let leaves: Registers = types.into_iter().map(leaf).collect();
        self.define_leaves(pad, &leaves);
    }

    pub fn resume(&mut self, resume: &Instruction, pair: Value) -> Result<()> {
        let has_leaves = self.source.types.leaves(self.source.type_of(pair)) > 0;
        let first = has_leaves.then(|| self.extract_leaves(pair, 0, 1)[0]);
        let Some(first) = first.filter(|&first| !self.build.ty(first).is_vector()) else {
            return Err(refuse(resume, "the operand of `resume` must start with the exception's address"));
        };
        let (ty, first) = (self.build.pointer_type(), self.defined(first));
        let (callee, exception) = (self.build.helper(RESUME), self.build.resize(op::G_ZEXT, ty, first));
        let signature =
            Signature { params: vec![AbiValue::direct(ty.bytes(), ty.bytes())], ..Signature::default() };
        self.build_call(&[], &[callee, exception.into()], signature, Flags::NO_RETURN | Flags::COLD);
        self.build.inst(op::UNREACHABLE, &[], &[]);
        Ok(())
    }
}
