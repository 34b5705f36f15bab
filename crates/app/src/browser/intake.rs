//! Checks a picture file, and scales it down once.

use super::{
    canvas::{Canvas, bytes_of, load_file},
    vector,
};
use rearrange_model::picture::{self, PictureError, Rectangle};
use web_sys::{Blob, File, HtmlImageElement};

/// A JPEG may hold a lot of metadata before its size.
const HEADER_BYTES: i32 = 1 << 20;

/// Checks a file before decoding it, and gives the bytes of a small JPEG copy.
/// Where every pixel matters, a file that is small already is given as it is.
pub async fn prepare(
    file: &File,
    keeps_pixels: bool,
) -> Result<Vec<u8>, PictureError> {
    picture::check_bytes(file.size())?;
    let start = file.slice_with_i32_and_i32(0, HEADER_BYTES).ok();
    let start = bytes_of(&start.ok_or(PictureError::Undecodable)?)
        .await
        .unwrap_or_default();
    let failure = picture::check_header(&file.name(), &start)?;
    let is_vector = file.type_().contains("svg");
    let sized = if is_vector { vector::with_size(file).await } else { None };
    // Loading reads only the size, in any format that the browser knows.
    let loaded = load_file(sized.as_ref().unwrap_or(file)).await;
    let (image, _address) = loaded.ok_or(failure)?;
    let size = (image.natural_width(), image.natural_height());
    if keeps_pixels
        && !is_vector
        && picture::kept_size(size.0.into(), size.1.into(), false) == size
    {
        return bytes_of(file).await.ok_or(failure);
    }
    let copy = shrink(file, &image, is_vector, failure).await?;
    bytes_of(&copy).await.ok_or(failure)
}

/// Makes an upright, opaque JPEG of modest size.
async fn shrink(
    file: &File,
    image: &HtmlImageElement,
    is_vector: bool,
    failure: PictureError,
) -> Result<Blob, PictureError> {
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
        PictureError::Sealed
    } else {
        failure
    })
}
