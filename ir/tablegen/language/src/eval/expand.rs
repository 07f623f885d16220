//! Expands loops, `if` statements and multiclasses into defs.

use tilec_diagnostics::Span;

use super::{Error, Evaluator, Resolver, Result};
use crate::model::{Check, Expansion, Expr, Kind, Operator, Origin, RecordId, Step, Symbol};

/// A statement that waits for the variables of the loops and the multiclass around it.
pub(crate) enum Entry<'a> {
    Def(RecordId),
    Check(Check<'a>),
    Loop(Loop<'a>),
}

/// A `foreach`. An `if` is a loop with no variable, over a list of one element or none.
pub(crate) struct Loop<'a> {
    pub variable: Option<Symbol>,
    pub list: Expr<'a>,
    pub entries: Vec<Entry<'a>>,
    pub span: Span,
}

/// What names a multiclass.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Use {
    /// Another multiclass, after its colon.
    Inheritance,
    /// A `defm` in a loop or a multiclass.
    InnerDefm,
    TopLevelDefm,
}

impl Entry<'_> {
    /// Calls `visit` on each def, including those in loops.
    pub fn try_each_def(&self, visit: &mut impl FnMut(RecordId) -> Result<()>) -> Result<()> {
        match self {
            Self::Def(id) => visit(*id),
            Self::Check(_) => Ok(()),
            Self::Loop(body) => body.entries.iter().try_for_each(|entry| entry.try_each_def(visit)),
        }
    }
}

/// The state of one expansion.
#[derive(Default)]
struct Expander<'a> {
    values: Vec<(Symbol, Expr<'a>)>,
    /// The steps taken so far, outermost first.
    trail: Vec<(Step<'a>, Span)>,
    /// How many loops are being unrolled.
    loops: usize,
    /// No variable is left to wait for, so each loop must be unrolled now.
    is_final: bool,
}

/// Where expanded entries go. With `None` they take effect at once.
type Output<'o, 'a> = Option<&'o mut Vec<Entry<'a>>>;

impl<'a> Expander<'a> {
    fn resolver(&self, record: Option<RecordId>) -> Resolver<'a> {
        let mut resolver = Resolver::new(record);
        self.values.iter().for_each(|&(name, value)| resolver.bind(name, value));
        resolver
    }
}

impl<'a> Evaluator<'a> {
    /// Makes a top-level statement take effect.
    pub fn execute(&mut self, entry: Entry<'a>) -> Result<()> {
        match entry {
            Entry::Def(id) => self.finish_def(id),
            Entry::Check(check) => {
                let mut resolver = Resolver::new(None);
                resolver.make_final();
                let check = self.resolve_check(check, &mut resolver)?;
                self.run_check(check)
            }
            Entry::Loop(body) => {
                self.expand_loop(&body, &mut Expander { is_final: true, ..Expander::default() }, None)
            }
        }
    }

    /// Unrolls a loop in a multiclass as far as its list is known.
    pub fn unroll(&mut self, body: &Loop<'a>, output: &mut Vec<Entry<'a>>) -> Result<()> {
        self.expand_loop(body, &mut Expander::default(), Some(output))
    }

    /// The entries of `multiclass`, with its parameters and `NAME` replaced.
    pub fn expand_multiclass(
        &mut self,
        multiclass: RecordId,
        arguments: &[Expr<'a>],
        name: Expr<'a>,
        span: Span,
        usage: Use,
    ) -> Result<Vec<Entry<'a>>> {
        let Some(entries) = self.multiclasses.get(&multiclass).cloned() else {
            return self.fail(
                span,
                format!("the multiclass '{}' cannot use itself", self.database.name(multiclass)),
            );
        };
        let (is_defm, is_final) = (usage != Use::Inheritance, usage == Use::TopLevelDefm);
        let trail = vec![(Step::Multiclass { multiclass, listed: is_defm }, span)];
        let mut expander = Expander { trail, is_final, ..Expander::default() };
        self.arguments_of(multiclass, arguments, |variable, value| expander.values.push((variable, value)));
        expander.values.push((self.database[multiclass].name_variable, name));
        let mut output = Vec::new();
        self.expand(&entries, &mut expander, Some(&mut output))?;
        Ok(output)
    }

    fn expand(
        &mut self,
        entries: &[Entry<'a>],
        expander: &mut Expander<'a>,
        mut output: Output<'_, 'a>,
    ) -> Result<()> {
        for entry in entries {
            let entry = match entry {
                Entry::Loop(body) => {
                    self.expand_loop(body, expander, output.as_deref_mut())?;
                    continue;
                }
                Entry::Check(check) => {
                    let check = Check { origin: self.extend(check.origin, expander), ..*check };
                    let resolved = self.resolve_check(check, &mut expander.resolver(None));
                    Entry::Check(resolved.map_err(|error| self.with_origin(error, check.origin))?)
                }
                Entry::Def(pattern) => {
                    let mut record = self.database[*pattern].clone();
                    let origin = self.extend(record.origin, expander);
                    record.origin = origin;
                    let id = self.database.add(record);
                    if self.errors > 0 && self.damaged.contains(pattern) {
                        self.damaged.insert(id);
                    }
                    self.resolve_record(id, &mut expander.resolver(Some(id)))
                        .map_err(|error| self.with_origin(error, origin))?;
                    Entry::Def(id)
                }
            };
            match &mut output {
                Some(output) => output.push(entry),
                None => self.execute(entry)?,
            }
        }
        Ok(())
    }

    fn expand_loop(
        &mut self,
        body: &Loop<'a>,
        expander: &mut Expander<'a>,
        mut output: Output<'_, 'a>,
    ) -> Result<()> {
        let list = self
            .loop_list(body, expander)
            .map_err(|error| self.with_origin(error, self.extend(None, expander)))?;
        let Some(elements) = list.as_list() else {
            let mut entries = Vec::new();
            self.expand(&body.entries, expander, Some(&mut entries))?;
            if let Some(output) = output {
                output.push(Entry::Loop(Loop { list, entries, ..*body }));
            }
            return Ok(());
        };
        let (values, steps) = (expander.values.len(), expander.trail.len());
        expander.loops += 1;
        for &element in elements {
            if let Some(variable) = body.variable {
                expander.values.push((variable, element));
                expander.trail.push((Step::Iteration(variable, element), body.span));
            }
            self.expand(&body.entries, expander, output.as_deref_mut())?;
            expander.values.truncate(values);
            expander.trail.truncate(steps);
        }
        expander.loops -= 1;
        Ok(())
    }

    fn loop_list(&mut self, body: &Loop<'a>, expander: &Expander<'a>) -> Result<Expr<'a>> {
        let mut resolver = expander.resolver(None);
        let mut list = self.resolve(body.list, &mut resolver)?;
        if !expander.is_final || list.as_list().is_some() {
            return Ok(list);
        }
        resolver.make_final();
        list = self.resolve(list, &mut resolver)?;
        match list.kind {
            Kind::List(_) => Ok(list),
            Kind::Operation(Operator::If, [condition, ..]) if body.variable.is_none() => self.fail(
                body.span,
                format!("the condition is not a known number: {}", self.database.brief(condition)),
            ),
            _ => self.fail(
                body.span,
                format!("the list to loop over is not known: {}", self.database.brief(list)),
            ),
        }
    }

    /// Puts the expander's steps around `origin`.
    fn extend(&self, origin: Origin<'a>, expander: &Expander<'a>) -> Origin<'a> {
        expander.trail.iter().rev().fold(origin, |inner, &(mut step, span)| {
            if let Step::Multiclass { listed, .. } = &mut step {
                *listed &= expander.loops == 0;
            }
            Some(&*self.builder.arena.alloc(Expansion { step, span, inner }))
        })
    }

    #[cold]
    fn with_origin(&self, error: Error, origin: Origin<'a>) -> Error {
        error.map(|error| Box::new(self.database.explain(*error, origin)))
    }
}
