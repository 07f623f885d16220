//! Gives each web a register.
//!
//! One word for each point holds the registers in use there, so a pass over a web's segments tests
//! all registers at once. Nothing is ever evicted; instead the webs go in order of need:
//!
//! 1. those that live through calls, which share as few callee-saved registers as pay for themselves;
//! 2. those that can have the fixed register that an operand wants;
//! 3. those that span blocks, the most used first;
//! 4. the rest in program order, each taking the next register in turn, so that the scheduler finds
//!    few false dependences. Where some registers give shorter instructions, those are taken instead.

use tilec_mir::{Bank, EntityRef, PhysReg, RegSet};

use crate::Registers;

use crate::values::{Home, LiveValue, NONE, Point, Segment, ValueData, Values};
use crate::webs::Affinity;

/// A register is best left alone for this many points before and after another value has it.
const ELBOW_ROOM: usize = 8;
/// Saving and restoring a callee-saved register, in instructions of the prologue.
const SAVE_COST: f32 = 2.05;

/// A web that has fewer free registers than this to choose from, and weighs as much as this many
/// saves, opens another callee-saved one.
const FEW_REGISTERS: usize = 5;
const HOT: f32 = 8.0;
/// The compact registers that a web which spans blocks leaves to others.
const COMPACT_RESERVE: usize = 2;

/// The registers in use at each point.
pub(crate) struct Occupancy(Vec<RegSet>);

impl Occupancy {
    #[inline]
    pub fn at(&self, point: Point) -> RegSet {
        self.0[point as usize]
    }

    #[inline]
    pub fn during(&self, segment: Segment) -> RegSet {
        union(&self.0[segment.range()])
    }

    /// The member of `free` that gives the shortest instructions to a value that starts at `start`: a
    /// compact one, and one that an input of its instruction has just left.
    #[inline]
    pub fn most_compact(&self, start: Point, free: RegSet, compact: RegSet) -> Option<PhysReg> {
        let left = free & self.at(start.saturating_sub(1));
        [left & compact, free & compact, left, free].into_iter().find_map(RegSet::last)
    }

    /// The registers in use shortly before or after `segment`.
    #[inline]
    pub fn around(&self, segment: Segment) -> RegSet {
        let (start, end) = (segment.start as usize, segment.end as usize);
        // A window of fixed size is a few vector instructions.
        let window = |first: usize| union(&self.0[first..first + ELBOW_ROOM]);
        window(start.saturating_sub(ELBOW_ROOM)) | window(end)
    }
}

#[inline]
fn union(sets: &[RegSet]) -> RegSet {
    RegSet(sets.iter().fold(0, |all, set| all | set.0))
}

/// The first member of `set` after `previous`, going round.
#[inline]
pub(crate) fn next_in_turn(set: RegSet, previous: PhysReg) -> Option<PhysReg> {
    RegSet(set.0 & (!1 << previous.0)).first().or(set.first())
}

/// The outcome, besides the home of each web.
pub(crate) struct Assignment {
    pub occupancy: Occupancy,
    /// The callee-saved registers that are paid for.
    pub saved: RegSet,
    /// Each [`Home::Saved`] web with the point of each call that it lives through, in order.
    pub crossings: Vec<(Point, LiveValue)>,
}

#[derive(Clone, Copy)]
enum Partner {
    Register(PhysReg),
    Web(LiveValue),
}

#[derive(Clone, Copy)]
struct Hint {
    partner: Partner,
    weight: f32,
    next: u32,
}

/// Decides the home of every undecided web. `pressure` is the most that are live at once.
pub(crate) fn assign(
    values: &mut Values,
    affinities: &[Affinity],
    registers: Registers,
    pressure: usize,
    prologue_cost: f32,
) -> Assignment {
    let mut occupancy = Occupancy(vec![RegSet::EMPTY; values.end() as usize + ELBOW_ROOM]);
    for &(point, reserved) in &values.reserved {
        occupancy.0[point as usize] = reserved;
    }
    let mut assigner = Assigner {
        first_hint: vec![NONE; values.data.len()],
        hints: Vec::with_capacity(values.fixed.len() + affinities.len() * 2),
        values,
        registers,
        occupancy,
        saved: RegSet::EMPTY,
        save_cost: SAVE_COST * prologue_cost,
        previous: PhysReg(0),
    };
    assigner.collect_hints(affinities);
    assigner.run(pressure);
    let Assigner { values, occupancy, saved, .. } = assigner;
    let mut crossings = Vec::new();
    for (value, web) in values.data.iter().filter(|(_, web)| matches!(web.home, Home::Saved(_))) {
        for segment in &web.segments {
            let later = &values.calls[values.calls.partition_point(|call| call.point < segment.start)..];
            crossings.extend(
                later.iter().take_while(|call| call.point < segment.end).map(|call| (call.point, value)),
            );
        }
    }
    crossings.sort_unstable();
    Assignment { occupancy, saved, crossings }
}

/// The cost of keeping a web in a register that calls destroy.
fn cost_of_saving(web: &ValueData) -> f32 {
    let stores = if web.is_constant() { 0.0 } else { web.call_weight.min(web.def_weight) };
    stores + web.call_weight * web.fetch_cost
}

/// The cost of giving a web no register.
fn cost_of_spilling(web: &ValueData) -> f32 {
    web.weight * web.fetch_cost
}

/// Sorts webs by a cost, the highest first.
fn rank(webs: &mut [(f32, LiveValue)]) {
    webs.sort_unstable_by_key(|&(cost, value)| u64::from(!cost.to_bits()) << 32 | u64::from(value.as_u32()));
}

struct Assigner<'a> {
    values: &'a mut Values,
    registers: Registers,
    occupancy: Occupancy,
    first_hint: Vec<u32>,
    hints: Vec<Hint>,
    saved: RegSet,
    save_cost: f32,
    previous: PhysReg,
}

impl Assigner<'_> {
    fn collect_hints(&mut self, affinities: &[Affinity]) {
        let mut add = |value: LiveValue, partner, weight| {
            let next = std::mem::replace(&mut self.first_hint[value.index()], self.hints.len() as u32);
            self.hints.push(Hint { partner, weight, next });
        };
        for wish in &self.values.fixed {
            add(self.values.mentions[wish.mention as usize], Partner::Register(wish.partner), wish.weight);
        }
        for &Affinity { ends: [a, b], weight } in affinities {
            add(a, Partner::Web(b), weight);
            add(b, Partner::Web(a), weight);
        }
        // Without a register, the copies of a web are loads and stores.
        for transfer in &self.values.transfers {
            self.values.data[transfer.to].weight += transfer.weight;
            self.values.data[transfer.from].weight += transfer.weight;
        }
    }

    fn run(&mut self, pressure: usize) {
        let (mut crossing, mut fixed, mut global) = (Vec::new(), Vec::new(), Vec::new());
        for (value, web) in self.values.data.iter().filter(|(_, web)| web.home == Home::Undecided) {
            if web.call_weight > 0.0 {
                crossing.push((cost_of_saving(web).min(cost_of_spilling(web)), value));
            }
            if web.fixed_weight > 0.0 {
                fixed.push((web.fixed_weight, value));
            }
            if web.far_uses != NONE || web.def_weight.is_infinite() {
                global.push((web.weight, value));
            }
        }
        [&mut crossing, &mut fixed, &mut global].into_iter().for_each(|webs| rank(webs));
        self.share_callee_saved(&crossing);
        for (_, value) in fixed {
            if self.values.data[value].home == Home::Undecided
                && let Some(register) = self.hinted(value, self.free(value) & self.registers.caller_saved)
            {
                self.give(value, register);
            }
        }
        // Taking turns scatters long webs over the registers, and leaves none free for long.
        let is_crowded = pressure + 8 > self.registers.of_bank(Bank::DEFAULT).caller_saved.len();
        for (_, value) in global {
            self.place(value, is_crowded);
        }
        for value in self.values.data.keys() {
            if self.values.data[value].home == Home::Undecided && !self.place_plainly(value) {
                self.place(value, false);
            }
        }
    }

    /// Packs the webs that live through calls, then takes back the registers that do not pay.
    fn share_callee_saved(&mut self, crossing: &[(f32, LiveValue)]) {
        let mut gains = [0.0; 64];
        for &(gain, value) in crossing {
            let free = self.free(value) & self.registers.callee_saved;
            if let Some(register) = self.hinted(value, free).or(free.first()) {
                self.give(value, register);
                gains[register.index()] += gain;
            }
        }
        let unprofitable: RegSet =
            self.saved.iter().filter(|register| gains[register.index()] < self.save_cost).collect();
        self.saved -= unprofitable;
        for &(_, value) in crossing {
            let web = &mut self.values.data[value];
            if let Home::Register(register) = web.home {
                if !unprofitable.contains(register) {
                    continue;
                }
                for segment in &web.segments {
                    self.occupancy.0[segment.range()].iter_mut().for_each(|set| set.remove(register));
                }
            }
            web.home =
                if cost_of_saving(web) < cost_of_spilling(web) { Home::Undecided } else { Home::Backing };
        }
    }

    #[inline]
    fn free(&self, value: LiveValue) -> RegSet {
        let web = &self.values.data[value];
        let mut usable = self.registers.of_bank(web.class.bank).all();
        if web.call_weight > 0.0 {
            usable.remove(self.registers.target.convention.return_address);
        }
        web.segments.iter().fold(usable, |free, &segment| free - self.occupancy.during(segment))
    }

    /// The member of `free` that saves the most copies.
    #[inline]
    fn hinted(&self, value: LiveValue, free: RegSet) -> Option<PhysReg> {
        let mut next = self.first_hint[value.index()];
        if next == NONE {
            return None;
        }
        let (mut gains, mut best) = ([0.0f32; 64], (0.0, None));
        while let Some(hint) = self.hints.get(next as usize) {
            next = hint.next;
            let register = match hint.partner {
                Partner::Register(register) => register,
                Partner::Web(other) => match self.values.data[other].home {
                    Home::Register(register) | Home::Saved(register) => register,
                    _ => continue,
                },
            };
            gains[register.index()] += hint.weight;
            if free.contains(register) && gains[register.index()] > best.0 {
                best = (gains[register.index()], Some(register));
            }
        }
        best.1
    }

    /// Gives a web that is in no way special the next quiet register, and returns whether there was one.
    #[inline]
    fn place_plainly(&mut self, value: LiveValue) -> bool {
        let web = &mut self.values.data[value];
        let (&[segment], NONE, true) =
            (&web.segments[..], self.first_hint[value.index()], web.call_weight == 0.0)
        else {
            return false;
        };
        let free = self.registers.of_bank(web.class.bank).caller_saved - self.occupancy.during(segment);
        let compact = self.registers.target.convention.compact;
        let choice = if compact.is_empty() {
            let quiet = free - self.occupancy.around(segment);
            next_in_turn(quiet, self.previous).filter(|_| quiet.len() >= FEW_REGISTERS)
        } else {
            self.occupancy.most_compact(segment.start, free, compact)
        };
        let Some(register) = choice else { return false };
        self.occupancy.0[segment.range()].iter_mut().for_each(|set| set.insert(register));
        (web.home, self.previous) = (Home::Register(register), register);
        true
    }

    fn place(&mut self, value: LiveValue, packs_tightly: bool) {
        let web = &self.values.data[value];
        if web.home != Home::Undecided {
            return;
        }
        let free = self.free(value);
        let paid_for =
            self.registers.caller_saved | if web.is_frameless { RegSet::EMPTY } else { self.saved };
        let mut cheap = free & paid_for;
        let compact = self.registers.target.convention.compact;
        // In a hot loop, more registers to take turns with are worth saving.
        if compact.is_empty()
            && cheap.len() < FEW_REGISTERS
            && web.call_weight == 0.0
            && web.weight > self.save_cost * HOT
        {
            cheap |= (free - paid_for).first().map_or(RegSet::EMPTY, RegSet::of);
        }
        let choice = self.hinted(value, cheap).or_else(|| {
            let (first, last) = (web.segments[0], web.segments[web.segments.len() - 1]);
            if !compact.is_empty() {
                // Most operands are short webs, which come last, so some compact registers are kept for them.
                let is_long = web.far_uses != NONE || web.def_weight.is_infinite();
                let must_leave = is_long && (cheap & compact).len() <= COMPACT_RESERVE;
                let others = (cheap - compact).first().filter(|_| must_leave);
                return others.or(self.occupancy.most_compact(first.start, cheap, compact));
            }
            let quiet = cheap - self.occupancy.around(Segment { start: first.start, end: last.end });
            // The prologue and epilogue are busy with the callee-saved registers.
            let preferred = quiet & self.registers.caller_saved;
            let tier = if preferred.len() >= FEW_REGISTERS {
                preferred
            } else if quiet.is_empty() {
                cheap
            } else {
                quiet
            };
            self.previous = if packs_tightly {
                (tier & paid_for).last().or(tier.first())
            } else {
                next_in_turn(tier, self.previous)
            }?;
            Some(self.previous)
        });
        let web = &self.values.data[value];
        // A new callee-saved register is likely to serve other webs too.
        let is_short = web.far_uses == NONE && web.def_weight.is_finite() && !web.is_constant();
        let is_worth_saving =
            web.call_weight == 0.0 && (is_short || cost_of_spilling(web) * 4.0 > self.save_cost);
        match choice.or(free.first().filter(|_| is_worth_saving)) {
            Some(register) => self.give(value, register),
            None => self.values.data[value].home = Home::Backing,
        }
    }

    #[inline]
    fn give(&mut self, value: LiveValue, register: PhysReg) {
        let web = &mut self.values.data[value];
        for segment in &web.segments {
            self.occupancy.0[segment.range()].iter_mut().for_each(|set| set.insert(register));
        }
        let survives_calls = self.registers.callee_saved.contains(register);
        web.home = if survives_calls || web.call_weight == 0.0 {
            Home::Register(register)
        } else {
            Home::Saved(register)
        };
        if survives_calls {
            self.saved.insert(register);
        }
    }
}
