//! What the app and the custom element share: the board component, typed
//! elements, the small store and the look-up of messages.

pub mod board;
mod dialog;
pub mod dom;
mod elements;
mod memo;
mod properties;
mod shared;
mod storage;
mod words;

pub use dialog::Dialog;
pub use elements::{Field, Kind, find};
pub use memo::Memo;
pub use shared::{Handle, Shared};
pub use storage::LocalStore;
pub use words::{locale, words};
