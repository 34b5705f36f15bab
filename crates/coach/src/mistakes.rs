//! Lists a review's mistakes, a page at a time.

use crate::review_text;
use rearrange_model::review::Mistake;
use rearrange_ui::{dom::El, elements};

/// The mistakes listed at first, and added by each press for more.
const PAGE: usize = 250;

elements! {
    /// The list, and its button for more.
    pub struct Elements { review_mistakes: El, more_mistakes: El }
}

/// The rows that are listed.
pub struct MistakeList {
    pub ui: &'static Elements,
    /// Each row, with the position that its mistake was made in.
    rows: Vec<(usize, El)>,
    room: usize,
}

impl MistakeList {
    /// Starts with no row.
    pub fn new() -> Self {
        Self { ui: Elements::find(), rows: Vec::new(), room: PAGE }
    }

    /// Lists the first of some mistakes, and keeps the rows that stay.
    ///
    /// An analysis runs backward, so until it is done the last ones are
    /// listed, which hold still.
    pub fn show(&mut self, mistakes: &[Mistake], is_done: bool) {
        let spare = mistakes.len().saturating_sub(self.room);
        let mistakes = &mistakes[if is_done { 0 } else { spare }..];
        let mut old = std::mem::take(&mut self.rows).into_iter().peekable();
        for mistake in mistakes.iter().take(self.room) {
            let kept = old.next_if(|row| row.0 == mistake.position);
            self.rows.push(kept.unwrap_or_else(|| {
                let (row, next) =
                    (new_row(mistake), old.peek().map(|row| &**row.1.0));
                let _ = self.ui.review_mistakes.0.insert_before(&row.0, next);
                (mistake.position, row)
            }));
        }
        old.for_each(|row| row.1.0.remove());
        self.ui.more_mistakes.show(mistakes.len() > self.room);
    }

    /// Makes room for another page.
    pub fn widen(&mut self) {
        self.room += PAGE;
    }

    /// Empties the list.
    pub fn clear(&mut self) {
        self.room = PAGE;
        self.show(&[], true);
    }
}

/// Makes a mistake's row.
fn new_row(mistake: &Mistake) -> El {
    let row = El::new("li");
    row.set("data-mistake", &(mistake.position + 1).to_string());
    row.add("button")
        .set("type", "button")
        .text(&review_text::mistake(mistake));
    row
}
