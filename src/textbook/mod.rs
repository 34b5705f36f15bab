//! The search algorithms of the textbooks, a step at a time and with counts.
//!
//! These are for reading and for measuring; [`Solver`](crate::Solver) is far
//! faster. Each algorithm's file is the body of its textbook loop.
//!
//! ```
//! use rearrange::textbook::{Algorithm, Options, search};
//!
//! let board: rearrange::Board = "1 2 3/4 0 6/7 5 8".parse()?;
//! let options = Options::new(Algorithm::AStar);
//! let report = search(&board, &board.goal(), options)?;
//! assert_eq!(report.moves.map(|moves| moves.len()), Some(2));
//! assert_eq!((report.expanded, report.generated), (2, 7));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod audit;
mod best_first;
mod bidirectional;
mod breadth_first;
mod depth_first;
mod estimates;
mod graph;
mod heuristic;
mod ida_star;
mod iterative_deepening;
mod options;
mod problem;
mod queue;
mod run;

pub use audit::{Counterexample, HeuristicReport, check_heuristic};
pub use options::{Algorithm, Heuristic, Options};
pub use run::{Expansion, Report, Run};
#[cfg(feature = "internal")]
pub use {
    audit::Audit,
    estimates::{Estimates, Judging},
    run::Seen,
};

use crate::{Board, SolveError};

/// Runs a search to its end.
pub fn search(
    board: &Board,
    goal: &Board,
    options: Options,
) -> Result<Report, SearchError> {
    let mut run = Run::new(board, goal, options)?;
    while run.advance()? {}
    Ok(run.report())
}

/// Why a search cannot start, or cannot go on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// The goal cannot be reached.
    #[error(transparent)]
    Solve(#[from] SolveError),
    /// The caller's heuristic gave NaN or an infinity for this board.
    #[error("The heuristic gave no finite number for the board {0}.")]
    NotANumber(Board),
    /// The weight is negative, or not finite.
    #[error("weight must be a finite number, 0 or more")]
    Weight,
    /// The board is too big for [`Heuristic::PatternDatabase`].
    #[error("The pattern database is for boards of up to 16 squares.")]
    TooBigForPatterns,
    /// [`check_heuristic`] was given a goal of another size.
    #[error("A heuristic is checked on 3x3 boards, so the goal must be one.")]
    NotThreeByThree,
}
