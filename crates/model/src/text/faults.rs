//! The library's errors as messages. Its own sentences are for programmers, and
//! stay in English.

use super::{Message, names::size};
use crate::message;
use rearrange::{
    BoardError, MoveError, Problem,
    internal::{Cause, Fault, Lack, MoveCause},
};

/// Says why some text or numbers make no board.
pub fn board(error: &BoardError) -> Message {
    let cause = match *error.reason() {
        Cause::Text(ref fault) => text(fault),
        Cause::Rows(count) => message!("fault-rows", count = count),
        Cause::Columns(count) => message!("fault-columns", count = count),
        Cause::Holes { size: own, holes } => {
            message!(
                "fault-holes",
                size = size(own),
                most = own.squares() - 1,
                count = holes
            )
        }
        Cause::UnevenRow { row, needs, has } => {
            message!("fault-uneven-row", row = row, needs = needs, has = has)
        }
        Cause::NoHole => message!("fault-no-hole"),
        Cause::NoTile => message!("fault-no-tile"),
        Cause::Twice { tile, missing } => {
            message!("fault-twice", tile = tile, missing = missing as u16)
        }
        Cause::TooHigh { tile, missing, .. } => {
            message!("fault-too-high", tile = tile, missing = missing as u16)
        }
    };
    match error.line() {
        Some(line) => message!("fault-at-line", line = line, cause = cause),
        None => cause,
    }
}

/// Says why one of some moves cannot be played.
pub fn bad_move(error: &MoveError) -> Message {
    let (number, term, cause) = error.parts();
    let fault = match cause {
        MoveCause::Malformed => "malformed",
        MoveCause::Illegal => "illegal",
        MoveCause::NoTile => "no-tile",
        MoveCause::Ambiguous => "ambiguous",
    };
    message!("fault-move", number = number, text = term.text(), fault = fault)
}

/// Says why a pasted solve cannot be replayed.
pub fn solve(problem: &Problem) -> Message {
    match problem {
        Problem::BadMove(error) => bad_move(error),
        Problem::Backward => message!("fault-backward"),
        Problem::Jump { from, to, .. } => {
            message!("fault-jump", from = from.to_string(), to = to.to_string())
        }
        _ => message!("solve-has-no-moves"),
    }
}

/// Says what is wrong with some text, before its numbers are a board's.
fn text(fault: &Fault) -> Message {
    match *fault {
        Fault::Empty => message!("fault-empty"),
        Fault::WrongCount { size: own, found } => {
            message!(
                "fault-wrong-count",
                size = size(own),
                needs = own.squares(),
                has = found
            )
        }
        Fault::NotANumber(ref it) => {
            message!("fault-not-a-number", text = it.text())
        }
        Fault::HugeNumber(ref it) => {
            message!("fault-huge-number", text = it.text())
        }
        Fault::NotSquare { count, lacks } => {
            let lacks = match lacks {
                Lack::Spaces => "spaces",
                Lack::RowMarks => "rows",
                Lack::Hole => "hole",
            };
            message!("fault-not-square", count = count, lacks = lacks)
        }
        Fault::OtherSize { stated, found } => message!(
            "fault-other-size",
            stated = size(stated),
            found = size(found)
        ),
        Fault::Several(count) => message!("fault-several", count = count),
        Fault::SideBySide | Fault::TwoInALine => message!("fault-side-by-side"),
        Fault::EitherEnd(ref it) => {
            message!("fault-either-end", text = it.text())
        }
        Fault::LostZero(ref it) => {
            message!("fault-lost-zero", text = it.text())
        }
        Fault::SheetError(value) => message!("fault-sheet-error", text = value),
        Fault::Pddl => message!("fault-pddl"),
        Fault::Link => message!("fault-link"),
        Fault::Moves => message!("fault-only-moves"),
        Fault::HashHole => message!("fault-hash-hole"),
        Fault::TooLong => message!("fault-too-long"),
        Fault::Binary => message!("fault-binary"),
        Fault::RuleOrHoles => message!("fault-rule-or-holes"),
        Fault::Unpaired => message!("fault-unpaired"),
        Fault::OutsideBrackets(ref it) => {
            message!("fault-outside-brackets", text = it.text())
        }
    }
}
