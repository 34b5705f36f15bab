//! The names of things that many messages mention.

use super::{Argument::Figure, Message, figures};
use crate::{
    GameGoal, Mode, Record, Rules,
    daily::Score,
    message,
    splits::{Segment, Split, SplitsBy},
    stored::ReadError,
};
use rearrange::{Goal, Move, Size, method::Line};

/// Describes rules: `3×3`, `4×5 with 2 holes, Snake`.
pub fn rules(rules: &Rules) -> Message {
    let shape = message!("shape", size = size(rules.size), holes = rules.holes);
    let goal = (rules.goal != GameGoal::ROWS).then(|| goal(&rules.goal));
    let mode = match rules.mode {
        Mode::Single => None,
        Mode::Marathon(boards) => {
            Some(message!("marathon-of", boards = boards))
        }
        Mode::Relay => Some(message!("mode-relay")),
        Mode::FewestMoves => Some(message!("mode-fewest-moves")),
        Mode::Blindfold => Some(message!("mode-blindfold")),
    };
    goal.into_iter().chain(mode).fold(shape, |rules, detail| {
        message!("rules-with-detail", rules = rules, detail = detail)
    })
}

/// Writes a size, columns first: `4×3`.
pub fn size(size: Size) -> String {
    format!("{}×{}", size.columns, size.rows)
}

/// Names a goal.
pub fn goal(goal: &GameGoal) -> Message {
    match goal {
        GameGoal::Own(_) => message!("goal-custom"),
        GameGoal::Named(Goal::HoleFirst) => message!("goal-hole-first"),
        GameGoal::Named(Goal::Snake) => message!("goal-snake"),
        GameGoal::Named(Goal::Spiral) => message!("goal-spiral"),
        GameGoal::Named(_) => message!("goal-rows"),
    }
}

/// Describes a score: `34 moves in 1:09.4`, `8 moves in 9.4 seconds`.
pub fn score(moves: usize, ms: u32) -> Message {
    let time = Figure(figures::clock(ms));
    match ms {
        // A pasted solve has no time.
        0 => message!("move-count", moves = moves),
        1..60_000 => message!("score-in-seconds", moves = moves, time = time),
        _ => message!("score-in-minutes", moves = moves, time = time),
    }
}

/// Describes a finished game's score.
pub fn score_of(record: &Record) -> Message {
    score(record.move_count(), record.ms.unwrap_or(0))
}

/// Describes a day's score, and says if it had help.
pub fn day_score(day: Score) -> Message {
    message!(
        "day-score",
        score = score(day.moves, day.ms),
        was_aided = day.hints > 0
    )
}

/// Describes a move: `tile 5 up`.
pub fn slide(slide: Move) -> Message {
    message!("slide", tile = slide.tile, direction = slide.direction)
}

/// Names a line of the method.
pub fn line(line: Line) -> Message {
    match line {
        Line::Row(row) => message!("row-name", number = row + 1),
        Line::Column(column) => message!("column-name", number = column + 1),
        Line::LastSquare => message!("last-three"),
    }
}

/// Names the part of a solve that a split covers.
pub fn segment(segment: Segment) -> Message {
    match segment {
        Segment::Stage(SplitsBy::Rows, at) => line(Line::Row(at)),
        Segment::Stage(SplitsBy::Fringe, at) => {
            message!("fringe-name", number = at + 1)
        }
        Segment::Stage(SplitsBy::Grids, at) => {
            message!("grid-name", number = at + 1)
        }
        Segment::Sort(part) => message!("sort-name", size = size(part)),
        Segment::Board(side) => {
            let size = size(Size { rows: side, columns: side });
            message!("shape", size = size, holes = 1usize)
        }
    }
}

/// Gives a split's moves, and its time if the game was timed.
pub fn split(split: &Split, is_timed: bool) -> Message {
    let (moves, time) = (split.moves, Figure(figures::seconds(split.ms)));
    match is_timed {
        true => message!("time-and-moves", time = time, moves = moves),
        false => message!("move-count", moves = moves),
    }
}

/// Chooses the variant of a message that says why stored data cannot be used.
pub fn cause(error: ReadError) -> &'static str {
    match error {
        ReadError::Damaged => "damaged",
        ReadError::Newer => "newer",
    }
}
