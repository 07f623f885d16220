//! Takes a batch of neighbouring functions through the passes and the emitter.

use std::ops::Range;

use tilec_emit::{Debug, Part};
use tilec_mir::{Context, Function};
use tilec_pass_manager::{Emitter, Failure, Log, Plan};

/// A short text can stand for a vast function, and many of those must not be in memory at once.
const MOST_WAITING_INSTS: usize = 8192;
/// Counting those that passes have replaced.
const USUAL_BYTES_PER_INST: usize = 14;

/// The output for some functions, and what the options asked to see of them.
#[derive(Default)]
pub(crate) struct Piece {
    pub part: Part,
    pub log: Log,
}

impl Piece {
    /// Adds the functions that `make` gives for `batch`. A failure comes with the index of its function.
    pub fn compile(
        &mut self,
        mut batch: Range<usize>,
        mut make: impl FnMut(usize) -> Result<Function, Failure>,
        plan: &Plan,
        cx: &Context<'_>,
        emitter: &dyn Emitter,
        debug: Option<&Debug<'_>>,
    ) -> Result<(), (usize, Failure)> {
        let mut waiting = Vec::with_capacity(batch.len());
        while !batch.is_empty() {
            let (first, mut insts, mut making) = (batch.start, 0, Ok(()));
            while insts < MOST_WAITING_INSTS
                && making.is_ok()
                && let Some(index) = batch.next()
            {
                let made = make(index).inspect(|func| insts += func.inst_count());
                making = made.map(|func| waiting.push(func)).map_err(|failure| (index, failure));
            }
            // A failure of an earlier function comes first.
            plan.run(&mut waiting, first, cx, &mut self.log).and(making)?;
            self.part
                .bytes
                .reserve(waiting.iter().map(Function::inst_count).sum::<usize>() * USUAL_BYTES_PER_INST);
            for (index, func) in (first..).zip(waiting.drain(..)) {
                let emit = || {
                    emitter.function(&func, debug, &mut self.part);
                    Ok(())
                };
                Failure::guard("emit", emit).map_err(|failure| (index, failure))?;
            }
        }
        Ok(())
    }
}
