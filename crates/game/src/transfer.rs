//! Decides whether what is dropped or pasted is a picture, a board or typing.

use crate::App;
use rearrange_ui::{
    dom::{El, document, property},
    seam::{Message, ToPictures, ToReader},
};
use wasm_bindgen::JsCast;
use web_sys::{DataTransfer, Event, File};

const BOARD_FIELD: &str = "#board-text";
const TEXT_FIELDS: &str = "textarea, [type=text]";

impl App {
    /// Takes drops and pastes anywhere on the page.
    pub fn attach_transfers(&self) {
        let page = document();
        self.me.on(&page, "dragover", |_, event| {
            // A one-line field takes dragged text by itself.
            if El::around(event, "[type=text]").is_none() {
                event.prevent_default();
            }
        });
        self.me.on(&page, "drop", Self::take_drop);
        self.me.on(&page, "paste", Self::take_paste);
    }

    /// Takes a dropped file, or text that is dropped on the Board field.
    fn take_drop(&mut self, event: &Event) {
        let (text, file) = contents(event, "dataTransfer");
        let is_on = |selector| El::around(event, selector).is_some();
        match file {
            // A file input takes what is dropped on it.
            _ if is_on("[type=file]") => return,
            Some(file) => self.take_file(&file, is_on(BOARD_FIELD)),
            None if is_on(BOARD_FIELD) => self.set_board(&text),
            None if is_on(TEXT_FIELDS) => return,
            None => {}
        }
        event.prevent_default();
    }

    /// Takes a pasted file, unless it is only a spreadsheet's image of cells.
    fn take_paste(&mut self, event: &Event) {
        let (text, file) = contents(event, "clipboardData");
        let is_on = |selector| El::around(event, selector).is_some();
        match file {
            _ if is_on(TEXT_FIELDS) && !text.is_empty() => return,
            Some(_) if text.contains('\t') => {
                self.set_board(&text);
            }
            Some(file) => self.take_file(&file, is_on(BOARD_FIELD)),
            None => return,
        }
        event.prevent_default();
    }

    /// Takes a file as its type says, or else as the place suggests.
    fn take_file(&self, file: &File, is_on_board_field: bool) {
        let kind = file.type_();
        let is_text =
            kind.starts_with("text/") || file.name().ends_with(".csv");
        if is_text || (is_on_board_field && !kind.starts_with("image/")) {
            ToReader::File.send_with(file);
        } else {
            ToPictures::Take.send_with(file);
        }
    }
}

/// Gives the plain text and the first file that an event carries.
fn contents(event: &Event, name: &str) -> (String, Option<File>) {
    let Ok(data) = property(event, name).dyn_into::<DataTransfer>() else {
        return (String::new(), None);
    };
    let file = data.files().and_then(|files| files.get(0));
    (data.get_data("text/plain").unwrap_or_default(), file)
}
