//! Puts a win into plain words.

use rearrange_model::{
    Record, challenge::Challenge, daily::Score, game::Occasion, stored::Store,
};
use rearrange_ui::{
    seam::Win,
    words::{self, count},
};

/// Says what earned the stars, or what would earn more.
pub fn verdict(stars: u8, par_halves: usize, was_aided: bool) -> String {
    match stars {
        _ if was_aided => {
            "Solved with help. Try it alone for more stars.".into()
        }
        3 => "Brilliant!".into(),
        2 => format!(
            "Three stars take {} or fewer.",
            count(par_halves / 2, "move")
        ),
        _ => format!("Two stars take {} or fewer.", count(par_halves, "move")),
    }
}

/// Gives the length of the shortest solution.
pub fn shortest(length: usize, record: &Record) -> String {
    let own =
        if length == record.moves.len() { ", just like yours" } else { "" };
    format!("The shortest way has {}{own}.", count(length, "move"))
}

/// Names the records that a win has set: for time, and for moves.
pub fn best(beaten: (bool, bool)) -> &'static str {
    match beaten {
        (true, true) => "New personal best!",
        (true, false) => "New personal best: your fastest!",
        (false, true) => "New personal best: your fewest moves!",
        (false, false) => "",
    }
}

/// Sets a win beside the friend's game, or beside the day's own score.
pub fn occasion(win: &Win, store: &dyn Store) -> String {
    let own = (win.record.moves.len(), win.record.ms.unwrap_or(0));
    match &win.occasion {
        Occasion::Challenge(sent) => {
            let theirs = (sent.moves, sent.ms);
            let was_aided = Challenge::from_link(&sent.link)
                .is_ok_and(|whole| whole.was_aided);
            let help = if was_aided { ", with help" } else { "" };
            let outcome = match (own.0 < theirs.0, own.1 < theirs.1) {
                _ if win.was_aided => "",
                (true, true) => " You beat both!",
                (true, false) => " You made fewer moves!",
                (false, true) => " You were faster!",
                (false, false)
                    if own == theirs
                        || (own.0 == theirs.0 && theirs.1 == 0) =>
                {
                    " A tie!"
                }
                (false, false) => " Try again to beat that.",
            };
            format!(
                "Your friend: {}{help}.{outcome}",
                words::score(sent.moves, sent.ms)
            )
        }
        Occasion::Daily(day) => match Score::of(*day, store) {
            Some(first) if (first.moves, first.ms) == own => String::new(),
            Some(first) => format!(
                "The day's score is your first: {}.",
                words::score(first.moves, first.ms)
            ),
            None => "The day's score could not be saved.".into(),
        },
        _ => String::new(),
    }
}
