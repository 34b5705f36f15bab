//! Puts a picture's tiles together, with no sight of the finished picture.

mod assemble;
mod cutting;
mod hole;
mod seams;

use crate::{
    Kind, Options, Pyramid, Raster, Reading, grid::Grid, raster::contrast,
    reading,
};
use assemble::{Layout, Puzzle};
use cutting::Pieces;

/// A grid with a lower score is too faint to be taken for a board unasked.
const LEAST_SCORE: f32 = 6.0;

/// Only a grid with this share of the best one's score is tried beside it.
const RIVAL: f32 = 0.7;

/// About what a square adds to the cost of a picture that fits. A grid gets credit
/// only beyond that, or one that cuts each tile in half would always win.
const USUAL_COST: f32 = -3.0;

/// What it costs a layout that no moves lead to it. A few games do shuffle so.
const UNREACHABLE: f32 = 3.0;

/// A layout that costs this little more than the best makes its changes doubtful.
const DOUBT: f32 = 1.5;

/// One grid's squares, and their cheapest layouts in order.
struct Attempt {
    grid: Grid,
    squares: Vec<Raster>,
    puzzle: Puzzle,
    layouts: Vec<Layout>,
}

/// Reads the grid whose tiles fit together best.
pub fn read(
    image: &Pyramid,
    grids: &[Grid],
    options: &Options,
) -> Option<Reading> {
    let is_asked = options.corners.is_some();
    let first =
        grids.first().filter(|grid| grid.score > LEAST_SCORE || is_asked)?;
    let rivals = grids
        .iter()
        .skip(1)
        .take(2)
        .filter(|grid| grid.score > first.score.abs() * RIVAL);
    let attempts = [first]
        .into_iter()
        .chain(rivals)
        .filter_map(|grid| Attempt::new(image, *grid));
    attempts.max_by(|a, b| a.merit().total_cmp(&b.merit()))?.reading()
}

impl Attempt {
    /// Cuts out the squares, measures how any two would meet, and lays them out.
    fn new(image: &Pyramid, grid: Grid) -> Option<Self> {
        let Pieces { squares, gap } = cutting::cut(image, &grid);
        let swapped: Vec<_> = squares.iter().map(Raster::transposed).collect();
        let puzzle = Puzzle {
            size: grid.size,
            beside: seams::costs(&squares, gap.x),
            below: seams::costs(&swapped, gap.y),
            as_hole: hole::costs(&squares),
        };
        let mut layouts = puzzle.assemble();
        for layout in &mut layouts {
            let (tiles, gap) = layout.numbering();
            let can_reach = reading::board(grid.size, &tiles)?
                .can_reach(&reading::goal(grid.size, gap)?);
            layout.cost += if can_reach { 0.0 } else { UNREACHABLE };
        }
        layouts.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        (!layouts.is_empty()).then_some(Self { grid, squares, puzzle, layouts })
    }

    /// Rates the grid by its edges, and by how well its tiles fit together.
    fn merit(&self) -> f32 {
        let usual = USUAL_COST * self.squares.len() as f32;
        self.grid.score - 0.5 * (self.layouts[0].cost - usual)
    }

    /// Makes the best layout a reading. A square is doubtful if one of the next
    /// best layouts puts a different picture in its place.
    fn reading(&self) -> Option<Reading> {
        let best = &self.layouts[0];
        let (tiles, gap) = best.numbering();
        let pairs = (0..tiles.len()).flat_map(|b| (0..b).map(move |a| [a, b]));
        let twins: Vec<_> = pairs
            .filter(|&[a, b]| are_alike(&self.squares[a], &self.squares[b]))
            .collect();
        let are_twins =
            |a: usize, b: usize| twins.contains(&[a.min(b), a.max(b)]);
        let cost = self.puzzle.cost(best);
        let loss = |a, b| match are_twins(a, b) {
            true => f32::MAX,
            false => (self.puzzle.cost(&best.swapped(a, b)) - cost) / DOUBT,
        };
        let mut reading =
            Reading::new(&self.grid, Kind::Picture, &tiles, gap, loss)?;
        for rival in self
            .layouts
            .iter()
            .take_while(|rival| rival.cost < best.cost + DOUBT)
        {
            let others = rival.numbering().0;
            let heir = |square: usize| {
                others.iter().position(|&tile| tile == tiles[square])
            };
            let is_moved = |&square: &usize| {
                heir(square).is_some_and(|heir| {
                    heir != square && !are_twins(square, heir)
                })
            };
            reading.doubt((0..tiles.len()).filter(is_moved));
        }
        Some(Reading { twins, ..reading })
    }
}

/// Says whether two squares look the same, but for a few pixels.
fn are_alike(a: &Raster, b: &Raster) -> bool {
    let contrasts =
        a.pixels.iter().zip(&b.pixels).map(|(&a, &b)| contrast(a, b));
    let (mut total, mut differing) = (0.0, 0);
    for contrast in contrasts {
        (total, differing) =
            (total + contrast, differing + usize::from(contrast > 24.0));
    }
    total < 4.0 * a.pixels.len() as f32 && differing * 200 < a.pixels.len()
}
