//! The module that reads a challenge link, and replays its game before the
//! score is believed.

use rearrange_model::challenge::{Challenge, ChallengeError, Invitation};
use rearrange_ui::{
    Messages, Topic,
    seam::{Message, ToChallenge, ToGame},
    words,
};
use wasm_bindgen::prelude::*;

/// The running module, as the loader holds it.
#[wasm_bindgen]
pub struct Part(&'static Messages);

#[wasm_bindgen]
impl Part {
    /// Finds the place for messages.
    #[wasm_bindgen(constructor)]
    pub fn start() -> Self {
        Self(Messages::find())
    }

    /// Takes a link from the game, and answers with its challenge or with none.
    pub fn receive(&self, message: &[u8]) -> Result<(), JsError> {
        let ToChallenge(fragment) = ToChallenge::receive(message)?;
        let read = Challenge::from_link(&fragment)
            .inspect_err(|&error| self.0.alert(Topic::Board, &refusal(error)));
        let sent = read.map(|challenge| Invitation::of(&challenge).write());
        ToGame::Challenged(sent.unwrap_or_default()).send();
        Ok(())
    }
}

/// Says why a challenge cannot be opened.
fn refusal(error: ChallengeError) -> String {
    let (start, cause) = match error {
        ChallengeError::Damaged => (
            words::LINK_DAMAGED,
            "It may have been cut short: ask your friend to send it again.",
        ),
        ChallengeError::Unearned => (
            words::LINK_DAMAGED,
            "Its moves do not solve its board in the time that it claims.",
        ),
        ChallengeError::TooLong => {
            ("", "The link is too long: over 30,000 characters.")
        }
        ChallengeError::Newer => (
            "",
            "The link comes from a newer version of Rearrange: go online, \
             reload, and open it again.",
        ),
    };
    format!("{start}{cause}")
}
