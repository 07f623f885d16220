//! Optimizations of loops, addresses and memory accesses.
//!
//! They work on SSA form, most of them between legalization and selection, when every scalar is a word;
//! one that needs a stage leaves a function at any other alone.
//! The machine they have in mind issues a few operations and one memory access in a cycle, and its
//! loads and stores take a bare register. What else they must know of it is in a [`Machine`].

mod addresses;
mod advance;
mod body;
mod estimate;
mod hoist;
mod induction;
mod interleave;
mod linear;
mod nest;
mod overlap;
mod pipeline;
mod post_increment;
mod reassociate;
mod strength;
mod unroll;
mod unswitch;
mod vector;

use tilec_mir::*;

pub use addresses::place_addresses;
pub use hoist::licm;
pub use interleave::interleave;
pub use pipeline::pipeline_loops;
pub use post_increment::{PostIncrements, post_increment};
pub use reassociate::reassociate;
pub use strength::strength_reduce;
pub use unroll::unroll;
pub use unswitch::unswitch;
pub use vector::{vectorize, widen_loads};

/// What the loop and address passes know about a target before selection.
#[derive(Clone, Copy)]
pub struct Machine {
    /// The operations that a cycle holds besides a load or store. A branch counts as one.
    pub operations_per_cycle: u8,
    /// The cycles that a load or a multiplication of half words takes.
    pub long_latency: u32,
    /// The features of the processor.
    pub features: u32,
    /// Whether a processor with these features does a generic operation on a whole vector of this type.
    pub is_packed: fn(u32, Opcode, Type) -> bool,
    /// An instruction that shifts the pair of its first two inputs, low word first, right by as many
    /// bytes as the low two bits of its third say.
    pub byte_funnel: Option<Opcode>,
}

impl Machine {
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
