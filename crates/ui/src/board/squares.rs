//! A board's cells and tiles. A move touches only those that it changes.

use crate::dom::El;
use rearrange::{Board, Direction, Size};
use rearrange_model::{
    board_state::{BoardState, Pieces},
    grids::{Shade, shades},
    message,
    picture::Face,
};

/// Above this many squares, tiles are drawn flat and do not slide.
const MOST_ANIMATED: usize = 400;

/// The cells of a table, in reading order.
#[derive(Default)]
pub struct Squares {
    pub cells: Vec<El>,
    has_buttons: bool,
    settled: Vec<bool>,
    /// Each tile's shade, while they are coloured by grids.
    pub shades: Vec<Shade>,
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
                    monkey.set("role", "img").label(&message!("monkey"));
                } else if let Some(home) = goal.square_of(tile) {
                    set_home(&add_tile(&cell, tile, pieces), size, home);
                } else if pieces == Pieces::Swappable {
                    cell.add_button()
                        .set("class", "hole")
                        .label(&message!("hole"));
                } else {
                    cell.label(&message!("hole"));
                }
                cells.push(cell);
            }
        }
        set_size(table, size);
        table.flag("data-flat", size.squares() > MOST_ANIMATED);
        table.text("").append(&body);
        table.flag("data-swappable", pieces == Pieces::Swappable);
        let (has_buttons, settled) =
            (pieces == Pieces::Buttons, vec![false; cells.len()]);
        let squares = Self { cells, has_buttons, settled, shades: Vec::new() };
        board.holes().iter().for_each(|&hole| squares.name_around(hole, board));
        squares
    }

    /// Moves the tiles that stand elsewhere on a new board. If each has gone
    /// just one square, they are seen to slide there.
    pub fn move_tiles(&self, old: &Board, new: &Board) {
        let places = old.places().iter().zip(new.places());
        let moves: Vec<_> = places
            .filter(|(from, to)| from != to)
            .filter_map(|(&from, &to)| Some((self.tile(from)?, from, to)))
            .collect();
        let is_slide = moves
            .iter()
            .all(|(_, from, to)| new.size().distance(*from, *to) == 1);
        for (tile, from, to) in &moves {
            match is_slide {
                true => tile.set(
                    "data-motion",
                    Direction::between(*from, *to).letter(),
                ),
                false => tile.flag("data-motion", false),
            };
            self.cells[*to].flag("aria-label", false).append(tile);
        }
        // A tile's name changes only if it has moved, or a hole beside it has.
        for (tile, _, to) in &moves {
            self.name(tile, *to, new);
        }
        let is_changed = |&&at: &&usize| old.cells()[at] != new.cells()[at];
        for &square in old.holes().iter().chain(new.holes()).filter(is_changed)
        {
            self.name_around(square, new);
            if new.cells()[square] == 0 {
                self.cells[square].label(&message!("hole"));
            }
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

    /// Colours the tiles by grids or stops that, touching only those that change.
    pub fn shade(&mut self, BoardState { board, goal, look, .. }: &BoardState) {
        let wanted = if look.face == Face::Grids {
            shades(board, goal)
        } else {
            Vec::new()
        };
        for (index, &square) in board.places().iter().enumerate() {
            let shade = wanted.get(index);
            if shade != self.shades.get(index)
                && let Some(tile) = self.tile(square)
            {
                tile.flag("data-dim", shade == Some(&Shade::Dim));
                if let Some(&Shade::Band(band)) = shade {
                    tile.variable("--grid-band", band);
                }
            }
        }
        self.shades = wanted;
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

    /// Names each tile beside a square.
    fn name_around(&self, square: usize, board: &Board) {
        for square in board.size().beside(square) {
            self.tile(square).inspect(|tile| self.name(tile, square, board));
        }
    }

    /// Names the ways that a square's tile can go. Tab stops on one that has any.
    fn name(&self, element: &El, square: usize, board: &Board) {
        if !self.has_buttons {
            return;
        }
        let (tile, moves) = (board.cells()[square], board.moves_from(square));
        let ways = moves
            .iter()
            .map(|slide| message!("direction", direction = slide.direction))
            .reduce(|first, second| {
                message!("either-way", first = first, second = second)
            });
        element.set("tabindex", if ways.is_some() { "0" } else { "-1" });
        element.label(&match ways {
            Some(ways) => {
                message!("tile-that-slides", tile = tile, ways = ways)
            }
            None => message!("tile", tile = tile),
        });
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
        element.label(&message!("blank-tile")).flag("data-blank", true);
    } else {
        element.label(&message!("tile", tile = tile)).add("span").text(&number);
    }
    element
}

/// Tells the style sheet which part of the picture an element shows.
fn set_home(element: &El, size: Size, square: usize) {
    let (row, column) = size.locate(square);
    element.variable("--row", row).variable("--column", column);
}
