//! Finds out beforehand how each value that is not a word will be used.
//!
//! A narrow load or block parameter can be extended either way, and picks the way that its users want.

use tilec_mir::{
    Bank, Block, Extension, Flags, Function, Inst, Operand, SecondaryMap, Type, VReg, op, side_table,
};

const ZERO: u8 = 1;
const SIGN: u8 = 2;
/// Wanted by a test for equality or unsigned order, which either extension serves.
const EITHER: u8 = 4;
/// Wanted in a float register, or made in one.
const FLOAT: u8 = 8;

#[derive(Clone, Copy, Default)]
struct Demand {
    uses: u32,
    wants: u8,
}

/// The demands on the values of one function.
pub(crate) struct Demands(SecondaryMap<VReg, Demand>);

impl Demands {
    /// Walks `order` backwards, so that a wish passes up through logic and block parameters.
    pub fn compute(func: &Function, order: &[Block]) -> Self {
        let mut demands = Self(side_table(func.vreg_count()));
        let mut with_narrow_arguments = Vec::new();
        for &block in order.iter().rev() {
            if demands.visit_edges(func, block, 1) {
                with_narrow_arguments.push(block);
            }
            func[block].insts.iter().rev().for_each(|&inst| demands.visit(func, inst));
        }
        // The parameters of a loop were not yet known at its back edges.
        for block in with_narrow_arguments {
            demands.visit_edges(func, block, 0);
        }
        demands
    }

    /// Returns whether any argument is of interest.
    fn visit_edges(&mut self, func: &Function, block: Block, uses: u32) -> bool {
        let mut found = false;
        for edge in func[block].edges.iter().filter(|edge| !edge.args.is_empty()) {
            for (argument, &param) in func[edge.args].iter().zip(&func[edge.target].params) {
                if is_of_interest(func, param) {
                    if func.def_inst(argument.reg()).is_some_and(|inst| gives_float(func, inst)) {
                        self.add(param, 0, FLOAT);
                    }
                    self.add(argument.reg(), uses, self.0[param].wants);
                    found = true;
                }
            }
        }
        found
    }

    #[inline]
    fn visit(&mut self, func: &Function, inst: Inst) {
        for (index, operand) in func.uses(inst).iter().enumerate() {
            let Some(input) = operand.vreg().filter(|&input| is_of_interest(func, input)) else { continue };
            let keeps_sign = func.ty(input).bits() == func.target.sign_extended_bits;
            let of_result = || self.0[func.result(inst)].wants;
            let wants = match func[inst].opcode {
                _ if takes_float(func, inst, index) => FLOAT,
                // At this width the target has instructions that read only the low bits.
                op::G_LSHR | op::G_UDIV | op::G_UREM | op::G_UITOFP if keeps_sign => 0,
                op::G_ASHR | op::G_SDIV | op::G_SREM | op::G_SITOFP if keeps_sign => 0,
                op::G_ZEXT if keeps_sign && func[inst].flags.intersects(Flags::NON_NEGATIVE) => SIGN,
                op::G_AND if keeps_sign => of_result() & (SIGN | EITHER),
                op::G_ADD | op::G_SUB if keeps_sign && func[inst].flags.intersects(Flags::NSW) => {
                    of_result() & (SIGN | EITHER)
                }
                op::G_ZEXT
                | op::G_LSHR
                | op::G_UDIV
                | op::G_UREM
                | op::G_UITOFP
                | op::G_CTLZ
                | op::G_CTPOP => ZERO,
                op::G_SEXT | op::G_ASHR | op::G_SDIV | op::G_SREM | op::G_SITOFP | op::G_ABS => SIGN,
                op::G_SMIN | op::G_SMAX | op::G_SADDSAT | op::G_SSUBSAT => SIGN,
                op::G_ICMP if matches!(func.uses(inst)[0], Operand::Predicate(test) if test.is_signed()) => {
                    SIGN
                }
                op::G_ICMP | op::G_UMIN | op::G_UMAX => EITHER,
                op::G_OR | op::G_XOR => of_result() & !FLOAT,
                op::G_SELECT | op::G_FREEZE => of_result(),
                op::G_ADD | op::G_SUB if func[inst].flags.intersects(Flags::NSW) => of_result() & SIGN,
                _ => 0,
            };
            self.add(input, 1, wants);
        }
    }

    #[inline]
    fn add(&mut self, value: VReg, uses: u32, wants: u8) {
        let demand = &mut self.0[value];
        *demand = Demand { uses: demand.uses + uses, wants: demand.wants | wants };
    }

    /// The extension that suits the users of `value` best.
    pub fn extension(&self, value: VReg) -> Extension {
        match self.0[value].wants & !FLOAT {
            0 => Extension::Any,
            wants if wants & (ZERO | SIGN) == SIGN => Extension::Sign,
            _ => Extension::Zero,
        }
    }

    /// Whether some user of `value` would be served by the extension of its sign.
    pub fn accepts_sign(&self, value: VReg) -> bool {
        self.0[value].wants & (SIGN | EITHER) != 0
    }

    /// Whether some user of `value` needs it extended with zeros.
    pub fn needs_zeros(&self, value: VReg) -> bool {
        self.0[value].wants & ZERO != 0
    }

    /// Whether `value` comes from or goes to an operation on floats.
    pub fn is_float(&self, value: VReg) -> bool {
        self.0[value].wants & FLOAT != 0
    }

    /// Notes a use that keeps no hold on the storage of `value`. Returns whether all its uses are
    /// now such ones.
    pub fn release(&mut self, value: VReg) -> bool {
        let uses = &mut self.0[value].uses;
        *uses = uses.wrapping_sub(1);
        *uses == 0
    }
}

/// Words and booleans are held in one way only.
#[inline]
fn is_of_interest(func: &Function, value: VReg) -> bool {
    func.ty(value) != func.word_type() && func.ty(value) != Type::S1
}

/// Whether input `index` of `inst` goes to a float register.
#[inline]
fn takes_float(func: &Function, inst: Inst, index: usize) -> bool {
    let desc = func.desc(inst);
    func.target.has_several_banks()
        && match func.uses(inst)[index] {
            Operand::Fixed(_, register) => func.target.bank_of(register) != Bank::DEFAULT,
            _ => desc.uses.get(index).is_some_and(|&kind| desc.is_float(kind)),
        }
}

fn gives_float(func: &Function, inst: Inst) -> bool {
    let desc = func.desc(inst);
    func.target.has_several_banks() && desc.defs.first().is_some_and(|&kind| desc.is_float(kind))
}
