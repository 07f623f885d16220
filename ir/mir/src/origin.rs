//! Where each instruction came from.
//!
//! A new instruction takes the function's current origin, and a copy keeps its own. A pass that
//! rewrites an instruction calls [`Function::work_on`] first. What it builds without doing so counts
//! as part of the next instruction of its block that has an origin.

use tilec_diagnostics::Span;

use crate::{Function, Inst, Origin};

/// A place in the input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OriginData {
    /// The instruction of the input.
    pub span: Span,
}

impl Function {
    /// Says that the instructions to come are made from a new place in the input.
    #[inline]
    pub fn start_origin(&mut self, origin: OriginData) {
        self.current_origin = self.origins.push(origin).into();
    }

    /// Says that the instructions to come stand for `inst`, or serve it.
    #[inline]
    pub fn work_on(&mut self, inst: Inst) {
        self.current_origin = self[inst].origin;
    }

    /// Says that the instructions to come have no origin of their own.
    #[inline]
    pub fn end_origin(&mut self) {
        self.current_origin = None.into();
    }

    /// The origin of `inst`, or else of its nearest neighbour that has one. That takes a search.
    pub fn origin_of(&self, inst: Inst) -> Option<Origin> {
        self[inst].origin.expand().or_else(|| {
            let insts = &self[self.block_of(inst)?].insts;
            let (before, after) = insts.split_at(insts.iter().position(|&other| other == inst)?);
            after.iter().chain(before.iter().rev()).find_map(|&other| self[other].origin.expand())
        })
    }

    /// Where a message about `inst` points.
    pub fn span_of(&self, inst: Inst) -> Span {
        self.origin_of(inst).map_or(self.span, |origin| self.origins[origin].span)
    }
}
