//! All that the app knows and decides, with no browser in it.
//!
//! The modules form four layers, each of which uses only those before it:
//!
//! 1. The domain: a [`game::Game`], the [`Rules`] that it is played by, the
//!    [`Record`] that is left of it, and their stored forms.
//! 2. [`tasks`]: work that takes time, written against a
//!    [`platform::Platform`].
//! 3. [`state`]: the [`state::Model`] behind the pages, and the actions that
//!    change it.
//! 4. [`program`]: the loop that joins a model to a platform and a view.

pub mod board_state;
pub mod challenge;
pub mod daily;
pub mod export;
mod fragment;
pub mod game;
mod goal;
pub mod grids;
pub mod journey;
pub mod lessons;
pub mod link;
mod mode;
pub mod pasted;
pub mod picture;
pub mod platform;
pub mod program;
mod record;
mod recovery;
pub mod results;
pub mod review;
mod rules;
pub mod settings;
mod snapshot;
pub mod solver;
pub mod splits;
pub mod stages;
pub mod state;
pub mod stored;
pub mod tasks;
pub mod text;
mod timed_move;
pub mod toy;

pub use goal::GameGoal;
pub use mode::Mode;
pub use record::{Flaw, Leg, Record};
pub use rules::Rules;
pub use snapshot::Snapshot;
pub use timed_move::TimedMove;

#[cfg(test)]
#[path = "../../../tests/common/mod.rs"]
mod common;
