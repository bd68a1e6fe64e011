//! Running work on other threads: for speed, and for stack room.

use std::cell::Cell;

use crate::Context;

/// Below this many operations, starting threads costs more than it saves.
const WORTH_THREADS: usize = 8192;
/// How much of the caller's stack a recursion may take, and how much of one that is made for it.
/// A thread of Rust's has 2 MiB, and the main one more, except on Windows.
const BORROWED_STACK: usize = if cfg!(windows) { 400 << 10 } else { 1 << 20 };
const OWN_STACK: usize = 15 << 20;

thread_local! {
    /// An address on the stack where the outermost level started, or 0 outside of any.
    static STACK_BASE: Cell<usize> = const { Cell::new(0) };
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
    map_with(ctx, cost, items, || (), |(), item| work(item))
}

/// Like [`map`]. Each run of items that one thread takes gets its own state from `start`.
pub fn map_with<S, T: Send, R: Send>(
    ctx: &Context,
    cost: usize,
    items: Vec<T>,
    start: impl Fn() -> S + Sync + Send,
    work: impl Fn(&mut S, T) -> R + Sync + Send,
) -> Vec<R> {
    if items.len() > 1 && is_worthwhile(ctx, cost) {
        #[cfg(feature = "parallel")]
        return rayon::iter::ParallelIterator::collect(rayon::iter::ParallelIterator::map_init(
            rayon::iter::IntoParallelIterator::into_par_iter(items),
            start,
            work,
        ));
    }
    let mut state = start();
    items.into_iter().map(|item| work(&mut state, item)).collect()
}

/// Runs both, side by side if `second` is work of about `cost` operations and that pays.
pub(crate) fn join<A: Send, B: Send>(
    ctx: &Context,
    cost: usize,
    first: impl FnOnce() -> A + Send,
    second: impl FnOnce() -> B + Send,
) -> (A, B) {
    if is_worthwhile(ctx, cost) {
        #[cfg(feature = "parallel")]
        return rayon::join(first, second);
    }
    (first(), second())
}

/// Runs one level of a recursion whose depth comes from input. Once that has taken 1 MiB of the
/// caller's stack (400 KiB on Windows), it moves to a fresh one.
#[inline]
pub fn nest<R: Send>(level: impl FnOnce() -> R + Send) -> R {
    let base = STACK_BASE.get();
    let restore = RestoreBase(base);
    let here = std::ptr::from_ref(&restore).addr();
    if base == 0 {
        STACK_BASE.set(here);
    } else if here.abs_diff(base) > if IS_EXTENSION.get() { OWN_STACK } else { BORROWED_STACK } {
        return on_fresh_stack(level);
    }
    level()
}

struct RestoreBase(usize);

impl Drop for RestoreBase {
    #[inline]
    fn drop(&mut self) {
        STACK_BASE.set(self.0);
    }
}

#[cold]
#[inline(never)]
fn on_fresh_stack<R: Send>(level: impl FnOnce() -> R + Send) -> R {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(OWN_STACK + (1 << 20)).spawn_scoped(
            scope,
            || {
                IS_EXTENSION.set(true);
                level()
            },
        );
        let outcome = thread.expect("the system refused a thread").join();
        outcome.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
