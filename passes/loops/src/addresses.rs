//! Moves additions of constants to where they hold registers for the shortest time.
//!
//! Front ends compute the address of a field once, as early as they can. If it then lives across a
//! call it takes a saved register, which costs more than adding the offset again. And a loop
//! variable that is incremented before its last use needs two registers and a copy in each iteration.

use tilec_mir::*;

use crate::advance::leading_address;
use crate::linear::as_increment;
use crate::nest::Nest;

/// The additions that saving and restoring one register is worth.
const SAVED_REGISTER_COST: f32 = 20.0;
/// The sums that may stay in saved registers, however often they are used.
const MOST_KEPT: usize = 6;
const MOST_LEVELS: usize = 8;
/// The share of its dominator's runs that a join must have.
const LIFT_SHARE: f32 = 0.8;

/// Repeats cheap sums after calls, starts the addresses of joins early, and delays increments.
pub fn place_addresses(func: &mut Function, cx: &Context<'_>) {
    if func.attributes.calls_returns_twice() {
        return;
    }
    let nest = Nest::compute(func);
    let calls = Calls::find(func, &nest);
    // Selection folds offsets into accesses that take them, so there is then no sum to repeat or start early.
    let has_sums = func.target.costs.offset_width == 0;
    if calls.count > 0 && has_sums {
        cx.count("place-addresses.repeated", repeat_after_calls(func, &nest, &calls));
    }
    let mut delayer = Delayer::default();
    let (mut lifted, mut delayed) = (0, 0);
    for this in nest.loops.iter() {
        for block in nest.own_blocks(this).filter(|_| has_sums) {
            lifted += lift_address(func, &nest, &calls, block).unwrap_or(0);
        }
        for &(latch, _) in nest.back_edges(this) {
            delayed += delayer.delay_increments(func, latch);
        }
    }
    cx.count("place-addresses.lifted", lifted);
    cx.count("place-addresses.delayed", delayed);
}

/// Computes the address of a join's first load in its dominator, and gives the instructions moved.
///
/// The scheduler would have to find room for them in every predecessor.
fn lift_address(func: &mut Function, nest: &Nest, calls: &Calls, block: Block) -> Option<usize> {
    let dominator = nest.dominators.parent(block).filter(|_| nest.cfg.incoming(block).len() > 1)?;
    let branch = func.terminator(dominator);
    if nest.loops.innermost(dominator) != nest.loops.innermost(block)
        || nest.frequencies[block] < LIFT_SHARE * nest.frequencies[dominator]
        || func[branch].opcode != op::G_BRCOND
    {
        return None;
    }
    let slice = leading_address(func, block)?;
    let reads_param = |&inst: &Inst| func.inputs(inst).any(|input| func.def(input) == Def::Param(block));
    if slice.iter().any(reads_param) || calls.before[branch.index()] != *calls.before.get(slice[0].index())? {
        return None;
    }
    func.insts_mut(block).retain(|inst| !slice.contains(inst));
    slice.iter().for_each(|&inst| func.insert_before_terminator(dominator, inst));
    Some(slice.len())
}

/// Numbers the stretches between calls, in reverse post-order.
struct Calls {
    /// The calls that come before each instruction.
    before: Vec<u32>,
    in_loop: Vec<bool>,
    count: u32,
}

impl Calls {
    fn find(func: &Function, nest: &Nest) -> Self {
        let mut calls = Self {
            before: vec![0; func.inst_count()],
            in_loop: vec![false; nest.loops.iter().len()],
            count: 0,
        };
        let mut count = 0;
        for &block in nest.cfg.order() {
            let at_start = count;
            for &inst in &func[block].insts {
                calls.before[inst.index()] = count;
                count += u32::from(
                    func.desc(inst).traits.intersects(Traits::CALL)
                        && !func[inst].flags.intersects(Flags::NO_RETURN),
                );
            }
            if let Some(this) = nest.loops.innermost(block) {
                calls.in_loop[this.index()] |= count > at_start;
            }
        }
        calls.count = count;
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

/// An access whose address is a sum from before a call.
struct Distant {
    address: VReg,
    user: Inst,
    block: Block,
}

fn repeat_after_calls(func: &mut Function, nest: &Nest, calls: &Calls) -> usize {
    let mut distant = Vec::new();
    for &block in nest.cfg.order() {
        for &user in &func[block].insts {
            if let Some(address) = super::address_of(func, user)
                && let Some(sum) = func.def_inst(address)
                && calls.separate(func, nest, sum, user, block)
                && as_increment(func, sum)
                    .is_some_and(|(_, offset)| func.target.costs.fits_add(offset.into()))
            {
                distant.push(Distant { address, user, block });
            }
        }
    }
    if distant.is_empty() {
        return 0;
    }
    distant.sort_by_key(|entry| entry.address);
    let mut uses = UseCounts::compute(func);
    let cost = |users: &[Distant]| users.iter().map(|entry| nest.frequencies[entry.block]).sum::<f32>();
    // Repeating a sum frees a register only if its base is needed anyway.
    let parts = |func: &Function, address| {
        func.def_inst(address).and_then(|sum| as_increment(func, sum)).expect("it is a sum")
    };
    let groups = distant
        .chunk_by(|a, b| a.address == b.address)
        .filter(|users| uses[parts(func, users[0].address).0] > 1);
    let mut groups: Vec<_> = groups.map(|users| (cost(users), users)).collect();
    groups.sort_by(|a, b| b.0.total_cmp(&a.0));
    let kept = groups.iter().take(MOST_KEPT).take_while(|group| group.0 > SAVED_REGISTER_COST).count();

    // For each instruction, whether it goes, and the sum to put before it.
    let mut edits = side_table::<Inst, (bool, Option<Inst>)>(func.inst_count());
    let (mut blocks, mut repeated) = (Vec::new(), 0);
    for &(_, users) in &groups[kept..] {
        let (address, mut latest) = (users[0].address, None::<(VReg, &Distant)>);
        let (base, offset) = parts(func, address);
        for entry in users {
            let is_near = |&(_, earlier): &(VReg, &Distant)| {
                calls.before[earlier.user.index()] == calls.before[entry.user.index()]
                    && nest.dominators.dominates(earlier.block, entry.block)
                    && nest.loops.innermost(earlier.block) == nest.loops.innermost(entry.block)
            };
            let (sum, _) = *latest.insert(latest.filter(is_near).unwrap_or_else(|| {
                let (sum, offset) = (func.new_vreg(func.word_type()), func.word(offset));
                edits[entry.user].1 =
                    Some(func.new_inst(op::G_ADD, &[sum.into()], &[base.into(), offset.into()]));
                blocks.push(entry.block);
                uses[base] += 1;
                repeated += 1;
                (sum, entry)
            }));
            *func.uses_mut(entry.user).last_mut().expect("an access ends with its address") = sum.into();
        }
        uses[address] -= users.len() as u32;
    }
    for &(_, users) in groups[kept..].iter().filter(|group| uses[group.1[0].address] == 0) {
        let sum = func.def_inst(users[0].address).expect("it is a sum");
        edits[sum].0 = true;
        blocks.extend(func.block_of(sum));
    }
    blocks.sort_unstable();
    blocks.dedup();
    let mut insts = Vec::new();
    for block in blocks {
        func.take_insts(block, &mut insts);
        for &inst in insts.iter().filter(|&&inst| !edits[inst].0) {
            edits[inst].1.into_iter().chain([inst]).for_each(|inst| func.append(block, inst));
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
            if waits || func.desc(inst).traits.intersects(Traits::TERMINATOR) {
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
        let is_last = func.desc(user).traits.intersects(Traits::TERMINATOR);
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
            func[inst].flags = Flags::empty();
        }
    }
}

/// Whether `reader` reads a result of `inst`.
fn reads(func: &Function, reader: Inst, inst: Inst) -> bool {
    func.results(inst).any(|result| func.inputs(reader).any(|input| input == result))
}
