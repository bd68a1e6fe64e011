//! The system's allocator, asked to use huge pages.
//!
//! A run is short and touches most of its memory once. With huge pages, and a heap that grows in
//! large steps, the benchmarks' jobs on large inputs take a tenth to a third less time.
#![allow(unsafe_code, reason = "an allocator has no safe interface; the gain is measured above")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::Once;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Advice is given for this much address space at a time.
const WINDOW: usize = 4 << 20;
/// How far the heap grows at once. Memory that is never written costs nothing.
const HEAP_STEP: libc::c_int = 64 << 20;

/// The windows that have had their advice, each in the place that its low bits choose.
static ADVISED: [AtomicUsize; 512] = [const { AtomicUsize::new(0) }; 512];

/// An allocator for a short-lived tool. Name it as the `#[global_allocator]`.
pub struct Allocator;

/// Asks for huge pages under a block, and ahead of it where the next ones will be.
#[inline]
fn advised(block: *mut u8, size: usize) -> *mut u8 {
    let window = block.addr() / WINDOW;
    let known = &ADVISED[window % ADVISED.len()];
    if known.load(Ordering::Relaxed) != window || size > WINDOW {
        known.store(window, Ordering::Relaxed);
        advise(block.with_addr(window * WINDOW), size.saturating_add(2 * WINDOW));
    }
    block
}

#[cold]
fn advise(start: *mut u8, len: usize) {
    static FIRST: Once = Once::new();
    // SAFETY: this only sets a number in the allocator, under the allocator's own lock.
    FIRST.call_once(|| _ = unsafe { libc::mallopt(libc::M_TOP_PAD, HEAP_STEP) });
    // SAFETY: this advice changes no contents, and is ignored where nothing is mapped.
    unsafe { libc::madvise(start.cast(), len, libc::MADV_HUGEPAGE) };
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
