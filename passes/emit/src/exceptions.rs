//! The table that tells a personality routine what to do at each call of a function.
//!
//! The routines of C++, C and Rust all read this one format. Its distances are four bytes each, since
//! a linker that shortens code cannot correct numbers of varying length.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;
use tilec_mir::{Block, Clause, Exceptions, Function, SymbolId, Traits};

use crate::{Address, Directive, Frame, Label, LocalKind, Section, SectionKind, Streamer, Writer};

const TABLES: SectionKind = SectionKind::new(".gcc_except_table", "a", "progbits");

/// DWARF's names for the ways to write a pointer.
const OMITTED: u8 = 0xff;
const UNSIGNED_4: u8 = 0x03;
const RELATIVE_SIGNED_4: u8 = 0x1b;
const INDIRECT_RELATIVE_SIGNED_4: u8 = 0x9b;
const FIELD_BYTES: u8 = 4;

/// The numbers of a function's labels of kind [`LocalKind::Exceptions`]. Those of its types follow.
const CODE_START: u32 = 0;
const CODE_END: u32 = 1;
const TABLE: u32 = 2;
const FIRST_TYPE: u32 = 3;

/// The symbols that tables reach through a word of data, which keeps the tables free of dynamic relocations.
#[derive(Default)]
pub(crate) struct Pointers(Mutex<BTreeSet<SymbolId>>);

impl Pointers {
    fn to(&self, symbol: SymbolId) -> Label {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).insert(symbol);
        Label::Local(symbol, LocalKind::Pointer, 0)
    }
}

/// Calls in a row that have the same fate.
struct Site {
    start: Address,
    end: Address,
    /// The landing pad and the handler. Without them an exception passes on.
    landing: Option<(Block, usize)>,
}

/// The personality routine of a function that still has a landing pad.
pub(crate) fn personality(func: &Function) -> Option<SymbolId> {
    func.exceptions.personality.filter(|_| func.layout.iter().any(|&block| func.can_unwind(block)))
}

fn label(func: &Function, number: u32) -> Label {
    Label::Local(func.symbol, LocalKind::Exceptions, number)
}

impl Writer<'_> {
    /// Marks the start of a function that has landing pads, and tells the unwinder of them.
    pub(crate) fn begin_exceptions(&self, func: &Function, routine: SymbolId, out: &mut impl Streamer) {
        out.directive(Directive::Label(label(func, CODE_START)));
        out.directive(Directive::Frame(Frame::Personality(
            INDIRECT_RELATIVE_SIGNED_4,
            self.pointers.to(routine),
        )));
        out.directive(Directive::Frame(Frame::LanguageData(RELATIVE_SIGNED_4, label(func, TABLE))));
    }

    /// Marks the end of such a function's code, and writes its table.
    pub(crate) fn write_exception_table(&self, func: &Function, out: &mut impl Streamer) {
        out.directive(Directive::Label(label(func, CODE_END)));
        let (sites, actions) = (self.sites(func), Actions::of(&func.exceptions));
        let action_of =
            |site: &Site| unsigned(site.landing.map_or(0, |(_, handler)| actions.starts[handler]));
        let site_bytes: usize =
            sites.iter().map(|site| 3 * usize::from(FIELD_BYTES) + action_of(site).len()).sum();
        let sites_header = [vec![UNSIGNED_4], unsigned(site_bytes)].concat();
        let types = &func.exceptions.types;
        let mut header = vec![OMITTED];
        if types.is_empty() && actions.filters.is_empty() {
            header.push(OMITTED);
        } else {
            let type_bytes = types.len() * usize::from(FIELD_BYTES);
            header.push(INDIRECT_RELATIVE_SIGNED_4);
            header.extend(unsigned(sites_header.len() + site_bytes + actions.records.len() + type_bytes));
        }

        self.switch_beside(TABLES, func.symbol, out);
        out.directive(Directive::Label(label(func, TABLE)));
        out.bytes(&[header, sites_header].concat(), 1);
        let origin = label(func, CODE_START);
        for site in &sites {
            let Site { start, end, landing } = *site;
            out.directive(Directive::Address(FIELD_BYTES, Address { minus: Some(origin), ..start }));
            let length =
                Address { label: end.label, minus: Some(start.label), offset: end.offset - start.offset };
            out.directive(Directive::Address(FIELD_BYTES, length));
            out.directive(match landing {
                Some((pad, _)) => {
                    Directive::Address(FIELD_BYTES, Address::distance(origin, block_label(func, pad)))
                }
                None => Directive::Zeros(FIELD_BYTES.into()),
            });
            out.bytes(&action_of(site), 1);
        }
        if !actions.records.is_empty() {
            out.bytes(&actions.records, 1);
        }
        // Types are counted backwards from the start of the filters.
        for (number, &ty) in types.iter().enumerate().rev() {
            let Some(ty) = ty else {
                out.directive(Directive::Zeros(FIELD_BYTES.into()));
                continue;
            };
            let here = label(func, FIRST_TYPE + number as u32);
            out.directive(Directive::Label(here));
            out.directive(Directive::Address(FIELD_BYTES, Address::distance(here, self.pointers.to(ty))));
        }
        if !actions.filters.is_empty() {
            out.bytes(&actions.filters, 1);
        }
    }

    /// The routine looks up the byte before a return address, and ends the program if no site holds it.
    fn sites(&self, func: &Function) -> Vec<Site> {
        let mut sites: Vec<Site> = Vec::new();
        let (mut covered, mut has_plain_call) = (Address::from(label(func, CODE_START)), false);
        for &block in &func.layout {
            let is_plain_call =
                |&inst: &_| func.desc(inst).traits.intersects(Traits::CALL) && !func.is_invoke(inst);
            has_plain_call |=
                func[block].insts.iter().any(|inst| is_plain_call(inst) || func[*inst].asm().is_some());
            if !func.can_unwind(block) {
                continue;
            }
            let pad = func[block].edges[1].target;
            let landing = func.handler_of(block).map(|handler| (pad, handler));
            let end = Address::from(return_label(func, block));
            let start = Address { offset: -i64::from(self.syntax.code_align), ..end };
            if std::mem::take(&mut has_plain_call) {
                sites.push(Site { start: covered, end: start, landing: None });
            }
            match sites.last_mut() {
                Some(last) if last.landing == landing => last.end = end,
                _ => sites.push(Site { start, end, landing }),
            }
            covered = end;
        }
        sites.extend(has_plain_call.then(|| Site {
            start: covered,
            end: label(func, CODE_END).into(),
            landing: None,
        }));
        sites
    }

    /// Writes the words that the tables of all the functions point through.
    pub(crate) fn write_pointers(&self, out: &mut impl Streamer) {
        let symbols = std::mem::take(&mut *self.pointers.0.lock().unwrap_or_else(PoisonError::into_inner));
        if !symbols.is_empty() {
            out.directive(Directive::Section(Section::standard(SectionKind::RELOCATED)));
            out.directive(Directive::Align(self.address_bytes.into()));
        }
        for symbol in symbols {
            out.directive(Directive::Label(Label::Local(symbol, LocalKind::Pointer, 0)));
            out.directive(Directive::Address(self.address_bytes, Label::Symbol(symbol).into()));
        }
    }
}

/// The return address of the call that ends `block`.
pub(crate) fn return_label(func: &Function, block: Block) -> Label {
    Label::Local(func.symbol, LocalKind::Return, block.as_u32())
}

fn block_label(func: &Function, block: Block) -> Label {
    Label::Local(func.symbol, LocalKind::Block, block.as_u32())
}

/// The clauses of all handlers, as linked lists that share their tails.
#[derive(Default)]
struct Actions {
    /// Each is a selector and the distance to the next record.
    records: Vec<u8>,
    /// Lists of types, each closed by a zero.
    filters: Vec<u8>,
    /// For each handler, one more than the offset of its first record, or 0 if it only cleans up.
    starts: Vec<usize>,
}

impl Actions {
    fn of(exceptions: &Exceptions) -> Self {
        let mut this = Self::default();
        let (mut filters, mut records) = (FxHashMap::default(), FxHashMap::default());
        for clauses in &exceptions.handlers {
            let mut next = 0;
            for clause in clauses.iter().rev().filter(|_| clauses[..] != [Clause::Cleanup]) {
                let selector = match clause {
                    Clause::Cleanup => 0,
                    Clause::Catch(number) => i64::from(*number),
                    Clause::Filter(types) => *filters.entry(types).or_insert_with(|| this.add_filter(types)),
                };
                next = *records.entry((selector, next)).or_insert_with(|| this.add_record(selector, next));
            }
            this.starts.push(next);
        }
        this
    }

    fn add_filter(&mut self, types: &[u32]) -> i64 {
        let selector = -1 - self.filters.len() as i64;
        self.filters.extend(types.iter().chain(&[0]).flat_map(|&number| unsigned(number as usize)));
        selector
    }

    fn add_record(&mut self, selector: i64, next: usize) -> usize {
        let start = self.records.len() + 1;
        self.records.extend(signed(selector));
        let distance = if next == 0 { 0 } else { next as i64 - 1 - self.records.len() as i64 };
        self.records.extend(signed(distance));
        start
    }
}

fn unsigned(number: usize) -> Vec<u8> {
    leb128(number as i64, 0..0x80)
}

fn signed(number: i64) -> Vec<u8> {
    leb128(number, -0x40..0x40)
}

/// Seven bits to a byte, until what is left is one of the `last` values.
fn leb128(mut number: i64, last: Range<i64>) -> Vec<u8> {
    let mut bytes = Vec::new();
    while !last.contains(&number) {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8 & 0x7f);
    bytes
}
