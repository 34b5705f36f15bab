//! Checks a picture file, and scales it down once.

use crate::{
    canvas::{Canvas, load_file},
    vector,
};
use js_sys::Uint8Array;
use rearrange_model::picture::{self, Rectangle, Refusal};
use rearrange_ui::dom::wait;
use wasm_bindgen::JsValue;
use web_sys::{Blob, File, HtmlImageElement};

/// A JPEG may hold a lot of metadata before its size.
const HEADER_BYTES: i32 = 1 << 20;

/// Checks a file before decoding it, and gives the bytes of a small JPEG copy.
pub async fn prepare(file: &File) -> Result<JsValue, Refusal> {
    picture::check_bytes(file.size())?;
    let start = file.slice_with_i32_and_i32(0, HEADER_BYTES).ok();
    let start =
        bytes_of(&start.ok_or(Refusal::Undecodable)?).await.unwrap_or_default();
    let failure =
        picture::check_header(&file.name(), &Uint8Array::new(&start).to_vec())?;
    let is_vector = file.type_().contains("svg");
    let sized = if is_vector { vector::with_size(file).await } else { None };
    // Loading reads only the size, in any format that the browser knows.
    let loaded = load_file(sized.as_ref().unwrap_or(file)).await;
    let (image, _address) = loaded.ok_or(failure)?;
    let copy = shrink(file, &image, is_vector, failure).await?;
    bytes_of(&copy).await.ok_or(failure)
}

/// Ends a sentence about a file with why it is not used.
pub fn explain(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::Bytes => "is too big: choose a file of at most 50 MB.",
        Refusal::Pixels => {
            "is too big: choose a picture of at most 120 megapixels."
        }
        Refusal::Heic => {
            "is a HEIC photo, which this browser cannot decode: save it as JPEG."
        }
        Refusal::Sealed => {
            "holds parts that the browser will not copy: save it as PNG."
        }
        Refusal::Undecodable => {
            "is not a picture that this browser can decode: try a JPEG or PNG."
        }
    }
}

/// Makes an upright, opaque JPEG of modest size.
async fn shrink(
    file: &File,
    image: &HtmlImageElement,
    is_vector: bool,
    failure: Refusal,
) -> Result<Blob, Refusal> {
    let side = |side: u32| f64::from(side.max(1));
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
    canvas.jpeg(0.9).await.ok_or(if is_vector {
        Refusal::Sealed
    } else {
        failure
    })
}

/// Reads a blob into an `ArrayBuffer`.
async fn bytes_of(blob: &Blob) -> Option<JsValue> {
    wait(blob.array_buffer()).await.ok()
}
