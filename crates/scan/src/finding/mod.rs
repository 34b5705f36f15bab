//! Finds the grids in an image that might be a board.
//!
//! A view is the image straightened so that a board would stand upright. In a
//! view, a board is a comb of evenly spaced upright edges that crosses a comb
//! of level ones.

mod combs;
mod edges;
mod frames;
mod lattice;
mod refine;
mod segments;
mod slants;

use crate::{Options, Projection, Pyramid, SIDES, grid::Grid};
pub use frames::frames;
use glam::Vec2;
use lattice::View;
use rearrange::Size;

/// The longer sides of the views. Blurred edges are only sharp in a small one.
const DETAILS: [f32; 2] = [900.0, 380.0];

/// How many grids are worth a closer look.
const MOST_GRIDS: usize = 8;

/// How far a given corner may be from the true one, as a share of the board.
const CORNER_ERROR: f32 = 0.07;

/// Lists the likeliest grids, best first.
pub fn find(image: &Pyramid, options: &Options) -> Vec<Grid> {
    let mut grids = match options.corners {
        Some(corners) => within(image, corners.map(Vec2::from), options),
        None => anywhere(image, options),
    };
    // People photograph a board so that it fills much of the image.
    let weigh = |grid: &mut Grid| {
        let share =
            grid.place.span().min_element() / image.size().min_element();
        grid.score *= if grid.score > 0.0 {
            (share / 0.6).min(1.0).powf(0.7)
        } else {
            1.0
        };
    };
    grids.iter_mut().for_each(weigh);
    keep_best(&mut grids);
    for grid in &mut grids {
        *grid = refine::refine(image, *grid);
        weigh(grid);
    }
    keep_best(&mut grids);
    // Shapes in a picture can pull a grid aside, and a finished picture may have no
    // edges to fit. So the given corners, exactly as they are, rival the best grid.
    if let (Some(corners), Some(best)) = (options.corners, grids.first_mut()) {
        best.score = best.score.max(1.0);
        let place = Projection::onto(corners.map(Vec2::from));
        let given = Grid { place, gutter: Vec2::ZERO, ..*best };
        grids.insert(1, given);
        grids.extend(divide(place, options).filter(|it| it.size != given.size));
    }
    grids
}

/// Searches the whole image, as it is and from each angle that its lines suggest.
fn anywhere(image: &Pyramid, options: &Options) -> Vec<Grid> {
    let whole = Projection::rectangle(Vec2::ZERO, image.size());
    let mut grids = Vec::new();
    for part in [whole].into_iter().chain(slants::slants(image)) {
        let longest = part.span().max_element();
        for detail in DETAILS
            .into_iter()
            .filter(|&detail| detail == DETAILS[0] || detail * 1.4 < longest)
        {
            let view = View::new(image, part, (detail / longest).min(1.0));
            grids.extend(view.grids(options, |_, _| true));
        }
    }
    grids
}

/// Searches close to given corners. They stand as they are if no edges show.
fn within(image: &Pyramid, corners: [Vec2; 4], options: &Options) -> Vec<Grid> {
    let place = Projection::onto(corners);
    let margin = Vec2::splat(CORNER_ERROR * 1.5);
    let part = place.part(-margin, 1.0 + 2.0 * margin);
    let view = View::new(
        image,
        part,
        (DETAILS[1] * 1.2 / part.span().max_element()).min(1.5),
    );
    let is_close = |start: f32, end: f32| {
        let off = |at: f32, side: f32| {
            (at * (1.0 + 2.0 * margin.x) - margin.x - side).abs()
        };
        off(start, 0.0).max(off(end, 1.0)) < CORNER_ERROR
    };
    let mut grids = view.grids(options, is_close);
    grids.extend(divide(place, options));
    grids
}

/// Divides a place evenly into each likely number of rows and columns.
fn divide(place: Projection, options: &Options) -> impl Iterator<Item = Grid> {
    let sizes =
        SIDES.flat_map(|rows| SIDES.map(move |columns| Size { rows, columns }));
    let is_likely = |size: &Size| {
        size.rows == size.columns || options.rows.or(options.columns).is_some()
    };
    let grid =
        move |size| Grid { place, size, gutter: Vec2::ZERO, score: f32::MIN };
    sizes.filter(|size| options.allow(*size)).filter(is_likely).map(grid)
}

/// Keeps the best few grids. No two are alike, and few have one size, so that a
/// patterned tile cannot crowd the board out.
fn keep_best(grids: &mut Vec<Grid>) {
    grids.sort_by(|a, b| b.score.total_cmp(&a.score));
    let mut kept = Vec::<Grid>::new();
    for grid in grids.drain(..) {
        let is_new = !kept.iter().any(|own| own.is_like(&grid));
        if is_new
            && kept.len() < MOST_GRIDS
            && kept.iter().filter(|own| own.size == grid.size).count() < 3
        {
            kept.push(grid);
        }
    }
    *grids = kept;
}
