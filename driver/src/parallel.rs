//! Shares the functions of a module among threads.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::{self, JoinHandle};

use rayon::{ThreadBuilder, ThreadPoolBuilder};

/// Bytes of input that repay the start of a second thread.
const WORK_PER_THREAD: usize = 8 << 10;
const STACK_BYTES: usize = 8 << 20;
const LEAST_FUNCTION_BYTES: usize = 2 << 10;
/// Bytes of input in a batch of several functions. Their machine IR then fits the second-level cache.
const BATCH_BYTES: usize = 128 << 10;
/// With fewer, one thread would wait long for another's last batch.
const BATCHES_PER_THREAD: usize = 16;

/// Runs `work` on runs of the indices of `sizes`, and gives the results in that order. Each thread has a
/// `State` of its own, and the largest batches start first so that the threads end together.
/// A single thread makes each result on demand, so that its memory serves the next.
pub(crate) fn map_batches<'a, State: Default + 'a, T: Send + Sync + 'a>(
    sizes: &[usize],
    threads: usize,
    work: impl Fn(Range<usize>, &mut State) -> T + Sync + 'a,
) -> Box<dyn Iterator<Item = T> + 'a> {
    let total: usize = sizes.iter().sum();
    // Each further thread costs as much time and memory as the last, and saves less.
    let threads = count_threads(threads, sizes.len().min((total / WORK_PER_THREAD).isqrt() + 1));
    let share = if threads > 1 { total / (threads * BATCHES_PER_THREAD) } else { usize::MAX };
    let batches = cut_into_batches(sizes, share.min(BATCH_BYTES));
    let helpers =
        (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads - 1).spawn_handler(start).build());
    let Some(Ok(helpers)) = helpers else {
        let mut state = State::default();
        return Box::new(batches.into_iter().map(move |batch| work(batch, &mut state)));
    };
    let mut order: Vec<usize> = (0..batches.len()).collect();
    order.sort_by_cached_key(|&index| Reverse(sizes[batches[index].clone()].iter().sum::<usize>()));
    let results: Vec<OnceLock<T>> = batches.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let take_jobs = || {
        let mut state = State::default();
        while let Some(&index) = order.get(next.fetch_add(1, Ordering::Relaxed)) {
            results[index].get_or_init(|| work(batches[index].clone(), &mut state));
        }
    };
    helpers.in_place_scope(|scope| {
        scope.spawn_broadcast(|_, _| take_jobs());
        take_jobs();
    });
    Box::new(results.into_iter().filter_map(OnceLock::into_inner))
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

fn start(helper: ThreadBuilder) -> std::io::Result<()> {
    let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn(|| {
        crate::heap::enter_thread();
        helper.run();
    })?;
    send_to_another_core(&thread);
    Ok(())
}

/// Linux may queue a new thread behind the one that made it until the next tick, which was measured to take
/// 2.4 ms. Barring it from this core for a moment moves it at once.
#[cfg(target_os = "linux")]
#[expect(unsafe_code)]
fn send_to_another_core(thread: &JoinHandle<()>) {
    use std::os::unix::thread::JoinHandleExt;
    let size = size_of::<libc::cpu_set_t>();
    // SAFETY: all zeros is an empty set, each set has the size given, and the handle keeps the thread's id valid.
    unsafe {
        let mut allowed: libc::cpu_set_t = std::mem::zeroed();
        let here = libc::sched_getcpu();
        if libc::sched_getaffinity(0, size, &raw mut allowed) == 0 && (0..libc::CPU_SETSIZE).contains(&here) {
            let mut others = allowed;
            libc::CPU_CLR(here as usize, &mut others);
            for cores in [others, allowed] {
                libc::pthread_setaffinity_np(
                    thread.as_pthread_t() as libc::pthread_t,
                    size,
                    &raw const cores,
                );
            }
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn send_to_another_core(_: &JoinHandle<()>) {}
