//! Shows the progress of an import or an export, and keeps the page alive.

use js_sys::Promise;
use rearrange_ui::{
    Messages, Topic,
    dom::{self, El, set_property},
    elements,
};
use wasm_bindgen::prelude::*;

/// The longest that a piece of work keeps the page from drawing.
pub const SLICE_MS: f64 = 25.0;
/// The same, for work that may go on while the player is moving.
pub const QUIET_MS: f64 = 6.0;

elements! {
    /// The progress bar, which shows while a transfer runs.
    pub struct Transfer { transfer_progress: El }
}

/// A running transfer, which ends when this is dropped.
pub struct Running {
    bar: &'static El,
    pub messages: &'static Messages,
}

#[wasm_bindgen(raw_module = "js/game/tasks.ts")]
extern "C" {
    /// Lets the page draw and listen.
    #[wasm_bindgen(js_name = nextTask)]
    fn next_task() -> Promise;
}

impl Transfer {
    /// Starts a transfer with some words, unless one is running.
    pub fn begin(
        &'static self,
        messages: &'static Messages,
        text: &str,
    ) -> Option<Running> {
        let bar = &self.transfer_progress;
        if !bar.has("hidden") {
            let text =
                "An import or export is still running: try again after it.";
            messages.alert(Topic::Results, text);
            return None;
        }
        bar.flag("value", false).show(true);
        messages.dismiss();
        messages.note(Topic::Results, text);
        Some(Running { bar, messages })
    }
}

impl Running {
    /// Gives a function that shows the share of the work done, from 0 to 1.
    pub fn meter(&self) -> impl Fn(f64) + 'static {
        let bar = self.bar;
        move |share| set_property(&bar.0, "value", &share.min(1.0).into())
    }
}

impl Drop for Running {
    /// Hides the progress bar.
    fn drop(&mut self) {
        self.bar.show(false);
    }
}

/// Lets the page draw and listen before the work goes on.
pub async fn pause() {
    let _ = dom::wait(next_task()).await;
}
