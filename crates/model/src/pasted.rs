//! A solve as text: its board, and then its moves.

use crate::{GameGoal, Leg, Record, Rules, TimedMove};
use rearrange::{Board, BoardError, Goal, Problem, Unsolvable};

pub const MOST_CHARACTERS: usize = 200_000;
pub const MOST_MOVES: usize = 50_000;
/// The board ends within so many words, and so many bytes.
const BOARD_WORDS: usize = 1200;
const BOARD_BYTES: usize = 12_000;

/// Why some text is no solve.
#[derive(Debug, PartialEq, Eq)]
pub enum PasteError {
    TooLong,
    Board(BoardError),
    NoMoves,
    Moves(Problem),
    Unsolvable(Unsolvable),
}

/// Writes one board's game in the form that SlidySim uses.
pub fn write(record: &Record) -> String {
    format!("{}\n{}", record.start, solution(&record.start, &record.moves))
}

/// Writes moves without spaces, where one hole allows that.
pub fn solution(start: &Board, moves: &[TimedMove]) -> String {
    let moves: Vec<_> = moves.iter().map(|made| made.slide).collect();
    let notation = start.notation(&moves);
    if start.holes().len() == 1 { notation.replace(' ', "") } else { notation }
}

/// Reads a solve, toward the goal that it reaches or else the one given.
///
/// The board is the shortest start of the text after which the rest are legal
/// moves, since tile numbers look like more rows.
pub fn read(text: &str, goal: &GameGoal) -> Result<Record, PasteError> {
    if text.len() > MOST_CHARACTERS {
        return Err(PasteError::TooLong);
    }
    let words =
        text.split_inclusive(char::is_whitespace).scan(0, |end, word| {
            *end += word.len();
            Some((*end, word))
        });
    let words =
        words.filter(|(_, word)| !word.trim().is_empty()).take(BOARD_WORDS);
    let (mut last, mut fault) = (None, None);
    for (end, word) in words.take_while(|&(end, _)| end <= BOARD_BYTES) {
        let has_letter = word.contains(|c: char| c.is_ascii_alphabetic());
        match text[..end].parse::<Board>() {
            Ok(board) if last.as_ref() != Some(&board) => {
                match play(&board, &text[end..], goal) {
                    Ok(record) => return Ok(record),
                    Err(error) => fault = Some(error),
                }
                last = Some(board);
            }
            Err(error)
                if last.is_none() && (!has_letter || fault.is_none()) =>
            {
                fault = Some(PasteError::Board(error));
            }
            _ => {}
        }
    }
    Err(fault.unwrap_or(PasteError::NoMoves))
}

/// Plays some moves, after any label, by the tile's directions or the hole's.
fn play(
    start: &Board,
    text: &str,
    given: &GameGoal,
) -> Result<Record, PasteError> {
    let goals =
        [given.clone()].into_iter().chain(Goal::ALL.map(GameGoal::Named));
    let tries = goals.map(|goal| {
        let rules = Rules::of(start, &goal);
        (start.check(text, &rules.target(), None), rules)
    });
    let best = tries.min_by_key(|(verdict, _)| verdict.problem.is_some());
    let (verdict, rules) = best.ok_or(PasteError::NoMoves)?;
    match verdict.problem {
        _ if verdict.length == 0 => return Err(PasteError::NoMoves),
        Some(
            problem @ (Problem::BadMove(_)
            | Problem::Backward
            | Problem::Jump { .. }),
        ) => {
            return Err(PasteError::Moves(problem));
        }
        _ if verdict.length > MOST_MOVES => return Err(PasteError::TooLong),
        _ => start
            .check_reach(&rules.target())
            .map_err(PasteError::Unsolvable)?,
    }
    let moves = verdict
        .moves
        .into_iter()
        .map(|slide| TimedMove::own(slide, 0))
        .collect();
    let leg = Leg { start: start.clone(), moves };
    Ok(Record::alone(rules, leg, verdict.problem.is_none().then_some(0)))
}
