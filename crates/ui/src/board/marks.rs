//! Marks a board: hints, the tutor's pointers, and a choice of holes.

use super::squares::Squares;
use crate::dom::El;
use rearrange::{Board, Direction};
use rearrange_model::{board_state::Marks, message};

/// The marks that a board has, as what must be done to take them off.
#[derive(Default)]
pub struct Marked {
    attributes: Vec<(El, &'static str)>,
    buttons: Vec<El>,
    /// The tile that those buttons were for.
    pub chosen: Option<El>,
}

/// Puts marks on a board that has none.
pub fn put(
    marks: &Marks,
    table: &El,
    squares: &mut Squares,
    board: &Board,
) -> Marked {
    let (mut marked, tutor) = (Marked::default(), marks.tutor.as_ref());
    squares.settle(tutor.map_or(&[], |tutor| &tutor.settled));
    let tile = |tile| squares.tile(board.square_of(tile)?);
    let tile_on = |square| squares.tile(square);
    let cell = |square: usize| squares.cells.get(square).cloned();
    for &named in
        marks.named.iter().chain(tutor.iter().flat_map(|it| &it.named))
    {
        marked.set(tile(named), "data-named", "");
    }
    if let Some(tutor) = tutor {
        for &still in &tutor.still {
            marked.set(tile(still), "data-still", "");
        }
        marked.set(tutor.waypoint.and_then(tile_on), "data-waypoint", "");
        marked.set(tile(tutor.tile), "data-target", "");
        marked.set(tutor.flag.and_then(cell), "data-destination", "");
    }
    marked.set(marks.picked.and_then(tile_on), "data-chosen", "");
    for &square in &marks.doubtful {
        marked.set(cell(square), "data-doubtful", "");
    }
    let advised =
        tutor.and_then(|tutor| tutor.next).filter(|_| marks.hints.is_empty());
    for hint in marks.hints.iter().chain(&advised) {
        marked.set(tile(hint.tile), "data-hint", hint.direction.letter());
    }
    marked.set(marks.hole.and_then(cell), "data-marked", "");
    for &hole in board.holes().iter().filter(|_| marks.is_whole) {
        marked.set(cell(hole), "data-filled", "");
    }
    if let Some((square, options)) = &marks.choice {
        marked.chosen = squares.tile(*square);
        marked.set(squares.tile(*square), "data-chosen", "");
        for &(way, hole) in options {
            marked.buttons.extend(cell(hole).map(|at| add_way(&at, way)));
        }
        marked.buttons.first().inspect(|first| first.focus());
    }
    table.set_state("aria-busy", marks.is_busy);
    table
        .flag("data-shuffling", marks.is_slow)
        .flag("data-whole", marks.is_whole);
    marked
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
    let button = hole.add_button();
    button.set("data-way", way.letter());
    button.label(&message!("move-toward-hole", direction = way));
    button
}
