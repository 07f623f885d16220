//! What is said to be known of a value holds for every input that does not make it poison.

use fastrand::Rng;
use tilec_mir::{
    Builder, Cfg, EntityRef, Function, KnownBits, Module, Opcode, Operand, Predicate, SymbolId, Type, VReg,
    ValueFacts, op,
};

/// The bits of a value for one input, or `None` for poison.
type Outcome = Option<u64>;

const BINARY: [Opcode; 16] = [
    op::G_ADD,
    op::G_SUB,
    op::G_AND,
    op::G_OR,
    op::G_XOR,
    op::G_MUL,
    op::G_UMULH,
    op::G_UDIV,
    op::G_UREM,
    op::G_SHL,
    op::G_LSHR,
    op::G_ASHR,
    op::G_UMIN,
    op::G_UMAX,
    op::G_SMIN,
    op::G_SMAX,
];
const UNARY: [Opcode; 4] = [op::G_ABS, op::G_CTLZ, op::G_CTTZ, op::G_CTPOP];
const WITH_WIDTH: [Opcode; 3] = [op::G_SEXT_INREG, op::G_ASSERT_SEXT, op::G_ASSERT_ZEXT];
const EXTENSIONS: [Opcode; 3] = [op::G_ZEXT, op::G_SEXT, op::G_ANYEXT];

fn cut(bits: u64, width: u32) -> u64 {
    bits << (64 - width) >> (64 - width)
}

fn signed(bits: u64, width: u32) -> i64 {
    (bits << (64 - width)) as i64 >> (64 - width)
}

/// `width` is that of `a`. `b` is the second operand, a width, or the high bits of a `G_ANYEXT`.
fn evaluate(opcode: Opcode, width: u32, a: u64, b: u64) -> Outcome {
    let count = Some(b).filter(|&count| count < width.into());
    Some(match opcode {
        op::G_ADD => a.wrapping_add(b),
        op::G_SUB => a.wrapping_sub(b),
        op::G_AND => a & b,
        op::G_OR => a | b,
        op::G_XOR => a ^ b,
        op::G_MUL => a.wrapping_mul(b),
        op::G_UMULH => ((u128::from(a) * u128::from(b)) >> width) as u64,
        op::G_UDIV => a.checked_div(b)?,
        op::G_UREM => a.checked_rem(b)?,
        op::G_SHL => a << count?,
        op::G_LSHR => a >> count?,
        op::G_ASHR => (signed(a, width) >> count?) as u64,
        op::G_UMIN => a.min(b),
        op::G_UMAX => a.max(b),
        op::G_SMIN => signed(a, width).min(signed(b, width)) as u64,
        op::G_SMAX => signed(a, width).max(signed(b, width)) as u64,
        op::G_ABS => signed(a, width).unsigned_abs(),
        op::G_CTLZ => (a.leading_zeros() - (64 - width)).into(),
        op::G_CTTZ => a.trailing_zeros().min(width).into(),
        op::G_CTPOP => a.count_ones().into(),
        op::G_SEXT_INREG => signed(a, b as u32) as u64,
        op::G_ASSERT_SEXT => Some(a).filter(|&a| signed(a, b as u32) == signed(a, width))?,
        op::G_ASSERT_ZEXT => Some(a).filter(|&a| cut(a, b as u32) == a)?,
        op::G_TRUNC | op::G_ZEXT => a,
        op::G_SEXT => signed(a, width) as u64,
        op::G_ANYEXT => a | b << width,
        op::G_ICMP => (a < b).into(),
        _ => unreachable!("the test builds no other instruction"),
    })
}

/// A random computation, with what each value is for each input.
struct Program<'f> {
    build: Builder<'f>,
    random: &'f mut Rng,
    width: u32,
    values: Vec<(VReg, Vec<Outcome>)>,
}

impl Program<'_> {
    /// A constant, or one of the values of the program's width.
    fn operand(&mut self) -> (VReg, Vec<Outcome>) {
        let ty = Type::scalar(self.width);
        if self.random.u32(0..3) == 0 {
            let bits = cut(self.random.u64(..) >> self.random.u32(0..64), self.width);
            return (self.build.int(ty, bits as i64), vec![Some(bits); self.values[0].1.len()]);
        }
        let candidates: Vec<_> = self.values.iter().filter(|value| self.build.ty(value.0) == ty).collect();
        candidates[self.random.usize(..candidates.len())].clone()
    }

    /// Records `result`, which `opcode` makes of `a` and of what `b` gives for each input.
    fn record(
        &mut self,
        result: VReg,
        opcode: Opcode,
        a: &(VReg, Vec<Outcome>),
        b: impl Fn(usize) -> Outcome,
    ) {
        let (from, to) = (self.build.ty(a.0).bits(), self.build.ty(result).bits());
        let outcome =
            |(input, a): (usize, &Outcome)| Some(cut(evaluate(opcode, from, (*a)?, b(input)?)?, to));
        self.values.push((result, a.1.iter().enumerate().map(outcome).collect()));
    }

    fn step(&mut self) {
        let (a, b, ty) = (self.operand(), self.operand(), Type::scalar(self.width));
        let narrow = self.random.u32(1..self.width);
        match self.random.u32(0..10) {
            0 => {
                let opcode = self.random.choice(UNARY).unwrap();
                let result = self.build.unary(opcode, ty, a.0);
                self.record(result, opcode, &a, |_| Some(0));
            }
            1 | 2 => {
                let opcode = self.random.choice(WITH_WIDTH).unwrap();
                let result = self.build.value(opcode, ty, &[a.0.into(), Operand::Imm(narrow as _)]);
                self.record(result, opcode, &a, |_| Some(narrow.into()));
            }
            3 => {
                let (opcode, noise) = (self.random.choice(EXTENSIONS).unwrap(), self.random.u64(..));
                let low = self.build.unary(op::G_TRUNC, Type::scalar(narrow), a.0);
                self.record(low, op::G_TRUNC, &a, |_| Some(0));
                let (low, result) =
                    (self.values[self.values.len() - 1].clone(), self.build.unary(opcode, ty, low));
                self.record(result, opcode, &low, |input| Some(noise.rotate_left(input as u32)));
            }
            4 => {
                let (test, [yes, no]) =
                    (self.build.compare(Predicate::Ult, a.0, b.0), [self.operand(), self.operand()]);
                self.record(test, op::G_ICMP, &a, |input| b.1[input]);
                let tests = self.values[self.values.len() - 1].1.iter().enumerate();
                let outcomes = tests
                    .map(|(input, test)| if (*test)? == 1 { yes.1[input] } else { no.1[input] })
                    .collect();
                self.values.push((self.build.select(test, yes.0, no.0), outcomes));
            }
            _ => {
                let opcode = self.random.choice(BINARY).unwrap();
                let result = self.build.binary(opcode, a.0, b.0);
                self.record(result, opcode, &a, |input| b.1[input]);
            }
        }
    }
}

/// Checks random programs of two parameters, and returns the share of values of which anything was known.
fn check(width: u32, programs: u32, inputs: &[[u64; 2]]) -> f64 {
    let (random, module) = (&mut Rng::with_seed(width.into()), Module::default());
    let (mut informed, mut all) = (0, 0);
    for _ in 0..programs {
        let mut func = Function::new(&tile64_codegen::TARGET, SymbolId::new(0), 16);
        let entry = func.new_block();
        let parameter = |index: usize| {
            (
                func.add_param(entry, Type::scalar(width)),
                inputs.iter().map(|input| Some(input[index])).collect(),
            )
        };
        let values = [0, 1].map(parameter).into();
        let mut program = Program { build: Builder::new(&mut func, entry), random, width, values };
        (0..12).for_each(|_| program.step());
        let values = program.values;
        let facts = ValueFacts::compute(&func, &module, &Cfg::compute(&func));
        for (value, outcomes) in values {
            let (known, width) = (facts.of(&func, value), func.ty(value).bits());
            for bits in outcomes.into_iter().flatten() {
                let is_extended = signed(bits, width + 1 - known.sign_bits) == signed(bits, width);
                let holds = bits & known.zeros == 0 && bits & known.ones == known.ones && is_extended;
                assert!(
                    holds,
                    "{value} may be {bits:#b}, against {known:?}, in {:?}",
                    func.def_inst(value).map(|inst| func[inst].opcode)
                );
            }
            informed += u32::from(known != KnownBits::UNKNOWN);
            all += 1;
        }
    }
    f64::from(informed) / f64::from(all)
}

#[test]
fn every_input_of_a_few_bits() {
    for (width, programs) in [(2, 2000), (3, 1500), (4, 500), (5, 100)] {
        let inputs: Vec<_> = (0..1 << (2 * width)).map(|both| [cut(both, width), both >> width]).collect();
        assert!(check(width, programs, &inputs) > 0.25);
    }
}

#[test]
fn extreme_inputs_of_whole_words() {
    for width in [32, 63, 64] {
        let sign = 1 << (width - 1);
        let extremes = [0, 1, 5, u64::from(width) - 1, sign - 1, sign, 0x9e37_79b9_7f4a_7c15, u64::MAX];
        let inputs: Vec<_> =
            extremes.iter().flat_map(|&a| extremes.map(|b| [cut(a, width), cut(b, width)])).collect();
        assert!(check(width, 1000, &inputs) > 0.25);
    }
}
