//! Marks an answer: does it take a board to its goal?

use super::{
    Board, By, Goal, Move, MoveError, answer::Answer, notation::count,
};

/// What [`Board::check`] finds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The moves that were given, legal or not.
    pub length: usize,
    /// How the directions were read.
    pub by: By,
    /// None if the answer is right.
    pub problem: Option<Problem>,
    /// The answer's moves, if all of them can be played.
    pub moves: Vec<Move>,
}

/// Why an answer is wrong.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    /// One of its moves cannot be played.
    #[error(transparent)]
    BadMove(MoveError),
    /// It leads to this board.
    #[error("The moves end at {}, which is {}.", .0, misses(.0))]
    EndsAt(Board),
    /// It would be right in the opposite order.
    #[error("The path is backward: it must run from the start to the goal.")]
    Backward,
    /// Its boards leave out a move, or start elsewhere.
    #[error("No move leads from {from} to the next board, {to}.")]
    #[non_exhaustive]
    Jump {
        /// The last board that was reached.
        from: Box<Board>,
        /// The board that follows it.
        to: Box<Board>,
    },
    /// It has neither moves nor boards.
    #[error("The answer has no moves.")]
    NoMoves,
    /// It says that there is no solution.
    #[error("The answer says that there is no solution, but there is one.")]
    Solvable,
    /// It does not say that there is no solution.
    #[error("This board cannot be solved, so the answer is \"No solution\".")]
    Unsolvable,
}

impl Board {
    /// Marks an answer as a way to a goal.
    ///
    /// The answer is moves or the boards along the way, and may have sentences
    /// and labelled figures around it. "No solution" is right for a board that
    /// cannot reach the goal. Without `by`, directions are the tile's, unless
    /// the hole's get further.
    ///
    /// ```
    /// let board: rearrange::Board = "1 2 3/4 0 6/7 5 8".parse()?;
    /// let verdict = board.check("down right\ncost: 2", &board.goal(), None);
    /// assert_eq!((verdict.problem, verdict.by), (None, rearrange::By::Hole));
    /// # Ok::<(), rearrange::BoardError>(())
    /// ```
    pub fn check(&self, answer: &str, goal: &Self, by: Option<By>) -> Verdict {
        let answer = Answer::read(answer, self);
        let by_moves = |terms: &Vec<_>| self.check_moves(terms, goal, by);
        let mut verdicts: Vec<_> = answer.moves.iter().map(by_moves).collect();
        let by_boards = paths(&answer.boards, self, goal).into_iter();
        verdicts.extend(by_boards.map(|path| self.check_path(path, goal, by)));
        let length = verdicts.first().map_or(0, |verdict| verdict.length);
        let without_moves = |length, problem| Verdict {
            length,
            by: by.unwrap_or_default(),
            problem,
            moves: Vec::new(),
        };
        let right = verdicts.iter().position(|v| v.problem.is_none());
        match (right, answer.says_unsolvable, self.can_reach(goal)) {
            (Some(right), ..) => verdicts.swap_remove(right),
            (_, true, false) => without_moves(0, None),
            (_, true, true) => without_moves(0, Some(Problem::Solvable)),
            (_, false, false) if !verdicts.iter().any(ends_at_a_goal) => {
                without_moves(length, Some(Problem::Unsolvable))
            }
            _ if !verdicts.is_empty() => verdicts.swap_remove(0),
            _ if self == goal => without_moves(0, None),
            _ => match answer.stray_word {
                Some(word) => by_moves(&vec![word]),
                None => without_moves(0, Some(Problem::NoMoves)),
            },
        }
    }

    /// Marks some terms of notation, by the reading that gets further.
    fn check_moves(
        &self,
        terms: &[String],
        goal: &Self,
        by: Option<By>,
    ) -> Verdict {
        let play = |by| {
            let (moves, problem) =
                match self.after(terms.iter().map(String::as_str), by) {
                    Ok((end, moves)) => {
                        (moves, (end != *goal).then_some(Problem::EndsAt(end)))
                    }
                    Err(error) => (Vec::new(), Some(Problem::BadMove(error))),
                };
            Verdict { length: count(terms), by, problem, moves }
        };
        let reach = |verdict: &Verdict| match &verdict.problem {
            None => usize::MAX,
            _ if ends_at_a_goal(verdict) => usize::MAX - 1,
            Some(Problem::BadMove(error)) => error.number,
            Some(_) => usize::MAX - 2,
        };
        let first = by.unwrap_or_default();
        let (given, other) = (play(first), play(first.other()));
        let is_other_legal = reach(&other) >= usize::MAX - 2;
        let mut verdict = match by {
            None if reach(&other) > reach(&given) => other,
            _ => given,
        };
        let solves_backward = |by| {
            let backward = terms.iter().rev().map(String::as_str);
            self.after(backward, by).is_ok_and(|(end, _)| end == *goal)
        };
        match &mut verdict.problem {
            None => {}
            Some(Problem::BadMove(error)) if is_other_legal => {
                error.legal_by = Some(first.other());
            }
            Some(problem)
                if terms.len() > 1
                    && [By::Tile, By::Hole]
                        .into_iter()
                        .any(solves_backward) =>
            {
                *problem = Problem::Backward;
            }
            Some(_) => {}
        }
        verdict
    }

    /// Marks the boards along a way. The start may be left out.
    fn check_path(
        &self,
        path: &[Self],
        goal: &Self,
        by: Option<By>,
    ) -> Verdict {
        let (mut board, mut moves) = (self, Vec::new());
        let mut problem = None;
        for next in path {
            match board.move_to(next) {
                Some(step) => moves.push(step),
                None if next == board => {}
                None => {
                    let (from, to) =
                        (board.clone().into(), next.clone().into());
                    problem = Some(Problem::Jump { from, to });
                    moves.clear();
                    break;
                }
            }
            board = next;
        }
        let ends_by_start =
            |last: &Self| last == self || self.move_to(last).is_some();
        if problem.is_none() && board != goal {
            problem = Some(Problem::EndsAt(board.clone()));
        }
        if problem.is_some()
            && path.first() == Some(goal)
            && path.last().is_some_and(ends_by_start)
        {
            problem = Some(Problem::Backward);
        }
        let changes = path.windows(2).filter(|pair| pair[0] != pair[1]).count();
        let length = changes + usize::from(!path.contains(self));
        let length = if moves.is_empty() { length } else { moves.len() };
        Verdict { length, by: by.unwrap_or_default(), problem, moves }
    }

    /// Finds the one move that leads to another board.
    fn move_to(&self, next: &Self) -> Option<Move> {
        self.moves().find(|&step| {
            let mut moved = self.clone();
            moved.play(step) && moved == *next
        })
    }
}

/// Lists the ways to read some boards as a path, the likeliest first.
///
/// A program may print its start and its goal before the path, or in place of
/// one. The start alone is no path.
fn paths<'a>(
    boards: &'a [Board],
    start: &Board,
    goal: &Board,
) -> Vec<&'a [Board]> {
    let is_given = |board: &Board| board == start || board == goal;
    let mut paths = vec![boards];
    if let [first, second, rest @ ..] = boards
        && is_given(first)
        && is_given(second)
        && first != second
        && rest.first().is_some_and(is_given)
    {
        paths.insert(0, rest);
    }
    paths.retain(|path| path.iter().any(|board| board != start));
    paths
}

/// Says whether an answer leads to one of the named goals, though not its own.
fn ends_at_a_goal(verdict: &Verdict) -> bool {
    matches!(&verdict.problem, Some(Problem::EndsAt(end)) if name_of(end).is_some())
}

/// Says what a board is, other than the goal.
fn misses(board: &Board) -> String {
    match name_of(board) {
        Some(name) => format!("the goal \"{name}\", and not the goal here"),
        None => "not the goal".into(),
    }
}

/// Finds the named goal that a board is.
fn name_of(board: &Board) -> Option<Goal> {
    Goal::ALL.into_iter().find(|goal| goal.of(board) == *board)
}
