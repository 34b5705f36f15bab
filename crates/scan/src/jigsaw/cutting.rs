//! Cuts out the picture on each tile, inside gutters, borders and bevels.

use crate::{Pyramid, Raster, grid::Grid, raster::contrast};
use glam::{Vec2, vec2};

/// The share of a square that is also looked at, around the grid.
const MARGIN: f32 = 0.25;

/// The pictures on a board's squares.
pub struct Pieces {
    /// In reading order, and all of one size.
    pub squares: Vec<Raster>,
    /// The pixels that were cut away between two neighbours, across and down.
    pub gap: Vec2,
}

/// Where the pictures lie in one direction, in a straightened board's pixels.
struct Span {
    start: f32,
    pitch: f32,
    length: f32,
}

/// Finds the tiles' own edges, and cuts along them.
pub fn cut(image: &Pyramid, grid: &Grid) -> Pieces {
    let square =
        grid.pitch().round().clamp(Vec2::splat(32.0), Vec2::splat(96.0));
    let (margin, counts) = ((square * MARGIN).round(), grid.counts());
    let size = square * counts + 2.0 * margin;
    let whole =
        grid.place.part(-margin / (square * counts), size / (square * counts));
    let board = image.straighten(whole, size.x as usize, size.y as usize);
    let across =
        span(&steps(&board, margin.y), margin.x, square.x, grid.size.columns);
    let down = span(
        &steps(&board.transposed(), margin.x),
        margin.y,
        square.y,
        grid.size.rows,
    );
    let (pitch, length) =
        (vec2(across.pitch, down.pitch), vec2(across.length, down.length));
    let piece = |at: usize| {
        let (row, column) = grid.size.locate(at);
        let corner = vec2(across.start, down.start)
            + pitch * vec2(column as f32, row as f32);
        image.straighten(
            whole.part(corner / size, length / size),
            length.x as usize,
            length.y as usize,
        )
    };
    Pieces {
        squares: (0..grid.size.squares()).map(piece).collect(),
        gap: pitch - length,
    }
}

/// Says for each column how surely the colour changes after it most of the
/// way down, from 0 to 1. A tile's edge does that, and a picture seldom does.
fn steps(board: &Raster, margin: f32) -> Vec<f32> {
    let typical = |x: usize| {
        let rows = margin as usize..board.height - margin as usize;
        let mut steps: Vec<_> = rows
            .map(|y| contrast(board.at(x, y), board.at(x + 1, y)))
            .collect();
        let middle = steps.len() * 3 / 5;
        *steps.select_nth_unstable_by(middle, f32::total_cmp).1
    };
    let typical: Vec<_> = (0..board.width - 1).map(typical).collect();
    let mut sorted = typical.clone();
    sorted.sort_by(f32::total_cmp);
    let level = sorted[sorted.len() / 2] * 2.1 + 4.0;
    typical
        .iter()
        .map(|step| step.powi(2) / (step.powi(2) + level.powi(2)))
        .collect()
}

/// Finds the pitch at which the steps repeat best, and then the stretch in the
/// middle of a square that has none.
fn span(steps: &[f32], margin: f32, square: f32, count: usize) -> Span {
    let (middle, half) =
        (margin + square * count as f32 / 2.0, (count - 1) as f32 / 2.0);
    let reach = (square * (0.5 + MARGIN * 0.7)) as i32;
    // The step at some distance from each square's middle, averaged.
    let folded = |pitch: f32, offset: i32| {
        let step = |at: usize| {
            let x = (middle + (at as f32 - half) * pitch + offset as f32 - 1.0)
                .max(0.0);
            let [own, next] = [x as usize, x as usize + 1]
                .map(|x| steps.get(x).copied().unwrap_or(0.0));
            own + (next - own) * x.fract()
        };
        (0..count).map(step).sum::<f32>() / count as f32
    };
    let sharpness = |pitch: f32| {
        let total: f32 =
            (-reach..=reach).map(|offset| folded(pitch, offset).powi(4)).sum();
        total * (1.0 - 2.0 * (pitch / square - 1.0).abs())
    };
    let tries = (square * 0.4) as i32;
    let pitches =
        (-tries..=tries).map(|quarters| square + quarters as f32 / 4.0);
    let pitch = pitches
        .max_by(|a, b| sharpness(*a).total_cmp(&sharpness(*b)))
        .unwrap_or(square);
    let edge = |sign: i32| {
        (reach / 3..=reach).find(|&offset| folded(pitch, sign * offset) > 0.5)
    };
    let whole = pitch as i32;
    let (before, after) = match (edge(-1), edge(1)) {
        (Some(before), Some(after)) => (before, after),
        (Some(before), None) => (before, (whole - before).min(whole / 2) - 1),
        (None, Some(after)) => ((whole - after).min(whole / 2) - 1, after),
        (None, None) => (whole / 2 - 2, whole / 2 - 2),
    };
    Span {
        start: middle - half * pitch - before as f32,
        pitch,
        length: (before + after) as f32,
    }
}
