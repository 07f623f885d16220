//! Describes one function as its bundles go by: their lines, their scopes, and where the variables are.

use rustc_hash::FxHashMap;
use tilec_lir::Field;
use tilec_mir::{Block, DebugInfo, Function, Inst, Origin, RegSet, SourceLocation, SymbolId, Traits};

use super::Debug;
use super::locations::{Location, Locator};
use super::scopes::{Scope, Scopes};
use crate::tracker::{Starts, State};
use crate::{Directive, Label, Line, LocalKind, Streamer};

/// The times that variables may be looked for in one function. In the rest of it they are unknown.
const MOST_SEARCHES: usize = 1 << 24;

/// The scopes and variables of a function.
pub struct Description {
    pub(super) function: SymbolId,
    pub(super) scopes: Vec<Scope>,
}

/// So many bytes after the function's [`LocalKind::Debug`] label of some number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Point {
    pub label: u32,
    pub offset: u8,
}

pub(super) struct Variable {
    pub node: u32,
    pub place: Place,
}

pub(super) enum Place {
    Fixed(Location),
    /// Outside these ranges it is unknown.
    Moving(Vec<(Point, Point, Location)>),
}

/// A variable that moves.
struct Followed {
    /// Its index in [`DebugInfo::variables`].
    index: usize,
    scope: usize,
    /// If it is known now, the last has no end yet.
    ranges: Vec<(Point, Point, Location)>,
    is_known: bool,
    /// The search that last came by it.
    seen: usize,
}

/// Numbers the labels, and writes only those that something needs.
struct Marker {
    function: SymbolId,
    next: u32,
    is_needed: bool,
}

impl Marker {
    fn point(&mut self, offset: u8) -> Point {
        self.is_needed = true;
        Point { label: self.next, offset }
    }

    fn write(&mut self, out: &mut impl Streamer) {
        if std::mem::take(&mut self.is_needed) {
            out.directive(Directive::Label(Label::Local(self.function, LocalKind::Debug, self.next)));
            self.next += 1;
        }
    }
}

pub(crate) struct Describer<'a> {
    debug: &'a Debug<'a>,
    func: &'a Function,
    info: &'a DebugInfo,
    marker: Marker,
    scopes: Scopes<'a>,
    line: Line,
    is_in_prologue: bool,
    /// The instruction of the input at which the variables are shown.
    origin: Option<Origin>,
    /// For each bundle of this block, from its last back to the next, the origin that it counts as.
    ahead: Vec<Option<Origin>>,
    locator: Locator<'a>,
    starts: Option<Starts>,
    state: Option<State>,
    followed: Vec<Followed>,
    followed_in: FxHashMap<usize, Vec<usize>>,
    /// Those of the `followed` that are known now.
    known: Vec<usize>,
    searches: usize,
}

impl<'a> Describer<'a> {
    /// Starts on a function that has debug information, at its first instruction.
    pub fn start(debug: &'a Debug<'a>, func: &'a Function, out: &mut impl Streamer) -> Option<Self> {
        let info = func.debug.as_deref()?;
        let subprogram = debug.node(info.subprogram)?;
        let number = [Field::ScopeLine, Field::Line]
            .map(|field| subprogram.number(field) as u32)
            .into_iter()
            .find(|&line| line != 0);
        let line = Line {
            file: debug.file_of(subprogram).unwrap_or(1),
            line: number.unwrap_or(1),
            column: 0,
            ends_prologue: false,
        };
        out.directive(Directive::Line(line));
        let mut marker = Marker { function: func.symbol, next: 0, is_needed: false };
        let mut scopes = Scopes::new(debug, info.subprogram, marker.point(0));
        marker.write(out);

        let locator = Locator::new(func, info);
        let (mut followed, mut followed_in) = (Vec::new(), FxHashMap::<_, Vec<_>>::default());
        for (index, variable) in info.variables.iter().enumerate() {
            let Some(scope) = debug.node(variable.node).and_then(|node| node.node(Field::Scope)) else {
                continue;
            };
            let scope = scopes.find(scope.0, variable.inlined_at);
            if let Some(location) = locator.fixed(variable) {
                scopes.list[scope]
                    .variables
                    .push(Variable { node: variable.node, place: Place::Fixed(location) });
            } else {
                followed_in.entry(scope).or_default().push(followed.len());
                followed.push(Followed { index, scope, ranges: Vec::new(), is_known: false, seen: 0 });
            }
        }
        Some(Self {
            debug,
            func,
            info,
            marker,
            scopes,
            line,
            is_in_prologue: true,
            // The parameters get their values before the first instruction that has a line.
            origin: info.locations.iter().find(|(_, location)| location.is_some()).map(|(origin, _)| origin),
            ahead: Vec::new(),
            starts: (!followed.is_empty())
                .then(|| Starts::compute(func, locator.on_entry(), &locator.outputs)),
            state: None,
            locator,
            followed,
            followed_in,
            known: Vec::new(),
            searches: 0,
        })
    }

    pub fn enter<'b>(&mut self, block: Block, bundles: impl DoubleEndedIterator<Item = &'b [Inst]>) {
        self.state = self.starts.as_ref().and_then(|starts| {
            let mut state = State::on_entry(self.func, RegSet::EMPTY);
            starts.enter(block, &mut state).map(|_| state)
        });
        // What a pass added counts as part of what comes next, except for the prologue.
        let mut next = self.origin_of(&[self.func.terminator(block)]);
        self.ahead.clear();
        for bundle in bundles.rev() {
            next = self.origin_of(bundle).or(next);
            self.ahead.push(next);
        }
        if block != self.func.entry() {
            self.origin = self.func[block].insts.iter().find_map(|&inst| self.func[inst].origin.expand());
        }
    }

    /// The instruction of the input that `bundle` counts as: its call, for backtraces, or else its earliest.
    fn origin_of(&self, bundle: &[Inst]) -> Option<Origin> {
        let located = bundle.iter().filter_map(|&inst| {
            let origin =
                self.func[inst].origin.expand().filter(|&origin| self.info.locations[origin].is_some())?;
            Some((!self.func.desc(inst).traits.intersects(Traits::CALL), origin))
        });
        located.min().map(|(_, origin)| origin)
    }

    /// Writes what holds at `bundle`, which comes next.
    pub fn before(&mut self, bundle: &[Inst], out: &mut impl Streamer) {
        let counted = self.ahead.pop().flatten();
        if let Some(origin) = counted.filter(|_| !self.is_in_prologue || self.origin_of(bundle).is_some()) {
            self.origin = Some(origin);
            self.move_to(self.info.locations[origin].expect("it has a line"), out);
        }
        if self.starts.is_some() {
            self.find_variables(RegSet::EMPTY, 0);
            if let Some(state) = &mut self.state {
                state.step(self.func, bundle, &self.locator.outputs);
            }
            // While the callee runs, a debugger looks just before the return address.
            if bundle.iter().any(|&inst| self.func.desc(inst).traits.intersects(Traits::CALL)) {
                self.find_variables(self.func.target.convention.clobbered(), 1);
            }
        }
        self.marker.write(out);
    }

    fn move_to(&mut self, location: SourceLocation, out: &mut impl Streamer) {
        let scope = self.scopes.find(location.scope, location.inlined_at);
        if scope != self.scopes.current {
            self.scopes.switch(scope, self.marker.point(0));
        }
        let file = self.debug.node(location.scope).and_then(|scope| self.debug.file_of(scope));
        let line = Line {
            file: file.unwrap_or(1),
            line: location.line,
            column: location.column,
            ends_prologue: false,
        };
        let ends_prologue = std::mem::take(&mut self.is_in_prologue);
        if std::mem::replace(&mut self.line, line) != line || ends_prologue {
            out.directive(Directive::Line(Line { ends_prologue, ..line }));
        }
    }

    /// Notes where the variables in scope are, from `offset` bytes into the next bundle, and not in `lost` registers.
    fn find_variables(&mut self, lost: RegSet, offset: u8) {
        let first_search = self.searches + 1;
        let origin =
            self.origin.filter(|origin| !self.info.shared.contains(origin) && self.searches < MOST_SEARCHES);
        if let Some((state, origin)) = self.state.as_ref().zip(origin) {
            self.locator.survey(state, lost);
            for &index in self.scopes.open().filter_map(|scope| self.followed_in.get(&scope)).flatten() {
                self.searches += 1;
                let followed = &mut self.followed[index];
                let Some(location) = self.locator.locate(&self.info.variables[followed.index], origin) else {
                    continue;
                };
                followed.seen = self.searches;
                let was_known = std::mem::replace(&mut followed.is_known, true);
                match followed.ranges.last_mut().filter(|_| was_known) {
                    Some((.., last)) if *last == location => continue,
                    Some((_, end, _)) => *end = self.marker.point(offset),
                    None => self.known.push(index),
                }
                let start = self.marker.point(offset);
                followed.ranges.push((start, start, location));
            }
        }
        self.known.retain(|&index| {
            let followed = &mut self.followed[index];
            if followed.seen < first_search {
                followed.is_known = false;
                followed.ranges.last_mut().expect("it was known").1 = self.marker.point(offset);
            }
            followed.is_known
        });
    }

    /// Ends the function, after its last instruction.
    pub fn finish(mut self, out: &mut impl Streamer) -> Description {
        self.state = None;
        self.find_variables(RegSet::EMPTY, 0);
        let mut scopes = self.scopes.finish(self.marker.point(0));
        self.marker.write(out);
        for Followed { index, scope, ranges, .. } in self.followed {
            scopes[scope]
                .variables
                .push(Variable { node: self.info.variables[index].node, place: Place::Moving(ranges) });
        }
        Description { function: self.func.symbol, scopes }
    }
}
