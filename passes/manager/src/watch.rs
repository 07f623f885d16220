//! Prints and records a function as it goes through the passes.

use std::fmt::Write;
use std::time::Duration;

use similar::{Algorithm, ChangeTag, TextDiff};
use tilec_mir::{Block, Function, Module};

use crate::Controls;
use crate::events::Event;

/// What the user asked to see of some functions.
#[derive(Default)]
pub struct Log {
    /// For standard error.
    pub text: String,
    /// For [`crate::view_page`]: the function after each pass.
    pub snapshots: Vec<Snapshot>,
}

impl Log {
    pub(crate) fn append(&mut self, later: Self) {
        self.text += &later.text;
        self.snapshots.extend(later.snapshots);
    }
}

/// A function after one pass.
pub struct Snapshot {
    pub(crate) pass: String,
    /// Where the function is in the input.
    pub(crate) start: u32,
    /// For each of `lines`, the offset in the input of what it came from.
    pub(crate) origins: Vec<Option<u32>>,
    /// The rules that fired, and all else that the pass said, each with such an offset.
    pub(crate) events: Vec<(String, Option<u32>)>,
    /// Its lines and those that the pass removed, each after the mark `+`, `-` or a space.
    pub(crate) lines: Vec<String>,
    /// Each block in layout order, with the target and the probability of each edge.
    pub(crate) blocks: Vec<(String, Vec<(String, f32)>)>,
}

pub(crate) struct Watcher<'a> {
    controls: &'a Controls,
    module: &'a Module,
    pub log: Log,
    pub is_printed: bool,
    /// The text after the last pass, if changes are followed.
    previous: Option<String>,
    /// The origin of each of its lines, for the view.
    origins: Vec<Option<u32>>,
}

impl<'a> Watcher<'a> {
    pub fn new(controls: &'a Controls, func: &Function, module: &'a Module) -> Self {
        let (wanted, name) = (&controls.print_functions, &module.symbols[func.symbol].name);
        let is_printed = wanted.is_empty() || wanted.iter().any(|wanted| wanted.as_bytes() == name);
        Self { controls, module, log: Log::default(), is_printed, previous: None, origins: Vec::new() }
    }

    /// `label` gives the name of the pass with the number of its run.
    pub fn before(&mut self, pass: &str, label: impl Fn() -> String, func: &Function) {
        if self.is_printed
            && (self.controls.print_before_all || names(&self.controls.print_before, pass, label))
        {
            let _ = writeln!(self.log.text, "; *** before {pass} ***\n{}", func.display(self.module));
        }
    }

    pub fn after(&mut self, pass: &str, label: impl Fn() -> String, func: &Function, events: &[Event]) {
        if self.is_printed
            && (self.controls.print_after_all || names(&self.controls.print_after, pass, &label))
        {
            let _ = writeln!(self.log.text, "; *** after {pass} ***\n{}", func.display(self.module));
        }
        let prints_changes = self.is_printed && self.controls.print_changed;
        if !prints_changes && self.controls.view.is_none() {
            return;
        }
        let (text, previous) = (func.display(self.module).to_string(), self.previous.take());
        // Past the time limit, the rest of the difference is still right but not the shortest.
        let mut differ = TextDiff::configure();
        let differ = differ.algorithm(Algorithm::Patience).timeout(Duration::from_secs(2));
        let difference = differ.diff_lines(previous.as_ref().unwrap_or(&text), &text);
        if prints_changes && previous.as_ref() != Some(&text) {
            let shown = if previous.is_some() { difference.unified_diff().to_string() } else { text.clone() };
            let _ = writeln!(
                self.log.text,
                "; *** {} after {} ***\n{shown}",
                self.module.name(func.symbol),
                label()
            );
        }
        if self.controls.view.is_some() {
            let mark = |tag| match tag {
                ChangeTag::Insert => '+',
                ChangeTag::Delete => '-',
                ChangeTag::Equal => ' ',
            };
            let lines = difference
                .iter_all_changes()
                .map(|line| format!("{}{}", mark(line.tag()), line.value().trim_end()));
            let edges = |block: Block| {
                func[block].edges.iter().map(|edge| (edge.target.to_string(), edge.probability)).collect()
            };
            let blocks = func.layout.iter().map(|&block| (block.to_string(), edges(block))).collect();
            let earlier = std::mem::replace(&mut self.origins, line_origins(func, &text));
            let origins = difference.iter_all_changes().map(|line| match line.new_index() {
                Some(index) => *self.origins.get(index)?,
                None => *earlier.get(line.old_index()?)?,
            });
            let events =
                events.iter().map(|event| (event.message.clone(), event.span(func).map(|span| span.start)));
            self.log.snapshots.push(Snapshot {
                pass: label(),
                start: func.span.start,
                origins: origins.collect(),
                events: events.collect(),
                lines: lines.collect(),
                blocks,
            });
        }
        self.previous = Some(text);
    }
}

/// For each line of `text`, which prints `func`, the offset in the input of what it came from.
fn line_origins(func: &Function, text: &str) -> Vec<Option<u32>> {
    let (mut blocks, mut insts) = (func.layout.iter(), [].iter());
    let origin = |line: &str| {
        if line.starts_with("bb") {
            insts = func[*blocks.next()?].insts.iter();
            return None;
        }
        insts.next().map(|&inst| func.span_of(inst).start)
    };
    text.lines().map(origin).collect()
}

/// Whether `list` has the pass, for all its runs or for this one.
pub(crate) fn names(list: &[String], pass: &str, label: impl Fn() -> String) -> bool {
    list.iter().any(|name| name == pass || *name == label() || name.strip_suffix(":1") == Some(&label()))
}
