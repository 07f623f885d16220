//! How code may reach a symbol.

use tilec_mir::{Context, Definition, Linkage, Symbol, Visibility};

/// The way to a symbol's address.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// By its name, as an absolute address or a distance from the code.
    Direct,
    /// By a distance to a local alias, since the linker will not bind a shared object's export early.
    LocalAlias,
    /// Through the global offset table, or for a call the procedure linkage table.
    Table,
}

/// How code may reach `symbol`.
pub fn reach(cx: &Context<'_>, symbol: &Symbol) -> Reach {
    let is_exported =
        cx.module.shared && !symbol.is_module_local() && symbol.visibility != Visibility::Hidden;
    let is_final = symbol.linkage == Linkage::External
        && symbol.definition != Definition::None
        && symbol.comdat.is_none();
    match () {
        () if !cx.options.pic => Reach::Direct,
        // No distance from code that can move gives a null address.
        () if !symbol.is_local() || symbol.may_be_null() => Reach::Table,
        () if !is_exported || symbol.tls.is_some() => Reach::Direct,
        () if is_final => Reach::LocalAlias,
        () => Reach::Table,
    }
}
