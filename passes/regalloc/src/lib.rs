//! The register allocator.
//!
//! It takes selected SSA form and leaves physical registers, no block parameters, and `COPY`, `SPILL`
//! and `RELOAD` instructions for the target to expand. The steps, a module each:
//!
//! 1. `flow` orders the blocks, and `region` finds those that will need a stack frame;
//! 2. `values` numbers the points and `liveness` finds where each value is live;
//! 3. `webs` joins values that are copied to each other;
//! 4. `spill` sends webs to memory where too many are live;
//! 5. `assign` gives the others registers;
//! 6. `rewrite`, `edges` and `moves` change the code.
//!
//! No step undoes an earlier one, and each takes close to linear time. At `-O0`, `linear` takes the place of
//! steps 2 to 6 in nearly all functions.

mod assign;
mod edges;
mod flow;
mod linear;
mod liveness;
mod moves;
mod region;
mod rewrite;
mod spill;
mod values;
mod webs;

pub use region::FrameRegion;
use tilec_diagnostics::Result;
use tilec_mir::{Attributes, Bank, Context, Function, OptLevel, RegSet, Stage, Target, op};

/// Under pressure, this many registers are kept for the operands that are in memory, and one more if
/// bundles are to hold several such instructions.
const WORKING_REGISTERS: usize = 2;

/// Replaces the virtual registers of `func` by physical ones.
///
/// # Errors
/// If inline assembly needs more registers than there are.
pub fn allocate_registers(func: &mut Function, cx: &Context) -> Result<()> {
    func.pin_debug_values();
    split_asm_edges(func);
    let flow = flow::Flow::compute(func, cx);
    func.remove_unreachable(&flow.cfg);
    let (registers, blocks) = (Registers::of(func), func.layout.len());
    let quick =
        if cx.options.level == OptLevel::O0 { linear::allocate(func, &flow, registers) } else { None };
    let mover = quick.map_or_else(|| allocate_with_care(func, cx, &flow, registers), Ok)?;
    for (name, count) in
        ["regalloc.copies", "regalloc.spills", "regalloc.reloads"].into_iter().zip(mover.counts)
    {
        cx.count(name, count);
    }
    cx.count("regalloc.split-edges", func.layout.len() - blocks);
    func.stage = Stage::Allocated;
    Ok(())
}

/// The general allocator. Returns the mover that counted its copies.
fn allocate_with_care(
    func: &mut Function,
    cx: &Context,
    flow: &flow::Flow,
    registers: Registers,
) -> Result<moves::Mover> {
    let mut values = values::Values::collect(func, flow);
    liveness::compute(func, flow, &mut values);
    // A second return would find the slot of a web overwritten by another of its values.
    let may_join = !func.attributes.calls_returns_twice();
    let affinities = webs::coalesce(&mut values, may_join);
    let working = WORKING_REGISTERS + usize::from(func.target.bundles.is_some());
    let (mut pressure, used) = (0, values.banks);
    for bank in func.target.value_banks().filter(|&bank| used >> bank.0 & 1 != 0) {
        let limit = registers.of_bank(bank).all().len().saturating_sub(working).max(1);
        pressure = pressure.max(spill::relieve_pressure(&mut values, bank, limit));
    }
    let assignment = assign::assign(&mut values, &affinities, registers, pressure, flow.prologue_cost());
    cx.count("regalloc.webs-in-memory", spill::assign_slots(func, &mut values));
    cx.count("regalloc.callee-saved", assignment.saved.len());
    let mut rewriter = rewrite::Rewriter::new(func, flow, &values, &assignment, registers);
    rewriter.run()?;
    Ok(rewriter.mover)
}

/// The registers that one function can be given.
#[derive(Clone, Copy)]
struct Registers {
    caller_saved: RegSet,
    callee_saved: RegSet,
    target: &'static Target,
}

impl Registers {
    fn of(func: &Function) -> Self {
        let convention = &func.target.convention;
        let mut all = convention.allocatable;
        all.remove(convention.scratch);
        if func.attributes.intersects(Attributes::FRAME_POINTER) {
            all.remove(convention.frame_pointer);
        }
        // Like those, the return address must be saved before its register is used.
        let needs_saving = convention.callee_saved | RegSet::of(convention.return_address);
        Self { caller_saved: all - needs_saving, callee_saved: all & needs_saving, target: func.target }
    }

    #[inline]
    fn of_bank(self, bank: Bank) -> Self {
        let members = self.target.banks[bank.index()].members;
        Self { caller_saved: self.caller_saved & members, callee_saved: self.callee_saved & members, ..self }
    }

    #[inline]
    fn all(self) -> RegSet {
        self.caller_saved | self.callee_saved
    }
}

/// Makes room after assembly that jumps, for the code that moves its outputs.
fn split_asm_edges(func: &mut Function) {
    if func.asms.is_empty() {
        return;
    }
    for position in 0..func.layout.len() {
        let block = func.layout[position];
        if func[func.terminator(block)].opcode == op::INLINE_ASM_BR {
            for index in 0..func[block].edges.len() {
                func.split_edge(block, index);
            }
        }
    }
}
