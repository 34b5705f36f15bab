//! The coach's module: results and reviews, loaded when first needed.

mod chart;
mod export;
mod import;
mod mistakes;
mod result_list;
mod results_view;
mod review_text;
mod review_view;
mod store;
mod transfer;

use rearrange_ui::{
    Shared,
    seam::{Message, ToCoach},
};
use results_view::ResultsView;
use review_view::ReviewView;
use std::rc::Rc;
use store::ResultStore;
use transfer::Transfer;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

/// The running module, as the loader holds it.
#[wasm_bindgen]
pub struct Part {
    store: Rc<ResultStore>,
    results: Shared<ResultsView>,
    review: Shared<ReviewView>,
    transfer: &'static Transfer,
}

#[wasm_bindgen]
impl Part {
    /// Wakes the controls inside the results and the review.
    #[wasm_bindgen(constructor)]
    pub fn start() -> Self {
        let (store, review) =
            (Rc::new(ResultStore::new()), ReviewView::attach());
        let results = ResultsView::attach(store.clone(), review.handle());
        Self { store, results, review, transfer: Transfer::find() }
    }

    /// Takes a message from the game.
    pub fn receive(
        &self,
        message: &[u8],
        file: JsValue,
    ) -> Result<(), JsError> {
        let (store, transfer) = (self.store.clone(), self.transfer);
        let results = self.results.handle();
        match ToCoach::receive(message)? {
            ToCoach::Follow(rules, look) => {
                results.run(move |view| view.follow(rules, look));
            }
            ToCoach::Refresh => results.run(ResultsView::refresh),
            ToCoach::File(record) => store.add(record),
            ToCoach::Review(record, look) => {
                self.review.handle().run(|view| view.open(record, look));
            }
            ToCoach::Export => {
                spawn_local(
                    async move { export::export(&store, transfer).await },
                );
            }
            ToCoach::Import => spawn_local(async move {
                import::import(&file.into(), &store, transfer).await;
                results.run(ResultsView::refresh);
            }),
        }
        Ok(())
    }
}
