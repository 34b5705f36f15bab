//! The messages between the game page's modules, which share no memory.
//!
//! Each module's messages are one enum, declared here for both sides.
//! `js/game/host.ts` carries them as bytes, and loads a module for its first.

use crate::board::Look;
use rearrange::Board;
use rearrange_play::{Record, Rules, picture::Theme};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;

/// What the lazy modules tell the game.
#[derive(Serialize, Deserialize)]
pub enum ToGame {
    /// Starts an unranked game.
    Play(#[serde(with = "rearrange_play::wire::board")] Board, Rules),
    /// These are the player's photos, as far as they can be read.
    Photos(Vec<Photo>),
    /// The player has just chosen this one, which is stored or could not be.
    PhotoTaken {
        id: u64,
        is_stored: bool,
    },
    PhotoRemoved(u64),
    /// Answers the [`ToPictures::Compare`] with this number.
    Compared {
        number: u32,
        has_alike_tiles: Option<bool>,
    },
}

/// What the module for results and reviews is told.
#[derive(Serialize, Deserialize)]
pub enum ToCoach {
    /// The game has these rules and this look.
    Follow(Rules, Look),
    /// The results in view may be out of date.
    Refresh,
    File(Record),
    Review(Record, Look),
    Export,
    /// Comes with the file.
    Import,
}

/// What the module for photos is told.
#[derive(Serialize, Deserialize)]
pub enum ToPictures {
    /// Asks for the stored photos, and says which theme is in use.
    List(Theme),
    /// Comes with the file.
    Take,
    /// Asks whether two tiles look alike.
    Compare { number: u32, look: Look, rules: Rules },
}

/// One of the player's photos, ready to show.
#[derive(Clone, Serialize, Deserialize)]
pub struct Photo {
    pub id: u64,
    pub url: String,
    /// The width over the height.
    pub aspect: f64,
}

#[wasm_bindgen(raw_module = "js/game/host.ts")]
extern "C" {
    /// Hands a module a message, and perhaps a file.
    fn post(part: &str, message: &[u8], file: &JsValue);
}

/// The messages that one module takes.
pub trait Message: Serialize + DeserializeOwned {
    /// The module's name.
    const PART: &str;

    /// Sends the message, which arrives after the present task.
    fn send(&self) {
        self.send_with(&JsValue::UNDEFINED);
    }

    /// Sends the message with a file.
    fn send_with(&self, file: &JsValue) {
        if let Ok(bytes) = postcard::to_allocvec(self) {
            post(Self::PART, &bytes, file);
        }
    }

    /// Reads a message, or throws if the sender is of another release.
    fn receive(bytes: &[u8]) -> Result<Self, JsError> {
        let message = postcard::from_bytes(bytes);
        message.map_err(|_| JsError::new("The modules do not match"))
    }
}

impl Message for ToGame {
    const PART: &str = "game";
}

impl Message for ToCoach {
    const PART: &str = "coach";
}

impl Message for ToPictures {
    const PART: &str = "pictures";
}
