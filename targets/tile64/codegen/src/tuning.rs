//! What the loop and address passes are told about this target.

use tilec_loops::{Machine, PostIncrements};
use tilec_mir::{Context, Function};

use crate::legality::LEGALITY;
use crate::opcodes::*;

/// Gives `pass` the description of the chosen processor.
pub(crate) fn tuned(pass: fn(&mut Function, &Context<'_>, &Machine)) -> impl Fn(&mut Function, &Context<'_>) {
    move |func, cx| pass(func, cx, &machine(func, cx))
}

fn machine(func: &Function, cx: &Context<'_>) -> Machine {
    Machine {
        operations_per_cycle: func.target.automaton().width as u8 - 1,
        long_latency: func.target.desc(LW).latency.into(),
        features: cx.options.features,
        is_packed: |features, opcode, ty| tilec_legalize::is_packed(LEGALITY, features, opcode, ty),
        byte_funnel: cx.supports(func, DWORD_ALIGN).then_some(DWORD_ALIGN),
    }
}

pub(crate) const POST_INCREMENTS: PostIncrements = PostIncrements {
    add: ADDI,
    forms: &[
        (LW, LWADD),
        (LW_NA, LWADD_NA),
        (LH, LHADD),
        (LH_U, LHADD_U),
        (LB, LBADD),
        (LB_U, LBADD_U),
        (SW, SWADD),
        (SH, SHADD),
        (SB, SBADD),
    ],
};
