//! Says what the method would do on the board, and has it marked.

use crate::{lesson_text, wording};
use rearrange::method::{self, Advice, Aim, Line, NoAdvice, Purpose};
use rearrange_play::{lessons, stages::has_method};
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

/// The tutor's words, and how far the board had come.
pub struct Tutor {
    ui: &'static Elements,
    /// The last position's number of finished lines, and its cells.
    before: Option<(usize, Vec<u16>)>,
}

impl Tutor {
    /// Finds the place for the words.
    pub fn new() -> Self {
        Self { ui: Elements::find(), before: None }
    }

    /// Coaches a position, or falls silent if it is not taught.
    pub fn follow(&mut self, position: &Position) {
        let (ui, Position { board, lesson, .. }) = (self.ui, position);
        let advice = method::advise(board).ok();
        let advice =
            advice.filter(|_| position.is_taught && has_method(position.rules));
        let done = lesson.filter(|&lesson| lessons::is_done(lesson, board));
        self.tell_progress(position, advice.is_some());
        ui.lesson_note.text(lesson.map_or("", lesson_text::introduction));
        ui.tutor_aim.text(&match (&advice, done) {
            _ if !position.is_taught => String::new(),
            (_, Some(lesson)) => lesson_text::conclusion(lesson).into(),
            (Some(advice), _) => wording::aim(advice),
            _ if *board == position.rules.target() => wording::SOLVED.into(),
            _ if !has_method(position.rules) => wording::NO_METHOD.into(),
            _ if method::advise(board) == Err(NoAdvice::Unsolvable) => {
                wording::UNSOLVABLE.into()
            }
            _ => String::new(),
        });
        let spoken = advice.as_ref().filter(|_| done.is_none());
        ui.tutor_step.text(&spoken.map(wording::step).unwrap_or_default());
        let next =
            spoken.filter(|_| position.shows_moves).map(wording::next_move);
        ui.tutor_move.text(&next.unwrap_or_default());
        let marks = advice.map(|advice| marks(&advice, position));
        ToGame::Teaching { number: position.number, marks }.send();
    }

    /// Says when the last move finished a line, or broke one.
    fn tell_progress(&mut self, position: &Position, is_advised: bool) {
        let board = &position.board;
        let finished = method::finished_lines(board);
        let now = (finished, board.cells().to_vec());
        let before = std::mem::replace(
            &mut self.before,
            position.is_taught.then_some(now),
        );
        let line = |index| {
            method::lines(board.size()).nth(index).unwrap_or(Line::LastSquare)
        };
        let news = match before.filter(|_| is_advised && !position.is_new) {
            Some((_, cells)) if cells == board.cells() => return,
            Some((was, _)) if finished < was => wording::broken(line(finished)),
            Some((was, _)) if finished > was => {
                wording::finished(line(finished - 1))
            }
            _ => String::new(),
        };
        self.ui.tutor_news.text(&news);
    }
}

/// Lists what to mark for some advice.
fn marks(advice: &Advice, position: &Position) -> Teaching {
    let mut named = match advice.aim {
        Aim::Place | Aim::Circle { .. } => Vec::new(),
        Aim::TakeAway { partner }
        | Aim::Park { partner }
        | Aim::Follow { partner } => vec![partner],
        Aim::TurnIn { first, second } => vec![first, second],
    };
    match &advice.purpose {
        Purpose::Walk(walk) => named.extend(walk.leave),
        Purpose::Circle => named.push(advice.next.tile),
        Purpose::Slide => {}
    }
    let squares = 0..position.rules.size.squares();
    Teaching {
        tile: advice.tile,
        square: advice.square,
        next: position.shows_moves.then(|| advice.next.pack()),
        named,
        settled: squares
            .map(|square| advice.settled.contains(square))
            .collect(),
    }
}
