//! The fonts and pictures that images are made from.

use crate::{
    Dice,
    lettering::Font,
    paint::{self, any_colour},
};
use image::imageops::FilterType;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use std::{collections::BTreeMap, error::Error, fs, path::Path};
use tiny_skia::{IntSize, PathBuilder, Pixmap, Transform};
use walkdir::WalkDir;

/// A picture is a square of this many pixels.
pub const PICTURE: u32 = 720;

/// Families of fonts, and pictures.
pub struct Materials {
    families: Vec<Vec<Font>>,
    pictures: Vec<Pixmap>,
}

impl Materials {
    /// Takes fonts' files, and invents some abstract pictures.
    pub fn new(fonts: &[&[u8]]) -> Self {
        let family = fonts.iter().filter_map(|file| Font::new(file)).collect();
        let dice = &mut Dice::seed_from_u64(0);
        let pictures = (0..8).map(|_| abstract_picture(dice)).collect();
        Self { families: vec![family], pictures }
    }

    /// Takes every font and JPEG photo below a folder. Fonts that share a
    /// folder are one family, so a family with many weights is no likelier.
    pub fn load(folder: &Path) -> Result<Self, Box<dyn Error>> {
        let mut materials = Self::new(&[]);
        let mut families = BTreeMap::<_, Vec<Font>>::new();
        for entry in WalkDir::new(folder).sort_by_file_name() {
            let path = entry?.into_path();
            match path.extension().and_then(|ending| ending.to_str()) {
                _ if path.is_symlink() => {}
                Some("ttf" | "otf") => {
                    let family = families.entry(path.with_file_name(""));
                    family.or_default().extend(Font::new(&fs::read(path)?));
                }
                Some("jpg") => materials.pictures.extend(photo(&path)?),
                _ => {}
            }
        }
        materials.families =
            families.into_values().filter(|fonts| !fonts.is_empty()).collect();
        if materials.families.is_empty() {
            return Err(format!("{} has no fonts.", folder.display()).into());
        }
        Ok(materials)
    }

    /// Picks a font.
    pub(crate) fn font(&self, dice: &mut Dice) -> &Font {
        let family = self.families.choose(dice).expect("there are fonts");
        family.choose(dice).expect("a family has a font")
    }

    /// Picks a picture.
    pub(crate) fn picture(&self, dice: &mut Dice) -> &Pixmap {
        self.pictures.choose(dice).expect("there are pictures")
    }
}

/// Reads the square in the middle of a photo.
fn photo(path: &Path) -> Result<Option<Pixmap>, Box<dyn Error>> {
    let square = image::open(path)?.resize_to_fill(
        PICTURE,
        PICTURE,
        FilterType::Triangle,
    );
    let size = IntSize::from_wh(PICTURE, PICTURE);
    Ok(size.and_then(|size| {
        Pixmap::from_vec(square.into_rgba8().into_raw(), size)
    }))
}

/// Paints overlapping shaded blobs, from large to small.
fn abstract_picture(dice: &mut Dice) -> Pixmap {
    let mut picture = paint::canvas(PICTURE, PICTURE, any_colour(dice));
    let side = PICTURE as f32;
    for blob in 0..dice.random_range(40..140) {
        let reach = side * 0.7 / (1.0 + blob as f32).sqrt();
        let [x, y] = [0; 2].map(|_| dice.random_range(0.0..side));
        let mut near = |at: f32| at + dice.random_range(-reach..reach);
        let mut path = PathBuilder::new();
        path.move_to(near(x), near(y));
        for _ in 0..3 {
            path.quad_to(near(x), near(y), near(x), near(y));
        }
        let colours = [any_colour(dice), any_colour(dice)];
        let shading =
            paint::shading((x - reach, y), (x + reach, y + reach), colours);
        if let Some(path) = path.finish() {
            paint::fill(&mut picture, &path, shading, Transform::identity());
        }
    }
    picture
}
