//! Where a board's squares lie in an image.

use crate::Projection;
use glam::{Vec2, vec2};
use rearrange::Size;

/// Evenly spaced squares, seen from some angle.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    /// Maps the unit square onto all squares, each with half of its gutters.
    pub place: Projection,
    pub size: Size,
    /// The gaps between tiles, across and down, as shares of a square.
    pub gutter: Vec2,
    /// How well the image's edges bear it out, in sides of tiles.
    pub score: f32,
}

impl Grid {
    /// Gives the columns and the rows.
    pub fn counts(&self) -> Vec2 {
        vec2(self.size.columns as f32, self.size.rows as f32)
    }

    /// Gives a square's width and height in the image's pixels.
    pub fn pitch(&self) -> Vec2 {
        self.place.span() / self.counts()
    }

    /// Gives where one square lies. Squares count in reading order.
    pub fn square(&self, square: usize) -> Projection {
        let (row, column) = self.size.locate(square);
        let share = self.counts().recip();
        self.place.part(vec2(column as f32, row as f32) * share, share)
    }

    /// Gives the outer corners of the tiles.
    pub fn corners(&self) -> [[f32; 2]; 4] {
        let gutter = self.gutter / self.counts();
        self.place.part(gutter / 2.0, 1.0 - gutter).corners().map(Into::into)
    }

    /// Gives the same squares after some quarter turns. Each turn makes the bottom
    /// left square the top left one.
    pub fn turned(&self, turns: usize) -> Self {
        (0..turns).fold(*self, |grid, _| {
            let [a, b, c, d] = grid.place.corners();
            Self {
                place: Projection::onto([d, a, b, c]),
                size: Size { rows: grid.size.columns, columns: grid.size.rows },
                gutter: vec2(grid.gutter.y, grid.gutter.x),
                ..grid
            }
        })
    }

    /// Gives the four grids that each lack one outer row or column.
    pub fn trimmed(&self) -> [Self; 4] {
        let (columns, rows) = (Vec2::X, Vec2::Y);
        let none = Vec2::ZERO;
        [(columns, none), (columns, columns), (rows, none), (rows, rows)].map(
            |(lost, skipped)| {
                let (all, kept) = (self.counts(), self.counts() - lost);
                Self {
                    place: self.place.part(skipped / all, kept / all),
                    size: Size {
                        rows: kept.y as usize,
                        columns: kept.x as usize,
                    },
                    ..*self
                }
            },
        )
    }

    /// Says whether another grid has nearly the same squares.
    pub fn is_like(&self, other: &Self) -> bool {
        let near = self.pitch().min_element() * 0.22;
        let mut pairs =
            self.place.corners().into_iter().zip(other.place.corners());
        self.size == other.size && pairs.all(|(a, b)| a.distance(b) < near)
    }
}
