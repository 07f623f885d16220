//! What users of the crate see: a loader, and cheap handles on the records that it made.

pub(crate) mod loader;
pub(crate) mod record;
pub(crate) mod value;
