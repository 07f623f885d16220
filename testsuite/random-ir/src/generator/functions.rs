//! Functions, calls between them, and the module around them. A function calls only earlier ones.

use super::exceptions::PERSONALITY;
use super::memory::{ARRAY_BYTES, Place, Variable};
use super::types::{BOOL, Ty, WORD, joined};
use super::{Generator, Mark};

/// The arrays that every function sees. One more for each function is reached only as `noalias`.
const SHARED_ARRAYS: usize = 2;
const MOST_FUNCTIONS: usize = 3;
/// Where a pointer argument may point, in bytes from the start of its array.
const ARGUMENT_REACH: i64 = 32;

#[derive(Clone, Debug)]
enum Parameter {
    /// A value, and its extension attribute.
    Value(Ty, &'static str),
    ByValue(Ty),
    Result(Ty),
    /// A pointer into this array, with this alignment.
    Array(usize, i64),
    /// An unnamed argument.
    Extra(Ty),
}

impl Parameter {
    /// Its type and attributes.
    fn written(&self) -> String {
        match self {
            Self::Value(ty, extension) => format!("{ty}{extension}"),
            Self::ByValue(ty) => format!("ptr byval({ty})"),
            Self::Result(ty) => format!("ptr sret({ty})"),
            Self::Array(array, _) if *array >= SHARED_ARRAYS => "ptr noalias".into(),
            Self::Array(..) => "ptr".into(),
            Self::Extra(ty) => ty.to_string(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Callee {
    name: String,
    parameters: Vec<Parameter>,
    result: Option<(Ty, &'static str)>,
    cost: u32,
}

impl Callee {
    fn named(&self) -> impl Iterator<Item = &Parameter> {
        self.parameters.iter().filter(|parameter| !matches!(parameter, Parameter::Extra(_)))
    }

    fn is_variadic(&self) -> bool {
        self.named().count() < self.parameters.len()
    }

    fn written_result(&self) -> String {
        self.result
            .as_ref()
            .map_or("void".into(), |(ty, extension)| format!("{extension} {ty}").trim_start().into())
    }
}

fn array_place(array: usize) -> Place {
    Place { name: format!("@array{array}"), before: 0, after: ARRAY_BYTES, align: 8, array }
}

impl Generator {
    pub(super) fn program(mut self) -> String {
        let count = self.random.usize(1..=MOST_FUNCTIONS);
        let lines = self.pick(&[40, 80, 120, 200, 320]) / count as i32;
        for number in 0..count {
            let mut callee = self.signature(number);
            self.function(&callee, lines);
            callee.cost = self.cost;
            self.callees.push(callee);
        }
        self.main();
        // The name says that each `sret` is a C struct's, although C++'s names may occur.
        let mut text = format!("source_filename = \"program.c\"\n{}", self.dialect.machine.preamble());
        for array in 0..SHARED_ARRAYS + count {
            let is_tame = self.chance(30);
            let bytes: String = (0..ARRAY_BYTES).flat_map(|_| self.array_byte(is_tame)).collect();
            text += &format!("@array{array} = global [{ARRAY_BYTES} x i8] c\"{bytes}\", align 8\n");
            let node = 2 * array + 2;
            self.module.push(format!(
                "!{node} = !{{!\"array{array}\", !1, i64 0}}\n!{} = !{{!{node}, !{node}, i64 0}}",
                node + 1
            ));
        }
        let size = self.dialect.machine.size_type();
        text += &format!("@hash = global i32 0\ndeclare {size} @write(i32, ptr, {size})\n");
        self.declarations.iter().chain(&self.module).for_each(|part| text.extend([part, "\n"]));
        text += "!0 = !{!\"root\"}\n!1 = !{!\"char\", !0, i64 0}\n!102 = !{i32 0, i32 2}\n";
        text + "!100 = !{!\"branch_weights\", i32 2000, i32 1}\n!101 = !{!\"branch_weights\", i32 1, i32 2000}\n"
    }

    fn array_byte(&mut self, is_tame: bool) -> [char; 3] {
        let byte = if is_tame {
            self.pick(&[0, 0, 0, 1, 2, 0x7f, 0x80, 0xff, 0xff])
        } else {
            self.random.u32(..256)
        };
        let digit = |digit| char::from_digit(digit, 16).expect("half a byte is a digit");
        ['\\', digit(byte >> 4), digit(byte & 15)]
    }

    fn extended(&mut self) -> (Ty, &'static str) {
        let ty = self.some_type();
        let extension =
            if matches!(ty, Ty::Int(..32)) { self.pick(&["", " signext", " zeroext"]) } else { "" };
        (ty, extension)
    }

    fn signature(&mut self, number: usize) -> Callee {
        let (mut parameters, mut result) = (Vec::new(), None);
        match self.random.u32(..10) {
            0 => parameters.push(Parameter::Result(self.some_type())),
            1 => {}
            _ => result = Some(self.extended()),
        }
        let most = self.pick(&[3, 3, 5, 16]);
        for _ in 0..self.random.u32(..=most) {
            let (ty, extension) = self.extended();
            parameters.push(match self.random.u32(..10) {
                0 => Parameter::ByValue(ty),
                1 | 2 => Parameter::Array(self.random.usize(..SHARED_ARRAYS), self.pick(&[1, 2, 4, 4, 8])),
                _ => Parameter::Value(ty, extension),
            });
        }
        if self.chance(25) {
            parameters.push(Parameter::Array(SHARED_ARRAYS + number, 4));
        }
        if self.chance(8) {
            parameters.extend(
                (0..self.random.u32(1..12)).map(|_| Parameter::Extra(Ty::Int(self.pick(&[32, 32, 64])))),
            );
        }
        Callee { name: format!("@f{number}"), parameters, result, cost: 0 }
    }

    fn begin(&mut self, name: &str, lines: i32) -> Mark {
        (self.function, self.repeats, self.cost, self.lines_left) = (name.into(), 1, 0, lines);
        self.variables.clear();
        self.places.clear();
        self.start("%entry");
        self.hash = "1".into();
        self.places.extend((0..SHARED_ARRAYS).map(array_place));
        self.mark()
    }

    /// A new stack object, which goes at the top of the function.
    pub(super) fn stack_object(&mut self, ty: &str) -> String {
        let (name, align) =
            (self.fresh("%s"), self.pick(&["", "", "", "", "", "", "", "", "", "", "", ", align 64"]));
        self.objects.push(format!("{name} = alloca {ty}{align}"));
        name
    }

    /// Observes all that is left, and adds the function's hash to the program's.
    fn settle(&mut self, mark: Mark) {
        for Variable { name, ty } in self.variables.clone() {
            self.define(&ty, format!("load {ty}, ptr {name}"));
        }
        self.observe_local_array();
        self.release(mark);
        self.publish_hash();
    }

    pub(super) fn publish_hash(&mut self) {
        let old = self.emit("load i32, ptr @hash".into());
        let scaled = self.emit(format!("mul i32 {old}, 33"));
        let new = self.emit(format!("add i32 {scaled}, {}", self.hash));
        self.line(format!("store i32 {new}, ptr @hash"));
    }

    fn end(&mut self, header: String) {
        self.lines.splice(1..1, self.objects.drain(..));
        let indented = self
            .lines
            .drain(..)
            .map(|line| if line.ends_with(':') { line + "\n" } else { format!("  {line}\n") });
        let personality = if std::mem::take(&mut self.uses_personality) { PERSONALITY } else { "" };
        self.module.push(format!("define {header}{personality} {{\n{}}}", indented.collect::<String>()));
    }

    fn function(&mut self, callee: &Callee, lines: i32) {
        let mark = self.begin(&callee.name, lines);
        let names: Vec<String> = callee.named().map(|_| self.fresh("%a")).collect();
        for (parameter, name) in callee.named().zip(names.clone()) {
            match *parameter {
                Parameter::Value(ref ty, _) => self.keep(name, ty),
                Parameter::ByValue(ref ty) => self.variables.push(Variable { name, ty: ty.clone() }),
                Parameter::Array(array, align) => {
                    self.places.push(array_place(array).moved(name, 0, ARGUMENT_REACH, align))
                }
                Parameter::Result(_) | Parameter::Extra(_) => {}
            }
        }
        if callee.is_variadic() {
            self.read_extras(&callee.parameters[names.len()..]);
        }
        if self.chance(30) {
            self.new_local_array();
        }
        (0..self.random.u32(..4)).for_each(|_| self.new_variable());
        self.leave_early(callee, &names, mark);
        self.statements(lines as u32);
        self.leave(callee, &names, mark);
        let parameters =
            callee.named().zip(&names).map(|(parameter, name)| format!("{} {name}", parameter.written()));
        let parameters = joined(parameters.chain(callee.is_variadic().then(|| "...".into())));
        let (linkage, attribute) =
            (self.pick(&["", "internal ", "dso_local "]), self.pick(&["", "", "", "", "", " optsize"]));
        self.end(format!("{linkage}{} {}({parameters}){attribute}", callee.written_result(), callee.name));
    }

    fn read_extras(&mut self, extras: &[Parameter]) {
        let list = self.stack_object("[4 x i64]");
        self.declarations.insert("declare void @llvm.va_start.p0(ptr)".into());
        self.line(format!("call void @llvm.va_start.p0(ptr {list})"));
        for extra in extras {
            if let Parameter::Extra(ty) = extra {
                self.define(ty, format!("va_arg ptr {list}, {ty}"));
            }
        }
    }

    fn new_variable(&mut self) {
        let ty = self.some_type();
        let name = if self.chance(8) {
            let any = self.value(&WORD);
            let some = self.binary("and", &WORD, &any, "6");
            let count = self.binary("or", &WORD, &some, "1");
            self.emit(format!("alloca {ty}, i32 {count}"))
        } else if self.chance(20) {
            let (name, model) = (
                self.fresh("@g"),
                self.pick(&[
                    "",
                    "",
                    "thread_local ",
                    "thread_local(initialexec) ",
                    "thread_local(localexec) ",
                ]),
            );
            self.module.push(format!("{name} = {model}global {ty} zeroinitializer"));
            name
        } else {
            self.stack_object(&ty.to_string())
        };
        let value = self.value_or_constant(&ty);
        self.line(format!("store {ty} {value}, ptr {name}"));
        self.variables.push(Variable { name, ty });
    }

    /// A quick way out, which may need no frame.
    fn leave_early(&mut self, callee: &Callee, names: &[String], mark: Mark) {
        if self.chance(15) {
            let ([out, rest], test) = ([(); 2].map(|()| self.fresh("%b")), self.condition(&BOOL));
            self.branch_on(&test, &out, &rest);
            let (values, places, hash) = (self.values.clone(), self.places.clone(), self.hash.clone());
            self.start(&out);
            self.leave(callee, names, mark);
            (self.values, self.places, self.hash) = (values, places, hash);
            self.start(&rest);
        }
    }

    fn leave(&mut self, callee: &Callee, names: &[String], mark: Mark) {
        if let Some(Parameter::Result(ty)) = callee.parameters.first() {
            let value = self.value(ty);
            self.line(format!("store {ty} {value}, ptr {}", names[0]));
        }
        let is_plain = |other: &Callee| {
            !other
                .parameters
                .iter()
                .any(|parameter| matches!(parameter, Parameter::ByValue(_) | Parameter::Result(_)))
        };
        let same =
            self.callees.iter().find(|other| other.result == callee.result && is_plain(other)).cloned();
        let tail =
            same.filter(|_| self.chance(50)).map(|other| (self.prepare_call(&other, None).0, other.cost));
        let mut value = callee.result.as_ref().map(|(ty, _)| self.value(ty));
        self.settle(mark);
        if let Some((call, cost)) = tail {
            self.cost += cost;
            // Half of these calls reach the return through a block that another path shares.
            let (direct, [calling, join]) =
                (self.arrival(value.iter().cloned().collect()), [(); 2].map(|()| self.fresh("%b")));
            let is_shared = self.chance(50);
            if is_shared {
                let test = self.emit(format!("trunc i32 {} to i1", self.hash));
                self.branch_on(&test, &calling, &join);
                self.start(&calling);
            }
            match &mut value {
                Some(value) => *value = self.emit(format!("tail {call}")),
                None => self.line(format!("tail {call}")),
            }
            if is_shared {
                self.line(format!("br label {join}"));
                self.start(&join);
                if let (Some((ty, _)), Some(called)) = (&callee.result, &value) {
                    value = Some(self.emit(format!(
                        "phi {ty} [ {}, {} ], [ {called}, {calling} ]",
                        direct.1[1], direct.0
                    )));
                }
            }
        }
        self.line(
            callee
                .result
                .as_ref()
                .zip(value)
                .map_or("ret void".into(), |((ty, _), value)| format!("ret {ty} {value}")),
        );
    }

    /// Computes the arguments, with `local` for the first array. Gives the text of the call, and where an `sret` result will be.
    fn prepare_call(&mut self, callee: &Callee, local: Option<Place>) -> (String, Option<Variable>) {
        let mut result = None;
        let arguments = callee.parameters.iter().map(|parameter| {
            let value = match parameter {
                Parameter::Value(ty, _) | Parameter::Extra(ty) if self.chance(25) => self.constant(ty),
                Parameter::Value(ty, _) | Parameter::Extra(ty) => self.value(ty),
                Parameter::ByValue(ty) => {
                    let (name, value) = (self.stack_object(&ty.to_string()), self.value(ty));
                    self.line(format!("store {ty} {value}, ptr {name}"));
                    name
                }
                Parameter::Result(ty) => result
                    .insert(Variable { name: self.stack_object(&ty.to_string()), ty: ty.clone() })
                    .name
                    .clone(),
                Parameter::Array(0, _) if let Some(local) = &local => local.name.clone(),
                Parameter::Array(array, align) => {
                    format!(
                        "getelementptr (i8, ptr @array{array}, i32 {})",
                        self.random.i64(0..=ARGUMENT_REACH / align) * align
                    )
                }
            };
            format!("{} {value}", parameter.written())
        });
        let arguments = joined(arguments);
        let mut target = callee.name.clone();
        if self.chance(15) {
            let pointer = self.fresh("@p");
            self.module.push(format!("{pointer} = global ptr {target}"));
            target = self.emit(format!("load ptr, ptr {pointer}"));
        }
        if callee.is_variadic() {
            let ty = |parameter: &Parameter| {
                if let Parameter::Value(ty, _) = parameter { ty.to_string() } else { "ptr".into() }
            };
            target = format!("({}) {target}", joined(callee.named().map(ty).chain(["...".into()])));
        }
        (format!("call {} {target}({arguments})", callee.written_result()), result)
    }

    fn call_of(&mut self, callee: &Callee) {
        self.cost += self.repeats * callee.cost;
        let (call, indirect) =
            self.prepare_call(callee, self.local_array().filter(|local| local.after == ARRAY_BYTES));
        let result = self.call_or_invoke(&call, callee.result.is_some());
        if let Some((ty, _)) = &callee.result {
            self.keep(result, ty);
        }
        if let Some(Variable { name, ty }) = indirect {
            self.define(&ty, format!("load {ty}, ptr {name}"));
        }
    }

    pub(super) fn call(&mut self) {
        if let Some(callee) = self
            .random
            .choice(&self.callees)
            .filter(|callee| self.cost + self.repeats * callee.cost < 4000)
            .cloned()
        {
            self.call_of(&callee);
        }
    }

    fn main(&mut self) {
        let mark = self.begin("@main", 0);
        for callee in self.callees.clone() {
            let times = if callee.cost < 1500 { self.random.u32(1..=2) } else { 1 };
            for _ in 0..times {
                if self.dialect.throws {
                    self.with_handlers(&["null"], false, |this| this.call_of(&callee));
                } else {
                    self.call_of(&callee);
                }
            }
        }
        self.settle(mark);
        let size = self.dialect.machine.size_type();
        self.line(format!("call {size} @write(i32 1, ptr @hash, {size} 4)"));
        for array in 0..SHARED_ARRAYS + self.callees.len() {
            self.line(format!("call {size} @write(i32 1, ptr @array{array}, {size} {ARRAY_BYTES})"));
        }
        self.line("ret i32 0".into());
        self.end("i32 @main()".into());
    }
}
