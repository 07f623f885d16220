//! Runs a pipeline of passes over a function.
