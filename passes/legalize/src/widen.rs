//! Does an operation in a wider type, extending only the inputs whose high bits would matter.

use tilec_mir::{EntityRef, Extension, Flags, Type, op};

use crate::Legalizer;
use crate::operation::Operation;
use crate::value::Value;

impl Legalizer<'_> {
    /// Does `operation` with `wide` as its main type.
    pub(crate) fn widen(&mut self, operation: &Operation, wide: Type) -> Value {
        use Extension::{Any, Sign, Zero};
        let [a, b, c] = operation.three_inputs();
        let extensions = match operation.opcode {
            op::G_ADD | op::G_SUB | op::G_MUL | op::G_SHL => return self.widen_wrapping(operation, wide),
            op::G_CTLZ | op::G_CTTZ | op::G_BSWAP | op::G_BITREVERSE => {
                return self.widen_bit_order(operation, wide);
            }
            op::G_FADD | op::G_FSUB | op::G_FMUL | op::G_FDIV | op::G_FREM | op::G_FMA | op::G_FSQRT => {
                let widened = operation.map(wide, |_, input| self.convert(op::G_FPEXT, wide, input));
                let result = self.apply(&widened);
                return self.convert(op::G_FPTRUNC, operation.ty, result);
            }
            op::G_SITOFP | op::G_UITOFP => {
                let result = self.convert(operation.opcode, wide, a);
                return self.convert(op::G_FPTRUNC, operation.ty, result);
            }
            op::G_FPTOSI | op::G_FPTOUI => {
                let result = self.convert(operation.opcode, wide, a);
                return self.truncate(result, operation.ty);
            }
            // A mask with no high bits leaves a result that needs no extension.
            op::G_AND if self.is_number(b) && !self.is_extended(a, Zero) => [Any, Zero],
            op::G_AND | op::G_FREEZE => [Any; 2],
            op::G_OR | op::G_XOR => [self.shared_extension(a, b).unwrap_or(Any); 2],
            op::G_SELECT => [self.shared_extension(b, c).unwrap_or(Any); 2],
            op::G_LSHR | op::G_UDIV | op::G_UREM | op::G_CTPOP => [Zero; 2],
            op::G_ASHR => [Sign, Zero],
            op::G_SDIV | op::G_SREM | op::G_SMIN | op::G_SMAX | op::G_ABS => [Sign; 2],
            op::G_ICMP if operation.detail.predicate().is_signed() => [Sign; 2],
            // Copying the sign keeps the unsigned order too.
            op::G_ICMP | op::G_UMIN | op::G_UMAX => [self.shared_extension(a, b).unwrap_or(Zero); 2],
            _ => self.no_expansion(operation, "Widen"),
        };
        let ty = if operation.is_test() { operation.ty } else { wide };
        let mut widened = operation.map(ty, |index, input| match index {
            0 if operation.opcode == op::G_SELECT => input,
            _ => self.extend(input, wide, extensions[index.min(1)]),
        });
        widened.flags = operation.flags & Flags::EXACT;
        let result = self.apply(&widened);
        self.truncate(result, operation.ty)
    }

    /// Converts the input of `operation` to `bits`, or to whole words, first.
    pub(crate) fn widen_source(&mut self, operation: &Operation, bits: u32) -> Value {
        let source = operation.inputs()[0];
        let wide = Type::scalar(bits.max(32 * source.ty.words()));
        let source = match operation.opcode {
            op::G_SITOFP => self.extend(source, wide, Extension::Sign),
            op::G_UITOFP => self.extend(source, wide, Extension::Zero),
            _ => self.convert(op::G_FPEXT, wide, source),
        };
        self.convert(operation.opcode, operation.ty, source)
    }

    /// The extension that both values already have.
    fn shared_extension(&self, a: Value, b: Value) -> Option<Extension> {
        [Extension::Zero, Extension::Sign]
            .into_iter()
            .find(|&way| self.is_extended(a, way) && self.is_extended(b, way))
    }

    /// The low bits of these results depend only on the low bits of the inputs. If they cannot wrap,
    /// extended inputs give an extended result.
    fn widen_wrapping(&mut self, operation: &Operation, wide: Type) -> Value {
        let [a, b, _] = operation.three_inputs();
        let is_shift = operation.opcode == op::G_SHL;
        let carries_over = |&(flag, way): &(Flags, Extension)| {
            operation.flags.has(flag) && self.is_extended(a, way) && (is_shift || self.is_extended(b, way))
        };
        let kept =
            [(Flags::NUW, Extension::Zero), (Flags::NSW, Extension::Sign)].into_iter().find(carries_over);
        let extension = kept.map_or(Extension::Any, |(_, way)| way);
        let (a, b) = (
            self.extend(a, wide, extension),
            self.extend(b, wide, if is_shift { Extension::Zero } else { extension }),
        );
        let first_new = self.words.builder.vreg_count();
        let result = self.compute(operation.opcode, &[a, b]);
        let result = self.truncate(result, operation.ty);
        // A word that folding handed back belongs to other values too, which are not poison.
        let top = self.top_word(result);
        if top.index() >= first_new && !self.words.builder.is_constant(top) {
            self.words.assume(top, result.top_bits(), extension);
        }
        result
    }

    /// These count or move bits from one end, so the added bits must be made up for.
    fn widen_bit_order(&mut self, operation: &Operation, wide: Type) -> Value {
        let (a, bits) = (operation.inputs()[0], operation.ty.bits());
        let added = self.number(wide, (wide.bits() - bits).into());
        let result = match operation.opcode {
            op::G_CTLZ => {
                let a = self.extend(a, wide, Extension::Zero);
                let count = self.compute(op::G_CTLZ, &[a]);
                self.compute(op::G_SUB, &[count, added])
            }
            op::G_CTTZ => {
                let a = self.extend(a, wide, Extension::Any);
                let stop = self.build(wide, |this, index| {
                    this.words.constant(u32::from(index == bits / 32) << (bits % 32))
                });
                let stopped = self.compute(op::G_OR, &[a, stop]);
                self.compute(op::G_CTTZ, &[stopped])
            }
            opcode => {
                let a = self.extend(a, wide, Extension::Any);
                let reversed = self.compute(opcode, &[a]);
                self.compute(op::G_LSHR, &[reversed, added])
            }
        };
        self.truncate(result, operation.ty)
    }
}
