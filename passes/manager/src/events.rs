//! Collects the `tracing` events of a pass, which are its remarks and its debugging details.

use std::cell::RefCell;
use std::fmt::{self, Write};

use regex_lite::Regex;
use tilec_diagnostics::Span;
use tilec_mir::{Function, Origin, event};
use tracing::field::{Field, Visit};
use tracing::span::{Attributes, Id, Record};
use tracing::{Dispatch, Metadata, Subscriber};

use crate::{Controls, Places};

/// What a pass said.
pub(crate) struct Event {
    /// One of [`tilec_mir::event`].
    pub kind: &'static str,
    pub message: String,
    origin: Option<Origin>,
}

impl Event {
    /// The instruction of the input that it is about.
    pub fn span(&self, func: &Function) -> Option<Span> {
        Some(func.origins.get(self.origin?)?.span)
    }
}

impl Visit for Event {
    fn record_u64(&mut self, field: &Field, number: u64) {
        match field.name() {
            "origin" => self.origin = Some(Origin::from_u32(number as u32)),
            _ => self.record_debug(field, &number),
        }
    }

    fn record_debug(&mut self, field: &Field, value: &dyn fmt::Debug) {
        let _ = match field.name() {
            "message" => write!(self.message, "{value:?}"),
            name => write!(self.message, " {name}={value:?}"),
        };
    }
}

thread_local! {
    /// The events of the pass that this thread is running.
    static HEARD: RefCell<Vec<Event>> = const { RefCell::new(Vec::new()) };
}

struct Collector {
    wants_details: bool,
}

impl Subscriber for Collector {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        !metadata.is_span()
            && (self.wants_details || matches!(metadata.target(), event::DONE | event::MISSED))
    }

    fn event(&self, given: &tracing::Event<'_>) {
        let mut heard = Event { kind: given.metadata().target(), message: String::new(), origin: None };
        given.record(&mut heard);
        HEARD.with_borrow_mut(|all| all.push(heard));
    }

    fn new_span(&self, _: &Attributes<'_>) -> Id {
        Id::from_u64(1)
    }

    fn record(&self, _: &Id, _: &Record<'_>) {}
    fn record_follows_from(&self, _: &Id, _: &Id) {}
    fn enter(&self, _: &Id) {}
    fn exit(&self, _: &Id) {}
}

/// Hears the events that the user asked for.
pub(crate) struct Listener {
    dispatch: Dispatch,
    done: Option<Regex>,
    missed: Option<Regex>,
}

impl Listener {
    pub fn new(controls: &Controls) -> Result<Self, String> {
        let pattern = |text: &Option<String>| {
            let compile = |text: &String| {
                Regex::new(text).map_err(|error| format!("`{text}` is not a regular expression: {error}"))
            };
            text.as_ref().map(compile).transpose()
        };
        let wants_details = !controls.debug_only.is_empty() || controls.view.is_some();
        Ok(Self {
            dispatch: Dispatch::new(Collector { wants_details }),
            done: pattern(&controls.remarks)?,
            missed: pattern(&controls.missed_remarks)?,
        })
    }

    /// Runs a pass, and keeps its events.
    pub fn listen<T>(&self, pass: impl FnOnce() -> T) -> T {
        tracing::dispatcher::with_default(&self.dispatch, pass)
    }

    /// The events since the last call on this thread. They outlast a panic.
    pub fn take(&self) -> Vec<Event> {
        HEARD.take()
    }

    /// The line that shows `heard` as a remark, if it is one that was asked for.
    pub fn remark(&self, heard: &Event, pass: &str, func: &Function, places: &Places<'_>) -> Option<String> {
        let (wanted, suffix) = match heard.kind {
            event::DONE => (&self.done, ""),
            event::MISSED => (&self.missed, ", missed"),
            _ => return None,
        };
        wanted.as_ref()?.is_match(pass).then(|| {
            format!(
                "{}: remark: {} [{pass}{suffix}]\n",
                places.of(heard.span(func).unwrap_or(func.span)),
                heard.message
            )
        })
    }
}
