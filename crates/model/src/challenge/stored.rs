//! The form in which a saved game keeps its challenge (docs/stored-data.md).

use super::Challenge;
use crate::stored::{Format, ReadError};

const FORMAT: Format = Format { kind: "challenge", migrations: &[] };

impl Challenge {
    /// Writes the stored form: the link, and a summary of what it says.
    pub fn to_stored(&self) -> String {
        let record = &self.record;
        FORMAT.write(&[
            ("goal", &record.rules.goal.name()),
            ("mode", &record.rules.mode),
            ("start", &record.start),
            ("moves", &record.moves.len()),
            ("ms", &record.ms.unwrap_or(0)),
            ("theme", &self.theme),
            ("crop", &self.crop),
            ("numbers", &self.numbers),
            ("photo", &!self.photo.is_empty()),
            ("cut", &self.is_cut),
            ("link", &self.write()),
        ])
    }

    /// Reads the stored form. Its link holds everything but whether the link
    /// that the player opened had been cut short.
    pub fn from_stored(text: &str) -> Result<Self, ReadError> {
        let fields = FORMAT.read(text)?;
        let challenge = Self::from_link(fields.text("link")?);
        let challenge = challenge.map_err(|_| ReadError::Damaged)?;
        Ok(Self { is_cut: fields.get("cut")?, ..challenge })
    }
}
