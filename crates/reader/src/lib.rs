//! The module that reads boards as people type and save them.

use js_sys::Uint8Array;
use rearrange::{Board, BoardError};
use rearrange_play::link;
use rearrange_ui::{
    Messages, Topic,
    dom::wait,
    seam::{Message, ToGame, ToReader},
    words,
};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

/// The running module, as the loader holds it.
#[wasm_bindgen]
pub struct Part(&'static Messages);

#[wasm_bindgen]
impl Part {
    /// Finds the place for messages.
    #[wasm_bindgen(constructor)]
    pub fn start() -> Self {
        Self(Messages::find())
    }

    /// Takes a message from the game, and answers with a board or with none.
    pub fn receive(
        &self,
        message: &[u8],
        file: JsValue,
    ) -> Result<(), JsError> {
        let messages = self.0;
        match ToReader::receive(message)? {
            ToReader::Wake => {}
            ToReader::Text(text) => {
                let board = explain(text.parse(), "", messages);
                reply(board, |board| ToGame::Typed { board, is_file: false });
            }
            ToReader::Link(text, goal) => {
                let board = explain(
                    link::read_board(&text),
                    words::LINK_DAMAGED,
                    messages,
                );
                reply(board, |board| ToGame::Linked(board, goal));
            }
            ToReader::File => spawn_local(async move {
                let board = read_file(&file.into(), messages).await;
                reply(board, |board| ToGame::Typed { board, is_file: true });
            }),
        }
        Ok(())
    }
}

/// Reads the board in a file, or says why there is none.
async fn read_file(file: &File, messages: &Messages) -> Option<Board> {
    let start =
        file.slice_with_i32_and_i32(0, Board::MOST_FILE_BYTES as i32 + 1);
    let Ok(bytes) = wait(start.ok()?.array_buffer()).await else {
        messages.alert(Topic::Board, &words::about(file, "could not be read."));
        return None;
    };
    let board = Board::from_file(&Uint8Array::new(&bytes).to_vec());
    explain(board, &words::about(file, "holds no board. "), messages)
}

/// Gives a board, or shows its fault after some words.
fn explain(
    board: Result<Board, BoardError>,
    context: &str,
    messages: &Messages,
) -> Option<Board> {
    board
        .map_err(|error| {
            messages.alert(Topic::Board, &format!("{context}{error}"))
        })
        .ok()
}

/// Sends the game a board, or word that there is none.
fn reply(board: Option<Board>, message: impl FnOnce(Board) -> ToGame) {
    board.map_or(ToGame::Unread, message).send();
}
