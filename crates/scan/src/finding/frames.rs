//! Finds square frames, for boards whose tiles have no edges of their own.

use super::{DETAILS, combs::lines, divide, edges::Edges, lattice::View};
use crate::{Options, Projection, Pyramid, grid::Grid};
use glam::{Vec2, vec2};

/// A frame spans at least this share of the image's shorter side.
const LEAST_SPAN: f32 = 0.25;

/// A frame is at most this many times as wide as high, or the other way.
const MOST_STRETCH: f32 = 1.1;

/// The share of each side that must show.
const LEAST_SHOWN: f32 = 0.7;

const MOST_FRAMES: usize = 2;

/// Lists the grids that would fill the smallest upright frames. Frames nest, and
/// a board fills the innermost.
pub fn frames(image: &Pyramid, options: &Options) -> Vec<Grid> {
    let whole = Projection::rectangle(Vec2::ZERO, image.size());
    let scale = (DETAILS[0] / image.size().max_element()).min(1.0);
    let view = View::new(image, whole, scale);
    let least = image.size().min_element() * scale * LEAST_SPAN;
    let [upright, level] = &view.edges;
    let (widths, heights) = (spans(upright, least), spans(level, least));
    let mut found = Vec::new();
    for &[left, right] in &widths {
        for &[top, bottom] in &heights {
            let span = vec2(right - left, bottom - top);
            if span.max_element() < span.min_element() * MOST_STRETCH
                && both_show(upright, [left, right], [top, bottom])
                && both_show(level, [top, bottom], [left, right])
            {
                found.push((vec2(left, top), span));
            }
        }
    }
    found.sort_by(|a, b| a.1.element_sum().total_cmp(&b.1.element_sum()));
    found.dedup_by(|larger, own| larger.1.x < own.1.x * MOST_STRETCH);
    let smallest = found.into_iter().take(MOST_FRAMES);
    smallest
        .flat_map(|(corner, span)| {
            divide(view.place.part(corner, span), options)
        })
        .map(|grid| Grid { score: 0.0, ..grid })
        .collect()
}

/// Lists the pairs of long edges that are far enough apart.
fn spans(edges: &Edges, least: f32) -> Vec<[f32; 2]> {
    let lines = lines(edges);
    let pairs = lines.iter().flat_map(|&a| lines.iter().map(move |&b| [a, b]));
    pairs.filter(|[first, last]| last - first >= least).collect()
}

/// Says whether two edges show along most of a stretch.
fn both_show(edges: &Edges, sides: [f32; 2], [from, to]: [f32; 2]) -> bool {
    sides.iter().all(|&side| edges.along(side, 1.0, from, to) > LEAST_SHOWN)
}
