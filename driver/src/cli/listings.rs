//! What `--list-passes` and `--print-pipeline` print.

use std::fmt::Write;
use std::sync::Arc;

use tilec_mir_text::Header;
use tilec_pass_manager::{Plan, TRANSLATE};

use crate::compile::choose_processor;
use crate::machine_ir::is_machine_ir;
use crate::{Error, Options, Source};

pub fn passes(options: &Options) -> Result<String, Error> {
    let mut text = format!("{TRANSLATE:22}-O0  Makes generic machine IR from LLVM IR\n");
    for pass in options.extensions.passes(options.processor()?.0, &Arc::default())? {
        let _ = writeln!(text, "{:22}-O{}  {}", pass.name, pass.level.name(), pass.summary);
        for option in pass.options {
            let spelling = format!("{{{}={}}}", option.name, option.default_text());
            let _ = writeln!(text, "  {spelling:25}{}: {}", option.summary, option.values());
        }
    }
    Ok(text)
}

/// The passes for the target of `source`, if there is one.
pub fn pipeline(source: Option<Source>, options: &Options) -> Result<String, Error> {
    let source = source.unwrap_or_else(|| Source::new("", ""));
    let header = is_machine_ir(&source).then(|| Header::of(source.text())).flatten();
    let passes =
        options.extensions.passes(choose_processor(&source, header.as_ref(), options)?.0, &Arc::default())?;
    let plan =
        Plan::new(passes, options.level, &options.controls, &source, None).map_err(Error::in_options)?;
    Ok(plan.text() + "\n")
}
