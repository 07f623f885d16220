//! The combine and selection rules.

use std::borrow::Cow;

use tilec_match::{Rules, Tables};

static TABLES: Tables = include!(concat!(env!("OUT_DIR"), "/match_tables.rs"));

/// The built-in rules, all enabled.
pub static RULES: Rules = Rules::new(Cow::Borrowed(&TABLES));
