//! The tutor's module: coaches by the human method, and lists a solution's steps.

mod lesson_text;
mod steps;
mod tutor;
mod wording;

use rearrange_boundary::unpack;
use rearrange_ui::{
    Shared,
    seam::{Message, ToTutor},
};
use steps::Steps;
use tutor::Tutor;
use wasm_bindgen::prelude::*;

/// The running module, as the loader holds it.
#[wasm_bindgen]
pub struct Part {
    tutor: Tutor,
    steps: Shared<Steps>,
}

#[wasm_bindgen]
impl Part {
    /// Finds the tutor's place on the page, and wakes the steps' buttons.
    #[wasm_bindgen(constructor)]
    pub fn start() -> Self {
        Self { tutor: Tutor::new(), steps: Steps::attach() }
    }

    /// Takes a message from the game.
    pub fn receive(&mut self, message: &[u8]) -> Result<(), JsError> {
        let steps = self.steps.handle();
        match ToTutor::receive(message)? {
            ToTutor::Follow(position) => {
                self.tutor.follow(&position);
                steps.run(move |steps| steps.follow(&position));
            }
            ToTutor::Steps(board, moves, optimal) => {
                steps.run(move |steps| {
                    steps.show(board, unpack(&moves), optimal)
                });
            }
        }
        Ok(())
    }
}
