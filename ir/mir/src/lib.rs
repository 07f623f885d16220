//! The machine IR, its analyses and the tables that describe a target.
