//! Which bits of each value are known, from one forward walk.
//!
//! A fact holds whenever its value is not poison. No fact rests on an instruction's flags, so a
//! pass may drop those freely. Nothing is known of vectors, or of scalars wider than 64 bits.

use crate::{Block, Cfg, Constant, Def, Function, Inst, Module, Operand, SecondaryMap, Type, VReg, op};

/// The most edges into a block whose arguments are examined.
const MAX_EDGES: usize = 16;

/// What is known of one value. Bits past its width are in neither set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KnownBits {
    /// The bits that are 0.
    pub zeros: u64,
    /// The bits that are 1.
    pub ones: u64,
    /// How many high bits are equal. At least 1.
    pub sign_bits: u32,
}

impl Default for KnownBits {
    fn default() -> Self {
        Self::UNKNOWN
    }
}

#[inline]
fn low_bits(count: u32) -> u64 {
    !u64::MAX.unbounded_shl(count)
}

impl KnownBits {
    /// Knows nothing.
    pub const UNKNOWN: Self = Self { zeros: 0, ones: 0, sign_bits: 1 };

    /// The greatest unsigned value, at this width.
    #[inline]
    pub fn max(self, width: u32) -> u64 {
        !self.zeros & low_bits(width)
    }

    /// How many low bits are 0.
    #[inline]
    pub fn trailing_zeros(self) -> u32 {
        self.zeros.trailing_ones()
    }

    #[inline]
    fn bits(zeros: u64, ones: u64) -> Self {
        Self { zeros, ones, sign_bits: 1 }
    }

    #[inline]
    fn at_most(max: u64) -> Self {
        Self::bits(!low_bits(64 - max.leading_zeros()), 0)
    }

    #[inline]
    fn with_sign_bits(self, sign_bits: u32) -> Self {
        Self { sign_bits, ..self }
    }

    /// What is true of both.
    #[inline]
    fn either(self, other: Self) -> Self {
        Self::bits(self.zeros & other.zeros, self.ones & other.ones)
            .with_sign_bits(self.sign_bits.min(other.sign_bits))
    }

    /// The facts of the low `from` bits, with the top one of those copied upwards.
    #[inline]
    fn sign_extended(self, from: u32) -> Self {
        let extend = |bits: u64| ((bits << (64 - from)) as i64 >> (64 - from)) as u64;
        Self::bits(extend(self.zeros), extend(self.ones))
    }

    /// Cuts the sets to `width`, and counts the sign bits that they show.
    #[inline]
    fn settled(self, width: u32) -> Self {
        let (zeros, ones) = (self.zeros & low_bits(width), self.ones & low_bits(width));
        let shown = (zeros << (64 - width)).leading_ones().max((ones << (64 - width)).leading_ones());
        // Only poison has a bit in both sets, and a rule must not conclude two opposite things of it.
        Self { zeros, ones: ones & !zeros, sign_bits: self.sign_bits.max(shown).clamp(1, width) }
    }

    /// The facts of `self + other + carry`.
    #[inline]
    fn sum(self, other: Self, carry: u64) -> Self {
        let greatest = (!self.zeros).wrapping_add(!other.zeros).wrapping_add(carry);
        let least = self.ones.wrapping_add(other.ones).wrapping_add(carry);
        // A carry is known where the two extreme sums agree on it.
        let carries = !(greatest ^ self.zeros ^ other.zeros) | (least ^ self.ones ^ other.ones);
        let known = (self.zeros | self.ones) & (other.zeros | other.ones) & carries;
        Self::bits(!greatest & known, least & known).with_sign_bits(self.sign_bits.min(other.sign_bits) - 1)
    }
}

/// The [`KnownBits`] of a function's values.
#[derive(Clone, Debug)]
pub struct ValueFacts<'m> {
    module: &'m Module,
    known: SecondaryMap<VReg, KnownBits>,
}

impl<'m> ValueFacts<'m> {
    /// Knows only constants. Visit blocks in the order of [`Cfg::order`] to learn the rest.
    pub fn new(func: &Function, module: &'m Module) -> Self {
        Self { module, known: crate::side_table(func.vreg_count()) }
    }

    /// The facts of all values in the reachable blocks.
    pub fn compute(func: &Function, module: &'m Module, cfg: &Cfg) -> Self {
        let mut facts = Self::new(func, module);
        for &block in cfg.order() {
            facts.visit_params(func, cfg, block);
            func[block].insts.iter().for_each(|&inst| facts.visit(func, inst));
        }
        facts
    }

    /// What is known of `value`.
    #[inline]
    pub fn of(&self, func: &Function, value: VReg) -> KnownBits {
        if func.is_constant(value) { self.of_constant(func, value) } else { self.known[value] }
    }

    /// Learns about the result of `inst`.
    #[inline]
    pub fn visit(&mut self, func: &Function, inst: Inst) {
        // Many instructions only move words or control, and the table starts out knowing nothing.
        let is_opaque =
            matches!(func[inst].opcode, op::G_LOAD | op::G_STORE | op::CALL | op::BR | op::G_BRCOND);
        if !is_opaque && let &[Operand::Reg(result)] = func.defs(inst) {
            self.known[result] = self.of_result(func, inst, func.ty(result));
        }
    }

    /// Learns what all edges into `block` agree on.
    pub fn visit_params(&mut self, func: &Function, cfg: &Cfg, block: Block) {
        let edges = cfg.incoming(block);
        for (index, &param) in func[block].params.iter().enumerate().filter(|_| edges.len() <= MAX_EDGES) {
            let mut known = None::<KnownBits>;
            for &(from, edge) in edges {
                let value = func.resolve(func[func[from].edges[edge as usize].args][index].reg());
                let more = match func.def(value) {
                    _ if value == param => continue,
                    // Round a loop, the argument's own instruction may show something: a mask, say.
                    Def::Inst(inst)
                        if cfg.position(from) >= cfg.position(block) && func.defs(inst).len() == 1 =>
                    {
                        self.of_result(func, inst, func.ty(value))
                    }
                    _ => self.of(func, value),
                };
                known = Some(known.map_or(more, |known| known.either(more)));
                if known == Some(KnownBits::UNKNOWN) {
                    break;
                }
            }
            self.known[param] = known.unwrap_or_default();
        }
    }

    fn of_constant(&self, func: &Function, value: VReg) -> KnownBits {
        let (align, offset) = match func.constant(value) {
            Some(Constant::Int(number)) if func.ty(value).bits() <= 64 => {
                return KnownBits::bits(!number as u64, number as u64).settled(func.ty(value).bits());
            }
            Some(Constant::Symbol(symbol, offset)) => (self.module.symbols[symbol].align, offset),
            Some(Constant::Slot(slot, offset)) => {
                (func.frame.slots[slot].align.min(func.target.convention.stack_align), offset)
            }
            _ => return KnownBits::UNKNOWN,
        };
        let mask = u64::from(align.max(1)) - 1;
        KnownBits::bits(!offset as u64 & mask, offset as u64 & mask)
    }

    fn of_result(&self, func: &Function, inst: Inst, ty: Type) -> KnownBits {
        if ty.is_vector() || ty.bits() > 64 {
            return KnownBits::UNKNOWN;
        }
        self.transfer(func, inst, ty.bits()).map_or(KnownBits::UNKNOWN, |known| known.settled(ty.bits()))
    }

    fn transfer(&self, func: &Function, inst: Inst, width: u32) -> Option<KnownBits> {
        let uses = func.uses(inst);
        let input = |index: usize| self.of(func, uses[index].reg());
        let source_width = || Some(func.ty(uses[0].reg()).bits()).filter(|&bits| bits <= 64);
        let count =
            || Some(func.as_unsigned(uses[1].reg())?).filter(|&count| count < width.into()).map(|n| n as u32);
        let literal = || Some(uses[1].imm() as u32).filter(|bits| (1..=width).contains(bits));
        let loaded = || Some(func.access(inst)?.size * 8).filter(|bits| (1..=width).contains(bits));
        Some(match func[inst].opcode {
            // Most sums are addresses, of which nothing is known.
            op::G_ADD => Some(input(0)).filter(|&known| known != KnownBits::UNKNOWN)?.sum(input(1), 0),
            op::G_SUB => {
                let other = input(1);
                input(0).sum(KnownBits { zeros: other.ones, ones: other.zeros, ..other }, 1)
            }
            opcode @ (op::G_AND | op::G_OR | op::G_XOR) => {
                let (a, b) = (input(0), input(1));
                let known = match opcode {
                    op::G_AND => KnownBits::bits(a.zeros | b.zeros, a.ones & b.ones),
                    op::G_OR => KnownBits::bits(a.zeros & b.zeros, a.ones | b.ones),
                    _ => KnownBits::bits(
                        a.zeros & b.zeros | a.ones & b.ones,
                        a.zeros & b.ones | a.ones & b.zeros,
                    ),
                };
                known.with_sign_bits(a.sign_bits.min(b.sign_bits))
            }
            op::G_MUL => {
                let (a, b) = (input(0), input(1));
                let high = KnownBits::at_most(a.max(width).saturating_mul(b.max(width))).zeros;
                KnownBits::bits(high | low_bits(a.trailing_zeros() + b.trailing_zeros()), 0)
                    .with_sign_bits((a.sign_bits + b.sign_bits).saturating_sub(width + 1))
            }
            op::G_UMULH => {
                let product = u128::from(input(0).max(width)) * u128::from(input(1).max(width));
                KnownBits::at_most((product >> width) as u64)
            }
            op::G_UDIV => KnownBits::at_most(input(0).max(width) / input(1).ones.max(1)),
            op::G_UREM => KnownBits::at_most(input(0).max(width).min(input(1).max(width).saturating_sub(1))),
            op::G_SHL => match (input(0), count()) {
                (a, Some(count)) => KnownBits::bits(a.zeros << count | low_bits(count), a.ones << count)
                    .with_sign_bits(a.sign_bits.saturating_sub(count)),
                (a, None) => {
                    let (limit, length) =
                        (input(1).max(width).min(64) as u32, 64 - a.max(width).leading_zeros());
                    KnownBits::bits(low_bits(a.trailing_zeros()) | !low_bits(length + limit), 0)
                }
            },
            op::G_LSHR => match (input(0), count()) {
                (a, Some(count)) => KnownBits::bits(!(a.max(width) >> count), a.ones >> count),
                (a, None) => KnownBits::at_most(a.max(width)),
            },
            op::G_ASHR => {
                let (a, wide) = (input(0), input(0).sign_extended(width));
                let shift = |bits: u64, count: u32| (bits as i64 >> count) as u64;
                match count() {
                    Some(count) => KnownBits::bits(shift(wide.zeros, count), shift(wide.ones, count))
                        .with_sign_bits(a.sign_bits + count),
                    None => KnownBits::at_most(a.max(width)).with_sign_bits(a.sign_bits),
                }
            }
            op::G_UMIN => KnownBits::at_most(input(0).max(width).min(input(1).max(width))),
            opcode @ (op::G_SMIN | op::G_SMAX) => {
                let (a, b, sign) = (input(0), input(1), 1 << (width - 1));
                let both = a.either(b);
                if opcode == op::G_SMAX && (a.zeros | b.zeros) & sign != 0 {
                    let limit = KnownBits::at_most(low_bits(width - both.sign_bits));
                    KnownBits { zeros: both.zeros | limit.zeros, ..both }
                } else if opcode == op::G_SMIN && both.zeros & sign != 0 {
                    KnownBits::at_most(a.max(width).min(b.max(width)))
                } else {
                    both
                }
            }
            op::G_UMAX => input(0).either(input(1)),
            op::G_ABS => KnownBits::at_most(1 << (width - input(0).sign_bits)),
            op::G_SELECT => input(1).either(input(2)),
            op::G_ICMP | op::G_FCMP => KnownBits::at_most(1),
            op::G_CTLZ | op::G_CTTZ | op::G_CTPOP => KnownBits::at_most(width.into()),
            op::G_TRUNC => {
                input(0).with_sign_bits((input(0).sign_bits + width).saturating_sub(source_width()?))
            }
            op::G_ZEXT => KnownBits::bits(!input(0).max(source_width()?), input(0).ones),
            op::G_ANYEXT => input(0).with_sign_bits(1),
            op::G_SEXT => {
                let from = source_width()?;
                input(0).sign_extended(from).with_sign_bits(input(0).sign_bits + width - from)
            }
            op::G_SEXT_INREG => input(0).sign_extended(literal()?).with_sign_bits(width + 1 - literal()?),
            op::G_ASSERT_SEXT => input(0).with_sign_bits(input(0).sign_bits.max(width + 1 - literal()?)),
            op::G_ASSERT_ZEXT => KnownBits { zeros: input(0).zeros | !low_bits(literal()?), ..input(0) },
            op::G_ZEXTLOAD => KnownBits::at_most(low_bits(loaded()?)),
            op::G_SEXTLOAD => KnownBits::UNKNOWN.with_sign_bits(width + 1 - loaded()?),
            _ => return None,
        })
    }
}
