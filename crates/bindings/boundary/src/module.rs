//! What each of the package's modules needs for itself.

use crate::{Thrown, seeded_rng};
use js_sys::JsString;
use rand::rngs::StdRng;
use std::{cell::Cell, hint::black_box};

/// Has the allocator keep so many four-byte words free, if it can.
pub fn reserve(words: usize) {
    let mut block = Vec::<u32>::new();
    if block.try_reserve_exact(words).is_ok() {
        black_box(block);
    }
}

/// Lends the module's generator, which is seeded on first use.
pub fn with_rng<T>(task: impl FnOnce(&mut StdRng) -> T) -> Thrown<T> {
    thread_local! {
        static RNG: Cell<Option<StdRng>> = const { Cell::new(None) };
    }
    let mut rng = RNG.take().map_or_else(seeded_rng, Ok)?;
    let result = task(&mut rng);
    RNG.set(Some(rng));
    Ok(result)
}

/// Copies text in, unless it has more than so many UTF-16 units.
pub fn text_within(text: &JsString, most: usize) -> Option<String> {
    (text.length() as usize <= most).then(|| text.into())
}
