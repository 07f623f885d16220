//! `--time-passes`: a `tracing` subscriber that adds up the time inside each pass's spans.

use std::cell::RefCell;
use std::fmt::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tracing::field::{Field, Visit};
use tracing::span::{Attributes, Id, Record};
use tracing::{Event, Metadata, Subscriber};

/// Runs `work` in a span for the step called `pass`.
#[inline]
pub fn timed<T>(pass: &str, work: impl FnOnce() -> T) -> T {
    tracing::info_span!("pass", pass).in_scope(work)
}

/// The time spent in each step on all threads, in the order of their first runs.
#[derive(Debug, Default)]
pub struct Timer(Mutex<Vec<(String, Duration)>>);

thread_local! {
    static ENTERED: RefCell<Vec<Instant>> = const { RefCell::new(Vec::new()) };
}

impl Timer {
    fn totals(&self) -> MutexGuard<'_, Vec<(String, Duration)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A table of the times and their shares.
    pub fn report(&self) -> String {
        let totals = self.totals();
        let sum: Duration = totals.iter().map(|(_, time)| *time).sum();
        let mut out = format!("{:>10} {:>6}  pass\n", "ms", "share");
        for (name, time) in totals.iter().map(|(name, time)| (name.as_str(), *time)).chain([("total", sum)]) {
            let share = 100.0 * time.as_secs_f64() / sum.as_secs_f64().max(f64::MIN_POSITIVE);
            let _ = writeln!(out, "{:>10.3} {share:>5.1}%  {name}", time.as_secs_f64() * 1e3);
        }
        out
    }
}

/// Finds the row of a span's `pass` field.
struct Row<'a> {
    timer: &'a Timer,
    index: usize,
}

impl Visit for Row<'_> {
    fn record_str(&mut self, _: &Field, name: &str) {
        let mut totals = self.timer.totals();
        self.index = totals.iter().position(|(known, _)| known == name).unwrap_or(totals.len());
        if self.index == totals.len() {
            totals.push((name.to_owned(), Duration::ZERO));
        }
    }

    fn record_debug(&mut self, _: &Field, _: &dyn fmt::Debug) {}
}

impl Subscriber for Timer {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        metadata.is_span() && metadata.name() == "pass"
    }

    fn new_span(&self, span: &Attributes<'_>) -> Id {
        let mut row = Row { timer: self, index: 0 };
        span.record(&mut row);
        Id::from_u64(row.index as u64 + 1)
    }

    fn enter(&self, _: &Id) {
        ENTERED.with_borrow_mut(|starts| starts.push(Instant::now()));
    }

    fn exit(&self, span: &Id) {
        let elapsed = ENTERED.with_borrow_mut(Vec::pop).map(|start| start.elapsed());
        if let Some((_, total)) = self.totals().get_mut(span.into_u64() as usize - 1) {
            *total += elapsed.unwrap_or_default();
        }
    }

    fn record(&self, _: &Id, _: &Record<'_>) {}
    fn record_follows_from(&self, _: &Id, _: &Id) {}
    fn event(&self, _: &Event<'_>) {}
}
