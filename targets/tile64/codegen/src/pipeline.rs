//! The passes, in order.

use std::sync::Arc;

use tile64_isa::Opcode;
use tilec_combine::{post_combine, pre_combine};
use tilec_flow as flow;
use tilec_layout::layout;
use tilec_loops as loops;
use tilec_matcher::Rules;
use tilec_mir::OptLevel::{O0, O1, O2};
use tilec_mir::Stage::{Allocated, LaidOut, Legal, Selected};
use tilec_mir::{Context, Function};
use tilec_pass_manager::Pass;
use tilec_regalloc::allocate_registers;
use tilec_regbank::select_banks;
use tilec_schedule::place_constants;
use tilec_select::select;

use crate::legality::LEGALITY;
use crate::tuning::{POST_INCREMENTS, TIES, packed};
use crate::{Tile64, expand, frame, sequences};

/// Every pass between translation and emission, with the lowest level that runs it.
#[rustfmt::skip]
pub fn passes(rules: &Arc<Rules>) -> Vec<Pass> {
    let lower_abi = |func: &mut Function, cx: &Context<'_>| tilec_abi::lower_abi(func, cx, &Tile64);
    let legalize = |func: &mut Function, cx: &Context<'_>| tilec_legalize::legalize(func, cx, LEGALITY);
    let post_increment = |func: &mut Function, cx: &Context<'_>| loops::post_increment(func, cx, &POST_INCREMENTS);
    let schedule = |func: &mut Function, cx: &Context<'_>| tilec_schedule::schedule(func, cx, TIES);
    let relax = |func: &mut Function, cx: &Context<'_>| tilec_layout::relax(func, cx, |word| Opcode::from_mnemonic(word).is_some());
    let packetize = |func: &mut Function, cx: &Context<'_>| tilec_packetize::packetize(func, cx, sequences::ARITHMETIC);
    vec![
        // Generic machine IR.
        Pass::new(O1, "duplicate-returns",  "Gives a tail call its own return", flow::duplicate_returns),
        Pass::fallible(O0, "abi-lower",     "Puts arguments and results where the ABI wants them", lower_abi),
        Pass::new(O1, "simplify-cfg",       "Merges blocks and folds branches", flow::simplify_cfg),
        Pass::new(O1, "thread-jumps",       "Skips branches that an edge decides", flow::thread_jumps),
        Pass::new(O1, "estimate-branches",  "Guesses the probabilities of branches", flow::estimate_branches),
        Pass::new(O0, "lower-switch",       "Turns switches into branches and tables", flow::lower_switch),
        Pass::new(O2, "inline-floats",      "Does float arithmetic in line in hot loops", loops::inline_floats).with_options(loops::FLOAT_OPTIONS),
        Pass::new(O1, "pre-combine",        "Applies the combine rules", rules.given_to(pre_combine)).with_options(tilec_combine::OPTIONS),
        Pass::new(O2, "vectorize",          "Runs byte and half-word loops a word at a time", packed(loops::vectorize)),
        Pass::new(O2, "widen-loads",        "Merges neighbouring loads into words", packed(loops::widen_loads)),
        Pass::fallible(O0, "legalize",      "Leaves only operations and types that the target has", legalize).reaching(Legal),
        // Legal generic machine IR.
        Pass::new(O1, "promote",            "Keeps stack variables in registers", flow::promote),
        Pass::new(O1, "if-convert",         "Turns short branches into selects", flow::if_convert),
        Pass::new(O1, "simplify-cfg",       "Merges blocks and folds branches", flow::simplify_cfg),
        Pass::new(O1, "rotate",             "Moves the test of a loop to its end", flow::rotate_loops),
        Pass::new(O1, "post-combine",       "Applies the combine rules", rules.given_to(post_combine)).with_options(tilec_combine::OPTIONS),
        Pass::new(O2, "unswitch",           "Moves invariant branches out of loops", loops::unswitch),
        Pass::new(O1, "licm",               "Moves invariant work out of loops", loops::licm),
        Pass::new(O1, "strength-reduce",    "Turns indices into pointers", loops::strength_reduce),
        Pass::new(O2, "unroll",             "Unrolls counted loops", loops::unroll).with_options(loops::UNROLL_OPTIONS),
        Pass::new(O2, "reassociate",        "Shortens chains of sums", loops::reassociate),
        Pass::new(O2, "pipeline-loops",     "Overlaps a loop's iterations", loops::pipeline_loops),
        Pass::new(O2, "split-branches",     "Branches on each part of a condition", flow::split_branches),
        Pass::new(O1, "place-addresses",    "Adds offsets where they are used", loops::place_addresses),
        Pass::new(O0, "regbank",            "Gives each value a register bank", select_banks),
        Pass::fallible(O0, "select",        "Selects the target's instructions", rules.given_to(select)).reaching(Selected),
        // Target instructions in SSA form.
        Pass::new(O1, "regbank",            "Lets instructions name network ports", select_banks).owning_name(),
        Pass::new(O1, "post-increment",     "Lets loads and stores update their addresses", post_increment),
        Pass::new(O1, "place-constants",    "Shares constants, and takes them out of loops", place_constants),
        Pass::new(O1, "schedule",           "Sinks values to where they are needed", schedule),
        Pass::new(O2, "interleave",         "Orders the instructions of loops by when they can issue", loops::interleave),
        Pass::fallible(O0, "regalloc",      "Allocates registers", allocate_registers).reaching(Allocated),
        // Physical registers.
        Pass::fallible(O0, "frame",         "Lays out the frame, and saves and restores registers", tilec_frame::build_frame::<frame::TileFrame>),
        Pass::new(O0, "expand",             "Turns copies, constants and calls into instructions", expand::expand),
        Pass::new(O0, "layout",             "Orders the blocks and hints the branches", layout).with_options(tilec_layout::OPTIONS).reaching(LaidOut),
        Pass::new(O0, "packetize",          "Schedules instructions into bundles", packetize).with_options(tilec_packetize::OPTIONS),
        Pass::new(O0, "relax",              "Lengthens branches that do not reach", relax),
    ]
}
