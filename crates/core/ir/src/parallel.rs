//! Running work on other threads: for speed, and for stack room.

use std::cell::Cell;

use crate::Context;

/// Below this many operations, starting threads costs more than it saves.
const WORTH_THREADS: usize = 8192;
const LEVELS_PER_STACK: usize = 48;
const STACK_BYTES: usize = 8 << 20;

thread_local! {
    static LEVEL: Cell<usize> = const { Cell::new(0) };
    static IS_EXTENSION: Cell<bool> = const { Cell::new(false) };
}

/// Whether work the size of `cost` operations would be spread over threads.
pub fn is_worthwhile(ctx: &Context, cost: usize) -> bool {
    // A pool thread may be waiting for an extension, which therefore must not wait for the pool.
    cfg!(feature = "parallel") && ctx.is_threaded() && cost >= WORTH_THREADS && !IS_EXTENSION.get()
}

/// Maps `items` in order, on several threads if they hold about `cost` operations and that pays.
pub fn map<T: Send, R: Send>(
    ctx: &Context,
    cost: usize,
    items: Vec<T>,
    work: impl Fn(T) -> R + Sync + Send,
) -> Vec<R> {
    if items.len() > 1 && is_worthwhile(ctx, cost) {
        #[cfg(feature = "parallel")]
        return rayon::iter::ParallelIterator::collect(rayon::iter::ParallelIterator::map(
            rayon::iter::IntoParallelIterator::into_par_iter(items),
            work,
        ));
    }
    items.into_iter().map(work).collect()
}

/// Runs one level of a recursion whose depth comes from input. Every few dozen levels it moves to
/// a fresh stack, so the caller's stack size does not matter.
pub fn nest<R: Send>(level: impl FnOnce() -> R + Send) -> R {
    let depth = LEVEL.get();
    if depth >= LEVELS_PER_STACK {
        return on_fresh_stack(level);
    }
    LEVEL.set(depth + 1);
    let result = level();
    LEVEL.set(depth);
    result
}

#[cold]
fn on_fresh_stack<R: Send>(level: impl FnOnce() -> R + Send) -> R {
    std::thread::scope(|scope| {
        let thread =
            std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, || {
                IS_EXTENSION.set(true);
                level()
            });
        let outcome = thread.expect("the system refused a thread").join();
        outcome.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
