//! The messages between the game page's modules, which share no memory.
//!
//! Each module's messages are one enum, declared here for both sides.
//! `js/game/host.ts` carries them as bytes, and loads a module for its first.

use crate::board::{Look, Teaching};
use rearrange::{Board, Size};
use rearrange_model::{
    GameGoal, Record, Rules, game::Occasion, picture::Theme, splits::SplitsBy,
    wire,
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;

/// What the lazy modules tell the game.
#[derive(Serialize, Deserialize)]
pub enum ToGame {
    /// Starts an unranked game.
    Play(#[serde(with = "wire::board")] Board, Rules),
    /// The reader has found this board in the Board field, or in a file.
    Typed {
        #[serde(with = "wire::board")]
        board: Board,
        /// What a second board of the text was.
        goal: Option<GameGoal>,
        is_file: bool,
    },
    /// The reader has found this board in a link to a goal.
    Linked(#[serde(with = "wire::board")] Board, GameGoal),
    /// A link held the challenge with this stored form, or none.
    Challenged(String),
    /// The reader has found no board, and has said why.
    Unread,
    /// Starts a game with the tutor.
    Practise(#[serde(with = "wire::board")] Board),
    /// Answers the [`Position`] with this number.
    Teaching {
        number: u32,
        marks: Option<Teaching>,
    },
    /// Answers the [`ToPictures::Open`] with this number.
    Opened {
        number: u32,
        photo: Option<Photo>,
    },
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

/// What the module for results, reviews and wins is told.
#[derive(Serialize, Deserialize)]
pub enum ToCoach {
    Follow(Scene),
    /// The results in view may be out of date.
    Refresh,
    File(Record),
    /// Reviews a game, which may have had help.
    Review(Record, bool),
    /// Reviews what is in the box for a scramble and its solution.
    ReviewPasted,
    /// Shows a win in Play, or takes it away.
    Win(Option<Box<Win>>),
    /// Answers the [`ToPictures::Shrink`] with this number.
    Shrunk {
        number: u32,
        jpeg: Option<Vec<u8>>,
    },
    Export,
    ExportCsv,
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
    /// Asks for a JPEG, for a link, of what a board shows.
    Shrink {
        number: u32,
        look: Look,
        #[serde(with = "wire::size")]
        size: Size,
        most_bytes: usize,
    },
    /// Asks for the photo that came in a link.
    Open { number: u32, link: String },
    /// Asks whether two tiles look alike.
    Compare { number: u32, look: Look, rules: Rules },
}

/// What the module that reads boards is told.
#[derive(Serialize, Deserialize)]
pub enum ToReader {
    /// Only loads the module, ahead of its use.
    Wake,
    Text(String),
    Link(String, GameGoal),
    /// Comes with the file.
    File,
}

/// A link's fragment, for the module that reads challenges.
#[derive(Serialize, Deserialize)]
pub struct ToChallenge(pub String);

/// What the tutor's module is told.
#[derive(Serialize, Deserialize)]
pub enum ToTutor {
    Follow(Position),
    /// Lists a board's solution, in packed moves, which may be a shortest one.
    Steps(#[serde(with = "wire::board")] Board, Vec<u16>, bool),
}

/// What the game is played by, and how it is shown.
#[derive(Clone, Serialize, Deserialize)]
pub struct Scene {
    /// Those that a scramble would have.
    pub rules: Rules,
    pub theme: Theme,
    pub look: Look,
    pub is_play: bool,
    pub session: u64,
    pub splits_by: SplitsBy,
}

/// A won game.
#[derive(Clone, Serialize, Deserialize)]
pub struct Win {
    pub record: Record,
    pub occasion: Occasion,
    pub was_aided: bool,
    pub is_ranked: bool,
    /// Whether its last move has just been made.
    pub is_fresh: bool,
}

/// How the board stands, and whether the tutor is wanted.
#[derive(Serialize, Deserialize)]
pub struct Position {
    pub number: u32,
    #[serde(with = "wire::board")]
    pub board: Board,
    pub rules: Rules,
    /// The moves made and not undone.
    pub moves: usize,
    /// Whether it is another game's than the last position.
    pub is_new: bool,
    pub is_taught: bool,
    pub shows_moves: bool,
    pub lesson: Option<usize>,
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

impl Message for ToTutor {
    const PART: &str = "tutor";
}

impl Message for ToReader {
    const PART: &str = "reader";
}

impl Message for ToChallenge {
    const PART: &str = "challenge";
}
