//! The words that the pages' modules share.

mod figures;

pub use figures::{clock, count, pace, seconds};

use crate::dom::{MS_A_DAY, set_property};
use rearrange::{Direction, Goal, Move, method::Line};
use rearrange_model::{
    GameGoal, Mode, Record, Rules, daily::Day, stored::ReadError,
};

/// What to say when a question to the solver gets no reply.
pub const NO_SOLVER: &str =
    "The solver could not run: check the connection and try again.";

/// What comes before the cause of a bad link.
pub const LINK_DAMAGED: &str = "The link is damaged. ";

/// What to say when the clipboard is refused.
pub const NOT_COPIED: &str =
    "The browser would not copy: the text is selected, so copy it by hand.";

/// Names a direction.
pub fn way(direction: Direction) -> &'static str {
    ["up", "down", "left", "right"][direction as usize]
}

/// Describes a move: `tile 5 up`.
pub fn slide(slide: Move) -> String {
    format!("tile {} {}", slide.tile, way(slide.direction))
}

/// Gives a goal's label.
pub fn goal(goal: &GameGoal) -> &'static str {
    match goal {
        GameGoal::Own(_) => "Custom",
        GameGoal::Named(Goal::HoleFirst) => "Hole first",
        GameGoal::Named(Goal::Snake) => "Snake",
        GameGoal::Named(Goal::Spiral) => "Spiral",
        GameGoal::Named(_) => "Rows",
    }
}

/// Describes rules: `3×3`, `4×5 with 2 holes, Snake`.
pub fn rules(rules: &Rules) -> String {
    let mut text = format!("{}×{}", rules.size.rows, rules.size.columns);
    if rules.holes > 1 {
        text += &format!(" with {} holes", rules.holes);
    }
    if rules.goal != GameGoal::ROWS {
        text += &format!(", {}", goal(&rules.goal));
    }
    match rules.mode {
        Mode::Single => text,
        Mode::Marathon(boards) => format!("{text}, Marathon of {boards}"),
        Mode::Relay => text + ", Relay",
        Mode::FewestMoves => text + ", Fewest moves",
        Mode::Blindfold => text + ", Blindfold",
    }
}

/// Describes a score: `34 moves in 1:09.4`, `8 moves in 9.4 seconds`.
pub fn score(moves: usize, ms: u32) -> String {
    // A pasted solve has no time.
    if ms == 0 {
        return count(moves, "move");
    }
    let unit = if ms < 60_000 { " seconds" } else { "" };
    format!("{} in {}{unit}", count(moves, "move"), clock(ms))
}

/// Describes a finished game's score.
pub fn score_of(record: &Record) -> String {
    score(record.move_count(), record.ms.unwrap_or(0))
}

/// Gives the words after a streak's number.
pub fn days_in_a_row(days: usize) -> &'static str {
    if days == 1 { "day in a row" } else { "days in a row" }
}

/// Names a date, or only its month and year.
pub fn day(day: Day, is_exact: bool) -> String {
    let options = js_sys::Object::new();
    let last = if is_exact { "day" } else { "year" };
    for (name, value) in
        [("timeZone", "UTC"), ("month", "long"), (last, "numeric")]
    {
        set_property(&options, name, &value.into());
    }
    let date = js_sys::Date::new(&(f64::from(day.0) * MS_A_DAY).into());
    date.to_locale_date_string("en-GB", &options).into()
}

/// Names a line of the method.
pub fn line(line: Line) -> String {
    match line {
        Line::Row(row) => format!("Row {}", row + 1),
        Line::Column(column) => format!("Column {}", column + 1),
        Line::LastSquare => "Last three".into(),
    }
}

/// Ends a sentence about stored data with why it cannot be used.
pub fn unreadable(error: ReadError) -> &'static str {
    match error {
        ReadError::Damaged => "is damaged",
        ReadError::Newer => "comes from a newer version of Rearrange",
    }
}

/// Says that some stored data was moved out of the way, and why.
pub fn set_aside(what: &str, error: ReadError) -> String {
    format!("{what} {}, so it was set aside.", unreadable(error))
}

/// Starts a sentence with a file's name.
pub fn about(file: &web_sys::File, rest: &str) -> String {
    format!("“{}” {rest}", file.name())
}
