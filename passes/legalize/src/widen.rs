//! Does an operation in a wider type, extending only the inputs whose high bits would matter.

use tilec_mir::{EntityRef, Extension, Flags, Type, op};

use crate::Legalizer;
use crate::operation::GenericOp;
use crate::value::Legalized;

impl Legalizer<'_> {
    /// Does `operation` with `wide` as its main type.
    pub(crate) fn widen(&mut self, operation: &GenericOp, wide: Type) -> Legalized {
        use Extension::{Any, Sign, Zero};
        let [a, b, c] = operation.three_inputs();
        let keeps_sign = self.keeps_sign(if operation.is_test() { a.ty } else { operation.ty });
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
                let result = self.truncate(result, operation.ty);
                let top = self.top_word(result);
                if keeps_sign && !self.words.builder.is_constant(top) {
                    self.words.assume(
                        top,
                        operation.ty.bits(),
                        if operation.opcode == op::G_FPTOSI { Sign } else { Zero },
                    );
                }
                return result;
            }
            op::G_LSHR | op::G_ASHR if keeps_sign => {
                let value = self.extend(a, wide, if operation.opcode == op::G_ASHR { Sign } else { Zero });
                let count = self.shift_count(b, wide);
                let mut widened = GenericOp::new(operation.opcode, wide, &[value, count]);
                widened.flags = operation.flags & Flags::EXACT;
                let result = self.apply(&widened);
                return self.truncate(result, operation.ty);
            }
            // A mask with no high bits leaves a result that needs no extension.
            op::G_AND if !keeps_sign && self.is_number(b) && !self.is_extended(a, Zero) => [Any, Zero],
            op::G_AND | op::G_FREEZE => [Any; 2],
            op::G_OR | op::G_XOR => [self.shared_extension(a, b).unwrap_or(Any); 2],
            op::G_SELECT => [self.shared_extension(b, c).unwrap_or(Any); 2],
            op::G_LSHR | op::G_UDIV | op::G_UREM | op::G_CTPOP => [Zero; 2],
            op::G_ASHR => [Sign, Zero],
            op::G_SDIV | op::G_SREM | op::G_SMIN | op::G_SMAX | op::G_ABS => [Sign; 2],
            op::G_ICMP if operation.detail.predicate().is_signed() => [Sign; 2],
            // Copying the sign keeps the unsigned order too.
            op::G_ICMP | op::G_UMIN | op::G_UMAX => {
                [self.shared_extension(a, b).unwrap_or(if keeps_sign { Sign } else { Zero }); 2]
            }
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
    pub(crate) fn widen_source(&mut self, operation: &GenericOp, bits: u32) -> Legalized {
        let source = operation.inputs()[0];
        let wide = self.widened(source.ty, bits);
        let source = match operation.opcode {
            op::G_SITOFP => self.extend(source, wide, Extension::Sign),
            op::G_UITOFP => self.extend(source, wide, Extension::Zero),
            _ => self.convert(op::G_FPEXT, wide, source),
        };
        self.convert(operation.opcode, operation.ty, source)
    }

    /// A choice for extending with zeros and one for extending the sign, in the order that suits `ty`.
    fn cheapest_first<T>(&self, ty: Type, [zero, sign]: [T; 2]) -> [T; 2] {
        if self.keeps_sign(ty) { [sign, zero] } else { [zero, sign] }
    }

    /// The count of a shift, as a `wide` one. The target's own narrow shifts read only its low bits.
    fn shift_count(&mut self, count: Legalized, wide: Type) -> Legalized {
        match self.keeps_sign(count.ty) {
            true => Legalized::short(
                wide,
                self.words.with_number(op::G_AND, self.word(count, 0), (count.ty.bits() - 1).into()),
            ),
            false => self.extend(count, wide, Extension::Zero),
        }
    }

    /// The extension that both values already have.
    fn shared_extension(&self, a: Legalized, b: Legalized) -> Option<Extension> {
        self.cheapest_first(a.ty, [Extension::Zero, Extension::Sign])
            .into_iter()
            .find(|&way| self.is_extended(a, way) && self.is_extended(b, way))
    }

    /// The low bits of these results depend only on the low bits of the inputs. If they cannot wrap,
    /// extended inputs give an extended result.
    fn widen_wrapping(&mut self, operation: &GenericOp, wide: Type) -> Legalized {
        let [a, b, _] = operation.three_inputs();
        let is_shift = operation.opcode == op::G_SHL;
        let carries_over = |&(flag, way): &(Flags, Extension)| {
            operation.flags.intersects(flag)
                && self.is_extended(a, way)
                && (is_shift || self.is_extended(b, way))
        };
        let kept = self
            .cheapest_first(a.ty, [(Flags::NUW, Extension::Zero), (Flags::NSW, Extension::Sign)])
            .into_iter()
            .find(carries_over);
        let extension = kept.map_or(Extension::Any, |(_, way)| way);
        let (a, b) = (
            self.extend(a, wide, extension),
            if is_shift { self.shift_count(b, wide) } else { self.extend(b, wide, extension) },
        );
        let first_new = self.words.builder.vreg_count();
        let result = self.compute(operation.opcode, &[a, b]);
        let result = self.truncate(result, operation.ty);
        // A word that folding handed back belongs to other values too, which are not poison.
        let top = self.top_word(result);
        if top.index() >= first_new && !self.words.builder.is_constant(top) {
            self.words.assume(top, self.top_bits(result), extension);
        }
        result
    }

    /// These count or move bits from one end, so the added bits must be made up for.
    fn widen_bit_order(&mut self, operation: &GenericOp, wide: Type) -> Legalized {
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
                    this.words
                        .constant(u64::from(index == bits / this.words.bits) << (bits % this.words.bits))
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
