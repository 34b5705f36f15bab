//! What each lesson says before it, and after.

use rearrange_model::lessons::COUNT;

const TEXTS: [[&str; 2]; COUNT] = [
    [
        "Tap a tile beside the hole, and it slides in. In a square of four, the \
         tiles can only go round in a circle. Every puzzle ends this way.",
        "Well done! Going round and round is how every puzzle ends.",
    ],
    [
        "A tile can only slide into the hole. So get the hole in front of the \
         tile, by sliding other tiles. Slide the tile, and go round it again.",
        "Well done! Hole in front, slide, go round: that moves any tile.",
    ],
    [
        "The last tile of a row cannot go in without pushing its neighbour out. \
         So the last two always go in together.",
        "Well done! Park one, bring the other under it, slide both in.",
    ],
    [
        "Two rows leave no room to finish one of them first. Do them a column at \
         a time from the left, with the same trick turned on its side.",
        "Well done! The last two rows go column by column, from the left.",
    ],
    [
        "Now put it all together: the top row, then the left column, then the \
         circle. Turn Show moves off to test yourself.",
        "You solved a whole 3×3!",
    ],
    [
        "A bigger board has one more row and column. If the last tile of a line \
         comes too early, it blocks its partner: move it out of the way first.",
        "You solved a 4×4! Any size works the same way. Press New game to try it alone.",
    ],
];

/// Gives what a lesson is about.
pub fn introduction(lesson: usize) -> &'static str {
    TEXTS.get(lesson).map_or("", |texts| texts[0])
}

/// Gives what to take away from a lesson.
pub fn conclusion(lesson: usize) -> &'static str {
    TEXTS.get(lesson).map_or("", |texts| texts[1])
}
