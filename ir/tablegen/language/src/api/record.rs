//! The records of a finished run, and typed access to their fields.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::path::PathBuf;

use bumpalo::Bump;
use tilec_diagnostics::Diagnostic;

use crate::model::{Database, RecordData, RecordId};
use crate::{Bits, Dag, Value};

self_cell::self_cell! {
    pub(crate) struct Storage {
        owner: Bump,
        #[covariant]
        dependent: Database,
    }
}

/// All classes and defs of a run.
pub struct Records {
    pub(crate) storage: Storage,
    pub(crate) files: Vec<PathBuf>,
    pub(crate) messages: Vec<Diagnostic>,
}

impl Records {
    /// The def called `name`.
    pub fn def(&self, name: &str) -> Option<Record<'_>> {
        let database = self.database();
        Some(Record { database, id: database.def(name)? })
    }

    /// The class called `name`.
    pub fn class(&self, name: &str) -> Option<Record<'_>> {
        let database = self.database();
        Some(Record { database, id: database.class(name)? })
    }

    /// All defs, in the order of their definition.
    pub fn defs(&self) -> impl DoubleEndedIterator<Item = Record<'_>> + Clone {
        let database = self.database();
        database.defs.iter().map(move |&id| Record { database, id })
    }

    /// All classes, in the order of their declaration.
    pub fn classes(&self) -> impl DoubleEndedIterator<Item = Record<'_>> + Clone {
        let database = self.database();
        database.classes.iter().map(move |&id| Record { database, id })
    }

    /// The defs that inherit from `class`, in the order of their definition.
    pub fn derived_from<'a>(
        &'a self,
        class: &str,
    ) -> impl DoubleEndedIterator<Item = Record<'a>> + Clone + use<'a> {
        let class = self.class(class).map(|class| class.id);
        self.defs().filter(move |def| class.is_some_and(|class| def.data().inherits(class)))
    }

    /// The files that were read from disk, each once.
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }

    /// Warnings, and the notes that `dump` statements made.
    pub fn messages(&self) -> &[Diagnostic] {
        &self.messages
    }

    /// Every class and def, as `--print-records` shows them.
    pub fn to_text(&self) -> String {
        self.database().show_all()
    }

    /// Every def, as `--dump-json` shows them.
    pub fn to_json(&self) -> String {
        self.database().show_json()
    }

    pub(crate) fn database(&self) -> &Database<'_> {
        self.storage.borrow_dependent()
    }
}

impl fmt::Debug for Records {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.defs()).finish()
    }
}

/// A def or a class. Handles compare by identity, and sort in the order of definition.
///
/// A typed getter returns an error, located at the record, if the field is missing, is unset or
/// has another type.
#[derive(Clone, Copy)]
pub struct Record<'a> {
    pub(crate) database: &'a Database<'a>,
    pub(crate) id: RecordId,
}

impl<'a> Record<'a> {
    /// The name, which is `anonymous_N` if the file gave none.
    pub fn name(self) -> &'a str {
        self.data().name.as_str().unwrap_or_default()
    }

    /// Whether the file gave it no name.
    pub fn is_anonymous(self) -> bool {
        self.data().anonymous
    }

    /// Whether it inherits from `class`, directly or not.
    pub fn is_a(self, class: &str) -> bool {
        self.database.class(class).is_some_and(|class| self.data().inherits(class))
    }

    /// All the classes that it inherits from. A class comes after its own superclasses.
    pub fn superclasses(self) -> impl DoubleEndedIterator<Item = Record<'a>> {
        self.data().superclasses.iter().map(move |&id| Record { id, ..self })
    }

    /// The name and value of each field, in the order of their declaration.
    pub fn fields(self) -> impl Iterator<Item = (&'a str, Value<'a>)> {
        let database = self.database;
        self.data()
            .fields
            .iter()
            .map(move |field| (database.symbols.text(field.name), Value::of(database, field.value)))
    }

    /// The value of `field`, if there is such a field.
    pub fn get(self, field: &str) -> Option<Value<'a>> {
        let field = self.data().field(self.database.symbols.find(field)?)?;
        Some(Value::of(self.database, field.value))
    }

    /// The value of `field`, which must exist but may be unset.
    pub fn value(self, field: &str) -> Result<Value<'a>, Diagnostic> {
        self.get(field).ok_or_else(|| self.error(format!("'{self}' has no field '{field}'")))
    }

    /// An `int`, or a `bit` or `bits` whose bits are all known.
    pub fn int(self, field: &str) -> Result<i64, Diagnostic> {
        self.typed(field, "an integer", Value::as_int)
    }

    /// A `bit`.
    pub fn bit(self, field: &str) -> Result<bool, Diagnostic> {
        self.typed(field, "a bit", Value::as_bit)
    }

    /// A `bits<n>`, whose bits may be unset or refer to other fields.
    pub fn bits(self, field: &str) -> Result<Bits<'a>, Diagnostic> {
        self.typed(field, "bits", Value::as_bits)
    }

    /// A `string` or `code`.
    pub fn string(self, field: &str) -> Result<&'a str, Diagnostic> {
        self.typed(field, "a string", Value::as_str)
    }

    /// A reference to a def.
    pub fn record(self, field: &str) -> Result<Record<'a>, Diagnostic> {
        self.typed(field, "a record", Value::as_record)
    }

    /// A reference to a def, or `None` if the field is unset.
    pub fn optional_record(self, field: &str) -> Result<Option<Record<'a>>, Diagnostic> {
        self.typed(field, "a record or '?'", |value| match value {
            Value::Unset => Some(None),
            _ => value.as_record().map(Some),
        })
    }

    /// A `dag`.
    pub fn dag(self, field: &str) -> Result<Dag<'a>, Diagnostic> {
        self.typed(field, "a dag", Value::as_dag)
    }

    /// A list of any type.
    pub fn list(self, field: &str) -> Result<Vec<Value<'a>>, Diagnostic> {
        self.list_of(field, "a list", Some)
    }

    /// A list of defs.
    pub fn records(self, field: &str) -> Result<Vec<Record<'a>>, Diagnostic> {
        self.list_of(field, "a list of records", Value::as_record)
    }

    /// A list of strings.
    pub fn strings(self, field: &str) -> Result<Vec<&'a str>, Diagnostic> {
        self.list_of(field, "a list of strings", Value::as_str)
    }

    /// A list of integers.
    pub fn ints(self, field: &str) -> Result<Vec<i64>, Diagnostic> {
        self.list_of(field, "a list of integers", Value::as_int)
    }

    /// A list of dags.
    pub fn dags(self, field: &str) -> Result<Vec<Dag<'a>>, Diagnostic> {
        self.list_of(field, "a list of dags", Value::as_dag)
    }

    /// An error at the record, with a note for each `defm` and `foreach` that made it.
    pub fn error(self, message: impl Into<String>) -> Diagnostic {
        let data = self.data();
        let error = self.database.sources.locate(Diagnostic::error(message), data.span);
        self.database.explain(error, data.origin)
    }

    /// A note at the record, to add to another message.
    pub fn note(self, message: impl Into<String>) -> Diagnostic {
        self.database.sources.locate(Diagnostic::note(message), self.data().span)
    }

    /// The name of the file that defines it, and the line there.
    pub fn location(self) -> (&'a str, usize) {
        self.database.sources.file_and_line(self.data().span)
    }

    pub(crate) fn data(self) -> &'a RecordData<'a> {
        &self.database[self.id]
    }

    fn typed<T>(
        self,
        field: &str,
        expected: &str,
        convert: impl FnOnce(Value<'a>) -> Option<T>,
    ) -> Result<T, Diagnostic> {
        let value = self.value(field)?;
        convert(value).ok_or_else(|| {
            self.error(format!("field '{field}' of '{self}' must be {expected}, not '{value}'"))
        })
    }

    fn list_of<T>(
        self,
        field: &str,
        expected: &str,
        convert: fn(Value<'a>) -> Option<T>,
    ) -> Result<Vec<T>, Diagnostic> {
        self.typed(field, expected, |value| value.as_list()?.iter().map(convert).collect())
    }
}

impl PartialEq for Record<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Record<'_> {}

impl PartialOrd for Record<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Record<'_> {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.data().order.cmp(&other.data().order)
    }
}

impl Hash for Record<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

impl fmt::Display for Record<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for Record<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
