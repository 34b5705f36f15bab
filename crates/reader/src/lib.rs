//! The module that reads boards as people type and save them.

use rearrange::{Board, BoardError};
use rearrange_model::{GameGoal, link};
use rearrange_ui::{
    Messages, Topic,
    dom::read_text,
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
            ToReader::Text(text) => reply(read(&text, None, messages)),
            ToReader::Link(text, goal) => {
                let board = explain(
                    link::read_board(&text),
                    words::LINK_DAMAGED,
                    messages,
                );
                reply(board.map(|board| ToGame::Linked(board, goal)));
            }
            ToReader::File => spawn_local(async move {
                reply(read_file(&file.into(), messages).await);
            }),
        }
        Ok(())
    }
}

/// Reads the board in a file, or says why there is none.
async fn read_file(file: &File, messages: &Messages) -> Option<ToGame> {
    let start =
        file.slice_with_i32_and_i32(0, Board::MOST_FILE_BYTES as i32 + 4);
    let Some(text) = read_text(&start.ok()?).await else {
        messages.alert(Topic::Board, &words::about(file, "could not be read."));
        return None;
    };
    read(&String::from(text), Some(file), messages)
}

/// Reads a board and perhaps its goal, or says why not.
fn read(
    text: &str,
    file: Option<&File>,
    messages: &Messages,
) -> Option<ToGame> {
    let context = file.map(|file| words::about(file, "cannot be used. "));
    let context = context.unwrap_or_default();
    let (board, goal) = explain(Board::read_pair(text), &context, messages)?;
    if goal.as_ref().is_some_and(|goal| goal.goal() != board.goal()) {
        let fault = "The text holds 2 boards, but the second cannot be the \
                     first one's goal: it has another size or other tiles.";
        messages.alert(Topic::Board, &format!("{context}{fault}"));
        return None;
    }
    let (goal, is_file) = (goal.map(GameGoal::of), file.is_some());
    Some(ToGame::Typed { board, goal, is_file })
}

/// Gives a board, or shows its fault after some words.
fn explain<T>(
    board: Result<T, BoardError>,
    context: &str,
    messages: &Messages,
) -> Option<T> {
    board
        .map_err(|error| {
            messages.alert(Topic::Board, &format!("{context}{error}"))
        })
        .ok()
}

/// Sends the game a board, or word that there is none.
fn reply(message: Option<ToGame>) {
    message.unwrap_or(ToGame::Unread).send();
}
