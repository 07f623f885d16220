//! The module level: each global becomes the symbol with the same number, and the labels follow.

use rustc_hash::FxHashSet;
use tilec_diagnostics::{Refusal, Result};
use tilec_lir::{self as lir, ConstantKind, Global, GlobalData, GlobalKind, Item, Label, ThreadModel, Value};
use tilec_mir::{
    Comdat, Constructor, Data, DataPiece, Definition, EntityRef, Linkage, Module, Symbol, SymbolId,
    SymbolKind, Target, TlsModel, Visibility,
};

use crate::data::{self, Linear};
use crate::protector::{GUARD_SYMBOL, PROTECTS};

#[inline]
pub fn symbol_of(global: Global) -> SymbolId {
    SymbolId::new(global.index())
}

pub fn label_symbol(module: &lir::Module, label: Label) -> SymbolId {
    SymbolId::new(module.globals.len() + label.index())
}

/// The variable that holds the stack protector's secret, if any function has a protector. Unless the
/// module declares it, it follows the labels.
pub fn guard_symbol(module: &lir::Module) -> Option<SymbolId> {
    module
        .globals
        .values()
        .filter_map(GlobalData::signature)
        .find(|function| function.flags.has(PROTECTS))?;
    let declared = module.globals.iter().find(|(_, global)| *global.name == *GUARD_SYMBOL.as_bytes());
    Some(
        declared.map_or(SymbolId::new(module.globals.len() + module.labels.len()), |(global, _)| {
            symbol_of(global)
        }),
    )
}

/// Whether the labels of a function are words of data that hold their own numbers.
///
/// MIR has one indirect branch for each function, and joining several would break dominance. So each
/// of several becomes a `switch` on the word that its address points at.
pub fn has_numbered_labels(module: &lir::Module, function: Global) -> bool {
    module.several_indirect_branches.binary_search(&function).is_ok()
}

/// Lowers the symbols, data, aliases, constructors and assembly of a module.
pub fn translate_module(source: &lir::Module, target: &Target) -> Result<Module> {
    check_layout(source, target)?;
    let source_name = source.source_filename.as_deref().unwrap_or_default().to_vec();
    let mut module = Module { source_name, assembly: source.assembly.clone(), ..Module::default() };
    for global in source.globals.values() {
        module.symbols.push(symbol(source, global)?);
        match &*global.name {
            b"llvm.global_ctors" => module.constructors = constructors(source, global)?,
            b"llvm.global_dtors" => module.destructors = constructors(source, global)?,
            _ => {}
        }
    }
    for (label, &function) in &source.labels {
        let mut symbol = Symbol::new(format!("blockaddress.{}", label.index()), SymbolKind::Label);
        (symbol.linkage, symbol.definition, symbol.span) =
            (Linkage::Private, Definition::Code, source.globals[function].span);
        if has_numbered_labels(source, function) {
            let pieces = vec![DataPiece::Bytes(label.as_u32().to_le_bytes().into())];
            (symbol.kind, symbol.read_only, symbol.align) = (SymbolKind::Variable, true, 4);
            // One section for all lets the assembler subtract them.
            (symbol.definition, symbol.section) =
                (Definition::Data(Data { align: 4, pieces }), Some(".rodata".into()));
        }
        module.symbols.push(symbol);
    }
    resolve_aliases(&mut module)?;
    make_names_unique(source, &mut module)?;
    if guard_symbol(source) == Some(module.symbols.next_key()) {
        module.symbols.push(Symbol::new(GUARD_SYMBOL, SymbolKind::Variable));
    }
    module.shared = has_flag(source, "PIC Level") && !has_flag(source, "PIE Level");
    Ok(module)
}

/// Refuses a module that was made for a target with pointers of another width.
fn check_layout(source: &lir::Module, target: &Target) -> Result<()> {
    let (bits, span) = (source.types.layout().pointer_bits(), source.layout_span.unwrap_or_default());
    if bits != target.pointer.bits() {
        let message =
            format!("a data layout with {bits}-bit pointers is not supported for `{}`", target.name);
        let help = format!(
            "make the IR for a target with {}-bit pointers, as docs/input.md says",
            target.pointer.bits()
        );
        return Err(Refusal::new(span, message).with_help(help));
    }
    match source.metadata.flag("target-abi") {
        Some(Item::Text(name)) if !target.convention.name.is_empty() && **name != *target.convention.name => {
            let message = format!("the calling convention `{name}` is not supported");
            Err(Refusal::new(span, message)
                .with_help(format!("give clang `-mabi={}`", target.convention.name)))
        }
        _ => Ok(()),
    }
}

fn has_flag(source: &lir::Module, name: &str) -> bool {
    source.metadata.tuples().any(
        |tuple| matches!(tuple, [Item::Integer(_), Item::Text(key), Item::Integer(1..)] if **key == *name),
    )
}

fn symbol(source: &lir::Module, global: &GlobalData) -> Result<Symbol> {
    let types = &*source.types;
    // The rest, such as `llvm.used`, only speak to an optimizer.
    let is_emitted =
        global.linkage != lir::Linkage::AvailableExternally && !global.name.starts_with(b"llvm.");
    let stated_align = global.align_log2.map(|align| 1 << align);
    // A first byte of 1 asks for the name as it is, which every name gets.
    let mut symbol =
        Symbol::new(global.name.strip_prefix(b"\x01").unwrap_or(&global.name), SymbolKind::Variable);
    if symbol.name.is_empty() {
        return Err(Refusal::new(global.span, "a symbol cannot have an empty name"));
    }
    match &global.kind {
        GlobalKind::Function(signature) => {
            (symbol.kind, symbol.align) = (SymbolKind::Function, stated_align.unwrap_or(1));
            if signature.is_defined && is_emitted {
                symbol.definition = Definition::Code;
            }
        }
        &GlobalKind::Variable { ty, initializer, is_constant } => {
            symbol.align = stated_align.unwrap_or_else(|| match initializer {
                _ if !types.is_sized(ty) => 1,
                // LLVM's optimizer counts on a definition getting its preferred alignment.
                Some(_) if is_emitted && types.size(ty) > 16 => types.align(ty).max(16),
                Some(_) if is_emitted && types.is_aggregate(ty) => types.align(ty).max(8),
                _ => types.align(ty),
            });
            symbol.read_only = is_constant;
            if let Some(initializer) = initializer.filter(|_| is_emitted) {
                // Another definition may win at link time, and a named section may be read as an array.
                let is_ours = matches!(global.linkage, lir::Linkage::Private | lir::Linkage::Internal)
                    || global.linkage == lir::Linkage::External && global.is_dso_local;
                if is_ours && global.section.is_none() && global.comdat.is_none() {
                    symbol.align = crate::memory::generous_align(types.size(ty), symbol.align);
                }
                let pieces = data::pieces(source, initializer, types.size(ty), global.span)?;
                symbol.definition = Definition::Data(Data { align: symbol.align, pieces });
            }
        }
        &GlobalKind::Alias { target, .. } => {
            symbol.definition = match (source.pool.kind(target), data::linear(source, target)) {
                (ConstantKind::Address(target, offset), _) => Definition::Alias(symbol_of(target), offset),
                (_, Some(Linear { plus: Some(target), minus: None, number })) => {
                    Definition::Alias(target, number as i32)
                }
                (_, Some(Linear { plus: None, minus: None, number })) => {
                    Definition::Absolute(number as u64 & u64::MAX >> (64 - types.bits(lir::Type::POINTER)))
                }
                _ => {
                    return Err(Refusal::new(
                        global.span,
                        "an alias must name a global, an offset from one, or a number",
                    ));
                }
            };
        }
    }
    symbol.linkage = match global.linkage {
        lir::Linkage::External | lir::Linkage::AvailableExternally | lir::Linkage::Appending => {
            Linkage::External
        }
        lir::Linkage::Private => Linkage::Private,
        lir::Linkage::Internal => Linkage::Internal,
        lir::Linkage::Common => Linkage::Common,
        _ => Linkage::Weak,
    };
    symbol.visibility = match global.visibility {
        lir::Visibility::Default => Visibility::Default,
        lir::Visibility::Hidden => Visibility::Hidden,
        lir::Visibility::Protected => Visibility::Protected,
    };
    symbol.tls = global.thread_model.map(|model| match model {
        ThreadModel::GeneralDynamic => TlsModel::GeneralDynamic,
        ThreadModel::LocalDynamic => TlsModel::LocalDynamic,
        ThreadModel::InitialExec => TlsModel::InitialExec,
        ThreadModel::LocalExec => TlsModel::LocalExec,
    });
    symbol.section = global.section.as_deref().map(<[u8]>::to_vec);
    symbol.comdat = global.comdat.as_deref().map(|name| Comdat { name: name.to_vec() });
    Ok(Symbol {
        dso_local: global.is_dso_local,
        unnamed_address: global.has_unnamed_address,
        span: global.span,
        ..symbol
    })
}

/// The entries of an array of `{ priority, function, data }`.
fn constructors(source: &lir::Module, list: &GlobalData) -> Result<Vec<Constructor>> {
    let pool = &source.pool;
    let GlobalKind::Variable { initializer: Some(initializer), .. } = list.kind else {
        return Ok(Vec::new());
    };
    let ConstantKind::Elements(entries) = pool.kind(initializer) else { return Ok(Vec::new()) };
    let malformed = || Refusal::new(list.span, "each entry must start with a priority and a function");
    let global = |value: Value| match pool.kind_of(value) {
        Some(ConstantKind::Address(global, 0)) => Some(global),
        _ => None,
    };
    let mut constructors = Vec::new();
    for entry in pool.elements(entries).filter(|&entry| pool.kind(entry) != ConstantKind::Zero) {
        let ConstantKind::Elements(fields) = pool.kind(entry) else { return Err(malformed()) };
        let &[priority, function, ref rest @ ..] = pool.list(fields) else { return Err(malformed()) };
        if matches!(pool.kind_of(function), Some(ConstantKind::Zero | ConstantKind::Bits(0))) {
            // As in LLVM, a null function ends the list.
            break;
        }
        let (function, priority) = global(function).zip(pool.unsigned(priority)).ok_or_else(malformed)?;
        let key = rest.first().and_then(|&key| global(key));
        // The module that defines the key runs the constructor.
        if key.is_none_or(|key| is_defined(&source.globals[key])) {
            let (function, priority) = (symbol_of(function), priority.min(65535) as u32);
            constructors.push(Constructor { function, priority, key: key.map(symbol_of) });
        }
    }
    Ok(constructors)
}

fn is_defined(global: &GlobalData) -> bool {
    global.linkage != lir::Linkage::AvailableExternally
        && match &global.kind {
            GlobalKind::Variable { initializer, .. } => initializer.is_some(),
            GlobalKind::Function(signature) => signature.is_defined,
            GlobalKind::Alias { .. } => true,
        }
}

/// Makes each alias name a definition directly, and take its kind from that.
fn resolve_aliases(module: &mut Module) -> Result<()> {
    let (symbols, mut chain) = (&mut module.symbols, Vec::new());
    for start in symbols.keys() {
        let mut target = start;
        while let Definition::Alias(next, offset) = symbols[target].definition {
            if chain.len() > symbols.len() {
                return Err(Refusal::new(symbols[start].span, "this alias leads to a cycle of aliases"));
            }
            chain.push((target, offset));
            target = next;
        }
        if !chain.is_empty() && symbols[target].definition == Definition::None {
            return Err(Refusal::new(
                symbols[start].span,
                "the target of an alias must be defined in this module",
            ));
        }
        let mut total = 0i32;
        while let Some((alias, offset)) = chain.pop() {
            total = total.wrapping_add(offset);
            (symbols[alias].kind, symbols[alias].tls) =
                (symbols[target].kind, symbols[alias].tls.or(symbols[target].tls));
            symbols[alias].definition = match symbols[target].definition {
                Definition::Absolute(address) => {
                    Definition::Absolute(address.wrapping_add_signed(total.into()))
                }
                _ => Definition::Alias(target, total),
            };
        }
    }
    Ok(())
}

/// Names the globals that have only numbers, and the labels, apart from all others.
fn make_names_unique(source: &lir::Module, module: &mut Module) -> Result<()> {
    let is_invented = |symbol: SymbolId| {
        source.globals.get(Global::new(symbol.index())).is_none_or(|global| global.is_numbered)
    };
    let invented: Vec<SymbolId> = module.symbols.keys().filter(|&symbol| is_invented(symbol)).collect();
    if invented.is_empty() && !source.globals.values().any(|global| global.name.starts_with(b"\x01")) {
        return Ok(());
    }
    let (mut taken, mut defined) = (FxHashSet::default(), FxHashSet::default());
    for (_, symbol) in module.symbols.iter().filter(|(id, _)| !is_invented(*id)) {
        taken.insert(symbol.name.clone());
        if symbol.definition != Definition::None && !defined.insert(symbol.name.clone()) {
            return Err(Refusal::new(symbol.span, "another definition has the same name in the object file"));
        }
    }
    for id in invented {
        let symbol = &mut module.symbols[id];
        if id.index() < source.globals.len() {
            symbol.name.splice(..0, *b"__unnamed_");
        }
        while !taken.insert(symbol.name.clone()) {
            symbol.name.push(b'_');
        }
    }
    Ok(())
}
