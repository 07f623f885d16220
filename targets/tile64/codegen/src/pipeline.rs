//! The passes, in order.

use tilec_mir::OptLevel::{O0, O1, O2};
use tilec_optimize as optimize;
use tilec_pass_manager::Pass;

/// Every pass between translation and emission, with the lowest level that runs it.
pub fn passes() -> Vec<Pass> {
    vec![
        // Generic machine IR.
        Pass::new(O1, "simplify-cfg", "Merges blocks and folds branches", optimize::simplify_cfg),
        Pass::new(O1, "estimate-branches", "Guesses the probabilities of branches", optimize::estimate_branches),
        Pass::new(O0, "lower-switch", "Turns switches into branches and tables", optimize::lower_switch),
        Pass::fallible(O0, "legalize", "Leaves only operations and types that the target has", |func, cx| {
            tilec_legalize::legalize(func, cx, crate::legality::LEGALITY)
        })
        .reaching(tilec_mir::Stage::Legal),
        // Legal generic machine IR.
        // Target instructions in SSA form.
        Pass::fallible(O0, "regalloc", "Allocates registers", tilec_regalloc::allocate_registers)
            .reaching(tilec_mir::Stage::Allocated),
        // Physical registers.
        Pass::new(O0, "layout", "Orders the blocks and hints the branches", tilec_schedule::layout)
            .reaching(tilec_mir::Stage::LaidOut),
    ]
}
