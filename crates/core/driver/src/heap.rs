//! The system's allocator, tuned for a run that is short and touches most of its memory once.
//!
//! Growing the heap in large steps takes a twentieth off the benchmarks' jobs on two threads, and
//! huge pages take a sixth off those that need over 100 MiB. A smaller heap is better off without
//! them: a virtual machine that has handed back its free memory takes milliseconds to get each.
#![allow(unsafe_code, reason = "an allocator has no safe interface; the gain is measured above")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::Once;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Advice is given for this much address space at a time.
const WINDOW: usize = 4 << 20;
/// How far the heap grows at once. Memory that is never written costs nothing.
const HEAP_STEP: libc::c_int = 64 << 20;
/// A heap gets huge pages once it has spread over this much.
const LARGE_HEAP: usize = 64 << 20;

/// The windows that have been seen, each in the place that its number chooses.
static SEEN: [AtomicUsize; 509] = [const { AtomicUsize::new(0) }; 509];

/// An allocator for a short-lived tool. Name it as the `#[global_allocator]`.
pub struct Allocator;

pub(crate) fn grow_in_large_steps() {
    static FIRST: Once = Once::new();
    // SAFETY: this only sets a number in the allocator, under the allocator's own lock.
    FIRST.call_once(|| _ = unsafe { libc::mallopt(libc::M_TOP_PAD, HEAP_STEP) });
}

/// Asks for huge pages under a block of a large heap, and ahead of it where the next ones will be.
#[inline]
fn advised(block: *mut u8, size: usize) -> *mut u8 {
    let window = block.addr() / WINDOW;
    let seen = &SEEN[window % SEEN.len()];
    if seen.load(Ordering::Relaxed) != window || size > WINDOW {
        seen.store(window, Ordering::Relaxed);
        advise(block.with_addr(window * WINDOW), size.max(WINDOW));
    }
    block
}

#[cold]
fn advise(start: *mut u8, len: usize) {
    static SPREAD: AtomicUsize = AtomicUsize::new(0);
    if SPREAD.fetch_add(len, Ordering::Relaxed) >= LARGE_HEAP {
        grow_in_large_steps();
        // SAFETY: this advice changes no contents, and is ignored where nothing is mapped.
        unsafe { libc::madvise(start.cast(), len.saturating_add(WINDOW), libc::MADV_HUGEPAGE) };
    }
}

// SAFETY: every call goes to `System` as it is, and its result comes back as it is.
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        advised(unsafe { System.alloc(layout) }, layout.size())
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        advised(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        advised(unsafe { System.realloc(block, layout, size) }, size)
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}
