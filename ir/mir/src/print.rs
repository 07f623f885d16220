//! The text form.

/// The version of the text form.
pub const FORMAT_VERSION: u32 = 1;
/// A name.
pub struct Name<'a>(pub &'a [u8]);
