//! A finished game in a link, for a friend to beat (docs/stored-data.md).

mod stored;

use crate::{
    Leg, Record, Rules, TimedMove,
    fragment::{PUNCTUATION, value_in},
    picture::{Crop, Theme},
};
use base64ct::{Base64UrlUnpadded as Base64, Encoding};
use rearrange::{Board, Direction, Move};
use serde::{Deserialize, Serialize};

/// A whole new link is shorter than this, which Chromium's share sheet still takes.
pub const MOST_CHARACTERS: usize = 16_000;
/// The longest link that any release has written.
const MOST_READ: usize = 30_000;
/// Version 2 is version 1 with full stops in its long runs of base64. A link that
/// needs none is still written as version 1, which every release can open.
const VERSION: u32 = 2;
/// The characters between two of those. iMessage cuts a link at a run of over 300.
const RUN: usize = 250;

/// The sender's game, and what it looked like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub record: Record,
    pub was_aided: bool,
    /// A drawing or numbers, which show unless there is a photo.
    pub theme: Theme,
    pub crop: Crop,
    pub numbers: bool,
    /// The bytes of a JPEG, or none.
    pub photo: Vec<u8>,
    /// Whether the link had a photo, and lost some of it on the way.
    pub is_cut: bool,
}

/// Why a challenge cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengeError {
    TooLong,
    Newer,
    /// It is cut short or altered.
    Damaged,
    /// Its moves do not earn its score.
    Unearned,
}

/// Version 1's bytes, in postcard's wire format. This must never change.
#[derive(Serialize, Deserialize)]
struct Version1 {
    goal: String,
    mode: String,
    theme: String,
    zoom: u32,
    crop_x: u32,
    crop_y: u32,
    numbers: bool,
    was_aided: bool,
    ms: u32,
    /// The photo's length, by which a link that was cut short is known.
    photo_bytes: u32,
    /// The columns, then the cells.
    board: Vec<u16>,
    /// For each move: with several holes its tile, then 4 times the
    /// milliseconds since the last, plus 0 to 3 for U, D, L or R.
    moves: Vec<u32>,
}

impl Challenge {
    /// Reads a link's fragment, and replays its game.
    pub fn from_link(fragment: &str) -> Result<Self, ChallengeError> {
        // Neither part ends in punctuation, and a damaged photo is no error.
        let part = |name| {
            let value = value_in(fragment.trim_start_matches('#'), name);
            value
                .unwrap_or_default()
                .trim_end_matches(PUNCTUATION)
                .replace('.', "")
        };
        Self::read(&part("challenge"), &part("photo"))
    }

    /// Reads a link's `challenge` and `photo`.
    fn read(game: &str, photo: &str) -> Result<Self, ChallengeError> {
        use ChallengeError::*;
        if game.len() + photo.len() > MOST_READ {
            return Err(TooLong);
        }
        let (version, game) = game.split_once('-').ok_or(Damaged)?;
        match version.parse() {
            Ok(1..=VERSION) => {}
            Ok(version) if version > VERSION => return Err(Newer),
            _ => return Err(Damaged),
        }
        let bytes = Base64::decode_vec(game).map_err(|_| Damaged)?;
        let link: Version1 =
            postcard::from_bytes(&bytes).map_err(|_| Damaged)?;
        let Version1 { ms, photo_bytes, .. } = link;
        let start = Board::unpack(&link.board).ok_or(Damaged)?;
        let rules =
            Rules::named(&start, &link.goal, &link.mode).ok_or(Newer)?;
        let moves = read_moves(&start, &link.moves).ok_or(Unearned)?;
        let record = Record::alone(rules, Leg { start, moves }, Some(ms));
        record.check_as_score().map_err(|_| Unearned)?;
        let photo = Base64::decode_vec(photo).unwrap_or_default();
        let is_cut = photo.len() != photo_bytes as usize && photo_bytes > 0;
        let theme = match link.theme.parse() {
            // The friend's own photos are not the sender's to name.
            Ok(Theme::Photo(_)) | Err(()) => Theme::default(),
            Ok(theme) => theme,
        };
        Ok(Self {
            record,
            was_aided: link.was_aided,
            theme: if photo_bytes > 0 { Theme::Rows } else { theme },
            crop: Crop::new(link.zoom, link.crop_x, link.crop_y),
            numbers: link.numbers,
            photo: if is_cut || photo_bytes == 0 { Vec::new() } else { photo },
            is_cut,
        })
    }

    /// Writes the link's fragment, with the photo last, where a cut costs least.
    pub fn write(&self) -> String {
        let Self { record, crop, .. } = self;
        let photo_bytes = self.photo.len() as u32;
        let link = Version1 {
            goal: record.rules.goal.name(),
            mode: record.rules.mode.to_string(),
            theme: self.theme.kind().into(),
            zoom: crop.zoom,
            crop_x: crop.x,
            crop_y: crop.y,
            numbers: self.numbers,
            was_aided: self.was_aided,
            ms: record.ms.unwrap_or(0),
            photo_bytes,
            board: record.start.pack(),
            moves: write_moves(record),
        };
        let mut bytes = postcard::to_allocvec(&link).unwrap_or_default();
        // Chat apps take a last `_` or `-` for punctuation, and this rules both out.
        bytes.push(0);
        let mut text = encode(&bytes);
        if photo_bytes > 0 {
            text += &format!("&photo={}", encode(&self.photo));
        }
        format!(
            "#challenge={}-{text}",
            if text.contains('.') { VERSION } else { 1 }
        )
    }

    /// Gives the bytes that a photo may take, in a link after some address.
    pub fn room_for_photo(&self, address: &str) -> usize {
        let taken = address.len() + self.write().len() + 16;
        MOST_CHARACTERS.saturating_sub(taken) * RUN / (RUN + 1) / 4 * 3
    }
}

/// Writes bytes in base64, with a full stop between its runs.
fn encode(bytes: &[u8]) -> String {
    let text = Base64::encode_string(bytes);
    let runs: Vec<_> =
        text.as_bytes().chunks(RUN).map(String::from_utf8_lossy).collect();
    runs.join(".")
}

/// Writes a game's moves as numbers.
fn write_moves(record: &Record) -> Vec<u32> {
    let (mut numbers, mut last) = (Vec::new(), 0);
    for TimedMove { slide, ms, .. } in &record.moves {
        if record.rules.holes > 1 {
            numbers.push(slide.tile.into());
        }
        let pause = ms.saturating_sub(last).min(u32::MAX >> 2);
        numbers.push(pause << 2 | slide.direction as u32);
        last = *ms;
    }
    numbers
}

/// Reverses [`write_moves`], if the moves are legal.
fn read_moves(start: &Board, numbers: &[u32]) -> Option<Vec<TimedMove>> {
    let (mut board, mut moves, mut ms) = (start.clone(), Vec::new(), 0u32);
    for numbers in numbers.chunks(start.holes().len().min(2)) {
        let code = *numbers.last()?;
        let direction = Direction::ALL[code as usize & 3];
        let slide = match numbers {
            &[tile, _] => Move { tile: tile.try_into().ok()?, direction },
            _ => board.move_into(board.holes()[0], direction)?,
        };
        board.slide(slide)?;
        ms = ms.checked_add(code >> 2)?;
        moves.push(TimedMove::own(slide, ms));
    }
    Some(moves)
}

#[cfg(test)]
mod tests;
