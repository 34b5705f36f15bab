//! What a board's tiles show.

use super::{Crop, Theme};
use std::{any::Any, fmt, rc::Rc};

/// The tiles' faces, and whether numbers lie over a picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    pub face: Face,
    pub numbers: bool,
}

/// A picture, or numbers on colours.
#[derive(Clone, Debug, PartialEq)]
pub enum Face {
    Picture(Image, Crop),
    Rows,
    Fringe,
    Grids,
}

/// A picture that a page can show.
#[derive(Clone)]
pub struct Image {
    pub url: String,
    /// The width over the height.
    pub aspect: f64,
    /// Keeps a temporary address alive until the last copy is dropped.
    pub owner: Option<Rc<dyn Any>>,
}

impl Face {
    /// Gives the face of a drawing or of numbers. A photo that is not at hand
    /// gets the first drawing.
    pub fn built_in(theme: Theme, crop: Crop) -> Self {
        match theme {
            Theme::Rows => Self::Rows,
            Theme::Fringe => Self::Fringe,
            Theme::Grids => Self::Grids,
            Theme::Photo(_) => Self::built_in(Theme::default(), crop),
            Theme::Drawing(_) => {
                let url = format!("tiles/{theme}.svg");
                Self::Picture(Image { url, aspect: 1.0, owner: None }, crop)
            }
        }
    }
}

impl PartialEq for Image {
    /// Compares the addresses and the shapes.
    fn eq(&self, other: &Self) -> bool {
        (&self.url, self.aspect) == (&other.url, other.aspect)
    }
}

impl fmt::Debug for Image {
    /// Writes the address.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.url)
    }
}
