//! A seeded maker of images of boards, as screenshots and photos show them.
//!
//! [`Scene`] is a whole image with its right answer, for tests and benchmarks.
//! [`window`] is one tile's number, for training.

mod camera;
mod lettering;
mod materials;
mod paint;
mod scene;
mod style;
mod window;

pub use materials::Materials;
pub use scene::{Recipe, Scene};
pub use window::window;

/// The source of all chance here. The same seed makes the same image.
pub type Dice = rand::rngs::StdRng;
