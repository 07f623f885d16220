//! Respells the parts of GCC's dialect for Tile that clang would refuse, or would take in SPARC's sense.
//!
//! | in the source | for clang | in the IR afterwards |
//! |---|---|---|
//! | registers from `r32` up, `tp`, `sp`, `lr` | SPARC's `f0` to `f31` | their own names |
//! | the constraints `R00` to `R10` | `f`, then the number's four bits as `e` and `f` | `{r0}` to `{r10}` |
//! | the constraints `U`, `P` and `Q` | `m`, `n` and `n` | |
//! | `aligned` without a number | `aligned(8)` | |
//! | `vector_size(16)` and more | the same, aligned to 8 | |

use std::ops::Range;
use std::path::Path;

use memchr::memmem;
use tile64_isa::Register;

use super::tokens::Tokens;

/// The first register for which SPARC has no `rN`.
const FIRST_UNNAMED: u8 = 32;
const LAST_CONSTRAINED: u8 = 10;
const CONSTRAINT_BITS: usize = 4;
const LARGEST_ALIGNMENT: u32 = 8;
const NAMED_REGISTER: &str = "!llvm.named.register.";

/// Whether respelling might change the file `source`. It is cheap, and may say so wrongly.
///
/// `included` is clang's graph of the headers that it read, and `messages` what it said.
pub fn may_differ(source: &Path, included: &Path, options: &[String], messages: &[u8]) -> bool {
    let graph = std::fs::read(included).unwrap_or_default();
    let graph = String::from_utf8_lossy(&graph);
    let labels = graph.lines().filter_map(|line| line.split_once("label=\"")?.1.strip_suffix("\"];"));
    // The graph leaves out the first slash of an absolute path.
    let headers =
        labels.flat_map(|label| ["", "/"].map(|root| Path::new(root).join(label.replace('\\', ""))));
    let mut files = headers.chain([source.to_owned()]).filter(|path| path.is_file());
    let complaints: [&[u8]; 3] =
        [b"unknown register name", b"invalid output constraint", b"invalid input constraint"];
    complaints.iter().any(|complaint| memmem::find(messages, complaint).is_some())
        || options.iter().any(|word| is_suspect(word.as_bytes()))
        || files.any(|path| std::fs::read(path).is_ok_and(|text| is_suspect(&text)))
}

/// Whether `text` may hold what clang would take in another sense, without a word.
fn is_suspect(text: &[u8]) -> bool {
    let is_filling = |byte: &&u8| **byte == b'_' || byte.is_ascii_whitespace();
    let is_bare = |at: usize| {
        matches!(text[..at].iter().rfind(|byte| !is_filling(byte)), Some(b'(' | b',' | b':'))
            && matches!(
                text[at + "aligned".len()..].iter().find(|byte| !is_filling(byte)),
                Some(b')' | b',' | b']')
            )
    };
    let starts_word =
        |at: usize| !text[..at].iter().rfind(|&&byte| byte != b'_').is_some_and(u8::is_ascii_alphanumeric);
    memmem::find_iter(text, b"vector_size").any(starts_word)
        || memmem::find(text, b"\"sp\"").is_some()
        || memmem::find_iter(text, b"aligned").any(is_bare)
}

/// Preprocessed `text` as clang must see it, if that is any different.
pub fn for_clang(text: &[u8]) -> Option<Vec<u8>> {
    let mut respeller = Respeller { tokens: Tokens::new(text), edits: Vec::new() };
    for at in 0..respeller.tokens.spans.len() {
        match (respeller.tokens.get(at), respeller.tokens.get(at + 1)) {
            (b"asm" | b"__asm" | b"__asm__", _) => respeller.assembly(at),
            (b"__attribute__" | b"__attribute", b"(") if respeller.tokens.get(at + 2) == b"(" => {
                respeller.attributes(at + 2);
            }
            (b"[", b"[") => respeller.attributes(at + 1),
            _ => {}
        }
    }
    let mut edits = Some(respeller.edits).filter(|edits| !edits.is_empty())?;
    edits.sort_by_key(|(span, _)| span.start);
    let (mut respelled, mut copied) = (Vec::new(), 0);
    for (span, replacement) in edits {
        respelled.extend(&text[copied..span.start]);
        respelled.extend(replacement.bytes());
        copied = span.end;
    }
    respelled.extend(&text[copied..]);
    Some(respelled)
}

struct Respeller<'a> {
    tokens: Tokens<'a>,
    edits: Vec<(Range<usize>, String)>,
}

impl Respeller<'_> {
    fn assembly(&mut self, keyword: usize) {
        let is_qualifier = |at: &usize| {
            self.tokens.get(*at).first().is_some_and(|&it| it == b'_' || it.is_ascii_alphabetic())
        };
        let Some(open) =
            (keyword + 1..).find(|at| !is_qualifier(at)).filter(|&at| self.tokens.get(at) == b"(")
        else {
            return;
        };
        let inside: Vec<_> = self.tokens.inside(open).collect();
        let parts = inside.split(|&at| self.tokens.get(at) == b":").enumerate();
        let is_variable =
            self.declaration(keyword).any(|at| at < keyword && self.tokens.get(at) == b"register");
        let mut edits = Vec::new();
        for (part, tokens) in parts {
            for item in tokens.split(|&at| self.tokens.get(at) == b",") {
                // Strings that follow each other are one.
                let strings: Vec<_> =
                    item.iter().copied().filter(|&at| self.tokens.get(at).starts_with(b"\"")).collect();
                let text: String =
                    strings.iter().map(|&at| String::from_utf8_lossy(self.tokens.get(at))).collect();
                let text = text.replace('"', "");
                let respelled = match part {
                    0 if is_variable => register(&text),
                    1 | 2 => constraint(&text),
                    // To clobber the stack pointer means nothing to GCC either.
                    3 if text != "sp" => register(&text),
                    _ => None,
                };
                let mut replacements = respelled.map(|text| format!("\"{text}\"")).into_iter();
                for &at in strings.iter().take(if replacements.len() == 0 { 0 } else { strings.len() }) {
                    edits.push((self.tokens.spans[at].clone(), replacements.next().unwrap_or_default()));
                }
            }
        }
        self.edits.extend(edits);
    }

    /// Looks through the list of attributes that starts at the bracket `open`.
    fn attributes(&mut self, open: usize) {
        let is_standard = self.tokens.get(open) == b"[";
        for at in self.tokens.inside(open).collect::<Vec<_>>() {
            if is_standard && self.tokens.get(at - 1) != b":" {
                continue;
            }
            let (last, addition) = match (self.tokens.get(at), self.tokens.get(at + 1)) {
                (b"aligned" | b"__aligned__", next) if next != b"(" => (at, format!("({LARGEST_ALIGNMENT})")),
                (b"vector_size" | b"__vector_size__", b"(")
                    if let Some(added) = self.vector(at, is_standard) =>
                {
                    (self.tokens.partners[at + 1], added)
                }
                _ => continue,
            };
            let end = self.tokens.spans[last].end;
            self.edits.push((end..end, addition));
        }
    }

    /// What caps the alignment of the vector type or field whose attribute is at `name`.
    fn vector(&self, name: usize, is_standard: bool) -> Option<String> {
        let tokens = &self.tokens;
        let size: Vec<_> = (name + 1..=tokens.partners[name + 1])
            .map(|at| String::from_utf8_lossy(tokens.get(at)))
            .collect();
        let size = size.join(" ");
        let is_layout =
            |at| matches!(tokens.get(at), b"aligned" | b"__aligned__" | b"packed" | b"__packed__");
        let is_small =
            size.trim_matches(['(', ')', ' ']).parse::<u32>().is_ok_and(|it| it <= LARGEST_ALIGNMENT);
        if is_small || self.declaration(name).any(is_layout) {
            return None;
        }
        let scope = if is_standard { "gnu::" } else { "" };
        let aligned =
            format!(", {scope}__aligned__({size} < {LARGEST_ALIGNMENT} ? {size} : {LARGEST_ALIGNMENT})");
        // The attributes of a parameter or a cast are not those of the declaration around it.
        let list = (0..name).rev().find(|&at| tokens.partners[at] > name)? - 1;
        let mut before = self.declaration(name).filter(|&at| at < list);
        if before.clone().any(|at| tokens.partners[at] > name) {
            return None;
        } else if before.any(|at| matches!(tokens.get(at), b"typedef" | b"using")) {
            return Some(aligned);
        }
        // Only `packed` lets a field be less aligned than its type. In a packed record it is so already.
        let body = tokens.braces[name]?;
        let head: Vec<_> = self.declaration(body).filter(|&at| at < body).collect();
        let is_record = head.iter().any(|&at| matches!(tokens.get(at), b"struct" | b"union" | b"class"));
        let is_packed = head.into_iter().chain(self.declaration(tokens.partners[body] + 1)).any(is_layout);
        let is_pointer = self
            .declaration(name)
            .any(|at| tokens.get(at) == b"*" && !(name..tokens.partners[name + 1]).contains(&at));
        (is_record && !is_packed && !is_pointer).then(|| format!("{aligned}, {scope}__packed__"))
    }

    /// The tokens around `middle`, as far as a semicolon or a brace on each side.
    fn declaration(&self, middle: usize) -> Range<usize> {
        let is_end = |at: &usize| matches!(self.tokens.get(*at), b";" | b"{" | b"}" | b"");
        (0..middle).rfind(is_end).map_or(0, |at| at + 1)..(middle..).find(is_end).unwrap_or(middle)
    }
}

fn register(name: &str) -> Option<String> {
    let number = Register::from_name(name.strip_prefix('%').unwrap_or(name))?.number();
    Some(format!("f{}", number.checked_sub(FIRST_UNNAMED)?))
}

fn constraint(text: &str) -> Option<String> {
    let (modifiers, letters) =
        text.split_at(text.len() - text.trim_start_matches(['=', '+', '&', '%']).len());
    let letters = match letters.strip_prefix('R').filter(|digits| digits.len() == 2).map(str::parse::<u8>) {
        Some(Ok(number @ ..=LAST_CONSTRAINED)) => {
            format!("f{number:0CONSTRAINT_BITS$b}").replace('0', "e").replace('1', "f")
        }
        _ if letters.starts_with('[') => return None,
        _ => letters.replace('U', "m").replace(['P', 'Q'], "n"),
    };
    Some(format!("{modifiers}{letters}")).filter(|respelled| respelled != text)
}

/// Puts Tile's names back into the IR of respelled source.
pub fn restore(ir: &str) -> String {
    let named = ir.lines().filter_map(|line| line.strip_prefix(NAMED_REGISTER)?.split_once(" = !{"));
    let nodes: Vec<_> = named.map(|(_, node)| format!("{} = ", node.trim_end_matches('}'))).collect();
    let lines = ir.split_inclusive('\n').map(|line| {
        // Strings have no quotes inside, so every second piece is one.
        let mut pieces: Vec<_> = line.split('"').map(str::to_owned).collect();
        let is_assembly = |piece: &String| piece.split(' ').any(|word| word == "asm");
        if nodes.iter().any(|node| line.starts_with(node)) && pieces.len() > 1 {
            pieces[1] = own_register(&pieces[1]).map_or(pieces[1].clone(), str::to_owned);
        } else if let Some(before) = pieces.iter().step_by(2).position(is_assembly)
            && let Some(constraints) = pieces.get_mut(2 * before + 3)
        {
            *constraints = constraints.split(',').map(own_constraint).collect::<Vec<_>>().join(",");
        }
        pieces.join("\"")
    });
    lines.collect()
}

fn own_register(name: &str) -> Option<&'static str> {
    let number = name.strip_prefix('f')?.parse::<u8>().ok()?.checked_add(FIRST_UNNAMED)?;
    Register::from_name(&format!("r{number}")).map(Register::name)
}

fn own_constraint(text: &str) -> String {
    let (modifiers, letters) =
        text.split_at(text.len() - text.trim_start_matches(['=', '&', '%', '~']).len());
    let bits = letters.strip_prefix('f').filter(|bits| bits.len() == CONSTRAINT_BITS);
    if let Some(Ok(number)) =
        bits.map(|bits| u8::from_str_radix(&bits.replace('e', "0").replace('f', "1"), 2))
    {
        return format!("{modifiers}{{r{number}}}");
    }
    let name = letters.strip_prefix('{').and_then(|rest| own_register(rest.strip_suffix('}')?));
    name.map_or(text.to_owned(), |name| format!("{modifiers}{{{name}}}"))
}
