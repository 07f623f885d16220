//! The float intrinsics that become calls to the C library, a lane at a time.

use tilec_lir::{Instruction, Intrinsic, Value};
use tilec_mir::{Access, Constant, Type, VReg, op};

use crate::body::{Body, Registers};

/// The name of the function for doubles.
pub fn library_function(intrinsic: Intrinsic) -> Option<&'static str> {
    use Intrinsic::*;
    match intrinsic {
        // Few libraries have `roundeven`, and with one rounding mode it is the same.
        RoundEven => Some("rint"),
        Floor | Ceil | Trunc | Rint | NearbyInt | Round | Sin | Cos | Tan | Asin | Acos | Atan | Atan2
        | Sinh | Cosh | Tanh | SinCos | Exp | Exp2 | Exp10 | Log | Log2 | Log10 | Pow | PowInteger
        | Ldexp | Frexp | Modf | LRound | LLRound | LRint | LLRint => Some(intrinsic.name()),
        _ => None,
    }
}

impl Body<'_> {
    pub fn call_math(
        &mut self,
        call: &Instruction,
        intrinsic: Intrinsic,
        function: &str,
        arguments: &[Value],
    ) {
        let arguments: Registers = arguments.iter().map(|&argument| self.value(argument)).collect();
        let mut results = Vec::new();
        self.source
            .types
            .for_each_leaf(call.ty, 0, &mut |leaf, _| results.push((self.low_type(leaf), Registers::new())));
        for lane in 0..results[0].0.lanes() {
            let lanes: Registers = arguments.iter().map(|&argument| self.lane(argument, lane)).collect();
            let values = self.call_on_lane(intrinsic, function, &lanes, results[results.len() - 1].0.lane());
            results.iter_mut().zip(values).for_each(|(result, value)| result.1.push(value));
        }
        let leaves: Registers = results.iter().map(|(ty, lanes)| self.join_lanes(*ty, lanes)).collect();
        self.define_leaves(call, &leaves);
    }

    pub fn convert_float(&mut self, ty: Type, value: VReg) -> VReg {
        match self.build.ty(value).bits().cmp(&ty.bits()) {
            std::cmp::Ordering::Less => self.build.unary(op::G_FPEXT, ty, value),
            std::cmp::Ordering::Equal => value,
            std::cmp::Ordering::Greater => self.build.unary(op::G_FPTRUNC, ty, value),
        }
    }

    /// The one or two results for one lane. `last` is the type of the last of them.
    fn call_on_lane(
        &mut self,
        intrinsic: Intrinsic,
        function: &str,
        arguments: &[VReg],
        last: Type,
    ) -> [VReg; 2] {
        // The library has nothing for halves.
        let narrow = self.build.ty(arguments[0]);
        let (ty, suffix, mode) = match narrow.bits() {
            128 => (narrow, "f128", "tf"),
            64 => (narrow, "", "df"),
            _ => (Type::S32, "f", "sf"),
        };
        let x = self.convert_float(ty, arguments[0]);
        let call = |body: &mut Self, name: &str, floats: &[VReg], integer: Option<VReg>| {
            let name = if name == "powi" { format!("__powi{mode}2") } else { format!("{name}{suffix}") };
            let result = body.call_library(&name, floats, integer, (ty, true));
            body.convert_float(narrow, result)
        };
        match intrinsic {
            Intrinsic::SinCos => [call(self, "sin", &[x], None), call(self, "cos", &[x], None)],
            Intrinsic::Frexp | Intrinsic::Modf => {
                let stored = if intrinsic == Intrinsic::Modf { ty } else { Type::S32 };
                let slot = self.build.frame.add_local(stored.bytes(), stored.bytes());
                let address = self.build.address(Constant::Slot(slot, 0));
                let first = call(self, function, &[x], Some(address));
                let second =
                    self.build.load(op::G_LOAD, stored, address, Access::new(stored.bytes(), stored.bytes()));
                match intrinsic {
                    Intrinsic::Modf => [first, self.convert_float(last, second)],
                    _ => [first, self.build.resize(op::G_SEXT, last, second)],
                }
            }
            Intrinsic::LRound | Intrinsic::LLRound | Intrinsic::LRint | Intrinsic::LLRint => {
                let (prefix, returned) =
                    if last.bits() > 32 { ("ll", Type::S64) } else { ("l", self.build.word_type()) };
                let name = format!("{prefix}{}{suffix}", function.trim_start_matches('l'));
                let result = self.call_library(&name, &[x], None, (returned, false));
                [self.build.resize(op::G_SEXT, last, result); 2]
            }
            Intrinsic::PowInteger | Intrinsic::Ldexp => {
                let mut exponent = arguments[1];
                if self.build.ty(exponent).bits() > 32 {
                    exponent = self.build.binary_int(op::G_SMIN, exponent, i32::MAX.into());
                    exponent = self.build.binary_int(op::G_SMAX, exponent, i32::MIN.into());
                }
                let exponent = self.build.resize(op::G_SEXT, Type::S32, exponent);
                [call(self, function, &[x], Some(exponent)); 2]
            }
            _ => {
                let mut floats: Registers = smallvec::smallvec![x];
                floats.extend(arguments[1..].iter().map(|&argument| self.convert_float(ty, argument)));
                [call(self, function, &floats, None); 2]
            }
        }
    }
}
