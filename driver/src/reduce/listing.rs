//! LLVM IR or machine IR as lines in blocks and functions. Working on text keeps all that tilec's own reader drops.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

macro_rules! pattern {
    ($name:ident = $text:literal) => {
        pub(super) static $name: LazyLock<Regex> =
            LazyLock::new(|| Regex::new($text).expect("the pattern is right"));
    };
}

pattern!(VALUE = r#"%("[^"]*"|[-\w.$]+)"#);
pattern!(LABEL = r#"^("[^"]*"|[-\w.$]+)(:|\(.*:|( \w+)+.*:$)"#);
pattern!(EDGE = r#"label %("[^"]*"|[-\w.$]+)"#);
pattern!(MACHINE_EDGE = r"\b(bb[\w.]*)(\((?:[^()]|\([^()]*\))*\))?");
pattern!(INCOMING = r#",? \[ (?:[^\[\]]|\[[^\[\]]*\])*, %("[^"]*"|[-\w.$]+) \]"#);

#[derive(Clone, Default)]
pub(super) struct Block {
    /// The line that opens it. The entry block of LLVM IR may have none.
    pub label: Option<String>,
    /// One line for each instruction.
    pub insts: Vec<String>,
}

#[derive(Clone)]
pub(super) struct Item {
    /// A line outside functions, or the first of a function.
    pub head: String,
    /// Empty unless it is a function. In machine IR, the declarations are a first block with no label.
    pub blocks: Vec<Block>,
}

#[derive(Clone)]
pub(super) struct Listing {
    pub is_machine_ir: bool,
    pub items: Vec<Item>,
}

impl Listing {
    pub fn parse(text: &str, is_machine_ir: bool) -> Self {
        let (mut items, mut is_inside) = (Vec::<Item>::new(), false);
        for line in text.lines().map(without_comment).filter(|line| !line.is_empty()) {
            let Some(Item { blocks, .. }) = items.last_mut().filter(|_| is_inside) else {
                is_inside =
                    line.ends_with('{') && (line.starts_with("define ") || line.starts_with("function "));
                items
                    .push(Item { head: line.into(), blocks: Vec::from_iter(is_inside.then(Block::default)) });
                continue;
            };
            let is_label = if is_machine_ir { line.starts_with("bb") } else { line.ends_with(':') };
            if line.starts_with('}') {
                is_inside = false;
            } else if is_label {
                blocks.pop_if(|last| last.label.is_none() && last.insts.is_empty());
                blocks.push(Block { label: Some(line.into()), insts: Vec::new() });
            } else if let Some(Block { insts, .. }) = blocks.last_mut() {
                match insts.last_mut().filter(|last| goes_on(last, line)) {
                    Some(last) => *last = format!("{last} {line}"),
                    None => insts.push(line.into()),
                }
            }
        }
        Self { is_machine_ir, items }
    }

    /// Its lines, and then its bytes.
    pub fn size(&self) -> (usize, usize) {
        let inner = self
            .items
            .iter()
            .flat_map(|item| &item.blocks)
            .flat_map(|block| block.label.iter().chain(&block.insts));
        inner
            .chain(self.items.iter().map(|item| &item.head))
            .fold((0, 0), |(lines, bytes), line| (lines + 1, bytes + line.len()))
    }
}

fn without_comment(line: &str) -> &str {
    let mut is_quoted = false;
    let starts_comment = |each: char| {
        is_quoted ^= each == '"';
        each == ';' && !is_quoted
    };
    line[..line.find(starts_comment).unwrap_or(line.len())].trim()
}

/// Whether `line` is more of the instruction that `last` starts.
fn goes_on(last: &str, line: &str) -> bool {
    last.starts_with("switch ") && !last.contains(']')
        || line == "cleanup"
        || ["to label ", "catch ", "filter "].iter().any(|start| line.starts_with(start))
}

impl fmt::Display for Listing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Item { head, blocks } in &self.items {
            writeln!(f, "{head}")?;
            for Block { label, insts } in blocks {
                label.iter().try_for_each(|label| writeln!(f, "{label}"))?;
                insts.iter().try_for_each(|inst| writeln!(f, "  {inst}"))?;
            }
            if !blocks.is_empty() {
                writeln!(f, "}}")?;
            }
        }
        Ok(())
    }
}

impl Block {
    pub fn name(&self) -> Option<&str> {
        Some(LABEL.captures(self.label.as_ref()?)?.get(1)?.as_str())
    }

    /// For each edge, the name of its target, and the instruction that takes only that edge.
    pub fn edges(&self, is_machine_ir: bool) -> Vec<(String, String)> {
        let last = self.insts.last().map_or("", String::as_str);
        match is_machine_ir {
            true => {
                let edges = MACHINE_EDGE.captures_iter(last.rsplit_once(" -> ").unwrap_or_default().1);
                edges.map(|edge| (edge[1].into(), format!("BR -> {}", &edge[0]))).collect()
            }
            false => {
                EDGE.captures_iter(last).map(|edge| (edge[1].into(), format!("br {}", &edge[0]))).collect()
            }
        }
    }
}

impl Item {
    /// Puts another text in place of each value that `names` has.
    pub fn substitute(&mut self, names: &HashMap<String, String>) {
        for inst in self.blocks.iter_mut().flat_map(|block| &mut block.insts).filter(|_| !names.is_empty()) {
            let replace =
                |value: &Captures<'_>| names.get(&value[0]).cloned().unwrap_or_else(|| value[0].to_owned());
            *inst = VALUE.replace_all(inst, replace).into_owned();
        }
    }

    /// Drops the blocks that nothing leads to, and the inputs of phis for the edges that are gone.
    pub fn prune(&mut self, is_machine_ir: bool) {
        let named: HashMap<String, usize> = self
            .blocks
            .iter()
            .enumerate()
            .filter_map(|(index, block)| Some((block.name()?.into(), index)))
            .collect();
        let entry = usize::from(is_machine_ir && self.blocks[0].label.is_none());
        let (mut reached, mut waiting, mut edges) = (HashSet::from([0, entry]), vec![entry], Vec::new());
        while let Some(from) = waiting.pop() {
            let targets = self.blocks.get(from).map(|block| block.edges(is_machine_ir)).unwrap_or_default();
            for &to in targets.iter().filter_map(|(name, _)| named.get(name)) {
                edges.push((from, to));
                waiting.extend(reached.insert(to).then_some(to));
            }
        }
        for (to, block) in self.blocks.iter_mut().enumerate() {
            for phi in block.insts.iter_mut().filter(|inst| inst.contains(" = phi ")) {
                let (mut left, mut separator) =
                    (edges.iter().filter(|edge| edge.1 == to).collect::<Vec<_>>(), "");
                let keep = |input: &Captures<'_>| {
                    let from = named.get(&input[1]).copied().unwrap_or(0);
                    let Some(at) = left.iter().position(|edge| edge.0 == from) else { return String::new() };
                    left.swap_remove(at);
                    format!("{}{}", std::mem::replace(&mut separator, ","), input[0].trim_start_matches(','))
                };
                *phi = INCOMING.replace_all(phi, keep).into_owned();
            }
        }
        let mut indices = 0..;
        self.blocks.retain(|_| indices.next().is_some_and(|index| reached.contains(&index)));
    }
}
