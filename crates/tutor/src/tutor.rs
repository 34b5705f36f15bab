//! Says what the method would do on the board, and has it marked.

use crate::{lesson_text, wording};
use rearrange::{
    Board,
    method::{self, Advice, Aim, Line, Purpose},
};
use rearrange_model::{lessons, stages::has_method};
use rearrange_ui::{
    board::Teaching,
    dom::El,
    elements,
    seam::{Message, Position, ToGame},
};

elements! {
    struct Elements {
        tutor_news: El, tutor_aim: El, tutor_step: El, tutor_move: El, lesson_note: El,
    }
}

/// The tutor's words, and what it last saw.
pub struct Tutor {
    ui: &'static Elements,
    before: Option<Seen>,
}

/// A position that was coached.
struct Seen {
    board: Board,
    moves: usize,
    /// The tiles that were to stay where they stood.
    still: Vec<u16>,
}

impl Tutor {
    /// Finds the place for the words.
    pub fn new() -> Self {
        Self { ui: Elements::find(), before: None }
    }

    /// Coaches a position, or falls silent if it is not taught.
    pub fn follow(&mut self, position: &Position) {
        let (ui, Position { board, lesson, moves, .. }) = (self.ui, position);
        let is_covered = position.is_taught && has_method(&position.rules);
        let advice = method::advise(board).ok().filter(|_| is_covered);
        let still = advice.as_ref().map(still_tiles).unwrap_or_default();
        let done = lesson.filter(|&lesson| lessons::is_done(lesson, board));
        let before = self.before.take().filter(|_| !position.is_new);
        match before.filter(|_| advice.is_some() && done.is_none()) {
            Some(before) if before.board == *board => {}
            Some(before) if before.moves < *moves => {
                _ = ui.tutor_news.text(&news(&before, board))
            }
            _ => _ = ui.tutor_news.text(""),
        }
        ui.lesson_note.text(lesson.map_or("", lesson_text::introduction));
        ui.tutor_aim.text(&match (&advice, done) {
            _ if !position.is_taught => String::new(),
            (_, Some(lesson)) => lesson_text::conclusion(lesson).into(),
            (Some(advice), _) => wording::aim(advice, board),
            _ if *board == position.rules.target() => wording::SOLVED.into(),
            _ if !has_method(&position.rules) => wording::NO_METHOD.into(),
            _ => wording::UNSOLVABLE.into(),
        });
        let advice = advice.filter(|_| done.is_none());
        let step = advice.as_ref().map(|advice| wording::step(advice, &still));
        ui.tutor_step.text(&step.unwrap_or_default());
        let next = advice.as_ref().filter(|_| position.shows_moves);
        ui.tutor_move.text(&next.map(wording::next_move).unwrap_or_default());
        let marks = advice.map(|advice| marks(&advice, &still, position));
        ToGame::Teaching { number: position.number, marks }.send();
        self.before = is_covered.then(|| Seen {
            board: board.clone(),
            moves: *moves,
            still,
        });
    }
}

/// Says what the last move finished, broke or disturbed, if anything.
fn news(before: &Seen, board: &Board) -> String {
    let [was, now] = [&before.board, board].map(method::finished_lines);
    let line = |index| {
        method::lines(board.size()).nth(index).unwrap_or(Line::LastSquare)
    };
    let has_moved =
        |&&tile: &&u16| before.board.square_of(tile) != board.square_of(tile);
    match before.still.iter().find(has_moved) {
        _ if now < was => wording::broken(line(now)),
        _ if now > was => wording::finished(line(now - 1)),
        Some(&tile) if !is_advised(&before.board, board) => {
            wording::disturbed(tile)
        }
        _ => String::new(),
    }
}

/// Says whether the advice leads from one board to another, as one tap along a row can.
fn is_advised(from: &Board, to: &Board) -> bool {
    let mut board = from.clone();
    let longest = board.size().rows.max(board.size().columns);
    (0..longest).any(|_| {
        method::advise(&board).is_ok_and(|a| board.play(a.next) && board == *to)
    })
}

/// Lists the unfinished tiles that the hole must go round on its present walk.
fn still_tiles(advice: &Advice) -> Vec<u16> {
    let Purpose::Walk(walk) = &advice.purpose else { return Vec::new() };
    let other = match advice.aim {
        Aim::Follow { partner } | Aim::TurnIn { second: partner, .. } => {
            Some(partner)
        }
        _ => walk.leave,
    };
    let other = other.filter(|&other| other != advice.tile);
    [advice.tile].into_iter().chain(other).collect()
}

/// Lists what to mark for some advice.
fn marks(advice: &Advice, still: &[u16], position: &Position) -> Teaching {
    let named = match advice.aim {
        Aim::Place => Vec::new(),
        Aim::Circle { .. } => vec![advice.next.tile],
        Aim::TakeAway { partner }
        | Aim::Park { partner }
        | Aim::Follow { partner } => vec![partner],
        Aim::TurnIn { first, second } => vec![first, second],
    };
    let squares = 0..position.rules.size.squares();
    Teaching {
        tile: advice.tile,
        square: advice.square,
        next: position.shows_moves.then(|| advice.next.pack()),
        named,
        still: still.to_vec(),
        waypoint: match &advice.purpose {
            Purpose::Walk(walk) => Some(walk.to),
            _ => None,
        },
        settled: squares
            .map(|square| advice.settled.contains(square))
            .collect(),
    }
}
