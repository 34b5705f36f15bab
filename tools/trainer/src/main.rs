//! Trains the solver's networks by value iteration (docs/solver.md).

mod board;
mod lookahead;
mod model;
mod walker;

use lookahead::Lookahead;
use model::Model;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus as Random};
use rearrange::internal::network::{self, Kind, Network};
use std::error::Error;
use walker::Walker;

const BATCH: usize = 512;
const WALKERS: usize = 4 * BATCH;
/// The targets come from a copy of the network, renewed after so many batches.
const RENEWAL_PERIOD: usize = 16;
const REPORT_PERIOD: usize = 128 * RENEWAL_PERIOD;
const MOST_RATE: f32 = 0.0025;
/// Early in training the walkers go in circles, which would raise the targets
/// without end. Targets are therefore discounted while they exceed this share
/// of the Manhattan distance.
const CEILING: f32 = 0.8;

/// Trains the network that the arguments ask for, and writes it.
fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [name, batches, file] = &arguments[..] else {
        return Err(
            "Give a network's name, a number of batches and a file.".into()
        );
    };
    let kind =
        Kind::named(name).ok_or("The name must be one such as 5x5-multi.")?;
    let weights =
        train(kind, batches.parse()?).ok_or("The weights went wrong.")?;
    Ok(std::fs::write(file, weights)?)
}

/// Gives the weights of a kind after so many batches.
fn train(kind: Kind, batches: usize) -> Option<Vec<u8>> {
    let side = kind.side;
    let mut random = Random::seed_from_u64(side as u64);
    let mut model = Model::new(side, &mut random);
    if let Ok(f) = std::env::var("F") {
        model.inherit(&std::fs::read(f).unwrap());
    }
    let (depth, width) = (env("D", 4.) as i32, env("W", 2.) as usize);
    let mut walkers: Vec<_> =
        (0..WALKERS).map(|_| Walker::new(kind, depth, &mut random)).collect();
    let mut lookahead = Lookahead::new(depth, width);
    for first in (0..batches).step_by(RENEWAL_PERIOD) {
        let copy = Network::from_bytes(kind, &model.to_bytes())?;
        let (mut loss, mut targets, mut distances) = (0.0, 0.0, 0.0);
        for batch in first..batches.min(first + RENEWAL_PERIOD) {
            for walker in &mut walkers[batch * BATCH % WALKERS..][..BATCH] {
                let (target, next) = lookahead.run(&copy, &walker.board);
                loss += model.learn(&walker.board, target);
                targets += target;
                distances += walker.board.distance as f32;
                walker.go_to(next, &mut random);
            }
            model.step(rate(batch, batches));
        }
        lookahead.discount =
            (env("C", CEILING) * distances / f32::max(targets, 1.0)).min(1.0);
        if first.is_multiple_of(REPORT_PERIOD) {
            let loss = loss / (BATCH * RENEWAL_PERIOD) as f32;
            println!(
                "{kind}: batch {first} of {batches}, loss {loss} disc {} t {} d {}",
                lookahead.discount,
                targets / 8192.,
                distances / 8192.
            );
        }
    }
    Some(model.to_bytes())
}

/// Gives the learning rate: it rises, holds, and falls in the second half.
fn rate(batch: usize, batches: usize) -> f32 {
    let left = (2.0 - 2.0 * batch as f32 / batches as f32).min(1.0);
    env("R", MOST_RATE) * left.min((batch + 1) as f32 / 200.0)
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;

    #[test]
    fn the_solver_reads_the_estimate_that_the_model_gives() {
        for kind in Kind::all() {
            let mut random = Random::seed_from_u64(1);
            let mut model = Model::new(kind.side, &mut random);
            let copy = Network::from_bytes(kind, &model.to_bytes()).unwrap();
            let mut board = board::TrainingBoard::goal(kind);
            for _ in 0..100 {
                board.wander(31, &mut random);
                let sums = copy.sums(board.cells());
                let still = copy.change(0, 0, 0);
                let extra = copy.estimate(&sums, still, board.hole.into());
                let extra = extra as f32 / network::MOVE as f32;
                assert!(model.learn(&board, extra) < 0.01);
            }
        }
    }
}

pub fn env(n: &str, d: f32) -> f32 {
    std::env::var(n).map_or(d, |v| v.parse().unwrap())
}
