//! The method in words that are enough to follow it by, with no move marked.

use rearrange::{
    Direction,
    method::{Advice, Aim, Line, Purpose, Walk},
};
use rearrange_ui::words::{self, way};

pub const SOLVED: &str = "Every tile is home. Press New game to try another.";
pub const NO_METHOD: &str = "The method is for one hole and the Rows goal. \
                             Here, follow the arrow: it shows the shortest way.";
pub const UNSOLVABLE: &str =
    "No method can solve this board until two tiles are swapped.";

/// Says the present aim, and why.
pub fn aim(advice: &Advice) -> String {
    let tile = advice.tile;
    let (corner, outside) = match advice.line {
        Line::Column(_) => ("at the bottom", "to the right of"),
        _ => ("in the corner", "under"),
    };
    match advice.aim {
        Aim::Place if advice.square == 0 => {
            format!(
                "Start with the top row. Bring {tile} home to the marked square."
            )
        }
        Aim::Place => {
            format!(
                "Bring {tile} home to the marked square. Leave the finished tiles still."
            )
        }
        Aim::TakeAway { partner } => format!(
            "{tile} is in the way of {partner}. Take it out to the marked square, \
             even if {partner} moves."
        ),
        Aim::Park { partner } => format!(
            "Park {tile} {corner}, with {partner} to come {outside} it. Then both \
             turn into place together."
        ),
        Aim::Follow { partner } => format!(
            "Keep {partner} parked, and bring {tile} {outside} it. Then both turn \
             into place together."
        ),
        Aim::TurnIn { first, second } if tile == first => {
            format!(
                "Turn {first} and {second} into place: {first} first, then {second}."
            )
        }
        Aim::TurnIn { first, .. } => {
            format!("{first} is home, and {tile} follows it in.")
        }
        Aim::Circle { clockwise } => format!(
            "Three tiles are left. Slide them round {} until {tile} is home.",
            if clockwise { "clockwise" } else { "anticlockwise" }
        ),
    }
}

/// Says what to do next for the aim.
pub fn step(advice: &Advice) -> String {
    let Advice { tile, next, .. } = advice;
    match &advice.purpose {
        Purpose::Slide => format!("Slide {tile} {}.", way(next.direction)),
        Purpose::Circle => {
            format!("Slide {} {}.", next.tile, way(next.direction))
        }
        Purpose::Walk(Walk { side, round, leave, route, .. }) => {
            let mut text = format!("Get the hole {} {tile}", beside(*side));
            if let Some(round) = round.filter(|_| route.len() > 1) {
                text += &format!(", going round {}", passing(round));
            }
            match leave {
                Some(other) => text + &format!(". Do not slide {other} yet."),
                None => text + ".",
            }
        }
    }
}

/// Names the marked move, for someone who cannot see the mark.
pub fn next_move(advice: &Advice) -> String {
    match advice.purpose {
        Purpose::Walk(_) => format!("Next: {}.", words::slide(advice.next)),
        _ => String::new(),
    }
}

/// Says that a move broke a finished line.
pub fn broken(line: Line) -> String {
    format!(
        "That move broke finished {}: Undo mends it.",
        words::line(line).to_ascii_lowercase()
    )
}

/// Says that a line has been finished.
pub fn finished(line: Line) -> String {
    format!("{} is done!", words::line(line))
}

/// Names the square on one side of a tile.
fn beside(side: Direction) -> &'static str {
    ["above", "below", "to the left of", "to the right of"][side as usize]
}

/// Names the side of a tile to pass on.
fn passing(side: Direction) -> &'static str {
    ["above it", "below it", "its left side", "its right side"][side as usize]
}
