//! Searches for the layout of a picture's tiles that costs least.

use ndarray::Array2;
use rearrange::Size;

/// How many unfinished layouts are kept at each step.
const BEAM: usize = 2500;

/// What it costs that the picture's gap is its first square, as in a few games.
const GAP_FIRST: f32 = 3.0;

/// What it costs that the gap is in one of the other two corners. More often, that
/// is the right picture with a row or a column moved to its far side.
const GAP_ASIDE: f32 = 7.0;

/// The share of its best seams that a tile is expected to get.
const HOPE: f32 = 0.7;

/// Stands for the gap in a layout.
const GAP: u8 = u8::MAX;

/// What each choice costs. Tiles are named by their squares in the image.
pub struct Puzzle {
    pub size: Size,
    /// For a tile, by row, having another on its right.
    pub beside: Array2<f32>,
    /// For a tile having another under it.
    pub below: Array2<f32>,
    /// For a square being the hole.
    pub as_hole: Vec<f32>,
}

/// A finished picture, or the start of one.
#[derive(Clone)]
pub struct Layout {
    /// The square in the image of each place's tile, in reading order.
    squares: Vec<u8>,
    /// A bit for each square that is placed, and the top bit for the gap.
    used: u64,
    pub cost: f32,
}

impl Puzzle {
    /// Lists the cheapest layouts, by a beam search that fills the places in
    /// reading order. The gap takes a corner, and the hole is what is left over.
    pub fn assemble(&self) -> Vec<Layout> {
        let count = self.size.squares();
        let corners =
            [0, self.size.columns - 1, count - self.size.columns, count - 1];
        let mut holes: Vec<_> = (0..count).collect();
        holes.sort_by(|&a, &b| self.as_hole[a].total_cmp(&self.as_hole[b]));
        // An unfinished layout is credited with what its other tiles
        // should bring. Otherwise the beam would fill up with the easy parts.
        let best = |costs: &Array2<f32>, square| {
            (0..count)
                .filter(|&other| other != square)
                .map(|other| costs[[other, square]])
                .fold(0.0, f32::min)
        };
        let hopes: Vec<_> = (0..count)
            .map(|square| {
                (best(&self.beside, square) + best(&self.below, square)) * HOPE
            })
            .collect();
        let hope =
            |square: u8| hopes.get(usize::from(square)).copied().unwrap_or(0.0);
        let total: f32 = hopes.iter().sum();
        let start = |&hole: &usize| Layout {
            squares: Vec::new(),
            used: 1 << hole,
            cost: self.as_hole[hole] + total - hopes[hole],
        };
        let mut beam: Vec<_> = holes.iter().take(4).map(start).collect();
        for place in 0..count {
            let mut steps = Vec::new();
            for (parent, layout) in beam.iter().enumerate() {
                let may_gap = corners.contains(&place) && !layout.has(GAP);
                let free =
                    (0..count as u8).filter(|&square| !layout.has(square));
                for square in free.chain(may_gap.then_some(GAP)) {
                    steps.push((
                        layout.cost + self.step(&layout.squares, square)
                            - hope(square),
                        parent,
                        square,
                    ));
                }
            }
            if steps.len() > BEAM {
                steps.select_nth_unstable_by(BEAM, |a, b| a.0.total_cmp(&b.0));
                steps.truncate(BEAM);
            }
            let grow = |&(cost, parent, square): &(f32, usize, u8)| Layout {
                squares: [&beam[parent].squares[..], &[square]].concat(),
                used: beam[parent].used | bit(square),
                cost,
            };
            beam = steps.iter().map(grow).collect();
        }
        beam
    }

    /// Gives a finished layout's cost, afresh.
    pub fn cost(&self, layout: &Layout) -> f32 {
        let steps = layout.squares.iter().enumerate();
        let steps = steps.map(|(place, &square)| {
            self.step(&layout.squares[..place], square)
        });
        self.as_hole[layout.hole()] + steps.sum::<f32>()
    }

    /// Gives the cost of placing one more tile after some others.
    #[inline]
    fn step(&self, placed: &[u8], square: u8) -> f32 {
        let (place, columns) = (placed.len(), self.size.columns);
        if square == GAP {
            return match place {
                0 => GAP_FIRST,
                _ if place + 1 == self.size.squares() => 0.0,
                _ => GAP_ASIDE,
            };
        }
        let seam = |costs: &Array2<f32>, back: usize| match placed[place - back]
        {
            GAP => 0.0,
            other => costs[[usize::from(other), usize::from(square)]],
        };
        let left =
            if place % columns > 0 { seam(&self.beside, 1) } else { 0.0 };
        left + if place >= columns { seam(&self.below, columns) } else { 0.0 }
    }
}

impl Layout {
    /// Gives each square's tile number, and the gap's place in the picture.
    pub fn numbering(&self) -> (Vec<u16>, usize) {
        let mut tiles = vec![0; self.squares.len()];
        for (tile, &square) in
            (1..).zip(self.squares.iter().filter(|&&square| square != GAP))
        {
            tiles[usize::from(square)] = tile;
        }
        (
            tiles,
            self.squares.iter().position(|&square| square == GAP).unwrap_or(0),
        )
    }

    /// Gives the square that has no place in the picture.
    pub fn hole(&self) -> usize {
        (0..self.squares.len())
            .find(|&square| !self.squares.contains(&(square as u8)))
            .unwrap_or(0)
    }

    /// Lets two squares change their places in the picture.
    pub fn swapped(&self, a: usize, b: usize) -> Self {
        let swap = |&square: &u8| match usize::from(square) {
            own if own == a => b as u8,
            own if own == b => a as u8,
            _ => square,
        };
        Self { squares: self.squares.iter().map(swap).collect(), ..*self }
    }

    /// Says whether a square, or the gap, is placed or set aside.
    fn has(&self, square: u8) -> bool {
        self.used & bit(square) != 0
    }
}

/// Gives the bit of a square, or of the gap.
fn bit(square: u8) -> u64 {
    1 << square.min(63)
}
