//! Thread CPU time and the heap.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
};

use cpu_time::ThreadTime;

/// The seconds of this thread's CPU time that `work` takes.
pub fn seconds(work: impl FnOnce()) -> f64 {
    let start = ThreadTime::now();
    work();
    start.elapsed().as_secs_f64()
}

/// The least of several measurements of each contestant. They take turns, so that a busy spell
/// on the machine falls on all alike.
pub fn best_of<T>(rounds: usize, contestants: &[T], measure: impl Fn(&T) -> f64) -> Vec<f64> {
    let mut best = vec![f64::INFINITY; contestants.len()];
    for _ in 0..rounds {
        for (best, contestant) in best.iter_mut().zip(contestants) {
            *best = best.min(measure(contestant));
        }
    }
    best
}

/// What some work asked of the heap.
#[derive(Clone, Copy, Default)]
pub struct Heap {
    pub allocations: u64,
    /// The most bytes held at once, above those held at the start.
    pub peak: isize,
    held: isize,
}

thread_local! {
    static HEAP: Cell<Heap> = const { Cell::new(Heap { allocations: 0, peak: 0, held: 0 }) };
}

pub fn heap(work: impl FnOnce()) -> Heap {
    HEAP.set(Heap::default());
    work();
    HEAP.get()
}

fn count(allocations: u64, bytes: isize) {
    let old = HEAP.get();
    let held = old.held + bytes;
    HEAP.set(Heap { allocations: old.allocations + allocations, peak: old.peak.max(held), held });
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every call goes unchanged to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(1, layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(0, -(layout.size() as isize));
        unsafe { System.dealloc(block, layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(1, size as isize - layout.size() as isize);
        unsafe { System.realloc(block, layout, size) }
    }
}
