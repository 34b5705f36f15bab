//! Images as colours, and how a slanted part of one is straightened.

use crate::Projection;
use glam::{Vec2, Vec3A, vec2};

/// A larger image is shrunk first. No board needs more detail.
const LONGEST_SIDE: usize = 2560;

/// What lies beyond the image. Few boards have this colour, so a board that
/// fills its image still has edges.
const OUTSIDE: Vec3A = Vec3A::new(150.0, 60.0, 170.0);

/// An image with ever smaller copies, so that any part can be sampled smoothly.
pub struct Pyramid {
    /// Each is half as wide as the one before.
    levels: Vec<Raster>,
    /// How many of the image's pixels make one pixel of the first level.
    shrink: usize,
    size: Vec2,
}

/// A grid of colours, with channels from 0 to 255.
#[derive(Clone)]
pub struct Raster {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
    /// The colours, row by row.
    pub pixels: Vec<Vec3A>,
}

impl Pyramid {
    /// Takes in `width` by `height` RGBA pixels, as they would look on white.
    pub fn new(width: usize, height: usize, rgba: &[u8]) -> Self {
        let shrink = width.max(height).div_ceil(LONGEST_SIDE);
        let shrink = shrink.min(width).min(height);
        let pixels = rgba.as_chunks::<4>().0;
        let colour = |x: usize, y: usize| {
            let [red, green, blue, alpha] =
                pixels[y * width + x].map(f32::from);
            Vec3A::splat(255.0)
                .lerp(Vec3A::new(red, green, blue), alpha / 255.0)
        };
        let mut levels = vec![Raster::shrunk(width, height, shrink, colour)];
        while let Some(last) = levels.last()
            && last.width.min(last.height) >= 16
        {
            let colour = |x, y| last.at(x, y);
            levels.push(Raster::shrunk(last.width, last.height, 2, colour));
        }
        Self { levels, shrink, size: vec2(width as f32, height as f32) }
    }

    /// Gives the image's width and height.
    pub fn size(&self) -> Vec2 {
        self.size
    }

    /// Draws the part of the image onto which a projection maps the unit square.
    pub fn straighten(
        &self,
        part: Projection,
        width: usize,
        height: usize,
    ) -> Raster {
        let size = vec2(width as f32, height as f32);
        let step = (part.span() / size).min_element() / self.shrink as f32;
        let level = ((step * 1.25).log2() as usize).min(self.levels.len() - 1);
        let scale = 1.0 / (self.shrink << level) as f32;
        let (source, pixel) = (&self.levels[level], size.recip());
        Raster::from_fn(width, height, |x, y| {
            let point = part.map((vec2(x as f32, y as f32) + 0.5) * pixel);
            if point.cmpge(Vec2::ZERO).all() && point.cmple(self.size).all() {
                source.between(point * scale)
            } else {
                OUTSIDE
            }
        })
    }
}

impl Raster {
    /// Makes a raster from the colour at each column and row.
    pub fn from_fn(
        width: usize,
        height: usize,
        mut colour: impl FnMut(usize, usize) -> Vec3A,
    ) -> Self {
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            pixels.extend((0..width).map(|x| colour(x, y)));
        }
        Self { width, height, pixels }
    }

    /// Gives the colour of a pixel.
    #[inline]
    pub fn at(&self, x: usize, y: usize) -> Vec3A {
        self.pixels[y * self.width + x]
    }

    /// Swaps rows and columns, so that code for one direction serves both.
    pub fn transposed(&self) -> Self {
        Self::from_fn(self.height, self.width, |x, y| self.at(y, x))
    }

    /// Blends the four pixels around a point. A pixel's centre is at a half.
    #[inline]
    pub fn between(&self, point: Vec2) -> Vec3A {
        let point = point - 0.5;
        let (last_x, last_y) = (self.width - 1, self.height - 1);
        let x = index(point.x, last_x);
        let y = index(point.y, last_y);
        let rest = (point - vec2(x as f32, y as f32)).max(Vec2::ZERO);
        let right = (x + 1).min(last_x);
        let row = |y| self.at(x, y).lerp(self.at(right, y), rest.x);
        row(y).lerp(row((y + 1).min(last_y)), rest.y)
    }

    /// Averages square blocks of pixels.
    fn shrunk(
        width: usize,
        height: usize,
        block: usize,
        colour: impl Fn(usize, usize) -> Vec3A,
    ) -> Self {
        Self::from_fn(width / block, height / block, |x, y| {
            let mut sum = Vec3A::ZERO;
            for y in y * block..(y + 1) * block {
                for x in x * block..(x + 1) * block {
                    sum += colour(x, y);
                }
            }
            sum / (block * block) as f32
        })
    }
}

/// Rounds a position down to an index, from 0 to `most`. WebAssembly converts to a
/// signed number faster than to an unsigned one.
#[inline]
pub(crate) fn index(position: f32, most: usize) -> usize {
    ((position as i32).max(0) as usize).min(most)
}

/// Measures how far two colours are apart, by the channel that differs most.
#[inline]
pub(crate) fn contrast(a: Vec3A, b: Vec3A) -> f32 {
    (a - b).abs().max_element()
}
