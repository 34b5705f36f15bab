//! Guesses the angles from which a photo was taken.
//!
//! Parallel lines meet at a vanishing point. Two such points, one for a board's
//! rows and one for its columns, are enough to straighten it.

use super::segments::{Segment, segments};
use crate::{Projection, Pyramid, projection::is_clockwise};
use glam::{Mat3, Vec2, Vec3};

/// The longer side of the copy whose lines are looked at.
const DETAIL: f32 = 480.0;

const MOST_POINTS: usize = 5;
const MOST_SLANTS: usize = 2;

/// Lists parts of the image in which many lines would be upright and level.
pub fn slants(image: &Pyramid) -> Vec<Projection> {
    let longest = image.size().max_element();
    let size = (image.size() * (DETAIL / longest).min(1.0))
        .round()
        .max(Vec2::splat(3.0));
    let whole = Projection::rectangle(Vec2::ZERO, image.size());
    let mut segments =
        segments(&image.straighten(whole, size.x as usize, size.y as usize));
    // From here on the image's middle is the origin, and its longer side is 1.
    for segment in &mut segments {
        segment.middle = (segment.middle - size / 2.0) / size.max_element();
    }
    segments.sort_by(|a, b| b.length.total_cmp(&a.length));
    segments.truncate(400);
    let points: Vec<_> =
        (0..MOST_POINTS).map_while(|_| take_point(&mut segments)).collect();
    let mut pairs = Vec::new();
    for (at, &(a, weight)) in points.iter().enumerate() {
        pairs.extend(points[..at].iter().filter_map(|&(b, other)| {
            Some((weight * other, straightener(a, b)?))
        }));
    }
    pairs.sort_by(|a, b| b.0.total_cmp(&a.0));
    let best = pairs.first().map_or(0.0, |pair| pair.0);
    let onto_image =
        Projection::rectangle(image.size() / 2.0, Vec2::splat(longest));
    let half = image.size() / longest / 2.0;
    let pairs =
        pairs.into_iter().take(MOST_SLANTS).filter(|pair| pair.0 > best / 8.0);
    pairs
        .filter_map(|(_, slant)| Some(onto_image.after(covering(slant, half)?)))
        .collect()
}

/// Finds the point that most segments aim at, and removes those segments.
/// It gives the point in homogeneous coordinates, and their weight.
fn take_point(segments: &mut Vec<Segment>) -> Option<(Vec3, f32)> {
    let line = |segment: &Segment| {
        segment.middle.extend(1.0).cross(segment.direction.extend(0.0))
    };
    let longest = &segments[..segments.len().min(45)];
    let mut best: Option<(Vec3, f32)> = None;
    for (at, a) in longest.iter().enumerate() {
        for b in &longest[..at] {
            let point = line(a).cross(line(b)).normalize_or_zero();
            // A board's vanishing points lie well outside the image.
            if point.truncate().length() > 1.1 * point.z.abs() {
                let weight = support(segments, point);
                best = best
                    .filter(|best| best.1 >= weight)
                    .or(Some((point, weight)));
            }
        }
    }
    let (mut point, mut weight) = best?;
    for step in [0.02, 0.02, 0.01, 0.01, 0.004, 0.004, 0.002, 0.001] {
        let sideways = point.truncate().perp().extend(0.0);
        for shift in [sideways, -sideways, Vec3::Z * 3.0, Vec3::Z * -3.0] {
            let moved = (point + shift * step).normalize();
            let moved = (moved, support(segments, moved));
            (point, weight) =
                if moved.1 > weight { moved } else { (point, weight) };
        }
    }
    segments.retain(|segment| miss(segment, point) > 1.0);
    Some((point, weight))
}

/// Weighs the segments that aim at a point. Those near the middle weigh most,
/// and no single long one outweighs a grid.
fn support(segments: &[Segment], point: Vec3) -> f32 {
    let weight = |segment: &Segment| {
        let aim = (1.0 - miss(segment, point)).max(0.0);
        aim * segment.length.min(120.0)
            * (1.0 - 1.6 * segment.middle.length_squared())
    };
    segments.iter().map(weight).sum()
}

/// Says how far a segment's aim is from a point. Above 1 it misses.
#[inline]
fn miss(segment: &Segment, point: Vec3) -> f32 {
    let toward = point.truncate() - segment.middle * point.z;
    let tolerance = 0.012 + 0.6 / segment.length;
    (segment.direction.perp_dot(toward) / tolerance).powi(2)
        / toward.length_squared()
}

/// Makes the map from a straight view to the image, if the two points' lines
/// cross about squarely.
fn straightener(a: Vec3, b: Vec3) -> Option<Projection> {
    let [a, b] = [a, b].map(|point| point / point.truncate().length());
    let (across, down) = if a.x.abs() > b.x.abs() { (a, b) } else { (b, a) };
    let map = Mat3::from_cols(
        across * across.x.signum(),
        down * down.y.signum(),
        Vec3::Z,
    );
    (a.truncate().dot(b.truncate()).abs() < 0.45).then_some(Projection(map))
}

/// Gives the part of a straight view that covers the image, whose corner is at
/// `half`. There is none if the image is straight already.
fn covering(slant: Projection, half: Vec2) -> Option<Projection> {
    let corners = Projection::rectangle(-half, 2.0 * half).corners();
    let straight = corners.map(|corner| slant.inverse().map(corner));
    let is_slanted =
        corners.iter().zip(straight).any(|(a, b)| a.distance(b) > 0.002);
    let least =
        straight.into_iter().fold(Vec2::ZERO, Vec2::min).max(Vec2::splat(-0.6));
    let most =
        straight.into_iter().fold(Vec2::ZERO, Vec2::max).min(Vec2::splat(0.6));
    let part = slant.part(least, most - least);
    (is_slanted && is_clockwise(part.corners())).then_some(part)
}
