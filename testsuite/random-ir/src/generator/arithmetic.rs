//! Statements on integers and floats, scalar or lane by lane.

use super::Generator;
use super::types::{BOOL, Ty, WORD, literal};

const INT_TESTS: [&str; 10] = ["eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"];
const FLOAT_TESTS: [&str; 16] = [
    "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "uno", "ueq", "ugt", "uge", "ult", "ule", "une", "true",
    "false",
];

impl Generator {
    fn int_type(&mut self) -> Ty {
        self.type_where(Ty::is_int).unwrap_or(WORD)
    }

    /// An opcode with some of the flags that it can have.
    pub(super) fn flagged(&mut self, opcode: &str) -> String {
        let flags: &[&str] = match opcode {
            "add" | "sub" | "mul" | "shl" | "trunc" => &["", " nsw", " nuw", " nuw nsw"],
            "udiv" | "sdiv" | "lshr" | "ashr" => &["", " exact"],
            "or" => &["", " disjoint"],
            "zext" | "uitofp" => &["", " nneg"],
            "getelementptr" => &["", " inbounds", " inbounds"],
            _ => &[""],
        };
        format!("{opcode}{}", self.pick(flags))
    }

    pub(super) fn binary(&mut self, opcode: &str, ty: &Ty, a: &str, b: &str) -> String {
        let opcode = self.flagged(opcode);
        self.emit(format!("{opcode} {ty} {a}, {b}"))
    }

    pub(super) fn cast(&mut self, opcode: &str, value: &str, from: &Ty, to: &Ty) -> String {
        let opcode = self.flagged(opcode);
        self.emit(format!("{opcode} {from} {value} to {to}"))
    }

    fn choose(&mut self, test: &str, ty: &Ty, a: &str, b: &str) -> String {
        self.emit(format!("select {} {test}, {ty} {a}, {ty} {b}", ty.with_lane(BOOL)))
    }

    pub(super) fn integer_operation(&mut self) {
        let ty = self.int_type();
        let (a, b) = (self.value(&ty), self.value_or_constant(&ty));
        let opcode = self.pick(&["add", "add", "sub", "mul", "and", "and", "or", "xor"]);
        let result =
            if self.chance(15) { self.binary(opcode, &ty, &b, &a) } else { self.binary(opcode, &ty, &a, &b) };
        self.keep(result, &ty);
    }

    fn small_amount(&mut self, ty: &Ty) -> String {
        let (width, any) = (ty.width(), self.random.u32(..));
        if self.chance(60) {
            return ty.splat(self.pick(&[1, 2, 3, 8, 16, 24, 31, 32, width - 1, any, any, any]) % width);
        }
        let amount = self.value(ty);
        match width.is_power_of_two() {
            true => self.binary("and", ty, &amount, &ty.splat(width - 1)),
            false => self.binary("urem", ty, &amount, &ty.splat(literal(width.into(), width))),
        }
    }

    pub(super) fn shift(&mut self) {
        let (ty, opcode) = (self.int_type(), self.pick(&["shl", "lshr", "ashr"]));
        let value = if self.chance(15) { self.constant(&ty) } else { self.value(&ty) };
        let result = if self.chance(10) && ty.width() > 2 {
            // Poison that is never selected.
            let (amount, otherwise) = (self.value(&ty), self.value_or_constant(&ty));
            let shifted = self.binary(opcode, &ty, &value, &amount);
            let is_small = self.emit(format!("icmp ult {ty} {amount}, {}", ty.splat(ty.width())));
            self.choose(&is_small, &ty, &shifted, &otherwise)
        } else {
            let amount = self.small_amount(&ty);
            self.binary(opcode, &ty, &value, &amount)
        };
        self.keep(result, &ty);
    }

    pub(super) fn division(&mut self) {
        let (ty, opcode) = (self.int_type(), self.pick(&["udiv", "sdiv", "urem", "srem"]));
        if ty.width() < 3 {
            return;
        }
        let dividend = self.value(&ty);
        let divisor = if self.chance(55) {
            let (any, power) =
                (self.random.i64(..) >> self.random.u32(..64), 1 << self.random.u32(..ty.width().min(64)));
            let number = literal(
                self.pick(&[3, 5, 7, 10, 255, 641, any, any, power, power])
                    .wrapping_mul(self.pick(&[1, 1, -1])),
                ty.width(),
            );
            ty.splat(if number == 0 || number == -1 { 1 } else { number })
        } else {
            let any = self.value(&ty);
            let next = self.binary("add", &ty, &any, &ty.splat(1));
            let is_safe = self.emit(format!("icmp ugt {ty} {next}, {}", ty.splat(1)));
            self.choose(&is_safe, &ty, &any, &ty.splat(3))
        };
        let result = self.binary(opcode, &ty, &dividend, &divisor);
        self.keep(result, &ty);
    }

    pub(super) fn integer_intrinsic(&mut self) {
        let ty = self.int_type();
        let (a, b) = (self.value(&ty), self.value_or_constant(&ty));
        let result = match self.random.u32(..12) {
            0..5 => {
                let name = self
                    .pick(&["smin", "smax", "umin", "umax", "sadd.sat", "uadd.sat", "ssub.sat", "usub.sat"]);
                self.uniform(name, &ty, &[&a, &b])
            }
            5 | 6 => {
                let name = self.pick(&["abs", "ctlz", "cttz"]);
                self.intrinsic(&format!("{name}.{}", ty.suffix()), &ty, &[(&ty, &a), (&BOOL, "false")])
            }
            7 | 8 => {
                let name = self.pick(&[
                    "ctpop",
                    "bitreverse",
                    if ty.width().is_multiple_of(16) { "bswap" } else { "ctpop" },
                ]);
                self.uniform(name, &ty, &[&a])
            }
            9 | 10 => {
                let (name, amount, low) =
                    (self.pick(&["fshl", "fshr"]), self.value_or_constant(&ty), self.pick(&[&a, &b]));
                self.uniform(name, &ty, &[&a, low, &amount])
            }
            _ if self.chance(50) && ty.width() > 1 => {
                let name = format!("{}.{1}.{1}", self.pick(&["scmp", "ucmp"]), ty.suffix());
                self.intrinsic(&name, &ty, &[(&ty, &a), (&ty, &b)])
            }
            _ => {
                let (name, amount) = (self.pick(&["sshl.sat", "ushl.sat"]), self.small_amount(&ty));
                self.uniform(name, &ty, &[&a, &amount])
            }
        };
        self.keep(result, &ty);
    }

    pub(super) fn overflow(&mut self) {
        let ty = self.int_type();
        let (a, b) = (self.value(&ty), self.value_or_constant(&ty));
        let pair = Ty::Struct { fields: [ty.clone(), ty.with_lane(BOOL)].into(), packed: false };
        let name = format!(
            "{}.with.overflow.{}",
            self.pick(&["sadd", "uadd", "ssub", "usub", "smul", "umul"]),
            ty.suffix()
        );
        let result = self.intrinsic(&name, &pair, &[(&ty, &a), (&ty, &b)]);
        self.define(&ty, format!("extractvalue {pair} {result}, 0"));
        self.define(&ty.with_lane(BOOL), format!("extractvalue {pair} {result}, 1"));
    }

    pub(super) fn idiom(&mut self) {
        let ty = self.int_type();
        let (a, b) = (self.value(&ty), self.value(&ty));
        let result = self.idiom_on(&ty, &a, &b);
        self.keep(result, &ty);
    }

    /// A shape that optimizers look for, or a near miss of one.
    pub(super) fn idiom_on(&mut self, ty: &Ty, a: &str, b: &str) -> String {
        let width = ty.width();
        match self.random.u32(..8) {
            0..4 if width <= 64 => self.widened_idiom(ty, a, b),
            4 => {
                let (up, any) = (self.random.u32(..width), self.random.u32(..width));
                let (down, back) =
                    (self.pick(&[up, any, (width - up) % width]), self.pick(&["lshr", "ashr"]));
                let high = self.binary("shl", ty, a, &ty.splat(up));
                if self.chance(50) {
                    return self.binary(back, ty, &high, &ty.splat(down));
                }
                let source = self.pick(&[a, b]);
                let low = self.binary("lshr", ty, source, &ty.splat(down));
                self.binary("or", ty, &high, &low)
            }
            5 => {
                let field =
                    (self.random.i64(..) | 1).wrapping_sub(1) as u64 | u64::MAX >> self.random.u32(32..64);
                let mask = self.pick(&[field as i64, (1 << (field % 33)) - 1, 0xff])
                    << self.random.u32(..width.min(64));
                let (inside, outside) = (ty.splat(literal(mask, width)), ty.splat(literal(!mask, width)));
                let (a, b) = (self.binary("and", ty, a, &inside), self.binary("and", ty, b, &outside));
                self.binary("or", ty, &a, &b)
            }
            6 => {
                let (test, zero) = (self.pick(&INT_TESTS), ty.splat(0));
                let (forward, backward) = (self.binary("sub", ty, a, b), self.binary("sub", ty, b, a));
                let holds = self.emit(format!("icmp {test} {ty} {a}, {b}"));
                let (first, second) = self.pick(&[
                    (a, b),
                    (b, a),
                    (&forward, &backward),
                    (&forward, &zero),
                    (&backward, &forward),
                ]);
                self.choose(&holds, ty, first, second)
            }
            _ => {
                let opcode = self.pick(&["add", "sub", "and", "or", "xor", "mul"]);
                self.binary(opcode, ty, a, b)
            }
        }
    }

    /// Arithmetic as C writes it: extended, done in a wider type, and cut back.
    fn widened_idiom(&mut self, ty: &Ty, a: &str, b: &str) -> String {
        let (width, extend) = (ty.width(), self.pick(&["zext", "sext"]));
        let wide = ty.with_lane(Ty::Int(if width < 32 && self.chance(80) { 32 } else { 2 * width }));
        let other = if self.chance(90) { extend } else { "zext" };
        let (a, b) = (self.cast(extend, a, ty, &wide), self.cast(other, b, ty, &wide));
        let (opcode, down) = (self.pick(&["add", "add", "sub", "sub", "mul"]), self.pick(&["lshr", "ashr"]));
        let mut result = self.binary(opcode, &wide, &a, &b);
        result = match opcode {
            "mul" => self.binary(down, &wide, &result, &wide.splat(width)),
            _ if self.chance(50) && width < 63 => {
                let top = if extend == "sext" { 1i64 << (width - 1) } else { 1 << width };
                let bottom = if extend == "sext" { -top } else { 0 };
                let floored = self.uniform("smax", &wide, &[&result, &wide.splat(bottom)]);
                self.uniform("smin", &wide, &[&floored, &wide.splat(top - 1)])
            }
            "add" => {
                let rounding = wide.splat(self.pick(&[1, 1, 0]));
                let rounded = self.binary("add", &wide, &result, &rounding);
                self.binary(down, &wide, &rounded, &wide.splat(1))
            }
            _ => self.intrinsic(
                &format!("abs.{}", wide.suffix()),
                &wide,
                &[(&wide, &result), (&BOOL, "false")],
            ),
        };
        self.cast("trunc", &result, &wide, ty)
    }

    /// A new comparison, whose result has the type `shape`.
    pub(super) fn condition(&mut self, shape: &Ty) -> String {
        let found = self.existing(|ty| ty.width() > 1 && ty.with_lane(BOOL) == *shape);
        let (a, ty) = found.unwrap_or_else(|| (self.value(&shape.with_lane(WORD)), shape.with_lane(WORD)));
        let b = self.value_or_constant(&ty);
        if ty.is_float() {
            let test = self.pick(&FLOAT_TESTS);
            return self.emit(format!("fcmp {test} {ty} {a}, {b}"));
        }
        // A comparison of two random numbers rarely goes both ways. A test of a few bits does.
        let (a, b) = match self.chance(30) {
            true => {
                let (bits, shift) = (self.pick(&[1, 1, 3]), self.random.u32(..ty.width().min(60)));
                (self.binary("and", &ty, &a, &ty.splat(literal(bits << shift, ty.width()))), ty.splat(0))
            }
            false => (a, b),
        };
        let test = self.pick(&INT_TESTS);
        self.emit(format!("icmp {test} {ty} {a}, {b}"))
    }

    pub(super) fn select(&mut self) {
        let ty = self.some_type();
        let (a, b) = (self.value_or_constant(&ty), self.value_or_constant(&ty));
        let shape = if self.chance(70) { ty.with_lane(BOOL) } else { BOOL };
        let test = if self.chance(70) { self.condition(&shape) } else { self.value(&shape) };
        if self.chance(20) {
            self.keep(test.clone(), &shape);
        }
        self.define(&ty, format!("select {shape} {test}, {ty} {a}, {ty} {b}"));
    }

    pub(super) fn conversion(&mut self) {
        let Some((value, from)) = self.existing(|ty| ty.width() > 0) else { return };
        let lane = self
            .type_where(|ty| ty.width() > 0 && ty.width() * from.lanes() <= 512)
            .unwrap_or(WORD)
            .lane()
            .clone();
        let to = from.with_lane(lane);
        let result = self.convert(&value, &from, &to);
        self.keep(result, &to);
    }

    pub(super) fn resize(&mut self, value: &str, from: &Ty, to: &Ty) -> String {
        let extend = self.pick(&["zext", "sext"]);
        match from.width().cmp(&to.width()) {
            std::cmp::Ordering::Less => self.cast(extend, value, from, to),
            std::cmp::Ordering::Equal => value.to_owned(),
            std::cmp::Ordering::Greater => self.cast("trunc", value, from, to),
        }
    }

    /// Some conversion between two types of one shape.
    pub(super) fn convert(&mut self, value: &str, from: &Ty, to: &Ty) -> String {
        let sign = self.pick(&["s", "u"]);
        match (from.is_float(), to.is_float()) {
            _ if from == to => self.emit(format!("freeze {from} {value}")),
            _ if from.width() == to.width() && self.chance(30) => {
                let value = self.without_nan_bits(value, from);
                self.cast("bitcast", &value, from, to)
            }
            (false, false) => self.resize(value, from, to),
            (false, true) => self.cast(&format!("{sign}itofp"), value, from, to),
            (true, true) => {
                self.cast(if from.width() < to.width() { "fpext" } else { "fptrunc" }, value, from, to)
            }
            _ if self.chance(40) || from.width() == 16 => self.intrinsic(
                &format!("fpto{sign}i.sat.{}.{}", to.suffix(), from.suffix()),
                to,
                &[(from, value)],
            ),
            (true, false) => {
                let limit = 2f64.powi(to.width().min(127) as i32 - i32::from(sign == "s"));
                let [low, high] = [if sign == "s" { -limit } else { -1.0 }, limit]
                    .map(|bound| from.splat(format!("0x{:016X}", bound.to_bits())));
                let converted = self.cast(&format!("fpto{sign}i"), value, from, to);
                let (above, below) = (
                    self.emit(format!("fcmp ogt {from} {value}, {low}")),
                    self.emit(format!("fcmp olt {from} {value}, {high}")),
                );
                let fits = self.binary("and", &to.with_lane(BOOL), &above, &below);
                self.choose(&fits, to, &converted, &to.splat(0))
            }
        }
    }

    /// The sign and payload of a computed NaN are not specified, so a number takes its place.
    pub(super) fn without_nan_bits(&mut self, value: &str, ty: &Ty) -> String {
        if !ty.is_float() {
            return value.to_owned();
        }
        let is_nan = self.emit(format!("fcmp uno {ty} {value}, {value}"));
        self.choose(&is_nan, ty, &ty.splat("77.0"), value)
    }

    pub(super) fn float_operation(&mut self) {
        let Some(ty) = self.type_where(Ty::is_float) else { return };
        let (a, b) = (self.value(&ty), self.value_or_constant(&ty));
        let result = match self.random.u32(..14) {
            0..8 => {
                let opcode = self.pick(&["fadd", "fsub", "fmul", "fdiv"]);
                self.binary(opcode, &ty, &a, &b)
            }
            8 => self.emit(format!("fneg {ty} {a}")),
            9 => self.uniform("fabs", &ty, &[&a]),
            10 => {
                let sign = self.without_nan_bits(&b, &ty);
                self.uniform("copysign", &ty, &[&a, &sign])
            }
            11 => {
                let name = self.pick(&["minimum", "maximum"]);
                self.uniform(name, &ty, &[&a, &b])
            }
            12 => {
                // Adding zero quiets a signalling NaN before, and hides the choice between two zeros after.
                let (name, zero) = (self.pick(&["minnum", "maxnum"]), ty.splat("0.0"));
                let (a, b) = (self.binary("fadd", &ty, &a, &zero), self.binary("fadd", &ty, &b, &zero));
                self.uniform(name, &ty, &[&a, &b])
            }
            _ => {
                let (classes, shape) = (self.random.u32(..256) << 2 | self.pick(&[0, 3]), ty.with_lane(BOOL));
                let holds = self.intrinsic(
                    &format!("is.fpclass.{}", ty.suffix()),
                    &shape,
                    &[(&ty, &a), (&WORD, &classes.to_string())],
                );
                return self.keep(holds, &shape);
            }
        };
        self.keep(result, &ty);
    }
}
