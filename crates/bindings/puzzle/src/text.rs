//! Texts of many boards.

use js_sys::{Array, JsString, Uint16Array};
use rearrange::{
    Board,
    internal::{BoardReader, Found},
};
use rearrange_boundary::{Thrown, board_error, named_error, text_within};
use wasm_bindgen::prelude::*;

const MOST_TEXT: usize = 10_000_000;

/// Reads every board of a text, packed.
#[wasm_bindgen(unchecked_return_type = "Uint16Array[]")]
pub fn read_boards(text: &JsString) -> Thrown<Array> {
    let text = text_within(text, MOST_TEXT).ok_or_else(|| {
        named_error(
            "BoardError",
            &"The text is too long: over ten million characters.",
        )
    })?;
    let boards = Board::read_all(&text).map_err(board_error)?;
    Ok(boards.iter().map(packed).collect())
}

/// Reads one board, or a start and then its goal, packed.
#[wasm_bindgen(unchecked_return_type = "Uint16Array[]")]
pub fn read_pair(text: &str) -> Thrown<Array> {
    let (start, goal) = Board::read_pair(text).map_err(board_error)?;
    Ok([start].iter().chain(&goal).map(packed).collect())
}

/// Reads boards from text that comes in pieces.
#[wasm_bindgen]
#[derive(Default)]
pub struct Reader(BoardReader);

#[wasm_bindgen]
impl Reader {
    /// Starts with no text.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes more text, or none at its end.
    pub fn push(&mut self, text: Option<String>) {
        match text {
            Some(text) => self.0.push(&text),
            None => self.0.end(),
        }
    }

    /// Gives the next board whose end is known: its line, the board packed or its
    /// fault, and whether it is labelled as the goal.
    #[wasm_bindgen(
        unchecked_return_type = "[number, Uint16Array | string, boolean] | undefined"
    )]
    pub fn take(&mut self) -> Thrown<Option<Array>> {
        Ok(self.0.next().map(|Found { line, board, is_goal, .. }| {
            let board =
                board.map_or_else(|e| e.to_string().into(), |b| packed(&b));
            Array::of3(&line.into(), &board, &is_goal.into())
        }))
    }
}

/// Packs a board for JavaScript.
pub(crate) fn packed(board: &Board) -> JsValue {
    Uint16Array::from(&board.pack()[..]).into()
}
