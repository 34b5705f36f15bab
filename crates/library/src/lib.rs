//! The library's module. `js/library/` wraps it in plain JavaScript objects.

pub mod arrangements;
pub mod card;
pub mod deque;
pub mod generate;
pub mod puzzle;
pub mod text;

use js_sys::JsString;
use rand::rngs::StdRng;
use rearrange_boundary::{Thrown, seeded_rng};
use std::{cell::Cell, hint::black_box};
use wasm_bindgen::prelude::*;

/// Has the allocator keep so many four-byte words free, if it can.
#[wasm_bindgen]
pub fn reserve(words: usize) {
    let mut block = Vec::<u32>::new();
    if block.try_reserve_exact(words).is_ok() {
        black_box(block);
    }
}

/// Lends the module's generator, which is seeded on first use.
fn with_rng<T>(task: impl FnOnce(&mut StdRng) -> T) -> Thrown<T> {
    thread_local! {
        static RNG: Cell<Option<StdRng>> = const { Cell::new(None) };
    }
    let mut rng = RNG.take().map_or_else(seeded_rng, Ok)?;
    let result = task(&mut rng);
    RNG.set(Some(rng));
    Ok(result)
}

/// Copies text in, unless it has more than so many UTF-16 units.
fn text_within(text: &JsString, most: usize) -> Option<String> {
    (text.length() as usize <= most).then(|| text.into())
}
