//! The module level: puts the parts of the file together, and finds what each body adds to them.

use std::sync::Arc;

use cranelift_entity::EntityRef;
use rustc_hash::{FxHashMap, FxHashSet};
use tilec_diagnostics::{Result, Span};
use tilec_lir::{
    ConstantKind, DataLayout, Function, Global, GlobalData, GlobalKind, Label, Module, Type, Types,
};

use crate::attributes::{self, AttributeList};
use crate::constants::{self, Builder, ConstantTable, LabelScope, Labels, Slot};
use crate::globals::GlobalReader;
use crate::metadata::{MetadataReader, MetadataTable};
use crate::outline::{Outline, code};
use crate::record::{Record, damaged};
use crate::stream::{Entry, Header, Stream, block};
use crate::types::TypeTable;
use crate::{Body, Buffers, ParsedModule, body, instructions};

/// Globals share names and types in the file, but each gets its own copy here.
const MOST_GROWTH: usize = 64;

/// What the numbers in a body refer to.
pub struct Tables<'a> {
    pub stream: Stream<'a>,
    pub types: TypeTable,
    pub attributes: Vec<AttributeList>,
    pub constants: ConstantTable,
    pub metadata: MetadataTable,
    /// The blocks of each function whose addresses are taken.
    pub labels: FxHashMap<Global, Vec<(Label, u64)>>,
}

pub fn parse(bytes: &[u8], layout: DataLayout) -> Result<ParsedModule<'_>> {
    let (stream, outline) = Outline::read(bytes)?;
    let (mut module, mut fields) = (Module::default(), Vec::new());
    let mut types = Types::new(read_strings(&outline, &mut module)?.unwrap_or(layout));
    let table =
        outline.blocks(block::TYPES).next().map(|header| TypeTable::read(&stream, header, &mut types));
    let table = table.transpose()?.unwrap_or_default();
    let attributes = attributes::read(&stream, &outline, &table)?;

    let (declarations, mut constants) = number_globals(&outline);
    let globals = constants.slots.clone();
    for header in outline.blocks(block::CONSTANTS) {
        constants.read(&stream, header, &table, &mut fields)?;
    }
    let mut labels = Labels::default();
    let mut builder = Builder {
        table: &table,
        outer: &constants,
        inner: &ConstantTable::default(),
        first_inner: u64::MAX,
        types: &mut types,
        pool: &mut module.pool,
        assembly: None,
        labels: LabelScope::Open(&mut labels),
        built: &mut FxHashMap::default(),
    };
    let mut reader = GlobalReader::new(&outline, &attributes, &mut builder)?;
    let mut allowance = bytes.len().saturating_mul(MOST_GROWTH);
    for record in declarations {
        let data = reader.read(record)?;
        allowance = allowance.checked_sub(copied_parts(&data)).ok_or_else(|| {
            record.refuse(format!(
                "the names and parameters are larger than the limit of {MOST_GROWTH} times the file"
            ))
        })?;
        module.globals.push(data);
    }

    let mut reader = MetadataReader::new(&mut builder);
    for header in outline.blocks(block::METADATA_KINDS).chain(outline.blocks(block::METADATA)) {
        reader.read(&stream, header, &mut fields)?;
    }
    let (mut bodies, mut take_labels, mut blocks) = (Vec::new(), Vec::new(), outline.blocks(block::FUNCTION));
    for (global, data) in &module.globals {
        if data.signature().is_some_and(|signature| signature.is_defined) {
            let block =
                blocks.next().ok_or_else(|| damaged(data.span.start, "a function's body is missing"))?;
            let metadata = reader.start_function();
            if read_preamble(&stream, block, &mut reader, &mut fields)? {
                take_labels.push(bodies.len());
            }
            bodies.push(Body { global, block, metadata });
        }
    }
    if let Some(block) = blocks.next() {
        return Err(damaged(block.position(), "a body belongs to no function"));
    }
    let MetadataReader { table: metadata, metadata: nodes, attachments, .. } = reader;
    for (number, node) in attachments {
        if let Some(&Slot::Known(_, ConstantKind::Address(global, _))) = globals.get(number as usize)
            && let GlobalKind::Variable { .. } = module.globals[global].kind
        {
            module.globals[global].debug.push(node);
        }
    }
    (module.types, module.metadata) = (Arc::new(types), nodes);
    check_names(&module)?;

    let tables =
        Tables { stream, types: table, attributes, constants, metadata, labels: FxHashMap::default() };
    let mut parsed = ParsedModule { module, bodies, tables, labels };
    // A constant that debug information mentions lies among the module's, and any body may use it.
    let shared =
        parsed.tables.constants.records.iter().filter(|record| record.code == constants::code::BLOCK_ADDRESS);
    if shared.count() > parsed.labels.len() {
        take_labels = (0..parsed.bodies.len()).collect();
    }
    find_labels(&mut parsed, &take_labels)?;
    Ok(parsed)
}

/// Reads the records that are one string each, and returns the data layout if there is one.
fn read_strings(outline: &Outline, module: &mut Module) -> Result<Option<DataLayout>> {
    let text = |record: &Record<'_>| String::from_utf8_lossy(&record.text()).into_owned();
    module.source_filename = outline.record(code::SOURCE_FILENAME).map(|record| record.text().into());
    module.triple =
        outline.record(code::TRIPLE).map(|record| (text(&record).into(), Span::at(record.position)));
    module.assembly = outline.record(code::ASSEMBLY).map(|record| record.text()).unwrap_or_default();
    if module.assembly.last().is_some_and(|&last| last != b'\n') {
        module.assembly.push(b'\n');
    }
    let Some(record) = outline.record(code::DATA_LAYOUT).filter(|record| !record.rest.is_empty()) else {
        return Ok(None);
    };
    module.layout_span = Some(Span::at(record.position));
    DataLayout::parse(&text(&record))
        .map(Some)
        .map_err(|fault| record.refuse(fault).with_help(DataLayout::HELP))
}

/// The records of the globals in the order of the text form, which has functions last, and the first constants.
fn number_globals(outline: &Outline) -> (Vec<Record<'_>>, ConstantTable) {
    let is_global = |record: &Record<'_>| {
        matches!(record.code, code::VARIABLE | code::FUNCTION | code::ALIAS | code::IFUNC)
    };
    let mut records: Vec<_> = outline.records.iter().filter(is_global).enumerate().collect();
    records.sort_by_key(|(_, record)| record.code == code::FUNCTION);
    let mut table = ConstantTable::default();
    table.slots.resize(records.len(), Slot::Known(Type::POINTER, ConstantKind::Poison));
    for (index, &(number, _)) in records.iter().enumerate() {
        table.slots[number] = Slot::Known(Type::POINTER, ConstantKind::Address(Global::new(index), 0));
    }
    (records.into_iter().map(|(_, record)| record).collect(), table)
}

fn copied_parts(data: &GlobalData) -> usize {
    let names = [Some(&data.name), data.section.as_ref(), data.comdat.as_ref()].into_iter().flatten();
    names.map(|name| name.len()).sum::<usize>()
        + data.signature().map_or(0, |signature| signature.parameters.len())
}

fn check_names(module: &Module) -> Result<()> {
    let mut names = FxHashSet::with_capacity_and_hasher(module.globals.len(), Default::default());
    match module.globals.values().find(|data| !names.insert((&data.name, data.is_numbered))) {
        Some(data) => {
            Err(damaged(data.span.start, format_args!("`@{}` is defined twice", data.display_name())))
        }
        None => Ok(()),
    }
}

/// Reads the blocks before a body's first instruction. Returns whether it takes the address of a block.
fn read_preamble(
    stream: &Stream<'_>,
    body: Header,
    metadata: &mut MetadataReader<'_, '_>,
    fields: &mut Vec<u64>,
) -> Result<bool> {
    let (mut entries, mut takes_label) = (stream.enter(body), false);
    loop {
        match entries.next(fields)? {
            Some(Entry::Block(header)) if header.kind == block::METADATA => {
                metadata.read(stream, header, fields)?
            }
            Some(Entry::Block(header)) if header.kind == block::CONSTANTS => {
                stream.for_each(header, fields, |record| {
                    takes_label |= record.code == constants::code::BLOCK_ADDRESS;
                    Ok(())
                })?;
            }
            Some(Entry::Record(record)) if record.code == body::BLOCK_COUNT => {}
            _ => return Ok(takes_label),
        }
    }
}

/// One function may take the address of another's block, and that one must know before it is compiled.
fn find_labels(parsed: &mut ParsedModule<'_>, take_labels: &[usize]) -> Result<()> {
    let ParsedModule { module, bodies, tables, labels } = parsed;
    let (buffers, function) = (&mut Buffers::default(), &mut Function::default());
    for &index in take_labels {
        body::parse(module, tables, LabelScope::Open(labels), &bodies[index], buffers, function)?;
    }
    for &(global, block) in &*labels {
        let data = &module.globals[global];
        if !data.signature().is_some_and(|signature| signature.is_defined) {
            return Err(damaged(data.span.start, "`blockaddress` needs a function with a body"));
        }
        tables.labels.entry(global).or_default().push((module.labels.push(global), block));
    }
    for body in bodies.iter().filter(|body| tables.labels.contains_key(&body.global)) {
        let mut branches = 0;
        tables.stream.for_each(body.block, &mut Vec::new(), |record| {
            branches += usize::from(record.code == instructions::code::INDIRECT_BRANCH);
            Ok(())
        })?;
        module.several_indirect_branches.extend((branches > 1).then_some(body.global));
    }
    Ok(())
}
