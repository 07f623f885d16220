//! The tokens of the language.

use tilec_diagnostics::Span;

use crate::model::{Operator, Symbol};

#[derive(Clone, Copy)]
pub(crate) struct Token {
    pub kind: TokenKind,
    pub span: Span,
}

macro_rules! tokens {
    (keywords { $($keyword:ident $word:literal,)* } punctuation { $($mark:ident $text:literal,)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum TokenKind {
            Name(Symbol),
            /// `$name`.
            DagName(Symbol),
            Number(i64),
            /// A `0b` number, and how many digits it has.
            Binary(i64, u32),
            /// An index in the list of strings.
            Text(u32),
            CodeText(u32),
            Bang(Operator),
            End,
            $($keyword,)*
            $($mark,)*
        }

        impl TokenKind {
            pub fn keyword(word: &str) -> Option<Self> {
                match word {
                    $($word => Some(Self::$keyword),)*
                    _ => None,
                }
            }

            /// How a message names the token.
            pub fn describe(self) -> &'static str {
                match self {
                    Self::Name(_) => "a name",
                    Self::DagName(_) => "a '$' name",
                    Self::Number(_) | Self::Binary(..) => "a number",
                    Self::Text(_) | Self::CodeText(_) => "a string",
                    Self::Bang(_) => "an operator",
                    Self::End => "the end of the file",
                    $(Self::$keyword => concat!("'", $word, "'"),)*
                    $(Self::$mark => concat!("'", $text, "'"),)*
                }
            }
        }
    };
}

tokens! {
    keywords {
        Assert "assert", Bit "bit", Bits "bits", Class "class", Code "code", Dag "dag", Def "def", Defm "defm",
        Defset "defset", Deftype "deftype", Defvar "defvar", Dump "dump", Else "else", False "false",
        Field "field", Foreach "foreach", If "if", In "in", Include "include", Int "int", Let "let", List "list",
        Multiclass "multiclass", String "string", Then "then", True "true",
    }
    punctuation {
        Minus "-", Plus "+", LeftBracket "[", RightBracket "]", LeftBrace "{", RightBrace "}", LeftParen "(",
        RightParen ")", Less "<", Greater ">", Colon ":", Semicolon ";", Comma ",", Dot ".", Ellipsis "...",
        Equals "=", Question "?", Paste "#",
    }
}
