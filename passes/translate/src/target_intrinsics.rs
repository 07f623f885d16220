//! `llvm.<target>.*`: single instructions and network ports, found in the target's tables.
//!
//! `llvm.<target>.<mnemonic>` takes the instruction's inputs in order and gives its outputs, as a
//! struct if there are several. Any type of a word's size serves for a register. `llvm.<target>.<port>.receive`
//! and `.send` read and write a register whose accesses are events.

use tilec_diagnostics::{Refusal, Result, closest_name};
use tilec_lir::{Instruction, Value, refuse};
use tilec_mir::{InstrDesc, Opcode, Operand, OperandKind, Target, Traits, VReg};

use crate::body::{Body, Operands, Registers};

fn intrinsics(target: &Target) -> impl Iterator<Item = (Opcode, &'static InstrDesc)> {
    (0..).map(Opcode).zip(target.instructions).filter(|(_, desc)| desc.traits.intersects(Traits::INTRINSIC))
}

impl Body<'_> {
    pub fn target_intrinsic(&mut self, call: &Instruction, name: &str, arguments: &[Value]) -> Result<()> {
        let target = self.build.target;
        let Some(operation) = name.strip_prefix(&format!("llvm.{}.", target.name)) else {
            let help = match name.starts_with("llvm.eh.") {
                true => "compile with `-fno-exceptions`, and use the C library's `setjmp`",
                false => "write the operation in plain IR, or call a function that does it",
            };
            return Err(refuse(call, format!("the intrinsic `{name}` is not supported")).with_help(help));
        };
        let mut results = Vec::new();
        self.source.types.for_each_leaf(call.ty, 0, &mut |leaf, _| results.push(self.low_type(leaf)));
        let bits = target.word.bits();
        let has_shape = |inputs: usize, outputs: usize| {
            if arguments.len() == inputs
                && results.len() == outputs
                && results.iter().all(|ty| ty.bits() == bits)
            {
                return Ok(());
            }
            Err(refuse(
                call,
                format!("`{name}` takes {inputs} arguments and gives {outputs} results of {bits} bits"),
            ))
        };
        let port = |suffix| {
            operation
                .strip_suffix(suffix)
                .and_then(|port| target.register(port))
                .filter(|&port| target.volatile.contains(port))
        };
        let words: Registers = if let Some(port) = port(".receive") {
            has_shape(0, 1)?;
            smallvec::smallvec![self.read_register(port)]
        } else if let Some(port) = port(".send") {
            has_shape(1, 0)?;
            let word = self.word_argument(call, name, arguments, 0)?;
            return self.write_register(call, port, word);
        } else {
            let (opcode, desc) = self.instruction_named(call, name, operation)?;
            has_shape(desc.uses.len(), desc.defs.len())?;
            let uses = (0..arguments.len()).map(|index| match desc.uses[index] {
                OperandKind::Immediate(low, high) => match self.source.pool.signed(arguments[index]) {
                    Some(number) if (low.into()..=high.into()).contains(&number) => {
                        Ok(Operand::Imm(number as i32))
                    }
                    _ => Err(refuse(
                        call,
                        format!("argument {} of `{name}` must be a constant from {low} to {high}", index + 1),
                    )),
                },
                _ => self.word_argument(call, name, arguments, index).map(Operand::Reg),
            });
            let uses = uses.collect::<Result<Operands>>()?;
            let defs: Operands = results.iter().map(|_| self.build.new_vreg(target.word).into()).collect();
            self.build.inst(opcode, &defs, &uses);
            defs.iter().map(|def| def.reg()).collect()
        };
        let leaves: Registers =
            results.into_iter().zip(words).map(|(ty, word)| self.bitcast(ty, word)).collect();
        self.define_leaves(call, &leaves);
        Ok(())
    }

    fn word_argument(
        &mut self,
        call: &Instruction,
        name: &str,
        arguments: &[Value],
        index: usize,
    ) -> Result<VReg> {
        let word = self.build.word_type();
        if self.source.types.bits(self.source.type_of(arguments[index])) != word.bits() {
            return Err(refuse(
                call,
                format!("argument {} of `{name}` must have {} bits", index + 1, word.bits()),
            ));
        }
        let value = self.value(arguments[index]);
        Ok(self.bitcast(word, value))
    }

    fn instruction_named(
        &self,
        call: &Instruction,
        name: &str,
        operation: &str,
    ) -> Result<(Opcode, &'static InstrDesc)> {
        let target = self.build.target;
        let plain = |byte: u8| if byte == b'.' { b'_' } else { byte };
        let found = intrinsics(target)
            .find(|(_, desc)| desc.mnemonic.bytes().map(plain).eq(operation.bytes().map(plain)));
        let Some((opcode, desc)) = found else {
            let closest = closest_name(operation, intrinsics(target).map(|(_, desc)| desc.mnemonic));
            let help = closest.map(|closest| format!("did you mean `llvm.{}.{closest}`?", target.name));
            return Err(Box::new(Refusal {
                help,
                ..*refuse(call, format!("there is no intrinsic `{name}`"))
            }));
        };
        if self.context.supports(&self.build, opcode) {
            return Ok((opcode, desc));
        }
        let able = target.processors.iter().find(|processor| desc.features & !processor.features == 0);
        let help = able.map(|processor| format!("compile with `-mcpu={}`", processor.name));
        Err(Box::new(Refusal {
            help,
            ..*refuse(call, format!("the chosen processor does not have `{name}`"))
        }))
    }
}
