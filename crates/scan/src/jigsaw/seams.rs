//! How well the picture carries on from one tile into another.
//!
//! Each side is first carried on across the gutter, along the slopes of its own
//! shapes. Two sides that meet should then have the same colours. Agreeing on a
//! rare colour is worth more than agreeing on the background.

use crate::Raster;
use glam::{Mat3A, Vec3A};
use ndarray::Array2;

/// The variance in each channel that even a flat colour has.
const NOISE: f32 = 30.0;

/// A side's slopes are measured against the pixels this far in.
const DEPTH: usize = 3;

/// The chance that a pixel has nothing to do with the one across the seam.
const STRAY: f32 = 0.05;

/// No colour counts as rarer than this.
const RAREST: f32 = 0.004;

/// The pixels down one side of a tile, as they would be in the middle of the seam.
struct Side {
    colours: Vec<Vec3A>,
    /// The inverse covariance of the steps from the pixels further in. It tells
    /// which changes of colour are usual here, as in Gallagher's measure (2012).
    precision: Mat3A,
    /// For each pixel, how much less sure it is than the side as a whole.
    sureness: Vec<f32>,
}

/// Gives the cost of each square, by row, having each other on its right. `gap`
/// is the pixels between two of them. A good fit costs less than 0, and less
/// still if no other square fits either side.
pub fn costs(squares: &[Raster], gap: f32) -> Array2<f32> {
    let (count, width) = (squares.len(), squares[0].width);
    // The cut may be a pixel short, and a gutter may or may not hide a strip of
    // the picture. So several guesses at both have a vote.
    let guesses = [(0, gap), (1, 0.0), (1 + width / 32, gap / 2.0)];
    let mut misfits = Array2::<f32>::zeros((count, count));
    for (deeper, hidden) in guesses {
        let (first, last) = (deeper, width - 1 - deeper);
        let reach = deeper as f32 + (hidden + 1.0) / 2.0;
        let sides = |x, inner| {
            Vec::from_iter(
                squares.iter().map(|square| Side::new(square, x, inner, reach)),
            )
        };
        let (lefts, rights) =
            (sides(first, first + DEPTH), sides(last, last - DEPTH));
        misfits -= &((evidence(&rights, &lefts)
            + evidence(&lefts, &rights).t())
            / guesses.len() as f32);
    }
    Array2::from_shape_fn((count, count), |(a, b)| {
        let others = (0..count).filter(|&other| other != a && other != b);
        let row = others
            .clone()
            .map(|other| misfits[[a, other]])
            .fold(f32::MAX, f32::min);
        let column =
            others.map(|other| misfits[[other, b]]).fold(f32::MAX, f32::min);
        misfits[[a, b]] - (row + column) * 0.3
    })
}

/// Gives how much likelier each side makes the colours of each facing side
/// than chance does, as the mean of a logarithm.
fn evidence(sides: &[Side], facing: &[Side]) -> Array2<f32> {
    let all: Vec<Vec3A> =
        facing.iter().flat_map(|side| side.colours.clone()).collect();
    let sample: Vec<_> = all.iter().step_by(all.len() / 96 + 1).collect();
    let mut totals = Array2::zeros((sides.len(), facing.len()));
    for (side, mut totals) in sides.iter().zip(totals.rows_mut()) {
        let last = side.colours.len() - 1;
        for at in 0..=last {
            let chance: f32 =
                sample.iter().map(|&&colour| side.likeness(at, colour)).sum();
            let chance = chance / sample.len() as f32 + RAREST;
            for (other, total) in facing.iter().zip(&mut totals) {
                let likeness =
                    |from: usize| side.likeness(at, other.colours[from]);
                let slipped = likeness(at.saturating_sub(1))
                    .max(likeness(last.min(at + 1)));
                *total += (STRAY + likeness(at).max(slipped / 2.0) / chance)
                    .ln()
                    / (last + 1) as f32;
            }
        }
    }
    totals
}

impl Side {
    /// Takes the column `x` of a square, and carries it on by `reach` pixels
    /// away from the column `inner`. Round corners are left out.
    fn new(square: &Raster, x: usize, inner: usize, reach: f32) -> Self {
        let (height, corner) =
            (square.height as isize, square.height as isize / 20);
        let at = |x, y: isize| {
            square.at(x, y.clamp(corner, height - corner - 1) as usize)
        };
        // How badly the edge near `y` matches the inner column, shifted by some rows.
        let misfit = |y: isize, shift: isize| -> f32 {
            (y - 3..=y + 3)
                .map(|y| at(x, y).distance(at(inner, y + shift)))
                .sum()
        };
        let carried = |y: isize| {
            let source = |shift: isize| {
                y + (shift as f32 * reach / DEPTH as f32).round() as isize
            };
            let cost = |shift: isize| {
                (misfit(y, shift) + misfit(source(shift), shift) + 60.0)
                    * (1.0 + 0.1 * shift.abs() as f32)
            };
            let shifts = -2 * DEPTH as isize..=2 * DEPTH as isize;
            let shift =
                shifts.min_by_key(|&shift| cost(shift) as u32).unwrap_or(0);
            let colour = at(x, source(shift));
            (colour, colour - at(inner, source(shift) + shift))
        };
        let (colours, steps): (Vec<_>, Vec<Vec3A>) =
            (corner..height - corner).map(carried).unzip();
        let spread: Mat3A = steps
            .iter()
            .map(|step| {
                Mat3A::from_cols(step * step.x, step * step.y, step * step.z)
            })
            .sum();
        let precision =
            (Mat3A::IDENTITY * NOISE + spread / steps.len() as f32).inverse();
        let sureness = steps
            .iter()
            .map(|&step| 1.0 / (1.0 + step.dot(precision * step) / 2.0))
            .collect();
        Self { colours, precision, sureness }
    }

    /// Gives how well a colour would carry one of the pixels on, from 0 to 1.
    #[inline]
    fn likeness(&self, at: usize, colour: Vec3A) -> f32 {
        let step = colour - self.colours[at];
        1.0 / (1.0 + step.dot(self.precision * step) * self.sureness[at] / 3.0)
            .powi(2)
    }
}
