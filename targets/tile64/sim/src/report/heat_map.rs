//! One HTML page that shows the mesh, and needs no script and no other file.

use std::io::{self, Write};

use super::tiles::Summary;
use crate::chip::mesh;
use crate::machine::Machine;
use crate::options::Processor;

const STYLE: &str = include_str!("heat_map.css");
/// From this heat on, a cell is dark and its text white.
const DARK_PERCENT: f64 = 60.0;

struct Measure {
    title: &'static str,
    meaning: &'static str,
    color: &'static str,
    /// Whether the values are percentages, which share one scale, rather than counts.
    is_share: bool,
    /// By tile.
    values: Vec<f64>,
}

impl Measure {
    fn show(&self, value: f64) -> String {
        if self.is_share { format!("{value:.1}%") } else { grouped(value as u64) }
    }
}

fn measures(tiles: &[Summary], cycles: u64) -> Vec<Measure> {
    let share = |index: usize, title, meaning, color| Measure {
        title,
        meaning,
        color,
        is_share: true,
        values: tiles.iter().map(|tile| tile.shares(cycles)[index]).collect(),
    };
    let count = |title, meaning, value: fn(&Summary) -> Option<u64>| {
        let values = tiles.iter().map(|tile| value(tile).map(|count| count as f64)).collect::<Option<_>>()?;
        Some(Measure { title, meaning, color: "#1a5fb4", is_share: false, values })
    };
    let shares = [
        share(0, "Busy", "Percent of the run in which the tile issued a bundle.", "#18703a"),
        share(1, "Stalled", "Percent lost to registers, branches, caches and atomics.", "#b3261e"),
        share(
            2,
            "Waiting",
            "Percent in which its thread was blocked, in the kernel or on the network.",
            "#7340b5",
        ),
    ];
    let counts = [
        count("Traffic", "Words of the user network that passed its switch.", |tile| {
            Some(tile.traffic.forwarded.iter().sum())
        }),
        count("Data misses", "Loads that missed its first-level cache.", |tile| Some(tile.misses?.data)),
        count("Remote requests", "Loads and stores that it sent to a home on another tile.", |tile| {
            Some(tile.misses?.remote)
        }),
        count("Requests served", "Requests that other tiles sent to it as a home.", |tile| {
            Some(tile.misses?.served)
        }),
        count("Memory", "Its requests that no cache could answer.", |tile| Some(tile.misses?.memory)),
    ];
    shares.into_iter().chain(counts.into_iter().flatten()).collect()
}

/// Writes a map of the mesh for each measure, and a table of the tiles.
pub fn write_heat_map(out: &mut dyn Write, machine: &Machine) -> io::Result<()> {
    let tiles: Vec<_> = (0..machine.tiles.len()).map(|tile| Summary::of(machine, tile)).collect();
    let (measures, name) = (measures(&tiles, machine.now), escaped(&machine.programs[0].name));
    writeln!(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">")?;
    writeln!(out, "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">")?;
    writeln!(out, "<title>{name} on the mesh</title>\n<style>\n{STYLE}</style>\n<h1>{name}</h1>")?;
    writeln!(
        out,
        "<p>{} cycles and {} bundles on {} of {} tiles of a {}, {} caches, with seed {}. Tile 0 is at the top left.</p>",
        grouped(machine.now),
        grouped(tiles.iter().map(|tile| tile.counts.bundles).sum()),
        tiles.iter().filter(|tile| tile.counts.bundles > 0).count(),
        tiles.len(),
        if machine.processor == Processor::Tile64 { "TILE64" } else { "TILEPro64" },
        if machine.caches.is_some() { "with" } else { "without" },
        machine.options.seed,
    )?;
    writeln!(out, "<main>")?;
    measures.iter().try_for_each(|measure| write_map(out, measure))?;
    write!(out, "</main>\n<div class=\"wide\"><table>\n<tr><th>Tile<th>x, y")?;
    measures.iter().try_for_each(|measure| write!(out, "<th>{}", measure.title))?;
    writeln!(out, "<th>Hottest functions")?;
    let all_symbols = super::all_symbols(machine);
    for tile in 0..tiles.len() {
        let (x, y) = mesh::coordinates(tile);
        write!(out, "<tr id=\"tile{tile}\"><td>{tile}<td>{x}, {y}")?;
        measures.iter().try_for_each(|measure| write!(out, "<td>{}", measure.show(measure.values[tile])))?;
        writeln!(out, "<td>{}", escaped(&super::profile::hottest_on(machine, &all_symbols, tile)))?;
    }
    writeln!(out, "</table></div>\n</html>")
}

fn write_map(out: &mut dyn Write, measure: &Measure) -> io::Result<()> {
    let Measure { title, meaning, color, is_share, values } = measure;
    let most = if *is_share { 100.0 } else { values.iter().copied().fold(0.0, f64::max) };
    writeln!(out, "<section style=\"--hot: {color}\"><h2>{title}</h2><p>{meaning}</p><div class=\"mesh\">")?;
    for (tile, &value) in values.iter().enumerate() {
        let heat = 100.0 * value / most.max(1.0);
        let class = if heat >= DARK_PERCENT { " class=\"hot\"" } else { "" };
        let (exact, short) = (measure.show(value), abbreviated(value));
        writeln!(
            out,
            "<a href=\"#tile{tile}\"{class} style=\"--heat: {heat:.0}%\" title=\"tile {tile}: {exact}\">{short}</a>"
        )?;
    }
    writeln!(
        out,
        "</div><div class=\"scale\">0<span></span>{}</div></section>",
        if *is_share { "100%".to_owned() } else { measure.show(most) }
    )
}

/// At most four characters.
fn abbreviated(value: f64) -> String {
    let units = [(1e12, "T"), (1e9, "G"), (1e6, "M"), (1e3, "k")];
    match units.into_iter().find(|(size, _)| value >= 0.9995 * size) {
        Some((size, unit)) => format!("{:.*}{unit}", usize::from(value < 9.95 * size), value / size),
        None => format!("{value:.0}"),
    }
}

fn grouped(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
