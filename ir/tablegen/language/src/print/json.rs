//! The JSON form of all defs, version 1 of llvm-tblgen's format.

use std::path::Path;

use rustc_hash::FxHashMap;

use crate::model::{Database, Expr, Kind, RecordId, Step};

impl Database<'_> {
    pub fn show_json(&self) -> String {
        let mut writer = Writer { database: self, output: String::new() };
        let defs = self.sorted_by_name(&self.defs);
        let mut instances = FxHashMap::<RecordId, Vec<&str>>::default();
        for &def in &defs {
            self[def]
                .superclasses
                .iter()
                .for_each(|&class| instances.entry(class).or_default().push(self.name(def)));
        }
        writer.sequence("{\"!instanceof\":{", self.sorted_by_name(&self.classes), "}", |writer, class| {
            writer.string(self.name(class));
            writer.sequence(":[", instances.remove(&class).unwrap_or_default(), "]", Writer::string);
        });
        writer.member("!tablegen_json_version").raw("1");
        for def in defs {
            writer.member(self.name(def)).def(def);
        }
        writer.output + "}\n"
    }
}

struct Writer<'d, 'a> {
    database: &'d Database<'a>,
    output: String,
}

impl<'a> Writer<'_, 'a> {
    fn raw(&mut self, text: &str) {
        self.output.push_str(text);
    }

    fn string(&mut self, text: &str) {
        self.raw("\"");
        for character in text.chars() {
            match character {
                '"' | '\\' => self.output.extend(['\\', character]),
                '\n' => self.raw("\\n"),
                '\t' => self.raw("\\t"),
                '\r' => self.raw("\\r"),
                ..' ' => self.raw(&format!("\\u{:04x}", u32::from(character))),
                _ => self.output.push(character),
            }
        }
        self.raw("\"");
    }

    /// Starts a member of an object that already has one.
    fn member(&mut self, key: &str) -> &mut Self {
        self.raw(",");
        self.string(key);
        self.raw(":");
        self
    }

    fn sequence<T>(
        &mut self,
        open: &str,
        items: impl IntoIterator<Item = T>,
        close: &str,
        mut write: impl FnMut(&mut Self, T),
    ) {
        self.raw(open);
        let mut separator = "";
        for item in items {
            self.raw(std::mem::replace(&mut separator, ","));
            write(self, item);
        }
        self.raw(close);
    }

    fn def(&mut self, id: RecordId) {
        let (database, record) = (self.database, &self.database[id]);
        self.raw(if record.anonymous { "{\"!anonymous\":true" } else { "{\"!anonymous\":false" });
        let open =
            record.fields.iter().filter(|field| field.open).map(|field| database.symbols.text(field.name));
        self.member("!fields").sequence("[", open, "]", Self::string);
        let expansions = std::iter::successors(record.origin, |expansion| expansion.inner);
        let defms =
            expansions.filter(|expansion| matches!(expansion.step, Step::Multiclass { listed: true, .. }));
        let spans: Vec<_> = defms.map(|expansion| expansion.span).chain([record.span]).collect();
        self.member("!locs").sequence("[", spans.into_iter().rev(), "]", |this, span| {
            let (file, line) = database.sources.file_and_line(span);
            this.string(&format!("{}:{line}", Path::new(file).file_name().unwrap_or_default().display()));
        });
        self.member("!name").string(database.name(id));
        self.member("!superclasses").sequence(
            "[",
            record.superclasses.iter().map(|&class| database.name(class)),
            "]",
            Self::string,
        );
        let mut fields: Vec<_> =
            record.fields.iter().map(|field| (database.symbols.text(field.name), field.value)).collect();
        fields.sort_unstable_by_key(|&(name, _)| name);
        for (name, value) in fields {
            self.member(name).value(value);
        }
        self.raw("}");
    }

    fn value(&mut self, expr: Expr<'a>) {
        let database = self.database;
        let mut variable = None;
        match expr.kind {
            Kind::Unset => return self.raw("null"),
            Kind::Bit(_) | Kind::Int(_) => return self.raw(&database.show(expr)),
            Kind::String(text) | Kind::Code(text) => return self.string(text),
            Kind::Bits(parts) | Kind::List(parts) => {
                return self.sequence("[", parts.iter().copied(), "]", Self::value);
            }
            Kind::Def(def) => {
                self.raw("{\"def\":");
                self.string(database.name(def));
                self.member("kind").string("def");
            }
            Kind::Dag(parts) => {
                self.sequence("{\"args\":[", parts[2..].chunks_exact(2), "]", |this, pair| {
                    this.sequence("[", pair.iter().copied(), "]", Self::value);
                });
                self.member("kind").string("dag");
                if !parts[1].is_unset() {
                    self.member("name").value(parts[1]);
                }
                self.member("operator").value(parts[0]);
            }
            Kind::Variable(_) => {
                self.raw("{\"kind\":\"var\"");
                variable = Some(expr);
            }
            Kind::BitOf([whole], index) if matches!(whole.kind, Kind::Variable(_)) => {
                self.raw(&format!("{{\"index\":{index},\"kind\":\"varbit\""));
                variable = Some(whole);
            }
            _ => self.raw("{\"kind\":\"complex\""),
        }
        self.member("printable").string(&database.show(expr));
        if let Some(variable) = variable {
            self.member("var").string(&database.show(variable));
        }
        self.raw("}");
    }
}
