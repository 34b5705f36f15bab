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
pub use look::{Face, Look};
pub use marks::{Marks, Teaching};
pub use squares::Pieces;

use crate::{Shared, dom::El};
use marks::Marked;
use pointer::Pointers;
use rearrange::{Board, Direction, Size};
use rearrange_model::game::Input;
use squares::Squares;

/// A drawn board, and the pointers on it if it can be played.
pub struct BoardView {
    table: El,
    squares: Squares,
    marked: Marked,
    look: Option<Look>,
    pointers: Option<Shared<Pointers>>,
    /// What had the focus before the drawing began, which may cost it that.
    focus: Option<El>,
}

impl BoardView {
    /// Takes over a table, for a board that is only looked at.
    pub fn new(table: &El) -> Self {
        Self {
            table: table.clone(),
            squares: Squares::default(),
            marked: Marked::default(),
            look: None,
            pointers: None,
            focus: None,
        }
    }

    /// Takes over a table, and reports each tap, swipe or hover with its time.
    pub fn playable(table: &El, report: impl Fn(Input, f64) + 'static) -> Self {
        let mut view = Self::new(table);
        table.flag("data-playable", true);
        view.pointers = Some(Pointers::attach(table, Box::new(report)));
        view
    }

    /// Draws a whole board, with each tile showing its square of the goal.
    pub fn draw(&mut self, board: &Board, goal: &Board, pieces: Pieces) {
        self.begin();
        let swapped = self
            .squares
            .cells
            .iter()
            .position(|c| pieces == Pieces::Swappable && c.has_focus());
        self.squares = Squares::draw(&self.table, board, goal, pieces);
        // After a swap the focus stays on its square.
        self.focus =
            swapped.and_then(|at| self.squares.tile(at)).or(self.focus.take());
        let (size, drags) = (board.size(), pieces == Pieces::Swappable);
        if let Some(pointers) = &self.pointers {
            pointers.handle().run(move |pointers| pointers.reset(size, drags));
        }
        if let Some(look) = &self.look {
            look.paint(&self.table, size);
        }
    }

    /// Slides tiles from square to square, which leads to a board.
    pub fn slide(&mut self, slides: &[(usize, usize)], board: &Board) {
        self.begin();
        self.squares.slide(slides, board);
    }

    /// Shakes a tile that cannot move.
    pub fn shake(&self, square: usize) {
        self.squares.shake(square);
    }

    /// Puts marks on the board in place of the last, which ends a drawing.
    pub fn mark(&mut self, board: &Board, marks: &Marks) {
        self.begin();
        // Moving an element drops its focus, and so does removing it.
        if let Some(old) = self.focus.take().filter(|old| !old.has_focus()) {
            let heirs = [Some(old), self.marked.chosen.clone()];
            let heir = heirs.into_iter().flatten().find(|h| h.0.is_connected());
            heir.as_ref().unwrap_or(&self.table).focus();
        }
        self.marked = marks.put(&self.table, &mut self.squares, board);
    }

    /// Sets what the tiles of a board of some size show.
    pub fn set_look(&mut self, look: Look, size: Size) {
        look.paint(&self.table, size);
        self.look = Some(look);
    }

    /// Moves the focus one square some way, or else to the first square.
    pub fn move_focus(&self, way: Option<Direction>) {
        let from = self.squares.cells.iter().position(El::has_focus);
        let to = match from.zip(way) {
            Some((from, way)) => {
                self.squares.size.and_then(|size| size.step(from, way))
            }
            None => Some(0),
        };
        to.and_then(|to| self.squares.tile(to)).inspect(|tile| tile.focus());
    }

    /// Lets a passing pointer move tiles, or not.
    pub fn set_hover(&self, hover: bool) {
        if let Some(pointers) = &self.pointers {
            pointers.handle().run(move |pointers| pointers.hover = hover);
        }
    }

    /// Notes the focus, and takes the marks off, before anything changes.
    fn begin(&mut self) {
        self.focus = self.focus.take().or_else(|| self.table.focused());
        self.marked.clear();
    }
}

impl Drop for BoardView {
    /// Empties the table.
    fn drop(&mut self) {
        self.table.text("");
    }
}
