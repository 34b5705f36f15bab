//! A search's memory must not grow with its length.
#![cfg(not(target_arch = "wasm32"))]

use peak_alloc::PeakAlloc;
use rearrange::{Search, Solver};

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

#[test]
fn a_long_search_holds_no_more_than_a_short_one() {
    // A corridor in reverse takes hours to prove.
    let board = "0 15/14 13/12 11/10 9/8 7/6 5/4 3/2 1".parse().unwrap();
    let (mut search, mut solver) =
        (Search::new(&board).unwrap(), Solver::default());
    let mut slices = 0..3000;
    solver.run(&mut search, |_| slices.next().is_some());
    assert!(!search.is_optimal());
    assert!(MEMORY.peak_usage() < 32 << 20, "{}", MEMORY.peak_usage());
}
