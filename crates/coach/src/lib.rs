//! The coach's module: results, reviews and wins, loaded when first needed.

mod chart;
mod export;
mod import;
mod mistakes;
mod result_list;
mod results_view;
mod review_text;
mod review_view;
mod share;
mod stage_table;
mod store;
mod transfer;
mod win_text;
mod win_view;

use rearrange_ui::{
    Shared,
    seam::{Message, ToCoach},
};
use results_view::ResultsView;
use review_view::ReviewView;
use share::ShareView;
use std::rc::Rc;
use store::ResultStore;
use transfer::Transfer;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use win_view::WinView;

/// The running module, as the loader holds it.
#[wasm_bindgen]
pub struct Part {
    store: Rc<ResultStore>,
    results: Shared<ResultsView>,
    _review: Shared<ReviewView>,
    share: Shared<ShareView>,
    win: Shared<WinView>,
    transfer: &'static Transfer,
}

#[wasm_bindgen]
impl Part {
    /// Wakes the controls of the results, the review and the win.
    #[wasm_bindgen(constructor)]
    pub fn start() -> Self {
        let (store, review) =
            (Rc::new(ResultStore::new()), ReviewView::attach());
        let results = ResultsView::attach(store.clone(), review.handle());
        let share = ShareView::attach();
        let win =
            WinView::attach(store.clone(), review.handle(), share.handle());
        Self {
            store,
            results,
            _review: review,
            share,
            win,
            transfer: Transfer::find(),
        }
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
            ToCoach::Follow(scene) => {
                let copy = Some(scene.clone());
                self.win.handle().run(|view| view.scene = copy);
                results.run(|view| view.follow(scene));
            }
            ToCoach::Refresh => results.run(ResultsView::refresh),
            ToCoach::File(record) => store.add(record),
            ToCoach::Review(record) => results.run(|view| view.review(record)),
            ToCoach::Win(win) => {
                self.win.handle().run(|view| view.show(win.map(|win| *win)))
            }
            ToCoach::Shrunk { number, jpeg } => {
                self.share
                    .handle()
                    .run(move |view| view.take_photo(number, jpeg));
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
