//! The module for the player's photos, and for comparing tiles.

mod canvas;
mod gallery;
mod intake;
mod likeness;
mod sharing;
mod stored;
mod vector;

use gallery::Gallery;
use rearrange_model::challenge::Challenge;
use rearrange_ui::{
    Shared,
    seam::{Message, ToCoach, ToGame, ToPictures},
};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

/// The running module, as the loader holds it.
#[wasm_bindgen]
pub struct Part(Shared<Gallery>);

#[wasm_bindgen]
impl Part {
    /// Wakes the gallery's own controls.
    #[wasm_bindgen(constructor)]
    pub fn start() -> Self {
        Self(Gallery::attach())
    }

    /// Takes a message from the game.
    pub fn receive(
        &self,
        message: &[u8],
        file: JsValue,
    ) -> Result<(), JsError> {
        let gallery = self.0.handle();
        match ToPictures::receive(message)? {
            ToPictures::List(theme) => {
                spawn_local(gallery::list(gallery, theme))
            }
            ToPictures::Take => {
                spawn_local(gallery::take(gallery, file.into()))
            }
            ToPictures::Shrink { number, look, size, most_bytes } => {
                spawn_local(async move {
                    let jpeg = sharing::shrink(&look, size, most_bytes).await;
                    ToCoach::Shrunk { number, jpeg }.send();
                })
            }
            ToPictures::Open { number, link } => spawn_local(async move {
                let jpeg = Challenge::from_link(&link)
                    .map(|sent| sent.photo)
                    .unwrap_or_default();
                ToGame::Opened { number, photo: sharing::open(&jpeg).await }
                    .send();
            }),
            ToPictures::Compare { number, look, rules } => {
                spawn_local(async move {
                    let has_alike_tiles = likeness::compare(&look, rules).await;
                    ToGame::Compared { number, has_alike_tiles }.send();
                })
            }
        }
        Ok(())
    }
}
