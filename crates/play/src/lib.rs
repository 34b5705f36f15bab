//! A game of Rearrange, with no browser in it.

pub mod coach;
pub mod game;
pub mod picture;
pub mod stored;
pub mod words;

#[cfg(test)]
#[path = "../../../tests/common/mod.rs"]
mod common;
