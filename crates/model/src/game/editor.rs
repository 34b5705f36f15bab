//! Edit board: swapping squares freely, to copy a real puzzle.

use super::{Event, Game, Input, News, Phase, Update};
use rearrange::Board;

/// A board that is being edited. The game waits behind it.
#[derive(Clone)]
pub struct Draft {
    pub board: Board,
    /// The square that waits for another to be swapped with.
    pub picked: Option<usize>,
    /// The swaps that Undo can take back.
    swaps: Vec<(usize, usize)>,
}

impl Draft {
    /// Starts from a board.
    pub(super) fn of(board: Board) -> Self {
        Self { board, picked: None, swaps: Vec::new() }
    }

    /// Exchanges what two squares hold.
    fn swap(&mut self, (from, to): (usize, usize), update: &mut Update) {
        let mut codes = self.board.pack();
        codes[1..].swap(from, to);
        self.board = Board::unpack(&codes).unwrap_or(self.board.clone());
        update.events.push(Event::NewBoard);
    }
}

impl Game {
    /// Gives the board that the player sees.
    pub fn shown(&self) -> &Board {
        self.draft.as_ref().map_or(&self.board, |draft| &draft.board)
    }

    /// Starts to edit a copy of the board.
    pub(super) fn start_edit(&mut self, update: &mut Update) {
        if self.phase == Phase::Placeholders {
            self.restart(self.target.clone(), self.rules.clone(), update);
        }
        self.show_shuffle(usize::MAX, update);
        self.interrupt();
        if self.must_claim() {
            self.unrank(update);
        }
        self.draft = Some(Draft::of(self.board.clone()));
        update.events.push(Event::NewBoard);
        update.say(News::Situation(self.situation()));
    }

    /// Ends the editing: plays the draft, or goes back to the game.
    pub(super) fn end_edit(&mut self, is_kept: bool, update: &mut Update) {
        let Some(draft) = self.draft.take() else { return };
        update.events.push(Event::NewBoard);
        if is_kept && draft.board != self.board {
            return self.amend(draft.board, &self.rules.goal.clone(), update);
        }
        update.say(News::Situation(self.situation()));
    }

    /// Picks a square, swaps two, or takes a swap back.
    pub(super) fn edit(&mut self, input: Input, update: &mut Update) {
        let Some(draft) = &mut self.draft else { return };
        match (input, draft.picked.take()) {
            (Input::Click(square), None) => {
                draft.picked = Some(square);
                return update.say(News::Picked(draft.board.cells()[square]));
            }
            (Input::Click(to), Some(from)) | (Input::Drag(from, to), _) => {
                draft.swaps.extend((from != to).then_some((from, to)));
                draft.swap((from, to), update);
            }
            (Input::Undo, _) => {
                draft
                    .swaps
                    .pop()
                    .into_iter()
                    .for_each(|last| draft.swap(last, update));
            }
            _ => {}
        }
        update.say(News::Situation(self.situation()));
    }
}
