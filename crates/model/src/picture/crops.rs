//! The framing of each picture.

use super::{Crop, Theme};
use std::{collections::BTreeMap, fmt, str::FromStr};

/// Crops by their pictures. A picture that was never framed has none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Crops(BTreeMap<Theme, Crop>);

impl Crops {
    /// Gives a picture's crop.
    pub fn get(&self, theme: Theme) -> Crop {
        self.0.get(&theme).copied().unwrap_or_default()
    }

    /// Sets a picture's crop.
    pub fn set(&mut self, theme: Theme, crop: Crop) {
        match crop == Crop::default() {
            true => self.0.remove(&theme),
            false => self.0.insert(theme, crop),
        };
    }

    /// Takes their crops, but mine for each picture that I have framed anew.
    pub fn merge(base: &Self, mine: &Self, theirs: &Self) -> Self {
        let mut merged = theirs.clone();
        for &theme in base.0.keys().chain(mine.0.keys()) {
            if mine.get(theme) != base.get(theme) {
                merged.set(theme, mine.get(theme));
            }
        }
        merged
    }

    /// Gives the same crops to pictures that have been renamed.
    pub fn renamed(&self, rename: impl Fn(Theme) -> Theme) -> Self {
        Self(
            self.0
                .iter()
                .map(|(&theme, &crop)| (rename(theme), crop))
                .collect(),
        )
    }
}

impl fmt::Display for Crops {
    /// Writes each picture's name and its crop, with a comma after.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0
            .iter()
            .try_for_each(|(theme, crop)| write!(out, "{theme} {crop},"))
    }
}

impl FromStr for Crops {
    type Err = ();

    /// Reads what `Display` writes.
    fn from_str(text: &str) -> Result<Self, ()> {
        let mut crops = Self::default();
        for entry in text.split(',').filter(|entry| !entry.is_empty()) {
            let (theme, crop) = entry.split_once(' ').ok_or(())?;
            crops.set(theme.parse()?, crop.parse()?);
        }
        Ok(crops)
    }
}
