//! What is made of finished games: statistics, export files and reviews.

pub mod exchange;
pub mod results;
pub mod review;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
