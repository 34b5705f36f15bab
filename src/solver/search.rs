//! One board's search: its best solution, its lower bound, and what to do next.

use super::{
    PdbCache,
    canonical::CanonicalForm,
    learned::{self, Network},
    optimal::{Outcome, Prover},
    suboptimal::{Improver, Time},
};
use crate::puzzle::{Board, Move, Unsolvable};
use std::sync::Arc;

/// Without PDBs, a proof is out of reach once the bounds are this far apart
/// and the lower one is this high, by either pair.
const HOPELESS: [(usize, usize); 2] = [(16, 49), (6, 64)];
/// Of so many slices, one goes to the side that is unlikely to matter.
const UNLIKELY_PERIOD: usize = 16;
/// Of so many slices, one goes to the improver while a proof is in doubt.
const DOUBTFUL_PERIOD: usize = 4;

/// A solution that [`Solver::run`](super::Solver::run) shortens and proves.
pub struct Search {
    canonical: CanonicalForm,
    prover: Prover,
    improver: Improver,
    best: Vec<Move>,
    lower_bound: usize,
    slices: usize,
    time: Option<Time>,
}

/// Why a search cannot start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// No moves lead to the goal.
    #[error(transparent)]
    Unsolvable(#[from] Unsolvable),
    /// The goal belongs to another puzzle.
    #[error("The goal must have the same size and tiles as the board.")]
    GoalMismatch,
}

impl Search {
    /// Finds a first solution of a board.
    pub fn new(board: &Board) -> Result<Self, SolveError> {
        Self::with_goal(board, &board.goal())
    }

    /// Finds a first way from a board to another with the same size and tiles.
    pub fn with_goal(board: &Board, goal: &Board) -> Result<Self, SolveError> {
        if !board.has_tiles_of(goal) {
            return Err(SolveError::GoalMismatch);
        }
        board.check_reach(goal)?;
        let canonical = CanonicalForm::new(board, goal);
        let prover = Prover::new(&canonical.board, &canonical.goal);
        let improver = Improver::new(&canonical.board, &canonical.goal);
        let best = canonical.original_moves(&improver.first_solution());
        let lower_bound = prover.estimate();
        Ok(Self {
            canonical,
            prover,
            improver,
            best,
            lower_bound,
            slices: 0,
            time: None,
        })
    }

    /// Gives the shortest solution found so far.
    pub fn moves(&self) -> &[Move] {
        &self.best
    }

    /// Gives a length that no solution is below.
    pub fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    /// Says whether the solution is proved shortest.
    pub fn is_optimal(&self) -> bool {
        self.best.len() <= self.lower_bound
    }

    /// Takes the caller's word for a solution, and for a proved lower bound.
    #[doc(hidden)]
    pub fn assume(&mut self, known: Vec<Move>, floor: usize) {
        if !known.is_empty() {
            self.offer(known);
        }
        // All solutions of a board have the same parity.
        let floor = floor + (floor + self.best.len()) % 2;
        self.lower_bound = self.lower_bound.max(floor.min(self.best.len()));
    }

    /// Gives the side of the one network that would help this search.
    #[doc(hidden)]
    pub fn wanted_weights(&self) -> Option<usize> {
        learned::side_for(&self.canonical.board)
    }

    /// Lets the wanted network guide the search from now on.
    pub(super) fn use_network(&mut self, network: &Arc<Network>) {
        self.improver.use_network(network);
    }

    /// Takes the time and the limit, in any one unit, so as to end on a wide beam.
    #[doc(hidden)]
    pub fn note_time(&mut self, now: f64, deadline: f64) {
        self.time = Some(Time { now, deadline });
    }

    /// Does a millisecond or so of work. `search_count` is the number of
    /// searches in progress, which share the memory for beams.
    #[doc(hidden)]
    pub fn advance(&mut self, cache: &mut PdbCache, search_count: usize) {
        self.slices += 1;
        if self.is_improvers_slice() {
            if let Some(moves) = self.improver.advance(search_count, self.time)
            {
                self.offer(self.canonical.original_moves(&moves));
            }
            return;
        }
        match self.prover.advance(cache, self.lower_bound) {
            Outcome::Working => {}
            Outcome::AtLeast(length) => self.lower_bound = length,
            Outcome::Found(moves) => {
                self.offer(self.canonical.original_moves(&moves))
            }
        }
    }

    /// Ends the search, and leaves none of its work for others to finish.
    #[doc(hidden)]
    pub fn cancel(self, cache: &mut PdbCache) {
        self.prover.cancel(cache);
    }

    /// Shares the time by how likely a proof is.
    fn is_improvers_slice(&self) -> bool {
        let gap = self.best.len() - self.lower_bound;
        let is_hopeless = HOPELESS
            .iter()
            .any(|&(far, high)| gap >= far && self.lower_bound >= high);
        let is_rare_slice = self.slices.is_multiple_of(UNLIKELY_PERIOD);
        if self.prover.can_use_pdbs() {
            is_rare_slice
        } else if is_hopeless {
            !is_rare_slice
        } else {
            self.slices.is_multiple_of(DOUBTFUL_PERIOD)
        }
    }

    /// Keeps a solution if it is the shortest yet.
    fn offer(&mut self, moves: Vec<Move>) {
        if moves.len() < self.best.len() {
            self.best = moves;
        }
    }
}

impl std::fmt::Debug for Search {
    /// Shows how far the search has come.
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.debug_struct("Search")
            .field("length", &self.best.len())
            .field("lower_bound", &self.lower_bound)
            .finish_non_exhaustive()
    }
}
