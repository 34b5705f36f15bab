//! A game of Rearrange, with no browser and no sentence in it.
//!
//! [`game::Game`] is the state, [`Rules`] what it is played by, and a
//! [`Record`] what is left of it for [`results`] and the [`review`].

pub mod challenge;
pub mod daily;
pub mod export;
pub mod game;
mod goal;
pub mod lessons;
pub mod link;
mod mode;
pub mod pasted;
pub mod picture;
mod record;
pub mod results;
pub mod review;
mod rules;
pub mod settings;
pub mod splits;
pub mod stages;
pub mod stored;
mod timed_move;
pub mod wire;

pub use goal::GameGoal;
pub use mode::Mode;
pub use record::{Flaw, Leg, Record};
pub use rules::Rules;
pub use timed_move::TimedMove;

#[cfg(test)]
#[path = "../../../tests/common/mod.rs"]
mod common;
