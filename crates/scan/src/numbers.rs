//! Reads a board whose tiles have numbers.
//!
//! All tiles show their numbers alike, so one framing serves a whole board.
//! Each number is there once, so the squares and the numbers are matched as a
//! whole, and the square that is left over is the hole.

use crate::{
    Kind, Options, Pyramid, Reading,
    digits::{Network, WINDOW, features},
    grid::Grid,
};
use glam::{Vec2, vec2};
use ndarray::Array2;
use pathfinding::prelude::{Matrix, kuhn_munkres};

/// Where a number usually stands on its square.
const MIDDLE: Vec2 = Vec2::splat(0.5);

/// Windows on a square's middle, as shares of its shorter side.
const ZOOMS: [f32; 3] = [1.0, 0.58, 0.32];

/// Where a small number may stand instead, and the window that shows it.
const ASIDE: [(f32, f32); 6] =
    [(0.2, 0.2), (0.8, 0.8), (0.8, 0.2), (0.2, 0.8), (0.5, 0.8), (0.5, 0.2)];
const ASIDE_ZOOM: f32 = 0.4;

/// The one window that a board on its side is tried with.
const TURNED_ZOOM: f32 = 0.85;

/// The share of squares that must be read for a board to be one of numbers.
const ENOUGH: f32 = 0.55;

/// With this share read, no other framing or grid is tried.
const PLAIN: f32 = 0.96;

/// Numbers are taken to start at 2 if that reads so many more squares.
const FROM_TWO_LEAD: f32 = 0.7;

/// No square counts as less likely than this logarithm, as any may be smudged.
const FLOOR: f32 = -9.0;

/// One framing of one grid, and the best match of numbers to its squares.
struct Attempt {
    grid: Grid,
    zoom: f32,
    /// The number that tile 1 shows. It is 2 where the hole stands for the 1.
    first: usize,
    /// For each square, the logarithm of each tile's chance.
    logs: Array2<f32>,
    tiles: Vec<u16>,
}

/// Reads the grid that shows the most numbers, if they are enough or numbers
/// were asked for.
pub fn read(
    image: &Pyramid,
    grids: &[Grid],
    options: &Options,
) -> Option<Reading> {
    let first = grids.first()?;
    let network = Network::trained();
    let best = Attempt::new(image, &network, *first, MIDDLE, ZOOMS[0]);
    let mut reader = Reader { image, options, network, best };
    for closer in ZOOMS.into_iter().skip(1) {
        if !reader.best.is_plain() {
            reader.attempt(*first, MIDDLE, closer);
        }
    }
    let turns = reader.try_turns(first);
    reader.try_rivals(first, &grids[1..], turns);
    reader.try_trims();
    for (x, y) in ASIDE {
        if reader.best.share() < ENOUGH {
            reader.attempt(*first, vec2(x, y), ASIDE_ZOOM);
        }
    }
    let is_asked = options.kind.is_some() && options.corners.is_some();
    (reader.best.share() >= ENOUGH || is_asked)
        .then(|| reader.best.reading())?
}

/// Tries grids and framings, and keeps the best.
struct Reader<'a> {
    image: &'a Pyramid,
    options: &'a Options,
    network: Network,
    best: Attempt,
}

impl Reader<'_> {
    /// Finds out how many quarter turns set the board upright. A phone that looks
    /// straight down cannot tell which way is up, and many digits pass for others
    /// when upside down, so only a plain reading spares this.
    fn try_turns(&mut self, grid: &Grid) -> usize {
        let mut best_turns = 0;
        for turns in 1..4 {
            if self.may_reshape()
                && self.attempt(grid.turned(turns), MIDDLE, TURNED_ZOOM)
                && self.best.share() >= ENOUGH
            {
                best_turns = turns;
            }
        }
        best_turns
    }

    /// Tries the grids that the image's edges bear out less well than the first.
    fn try_rivals(&mut self, first: &Grid, rivals: &[Grid], turns: usize) {
        // Digits that show at all tell which zoom suits the other grids.
        let zooms = match self.best.shows_digits() {
            true => vec![self.best.zoom],
            false => ZOOMS[..2].to_vec(),
        };
        for grid in rivals {
            let is_likely = grid.score > first.score / 3.0 - 8.0
                || self.options.corners.is_some();
            let may_hold_more = grid.size.squares() > self.best.tiles.len()
                && grid.score > first.score * 0.7;
            if is_likely && (may_hold_more || !self.best.is_plain()) {
                for &zoom in &zooms {
                    self.attempt(grid.turned(turns), MIDDLE, zoom);
                }
            }
        }
    }

    /// Tries the best grid without each outer row or column, as a frame or a row
    /// of buttons can pass for one.
    fn try_trims(&mut self) {
        for grid in self.best.grid.trimmed() {
            if self.may_reshape() && self.best.share() >= ENOUGH {
                self.attempt(grid, MIDDLE, self.best.zoom);
            }
        }
    }

    /// Says whether it is allowed, and worth while, to turn or trim a grid.
    fn may_reshape(&self) -> bool {
        self.options.corners.is_none() && !self.best.is_plain()
    }

    /// Reads a grid if its size is allowed, and says whether it is the new best.
    fn attempt(&mut self, grid: Grid, middle: Vec2, zoom: f32) -> bool {
        if !self.options.allow(grid.size) {
            return false;
        }
        let other = Attempt::new(self.image, &self.network, grid, middle, zoom);
        let is_better = other.merit() > self.best.merit();
        if is_better {
            self.best = other;
        }
        is_better
    }
}

impl Attempt {
    /// Reads a window of each square, and matches the numbers to the squares.
    fn new(
        image: &Pyramid,
        network: &Network,
        grid: Grid,
        middle: Vec2,
        zoom: f32,
    ) -> Self {
        let (squares, pitch) = (grid.size.squares(), grid.pitch());
        let side = zoom * pitch.min_element() / pitch;
        let window = |square| {
            let part = grid.square(square).part(middle - side / 2.0, side);
            features(&image.straighten(part, WINDOW, WINDOW))
        };
        let windows: Vec<_> = (0..squares).flat_map(window).collect();
        let seen = network.read(&windows).mapv(|log| log.max(FLOOR));
        let [usual, from_two] =
            [1, 2].map(|first| Self::matched(grid, zoom, &seen, first));
        let needs = usual.share() + FROM_TWO_LEAD / squares as f32;
        if from_two.share() > needs { from_two } else { usual }
    }

    /// Matches the squares with the hole and with numbers that count from `first`.
    fn matched(
        grid: Grid,
        zoom: f32,
        seen: &Array2<f32>,
        first: usize,
    ) -> Self {
        let squares = grid.size.squares();
        let logs =
            Array2::from_shape_fn((squares, squares), |(square, tile)| {
                let log =
                    |number| *seen.get([square, number]).unwrap_or(&FLOOR);
                match tile {
                    // Some games write the next number, or anything else, in the hole.
                    0 => log(0).max(log(squares) - 1.0).max(FLOOR / 2.0),
                    _ => log(tile - 1 + first),
                }
            });
        let weight = |(square, tile)| (logs[[square, tile]] * 1000.0) as i32;
        let (_, tiles) =
            kuhn_munkres(&Matrix::from_fn(squares, squares, weight));
        let tiles = tiles.iter().map(|&tile| tile as u16).collect();
        Self { grid, zoom, first, logs, tiles }
    }

    /// Counts the squares that are read, less those that are not.
    fn merit(&self) -> f32 {
        (2.0 * self.share() - 1.0) * self.tiles.len() as f32
    }

    /// Gives the share of the squares that show what they were matched with.
    fn share(&self) -> f32 {
        let chances = (0..self.tiles.len())
            .map(|square| (self.log(square, square) / 2.0).exp());
        chances.sum::<f32>() / self.tiles.len() as f32
    }

    /// Says whether nearly every square is read beyond doubt.
    fn is_plain(&self) -> bool {
        self.share() > PLAIN
    }

    /// Says whether most squares show some number, fitting or not.
    fn shows_digits(&self) -> bool {
        let sure = self
            .logs
            .rows()
            .into_iter()
            .filter(|row| row.iter().skip(1).any(|&log| log > -0.2));
        sure.count() * 2 > self.tiles.len()
    }

    /// Gives the logarithm of the chance that a square shows another's tile.
    fn log(&self, square: usize, other: usize) -> f32 {
        self.logs[[square, usize::from(self.tiles[other])]]
    }

    /// Makes the reading, with doubts where a square looks like something else.
    fn reading(&self) -> Option<Reading> {
        let loss = |a, b| {
            (self.log(a, a) + self.log(b, b) - self.log(a, b) - self.log(b, a))
                / 4.0
        };
        let squares = self.tiles.len();
        // Numbers from 2 are not the tiles' own, so they count as a picture.
        let (kind, goal_hole) = match self.first {
            1 => (Kind::Numbers, squares - 1),
            _ => (Kind::Picture, 0),
        };
        let mut reading =
            Reading::new(&self.grid, kind, &self.tiles, goal_hole, loss)?;
        reading.doubt((0..squares).filter(|&square| {
            self.tiles[square] != 0 && self.log(square, square) < -2.5
        }));
        Some(reading)
    }
}
