//! Reads one function: its declarations, blocks and instructions.

use tilec_diagnostics::{Refusal, Result, Span};
use tilec_mir::*;

use crate::cursor::{Cursor, is_word, numbered};
use crate::module::Names;
use crate::numbering::Numbering;
use crate::operands::{Scope, signature};
use crate::shapes;

struct Body<'a, 'c> {
    cursor: &'c mut Cursor<'a>,
    scope: Scope<'a, 'c>,
    block_spans: SecondaryMap<Block, Span>,
}

fn is_block_name(word: &str) -> bool {
    word.starts_with("bb")
}

/// Reads from after `function` to the closing brace.
pub(crate) fn parse(
    cursor: &mut Cursor<'_>,
    module: &Module,
    names: &Names,
    target: &'static Target,
) -> Result<Function> {
    let start = cursor.span();
    let mut func = Function::new(target, names.symbol(cursor)?, 0);
    func.span = cursor.span_from(start);
    let stages = Stage::ALL.iter().map(|stage| stage.name());
    func.stage =
        cursor.accept(Stage::from_name).ok_or_else(|| cursor.unknown("a stage such as 'generic'", stages))?;
    while let Some(attribute) = cursor.flag::<Attributes>() {
        func.attributes |= attribute;
    }
    cursor.expect("{")?;

    // Registers and blocks may be used before the lines that define them.
    let (mut values, mut blocks) = (Vec::new(), Vec::new());
    for tokens in cursor.rest().windows(3).take_while(|tokens| tokens[0].text != "}") {
        match (tokens[0].text, tokens[1].text, tokens[2].text) {
            ("%", name, ":") if is_word(name) => values.push(name),
            ("\n", name, _) if is_block_name(name) => blocks.push(name),
            _ => {}
        }
    }
    let (values, blocks) = (Numbering::new(&values, ""), Numbering::new(&blocks, "bb"));
    (0..values.count).for_each(|_| _ = func.new_vreg(target.word));
    (0..blocks.count).for_each(|_| _ = func.new_detached_block());
    cursor.expect("\n")?;

    let scope = Scope { func, names, values, defined: SecondaryMap::new() };
    let mut body = Body { cursor, scope, block_spans: SecondaryMap::new() };
    while !is_block_name(body.cursor.peek()) {
        body.declaration()?;
        body.cursor.expect("\n")?;
    }
    while !body.cursor.eat("}") {
        body.block(&blocks)?;
    }
    if body.cursor.eat("next") {
        let next = body.cursor.require("a block such as 'bb7'", |word| numbered(word, "bb"))?;
        (blocks.count..next.min(blocks.limit)).for_each(|_| _ = body.scope.func.new_detached_block());
    }
    match verify(&body.scope.func, module) {
        Ok(()) => body.check().map(|()| without_unsound_blocks(body.scope.func)),
        Err(problem) => Err(body.locate(&problem, module)),
    }
}

impl Body<'_, '_> {
    fn declaration(&mut self) -> Result<()> {
        let (cursor, func) = (&mut *self.cursor, &mut self.scope.func);
        let word = cursor.peek();
        let mut declares = |prefix: &str, count: usize| match numbered(word, prefix) {
            Some(number) if number as usize != count => Err(cursor.expected(&format!("'{prefix}{count}'"))),
            Some(_) => cursor.expect(word).and_then(|()| cursor.expect("=")).map(|()| true),
            None => Ok(false),
        };
        if declares("slot", func.frame.slots.len())? {
            let kind = cursor.require("a kind of slot such as 'local'", SlotKind::from_name)?;
            let (size, align) = (cursor.size()?, cursor.alignment()?);
            let offset = if cursor.eat("offset") { cursor.number()? } else { 0 };
            func.frame.slots.push(SlotData { kind, size, align, offset, escapes: cursor.eat("escapes") });
        } else if declares("table", func.tables.len())? {
            func.tables.push(cursor.list("[", "]", Cursor::number)?);
        } else if declares("data", func.data.len())? {
            func.data.push(self.scope.names.data(cursor)?);
        } else if declares("handler", func.exceptions.handlers.len())? {
            func.exceptions.handlers.push(cursor.list("[", "]", clause)?);
        } else if cursor.eat("personality") {
            func.exceptions.personality = Some(self.scope.names.symbol(cursor)?);
        } else if cursor.eat("types") {
            let ty = |cursor: &mut Cursor<'_>| {
                (!cursor.eat("any")).then(|| self.scope.names.symbol(cursor)).transpose()
            };
            func.exceptions.types = cursor.list("[", "]", ty)?;
        } else if cursor.eat("signature") {
            func.signature = signature(cursor)?;
        } else if cursor.eat("frame") {
            func.frame.size = cursor.size()?;
        } else {
            return Err(cursor.expected("a declaration, or a block such as 'bb0:'"));
        }
        Ok(())
    }

    fn block(&mut self, blocks: &Numbering<'_>) -> Result<()> {
        let (cursor, scope) = (&mut *self.cursor, &mut self.scope);
        let span = cursor.span();
        let block = block_name(cursor, blocks)?;
        if std::mem::replace(&mut self.block_spans[block], span) != Span::default() {
            return Err(Refusal::new(span, "this block is already defined"));
        }
        scope.func.layout.push(block);
        if cursor.peek() == "(" {
            for param in cursor.list("(", ")", |cursor| scope.new_value(cursor))? {
                scope.func.attach_param(block, param);
            }
        }
        scope.func[block].weighted = cursor.eat("weighted");
        scope.func[block].label = cursor.eat("label").then(|| scope.names.symbol(cursor)).transpose()?;
        scope.func[block].hints = LoopHints {
            unroll: if cursor.eat("unroll") { cursor.number()? } else { 0 },
            no_vectorize: cursor.eat("novectorize"),
            no_pipeline: cursor.eat("nopipeline"),
        };
        cursor.expect(":")?;
        cursor.expect("\n")?;
        while !is_block_name(self.cursor.peek()) && self.cursor.peek() != "}" {
            let start = self.cursor.span();
            if !self.scope.func[block].edges.is_empty() {
                return Err(self.cursor.expected("a new block after the edges"));
            }
            let inst = self.instruction()?;
            let origin = self.scope.func.origins.push(OriginData { span: self.cursor.span_from(start) });
            self.scope.func[inst].origin = origin.into();
            self.scope.func.append(block, inst);
            if self.cursor.eat("->") {
                self.edges(block, blocks)?;
            }
            self.cursor.expect("\n")?;
        }
        Ok(())
    }

    fn instruction(&mut self) -> Result<Inst> {
        let (cursor, scope) = (&mut *self.cursor, &mut self.scope);
        let (target, start) = (scope.func.target, cursor.span());
        let (mut defs, mut uses, mut flags) = (Vec::new(), Vec::new(), Flags::empty());
        if cursor.rest().iter().take_while(|token| token.text != "\n").any(|token| token.text == "=") {
            while defs.is_empty() || cursor.eat(",") {
                defs.push(scope.output(cursor)?);
            }
            cursor.expect("=")?;
        }
        let known = target.instructions.iter().map(|desc| desc.name);
        let opcode =
            cursor.accept(|name| target.opcode(name)).ok_or_else(|| cursor.unknown("an opcode", known))?;
        while let Some(flag) = cursor.flag::<Flags>() {
            flags |= flag;
        }
        while if uses.is_empty() { !matches!(cursor.peek(), "::" | "->" | "\n") } else { cursor.eat(",") } {
            uses.push(scope.input(cursor)?);
        }
        let inst = scope.func.new_inst(opcode, &defs, &uses);
        scope.func[inst].flags = flags;
        if !cursor.eat("::") {
            return Ok(inst);
        }
        if opcode == op::G_CALL {
            cursor.expect("signature")?;
            let signature = scope.func.signatures.push(signature(cursor)?);
            scope.func[inst].set_signature(signature);
        } else if matches!(opcode, op::INLINE_ASM | op::INLINE_ASM_BR) {
            let asm = InlineAsm { span: start, ..scope.asm(cursor, defs.len(), uses.len())? };
            let asm = scope.func.asms.push(asm);
            scope.func[inst].set_asm(asm);
        } else {
            let access = scope.access(cursor)?;
            let access = scope.func.add_access(access);
            scope.func[inst].set_access(Some(access));
        }
        Ok(inst)
    }

    fn edges(&mut self, block: Block, blocks: &Numbering<'_>) -> Result<()> {
        let (cursor, scope) = (&mut *self.cursor, &mut self.scope);
        let mut edges = Vec::new();
        while edges.is_empty() || cursor.eat(",") {
            let target = block_name(cursor, blocks)?;
            let args = if cursor.peek() == "(" {
                cursor.list("(", ")", |cursor| scope.value(cursor))?
            } else {
                Vec::new()
            };
            edges.push((target, args, cursor.accept(|word| word.parse::<f32>().ok())));
        }
        let even_share = 1.0 / edges.len() as f32;
        for (target, args, probability) in edges {
            scope.func.add_edge(block, target, &args, probability.unwrap_or(even_share));
        }
        Ok(())
    }

    fn check(&self) -> Result<()> {
        let func = &self.scope.func;
        let first = func[func.entry()].insts[0];
        if !func.signature.params.is_empty() && func[first].opcode != op::G_ENTRY {
            return Err(Refusal::new(
                func.span_of(first),
                "a function with parameters starts with `G_ENTRY`",
            ));
        }
        for inst in func.all_insts() {
            shapes::check(func, inst).map_err(|problem| {
                Refusal::new(func.span_of(inst), format!("invalid instruction: {problem}"))
            })?;
        }
        Ok(())
    }

    /// The verifier starts its message with the block and the instruction. This points at them instead.
    fn locate(&self, problem: &str, module: &Module) -> Box<Refusal> {
        let func = &self.scope.func;
        let in_block = problem
            .split_once(": ")
            .and_then(|(block, rest)| Some((Block::from_u32(numbered(block, "bb")?), rest)));
        let Some((block, problem)) = in_block else { return Refusal::new(func.span, problem) };
        let at_inst = func[block].insts.iter().find_map(|&inst| {
            let rest = problem.strip_prefix(&format!("`{}`: ", func.display_inst(inst, module)))?;
            Some(Refusal::new(func.span_of(inst), format!("invalid instruction: {rest}")))
        });
        at_inst.unwrap_or_else(|| Refusal::new(self.block_spans[block], format!("invalid block: {problem}")))
    }
}

/// Dominance says nothing about a block that no path reaches, yet the passes read such a block in layout
/// order. If one uses a value before its definition in that order, all of them are dropped.
fn without_unsound_blocks(mut func: Function) -> Function {
    let cfg = Cfg::compute(&func);
    let mut is_defined = SecondaryMap::<VReg, bool>::new();
    let mut is_sound = true;
    for &block in &func.layout {
        let can_read = |is_defined: &SecondaryMap<_, _>, value| {
            cfg.is_reachable(block) || func.is_constant(value) || is_defined[value]
        };
        func[block].params.iter().for_each(|&param| is_defined[param] = true);
        for &inst in &func[block].insts {
            is_sound &= func.inputs(inst).all(|value| can_read(&is_defined, value));
            func.results(inst).for_each(|value| is_defined[value] = true);
        }
        is_sound &= (0..func[block].edges.len())
            .flat_map(|edge| func.edge_args(block, edge))
            .all(|value| can_read(&is_defined, value));
    }
    if !is_sound {
        func.remove_unreachable(&cfg);
    }
    func
}

fn clause(cursor: &mut Cursor<'_>) -> Result<Clause> {
    if cursor.eat("catch") {
        cursor.number().map(Clause::Catch)
    } else if cursor.eat("filter") {
        cursor.list("[", "]", Cursor::number).map(Clause::Filter)
    } else if cursor.eat("cleanup") {
        Ok(Clause::Cleanup)
    } else {
        Err(cursor.expected("'catch', 'filter' or 'cleanup'"))
    }
}

fn block_name(cursor: &mut Cursor<'_>, blocks: &Numbering<'_>) -> Result<Block> {
    cursor.require("a block of this function", |name| blocks.index(name).map(Block::from_u32))
}
