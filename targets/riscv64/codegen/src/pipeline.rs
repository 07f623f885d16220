//! The passes, in order.

use std::sync::Arc;

use tilec_combine::{post_combine, pre_combine};
use tilec_flow as flow;
use tilec_layout::layout;
use tilec_loops as loops;
use tilec_matcher::Rules;
use tilec_mir::OptLevel::{O0, O1, O2, O3};
use tilec_mir::Stage::{Allocated, LaidOut, Legal, Selected};
use tilec_mir::{Context, Function};
use tilec_pass_manager::Pass;
use tilec_regalloc::allocate_registers;
use tilec_regbank::select_banks;
use tilec_schedule::place_constants;
use tilec_select::select;

use crate::frame::RiscVFrame;
use crate::generated::LEGALITY;
use crate::{RiscV64, expand, symbols};

/// Every pass between translation and emission, with the lowest level that runs it.
#[rustfmt::skip]
pub fn passes(rules: &Arc<Rules>) -> Vec<Pass> {
    let lower_abi = |func: &mut Function, cx: &Context<'_>| tilec_abi::lower_abi(func, cx, &RiscV64);
    let legalize = |func: &mut Function, cx: &Context<'_>| tilec_legalize::legalize(func, cx, LEGALITY);
    // The assembler knows many more instructions than the description does, and lengthens a branch past a macro itself.
    let relax = |func: &mut Function, cx: &Context<'_>| tilec_layout::relax(func, cx, |_| true);
    let schedule = |func: &mut Function, cx: &Context<'_>| tilec_schedule::schedule(func, cx, Default::default());
    vec![
        // Generic machine IR.
        Pass::new(O1, "duplicate-returns",  "Gives a tail call its own return", flow::duplicate_returns),
        Pass::fallible(O0, "abi-lower",     "Puts arguments and results where the ABI wants them", lower_abi),
        Pass::new(O1, "simplify-cfg",       "Merges blocks and folds branches", flow::simplify_cfg),
        Pass::new(O1, "thread-jumps",       "Skips branches that an edge decides", flow::thread_jumps),
        Pass::new(O1, "estimate-branches",  "Guesses the probabilities of branches", flow::estimate_branches),
        Pass::new(O0, "lower-switch",       "Turns switches into branches and tables", flow::lower_switch),
        Pass::new(O1, "pre-combine",        "Applies the combine rules", rules.given_to(pre_combine)).with_options(tilec_combine::OPTIONS),
        Pass::fallible(O0, "legalize",      "Leaves only operations and types that the target has", legalize).reaching(Legal),
        // Legal generic machine IR.
        Pass::new(O1, "promote",            "Keeps stack variables in registers", flow::promote),
        Pass::new(O1, "simplify-cfg",       "Merges blocks and folds branches", flow::simplify_cfg),
        Pass::new(O1, "rotate",             "Moves the test of a loop to its end", flow::rotate_loops),
        Pass::new(O1, "post-combine",       "Applies the combine rules", rules.given_to(post_combine)).with_options(tilec_combine::OPTIONS),
        Pass::new(O3, "unswitch",           "Moves invariant branches out of loops", loops::unswitch),
        Pass::new(O1, "licm",               "Moves invariant work out of loops", loops::licm),
        Pass::new(O1, "strength-reduce",    "Turns indices into pointers", loops::strength_reduce),
        Pass::new(O2, "unroll",             "Unrolls counted loops", loops::unroll).with_options(loops::UNROLL_OPTIONS),
        Pass::new(O1, "split-branches",     "Branches on each part of a condition", flow::split_branches),
        Pass::new(O1, "place-addresses",    "Adds offsets where they are used", loops::place_addresses),
        Pass::new(O0, "lower-selects",      "Turns selections into branches", flow::lower_selects),
        Pass::new(O0, "regbank",            "Gives each value a register bank", select_banks),
        Pass::fallible(O0, "select",        "Selects the target's instructions", rules.given_to(select)).reaching(Selected),
        // Target instructions in SSA form.
        Pass::new(O1, "place-constants",    "Shares constants, and takes them out of loops", place_constants),
        Pass::new(O1, "schedule",           "Sinks values to where they are needed", schedule),
        Pass::fallible(O0, "regalloc",      "Allocates registers", allocate_registers).reaching(Allocated),
        // Physical registers.
        Pass::fallible(O0, "frame",         "Lays out the frame, and saves and restores registers", tilec_frame::build_frame::<RiscVFrame>),
        Pass::new(O0, "expand",             "Turns copies, constants and calls into instructions", expand::expand),
        Pass::new(O1, "fold-symbols",       "Lets loads and stores name their variables", symbols::fold_symbols),
        Pass::new(O0, "layout",             "Orders the blocks", layout).with_options(tilec_layout::OPTIONS).reaching(LaidOut),
        Pass::new(O0, "relax",              "Lengthens branches that do not reach", relax),
    ]
}
