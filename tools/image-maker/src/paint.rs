//! Colours and plain shapes.

use crate::Dice;
use glam::{Vec2, Vec3};
use rand::RngExt;
use tiny_skia::{
    Color, FillRule, FilterQuality, GradientStop, LinearGradient, Paint, Path,
    PathBuilder, Pattern, Pixmap, Shader, SpreadMode, Stroke, Transform,
};

/// Makes an image of one colour. Channels go from 0 to 1.
pub fn canvas(width: u32, height: u32, colour: Vec3) -> Pixmap {
    let mut canvas = Pixmap::new(width, height).expect("an image has a size");
    canvas.fill(tinted(colour, 1.0));
    canvas
}

/// Picks a colour. Greys, pale and dark ones are as common as in real designs.
pub fn any_colour(dice: &mut Dice) -> Vec3 {
    let vivid = Vec3::from_array([0; 3].map(|_| dice.random()));
    match dice.random_range(0..5) {
        0 => vivid.lerp(Vec3::ONE, 0.85),
        1 => vivid * 0.25,
        2 => vivid.lerp(Vec3::splat(dice.random()), 0.8),
        _ => vivid,
    }
}

/// Picks a colour that differs from others by `least` in some channel.
pub fn colour_unlike(dice: &mut Dice, others: &[Vec3], least: f32) -> Vec3 {
    let differs = |colour: &Vec3| {
        others.iter().all(|other| (colour - other).abs().max_element() > least)
    };
    (0..100).map(|_| any_colour(dice)).find(differs).unwrap_or(Vec3::ZERO)
}

/// Outlines a rectangle with round corners.
pub fn rounded(top_left: Vec2, size: Vec2, radius: f32) -> Path {
    let (Vec2 { x: left, y: top }, end) = (top_left, top_left + size);
    let (right, bottom) = (end.x, end.y);
    let mut path = PathBuilder::new();
    path.move_to(left + radius, top);
    path.line_to(right - radius, top);
    path.quad_to(right, top, right, top + radius);
    path.line_to(right, bottom - radius);
    path.quad_to(right, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.quad_to(left, bottom, left, bottom - radius);
    path.line_to(left, top + radius);
    path.quad_to(left, top, left + radius, top);
    path.close();
    path.finish().expect("a rectangle has a size")
}

/// Fills a shape.
pub fn fill(
    canvas: &mut Pixmap,
    path: &Path,
    shader: Shader,
    place: Transform,
) {
    let paint = Paint { shader, ..Paint::default() };
    canvas.fill_path(path, &paint, FillRule::Winding, place, None);
}

/// Draws a shape's outline.
pub fn stroke(
    canvas: &mut Pixmap,
    path: &Path,
    shader: Shader,
    width: f32,
    place: Transform,
) {
    let paint = Paint { shader, ..Paint::default() };
    let stroke = Stroke { width, miter_limit: 2.0, ..Stroke::default() };
    canvas.stroke_path(path, &paint, &stroke, place, None);
}

/// Paints in one colour.
pub fn solid(colour: Vec3) -> Shader<'static> {
    Shader::SolidColor(tinted(colour, 1.0))
}

/// Paints in a colour that changes from one point to another.
pub fn shading(
    from: (f32, f32),
    to: (f32, f32),
    [first, last]: [Vec3; 2],
) -> Shader<'static> {
    let stop = |at, colour| GradientStop::new(at, tinted(colour, 1.0));
    let stops = vec![stop(0.0, first), stop(1.0, last)];
    let (spread, place) = (SpreadMode::Pad, Transform::identity());
    LinearGradient::new(from.into(), to.into(), stops, spread, place)
        .unwrap_or(solid(first))
}

/// Paints with a picture, which is scaled and then has its corner at `origin`.
pub fn pattern(
    picture: &Pixmap,
    origin: Vec2,
    scale: Vec2,
    opacity: f32,
) -> Shader<'_> {
    let place =
        Transform::from_row(scale.x, 0.0, 0.0, scale.y, origin.x, origin.y);
    let (spread, quality) = (SpreadMode::Reflect, FilterQuality::Bilinear);
    Pattern::new(picture.as_ref(), spread, quality, opacity, place)
}

/// Gives a colour an opacity.
pub fn tinted(colour: Vec3, opacity: f32) -> Color {
    let Vec3 { x, y, z } = colour.clamp(Vec3::ZERO, Vec3::ONE);
    Color::from_rgba(x, y, z, opacity).unwrap_or(Color::BLACK)
}
