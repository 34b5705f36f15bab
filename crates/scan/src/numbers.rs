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

/// Windows on a square's middle, as shares of its shorter side.
const ZOOMS: [f32; 3] = [1.0, 0.58, 0.32];

/// Where a small number may stand instead, and the window that shows it.
const ASIDE: [(f32, f32); 6] =
    [(0.2, 0.2), (0.8, 0.8), (0.8, 0.2), (0.2, 0.8), (0.5, 0.8), (0.5, 0.2)];
const ASIDE_ZOOM: f32 = 0.4;

/// The share of squares that must be read for a board to be one of numbers.
const ENOUGH: f32 = 0.55;

/// With this share read, no other framing or grid is tried.
const PLAIN: f32 = 0.96;

/// No square counts as less likely than this logarithm, as any may be smudged.
const FLOOR: f32 = -9.0;

/// One framing of one grid, and the best match of numbers to its squares.
struct Attempt {
    grid: Grid,
    /// For each square, the logarithm of each number's chance.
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
    let network = Network::trained();
    let attempt = |grid: &Grid, middle, zoom| {
        Attempt::new(image, &network, *grid, middle, zoom)
    };
    let centred = |grid: &Grid, zoom| attempt(grid, Vec2::splat(0.5), zoom);
    let first = grids.first()?;
    let (mut zoom, mut best) = (ZOOMS[0], centred(first, ZOOMS[0]));
    for closer in ZOOMS.into_iter().skip(1) {
        if !best.is_plain() && best.improve(centred(first, closer)) {
            zoom = closer;
        }
    }
    // Digits that show at all tell which zoom suits the other grids.
    let zooms =
        if best.shows_digits() { vec![zoom] } else { ZOOMS[..2].to_vec() };
    for grid in grids.iter().skip(1).filter(|grid| {
        grid.score > first.score / 3.0 - 8.0 || options.corners.is_some()
    }) {
        if !best.is_plain()
            || grid.size.squares() > best.tiles.len()
                && grid.score > first.score * 0.7
        {
            zooms
                .iter()
                .for_each(|&zoom| _ = best.improve(centred(grid, zoom)));
        }
    }
    for (x, y) in ASIDE {
        if best.share() < ENOUGH {
            best.improve(attempt(first, vec2(x, y), ASIDE_ZOOM));
        }
    }
    // A phone that looks straight down cannot tell which way is up. Many digits
    // pass for others when upside down, so only a plain reading settles that.
    let mut turned = if best.share() < ENOUGH { *first } else { best.grid };
    for _ in 0..3 {
        turned = turned.turned();
        if !best.is_plain()
            && options.corners.is_none()
            && options.allow(turned.size)
        {
            best.improve(centred(&turned, 0.85));
        }
    }
    let is_asked = options.kind.is_some() && options.corners.is_some();
    (best.share() >= ENOUGH || is_asked).then(|| best.reading())?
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
        let mut logs = network.read(&windows).mapv(|log| log.max(FLOOR));
        for mut square in logs.rows_mut() {
            // Some games write the next number, or anything else, in the hole.
            let next = square.get(squares).copied().unwrap_or(FLOOR);
            square[0] = square[0].max(next - 1.0).max(FLOOR / 2.0);
        }
        let weight =
            |(square, number)| (logs[[square, number]] * 1000.0) as i32;
        let (_, numbers) =
            kuhn_munkres(&Matrix::from_fn(squares, squares, weight));
        Self {
            grid,
            logs,
            tiles: numbers.iter().map(|&number| number as u16).collect(),
        }
    }

    /// Becomes another attempt if that one is better, and says whether it was.
    fn improve(&mut self, other: Self) -> bool {
        let is_better = other.merit() > self.merit();
        if is_better {
            *self = other;
        }
        is_better
    }

    /// Counts the squares that are read, less half of those that are not.
    fn merit(&self) -> f32 {
        (self.share() - 1.0 / 3.0) * self.tiles.len() as f32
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
        let mut reading = Reading::new(
            &self.grid,
            Kind::Numbers,
            &self.tiles,
            squares - 1,
            loss,
        )?;
        reading.doubt((0..squares).filter(|&square| {
            self.tiles[square] != 0 && self.log(square, square) < -2.5
        }));
        Some(reading)
    }
}
