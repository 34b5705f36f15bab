//! One board's search: its best solution, its lower bound, and what to do next.

use super::{
    Tables,
    exact::{Outcome, Prover},
    frame::Frame,
    rough::Improver,
};
use crate::puzzle::{Board, Move, Unsolvable};

/// A solution that [`Solver::run`](super::Solver::run) shortens and proves.
pub struct Search {
    frame: Frame,
    prover: Prover,
    improver: Improver,
    best: Vec<Move>,
    lower_bound: usize,
    slices: usize,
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
        check_goal(board, goal)?;
        let frame = Frame::new(board, goal);
        let prover = Prover::new(&frame.board, &frame.goal);
        let improver = Improver::new(&frame.board, &frame.goal);
        let best = frame.unframe(&improver.first_solution());
        let lower_bound = prover.estimate();
        Ok(Self { frame, prover, improver, best, lower_bound, slices: 0 })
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

    /// Does a millisecond or so of work, as one of `crowd` live searches.
    #[doc(hidden)]
    pub fn advance(&mut self, tables: &mut Tables, crowd: usize) {
        self.slices += 1;
        if self.is_improvers_turn() {
            if let Some(moves) = self.improver.advance(crowd) {
                self.offer(self.frame.unframe(&moves));
            }
            return;
        }
        match self.prover.advance(tables, self.lower_bound) {
            Outcome::Working => {}
            Outcome::AtLeast(length) => self.lower_bound = length,
            Outcome::Found(moves) => self.offer(self.frame.unframe(&moves)),
        }
    }

    /// Shares the time by how likely a proof is.
    fn is_improvers_turn(&self) -> bool {
        let gap = self.best.len() - self.lower_bound;
        let is_hopeless = gap >= 16 && self.lower_bound > 48;
        let rare_turn = self.slices.is_multiple_of(16);
        if self.prover.can_use_tables() {
            rare_turn
        } else if is_hopeless {
            !rare_turn
        } else {
            self.slices.is_multiple_of(4)
        }
    }

    /// Keeps a solution if it is the shortest yet.
    fn offer(&mut self, moves: Vec<Move>) {
        if moves.len() < self.best.len() {
            self.best = moves;
        }
    }
}

/// Checks that some moves lead from a board to a goal.
pub fn check_goal(board: &Board, goal: &Board) -> Result<(), SolveError> {
    if board.goal() != goal.goal() {
        return Err(SolveError::GoalMismatch);
    }
    Ok(board.check_reach(goal)?)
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
