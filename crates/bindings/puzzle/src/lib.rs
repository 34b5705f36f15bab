//! The package's puzzles. `js/library/` wraps them in plain JavaScript objects.

pub mod generate;
pub mod puzzle;
pub mod table;
pub mod text;

use wasm_bindgen::prelude::*;

/// Has the allocator keep so many four-byte words free, for the puzzles' pool.
#[wasm_bindgen]
pub fn reserve_for_puzzles(words: usize) {
    rearrange_boundary::reserve(words);
}
