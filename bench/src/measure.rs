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

/// One measurement from each of several rounds.
#[derive(Clone, Default)]
pub struct Rounds(pub Vec<f64>);

impl Rounds {
    /// Its ratio to another, round by round.
    pub fn over(&self, other: &Self) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(ours, theirs)| ours / theirs).collect())
    }

    pub fn times(&self, factor: f64) -> Self {
        Self(self.0.iter().map(|value| value * factor).collect())
    }

    /// The least, the median and the greatest.
    pub fn spread(&self) -> [f64; 3] {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        [0, sorted.len() / 2, sorted.len() - 1].map(|at| sorted[at])
    }
}

/// A count, which is the same every time.
impl From<f64> for Rounds {
    fn from(value: f64) -> Self {
        Self(vec![value])
    }
}

/// Measures each contestant several times. They take turns, so that a busy spell on the machine
/// falls on all alike.
pub fn rounds<T>(count: usize, contestants: &[T], measure: impl Fn(&T) -> f64) -> Vec<Rounds> {
    let mut all = vec![Rounds::default(); contestants.len()];
    for _ in 0..count {
        for (rounds, contestant) in all.iter_mut().zip(contestants) {
            rounds.0.push(measure(contestant));
        }
    }
    all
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
