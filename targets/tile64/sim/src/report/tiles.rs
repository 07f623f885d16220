//! What each tile did with its time.

use std::io::{self, Write};

use super::percent;
use crate::chip::caches::Misses;
use crate::chip::network::Traffic;
use crate::machine::Machine;
use crate::profile::Counts;

pub(super) struct Summary {
    pub counts: Counts,
    /// The cycles in which its last thread was blocked.
    pub waiting: u64,
    pub traffic: Traffic,
    pub misses: Option<Misses>,
}

impl Summary {
    pub fn of(machine: &Machine, tile: usize) -> Self {
        Self {
            counts: machine.counts_on(tile),
            waiting: machine.tiles[tile].log.closed(machine.now).waiting,
            traffic: machine.network.traffic[tile],
            misses: machine.caches.as_ref().map(|caches| caches.misses(tile)),
        }
    }

    /// The percentages of `cycles` in which it issued a bundle, was stalled, and waited.
    pub fn shares(&self, cycles: u64) -> [f64; 3] {
        let stalled = self.counts.cycles() - self.counts.bundles;
        // A tile that was still running at the end can be a turn ahead of it.
        [self.counts.bundles, stalled, self.waiting]
            .map(|part| percent(part, cycles.max(self.counts.cycles() + self.waiting)))
    }
}

/// Writes a line for each tile that was used, if there are several or caches are on, and then the totals.
pub fn write_statistics(out: &mut dyn Write, machine: &Machine) -> io::Result<()> {
    let summaries = (0..machine.tiles.len()).map(|tile| (tile, Summary::of(machine, tile)));
    let used: Vec<_> = summaries.filter(|(_, summary)| summary.counts.bundles > 0).collect();
    if used.len() > 1 || machine.caches.is_some() {
        let more = if machine.caches.is_some() { "  I misses  D misses    remote    memory" } else { "" };
        writeln!(out, "tile      issued   busy stalled waiting      sent  received{more}")?;
        for (tile, summary) in used {
            let ([busy, stalled, waiting], Traffic { sent, received, .. }) =
                (summary.shares(machine.now), summary.traffic);
            write!(
                out,
                "{tile:4}{:12}{busy:6.1}%{stalled:7.1}%{waiting:7.1}%{sent:10}{received:10}",
                summary.counts.bundles
            )?;
            if let Some(Misses { instruction, data, remote, memory, .. }) = summary.misses {
                write!(out, "{instruction:10}{data:10}{remote:10}{memory:10}")?;
            }
            writeln!(out)?;
        }
    }
    writeln!(out, "{}", machine.totals())
}
