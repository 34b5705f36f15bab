//! Finds a size for an SVG that states none.

use super::{
    canvas::{Canvas, load_file},
    wait,
};
use js_sys::Array;
use rearrange_model::picture::{
    Rectangle,
    svg::{Unsized, drawn_extent},
};
use web_sys::{Blob, BlobPropertyBag};

/// How far from its origin a drawing is looked for, in its own units.
const REACH: u32 = 4096;
/// The pixels across that it is looked for in.
const SIDE: u32 = 512;

/// Gives a copy of an SVG that has a size, unless it needs none.
pub async fn with_size(file: &Blob) -> Option<Blob> {
    let text = wait(file.text()).await.ok()?.as_string()?;
    let svg = Unsized::new(&text)?;
    if let Some(size) = svg.view_box {
        return file_of(&svg, size);
    }
    // A second look, from closer, measures a small drawing well.
    let rough = measure(&svg, REACH).await.unwrap_or((REACH, REACH));
    let closer = measure(&svg, 2 * rough.0.max(rough.1)).await;
    file_of(
        &svg,
        closer.filter(|_| rough.0.max(rough.1) < REACH / 2).unwrap_or(rough),
    )
}

/// Draws a square of an SVG, and gives the size of what is drawn in it.
async fn measure(svg: &Unsized<'_>, reach: u32) -> Option<(u32, u32)> {
    let (image, _url) = load_file(&file_of(svg, (reach, reach))?).await?;
    let canvas = Canvas::new(SIDE, SIDE)?;
    canvas.draw(&image, Rectangle::WHOLE)?;
    let (width, height) = drawn_extent(&canvas.pixels()?, SIDE as usize)?;
    let units = |pixels: usize| (pixels as u32 * reach).div_ceil(SIDE);
    Some((units(width), units(height)))
}

/// Makes a file of an SVG at a size.
fn file_of(svg: &Unsized, size: (u32, u32)) -> Option<Blob> {
    let (text, options) =
        (Array::of1(&svg.framed(size).into()), BlobPropertyBag::new());
    options.set_type("image/svg+xml");
    Blob::new_with_str_sequence_and_options(&text, &options).ok()
}
