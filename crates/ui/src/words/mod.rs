//! The words that the pages' modules share.

mod figures;

pub use figures::{clock, count, pace, seconds};

use rearrange::{Direction, Goal, Move};
use rearrange_play::{Rules, stored::ReadError};

/// What to say when a question to the solver gets no reply.
pub const NO_SOLVER: &str =
    "The solver could not run: check the connection and try again.";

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
pub fn goal(goal: Goal) -> &'static str {
    match goal {
        Goal::HoleFirst => "Hole first",
        Goal::Snake => "Snake",
        Goal::Spiral => "Spiral",
        _ => "Rows",
    }
}

/// Describes rules: `3×3`, `4×5 with 2 holes, Snake`.
pub fn rules(rules: Rules) -> String {
    let mut text = format!("{}×{}", rules.size.rows, rules.size.columns);
    if rules.holes > 1 {
        text += &format!(" with {} holes", rules.holes);
    }
    if rules.goal != Goal::Rows {
        text += &format!(", {}", goal(rules.goal));
    }
    text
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
