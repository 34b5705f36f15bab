//! The console's `TileArray`, `moveImage` and `loadImagesFromArray`.

use crate::{Page, input::game};
use rearrange::Board;
use rearrange_boundary::{Thrown, board_from_rows, integer, rows_of};
use rearrange_model::{
    GameGoal,
    game::{GameAction, Input},
};
use rearrange_ui::dom::{property, set_property, window};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Page {
    /// Clicks a square, and says whether a tile moved.
    #[wasm_bindgen(js_name = moveImage)]
    pub fn move_image(&self, row: &JsValue, col: &JsValue) -> Thrown<bool> {
        let before = self.0.model().game.board.clone();
        let (size, was_shuffling) =
            (before.size(), self.0.model().game.is_shuffling());
        let row = integer(row, "row", 0..=size.rows - 1)?;
        let square =
            size.square(row, integer(col, "col", 0..=size.columns - 1)?);
        self.0.dispatch(game(GameAction::Input(Input::Click(square))));
        Ok(!was_shuffling && before != self.0.model().game.board)
    }

    /// Starts a game on what `TileArray` holds, or puts `TileArray` back.
    #[wasm_bindgen(js_name = loadImagesFromArray)]
    pub fn load_images_from_array(&self) -> Thrown<()> {
        let board = board_from_rows(&property(&window(), "TileArray"));
        let set = |board| {
            self.0.dispatch(game(GameAction::SetBoard(board, GameGoal::ROWS)))
        };
        let outcome = board.map(set);
        let shown = self.0.model().game.board.clone();
        publish(&shown);
        outcome
    }
}

/// Rewrites `TileArray`.
pub fn publish(board: &Board) {
    set_property(&window(), "TileArray", &rows_of(board));
}
