//! How plainly each pixel lies on an upright edge.

use crate::{
    Raster,
    raster::{contrast, index},
};
use glam::Vec3A;

/// A step in colour of this size, in a clean image, counts as half an edge.
const FAINT: f32 = 5.0;

/// What is usual within this many pixels to each side is texture, not an edge.
const SURROUNDINGS: usize = 9;

/// The upright edges of a raster, summed down each column.
pub struct Edges {
    pub width: usize,
    pub height: usize,
    /// A row of zeros, and then each row added to all those above it.
    totals: Vec<f32>,
}

impl Edges {
    /// Measures the edges. A faint one counts as much as a strong one, as long
    /// as it is upright and stands out from what is beside it.
    pub fn new(raster: &Raster) -> Self {
        let Raster { width, height, .. } = *raster;
        let mut totals = vec![0.0; width * (height + 1)];
        let row =
            |y: usize| &raster.pixels[y.min(height - 1) * width..][..width];
        for y in 0..height {
            let strengths =
                strengths([row(y.saturating_sub(1)), row(y), row(y + 1)]);
            let (above, own) = totals[y * width..].split_at_mut(width);
            let mut around: f32 = strengths.iter().take(SURROUNDINGS).sum();
            for x in 0..width {
                around += strengths.get(x + SURROUNDINGS).unwrap_or(&0.0);
                around -= x
                    .checked_sub(SURROUNDINGS + 1)
                    .map_or(0.0, |x| strengths[x]);
                own[x] = above[x] + strengths[x]
                    - 0.7 * around / (2 * SURROUNDINGS + 1) as f32;
            }
        }
        Self { width, height, totals }
    }

    /// Gives the share of a stretch that is edge, in the best column within
    /// `slack` of `x`. A pixel's centre is at a half.
    #[inline(always)]
    pub fn along(&self, x: f32, slack: f32, top: f32, bottom: f32) -> f32 {
        let end = index(x + slack + 1.0, self.width);
        let start = index(x - slack, end);
        let row = |y: f32| {
            &self.totals[index(y, self.height) * self.width..][start..end]
        };
        let sums = row(bottom).iter().zip(row(top)).map(|(to, from)| to - from);
        sums.fold(0.0, |most, sum| if sum > most { sum } else { most })
            / (bottom - top)
    }
}

/// Gives the middle row's edges, from 0 to 1.
fn strengths([above, own, below]: [&[Vec3A]; 3]) -> Vec<f32> {
    let last = own.len() - 1;
    let smooth: Vec<_> =
        (0..=last).map(|x| above[x] + 2.0 * own[x] + below[x]).collect();
    let step = |x: usize| {
        contrast(smooth[(x + 1).min(last)], smooth[x.saturating_sub(1)]) / 4.0
    };
    let steps: Vec<_> = (0..=last).map(step).collect();
    let strength = |x: usize| {
        let (left, right) =
            (steps[x.saturating_sub(3)], steps[(x + 3).min(last)]);
        let beside = if left < right { left } else { right };
        let noise = FAINT + contrast(above[x], below[x]) * 1.5 + beside;
        steps[x].powi(2) / (steps[x].powi(2) + noise.powi(2))
    };
    (0..=last).map(strength).collect()
}
