//! What is made of finished games: statistics, export files and reviews.

pub mod exchange;
pub mod results;
pub mod review;

#[cfg(test)]
mod tests;
