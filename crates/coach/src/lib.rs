//! The coach's module: results and reviews, loaded when first needed.

mod chart;
mod files;
mod results_view;
mod review_text;
mod review_view;
mod shelf;

use rearrange_play::stored::Record;
use rearrange_ui::host::Host;
use wasm_bindgen::prelude::*;

/// Wakes the controls inside the results and the review.
#[wasm_bindgen]
pub fn start_coach(host: Host) {
    host.install();
    results_view::attach();
    review_view::attach();
}

/// Carries out a command from the game's module.
#[wasm_bindgen]
pub async fn command_coach(command: String, argument: JsValue) {
    let record = argument.as_string().and_then(|text| Record::read(&text).ok());
    match (command.as_str(), record) {
        ("review", Some(record)) => return review_view::open(record),
        ("record", Some(record)) => shelf::add(record),
        ("export", _) => return files::export().await,
        ("import", _) => files::import(&argument.unchecked_into()).await,
        _ => {}
    }
    results_view::refresh().await;
}
