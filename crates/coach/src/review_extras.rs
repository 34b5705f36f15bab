//! What a review shows beside its analysis: its boards, splits and text.

use crate::split_text;
use rearrange_model::{
    Record, pasted,
    splits::{SplitsBy, splits},
};
use rearrange_ui::{Field, dom::El, elements, words};

elements! {
    /// The elements.
    pub struct Extras {
        review_leg: Field, review_leg_field: El, review_splits: El,
        review_pair: Field, review_copy: El, review_copied: El, review_share: El,
    }
}

impl Extras {
    /// Offers a choice of a game's boards, if it has several.
    pub fn offer(&self, boards: &[Record]) {
        self.review_leg_field.show(boards.len() > 1);
        self.review_leg.text("");
        for (index, board) in boards.iter().enumerate() {
            let score = board
                .ms
                .map_or("unfinished".into(), |_| words::score_of(board));
            let text = format!(
                "{}. {}: {score}",
                index + 1,
                words::rules(&board.rules)
            );
            self.review_leg
                .add("option")
                .set("value", &index.to_string())
                .text(&text);
        }
    }

    /// Shows one board's splits, and its text to copy.
    pub fn show(&self, record: &Record, by: SplitsBy) {
        let splits = splits(record, by);
        let items =
            split_text::list(&self.review_splits, &splits, is_timed(record));
        for (index, (item, split)) in items.iter().zip(splits).enumerate() {
            item.set("data-split", &index.to_string());
            item.set("data-moves", &split.moves.to_string());
            item.set("data-ms", &split.ms.to_string());
        }
        self.review_pair.set_value(&pasted::write(record));
        self.review_copied.text("");
    }
}

/// Says whether a game's moves have times, as a pasted one's have not.
pub fn is_timed(record: &Record) -> bool {
    record.moves.last().is_some_and(|made| made.ms > 0)
}
