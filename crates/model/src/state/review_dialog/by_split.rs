//! Judges a board that is too big for proofs by the player's own splits: how
//! the solver's best solution changed from the start of each to the next.

use crate::{
    review::Review,
    splits::{Segment, Split},
};

/// One split, beside the solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SplitVerdict {
    pub segment: Segment,
    /// The player's moves, in the review's metric.
    pub moves: usize,
    /// The solver's best from its start, and the moves that brought that no
    /// lower. Both are missing until the solver has been there.
    pub best_and_spare: Option<(usize, usize)>,
}

/// Gives the slides before each split.
pub fn starts(splits: &[Split]) -> Vec<usize> {
    let next = |before: &mut usize, split: &Split| {
        Some(std::mem::replace(before, *before + split.moves))
    };
    splits.iter().scan(0, next).collect()
}

/// Sets each split beside what the review knows so far.
pub fn verdicts(review: &Review, splits: &[Split]) -> Vec<SplitVerdict> {
    let best = |position: usize| Some(review.distances[position]?.at_most);
    let verdict = |(split, before): (&Split, usize)| {
        let [start, end] =
            [before, before + split.moves].map(|at| review.position_after(at));
        let (moves, bests) = (end - start, best(start).zip(best(end)));
        let best_and_spare = bests
            .map(|(first, last)| (first, (moves + last).saturating_sub(first)));
        SplitVerdict { segment: split.segment, moves, best_and_spare }
    };
    splits.iter().zip(starts(splits)).map(verdict).collect()
}
