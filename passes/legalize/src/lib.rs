//! Rewrites generic machine IR into the operations and types that a target has.
