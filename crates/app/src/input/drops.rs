//! Takes files and text that are dropped or pasted anywhere on the page.

use super::Listen;
use crate::{App, browser::file_of};
use rearrange_model::{
    platform::File,
    state::{Action, form::FormAction},
};
use rearrange_ui::dom::{El, document, listen, property};
use wasm_bindgen::JsCast;
use web_sys::{DataTransfer, Event};

const BOARD_FIELD: &str = "#board-text";
const TEXT_FIELDS: &str = "textarea, [type=text]";

/// Starts listening for drops and pastes.
pub fn attach(app: &App) {
    let page = document();
    listen(&page, "dragover", |event| {
        // A one-line field takes dragged text by itself.
        if El::around(event, "[type=text]").is_none() {
            event.prevent_default();
        }
    });
    app.on(&page, "drop", read_drop);
    app.on(&page, "paste", read_paste);
}

/// Takes text that is pasted outside any field, unless a picture comes with it.
pub fn attach_text(app: &App, action: fn(String) -> Action) {
    app.on(&document(), "paste", move |event| {
        let (text, file) = contents(event, "clipboardData");
        let is_meant =
            file.is_none() && El::around(event, TEXT_FIELDS).is_none();
        (text.contains('\t') && file.is_some() || is_meant && !text.is_empty())
            .then(|| action(text))
    });
}

/// Takes a dropped file, or text that is dropped on the Board field.
fn read_drop(event: &Event) -> Option<Action> {
    let (text, file) = contents(event, "dataTransfer");
    let is_on = |selector| El::around(event, selector).is_some();
    let is_on_board_field = is_on(BOARD_FIELD);
    let action = match file {
        // A file input takes what is dropped on it.
        _ if is_on("[type=file]") => return None,
        Some(file) => Some(Action::TakeFile { file, is_on_board_field }),
        None if is_on_board_field => {
            Some(Action::Form(FormAction::TakeBoardText(text)))
        }
        None if is_on(TEXT_FIELDS) => return None,
        None => None,
    };
    event.prevent_default();
    action
}

/// Takes a pasted file. A spreadsheet copies its cells as text and as an image
/// file, and there the text is what is meant.
fn read_paste(event: &Event) -> Option<Action> {
    let (text, file) = contents(event, "clipboardData");
    let is_on = |selector| El::around(event, selector).is_some();
    let file = file.filter(|_| !is_on(TEXT_FIELDS) || text.is_empty())?;
    event.prevent_default();
    Some(
        match text.contains('\t')
            && document().get_element_by_id("board-text").is_some()
        {
            true => Action::Form(FormAction::TakeBoardText(text)),
            false => {
                Action::TakeFile { file, is_on_board_field: is_on(BOARD_FIELD) }
            }
        },
    )
}

/// Gives the plain text and the first file that an event carries.
fn contents(event: &Event, name: &str) -> (String, Option<File>) {
    let Ok(data) = property(event, name).dyn_into::<DataTransfer>() else {
        return (String::new(), None);
    };
    let file = data.files().and_then(|files| files.get(0)).map(file_of);
    (data.get_data("text/plain").unwrap_or_default(), file)
}
