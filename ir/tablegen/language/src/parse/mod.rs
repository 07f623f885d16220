//! Reads tokens and has the evaluator act on each statement at once.

mod bodies;
mod names;
mod operators;
mod statements;
mod templates;
mod values;

use tilec_diagnostics::Span;

use crate::eval::{Context, DEEPEST_VALUE, Entry, Evaluator, Let, Result};
use crate::model::{Builder, Expr, RecordId, Symbol};
use crate::syntax::{Token, TokenKind};

/// Something that gives meaning to names inside it.
#[derive(Clone, Copy)]
enum Scope<'a> {
    /// The start of a block. One block cannot declare a variable twice.
    Block,
    Variable(Symbol, Expr<'a>),
    /// The fields and template parameters of a record or multiclass.
    Record(RecordId),
}

pub(crate) struct Parser<'a> {
    pub evaluator: Evaluator<'a>,
    builder: Builder<'a>,
    /// Ends with [`TokenKind::End`].
    tokens: Vec<Token>,
    strings: Vec<&'a str>,
    at: usize,
    depth: u16,
    scopes: Vec<Scope<'a>>,
    lets: Vec<Let<'a>>,
    /// The class or def being read.
    record: Option<RecordId>,
    /// The multiclass being read, and its entries so far.
    multiclass: Option<(RecordId, Vec<Entry<'a>>)>,
    /// The entries so far of each loop being read.
    loops: Vec<Vec<Entry<'a>>>,
}

impl<'a> Parser<'a> {
    pub fn new(evaluator: Evaluator<'a>, tokens: Vec<Token>, strings: Vec<&'a str>) -> Self {
        let builder = evaluator.builder;
        Self {
            evaluator,
            builder,
            tokens,
            strings,
            at: 0,
            depth: 0,
            scopes: Vec::new(),
            lets: Vec::new(),
            record: None,
            multiclass: None,
            loops: Vec::new(),
        }
    }

    /// Reads everything. The errors are left in the evaluator.
    pub fn run(&mut self) {
        while self.peek() != TokenKind::End && !self.evaluator.has_given_up() {
            self.recovering(Self::statement);
        }
    }

    fn peek(&self) -> TokenKind {
        self.tokens[self.at].kind
    }

    fn peek_second(&self) -> TokenKind {
        self.tokens.get(self.at + 1).map_or(TokenKind::End, |token| token.kind)
    }

    fn span(&self) -> Span {
        self.tokens[self.at].span
    }

    /// From the start of `first` to the end of the last token read.
    fn span_from(&self, first: Span) -> Span {
        Span { start: first.start, end: self.tokens[self.at.saturating_sub(1)].span.end }
    }

    fn advance(&mut self) -> Token {
        let token = self.tokens[self.at];
        self.at += usize::from(self.at + 1 < self.tokens.len());
        token
    }

    #[inline]
    fn eat(&mut self, kind: TokenKind) -> bool {
        let found = std::mem::discriminant(&self.peek()) == std::mem::discriminant(&kind);
        // Rust 1.95 at `opt-level` 2 or more drops the step if it is written `+= usize::from(found)`.
        if found {
            self.at += 1;
        }
        found
    }

    #[inline]
    fn expect(&mut self, kind: TokenKind) -> Result<()> {
        if self.eat(kind) { Ok(()) } else { self.expected(kind.describe()) }
    }

    #[cold]
    fn expected<T>(&self, what: &str) -> Result<T> {
        self.fail(self.span(), format!("expected {what}, found {}", self.peek().describe()))
    }

    #[cold]
    fn fail<T>(&self, span: Span, message: impl Into<String>) -> Result<T> {
        self.evaluator.fail(span, message)
    }

    fn name(&mut self, what: &str) -> Result<(Symbol, Span)> {
        let TokenKind::Name(name) = self.peek() else { return self.expected(what) };
        Ok((name, self.advance().span))
    }

    fn text(&self, name: Symbol) -> &'a str {
        self.evaluator.database.symbols.text(name)
    }

    fn context(&self) -> Context {
        Context { record: self.record.or(self.multiclass.as_ref().map(|(id, _)| *id)), is_final: false }
    }

    /// Reads items with commas between them, and then `close`. A comma may follow the last item.
    fn separated(&mut self, close: TokenKind, mut item: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        while !self.eat(close) {
            item(self)?;
            if !self.eat(TokenKind::Comma) && self.peek() != close {
                return self.expected(&format!("',' or {}", close.describe()));
            }
        }
        Ok(())
    }

    /// Runs `parse` one level deeper, so that no input can overflow the stack.
    #[inline]
    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth >= DEEPEST_VALUE {
            return self.fail(self.span(), format!("the input is nested more than {DEEPEST_VALUE} deep"));
        }
        self.depth += 1;
        let result = parse(self);
        self.depth -= 1;
        result
    }

    /// Runs `parse` in a new block that holds `scopes`.
    fn scoped<T>(&mut self, scopes: &[Scope<'a>], parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let outer = self.scopes.len();
        self.scopes.extend_from_slice(scopes);
        self.scopes.push(Scope::Block);
        let result = parse(self);
        self.scopes.truncate(outer);
        result
    }

    /// Reads `{ item... }`, going on after an item that has an error. Says whether none had.
    fn block(&mut self, item: fn(&mut Self) -> Result<()>) -> Result<bool> {
        let open = self.span();
        self.expect(TokenKind::LeftBrace)?;
        let mut sound = true;
        while !self.eat(TokenKind::RightBrace) {
            if self.evaluator.has_given_up() || (self.peek() == TokenKind::End && !sound) {
                return Err(None);
            } else if self.peek() == TokenKind::End {
                return self.fail(open, "this '{' has no '}'");
            }
            sound &= self.recovering(item);
        }
        Ok(sound)
    }

    /// Reads a statement or an item of a body. After an error, reports it and skips the rest of the item.
    fn recovering(&mut self, item: fn(&mut Self) -> Result<()>) -> bool {
        use TokenKind::*;
        let start = self.at;
        let Err(error) = item(self) else { return true };
        self.evaluator.report(error);
        if let (Def | Class | Multiclass | Defvar | Deftype, Some(Name(name))) =
            (self.tokens[start].kind, self.tokens.get(start + 1).map(|token| token.kind))
        {
            self.evaluator.database.symbols[name].failed = true;
        }
        let failed_at = std::mem::replace(&mut self.at, start);
        let mut depth = 0;
        loop {
            let token = self.advance().kind;
            depth += i64::from(token == LeftBrace) - i64::from(token == RightBrace);
            let continues = matches!(
                self.peek(),
                Equals
                    | Semicolon
                    | Comma
                    | In
                    | Else
                    | Greater
                    | RightParen
                    | RightBracket
                    | Paste
                    | LeftBrace
            );
            let ended =
                token == Semicolon || (token == RightBrace && !continues) || self.peek() == RightBrace;
            let starts_anew = matches!(self.peek(), Def | Defm | Class | Multiclass) && self.at == failed_at;
            if self.peek() == End || (depth <= 0 && self.at >= failed_at && (ended || starts_anew)) {
                return false;
            }
        }
    }
}
