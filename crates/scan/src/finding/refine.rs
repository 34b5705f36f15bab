//! Fits a grid closely to the edges of its tiles.

use super::{combs::Comb, lattice::View};
use crate::{Projection, Pyramid, grid::Grid};
use glam::{Vec2, vec2};

/// The most pixels across a square while it is fitted.
const DETAIL: f32 = 64.0;

/// What an outer side counts for. Where the gutter is misjudged, outer sides
/// would stretch the grid.
const OUTER: f32 = 0.2;

/// A grid stays as it was unless moving it makes it fit this much better.
const LEAST_GAIN: f32 = 1.05;

/// A level grid is most likely in a screenshot, where it is exact already.
const LEAST_LEVEL_GAIN: f32 = 1.2;

/// Moves a grid's corners and gutters while that helps, and rates it afresh.
pub fn refine(image: &Pyramid, grid: Grid) -> Grid {
    let view = close_up(image, &grid);
    let into_view = view.place.inverse();
    let mut corners = grid.place.corners().map(|corner| into_view.map(corner));
    let mut gutter = grid.gutter;
    let first = fit(&view, &grid, corners, gutter);
    let mut best = first;
    for step in [2.0, 2.0, 1.0, 1.0, 0.5, 0.5, 0.25] {
        let shifts = [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y]
            .map(|shift| shift * step);
        for (part, shift) in
            (0..5).flat_map(|part| shifts.map(|shift| (part, shift)))
        {
            let (mut moved, mut widened) = (corners, gutter);
            match moved.get_mut(part) {
                Some(corner) => *corner += shift,
                None => widened = (gutter + shift / DETAIL).max(Vec2::ZERO),
            }
            let fit = fit(&view, &grid, moved, widened);
            if fit > best * 1.002 {
                (best, corners, gutter) = (fit, moved, widened);
            }
        }
    }
    // A small gain is only the picture's own edges, which would bend a true grid.
    let [top_left, top_right, ..] = grid.place.corners();
    let is_level = (top_left.y - top_right.y).abs() < 0.1;
    if best < first * if is_level { LEAST_LEVEL_GAIN } else { LEAST_GAIN } {
        return Grid { score: rate(&view, &grid), ..grid };
    }
    let grid = Grid {
        place: view.place.after(Projection::onto(corners)),
        gutter,
        ..grid
    };
    Grid { score: rate(&close_up(image, &grid), &grid), ..grid }
}

/// Straightens a grid and half a square around it.
fn close_up(image: &Pyramid, grid: &Grid) -> View {
    let margin = 0.5 / grid.counts();
    let scale = (DETAIL / grid.pitch().max_element()).min(1.0);
    View::new(image, grid.place.part(-margin, 1.0 + 2.0 * margin), scale)
}

/// Rates a grid in its close-up, so that all grids are rated alike.
fn rate(view: &View, grid: &Grid) -> f32 {
    let placed = view.place.inverse().after(grid.place);
    let (start, pitch) =
        (placed.map(Vec2::ZERO), placed.span() / grid.counts());
    view.score([0, 1].map(|axis| Comb {
        start: start[axis],
        pitch: pitch[axis],
        gutter: grid.gutter[axis] * pitch[axis],
        count: grid.counts()[axis] as usize,
    }))
}

/// Sums the edges that lie under the tiles' sides, a short stretch at a time.
fn fit(view: &View, grid: &Grid, corners: [Vec2; 4], gutter: Vec2) -> f32 {
    let place =
        Projection::onto(corners).part(Vec2::ZERO, grid.counts().recip());
    let reach = (place.span() * 0.13).max(Vec2::ONE).round();
    let mut total = 0.0;
    for square in 0..grid.size.squares() {
        let (row, column) = grid.size.locate(square);
        let middle = vec2(column as f32, row as f32) + 0.5;
        for (axis, other) in [(0, 1), (1, 0)] {
            for (side, along) in [-0.5, 0.5]
                .into_iter()
                .flat_map(|side| [(side, -0.26), (side, 0.0), (side, 0.26)])
            {
                let mut point = middle;
                point[axis] += side * (1.0 - gutter[axis]);
                point[other] += along;
                let point = place.map(point);
                let (top, bottom) =
                    (point[other] - reach[other], point[other] + reach[other]);
                let edge = |x: f32| view.edges[axis].along(x, 0.0, top, bottom);
                let (left, rest) =
                    ((point[axis] - 0.5).floor(), (point[axis] - 0.5).fract());
                let is_outer = !(0.5..grid.counts()[axis] - 0.5)
                    .contains(&(middle[axis] + side));
                let weight = if is_outer { OUTER } else { 1.0 };
                total += weight
                    * (edge(left) * (1.0 - rest) + edge(left + 1.0) * rest);
            }
        }
    }
    total
}
