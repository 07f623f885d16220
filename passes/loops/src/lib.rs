//! Optimizations of loops, addresses and memory accesses.
//!
//! They work on SSA form, most of them between legalization and selection, when every scalar is a word;
//! one that needs a stage leaves a function at any other alone.
//! They follow the target's [`CostModel`]. Those that work on the lanes of a word are also given a
//! [`PackedUnit`].

mod addresses;
mod advance;
mod body;
mod cut;
mod estimate;
mod floats;
mod hoist;
mod induction;
mod interleave;
mod linear;
mod nest;
mod overlap;
mod pipeline;
mod post_increment;
mod reassociate;
mod remarks;
mod strength;
mod unroll;
mod unswitch;
mod vector;

use tilec_mir::*;

pub use addresses::place_addresses;
pub use floats::{FLOAT_OPTIONS, inline_floats};
pub use hoist::licm;
pub use interleave::interleave;
pub use pipeline::pipeline_loops;
pub use post_increment::{PostIncrements, post_increment};
pub use reassociate::reassociate;
pub use strength::strength_reduce;
pub use unroll::{UNROLL_OPTIONS, unroll};
pub use unswitch::unswitch;
pub use vector::{vectorize, widen_loads};

/// What a processor can do with the lanes of a 32-bit word.
#[derive(Clone, Copy)]
pub struct PackedUnit {
    /// The features of the processor.
    pub features: u32,
    /// Whether a processor with these features does a generic operation on a whole vector of this type.
    pub is_packed: fn(u32, Opcode, Type) -> bool,
    /// An instruction that shifts the pair of its first two inputs, low word first, right by as many
    /// bytes as the low two bits of its third say.
    pub byte_funnel: Option<Opcode>,
}

impl PackedUnit {
    fn has_vector(&self, opcode: Opcode, ty: Type) -> bool {
        (self.is_packed)(self.features, opcode, ty)
    }
}

/// Whether `inst` is a load that is neither volatile nor atomic.
#[inline]
fn is_plain_load(func: &Function, inst: Inst) -> bool {
    matches!(func[inst].opcode, op::G_LOAD | op::G_ZEXTLOAD | op::G_SEXTLOAD) && !func.has_side_effects(inst)
}

/// The address of a generic load or store.
#[inline]
fn address_of(func: &Function, inst: Inst) -> Option<VReg> {
    match func[inst].opcode {
        op::G_LOAD | op::G_ZEXTLOAD | op::G_SEXTLOAD => Some(func.input(inst, 0)),
        op::G_STORE => Some(func.input(inst, 1)),
        _ => None,
    }
}

/// Whether two loads or stores may not change places.
fn must_keep_order(func: &Function, earlier: Inst, later: Inst) -> bool {
    match func.access(earlier).zip(func.access(later)) {
        Some((first, second)) if func.has_side_effects(later) => func.may_overwrite(second, first),
        Some((first, second)) => func.has_side_effects(earlier) && func.may_alias(first, second),
        None => true,
    }
}
