//! What the player has chosen, and its stored form (docs/stored-data.md).

use crate::{
    picture::{Crop, Theme},
    stored::{Fault, Sheet},
};
use std::ops::RangeInclusive;

/// The sheet's key.
pub const KEY: &str = "rearrange.settings";

/// The steps that Shuffle accepts.
pub const SHUFFLE_STEPS: RangeInclusive<usize> = 1..=20;

/// The choices that outlast a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub shuffle_steps: usize,
    /// A CSS colour, or empty.
    pub background: String,
    pub theme: Theme,
    /// Kept apart, so that a look at the gallery keeps the photo's framing.
    pub photo_crop: Crop,
    pub drawing_crop: Crop,
    /// The player's own say; alike tiles turn numbers on without it.
    pub numbers: bool,
    /// The theme and board on which the player turned those off again.
    pub no_numbers_on: String,
    pub hide_clock: bool,
    pub whole_rows: bool,
    pub hover: bool,
    /// The playback's speed, from 1 to 10.
    pub speed: usize,
}

impl Settings {
    /// Reads the stored form.
    pub fn read(text: &str) -> Result<Self, Fault> {
        let sheet = Sheet::read("settings", text)?;
        Ok(Self {
            shuffle_steps: sheet.get("shuffle-steps")?,
            background: sheet.text("background")?.into(),
            theme: Theme::named(sheet.text("theme")?).ok_or(Fault::Damaged)?,
            photo_crop: sheet.get("photo-crop")?,
            drawing_crop: sheet.get("drawing-crop")?,
            numbers: sheet.get("numbers")?,
            no_numbers_on: sheet.text("no-numbers-on")?.into(),
            hide_clock: sheet.get("hide-clock")?,
            whole_rows: sheet.get("whole-rows")?,
            hover: sheet.get("hover")?,
            speed: sheet.get("speed")?,
        })
    }

    /// Writes the stored form.
    pub fn write(&self) -> String {
        Sheet::write(
            "settings",
            &[
                ("shuffle-steps", &self.shuffle_steps),
                ("background", &self.background),
                ("theme", &self.theme.name()),
                ("photo-crop", &self.photo_crop),
                ("drawing-crop", &self.drawing_crop),
                ("numbers", &self.numbers),
                ("no-numbers-on", &self.no_numbers_on),
                ("hide-clock", &self.hide_clock),
                ("whole-rows", &self.whole_rows),
                ("hover", &self.hover),
                ("speed", &self.speed),
            ],
        )
    }

    /// Lends the crop of the chosen theme.
    pub fn crop(&mut self) -> &mut Crop {
        match self.theme {
            Theme::Own => &mut self.photo_crop,
            _ => &mut self.drawing_crop,
        }
    }

    /// Gives the playback's milliseconds a tick, and moves a tick.
    pub fn pace(&self) -> (i32, usize) {
        let speed = self.speed.clamp(1, 10) - 1;
        let ms = [1000, 600, 350, 200, 120, 60, 30, 30, 30, 30];
        (ms[speed], [1, 1, 1, 1, 1, 1, 1, 4, 16, 64][speed])
    }
}

impl Default for Settings {
    /// Gives the classic game's choices.
    fn default() -> Self {
        Self {
            shuffle_steps: 10,
            background: String::new(),
            theme: Theme::default(),
            photo_crop: Crop::default(),
            drawing_crop: Crop::default(),
            numbers: false,
            no_numbers_on: String::new(),
            hide_clock: false,
            whole_rows: false,
            hover: false,
            speed: 4,
        }
    }
}

/// Reads a typed whole number, if it is in a range.
pub fn whole_number(text: &str, range: RangeInclusive<usize>) -> Option<usize> {
    text.trim().parse().ok().filter(|number| range.contains(number))
}
