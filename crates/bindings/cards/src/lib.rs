//! The package's cards and deques. `js/library/` wraps them in plain JavaScript objects.

pub mod card;
pub mod deque;

use wasm_bindgen::prelude::*;

/// Has the allocator keep so many four-byte words free, for the deques' pool.
#[wasm_bindgen]
pub fn reserve_for_deques(words: usize) {
    rearrange_boundary::reserve(words);
}
