//! Reads patterns that are written as MIR text, into the same tree as dag syntax.
//!
//! ```text
//! %up:s32 = G_SHL nuw %x, imm:%n     ; an instruction, with a type and a flag
//! in_range(%n, 25, 31)               ; a condition
//! %dst = %x                          ; in `apply`, a replacement
//! ```

use tilec_tablegen::{Record, Records};

use crate::syntax::{Head, MAX_NESTING, Node, Problem};

const FLAGS: [(&str, &str); 12] = [
    ("nsw", "NoSWrap"),
    ("nuw", "NoUWrap"),
    ("exact", "IsExact"),
    ("disjoint", "Disjoint"),
    ("nneg", "NonNeg"),
    ("nnan", "FmNoNans"),
    ("ninf", "FmNoInfs"),
    ("nsz", "FmNsz"),
    ("arcp", "FmArcp"),
    ("contract", "FmContract"),
    ("afn", "FmAfn"),
    ("reassoc", "FmReassoc"),
];

/// The statements of a `(mir [{ ... }])`.
pub fn parse<'a>(records: &'a Records, node: &Node<'a>) -> Problem<Vec<Node<'a>>> {
    let Head::Text(text) = node.exactly::<1>()?[0].head else {
        return Err("'mir' takes a block of text".into());
    };
    let lines = text.lines().map(|line| line.split(';').next().unwrap_or("").trim());
    let statement = |line: &'a str| {
        Line { records, rest: line }.statement().map_err(|message| format!("{message}, in '{line}'"))
    };
    lines.filter(|line| !line.is_empty()).map(statement).collect()
}

struct Line<'a> {
    records: &'a Records,
    rest: &'a str,
}

impl<'a> Line<'a> {
    fn statement(&mut self) -> Problem<Node<'a>> {
        let mut args = Vec::new();
        if self.rest.starts_with('%') {
            args = self.operands("=", 0)?;
        }
        let is_instruction = |def: &Record<'_>| def.is_a("Instruction") || def.is_a("GICombinePatFrag");
        let node = if let Some(opcode) = self.records.def(self.peek_word()).filter(is_instruction) {
            self.word();
            let mut flags = Vec::new();
            while let Some((text, flag)) = FLAGS.iter().find(|(text, _)| self.peek_word() == *text) {
                self.eat(text);
                flags.push(Node::leaf(Head::Def(self.def(flag)?), None));
            }
            args.extend(self.operands("", 0)?);
            if !flags.is_empty() {
                args.push(self.call("MIFlags", flags)?);
            }
            Node::call(opcode, args)
        } else if args.is_empty() {
            self.operand(0)?
        } else {
            args.push(self.operand(0)?);
            self.call("define", args)?
        };
        if self.rest.is_empty() { Ok(node) } else { Err(format!("unexpected '{}'", self.rest)) }
    }

    /// Operands with commas between, up to `end` or the end of the line.
    fn operands(&mut self, end: &str, depth: usize) -> Problem<Vec<Node<'a>>> {
        let mut operands = Vec::new();
        if !self.rest.is_empty() && (end.is_empty() || !self.rest.starts_with(end)) {
            operands.push(self.operand(depth)?);
            while self.eat(",") {
                operands.push(self.operand(depth)?);
            }
        }
        self.expect(end).map(|()| operands)
    }

    fn operand(&mut self, depth: usize) -> Problem<Node<'a>> {
        if depth > MAX_NESTING {
            return Err("the pattern is nested too deeply".into());
        }
        if self.eat("%") {
            let name =
                Some(self.word()).filter(|name| !name.is_empty()).ok_or("expected a name after '%'")?;
            let head = if self.eat(":") { Head::Def(self.named_def()?) } else { Head::Nothing };
            return Ok(Node::leaf(head, Some(name)));
        }
        let negative = self.eat("-");
        if negative || self.rest.starts_with(|first: char| first.is_ascii_digit()) {
            let word = self.word();
            let number =
                word.strip_prefix("0x").map_or_else(|| word.parse(), |hex| u64::from_str_radix(hex, 16));
            let number = number.map_err(|_| format!("'{word}' is not a number"))? as i64;
            return Ok(Node::leaf(Head::Number(if negative { number.wrapping_neg() } else { number }), None));
        }
        let def = self.named_def()?;
        if self.eat("(") {
            Ok(Node::call(def, self.operands(")", depth + 1)?))
        } else if self.eat(":") {
            self.expect("%")?;
            Ok(Node::leaf(Head::Def(def), Some(self.word())))
        } else if def.is_a("ValueTypes") || def.is_a("RegisterBank") {
            Ok(Node::call(def, vec![self.operand(depth + 1)?]))
        } else {
            Ok(Node::leaf(Head::Def(def), None))
        }
    }

    fn call(&self, operator: &str, args: Vec<Node<'a>>) -> Problem<Node<'a>> {
        Ok(Node::call(self.def(operator)?, args))
    }

    fn named_def(&mut self) -> Problem<Record<'a>> {
        let word = self.word();
        if word.is_empty() { Err("expected an operand".into()) } else { self.def(word) }
    }

    fn def(&self, name: &str) -> Problem<Record<'a>> {
        self.records.def(name).ok_or_else(|| {
            match tilec_diagnostics::closest_name(name, self.records.defs().map(Record::name)) {
                Some(close) => format!("unknown name '{name}' (did you mean '{close}'?)"),
                None => format!("unknown name '{name}'"),
            }
        })
    }

    fn peek_word(&self) -> &'a str {
        self.rest.split(|each: char| !each.is_ascii_alphanumeric() && each != '_').next().unwrap_or("")
    }

    fn word(&mut self) -> &'a str {
        let word = self.peek_word();
        self.eat(word);
        word
    }

    fn eat(&mut self, text: &str) -> bool {
        self.rest.strip_prefix(text).map(|rest| self.rest = rest.trim_start()).is_some()
    }

    fn expect(&mut self, text: &str) -> Problem<()> {
        if self.eat(text) { Ok(()) } else { Err(format!("expected '{text}'")) }
    }
}
