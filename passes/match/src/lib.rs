//! The match-table interpreter, with the combiner, bank selection and the selector.
