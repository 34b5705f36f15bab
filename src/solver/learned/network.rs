//! The network that estimates how many moves a board needs beyond a share of
//! its Manhattan distance, in integers.
//!
//! A tile is named by its goal square, so the hole is the last one.

use crate::Metric;
use std::{array::from_fn, fmt};
use wide::{i16x8, i32x4};

/// The first layer's units in each view: the board, and its mirror image.
pub const UNITS: usize = 64;
/// The second layer's units.
pub const HEAD_UNITS: usize = 8;
/// An estimate counts in this fraction of a move.
pub const MOVE: i32 = 256;
/// What 1 is stored as in the first layer, the second, and the output.
pub const SCALES: [i32; 3] = [128, 1024, 256];

/// The squares of the largest board that has a network.
pub const MOST_SQUARES: usize = 64;

const VECTORS: usize = UNITS / 8;
const HEAD_NUMBERS: usize = HEAD_UNITS * (2 * UNITS + 2);

type Row = [i16x8; VECTORS];

/// Which network: for square boards of one side, in one metric.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    /// The rows, and the columns.
    pub side: usize,
    /// What it counts.
    pub metric: Metric,
}

/// The weights of one [`Kind`].
pub struct Network {
    kind: Kind,
    /// Each square's image in the main diagonal.
    mirror: Vec<usize>,
    /// What each tile adds on each square, less what the hole would.
    rows: Vec<Row>,
    /// What holes on all squares would add up to.
    base: Row,
    heads: Vec<Head>,
    /// For each square of the hole, its head and the view that comes first.
    choices: Vec<(usize, usize)>,
}

/// The first layer's sums for a board, in both views.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sums([Row; 2]);

/// What a tile's slide adds to each view, and what it takes away.
#[derive(Clone, Copy)]
pub struct Change<'a>([[&'a Row; 2]; 2]);

/// The later layers, for one square of the hole.
struct Head {
    weights: [[[i16x8; HEAD_UNITS]; VECTORS]; 2],
    biases: [i32; HEAD_UNITS],
    outputs: [i32; HEAD_UNITS],
}

impl Kind {
    /// Lists every kind that has weights.
    pub fn all() -> impl Iterator<Item = Self> {
        let of = |metric| move |side| Self { side, metric };
        (5..=8).map(of(Metric::Single)).chain((4..=7).map(of(Metric::Multi)))
    }

    /// Finds a kind by its name.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|kind| kind.to_string() == name)
    }

    /// Gives what each step of Manhattan distance adds to an estimate. The
    /// network learns the rest.
    pub fn step_value(self) -> i32 {
        if self.metric == Metric::Single { MOVE } else { MOVE / 3 }
    }
}

impl fmt::Display for Kind {
    /// Writes the name of its file of weights: `5x5`, or `5x5-multi`.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let ending = if self.metric == Metric::Single { "" } else { "-multi" };
        write!(out, "{0}x{0}{ending}", self.side)
    }
}

impl Network {
    /// Reads the weights of a kind, unless they are damaged.
    ///
    /// The bytes are an `i8` for each tile, square and unit; then for each
    /// head and unit its weights, bias and output as `i16`; then a CRC-32.
    pub fn from_bytes(kind: Kind, bytes: &[u8]) -> Option<Self> {
        let (side, squares) = (kind.side, kind.side * kind.side);
        let (body, checksum) = bytes.split_last_chunk()?;
        let (rows, heads) = body.split_at_checked(squares * squares * UNITS)?;
        if heads.len() != head_count(side) * HEAD_NUMBERS * 2
            || crc32fast::hash(body) != u32::from_le_bytes(*checksum)
        {
            return None;
        }
        let mut rows: Vec<_> = rows.chunks_exact(UNITS).map(read_row).collect();
        let holes = rows.split_off(squares * (squares - 1));
        for (row, hole) in rows.iter_mut().zip(holes.iter().cycle()) {
            *row = from_fn(|at| row[at] - hole[at]);
        }
        Some(Self {
            kind,
            mirror: (0..squares).map(|at| mirror(side, at)).collect(),
            rows,
            base: holes.iter().fold(Row::default(), add),
            heads: heads.chunks(HEAD_NUMBERS * 2).map(Head::read).collect(),
            choices: (0..squares).map(|at| choose_head(side, at)).collect(),
        })
    }

    /// Gives the boards that it knows.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// Adds up the first layer for the tile on each square.
    pub fn sums(&self, cells: &[u8]) -> Sums {
        let mut sums = [self.base; 2];
        for (square, &tile) in cells.iter().enumerate() {
            if usize::from(tile) + 1 < cells.len() {
                let rows = self.rows(tile.into(), square);
                sums = from_fn(|view| add(sums[view], rows[view]));
            }
        }
        Sums(sums)
    }

    /// Looks up what a slide does to the sums.
    #[inline(always)]
    pub fn change(&self, tile: usize, from: usize, to: usize) -> Change<'_> {
        let (new, old) = (self.rows(tile, to), self.rows(tile, from));
        Change([[new[0], old[0]], [new[1], old[1]]])
    }

    /// Estimates the extra moves after a change, which leaves the hole there.
    #[inline(always)]
    pub fn estimate(&self, sums: &Sums, change: Change, hole: usize) -> i32 {
        let (head, first) = self.choices[hole];
        let head = &self.heads[head];
        // Unrolled, the loop would spill its totals from the registers.
        let vectors = std::hint::black_box(VECTORS);
        let mut totals = [i32x4::ZERO; HEAD_UNITS];
        for (index, weights) in head.weights.iter().enumerate() {
            let view = (index ^ first) & 1;
            let (sums, [new, old]) = (&sums.0[view], change.0[view]);
            for (at, weights) in weights.iter().enumerate().take(vectors) {
                let active = (sums[at] + new[at] - old[at]).max(i16x8::ZERO);
                for (total, &weight) in totals.iter_mut().zip(weights) {
                    *total += active.dot(weight);
                }
            }
        }
        let mut output = 0i32;
        for (unit, total) in totals.into_iter().enumerate() {
            let sum = (total.reduce_add() >> 10) + head.biases[unit];
            let term = sum.max(sum >> 3).wrapping_mul(head.outputs[unit]);
            output = output.wrapping_add(term);
        }
        output >> 7
    }

    /// Gives a tile's row on a square, in each view.
    #[inline(always)]
    fn rows(&self, tile: usize, square: usize) -> [&Row; 2] {
        let row = |tile, at| &self.rows[tile * self.mirror.len() + at];
        [row(tile, square), row(self.mirror[tile], self.mirror[square])]
    }
}

impl Sums {
    /// Sets these sums to a parent board's, plus the change that one slide makes.
    #[inline(always)]
    pub fn update_from(&mut self, parent: &Self, change: Change) {
        for (view, [new, old]) in change.0.into_iter().enumerate() {
            for at in 0..VECTORS {
                self.0[view][at] = parent.0[view][at] + new[at] - old[at];
            }
        }
    }

    /// Adds the change that one slide makes.
    #[inline(always)]
    pub fn update(&mut self, change: Change) {
        for (view, [new, old]) in change.0.into_iter().enumerate() {
            for at in 0..VECTORS {
                self.0[view][at] += new[at] - old[at];
            }
        }
    }
}

impl Head {
    /// Reads one head's numbers.
    fn read(bytes: &[u8]) -> Self {
        let number = |unit: usize, index: usize| {
            let at = 2 * (unit * (2 * UNITS + 2) + index);
            i16::from_le_bytes([bytes[at], bytes[at + 1]])
        };
        let vector =
            |unit, start| i16x8::new(from_fn(|at| number(unit, start + at)));
        Self {
            weights: from_fn(|view| {
                from_fn(|at| {
                    from_fn(|unit| vector(unit, view * UNITS + at * 8))
                })
            }),
            biases: from_fn(|unit| number(unit, 2 * UNITS).into()),
            outputs: from_fn(|unit| number(unit, 2 * UNITS + 1).into()),
        }
    }
}

/// Counts the heads: a square and its mirror image share one.
pub fn head_count(side: usize) -> usize {
    side * (side + 1) / 2
}

/// Gives the head for a square of the hole, and the view that comes first.
pub fn choose_head(side: usize, hole: usize) -> (usize, usize) {
    let (row, column) = (hole / side, hole % side);
    (head_count(row.max(column)) + row.min(column), usize::from(row > column))
}

/// Gives a square's image in the main diagonal.
pub fn mirror(side: usize, square: usize) -> usize {
    square % side * side + square / side
}

/// Widens a row of signed bytes.
fn read_row(bytes: &[u8]) -> Row {
    from_fn(|at| {
        i16x8::new(from_fn(|lane| (bytes[at * 8 + lane] as i8).into()))
    })
}

/// Adds two rows.
#[inline(always)]
fn add(sum: Row, row: &Row) -> Row {
    from_fn(|at| sum[at] + row[at])
}
