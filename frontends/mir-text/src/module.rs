//! Reads the lines outside functions.

use rustc_hash::{FxHashMap, FxHashSet};
use tilec_diagnostics::{Refusal, Result};
use tilec_mir::*;

use crate::cursor::Cursor;
use crate::{body, header};

/// The symbols of the module, by name.
#[derive(Default)]
pub(crate) struct Names(FxHashMap<Vec<u8>, SymbolId>);

impl Names {
    /// Reads `@name`.
    pub fn symbol(&self, cursor: &mut Cursor<'_>) -> Result<SymbolId> {
        let start = cursor.span();
        cursor.expect("@")?;
        let name = cursor.name()?;
        self.0.get(&name).copied().ok_or_else(|| {
            let refusal = Refusal::new(cursor.span_from(start), format!("@{} is not declared", Name(&name)));
            refusal.with_help(format!("add a line such as 'symbol @{} function'", Name(&name)))
        })
    }

    /// Reads `data align N [piece, ...]`.
    pub fn data(&self, cursor: &mut Cursor<'_>) -> Result<Data> {
        let start = cursor.span();
        cursor.expect("data")?;
        let data =
            Data { align: cursor.alignment()?, pieces: cursor.list("[", "]", |cursor| self.piece(cursor))? };
        if i32::try_from(data.size()).is_ok() {
            Ok(data)
        } else {
            Err(Refusal::new(start, "this data is larger than 2 GiB"))
        }
    }

    fn piece(&self, cursor: &mut Cursor<'_>) -> Result<DataPiece> {
        if cursor.eat("zeros") {
            return cursor.size().map(DataPiece::Zeros);
        } else if !cursor.eat("address") {
            return cursor.string().map(DataPiece::Bytes);
        }
        let size = cursor.require("a size of 1, 2, 4 or 8", |word| {
            word.parse().ok().filter(|size| matches!(size, 1 | 2 | 4 | 8))
        })?;
        let (symbol, offset) = (self.symbol(cursor)?, cursor.offset()?);
        let minus = cursor.eat("minus").then(|| self.symbol(cursor)).transpose()?;
        Ok(DataPiece::Address { symbol, minus, offset, size })
    }
}

pub(crate) fn parse(mut cursor: Cursor<'_>, target: &'static Target) -> Result<(Module, Vec<Function>)> {
    let cursor = &mut cursor;
    header::skip(cursor, target)?;
    let (mut module, mut names, mut functions) = (Module::default(), Names::default(), Vec::new());
    declare_symbols(cursor, &mut module, &mut names)?;
    cursor.rewind();
    header::skip(cursor, target)?;
    while !cursor.peek().is_empty() {
        if cursor.eat("source") {
            module.source_name = cursor.string()?;
        } else if cursor.eat("shared") {
            module.shared = true;
        } else if cursor.eat("assembly") {
            module.assembly.extend(cursor.string()?);
        } else if cursor.eat("symbol") {
            let id = names.symbol(cursor)?;
            symbol_properties(cursor, &mut module.symbols[id], &names)?;
        } else if let "constructor" | "destructor" = cursor.peek() {
            let list = if cursor.advance() == "constructor" {
                &mut module.constructors
            } else {
                &mut module.destructors
            };
            let (priority, function) = (cursor.number()?, names.symbol(cursor)?);
            let key = cursor.eat("key").then(|| names.symbol(cursor)).transpose()?;
            list.push(Constructor { priority, function, key });
        } else if cursor.eat("function") {
            functions.push(body::parse(cursor, &module, &names, target)?);
        } else {
            let keywords =
                ["source", "shared", "assembly", "symbol", "constructor", "destructor", "function"];
            return Err(cursor.unknown("'symbol' or 'function'", keywords));
        }
        cursor.expect("\n")?;
    }
    check_definitions(&mut module, &functions)?;
    Ok((module, functions))
}

/// Numbers the symbols first, since a line may name a later one. A function needs no `symbol` line.
fn declare_symbols(cursor: &mut Cursor<'_>, module: &mut Module, names: &mut Names) -> Result<()> {
    let mut seen = FxHashSet::default();
    while !cursor.peek().is_empty() {
        let keyword = cursor.advance();
        let start = cursor.span();
        if matches!(keyword, "symbol" | "function") && cursor.eat("@") {
            let name = cursor.name()?;
            let span = cursor.span_from(start);
            let symbol = Symbol { span, ..Symbol::new(name.clone(), SymbolKind::Function) };
            let id = *names.0.entry(name).or_insert_with(|| module.symbols.push(symbol));
            if !seen.insert((keyword, id)) {
                return Err(Refusal::new(span, format!("there is already a {keyword} {}", module.name(id))));
            }
        }
        while !matches!(cursor.advance(), "\n" | "") {}
    }
    Ok(())
}

fn symbol_properties(cursor: &mut Cursor<'_>, symbol: &mut Symbol, names: &Names) -> Result<()> {
    symbol.kind = cursor.require("'function', 'variable' or 'label'", SymbolKind::from_name)?;
    while !matches!(cursor.peek(), "=" | "\n") {
        if let Some(linkage) = cursor.accept(Linkage::from_name) {
            symbol.linkage = linkage;
        } else if let Some(visibility) = cursor.accept(Visibility::from_name) {
            symbol.visibility = visibility;
        } else if cursor.eat("dso_local") {
            symbol.dso_local = true;
        } else if cursor.eat("readonly") {
            symbol.read_only = true;
        } else if cursor.eat("unnamed_addr") {
            symbol.unnamed_address = true;
        } else if cursor.eat("tls") {
            symbol.tls = Some(cursor.require("a model of thread-local storage", TlsModel::from_name)?);
        } else if cursor.peek() == "align" {
            symbol.align = cursor.alignment()?;
        } else if cursor.eat("section") {
            symbol.section = Some(cursor.string()?);
        } else if cursor.eat("comdat") {
            symbol.comdat = Some(Comdat { name: cursor.string()? });
        } else {
            return Err(cursor.expected("a property of the symbol"));
        }
    }
    if !cursor.eat("=") {
        return Ok(());
    }
    symbol.definition = if cursor.eat("code") {
        Definition::Code
    } else if cursor.eat("absolute") {
        Definition::Absolute(cursor.number()?)
    } else if cursor.eat("alias") {
        Definition::Alias(names.symbol(cursor)?, cursor.offset()?)
    } else {
        Definition::Data(names.data(cursor)?)
    };
    Ok(())
}

fn check_definitions(module: &mut Module, functions: &[Function]) -> Result<()> {
    for func in functions {
        let symbol = &mut module.symbols[func.symbol];
        if symbol.kind != SymbolKind::Function
            || !matches!(symbol.definition, Definition::None | Definition::Code)
        {
            return Err(Refusal::new(
                func.span,
                "this symbol is declared as something other than a function",
            ));
        }
        symbol.definition = Definition::Code;
    }
    for symbol in module.symbols.values() {
        if let Definition::Alias(of, _) = symbol.definition
            && !matches!(module.symbols[of].definition, Definition::Code | Definition::Data(_))
        {
            return Err(Refusal::new(symbol.span, "an alias must name code or data of this module"));
        }
    }
    Ok(())
}
