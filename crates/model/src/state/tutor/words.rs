//! The method in words that are enough to follow it by, with no move marked.

use crate::{
    game::Game,
    message,
    stages::has_method,
    text::{Message, names},
};
use rearrange::{
    Board,
    method::{Advice, Aim, Line, Purpose, Walk},
};

/// Says the present aim, and why.
pub fn aim(advice: &Advice, board: &Board) -> Message {
    let tile = advice.tile;
    let is_home = board.square_of(tile) == Some(usize::from(tile) - 1);
    let line = kind_of(advice.line);
    match advice.aim {
        Aim::Place => message!("aim-place", tile = tile),
        Aim::TakeAway { partner } => {
            message!("aim-take-away", tile = tile, partner = partner)
        }
        Aim::Park { partner } if is_home => {
            message!(
                "aim-park-from-home",
                tile = tile,
                partner = partner,
                line = line
            )
        }
        Aim::Park { partner } => {
            message!("aim-park", tile = tile, partner = partner, line = line)
        }
        Aim::Follow { partner } => {
            message!("aim-follow", tile = tile, partner = partner, line = line)
        }
        Aim::TurnIn { first, second } if tile == second => {
            message!("aim-second-comes-in", first = first, second = second)
        }
        Aim::TurnIn { first, second } if first > second => {
            message!("aim-turn-in-by-luck", first = first, second = second)
        }
        Aim::TurnIn { first, second } => {
            message!("aim-turn-in", first = first, second = second)
        }
        Aim::Circle { .. } => message!("aim-circle"),
    }
}

/// Says what to do next for the aim, and which tiles must stay still for that.
pub fn step(advice: &Advice, still: &[u16]) -> Message {
    let Advice { tile, next, .. } = *advice;
    let Purpose::Walk(Walk { side, round, is_exact, .. }) = advice.purpose
    else {
        return message!(
            "tutor-slide",
            tile = next.tile,
            direction = next.direction
        );
    };
    if is_exact {
        let step = message!(
            "tutor-slide",
            tile = next.tile,
            direction = next.direction
        );
        return message!("tutor-walk-exactly", side = side, tile = tile)
            .then(step);
    }
    let still = match *still {
        [first, second] => {
            message!("either-tile", first = first, second = second)
        }
        _ => message!("one-tile", tile = tile),
    };
    match round {
        None => message!("tutor-walk", still = still, side = side, tile = tile),
        Some(round) => {
            message!(
                "tutor-walk-round",
                still = still,
                side = side,
                tile = tile,
                round = round
            )
        }
    }
}

/// Names the marked move of a walk, which the step's words do not name.
pub fn next_move(advice: &Advice) -> Option<Message> {
    let Advice { next, purpose, .. } = advice;
    matches!(purpose, Purpose::Walk(walk) if !walk.is_exact).then(|| {
        message!("tutor-next", tile = next.tile, direction = next.direction)
    })
}

/// Says why the method has nothing to offer on a game's board.
pub fn no_advice(game: &Game) -> Message {
    match has_method(&game.rules) {
        _ if game.is_solved() => message!("tutor-solved"),
        true => message!("tutor-unsolvable"),
        false => message!("tutor-no-method"),
    }
}

/// Says that a move broke a finished line.
pub fn broken(line: Line) -> Message {
    match line {
        Line::Row(at) | Line::Column(at) => {
            message!("tutor-broken", line = kind_of(line), number = at + 1)
        }
        Line::LastSquare => message!("tutor-broken-last-three"),
    }
}

/// Says that a line has been finished.
pub fn finished(line: Line) -> Message {
    message!("tutor-finished", line = names::line(line))
}

/// Chooses the variant of a message for a row or a column.
fn kind_of(line: Line) -> &'static str {
    if matches!(line, Line::Column(_)) { "column" } else { "row" }
}
