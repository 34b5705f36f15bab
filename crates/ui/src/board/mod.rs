//! The board as a component: made on a table, and knowing no page.
//!
//! It sets attributes and CSS variables on that table alone, and
//! `www/board.css` does the rest. Dropping it frees its listeners.

mod keys;
mod look;
mod marks;
mod pointer;
mod squares;

pub use keys::read_key;
pub use look::paint;

use crate::{Shared, dom::El};
use marks::Marked;
use pointer::Pointers;
use rearrange::Direction;
use rearrange_model::{
    board_state::{BoardState, Pieces},
    game::Input,
    picture::Face,
};
use squares::Squares;

/// A drawn board, and the pointers on it if it can be played.
pub struct BoardView {
    table: El,
    drawn: Option<BoardState>,
    squares: Squares,
    marked: Marked,
    pointers: Option<Shared<Pointers>>,
}

impl BoardView {
    /// Makes the table show a state, and touches only what differs from the last.
    pub fn render(&mut self, state: &BoardState) {
        if self.drawn.as_ref() == Some(state) {
            return;
        }
        let (old, mut focus) =
            (self.drawn.replace(state.clone()), self.table.focused());
        self.marked.clear();
        // Swappable holes are buttons, which cannot be moved as tiles are.
        let is_swappable = state.pieces == Pieces::Swappable;
        let kept = old.as_ref().filter(|old| {
            (&old.goal, old.pieces) == (&state.goal, state.pieces)
                && (!is_swappable || old.board == state.board)
        });
        if let Some(old) = kept {
            self.squares.move_tiles(&old.board, &state.board);
        } else {
            let swapped = self.focused_square().filter(|_| is_swappable);
            self.redraw(state);
            focus =
                swapped.and_then(|square| self.squares.tile(square)).or(focus);
        }
        if kept.is_none_or(|old| old.look != state.look) {
            paint(&self.table, &state.look, state.board.size());
        }
        if state.look.face == Face::Grids || !self.squares.shades.is_empty() {
            self.squares.shade(state);
        }
        // Moving an element drops its focus, and so does removing it.
        if let Some(old) = focus.filter(|old| !old.has_focus()) {
            let heirs = [Some(old), self.marked.chosen.clone()];
            let heir =
                heirs.into_iter().flatten().find(|it| it.0.is_connected());
            heir.as_ref().unwrap_or(&self.table).focus();
        }
        self.marked = marks::put(
            &state.marks,
            &self.table,
            &mut self.squares,
            &state.board,
        );
    }

    /// Takes over a table, for a board that is only looked at.
    pub fn new(table: &El) -> Self {
        Self {
            table: table.clone(),
            drawn: None,
            squares: Squares::default(),
            marked: Marked::default(),
            pointers: None,
        }
    }

    /// Takes over a table, and reports each tap, swipe or hover with its time.
    pub fn playable(table: &El, report: impl Fn(Input, f64) + 'static) -> Self {
        let mut view = Self::new(table);
        table.flag("data-playable", true);
        view.pointers = Some(Pointers::attach(table, Box::new(report)));
        view
    }

    /// Shakes a tile that cannot move.
    pub fn shake(&self, square: usize) {
        self.squares.shake(square);
    }

    /// Moves the focus one square some way, if a square has it.
    pub fn move_focus(&self, way: Direction) {
        let from = self.focused_square().zip(self.drawn.as_ref());
        let to =
            from.and_then(|(from, drawn)| drawn.board.size().step(from, way));
        to.and_then(|to| self.squares.tile(to)).inspect(|tile| tile.focus());
    }

    /// Lets a passing pointer move tiles, or not.
    pub fn set_hover(&self, hover: bool) {
        if let Some(pointers) = &self.pointers {
            pointers.handle().run(move |pointers| pointers.hover = hover);
        }
    }

    /// Draws every square afresh.
    fn redraw(&mut self, BoardState { board, goal, pieces, .. }: &BoardState) {
        self.squares = Squares::draw(&self.table, board, goal, *pieces);
        let (size, drags) = (board.size(), *pieces == Pieces::Swappable);
        if let Some(pointers) = &self.pointers {
            pointers.handle().run(move |pointers| pointers.reset(size, drags));
        }
    }

    /// Finds the square that has the focus.
    fn focused_square(&self) -> Option<usize> {
        self.squares.cells.iter().position(El::has_focus)
    }
}

impl Drop for BoardView {
    /// Empties the table.
    fn drop(&mut self) {
        self.table.text("");
    }
}
