//! Guesses how many cycles a loop will take, well enough to choose between shapes for it.
//!
//! Each instruction takes the first cycle in which its inputs are ready and a slot is free. The
//! guess knows which generic instructions selection folds into their readers, and little else.

use smallvec::SmallVec;
use tilec_mir::*;

use crate::address_of;
use crate::body::Body;
use crate::linear::as_increment;

/// What an instruction will become.
#[derive(Clone, Copy)]
pub(super) struct Cost {
    /// Operations other than loads and stores.
    pub operations: u8,
    pub latency: u32,
    /// Whether each operation needs the one multiplier.
    pub multiplies: bool,
}

impl Cost {
    /// The cost of `inst`.
    pub fn of(func: &Function, inst: Inst) -> Self {
        let costs = &func.target.costs;
        let simple = |operations: u8| Self { operations, latency: operations.into(), multiplies: false };
        let long = |operations: u8| Self {
            operations,
            latency: u32::from(operations) * costs.multiply_latency,
            multiplies: true,
        };
        let number = |index: usize| func.as_int(func.input(inst, index));
        let access = simple(u8::from(!costs.has_memory_slot));
        match func[inst].opcode {
            op::G_LOAD | op::G_ZEXTLOAD | op::G_SEXTLOAD => Self { latency: costs.load_latency, ..access },
            op::G_STORE => access,
            op::G_BITCAST | op::G_ASSERT_ZEXT | op::G_ASSERT_SEXT | op::G_FREEZE => simple(0),
            op::G_SEXT_INREG if func.uses(inst)[1].imm() as u32 == func.target.sign_extended_bits => {
                simple(0)
            }
            op::G_ICMP if costs.branches_compare || number(2) == Some(0) => simple(0),
            op::G_SHL if number(1).is_some_and(|count| costs.is_free_shift(count)) => simple(0),
            op::G_ADD if costs.has_multiply_add && func.inputs(inst).any(|input| is_product(func, input)) => {
                simple(0)
            }
            op::G_MUL if number(1).is_some_and(|factor| is_scaled_sum(costs, factor)) => simple(1),
            op::G_MUL if costs.multiplier_width == func.word_type().bits() => long(1),
            op::G_MUL => long(1 + func.inputs(inst).filter(|&input| !is_half(func, input)).count() as u8),
            op::G_USAD | op::G_SSAD | op::G_UABD | op::G_SABD => long(1),
            op::G_UMIN | op::G_UMAX | op::G_SMIN | op::G_SMAX | op::G_ABS
                if !func.ty(func.result(inst)).is_vector()
                    && func.inputs(inst).all(|input| !func.is_constant(input)) =>
            {
                simple(2)
            }
            _ if func[inst].opcode.is_target() => {
                Self { latency: func.desc(inst).latency.max(1).into(), ..simple(1) }
            }
            _ => simple(1),
        }
    }
}

/// Whether selection is likely to make `inst` part of its reader, if both are in one block.
pub(super) fn is_folded(func: &Function, inst: Inst) -> bool {
    let number = || func.as_int(func.input(inst, 1));
    match func[inst].opcode {
        op::G_BITCAST | op::G_SEXT_INREG | op::G_ICMP | op::G_MUL | op::G_USAD | op::G_SSAD => true,
        op::G_SHL => number().is_some_and(|count| func.target.costs.is_free_shift(count)),
        op::G_LSHR | op::G_ASHR => number() == Some(16),
        op::G_AND => number() == Some(0xffff),
        op::G_SMAX | op::G_SMIN => number().is_some(),
        _ => false,
    }
}

/// Whether one addition, with its free shift, multiplies by `factor`.
fn is_scaled_sum(costs: &CostModel, factor: i64) -> bool {
    factor > 2 && (factor - 1).count_ones() == 1 && costs.is_free_shift(factor.ilog2().into())
}

/// Whether the operation that makes `value` can add it to something for free.
fn is_product(func: &Function, value: VReg) -> bool {
    func.def_inst(value).is_some_and(|inst| matches!(func[inst].opcode, op::G_MUL | op::G_USAD | op::G_SSAD))
}

fn is_byte(func: &Function, value: VReg) -> bool {
    func.def_inst(value).and_then(|inst| func.access(inst)).is_some_and(|access| access.size == 1)
}

/// Whether `value` plainly fits in half a word.
fn is_half(func: &Function, value: VReg) -> bool {
    let fits = |value| func.as_int(value).is_some_and(|number| (-0x8000..0x1_0000).contains(&number));
    fits(value)
        || func.def_inst(value).is_some_and(|inst| match func[inst].opcode {
            op::G_ZEXTLOAD | op::G_SEXTLOAD | op::G_SEXT_INREG | op::G_ASSERT_ZEXT | op::G_ASSERT_SEXT => {
                true
            }
            op::G_LSHR | op::G_ASHR => func.as_int(func.input(inst, 1)).is_some_and(|shift| shift >= 16),
            op::G_AND => fits(func.input(inst, 1)),
            op::G_ADD | op::G_SUB => func.inputs(inst).all(|input| fits(input) || is_byte(func, input)),
            _ => false,
        })
}

#[derive(Clone, Copy, Default)]
struct Cycle {
    operations: u8,
    has_access: bool,
    has_multiply: bool,
}

/// A schedule in the making.
pub(super) struct Timeline<'a> {
    costs: &'a CostModel,
    cycles: Vec<Cycle>,
    /// The cycle after the latest branch.
    floor: u32,
    ready: SecondaryMap<VReg, u32>,
    last_read: SecondaryMap<VReg, u32>,
    /// The latest stores, with their cycles.
    stores: SmallVec<[(Inst, u32); 8]>,
}

impl<'a> Timeline<'a> {
    const REMEMBERED_STORES: usize = 8;

    /// An empty schedule.
    pub fn new(costs: &'a CostModel) -> Self {
        Self {
            costs,
            cycles: Vec::new(),
            floor: 0,
            ready: SecondaryMap::new(),
            last_read: SecondaryMap::new(),
            stores: SmallVec::new(),
        }
    }

    /// The cycles of a loop that runs `copies` copies of the body for each branch.
    pub fn unrolled(&mut self, func: &Function, body: &Body, copies: usize) -> u32 {
        self.reset(func, body);
        let only_counts = |inst: Inst| {
            func.results(inst).any(|result| result == body.condition && !body.next.contains(&result))
        };
        // An access adds a small offset by itself, so a pointer moves only once for all the copies.
        let is_offset = |inst: Inst| {
            as_increment(func, inst).is_some_and(|(base, offset)| {
                let reaches = |address| address == func.result(inst) || address == base;
                self.costs.offset_width > 0
                    && self.costs.fits_offset(offset.into())
                    && body.insts.iter().any(|&access| address_of(func, access).is_some_and(reaches))
            })
        };
        let offsets: SmallVec<[Inst; 8]> =
            body.insts.iter().copied().filter(|&inst| is_offset(inst)).collect();
        for copy in 0..copies {
            let is_last = copy + 1 == copies;
            let is_free = |inst: Inst| match offsets.contains(&inst) {
                true => !is_last || !body.next.contains(&func.result(inst)),
                false => !is_last && only_counts(inst),
            };
            for &inst in body.insts.iter().filter(|&&inst| !is_free(inst)) {
                self.run(func, inst, false);
            }
            self.advance(body);
        }
        // The unrolled loop has a counter of its own, which takes a slot where there is only one.
        self.run_moves(body.moves(copies) + usize::from(copies > 1 && self.costs.operations_per_cycle == 1));
        self.branch(body.condition)
    }

    /// The cycles of a loop that runs the `late` part of one iteration with the `early` part of the next,
    /// and then the `last` part.
    pub fn pipelined(
        &mut self,
        func: &Function,
        body: &Body,
        early: &[Inst],
        late: &[Inst],
        last: &[Inst],
    ) -> u32 {
        self.reset(func, body);
        early.iter().for_each(|&inst| self.run(func, inst, false));
        let start = self.branch(body.condition);
        late.iter().for_each(|&inst| self.run(func, inst, false));
        let times: SmallVec<[u32; 8]> = last.iter().map(|&inst| self.earliest(func, inst)).collect();
        self.advance(body);
        early.iter().for_each(|&inst| self.run(func, inst, true));
        for (&inst, time) in last.iter().zip(times) {
            self.run_from(func, inst, time);
        }
        self.run_moves(body.moves(1));
        self.branch(body.condition) - start
    }

    /// Moves between parameters wait for the last readers, so they find few empty slots.
    fn run_moves(&mut self, count: usize) {
        let last = (self.cycles.len() as u32).saturating_sub(1).max(self.floor);
        for _ in 0..count {
            self.find(last, |cycle, width| {
                let fits = cycle.operations < width;
                cycle.operations += u8::from(fits);
                fits
            });
        }
    }

    fn reset(&mut self, func: &Function, body: &Body) {
        self.cycles.clear();
        self.stores.clear();
        self.floor = 0;
        let values =
            body.insts.iter().flat_map(|&inst| func.operands(inst)).filter_map(|operand| operand.vreg());
        for value in values.chain(body.params.iter().chain(&body.next).copied()) {
            (self.ready[value], self.last_read[value]) = (0, 0);
        }
    }

    fn advance(&mut self, body: &Body) {
        let times: SmallVec<[u32; 8]> = body.next.iter().map(|&next| self.ready[next]).collect();
        body.params.iter().zip(times).for_each(|(&param, time)| self.ready[param] = time);
    }

    /// Schedules `inst`. If it `reuses` its register, it waits for the readers of the old value.
    fn run(&mut self, func: &Function, inst: Inst, reuses: bool) {
        let mut time = self.earliest(func, inst);
        if reuses {
            time = func.results(inst).map(|result| self.last_read[result]).fold(time, u32::max);
        }
        self.run_from(func, inst, time);
    }

    fn earliest(&self, func: &Function, inst: Inst) -> u32 {
        func.inputs(inst).map(|input| self.ready[input]).fold(self.floor, u32::max)
    }

    fn run_from(&mut self, func: &Function, inst: Inst, mut time: u32) {
        let cost = Cost::of(func, inst);
        if let Some(access) = func.access(inst) {
            let conflicts = self.stores.iter().filter(|&&(store, _)| {
                func.access(store).is_none_or(|other| func.may_alias(access, other))
                    && base_of(func, store) != base_of(func, inst)
            });
            time = conflicts.map(|&(_, cycle)| cycle + 1).fold(time, u32::max);
            if self.costs.has_memory_slot {
                time = self.find(time, |cycle, _| !std::mem::replace(&mut cycle.has_access, true));
            }
            if func.may_write(inst) {
                if self.stores.len() == Self::REMEMBERED_STORES {
                    self.stores.remove(0);
                }
                self.stores.push((inst, time));
            }
        }
        let mut finish = time + cost.latency;
        for index in 0..u32::from(cost.operations) {
            let each = cost.latency / u32::from(cost.operations);
            time = self.find(if index == 0 { time } else { finish }, |cycle, width| {
                let fits = cycle.operations < width && !(cost.multiplies && cycle.has_multiply);
                cycle.operations += u8::from(fits);
                cycle.has_multiply |= fits && cost.multiplies;
                fits
            });
            finish = time + each;
        }
        func.inputs(inst).for_each(|input| self.last_read[input] = self.last_read[input].max(time));
        func.results(inst).for_each(|result| self.ready[result] = finish);
    }

    /// The first cycle from `time` on in which `take` gets a slot.
    fn find(&mut self, mut time: u32, mut take: impl FnMut(&mut Cycle, u8) -> bool) -> u32 {
        loop {
            if self.cycles.len() <= time as usize {
                self.cycles.resize(time as usize + 1, Cycle::default());
            }
            if take(&mut self.cycles[time as usize], self.costs.operations_per_cycle) {
                return time;
            }
            time += 1;
        }
    }

    /// Ends the block, and gives the cycles so far.
    fn branch(&mut self, condition: VReg) -> u32 {
        let last = (self.cycles.len() as u32).saturating_sub(1).max(self.floor).max(self.ready[condition]);
        self.floor = 1 + self.find(last, |cycle, width| cycle.operations < width && !cycle.has_access);
        self.floor
    }
}

/// The pointer that the address of `inst` is a constant distance from.
fn base_of(func: &Function, inst: Inst) -> Option<VReg> {
    let address = address_of(func, inst)?;
    Some(func.def_inst(address).and_then(|sum| as_increment(func, sum)).map_or(address, |(base, _)| base))
}
