//! The look that a board's tiles share.

use crate::{
    Dice, Materials,
    lettering::Font,
    paint::{self, any_colour, colour_unlike, solid},
};
use glam::{Vec2, Vec3, vec2};
use rand::RngExt;
use tiny_skia::{Pixmap, Shader, Transform};

/// How tiles and their numbers are painted. Lengths are shares of a square.
pub struct Style<'a> {
    /// The colour between the tiles, and in the hole.
    pub tray: Vec3,
    /// The gap between two tiles.
    pub gutter: f32,
    /// The height of the numbers.
    pub letter_height: f32,
    /// Where on its tile a number stands.
    pub letter_place: Vec2,
    /// The colours of odd and even tiles.
    faces: [Vec3; 2],
    /// How much lighter a face is at its top than at its bottom.
    sheen: f32,
    /// Wood grain or a print on the faces, with its opacity.
    grain: Option<(&'a Pixmap, f32)>,
    radius: f32,
    bevel: f32,
    border: Option<(Vec3, f32)>,
    font: &'a Font,
    ink: Vec3,
    relief: Relief,
    spacing: f32,
    stretch: f32,
    boldness: f32,
}

/// How a number stands out from its tile.
enum Relief {
    Flat,
    /// With an outline of another colour.
    Outlined(Vec3),
    /// With a shadow on one side and a highlight on the other.
    Carved(Vec2),
    /// Carved, and filled with metal that mirrors its surroundings.
    Gilded(Vec2),
}

impl<'a> Style<'a> {
    /// Picks a style.
    pub fn new(dice: &mut Dice, materials: &'a Materials) -> Self {
        let face = any_colour(dice);
        let faces =
            [face, if dice.random_bool(0.3) { any_colour(dice) } else { face }];
        let light = Vec2::from_angle(dice.random_range(0.0..6.3))
            * dice.random_range(0.02..0.06);
        let (ink, relief) = match (
            colour_unlike(dice, &faces, 0.3),
            dice.random_range(0..20),
        ) {
            (ink, 0..12) => (ink, Relief::Flat),
            (ink, 12..14) => {
                (ink, Relief::Outlined(colour_unlike(dice, &[ink], 0.4)))
            }
            (ink, 14..16) => (ink, Relief::Carved(light)),
            (_, 16..18) => {
                (face * dice.random_range(0.5..0.95), Relief::Carved(light))
            }
            (ink, _) => (face.lerp(ink, 0.6), Relief::Gilded(light)),
        };
        let gutter = sometimes(dice, 0.85, 0.015, 0.13);
        let has_border = gutter == 0.0 || dice.random_bool(0.25);
        let border =
            (colour_unlike(dice, &faces, 0.2), dice.random_range(0.012..0.04));
        let grain = (materials.picture(dice), dice.random_range(0.05..0.35));
        Self {
            tray: colour_unlike(dice, &faces, 0.12),
            gutter,
            letter_height: dice.random_range(0.14..0.62),
            letter_place: Vec2::splat(0.5),
            faces,
            sheen: sometimes(dice, 0.4, -0.05, 0.2),
            grain: dice.random_bool(0.25).then_some(grain),
            radius: sometimes(dice, 0.6, 0.02, 0.18),
            bevel: sometimes(dice, 0.35, 0.015, 0.05),
            border: has_border.then_some(border),
            font: materials.font(dice),
            ink,
            relief,
            spacing: dice.random_range(0.85..1.08),
            stretch: 1.0 + sometimes(dice, 0.4, -0.25, 0.15),
            boldness: sometimes(dice, 0.35, 0.01, 0.08),
        }
    }

    /// Leaves out all that would mark a tile's edge.
    pub fn make_seamless(&mut self) {
        (self.gutter, self.radius, self.bevel, self.border) =
            (0.0, 0.0, 0.0, None);
    }

    /// Paints a tile within its square, with its part of a picture if it has one.
    pub fn paint_tile(
        &self,
        canvas: &mut Pixmap,
        (corner, square): (Vec2, Vec2),
        number: u16,
        picture: Option<Shader>,
    ) {
        let (unit, still) = (square.min_element(), Transform::identity());
        let outline = |inset: f32| {
            let inset = (self.gutter / 2.0 + inset) * unit;
            paint::rounded(
                corner + inset,
                square - 2.0 * inset,
                self.radius * unit,
            )
        };
        let face = self.faces[usize::from(number % 2)];
        let (top, bottom) = (corner.into(), (corner.x, corner.y + square.y));
        let plain =
            paint::shading(top, bottom, [face + self.sheen, face - self.sheen]);
        let grain = self.grain.filter(|_| picture.is_none());
        paint::fill(canvas, &outline(0.0), picture.unwrap_or(plain), still);
        if let Some((grain, opacity)) = grain {
            let origin = Vec2::splat(f32::from(number) * 97.0);
            let grain = paint::pattern(grain, origin, vec2(0.1, 0.6), opacity);
            paint::fill(canvas, &outline(0.0), grain, still);
        }
        if self.bevel > 0.0 {
            let lit = paint::shading(
                top,
                (corner + square).into(),
                [face + 0.4, face - 0.4],
            );
            paint::stroke(
                canvas,
                &outline(self.bevel / 2.0),
                lit,
                self.bevel * unit,
                still,
            );
        }
        if let Some((colour, width)) = self.border {
            paint::stroke(
                canvas,
                &outline(width / 2.0),
                solid(colour),
                width * unit,
                still,
            );
        }
    }

    /// Writes on a tile, no wider than the tile allows.
    pub fn paint_label(
        &self,
        canvas: &mut Pixmap,
        (corner, square): (Vec2, Vec2),
        text: &str,
        dice: &mut Dice,
    ) {
        let Some(path) = self.font.write(text, self.spacing) else { return };
        let height = self.letter_height * square.min_element();
        let widest = square.x * (0.86 - self.gutter) / path.bounds().width();
        let (width, middle) = (
            (height * self.stretch).min(widest),
            corner + square * self.letter_place,
        );
        let mut write = |shader: Shader, shift: Vec2, boldness: f32| {
            let at = middle + shift * height;
            let place =
                Transform::from_row(width, 0.0, 0.0, height, at.x, at.y);
            if boldness > 0.0 {
                paint::stroke(canvas, &path, shader.clone(), boldness, place);
            }
            paint::fill(canvas, &path, shader, place);
        };
        match self.relief {
            Relief::Flat => {}
            Relief::Outlined(colour) => {
                write(solid(colour), Vec2::ZERO, self.boldness + 0.12);
            }
            Relief::Carved(light) | Relief::Gilded(light) => {
                write(solid(self.faces[0] * 0.35), light, self.boldness + 0.02);
                write(solid(self.faces[0] + 0.35), -light, self.boldness);
            }
        }
        let mut ink = solid(self.ink);
        if matches!(self.relief, Relief::Gilded(_)) {
            let mut glints = paint::canvas(8, 8, self.ink);
            for pixel in glints.pixels_mut() {
                let glint = self.ink + dice.random_range(-0.55..0.55);
                *pixel = paint::tinted(glint, 1.0).premultiply().to_color_u8();
            }
            ink = paint::pattern(&glints, Vec2::ZERO, Vec2::splat(0.13), 1.0);
            return write(ink, Vec2::ZERO, self.boldness);
        }
        write(ink, Vec2::ZERO, self.boldness);
    }
}

/// Picks a number in a range with some chance, and otherwise 0.
pub fn sometimes(dice: &mut Dice, chance: f64, least: f32, most: f32) -> f32 {
    if dice.random_bool(chance) { dice.random_range(least..most) } else { 0.0 }
}
