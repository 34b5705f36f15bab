//! What the pages' modules share: the board, elements, messages and words.

pub mod board;
pub mod database;
pub mod dom;
mod elements;
mod messages;
pub mod seam;
mod shared;
pub mod solver;
mod storage;
pub mod words;

pub use elements::{Dialog, Field, Finder, Kind};
pub use messages::{Messages, Topic};
pub use shared::{Handle, Shared};
pub use storage::LocalStore;

/// The standard allocator would add 2 KB to each module's download.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc =
    talc::wasm::new_wasm_dynamic_allocator();
