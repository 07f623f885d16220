//! Builds records: inheritance, `let`, anonymous instances, and the last evaluation of a def.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tilec_diagnostics::{Diagnostic, Span};

use super::{DEEPEST_EVALUATION, Error, Evaluator, Resolver, Result};
use crate::model::{
    Check, Expansion, Expr, Field, Kind, Operator, RecordData, RecordId, RecordKind, STRING, Step, Symbol,
    Type, TypeKind, argument_at,
};

/// `let name{bits} = value`.
#[derive(Clone)]
pub(crate) struct Let<'a> {
    pub name: Symbol,
    /// The bits to set, from the one that gets the value's least significant. Empty for the whole field.
    pub bits: Vec<u32>,
    pub value: Expr<'a>,
    pub span: Span,
}

/// A `defset` that has not ended.
pub(crate) struct Defset<'a> {
    pub element_type: Type<'a>,
    pub elements: Vec<Expr<'a>>,
    pub span: Span,
}

/// An instance uses this much of the allowed depth, which keeps runaway recursion from filling memory.
const INSTANCE_DEPTH: u32 = 2;

impl<'a> Evaluator<'a> {
    pub fn new_anonymous_name(&mut self) -> Expr<'a> {
        let text =
            bumpalo::format!(in self.builder.arena, "anonymous_{}", self.anonymous_names).into_bump_str();
        self.anonymous_names += 1;
        self.builder.node(Kind::Anonymous(self.database.symbols.intern(text)), STRING)
    }

    /// The type of a record, given the classes that it has so far.
    pub fn type_of(&self, id: RecordId) -> Type<'a> {
        let classes: SmallVec<[_; 8]> = self.database.direct_superclasses(id).collect();
        self.database.record_type(self.builder.arena, &classes)
    }

    /// The value that refers to `def`.
    pub fn reference(&mut self, def: RecordId) -> Expr<'a> {
        let reference = self.database[def]
            .reference
            .unwrap_or_else(|| self.builder.node(Kind::Def(def), self.type_of(def)));
        self.database[def].reference = Some(reference);
        reference
    }

    /// Adds a field. If there is one of that name, it takes the value and keeps its type.
    pub fn declare(&mut self, id: RecordId, field: Field<'a>, span: Span) -> Result<()> {
        match self.database[id].field_index(field.name) {
            Some(index) => self.store(id, index, field.value, span),
            None => {
                self.database[id].fields.push(field);
                Ok(())
            }
        }
    }

    pub fn find_field(&self, id: RecordId, name: Symbol, span: Span) -> Result<usize> {
        let (record, symbols) = (&self.database[id], &self.database.symbols);
        match record.field_index(name) {
            Some(index) => Ok(index),
            None if self.damaged.contains(&id) => Err(None),
            None => {
                let message =
                    format!("'{}' has no field '{}'", self.database.show_name(id), symbols.text(name));
                self.fail_unknown(
                    span,
                    message,
                    symbols.text(name),
                    record.fields.iter().map(|field| symbols.text(field.name)),
                )
            }
        }
    }

    pub fn assign(&mut self, id: RecordId, assignment: &Let<'a>) -> Result<()> {
        let &Let { name, ref bits, value, span } = assignment;
        let index = self.find_field(id, name, span)?;
        let text = self.database.symbols.text(name);
        if bits.is_empty() {
            if value.kind == Kind::Variable(name) {
                return self.fail(span, format!("the field '{text}' cannot be its own value"));
            }
            return self.store(id, index, value, span);
        }
        let Kind::Bits(old) = self.database[id].fields[index].value.kind else {
            return self.fail(span, format!("the field '{text}' is not of a 'bits' type"));
        };
        let ty = self.builder.arena.alloc(TypeKind::Bits(bits.len() as u32));
        let Some(value) = self.cast(value, ty, span.start) else {
            return self.fail(span, self.mismatch(value, ty));
        };
        let mut new = vec![None; old.len()];
        for (from, &to) in bits.iter().enumerate() {
            match new.get_mut(to as usize) {
                Some(slot @ None) => *slot = Some(self.builder.bit_of(value, from as u32)),
                Some(_) => return self.fail(span, format!("bit {to} of '{text}' is set twice")),
                None => return self.fail(span, format!("bit {to} is outside 'bits<{}>'", old.len())),
            }
        }
        self.database[id].fields[index].value =
            self.builder.bits_from(old.len() as u32, |at| new[at as usize].unwrap_or(old[at as usize]));
        Ok(())
    }

    fn store(&mut self, id: RecordId, index: usize, value: Expr<'a>, span: Span) -> Result<()> {
        let Field { name, ty, .. } = self.database[id].fields[index];
        let Some(value) = self.cast_for_field(value, ty, span.start) else {
            let (name, ty) = (self.database.symbols.text(name), self.database.show_type(ty));
            return self.fail(
                span,
                format!("the field '{name}' of type '{ty}' cannot hold {}", self.database.describe(value)),
            );
        };
        self.database[id].fields[index].value = value;
        Ok(())
    }

    /// Binds each parameter of `template` to its argument or its default.
    pub(super) fn arguments_of(
        &self,
        template: RecordId,
        arguments: &[Expr<'a>],
        mut bind: impl FnMut(Symbol, Expr<'a>),
    ) {
        for (position, parameter) in self.database[template].parameters.iter().enumerate() {
            bind(parameter.variable, argument_at(arguments, position).unwrap_or(parameter.default));
        }
    }

    /// Makes the record inherit from `class`.
    pub fn inherit(
        &mut self,
        id: RecordId,
        class: RecordId,
        arguments: &[Expr<'a>],
        span: Span,
    ) -> Result<()> {
        if id == class {
            return self
                .fail(span, format!("the class '{}' cannot inherit from itself", self.database.name(id)));
        }
        let record = &self.database[id];
        let name = match record.kind {
            RecordKind::Class => self.builder.node(Kind::Variable(record.name_variable), STRING),
            _ => record.name,
        };
        let mut inherited = self.database[class].superclasses.iter().chain(std::iter::once(&class));
        if let Some(&twice) = inherited.find(|&&other| record.inherits(other)) {
            let (name, twice) = (self.database.show_name(id), self.database.name(twice));
            return self.fail(span, format!("'{name}' already inherits from '{twice}'"));
        }
        let mut resolver = Resolver::new(Some(id));
        self.arguments_of(class, arguments, |variable, value| resolver.bind(variable, value));
        resolver.bind(self.database[class].name_variable, name);
        self.copy_class(id, class, span, &mut resolver)
            .map_err(|error| self.in_step(error, Step::Class(class), span))
    }

    fn copy_class(
        &mut self,
        id: RecordId,
        class: RecordId,
        span: Span,
        resolver: &mut Resolver<'a>,
    ) -> Result<()> {
        if self.errors > 0 && self.damaged.contains(&class) {
            self.damaged.insert(id);
        }
        if self.database[id].fields.is_empty() {
            self.database[id].fields = self.database[class].fields.clone();
        } else {
            for index in 0..self.database[class].fields.len() {
                self.declare(id, self.database[class].fields[index], span)?;
            }
        }
        for index in 0..self.database[class].checks.len() {
            let check = self.database[class].checks[index];
            let origin =
                self.builder.arena.alloc(Expansion { step: Step::Class(class), span, inner: check.origin });
            self.database[id].checks.push(Check { origin: Some(origin), ..check });
        }
        self.resolve_record(id, resolver)?;
        let mut superclasses = std::mem::take(&mut self.database[id].superclasses);
        superclasses.reserve(self.database[class].superclasses.len() + 1);
        superclasses.extend_from_slice(&self.database[class].superclasses);
        superclasses.push(class);
        self.database[id].superclasses = superclasses;
        Ok(())
    }

    #[cold]
    pub(super) fn in_step(&self, mut error: Error, step: Step<'a>, span: Span) -> Error {
        if let Some(error) = &mut error {
            self.database.add_step(error, step, span);
        }
        error
    }

    pub(super) fn resolve_record(&mut self, id: RecordId, resolver: &mut Resolver<'a>) -> Result<()> {
        self.database[id].name = self.resolve(self.database[id].name, resolver)?;
        let mut next = 0;
        while let Some(offset) =
            self.database[id].fields[next..].iter().position(|field| resolver.may_change(field.value))
        {
            let index = next + offset;
            let old = self.database[id].fields[index].value;
            let new = self.resolve(old, resolver)?;
            if !std::ptr::eq(old, new) {
                self.store(id, index, new, self.database[id].span)?;
            }
            next = index + 1;
        }
        for index in 0..self.database[id].checks.len() {
            self.database[id].checks[index] =
                self.resolve_check(self.database[id].checks[index], resolver)?;
        }
        Ok(())
    }

    pub(super) fn resolve_check(
        &mut self,
        check: Check<'a>,
        resolver: &mut Resolver<'a>,
    ) -> Result<Check<'a>> {
        let condition = check.condition.map(|condition| self.resolve(condition, resolver)).transpose()?;
        Ok(Check { condition, message: self.resolve(check.message, resolver)?, ..check })
    }

    /// `class<arguments>`: an anonymous def, once the arguments have no variables.
    pub fn instance(
        &mut self,
        class: RecordId,
        arguments: &[Expr<'a>],
        ty: Type<'a>,
        position: u32,
    ) -> Result<Expr<'a>> {
        if arguments.iter().any(|argument| argument.uses(&|_| true)) {
            return Ok(self.builder.node_at(
                Kind::Instance(class, self.builder.slice(arguments)),
                ty,
                position,
            ));
        }
        let known: &FxHashMap<(RecordId, &[Expr<'a>]), Expr<'a>> = &self.instances;
        if let Some(def) = known.get(&(class, arguments)) {
            return Ok(def);
        }
        let span = Span::at(position);
        if self.depth >= DEEPEST_EVALUATION {
            return self.fail_too_deep(span);
        }
        self.depth += INSTANCE_DEPTH;
        let def = self.instantiate(class, arguments, span);
        self.depth -= INSTANCE_DEPTH;
        let def = def.map_err(|error| self.in_step(error, Step::Class(class), span))?;
        self.instances.insert((class, self.builder.slice(arguments)), def);
        Ok(def)
    }

    fn instantiate(&mut self, class: RecordId, arguments: &[Expr<'a>], span: Span) -> Result<Expr<'a>> {
        let origin = &*self.builder.arena.alloc(Expansion { step: Step::Class(class), span, inner: None });
        let record = RecordData::new(RecordKind::Def, self.new_anonymous_name(), self.database[class].span);
        let id = self.database.add(RecordData { anonymous: true, origin: Some(origin), ..record });
        let mut resolver = Resolver::new(Some(id));
        self.arguments_of(class, arguments, |variable, value| resolver.bind(variable, value));
        self.copy_class(id, class, span, &mut resolver)?;
        self.resolve_record(id, &mut Resolver::of_fields(id))?;
        self.run_checks(id)?;
        Ok(self.register(id))
    }

    /// Evaluates a def for the last time and gives it its name.
    pub fn finish_def(&mut self, id: RecordId) -> Result<()> {
        let result = self.try_finish_def(id);
        result.map_err(|error| {
            let record = &self.database[id];
            if let Some(name) = record.name.as_str() {
                let name = self.database.symbols.intern(name);
                self.database.symbols[name].failed = true;
            }
            let mut error = error.filter(|_| !self.damaged.contains(&id))?;
            let record = &self.database[id];
            if error.location != self.diagnostic(record.span, "").location {
                self.database.add_note(
                    &mut error,
                    format!("in the def '{}'", self.database.show_name(id)),
                    record.span,
                );
            }
            Some(Box::new(self.database.explain(*error, record.origin)))
        })
    }

    fn try_finish_def(&mut self, id: RecordId) -> Result<()> {
        let RecordData { name, span, .. } = self.database[id];
        let mut resolver = Resolver::of_fields(id);
        if let Kind::Anonymous(name) = name.kind
            && self.database[id].anonymous
            && self.database.symbols[name].def.is_some()
        {
            resolver.bind(name, self.new_anonymous_name());
        }
        self.resolve_record(id, &mut resolver)?;
        let Some(name) = self.database[id].name.as_str() else {
            return self
                .fail(span, format!("the name '{}' cannot be evaluated", self.database.show_name(id)));
        };
        let symbol = self.database.symbols.intern(name);
        if let Some(earlier) = self.database.symbols[symbol].def {
            return self.fail_with_note(
                span,
                format!("the def '{name}' already exists"),
                self.database[earlier].span,
                "its first definition is here",
            );
        }
        if self.database.symbols[symbol].variable.is_some() {
            return self.fail(span, format!("a global variable named '{name}' already exists"));
        }
        if let Some(field) = self.database[id]
            .fields
            .iter()
            .find(|field| !field.value.concrete && !field.open && !is_encoding(field.value))
        {
            return self.fail(span, self.why_unevaluated(field));
        }
        self.run_checks(id)?;
        let def = self.register(id);
        for index in 0..self.defsets.len() {
            let Defset { element_type, span: defset, .. } = self.defsets[index];
            if !self.database.is_a(def.ty, element_type) {
                return self.fail_with_note(
                    span,
                    self.mismatch(def, element_type),
                    defset,
                    "it is inside this defset",
                );
            }
            self.defsets[index].elements.push(def);
        }
        Ok(())
    }

    #[cold]
    fn why_unevaluated(&self, field: &Field<'a>) -> String {
        let name = self.database.symbols.text(field.name);
        let mut stuck = field.value;
        while let Some(part) = stuck.children().iter().find(|part| !part.concrete) {
            stuck = part;
        }
        match stuck.kind {
            Kind::Operation(Operator::Cast, [value]) if value.concrete => {
                format!(
                    "the value {} of the field '{name}' does not fit in '{}'",
                    self.database.brief(value),
                    self.database.show_type(stuck.ty)
                )
            }
            Kind::Operation(Operator::Element | Operator::Slice, [list, index])
                if list.as_list().is_some() =>
            {
                let (index, length) = (self.database.brief(index), list.children().len());
                format!("in the field '{name}', the index {index} is outside a list of length {length}")
            }
            _ => format!(
                "the field '{name}' cannot be evaluated further than {}",
                self.database.brief(field.value)
            ),
        }
    }

    fn register(&mut self, id: RecordId) -> Expr<'a> {
        let name = self.database.symbols.intern(self.database.name(id));
        self.database.symbols[name].def = Some(id);
        self.database[id].order = (self.database.defs.len() + self.database.classes.len()) as u32;
        self.database.defs.push(id);
        self.reference(id)
    }

    fn run_checks(&mut self, id: RecordId) -> Result<()> {
        std::mem::take(&mut self.database[id].checks).into_iter().try_for_each(|check| self.run_check(check))
    }

    pub(super) fn run_check(&mut self, check: Check<'a>) -> Result<()> {
        let message =
            || check.message.as_str().map_or_else(|| self.database.show(check.message), str::to_owned);
        let error = match check.condition.map(|condition| condition.as_int().ok_or(condition)) {
            None => {
                self.messages.push(self.database.sources.locate(Diagnostic::note(message()), check.span));
                return Ok(());
            }
            Some(Ok(0)) => format!("assertion failed: {}", message()),
            Some(Ok(_)) => return Ok(()),
            Some(Err(condition)) => {
                format!("the condition is not a known number: {}", self.database.brief(condition))
            }
        };
        Err(Some(Box::new(self.database.explain(self.diagnostic(check.span, error), check.origin))))
    }
}

/// Whether the value is bits that are known, unset or taken from other fields.
fn is_encoding(value: Expr<'_>) -> bool {
    let Kind::Bits(bits) = value.kind else { return false };
    bits.iter().all(|bit| match bit.kind {
        Kind::Variable(_) => true,
        Kind::BitOf([whole], _) => matches!(whole.kind, Kind::Variable(_)),
        _ => bit.concrete,
    })
}
