//! How much each square looks like the hole.

use crate::{Raster, raster::contrast};
use glam::Vec3A;

/// Gives what it costs to take each square for the hole. A hole is flat, at
/// least around its rim, and its colour is the gutters' or is on no tile.
pub fn costs(squares: &[Raster]) -> Vec<f32> {
    let rims: Vec<_> = squares.iter().map(rim).collect();
    let cost = |(at, square): (usize, &Raster)| {
        let colour = mean(&rims[at]);
        let roughness = |colours: &[Vec3A]| {
            colours.iter().map(|&own| contrast(own, colour)).sum::<f32>()
                / colours.len() as f32
        };
        let others = rims
            .iter()
            .enumerate()
            .filter(|(other, _)| *other != at)
            .flat_map(|(_, rim)| rim);
        let shared = others
            .filter(|&&other| contrast(other, colour) < 8.0)
            .count() as f32
            / rims[at].len() as f32;
        let flatness = (1.0 + roughness(&rims[at])).ln()
            + 0.7 * (1.0 + roughness(&square.pixels)).ln();
        1.5 * flatness + 1.5 * shared.min(2.0)
    };
    let costs: Vec<_> = squares.iter().enumerate().map(cost).collect();
    let least = costs.iter().copied().fold(f32::MAX, f32::min);
    costs.iter().map(|cost| cost - least).collect()
}

/// Lists the colours just inside a square's edges.
fn rim(square: &Raster) -> Vec<Vec3A> {
    let (left, top, right, bottom) =
        (3, 3, square.width - 4, square.height - 4);
    let level =
        (left..=right).flat_map(|x| [square.at(x, top), square.at(x, bottom)]);
    level
        .chain(
            (top..=bottom)
                .flat_map(|y| [square.at(left, y), square.at(right, y)]),
        )
        .collect()
}

/// Averages colours.
fn mean(colours: &[Vec3A]) -> Vec3A {
    colours.iter().sum::<Vec3A>() / colours.len() as f32
}
