//! Combine and selection rules: reading, compiling and proving them.
//!
//! A [`RuleSet`] is read from TableGen records. A build script compiles it to static match tables,
//! and `--load-rules` does the same at run time, with more rules.

mod compile;
mod describe;
mod float;
mod forms;
mod loops;
mod lower;
mod machine;
mod overlap;
mod prove;
mod read;
mod rule;
mod semantics;
mod syntax;
mod term;

use tilec_diagnostics::Severity;
use tilec_match_table::{Pass, Tables};
use tilec_tablegen::{Diagnostic, Records, Source};

pub use float::FloatOperator;
pub use forms::Form;
pub use machine::{InstructionSet, Opcode, Role, Roles};
pub use prove::{Evaluator, Prover, Sampler, Verdict};
pub use rule::{Alternative, Kind, Outcome, Pattern, Rule, RuleOperand};
pub use term::Term;

macro_rules! files {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("../td/", $name)))),*] };
}

/// The name and text of each file of the rule language and of the target-independent rules.
pub const FILES: &[(&str, &str)] = files![
    "Rules.td",
    "GenericSemantics.td",
    "FloatSemantics.td",
    "Spellings.td",
    "Combine.td",
    "CombineArithmetic.td",
    "CombineBits.td",
    "CombineCompare.td",
    "CombineDivide.td",
    "CombineFloat.td",
    "CombineMemory.td",
    "CombineWide.td"
];

/// Lists of a target's TableGen files, each with its name and text.
pub type Files<'a> = &'a [&'a [(&'static str, &'static str)]];

/// The rules of one target.
#[derive(Debug)]
pub struct RuleSet {
    /// The opcodes.
    pub machine: InstructionSet,
    /// The rules, in the order of their definition.
    pub rules: Vec<Rule>,
    /// What is suspect about them.
    pub warnings: Vec<Diagnostic>,
}

impl RuleSet {
    /// Reads the rules of the file `root`, which is among `files`.
    pub fn load(files: Files<'_>, root: &str) -> Result<Self, Vec<Diagnostic>> {
        Self::read(&parse(files, root, &[])?)
    }

    /// Adds the user's rules, which then outrank all others. They see what the file `definitions` has.
    pub fn extend(
        &mut self,
        files: Files<'_>,
        definitions: &str,
        more: &[Source],
    ) -> Result<(), Vec<Diagnostic>> {
        let records = parse(files, definitions, more)?;
        let opcodes = tilec_tablegen_backends::instructions(&records);
        if let Some(extra) = opcodes.iter().find(|each| !self.machine.numbers.contains_key(each.name())) {
            return Err(vec![extra.error(format!("loaded rules cannot define the instruction '{extra}'"))]);
        }
        let loaded = Self::read(&records)?;
        self.machine = loaded.machine;
        self.rules.extend(loaded.rules.into_iter().map(|rule| Rule { is_loaded: true, ..rule }));
        self.warnings.extend(loaded.warnings);
        Ok(())
    }

    /// Reads the rules of `source`, which sees the file `definitions`, and leaves out those with mistakes.
    pub fn read_well_formed(
        files: Files<'_>,
        definitions: &str,
        source: Source,
    ) -> Result<Self, Vec<Diagnostic>> {
        let records = parse(files, definitions, &[source])?;
        let machine = InstructionSet::read(&records).map_err(|error| vec![error])?;
        let rules = read::read_rules(&records, &machine, &mut Vec::new());
        Ok(Self { machine, rules, warnings: Vec::new() })
    }

    /// Reads every rule among `records`.
    pub fn read(records: &Records) -> Result<Self, Vec<Diagnostic>> {
        let machine = InstructionSet::read(records).map_err(|error| vec![error])?;
        let mut messages = Vec::new();
        let rules = read::read_rules(records, &machine, &mut messages);
        if messages.iter().any(|message| message.severity == Severity::Error) {
            return Err(messages);
        }
        Ok(Self { machine, rules, warnings: messages })
    }

    /// Builds the table of each pass. Fails if rules overlap without a priority, could loop, or fit no table.
    pub fn compile(&self) -> Result<Tables, Vec<Diagnostic>> {
        let mut all = Vec::new();
        let tables = Pass::ALL.map(|pass| self.compile_pass(pass, &mut all));
        let is_used =
            |rule: &&Rule| tables.iter().flat_map(|table| &*table.rules).any(|each| each.name == rule.name);
        // A combine that suits any target may find nothing to do on this one.
        let is_meant = |rule: &&Rule| rule.is_loaded || rule.passes.contains(&Pass::Select);
        all.extend(self.rules.iter().filter(|rule| is_meant(rule) && !is_used(rule)).map(|rule| {
            rule.error(format!("rule '{}' needs types or opcodes that its passes never see", rule.name))
        }));
        let mut errors: Vec<Diagnostic> = Vec::new();
        for error in all {
            if !errors.contains(&error) {
                errors.push(error);
            }
        }
        if errors.is_empty() { Ok(tables) } else { Err(errors) }
    }
}

fn parse(files: Files<'_>, root: &str, more: &[Source]) -> Result<Records, Vec<Diagnostic>> {
    let mut loader = tilec_tablegen_backends::loader(&[FILES, &files.concat()].concat());
    for folder in more.iter().filter_map(|source| std::path::Path::new(source.name()).parent()) {
        loader = loader.include_dir(folder);
    }
    let prelude = Source::new("<built in>", format!("include \"{root}\""));
    loader.load_sources([prelude].into_iter().chain(more.iter().cloned()))
}

/// The match tables of the rules in `records`, as a Rust expression. Further errors are children
/// of the first.
pub fn generate_match_tables(records: &Records) -> Result<String, Diagnostic> {
    let tables = RuleSet::read(records).and_then(|rules| rules.compile());
    tables.map(|tables| tilec_match_table::rust_source(&tables)).map_err(|errors| {
        errors
            .into_iter()
            .reduce(Diagnostic::with)
            .unwrap_or_else(|| Diagnostic::error("the rules are wrong"))
    })
}
