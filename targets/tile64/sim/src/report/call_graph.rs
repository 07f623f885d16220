//! Who calls whom, and what that costs.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};

use super::percent;
use super::profile::{Group, LISTED_PERCENT};
use crate::cpu::calls::{Arc, CallGraph};
use crate::machine::Machine;
use crate::symbols::Symbols;

/// The calls of all threads that have run a program.
pub(super) fn of(machine: &Machine, program: usize) -> CallGraph {
    let mut graph = machine.programs[program].graph.clone();
    for (_, thread) in
        machine.threads.iter().filter(|(_, thread)| machine.spaces[thread.space].program == program)
    {
        thread.core.calls.add_to(&mut graph, thread.core.busy_time());
    }
    graph
}

pub(super) fn write(
    out: &mut dyn Write,
    graph: &CallGraph,
    groups: &[Group<'_>],
    symbols: &Symbols<'_>,
    all_cycles: u64,
) -> io::Result<()> {
    let start_of = |address| symbols.function_at(address).map_or(0, |function| function.start);
    let mut arcs = BTreeMap::<_, Arc>::new();
    for (&(site, callee), &arc) in graph {
        *arcs.entry((start_of(site), start_of(callee))).or_default() += arc;
    }
    // A function's time is that of the calls to it. One that is only jumped to has its own and its callees'.
    let (mut received, mut spent) = (BTreeMap::<u32, u64>::new(), BTreeMap::<u32, u64>::new());
    for (&(caller, callee), arc) in &arcs {
        *received.entry(callee).or_default() += arc.cycles;
        *spent.entry(caller).or_default() += if caller == callee { 0 } else { arc.cycles };
    }
    let mut functions: Vec<_> = groups
        .iter()
        .filter_map(|group| {
            let (start, own) = (group.function?.start, group.total.cycles());
            let total = received
                .get(&start)
                .map_or_else(|| own + spent.get(&start).unwrap_or(&0), |&total| total.max(own));
            (percent(total, all_cycles) >= LISTED_PERCENT).then_some((total, start, group.name()))
        })
        .collect();
    functions.sort_by_key(|&(total, ..)| Reverse(total));
    let mut arcs: Vec<_> = arcs.into_iter().collect();
    arcs.sort_by_key(|(_, arc)| Reverse(arc.cycles));

    writeln!(out, "\n     %  with calls      calls  function, its callers (<) and its callees (>)")?;
    for (total, start, name) in functions {
        writeln!(out, "{:6.2}{total:12}{:11}  {name}", percent(total, all_cycles), "")?;
        let callers = arcs
            .iter()
            .filter(|((_, callee), _)| *callee == start)
            .map(|((caller, _), arc)| ('<', caller, arc));
        let callees = arcs
            .iter()
            .filter(|((caller, _), _)| *caller == start)
            .map(|((_, callee), arc)| ('>', callee, arc));
        for (direction, &other, Arc { calls, cycles }) in callers.chain(callees) {
            writeln!(out, "{:6}{cycles:12}{calls:11}    {direction} {}", "", symbols.name_at(other))?;
        }
    }
    Ok(())
}
