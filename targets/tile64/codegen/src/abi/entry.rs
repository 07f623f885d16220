//! The callee's side: parameters, unnamed arguments and the result.

use smallvec::SmallVec;
use tilec_mir::{
    AbiValue, AccessFlags, ArgumentAssigner, ArgumentPlace, Attributes, Flags, Inst, MemoryBase, Operand,
    Passing, PhysReg, SlotKind, Type, VReg, op,
};

use super::words::{self, FixedWords, Place};
use super::{Lowering, is_returned_in_memory, returned};
use crate::{TARGET, registers};

/// What the start of the function leaves for the rest of it.
#[derive(Default)]
pub(super) struct Incoming {
    /// Where the result is built, unless it is a direct one that goes back in registers.
    pub result: Option<Place>,
    pub first_unnamed: Option<VReg>,
    pub return_address: Option<VReg>,
    /// The caller's link word and what it held, if unnamed arguments were saved over it.
    overwritten_link: Option<(Place, VReg)>,
}

impl Lowering<'_> {
    pub(super) fn entry(&mut self, generic: Option<Inst>) {
        let convention = &TARGET.convention;
        let pieces: SmallVec<[VReg; 8]> =
            generic.map(|inst| self.b.results(inst).collect()).unwrap_or_default();
        let signature = std::mem::take(&mut self.signature);
        let entry = self.b.inst(op::ENTRY, &[], &[]);
        if self.uses.reads_return_address {
            self.frame.return_address = Some(self.read_register(registers::LR));
        }

        let mut arrived = FixedWords::new();
        let mut assigner = ArgumentAssigner::new(convention);
        let result = returned(&signature);
        if is_returned_in_memory(result) {
            assigner.next(4, 4);
            arrived.extend(words::arriving(&mut self.b, &convention.arguments[..1]));
            self.frame.result = Some(Place::at(arrived[0].reg(), result));
        }
        let mut homes = SmallVec::<[Option<MemoryBase>; 8]>::new();
        let mut rest = &pieces[..];
        for param in &signature.params {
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
        assigner: &mut ArgumentAssigner,
        arrived: &mut FixedWords,
    ) -> Option<Place> {
        let place = match param.passing {
            Passing::StructReturn => {
                return Some(*self.frame.result.get_or_insert_with(|| Place::local(&mut self.b, param)));
            }
            Passing::Chain => ArgumentPlace::Registers(std::slice::from_ref(&TARGET.convention.static_chain)),
            Passing::Direct | Passing::ByValue => assigner.next(param.size, param.align),
        };
        match place {
            ArgumentPlace::Registers(registers) => {
                let words = words::arriving_for(&mut self.b, param, pieces, registers);
                arrived.extend_from_slice(&words);
                if param.passing != Passing::ByValue {
                    words::unpack(&mut self.b, param, &words, pieces);
                    return None;
                }
                let home = Place::local(&mut self.b, param);
                home.store_words(&mut self.b, 4 * words.len() as u32, &words);
                Some(home)
            }
            ArgumentPlace::Stack(offset) => {
                let passed =
                    self.fixed_slot(SlotKind::Incoming, offset as i32, param.size.next_multiple_of(4));
                if param.passing != Passing::ByValue {
                    if let MemoryBase::Slot(slot) = passed.access.base {
                        self.b.frame.slots[slot].escapes = false;
                    }
                    passed.load_pieces(&mut self.b, param, pieces);
                    return None;
                }
                if param.align <= TARGET.convention.stack_align {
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
    /// GCC's two-word list knows that the link words lie between them and the stack arguments. A
    /// one-word list does not, so for that they are saved over the link words.
    fn save_unnamed(&mut self, assigner: &ArgumentAssigner, arrived: &mut FixedWords) {
        let (free, link_area) = (assigner.free_registers(), TARGET.convention.link_area);
        if free.is_empty() {
            let stacked = self.fixed_slot(SlotKind::Incoming, (link_area + assigner.stack_bytes()) as i32, 0);
            self.frame.first_unnamed = Some(stacked.address);
            return;
        }
        let size = 4 * free.len() as u32;
        let end = if self.uses.reads_incoming_sp { 0 } else { link_area };
        let mut area = self.fixed_slot(SlotKind::Incoming, end as i32 - size as i32, size);
        self.frame.first_unnamed = Some(area.address);
        if end != 0 {
            self.b.attributes |= Attributes::SAVES_OVER_LINKS;
            // The walk goes on past this object, so no pass may reason about its bounds.
            area.access.flags |= AccessFlags::VOLATILE;
            let link = Place {
                address: self.b.offset(area.address, size as i32 - 4),
                access: area.access.part(size - 4, 4),
            };
            self.frame.overwritten_link = Some((link, link.load(&mut self.b, 0, Type::S32)));
        }
        let words = words::arriving(&mut self.b, free);
        area.store_words(&mut self.b, size, &words);
        arrived.extend(words);
    }

    pub(super) fn leave(&mut self, inst: Inst) {
        let pieces: SmallVec<[VReg; 4]> = self.b.inputs(inst).collect();
        let (result, registers) = (returned(&self.signature), TARGET.convention.results);
        let mut words = FixedWords::new();
        match self.frame.result {
            Some(place) if is_returned_in_memory(result) => {
                if result.passing == Passing::Direct {
                    place.store_pieces(&mut self.b, result, &pieces);
                }
                words.push(Operand::Fixed(place.address, registers[0]));
            }
            Some(place) => {
                place.load_words(&mut self.b, result.size.next_multiple_of(4), registers, &mut words)
            }
            None => words::pack(&mut self.b, result, &pieces, registers, &mut words),
        }
        if let Some((link, saved)) = self.frame.overwritten_link {
            link.store(&mut self.b, 0, saved);
        }
        self.b.inst(op::RETURN, &[], &words);
    }

    /// The value that a register which changes behind the compiler's back has here.
    pub(super) fn read_register(&mut self, register: PhysReg) -> VReg {
        let value = self.b.new_vreg(Type::S32);
        let copy = self.b.inst(op::COPY, &[value.into()], &[register.into()]);
        self.b[copy].flags = Flags::SIDE_EFFECTS;
        value
    }
}
