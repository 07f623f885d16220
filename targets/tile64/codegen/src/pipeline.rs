//! The passes, in order.

use tilec_mir::OptLevel::{O0, O1, O2};
use tilec_pass_manager::Pass;

/// Every pass between translation and emission, with the lowest level that runs it.
pub fn passes() -> Vec<Pass> {
    vec![
        // Generic machine IR.
        // Legal generic machine IR.
        // Target instructions in SSA form.
        // Physical registers.
    ]
}
