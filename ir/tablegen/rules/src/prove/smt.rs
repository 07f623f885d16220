//! Writes a circuit in SMT-LIB, as bit vectors and IEEE floats.
//!
//! A gate is written at the width that its reader needs, so the formula of a 32-bit rule is made
//! of 32-bit operations although expressions are defined on 128 bits.

use std::collections::{BTreeSet, HashMap};
use std::fmt::Write;

use tilec_match_table::Operator::{self, *};

use super::circuit::{Circuit, Gate, Wire, signed_bits};
use crate::float::{FloatOperator, format, quiet_nan};

/// A product of two 16-bit digits, of which the solver knows only what any product satisfies. What
/// holds for every such function holds for multiplication, and is far easier to decide.
const DIGIT_PRODUCT: &str = "\
(declare-fun some ((_ BitVec 16) (_ BitVec 16)) (_ BitVec 32))
(define-fun ordered ((a (_ BitVec 16)) (b (_ BitVec 16))) (_ BitVec 32)
  (ite (= a #x0000) #x00000000
  (ite (= b #xffff) (bvsub (concat a #x0000) (concat #x0000 a))
  (ite (bvule (some a b) #xfffe0001) (some a b) #x00000000))))
(define-fun product ((a (_ BitVec 16)) (b (_ BitVec 16))) (_ BitVec 32)
  (ite (bvule a b) (ordered a b) (ordered b a)))
";

struct Writer<'a> {
    circuit: &'a Circuit,
    is_abstract: bool,
    names: HashMap<(Wire, u32), String>,
    /// The declarations of the functions that stand for float operations.
    functions: BTreeSet<String>,
    text: String,
}

/// Whether `circuit` multiplies two unknowns.
pub fn has_products(circuit: &Circuit) -> bool {
    let is_unknown = |wire| circuit.as_number(wire).is_none();
    circuit
        .gates
        .iter()
        .any(|gate| matches!(*gate, Gate::Binary(Times, a, b) if is_unknown(a) && is_unknown(b)))
}

/// Whether `circuit` has float arithmetic.
pub fn has_floats(circuit: &Circuit) -> bool {
    circuit.gates.iter().any(|gate| matches!(gate, Gate::Float(..)))
}

/// Declares the variables as `v0`, `v1` and so on, and asserts that `goal` is not zero. In an abstract formula,
/// products and float operations are unknown functions.
pub fn formula(circuit: &Circuit, goal: Wire, is_abstract: bool) -> String {
    let mut text = match (is_abstract, has_floats(circuit)) {
        (true, _) => format!("(set-logic QF_UFBV)\n{DIGIT_PRODUCT}"),
        (false, false) => "(set-logic QF_BV)\n".into(),
        (false, true) => "(set-logic QF_FPBV)\n".into(),
    };
    for (index, variable) in circuit.variables.iter().enumerate() {
        let _ = writeln!(text, "(declare-const v{index} (_ BitVec {}))", variable.bits);
    }
    let mut writer = Writer {
        circuit,
        is_abstract,
        names: HashMap::new(),
        functions: BTreeSet::new(),
        text: String::new(),
    };
    let goal = writer.truth(goal);
    text.extend(writer.functions);
    format!("{text}(assert\n{}{goal}{})\n", writer.text, ")".repeat(writer.names.len()))
}

fn literal(number: i128, bits: u32) -> String {
    format!("(_ bv{} {bits})", number as u128 & u128::MAX >> (128 - bits))
}

/// `text`, of width `from`, cut or extended to `to`.
fn resize(text: &str, from: u32, to: u32, signed: bool) -> String {
    match to.checked_sub(from) {
        Some(0) => text.into(),
        Some(more) => format!("((_ {}_extend {more}) {text})", if signed { "sign" } else { "zero" }),
        None => format!("((_ extract {} 0) {text})", to - 1),
    }
}

impl Writer<'_> {
    fn is_signed(&self, wire: Wire) -> bool {
        self.circuit.ranges[wire].0 < 0
    }

    /// The bits that hold a gate: with a sign only if it can be negative.
    fn width(&self, wire: Wire) -> u32 {
        (signed_bits(self.circuit.ranges[wire]) - u32::from(!self.is_signed(wire))).max(1)
    }

    /// A width that holds both, and whether it includes a sign.
    fn common_width(&self, a: Wire, b: Wire) -> (u32, bool) {
        let signed = self.is_signed(a) || self.is_signed(b);
        let width = |wire| if signed { signed_bits(self.circuit.ranges[wire]) } else { self.width(wire) };
        (width(a).max(width(b)), signed)
    }

    fn truth(&mut self, wire: Wire) -> String {
        let width = self.width(wire);
        format!("(distinct {} {})", self.low(wire, width), literal(0, width))
    }

    /// The name of the low `bits` of a gate.
    fn low(&mut self, wire: Wire, bits: u32) -> String {
        if let Some(number) = self.circuit.as_number(wire) {
            return literal(number, bits);
        }
        if let Some(name) = self.names.get(&(wire, bits)) {
            return name.clone();
        }
        let width = self.width(wire);
        let body = match self.circuit.gates[wire] {
            _ if bits > width => resize(&self.low(wire, width), width, bits, self.is_signed(wire)),
            Gate::Number(number) => literal(number, bits),
            Gate::Variable(index) => resize(&format!("v{index}"), width, bits, true),
            Gate::IfElse(test, a, b) => {
                format!("(ite {} {} {})", self.truth(test), self.low(a, bits), self.low(b, bits))
            }
            Gate::Binary(operator, a, b) => self.binary(operator, a, b, bits),
            Gate::Float(operator, width, operands) => {
                resize(&self.float(operator, width, operands), width, bits, false)
            }
        };
        let name = format!("g{wire}_{bits}");
        // With `define-fun`, z3 takes seconds to read a long chain, and does not count that as work.
        let _ = writeln!(self.text, "(let (({name} {body}))");
        self.names.insert((wire, bits), name.clone());
        name
    }

    fn float(&mut self, operator: FloatOperator, width: u32, operands: [Wire; 3]) -> String {
        if self.is_abstract {
            let (name, wide) = (format!("{operator:?}{width}"), "(_ BitVec 128)");
            self.functions
                .insert(format!("(declare-fun {name} ({wide} {wide} {wide}) (_ BitVec {width}))\n"));
            return format!("({name} {})", operands.map(|wire| self.low(wire, 128)).join(" "));
        }
        let to_float =
            |width| format(width).map(|(exponent, digits)| format!("(_ to_fp {exponent} {digits})"));
        let read = |this: &mut Self, at: usize, width| {
            format!("({} {})", to_float(width).unwrap_or_default(), this.low(operands[at], width))
        };
        let function = match operator {
            FloatOperator::Add => "fp.add".into(),
            FloatOperator::Multiply => "fp.mul".into(),
            FloatOperator::Divide => "fp.div".into(),
            FloatOperator::MultiplyAdd => "fp.fma".into(),
            FloatOperator::SquareRoot => "fp.sqrt".into(),
            FloatOperator::Convert | FloatOperator::FromInteger => to_float(width).unwrap_or_default(),
        };
        let arguments = match operator {
            FloatOperator::Convert => {
                read(self, 0, self.circuit.as_number(operands[1]).unwrap_or_default() as u32)
            }
            FloatOperator::FromInteger => {
                self.low(operands[0], signed_bits(self.circuit.ranges[operands[0]]).max(2))
            }
            _ => (0..operator.operands()).map(|at| read(self, at, width)).collect::<Vec<_>>().join(" "),
        };
        let nan = literal(quiet_nan(width), width);
        format!("(let ((r ({function} RNE {arguments}))) (ite (fp.isNaN r) {nan} (fp.to_ieee_bv r)))")
    }

    fn call(&mut self, function: &str, a: Wire, b: Wire, bits: u32) -> String {
        format!("({function} {} {})", self.low(a, bits), self.low(b, bits))
    }

    fn binary(&mut self, operator: Operator, a: Wire, b: Wire, bits: u32) -> String {
        let count = self.circuit.as_number(b).map(|count| count as u32 & 127);
        let (common, signed) = self.common_width(a, b);
        match (operator, count) {
            (Plus, _) => self.call("bvadd", a, b, bits),
            (Minus, _) => self.call("bvsub", a, b, bits),
            (Times, None) if self.is_abstract => self.long_product(a, b, bits),
            (Times, _) => self.call("bvmul", a, b, bits),
            (BitAnd, _) => self.call("bvand", a, b, bits),
            (BitOr, _) => self.call("bvor", a, b, bits),
            (BitXor, _) => self.call("bvxor", a, b, bits),
            (Remainder, _) => unreachable!("a circuit has a quotient and a product in its place"),
            (Quotient, _) => {
                let width = (common + u32::from(signed)).min(128);
                let quotient = self.call(if signed { "bvsdiv" } else { "bvudiv" }, a, b, width);
                resize(
                    &format!("(ite {} {quotient} {})", self.truth(b), literal(0, width)),
                    width,
                    bits,
                    signed,
                )
            }
            (ShiftRight, Some(count)) if count + bits <= 128 => {
                format!("((_ extract {} {count}) {})", count + bits - 1, self.low(a, count + bits))
            }
            // As a product, the solver can collect it with other multiples of `a` before it looks at bits.
            (ShiftLeft, Some(count)) => {
                format!("(bvmul {} {})", literal(1 << count, bits), self.low(a, bits))
            }
            (ShiftLeft | ShiftRight, _) => {
                let (function, width) = match operator {
                    ShiftLeft => ("bvshl", bits.max(7)),
                    _ => (if self.is_signed(a) { "bvashr" } else { "bvlshr" }, self.width(a).max(7)),
                };
                let shifted = format!(
                    "({function} {} {})",
                    self.low(a, width),
                    resize(&self.low(b, 7), 7, width, false)
                );
                resize(&shifted, width, bits, self.is_signed(a))
            }
            (Equal | Less | AtMost, _) => {
                let sign = if signed { 's' } else { 'u' };
                let test = if operator == Equal {
                    "=".into()
                } else {
                    format!("bv{sign}l{}", if operator == Less { 't' } else { 'e' })
                };
                format!("(ite {} #b1 #b0)", self.call(&test, a, b, common))
            }
            (_, None | Some(0)) => literal(0, bits),
            (SignExtend | ZeroExtend, Some(count)) => self.low(a, bits.min(count)),
            (ReverseBits, Some(count)) => {
                let all = self.low(a, count);
                let reversed = (0..count).map(|at| format!("((_ extract {at} {at}) {all})"));
                resize(
                    &reversed.reduce(|high, low| format!("(concat {high} {low})")).unwrap_or_default(),
                    count,
                    bits,
                    false,
                )
            }
            (CountOnes | BitLength, Some(count)) => {
                let all = self.low(a, count);
                (0..count).fold(literal(0, bits), |below, at| {
                    let bit = format!("((_ extract {at} {at}) {all})");
                    match operator {
                        CountOnes => format!("(bvadd {below} {})", resize(&bit, 1, bits, false)),
                        _ => format!("(ite (= {bit} #b1) {} {below})", literal((at + 1).into(), bits)),
                    }
                })
            }
        }
    }

    /// The low `bits` of a product, by long multiplication.
    fn long_product(&mut self, a: Wire, b: Wire, bits: u32) -> String {
        let width = bits.next_multiple_of(16).max(32);
        let (a, b) = (self.low(a, width), self.low(b, width));
        let digit = |number: &str, at: u32| format!("((_ extract {} {at}) {number})", at + 15);
        let mut sum = String::from("(bvadd");
        for left in (0..width).step_by(16) {
            for right in (0..width - left).step_by(16) {
                let product =
                    resize(&format!("(product {} {})", digit(&a, left), digit(&b, right)), 32, width, false);
                let _ = write!(sum, " (bvshl {product} {})", literal((left + right).into(), width));
            }
        }
        resize(&(sum + ")"), width, bits, false)
    }
}
