//! Lets variables whose lifetimes never overlap share one stack object.
//!
//! Sharing a slot, and not just an offset, keeps their accesses in order for every later pass. A forward
//! analysis finds the variables that may be live, one bit each, and two conflict if one starts while
//! the other may be live. A block is revisited only when it gains a bit, so the work is linear.

use rustc_hash::{FxHashMap, FxHashSet};
use tilec_lir::{
    Block, Detail, Flow, Function, FunctionFlags, Instruction, Intrinsic, Local, Module, Opcode, Value,
};
use tilec_mir::{EntityRef, Slot};

use crate::origins::{Object, Origin, Origins};

/// A set of the variables of one batch.
type Set = u128;
/// Variables are shared within batches of like sizes. The smallest are left alone past this many.
const MOST_BATCHES: usize = 16;
/// A variable up to this size may still be kept in registers, unless its address is given away.
const SMALL_BYTES: u64 = 128;

/// A stack object that several variables take turns in.
#[derive(Clone, Copy, Debug)]
pub struct SharedObject {
    pub size: u64,
    pub align: u32,
    /// Set when the first of its variables is translated.
    pub slot: Option<Slot>,
}

#[derive(Debug, Default)]
pub struct Lifetimes {
    objects: Vec<SharedObject>,
    object_of: FxHashMap<Local, usize>,
}

#[derive(Clone, Copy)]
struct Variable {
    alloca: Local,
    size: u64,
    align: u32,
}

/// A call of `llvm.lifetime.start` or `llvm.lifetime.end`.
#[derive(Clone, Copy)]
struct Marker {
    block: Block,
    alloca: Local,
    starts: bool,
}

impl Lifetimes {
    pub fn clear(&mut self) {
        self.objects.clear();
        self.object_of.clear();
    }

    /// Whether no variables share an object.
    pub fn is_empty(&self) -> bool {
        self.objects.is_empty()
    }

    /// The object that the result of an `alloca` shares with others.
    pub fn shared_object(&mut self, alloca: Local) -> Option<&mut SharedObject> {
        self.object_of.get(&alloca).map(|&index| &mut self.objects[index])
    }

    pub fn analyze(&mut self, module: &Module, source: &Function, flow: &Flow, origins: &Origins) {
        let entry = source.block(flow.order()[0]);
        let mut variables: Vec<Variable> =
            entry.iter().filter_map(|alloca| variable(source, alloca)).collect();
        // A second return from `setjmp` may come back into a lifetime that seems to have ended.
        if variables.len() < 2 || source.instructions.iter().any(|call| returns_twice(module, source, call)) {
            return;
        }
        let Some(Survey { markers, given_away, unfit }) = Survey::take(module, source, flow, origins) else {
            return;
        };
        let started: FxHashSet<Local> =
            markers.iter().filter(|marker| marker.starts).map(|marker| marker.alloca).collect();
        variables.retain(|Variable { alloca, size, .. }| {
            started.contains(alloca)
                && !unfit.contains(alloca)
                && (*size > SMALL_BYTES || given_away.contains(alloca))
        });
        variables.sort_by_key(|variable| std::cmp::Reverse(variable.size));
        for batch in variables.chunks(Set::BITS as usize).take(MOST_BATCHES) {
            self.share(batch, &conflicts(source, flow, batch, &markers), origins);
        }
    }

    /// Puts each variable, from the largest down, in the first object that has nothing against it.
    fn share(&mut self, batch: &[Variable], conflicts: &[Set], origins: &Origins) {
        let mut groups: Vec<Set> = Vec::new();
        for (index, variable) in batch.iter().enumerate() {
            // A variable that no callee sees would lose that fact beside one that escapes.
            let is_alike = |group: Set| {
                origins.is_unseen(batch[group.trailing_zeros() as usize].alloca)
                    == origins.is_unseen(variable.alloca)
            };
            match groups.iter_mut().find(|group| **group & conflicts[index] == 0 && is_alike(**group)) {
                Some(group) => *group |= 1 << index,
                None => groups.push(1 << index),
            }
        }
        for group in groups.into_iter().filter(|group| group.count_ones() > 1) {
            let mut object = SharedObject { size: 0, align: 1, slot: None };
            for Variable { alloca, size, align } in members(group).map(|index| batch[index]) {
                (object.size, object.align) = (object.size.max(size), object.align.max(align));
                self.object_of.insert(alloca, self.objects.len());
            }
            self.objects.push(object);
        }
    }
}

fn members(set: Set) -> impl Iterator<Item = usize> {
    (0..Set::BITS as usize).filter(move |index| set >> index & 1 == 1)
}

fn returns_twice(module: &Module, source: &Function, instruction: &Instruction) -> bool {
    source.call(instruction).is_some_and(|(call, callee, _)| {
        let declared = source.global_of(callee).and_then(|callee| module.globals[callee].signature());
        (call.flags | declared.map(|declared| declared.flags).unwrap_or_default())
            .has(FunctionFlags::RETURNS_TWICE)
    })
}

fn variable(source: &Function, instruction: &Instruction) -> Option<Variable> {
    let (Opcode::Alloca, Detail::Object(ty, align_log2)) = (instruction.opcode, instruction.detail) else {
        return None;
    };
    let size = source.types.size(ty).checked_mul(source.pool.unsigned(source.operands(instruction)[0])?)?;
    Some(Variable { alloca: instruction.result?, size, align: 1 << align_log2 })
}

/// What a function does with its variables.
#[derive(Default)]
struct Survey {
    /// In reverse post-order.
    markers: Vec<Marker>,
    /// Those whose address a callee gets, or memory.
    given_away: FxHashSet<Local>,
    /// Those with a marker that is not at their start.
    unfit: FxHashSet<Local>,
}

impl Survey {
    /// Gives nothing if some marker could be that of any variable.
    fn take(module: &Module, source: &Function, flow: &Flow, origins: &Origins) -> Option<Self> {
        let mut survey = Self::default();
        let alloca_at = |pointer: Value| match origins.of(module, source, pointer) {
            Origin { object: Object::Stack(alloca), .. } => Some(alloca),
            _ => None,
        };
        for &block in flow.order() {
            for instruction in source.block(block) {
                if instruction.opcode == Opcode::Store {
                    survey.given_away.extend(alloca_at(source.operands(instruction)[0]));
                }
                let Some((call, callee, arguments)) = source.call(instruction) else { continue };
                let callee = source.global_of(callee).and_then(|callee| module.globals[callee].signature());
                match callee.and_then(|callee| callee.intrinsic) {
                    Some(marker @ (Intrinsic::LifetimeStart | Intrinsic::LifetimeEnd)) => {
                        let &pointer = arguments.last()?;
                        let alloca = alloca_at(pointer)?;
                        if origins.of(module, source, pointer).offset != Some(0) {
                            survey.unfit.insert(alloca);
                        }
                        survey.markers.push(Marker {
                            block,
                            alloca,
                            starts: marker == Intrinsic::LifetimeStart,
                        });
                    }
                    Some(_) => {}
                    None => {
                        let stated =
                            arguments.iter().zip(&source.argument_attributes[call.arguments.range()]);
                        let plain = stated.filter(|(_, attributes)| attributes.indirect.is_none());
                        survey.given_away.extend(plain.filter_map(|(&argument, _)| alloca_at(argument)));
                    }
                }
            }
        }
        Some(survey)
    }
}

/// For each variable of `batch`, the others that may be live at the same time.
fn conflicts(source: &Function, flow: &Flow, batch: &[Variable], markers: &[Marker]) -> Vec<Set> {
    let index_of: FxHashMap<Local, usize> = batch.iter().map(|variable| variable.alloca).zip(0..).collect();
    let markers = || markers.iter().filter_map(|marker| Some((marker, *index_of.get(&marker.alloca)?)));
    // For each block, what it leaves started and what it ends.
    let mut effects: Vec<(Set, Set)> = vec![(0, 0); source.blocks.len()];
    for (marker, index) in markers() {
        let ((started, ended), bit) = (&mut effects[marker.block.index()], 1 << index);
        (*started, *ended) =
            if marker.starts { (*started | bit, *ended) } else { (*started & !bit, *ended | bit) };
    }
    let mut live: Vec<Set> = vec![0; source.blocks.len()];
    let mut pending: Vec<Block> = flow.order().iter().rev().copied().collect();
    while let Some(block) = pending.pop() {
        let (started, ended) = effects[block.index()];
        let after = live[block.index()] & !ended | started;
        for next in source.successors(block) {
            if after & !live[next.index()] != 0 {
                live[next.index()] |= after;
                pending.push(next);
            }
        }
    }
    let mut conflicts: Vec<Set> = vec![0; batch.len()];
    for (marker, index) in markers() {
        let live = &mut live[marker.block.index()];
        if marker.starts {
            conflicts[index] |= *live;
            members(*live).for_each(|other| conflicts[other] |= 1 << index);
            *live |= 1 << index;
        } else {
            *live &= !(1 << index);
        }
    }
    conflicts
}
