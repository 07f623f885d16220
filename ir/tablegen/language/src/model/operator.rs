//! The `!` operators and their spellings.

macro_rules! operators {
    ($($variant:ident $spelling:literal,)*) => {
        /// An operator. Those that have no `!` spelling come from the syntax of list slices.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Operator {
            $($variant,)*
            /// `list[index]`.
            Element,
            /// `list[indices]`.
            Slice,
            /// `first...last`.
            Through,
        }

        impl Operator {
            pub const SPELLINGS: &[&str] = &[$($spelling),*];

            pub fn from_spelling(spelling: &str) -> Option<Self> {
                match spelling {
                    $($spelling => Some(Self::$variant),)*
                    "getop" => Some(Self::GetDagOp),
                    "setop" => Some(Self::SetDagOp),
                    _ => None,
                }
            }

            pub fn spelling(self) -> &'static str {
                match self {
                    $(Self::$variant => $spelling,)*
                    Self::Element | Self::Slice => "[]",
                    Self::Through => "...",
                }
            }
        }
    };
}

operators! {
    Add "add", And "and", Cast "cast", Con "con", Cond "cond", Dag "dag", Div "div", Empty "empty", Eq "eq",
    Exists "exists", Filter "filter", Find "find", Foldl "foldl", Foreach "foreach", Ge "ge",
    GetDagArg "getdagarg", GetDagName "getdagname", GetDagOp "getdagop", GetDagOpName "getdagopname", Gt "gt",
    Head "head", If "if", Initialized "initialized", Instances "instances", Interleave "interleave", IsA "isa",
    Le "le", ListConcat "listconcat", ListFlatten "listflatten", ListRemove "listremove", ListSplat "listsplat",
    LogTwo "logtwo", Lt "lt", Match "match", Mul "mul", Ne "ne", Not "not", Or "or", Range "range", Repr "repr",
    SetDagArg "setdagarg", SetDagName "setdagname", SetDagOp "setdagop", SetDagOpName "setdagopname", Shl "shl",
    Size "size", Sra "sra", Srl "srl", StrConcat "strconcat", Sub "sub", Subst "subst", Substr "substr",
    Tail "tail", ToLower "tolower", ToUpper "toupper", Xor "xor",
}
