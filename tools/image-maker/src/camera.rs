//! What a camera and a JPEG file do to an image.

use crate::{Dice, style::sometimes};
use glam::{Vec2, Vec3A, vec2};
use image::{DynamicImage, RgbImage, codecs::jpeg::JpegEncoder, imageops};
use rand::RngExt;
use rearrange_scan::Raster;

/// Adds uneven light, glare, blur and noise. `blur` is the most, in pixels.
pub fn photograph(scene: &Raster, blur: f32, dice: &mut Dice) -> RgbImage {
    let size = vec2(scene.width as f32, scene.height as f32);
    let mut point = || vec2(dice.random(), dice.random());
    let (slope, spot) = ((point() - 0.5) * 0.7, point());
    let exposure = dice.random_range(0.6..1.1);
    let glare = sometimes(dice, 0.5, 40.0, 150.0);
    let reach = dice.random_range(0.05..0.3_f32);
    let lit = Raster::from_fn(scene.width, scene.height, |x, y| {
        let at = vec2(x as f32, y as f32) / size;
        let light = exposure * (1.0 + slope.dot(at - Vec2::splat(0.5)));
        let shine = (-at.distance_squared(spot) / reach.powi(2)).exp();
        scene.at(x, y) * light + Vec3A::splat(glare * shine)
    });
    let mut photo =
        imageops::blur(&screenshot(&lit), dice.random_range(0.4..blur));
    let noise = dice.random_range(1..8_i8);
    for channel in photo.iter_mut() {
        *channel =
            channel.saturating_add_signed(dice.random_range(-noise..=noise));
    }
    photo
}

/// Rounds each colour, and changes nothing else.
pub fn screenshot(scene: &Raster) -> RgbImage {
    RgbImage::from_fn(scene.width as u32, scene.height as u32, |x, y| {
        let colour = scene.at(x as usize, y as usize) + 0.5;
        colour.to_array().map(|channel| channel as u8).into()
    })
}

/// Saves an image as a JPEG of some quality, and opens it again.
pub fn compress(image: &RgbImage, dice: &mut Dice) -> RgbImage {
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, dice.random_range(45..95))
        .encode_image(image)
        .and_then(|()| image::load_from_memory(&file))
        .map(DynamicImage::into_rgb8)
        .expect("a JPEG that was just written opens")
}
