//! Type it in: one tap for each tile, in the order of their numbers.

use super::{SolvePage, Stage};
use crate::{GameGoal, message, state::Context, toy::Toy};
use rearrange::{Board, Size};

/// A board that is partly typed.
#[derive(Clone, PartialEq)]
pub struct Typing {
    pub size: Size,
    /// Each square's tile, or 0 while it has none.
    pub cells: Vec<u16>,
}

impl Typing {
    /// Gives the tile whose square is to be tapped.
    pub fn next_tile(&self) -> u16 {
        self.cells.iter().max().map_or(1, |last| last + 1)
    }
}

impl SolvePage {
    /// Starts on an empty board.
    pub(super) fn start_typing(&mut self, size: Size) {
        if Size::new(size.rows, size.columns).is_ok() {
            self.go_to(Stage::Typing(Typing {
                size,
                cells: vec![0; size.squares()],
            }));
        }
    }

    /// Puts the next tile on a square. The one square that is left is the hole.
    pub(super) fn type_on(&mut self, square: usize, cx: &mut Context) {
        let Stage::Typing(mut typing) = self.stage.clone() else { return };
        let tile = typing.next_tile();
        match typing.cells.get_mut(square) {
            Some(cell @ 0) => *cell = tile,
            Some(&mut tile) => {
                return cx.refuse(message!("typing-taken", tile = tile));
            }
            None => return,
        }
        let rows: Vec<_> = typing.cells.chunks(typing.size.columns).collect();
        self.go_to(match Board::from_rows(&rows) {
            Ok(board) if board.holes().len() == 1 => {
                Stage::Entered(Box::new(Toy::of(board, GameGoal::ROWS)))
            }
            _ => Stage::Typing(typing),
        });
    }
}
