//! Shares the functions of a module among threads.

use std::ops::Range;
use std::thread;

use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

/// Bytes of input that repay the start of a second thread.
const WORK_PER_THREAD: usize = 8 << 10;
pub(crate) const STACK_BYTES: usize = 8 << 20;
const LEAST_FUNCTION_BYTES: usize = 2 << 10;
/// Bytes of input in a batch of several functions. Their machine IR then fits the second-level cache.
const BATCH_BYTES: usize = 128 << 10;
/// With fewer, one thread would wait long for another's last batch.
const BATCHES_PER_THREAD: usize = 16;

/// Runs `work` on runs of the indices of `sizes`, and gives the results in that order. `State` is scratch
/// that outlives a batch. A single thread makes each result on demand, so that its memory serves the next.
pub(crate) fn map_batches<'a, State: Default + 'a, T: Send + 'a>(
    sizes: &[usize],
    threads: usize,
    work: impl Fn(Range<usize>, &mut State) -> T + Sync + 'a,
) -> Box<dyn Iterator<Item = T> + 'a> {
    let total: usize = sizes.iter().sum();
    // Each further thread costs as much time and memory as the last, and saves less.
    let threads = count_threads(threads, sizes.len().min((total / WORK_PER_THREAD).isqrt() + 1));
    let share = if threads > 1 { total / (threads * BATCHES_PER_THREAD) } else { usize::MAX };
    let batches = cut_into_batches(sizes, share.min(BATCH_BYTES));
    let pool =
        (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build());
    let Some(Ok(pool)) = pool else {
        let mut state = State::default();
        return Box::new(batches.into_iter().map(move |batch| work(batch, &mut state)));
    };
    let tasks =
        batches.into_par_iter().with_max_len(1).map_init(State::default, |state, batch| work(batch, state));
    Box::new(pool.install(|| tasks.collect::<Vec<_>>()).into_iter())
}

/// The threads to use when `useful` have work, and [`Options::threads`](crate::Options::threads) is `allowed`.
pub(crate) fn count_threads(allowed: usize, useful: usize) -> usize {
    match allowed {
        // Counting the cores reads several files, which a small module need not wait for.
        0 if useful > 1 => thread::available_parallelism().map_or(1, usize::from).min(useful),
        _ => allowed.min(useful).max(1),
    }
}

/// Runs of indices whose sizes add up to at most `limit`, or that have only one.
fn cut_into_batches(sizes: &[usize], limit: usize) -> Vec<Range<usize>> {
    let (mut batches, mut bytes) = (Vec::<Range<usize>>::new(), 0);
    for (index, &size) in sizes.iter().enumerate() {
        // Even an empty function takes memory.
        let size = size.max(LEAST_FUNCTION_BYTES);
        match batches.last_mut() {
            Some(batch) if bytes + size <= limit => (batch.end, bytes) = (index + 1, bytes + size),
            _ => {
                batches.push(index..index + 1);
                bytes = size;
            }
        }
    }
    batches
}
