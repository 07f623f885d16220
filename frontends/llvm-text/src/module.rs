//! The module level: globals, function headers, type definitions and attribute groups.

use std::sync::Arc;

use cranelift_entity::SecondaryMap;
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use tilec_diagnostics::{Refusal, Result, Span};
use tilec_lir::{
    ConstantKind, DataLayout, FunctionAttributes, FunctionFlags, Global, GlobalData, GlobalKind, Intrinsic,
    Linkage, Module, Node, Pool, Signature, ThreadModel, Type, Types, Visibility,
};

use crate::cursor::{Cursor, Name, is_word_byte, shown};
use crate::metadata::MetadataReader;
use crate::parser::{NamedType, Names, Parser, Scope};
use crate::skip::Skipper;
use crate::types::skip_type;
use crate::{Body, ParsedModule};

struct ModuleParser<'a, 'p> {
    parser: Parser<'a, 'p>,
    module: Module,
    bodies: Vec<Body<'a>>,
    /// Until the end, globals are numbered by their first mentions. This has the final number of each.
    definitions: SecondaryMap<Global, Option<Global>>,
    /// Attribute groups come after their users.
    group_uses: Vec<(Global, u32)>,
    type_definitions: Vec<(usize, Name<'a>)>,
    skipper: Skipper,
    metadata: MetadataReader,
    /// The intrinsics that bodies mention, and where they first do.
    intrinsics: IndexMap<&'a [u8], usize, FxBuildHasher>,
    /// The number of the next global that has no name.
    next_number: u32,
}

/// Reads no further than the lines that may come before the triple.
pub fn triple(text: &[u8]) -> Option<String> {
    let mut cursor = Cursor::new(text, 0);
    loop {
        let is_triple = match cursor.word() {
            b"target" => cursor.word() == b"triple",
            b"source_filename" => false,
            _ => return None,
        };
        cursor.expect(b'=').ok()?;
        let value = cursor.string().ok()?;
        if is_triple {
            return Some(String::from_utf8_lossy(&value).into());
        }
    }
}

pub fn parse(text: &[u8], layout: DataLayout) -> Result<ParsedModule<'_>> {
    let (mut names, mut types, mut pool) = (Names::default(), Types::new(layout), Pool::default());
    let (cursor, scope) = (Cursor::new(text, 0), Scope::Open(&mut names));
    let mut reader = ModuleParser {
        parser: Parser {
            cursor,
            scope,
            types: &mut types,
            pool: &mut pool,
            stack: &mut Vec::new(),
            depth: 0,
        },
        module: Module::default(),
        bodies: Vec::new(),
        definitions: SecondaryMap::new(),
        group_uses: Vec::new(),
        type_definitions: Vec::new(),
        skipper: Skipper::new(),
        metadata: MetadataReader::default(),
        intrinsics: IndexMap::default(),
        next_number: 0,
    };
    while reader.parser.at < text.len() {
        reader.entity()?;
    }
    reader.finish()?;
    let ModuleParser { mut module, bodies, metadata, .. } = reader;
    (module.types, module.pool, module.metadata) = (Arc::new(types), pool, metadata.metadata);
    Ok(ParsedModule { text, module, bodies, names })
}

impl<'a> ModuleParser<'a, '_> {
    fn entity(&mut self) -> Result<()> {
        let parser = &mut self.parser;
        let start = parser.cursor;
        match parser.peek() {
            b'!' => return self.metadata.definition(parser),
            b'@' => return self.variable_or_alias(),
            b'%' => return self.type_definition(),
            b'$' => {
                // ELF has one way to choose among groups, so the kind does not matter.
                parser.name(b'$')?;
                parser.expect(b'=')?;
                parser.expect_word("comdat")?;
                return parser.skip_item();
            }
            _ => {}
        }
        match parser.word() {
            word @ (b"define" | b"declare") => self.function(word == b"define")?,
            b"attributes" => self.attribute_group()?,
            b"source_filename" => {
                parser.expect(b'=')?;
                self.module.source_filename = Some(parser.string()?.into());
            }
            b"target" if parser.eat_word("datalayout") => self.data_layout()?,
            b"target" => {
                parser.expect_word("triple")?;
                parser.expect(b'=')?;
                let span = Span::at(parser.at as u32);
                self.module.triple = Some((String::from_utf8_lossy(&parser.string()?).into(), span));
            }
            b"module" => {
                parser.expect_word("asm")?;
                self.module.assembly.extend_from_slice(&parser.string()?);
                self.module.assembly.push(b'\n');
            }
            b"uselistorder" | b"uselistorder_bb" => parser.skip_use_list_order()?,
            b"" if parser.eat(b'^') => {
                // A ThinLTO summary entry: `^0 = module: (...)`.
                while parser.peek() != b':' {
                    parser.skip_item()?;
                }
                parser.advance(1);
                parser.skip_item()?;
            }
            _ => {
                return Err(start
                    .expected("a definition or a declaration")
                    .with_help("the input must be LLVM IR text"));
            }
        }
        Ok(())
    }

    fn names(&mut self) -> &mut Names<'a> {
        match &mut self.parser.scope {
            Scope::Open(names) => names,
            Scope::Frozen(_) => unreachable!("names are frozen only after the module level"),
        }
    }

    fn data_layout(&mut self) -> Result<()> {
        let parser = &mut self.parser;
        parser.expect(b'=')?;
        let start = parser.cursor;
        let text = parser.string()?;
        if text.is_empty() {
            return Ok(());
        }
        let layout = DataLayout::parse(&String::from_utf8_lossy(&text));
        let layout = layout.map_err(|fault| start.error(fault).with_help(DataLayout::HELP))?;
        self.module.layout_span = Some(Span::at(start.at as u32));
        if self.module.globals.is_empty() {
            *parser.types = Types::new(layout);
        } else if layout != *parser.types.layout() {
            return Err(start.error("the data layout must come before the first global"));
        }
        Ok(())
    }

    fn type_definition(&mut self) -> Result<()> {
        let start = self.parser.cursor;
        let name = self.parser.name(b'%')?;
        self.parser.expect(b'=')?;
        self.parser.expect_word("type")?;
        let at = self.parser.at;
        skip_type(&mut self.parser)?;
        self.names().types.entry(name.clone()).or_insert(NamedType::Unread { at });
        self.type_definitions.push((start.at, name));
        Ok(())
    }

    fn attribute_group(&mut self) -> Result<()> {
        let parser = &mut self.parser;
        parser.expect(b'#')?;
        let number = parser.number()?;
        parser.expect(b'=')?;
        parser.expect(b'{')?;
        let mut attributes = parser.names().groups.get(&number).cloned().unwrap_or_default();
        while !parser.eat(b'}') {
            parser.function_attribute(&mut attributes)?;
        }
        self.names().groups.insert(number, attributes);
        Ok(())
    }

    /// The words that come first in the definition of any global, and whether they name a linkage.
    fn properties(&mut self) -> Result<(GlobalData, bool)> {
        let parser = &mut self.parser;
        let linkage = parser.keyword(Linkage::from_keyword);
        let mut data =
            GlobalData::new(GlobalKind::Variable { ty: Type::VOID, initializer: None, is_constant: false });
        data.linkage = linkage.unwrap_or(Linkage::External);
        loop {
            let start = parser.cursor;
            match parser.word() {
                b"dso_local" => data.is_dso_local = true,
                b"unnamed_addr" => data.has_unnamed_address = true,
                b"local_unnamed_addr"
                | b"dso_preemptable"
                | b"dllimport"
                | b"dllexport"
                | b"externally_initialized" => {}
                b"addrspace" => parser.address_space()?,
                b"thread_local" if parser.eat(b'(') => {
                    let model = parser.keyword(ThreadModel::from_keyword);
                    data.thread_model = Some(model.ok_or_else(|| parser.expected("a thread-local model"))?);
                    parser.expect(b')')?;
                }
                b"thread_local" => data.thread_model = Some(ThreadModel::GeneralDynamic),
                word if let Some(visibility) = Visibility::from_keyword(word) => data.visibility = visibility,
                _ => {
                    parser.cursor = start;
                    return Ok((data, matches!(linkage, Some(Linkage::External | Linkage::ExternWeak))));
                }
            }
        }
    }

    /// Reads a property that says where a global lies, if one follows.
    fn placement(&mut self, name: Cursor<'a>, data: &mut GlobalData) -> Result<bool> {
        let parser = &mut self.parser;
        if parser.eat_word("align") {
            data.align_log2 = Some(parser.alignment()?);
        } else if parser.eat_word("section") {
            data.section = Some(parser.string()?).filter(|section| !section.is_empty()).map(Into::into);
        } else if parser.eat_word("comdat") {
            let mut group = { name }.name(b'@')?;
            if parser.eat(b'(') {
                group = parser.name(b'$')?;
                parser.expect(b')')?;
            }
            data.comdat = Some(group.bytes());
        } else if parser.eat_word("partition") || parser.eat_word("code_model") {
            parser.string()?;
        } else if parser.is_at_attachment() {
            data.debug.extend(self.metadata.global_attachment(parser)?);
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// The `@name` of a definition. An empty one stands for the next number.
    fn defined_name(&mut self) -> Result<(Global, Name<'a>)> {
        let at = self.parser.at;
        let name = Some(self.parser.name(b'@')?).filter(|name| !name.is_empty());
        let name = name.unwrap_or(Name::Number(self.next_number));
        if let Name::Number(number) = name {
            self.next_number = number.saturating_add(1);
        }
        Ok((self.parser.global_named(at, name.clone())?, name))
    }

    fn define(
        &mut self,
        (global, name): (Global, Name<'a>),
        start: Cursor<'a>,
        mut data: GlobalData,
    ) -> Result<()> {
        (data.name, data.is_numbered) = (name.bytes(), matches!(name, Name::Number(_)));
        data.span = start.span_at(start.at);
        if let GlobalKind::Function(signature) = &mut data.kind {
            signature.intrinsic = str::from_utf8(&data.name).ok().and_then(Intrinsic::from_name);
        }
        match self.definitions[global].replace(self.module.globals.push(data)) {
            Some(_) => Err(start.error(format!("`@{name}` is defined twice"))),
            None => Ok(()),
        }
    }

    fn variable_or_alias(&mut self) -> Result<()> {
        let name = self.parser.cursor;
        let defined = self.defined_name()?;
        self.parser.expect(b'=')?;
        let (mut data, is_declaration) = self.properties()?;
        let parser = &mut self.parser;
        let start = parser.cursor;
        data.kind = match parser.word() {
            word @ (b"global" | b"constant") => {
                let ty = parser.ty()?;
                let initializer = if is_declaration { None } else { Some(parser.constant(ty)?) };
                GlobalKind::Variable { ty, initializer, is_constant: word == b"constant" }
            }
            b"alias" => {
                let ty = parser.ty()?;
                parser.expect(b',')?;
                // An expression comes without its type.
                let is_typed = !crate::constants::is_constant_word(parser.peek_word());
                if is_typed && parser.ty()? != Type::POINTER {
                    return Err(start.error("the target of an alias must be a pointer"));
                }
                GlobalKind::Alias { ty, target: parser.constant(Type::POINTER)? }
            }
            b"ifunc" => {
                return Err(start
                    .error("`ifunc` is not supported")
                    .with_help("call through a function pointer"));
            }
            _ => return Err(start.expected("`global`, `constant` or `alias`")),
        };
        let ignored = &mut FunctionAttributes::default();
        while self.parser.eat(b',') {
            if !self.placement(name, &mut data)? {
                self.parser.function_attribute(ignored)?;
            }
        }
        self.parser.function_attributes(ignored, |_, _| FunctionFlags::default())?;
        self.define(defined, name, data)
    }

    fn function(&mut self, is_defined: bool) -> Result<()> {
        while self.parser.peek() == b'!' {
            self.parser.attachment()?;
        }
        let (mut data, _) = self.properties()?;
        let parser = &mut self.parser;
        let attributes = parser.result_attributes()?;
        let result = (parser.ty()?, attributes);
        let name = parser.cursor;
        let defined = self.defined_name()?;
        let global = defined.0;
        let parser = &mut self.parser;
        let (mut parameters, mut parameter_names, mut variadic) = (Vec::new(), Vec::new(), false);
        parser.expect(b'(')?;
        parser.list(b')', |parser| {
            if variadic {
                return Err(parser.error("nothing can follow `...`"));
            }
            variadic = parser.eat_word("...");
            if !variadic {
                parameters.push((parser.ty()?, parser.argument_attributes()?));
                let at = parser.at;
                let name = if parser.peek() == b'%' { Some(parser.name(b'%')?) } else { None };
                parameter_names.extend(is_defined.then_some((at, name)));
            }
            Ok(())
        })?;
        let (FunctionAttributes { flags, settings }, personality) =
            self.header_tail(global, name, &mut data)?;
        data.kind = GlobalKind::Function(Signature {
            result,
            parameters,
            variadic,
            flags,
            settings,
            intrinsic: None,
            personality,
            is_defined,
        });
        let subprogram = data.debug.pop();
        self.define(defined, name, data)?;
        if is_defined {
            self.skip_body(global, parameter_names, subprogram)?;
        }
        Ok(())
    }

    /// What lies between a function's parameters and its body.
    fn header_tail(
        &mut self,
        global: Global,
        name: Cursor<'a>,
        data: &mut GlobalData,
    ) -> Result<(FunctionAttributes, Option<Global>)> {
        data.has_unnamed_address |= self.parser.eat_word("unnamed_addr");
        let (mut attributes, mut personality) = (FunctionAttributes::default(), None);
        loop {
            self.parser.function_attributes(&mut attributes, |_, group| {
                self.group_uses.push((global, group));
                FunctionFlags::default()
            })?;
            if self.parser.eat_word("personality") {
                let constant = self.parser.typed_constant()?;
                if let ConstantKind::Address(function, 0) = self.parser.pool.kind(constant) {
                    personality = Some(function);
                }
            } else if self.parser.eat_word("addrspace") {
                self.parser.address_space()?;
            } else if let word @ (b"gc" | b"prefix" | b"prologue") = self.parser.peek_word() {
                return Err(self
                    .parser
                    .error(format!("`{}` on a function is not supported", shown(word)))
                    .with_help("remove it"));
            } else if !self.placement(name, data)? {
                return Ok((attributes, personality));
            }
        }
    }

    fn skip_body(
        &mut self,
        global: Global,
        parameters: Vec<(usize, Option<Name<'a>>)>,
        subprogram: Option<Node>,
    ) -> Result<()> {
        let parser = &mut self.parser;
        let (open, text) = (parser.cursor, parser.text);
        parser.expect(b'{')?;
        let (start, mut mentions) = (parser.at, Vec::new());
        let end = self.skipper.body_end(text, start, &mut mentions);
        let end = end.ok_or_else(|| open.error("this function has no closing brace"))?;
        for at in mentions {
            parser.cursor.at = at;
            let before = text[at - 1];
            let is_in_name = is_word_byte(before) || matches!(before, b'%' | b'@' | b'!');
            if parser.peek() == b'@' {
                self.intrinsics.entry(Cursor { text, at: at + 1 }.peek_word()).or_insert(at);
            } else if !is_in_name && parser.eat_word("blockaddress") && parser.peek() == b'(' {
                parser.label()?;
            }
        }
        parser.cursor = Cursor::new(text, end + 1);
        self.bodies.push(Body { global, range: start..end, parameters, labels: Vec::new(), subprogram });
        Ok(())
    }

    /// Declares the intrinsics that only bodies mention. Each call gives the types that it needs.
    fn declare_intrinsics(&mut self) -> Result<()> {
        for (name, at) in std::mem::take(&mut self.intrinsics) {
            let name = Name::Text(name.into());
            let global = self.parser.global_named(at, name.clone())?;
            if self.definitions[global].is_none() {
                let data = GlobalData::new(GlobalKind::Function(Signature::default()));
                self.define((global, name), Cursor { at, ..self.parser.cursor }, data)?;
            }
        }
        Ok(())
    }

    /// Numbers the globals in the order of their definitions, which is the order of the output.
    fn renumber_globals(&mut self) -> Result<()> {
        let (cursor, definitions) = (self.parser.cursor, std::mem::take(&mut self.definitions));
        let names = self.names();
        if let Some((_, &at)) = names.mentions.iter().find(|(global, _)| definitions[*global].is_none()) {
            return Err(undeclared(Cursor { at, ..cursor }));
        }
        let new = |global| definitions[global].expect("every global is defined");
        let renumber = |global: &mut Global| *global = new(*global);
        names.globals.values_mut().for_each(renumber);
        names.labels.values_mut().for_each(|label| renumber(&mut label.0));
        names.label_ids =
            names.label_ids.drain().map(|((global, block), label)| ((new(global), block), label)).collect();
        self.parser.pool.renumber_globals(new);
        self.bodies.iter_mut().for_each(|body| renumber(&mut body.global));
        self.group_uses.iter_mut().for_each(|entry| renumber(&mut entry.0));
        for data in self.module.globals.values_mut() {
            if let GlobalKind::Function(Signature { personality: Some(global), .. }) = &mut data.kind {
                renumber(global);
            }
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<()> {
        self.declare_intrinsics()?;
        let mut seen = FxHashMap::default();
        for (at, name) in std::mem::take(&mut self.type_definitions) {
            if seen.insert(name.clone(), at).is_some() {
                return Err(self.parser.error_at(at, format!("the type `%{name}` is defined twice")));
            }
            self.parser.named_type(at, name)?;
        }
        self.renumber_globals()?;
        let (cursor, names) = (self.parser.cursor, self.parser.names());
        for &(global, group) in &self.group_uses {
            if let GlobalKind::Function(signature) = &mut self.module.globals[global].kind
                && let Some(group) = names.groups.get(&group)
            {
                signature.flags |= group.flags;
                signature.settings.extend(&group.settings);
            }
        }
        if !names.labels.is_empty() {
            let mut bodies: FxHashMap<_, _> =
                self.bodies.iter_mut().map(|body| (body.global, body)).collect();
            for (label, &(function, _, at)) in &names.labels {
                let body = bodies.get_mut(&function);
                body.ok_or_else(|| cursor.error_at(at, "`blockaddress` needs a function with a body"))?
                    .labels
                    .push(label);
                self.module.labels.push(function);
            }
            for body in self.bodies.iter().filter(|body| !body.labels.is_empty()) {
                let text = &cursor.text[body.range.clone()];
                let is_opcode = |&at: &usize| text.get(at + 10).is_some_and(|&byte| !is_word_byte(byte));
                if memchr::memmem::find_iter(text, "indirectbr").filter(is_opcode).count() > 1 {
                    self.module.several_indirect_branches.push(body.global);
                }
            }
        }
        Ok(())
    }
}

fn undeclared(mention: Cursor<'_>) -> Box<Refusal> {
    { mention }
        .name(b'@')
        .map_or_else(|error| error, |name| mention.error(format!("`@{name}` is not declared")))
}

impl Parser<'_, '_> {
    /// The rest of a `uselistorder` directive, which ends with a list in braces.
    pub fn skip_use_list_order(&mut self) -> Result<()> {
        loop {
            self.skip_element()?;
            self.expect(b',')?;
            if self.peek() == b'{' {
                return self.skip_item();
            }
        }
    }
}
