//! What is marked on a board, beyond where its tiles stand.

use super::squares::Squares;
use crate::{dom::El, words};
use rearrange::{Board, Direction, Move};
use serde::{Deserialize, Serialize};

/// The marks that a board should have.
#[derive(Default)]
pub struct Marks {
    pub hint: Option<Move>,
    /// The tiles that a message names, which show their numbers.
    pub named: Vec<u16>,
    pub teaching: Option<Teaching>,
    /// The square that waits to be swapped.
    pub picked: Option<usize>,
    /// The square of the hole that the keys act on, if there are several.
    pub hole: Option<usize>,
    /// A tile's square, and the ways and holes that it waits to choose from.
    pub choice: Option<(usize, Vec<(Direction, usize)>)>,
    /// Whether the picture's missing pieces show.
    pub is_whole: bool,
    pub is_busy: bool,
    /// Whether the tiles slide slowly, as in a shuffle.
    pub is_slow: bool,
}

/// What the tutor points at.
#[derive(Clone, Serialize, Deserialize)]
pub struct Teaching {
    /// The tile in hand, and the square that it is going to.
    pub tile: u16,
    pub square: usize,
    /// The next move, packed, if it is to be marked.
    pub next: Option<u16>,
    pub named: Vec<u16>,
    /// The tiles that must not move now, and the square for the hole to reach.
    pub still: Vec<u16>,
    pub waypoint: Option<usize>,
    /// Whether each square's tile is finished.
    pub settled: Vec<bool>,
}

/// The marks that a board has, as what must be done to take them off.
#[derive(Default)]
pub struct Marked {
    attributes: Vec<(El, &'static str)>,
    buttons: Vec<El>,
    /// The tile that those buttons were for.
    pub chosen: Option<El>,
}

impl Marks {
    /// Puts the marks on a board that has none.
    pub(super) fn put(
        &self,
        table: &El,
        squares: &mut Squares,
        board: &Board,
    ) -> Marked {
        let (mut marked, teaching) =
            (Marked::default(), self.teaching.as_ref());
        squares.settle(teaching.map_or(&[], |teaching| &teaching.settled));
        let tile = |tile| squares.tile(board.square_of(tile)?);
        let tile_on = |square| squares.tile(square);
        let cell = |square: usize| squares.cells.get(square).cloned();
        for &named in
            self.named.iter().chain(teaching.iter().flat_map(|t| &t.named))
        {
            marked.set(tile(named), "data-named", "");
        }
        if let Some(teaching) = teaching {
            teaching
                .still
                .iter()
                .for_each(|&still| marked.set(tile(still), "data-still", ""));
            marked.set(
                teaching.waypoint.and_then(tile_on),
                "data-waypoint",
                "",
            );
            marked.set(tile(teaching.tile), "data-target", "");
            marked.set(
                cell(teaching.square),
                "data-destination",
                &teaching.tile.to_string(),
            );
        }
        marked.set(self.picked.and_then(tile_on), "data-chosen", "");
        if let Some(hint) =
            self.hint.or(teaching.and_then(|t| t.next).map(Move::unpack))
        {
            marked.set(tile(hint.tile), "data-hint", hint.direction.letter());
        }
        marked.set(self.hole.and_then(cell), "data-marked", "");
        for &hole in board.holes().iter().filter(|_| self.is_whole) {
            marked.set(cell(hole), "data-filled", "");
        }
        if let Some((square, options)) = &self.choice {
            marked.chosen = squares.tile(*square);
            marked.set(squares.tile(*square), "data-chosen", "");
            for &(way, hole) in options {
                marked.buttons.extend(cell(hole).map(|at| add_way(&at, way)));
            }
            marked.buttons.first().inspect(|first| first.focus());
        }
        table.set_state("aria-busy", self.is_busy);
        table
            .flag("data-shuffling", self.is_slow)
            .flag("data-whole", self.is_whole);
        marked
    }
}

impl Marked {
    /// Takes the marks off.
    pub fn clear(&mut self) {
        for (element, name) in self.attributes.drain(..) {
            element.flag(name, false);
        }
        self.buttons.drain(..).for_each(|button| button.0.remove());
    }

    /// Gives an element an attribute, until the marks are cleared.
    fn set(&mut self, element: Option<El>, name: &'static str, value: &str) {
        if let Some(element) = element {
            element.set(name, value);
            self.attributes.push((element, name));
        }
    }
}

/// Turns a hole into a button that sends the chosen tile there.
fn add_way(hole: &El, way: Direction) -> El {
    let button = hole.add("button");
    button.set("type", "button").set("data-way", way.letter());
    button.set("aria-label", &format!("Move {}", words::way(way)));
    button
}
