//! The allocator for `-O0`, which decides and rewrites in one walk.
//!
//! A value gets its one home where it is defined: a register that is free then, or else a slot. Nothing is
//! weighed, joined or evicted. A value that lives through a *barrier*, which is a call or another
//! instruction that names registers, gets a callee-saved one.

mod spans;

use tilec_mir::{Bank, Block, Function, Inst, Operand, PhysReg, RegSet, Traits, VReg, op};

use self::spans::{MOST_OPERANDS, Spans};
use crate::Registers;
use crate::flow::Flow;
use crate::moves::Mover;
use crate::spill::SlotPool;
use crate::values::{Place, Point, named_registers};

/// Allocates `func` and returns the mover that counted its copies, or leaves it to the general allocator.
pub(crate) fn allocate(func: &mut Function, flow: &Flow, mut registers: Registers) -> Option<Mover> {
    let spans = Spans::compute(func, flow, registers.callee_saved)?;
    let mut working = RegSet::EMPTY;
    for bank in func.target.value_banks() {
        for _ in 0..MOST_OPERANDS {
            working.insert((registers.of_bank(bank).caller_saved - working).last()?);
        }
    }
    registers.callee_saved.remove(func.target.convention.return_address);
    let mut walk = Walk {
        func,
        spans,
        registers,
        working,
        busy: working,
        until: [0; 64],
        point: 0,
        next_barrier: 0,
        slots: SlotPool::default(),
        mover: Mover::default(),
    };
    let mut insts = Vec::new();
    flow.order.iter().for_each(|&block| walk.visit_block(block, &mut insts));
    flow.order.iter().for_each(|&block| walk.resolve_edges(block));
    flow.order.iter().for_each(|&block| walk.func[block].params.clear());
    Some(walk.mover)
}

struct Walk<'a> {
    func: &'a mut Function,
    spans: Spans,
    registers: Registers,
    /// The registers for operands that have none. They hold nothing between instructions.
    working: RegSet,
    /// Those, and the homes of the values that are still needed.
    busy: RegSet,
    /// For each of those homes, the last point that needs it.
    until: [Point; 64],
    point: Point,
    next_barrier: usize,
    slots: SlotPool,
    mover: Mover,
}

impl Walk<'_> {
    fn visit_block(&mut self, block: Block, insts: &mut Vec<Inst>) {
        self.point += 1;
        let held = (self.busy - self.working).iter();
        self.busy -= held.filter(|register| self.until[register.index()] < self.point).collect();
        for index in 0..self.func[block].params.len() {
            self.settle(self.func[block].params[index]);
        }
        self.func.take_insts(block, insts);
        for &inst in &*insts {
            self.point += 1;
            if self.point == self.spans.barriers[self.next_barrier] {
                self.next_barrier += 1;
                self.visit_barrier(inst);
            } else if self.func[inst].opcode == op::COPY
                && let &[Operand::Reg(to), Operand::Reg(from)] = self.func.operands(inst)
            {
                let source = self.release(from);
                self.define(to, source);
            } else {
                self.visit_plain(inst);
            }
            self.mover.flush(self.func, self.working);
        }
        self.mover.output.drain(..).for_each(|inst| self.func.append(block, inst));
    }

    /// Gives `value`, which is defined here, its home. It gets none if nothing reads it.
    #[inline]
    fn settle(&mut self, value: VReg) -> Option<Place> {
        let span = self.spans[value];
        if span.end == 0 {
            return None;
        }
        let usable = self.registers.of_bank(self.func.bank(value));
        let (cheap, lasting) = (usable.caller_saved - self.busy, usable.callee_saved - self.busy);
        let cheap = if self.spans.barriers[self.next_barrier] < span.end { RegSet::EMPTY } else { cheap };
        let wish = span.parameter.expand().and_then(|parameter| self.spans[parameter].wish).or(span.wish);
        // The low registers are left to the values that are on their way to a call.
        let choice =
            wish.filter(|&wish| (cheap | lasting).contains(wish)).or(cheap.last()).or(lasting.first());
        let home = match choice {
            Some(register) => {
                self.busy.insert(register);
                (self.until[register.index()], self.spans[value].wish) = (span.end, choice);
                if let Some(parameter) = span.parameter.expand() {
                    self.spans[parameter].wish.get_or_insert(register);
                }
                Place::Register(register)
            }
            None => {
                let bytes = self.func.ty(value).bytes() as u8;
                Place::Slot(self.slots.take(self.func, bytes, self.point, span.end))
            }
        };
        self.spans[value].home = Some(home);
        Some(home)
    }

    /// Settles `value`, and asks for it to be copied home from `source`.
    fn define(&mut self, value: VReg, source: Place) {
        if let Place::Register(register) = source {
            self.spans[value].wish = Some(register);
        }
        if let Some(home) = self.settle(value) {
            self.mover.add(self.func, home, source);
        }
    }

    #[inline]
    fn place(&self, value: VReg) -> Place {
        self.spans[value].home.unwrap_or_else(|| {
            assert!(self.func.is_constant(value), "{value} is read where it is not defined");
            Place::Constant(value)
        })
    }

    /// The place of an input, whose register is free from now on if this is its last use.
    #[inline]
    fn release(&mut self, value: VReg) -> Place {
        let place = self.place(value);
        if let Place::Register(register) = place
            && self.spans[value].end == self.point
        {
            self.busy.remove(register);
        }
        place
    }

    /// Takes a register for `value` out of `spare`.
    fn claim(&self, value: VReg, spare: &mut RegSet) -> PhysReg {
        let members = self.func.target.banks[self.func.bank(value).index()].members;
        let register = (*spare & members).last().expect("there is a register for each operand");
        spare.remove(register);
        register
    }

    /// A register with `value`, which has none of its own.
    fn fetch(&mut self, value: VReg, source: Place, spare: &mut RegSet) -> PhysReg {
        if self.func.is_zero_or_undef(value) && self.func.bank(value) == Bank::DEFAULT {
            return self.func.target.convention.zero;
        }
        let register = self.claim(value, spare);
        self.mover.emit(self.func, Place::Register(register), source, RegSet::EMPTY);
        register
    }

    /// The register to which an instruction writes `value`. The mover takes it on from there, if need be.
    #[inline]
    fn output(&mut self, value: VReg, spare: &mut RegSet) -> PhysReg {
        let home = self.settle(value);
        if let Some(Place::Register(register)) = home {
            return register;
        }
        let register = self.claim(value, spare);
        home.into_iter().for_each(|home| self.mover.add(self.func, home, Place::Register(register)));
        register
    }

    #[inline]
    fn visit_plain(&mut self, inst: Inst) {
        let (def_count, mut spare) = (self.func.defs(inst).len(), self.working);
        if let Some((output, input)) = self.func.desc(inst).tie {
            self.place_tied(inst, [output.into(), def_count + usize::from(input)], &mut spare);
        }
        for index in (0..self.func.operands(inst).len()).rev() {
            let Operand::Reg(value) = self.func.operands(inst)[index] else { continue };
            let register = match index < def_count {
                true => self.output(value, &mut spare),
                false => match self.release(value) {
                    Place::Register(register) => register,
                    source => self.fetch(value, source, &mut spare),
                },
            };
            self.func.operands_mut(inst)[index] = register.into();
        }
        self.mover.output.push(inst);
    }

    /// Copies an input to the register of the output that it is tied to, before any other input gives up its own.
    fn place_tied(&mut self, inst: Inst, [output, input]: [usize; 2], spare: &mut RegSet) {
        let operands = self.func.operands(inst);
        let (result, start) = (operands[output], operands[input]);
        let is_read_again = self.func.uses(inst).iter().filter(|&&other| other == start).count() > 1;
        let source = match start {
            Operand::Phys(register) => Place::Register(register),
            _ if is_read_again => self.place(start.reg()),
            _ => self.release(start.reg()),
        };
        if let (Operand::Reg(value), Place::Register(register)) = (result, source) {
            self.spans[value].wish = Some(register);
        }
        let register = result.phys().unwrap_or_else(|| self.output(result.reg(), spare));
        if source != Place::Register(register) {
            self.mover.emit(self.func, Place::Register(register), source, RegSet::EMPTY);
        }
        let operands = self.func.operands_mut(inst);
        (operands[output], operands[input]) = (register.into(), register.into());
    }

    /// No value lives through a barrier in a caller-saved register, so its operands can have any of those.
    fn visit_barrier(&mut self, inst: Inst) {
        let (def_count, named) = (self.func.defs(inst).len(), named_registers(self.func, inst));
        // A tail call's epilogue comes between its operands and its jump.
        let leaves = self.func.desc(inst).traits.intersects(Traits::RETURN);
        let (mut spare, mut filled) = (self.registers.caller_saved - named, RegSet::EMPTY);
        for index in def_count..self.func.operands(inst).len() {
            let operand = self.func.operands(inst)[index];
            let Some(value) = operand.vreg() else { continue };
            let source = self.release(value);
            let register = match (operand, source) {
                (Operand::Fixed(_, register), _) => register,
                (_, Place::Register(register)) if spare.contains(register) => register,
                (_, Place::Register(register))
                    if !leaves && self.registers.callee_saved.contains(register) =>
                {
                    register
                }
                _ => self.claim(value, &mut spare),
            };
            if !filled.contains(register) {
                self.mover.add(self.func, Place::Register(register), source);
            }
            filled.insert(register);
            spare.remove(register);
            self.func.operands_mut(inst)[index] = register.into();
        }
        self.mover.flush(self.func, self.working & spare);
        self.mover.output.push(inst);
        for index in 0..def_count {
            let (value, register) = match self.func.operands(inst)[index] {
                Operand::Fixed(value, register) => (value, register),
                Operand::Reg(value) => (value, self.claim(value, &mut spare)),
                _ => continue,
            };
            self.define(value, Place::Register(register));
            self.func.operands_mut(inst)[index] = register.into();
        }
        self.mover.flush(self.func, self.working & spare);
    }

    /// Copies the arguments of each edge to its target's parameters: before a jump, or else in a new block.
    fn resolve_edges(&mut self, block: Block) {
        for index in 0..self.func[block].edges.len() {
            let edge = &mut self.func[block].edges[index];
            let (args, target) = (std::mem::take(&mut edge.args), edge.target);
            if args.is_empty() {
                continue;
            }
            for (arg, &param) in self.func[args].iter().zip(&self.func[target].params) {
                if let Some(home) = self.spans[param].home {
                    self.mover.add(self.func, home, self.place(arg.reg()));
                }
            }
            if self.mover.pending().is_empty() {
                continue;
            }
            self.mover.flush(self.func, self.working);
            let jumps = self.func[self.func.terminator(block)].opcode == op::BR;
            let place = if jumps { block } else { self.func.split_edge(block, index) };
            self.mover.output.extend(self.func.insts_mut(place).pop());
            self.mover.output.drain(..).for_each(|inst| self.func.append(place, inst));
        }
    }
}
