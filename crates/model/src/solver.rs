//! What the app asks of the solver, and what it gets back.

use crate::Record;
use rearrange::{Board, Metric, Move, Size, internal::MOST_PROVABLE_SQUARES};

/// A board to solve.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub board: Board,
    pub goal: Board,
    pub metric: Metric,
    pub limit_ms: u32,
    /// A solution to beat, or no moves.
    pub known: Vec<Move>,
    /// A length that no solution is below.
    pub floor: usize,
}

/// The solver's best solution, and a length that none is below.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub moves: Vec<Move>,
    pub metric: Metric,
    pub lower_bound: usize,
}

/// How far a running search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub lower_bound: usize,
    pub best_length: usize,
}

impl Question {
    /// Asks for a shorter solution than a finished game's own.
    pub fn beating(record: &Record, metric: Metric, limit_ms: u32) -> Self {
        Self {
            board: record.start.clone(),
            goal: record.rules.target(),
            metric,
            limit_ms,
            known: record.slides(),
            floor: 0,
        }
    }
}

impl Answer {
    /// Says whether no solution is shorter.
    pub fn is_proved(&self) -> bool {
        self.length() <= self.lower_bound
    }

    /// Counts the solution's moves, in its metric.
    pub fn length(&self) -> usize {
        self.metric.count(&self.moves)
    }
}

/// Says whether the solver can prove any board of a size in seconds.
pub fn is_provable(size: Size) -> bool {
    size.squares() <= MOST_PROVABLE_SQUARES
}
