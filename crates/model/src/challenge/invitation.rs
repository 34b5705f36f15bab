//! What a game needs of a challenge. Reading the link takes too much code for a
//! first load, so another module does that, and this is what is stored.

use super::Challenge;
use crate::{
    Rules,
    picture::{Crop, Theme},
    stored::{Format, ReadError},
};
use rearrange::Board;

const FORMAT: Format = Format { kind: "challenge", migrations: &[] };

/// A challenge whose score has been checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub start: Board,
    pub rules: Rules,
    pub moves: usize,
    pub ms: u32,
    pub theme: Theme,
    pub crop: Crop,
    pub numbers: bool,
    pub has_photo: bool,
    pub is_cut: bool,
    /// The link's fragment, for [`Challenge::from_link`].
    pub link: String,
}

impl Invitation {
    /// Sums a challenge up.
    pub fn of(challenge: &Challenge) -> Self {
        let Challenge { record, theme, crop, numbers, is_cut, .. } = challenge;
        Self {
            start: record.start.clone(),
            rules: record.rules.clone(),
            moves: record.moves.len(),
            ms: record.ms.unwrap_or(0),
            theme: *theme,
            crop: *crop,
            numbers: *numbers,
            has_photo: !challenge.photo.is_empty(),
            is_cut: *is_cut,
            link: challenge.write(),
        }
    }

    /// Writes the stored form.
    pub fn write(&self) -> String {
        FORMAT.write(&[
            ("goal", &self.rules.goal.name()),
            ("mode", &self.rules.mode),
            ("start", &self.start),
            ("moves", &self.moves),
            ("ms", &self.ms),
            ("theme", &self.theme),
            ("crop", &self.crop),
            ("numbers", &self.numbers),
            ("photo", &self.has_photo),
            ("cut", &self.is_cut),
            ("link", &self.link),
        ])
    }

    /// Reads the stored form.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        let fields = FORMAT.read(text)?;
        let (start, rules) = Rules::read(&fields)?;
        Ok(Self {
            start,
            rules,
            moves: fields.get("moves")?,
            ms: fields.get("ms")?,
            theme: fields.get("theme")?,
            crop: fields.get("crop")?,
            numbers: fields.get("numbers")?,
            has_photo: fields.get("photo")?,
            is_cut: fields.get("cut")?,
            link: fields.get("link")?,
        })
    }
}
