//! The console's `TileArray`, `moveImage` and `loadImagesFromArray`.

use crate::{App, Part};
use rearrange::Board;
use rearrange_boundary::{Thrown, board_from_rows, integer, rows_of};
use rearrange_model::{
    GameGoal,
    game::{Action, Input},
};
use rearrange_ui::dom::{property, set_property, window};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Part {
    /// Clicks a square, and says whether a tile moved.
    pub fn move_image(&self, row: &JsValue, col: &JsValue) -> Thrown<bool> {
        let app = self.0.handle();
        app.ask(|app| app.click(row, col)).unwrap_or_else(|| {
            // A script that the game set off has called, and must wait its turn.
            let (row, col) = (row.clone(), col.clone());
            app.run(move |app| _ = app.click(&row, &col));
            Ok(false)
        })
    }

    /// Starts a game on what `TileArray` holds, or puts `TileArray` back.
    pub fn load_images_from_array(&self) -> Thrown<()> {
        let app = self.0.handle();
        let board = board_from_rows(&property(&window(), "TileArray"));
        let board =
            board.inspect_err(|_| app.run(|app| publish(app.game.shown())))?;
        app.run(|app| {
            app.dispatch(Action::SetBoard(board, GameGoal::ROWS), None);
            publish(app.game.shown());
        });
        Ok(())
    }
}

impl App {
    /// Checks a row and a column, clicks there, and says whether a tile moved.
    fn click(&mut self, row: &JsValue, col: &JsValue) -> Thrown<bool> {
        let size = self.game.rules.size;
        let row = integer(row, "row", 0..=size.rows - 1)?;
        let square =
            size.square(row, integer(col, "col", 0..=size.columns - 1)?);
        let before = (self.game.is_shuffling(), self.game.board.clone());
        self.dispatch(Action::Input(Input::Click(square)), None);
        Ok(!before.0 && before.1 != self.game.board)
    }
}

/// Rewrites `TileArray`.
pub fn publish(board: &Board) {
    set_property(&window(), "TileArray", &rows_of(board));
}
