//! Where in the code a line or a function starts.

use std::collections::BTreeMap;
use std::path::Path;

use super::entries::Entries;
use crate::symbols::{Line, Symbols};

struct Row {
    address: u32,
    line: Line,
    ends_prologue: bool,
}

/// The addresses at which statements start.
pub(super) struct Statements(Vec<Row>);

impl Statements {
    pub fn new(entries: &Entries<'_>, symbols: &Symbols<'_>) -> Self {
        let mut all = Vec::new();
        for unit in &entries.units {
            let Some(mut rows) = unit.line_program.clone().map(|program| program.rows()) else { continue };
            while let Ok(Some((header, row))) = rows.next_row() {
                let text = |value| {
                    entries
                        .dwarf
                        .attr_string(unit, value)
                        .map(|text| text.to_string_lossy())
                        .unwrap_or_default()
                };
                let address = row.address() as u32;
                // The linker leaves the rows of code that it has dropped.
                if let (Some(file), Some(number)) = (row.file(header), row.line())
                    && row.is_stmt()
                    && !row.end_sequence()
                    && symbols.function_at(address).is_some()
                {
                    let base = unit.comp_dir.map(|base| base.to_string_lossy()).unwrap_or_default();
                    let path = Path::new(&*base)
                        .join(&*file.directory(header).map(text).unwrap_or_default())
                        .join(&*text(file.path_name()));
                    let line =
                        Line { file: path.to_string_lossy().into_owned(), number: number.get() as u32 };
                    all.push(Row { address, line, ends_prologue: row.prologue_end() });
                }
            }
        }
        all.sort_by_key(|row| row.address);
        Self(all)
    }

    pub fn starts_at(&self, address: u32) -> bool {
        self.0.binary_search_by_key(&address, |row| row.address).is_ok()
    }

    /// Where the function that starts at `start` has its frame and its parameters in place.
    pub fn after_prologue(&self, start: u32, symbols: &Symbols<'_>) -> u32 {
        let later = self.0[self.0.partition_point(|row| row.address < start)..].iter();
        let rows: Vec<_> = later
            .take_while(|row| symbols.function_at(row.address).is_some_and(|it| it.start == start))
            .collect();
        // Where no row is marked, the second is the first statement. Optimized code has both at the start.
        let body = rows.iter().find(|row| row.ends_prologue).or(rows.get(1));
        body.map_or(start, |row| row.address)
    }

    /// One address for each copy of the first line from `number` on that has code.
    fn of_line(&self, file: &str, number: u32, symbols: &Symbols<'_>) -> Vec<u32> {
        let rows = || {
            self.0.iter().filter(|row| Path::new(&row.line.file).ends_with(file) && row.line.number >= number)
        };
        let nearest = rows().map(|row| row.line.number).min();
        let mut copies = BTreeMap::new();
        for row in rows().filter(|row| Some(row.line.number) == nearest) {
            let start = symbols.function_at(row.address).map_or(0, |function| function.start);
            let callers: Vec<_> =
                symbols.scopes_at(row.address).into_iter().skip(1).map(|scope| scope.line).collect();
            copies.entry((start, callers)).or_insert(if row.address == start {
                self.after_prologue(start, symbols)
            } else {
                row.address
            });
        }
        copies.into_values().collect()
    }

    /// The addresses that `FUNCTION`, `FILE:LINE`, `LINE` of the file `here`, or `*ADDRESS` stands for.
    pub fn find(
        &self,
        place: &str,
        here: Option<Line>,
        entries: &Entries<'_>,
        symbols: &Symbols<'_>,
    ) -> Result<Vec<u32>, String> {
        if let Some(address) = place.strip_prefix('*') {
            let address = super::expression::number(address.trim())
                .filter(|address| address % tile64_isa::BUNDLE_BYTES == 0);
            return address
                .map(|address| vec![address])
                .ok_or_else(|| format!("'{place}' is not the address of a bundle"));
        }
        let (file, last) = place
            .rsplit_once(':')
            .map_or((here.map(|line| line.file), place), |(file, last)| (Some(file.to_owned()), last));
        let mut addresses = if let Ok(number) = last.parse() {
            self.of_line(&file.ok_or("name the file too, as in main.c:12")?, number, symbols)
        } else {
            let named = symbols.functions.iter().filter(|function| function.answers_to(place));
            let inlined = entries
                .all(gimli::DW_TAG_inlined_subroutine)
                .filter(|&entry| entries.name(entry).as_deref() == Some(place));
            let starts = inlined
                .filter_map(|entry| entries.ranges(entry).iter().map(|range| range.begin as u32).min());
            named.map(|function| self.after_prologue(function.start, symbols)).chain(starts).collect()
        };
        addresses.retain(|&address| symbols.function_at(address).is_some());
        addresses.sort_unstable();
        addresses.dedup();
        if addresses.is_empty() { Err(format!("no code is known for '{place}'")) } else { Ok(addresses) }
    }
}
