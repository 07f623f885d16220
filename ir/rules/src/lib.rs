//! Combine and selection rules: reading, compiling and proving them.
