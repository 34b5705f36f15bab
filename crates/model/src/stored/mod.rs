//! The building blocks of what is kept between visits (docs/stored-data.md).

mod format;
mod store;

pub use format::{Fields, Format, ReadError, read_board};
pub use store::{Store, StoreFailed, set_aside};

#[cfg(test)]
pub(crate) mod tests;
