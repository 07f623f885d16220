//! Writes tables as Rust, so that a build script can make them static data.

use std::fmt::{Debug, Write};

use crate::Tables;

/// A constant expression of type [`Tables`].
pub fn rust_source(tables: &Tables) -> String {
    // The `Debug` form of each element is Rust once these names are in scope.
    let mut text = String::from(
        "{\nuse std::borrow::Cow::Borrowed;\n#[allow(unused_imports)]\nuse tilec_match_table::{\
         Action::*, Expr::*, Hook::*, Operator::*, Query::*, RuleInfo, Step, Table, Test::*, TypeClass, \
         TypeOf::*, TypeSet};\n[\n",
    );
    for table in tables {
        text.push_str("Table {\n");
        field(&mut text, "roots", &table.roots);
        field(&mut text, "steps", &table.steps);
        field(&mut text, "cases", &table.cases);
        field(&mut text, "actions", &table.actions);
        field(&mut text, "exprs", &table.exprs);
        field(&mut text, "folds", &table.folds);
        field(&mut text, "demands", &table.demands);
        text.push_str("rules: Borrowed(const { &[\n");
        for rule in table.rules.iter() {
            let (name, groups, features) = (&rule.name, &rule.groups, rule.features);
            let _ = writeln!(
                text,
                "RuleInfo {{ name: Borrowed({name:?}), groups: Borrowed({groups:?}), features: {features} }},"
            );
        }
        text.push_str("] }),\n},\n");
    }
    text + "]\n}\n"
}

fn field(text: &mut String, name: &str, items: &[impl Debug]) {
    let _ = writeln!(text, "{name}: Borrowed(&{items:?}),");
}
