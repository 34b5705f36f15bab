//! Gives an SVG the size that a browser needs to scale it.

/// The text of an SVG that does not state its width and height.
pub struct Unsized<'a> {
    prolog: &'a str,
    drawing: &'a str,
    /// A size with the shape of its `viewBox`, if it has one.
    pub view_box: Option<(u32, u32)>,
}

impl<'a> Unsized<'a> {
    /// Takes a file's text, unless it is no SVG or has a size.
    pub fn new(text: &'a str) -> Option<Self> {
        let is_live = |&(at, _): &(usize, &str)| {
            text[..at].rfind("<!--") <= text[..at].rfind("-->")
        };
        let (start, _) = text.match_indices("<svg").take(8).find(is_live)?;
        let (prolog, drawing) = text.split_at(start);
        let tag = drawing.split('>').next()?;
        let is_fixed = |name| {
            attribute(tag, name).is_some_and(|side| {
                side.starts_with(|c: char| c.is_ascii_digit() || c == '.')
                    && !side.ends_with('%')
            })
        };
        let view_box = attribute(tag, "viewBox").and_then(view_box);
        (!is_fixed("width") || !is_fixed("height")).then_some(Self {
            prolog,
            drawing,
            view_box,
        })
    }

    /// Writes an SVG with a size that shows so much of this one.
    pub fn framed(&self, (width, height): (u32, u32)) -> String {
        format!(
            "{}<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" \
             height=\"{height}\" viewBox=\"0 0 {width} {height}\">{}</svg>",
            self.prolog, self.drawing
        )
    }
}

/// Finds how much of a square of RGBA pixels to show, from its top left, so
/// that all which differs from its far corner has even margins.
pub fn drawn_extent(pixels: &[u8], side: usize) -> Option<(usize, usize)> {
    let pixels = pixels.as_chunks::<4>().0;
    let drawn =
        || (0..pixels.len()).filter(|&at| Some(&pixels[at]) != pixels.last());
    let extent = |place: &dyn Fn(usize) -> usize| {
        let (first, last) =
            (drawn().map(place).min()?, drawn().map(place).max()?);
        Some((last + 1 + first).min(side))
    };
    Some((extent(&|at| at % side)?, extent(&|at| at / side)?))
}

/// Finds the value of one of a tag's attributes.
fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    let mut parts = tag.split(['"', '\'']);
    loop {
        let (before, value) = (parts.next()?, parts.next()?);
        let mut words =
            before.split(|c: char| c == '=' || c.is_ascii_whitespace());
        if words.rfind(|word| !word.is_empty()) == Some(name) {
            return Some(value.trim_ascii());
        }
    }
}

/// Reads a `viewBox` as a size of its shape.
fn view_box(value: &str) -> Option<(u32, u32)> {
    let words = value.split(|c: char| c == ',' || c.is_ascii_whitespace());
    let mut numbers = words.filter(|word| !word.is_empty()).skip(2);
    let mut side =
        || numbers.next()?.parse().ok().filter(|&side: &f64| side > 0.0);
    let (width, height) = (side()?, side()?);
    let scaled =
        |side: f64| ((side / width.max(height) * 2000.0) as u32).max(1);
    Some((scaled(width), scaled(height)))
}
