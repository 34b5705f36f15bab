//! Finds tiles that a player could not tell apart.

use rearrange::Board;

/// Each tile is compared as this many pixels across and down.
pub const SAMPLES: usize = 4;

/// The mean difference in a channel, of 255, below which tiles look alike.
const ALIKE_BELOW: usize = 12;

/// Compares a goal's tiles in RGBA pixels of [`SAMPLES`] a side for each.
pub fn has_alike_tiles(pixels: &[u8], goal: &Board) -> bool {
    let (size, tiles) = (goal.size(), goal.places().len());
    let lines: Vec<_> = pixels.chunks(SAMPLES * 4).collect();
    let sample = |&home: &usize| {
        let (row, column) = size.locate(home);
        let line = |y| lines.get((row * SAMPLES + y) * size.columns + column);
        (0..SAMPLES).filter_map(line).copied().flatten().copied().collect()
    };
    let samples: Vec<Vec<u8>> = goal.places().iter().map(sample).collect();
    let mut pairs = (0..tiles).flat_map(|b| (0..b).map(move |a| (a, b)));
    pairs.any(|(a, b)| look_alike(&samples[a], &samples[b]))
}

/// Compares two opaque samples, and stops as soon as they differ enough.
fn look_alike(a: &[u8], b: &[u8]) -> bool {
    let mut difference = 0;
    a.iter().zip(b).all(|(a, b)| {
        difference += usize::from(a.abs_diff(*b));
        difference < ALIKE_BELOW * SAMPLES * SAMPLES * 3
    })
}
