//! The format of compiled match tables.
