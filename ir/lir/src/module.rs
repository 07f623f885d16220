//! Everything outside function bodies. Once it is parsed, threads share it and nothing changes it.

use std::sync::Arc;

use cranelift_entity::{PrimaryMap, entity_impl};
use tilec_diagnostics::Span;

use crate::keywords::keywords;
use crate::{
    Constant, FunctionFlags, Intrinsic, Metadata, Node, Pool, Settings, Type, Types, ValueAttributes,
};

/// A function, a variable or an alias.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Global(u32);
entity_impl!(Global, "global");

/// A block whose address is taken.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Label(u32);
entity_impl!(Label, "%label");

keywords! {
    /// How the linker joins definitions of one name.
    Linkage {
        External "external" Private "private" Internal "internal" AvailableExternally "available_externally"
        LinkOnce "linkonce" LinkOnceOdr "linkonce_odr" Weak "weak" WeakOdr "weak_odr" Common "common"
        Appending "appending" ExternWeak "extern_weak"
    }
}

keywords! {
    /// Which other components of a program can see a global.
    Visibility { Default "default" Hidden "hidden" Protected "protected" }
}

keywords! {
    /// How much is known about where a thread-local variable lies.
    ThreadModel {
        GeneralDynamic "generaldynamic" LocalDynamic "localdynamic" InitialExec "initialexec" LocalExec "localexec"
    }
}

/// How a function is called.
#[derive(Clone, Debug, Default)]
pub struct Signature {
    /// The type and attributes of the result.
    pub result: (Type, ValueAttributes),
    /// The type and attributes of each parameter.
    pub parameters: Vec<(Type, ValueAttributes)>,
    /// Whether more arguments may follow.
    pub variadic: bool,
    /// The function's own attributes.
    pub flags: FunctionFlags,
    /// Its quoted attributes.
    pub settings: Settings,
    /// What it does, if its name starts with `llvm.` and is known.
    pub intrinsic: Option<Intrinsic>,
    /// The function that the unwinder asks about its landing pads.
    pub personality: Option<Global>,
    /// Whether it has a body.
    pub is_defined: bool,
}

/// What a global is.
#[derive(Clone, Debug)]
pub enum GlobalKind {
    /// Data.
    Variable {
        /// The type of the contents.
        ty: Type,
        /// The contents, in the module's pool, unless this is a declaration.
        initializer: Option<Constant>,
        /// Whether it is never written.
        is_constant: bool,
    },
    /// Code.
    Function(Signature),
    /// Another name for an address.
    Alias {
        /// The type of what lies there.
        ty: Type,
        /// The address, in the module's pool.
        target: Constant,
    },
}

/// A global and its properties.
#[derive(Clone, Debug)]
pub struct GlobalData {
    /// Its name, without the `@` and with escapes decoded.
    pub name: Box<[u8]>,
    /// Whether it has only a number, as `@0` does. That is another global than `@"0"`.
    pub is_numbered: bool,
    /// Where its name is in the source.
    pub span: Span,
    /// What it is.
    pub kind: GlobalKind,
    /// How it is linked.
    pub linkage: Linkage,
    /// Who sees it.
    pub visibility: Visibility,
    /// `dso_local`.
    pub is_dso_local: bool,
    /// `unnamed_addr`: only its contents matter, not its address.
    pub has_unnamed_address: bool,
    /// `thread_local`.
    pub thread_model: Option<ThreadModel>,
    /// The logarithm of `align`.
    pub align_log2: Option<u8>,
    /// `section`.
    pub section: Option<Box<[u8]>>,
    /// The name of its `comdat` group.
    pub comdat: Option<Box<[u8]>>,
    /// The `!dbg` nodes of a variable. A body has [its own](crate::DebugInfo::subprogram).
    pub debug: Vec<Node>,
}

impl GlobalData {
    /// An external global with no name and no properties yet.
    pub fn new(kind: GlobalKind) -> Self {
        Self {
            name: Box::default(),
            is_numbered: false,
            span: Span::default(),
            kind,
            linkage: Linkage::External,
            visibility: Visibility::Default,
            is_dso_local: false,
            has_unnamed_address: false,
            thread_model: None,
            align_log2: None,
            section: None,
            comdat: None,
            debug: Vec::new(),
        }
    }

    /// Its signature, if it is a function.
    #[inline]
    pub fn signature(&self) -> Option<&Signature> {
        match &self.kind {
            GlobalKind::Function(signature) => Some(signature),
            _ => None,
        }
    }

    /// Its name, for a message.
    pub fn display_name(&self) -> std::borrow::Cow<'_, str> {
        String::from_utf8_lossy(&self.name)
    }
}

/// A module without its function bodies.
#[derive(Clone, Debug, Default)]
pub struct Module {
    /// `source_filename`.
    pub source_filename: Option<Box<[u8]>>,
    /// `target triple`, and where its string is.
    pub triple: Option<(Box<str>, Span)>,
    /// Where the string of `target datalayout` is, if the module states one. The layout is in `types`.
    pub layout_span: Option<Span>,
    /// The types that the module level mentions.
    pub types: Arc<Types>,
    /// The globals, in the order of their definitions and declarations.
    pub globals: PrimaryMap<Global, GlobalData>,
    /// The function that holds each block whose address is taken.
    pub labels: PrimaryMap<Label, Global>,
    /// The functions with such blocks that may have more than one `indirectbr`, in ascending order.
    pub several_indirect_branches: Vec<Global>,
    /// Initializers and alias targets.
    pub pool: Pool,
    /// The `module asm` lines, each with its newline.
    pub assembly: Vec<u8>,
    /// The metadata tuples and debug nodes.
    pub metadata: Metadata,
}
