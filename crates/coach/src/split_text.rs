//! Lists splits.

use rearrange_model::splits::{Part, Split, SplitsBy};
use rearrange_ui::{
    dom::El,
    words::{count, seconds},
};

/// Fills a list with some splits, and gives each one's item.
pub fn list(list: &El, splits: &[Split], is_timed: bool) -> Vec<El> {
    list.text("");
    let item = |split: &Split| {
        let (item, moves) = (list.add("div"), count(split.moves, "move"));
        let time =
            if is_timed { seconds(split.ms) + " s, " } else { String::new() };
        item.add("dt").text(&name(split.part));
        item.add("dd").text(&(time + &moves));
        item
    };
    splits.iter().map(item).collect()
}

/// Names a part of a solve.
pub fn name(part: Part) -> String {
    match part {
        Part::Stage(SplitsBy::Rows, at) => format!("Row {}", at + 1),
        Part::Stage(SplitsBy::Fringe, at) => format!("Fringe {}", at + 1),
        Part::Board(side) => format!("{side}×{side}"),
    }
}
