//! The network in floating point, its gradients, and Adam.
//!
//! Sums are added in a fixed order, so every processor gets the same weights.

use crate::{
    Random,
    board::TrainingBoard,
    network::{
        HEAD_UNITS, MOST_SQUARES, SCALES, UNITS, choose_head, head_count,
        mirror,
    },
};
use rand::RngExt;
use std::array::from_fn;
use wide::{CmpGt, f32x8};

const VECTORS: usize = UNITS / 8;
/// A head unit's weights for both views, and a vector for its bias and output.
const UNIT_VECTORS: usize = 2 * VECTORS + 1;
const HEAD_VECTORS: usize = HEAD_UNITS * UNIT_VECTORS;
/// So many vectors of first-layer units are not centred.
const LINEAR_VECTORS: usize = 1;
/// The slope of a head unit below zero.
const LEAK: f32 = 0.125;
/// The output is multiplied by this, so that small weights reach many moves.
const GAIN: f32 = 4.0;
/// An error beyond so many moves pulls no harder.
const MOST_ERROR: f32 = 4.0;

/// A network in training.
pub struct Model {
    side: usize,
    mirror: Vec<usize>,
    rows: Parameters,
    /// A head is a part that all share, which learns fast, plus its own.
    shared: Parameters,
    own: Parameters,
    heads: Vec<f32x8>,
    /// For each first-layer unit, its sums and slopes since the last step.
    totals: [[f32x8; VECTORS]; 2],
    views: f32,
    mean_slopes: [f32x8; VECTORS],
}

/// Weights within ±1, with their gradients and Adam's two running means.
struct Parameters {
    values: Vec<f32x8>,
    gradients: Vec<f32x8>,
    means: Vec<[f32x8; 2]>,
}

impl Model {
    /// Starts with small random weights.
    pub fn new(side: usize, random: &mut Random) -> Self {
        let (squares, heads) = (side * side, head_count(side) * HEAD_VECTORS);
        let mut model = Self {
            side,
            mirror: (0..squares).map(|at| mirror(side, at)).collect(),
            rows: Parameters::new(squares * squares * VECTORS, 0.05, random),
            shared: Parameters::new(HEAD_VECTORS, 0.1, random),
            own: Parameters::new(heads, 0.0, random),
            heads: vec![f32x8::ZERO; heads],
            totals: Default::default(),
            views: 0.0,
            mean_slopes: Default::default(),
        };
        model.step(0.0);
        model
    }

    /// Takes over what the network for the next smaller side knows, for this
    /// board's bottom right corner. From random weights, a large board's walkers
    /// would never get far enough to learn how a solution ends.
    pub fn inherit(&mut self, smaller: &[u8]) {
        let (side, inner) = (self.side, self.side - 1);
        let nearest = |at: usize| {
            (at / side).saturating_sub(1) * inner
                + (at % side).saturating_sub(1)
        };
        let (squares, inner_squares) = (side * side, inner * inner);
        let (rows, heads) =
            smaller.split_at(inner_squares * inner_squares * UNITS);
        let [first, second, last] = SCALES.map(|scale| scale as f32);
        for (index, row) in self.rows.values.chunks_mut(VECTORS).enumerate() {
            let (tile, square) = (index / squares, index % squares);
            let old = &rows
                [(nearest(tile) * inner_squares + nearest(square)) * UNITS..];
            let home = &rows[nearest(tile) * (inner_squares + 1) * UNITS..];
            // A tile of the new row or column starts as its neighbour is, but adds nothing at home.
            let is_new = tile < side || tile % side == 0;
            let weight = |at: usize| {
                f32::from(old[at] as i8)
                    - if is_new { f32::from(home[at] as i8) } else { 0.0 }
            };
            for (at, vector) in row.iter_mut().enumerate() {
                *vector =
                    f32x8::new(from_fn(|lane| weight(8 * at + lane) / first));
            }
        }
        self.shared.values.fill(f32x8::ZERO);
        for hole in (0..squares).filter(|at| at / side <= at % side) {
            let (head, old) = (
                choose_head(side, hole).0,
                choose_head(inner, nearest(hole)).0,
            );
            for (index, unit) in self.own.values[head * HEAD_VECTORS..]
                [..HEAD_VECTORS]
                .chunks_mut(UNIT_VECTORS)
                .enumerate()
            {
                let numbers = heads
                    [2 * (old * HEAD_UNITS + index) * (2 * UNITS + 2)..]
                    .as_chunks()
                    .0;
                let number =
                    |at: usize| f32::from(i16::from_le_bytes(numbers[at]));
                for (at, vector) in unit[..2 * VECTORS].iter_mut().enumerate() {
                    *vector = f32x8::new(from_fn(|lane| {
                        number(8 * at + lane) / second
                    }));
                }
                let (bias, output) = (
                    number(2 * UNITS) / first,
                    number(2 * UNITS + 1) / (last * GAIN),
                );
                unit[2 * VECTORS] =
                    f32x8::new([bias, output, 0., 0., 0., 0., 0., 0.]);
            }
        }
        self.step(0.0);
    }

    /// Adds one board's gradient, and gives its squared error.
    pub fn learn(&mut self, board: &TrainingBoard, target: f32) -> f32 {
        let (head, first) = choose_head(self.side, board.hole.into());
        let cells = board.cells();
        let mut rows = [[0; MOST_SQUARES]; 2];
        for (square, &tile) in cells.iter().enumerate() {
            let tile = usize::from(tile);
            rows[first][square] = tile * cells.len() + square;
            rows[1 - first][square] =
                self.mirror[tile] * cells.len() + self.mirror[square];
        }
        let rows = [&rows[0][..cells.len()], &rows[1][..cells.len()]];
        let sums = rows.map(|rows| self.sum_rows(rows));
        let active = sums.map(|sums| sums.map(|sum| sum.fast_max(f32x8::ZERO)));
        let (error, slopes) =
            self.learn_head(head, active.as_flattened(), target);
        let gradients = self.rows.gradients.as_chunks_mut::<VECTORS>().0;
        for (view, rows) in rows.into_iter().enumerate() {
            let slopes: [_; VECTORS] = from_fn(|at| {
                slopes[view * VECTORS + at]
                    & active[view][at].cmp_gt(f32x8::ZERO)
            });
            add(&mut self.totals[0], &sums[view]);
            add(&mut self.totals[1], &slopes);
            self.views += 1.0;
            let slopes: [_; VECTORS] =
                from_fn(|at| slopes[at] - self.mean_slopes[at]);
            for &row in rows {
                add(&mut gradients[row], &slopes);
            }
        }
        error * error
    }

    /// Moves the weights against the gradients gathered since the last step.
    pub fn step(&mut self, rate: f32) {
        for gradients in self.own.gradients.chunks(HEAD_VECTORS) {
            add(&mut self.shared.gradients, gradients);
        }
        self.centre();
        self.rows.step(rate);
        self.shared.step(rate * 0.25);
        self.own.step(rate * 0.25);
        self.heads.copy_from_slice(&self.own.values);
        for head in self.heads.chunks_mut(HEAD_VECTORS) {
            add(head, &self.shared.values);
        }
    }

    /// Rounds the weights to what the solver reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let [first, second, last] = SCALES.map(|scale| scale as f32);
        let round =
            |vector: f32x8, scale: f32| (vector * scale).round_int().to_array();
        let mut bytes = Vec::new();
        for &vector in &self.rows.values {
            bytes.extend(
                round(vector, first).map(|weight| weight.min(127) as u8),
            );
        }
        for unit in self.heads.chunks(UNIT_VECTORS) {
            let mut write =
                |number: i32| bytes.extend((number as i16).to_le_bytes());
            for &vector in &unit[..2 * VECTORS] {
                round(vector, second).into_iter().for_each(&mut write);
            }
            write(round(unit[2 * VECTORS], first)[0]);
            write(round(unit[2 * VECTORS], last * GAIN)[1]);
        }
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// Pulls the first layer's mean sums to zero. Left alone, most units end
    /// up always on, and so linear.
    fn centre(&mut self) {
        let views = std::mem::take(&mut self.views).max(1.0);
        let [sums, slopes] = std::mem::take(&mut self.totals);
        let pull = -0.1 / (views * self.mirror.len() as f32);
        let means = self.mean_slopes.iter_mut().zip(slopes);
        for (mean, slope) in means.skip(LINEAR_VECTORS) {
            *mean = *mean * 0.5 + slope * (0.5 / views);
        }
        let shifts = sums.map(|sum| sum * pull);
        for row in self.rows.values.chunks_exact_mut(VECTORS) {
            add(&mut row[LINEAR_VECTORS..], &shifts[LINEAR_VECTORS..]);
        }
    }

    /// Gives the first layer's sums for one view's rows.
    #[inline(always)]
    fn sum_rows(&self, rows: &[usize]) -> [f32x8; VECTORS] {
        let values = self.rows.values.as_chunks::<VECTORS>().0;
        let mut sums = [f32x8::ZERO; VECTORS];
        for &row in rows {
            add(&mut sums, &values[row]);
        }
        sums
    }

    /// Adds a head's gradient, and gives its error and its inputs' slopes.
    #[inline(always)]
    fn learn_head(
        &mut self,
        head: usize,
        active: &[f32x8],
        target: f32,
    ) -> (f32, [f32x8; 2 * VECTORS]) {
        let units = &self.heads.as_chunks::<UNIT_VECTORS>().0
            [head * HEAD_UNITS..][..HEAD_UNITS];
        let gradients =
            &mut self.own.gradients.as_chunks_mut::<UNIT_VECTORS>().0
                [head * HEAD_UNITS..];
        let mut error = -target;
        let mut hidden = [(0.0, 0.0); HEAD_UNITS];
        for (unit, hidden) in units.iter().zip(&mut hidden) {
            let [bias, output, ..] = unit[2 * VECTORS].to_array();
            let products = active.iter().zip(unit).map(|(&a, &b)| a * b);
            let lanes = products.fold(f32x8::ZERO, |sum, term| sum + term);
            let sum = lanes.to_array().iter().sum::<f32>() + bias;
            let slope = GAIN * if sum > 0.0 { 1.0 } else { LEAK };
            error += sum * slope * output;
            *hidden = (slope * output, slope * sum);
        }
        let pull = error.clamp(-MOST_ERROR, MOST_ERROR);
        let mut slopes = [f32x8::ZERO; 2 * VECTORS];
        for ((unit, gradient), (by_sum, by_output)) in
            units.iter().zip(gradients).zip(hidden)
        {
            let slope = f32x8::splat(pull * by_sum);
            for at in 0..2 * VECTORS {
                slopes[at] += slope * unit[at];
                gradient[at] += slope * active[at];
            }
            gradient[2 * VECTORS] +=
                f32x8::new([by_sum, by_output, 0., 0., 0., 0., 0., 0.]) * pull;
        }
        (error, slopes)
    }
}

impl Parameters {
    /// Draws so many vectors of weights within ± a spread.
    fn new(count: usize, spread: f32, random: &mut Random) -> Self {
        let mut draw = |_| spread * (2.0 * random.random::<f32>() - 1.0);
        Self {
            values: (0..count)
                .map(|_| f32x8::new(from_fn(&mut draw)))
                .collect(),
            gradients: vec![f32x8::ZERO; count],
            means: vec![[f32x8::ZERO; 2]; count],
        }
    }

    /// Takes one step of Adam, and clears the gradients.
    fn step(&mut self, rate: f32) {
        let weights = self.values.iter_mut().zip(&mut self.gradients);
        for ((value, gradient), [mean, square]) in weights.zip(&mut self.means)
        {
            // The small terms keep idle weights clear of slow subnormals.
            let gradient = std::mem::take(gradient) + 1e-12;
            *mean = *mean * 0.9 + gradient * 0.1;
            *square = *square * 0.995 + (gradient * gradient + 1e-6) * 0.005;
            let moved = *value - *mean * rate / square.sqrt();
            *value = moved.fast_max(-f32x8::ONE).fast_min(f32x8::ONE);
        }
    }
}

/// Adds vectors to as many others.
#[inline(always)]
fn add(sums: &mut [f32x8], terms: &[f32x8]) {
    sums.iter_mut().zip(terms).for_each(|(sum, &term)| *sum += term);
}
