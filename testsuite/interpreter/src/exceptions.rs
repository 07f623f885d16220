//! Unwinding, and the functions of the C++ library that throw and catch.
//!
//! A type matches only itself. Landing pads run as an exception passes, so a program must catch all it throws.

use std::collections::HashMap;

use cranelift_entity::EntityRef;
use tilec_lir::{Block, Clause, Flags, Function, Global};

use crate::machine::{Machine, Step, Stop};
use crate::memory::Access;
use crate::value::Datum;

/// The room for all that a program throws.
pub const HEAP_BYTES: u64 = 1 << 16;
pub const ALLOCATOR: &str = "__cxa_allocate_exception";

#[derive(Default)]
pub struct Thrown {
    /// The part of the heap that is free.
    pub free: std::ops::Range<u32>,
    /// The address of each exception's type.
    types: HashMap<u32, u32>,
}

/// The selector of the type at `address`, which is 0 for any type. A program must not show it.
pub fn selector(address: u32) -> Datum {
    Datum::number(address + 1)
}

impl Machine<'_> {
    /// Runs a function of the C++ library, if `name` is one.
    pub fn cxx_library(&mut self, name: &str, arguments: &[u32]) -> Access<Option<Step<Datum>>> {
        Ok(Some(Ok(match (name, arguments) {
            (ALLOCATOR, &[size]) => {
                let start = self.thrown.free.start;
                self.thrown.free.start = start.saturating_add(size.max(1)).saturating_add(15) & !15;
                if self.thrown.free.is_empty() {
                    return Err("the program has thrown too much");
                }
                Datum::number(start)
            }
            ("__cxa_throw", &[object, ty, 0]) => {
                self.thrown.types.insert(object, ty);
                return Ok(Some(Err(Stop::Unwind(object))));
            }
            ("__cxa_begin_catch", &[object]) => Datum::number(object),
            ("__cxa_end_catch", []) => Datum::POISON,
            _ => return Ok(None),
        })))
    }

    /// What the `landingpad` of `block` gives, if it stops `exception`.
    pub fn landing(&self, function: &Function, block: Block, exception: u32) -> Option<Datum> {
        let (pad, &thrown) = (function.landing_pad(block)?, self.thrown.types.get(&exception)?);
        let address = |ty: Option<Global>| ty.map_or(0, |ty| self.addresses[ty.index()]);
        let matches = |&ty: &Option<Global>| ty.is_none() || address(ty) == thrown;
        let found = function.clauses(pad).find_map(|clause| match clause {
            Clause::Catch(ty) => matches(&ty).then(|| selector(address(ty))),
            Clause::Filter(types) => (!types.iter().any(matches)).then(|| Datum::number(u32::MAX)),
        });
        let selector = found.or_else(|| pad.flags.has(Flags::CLEANUP).then(|| Datum::number(0)))?;
        Some([Datum::number(exception), selector].into_iter().collect())
    }
}
