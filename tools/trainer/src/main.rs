//! Trains the solver's networks by value iteration (docs/solver.md).

mod board;
mod lookahead;
mod model;
mod recipe;
mod walker;

use lookahead::Lookahead;
use model::Model;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus as Random};
use rearrange::internal::network::{self, Kind, Network};
use recipe::Recipe;
use std::{error::Error, fs, path::Path};
use walker::Walker;

const BATCH: usize = 512;
const WALKERS: usize = 4 * BATCH;
/// The targets come from a copy of the network, renewed after so many batches.
const RENEWAL_PERIOD: usize = 16;
const REPORT_PERIOD: usize = 256 * RENEWAL_PERIOD;

/// Trains the networks that the arguments name, in turn, into a folder.
fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let folder = arguments
        .next()
        .ok_or("Give a folder, and names such as 5x5-multi.")?;
    let file = |kind: Kind| Path::new(&folder).join(format!("{kind}.bin"));
    for name in arguments {
        let kind = Kind::named(&name)
            .ok_or("A name must be one such as 5x5-multi.")?;
        let (recipe, smaller) =
            (Recipe::of(kind), Kind { side: kind.side - 1, ..kind });
        let inherited =
            recipe.inherits.then(|| fs::read(file(smaller))).transpose()?;
        if inherited
            .as_ref()
            .is_some_and(|bytes| Network::from_bytes(smaller, bytes).is_none())
        {
            return Err(format!("The weights of {smaller} are damaged.").into());
        }
        let weights = train(kind, &recipe, inherited.as_deref());
        fs::write(file(kind), weights.ok_or("The weights went wrong.")?)?;
    }
    Ok(())
}

/// Gives the weights of a kind, perhaps starting from a smaller board's.
fn train(
    kind: Kind,
    recipe: &Recipe,
    inherited: Option<&[u8]>,
) -> Option<Vec<u8>> {
    let mut random = Random::seed_from_u64(kind.side as u64);
    let mut model = Model::new(kind.side, &mut random);
    inherited.inspect(|smaller| model.inherit(smaller));
    let mut walkers: Vec<_> =
        (0..WALKERS).map(|_| Walker::new(kind, &mut random)).collect();
    let (mut lookahead, batches) = (Lookahead::new(), recipe.batches);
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
            model.step(recipe.rate(batch));
        }
        lookahead.discount =
            (recipe.ceiling * distances / f32::max(targets, 1.0)).min(1.0);
        if first.is_multiple_of(REPORT_PERIOD) {
            let loss = loss / (BATCH * RENEWAL_PERIOD) as f32;
            println!("{kind}: batch {first} of {batches}, loss {loss}");
        }
    }
    Some(model.to_bytes())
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
