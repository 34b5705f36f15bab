//! The outlines of words and numbers.

use std::collections::HashMap;
use tiny_skia::{Path, PathBuilder, PathSegment, Transform};
use ttf_parser::{Face, OutlineBuilder};

/// The outline and the width of each ASCII character, in heights of an "8".
pub struct Font(HashMap<char, (Path, f32)>);

impl Font {
    /// Reads a font's file, if it has all the digits.
    pub fn new(file: &[u8]) -> Option<Self> {
        let face = Face::parse(file, 0).ok()?;
        let eight = face.glyph_bounding_box(face.glyph_index('8')?)?;
        let scale = 1.0 / f32::from(eight.height());
        let letter = |character| {
            let glyph = face.glyph_index(character)?;
            let mut pen = Pen(PathBuilder::new());
            face.outline_glyph(glyph, &mut pen)?;
            let outline = pen
                .0
                .finish()?
                .transform(Transform::from_scale(scale, -scale))?;
            let width = f32::from(face.glyph_hor_advance(glyph)?) * scale;
            Some((character, (outline, width)))
        };
        let letters: HashMap<_, _> = ('!'..='~').filter_map(letter).collect();
        ('0'..='9')
            .all(|digit| letters.contains_key(&digit))
            .then_some(Self(letters))
    }

    /// Outlines a text, one unit high and centred on the origin. `spacing`
    /// scales the step from each character to the next.
    pub fn write(&self, text: &str, spacing: f32) -> Option<Path> {
        let (mut line, mut x) = (PathBuilder::new(), 0.0);
        for (outline, width) in text.chars().filter_map(|c| self.0.get(&c)) {
            for segment in outline.segments() {
                match segment {
                    PathSegment::MoveTo(to) => line.move_to(to.x + x, to.y),
                    PathSegment::LineTo(to) => line.line_to(to.x + x, to.y),
                    PathSegment::QuadTo(a, to) => {
                        line.quad_to(a.x + x, a.y, to.x + x, to.y);
                    }
                    PathSegment::CubicTo(a, b, to) => {
                        line.cubic_to(
                            a.x + x,
                            a.y,
                            b.x + x,
                            b.y,
                            to.x + x,
                            to.y,
                        );
                    }
                    PathSegment::Close => line.close(),
                }
            }
            x += width * spacing;
        }
        let line = line.finish()?;
        let middle = (line.bounds().left() + line.bounds().right()) / 2.0;
        line.transform(Transform::from_translate(-middle, 0.5))
    }
}

/// Collects a glyph's outline.
struct Pen(PathBuilder);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
