//! Visits each block and instruction once, and maps the old values to legal ones.

use std::ops::Range;

use smallvec::SmallVec;
use tilec_mir::{Access, Bank, Block, Constant, Edge, Extension, Inst, Opcode, Operand, Type, VReg, op};

use crate::Legalizer;
use crate::operation::{GenericOp, checked_operation};
use crate::rules::{Action, Classes};
use crate::value::{Legalized, WordList};

/// How often the loops that expansions make are guessed to go round again.
const LOOP_PROBABILITY: f32 = 0.9;

/// The old parameters of the blocks that had any but words.
#[derive(Default)]
pub(crate) struct OldParams {
    ranges: tilec_mir::SecondaryMap<Block, Range<usize>>,
    forms: Vec<Form>,
}

/// How the arguments of one of those are passed.
#[derive(Clone, Copy)]
enum Form {
    Words(Extension),
    Float,
}

impl Legalizer<'_> {
    /// Rewrites the blocks of `order`, in which each comes after its dominators.
    pub(crate) fn walk(&mut self, order: &[Block]) {
        order.iter().for_each(|&block| self.split_params(block));
        let mut insts = Vec::new();
        for &block in order {
            let builder = &mut self.words.builder;
            builder.block = block;
            builder.take_insts(block, &mut insts);
            // An expansion may end the block, so its edges go to whichever block comes last.
            let mut edges = std::mem::take(&mut builder[block].edges);
            let (&terminator, body) = insts.split_last().expect("a block has a terminator");
            body.iter().for_each(|&inst| self.instruction(inst));
            edges.iter_mut().for_each(|edge| self.split_arguments(edge));
            self.widen_assembly_outputs(terminator);
            self.instruction(terminator);
            let (last, func) = (self.words.builder.block, &mut *self.words.builder);
            func[last].edges = edges;
            func[last].weighted = func[block].weighted;
            func.resolve_edges(last);
            if last != block {
                func[block].weighted = true;
            }
        }
    }

    /// Assembly that jumps leaves its narrow integers in whole words.
    fn widen_assembly_outputs(&mut self, terminator: Inst) {
        let func = &mut *self.words.builder;
        for index in 0..func[terminator].asm().map_or(0, |_| func.defs(terminator).len()) {
            let (output, word) = (func.defs(terminator)[index], func.word_type());
            let is_float = matches!(output, Operand::Fixed(_, register) if func.target.bank_of(register) != Bank::DEFAULT);
            if let Some(value) =
                output.vreg().filter(|&value| !is_float && func.ty(value).bits() < word.bits())
            {
                let whole = func.new_vreg(word);
                func.set_result(terminator, index, whole);
                self.values[value] = Some(Legalized::short(func.ty(value), whole));
            }
        }
    }

    fn split_params(&mut self, block: Block) {
        let func = &mut *self.words.builder;
        if func[block].params.iter().all(|&param| func.ty(param) == func.word_type()) {
            return;
        }
        let start = self.old_params.forms.len();
        for param in std::mem::take(&mut func[block].params) {
            let ty = self.words.builder.ty(param);
            if self.is_narrow_float(ty) && self.demands.is_float(param) {
                self.old_params.forms.push(Form::Float);
                self.words.builder.attach_param(block, param);
                continue;
            }
            let extension = match ty {
                Type::S1 => Extension::Zero,
                _ if ty.is_vector() => Extension::Any,
                _ if self.keeps_sign(ty) && self.demands.accepts_sign(param) => Extension::Sign,
                _ if self.keeps_sign(ty) => Extension::Any,
                _ => self.demands.extension(param),
            };
            self.old_params.forms.push(Form::Words(extension));
            if ty == self.words.ty {
                self.words.builder.attach_param(block, param);
                continue;
            }
            let value = self.new_params(block, ty);
            self.words.assume(self.top_word(value), self.top_bits(value), extension);
            self.define(param, value);
        }
        self.old_params.ranges[block] = start..self.old_params.forms.len();
    }

    fn new_params(&mut self, block: Block, ty: Type) -> Legalized {
        self.build(ty, |this, _| this.words.builder.add_param(block, this.words.ty))
    }

    fn split_arguments(&mut self, edge: &mut Edge) {
        let range = self.old_params.ranges[edge.target].clone();
        if range.is_empty() {
            return;
        }
        let mut words: SmallVec<[VReg; 16]> = SmallVec::new();
        for (position, index) in range.enumerate() {
            let argument = self.value(self.words.builder[edge.args][position].reg());
            let Form::Words(extension) = self.old_params.forms[index] else {
                words.push(self.as_float(argument));
                continue;
            };
            let argument = self.packed(argument);
            let argument = self.extend(argument, argument.ty, extension);
            words.extend((0..self.words.count(argument.ty)).map(|index| self.word(argument, index)));
        }
        edge.args = self.words.builder.new_list(words.into_iter().map(Operand::Reg));
    }

    /// Starts a loop whose variables begin as `state`, and gives their values within it.
    pub(crate) fn begin_loop<const N: usize>(&mut self, state: [Legalized; N]) -> (Block, [Legalized; N]) {
        let header = self.words.builder.new_block();
        let arguments: WordList = state.iter().flat_map(|&value| self.word_list(value)).collect();
        self.words.builder.jump(header, &arguments);
        self.words.builder.block = header;
        (header, state.map(|value| self.new_params(header, value.ty)))
    }

    /// Goes back to `header` with `state` if `again` is not zero, and otherwise carries on.
    pub(crate) fn end_loop(&mut self, header: Block, state: &[Legalized], again: Legalized) {
        let (again, exit) = (self.truth(again), self.words.builder.new_block());
        let arguments: WordList = state.iter().flat_map(|&value| self.word_list(value)).collect();
        self.words.builder.branch(again, LOOP_PROBABILITY, (header, &arguments), (exit, &[]));
        self.words.builder.block = exit;
    }

    /// What an old register has become.
    #[inline]
    pub(crate) fn value(&mut self, register: VReg) -> Legalized {
        let func = &*self.words.builder;
        if let Some(value) = self.values[register] {
            return value;
        }
        let ty = func.ty(register);
        if ty == self.words.ty {
            return Legalized::short(ty, func.resolve(register));
        }
        let value = match func.constant(register) {
            Some(Constant::Int(number)) => self.number(ty, number.into()),
            Some(Constant::Undef) => self.undefined(ty),
            _ if self.is_narrow_float(ty) => return self.of_float(register),
            _ => unreachable!("{register} is used before its definition"),
        };
        self.values[register] = Some(value);
        value
    }

    #[inline]
    fn input(&mut self, inst: Inst, index: usize) -> Legalized {
        self.value(self.words.builder.input(inst, index))
    }

    /// Input `index`, as one word.
    fn input_word(&mut self, inst: Inst, index: usize) -> VReg {
        let value = self.input(inst, index);
        let value = self.packed(value);
        self.word(value, 0)
    }

    #[inline]
    fn define(&mut self, register: VReg, value: Legalized) {
        if value.ty == self.words.ty {
            let word = self.word(value, 0);
            let word = self.words.defined(word);
            self.words.builder.replace(register, word);
        } else {
            self.values[register] = Some(value);
        }
    }

    #[inline]
    fn instruction(&mut self, inst: Inst) {
        let func = &*self.words.builder;
        let reads_words = func.inputs(inst).all(|value| func.ty(value) == self.words.ty);
        if reads_words && self.is_legal_on_words(inst) && self.gives_words(inst) {
            // An instruction that is rewritten needs its old inputs, which tell the old types.
            self.words.builder.resolve_inst(inst);
            self.append(inst);
        } else {
            self.origin = self.words.builder[inst].origin.expand();
            self.words.builder.work_on(inst);
            self.rewrite(inst);
        }
    }

    /// Whether the results of `inst` are words. That of a comparison becomes one in place, so that it
    /// and the branch or selection that reads it can stay as they are.
    #[inline]
    fn gives_words(&mut self, inst: Inst) -> bool {
        let (word, func) = (self.words.ty, &mut *self.words.builder);
        if func[inst].opcode != op::G_ICMP {
            return func.results(inst).all(|value| func.ty(value) == word);
        }
        let (result, is_signed) = (func.result(inst), func.uses(inst)[0].predicate().is_signed());
        // As a signed boolean, true is -1.
        if is_signed && func.inputs(inst).any(|input| self.values[input].is_some()) {
            return false;
        }
        if func.ty(result) == Type::S1 {
            func.set_type(result, word);
            self.values[result] = Some(Legalized::short(Type::S1, result));
        }
        func.ty(result) == word
    }

    #[inline]
    fn append(&mut self, inst: Inst) {
        let block = self.words.builder.block;
        self.words.builder.append(block, inst);
        self.words.learn(inst);
    }

    /// Most instructions stay as they are.
    #[inline]
    fn is_legal_on_words(&self, inst: Inst) -> bool {
        let func = &*self.words.builder;
        let action = match (func[inst].opcode, func.access(inst)) {
            (op::G_LOAD, Some(access)) if access.size == self.words.ty.bytes() => {
                self.memory_action(op::G_LOAD, access)
            }
            (op::G_ZEXTLOAD | op::G_SEXTLOAD, Some(access)) if access.size < self.words.ty.bytes() => {
                self.memory_action(op::G_LOAD, access)
            }
            (op::G_STORE, Some(access)) if access.size > 0 => self.memory_action(op::G_STORE, access),
            (op::G_LOAD | op::G_ZEXTLOAD | op::G_SEXTLOAD | op::G_STORE, _) => return false,
            // Most of these are not needed.
            (op::G_FREEZE, _) => return false,
            (opcode, _) if self.rules.covers(opcode) => {
                self.rules.action(opcode, self.words.ty, Classes::NONE)
            }
            _ => Action::Legal,
        };
        matches!(action, Action::Legal)
    }

    fn rewrite(&mut self, inst: Inst) {
        let func = &*self.words.builder;
        let (opcode, first_result) = (func[inst].opcode, func.results(inst).next());
        if let Some(reason) = self.rules.refusal(opcode) {
            return self.refuse_instruction(inst, reason);
        }
        let Some(result) = first_result.filter(|_| self.rules.covers(opcode) || opcode == op::COPY) else {
            return self.rewrite_effect(inst);
        };
        let ty = func.ty(result);
        if self.moves_float(inst, result) && self.keep_in_registers(inst) {
            return;
        }
        let func = &*self.words.builder;
        let value = match opcode {
            op::COPY if func.uses(inst)[0].vreg().is_none() => return self.rewrite_effect(inst),
            op::COPY => self.input(inst, 0),
            op::G_LOAD | op::G_ZEXTLOAD | op::G_SEXTLOAD => self.rewrite_load(inst, result),
            op::G_UNMERGE_VALUES => {
                let whole = self.input(inst, 0);
                let whole = self.packed(whole);
                for index in 0..self.words.builder.defs(inst).len() {
                    let piece = self.extract(whole, ty, index as u32 * ty.bits());
                    self.define(self.words.builder.defs(inst)[index].reg(), piece);
                }
                return;
            }
            op::G_MERGE_VALUES => {
                let pieces: SmallVec<[Legalized; 4]> =
                    (0..func.uses(inst).len()).map(|index| self.input(inst, index)).collect();
                self.concatenate(ty, &pieces)
            }
            op::G_BUILD_VECTOR => self.build_vector(ty, |this, index| this.input(inst, index as usize)),
            op::G_SHUFFLE_VECTOR => {
                let choices: SmallVec<[i32; 16]> =
                    func.uses(inst)[2..].iter().map(|choice| choice.imm()).collect();
                let (a, b) = (self.input(inst, 0), self.input(inst, 1));
                self.shuffle(ty, a, b, &choices)
            }
            op::G_INSERT | op::G_INSERT_VECTOR_ELT => self.rewrite_insertion(inst),
            _ => return self.rewrite_operation(inst, result),
        };
        self.define(result, value);
    }

    fn rewrite_operation(&mut self, inst: Inst, result: VReg) {
        let func = &*self.words.builder;
        let (opcode, flags, ty) = (func[inst].opcode, func[inst].flags, func.ty(result));
        let (mut inputs, mut detail) = (SmallVec::<[Legalized; 3]>::new(), Operand::Imm(0));
        for index in 0..func.uses(inst).len() {
            match self.words.builder.uses(inst)[index] {
                Operand::Reg(register) => inputs.push(self.value(register)),
                other => detail = other,
            }
        }
        if matches!(opcode, op::G_EXTRACT | op::G_EXTRACT_VECTOR_ELT) {
            self.demands.release(self.words.builder.input(inst, 0));
        }
        let mut operation = GenericOp::new(opcode, ty, &inputs).with_detail(detail);
        operation.flags = flags;
        if let Some(plain) = checked_operation(opcode) {
            let overflow = self.words.builder.defs(inst)[1].reg();
            let value = self.apply(&GenericOp::new(opcode, self.words.builder.ty(overflow), &inputs));
            self.define(overflow, value);
            operation.opcode = plain;
        }
        let mut value = self.apply(&operation);
        // Next to the operation, the extension of its result costs nothing.
        if self.keeps_sign(ty) && self.demands.accepts_sign(result) && extends_for_free(operation.opcode) {
            value = self.extend(value, ty, Extension::Sign);
        }
        self.define(result, value);
    }

    fn rewrite_insertion(&mut self, inst: Inst) -> Legalized {
        let func = &*self.words.builder;
        let (opcode, source, place) = (func[inst].opcode, func.input(inst, 0), func.uses(inst)[2]);
        // Only an insertion's result is sure to share its storage with no other value.
        let reuse = func.def_with(source, opcode).is_some() && self.demands.release(source);
        let (whole, piece) = (self.value(source), self.input(inst, 1));
        match place {
            Operand::Imm(offset) => {
                let piece = self.packed(piece);
                self.insert(whole, piece, offset as u32, reuse)
            }
            _ => {
                let position = self.input(inst, 2);
                self.insert_lane(whole, piece, position, reuse)
            }
        }
    }

    /// The access of `inst`, or the least that can be said of one of `size` bytes.
    fn access(&self, inst: Inst, size: u32) -> Access {
        let access = self.words.builder.access(inst).copied().unwrap_or(Access::new(size, 1));
        Access {
            size: if access.size == 0 { size } else { access.size },
            align: access.align.max(1),
            ..access
        }
    }

    fn rewrite_load(&mut self, inst: Inst, result: VReg) -> Legalized {
        let (opcode, ty) = (self.words.builder[inst].opcode, self.words.builder.ty(result));
        let (required, preferred) = match opcode {
            op::G_ZEXTLOAD => (Extension::Zero, Extension::Zero),
            op::G_SEXTLOAD => (Extension::Sign, Extension::Sign),
            _ if self.keeps_sign(ty) && !self.demands.needs_zeros(result) => {
                (Extension::Any, Extension::Sign)
            }
            _ => (Extension::Any, self.demands.extension(result)),
        };
        let address = self.input_word(inst, 0);
        let loaded = self.load(address, self.access(inst, ty.bytes()), preferred);
        self.extend(loaded, ty, required)
    }

    /// An instruction that has no result, or whose operands should all be words.
    fn rewrite_effect(&mut self, inst: Inst) {
        let opcode = self.words.builder[inst].opcode;
        match opcode {
            op::G_STORE => {
                let (value, address) = (self.input(inst, 0), self.input_word(inst, 1));
                self.store(value, address, self.access(inst, value.ty.bytes()));
                self.demands.release(self.words.builder.input(inst, 0));
            }
            op::G_MEMSET | op::G_MEMCPY | op::G_MEMMOVE => {
                let (arguments, access) =
                    ([0, 1, 2].map(|index| self.input_word(inst, index)), self.access(inst, 0));
                match self.words.builder.uses(inst).get(3) {
                    Some(align) => self.copy(opcode, arguments, access, align.imm() as u32),
                    None => self.fill(arguments, access),
                }
            }
            op::G_BRCOND => {
                let test = self.input(inst, 0);
                self.words.builder.uses_mut(inst)[0] = self.truth(test).into();
                self.append(inst);
            }
            _ if self.keep_in_registers(inst) => {}
            _ => self.refuse_instruction(inst, "its operands must be words"),
        }
    }

    fn refuse_instruction(&mut self, inst: Inst, reason: &str) {
        let name = self.words.builder.desc(inst).name;
        self.refusal.get_or_insert_with(|| (self.origin, format!("cannot legalize `{name}`: {reason}")));
        let results: SmallVec<[VReg; 2]> = self.words.builder.results(inst).collect();
        for result in results {
            let value = self.undefined(self.words.builder.ty(result));
            self.define(result, value);
        }
    }
}

fn extends_for_free(opcode: Opcode) -> bool {
    matches!(opcode, op::G_ADD | op::G_SUB | op::G_MUL | op::G_SHL | op::G_LSHR)
        || matches!(opcode, op::G_UDIV | op::G_SDIV | op::G_UREM | op::G_SREM)
}
