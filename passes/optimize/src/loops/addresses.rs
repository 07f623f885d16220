//! Moves additions of constants to where they hold registers for the shortest time.
//!
//! Front ends compute the address of a field once, as early as they can. If it then lives across a
//! call it takes a saved register, which costs more than adding the offset again. And a loop
//! variable that is incremented before its last use needs two registers and a copy in each iteration.

use rustc_hash::FxHashMap;
use tilec_mir::*;

use super::linear::as_increment;
use super::nest::Nest;

/// The additions that saving and restoring one register is worth.
const SAVED_REGISTER_COST: f32 = 5.0;
/// The sums that may stay in saved registers, however often they are used.
const MOST_KEPT: usize = 6;
const MOST_LEVELS: usize = 8;

/// Repeats cheap sums after calls, and delays the increments of loop variables.
pub fn place_addresses(func: &mut Function, cx: &Context<'_>) {
    let repeated = repeat_after_calls(func);
    if repeated > 0 {
        crate::remove_dead(func, cx);
    }
    let mut delayer = Delayer::default();
    let delayed =
        (0..func.layout.len()).map(|position| delayer.delay_increments(func, func.layout[position])).sum();
    cx.count("place-addresses.repeated", repeated);
    cx.count("place-addresses.delayed", delayed);
}

/// Numbers the stretches between calls, in reverse post-order.
struct Calls {
    /// The calls that come before each instruction.
    before: Vec<u32>,
    in_loop: Vec<bool>,
}

impl Calls {
    fn find(func: &Function, nest: &Nest) -> Self {
        let mut calls =
            Self { before: vec![0; func.inst_count()], in_loop: vec![false; nest.loops.iter().len()] };
        let mut count = 0;
        for &block in nest.cfg.order() {
            let at_start = count;
            for &inst in &func[block].insts {
                calls.before[inst.index()] = count;
                count += u32::from(
                    func.desc(inst).traits.has(Traits::CALL) && !func[inst].flags.has(Flags::NO_RETURN),
                );
            }
            if let Some(this) = nest.loops.innermost(block) {
                calls.in_loop[this.index()] |= count > at_start;
            }
        }
        for this in nest.loops.iter() {
            if let Some(parent) = nest.loops.parent(this) {
                calls.in_loop[parent.index()] |= calls.in_loop[this.index()];
            }
        }
        calls
    }

    /// Whether a call is likely to lie between a definition and its use in `block`.
    fn separate(&self, func: &Function, nest: &Nest, definition: Inst, user: Inst, block: Block) -> bool {
        let around = std::iter::successors(nest.loops.innermost(block), |&this| nest.loops.parent(this));
        let is_outside =
            |&this: &Loop| func.block_of(definition).is_some_and(|home| !nest.loops.contains(this, home));
        self.before[definition.index()] != self.before[user.index()]
            || around.take(MOST_LEVELS).take_while(is_outside).any(|this| self.in_loop[this.index()])
    }
}

fn repeat_after_calls(func: &mut Function) -> usize {
    if !func.all_insts().any(|inst| func.desc(inst).traits.has(Traits::CALL)) {
        return 0;
    }
    let nest = Nest::compute(func);
    let (calls, uses) = (Calls::find(func, &nest), UseCounts::compute(func));
    // Repeating a sum frees a register only if its base is needed anyway.
    let distant = |func: &Function, value: VReg, user: Inst, block: Block| {
        let definition = func.def_inst(value)?;
        let (base, offset) = as_increment(func, definition)?;
        (uses[base] > 1
            && i16::try_from(offset).is_ok()
            && calls.separate(func, &nest, definition, user, block))
        .then_some((base, offset))
    };
    let mut costs = FxHashMap::<VReg, f32>::default();
    let mut blocks = Vec::new();
    for &block in nest.cfg.order() {
        for &inst in &func[block].insts {
            if let Some(address) =
                super::address_of(func, inst).filter(|&address| distant(func, address, inst, block).is_some())
            {
                *costs.entry(address).or_default() += nest.frequencies[block];
                blocks.push(block);
            }
        }
    }
    blocks.dedup();
    let mut costly: Vec<(VReg, f32)> = costs
        .iter()
        .map(|(&value, &cost)| (value, cost))
        .filter(|entry| entry.1 > SAVED_REGISTER_COST)
        .collect();
    costly.sort_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
    for (value, _) in costly.into_iter().take(MOST_KEPT) {
        costs.remove(&value);
    }
    // The latest repetition of each sum, and the user that it was made for.
    let mut latest = FxHashMap::<VReg, (VReg, Inst)>::default();
    let (mut insts, mut repeated) = (Vec::new(), 0);
    for block in blocks {
        func.take_insts(block, &mut insts);
        for &inst in &insts {
            if let Some(address) = super::address_of(func, inst).filter(|address| costs.contains_key(address))
                && let Some((base, offset)) = distant(func, address, inst, block)
            {
                let is_near = |&&(_, user): &&(VReg, Inst)| {
                    calls.before[user.index()] == calls.before[inst.index()]
                        && func.block_of(user).is_some_and(|home| {
                            nest.dominators.dominates(home, block)
                                && nest.loops.innermost(home) == nest.loops.innermost(block)
                        })
                };
                let sum = latest.get(&address).filter(is_near).map(|&(sum, _)| sum).unwrap_or_else(|| {
                    let sum = Builder::new(func, block).offset(base, offset);
                    latest.insert(address, (sum, inst));
                    repeated += 1;
                    sum
                });
                *func.uses_mut(inst).last_mut().expect("an access ends with its address") = sum.into();
            }
            func.append(block, inst);
        }
    }
    repeated
}

/// Holds back a block's increments, and whatever is computed from them, until something needs them.
#[derive(Default)]
struct Delayer {
    insts: Vec<Inst>,
    held: Vec<Inst>,
    /// The variables whose increments have been placed: each with its new value and its step.
    moved_on: Vec<(VReg, VReg, i32)>,
}

impl Delayer {
    const MOST_HELD: usize = 24;

    /// Returns the number of increments.
    fn delay_increments(&mut self, func: &mut Function, block: Block) -> usize {
        let mut increments = smallvec::SmallVec::<[(Inst, VReg); 8]>::new();
        for edge in func[block].edges.iter().take(2) {
            for (&param, arg) in func[edge.target].params.iter().zip(&func[edge.args]).take(Self::MOST_HELD) {
                let sum =
                    func.def_with(arg.reg(), op::G_ADD).filter(|&sum| func.block_of(sum) == Some(block));
                let adds_invariant = |&sum: &Inst| {
                    func.input(sum, 0) == param && func.def_block(func.input(sum, 1)) != Some(block)
                };
                increments.extend(sum.filter(adds_invariant).map(|sum| (sum, param)));
            }
        }
        if increments.is_empty() {
            return 0;
        }
        self.moved_on.clear();
        let mut insts = std::mem::take(&mut self.insts);
        func.take_insts(block, &mut insts);
        for &inst in &insts {
            let waits = self.held.iter().any(|&held| reads(func, inst, held));
            if func.is_pure(inst)
                && self.held.len() < Self::MOST_HELD
                && (waits || increments.iter().any(|entry| entry.0 == inst))
            {
                self.held.push(inst);
                continue;
            }
            if waits || func.desc(inst).traits.has(Traits::TERMINATOR) {
                self.release(func, block, inst, &increments);
            }
            self.rebase(func, inst);
            func.append(block, inst);
        }
        self.insts = insts;
        increments.len()
    }

    /// Places the held instructions that `user` needs; all of them if it ends the block.
    fn release(&mut self, func: &mut Function, block: Block, user: Inst, increments: &[(Inst, VReg)]) {
        let is_last = func.desc(user).traits.has(Traits::TERMINATOR);
        let mut needed = smallvec::SmallVec::<[Inst; 8]>::new();
        for &held in self.held.iter().rev() {
            if is_last || needed.iter().chain([&user]).any(|&reader| reads(func, reader, held)) {
                needed.push(held);
            }
        }
        self.held.retain(|held| !needed.contains(held));
        for &inst in needed.iter().rev() {
            func.append(block, inst);
            if increments.iter().any(|entry| entry.0 == inst)
                && let Some((param, step)) = as_increment(func, inst)
            {
                self.moved_on.push((param, func.result(inst), step));
            }
        }
    }

    /// Makes an offset from a variable that has moved on an offset from its new value.
    fn rebase(&self, func: &mut Function, inst: Inst) {
        if let Some((base, offset)) = as_increment(func, inst)
            && let Some(&(_, next, step)) = self.moved_on.iter().find(|entry| entry.0 == base)
        {
            let (result, offset) = (func.result(inst), func.word(offset.wrapping_sub(step)));
            func.rewrite(inst, op::G_ADD, &[result.into()], &[next.into(), offset.into()]);
            func[inst].flags = Flags::NONE;
        }
    }
}

/// Whether `reader` reads a result of `inst`.
fn reads(func: &Function, reader: Inst, inst: Inst) -> bool {
    func.results(inst).any(|result| func.inputs(reader).any(|input| input == result))
}
