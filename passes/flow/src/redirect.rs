//! Makes a load or store harmless where its guard fails, by sending it to a spare word of the frame.
//!
//! Storing a location's old value back would be simpler, but another thread may own that location.

use tilec_mir::{Access, Builder, Constant, Function, Inst, MemoryBase, VReg, op};

/// Whether `inst` is a load or store of a scalar that is neither volatile nor atomic.
pub(super) fn can_redirect(func: &Function, inst: Inst) -> bool {
    matches!(func[inst].opcode, op::G_LOAD | op::G_ZEXTLOAD | op::G_SEXTLOAD | op::G_STORE)
        && func
            .access(inst)
            .is_some_and(|access| !access.is_ordered() && access.size <= func.word_type().bytes())
        && func.operands(inst)[0].vreg().is_some_and(|value| func.ty(value) == func.word_type())
}

/// The function's spare word, which is made when first needed.
#[derive(Default)]
pub(super) struct Spare(Option<VReg>);

impl Spare {
    /// Appends the access `inst`, which keeps its address only if the truth of `test` is `sense`.
    ///
    /// Its description stays, since nothing depends on what the spare word holds.
    pub fn redirect(&mut self, builder: &mut Builder<'_>, inst: Inst, test: VReg, sense: bool) {
        let spare = *self.0.get_or_insert_with(|| {
            let size = builder.word_type().bytes();
            let slot = builder.frame.add_local(size, size);
            builder.frame.slots[slot].escapes = false;
            builder.address(Constant::Slot(slot, 0))
        });
        let own = builder.operands(inst)[1].reg();
        let address = if sense { builder.select(test, own, spare) } else { builder.select(test, spare, own) };
        builder.operands_mut(inst)[1] = address.into();
        builder.func.append(builder.block, inst);
    }
}

/// The address that the program gave to an access which now goes through `address`.
pub fn own_address(func: &Function, address: VReg, access: &Access) -> VReg {
    let Some(select) = func.def_with(address, op::G_SELECT) else { return address };
    // Any other slot that does not escape is named by all of its accesses.
    let is_spare = |value: VReg| {
        matches!(func.constant(value), Some(Constant::Slot(slot, _))
            if !func.frame.slots[slot].escapes && access.base != MemoryBase::Slot(slot))
    };
    match [1, 2].map(|index| func.input(select, index)) {
        [own, spare] | [spare, own] if is_spare(spare) => own,
        _ => address,
    }
}

/// Appends one store that does the work of `first` if `test` holds, or else of `second`.
pub(super) fn merge_stores(builder: &mut Builder<'_>, test: VReg, [first, second]: [Inst; 2]) {
    let [value, address] = [0, 1].map(|index| {
        let [a, b] = [first, second].map(|store| builder.resolve(builder.input(store, index)));
        if a == b { a } else { builder.select(test, a, b) }
    });
    let [a, b] = [first, second].map(|store| *builder.access(store).expect("a plain store has an access"));
    builder.store(value, address, a.either(b));
}

/// Whether one store can stand for both, and still name its object.
pub(super) fn can_merge_stores(func: &Function, stores: [Inst; 2]) -> bool {
    let outline = |store: Inst| func.access(store).map(|access| (access.size, access.base));
    stores.iter().all(|&store| func[store].opcode == op::G_STORE && can_redirect(func, store))
        && outline(stores[0]) == outline(stores[1])
}
