//! Finds boards of a length by walking away from the goal.
//!
//! A move changes a board's length by one, so a walk of as many moves as are
//! missing never goes too far. The solver says how far each walk got.

use crate::{
    Board, Move,
    puzzle::Random,
    solver::{Estimator, MOST_PROVABLE_SQUARES},
};

/// Above 4x4, a longer board is proved only if its lower bound is exact.
const SOLVER_REACH: usize = 36;
/// So many walks without a new board end the search.
const MOST_WALKS: usize = 3_000;
/// After so many walks in a row that got no farther, the climb steps back.
const PATIENCE: usize = 12;
const STEPS_BACK: usize = 6;

/// A climb toward a length.
pub struct Climb {
    goal: Board,
    length: usize,
    /// The board to walk on from, and its length.
    base: (Board, usize),
    /// The board that the solver was asked about.
    asked: Option<Board>,
    failures: usize,
    walks: usize,
}

/// What a slice of climbing gave.
pub enum Step {
    Working,
    Ask(Board),
    Found(Board),
}

impl Climb {
    /// Starts at the goal.
    pub fn new(goal: &Board, length: usize) -> Self {
        let base = (goal.clone(), 0);
        Self {
            goal: goal.clone(),
            length,
            base,
            asked: None,
            failures: 0,
            walks: 0,
        }
    }

    /// Takes the last answer and makes the next walk, unless it gives up.
    pub fn advance(
        &mut self,
        answer: usize,
        is_made: impl Fn(&Board) -> bool,
        random: &mut Random,
    ) -> Option<Step> {
        if let Some(board) = self.asked.take() {
            self.settle(board, answer);
        }
        if self.base.1 == self.length {
            let (board, _) =
                std::mem::replace(&mut self.base, (self.goal.clone(), 0));
            self.walks *= usize::from(is_made(&board));
            return Some(Step::Found(board));
        }
        self.walks += 1;
        if self.walks > MOST_WALKS {
            return None;
        }
        let is_small = self.goal.size().squares() <= MOST_PROVABLE_SQUARES;
        if !is_small && self.length > SOLVER_REACH {
            self.base = self.rising_walk(random);
            return Some(Step::Working);
        }
        let missing = self.length - self.base.1;
        let steps = if self.failures < PATIENCE { missing } else { STEPS_BACK };
        // The harder the climb, the more it leans on the lower bound.
        let tries = 1 + self.failures + self.walks / 32;
        let ends =
            (0..tries.min(32)).map(|_| walk(&self.base.0, steps, random));
        let end =
            ends.max_by_key(|end| Estimator::new(end, &self.goal).estimate)?;
        self.asked = Some(end.clone());
        Some(Step::Ask(end))
    }

    /// Moves the base to a walk's end, if that is no nearer or all else failed.
    fn settle(&mut self, board: Board, length: usize) {
        let is_stuck = self.failures >= PATIENCE;
        let is_gain = length > self.base.1;
        if length <= self.length && (length >= self.base.1 || is_stuck) {
            self.base = (board, length);
        }
        self.failures = if is_gain || is_stuck { 0 } else { self.failures + 1 };
    }

    /// Walks from the goal by moves that each raise the lower bound, which
    /// proves the length. At a dead end it goes some way back.
    fn rising_walk(&self, random: &mut Random) -> (Board, usize) {
        let mut board = self.goal.clone();
        let mut bound = Estimator::new(&board, &board);
        let mut path: Vec<Move> = Vec::new();
        for _ in 0..8 * self.length {
            let mut moves: Vec<_> = board.moves().collect();
            random.shuffle(&mut moves);
            let mut play = |step| {
                board.slide(step).inspect(|&(from, to)| bound.slide(from, to));
                bound.estimate
            };
            let rises = |step: &Move| {
                let is_rise = play(*step) > path.len();
                if !is_rise {
                    play(step.inverse());
                }
                is_rise
            };
            match moves.into_iter().find(rises) {
                Some(step) => path.push(step),
                None => {
                    let kept =
                        path.len().saturating_sub(1 + random.below(STEPS_BACK));
                    path.drain(kept..)
                        .rev()
                        .for_each(|step| _ = play(step.inverse()));
                }
            }
            if path.len() == self.length {
                break;
            }
        }
        (board, path.len())
    }
}

/// Makes random moves on a copy of a board, never undoing the last.
fn walk(start: &Board, steps: usize, random: &mut Random) -> Board {
    let (mut board, mut back) = (start.clone(), None);
    for _ in 0..steps {
        let moves: Vec<_> =
            board.moves().filter(|&step| Some(step) != back).collect();
        let step = moves[random.below(moves.len())];
        board.play(step);
        back = Some(step.inverse());
    }
    board
}
