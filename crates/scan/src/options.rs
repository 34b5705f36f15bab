//! What a caller may tell the reader, and why the reader may refuse.

use crate::{Kind, projection::is_clockwise};
use glam::{Vec2, vec2};
use rearrange::Size;
use std::ops::RangeInclusive;

/// How many rows, and how many columns, a board in an image may have.
pub const SIDES: RangeInclusive<usize> = 3..=6;

/// The most pixels that an image may have.
pub const MOST_PIXELS: usize = 64_000_000;

/// No side of a board can be read in fewer pixels.
const LEAST_SIDE: f32 = 24.0;

/// What is known about the board. What is left out is found.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Options {
    /// The outer corners of the tiles, clockwise from the top left.
    pub corners: Option<[[f32; 2]; 4]>,
    /// The number of rows.
    pub rows: Option<usize>,
    /// The number of columns.
    pub columns: Option<usize>,
    /// What the tiles show.
    pub kind: Option<Kind>,
}

/// Why no board was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ScanError {
    /// Nothing in the image looks like a board.
    #[error(
        "No board was found in the image. Give its corners, rows and columns, \
         or use a closer and sharper image."
    )]
    NoBoard,
    /// The image has more than [`MOST_PIXELS`].
    #[error("The image has {0} megapixels, and the limit is 64.")]
    TooLarge(usize),
    /// The pixels do not fit the width and the height.
    #[error(
        "The image needs {needs} bytes, four for each pixel, but has {has}."
    )]
    Length {
        /// Four times the width times the height.
        needs: usize,
        /// The bytes that were given.
        has: usize,
    },
    /// The rows or columns are not among the [`SIDES`].
    #[error("A board in an image has 3 to 6 rows and columns, not {0}.")]
    Side(usize),
    /// The corners cross, enclose next to nothing, or lie far outside.
    #[error(
        "The corners must go clockwise around the board, from its top left, \
         inside the image."
    )]
    Corners,
}

impl Options {
    /// Checks an image's size and these options, before any work.
    pub(crate) fn check(
        &self,
        width: usize,
        height: usize,
        bytes: usize,
    ) -> Result<(), ScanError> {
        let pixels = width.saturating_mul(height);
        if pixels > MOST_PIXELS {
            return Err(ScanError::TooLarge(pixels.div_ceil(1_000_000)));
        }
        if bytes != pixels * 4 {
            return Err(ScanError::Length { needs: pixels * 4, has: bytes });
        }
        let mut sides = [self.rows, self.columns].into_iter().flatten();
        if let Some(side) = sides.find(|side| !SIDES.contains(side)) {
            return Err(ScanError::Side(side));
        }
        let size = vec2(width as f32, height as f32);
        if size.min_element() < LEAST_SIDE {
            return Err(ScanError::NoBoard);
        }
        match self.corners.map(|corners| corners.map(Vec2::from)) {
            Some(corners) if !are_sound(corners, size) => {
                Err(ScanError::Corners)
            }
            _ => Ok(()),
        }
    }

    /// Says whether a size has the rows and the columns that were given.
    pub(crate) fn allow(&self, size: Size) -> bool {
        [(self.rows, size.rows), (self.columns, size.columns)].iter().all(
            |(given, side)| {
                SIDES.contains(side) && given.is_none_or(|given| given == *side)
            },
        )
    }
}

/// Says whether corners could be a board's. A photo may cut a little of it off.
fn are_sound(corners: [Vec2; 4], image: Vec2) -> bool {
    let is_near = |corner: &Vec2| {
        (corner / image - 0.5).abs().cmplt(Vec2::splat(0.75)).all()
    };
    corners.iter().all(is_near)
        && is_clockwise(corners)
        && (0..4)
            .all(|at| corners[at].distance(corners[(at + 1) % 4]) >= LEAST_SIDE)
}
