//! Whether a loop's accesses and recurrences allow it to be vectorized.

use smallvec::SmallVec;
use tilec_mir::*;

use super::Check;
use crate::address_of;
use crate::body::Body;
use crate::induction::{Count, Induction};
use crate::linear::Linear;
use crate::remarks::{Decision, UNCOUNTED, require};

pub(super) const NOT_NARROW: &str = "it does not work on bytes or half words";

/// The bytes of an array that one vector iteration may hold: its own word, and the one read ahead.
pub(super) const WINDOW: i32 = 8;
const MOST_INSTS: usize = 64;
const MOST_STREAMS: usize = 6;
const MOST_CHECKS: usize = 3;
/// A loop that is known to be shorter than this many words stays scalar.
const LEAST_KNOWN_WORDS: i32 = 6;

/// A load or store that walks up an array.
pub(super) struct Stream {
    pub inst: Inst,
    pub is_store: bool,
    /// Whether its address may not be that of a word when the anchor's is.
    pub is_shifted: bool,
    pub address: Linear,
    /// Describes an aligned word of the array.
    pub access: Access,
}

/// A parameter that each iteration combines with `terms`, and that nothing else in the loop reads.
pub(super) struct Reduction {
    pub position: usize,
    pub opcode: Opcode,
    pub terms: SmallVec<[VReg; 2]>,
    /// Whether it is as narrow as a lane, so that each lane has its own. Otherwise it is a sum of words.
    pub by_lane: bool,
}

/// What the vector loop has to do.
pub(super) struct Plan {
    pub ty: Type,
    pub count: Count,
    pub streams: Vec<Stream>,
    /// The stream that is brought into alignment.
    pub anchor: usize,
    pub reductions: Vec<Reduction>,
    pub checks: Vec<Check>,
}

impl Plan {
    /// Looks at everything but the arithmetic.
    pub fn of(func: &mut Function, body: &Body, induction: &mut Induction) -> Decision<Self> {
        let size = body.insts.iter().find_map(|&inst| func.access(inst)).map_or(0, |access| access.size);
        require(matches!(size, 1 | 2), NOT_NARROW)?;
        require(body.insts.len() <= MOST_INSTS, "its body is too long")?;
        let (ty, count) = (Type::vector(4 / size, 8 * size), body.analyze(func, induction).ok_or(UNCOUNTED)?);
        let has_fixed_steps = induction.variables.iter().all(|variable| variable.step.as_number().is_some());
        require(count.stride().count_ones() == 1 && has_fixed_steps, "a variable has an awkward step")?;
        let is_long =
            count.iterations(func).is_none_or(|known| known >= LEAST_KNOWN_WORDS * ty.lanes() as i32);
        require(is_long, "it runs too few times")?;
        let impure = body.insts.iter().filter(|&&inst| !func.is_pure(inst));
        let mut streams: Vec<Stream> = impure
            .map(|&inst| Stream::of(func, induction, inst, size))
            .collect::<Option<_>>()
            .ok_or("its accesses do not all walk up arrays with elements of one size")?;
        let irregular =
            (0..body.params.len()).filter(|&position| induction.variable(body.params[position]).is_none());
        let reductions: Vec<Reduction> = irregular
            .map(|position| Reduction::of(func, body, position, ty))
            .collect::<Option<_>>()
            .ok_or("an iteration needs a value from the one before")?;
        let anchor = streams
            .iter()
            .position(|stream| stream.is_store)
            .or((!reductions.is_empty()).then_some(0))
            .ok_or("it neither stores nor sums anything")?;

        let starts: Vec<Linear> = streams.iter().map(|stream| induction.start(&stream.address)).collect();
        let distance = |from: usize, to: usize| starts[to].clone().plus(&starts[from], -1);
        let mut checks = Vec::new();
        for (later, stream) in streams.iter().enumerate() {
            if stream.is_store {
                checks.push(Check::EquallyAligned(distance(anchor, later)));
            }
            for (earlier, other) in streams[..later].iter().enumerate() {
                let conflicts = match other.is_store {
                    true => func.may_overwrite(&other.access, &stream.access),
                    false => stream.is_store && func.may_alias(&stream.access, &other.access),
                };
                if conflicts {
                    // A store may overwrite what this iteration, or an earlier one, has loaded.
                    let low = if other.is_store { 1 - WINDOW } else { 1 };
                    checks.push(Check::Apart { distance: distance(earlier, later), low });
                }
            }
        }
        checks.retain(|check| check.outcome() != Some(true));
        for (index, stream) in streams.iter_mut().enumerate() {
            stream.is_shifted =
                !stream.is_store && Check::EquallyAligned(distance(anchor, index)).outcome() != Some(true);
        }
        // Shifts compete with multiplications for one slot, so together they gain nothing on scalar code.
        let multiplies = body.insts.iter().any(|&inst| func[inst].opcode == op::G_MUL);
        require(
            !multiplies || streams.iter().all(|stream| !stream.is_shifted),
            "it multiplies arrays that may be aligned differently",
        )?;
        require(
            checks.iter().all(|check| check.outcome().is_none()),
            "its arrays overlap, or its stores are aligned differently",
        )?;
        require(checks.len() <= MOST_CHECKS, "too many of its arrays may overlap")?;
        require(streams.len() <= MOST_STREAMS, "it has too many arrays")?;
        Ok(Self { ty, count, streams, anchor, reductions, checks })
    }
}

impl Stream {
    fn of(func: &Function, induction: &Induction, inst: Inst, size: u32) -> Option<Self> {
        let (address, access) = (induction.form(address_of(func, inst)?)?, func.access(inst)?);
        let is_store = func[inst].opcode == op::G_STORE;
        let ty = func.ty(if is_store { func.input(inst, 0) } else { func.result(inst) });
        let is_whole =
            !ty.is_vector() && ty.bits() >= 8 * size && access.size == size && access.align >= size;
        (is_whole && !access.is_ordered() && induction.step(address).as_number() == Some(size.into())).then(
            || Self {
                inst,
                is_store,
                is_shifted: false,
                address: address.clone(),
                access: super::unaligned::covering_word(access),
            },
        )
    }
}

impl Reduction {
    fn of(func: &Function, body: &Body, position: usize, ty: Type) -> Option<Self> {
        let readers = |value: VReg| {
            body.insts.iter().copied().filter(move |&inst| func.inputs(inst).any(|input| input == value))
        };
        let (mut value, mut terms) = (body.params[position], SmallVec::new());
        let opcode = func[readers(value).next()?].opcode;
        let by_lane = func.ty(value) == ty.lane();
        let is_possible = match opcode {
            op::G_ADD => by_lane || func.ty(value) == Type::S32,
            op::G_AND | op::G_OR | op::G_XOR | op::G_UMIN | op::G_UMAX | op::G_SMIN | op::G_SMAX => by_lane,
            _ => false,
        };
        while value != body.next[position] {
            let mut all = readers(value);
            let inst = all
                .next()
                .filter(|&inst| is_possible && func[inst].opcode == opcode && all.next().is_none())?;
            terms.push(func.inputs(inst).find(|&input| input != value)?);
            value = func.result(inst);
        }
        (!terms.is_empty() && readers(value).next().is_none()).then_some(Self {
            position,
            opcode,
            terms,
            by_lane,
        })
    }

    /// The first accumulator of the vector loop, given the scalar so far.
    pub fn start(&self, builder: &mut Builder<'_>, ty: Type, scalar: VReg) -> VReg {
        let word = builder.resize(op::G_ZEXT, Type::S32, scalar);
        if matches!(self.opcode, op::G_ADD | op::G_XOR) {
            word
        } else {
            super::lanes::repeat(builder, ty, word)
        }
    }

    /// The scalar that the last accumulator stands for.
    pub fn finish(&self, builder: &mut Builder<'_>, ty: Type, accumulator: VReg) -> VReg {
        if !self.by_lane {
            return accumulator;
        }
        let first = builder.unary(op::G_TRUNC, ty.lane(), accumulator);
        (1..ty.lanes()).fold(first, |total, lane| {
            let shifted = builder.binary_int(op::G_LSHR, accumulator, (lane * ty.lane_bits()).into());
            let part = builder.unary(op::G_TRUNC, ty.lane(), shifted);
            builder.binary(self.opcode, total, part)
        })
    }
}
