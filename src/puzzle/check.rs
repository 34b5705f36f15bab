//! Marks an answer: do some moves take a board to its goal?

use super::{Board, By, MoveError, notation};

/// What [`Board::check`] finds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The moves that were given, legal or not.
    pub length: usize,
    /// How the directions were read.
    pub by: By,
    /// None if the moves solve the board.
    pub problem: Option<Problem>,
}

/// Why some moves are no solution.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    /// One of them cannot be played.
    #[error(transparent)]
    BadMove(MoveError),
    /// They lead to this board.
    #[error("The moves end at {0}, which is not the goal.")]
    EndsAt(Board),
}

impl Board {
    /// Marks some notation as a way to a goal.
    ///
    /// Without `by`, directions are the tile's, unless the hole's get further.
    ///
    /// ```
    /// let board: rearrange::Board = "1 2 3/4 0 6/7 5 8".parse()?;
    /// let verdict = board.check("down right", &board.goal(), None);
    /// assert_eq!((verdict.problem, verdict.by), (None, rearrange::By::Hole));
    /// # Ok::<(), rearrange::BoardError>(())
    /// ```
    pub fn check(&self, moves: &str, goal: &Self, by: Option<By>) -> Verdict {
        let problem = |by| match self.after(moves, by) {
            Ok((end, _)) => (end != *goal).then_some(Problem::EndsAt(end)),
            Err(error) => Some(Problem::BadMove(error)),
        };
        let reach = |problem: &Option<Problem>| match problem {
            None => usize::MAX,
            Some(Problem::EndsAt(_)) => usize::MAX - 1,
            Some(Problem::BadMove(error)) => error.number,
        };
        let first = by.unwrap_or_default();
        let (given, other) = (problem(first), problem(first.other()));
        let length = notation::count(moves);
        match given {
            _ if by.is_none() && reach(&other) > reach(&given) => {
                Verdict { length, by: first.other(), problem: other }
            }
            Some(Problem::BadMove(error))
                if reach(&other) >= usize::MAX - 1 =>
            {
                let error =
                    MoveError { legal_by: Some(first.other()), ..error };
                Verdict {
                    length,
                    by: first,
                    problem: Some(Problem::BadMove(error)),
                }
            }
            problem => Verdict { length, by: first, problem },
        }
    }
}
