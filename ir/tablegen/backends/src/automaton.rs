//! The packetizer's automaton, by subset construction.
//!
//! A state is the set of ways in which the instructions so far can be placed, each a bundle form
//! and the slots taken in it. The choice between forms is therefore never made early.

use std::collections::BTreeSet;

use tilec_diagnostics::Diagnostic;
use tilec_tablegen::{Record, Records};

/// The distinct sets of slots that instructions can use. These are the automaton's input symbols.
pub(crate) struct SlotClasses<'a> {
    slots: Vec<Record<'a>>,
    masks: Vec<u32>,
}

impl<'a> SlotClasses<'a> {
    pub fn new(records: &'a Records) -> Result<Self, Diagnostic> {
        let mut classes = Self { slots: records.derived_from("Slot").collect(), masks: vec![0] };
        if let Some(extra) = classes.slots.get(16) {
            return Err(extra.error("a target has at most 16 slots"));
        }
        for instruction in records.derived_from("Instruction") {
            let mask = classes.mask(instruction)?;
            if !classes.masks.contains(&mask) {
                classes.masks.push(mask);
            }
        }
        Ok(classes)
    }

    pub fn of(&self, instruction: Record<'_>) -> Result<usize, Diagnostic> {
        let mask = self.mask(instruction)?;
        Ok(self.masks.iter().position(|&known| known == mask).unwrap_or_default())
    }

    fn mask(&self, record: Record<'_>) -> Result<u32, Diagnostic> {
        let listed = record.records("Slots")?;
        Ok(self
            .slots
            .iter()
            .enumerate()
            .filter(|(_, slot)| listed.contains(slot))
            .map(|(bit, _)| 1 << bit)
            .sum())
    }
}

/// The constant `AUTOMATON`.
pub fn generate_automaton(records: &Records) -> Result<String, Diagnostic> {
    const REJECT: usize = u8::MAX as usize;
    let classes = SlotClasses::new(records)?;
    let forms: Vec<u32> =
        records.derived_from("BundleForm").map(|form| classes.mask(form)).collect::<Result<_, _>>()?;
    let mut required = 0;
    for (bit, slot) in classes.slots.iter().enumerate() {
        required |= u32::from(!slot.bit("isOptional")?) << bit;
    }

    // A placement is just the slots of its form that are still free.
    let mut states: Vec<BTreeSet<u32>> = vec![forms.iter().copied().collect()];
    let mut rows = Vec::new();
    while let Some(state) = states.get(rows.len()).cloned() {
        if states.len() >= REJECT {
            return Err(Diagnostic::error("the bundle forms need more than 254 states"));
        }
        let row = classes.masks.iter().map(|&class| {
            let fill = |free: u32| {
                (0..16).filter(move |bit| (free & class) >> bit & 1 != 0).map(move |bit| free ^ 1 << bit)
            };
            let next: BTreeSet<u32> = state.iter().copied().flat_map(fill).collect();
            if next.is_empty() {
                return REJECT;
            }
            states.iter().position(|known| *known == next).unwrap_or_else(|| {
                states.push(next);
                states.len() - 1
            })
        });
        rows.push(format!("        {:?},\n", row.collect::<Vec<_>>()));
    }
    let complete: Vec<bool> =
        states.iter().map(|state| state.iter().any(|free| free & required == 0)).collect();
    let choices: Vec<u32> = classes.masks.iter().map(|mask| mask.count_ones()).collect();
    let width = forms.iter().map(|form| form.count_ones()).max().unwrap_or(1);
    Ok(format!(
        "const AUTOMATON: Automaton = Automaton {{\n    transitions: [\n{}    ].as_flattened(),\n    complete: &{complete:?},\n    \
         choices: &{choices:?},\n    width: {width},\n}};\n",
        rows.concat()
    ))
}
