//! The console's `TileArray`, `moveImage` and `loadImagesFromArray`.

use super::{dispatch, with_app};
use rearrange::Board;
use rearrange_boundary::{Thrown, board_from_rows, integer, rows_of};
use rearrange_play::game::{Action, Input};
use rearrange_ui::dom::{property, set_property, window};
use wasm_bindgen::prelude::*;

/// Clicks a square, and says whether a tile moved.
#[wasm_bindgen]
pub fn move_image(row: &JsValue, col: &JsValue) -> Thrown<bool> {
    let state =
        with_app(|app| (app.game.board.size(), app.game.is_shuffling()));
    let Some((size, was_shuffling)) = state else { return Ok(false) };
    let row = integer(row, "row", 0..=size.rows - 1)?;
    let column = integer(col, "col", 0..=size.columns - 1)?;
    let click = Action::Input(Input::Click(size.square(row, column)));
    Ok(dispatch(click, None) && !was_shuffling)
}

/// Starts a game on what `TileArray` holds, or puts `TileArray` back.
#[wasm_bindgen]
pub fn load_images_from_array() -> Thrown<()> {
    let board = board_from_rows(&property(&window(), "TileArray"));
    let board = board.inspect_err(|_| {
        with_app(|app| publish(&app.game.board));
    })?;
    dispatch(Action::SetBoard(board), None);
    Ok(())
}

/// Rewrites `TileArray`.
pub fn publish(board: &Board) {
    set_property(&window(), "TileArray", &rows_of(board));
}
