//! Work that takes time: reading and writing the database, files and pictures.
//!
//! Each task is an async function of a [`Platform`]. It knows nothing of the
//! model, and gives its outcome as plain data for the model to act on.

pub mod backup;
pub mod export;
pub mod import;
pub mod listing;
pub mod photos;
pub mod result_store;
pub mod toy_photo;

use crate::platform::Platform;

/// The longest that an import or an export keeps the page from drawing.
const SLICE_MS: f64 = 25.0;
/// The same, for work that may go on while the player is moving.
const QUIET_SLICE_MS: f64 = 6.0;

/// Cuts long work into slices, between which the page can draw.
struct Slices<'a, P> {
    platform: &'a P,
    length_ms: f64,
    end: f64,
}

impl<'a, P: Platform> Slices<'a, P> {
    /// Starts the first slice.
    fn new(platform: &'a P, length_ms: f64) -> Self {
        Self { platform, length_ms, end: platform.now() + length_ms }
    }

    /// Pauses if the present slice is used up, and says whether it was.
    async fn pause_if_due(&mut self) -> bool {
        let is_due = self.platform.now() > self.end;
        if is_due {
            self.platform.pause().await;
            self.end = self.platform.now() + self.length_ms;
        }
        is_due
    }
}
