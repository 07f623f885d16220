//! What a tile did when.

use std::ops::Range;

/// A tile's timeline ends after this many spans.
const SPAN_LIMIT: usize = 1 << 15;
/// When a tile has this many samples, every second one goes.
const SAMPLE_LIMIT: usize = 1 << 12;
const FIRST_SAMPLE_CYCLES: u64 = 256;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Activity {
    #[default]
    Idle,
    Running {
        thread: u32,
    },
    /// The thread that ran last is blocked.
    Waiting {
        thread: u32,
        cause: &'static str,
    },
}

/// Where a tile's thread was at one time.
#[derive(Clone, Copy)]
pub(crate) struct Sample {
    pub cycle: u64,
    pub program: usize,
    pub address: u32,
}

#[derive(Clone, Default)]
pub(crate) struct Log {
    pub present: Activity,
    since: u64,
    /// The cycles of all finished spans of waiting.
    pub waiting: u64,
    pub keeps_timeline: bool,
    pub spans: Vec<(Range<u64>, Activity)>,
    pub samples: Vec<Sample>,
    pub next_sample: u64,
    /// How often the samples have been thinned.
    thinnings: u32,
}

impl Log {
    pub fn change(&mut self, activity: Activity, now: u64) {
        let span = self.since..now.max(self.since);
        if matches!(self.present, Activity::Waiting { .. }) {
            self.waiting += span.end - span.start;
        }
        self.since = span.end;
        if self.keeps_timeline && self.present != Activity::Idle && !span.is_empty() && !self.is_full() {
            self.spans.push((span, self.present));
        }
        self.present = activity;
    }

    pub fn is_full(&self) -> bool {
        self.spans.len() == SPAN_LIMIT
    }

    pub fn add_sample(&mut self, sample: Sample) {
        if self.samples.len() == SAMPLE_LIMIT {
            self.samples = self.samples.iter().step_by(2).copied().collect();
            self.thinnings += 1;
        }
        self.samples.push(sample);
        self.next_sample = sample.cycle + (FIRST_SAMPLE_CYCLES << self.thinnings);
    }

    /// The log as it would be if the run ended at `now`.
    pub fn closed(&self, now: u64) -> Self {
        let mut log = self.clone();
        log.change(Activity::Idle, now);
        log
    }
}
