//! A board's cells and tiles. A move touches only those that it changes.

use crate::{dom::El, words};
use rearrange::{Board, Direction, Size};

/// Above this many squares, tiles are drawn flat and do not slide.
const CROWDED: usize = 400;

/// The cells of a table, in reading order.
#[derive(Default)]
pub struct Squares {
    pub cells: Vec<El>,
    pub size: Option<Size>,
    has_buttons: bool,
    settled: Vec<bool>,
}

/// What stands on the squares.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pieces {
    Placeholders,
    Buttons,
    /// Buttons that show and say nothing of which tile they are.
    Blank,
    /// Buttons on every square, the holes too, for the editor.
    Swappable,
    Pictures,
}

impl Squares {
    /// Fills a table with a board.
    pub fn draw(
        table: &El,
        board: &Board,
        goal: &Board,
        pieces: Pieces,
    ) -> Self {
        let (size, body) = (board.size(), El::new("tbody"));
        let mut cells = Vec::new();
        for tiles in board.rows() {
            // Styled as it is, a table needs its roles spelled out.
            let row = body.add("tr");
            row.set("role", "row");
            for &tile in tiles {
                let cell = row.add("td");
                cell.set("role", "cell");
                set_home(&cell, size, cells.len());
                if pieces == Pieces::Placeholders {
                    let monkey = cell.add("span");
                    monkey.set("class", "tile").set("data-placeholder", "");
                    monkey.set("role", "img").set("aria-label", "Monkey");
                } else if let Some(home) = goal.square_of(tile) {
                    set_home(&add_tile(&cell, tile, pieces), size, home);
                } else if pieces == Pieces::Swappable {
                    let hole = cell.add("button");
                    hole.set("type", "button")
                        .set("class", "hole")
                        .set("aria-label", "Hole");
                } else {
                    cell.set("aria-label", "Hole");
                }
                cells.push(cell);
            }
        }
        set_size(table, size);
        table.flag("data-crowded", size.squares() > CROWDED);
        table.text("").append(&body);
        table.flag("data-swappable", pieces == Pieces::Swappable);
        let (has_buttons, settled) =
            (pieces == Pieces::Buttons, vec![false; cells.len()]);
        let squares = Self { cells, size: Some(size), has_buttons, settled };
        board.holes().iter().for_each(|&hole| squares.name_around(hole, board));
        squares
    }

    /// Puts tiles on their new squares, and lets them be seen to slide there.
    pub fn slide(&self, slides: &[(usize, usize)], board: &Board) {
        for &(from, to) in slides {
            let Some(tile) = self.tile(from) else { continue };
            tile.set("data-motion", Direction::between(from, to).letter());
            self.cells[to].flag("aria-label", false).append(&tile);
            self.cells[from].set("aria-label", "Hole");
        }
        for &(from, to) in slides {
            self.name_around(from, board);
            self.name_around(to, board);
        }
    }

    /// Makes the finished squares look so, touching only those that change.
    pub fn settle(&mut self, wanted: &[bool]) {
        for (square, is_settled) in self.settled.iter_mut().enumerate() {
            if *is_settled != (wanted.get(square) == Some(&true)) {
                *is_settled = !*is_settled;
                self.cells[square].flag("data-settled", *is_settled);
            }
        }
    }

    /// Shakes the tile on a square.
    pub fn shake(&self, square: usize) {
        let Some(tile) = self.tile(square) else { return };
        // Measuring in between makes a second shake start afresh.
        tile.flag("data-motion", false).0.offset_width();
        tile.set("data-motion", "shake");
    }

    /// Finds the element that stands on a square.
    pub fn tile(&self, square: usize) -> Option<El> {
        self.cells.get(square)?.children().next()
    }

    /// Names the ways that a square's neighbours can go, and lets Tab stop there.
    fn name_around(&self, square: usize, board: &Board) {
        for square in board.size().beside(square).filter(|_| self.has_buttons) {
            let Some(tile) = self.tile(square) else { continue };
            let moves = board.moves_from(square);
            let mut name = format!("Tile {}", board.cells()[square]);
            for (index, slide) in moves.iter().enumerate() {
                name += if index == 0 { ", slides " } else { " or " };
                name += words::way(slide.direction);
            }
            tile.set("aria-label", &name);
            tile.set("tabindex", if moves.is_empty() { "-1" } else { "0" });
        }
    }
}

/// Tells the style sheet an element's rows and columns.
pub fn set_size(element: &El, size: Size) {
    element.variable("--rows", size.rows).variable("--columns", size.columns);
}

/// Makes a tile's element in a cell.
fn add_tile(cell: &El, tile: u16, pieces: Pieces) -> El {
    let number = tile.to_string();
    let element =
        cell.add(if pieces == Pieces::Pictures { "span" } else { "button" });
    if pieces != Pieces::Pictures {
        element.set("type", "button").set("data-tile", &number);
        element.set(
            "tabindex",
            if pieces == Pieces::Swappable { "0" } else { "-1" },
        );
    } else {
        element.set("role", "img");
    }
    element.set("class", "tile").set("part", "tile");
    if pieces == Pieces::Blank {
        element.set("aria-label", "Tile").flag("data-blank", true);
    } else {
        element
            .set("aria-label", &format!("Tile {tile}"))
            .add("span")
            .text(&number);
    }
    element
}

/// Tells the style sheet which part of the picture an element shows.
fn set_home(element: &El, size: Size, square: usize) {
    let (row, column) = size.locate(square);
    element.variable("--row", row).variable("--column", column);
}
