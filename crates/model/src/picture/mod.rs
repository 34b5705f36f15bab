//! The arithmetic of pictures: which one, how big, what part, how alike.

mod crop;
mod crops;
mod likeness;
mod limits;
mod look;
pub mod svg;
mod theme;

pub use crop::{Crop, Rectangle};
pub use crops::Crops;
pub use likeness::{SAMPLES, has_alike_tiles};
pub use limits::{
    PictureError, check_bytes, check_header, check_pixels, is_modest_jpeg,
    kept_size,
};
pub use look::{Face, Image, Look};
pub use theme::Theme;

#[cfg(test)]
mod tests;
