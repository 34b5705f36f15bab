//! What a board's tiles show.

use super::squares::set_size;
use crate::dom::{self, El};
use rearrange::Size;
use rearrange_model::picture::{Crop, Rectangle, Theme};
use serde::{Deserialize, Serialize};
use web_sys::Url;

/// The tiles' faces, and whether numbers lie over a picture.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Look {
    pub face: Face,
    pub numbers: bool,
}

/// A picture, or numbers on colours.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Face {
    /// The address is a whole one, as the URL parser writes it.
    Picture {
        url: String,
        aspect: f64,
        crop: Crop,
    },
    Rows,
    Fringe,
}

impl Face {
    /// Gives the face of one of the site's own drawings.
    pub fn drawing(theme: Theme, crop: Crop) -> Self {
        // The style sheets would resolve a relative address their own way.
        let url =
            Url::new_with_base(&format!("tiles/{theme}.svg"), &dom::address());
        Self::Picture {
            url: url.map(|url| url.href()).unwrap_or_default(),
            aspect: 1.0,
            crop,
        }
    }
}

impl Look {
    /// Hands the look to the style sheet, for a board or a preview of a size.
    pub fn paint(&self, element: &El, size: Size) {
        set_size(element, size);
        element.flag("data-numbers", self.numbers);
        let face = match &self.face {
            Face::Rows => "rows",
            Face::Fringe => "fringe",
            Face::Picture { url, aspect, crop } => {
                let Rectangle { left, top, width, height } =
                    crop.rectangle(*aspect, size);
                let names = ["--left", "--top", "--width", "--height"];
                for (name, part) in names.iter().zip([left, top, width, height])
                {
                    element.variable(name, (part * 1e6) as usize);
                }
                element.style("--picture", &format!("url(\"{url}\")"));
                "picture"
            }
        };
        element.set("data-face", face);
    }
}
