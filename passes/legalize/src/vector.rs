//! Vectors, which are held either as their bits or as separate lanes.
//!
//! A value stays in the form that its definition left it in, so a vector that is only copied is
//! never taken apart, and one that is only computed on lane by lane is never put together.

use smallvec::SmallVec;
use tilec_mir::{Extension, Operand, Predicate, Type, op};

use crate::Legalizer;
use crate::operation::GenericOp;
use crate::value::{Legalized, Parts};
use crate::words::low_mask;

pub(crate) type LaneList = SmallVec<[Legalized; 8]>;

impl Legalizer<'_> {
    /// `value` as words.
    #[inline]
    pub(crate) fn packed(&mut self, value: Legalized) -> Legalized {
        let Parts::Lanes(start) = value.parts else { return value };
        let lanes = LaneList::from_slice(&self.lane_store[start as usize..][..value.ty.lanes() as usize]);
        self.concatenate(value.ty, &lanes)
    }

    /// One lane of a vector. A scalar stands for itself in every lane.
    fn lane(&mut self, value: Legalized, index: u32) -> Legalized {
        match value.parts {
            Parts::Lanes(start) => self.lane_store[(start + index) as usize],
            _ if value.ty.is_vector() => self.extract(value, value.ty.lane(), index * value.ty.lane_bits()),
            _ => value,
        }
    }

    /// The vector whose lanes `make` gives, from lane 0 up.
    pub(crate) fn build_vector(
        &mut self,
        ty: Type,
        mut make: impl FnMut(&mut Self, u32) -> Legalized,
    ) -> Legalized {
        let lanes: LaneList = (0..ty.lanes()).map(|index| make(self, index)).collect();
        if ty.lane_bits().is_multiple_of(self.words.bits) || lanes.iter().all(|&lane| self.is_number(lane)) {
            return self.concatenate(ty, &lanes);
        }
        let start = self.lane_store.len() as u32;
        self.lane_store.extend_from_slice(&lanes);
        Legalized { ty, parts: Parts::Lanes(start) }
    }

    pub(crate) fn scalarize(&mut self, operation: &GenericOp) -> Legalized {
        if matches!(operation.opcode, op::G_ZEXT | op::G_SEXT)
            && let Some(flags) = self.flags_of(operation.inputs()[0], operation.ty)
        {
            let zero = self.build(flags.ty, |this, _| this.words.zero);
            return if operation.opcode == op::G_ZEXT {
                flags
            } else {
                self.compute(op::G_SUB, &[zero, flags])
            };
        }
        self.build_vector(operation.ty, |this, index| {
            let scalar = operation.map(operation.ty.lane(), |_, input| this.lane(input, index));
            this.apply(&scalar)
        })
    }

    /// Whether working on words would save taking some input apart.
    fn has_packed_input(&self, operation: &GenericOp) -> bool {
        let is_packed = |input: &Legalized| input.ty.is_vector() && !matches!(input.parts, Parts::Lanes(_));
        operation.inputs().iter().any(|input| is_packed(input) && !self.is_number(*input))
    }

    /// Does an operation that treats all bits alike on the vector as one scalar.
    pub(crate) fn on_all_bits(&mut self, operation: &GenericOp) -> Legalized {
        let chooses_lanes = operation.opcode == op::G_SELECT && operation.inputs()[0].ty.is_vector();
        if chooses_lanes || !self.has_packed_input(operation) {
            return self.scalarize(operation);
        }
        let ty = Type::scalar(operation.ty.bits());
        let mut scalar = operation
            .map(ty, |_, input| Legalized { ty: Type::scalar(input.ty.bits()), ..self.packed(input) });
        // One poison lane must not make poison of the others.
        scalar.flags = tilec_mir::Flags::empty();
        Legalized { ty: operation.ty, ..self.apply(&scalar) }
    }

    /// A word of copies of the lane, if `vector` is a constant whose lanes are all the same and divide a word.
    pub(crate) fn splat_word(&self, vector: Legalized) -> Option<u64> {
        let (bits, width) = (vector.ty.lane_bits(), self.words.bits);
        if !width.is_multiple_of(bits) || !self.is_number(vector) {
            return None;
        }
        let lane = |index: u32| {
            Some(
                self.words.number(self.word(vector, index * bits / width))? >> (index * bits % width)
                    & low_mask(bits),
            )
        };
        let first = lane(0)?;
        (1..vector.ty.lanes())
            .all(|index| lane(index) == Some(first))
            .then(|| first * (self.words.ones / low_mask(bits)))
    }

    /// Does an operation on each word's worth of lanes at once.
    pub(crate) fn on_packed_words(&mut self, operation: &GenericOp) -> Legalized {
        let source = operation.three_inputs()[2].ty;
        if !operation.ty.is_vector() {
            if !source.bits().is_multiple_of(self.words.bits) {
                return self.sum_distances(operation);
            }
            let sums = self.on_each_word(operation, source);
            let sum = self
                .word_list(sums)
                .iter()
                .fold(self.words.zero, |sum, &part| self.words.binary(op::G_ADD, sum, part));
            return self.extend(Legalized::short(self.words.ty, sum), operation.ty, Extension::Zero);
        }
        if operation.opcode == op::G_SELECT {
            let Some(flags) = self.flags_of(operation.inputs()[0], source) else {
                return self.on_all_bits(operation);
            };
            return self.on_each_word(
                &operation.map(source, |index, input| if index == 0 { flags } else { input }),
                source,
            );
        }
        if source.lanes() == 1 || !self.has_packed_input(operation) {
            return self.scalarize(operation);
        }
        let result = self.on_each_word(operation, source);
        if result.ty == operation.ty {
            return result;
        }
        // Most users of a comparison take the flags as they are, and leave these lanes dead.
        let tests = self.build_vector(operation.ty, |this, index| {
            this.extract(result, operation.ty.lane(), index * source.lane_bits())
        });
        if let Parts::Lanes(start) = tests.parts {
            self.packed_flags.push((start, result));
        }
        tests
    }

    /// The lanes of `test` as 0 or 1 in a vector of type `ty`, if a packed comparison made them so.
    fn flags_of(&self, test: Legalized, ty: Type) -> Option<Legalized> {
        let Parts::Lanes(start) = test.parts else { return None };
        let index = self.packed_flags.binary_search_by_key(&start, |&(start, _)| start).ok()?;
        Some(self.packed_flags[index].1).filter(|flags| flags.ty == ty)
    }

    /// Emits `operation` for each word of its inputs, which have type `ty`.
    fn on_each_word(&mut self, operation: &GenericOp, ty: Type) -> Legalized {
        let packed = operation.map(ty, |_, input| match self.splat_word(input) {
            // The spare lanes of the top word get the same number, so that the word is a splat too.
            Some(word) => self.build(ty, |this, _| this.words.constant(word)),
            None => self.packed(input),
        });
        let (word, unit) = (self.words.ty, Type::vector(self.words.bits / ty.lane_bits(), ty.lane_bits()));
        self.build(ty, |this, index| {
            let mut inputs: SmallVec<[Operand; 3]> = SmallVec::new();
            inputs.extend((operation.opcode == op::G_ICMP).then_some(operation.detail));
            for &input in packed.inputs() {
                let word = this.words.defined(this.word(input, index));
                inputs.push(this.words.builder.unary(op::G_BITCAST, unit, word).into());
            }
            let builder = &mut this.words.builder;
            if !operation.ty.is_vector() {
                return builder.value(operation.opcode, word, &inputs);
            }
            let result = builder.value(operation.opcode, unit, &inputs);
            builder.unary(op::G_BITCAST, word, result)
        })
    }

    /// `G_USAD` or `G_SSAD`, lane by lane.
    pub(crate) fn sum_distances(&mut self, operation: &GenericOp) -> Legalized {
        let [a, b, _] = operation.three_inputs();
        let opcode = if operation.opcode == op::G_USAD { op::G_UABD } else { op::G_SABD };
        let zero = self.number(operation.ty, 0);
        (0..a.ty.lanes()).fold(zero, |sum, index| {
            let lanes = [self.lane(a, index), self.lane(b, index)];
            let distance = self.compute(opcode, &lanes);
            let distance = self.extend(distance, operation.ty, Extension::Zero);
            self.compute(op::G_ADD, &[sum, distance])
        })
    }

    /// Whether `position` is the number `index`. Choosing lanes by this test touches no memory, so a
    /// position out of range does no harm.
    fn is_lane(&mut self, position: Legalized, index: u32) -> Legalized {
        let (position, index) =
            (self.extend(position, self.words.ty, Extension::Zero), self.number(self.words.ty, index.into()));
        self.compare(Predicate::Eq, position, index)
    }

    /// The constant in `position`, brought into range.
    fn fixed_lane(&self, ty: Type, position: Legalized) -> Option<u32> {
        self.as_number(position).map(|index| index.min((ty.lanes() - 1).into()) as u32)
    }

    pub(crate) fn extract_lane(&mut self, vector: Legalized, position: Legalized) -> Legalized {
        if let Some(index) = self.fixed_lane(vector.ty, position) {
            return self.lane(vector, index);
        }
        let first = self.lane(vector, 0);
        (1..vector.ty.lanes()).fold(first, |result, index| {
            let (test, lane) = (self.is_lane(position, index), self.lane(vector, index));
            self.select(test, lane, result)
        })
    }

    /// With `reuse`, the result takes over the storage of `vector`.
    pub(crate) fn insert_lane(
        &mut self,
        vector: Legalized,
        lane: Legalized,
        position: Legalized,
        reuse: bool,
    ) -> Legalized {
        let Some(place) = self.fixed_lane(vector.ty, position) else {
            return self.build_vector(vector.ty, |this, index| {
                let (test, old) = (this.is_lane(position, index), this.lane(vector, index));
                this.select(test, lane, old)
            });
        };
        match vector.parts {
            Parts::Lanes(start) if reuse => {
                self.lane_store[(start + place) as usize] = lane;
                vector
            }
            Parts::Word(_) | Parts::Words(_) if reuse || !self.is_number(vector) => {
                self.insert(vector, lane, place * lane.ty.bits(), reuse)
            }
            _ => self.build_vector(
                vector.ty,
                |this, index| if index == place { lane } else { this.lane(vector, index) },
            ),
        }
    }

    /// Lanes of `a` then `b` by their numbers, where a negative one stands for any value.
    pub(crate) fn shuffle(&mut self, ty: Type, a: Legalized, b: Legalized, choices: &[i32]) -> Legalized {
        self.build_vector(ty, |this, index| match u32::try_from(choices[index as usize]) {
            Ok(choice) if choice < a.ty.lanes() => this.lane(a, choice),
            Ok(choice) if choice < 2 * a.ty.lanes() => this.lane(b, choice - a.ty.lanes()),
            _ => this.undefined(ty.lane()),
        })
    }
}
