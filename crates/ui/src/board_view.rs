//! Draws a board as a table, and touches only what a move changes.

use super::dom::El;
use rearrange::{Board, Direction, Move, internal::Size};

/// Above this many squares, tiles are drawn flat and do not slide.
const CROWDED: usize = 400;

/// A `table.board` and its cells. `www/board.css` does the rest.
pub struct BoardView {
    pub table: El,
    pub cells: Vec<El>,
    hint: Option<El>,
}

/// What stands on the squares.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pieces {
    Placeholders,
    Buttons,
    Pictures,
}

impl BoardView {
    /// Takes over a table.
    pub fn new(table: El) -> Self {
        Self { table, cells: Vec::new(), hint: None }
    }

    /// Draws a whole board.
    pub fn draw(&mut self, board: &Board, pieces: Pieces) {
        let size = board.size();
        let body = El::new("tbody");
        self.cells.clear();
        for tiles in board.rows() {
            // Styled as it is, a table needs its roles spelled out.
            let row = body.add("tr");
            row.set("role", "row");
            for &tile in tiles {
                let cell = row.add("td");
                cell.set("role", "cell");
                set_home(&cell, size, self.cells.len());
                if pieces == Pieces::Placeholders {
                    let monkey = cell.add("span");
                    monkey.set("class", "tile").set("data-placeholder", "");
                    monkey.set("role", "img").set("aria-label", "Monkey");
                } else if tile == 0 {
                    cell.set("aria-label", "Hole");
                } else {
                    cell.append(&new_tile(tile, size, pieces));
                }
                self.cells.push(cell);
            }
        }
        self.table.text("").append(&body);
        self.table.flag("data-crowded", size.squares() > CROWDED);
    }

    /// Puts a tile on its new square, and lets it be seen to slide there.
    pub fn slide(&self, from: usize, to: usize) {
        let Some(tile) = self.tile(from) else { return };
        tile.set("data-motion", Direction::between(from, to).letter());
        self.cells[to].flag("aria-label", false).append(&tile);
        self.cells[from].set("aria-label", "Hole");
    }

    /// Shakes a tile that cannot move.
    pub fn shake(&self, square: usize) {
        let Some(tile) = self.tile(square) else { return };
        // Measuring in between makes a second shake start afresh.
        tile.flag("data-motion", false).0.offset_width();
        tile.set("data-motion", "shake");
    }

    /// Marks one move on the board, or none.
    pub fn mark_hint(&mut self, board: &Board, hint: Option<Move>) {
        if let Some(old) = self.hint.take() {
            old.flag("data-hint", false);
        }
        self.hint = hint.and_then(|step| {
            let tile = self.tile(board.square_of(step.tile)?)?;
            Some(tile.set("data-hint", step.direction.letter()).clone())
        });
    }

    /// Finds the element that stands on a square.
    pub fn tile(&self, square: usize) -> Option<El> {
        self.cells.get(square)?.children().next()
    }
}

/// Makes a tile's element.
fn new_tile(tile: u16, size: Size, pieces: Pieces) -> El {
    let number = tile.to_string();
    let element =
        El::new(if pieces == Pieces::Buttons { "button" } else { "span" });
    if pieces == Pieces::Buttons {
        element.set("type", "button").set("data-tile", &number);
        element.set("tabindex", "-1");
    } else {
        element.set("role", "img");
    }
    element.set("class", "tile").set("aria-label", &format!("Tile {tile}"));
    set_home(&element, size, usize::from(tile) - 1);
    element.add("span").text(&number);
    element
}

/// Tells the style sheet which part of the picture an element shows.
fn set_home(element: &El, size: Size, square: usize) {
    let (row, column) = size.locate(square);
    element.style("--row", &row.to_string());
    element.style("--column", &column.to_string());
}
