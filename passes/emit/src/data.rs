//! Variables, aliases and the lists of constructors.

use tilec_mir::{Data, DataPiece, Definition, Linkage, SymbolId, SymbolKind, Visibility};

use crate::{Address, Attribute, Directive, Label, Section, SectionKind, Streamer, Writer};

impl Writer<'_> {
    /// Writes every symbol that is neither code nor a placed variable.
    pub(crate) fn write_symbols(&self, out: &mut impl Streamer) {
        let module = self.cx.module;
        for (id, symbol) in &module.symbols {
            match &symbol.definition {
                Definition::Code => {}
                Definition::None => self.declare(id, out),
                Definition::Data(data) if symbol.linkage == Linkage::Common && symbol.tls.is_none() => {
                    self.declare(id, out);
                    let (size, align) = (data.size().max(1), data.align.max(symbol.align));
                    out.directive(Directive::Common { symbol: id, size, align });
                }
                Definition::Data(_) if module.placements[id].is_some() => {}
                Definition::Data(data) => {
                    self.open(id, out);
                    self.define(id, data.align.max(symbol.align), out);
                    self.write_variable(id, data, out);
                }
                &Definition::Absolute(address) => {
                    self.declare(id, out);
                    for label in self.names.labels(id) {
                        out.directive(Directive::Absolute(label, address));
                    }
                }
                &Definition::Alias(target, offset) => {
                    self.declare(id, out);
                    let address = Address { offset: offset.into(), ..Label::Symbol(target).into() };
                    for label in self.names.labels(id) {
                        out.directive(Directive::Alias(label, address));
                    }
                }
            }
        }
    }

    pub(crate) fn write_constructors(&self, out: &mut impl Streamer) {
        let (module, size) = (self.cx.module, self.address_bytes);
        let lists = [
            (SectionKind::CONSTRUCTORS, &module.constructors),
            (SectionKind::DESTRUCTORS, &module.destructors),
        ];
        for (kind, list) in lists {
            for entry in list {
                out.directive(Directive::Section(Section::of_constructor(kind, entry, module)));
                out.directive(Directive::Align(size.into()));
                out.directive(Directive::Address(size, Label::Symbol(entry.function).into()));
            }
        }
    }

    /// Aligns a defined symbol and writes its labels.
    pub(crate) fn define(&self, id: SymbolId, align: u32, out: &mut impl Streamer) {
        if align > 1 {
            out.directive(Directive::Align(align));
        }
        self.declare(id, out);
        self.names.labels(id).for_each(|label| out.directive(Directive::Label(label)));
    }

    /// Writes the binding, visibility and type of a symbol.
    fn declare(&self, id: SymbolId, out: &mut impl Streamer) {
        let symbol = &self.cx.module.symbols[id];
        let is_defined = symbol.definition != Definition::None;
        let mut give = |attribute| out.directive(Directive::Attribute(id, attribute));
        match symbol.linkage {
            Linkage::Private => return,
            Linkage::Weak => give(Attribute::Weak),
            Linkage::External | Linkage::Common if is_defined => give(Attribute::Global),
            _ => {}
        }
        match symbol.visibility {
            _ if symbol.is_module_local() => {}
            Visibility::Default => {}
            Visibility::Hidden => give(Attribute::Hidden),
            Visibility::Protected => give(Attribute::Protected),
        }
        if is_defined {
            give(if symbol.kind == SymbolKind::Function { Attribute::Function } else { Attribute::Object });
        }
    }

    pub(crate) fn write_variable(&self, id: SymbolId, data: &Data, out: &mut impl Streamer) {
        self.write_data(data, out);
        if self.cx.module.symbols[id].linkage != Linkage::Private {
            out.directive(Directive::Size(id, data.size()));
        }
    }

    pub(crate) fn write_data(&self, data: &Data, out: &mut impl Streamer) {
        for piece in &data.pieces {
            match *piece {
                DataPiece::Zeros(count) => out.directive(Directive::Zeros(count.into())),
                DataPiece::Bytes(ref bytes) if bytes.iter().all(|&byte| byte == 0) => {
                    out.directive(Directive::Zeros(bytes.len() as u64));
                }
                DataPiece::Bytes(ref bytes) => out.bytes(bytes, data.align),
                DataPiece::Address { symbol, minus, offset, size } => {
                    let label =
                        if minus.is_some() { self.names.in_code(symbol) } else { Label::Symbol(symbol) };
                    let minus = minus.map(|minus| self.names.in_code(minus));
                    out.directive(Directive::Address(size, Address { label, minus, offset: offset.into() }));
                }
            }
        }
    }
}
