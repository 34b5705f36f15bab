//! Shrinks each tile of a picture to a few pixels, to compare them.

use crate::canvas::{Canvas, load};
use rearrange_model::{
    Rules,
    picture::{SAMPLES, has_alike_tiles},
};
use rearrange_ui::{
    board::{Face, Look},
    dom::wait,
};

/// The picture is first drawn at least this large, about its own size.
const FULL_SIDE: usize = 1024;

/// Says whether two tiles look alike, if the browser lets their pixels be read.
pub async fn compare(look: &Look, rules: Rules) -> Option<bool> {
    let Face::Picture { url, aspect, crop } = &look.face else {
        return Some(false);
    };
    let image = load(url).await?;
    wait(image.decode()).await.ok()?;
    let (across, down) =
        (rules.size.columns * SAMPLES, rules.size.rows * SAMPLES);
    // Only Chromium averages when it shrinks by much, but all do by a half.
    let halvings = (FULL_SIDE / across.max(down)).ilog2() + 1;
    let mut canvas =
        Canvas::new((across as u32) << halvings, (down as u32) << halvings)?;
    canvas.draw(&image, crop.rectangle(*aspect, rules.size))?;
    for _ in 0..halvings {
        canvas = canvas.halved()?;
    }
    Some(has_alike_tiles(&canvas.pixels()?, &rules.target()))
}
