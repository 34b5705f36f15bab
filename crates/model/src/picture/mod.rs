//! The arithmetic of pictures: which one, how big, what part, how alike.

mod crop;
mod crops;
mod likeness;
mod limits;
pub mod svg;
mod theme;

pub use crop::{Crop, Rectangle};
pub use crops::Crops;
pub use likeness::{SAMPLES, has_alike_tiles};
pub use limits::{
    Refusal, check_bytes, check_header, check_pixels, is_modest_jpeg, kept_size,
};
pub use theme::Theme;

#[cfg(test)]
mod tests;
