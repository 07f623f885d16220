//! Register bank selection.
//!
//! Between the legalizer and the selector, it gives each value one of the target's banks, by the costs
//! of its `BankMapping` and `CopyCost` records, and adds a `COPY` wherever an instruction needs the value
//! in another. Needs legal SSA form and keeps it.
//!
//! A target whose banks include ports runs it again after selection, to let instructions name those.

mod choose;
mod involved;
mod needs;
mod ports;
mod repair;

use tilec_mir::{Attributes, Cfg, Context, Function, Stage};

/// Runs the pass.
pub fn select_banks(func: &mut Function, cx: &Context<'_>) {
    if func.stage >= Stage::Selected {
        return ports::name_ports(func, cx);
    }
    if func.target.has_several_banks() && !func.is_banked() {
        func.attributes |= Attributes::BANKED;
        func.remove_unreachable(&Cfg::compute(func));
        if let Some(involved) = involved::Involved::find(func) {
            choose::choose_banks(func, cx, &involved);
            cx.count("regbank.copies", repair::add_copies(func, &involved));
        }
    }
}
