//! How a flat square looks from an angle.

use glam::{Mat2, Mat3, Vec2, vec2};

/// The corners of the unit square, clockwise from the top left.
const UNIT: [Vec2; 4] = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];

/// A homography: a map of the plane that keeps straight lines straight.
#[derive(Clone, Copy, Debug)]
pub struct Projection(pub(crate) Mat3);

impl Projection {
    /// Maps the unit square onto four corners, clockwise from the top left.
    pub fn onto([a, b, c, d]: [Vec2; 4]) -> Self {
        let slant = Mat2::from_cols(b - c, d - c).inverse() * (a - b + c - d);
        Self(Mat3::from_cols(
            (b - a + slant.x * b).extend(slant.x),
            (d - a + slant.y * d).extend(slant.y),
            a.extend(1.0),
        ))
    }

    /// Maps the unit square onto an upright rectangle.
    pub fn rectangle(top_left: Vec2, size: Vec2) -> Self {
        Self(Mat3::from_scale_angle_translation(size, 0.0, top_left))
    }

    /// Maps a point.
    #[inline]
    pub fn map(&self, point: Vec2) -> Vec2 {
        let mapped = self.0 * point.extend(1.0);
        mapped.truncate() / mapped.z
    }

    /// Gives where the unit square's corners land.
    pub fn corners(&self) -> [Vec2; 4] {
        UNIT.map(|corner| self.map(corner))
    }

    /// Gives the width and height of what the unit square lands on, across its
    /// middle.
    pub fn span(&self) -> Vec2 {
        let across = |from, to| self.map(from).distance(self.map(to));
        vec2(
            across(vec2(0.0, 0.5), vec2(1.0, 0.5)),
            across(vec2(0.5, 0.0), vec2(0.5, 1.0)),
        )
    }

    /// Applies another projection first, and then this one.
    pub fn after(&self, first: Self) -> Self {
        Self(self.0 * first.0)
    }

    /// Narrows, or widens, to a rectangle in the unit square's coordinates.
    pub fn part(&self, top_left: Vec2, size: Vec2) -> Self {
        self.after(Self::rectangle(top_left, size))
    }

    /// Gives the map that undoes this one.
    pub fn inverse(&self) -> Self {
        Self(self.0.inverse())
    }
}

/// Says whether corners go clockwise around a shape with no dent.
pub(crate) fn is_clockwise(corners: [Vec2; 4]) -> bool {
    (0..4).all(|at| {
        let [a, b, c] = [0, 1, 2].map(|next| corners[(at + next) % 4]);
        (b - a).perp_dot(c - b) > 0.0
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_unit_square_lands_on_the_corners() {
        let corners = [(10.0, 20.0), (90.0, 5.0), (120.0, 99.0), (0.0, 80.0)]
            .map(Vec2::from);
        let landed = Projection::onto(corners).corners();
        assert!(landed.iter().zip(corners).all(|(a, b)| a.distance(b) < 1e-3));
        assert!(is_clockwise(corners));
        assert!(!is_clockwise([0, 1, 3, 2].map(|at| corners[at])));
    }
}
