//! Judges a game beside the human method: stage by stage, and in stars.

use crate::{GameGoal, Record, Rules};
use rearrange::{
    Board,
    method::{self, Line},
};

/// This many hints leave one star. The tutor and Solve each count as this many.
pub const MUCH_HELP: usize = 4;

/// The part of a game in which one line was finished.
#[derive(Debug, PartialEq, Eq)]
pub struct Stage {
    pub line: Line,
    /// The board as the stage began.
    pub start: Board,
    pub moves: usize,
    pub ms: u32,
    /// The moves that the method needs for the line, from the same board.
    pub method_moves: usize,
    pub is_finished: bool,
}

/// Says whether the method is for games under some rules.
pub fn has_method(rules: &Rules) -> bool {
    rules.holes == 1 && rules.goal == GameGoal::ROWS
}

/// Splits a game where each line, and all before it, first stood finished.
pub fn stages(record: &Record) -> Vec<Stage> {
    let (mut board, mut stages) = (record.start.clone(), Vec::new());
    let (mut moves, mut ms) = (record.moves.iter(), 0);
    let lines =
        method::lines(board.size()).filter(|_| has_method(&record.rules));
    for (index, line) in lines.enumerate() {
        let (start, began, left) = (board.clone(), ms, moves.len());
        while method::finished_lines(&board) <= index
            && let Some(made) = moves.next()
        {
            board.play(made.slide);
            ms = made.ms;
        }
        let is_finished = method::finished_lines(&board) > index;
        let method_moves =
            method::solve_through(&start, line).map_or(0, |m| m.len());
        let (moves, ms) = (left - moves.len(), ms - began);
        if moves > 0 {
            stages.push(Stage {
                line,
                start,
                moves,
                ms,
                method_moves,
                is_finished,
            });
        }
    }
    stages
}

/// Gives the indices of the stages that took the most moves beyond the method's.
pub fn worst_stages(stages: &[Stage]) -> Vec<usize> {
    let spare = |stage: &Stage| stage.moves.saturating_sub(stage.method_moves);
    let most = stages.iter().map(spare).max().filter(|&most| most > 0);
    (0..stages.len()).filter(|&at| Some(spare(&stages[at])) == most).collect()
}

/// Counts the moves that earn three stars by the method, if that applies.
pub fn par(record: &Record) -> Option<usize> {
    let moves = has_method(&record.rules).then(|| method::solve(&record.start));
    Some(moves??.len())
}

/// Gives the stand-in for [`par`], in half moves so that it is exact.
pub fn half_moves_for(shortest_known: usize) -> usize {
    5 * shortest_known
}

/// Gives a finish its stars, against a par in half moves. A few hints cost one
/// star in all, and more help leaves one.
pub fn stars(moves: usize, par_halves: usize, hints: usize) -> usize {
    let earned: usize = match moves {
        _ if 2 * moves <= par_halves => 3,
        _ if moves <= par_halves => 2,
        _ => 1,
    };
    match hints {
        0 => earned,
        1..MUCH_HELP => (earned - 1).max(1),
        _ => 1,
    }
}

/// Does the same for a board that the method can solve.
pub fn stars_on(start: &Board, moves: usize, hints: usize) -> usize {
    stars(moves, 2 * method::solve(start).map_or(0, |moves| moves.len()), hints)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        TimedMove,
        common::{rng, scrambled},
    };

    /// Makes the record of the method's own game, with a move every 10 ms.
    fn by_method(start: Board) -> Record {
        let timed =
            method::solve(&start).unwrap().into_iter().zip((0..).step_by(10));
        let moves =
            timed.map(|(slide, ms)| TimedMove::own(slide, ms)).collect();
        let rules = Rules::of(&start, &GameGoal::ROWS);
        Record::alone(rules, crate::Leg { start, moves }, None)
    }

    #[test]
    fn the_stages_add_up_and_a_detour_shows_in_its_own() {
        for seed in 0..20 {
            let mut record = by_method(scrambled((4, 5, 1), &mut rng(seed)));
            let all = stages(&record);
            assert!(
                all.iter().all(|s| s.moves == s.method_moves && s.is_finished)
            );
            assert_eq!(Some(all.iter().map(|s| s.moves).sum()), par(&record));
            let ms: u32 = all.iter().map(|stage| stage.ms).sum();
            assert_eq!(ms, record.moves.last().unwrap().ms);
            let again = record.moves[all[0].moves];
            let back = TimedMove { slide: again.slide.inverse(), ..again };
            record.moves.splice(all[0].moves..all[0].moves, [again, back]);
            record.moves.pop();
            let strayed = stages(&record);
            assert_eq!(
                (&strayed[0], strayed[1].moves),
                (&all[0], all[1].moves + 2)
            );
            assert!(
                strayed.len() < all.len()
                    || !strayed.last().unwrap().is_finished
            );
            record.rules.goal = GameGoal::Named(rearrange::Goal::HoleFirst);
            assert_eq!((stages(&record), par(&record)), (Vec::new(), None));
        }
    }

    #[test]
    fn stars_change_at_par_and_at_twice_par() {
        assert_eq!(
            [40, 41, 80, 81].map(|moves| stars(moves, 80, 0)),
            [3, 2, 2, 1]
        );
        let halves = half_moves_for(3);
        assert_eq!(
            [7, 8, 15, 16].map(|moves| stars(moves, halves, 0)),
            [3, 2, 2, 1]
        );
        assert_eq!([1, 3, 4].map(|hints| stars(1, 80, hints)), [2, 2, 1]);
        assert_eq!([41, 81].map(|moves| stars(moves, 80, 1)), [1, 1]);
    }
}
