//! Writes a module as an object, by replaying its recorded steps into the assembler.

use rustc_hash::FxHashMap;
use tile64_object::builder::{self, Builder, Location, Name, Operator, Property, Rule, SectionId, Value};
use tilec_diagnostics::{Diagnostic, Refusal, Result, Source, Span};
use tilec_emit::{
    Address, Attribute, Debug, Directive, Emitter, Frame, Label, Line, ObjectTools, OpenBase, OpenOperand,
    Part, Recorder, Section, Step, Writer,
};
use tilec_mir::{Context, EntityRef, Function};

use super::TileDialect;
use super::encode::TileEncoder;
use crate::TARGET;

pub(crate) struct TileObjects;

impl ObjectTools for TileObjects {
    fn emitter<'a>(&self, cx: Context<'a>) -> Result<Box<dyn Emitter + 'a>> {
        Ok(Box::new(Object { writer: Writer::new::<TileDialect>(cx, &TARGET)?, encoder: TileEncoder::new() }))
    }

    fn assemble(&self, source: &Source) -> std::result::Result<(Vec<u8>, Vec<Diagnostic>), Diagnostic> {
        tile64_object::assemble_with_warnings(source).map(|(object, warnings)| (object.to_bytes(), warnings))
    }
}

struct Object<'a> {
    writer: Writer<'a>,
    encoder: TileEncoder,
}

impl Emitter for Object<'_> {
    fn begin(&self, debug: Option<&Debug<'_>>, out: &mut Part) {
        self.writer.begin(debug, &mut Recorder { encoder: &self.encoder, out });
    }

    fn function(&self, func: &Function, debug: Option<&Debug<'_>>, out: &mut Part) {
        out.bytes.reserve(func.inst_count() * 4);
        let description = self.writer.function(func, debug, &mut Recorder { encoder: &self.encoder, out });
        out.descriptions.extend(description);
    }

    fn end(
        &self,
        mut whole: Part,
        debug: Option<&Debug<'_>>,
        warnings: &mut Vec<Refusal>,
    ) -> Result<Vec<u8>> {
        let functions = std::mem::take(&mut whole.descriptions);
        self.writer.end(debug, &functions, &mut Recorder { encoder: &self.encoder, out: &mut whole });
        let (object, more) =
            builder::build(|builder| Replay::new(&self.writer, builder, &whole).run(&whole))?;
        drop(whole);
        warnings.extend(more);
        Ok(object.to_bytes())
    }
}

struct Replay<'a> {
    writer: &'a Writer<'a>,
    out: &'a mut Builder,
    /// For each modifier.
    operators: Vec<Operator>,
    /// For each symbol of the module, with the value that `assemblies` had when it was looked up.
    symbols: Vec<Option<(Name, usize)>>,
    /// The pieces of assembly so far, each of which may have given a name a new meaning.
    assemblies: usize,
    locals: FxHashMap<Label, Name>,
    /// Whether assembly may mention the labels of functions, which otherwise need no names.
    names_locals: bool,
    last_section: Option<(Section, SectionId)>,
}

impl<'a> Replay<'a> {
    fn new(writer: &'a Writer<'a>, out: &'a mut Builder, whole: &Part) -> Self {
        let mentions_local = |step: &Step| matches!(step, Step::Assembly(text, _) if text.windows(2).any(|pair| pair == b".L"));
        let operator = |name: &&str| Operator::named(name).expect("the assembler knows every modifier");
        Self {
            writer,
            out,
            operators: TARGET.modifiers.iter().map(operator).collect(),
            symbols: vec![None; writer.cx.module.symbols.len()],
            assemblies: 0,
            locals: FxHashMap::with_capacity_and_hasher(whole.steps.len() / 4, Default::default()),
            names_locals: whole.steps.iter().any(|(_, step)| mentions_local(step)),
            last_section: None,
        }
    }

    fn run(mut self, whole: &Part) -> Result<()> {
        let source_name = &self.writer.cx.module.source_name;
        if !source_name.is_empty() {
            self.out.source_name(source_name);
        }
        let mut done = 0;
        for &(position, ref step) in &whole.steps {
            if position > done {
                self.out.code(&whole.bytes[done..position])?;
                done = position;
            }
            match step {
                Step::Directive(directive) => self.directive(directive)?,
                Step::Bytes(bytes) => self.out.bytes(bytes)?,
                Step::File(number, directory, name) => self.out.file(*number, directory, name)?,
                Step::Assembly(text, span) => {
                    (self.out.span, self.assemblies) = (*span, self.assemblies + 1);
                    self.out.assembly(text)?;
                }
                &Step::Operand(OpenOperand { field, modifier, ref base, offset, minus }) => {
                    let plus = match base {
                        OpenBase::Zero => None,
                        OpenBase::Label(label) => Some(self.name(*label)?),
                        OpenBase::Helper(name) => Some(self.out.named(name)),
                    };
                    let value =
                        Value { plus, minus: minus.map(|label| self.name(label)).transpose()?, offset };
                    self.out.operand(TileEncoder::field(field), self.operators[usize::from(modifier)], value);
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn name(&mut self, label: Label) -> Result<Name> {
        match label {
            Label::Local(..) | Label::DebugSection(_) if !self.names_locals => {
                Ok(*self.locals.entry(label).or_insert_with(|| self.out.temporary()))
            }
            Label::Symbol(id) => match self.symbols[id.index()] {
                Some((name, assemblies)) if assemblies == self.assemblies => Ok(name),
                _ => {
                    let name = self.look_up(label, self.writer.cx.module.symbols[id].span)?;
                    self.symbols[id.index()] = Some((name, self.assemblies));
                    Ok(name)
                }
            },
            _ => self.look_up(label, self.out.span),
        }
    }

    fn look_up(&mut self, label: Label, span: Span) -> Result<Name> {
        Ok(self.out.named(as_text(&self.writer.name(label), span)?))
    }

    /// The name of a label that is being defined. Mistakes are blamed on its symbol from here on.
    fn defined(&mut self, label: Label) -> Result<Name> {
        if let Label::Symbol(id) = label {
            self.out.span = self.writer.cx.module.symbols[id].span;
        }
        self.name(label)
    }

    fn value(&mut self, Address { label, minus, offset }: Address) -> Result<Value> {
        Ok(Value {
            plus: Some(self.name(label)?),
            minus: minus.map(|label| self.name(label)).transpose()?,
            offset,
        })
    }

    fn directive(&mut self, directive: &Directive) -> Result<()> {
        let number = |number: u64| Value { offset: number as i64, ..Value::default() };
        match *directive {
            Directive::Section(section) => self.switch_to(section)?,
            Directive::Align(bytes) => self.out.align(bytes)?,
            Directive::Label(label) => self.defined(label).and_then(|name| self.out.label(name))?,
            Directive::LabelAhead(label, bytes) => {
                let (name, here) = (self.defined(label)?, self.out.here());
                self.out.set(name, Value { plus: Some(here), ..number(bytes.into()) })?;
            }
            Directive::Alias(label, address) => {
                let (name, value) = (self.defined(label)?, self.value(address)?);
                self.out.set(name, value)?;
            }
            Directive::Absolute(label, address) => {
                self.defined(label).and_then(|name| self.out.set(name, number(address)))?
            }
            Directive::Attribute(id, attribute) => {
                let property = match attribute {
                    Attribute::Global => Property::Global,
                    Attribute::Weak => Property::Weak,
                    Attribute::Hidden => Property::Hidden,
                    Attribute::Protected => Property::Protected,
                    Attribute::Function => Property::Function,
                    Attribute::Object => Property::Object,
                };
                self.name(Label::Symbol(id)).map(|name| self.out.give(name, property))?;
            }
            Directive::Size(id, size) => {
                self.name(Label::Symbol(id)).map(|name| self.out.size(name, number(size)))?
            }
            Directive::End(id) => {
                let (name, here) = (self.name(Label::Symbol(id))?, self.out.here());
                self.out.size(name, Value { plus: Some(here), minus: Some(name), offset: 0 });
            }
            Directive::Common { symbol, size, align } => {
                self.defined(Label::Symbol(symbol)).and_then(|name| self.out.common(name, size, align))?;
            }
            Directive::Zeros(count) => self.out.zeros(count)?,
            Directive::Address(size, address) => {
                self.value(address).and_then(|value| self.out.integer(size, value))?
            }
            Directive::Line(Line { file, line, column, ends_prologue: prologue_end }) => {
                self.out.location(Location {
                    file,
                    line,
                    column,
                    prologue_end,
                    is_statement: true,
                    ..Location::default()
                })?;
            }
            Directive::Frame(step) => self.frame(step)?,
        }
        Ok(())
    }

    fn switch_to(&mut self, section: Section) -> Result<()> {
        if let Some((_, id)) = self.last_section.filter(|&(last, _)| last == section) {
            self.out.resume(id);
            return Ok(());
        }
        let (module, span) = (self.writer.cx.module, self.out.span);
        let group = section.group(module).map(|group| as_text(group, span)).transpose()?;
        let name = section.name(module);
        let id = self.out.section(as_text(&name, span)?, section.kind.flags, section.kind.contents, group)?;
        self.last_section = Some((section, id));
        Ok(())
    }

    fn frame(&mut self, step: Frame) -> Result<()> {
        let rule = match step {
            Frame::ForDebuggers => {
                self.out.frames_for_debuggers();
                return Ok(());
            }
            Frame::Start => return self.out.start_procedure(),
            Frame::End => return self.out.end_procedure(),
            Frame::Personality(encoding, label) => {
                return self.name(label).and_then(|name| self.out.personality(encoding, name));
            }
            Frame::LanguageData(encoding, label) => {
                return self.name(label).and_then(|name| self.out.language_data(encoding, name));
            }
            Frame::Address(register, offset) => Rule::Frame(register.into(), offset.into()),
            Frame::Offset(offset) => Rule::FrameOffset(offset.into()),
            Frame::Saved(register, offset) => Rule::Saved(register.into(), offset.into()),
            Frame::Moved(register, to) => Rule::Moved(register.into(), to.into()),
            Frame::Restored(register) => Rule::Restored(register.into()),
            Frame::Lost(register) => Rule::Lost(register.into()),
        };
        self.out.rule(rule)
    }
}

fn as_text(bytes: &[u8], span: Span) -> Result<&str> {
    str::from_utf8(bytes).map_err(|_| Refusal::new(span, "the names in an object must be UTF-8"))
}
