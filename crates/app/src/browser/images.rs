//! Decodes, scales and encodes pictures for the model.

use super::{
    Browser,
    canvas::{Canvas, bytes_of, load, load_file},
    files::handle_of,
    intake, wait,
};
use js_sys::{Array, Uint8Array};
use rearrange_model::{
    picture::{Image, PictureError, Rectangle},
    platform::{File, Images},
};
use std::rc::Rc;
use web_sys::Blob;

/// A picture is first drawn at least this large, which is about its own size.
const FULL_SIDE: u32 = 1024;

impl Images for Browser {
    async fn copy_as_jpeg(&self, file: &File) -> Result<Vec<u8>, PictureError> {
        intake::prepare(
            handle_of(file).ok_or(PictureError::Undecodable)?,
            false,
        )
        .await
    }

    async fn open_jpeg(&self, jpeg: &[u8]) -> Option<Image> {
        let parts = Array::of1(&Uint8Array::from(jpeg));
        let (image, address) =
            load_file(&Blob::new_with_u8_array_sequence(&parts).ok()?).await?;
        Some(Image {
            url: address.0.clone(),
            aspect: f64::from(image.natural_width())
                / f64::from(image.natural_height()),
            owner: Some(Rc::new(address)),
        })
    }

    async fn pixels(
        &self,
        image: &Image,
        part: Rectangle,
        size: (u32, u32),
    ) -> Option<Vec<u8>> {
        shrink(image, part, size).await?.pixels()
    }

    async fn jpeg(
        &self,
        image: &Image,
        part: Rectangle,
        size: (u32, u32),
        quality: f64,
    ) -> Option<Vec<u8>> {
        bytes_of(&shrink(image, part, size).await?.jpeg(quality).await?).await
    }
}

/// Draws a part of an image at a size, by halving a larger drawing. Only
/// Chromium averages pixels when it shrinks by much, but all do by a half.
async fn shrink(
    image: &Image,
    part: Rectangle,
    (width, height): (u32, u32),
) -> Option<Canvas> {
    let image = load(&image.url).await?;
    wait(image.decode()).await.ok()?;
    let halvings = FULL_SIDE.checked_div(width.max(height))?.max(1).ilog2() + 1;
    let canvas = Canvas::new(width << halvings, height << halvings)?;
    canvas.draw(&image, part)?;
    (0..halvings).try_fold(canvas, |canvas, _| canvas.halved())
}
