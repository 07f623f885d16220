//! Shares the functions of a module among threads.

use std::cmp::Reverse;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Bytes of input that repay the start of a thread.
const WORK_PER_THREAD: usize = 8 << 10;
const STACK_BYTES: usize = 8 << 20;

/// Runs `work` on each index of `sizes`, and gives the results in that order. Each thread has a
/// `State` of its own, and the largest jobs start first so that the threads end together.
/// A single thread makes each result on demand, so that its memory serves the next.
pub(crate) fn map<'a, State: Default + 'a, T: Send + Sync + 'a>(
    sizes: &[usize],
    threads: usize,
    work: impl Fn(&mut State, usize) -> T + Sync + 'a,
) -> Box<dyn Iterator<Item = T> + 'a> {
    let threads = threads.min(sizes.len()).min(sizes.iter().sum::<usize>() / WORK_PER_THREAD + 1);
    let helpers = (threads > 1)
        .then(|| rayon::ThreadPoolBuilder::new().num_threads(threads - 1).stack_size(STACK_BYTES).build());
    let Some(Ok(helpers)) = helpers else {
        let mut state = State::default();
        return Box::new((0..sizes.len()).map(move |index| work(&mut state, index)));
    };
    let mut order: Vec<usize> = (0..sizes.len()).collect();
    order.sort_by_key(|&index| Reverse(sizes[index]));
    let results: Vec<OnceLock<T>> = sizes.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let take_jobs = || {
        let mut state = State::default();
        while let Some(&index) = order.get(next.fetch_add(1, Ordering::Relaxed)) {
            results[index].get_or_init(|| work(&mut state, index));
        }
    };
    helpers.in_place_scope(|scope| {
        scope.spawn_broadcast(|_, _| {
            crate::heap::enter_thread();
            take_jobs();
        });
        take_jobs();
    });
    Box::new(results.into_iter().filter_map(OnceLock::into_inner))
}
