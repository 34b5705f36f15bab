//! Reads a sliding puzzle from a photo or a screenshot. Start at [`scan`].
//!
//! `finding` lists the grids that might be the board. `numbers` tries to read
//! each. If none shows numbers, `jigsaw` puts the likeliest one's picture
//! together. Last, numbers are looked for in a bare frame.
//! `docs/scanning.md` explains the methods.

pub mod digits;
mod finding;
mod grid;
mod jigsaw;
mod numbers;
mod options;
mod projection;
mod raster;
mod reading;

pub use options::{MOST_PIXELS, Options, SIDES, ScanError};
pub use projection::Projection;
pub use raster::{Pyramid, Raster};
pub use reading::{Kind, Reading};

/// A square of a straightened board is this many pixels across and down.
const SHOWN_SQUARE: usize = 176;

/// Reads the board in an image of `width` by `height` RGBA pixels.
///
/// ```
/// use rearrange_scan::{Options, ScanError, scan};
///
/// let white = vec![255; 300 * 300 * 4];
/// let outcome = scan(300, 300, &white, &Options::default());
/// assert_eq!(outcome.err(), Some(ScanError::NoBoard));
/// ```
pub fn scan(
    width: usize,
    height: usize,
    rgba: &[u8],
    options: &Options,
) -> Result<Reading, ScanError> {
    options.check(width, height, rgba.len())?;
    let image = Pyramid::new(width, height, rgba);
    let grids = finding::find(&image, options);
    let numbers = match options.kind {
        Some(Kind::Picture) => None,
        _ => numbers::read(&image, &grids, options),
    };
    let picture = || match options.kind {
        Some(Kind::Numbers) => None,
        _ => jigsaw::read(&image, &grids, options),
    };
    let framed = || match options.kind {
        Some(Kind::Picture) => None,
        _ => numbers::read(&image, &finding::frames(&image, options), options),
    };
    let found = numbers.or_else(picture).or_else(framed);
    let mut reading = found.ok_or(ScanError::NoBoard)?;
    reading.corners = options.corners.unwrap_or(reading.corners);
    Ok(reading)
}

/// Draws the board that has the options' corners, rows and columns, upright and
/// with square tiles.
pub fn straighten(
    width: usize,
    height: usize,
    rgba: &[u8],
    options: &Options,
) -> Result<Raster, ScanError> {
    options.check(width, height, rgba.len())?;
    let Options {
        corners: Some(corners),
        rows: Some(rows),
        columns: Some(columns),
        ..
    } = *options
    else {
        return Err(ScanError::NoBoard);
    };
    let place = Projection::onto(corners.map(Into::into));
    Ok(Pyramid::new(width, height, rgba).straighten(
        place,
        columns * SHOWN_SQUARE,
        rows * SHOWN_SQUARE,
    ))
}
