//! Work that a script has started in a worker.

use super::wait;
use js_sys::Promise;
use wasm_bindgen::prelude::*;

impl Call {
    /// Waits for the outcome. Dropping the future stops the work.
    pub async fn finish(self) -> Result<JsValue, JsValue> {
        let running = Running(self);
        wait(running.0.answer()).await
    }
}

/// Work that stops when this is dropped.
struct Running(Call);

impl Drop for Running {
    /// Stops the work, if it is still going on.
    fn drop(&mut self) {
        self.0.cancel();
    }
}

#[wasm_bindgen]
extern "C" {
    /// The script's side of the work, as `js/app/solver.ts` declares it.
    pub type Call;

    /// Gives the promise of the outcome.
    #[wasm_bindgen(method, getter)]
    fn answer(this: &Call) -> Promise;

    /// Stops the work, after which it reports nothing more.
    #[wasm_bindgen(method)]
    fn cancel(this: &Call);
}
