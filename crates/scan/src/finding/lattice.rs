//! Crosses a view's combs into grids, and rates them.

use super::{
    combs::{Comb, combs},
    edges::Edges,
};
use crate::{Options, Projection, Pyramid, grid::Grid};
use glam::{Vec2, vec2};
use rearrange::Size;

/// A view has this many pixels around its part, so that edges there show.
const PADDING: f32 = 5.0;

/// A tile is at most this many times as wide as high, or the other way.
const MOST_STRETCH: f32 = 2.3;

/// How many grids of each size a view offers.
const MOST_OF_A_SIZE: usize = 8;

/// A straightened part of the image.
pub struct View {
    /// Maps the view's pixels to the image's.
    pub place: Projection,
    /// The upright edges, and the level ones with rows and columns swapped.
    pub edges: [Edges; 2],
}

impl View {
    /// Straightens a part, with `scale` pixels for each of the image's.
    pub fn new(image: &Pyramid, part: Projection, scale: f32) -> Self {
        let inner = (part.span() * scale).round().max(Vec2::ONE);
        let size = inner + 2.0 * PADDING;
        let padded = part.part(-PADDING / inner, size / inner);
        let raster = image.straighten(padded, size.x as usize, size.y as usize);
        Self {
            place: padded.part(Vec2::ZERO, size.recip()),
            edges: [Edges::new(&raster), Edges::new(&raster.transposed())],
        }
    }

    /// Lists the best grids. `may_span` is asked where the tiles of each
    /// direction start and end, as shares of the part.
    pub fn grids(
        &self,
        options: &Options,
        may_span: impl Fn(f32, f32) -> bool,
    ) -> Vec<Grid> {
        let [columns, rows] =
            [(0, options.columns), (1, options.rows)].map(|(axis, count)| {
                let edges: &Edges = &self.edges[axis];
                let share = |at: f32| {
                    (at - PADDING) / (edges.width as f32 - 2.0 * PADDING)
                };
                combs(edges, |comb| {
                    let (start, end) = (
                        comb.start + comb.gutter / 2.0,
                        comb.seam(comb.count) - comb.gutter / 2.0,
                    );
                    count.is_none_or(|count| count == comb.count)
                        && may_span(share(start), share(end))
                })
            });
        let mut pairs = Vec::new();
        for &across in &columns {
            let fits = |down: &&Comb| {
                (1.0 / MOST_STRETCH..MOST_STRETCH)
                    .contains(&(across.pitch / down.pitch))
            };
            pairs.extend(
                rows.iter()
                    .filter(fits)
                    .map(|&down| (self.score([across, down]), [across, down])),
            );
        }
        pairs.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut counts = [[0; 7]; 7];
        pairs.retain(|(_, [across, down])| {
            counts[across.count][down.count] += 1;
            counts[across.count][down.count] <= MOST_OF_A_SIZE
        });
        pairs.iter().map(|&(score, combs)| self.grid(combs, score)).collect()
    }

    /// Rates a grid: each side of a tile that shows adds up to 1, and each that
    /// does not takes some off.
    pub fn score(&self, [across, down]: [Comb; 2]) -> f32 {
        let stretch = (across.pitch / down.pitch).ln().abs();
        let is_square = across.count == down.count;
        let (upright, level) = (
            sides(&self.edges[0], across, down),
            sides(&self.edges[1], down, across),
        );
        upright + level - 7.0 * stretch + if is_square { 1.5 } else { 0.0 }
    }

    /// Places two combs in the image.
    fn grid(&self, [across, down]: [Comb; 2], score: f32) -> Grid {
        let pitch = vec2(across.pitch, down.pitch);
        let span = pitch * vec2(across.count as f32, down.count as f32);
        Grid {
            place: self.place.part(vec2(across.start, down.start), span),
            size: Size { rows: down.count, columns: across.count },
            gutter: vec2(across.gutter, down.gutter) / pitch,
            score,
        }
    }
}

/// Rates the upright sides of a grid's tiles.
///
/// Frames and toolbars make outer lines too, so those count for little. A seam
/// that hardly shows is the middle of a tile, and a row with hardly any seams
/// lies outside the board: both cost dearly. So do seams that run on past the
/// grid, since it is then a piece of something larger.
fn sides(edges: &Edges, columns: Comb, rows: Comb) -> f32 {
    let inset = rows.gutter / 2.0 + rows.pitch * 0.1;
    let lack =
        |total: f32, count: usize| (1.0 - total / count as f32 / 0.45).max(0.0);
    let (mut score, mut seams) = (0.0, [0.0; 7]);
    for row in 0..rows.count {
        let (top, bottom) =
            (rows.seam(row) + inset, rows.seam(row + 1) - inset);
        let shown = |seam| {
            ((columns.support(edges, seam, top, bottom) - 0.08) / 0.45)
                .clamp(0.0, 1.0)
        };
        let mut inner = 0.0;
        for (seam, total) in
            seams.iter_mut().enumerate().take(columns.count).skip(1)
        {
            let shown = shown(seam);
            (inner, *total) = (inner + shown, *total + shown);
        }
        score +=
            (0.6 + columns.weight()) * inner - 0.6 * (columns.count - 1) as f32;
        score += 0.7 * (shown(0) + shown(columns.count)) - 0.7;
        score -= 5.0 * lack(inner, columns.count - 1);
    }
    for (top, bottom) in
        [(-0.5, -0.1), (0.1 + rows.count as f32, 0.5 + rows.count as f32)]
    {
        let [top, bottom] =
            [top, bottom].map(|at| rows.start + at * rows.pitch);
        let beyond = (1..columns.count)
            .map(|seam| columns.support(edges, seam, top, bottom));
        score -= 2.0
            * beyond
                .map(|support| (support - 0.15).clamp(0.0, 0.5))
                .sum::<f32>();
    }
    let lacks =
        seams[1..columns.count].iter().map(|&total| lack(total, rows.count));
    score - 5.0 * lacks.sum::<f32>()
}
