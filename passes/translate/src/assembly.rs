//! Inline assembly: its constraints become register operands, and its template is renumbered to match.
//!
//! Constants go straight into the text. A memory operand is the register that holds its address. A
//! value of several words needs neighbouring registers, so it is given fixed ones, as is one that must
//! be in another bank than the default.

use std::fmt::Write;

use tilec_diagnostics::{Refusal, Result, Span};
use tilec_lir::{self as lir, ConstantKind, Instruction, Value, refuse};
use tilec_mir::{
    Access, Attributes, Bank, Constant, InlineAsm, Inst, Operand, PhysReg, RegSet, Target, Type, VReg, op,
};

use crate::body::{Body, Registers};
use crate::symbols::symbol_of;

/// The most bytes of an operand that is given by its address and goes in registers.
const LARGEST_INDIRECT: u64 = 64;

/// What the template prints for one of its operands.
#[derive(Clone, Copy)]
enum Printed {
    Output(usize),
    /// An index into the inputs, and a number to add.
    Input(usize, i32),
    /// An index into the inputs, of the register that holds the operand's address.
    Memory(usize),
    Number(i64),
    Edge(usize),
}

/// An output in registers: its words among the outputs, and its type.
struct Output {
    words: std::ops::Range<usize>,
    ty: Type,
}

struct Statement<'a> {
    call: &'a Instruction,
    asm: InlineAsm,
    defs: Vec<Operand>,
    uses: Vec<Operand>,
    outputs: Vec<Output>,
    /// The number and the address of each output in memory.
    memory_outputs: Vec<(usize, VReg)>,
    /// The index among `outputs`, and the address, of each output that goes from a register to memory.
    stored_outputs: Vec<(usize, VReg)>,
    printed: Vec<Printed>,
    /// The registers that the statement names, or that a wide operand has been given.
    taken: RegSet,
}

fn named_register(constraint: &str) -> Option<&str> {
    constraint.strip_suffix('}')?.rsplit_once('{').map(|(_, name)| name)
}

/// The bank that `constraint` asks for.
fn bank_for(target: &Target, constraint: &str) -> Bank {
    let has_letter =
        |bank: &Bank| target.banks[bank.index()].constraint.is_some_and(|letter| constraint.contains(letter));
    match named_register(constraint) {
        Some(name) => target.register(name).map(|register| target.bank_of(register)),
        None => target.value_banks().find(has_letter).filter(|_| !constraint.contains('r')),
    }
    .unwrap_or_default()
}

/// The type of each register that holds a `ty` under `constraint`, and their number.
fn parts(target: &Target, constraint: &str, ty: Type) -> (Type, u32) {
    let is_float = bank_for(target, constraint) != Bank::DEFAULT && target.has_float(ty);
    if is_float { (ty, 1) } else { (target.word, target.words(ty)) }
}

fn allows_memory(constraint: &str) -> bool {
    named_register(constraint).is_none() && constraint.contains(['m', 'o', 'V', 'X', 'g', 'A'])
}

impl Body<'_> {
    /// Builds a `call` of assembly, or a `callbr` with these successors.
    pub fn inline_assembly(&mut self, call: &Instruction, targets: &[Value]) -> Result<Inst> {
        let (source, target) = (self.source, self.build.target);
        let (details, callee, arguments) = source.call(call).expect("a call has its details");
        let attributes = &source.argument_attributes[details.arguments.range()];
        let Some(ConstantKind::Assembly(index)) = source.pool.kind_of(callee) else {
            unreachable!("the callee is assembly")
        };
        let assembly = &source.assembly[index as usize];
        let constraints = || assembly.constraints.split(',').filter(|constraint| !constraint.is_empty());
        let registers = |constraint| named_register(constraint).and_then(|name| target.register(name));
        // Memory and flags need no mention: every statement is a barrier.
        let clobbers: RegSet =
            constraints().filter(|constraint| constraint.starts_with('~')).filter_map(registers).collect();
        let asm = InlineAsm { clobbers, span: Span::at(call.position), ..InlineAsm::default() };
        let taken = constraints().filter_map(registers).collect();
        let mut statement = Statement {
            call,
            asm,
            defs: vec![],
            uses: vec![],
            outputs: vec![],
            memory_outputs: vec![],
            stored_outputs: vec![],
            printed: vec![],
            taken,
        };

        let mut results = Vec::new();
        source.types.for_each_leaf(call.ty, 0, &mut |leaf, _| results.push(self.low_type(leaf)));
        let (mut results, mut arguments, mut edges) =
            (results.into_iter(), arguments.iter().copied().zip(attributes), 1..targets.len());
        let mismatch = || refuse(call, "the constraints do not match the arguments and results");
        for constraint in constraints().filter(|constraint| !constraint.starts_with('~')) {
            let printed = if constraint.starts_with('!') {
                Printed::Edge(edges.next().ok_or_else(mismatch)?)
            } else if constraint.starts_with('=') && !constraint.contains('*') {
                self.assembly_output(&mut statement, constraint, results.next().ok_or_else(mismatch)?)?
            } else {
                let (argument, attributes) = arguments.next().ok_or_else(mismatch)?;
                if constraint.contains('*') && !allows_memory(constraint) {
                    self.indirect_register(&mut statement, constraint, argument, attributes.element)?
                } else {
                    self.assembly_input(&mut statement, constraint, argument, targets)?
                }
            };
            statement.printed.push(printed);
        }
        if results.next().is_some() || arguments.next().is_some() {
            return Err(mismatch());
        }
        check_fixed_registers(&statement)?;
        let needed = statement.defs.len().max(statement.uses.len() + statement.asm.early_outputs.len());
        if needed > (target.convention.allocatable - clobbers).len() {
            return Err(too_many_registers(call));
        }
        let template = str::from_utf8(&assembly.template)
            .map_err(|_| refuse(call, "inline assembly must be UTF-8 text"))?;
        statement.asm.template = renumber(&statement, template, target)?;

        let opcode = if targets.is_empty() { op::INLINE_ASM } else { op::INLINE_ASM_BR };
        let (inst, asm) =
            (self.build.inst(opcode, &statement.defs, &statement.uses), self.build.asms.push(statement.asm));
        self.build[inst].set_asm(asm);
        let mut leaves: Registers = statement
            .outputs
            .into_iter()
            .map(|Output { words, ty }| self.join_words(ty, &statement.defs[words]))
            .collect();
        for &(index, address) in statement.stored_outputs.iter().rev() {
            let value = leaves.remove(index);
            let access = Access::new(self.build.ty(value).bytes(), 1);
            self.build.store(value, address, access);
        }
        self.define_leaves(call, &leaves);
        Ok(inst)
    }

    /// Refuses assembly that takes the frame pointer from a function that cannot do without it.
    pub fn check_frame_pointer(&self) -> Result<()> {
        let (func, target) = (&*self.build, self.build.target);
        let (register, moves_stack) =
            (target.convention.frame_pointer, func.attributes.intersects(Attributes::DYNAMIC_STACK));
        let is_kept = moves_stack
            || func.attributes.intersects(Attributes::FRAME_POINTER)
            || self.context.options.frame_pointer;
        if func.asms.is_empty() || !is_kept {
            return Ok(());
        }
        for inst in func.all_insts() {
            let Some(asm) = func[inst].asm().map(|asm| &func.asms[asm]) else { continue };
            let is_operand =
                |operand: &Operand| matches!(*operand, Operand::Fixed(_, fixed) if fixed == register);
            let destroys = asm.clobbers.contains(register) && !asm.template.trim().is_empty();
            if destroys && moves_stack || func.operands(inst).iter().any(is_operand) {
                let name = target.register_name(register);
                let message =
                    format!("this inline assembly takes `{name}`, which is this function's frame pointer");
                return Err(Refusal::new(asm.span, message).with_help("use another register"));
            }
        }
        Ok(())
    }

    /// Makes the prologue store every callee-saved register, where a garbage collector can find it.
    pub fn save_all_registers(&mut self) {
        let convention = &self.build.target.convention;
        let clobbers = convention.callee_saved & convention.allocatable;
        let asm = self.build.asms.push(InlineAsm { clobbers, ..InlineAsm::default() });
        let inst = self.build.inst(op::INLINE_ASM, &[], &[]);
        self.build[inst].set_asm(asm);
    }

    fn assembly_output(
        &mut self,
        statement: &mut Statement<'_>,
        constraint: &str,
        ty: Type,
    ) -> Result<Printed> {
        let (mut part, count) = parts(self.build.target, constraint, ty);
        // Nothing can follow a jump to cut a word short, so that is left to the legalizer.
        let is_general = bank_for(self.build.target, constraint) == Bank::DEFAULT;
        if statement.call.opcode == lir::Opcode::CallBr && is_general && count == 1 && !ty.is_vector() {
            part = ty;
        }
        let words: Registers = (0..count).map(|_| self.build.new_vreg(part)).collect();
        let (first, operands) = (statement.defs.len(), self.in_registers(statement, constraint, &words)?);
        statement.defs.extend(operands);
        if constraint.contains('&') {
            statement.asm.early_outputs.extend(first as u32..statement.defs.len() as u32);
        }
        statement.outputs.push(Output { words: first..statement.defs.len(), ty });
        Ok(Printed::Output(first))
    }

    /// An operand in registers that is loaded from, or stored to, the `element` at `address`.
    fn indirect_register(
        &mut self,
        statement: &mut Statement<'_>,
        constraint: &str,
        address: Value,
        element: Option<lir::Type>,
    ) -> Result<Printed> {
        let types = &self.source.types;
        let bytes = element.filter(|&ty| types.is_sized(ty)).map(|ty| types.store_size(ty));
        let (Some(bytes @ 1..=LARGEST_INDIRECT), lir::Type::POINTER) = (bytes, self.source.type_of(address))
        else {
            let message = format!(
                "`{constraint}` needs a pointer with an `elementtype` of 1 to {LARGEST_INDIRECT} bytes"
            );
            return Err(refuse(statement.call, message));
        };
        let (ty, address) = (Type::scalar(8 * bytes as u32), self.value(address));
        if constraint.starts_with('=') {
            statement.stored_outputs.push((statement.outputs.len(), address));
            return self.assembly_output(statement, constraint, ty);
        }
        let value = self.build.load(op::G_LOAD, ty, address, Access::new(ty.bytes(), 1));
        let (first, words) = (statement.uses.len(), self.cut_into_words(value, constraint));
        let operands = self.in_registers(statement, constraint, &words)?;
        statement.uses.extend(operands);
        Ok(Printed::Input(first, 0))
    }

    /// The address of a new variable that holds `value`.
    fn in_memory(&mut self, value: VReg) -> VReg {
        let bytes = self.build.ty(value).bytes();
        let align = bytes.next_power_of_two().min(self.build.target.convention.stack_align);
        let slot = self.build.frame.add_local(bytes, align);
        let address = self.build.address(Constant::Slot(slot, 0));
        self.build.store(value, address, Access::new(bytes, align));
        address
    }

    /// An operand that takes an argument: an input, or an output through a pointer.
    fn assembly_input(
        &mut self,
        statement: &mut Statement<'_>,
        constraint: &str,
        argument: Value,
        targets: &[Value],
    ) -> Result<Printed> {
        let (source, first) = (self.source, statement.uses.len());
        let letters = if named_register(constraint).is_some() { "" } else { constraint };
        let is_memory = letters.contains('*');
        if source.types.is_aggregate(source.type_of(argument)) {
            let refusal = refuse(
                statement.call,
                format!("`{constraint}` puts a struct in registers, which is not supported"),
            );
            return Err(refusal.with_help("pass its fields as operands of their own"));
        }
        if !is_memory && letters.contains(['i', 'n', 's', 'X', 'g'])
            || !letters.is_empty() && letters.bytes().all(|letter| letter.is_ascii_uppercase())
        {
            match source.pool.kind_of(argument) {
                Some(ConstantKind::Bits(bits)) if source.type_of(argument) == lir::Type::BOOL => {
                    return Ok(Printed::Number(bits as i64));
                }
                Some(ConstantKind::Bits(_)) => {
                    return Ok(Printed::Number(source.pool.signed(argument).unwrap_or(0)));
                }
                Some(ConstantKind::Label(label))
                    if let Some(&(_, block)) = source.labels.iter().find(|entry| entry.0 == label)
                        && let Some(edge) =
                            targets.iter().rposition(|&target| target == Value::Block(block)) =>
                {
                    return Ok(Printed::Edge(edge));
                }
                Some(ConstantKind::Address(global, offset)) if !letters.contains(['r', 'g']) => {
                    statement.uses.push(Operand::Symbol(symbol_of(global)));
                    return Ok(Printed::Input(first, offset));
                }
                Some(ConstantKind::Label(label)) if !letters.contains(['r', 'g']) => {
                    statement.uses.push(Operand::Symbol(self.translator.label_symbol(label)));
                    return Ok(Printed::Input(first, 0));
                }
                _ => {}
            }
        }
        let mut value = self.value(argument);
        let needs_memory = !is_memory && allows_memory(letters) && !letters.contains(['r', 'g', 'X', 'p']);
        if needs_memory {
            value = self.in_memory(value);
        }
        if is_memory && constraint.starts_with('=') {
            statement.memory_outputs.push((statement.printed.len(), value));
        }
        let first_alternative = letters.split('|').next().unwrap_or_default();
        let Ok(tied) = first_alternative.trim_start_matches('%').parse::<usize>() else {
            let constraint = if is_memory || needs_memory { "r" } else { constraint };
            let words = self.cut_into_words(value, constraint);
            let operands = self.in_registers(statement, constraint, &words)?;
            statement.uses.extend(operands);
            return Ok(if is_memory || needs_memory {
                Printed::Memory(first)
            } else {
                Printed::Input(first, 0)
            });
        };
        if let Some(&(_, address)) = statement.memory_outputs.iter().find(|output| output.0 == tied) {
            // An input that shares an output in memory is put there first.
            self.build.store(value, address, Access::new(self.build.ty(value).bytes(), 1));
            return Ok(statement.printed[tied]);
        }
        let output = match statement.printed.get(tied) {
            Some(&Printed::Output(start)) => {
                statement.outputs.iter().find(|output| output.words.start == start)
            }
            _ => None,
        };
        let part = output.map(|output| self.build.ty(statement.defs[output.words.start].reg()));
        let words = if part == Some(self.build.ty(value)) {
            smallvec::smallvec![value]
        } else {
            self.cut_into_words(value, "r")
        };
        let output = output.filter(|_| part == Some(self.build.ty(words[0])));
        let is_free =
            |output: &&Output| !statement.asm.ties.iter().any(|tie| tie.0 as usize == output.words.start);
        let Some(output) = output.filter(is_free).filter(|output| output.words.len() >= words.len()) else {
            return Err(refuse(
                statement.call,
                format!("the constraint `{tied}` does not name a free register output as wide"),
            ));
        };
        for (def, word) in output.words.clone().zip(words) {
            statement.asm.ties.push((def as u32, statement.uses.len() as u32));
            statement.uses.push(match statement.defs[def] {
                Operand::Fixed(_, register) => Operand::Fixed(word, register),
                _ => word.into(),
            });
        }
        Ok(Printed::Input(first, 0))
    }

    fn in_registers(
        &self,
        statement: &mut Statement<'_>,
        constraint: &str,
        words: &[VReg],
    ) -> Result<Vec<Operand>> {
        let (target, call) = (self.build.target, statement.call);
        let bank = bank_for(target, constraint);
        let usable = target.convention.allocatable & target.banks[bank.index()].members;
        let run =
            |first: u8| (usize::from(first)..).take(words.len()).map(|number| PhysReg(number.min(63) as u8));
        let first = match named_register(constraint) {
            Some(name) => {
                let register = target
                    .register(name)
                    .filter(|register| run(register.0).all(|register| usable.contains(register)));
                register
                    .ok_or_else(|| {
                        refuse(call, format!("`{name}` is not a register that an operand can be in"))
                    })?
                    .0
            }
            None if bank != Bank::DEFAULT && words.len() == 1 => {
                let free = usable - statement.taken;
                (free - target.convention.callee_saved)
                    .first()
                    .or(free.first())
                    .ok_or_else(|| too_many_registers(call))?
                    .0
            }
            None if !constraint.contains(['r', 'g', 'X', 'p']) => {
                let refusal =
                    refuse(call, format!("this operand does not meet the constraint `{constraint}`"));
                return Err(refusal.with_help("give a constant, or allow a register with `r`"));
            }
            None if words.len() == 1 => return Ok(vec![words[0].into()]),
            None => {
                let is_free =
                    |&first: &u8| run(first).all(|register| (usable - statement.taken).contains(register));
                (0..64).step_by(2).find(is_free).ok_or_else(|| too_many_registers(call))?
            }
        };
        statement.taken |= run(first).collect();
        Ok(words.iter().zip(run(first)).map(|(&word, register)| Operand::Fixed(word, register)).collect())
    }

    fn cut_into_words(&mut self, value: VReg, constraint: &str) -> Registers {
        let ty = self.build.ty(value);
        let (part, count) = parts(self.build.target, constraint, ty);
        let bits = self.bitcast(Type::scalar(ty.bits()), value);
        let keeps_sign = ty.bits() == self.build.target.sign_extended_bits;
        let whole = self.build.resize(
            if keeps_sign { op::G_SEXT } else { op::G_ZEXT },
            Type::scalar(part.bits() * count),
            bits,
        );
        if count == 1 {
            return smallvec::smallvec![whole];
        }
        let words: Vec<Operand> = (0..count).map(|_| self.build.new_vreg(part).into()).collect();
        self.build.inst(op::G_UNMERGE_VALUES, &words, &[whole.into()]);
        words.iter().map(|word| word.reg()).collect()
    }

    fn join_words(&mut self, ty: Type, words: &[Operand]) -> VReg {
        let words: Vec<Operand> = words.iter().map(|word| word.reg().into()).collect();
        let whole = match words[..] {
            [word] => word.reg(),
            _ => self.build.value(op::G_MERGE_VALUES, self.translator.target.whole_words(ty), &words),
        };
        let bits = self.build.resize(op::G_ANYEXT, Type::scalar(ty.bits()), whole);
        self.bitcast(ty, bits)
    }
}

fn too_many_registers(call: &Instruction) -> Box<Refusal> {
    refuse(call, "this inline assembly needs more registers than there are")
}

fn check_fixed_registers(statement: &Statement<'_>) -> Result<()> {
    for operands in [&statement.defs, &statement.uses] {
        let mut seen = RegSet::EMPTY;
        for operand in operands {
            if let Operand::Fixed(_, register) = *operand {
                if seen.contains(register) {
                    return Err(refuse(
                        statement.call,
                        "two operands of this inline assembly ask for one register",
                    ));
                }
                seen.insert(register);
            }
        }
    }
    Ok(())
}

/// Rewrites LLVM's escapes to those of [`InlineAsm::template`].
fn renumber(statement: &Statement<'_>, mut rest: &str, target: &Target) -> Result<String> {
    let (zero, [open, close]) = (target.register_name(target.convention.zero), target.memory_operand);
    let mut text = String::with_capacity(rest.len());
    while let Some((before, after)) = rest.split_once('$') {
        text.push_str(before);
        let digits = after.bytes().take_while(u8::is_ascii_digit).count();
        let (escape, after) = match after.strip_prefix('{').and_then(|inside| inside.split_once('}')) {
            Some(braced) => braced,
            None => after.split_at(after.ceil_char_boundary(digits.max(1))),
        };
        rest = after;
        let (number, modifier) = escape.split_once(':').unwrap_or((escape, ""));
        let operand = number.parse().ok().and_then(|number: usize| statement.printed.get(number));
        // Writing to a string cannot fail.
        let _ = match (escape, operand.copied(), modifier) {
            // clang escapes these as if they chose between dialects. Here they delimit a bundle.
            ("(", ..) => text.write_str("{"),
            (")", ..) => text.write_str("}"),
            ("|", ..) => text.write_str("|"),
            ("$", ..) => text.write_str("$$"),
            (":uid", ..) => text.write_str("${unique}"),
            (_, Some(Printed::Number(_)), "i") => text.write_str("i"),
            (_, Some(_), "i") => Ok(()),
            (_, Some(Printed::Memory(index)), "" | "r" | "a" | "c") => {
                write!(text, "{open}${{{}}}{close}", statement.defs.len() + index)
            }
            (_, Some(Printed::Number(0)), "r" | "z") => text.write_str(zero),
            (_, Some(Printed::Number(number)), "" | "c" | "r" | "a" | "z") => write!(text, "{number}"),
            (_, Some(Printed::Number(number)), "n") => write!(text, "{}", number.wrapping_neg()),
            (_, Some(Printed::Edge(edge)), "" | "l" | "c") => write!(text, "${{edge {edge}}}"),
            (_, Some(Printed::Output(index)), "" | "r" | "a" | "z") => write!(text, "${{{index}}}"),
            (_, Some(Printed::Input(index, 0)), "" | "r" | "a" | "c" | "z") => {
                write!(text, "${{{}}}", statement.defs.len() + index)
            }
            (_, Some(Printed::Input(index, offset)), "" | "a" | "c") => {
                write!(text, "${{{}}}{offset:+}", statement.defs.len() + index)
            }
            (_, Some(_), _) => {
                let refusal = refuse(
                    statement.call,
                    format!("the modifier `{modifier}` is not supported on operand {number}"),
                );
                return Err(refusal.with_help("the modifiers are `a`, `c`, `i`, `l`, `n`, `r` and `z`"));
            }
            _ => {
                return Err(refuse(
                    statement.call,
                    format!("`${escape}` is not an operand of this inline assembly"),
                ));
            }
        };
    }
    Ok(text + rest)
}
