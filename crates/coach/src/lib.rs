//! The coach's module: results, reviews and wins, loaded when first needed.

mod chart;
mod digests;
mod export;
mod import;
mod mistakes;
mod paste;
mod reading;
mod result_figures;
mod result_list;
mod results_view;
mod review_extras;
mod review_text;
mod review_view;
mod share;
mod split_text;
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
use review_view::{Player, ReviewView};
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
    paste: &'static paste::Paste,
}

#[wasm_bindgen]
impl Part {
    /// Wakes the controls of the results, the review and the win.
    #[wasm_bindgen(constructor)]
    pub fn start() -> Self {
        let (store, share) = (Rc::new(ResultStore::new()), ShareView::attach());
        let review = ReviewView::attach(share.handle());
        let results = ResultsView::attach(store.clone(), review.handle());
        let win =
            WinView::attach(store.clone(), review.handle(), share.handle());
        Self {
            store,
            results,
            _review: review,
            share,
            win,
            transfer: Transfer::find(),
            paste: paste::Paste::find(),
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
            ToCoach::File(record) => results.run(|view| view.add(record)),
            ToCoach::Review(record, was_aided) => results.run(move |view| {
                view.review(record, Player::Own { was_aided })
            }),
            ToCoach::ReviewPasted => {
                let paste = self.paste;
                results.run(move |view| {
                    let goal =
                        view.scene.as_ref().map(|scene| &scene.rules.goal);
                    if let Some(record) =
                        goal.and_then(|goal| paste.read(goal, store.messages))
                    {
                        view.review(record, Player::Unknown);
                    }
                });
            }
            ToCoach::Win(win) => {
                self.win.handle().run(|view| view.show(win.map(|win| *win)))
            }
            ToCoach::Shrunk { number, jpeg } => {
                self.share
                    .handle()
                    .run(move |view| view.take_photo(number, jpeg));
            }
            ToCoach::Export => spawn_local(async move {
                export::export(export::JSON, &store, transfer).await
            }),
            ToCoach::ExportCsv => spawn_local(async move {
                export::export(export::CSV, &store, transfer).await
            }),
            ToCoach::Import => spawn_local(async move {
                import::import(&file.into(), &store, transfer).await;
                results.run(ResultsView::refresh);
            }),
        }
        Ok(())
    }
}
