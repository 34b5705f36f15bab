//! Reads the player's files, and offers downloads.

use super::{Browser, wait};
use js_sys::{Array, JsString, Promise};
use rearrange_model::platform::{File, Platform};
use rearrange_ui::dom::El;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Blob, BlobPropertyBag, FileReader, Url};

/// The UTF-16 units that are copied in between two pauses.
const COPIED_AT_ONCE: u32 = 2_000_000;

/// Describes one of the browser's files to the model.
pub fn file_of(file: web_sys::File) -> File {
    let (name, media_type, bytes) = (file.name(), file.type_(), file.size());
    File { name, media_type, bytes, handle: Rc::new(file) }
}

/// Reverses [`file_of`].
pub fn handle_of(file: &File) -> Option<&web_sys::File> {
    file.handle.downcast_ref()
}

/// Decodes a file's start, as UTF-8 unless its byte-order mark says UTF-16.
pub async fn read_text(file: &File, most_bytes: usize) -> Option<String> {
    let start =
        handle_of(file)?.slice_with_f64_and_f64(0.0, most_bytes as f64).ok()?;
    let reader = FileReader::new().ok()?;
    reader.read_as_text(&start).ok()?;
    wait(Promise::new(&mut |done, _| reader.set_onloadend(Some(&done))))
        .await
        .ok()?;
    Some(copy_in(&reader.result().ok()?.dyn_into().ok()?).await)
}

/// Offers some parts as one file.
pub fn download(name: &str, media_type: &str, parts: Vec<Blob>) -> Option<()> {
    let (parts, options) = (Array::from_iter(parts), BlobPropertyBag::new());
    options.set_type(media_type);
    let file =
        Blob::new_with_blob_sequence_and_options(&parts, &options).ok()?;
    let link = El::new("a");
    link.set("href", &Url::create_object_url_with_blob(&file).ok()?);
    link.set("download", name).0.click();
    Some(())
}

/// Copies text into the module a part at a time, so that the page stays alive.
async fn copy_in(text: &JsString) -> String {
    let (mut copy, mut start) =
        (String::with_capacity(text.length() as usize), 0);
    while start < text.length() {
        let end = start + COPIED_AT_ONCE;
        let splits_pair =
            (0xDC00..0xE000).contains(&(text.char_code_at(end) as u32));
        let part = text.slice(start, end + u32::from(splits_pair));
        copy += &String::from(&part);
        start += part.length();
        Browser.pause().await;
    }
    copy
}
