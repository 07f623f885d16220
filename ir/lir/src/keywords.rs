//! Ties enums and sets of flags to the words that the text form has for them.

/// Defines an enum whose variants are keywords of the text form.
macro_rules! keywords {
    ($(#[$doc:meta])* $name:ident { $($variant:ident $text:literal)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {
            $(#[doc = concat!("`", $text, "`")] $variant,)*
        }

        impl $name {
            /// Every keyword of this kind.
            pub const KEYWORDS: &[&str] = &[$($text),*];

            /// Every variant, in the order of their numbers.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The variant that is written as `word`.
            #[inline]
            pub fn from_keyword(word: impl AsRef<[u8]>) -> Option<Self> {
                // Byte patterns compile to a decision tree, where strings would be tried in turn.
                #[allow(non_upper_case_globals)]
                mod bytes {
                    $(pub const $variant: &[u8] = $text.as_bytes();)*
                }
                match word.as_ref() {
                    $(bytes::$variant => Some(Self::$variant),)*
                    _ => None,
                }
            }

            /// How this is written.
            pub fn keyword(self) -> &'static str {
                Self::KEYWORDS[self as usize]
            }
        }
    };
}
pub(crate) use keywords;

/// Defines a set of flags, each with its bit and its keyword.
macro_rules! flags {
    ($(#[$doc:meta])* $name:ident: $bits:ty { $($flag:ident $bit:literal $text:literal)* }) => {
        bitflags::bitflags! {
            $(#[$doc])*
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
            pub struct $name: $bits {
                $(#[doc = concat!("`", $text, "`")] const $flag = 1 << $bit;)*
            }
        }

        impl $name {
            /// The flag that is written as `word`.
            #[inline]
            pub fn from_keyword(word: impl AsRef<[u8]>) -> Option<Self> {
                mod bytes {
                    $(pub const $flag: &[u8] = $text.as_bytes();)*
                }
                match word.as_ref() {
                    $(bytes::$flag => Some(Self::$flag),)*
                    _ => None,
                }
            }

            /// Whether any flag of `other` is set.
            #[inline]
            pub fn has(self, other: Self) -> bool {
                self.intersects(other)
            }
        }

        /// Each keyword, after a space.
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                $(if self.has(Self::$flag) {
                    f.write_str(concat!(" ", $text))?;
                })*
                Ok(())
            }
        }
    };
}
pub(crate) use flags;
