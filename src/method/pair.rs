//! The trick for a line's last two tiles, and which stage of it a board shows.
//!
//! Four squares at the line's end decide. For a row they lie like this, and for
//! a column they are mirrored in the diagonal:
//!
//! ```text
//! pocket corner
//! inner  outer
//! ```
//!
//! No memory is needed, as no stage's moves lead to a position of an earlier
//! stage. Taking away passes only through positions that call for it. Parking
//! never enters one, as it never slides the last tile to `corner` or `outer`.

use super::{Aim, Line, line::owner, route::Task};
use crate::Board;

/// Where a tile or the hole is, as far as the trick cares.
#[derive(Clone, Copy)]
enum Spot {
    Pocket,
    Corner,
    Inner,
    Outer,
    Elsewhere,
}

/// Chooses the task for an unfinished line whose pair alone is left.
pub(super) fn task(board: &Board, line: Line, pocket: usize) -> Task {
    use Spot::{Corner, Elsewhere, Inner, Outer, Pocket};
    let columns = board.size().columns;
    let (along, away) =
        if let Line::Row(_) = line { (1, columns) } else { (columns, 1) };
    let corner = pocket + along;
    let (inner, outer) = (pocket + away, corner + away);
    let spot = |square| match square {
        _ if square == pocket => Pocket,
        _ if square == corner => Corner,
        _ if square == inner => Inner,
        _ if square == outer => Outer,
        _ => Elsewhere,
    };

    let (lead, last) = (owner(pocket), owner(corner));
    let turn_in = Aim::TurnIn { first: lead, second: last };
    let turn_back = Aim::TurnIn { first: last, second: lead };
    let take_away = Aim::TakeAway { partner: lead };
    let (follow, park) =
        (Aim::Follow { partner: lead }, Aim::Park { partner: last });

    let (places, hole) = (board.places(), board.holes()[0]);
    match (spot(places[pocket]), spot(places[corner]), spot(hole)) {
        (Corner, Outer, _) => Task::new(turn_in, lead, pocket).around(outer),
        (Pocket, Outer, Corner) => Task::new(turn_in, last, corner),
        // Luck has set the pair up to turn in from the other side.
        (Inner, Pocket, _) => Task::new(turn_back, last, corner).around(inner),
        (Inner, Corner, Pocket) => Task::new(turn_back, lead, pocket),
        // The last tile stands where the other must go.
        (_, Corner | Outer, _) => Task::new(take_away, last, outer + away),
        // The pair are swapped, or parking would leave them so.
        (Corner, Pocket, _)
        | (Corner, Inner, Pocket)
        | (Pocket, Inner, _)
        | (Outer, Pocket, Corner) => Task::new(take_away, last, inner + away),
        (Corner, ..) => Task::new(follow, last, outer).around(corner),
        _ => Task::new(park, lead, corner).keeping_off(last, [corner, outer]),
    }
}
