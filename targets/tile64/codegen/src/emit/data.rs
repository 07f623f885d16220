//! Variables, aliases and the lists of constructors.

use tilec_mir::{Data, DataPiece, Definition, Linkage, SymbolId};

use super::sections::{Kind, switch_to_array};
use super::{Addend, Assembly, Quoted, Text, put};

const BYTES_PER_LINE: usize = 64;

impl Assembly<'_> {
    pub(super) fn write_symbols(&self, out: &mut Vec<u8>) {
        let module = self.cx.module;
        self.write_groups(out);
        for (id, symbol) in &module.symbols {
            let name = self.names.of(id);
            match &symbol.definition {
                Definition::Code => {}
                Definition::None => self.declare(id, out),
                Definition::Data(data) if symbol.linkage == Linkage::Common && symbol.tls.is_none() => {
                    self.declare(id, out);
                    put!(
                        out,
                        "\t.comm ",
                        name,
                        ", ",
                        data.size().max(1),
                        ", ",
                        data.align.max(symbol.align),
                        "\n"
                    );
                }
                Definition::Data(_) if module.placements[id].is_some() => {}
                Definition::Data(data) => {
                    self.open(id, data.align.max(symbol.align), out);
                    self.write_variable(id, data, out);
                }
                &Definition::Alias(target, offset) => {
                    self.declare(id, out);
                    for name in [name].into_iter().chain(self.names.local_alias(id)) {
                        put!(out, "\t.set ", name, ", ", self.names.of(target), Addend(offset), "\n");
                    }
                }
            }
        }
        for (kind, list) in
            [(Kind::CONSTRUCTORS, &module.constructors), (Kind::DESTRUCTORS, &module.destructors)]
        {
            for entry in list {
                switch_to_array(kind, entry.priority, out);
                put!(out, "\t.align 4\n\t.word ", self.names.of(entry.function), "\n");
            }
        }
    }

    pub(super) fn write_variable(&self, id: SymbolId, data: &Data, out: &mut Vec<u8>) {
        self.write_data(data, out);
        if self.cx.module.symbols[id].linkage != Linkage::Private {
            put!(out, "\t.size ", self.names.of(id), ", ", data.size(), "\n");
        }
    }

    pub(super) fn write_data(&self, data: &Data, out: &mut Vec<u8>) {
        for piece in &data.pieces {
            match *piece {
                DataPiece::Zeros(count) => put!(out, "\t.zero ", count, "\n"),
                DataPiece::Bytes(ref bytes) => write_bytes(bytes, data.align, out),
                DataPiece::Address { symbol, minus, offset, size } => {
                    let directive = match size {
                        1 => "\t.byte ",
                        2 => "\t.short ",
                        _ => "\t.word ",
                    };
                    match minus {
                        Some(minus) => {
                            put!(out, directive, self.names.in_code(symbol), " - ", self.names.in_code(minus))
                        }
                        None => put!(out, directive, self.names.of(symbol)),
                    }
                    put!(out, Addend(offset), "\n");
                }
            }
        }
    }
}

/// Writes words where the alignment suggests them, and otherwise text.
fn write_bytes(bytes: &[u8], align: u32, out: &mut Vec<u8>) {
    if bytes.iter().all(|&byte| byte == 0) {
        return put!(out, "\t.zero ", bytes.len() as u64, "\n");
    }
    for line in bytes.chunks(if align < 4 { BYTES_PER_LINE } else { BYTES_PER_LINE / 2 }) {
        let (words, rest) = if align < 4 { (&[][..], line) } else { line.as_chunks() };
        for (index, &word) in words.iter().enumerate() {
            put!(out, if index == 0 { "\t.word " } else { ", " }, i32::from_le_bytes(word));
        }
        out.extend((!words.is_empty()).then_some(b'\n'));
        if !rest.is_empty() {
            put!(out, "\t.ascii ", Quoted(rest), "\n");
        }
    }
}
