//! The intrinsics that a vectorizer leaves, which work on the lanes of vectors one by one.

use tilec_diagnostics::Result;
use tilec_lir::{Instruction, Intrinsic, Value, refuse};
use tilec_mir::{Predicate, Type, VReg, op};

use crate::body::{Body, Registers};

impl Body<'_> {
    /// The result of a call of one of them.
    pub fn lane_intrinsic(
        &mut self,
        call: &Instruction,
        intrinsic: Intrinsic,
        arguments: &[Value],
    ) -> Result<VReg> {
        let (ty, types) = (self.low_type(call.ty), &self.source.types);
        let mismatch = || refuse(call, format!("these are not the types of `llvm.{}`", intrinsic.name()));
        if arguments.iter().any(|&argument| types.lane_bits(self.source.type_of(argument)) == 0) {
            return Err(mismatch());
        }
        let inputs: Registers = arguments.iter().map(|&argument| self.value(argument)).collect();
        let shapes: Vec<Type> = inputs.iter().map(|&input| self.build.ty(input)).collect();
        Ok(match (intrinsic, &inputs[..]) {
            (Intrinsic::TrailingZeroLanes, &[vector, _]) => {
                let lanes = shapes[0].lanes();
                let none = self.build.int(ty, lanes.into());
                (0..lanes).rev().fold(none, |later, index| {
                    let (is_set, here) = (self.is_lane_set(vector, index), self.build.int(ty, index.into()));
                    self.build.select(is_set, here, later)
                })
            }
            (Intrinsic::LastActiveLane, &[vector, mask, none])
                if shapes[1].lanes() == shapes[0].lanes() && [shapes[0].lane(), shapes[2]] == [ty, ty] =>
            {
                (0..shapes[0].lanes()).fold(none, |earlier, index| {
                    let (is_set, here) = (self.is_lane_set(mask, index), self.lane(vector, index));
                    self.build.select(is_set, here, earlier)
                })
            }
            (Intrinsic::ActiveLaneMask, &[first, end]) if shapes[0] == shapes[1] && ty.lane_bits() == 1 => {
                let left = self.build.binary(op::G_USUBSAT, end, first);
                let left = self.build.resize(op::G_ZEXT, Type::scalar(shapes[0].bits().max(u16::BITS)), left);
                self.build_lanes(ty, |body, index| {
                    let index = body.build.func.int(body.build.func.ty(left), index.into());
                    body.build.compare(Predicate::Ult, index, left)
                })
            }
            (Intrinsic::StepVector | Intrinsic::OldStepVector, []) => {
                self.build_lanes(ty, |body, index| body.build.int(ty.lane(), index.into()))
            }
            (Intrinsic::Reverse | Intrinsic::OldReverse, &[vector]) if shapes[0] == ty => {
                self.build_lanes(ty, |body, index| body.lane(vector, ty.lanes() - 1 - index))
            }
            (Intrinsic::PartialSum | Intrinsic::OldPartialSum, &[start, terms])
                if shapes[0] == ty && shapes[1].lane() == ty.lane() =>
            {
                self.build_lanes(ty, |body, index| {
                    let first = body.lane(start, index);
                    (index..shapes[1].lanes()).step_by(ty.lanes() as usize).fold(first, |sum, term| {
                        let term = body.lane(terms, term);
                        body.build.binary(op::G_ADD, sum, term)
                    })
                })
            }
            _ => return Err(mismatch()),
        })
    }

    fn is_lane_set(&mut self, vector: VReg, index: u32) -> VReg {
        let lane = self.lane(vector, index);
        let zero = self.build.func.int(self.build.func.ty(lane), 0);
        self.build.compare(Predicate::Ne, lane, zero)
    }

    fn build_lanes(&mut self, ty: Type, mut make: impl FnMut(&mut Self, u32) -> VReg) -> VReg {
        let lanes: Registers = (0..ty.lanes()).map(|index| make(self, index)).collect();
        self.join_lanes(ty, &lanes)
    }
}
