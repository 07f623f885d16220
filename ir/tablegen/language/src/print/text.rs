//! The TableGen syntax of types, values and records.

use std::fmt::Write;

use crate::model::{Database, Expr, Kind, Operator, RecordId, Symbol, Type, TypeKind};

impl<'a> Database<'a> {
    pub fn show(&self, expr: Expr<'a>) -> String {
        self.printed(|printer| printer.value(expr))
    }

    pub fn show_type(&self, ty: Type<'a>) -> String {
        self.printed(|printer| printer.ty(ty))
    }

    pub fn show_record(&self, id: RecordId) -> String {
        self.printed(|printer| printer.record(id))
    }

    /// The name of a record, which may still be an expression.
    pub fn show_name(&self, id: RecordId) -> String {
        self[id].name.as_str().map_or_else(|| self.brief(self[id].name), str::to_owned)
    }

    /// The start of a value, for a message.
    pub fn brief(&self, expr: Expr<'a>) -> String {
        const LONGEST: usize = 160;
        let text = self.show(expr);
        if text.len() <= LONGEST {
            text
        } else {
            format!("{}...", &text[..text.floor_char_boundary(LONGEST)])
        }
    }

    /// A value and its type, for a message.
    pub fn describe(&self, expr: Expr<'a>) -> String {
        if expr.is_unset() {
            "'?'".to_owned()
        } else {
            format!("{} of type '{}'", self.brief(expr), self.show_type(expr.ty))
        }
    }

    /// Every class and def, sorted by name.
    pub fn show_all(&self) -> String {
        self.printed(|printer| {
            for (title, keyword, records) in
                [("Classes", "class ", &self.classes), ("Defs", "def ", &self.defs)]
            {
                printer.words(&["------------- ", title, " -----------------\n"]);
                for id in self.sorted_by_name(records) {
                    printer.text(keyword);
                    printer.record(id);
                }
            }
        })
    }

    fn printed(&self, print: impl FnOnce(&mut Printer<'_, 'a>)) -> String {
        let mut printer = Printer { database: self, output: String::new() };
        print(&mut printer);
        printer.output
    }
}

struct Printer<'d, 'a> {
    database: &'d Database<'a>,
    output: String,
}

impl<'a> Printer<'_, 'a> {
    fn text(&mut self, text: &str) {
        self.output.push_str(text);
    }

    fn words(&mut self, words: &[&str]) {
        self.output.extend(words.iter().copied());
    }

    fn symbol(&mut self, symbol: Symbol) {
        self.text(self.database.symbols.text(symbol));
    }

    fn number(&mut self, number: i64) {
        // Writing to a string cannot fail.
        let _ = write!(self.output, "{number}");
    }

    fn list<T>(
        &mut self,
        open: &str,
        items: impl IntoIterator<Item = T>,
        close: &str,
        mut print: impl FnMut(&mut Self, T),
    ) {
        self.text(open);
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.text(", ");
            }
            print(self, item);
        }
        self.text(close);
    }

    fn values(&mut self, open: &str, values: &[Expr<'a>], close: &str) {
        self.list(open, values.iter().copied(), close, Self::value);
    }

    fn ty(&mut self, ty: Type<'a>) {
        match *ty {
            TypeKind::Unknown => self.text("?"),
            TypeKind::Bit => self.text("bit"),
            TypeKind::Int => self.text("int"),
            TypeKind::String => self.text("string"),
            TypeKind::Dag => self.text("dag"),
            TypeKind::Bits(width) => self.list("bits<", [width.into()], ">", Self::number),
            TypeKind::List(element) => self.list("list<", [element], ">", Self::ty),
            TypeKind::Record(&[class]) => self.text(self.database.name(class)),
            TypeKind::Record(classes) => {
                self.list("{", classes, "}", |this, &class| this.text(this.database.name(class)))
            }
        }
    }

    fn value(&mut self, expr: Expr<'a>) {
        match expr.kind {
            Kind::Unset => self.text("?"),
            Kind::Bit(value) => self.text(if value { "1" } else { "0" }),
            Kind::Int(number) => self.number(number),
            Kind::String(text) => self.words(&["\"", text, "\""]),
            Kind::Code(text) => self.words(&["[{", text, "}]"]),
            Kind::Bits(bits) => self.list("{ ", bits.iter().copied().rev(), " }", Self::value),
            Kind::List(elements) => self.values("[", elements, "]"),
            Kind::Dag(parts) => self.dag(parts),
            Kind::Def(def) => self.text(self.database.name(def)),
            Kind::Variable(name) | Kind::Anonymous(name) | Kind::Binder(name) => self.symbol(name),
            Kind::BitOf([whole], index) => {
                self.value(whole);
                self.list("{", [index.into()], "}", Self::number);
            }
            Kind::FieldOf([record], name) => {
                self.value(record);
                self.text(".");
                self.symbol(name);
            }
            Kind::Instance(class, arguments) => {
                self.text(self.database.name(class));
                self.list("<", (0..).zip(arguments), ">", |this, (position, argument)| {
                    this.argument(class, position, argument)
                });
            }
            Kind::Named([value], _) => self.value(value),
            Kind::Operation(operator, operands) => self.operation(operator, operands, expr.ty),
            Kind::TypeOperand => self.ty(expr.ty),
        }
    }

    fn argument(&mut self, class: RecordId, position: i64, argument: Expr<'a>) {
        match argument.kind {
            Kind::Named(_, index) => {
                let variable = self.database[class].parameters[index as usize].variable;
                self.words(&["\"", self.database.symbols.text(variable), "\""]);
            }
            _ => self.number(position),
        }
        self.text(": ");
        self.value(argument);
    }

    fn dag(&mut self, parts: &[Expr<'a>]) {
        for (index, pair) in parts.chunks_exact(2).enumerate() {
            self.text(["(", " ", ", "][index.min(2)]);
            self.value(pair[0]);
            if let Some(name) = pair[1].as_str() {
                self.words(&[if index == 0 { ":" } else { ":$" }, name]);
            }
        }
        self.text(")");
    }

    fn operation(&mut self, operator: Operator, mut operands: &[Expr<'a>], ty: Type<'a>) {
        if let Operator::Element | Operator::Slice | Operator::Through = operator {
            let (open, close) = if operator == Operator::Through { ("...", "") } else { ("[", "]") };
            self.value(operands[0]);
            return self.values(open, &operands[1..], close);
        }
        self.words(&["!", operator.spelling()]);
        match operator {
            Operator::Cast | Operator::GetDagArg => self.list("<", [ty], ">", Self::ty),
            Operator::IsA | Operator::Exists | Operator::Instances => {
                self.values("<", &operands[..1], ">");
                operands = &operands[1..];
            }
            Operator::Cond => {
                return self.list("(", operands.chunks_exact(2), ")", |this, case| {
                    this.value(case[0]);
                    this.values(": ", &case[1..], "");
                });
            }
            _ => {}
        }
        self.values("(", operands, ")");
    }

    fn declaration(&mut self, ty: Type<'a>, name: Symbol, value: Expr<'a>) {
        if matches!(value.kind, Kind::Code(_)) {
            self.text("code")
        } else {
            self.ty(ty)
        }
        self.words(&[" ", self.database.symbols.text(name), " = "]);
        self.value(value);
    }

    fn record(&mut self, id: RecordId) {
        let record = &self.database[id];
        self.text(self.database.name(id));
        if !record.parameters.is_empty() {
            self.list("<", &record.parameters, ">", |this, parameter| {
                this.declaration(parameter.ty, parameter.variable, parameter.default)
            });
        }
        self.text(if record.superclasses.is_empty() { " {" } else { " {\t//" });
        for &class in &record.superclasses {
            self.words(&[" ", self.database.name(class)]);
        }
        self.text("\n");
        for (open, prefix) in [(true, "  field "), (false, "  ")] {
            for field in record.fields.iter().filter(|field| field.open == open) {
                self.text(prefix);
                self.declaration(field.ty, field.name, field.value);
                self.text(";\n");
            }
        }
        self.text("}\n");
    }
}
