//! Substitutes values for variables, and folds what that makes constant.

use smallvec::SmallVec;
use tilec_diagnostics::Span;

use super::{DEEPEST_EVALUATION, Evaluator, Result};
use crate::model::{AWAITS_FINAL, Expr, Kind, Operator, RecordId, RecordKind, Symbol};

pub(super) type Exprs<'a> = SmallVec<[Expr<'a>; 8]>;

/// Where an expression is being evaluated.
#[derive(Clone, Copy, Default)]
pub(crate) struct Context {
    pub record: Option<RecordId>,
    /// There will be no later chance, so a def that does not exist now never will.
    pub is_final: bool,
}

/// The values of some variables.
pub(crate) struct Resolver<'a> {
    pub context: Context,
    bindings: SmallVec<[Binding<'a>; 8]>,
    /// The union of the masks of the variables that may have a value.
    mask: u32,
    /// Variables are the fields of the context's record.
    reads_fields: bool,
    /// Variables of the `!foreach` operators around the current expression, which hide the bindings.
    hidden: SmallVec<[Symbol; 4]>,
    /// How many bindings are being resolved themselves.
    busy: usize,
}

#[derive(Clone, Copy)]
struct Binding<'a> {
    name: Symbol,
    value: Expr<'a>,
    state: State,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// The value may use other bindings, as a default argument does.
    Fresh,
    Busy,
    Done,
}

impl<'a> Resolver<'a> {
    pub fn new(record: Option<RecordId>) -> Self {
        let context = Context { record, is_final: false };
        Self {
            context,
            bindings: SmallVec::new(),
            mask: 0,
            reads_fields: false,
            hidden: SmallVec::new(),
            busy: 0,
        }
    }

    /// The last evaluation of a def, in which its fields see each other.
    pub fn of_fields(record: RecordId) -> Self {
        let context = Context { record: Some(record), is_final: true };
        Self { context, mask: u32::MAX, reads_fields: true, ..Self::new(None) }
    }

    pub fn make_final(&mut self) {
        self.context.is_final = true;
        self.mask |= AWAITS_FINAL;
    }

    /// Gives `name` a value, which hides any earlier one.
    pub fn bind(&mut self, name: Symbol, value: Expr<'a>) {
        self.mask |= name.mask();
        self.bindings.push(Binding { name, value, state: State::Fresh });
    }

    #[inline]
    pub fn may_change(&self, expr: Expr<'a>) -> bool {
        expr.variables & self.mask != 0
    }
}

impl<'a> Evaluator<'a> {
    /// Returns `expr` itself if nothing in it changes.
    #[inline]
    pub fn resolve(&mut self, expr: Expr<'a>, resolver: &mut Resolver<'a>) -> Result<Expr<'a>> {
        if resolver.may_change(expr) { self.resolve_guarded(expr, resolver) } else { Ok(expr) }
    }

    fn resolve_guarded(&mut self, expr: Expr<'a>, resolver: &mut Resolver<'a>) -> Result<Expr<'a>> {
        let record = resolver.context.record;
        let span = |this: &Self| match record {
            Some(record) if expr.position == 0 => this.database[record].span,
            None if expr.position == 0 => Span::at(this.position),
            _ => Span::at(expr.position),
        };
        if self.depth >= DEEPEST_EVALUATION {
            return self.fail_too_deep(span(self));
        }
        self.depth += 1;
        let result = self.resolve_node(expr, resolver);
        self.depth -= 1;
        let value = result?;
        if value.size > super::LARGEST_VALUE || value.depth > super::DEEPEST_VALUE || self.is_out_of_memory()
        {
            return self.check_limits(value, span(self));
        }
        Ok(value)
    }

    #[cold]
    pub(super) fn fail_too_deep<T>(&self, span: Span) -> Result<T> {
        let error = self.diagnostic(span, "the evaluation is nested too deeply");
        Err(Some(Box::new(
            error.with_help("a class that instantiates itself needs an '!if' that ends the recursion"),
        )))
    }

    fn resolve_node(&mut self, expr: Expr<'a>, resolver: &mut Resolver<'a>) -> Result<Expr<'a>> {
        let builder = self.builder;
        match expr.kind {
            Kind::Variable(name) => return Ok(self.look_up(name, resolver)?.unwrap_or(expr)),
            Kind::Anonymous(name) => {
                let name = self.look_up(name, resolver)?.unwrap_or(expr);
                return Ok(match name.kind {
                    Kind::Anonymous(name) if resolver.context.is_final => {
                        builder.text(self.database.symbols.text(name), false)
                    }
                    _ => name,
                });
            }
            Kind::Bits(bits) => return self.resolve_bits(expr, bits, resolver),
            Kind::Operation(operator, operands) => {
                return self.resolve_operation(expr, operator, operands, resolver);
            }
            _ => {}
        }
        let mut children = Exprs::new();
        if !self.resolve_each(expr.children(), resolver, &mut children)? {
            return Ok(expr);
        }
        match expr.kind {
            Kind::List(_) => Ok(builder.list(&children, expr.ty)),
            Kind::Dag(_) => Ok(builder.dag(&children)),
            Kind::BitOf(_, index) => Ok(builder.bit_of(children[0], index)),
            Kind::FieldOf(_, name) => {
                self.field_of(children[0], name, expr.ty, expr.position, resolver.context)
            }
            Kind::Named(_, index) => Ok(builder.named(children[0], index)),
            Kind::Instance(class, _) => self.instance(class, &children, expr.ty, expr.position),
            _ => Ok(expr),
        }
    }

    /// Appends the results to `resolved`, and says whether any differs.
    #[inline]
    fn resolve_each(
        &mut self,
        exprs: &[Expr<'a>],
        resolver: &mut Resolver<'a>,
        resolved: &mut Exprs<'a>,
    ) -> Result<bool> {
        let mut changed = false;
        for &old in exprs {
            let new = self.resolve(old, resolver)?;
            changed |= !std::ptr::eq(old, new);
            resolved.push(new);
        }
        Ok(changed)
    }

    fn look_up(&mut self, name: Symbol, resolver: &mut Resolver<'a>) -> Result<Option<Expr<'a>>> {
        if resolver.hidden.contains(&name) {
            return Ok(None);
        }
        let index = match (
            resolver.bindings.iter().rposition(|binding| binding.name == name),
            resolver.context.record,
        ) {
            (Some(index), _) => index,
            (None, Some(record)) if resolver.reads_fields => {
                match self.database[record]
                    .field(name)
                    .map(|field| field.value)
                    .filter(|value| !value.is_unset())
                {
                    Some(value) if value.variables != 0 => resolver.bind(name, value),
                    constant => return Ok(constant),
                }
                resolver.bindings.len() - 1
            }
            _ => return Ok(None),
        };
        let Binding { value, state, .. } = resolver.bindings[index];
        let is_alone = !resolver.reads_fields && resolver.bindings.len() - resolver.busy <= 1;
        match state {
            State::Busy => return Ok(None),
            State::Fresh if resolver.may_change(value) && !is_alone => {}
            _ => return Ok(Some(value)),
        }
        resolver.bindings[index].state = State::Busy;
        resolver.busy += 1;
        let hidden = std::mem::take(&mut resolver.hidden);
        let value = self.resolve(value, resolver)?;
        resolver.hidden = hidden;
        resolver.busy -= 1;
        resolver.bindings[index] = Binding { name, value, state: State::Done };
        Ok(Some(value))
    }

    fn resolve_bits(
        &mut self,
        expr: Expr<'a>,
        bits: &[Expr<'a>],
        resolver: &mut Resolver<'a>,
    ) -> Result<Expr<'a>> {
        // An encoding must still say which operand each bit comes from, though operands are never set.
        let keeps_unset = resolver.reads_fields && resolver.hidden.is_empty();
        let mut last_whole: Option<(Expr<'a>, Expr<'a>)> = None;
        let mut resolved = SmallVec::<[Expr<'a>; 64]>::new();
        let mut changed = false;
        for &old in bits {
            let (whole, index) =
                if let Kind::BitOf([whole], index) = old.kind { (*whole, index) } else { (old, 0) };
            let new_whole = match last_whole {
                Some((last, new)) if std::ptr::eq(last, whole) => new,
                _ => self.resolve(whole, resolver)?,
            };
            last_whole = Some((whole, new_whole));
            let new =
                if std::ptr::eq(whole, new_whole) { old } else { self.builder.bit_of(new_whole, index) };
            let new = if keeps_unset && new.is_unset() { old } else { new };
            changed |= !std::ptr::eq(old, new);
            resolved.push(new);
        }
        Ok(if changed { self.builder.node(Kind::Bits(self.builder.slice(&resolved)), expr.ty) } else { expr })
    }

    fn resolve_operation(
        &mut self,
        expr: Expr<'a>,
        operator: Operator,
        operands: &[Expr<'a>],
        resolver: &mut Resolver<'a>,
    ) -> Result<Expr<'a>> {
        let mut resolved = Exprs::new();
        let changed = match (operator, operands) {
            (Operator::If | Operator::And | Operator::Or, [first, rest @ ..]) => {
                let changed = self.resolve_each(&[first], resolver, &mut resolved)?;
                // A class keeps both operands of `!and` and `!or`, so that it prints as in llvm-tblgen 19.
                let in_class =
                    || resolver.context.record.is_some_and(|id| self.database[id].kind == RecordKind::Class);
                match (operator, resolved[0].as_int()) {
                    (Operator::If, Some(condition)) => {
                        return self.resolve(rest[usize::from(condition == 0)], resolver);
                    }
                    (Operator::And, Some(result @ 0)) | (Operator::Or, Some(result @ -1)) if !in_class() => {
                        return Ok(self.builder.int(result));
                    }
                    _ => changed | self.resolve_each(rest, resolver, &mut resolved)?,
                }
            }
            (Operator::Foreach | Operator::Filter | Operator::Foldl, [head @ .., body]) => {
                let changed = self.resolve_each(head, resolver, &mut resolved)?;
                let outer = resolver.hidden.len();
                for operand in head {
                    if let Kind::Binder(name) = operand.kind {
                        resolver.hidden.push(name);
                    }
                }
                let changed = changed | self.resolve_each(&[body], resolver, &mut resolved)?;
                resolver.hidden.truncate(outer);
                changed
            }
            _ => self.resolve_each(operands, resolver, &mut resolved)?,
        };
        if changed {
            self.apply(operator, &resolved, expr.ty, expr.position, resolver.context)
        } else if resolver.context.is_final
            && matches!(operator, Operator::Cast | Operator::Exists | Operator::Instances)
        {
            Ok(self
                .fold(operator, operands, expr.ty, Span::at(expr.position), resolver.context)?
                .unwrap_or(expr))
        } else {
            Ok(expr)
        }
    }
}
