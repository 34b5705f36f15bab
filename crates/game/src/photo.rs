//! Takes in the player's picture: checks it, scales it down once, keeps it.

use super::{
    canvas::{Canvas, load},
    with_app,
};
use js_sys::{Array, Object, Uint8Array};
use rearrange_play::{
    picture::{self, Crop, Rectangle, Refusal, Theme},
    stored::{Fault, StoreFailed},
};
use rearrange_ui::{
    dom::{El, document, el, listen, property, set_property, wait},
    host::host,
    message,
};
use std::cell::Cell;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{
    Blob, ClipboardEvent, DataTransfer, DragEvent, File, HtmlImageElement, Url,
};

const SHELF: &str = "pictures";
const KEY: &str = "own";
const VERSION: u32 = 1;
/// A JPEG may hold a lot of metadata before its size.
const HEADER_BYTES: i32 = 1 << 20;

/// The player's picture, ready to show.
pub struct Photo {
    pub url: String,
    /// The width over the height.
    pub aspect: f64,
}

thread_local! {
    /// Counts the files offered, so that a slow one cannot replace a later one.
    static OFFERED: Cell<u32> = const { Cell::new(0) };
}

/// Takes pictures from the chooser, drops and pastes.
pub fn attach() {
    el("picture").on_file(|file| spawn_local(take(file)));
    listen(&document(), "dragover", |event: DragEvent| event.prevent_default());
    listen(&document(), "drop", |event: DragEvent| {
        // A file input takes what is dropped on it.
        if El::around(&event, "[type=file]").is_none() {
            offer(event.data_transfer(), &event);
        }
    });
    listen(&document(), "paste", |event: ClipboardEvent| {
        offer(event.clipboard_data(), &event);
    });
}

/// Brings back the stored picture, or sets it aside if it cannot be used.
pub async fn restore() {
    let Ok(values) = wait(host().values(SHELF, KEY)).await else { return };
    let Some(entry) = Array::from(&values).iter().next() else { return };
    match read_entry(&entry).await {
        Ok(photo) => install(photo),
        Err(fault) => {
            let key = format!("aside.{}", js_sys::Date::now() as u64);
            if put(&key, &entry).await.is_ok() {
                let _ = wait(host().delete(SHELF, KEY)).await;
            }
            message::alert(&format!(
                "The saved picture {fault}, so it was set aside."
            ));
        }
    }
}

/// Takes the first file of a drop or a paste, if it has one.
fn offer(transfer: Option<DataTransfer>, event: &web_sys::Event) {
    if let Some(file) = transfer.and_then(|data| data.files()?.get(0)) {
        event.prevent_default();
        spawn_local(take(file));
    }
}

/// Makes a file the game's picture, or says why not.
async fn take(file: File) {
    OFFERED.set(OFFERED.get() + 1);
    let ticket = OFFERED.get();
    let before = el("said").0.text_content().unwrap_or_default();
    message::dismiss();
    message::say("Preparing the picture…");
    el("picture-progress").show(true);
    let prepared = prepare(&file).await;
    if OFFERED.get() != ticket {
        return;
    }
    let outcome = match prepared {
        Ok((photo, entry)) => Ok((photo, put(KEY, &entry).await)),
        Err(refusal) => Err(refusal),
    };
    el("picture-progress").show(false);
    match outcome {
        Ok((photo, saved)) => {
            install(photo);
            with_app(|app| {
                app.change(|settings| {
                    settings.photo_crop = Crop::default();
                    settings.no_numbers_on.clear();
                });
                app.choose_theme(Theme::Own);
                app.saving.note(saved);
            });
            message::say("Your picture is on the board.");
        }
        Err(refusal) => {
            message::say(&before);
            message::refuse_file(&file, &refusal);
        }
    }
}

/// Checks a file before decoding it, and makes the small copy and its entry.
async fn prepare(file: &File) -> Result<(Photo, JsValue), Refusal> {
    picture::check_bytes(file.size())?;
    let start = file.slice_with_i32_and_i32(0, HEADER_BYTES).ok();
    let start =
        bytes_of(&start.ok_or(Refusal::Undecodable)?).await.unwrap_or_default();
    let failure =
        picture::check_header(&file.name(), &Uint8Array::new(&start).to_vec())?;
    // Loading reads only the size, in any format that the browser knows.
    let url = Url::create_object_url_with_blob(file).map_err(|_| failure)?;
    let copy = match load(&url).await {
        Some(image) => shrink(file, &image, failure).await,
        None => Err(failure),
    };
    let _ = Url::revoke_object_url(&url);
    let entry = Object::new().into();
    set_property(&entry, "version", &VERSION.into());
    set_property(&entry, "jpeg", &bytes_of(&copy?).await.ok_or(failure)?);
    Ok((read_entry(&entry).await.map_err(|_| failure)?, entry))
}

/// Makes an upright, opaque JPEG of modest size.
async fn shrink(
    file: &File,
    image: &HtmlImageElement,
    failure: Refusal,
) -> Result<Blob, Refusal> {
    let is_vector = file.type_().contains("svg");
    // An SVG need not state a size.
    let side = |side: u32| f64::from(if side == 0 { 300 } else { side });
    let (width, height) =
        (side(image.natural_width()), side(image.natural_height()));
    if !is_vector {
        picture::check_pixels(width, height)?;
    }
    let (width, height) = picture::kept_size(width, height, is_vector);
    let canvas = Canvas::new(width, height).ok_or(failure)?;
    let drawn = match is_vector {
        true => canvas.draw(image, Rectangle::WHOLE),
        false => canvas.draw_file(file).await,
    };
    drawn.ok_or(failure)?;
    canvas.jpeg().await.ok_or(if is_vector { Refusal::Sealed } else { failure })
}

/// Checks a stored entry, and opens its picture.
async fn read_entry(entry: &JsValue) -> Result<Photo, Fault> {
    let version =
        property(entry, "version").as_f64().map(|number| number as u32);
    Fault::check_version(version, VERSION)?;
    let blob = Blob::new_with_buffer_source_sequence(&Array::of1(&property(
        entry, "jpeg",
    )));
    let url = blob.and_then(|blob| Url::create_object_url_with_blob(&blob));
    let url = url.map_err(|_| Fault::Damaged)?;
    let image = load(&url).await.ok_or(Fault::Damaged)?;
    let aspect =
        f64::from(image.natural_width()) / f64::from(image.natural_height());
    Ok(Photo { url, aspect })
}

/// Puts a photo into the gallery, in place of the last.
fn install(photo: Photo) {
    el("own-image").set("src", &photo.url);
    el("own").show(true);
    if let Some(Some(old)) = with_app(|app| app.picture.own.replace(photo)) {
        let _ = Url::revoke_object_url(&old.url);
    }
}

/// Stores an entry.
async fn put(key: &str, entry: &JsValue) -> Result<(), StoreFailed> {
    let entries = Array::of1(&Array::of2(&key.into(), entry));
    wait(host().put(SHELF, entries)).await.map(drop).map_err(|_| StoreFailed)
}

/// Reads a blob into an `ArrayBuffer`.
async fn bytes_of(blob: &Blob) -> Option<JsValue> {
    wait(blob.array_buffer()).await.ok()
}
