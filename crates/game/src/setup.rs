//! Sets up any board: by size, text, file or link.

use super::{controls::refresh_results, dispatch, with_app};
use js_sys::Uint8Array;
use rearrange::{Board, BoardError, internal::Size};
use rearrange_play::{
    game::{Action, settings::whole_number},
    stored::Record,
};
use rearrange_ui::{
    dom::{el, listen, property, wait, window},
    message,
};
use std::cell::Cell;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, File, MouseEvent};

/// What a link's fragment starts with. The rest is a Tatham game ID.
const LINK: &str = "#board=";

thread_local! {
    static PRESSING: Cell<bool> = const { Cell::new(false) };
    /// The size field that a press took the focus from. Resizing waits for
    /// the release, or the button would move from under the pointer.
    static WAITING: Cell<Option<&'static str>> = const { Cell::new(None) };
}

/// Makes the controls work.
pub fn attach() {
    for id in ["rows", "columns", "holes"] {
        el(id).on("change", move |_| match PRESSING.get() {
            true => WAITING.set(Some(id)),
            false => resize(id),
        });
    }
    listen(&window(), "mousedown", |event: MouseEvent| {
        PRESSING.set(event.button() == 0);
    });
    for name in ["mouseup", "dragend", "contextmenu"] {
        listen(&window(), name, |_: Event| {
            PRESSING.set(false);
            WAITING.take().into_iter().for_each(resize);
        });
    }
    el("set-board").on("click", |_| set_board(&el("board-text").value()));
    el("board-file").on_file(|file| spawn_local(read_file(file)));
    el("copy-link").on("click", |_| spawn_local(copy_link()));
    listen(&window(), "hashchange", |_: Event| open_link());
}

/// Starts a game on board text or a link, or says why it is no board.
#[wasm_bindgen]
pub fn set_board(text: &str) {
    play(text.split_once(LINK).map_or(text, |link| link.1).parse(), "");
}

/// Opens the address's board, and drops it so that a reload resumes instead.
pub fn open_link() {
    let fragment = window().location().hash().unwrap_or_default();
    let Some(text) = fragment.strip_prefix(LINK) else { return };
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(
            &JsValue::NULL,
            "",
            Some(&address()),
        );
    }
    let decoded = js_sys::decode_uri_component(text).map(String::from);
    play(decoded.as_deref().unwrap_or(text).parse(), "The link is damaged. ");
}

/// Shows a board's size in the fields, and points the results at it.
pub fn show_size(board: &Board) {
    el("rows").set_value(&board.size().rows);
    el("columns").set_value(&board.size().columns);
    el("holes").set_value(&board.holes().len());
    let (results, group) = (el("results"), Record::group(board));
    if results.get("data-group").as_ref() != Some(&group) {
        results.set("data-group", &group).text("");
        refresh_results();
    }
}

/// Shows the link to a board.
pub fn show_link(board: &Board) {
    el("link").set_value(&format_args!("{}{LINK}{}", address(), board.to_id()));
}

/// Starts a solved board with one field's new value, or puts the old back.
fn resize(id: &str) {
    let Some(old) = with_app(|app| app.game.board.clone()) else { return };
    let (mut size, mut holes) = (old.size(), old.holes().len());
    let (name, range, value) = match id {
        "rows" => ("Rows", Size::SIDES, &mut size.rows),
        "columns" => ("Columns", Size::SIDES, &mut size.columns),
        _ => ("Holes", 1..=size.squares() - 1, &mut holes),
    };
    let (low, high) = (*range.start(), *range.end());
    let Some(number) = whole_number(&el(id).value(), range) else {
        show_size(&old);
        return message::alert(&format!(
            "{name} must be a whole number from {low} to {high}."
        ));
    };
    if std::mem::replace(value, number) == number {
        return show_size(&old);
    }
    // A smaller board keeps as many of the holes as it has room for.
    let holes = holes.min(size.squares() - 1);
    play(Board::solved(size.rows, size.columns, holes), "");
}

/// Starts a game on the board in a file.
async fn read_file(file: File) {
    let most = Board::MOST_FILE_BYTES as i32 + 1;
    let bytes = match file.slice_with_i32_and_i32(0, most) {
        Ok(start) => wait(start.array_buffer()).await,
        Err(error) => Err(error),
    };
    let Ok(bytes) = bytes else {
        return message::refuse_file(&file, &"could not be read.");
    };
    let board = Board::from_file(&Uint8Array::new(&bytes).to_vec());
    play(board, &format!("“{}” holds no board. ", file.name()));
}

/// Starts a game on a board, or shows its fault after some words.
fn play(board: Result<Board, BoardError>, context: &str) {
    match board {
        Ok(board) => _ = dispatch(Action::SetBoard(board), None),
        Err(error) => message::alert(&format!("{context}{error}")),
    }
}

/// Copies the link, or else says how to.
async fn copy_link() {
    let (field, navigator) = (el("link"), window().navigator());
    message::dismiss();
    if property(&navigator, "clipboard").is_object()
        && wait(navigator.clipboard().write_text(&field.value())).await.is_ok()
    {
        return message::say("The link is copied.");
    }
    field.focus();
    message::alert("The browser would not copy: select the link and copy it.");
}

/// Gives the page's address without its fragment.
fn address() -> String {
    let mut address = window().location().href().unwrap_or_default();
    address.truncate(address.find('#').unwrap_or(address.len()));
    address
}
