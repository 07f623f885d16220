//! What the loop and address passes are told about this target.

use tilec_loops::{PackedUnit, PostIncrements};
use tilec_mir::{Context, Function};
use tilec_schedule::Ties;

use crate::legality::LEGALITY;
use crate::opcodes::*;

/// Tells `pass` what the chosen processor can do with the lanes of a word.
pub(crate) fn packed(
    pass: fn(&mut Function, &Context<'_>, &PackedUnit),
) -> impl Fn(&mut Function, &Context<'_>) {
    move |func, cx| {
        let unit = PackedUnit {
            features: cx.options.features,
            is_packed: |features, opcode, ty| tilec_legalize::is_packed(LEGALITY, features, opcode, ty),
            byte_funnel: cx.supports(func, DWORD_ALIGN).then_some(DWORD_ALIGN),
        };
        pass(func, cx, &unit)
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

pub(crate) const TIES: Ties =
    Ties { mirrors: &[(MVZ, MVNZ)], insertions: &[TBLIDXB0, TBLIDXB1, TBLIDXB2, TBLIDXB3] };
