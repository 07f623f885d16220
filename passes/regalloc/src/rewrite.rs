//! Puts physical registers in the instructions, and adds the copies, spills and reloads around them.
//!
//! A web without a register is fetched into one that happens to be free, and is read from there for
//! as long as the block leaves that register alone. A saved web is fetched after a call only when it
//! is next needed. If no register is free, one is borrowed, so this step cannot run out unless a
//! single instruction needs more registers than there are.

use smallvec::SmallVec;
use tilec_diagnostics::{Refusal, Result};
use tilec_mir::{Bank, Block, Exceptions, Flags, Function, Inst, Operand, PhysReg, RegSet, Traits, op};

use crate::Registers;
use crate::assign::{Assignment, next_in_turn};
use crate::flow::Flow;
use crate::moves::{Mover, register_of};
use crate::values::{
    Home, LiveValue, Place, Point, Segment, Values, is_constrained, named_registers, tied_output,
};

/// The state of the walk over the blocks, which goes in the order that numbered their points.
pub(crate) struct Rewriter<'a> {
    pub func: &'a mut Function,
    pub flow: &'a Flow,
    pub values: &'a Values,
    pub assignment: &'a Assignment,
    pub registers: Registers,
    pub mover: Mover,
    /// The instructions that must start the block at each position, as a range of `head_insts`.
    pub heads: Vec<std::ops::Range<u32>>,
    pub head_insts: Vec<Inst>,
    pub next_transfer: usize,
    next_mention: usize,
    next_crossing: usize,
    point: Point,
    /// The web that each register of the next three sets belongs to.
    holder: [LiveValue; 64],
    /// Registers that hold a copy of a web which has none of its own.
    cached: RegSet,
    /// Registers of saved webs that a call has destroyed.
    stale: RegSet,
    /// Registers of saved webs whose slots are up to date.
    stored: RegSet,
    previous: PhysReg,
}

/// The registers of one instruction that needs more than renaming.
struct Claims {
    points: Segment,
    /// Registers that can be had for nothing.
    free: RegSet,
    /// Registers that the instruction or its operands depend on.
    taken: RegSet,
    borrowed: SmallVec<[(PhysReg, Place); 2]>,
}

impl<'a> Rewriter<'a> {
    pub fn new(
        func: &'a mut Function,
        flow: &'a Flow,
        values: &'a Values,
        assignment: &'a Assignment,
        registers: Registers,
    ) -> Self {
        Self {
            func,
            flow,
            values,
            assignment,
            registers,
            mover: Mover::default(),
            heads: vec![0..0; flow.order.len()],
            head_insts: Vec::new(),
            next_transfer: 0,
            next_mention: 0,
            next_crossing: 0,
            point: 0,
            holder: [LiveValue::from_u32(0); 64],
            cached: RegSet::EMPTY,
            stale: RegSet::EMPTY,
            stored: RegSet::EMPTY,
            previous: PhysReg(0),
        }
    }

    pub fn run(&mut self) -> Result<()> {
        let mut insts = Vec::new();
        for (position, &block) in self.flow.order.iter().enumerate() {
            let head = self.heads[position].clone();
            self.mover.output.extend_from_slice(&self.head_insts[head.start as usize..head.end as usize]);
            (self.cached, self.stale, self.stored) = Default::default();
            self.point = self.values.starts[position] + 2;
            // Until something is added or dropped, the instructions stay where they are.
            let settled = if head.is_empty() { self.func[block].insts.len() - 1 } else { 0 };
            let is_settled = |&index: &usize| {
                let inst = self.func[block].insts[index];
                self.func[inst].opcode != op::COPY && self.rename(inst)
            };
            let settled = (0..settled).take_while(is_settled).count();
            insts.clear();
            insts.extend_from_slice(&self.func[block].insts[settled..]);
            self.func.insts_mut(block).truncate(settled);
            for &inst in &insts {
                if self.rename(inst) {
                    self.keep(inst);
                } else {
                    self.rewrite(block, inst)?;
                }
            }
            self.resolve_edges(block);
            self.func[block].params.clear();
            self.mover.output.drain(..).for_each(|inst| self.func.append(block, inst));
        }
        Ok(())
    }

    /// The usual case, in which every operand is in a register that suits it. Returns whether it is that.
    #[inline(always)]
    fn rename(&mut self, inst: Inst) -> bool {
        let (data, desc) = (self.func[inst], self.func.desc(inst));
        let is_special = desc.traits.intersects(Traits::CALL | Traits::RETURN)
            || !desc.implicit_defs.is_empty()
            || data.asm().is_some();
        if is_special || !self.stale.is_empty() && desc.traits.intersects(Traits::TERMINATOR) {
            return false;
        }
        let def_count = self.func.defs(inst).len();
        let (operands, values) = (self.func.operands(inst), self.values);
        let mut renamed = [Operand::Imm(0); 5];
        let Some(renamed) = renamed.get_mut(..operands.len()) else { return false };
        let (mut mention, mut written) = (self.next_mention, RegSet::EMPTY);
        for (index, (new, &old)) in renamed.iter_mut().zip(operands).enumerate().rev() {
            *new = match old {
                Operand::Reg(_) => {
                    let web = &values.data[values.mentions[mention]];
                    mention += 1;
                    match (web.home, web.backing) {
                        (Home::Register(register), _) if index < def_count => {
                            written.insert(register);
                            register.into()
                        }
                        (Home::Register(register), _) => register.into(),
                        (Home::Backing, Some(Place::Constant(constant))) if index >= def_count => {
                            if data.opcode == op::COPY && matches!(operands[0], Operand::Reg(_)) {
                                constant.into()
                            } else if self.func.as_int(constant) == Some(0) && web.class.bank == Bank::DEFAULT
                            {
                                self.func.target.convention.zero.into()
                            } else {
                                return false;
                            }
                        }
                        _ => return false,
                    }
                }
                Operand::Fixed(..) => return false,
                other => other,
            };
        }
        if desc.tie.is_some_and(|(output, input)| {
            renamed[usize::from(output)] != renamed[def_count + usize::from(input)]
        }) {
            return false;
        }
        self.func.operands_mut(inst).iter_mut().zip(renamed).for_each(|(old, new)| *old = *new);
        (self.next_mention, self.point) = (mention, self.point + 2);
        self.forget(written);
        true
    }

    /// Appends a rewritten instruction, unless it copies a register to itself.
    #[inline]
    fn keep(&mut self, inst: Inst) {
        let data = &self.func[inst];
        if data.opcode != op::COPY
            || self.func.defs(inst) != self.func.uses(inst)
            || data.flags.intersects(Flags::SIDE_EFFECTS)
        {
            self.mover.output.push(inst);
        }
    }

    #[inline]
    fn forget(&mut self, written: RegSet) {
        self.cached -= written;
        self.stale -= written;
        self.stored -= written;
    }

    /// The place of a web between blocks.
    #[inline]
    pub fn home(&self, value: LiveValue) -> Option<Place> {
        let web = &self.values.data[value];
        match web.home {
            Home::Register(register) | Home::Saved(register) => Some(Place::Register(register)),
            Home::Backing => web.backing,
            Home::Unused | Home::Undecided => None,
        }
    }

    fn backing(&self, value: LiveValue) -> Place {
        self.values.data[value].backing.expect("a web that leaves its register has a backing")
    }

    /// The best place to read a web from now.
    fn source(&self, value: LiveValue) -> Place {
        match self.values.data[value].home {
            Home::Register(register) => Place::Register(register),
            Home::Saved(register) if !self.stale.contains(register) => Place::Register(register),
            _ => self.cached_copy(value).map_or_else(|| self.backing(value), Place::Register),
        }
    }

    fn cached_copy(&self, value: LiveValue) -> Option<PhysReg> {
        self.cached.iter().find(|register| self.holder[register.index()] == value)
    }

    /// As [`Self::source`], for copying: making a constant waits for nothing.
    fn copy_source(&self, value: LiveValue, to: PhysReg) -> Place {
        let (source, web) = (self.source(value), &self.values.data[value]);
        let is_remade = web.home == Home::Backing && web.is_constant() && source != Place::Register(to);
        if is_remade { self.backing(value) } else { source }
    }

    /// The registers that cost nothing to use in `block`.
    pub fn cheap_registers(&self, block: Block) -> RegSet {
        self.registers.caller_saved
            | if self.flow.is_frameless(block) { RegSet::EMPTY } else { self.assignment.saved }
    }

    fn refresh(&mut self, register: PhysReg) {
        let backing = self.backing(self.holder[register.index()]);
        self.mover.emit(self.func, Place::Register(register), backing, RegSet::EMPTY);
        self.stale.remove(register);
    }

    /// Stores the saved webs that live through the call at hand, and returns their registers.
    fn save_for_call(&mut self) -> RegSet {
        let mut saved = RegSet::EMPTY;
        while let Some(&(point, value)) = self.assignment.crossings.get(self.next_crossing)
            && point == self.point + 1
        {
            self.next_crossing += 1;
            let web = &self.values.data[value];
            let Home::Saved(register) = web.home else { continue };
            if !self.stored.contains(register) && !web.is_stored_early() {
                let backing = self.backing(value);
                self.mover.emit(self.func, backing, Place::Register(register), RegSet::EMPTY);
            }
            self.holder[register.index()] = value;
            saved.insert(register);
        }
        saved
    }

    /// A register for an operand that is not in one.
    fn claim(&mut self, inst: Inst, value: LiveValue, claims: &mut Claims) -> Result<PhysReg> {
        let (occupancy, target) = (&self.assignment.occupancy, self.func.target);
        let bank = self.values.data[value].class.bank;
        let usable = self.registers.of_bank(bank).all() - claims.taken;
        let free = claims.free & usable;
        let quiet = match target.convention.compact {
            RegSet::EMPTY => free - self.cached - occupancy.around(claims.points),
            compact => (free & compact) - self.cached,
        };
        let mut found =
            [quiet, free - self.cached, free].into_iter().find_map(|tier| next_in_turn(tier, self.previous));
        let (scratch, asm) = (target.scratch_of(bank), self.func[inst].asm());
        // Nothing can be given back after a branch.
        if asm.is_none() && self.func.desc(inst).traits.intersects(Traits::TERMINATOR) {
            // Fetching a second operand could destroy the scratch register.
            let scratch = Some(scratch)
                .filter(|&scratch| !target.costs.branches_compare && !claims.taken.contains(scratch));
            found = found.or(scratch);
        }
        // The limit on pressure leaves a few unoccupied. Saving one for the function beats borrowing one each time.
        if !self.func.desc(inst).traits.intersects(Traits::CALL | Traits::RETURN) {
            found = found.or_else(|| (usable - occupancy.during(claims.points)).first());
        }
        let register = match found.or(usable.first()) {
            Some(register) => register,
            None => {
                let span = asm.map_or(self.func.span, |asm| self.func.asms[asm].span);
                return Err(Refusal::new(span, "this inline assembly needs more registers than there are"));
            }
        };
        if found.is_none() {
            let slot = Place::Slot(self.mover.parking_slot(self.func, claims.borrowed.len()));
            self.mover.emit(self.func, slot, Place::Register(register), RegSet::EMPTY);
            claims.borrowed.push((register, slot));
        }
        claims.taken.insert(register);
        self.previous = register;
        Ok(register)
    }

    /// The general case: operands are moved into place before `inst`, and results out of it afterwards.
    fn rewrite(&mut self, block: Block, inst: Inst) -> Result<()> {
        let desc = self.func.desc(inst);
        let def_count = self.func.defs(inst).len();
        let mut operands: SmallVec<[Operand; 12]> = SmallVec::from_slice(self.func.operands(inst));
        let mut webs: SmallVec<[Option<LiveValue>; 12]> = smallvec::smallvec![None; operands.len()];
        for index in (0..operands.len()).rev().filter(|&index| operands[index].vreg().is_some()) {
            webs[index] = Some(self.values.mentions[self.next_mention]);
            self.next_mention += 1;
        }
        let width = if is_constrained(self.func, inst, desc) { 4 } else { 2 };
        let points = Segment { start: self.point, end: self.point + width };
        let occupancy = &self.assignment.occupancy;
        let is_invoke = self.func[inst].opcode == op::INVOKE;
        if desc.traits.intersects(Traits::TERMINATOR) && !self.func[block].edges.is_empty() && !is_invoke {
            (self.stale & occupancy.at(points.start)).iter().for_each(|register| self.refresh(register));
        }
        let (is_call, is_boundary) =
            (desc.traits.intersects(Traits::CALL), desc.traits.intersects(Traits::CALL | Traits::RETURN));
        let saved = if is_call { self.save_for_call() } else { RegSet::EMPTY };
        let named = if width == 4 { named_registers(self.func, inst) } else { RegSet::EMPTY };
        let unoccupied = self.cheap_registers(block) - occupancy.during(points);
        let free = if is_boundary { self.registers.caller_saved } else { unoccupied };
        let mut claims = Claims { points, free, taken: named, borrowed: SmallVec::new() };
        for value in webs.iter().flatten().copied() {
            match self.values.data[value].home {
                Home::Register(register) | Home::Saved(register) => claims.taken.insert(register),
                _ => self.cached_copy(value).into_iter().for_each(|register| claims.taken.insert(register)),
            }
        }
        self.point = points.end;
        self.mover.written = RegSet::EMPTY;

        if let (op::COPY, [Some(to), Some(from)], [Operand::Reg(_), Operand::Reg(_)]) =
            (self.func[inst].opcode, &webs[..], &operands[..])
        {
            self.copy(*to, *from, unoccupied - claims.taken);
            return Ok(());
        }
        self.choose_outputs(inst, &mut operands, &webs, &mut claims)?;
        let outputs: RegSet = operands[..def_count].iter().filter_map(|operand| operand.phys()).collect();
        if desc.tie.is_some() || width == 4 && !is_boundary {
            // These may be written before the inputs are read.
            self.cached -= outputs;
        }
        let fetched = self.place_inputs(inst, &mut operands, &webs, named, &mut claims)?;
        self.mover.flush(self.func, unoccupied - claims.taken);
        self.cached -= self.mover.written;
        fetched.into_iter().for_each(|(register, value)| self.remember(register, value));
        self.func.operands_mut(inst).copy_from_slice(&operands);
        self.keep(inst);

        if self.func[inst].flags.intersects(Flags::RETURNS_TWICE) {
            self.cached = RegSet::EMPTY;
        }
        self.cached -=
            named | outputs | if is_call { self.func.target.convention.clobbered() } else { RegSet::EMPTY };
        self.stale |= saved;
        self.stored |= saved;
        if is_invoke {
            self.finish_invoke(block, &operands[..def_count], &webs, &claims, unoccupied);
        } else if def_count > 0 || !claims.borrowed.is_empty() {
            let end = self.mover.output.len();
            self.store_outputs(&operands[..def_count], &webs, &claims, unoccupied);
            if desc.traits.intersects(Traits::TERMINATOR) {
                self.move_to_successors(block, end);
            }
        }
        Ok(())
    }

    /// Starts each block after a call that may unwind with its own outputs, and the saved webs that it needs.
    fn finish_invoke(
        &mut self,
        block: Block,
        outputs: &[Operand],
        webs: &[Option<LiveValue>],
        claims: &Claims,
        unoccupied: RegSet,
    ) {
        let (results, stale, end) =
            (outputs.len() - Exceptions::OUTPUTS, self.stale, self.mover.output.len());
        let holders = self.holder;
        for (index, own) in [0..results, results..outputs.len()].into_iter().enumerate() {
            let target = self.func[block].edges[index].target;
            (self.stale, self.holder) = (stale, holders);
            self.store_outputs(&outputs[own.clone()], &webs[own], claims, unoccupied);
            (self.stale & self.live_in(target)).iter().for_each(|register| self.refresh(register));
            self.add_to_head(target, end);
            self.mover.output.truncate(end);
        }
    }

    fn remember(&mut self, register: PhysReg, value: LiveValue) {
        // Not a register that a saved web is waiting to come back to.
        if !self.stale.contains(register) && !self.assignment.occupancy.at(self.point - 1).contains(register)
        {
            self.cached.insert(register);
            self.holder[register.index()] = value;
        }
    }

    /// Notes that the web `value` has been given a new content, which is at home and in `register`.
    fn define(&mut self, value: LiveValue, register: Option<PhysReg>) {
        let web = &self.values.data[value];
        match web.home {
            Home::Register(home) => self.forget(RegSet::of(home)),
            Home::Saved(home) => {
                self.forget(RegSet::of(home));
                if web.is_stored_early() {
                    let backing = self.backing(value);
                    self.mover.emit(self.func, backing, Place::Register(home), RegSet::EMPTY);
                }
            }
            Home::Backing => {
                while let Some(outdated) = self.cached_copy(value) {
                    self.cached.remove(outdated);
                }
                register.into_iter().for_each(|register| self.remember(register, value));
            }
            Home::Unused | Home::Undecided => {}
        }
    }

    fn copy(&mut self, to: LiveValue, from: LiveValue, free: RegSet) {
        let Some(home) = self.home(to).filter(|_| to != from) else { return };
        let source =
            register_of(home).map_or_else(|| self.source(from), |register| self.copy_source(from, register));
        self.mover.add(self.func, home, source);
        self.mover.flush(self.func, free);
        self.cached -= self.mover.written;
        self.define(to, None);
    }

    fn choose_outputs(
        &mut self,
        inst: Inst,
        operands: &mut [Operand],
        webs: &[Option<LiveValue>],
        claims: &mut Claims,
    ) -> Result<()> {
        let def_count = self.func.defs(inst).len();
        for input in (def_count..operands.len()).filter(|_| self.func[inst].opcode != op::CALL) {
            if let Operand::Fixed(_, register) = operands[input]
                && let Some(output) = tied_output(self.func, inst, input - def_count)
            {
                operands[output] = register.into();
            }
        }
        for (operand, web) in operands[..def_count].iter_mut().zip(webs) {
            *operand = match (*operand, web.and_then(|value| self.home(value))) {
                (Operand::Fixed(_, register), _) | (Operand::Reg(_), Some(Place::Register(register))) => {
                    register.into()
                }
                (Operand::Reg(_), _) => self.claim(inst, web.expect("a register has a web"), claims)?.into(),
                (other, _) => other,
            };
        }
        Ok(())
    }

    /// Asks the mover for the inputs. Returns the registers that will hold webs which have none.
    fn place_inputs(
        &mut self,
        inst: Inst,
        operands: &mut [Operand],
        webs: &[Option<LiveValue>],
        named: RegSet,
        claims: &mut Claims,
    ) -> Result<SmallVec<[(PhysReg, LiveValue); 4]>> {
        let def_count = self.func.defs(inst).len();
        let (traits, is_asm) = (self.func.desc(inst).traits, self.func[inst].asm().is_some());
        // A tail call's epilogue comes between its operands and its jump.
        let barred = named
            | if traits.intersects(Traits::RETURN) { self.registers.callee_saved } else { RegSet::EMPTY };
        let mut fetched: SmallVec<[(PhysReg, LiveValue); 4]> = SmallVec::new();
        for index in def_count..operands.len() {
            let tied =
                tied_output(self.func, inst, index - def_count).and_then(|output| operands[output].phys());
            let Some(value) = webs[index] else {
                // The zero register, say, as the starting value of a sum.
                if let (Some(to), Operand::Phys(from)) = (tied, operands[index]) {
                    self.mover.add(self.func, Place::Register(to), Place::Register(from));
                    operands[index] = to.into();
                }
                continue;
            };
            let required =
                if let Operand::Fixed(_, register) = operands[index] { Some(register) } else { tied };
            if let Some(register) = required {
                if self.mover.pending().iter().all(|(to, _)| *to != Place::Register(register)) {
                    self.mover.add(self.func, Place::Register(register), self.copy_source(value, register));
                }
                operands[index] = register.into();
                continue;
            }
            if let Home::Saved(register) = self.values.data[value].home
                && self.stale.contains(register)
            {
                self.refresh(register);
            }
            let source = self.source(value);
            let earlier = fetched.iter().find(|(_, other)| *other == value);
            operands[index] = match (source, earlier) {
                (_, Some(&(register, _))) => register.into(),
                (Place::Register(register), _) if !barred.contains(register) => register.into(),
                (Place::Constant(constant), _)
                    if self.func[inst].opcode == op::COPY && self.fills_directly(operands[0]) =>
                {
                    constant.into()
                }
                (Place::Constant(constant), _)
                    if !is_asm
                        && self.func.bank(constant) == Bank::DEFAULT
                        && self.func.is_zero_or_undef(constant) =>
                {
                    self.func.target.convention.zero.into()
                }
                _ => {
                    let register = self.claim(inst, value, claims)?;
                    self.mover.add(self.func, Place::Register(register), source);
                    fetched.push((register, value));
                    register.into()
                }
            };
        }
        fetched.retain(|(_, value)| self.values.data[*value].home == Home::Backing);
        Ok(fetched)
    }

    /// Whether a constant can be built in `output`, which may take several steps.
    fn fills_directly(&self, output: Operand) -> bool {
        output.phys().is_some_and(|register| self.registers.all().contains(register))
    }

    fn store_outputs(
        &mut self,
        outputs: &[Operand],
        webs: &[Option<LiveValue>],
        claims: &Claims,
        unoccupied: RegSet,
    ) {
        let results = || outputs.iter().zip(webs).filter_map(|(output, web)| Some(((*web)?, output.phys()?)));
        for (value, register) in results() {
            if let Some(home) = self.home(value) {
                self.mover.add(self.func, home, Place::Register(register));
            }
        }
        for &(register, slot) in &claims.borrowed {
            self.mover.add(self.func, Place::Register(register), slot);
        }
        self.mover.written = RegSet::EMPTY;
        self.mover.flush(self.func, unoccupied - claims.taken);
        let overwritten = self.mover.written;
        self.cached -= overwritten;
        for (value, register) in results() {
            self.define(value, Some(register).filter(|&register| !overwritten.contains(register)));
        }
    }
}
