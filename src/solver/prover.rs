//! The proof of a search, in whichever metric it has.

use super::{
    Cache,
    optimal::{Outcome, SlideProver},
    pushes::PushProver,
};
use crate::{Board, Metric};

/// Searches one board for a solution of at most some length.
pub enum Prover {
    Single(Box<SlideProver>),
    Multi(Box<PushProver>),
}

impl Prover {
    /// Prepares the search from a canonical board to its goal.
    pub fn new(board: &Board, goal: &Board, metric: Metric) -> Self {
        match metric {
            Metric::Single => {
                Self::Single(SlideProver::new(board, goal).into())
            }
            Metric::Multi => Self::Multi(PushProver::new(board, goal).into()),
        }
    }

    /// Gives the lower bound that needs no search.
    pub fn estimate(&self) -> usize {
        match self {
            Self::Single(prover) => prover.estimate(),
            Self::Multi(prover) => prover.estimate(),
        }
    }

    /// Raises a lower bound to the next length that a solution can have.
    pub fn round_up(&self, floor: usize, best: usize) -> usize {
        match self {
            // In single tiles, all solutions of a board have the same parity.
            Self::Single(_) => floor + (floor + best) % 2,
            Self::Multi(_) => floor,
        }
    }

    /// Spends a slice on raising a lower bound toward the best length so far,
    /// or on the tables for that.
    pub fn advance(
        &mut self,
        cache: &mut Cache,
        lower_bound: usize,
        best: usize,
    ) -> Outcome {
        match self {
            Self::Single(prover) => {
                prover.advance(&mut cache.pdbs, lower_bound)
            }
            Self::Multi(prover) => prover.advance(
                &mut cache.tables,
                &mut cache.pdbs.blocks,
                lower_bound..best,
            ),
        }
    }

    /// Ends the search, and lets a build that it waits for give way.
    pub fn cancel(self, cache: &mut Cache) {
        if let Self::Single(prover) = self {
            prover.cancel(&mut cache.pdbs);
        }
    }
}
