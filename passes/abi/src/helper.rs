//! Calls of run-time helpers, for the passes that come after ABI lowering.

use smallvec::SmallVec;
use tilec_mir::{AbiValue, Builder, Flags, Operand, Type, VReg, op};

use crate::assign::{Assigner, Location};

/// An argument of a helper.
#[derive(Clone, Copy, Debug)]
pub enum Carried<'a> {
    /// The words of an integer, or of a float that has no register of its own.
    Words(&'a [VReg]),
    /// A float that goes in a float register.
    Float(VReg),
}

/// The result of a helper.
#[derive(Clone, Copy, Debug)]
pub enum Returned {
    /// This many words.
    Words(u32),
    /// A float in a float register.
    Float(Type),
}

/// Calls the helper `name`, and gives the registers of its result. `None` means that the arguments
/// or the result do not fit in registers, and that nothing was built.
pub fn call_helper(
    b: &mut Builder<'_>,
    name: &str,
    arguments: &[Carried<'_>],
    returned: Returned,
    flags: Flags,
) -> Option<SmallVec<[VReg; 2]>> {
    let (target, mut assigner) = (b.target, Assigner::new(b.target));
    let mut uses: SmallVec<[Operand; 8]> = smallvec::smallvec![b.helper(name)];
    for argument in arguments {
        let (parts, floats) = match argument {
            Carried::Words(words) => (*words, 0),
            Carried::Float(float) => (std::slice::from_ref(float), 1),
        };
        let size = target.word.bytes() * parts.len() as u32;
        let Location::Registers(registers) =
            assigner.next(&AbiValue { floats, ..AbiValue::direct(size, size) })
        else {
            return None;
        };
        uses.extend(parts.iter().zip(registers).map(|(&part, &register)| Operand::Fixed(part, register)));
    }
    let (ty, registers) = match returned {
        Returned::Words(count) => (target.word, target.convention.results.get(..count as usize)?),
        Returned::Float(ty) => (ty, target.convention.float_results.get(..1)?),
    };
    let defs: SmallVec<[Operand; 2]> =
        registers.iter().map(|&register| Operand::Fixed(b.new_vreg(ty), register)).collect();
    let call = b.inst(op::CALL, &defs, &uses);
    b[call].flags = flags;
    Some(defs.iter().map(|def| def.reg()).collect())
}

/// Calls a helper that takes a few words and gives nothing.
pub fn call_procedure(b: &mut Builder<'_>, name: &str, words: &[VReg]) {
    let arguments: SmallVec<[Carried<'_>; 4]> = words.chunks(1).map(Carried::Words).collect();
    call_helper(b, name, &arguments, Returned::Words(0), Flags::empty())
        .expect("a few words fit in registers");
}
