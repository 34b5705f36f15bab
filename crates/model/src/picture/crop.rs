//! The part of a picture that the board shows.

use rearrange::Size;
use std::{fmt, str::FromStr};

/// The player's framing, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crop {
    /// At 100 the picture just covers the board.
    pub zoom: u32,
    /// From the left edge (0) to the right (100).
    pub x: u32,
    /// From the top edge (0) to the bottom (100).
    pub y: u32,
}

/// A part of a picture, in fractions of its width and height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rectangle {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Rectangle {
    /// All of a picture.
    pub const WHOLE: Self =
        Self { left: 0.0, top: 0.0, width: 1.0, height: 1.0 };
}

impl Crop {
    /// Makes a crop, with each value brought into its range.
    pub fn new(zoom: u32, x: u32, y: u32) -> Self {
        Self { zoom: zoom.clamp(100, 400), x: x.min(100), y: y.min(100) }
    }

    /// Gives the part with the board's shape, of a picture of some aspect.
    pub fn rectangle(self, aspect: f64, board: Size) -> Rectangle {
        let narrower = board.columns as f64 / board.rows as f64 / aspect;
        let scale = 100.0 / f64::from(self.zoom);
        let width = narrower.min(1.0) * scale;
        let height = (1.0 / narrower).min(1.0) * scale;
        let left = (1.0 - width) * f64::from(self.x) / 100.0;
        let top = (1.0 - height) * f64::from(self.y) / 100.0;
        Rectangle { left, top, width, height }
    }

    /// Follows a drag of the picture, given in fractions of the part shown.
    pub fn dragged(self, shown: Rectangle, right: f64, down: f64) -> Self {
        let moved = |percent: u32, drag: f64, side: f64| {
            if side > 0.999 {
                return percent;
            }
            (f64::from(percent) - 100.0 * drag * side / (1.0 - side) + 0.5)
                as u32
        };
        let x = moved(self.x, right, shown.width);
        Self::new(self.zoom, x, moved(self.y, down, shown.height))
    }
}

impl fmt::Display for Crop {
    /// Writes the zoom, x and y.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {} {}", self.zoom, self.x, self.y)
    }
}

impl FromStr for Crop {
    type Err = ();

    /// Reads what `Display` writes.
    fn from_str(text: &str) -> Result<Self, ()> {
        let mut words = text.split(' ');
        let mut next = || words.next().and_then(|w| w.parse().ok()).ok_or(());
        Ok(Self::new(next()?, next()?, next()?))
    }
}

impl Default for Crop {
    /// Shows as much as fits, from the middle.
    fn default() -> Self {
        Self::new(100, 50, 50)
    }
}
