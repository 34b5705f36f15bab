//! The straight edges of an image, at any angle.

use crate::Raster;
use glam::{Vec2, vec2};

/// A weaker change of colour is noise.
const LEAST_GRADIENT: f32 = 9.0;

/// The cosine of the most that a pixel's edge may turn from its segment's.
const ALIGNED: f32 = 0.93;

const SHORTEST: f32 = 12.0;

/// A straight piece of edge.
#[derive(Clone, Copy, Debug)]
pub struct Segment {
    pub middle: Vec2,
    /// A unit vector along it.
    pub direction: Vec2,
    pub length: f32,
}

/// Grows regions of neighbouring pixels whose edges have one slope, from the
/// strongest down, and keeps the long thin ones.
pub fn segments(raster: &Raster) -> Vec<Segment> {
    let mut gradients = gradients(raster);
    let mut seeds: Vec<_> = (0..gradients.len())
        .filter(|&at| gradients[at] != Vec2::ZERO)
        .collect();
    seeds.sort_by_cached_key(|&at| u32::MAX - gradients[at].length() as u32);
    let width = raster.width;
    let mut found = Vec::new();
    for seed in seeds {
        let mut slope = std::mem::take(&mut gradients[seed]);
        if slope == Vec2::ZERO {
            continue;
        }
        let (mut region, mut next) = (vec![(seed, slope.length())], 0);
        while let Some(&(at, _)) = region.get(next) {
            next += 1;
            for beside in [at - width, at, at + width]
                .into_iter()
                .flat_map(|at| at - 1..=at + 1)
            {
                let gradient = gradients[beside];
                let agreement = gradient.dot(slope);
                if agreement.powi(2)
                    > ALIGNED.powi(2)
                        * gradient.length_squared()
                        * slope.length_squared()
                    && agreement > 0.0
                {
                    region.push((beside, gradient.length()));
                    (slope, gradients[beside]) = (slope + gradient, Vec2::ZERO);
                }
            }
        }
        let points = region.iter().map(|&(at, weight)| {
            (vec2((at % width) as f32, (at / width) as f32) + 0.5, weight)
        });
        found.extend(fitted(points));
    }
    found
}

/// Gives each pixel's gradient in the channel that changes most. It is zero
/// where it is weak, and along the border.
fn gradients(raster: &Raster) -> Vec<Vec2> {
    let mut gradients = vec![Vec2::ZERO; raster.pixels.len()];
    for y in 1..raster.height - 1 {
        for x in 1..raster.width - 1 {
            let column = |x| {
                raster.at(x, y - 1)
                    + 2.0 * raster.at(x, y)
                    + raster.at(x, y + 1)
            };
            let row = |y| {
                raster.at(x - 1, y)
                    + 2.0 * raster.at(x, y)
                    + raster.at(x + 1, y)
            };
            let (across, down) =
                (column(x + 1) - column(x - 1), row(y + 1) - row(y - 1));
            let channel = (across * across + down * down).max_position();
            let gradient = vec2(across[channel], down[channel]) / 4.0;
            if gradient.length_squared() > LEAST_GRADIENT.powi(2) {
                gradients[y * raster.width + x] = gradient;
            }
        }
    }
    gradients
}

/// Fits a segment to weighted points, if they lie along one.
fn fitted(
    points: impl Iterator<Item = (Vec2, f32)> + Clone,
) -> Option<Segment> {
    let weight: f32 = points.clone().map(|(_, weight)| weight).sum();
    let middle =
        points.clone().map(|(point, weight)| point * weight).sum::<Vec2>()
            / weight;
    let (mut spread, mut doubled) = (0.0, Vec2::ZERO);
    for (point, share) in
        points.map(|(point, own)| (point - middle, own / weight))
    {
        spread += share * point.length_squared();
        doubled += share * point.rotate(point);
    }
    // An even stretch of length L has a variance of L squared over 12.
    let [length, width] = [1.0, -1.0]
        .map(|sign| (6.0 * (spread + sign * doubled.length()).max(0.0)).sqrt());
    let direction = Vec2::from_angle(doubled.to_angle() / 2.0);
    (length > SHORTEST.max(width * 4.0)).then_some(Segment {
        middle,
        direction,
        length,
    })
}
