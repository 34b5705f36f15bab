//! One tile's number, as the reader's network is shown it.

use crate::{
    Dice, Materials, camera, paint,
    style::{Style, sometimes},
};
use glam::{Vec2, vec2};
use image::DynamicImage;
use rand::RngExt;
use rearrange_scan::{Projection, Pyramid, Raster, digits::WINDOW};

/// Makes a window, and gives the number in it. That is 0 for a blank, a piece
/// of a picture, letters or a zero.
pub fn window(dice: &mut Dice, materials: &Materials) -> (Raster, u16) {
    let number = match dice.random_range(0..20) {
        0..3 => 0,
        3..13 => dice.random_range(1..16),
        _ => dice.random_range(1..36),
    };
    let mut style = Style::new(dice, materials);
    // The reader zooms in on a small number, so it fills a quarter at least.
    let filled = dice.random_range(0.23..0.78);
    style.letter_height = (filled * dice.random_range(0.5..1.25_f32)).min(0.74);
    let side = dice.random_range(22.0..56.0_f32).max(8.0 / filled);
    let square = Vec2::splat(side * filled / style.letter_height);
    let width = (side * 1.6) as u32;
    let middle = Vec2::splat(width as f32 / 2.0);
    let mut canvas = paint::canvas(width, width, style.tray);
    let has_picture = dice.random_bool(if number == 0 { 0.6 } else { 0.12 });
    let picture = materials.picture(dice);
    let origin = vec2(dice.random(), dice.random()) * 700.0;
    let scale = Vec2::splat(dice.random_range(0.15..0.8));
    for step in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y, Vec2::ZERO] {
        let place = (middle + square * (step - 0.5), square);
        let picture =
            has_picture.then(|| paint::pattern(picture, origin, scale, 1.0));
        style.paint_tile(&mut canvas, place, dice.random_range(0..2), picture);
    }
    let label = if number == 0 { no_number(dice) } else { number.to_string() };
    style.paint_label(
        &mut canvas,
        (middle - square / 2.0, square),
        &label,
        dice,
    );

    let width = width as usize;
    let whole = Projection::rectangle(Vec2::ZERO, middle * 2.0);
    let flat = Pyramid::new(width, width, canvas.data())
        .straighten(whole, width, width);
    let mut image = if dice.random_bool(0.5) {
        camera::photograph(&flat, (side * filled / 16.0).max(0.5), dice)
    } else {
        camera::screenshot(&flat)
    };
    if dice.random_bool(0.25) {
        image = camera::compress(&image, dice);
    }
    let rgba = DynamicImage::from(image).into_rgba8();
    let part = framing(dice, middle, side, filled);
    (Pyramid::new(width, width, &rgba).straighten(part, WINDOW, WINDOW), number)
}

/// Picks a label that is no tile's number.
fn no_number(dice: &mut Dice) -> String {
    let letters = b"0-xXAEFHKMNRUVWYacdehkmnpruvwy#@*+=%";
    let length = dice.random_range(0..8_usize).saturating_sub(4);
    (0..length)
        .map(|_| char::from(letters[dice.random_range(0..letters.len())]))
        .collect()
}

/// Frames a number a little off centre and askew.
fn framing(
    dice: &mut Dice,
    middle: Vec2,
    side: f32,
    filled: f32,
) -> Projection {
    let room = 0.05 + 0.22 * (0.78 - filled);
    let centre = middle
        + vec2(
            sometimes(dice, 0.8, -room, room),
            sometimes(dice, 0.8, -room, room),
        ) * side;
    let turn = Vec2::from_angle(sometimes(dice, 0.4, -0.1, 0.1));
    let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
    let squeeze = vec2(dice.random_range(0.9..1.15), 1.0);
    Projection::onto(corners.map(|corner| {
        centre + turn.rotate(Vec2::from(corner) * squeeze * side)
    }))
}
