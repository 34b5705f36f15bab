//! The library's module. `js/library/` wraps it in plain JavaScript objects.

pub mod arrangements;
pub mod card;
pub mod deque;
pub mod puzzle;

use rand::rngs::StdRng;
use rearrange_boundary::{Thrown, seeded_rng};
use std::cell::Cell;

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
