//! Compares unwind tables with the calls that the simulator has seen.
//!
//! At each bundle, the innermost frame must lead to its caller. At each call, the frame that makes it must
//! do so from the return address too. The whole stack then unwinds rightly, by induction.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use object::{Object, ObjectSymbol, SymbolKind};
use rustc_hash::FxHashSet;
use tile64_isa::{BUNDLE_BYTES, Register};
use tile64_sim::Call;

use crate::Result;
use crate::program::{Row, Run, Tables, read};

pub fn check(path: &Path, only: &[PathBuf], most_bundles: u64) -> Result<String> {
    let bytes = read(path)?;
    let file = object::File::parse(&*bytes)?;
    let (mut tables, mut run, chosen) = (Tables::new(&file), Run::new(&bytes)?, functions_of(only, &file)?);
    let is_chosen = |&(_, address): &(usize, u32)| {
        only.is_empty() || chosen.range(..=address).next_back().is_some_and(|(_, &end)| address < end)
    };
    let (mut bundles, mut checked) = (0, 0);
    while bundles < most_bundles && run.step()? {
        bundles += 1;
        let in_caller = run.has_called().then_some((1, run.previous + BUNDLE_BYTES - 1));
        for (depth, address) in [(0, run.next)].into_iter().chain(in_caller).filter(is_chosen) {
            if let Some((row, &call)) = tables.row(address).zip(run.calls.get(depth)) {
                compare(&mut run, row, call)
                    .map_err(|what| format!("at {address:#x}, the table has {what}"))?;
                checked += u64::from(depth == 0);
            }
        }
    }
    if checked == 0 {
        return Err("no bundle that ran has an unwind table".into());
    }
    Ok(format!("the tables are right at the {checked} of {bundles} bundles that they cover"))
}

/// The start and the end in `program` of each function that one of the `objects` defines.
fn functions_of(objects: &[PathBuf], program: &object::File<'_>) -> Result<BTreeMap<u32, u32>> {
    let mut names = FxHashSet::default();
    for path in objects {
        for symbol in
            object::File::parse(&*read(path)?)?.symbols().filter(|symbol| symbol.kind() == SymbolKind::Text)
        {
            names.insert((symbol.name_bytes()?.to_vec(), symbol.size()));
        }
    }
    let chosen = program.symbols().filter(|symbol| {
        symbol.name_bytes().is_ok_and(|name| names.contains(&(name.to_vec(), symbol.size())))
    });
    Ok(chosen.map(|symbol| (symbol.address() as u32, (symbol.address() + symbol.size()) as u32)).collect())
}

fn compare(run: &mut Run, row: &Row, call: Call) -> std::result::Result<(), String> {
    if run.frame(row) != Some(call.stack_pointer) {
        return Err(format!("the frame at {:x?}, and not at {:x}", run.frame(row), call.stack_pointer));
    }
    let preserved =
        (0..usize::from(Register::TP.number())).filter_map(|number| Some((number, call.register(number)?)));
    for (number, truth) in preserved.chain([(Register::LR.number().into(), call.address + BUNDLE_BYTES)]) {
        let claimed = run.recover(row, number);
        if claimed != Some(truth) {
            return Err(format!("{claimed:x?} for r{number}, and not {truth:x}"));
        }
    }
    Ok(())
}
