//! A parser for the text form of the machine IR.
