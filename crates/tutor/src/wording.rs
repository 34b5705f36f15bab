//! The method in words that are enough to follow it by, with no move marked.

use rearrange::{
    Board, Direction,
    method::{Advice, Aim, Line, Purpose, Walk},
};
use rearrange_ui::words::{self, way};

pub const SOLVED: &str = "Every tile is home. Press New game to try another.";
pub const NO_METHOD: &str = "The method is for one hole and the Rows goal. \
                             Here, follow the arrow: it shows the shortest way.";
pub const UNSOLVABLE: &str =
    "No method can solve this board until two tiles are swapped.";

/// Says the present aim, and why.
pub fn aim(advice: &Advice, board: &Board) -> String {
    let tile = advice.tile;
    let is_home = board.square_of(tile) == Some(usize::from(tile) - 1);
    let (corner, outside) = match advice.line {
        Line::Column(_) => ("on the flag", "beside"),
        _ => ("in the corner", "under"),
    };
    match advice.aim {
        Aim::Place => format!(
            "Bring {tile} home to the flag, as the next tile of its row."
        ),
        Aim::TakeAway { partner } => format!(
            "{tile} is here too early, and would block {partner}, so take {tile} out to the flag."
        ),
        Aim::Park { partner } if is_home => format!(
            "{tile} looks right, but {partner} cannot get in past it, so park {tile} {corner} for now."
        ),
        Aim::Park { partner } => format!(
            "Park {tile} {corner}, so that it and {partner} can turn into place together."
        ),
        Aim::Follow { partner } => format!(
            "Bring {tile} {outside} the parked {partner}, so that both can turn into place."
        ),
        Aim::TurnIn { first, second } if tile == second => {
            format!("{first} is home, and {second} comes in after it.")
        }
        Aim::TurnIn { first, second } if first > second => format!(
            "By luck, {first} and {second} are ready to turn in from the other side."
        ),
        Aim::TurnIn { first, second } => {
            format!("{first} and {second} are ready to turn into place.")
        }
        Aim::Circle { .. } => {
            "Slide the last three tiles round the same way, until all are home."
                .into()
        }
    }
}

/// Says what to do next for the aim, and which tiles must stay still for that.
pub fn step(advice: &Advice, still: &[u16]) -> String {
    let Advice { tile, next, .. } = advice;
    let Purpose::Walk(Walk { side, round, .. }) = advice.purpose else {
        return format!("Slide {} {}.", next.tile, way(next.direction));
    };
    let still: Vec<_> = still.iter().map(u16::to_string).collect();
    let round = round.map(|round| format!(", passing {} it", beside(round)));
    format!(
        "Without moving {}, get the hole {} {tile}{}.",
        still.join(" or "),
        beside(side),
        round.unwrap_or_default()
    )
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
    let line = words::line(line).to_ascii_lowercase();
    format!("That move broke the finished {line}, so it needs mending.")
}

/// Says that a move took a tile from where it was to stay.
pub fn disturbed(tile: u16) -> String {
    format!("{tile} was to stay still: go round it next time.")
}

/// Says that a line has been finished.
pub fn finished(line: Line) -> String {
    format!("{} is done!", words::line(line))
}

/// Names one side of a tile.
fn beside(side: Direction) -> &'static str {
    ["above", "below", "left of", "right of"][side as usize]
}
