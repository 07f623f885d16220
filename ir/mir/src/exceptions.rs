//! What a function does when an exception passes through it.
//!
//! A call that has a landing pad ends its block. Edge 0 is taken if it returns and edge 1 if it unwinds,
//! so every pass sees both. Its last two outputs are the exception and its selector, which mean something
//! only on edge 1, as its other outputs do only on edge 0. Nothing can follow it in its block, so until
//! allocation each of its edges is the only way into a block that has no parameters.

use crate::{Block, Cfg, Function, Inst, Operand, Stage, SymbolId, Traits, op};

const NO_CALL: &str = "`G_INVOKED` must directly follow a `G_CALL`";

/// One reason for the unwinder to stop at a landing pad. A number is a place in [`Exceptions::types`],
/// counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Clause {
    /// The exception has this type. The number is then the selector.
    Catch(u32),
    /// It has none of these types. The selector is negative.
    Filter(Vec<u32>),
    /// It is only passing. The selector is 0.
    Cleanup,
}

/// The facts that the personality routine needs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Exceptions {
    /// The routine that the unwinder asks.
    pub personality: Option<SymbolId>,
    /// The objects that stand for types. None stands for every type.
    pub types: Vec<Option<SymbolId>>,
    /// Lists of clauses, which are tried in order. A call names one by its last input.
    pub handlers: Vec<Vec<Clause>>,
}

impl Exceptions {
    /// How many outputs of a call describe the exception.
    pub const OUTPUTS: usize = 2;
}

impl Function {
    /// Whether `inst` is a lowered call that has a landing pad.
    #[inline]
    pub fn is_invoke(&self, inst: Inst) -> bool {
        let traits = self.desc(inst).traits;
        traits.intersects(Traits::CALL) && traits.intersects(Traits::TERMINATOR)
    }

    /// Whether `block` can be left by unwinding to its edge 1.
    #[inline]
    pub fn can_unwind(&self, block: Block) -> bool {
        !self.exceptions.handlers.is_empty() && {
            let last = self.terminator(block);
            self[last].opcode == op::G_INVOKED || self.is_invoke(last)
        }
    }

    /// The place in [`Exceptions::handlers`] that the terminator of such a block names.
    pub fn handler_of(&self, block: Block) -> Option<usize> {
        let &Operand::Imm(number) = self.uses(self.terminator(block)).last()? else { return None };
        usize::try_from(number).ok().filter(|&number| number < self.exceptions.handlers.len())
    }
}

/// The verifier's checks of a function whose blocks are each sound.
pub(crate) fn check(func: &Function) -> Result<(), String> {
    let Exceptions { personality, types, handlers } = &func.exceptions;
    if handlers.is_empty() {
        return Ok(());
    } else if personality.is_none() {
        return Err("the function has handlers, but no personality".to_owned());
    }
    let is_type = |&number: &u32| (1..=types.len()).contains(&(number as usize));
    let is_sound = |clause: &Clause| match clause {
        Clause::Catch(number) => is_type(number),
        Clause::Filter(numbers) => numbers.iter().all(is_type),
        Clause::Cleanup => true,
    };
    if !handlers.iter().all(|clauses| !clauses.is_empty() && clauses.iter().all(is_sound)) {
        return Err("a handler is empty, or names a missing type".to_owned());
    }
    let cfg = Cfg::compute(func);
    for &block in func.layout.iter().filter(|&&block| func.can_unwind(block)) {
        let is_own = |next: Block| func[next].params.is_empty() && cfg.incoming(next).len() == 1;
        let problem = match func[block].insts[..] {
            [.., call, fork] if func[fork].opcode == op::G_INVOKED && func[call].opcode != op::G_CALL => {
                NO_CALL
            }
            [fork] if func[fork].opcode == op::G_INVOKED => NO_CALL,
            [.., call] if func.defs(call).len() < Exceptions::OUTPUTS => {
                "it has no outputs for the exception"
            }
            _ if func.stage < Stage::Allocated
                && cfg.is_reachable(block)
                && !func.successors(block).all(is_own) =>
            {
                "each of its edges must be the only way into a block without parameters"
            }
            _ => continue,
        };
        return Err(format!("{block}: {problem}"));
    }
    Ok(())
}
