//! Hands what the tiles show to the style sheet.

use super::squares::set_size;
use crate::dom::{self, El};
use rearrange::Size;
use rearrange_model::picture::{Face, Look, Rectangle};
use web_sys::Url;

/// Gives a look to a board, or to a preview of a board, of some size.
pub fn paint(element: &El, look: &Look, size: Size) {
    set_size(element, size);
    element.flag("data-numbers", look.numbers);
    let face = match &look.face {
        Face::Rows => "rows",
        Face::Fringe => "fringe",
        Face::Grids => "grids",
        Face::Picture(image, crop) => {
            let Rectangle { left, top, width, height } =
                crop.rectangle(image.aspect, size);
            let names = ["--left", "--top", "--width", "--height"];
            for (name, part) in names.iter().zip([left, top, width, height]) {
                element.variable(name, (part * 1e6) as usize);
            }
            element.style(
                "--picture",
                &format!("url(\"{}\")", whole_address(&image.url)),
            );
            "picture"
        }
    };
    element.set("data-face", face);
}

/// Resolves an address against the page's. The style sheet would resolve a
/// relative one against its own.
fn whole_address(url: &str) -> String {
    Url::new_with_base(url, &dom::address())
        .map_or(url.into(), |url| url.href())
}
