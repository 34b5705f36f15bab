//! The framing of each of the player's photos.

use super::Crop;
use std::{fmt, str::FromStr};

/// Crops by their photos' ids. A photo that was never framed has none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Crops(Vec<(u64, Crop)>);

impl Crops {
    /// Gives a photo's crop.
    pub fn get(&self, id: u64) -> Crop {
        let entry = self.0.iter().find(|entry| entry.0 == id);
        entry.map_or_else(Crop::default, |entry| entry.1)
    }

    /// Sets a photo's crop.
    pub fn set(&mut self, id: u64, crop: Crop) {
        self.0.retain(|entry| entry.0 != id);
        if crop != Crop::default() {
            self.0.push((id, crop));
        }
    }
}

impl fmt::Display for Crops {
    /// Writes each id and its crop, with a comma after.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|(id, crop)| write!(out, "{id} {crop},"))
    }
}

impl FromStr for Crops {
    type Err = ();

    /// Reads what `Display` writes.
    fn from_str(text: &str) -> Result<Self, ()> {
        let mut crops = Self::default();
        for entry in text.split(',').filter(|entry| !entry.is_empty()) {
            let (id, crop) = entry.split_once(' ').ok_or(())?;
            crops.set(id.parse().map_err(drop)?, crop.parse()?);
        }
        Ok(crops)
    }
}
