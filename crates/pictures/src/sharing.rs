//! Makes a photo small enough for a link, and opens one that came in a link.

use crate::{
    canvas::{Canvas, load},
    stored,
};
use js_sys::Uint8Array;
use rearrange::Size;
use rearrange_model::picture::is_modest_jpeg;
use rearrange_ui::{
    board::{Face, Look},
    dom::wait,
    seam::Photo,
};

/// The pixels and the JPEG quality of each copy to try, best first.
const TRIES: [(f64, f64); 8] = [
    (400_000.0, 0.7),
    (260_000.0, 0.6),
    (190_000.0, 0.5),
    (130_000.0, 0.5),
    (90_000.0, 0.45),
    (50_000.0, 0.4),
    (20_000.0, 0.4),
    (8_000.0, 0.3),
];

/// Makes a JPEG of at most some bytes, of just what a board of a size shows.
pub async fn shrink(
    look: &Look,
    size: Size,
    most_bytes: usize,
) -> Option<Vec<u8>> {
    let Face::Picture { url, aspect, crop } = &look.face else { return None };
    let image = load(url).await?;
    for (pixels, quality) in TRIES {
        let side = (pixels / size.squares() as f64).sqrt();
        let [width, height] =
            [size.columns, size.rows].map(|n| (n as f64 * side) as u32);
        let canvas = Canvas::new(2 * width, 2 * height)?;
        canvas.draw(&image, crop.rectangle(*aspect, size))?;
        let jpeg = canvas.halved()?.jpeg(quality).await?;
        if jpeg.size() <= most_bytes as f64 {
            return Some(
                Uint8Array::new(&wait(jpeg.array_buffer()).await.ok()?)
                    .to_vec(),
            );
        }
    }
    None
}

/// Opens a stranger's bytes as a photo, if they are a JPEG of modest size.
pub async fn open(jpeg: &[u8]) -> Option<Photo> {
    is_modest_jpeg(jpeg).then_some(())?;
    stored::show(u64::MAX, &Uint8Array::from(jpeg)).await.ok()
}
