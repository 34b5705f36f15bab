//! What the network sees of a window.

use super::{CHANNELS, WINDOW};
use crate::Raster;
use glam::Vec3A;

/// Describes each pixel by its brightness, and its edge's strength and slope.
///
/// The slope's angle is doubled, so that light on dark looks like dark on
/// light. Edges are measured in colour, since red on green may be of one
/// brightness. All is scaled by the window's own contrast.
pub fn features(window: &Raster) -> Vec<f32> {
    let mut values = Vec::with_capacity(WINDOW * WINDOW * CHANNELS);
    let around = |at: usize| (at.saturating_sub(1), (at + 1).min(WINDOW - 1));
    for y in 0..WINDOW {
        for x in 0..WINDOW {
            let ((left, right), (up, down)) = (around(x), around(y));
            let across = window.at(right, y) - window.at(left, y);
            let along = window.at(x, down) - window.at(x, up);
            let (xx, yy) = (across.length_squared(), along.length_squared());
            let strength = (xx + yy).sqrt() + 1e-3;
            values.extend([
                window.at(x, y).dot(Vec3A::new(0.3, 0.5, 0.2)),
                strength,
                (xx - yy) / strength,
                2.0 * across.dot(along) / strength,
            ]);
        }
    }
    normalise(values.as_chunks_mut().0);
    values
}

/// Scales by the contrast in the window's middle, where the number is.
fn normalise(pixels: &mut [[f32; CHANNELS]]) {
    let middle = WINDOW / 4..WINDOW * 3 / 4;
    let mean = |value: &dyn Fn([f32; CHANNELS]) -> f32| {
        let rows =
            middle.clone().map(|y| &pixels[y * WINDOW..][middle.clone()]);
        let total: f32 = rows.flatten().map(|&pixel| value(pixel)).sum();
        total / middle.len().pow(2) as f32
    };
    let brightness = mean(&|pixel| pixel[0]);
    let strength = mean(&|pixel| pixel[1].powi(2)).sqrt() + 8.0;
    for pixel in pixels {
        let edge = 2.0 / (strength + pixel[1] / 2.0);
        let lighter = (pixel[0] - brightness) / strength * 2.0;
        *pixel = [
            lighter.clamp(-2.0, 2.0),
            pixel[1] * edge,
            pixel[2] * edge,
            pixel[3] * edge,
        ];
    }
}
