//! Trains the network that reads numbers: `train-digits MATERIALS WEIGHTS`.
//!
//! Every window is made afresh, so the loss that it prints is on unseen ones.

use half::f16;
use ndarray::{Array2, Axis};
use rand::{RngExt, SeedableRng};
use rearrange_image_maker::{Dice, Materials, window};
use rearrange_scan::digits::{
    CONVOLUTIONS, Layer, Network, WINDOW, block, features, for_each_run,
    log_softmax,
};
use std::{env, error::Error, fs, path::Path};

const STEPS: i32 = 30_000;
const BATCH: usize = 32;
const TOP_RATE: f32 = 0.002;
const DECAY: f32 = 0.03;
const REPORT_EVERY: i32 = 1000;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, materials, file] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("Usage: train-digits MATERIALS WEIGHTS".into());
    };
    let materials = Materials::load(Path::new(materials))?;
    let dice = &mut Dice::seed_from_u64(1);
    let mut network = Network::from_fn(|inputs| {
        dice.random_range(-1.0..1.0) * (3.0 / inputs as f32).sqrt()
    });
    let mut moments = vec![(0.0, 0.0); parameters(&mut network).count()];
    let mut loss = 0.0;
    for step in 1..=STEPS {
        let (mut windows, mut numbers) = (Vec::new(), Vec::new());
        for _ in 0..BATCH {
            let (window, number) = window(dice, &materials);
            windows.extend(features(&window));
            numbers.push(usize::from(number));
        }
        let (mut slopes, batch_loss) = slopes(&network, &windows, &numbers);
        descend(&mut network, &mut slopes, &mut moments, step);
        loss += batch_loss / REPORT_EVERY as f32;
        if step % REPORT_EVERY == 0 {
            println!(
                "Step {step} of {STEPS}: loss {:.3}",
                std::mem::take(&mut loss)
            );
            let values =
                parameters(&mut network).map(|value| f16::from_f32(*value));
            fs::write(
                file,
                values.flat_map(f16::to_le_bytes).collect::<Vec<_>>(),
            )?;
        }
    }
    Ok(())
}

/// Finds how the cross-entropy changes with each parameter, and gives it too.
fn slopes(
    network: &Network,
    windows: &[f32],
    numbers: &[usize],
) -> (Network, f32) {
    let passes = network.run(windows);
    let logs = log_softmax(passes[passes.len() - 1].output.clone());
    let (mut errors, mut loss) = (logs.mapv(f32::exp), 0.0);
    for (row, &number) in numbers.iter().enumerate() {
        errors[[row, number]] -= 1.0;
        loss -= logs[[row, number]] / BATCH as f32;
    }
    let mut layers = Vec::new();
    for (depth, pass) in passes.iter().enumerate().rev() {
        let weights = pass.input.t().dot(&errors);
        layers.insert(0, Layer { weights, biases: errors.sum_axis(Axis(0)) });
        if depth > 0 {
            let back = errors.dot(&network.0[depth].weights.t());
            errors = errors_before(&back, &passes[depth - 1].output, depth);
        }
    }
    (Network(layers), loss)
}

/// Carries the errors of a layer's inputs back to the sums of the layer before.
fn errors_before(
    errors: &Array2<f32>,
    sums: &Array2<f32>,
    depth: usize,
) -> Array2<f32> {
    if depth > CONVOLUTIONS {
        return errors * &sums.mapv(|sum| f32::from(sum > 0.0));
    }
    let (shape, channels) = (sums.dim(), sums.ncols());
    let [errors, sums] =
        [errors, sums].map(|all| all.as_slice().expect("rows are whole"));
    let mut pooled = errors.to_vec();
    if depth < CONVOLUTIONS {
        pooled = vec![0.0; errors.len() / 9];
        for_each_run(
            pooled.len() / channels,
            WINDOW >> depth,
            |place, first, length| {
                let run = &errors[place * channels..][..length * channels];
                for (total, error) in
                    pooled[first * channels..].iter_mut().zip(run)
                {
                    *total += error;
                }
            },
        );
    }
    let mut before = vec![0.0; sums.len()];
    for (pixel, errors) in pooled.chunks(channels).enumerate() {
        let rows = block(pixel, WINDOW >> (depth - 1));
        for (channel, &error) in errors.iter().enumerate() {
            let [a, b, c, d] = rows.map(|row| row * channels + channel);
            let larger =
                |a: usize, b: usize| if sums[a] > sums[b] { a } else { b };
            let kept = larger(larger(a, b), larger(c, d));
            before[kept] = error * f32::from(sums[kept] > 0.0);
        }
    }
    Array2::from_shape_vec(shape, before).expect("the shape is the sums'")
}

/// Takes one step of AdamW. The rate rises quickly, and then falls to nothing.
fn descend(
    network: &mut Network,
    slopes: &mut Network,
    moments: &mut [(f32, f32)],
    step: i32,
) {
    let rate =
        TOP_RATE * (step as f32 / 300.0).min(1.0 - step as f32 / STEPS as f32);
    let unbias = 1.0 / (1.0 - 0.995_f32.powi(step));
    let all = parameters(network).zip(parameters(slopes)).zip(moments);
    for ((value, slope), (mean, square)) in all {
        // The tiny terms keep a dead unit's moments from becoming slow subnormals.
        *mean += 0.1 * (*slope - *mean) + 1e-20;
        *square += 0.005 * (*slope * *slope - *square) + 1e-20;
        *value -= rate
            * (*mean / ((*square * unbias).sqrt() + 1e-6) + DECAY * *value);
    }
}

/// Lists the parameters in the order of the file.
fn parameters(network: &mut Network) -> impl Iterator<Item = &mut f32> {
    network
        .0
        .iter_mut()
        .flat_map(|layer| layer.weights.iter_mut().chain(&mut layer.biases))
}
