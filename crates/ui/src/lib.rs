//! What the two modules of `game.html` share.

pub mod board_view;
pub mod dom;
pub mod host;
pub mod message;
pub mod storage;
