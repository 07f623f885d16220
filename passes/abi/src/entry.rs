//! The callee's side: parameters, unnamed arguments and the result.

use smallvec::SmallVec;
use tilec_mir::{AbiValue, AccessFlags, Attributes, Inst, MemoryBase, Operand, Passing, SlotKind, VReg, op};

use crate::assign::{Assigner, Location, result_fields};
use crate::words::{self, FixedWords, Place};
use crate::{Lowering, read_register};

/// What the start of the function leaves for the rest of it.
#[derive(Default)]
pub(crate) struct Incoming {
    /// Where the result is built, unless it is a direct one that goes back in registers.
    pub result: Option<Place>,
    pub first_unnamed: Option<VReg>,
    pub return_address: Option<VReg>,
    /// The caller's link word and what it held, if unnamed arguments were saved over it.
    overwritten_link: Option<(Place, VReg)>,
}

impl Lowering<'_> {
    pub(crate) fn entry(&mut self, generic: Option<Inst>) {
        let convention = self.convention;
        let pieces: SmallVec<[VReg; 8]> =
            generic.map(|inst| self.b.results(inst).collect()).unwrap_or_default();
        let signature = std::mem::take(&mut self.signature);
        generic.into_iter().for_each(|inst| self.b.work_on(inst));
        let entry = self.b.inst(op::ENTRY, &[], &[]);
        if self.uses.reads_return_address {
            self.frame.return_address = Some(read_register(&mut self.b, convention.return_address));
        }

        let mut arrived = FixedWords::new();
        let mut assigner = Assigner::new(self.b.target);
        let result = self.returned(&signature);
        if self.is_returned_in_memory(result) {
            assigner.skip_result_address();
            arrived.extend(words::arriving(&mut self.b, &convention.arguments[..1]));
            self.frame.result = Some(Place::at(arrived[0].reg(), result));
        }
        let mut homes = SmallVec::<[Option<MemoryBase>; 8]>::new();
        let mut rest = &pieces[..];
        for param in self.arguments(&signature.params, &pieces).iter() {
            let own = rest.split_off(..param.pieces.len()).expect("`G_ENTRY` defines every piece");
            let home = self.parameter(param, own, &mut assigner, &mut arrived);
            if let Some(home) = home {
                self.b.replace(own[0], home.address);
            }
            homes.push(home.map(|home| home.access.base).filter(|base| *base != MemoryBase::Unknown));
        }
        if self.uses.starts_list {
            self.save_unnamed(&assigner, &mut arrived);
        }
        self.b.rewrite(entry, op::ENTRY, &arrived, &[]);
        self.signature = signature;

        // A parameter that now lives in the frame must be known by one name to alias analysis.
        if homes.iter().any(Option::is_some) {
            for access in self.b.accesses.values_mut() {
                if let MemoryBase::Argument(number) | MemoryBase::Restrict(number) = access.base {
                    access.base = homes.get(number as usize).copied().flatten().unwrap_or(access.base);
                }
            }
        }
    }

    /// Defines the pieces of a direct parameter, or else returns the memory that it points at.
    fn parameter(
        &mut self,
        param: &AbiValue,
        pieces: &[VReg],
        assigner: &mut Assigner,
        arrived: &mut FixedWords,
    ) -> Option<Place> {
        if param.passing == Passing::StructReturn {
            return Some(*self.frame.result.get_or_insert_with(|| Place::local(&mut self.b, param)));
        }
        let word = self.b.word_type();
        match assigner.next(param) {
            Location::Split(registers, offset) => {
                let mut words = words::arriving(&mut self.b, registers);
                arrived.extend_from_slice(&words);
                let size = param.size.next_multiple_of(word.bytes()) - word.bytes() * words.len() as u32;
                let rest = Place::fixed(&mut self.b, SlotKind::Incoming, offset as i32, size);
                let offsets = (0..size).step_by(word.bytes() as usize);
                words.extend(offsets.map(|at| rest.load(&mut self.b, at, word).into()));
                words::unpack(&mut self.b, param, &words, pieces);
                None
            }
            Location::Registers(registers) => {
                let words = words::arriving_for(&mut self.b, param, pieces, registers);
                arrived.extend_from_slice(&words);
                if param.passing != Passing::ByValue {
                    words::unpack(&mut self.b, param, &words, pieces);
                    return None;
                }
                let home = Place::local(&mut self.b, param);
                home.store_words(&mut self.b, word.bytes() * words.len() as u32, &words);
                Some(home)
            }
            Location::Stack(offset) => {
                let size = param.size.next_multiple_of(word.bytes());
                let passed = Place::fixed(&mut self.b, SlotKind::Incoming, offset as i32, size);
                if param.passing != Passing::ByValue {
                    if let MemoryBase::Slot(slot) = passed.access.base {
                        self.b.frame.slots[slot].escapes = false;
                    }
                    passed.load_pieces(&mut self.b, param, pieces);
                    return None;
                }
                if param.align <= self.convention.stack_align {
                    return Some(passed);
                }
                let home = Place::local(&mut self.b, param);
                home.copy_from(&mut self.b, passed, param.size);
                Some(home)
            }
        }
    }

    /// Saves the argument registers that no named parameter took.
    ///
    /// A list that starts from the incoming stack pointer knows that a link area may lie between them
    /// and the stack arguments. A plain pointer does not, so for that they are saved over the link area.
    fn save_unnamed(&mut self, assigner: &Assigner, arrived: &mut FixedWords) {
        let (free, link_area) = (assigner.free_registers(), self.convention.link_area);
        if free.is_empty() {
            let stacked =
                Place::fixed(&mut self.b, SlotKind::Incoming, (link_area + assigner.stack_bytes()) as i32, 0);
            self.frame.first_unnamed = Some(stacked.address);
            return;
        }
        let word = self.b.word_type();
        let size = word.bytes() * free.len() as u32;
        let end = if self.uses.reads_incoming_sp { 0 } else { link_area };
        let mut area = Place::fixed(&mut self.b, SlotKind::Incoming, end as i32 - size as i32, size);
        self.frame.first_unnamed = Some(area.address);
        if end != 0 {
            self.b.attributes |= Attributes::SAVES_OVER_LINKS;
            // The walk goes on past this object, so no pass may reason about its bounds.
            area.access.flags |= AccessFlags::VOLATILE;
            let link = Place {
                address: self.b.offset(area.address, size - word.bytes()),
                access: area.access.part(size - word.bytes(), word.bytes()),
            };
            self.frame.overwritten_link = Some((link, link.load(&mut self.b, 0, word)));
        }
        let words = words::arriving(&mut self.b, free);
        area.store_words(&mut self.b, size, &words);
        arrived.extend(words);
    }

    pub(crate) fn leave(&mut self, inst: Inst) {
        let pieces: SmallVec<[VReg; 4]> = self.b.inputs(inst).collect();
        let (result, registers) = (self.returned(&self.signature), self.convention.results);
        let mut words = FixedWords::new();
        match self.frame.result {
            Some(place) if self.is_returned_in_memory(result) => {
                if result.passing == Passing::Direct {
                    place.store_pieces(&mut self.b, result, &pieces);
                }
                words.push(Operand::Fixed(place.address, registers[0]));
            }
            Some(place) => {
                let size = result.size.next_multiple_of(self.b.word_type().bytes());
                place.load_words(&mut self.b, size, registers, &mut words)
            }
            None if self.convention.passes_memory_images => {
                words::pack(&mut self.b, result, &pieces, registers, &mut words)
            }
            None => {
                let fields =
                    result_fields(self.b.target, result, pieces.iter().map(|&piece| self.b.ty(piece)));
                for ((field, registers), piece) in fields.iter().zip(pieces.chunks(1)) {
                    words::pack(&mut self.b, field, piece, registers, &mut words);
                }
            }
        }
        if let Some((link, saved)) = self.frame.overwritten_link {
            link.store(&mut self.b, 0, saved);
        }
        self.b.inst(op::RETURN, &[], &words);
    }
}
