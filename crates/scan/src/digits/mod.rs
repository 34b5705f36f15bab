//! A small convolutional network that names the number in a window.
//!
//! It is public for its trainer, which runs the same layers.

mod features;

pub use features::features;
use half::f16;
use ndarray::{Array1, Array2, s};

/// A window is this many pixels across and down.
pub const WINDOW: usize = 32;

/// What [`features`] gives for each pixel.
pub const CHANNELS: usize = 4;

/// The numbers 1 to 35, and 0 for a window with no number.
pub const CLASSES: usize = 36;

/// Each layer's inputs and outputs.
pub const SHAPES: [(usize, usize); 5] = [
    (9 * CHANNELS, 16),
    (9 * 16, 32),
    (9 * 32, 48),
    (4 * 4 * 48, 112),
    (112, CLASSES),
];

/// The first layers are 3x3 convolutions, and each then halves the side.
pub const CONVOLUTIONS: usize = 3;

/// The layers, of the [`SHAPES`].
#[derive(Clone)]
pub struct Network(pub Vec<Layer>);

/// One layer's parameters.
#[derive(Clone)]
pub struct Layer {
    /// A row for each input, and a column for each output.
    pub weights: Array2<f32>,
    /// What is added to each output.
    pub biases: Array1<f32>,
}

/// What a layer took and gave for one batch. Training needs both.
pub struct Pass {
    /// A row for each pixel's neighbourhood, or for each window.
    pub input: Array2<f32>,
    /// The sums, before pooling and rectifying.
    pub output: Array2<f32>,
}

impl Network {
    /// Gives the trained network.
    pub fn trained() -> Self {
        let bytes = include_bytes!("weights.bin").as_chunks::<2>().0;
        let mut values = bytes.iter().map(|&pair| f16::from_le_bytes(pair));
        Self::from_fn(|_| values.next().map_or(0.0, f16::to_f32))
    }

    /// Makes each parameter in the order of the file, given its layer's inputs.
    pub fn from_fn(mut value: impl FnMut(usize) -> f32) -> Self {
        let layer = |shape: (usize, usize)| Layer {
            weights: Array2::from_shape_simple_fn(shape, || value(shape.0)),
            biases: Array1::from_shape_simple_fn(shape.1, || value(shape.0)),
        };
        Self(SHAPES.map(layer).into())
    }

    /// Gives each window's logarithms of the chances of the [`CLASSES`].
    /// The windows' features follow one another.
    pub fn read(&self, windows: &[f32]) -> Array2<f32> {
        let last = self.run(windows).pop();
        log_softmax(last.map(|pass| pass.output).unwrap_or_default())
    }

    /// Runs windows through the layers.
    pub fn run(&self, windows: &[f32]) -> Vec<Pass> {
        let mut values = windows.to_vec();
        let mut passes = Vec::new();
        for (depth, layer) in self.0.iter().enumerate() {
            let (side, inputs) = (WINDOW >> depth, layer.weights.nrows());
            if depth < CONVOLUTIONS {
                values = neighbourhoods(&values, side, inputs / 9);
            }
            let shape = (values.len() / inputs, inputs);
            let input =
                Array2::from_shape_vec(shape, values).unwrap_or_default();
            let output = input.dot(&layer.weights) + &layer.biases;
            values = if depth < CONVOLUTIONS {
                pooled(&output, side)
            } else {
                output.iter().map(|sum| sum.max(0.0)).collect()
            };
            passes.push(Pass { input, output });
        }
        passes
    }
}

/// Turns each row of scores into logarithms of chances.
pub fn log_softmax(mut scores: Array2<f32>) -> Array2<f32> {
    for mut row in scores.rows_mut() {
        let most = row.fold(f32::MIN, |most, &score| most.max(score));
        let total: f32 = row.iter().map(|score| (score - most).exp()).sum();
        row -= most + total.ln();
    }
    scores
}

/// Visits each run of pixels that lies in a pixel's 3x3 neighbourhood. It gives
/// the run's place among all neighbourhoods, its first pixel and its length.
#[inline]
pub fn for_each_run(
    pixels: usize,
    side: usize,
    mut visit: impl FnMut(usize, usize, usize),
) {
    for pixel in 0..pixels {
        let (y, x) = (pixel / side % side, pixel % side);
        let skipped = usize::from(x == 0);
        let length = 3 - skipped - usize::from(x == side - 1);
        for row in usize::from(y == 0)..3 - usize::from(y == side - 1) {
            let first = pixel + row * side + skipped - side - 1;
            visit(9 * pixel + 3 * row + skipped, first, length);
        }
    }
}

/// Gives the rows of the 2x2 block that a pooled pixel stands for.
#[inline]
pub fn block(pooled: usize, side: usize) -> [usize; 4] {
    let first = pooled / (side / 2) * 2 * side + pooled % (side / 2) * 2;
    [first, first + 1, first + side, first + side + 1]
}

/// Lists each pixel's 3x3 neighbourhood, with zeros beyond the window.
fn neighbourhoods(values: &[f32], side: usize, channels: usize) -> Vec<f32> {
    let mut all = vec![0.0; values.len() * 9];
    for_each_run(values.len() / channels, side, |place, first, length| {
        let run = &values[first * channels..][..length * channels];
        all[place * channels..][..run.len()].copy_from_slice(run);
    });
    all
}

/// Keeps the largest value of each 2x2 block, or else 0.
fn pooled(sums: &Array2<f32>, side: usize) -> Vec<f32> {
    let mut most = vec![0.0; sums.len() / 4];
    for (pixel, most) in most.chunks_mut(sums.ncols()).enumerate() {
        for row in block(pixel, side) {
            let row = sums.slice(s![row, ..]);
            for (most, &sum) in
                most.iter_mut().zip(row.as_slice().unwrap_or(&[]))
            {
                *most = if sum > *most { sum } else { *most };
            }
        }
    }
    most
}
