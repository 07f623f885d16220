//! Statements that take vectors and aggregates apart and put them together.

use super::Generator;
use super::types::{Ty, WORD, joined};

impl Generator {
    fn lane_index(&mut self, lanes: u32) -> String {
        if self.chance(70) {
            return format!("i{} {}", self.pick(&[32, 64]), self.random.u32(..lanes));
        }
        let any = self.value(&WORD);
        format!("i32 {}", self.binary("urem", &WORD, &any, &lanes.to_string()))
    }

    pub(super) fn vector_operation(&mut self) {
        let Some(ty) = self.type_where(|ty| matches!(ty, Ty::Vector(..))) else { return };
        let (vector, lane, lanes) = (self.value(&ty), ty.lane(), ty.lanes());
        match self.random.u32(..9) {
            0 | 1 => {
                let index = self.lane_index(lanes);
                self.define(lane, format!("extractelement {ty} {vector}, {index}"));
            }
            2 | 3 => {
                let (element, index) = (self.value_or_constant(lane), self.lane_index(lanes));
                self.define(&ty, format!("insertelement {ty} {vector}, {lane} {element}, {index}"));
            }
            4 | 5 => self.shuffle(&vector, &ty),
            6 => {
                let element = self.value(lane);
                let first = self.emit(format!("insertelement {ty} poison, {lane} {element}, i32 0"));
                self.define(
                    &ty,
                    format!("shufflevector {ty} {first}, {ty} poison, <{lanes} x i32> zeroinitializer"),
                );
            }
            7 if ty.is_int() => {
                let name =
                    self.pick(&["add", "add", "mul", "and", "or", "xor", "smin", "smax", "umin", "umax"]);
                let total =
                    self.intrinsic(&format!("vector.reduce.{name}.{}", ty.suffix()), lane, &[(&ty, &vector)]);
                self.keep(total, lane);
            }
            _ => {
                let counts: Vec<u32> = (1..=16).filter(|&count| ty.bits().is_multiple_of(count)).collect();
                let count = self.pick(&counts);
                let (to, vector) = (
                    Ty::Vector(count, Ty::Int(ty.bits() / count).into()),
                    self.without_nan_bits(&vector, &ty),
                );
                self.define(&to, format!("bitcast {ty} {vector} to {to}"));
            }
        }
    }

    fn shuffle(&mut self, vector: &str, ty: &Ty) {
        let (other, lanes) = (self.value_or_constant(ty), ty.lanes());
        let count = if self.chance(70) { lanes } else { self.random.u32(1..=(2 * lanes).min(8)) };
        let (pattern, start) = (self.random.u32(..5), self.random.u32(..2 * lanes));
        let mask = (0..count).map(|lane| match pattern {
            0 => lane / 2 + lane % 2 * lanes + start % 2 * (lanes / 2),
            1 => 2 * lane + start % 2,
            2 => lane + start,
            _ => self.random.u32(..),
        });
        let mask = joined(mask.map(|index| format!("i32 {}", index % (2 * lanes))));
        let result = Ty::Vector(count, ty.lane().clone().into());
        self.define(&result, format!("shufflevector {ty} {vector}, {ty} {other}, <{count} x i32> <{mask}>"));
    }

    /// Indices into an aggregate, each after a comma, and the type that they lead to.
    pub(super) fn path_into(&mut self, ty: &Ty, prefix: &str) -> (String, Ty) {
        let (mut path, mut current) = (String::new(), ty.clone());
        while let Some(members) =
            current.members().filter(|members| !members.is_empty() && (path.is_empty() || self.chance(70)))
        {
            let index = self.random.usize(..members.len());
            path += &format!(", {prefix}{index}");
            current = members[index].clone();
        }
        (path, current)
    }

    pub(super) fn aggregate_operation(&mut self) {
        let Some(ty) = self.type_where(|ty| ty.members().is_some_and(|members| !members.is_empty())) else {
            return;
        };
        if self.chance(15) {
            let mut whole = self.pick(&["poison", "undef"]).to_owned();
            for (index, member) in ty.members().unwrap_or_default().iter().enumerate() {
                let part = self.value_or_constant(member);
                whole = self.emit(format!("insertvalue {ty} {whole}, {member} {part}, {index}"));
            }
            return self.keep(whole, &ty);
        }
        let (whole, (path, member)) = (self.value(&ty), self.path_into(&ty, ""));
        if self.chance(50) {
            self.define(&member, format!("extractvalue {ty} {whole}{path}"));
        } else {
            let part = self.value_or_constant(&member);
            self.define(&ty, format!("insertvalue {ty} {whole}, {member} {part}{path}"));
        }
    }
}
