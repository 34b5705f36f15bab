//! The building blocks of what is kept between visits (docs/stored-data.md).

mod format;
pub mod json;
mod store;

pub use format::{Fields, Format, ReadError, read_board};
pub use store::{ASIDE, Entries, Store, StoreFailed, set_aside};

/// Hashes bytes, to the same number in every release and on every device.
pub fn hash(bytes: &[u8]) -> u64 {
    twox_hash::XxHash64::oneshot(0, bytes)
}

#[cfg(test)]
pub(crate) mod tests;
