//! Puts what the game reports into sentences.

use rearrange_play::{
    game::{Aid, Need, News, Purpose, Refusal, Situation},
    link::LinkError,
};
use rearrange_ui::words::{self, count, seconds};

pub const NO_PART: &str =
    "Part of the game could not load: check the connection and try again.";
pub const UNRANKED: &str =
    "This solve no longer counts: Scramble starts one that does.";
pub const DNF_FILED: &str = " The ranked solve is filed as a DNF.";
const NOT_LOADED: &str = "Press Load Puzzle to start.";

/// Words a piece of news.
pub fn news(news: News) -> String {
    let text = match news {
        News::Situation(now) => return situation(now),
        News::Scrambled => "Scrambled: the clock starts with your first move.",
        News::Returned(now) => {
            return format!("Your last game is back. {}", situation(now));
        }
        News::Shuffling => "Shuffling…",
        News::Moved(slide) => {
            return format!(
                "Tile {} {}.",
                slide.tile,
                words::way(slide.direction)
            );
        }
        News::Choose(tile) => return format!("Choose a hole for tile {tile}."),
        News::Cancelled => "Cancelled.",
        News::KeysUse(row, column) => {
            let (row, column) = (row + 1, column + 1);
            return format!(
                "The keys use the hole in row {row}, column {column}."
            );
        }
        News::NothingToUndo => "There is no move to undo.",
        News::NothingToRedo => "There is no move to redo.",
        News::NothingToSolve => "Every tile is home: shuffle to play.",
        News::Seeking => "Looking for the shortest way…",
        News::Helping { purpose, next, left, optimal } => {
            let (next, left) = (words::slide(next), count(left, "move"));
            let proof = if optimal {
                "proved shortest"
            } else {
                "best found, not proved"
            };
            return match purpose {
                Purpose::Hint => {
                    format!("Slide {next}: {left} left ({proof}).")
                }
                Purpose::Solve => {
                    format!("Playing a solution of {left} ({proof}).")
                }
            };
        }
        News::Paused => "Paused: press Step or Play.",
        News::Stopped => "Stopped: the board is yours.",
    };
    text.into()
}

/// Words a refusal.
pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::NotLoaded => NOT_LOADED.into(),
        Refusal::Unsolvable(why) => {
            let [a, b] = why.tiles();
            format!(
                "This board cannot be solved, as no sliding can exchange just \
                 two tiles: swap {a} and {b} to mend it."
            )
        }
        Refusal::Stuck { tile, need, .. } => {
            let advice = match need {
                Need::HoleBeside => "choose a tile beside a hole",
                Need::HoleInLine => "no hole is in its row or column",
                Need::DragTowardHole => "drag it toward a hole",
            };
            format!("Tile {tile} cannot move: {advice}.")
        }
    }
}

/// Says why a link cannot be followed.
pub fn link_error(error: &LinkError) -> String {
    match error {
        LinkError::Board(error) => format!("The link is damaged. {error}"),
        LinkError::Goal => "The link is damaged. Its goal is none of rows, \
                            hole-first, snake and spiral."
            .into(),
    }
}

/// Says how things stand, and what to do next.
fn situation(situation: Situation) -> String {
    let text = match situation {
        Situation::Placeholders => NOT_LOADED,
        Situation::InOrder => "Press Shuffle or Scramble to mix the tiles.",
        Situation::UnderWay => "Slide the tiles back into order.",
        Situation::Unsolvable => {
            "This board cannot be solved until two tiles are swapped."
        }
        Situation::Won { moves, ranked_ms, aid } => {
            let time = |ms| format!(" Your time is {} s.", seconds(ms));
            let time = ranked_ms.map(time).unwrap_or_default();
            let credit = match aid {
                Aid::None => "!".into(),
                Aid::Hints => ", with hints.".into(),
                Aid::Solver(all) if all == moves => ", played by Solve.".into(),
                Aid::Solver(some) => {
                    format!(", {some} of them played by Solve.")
                }
            };
            return format!("Solved in {}{credit}{time}", count(moves, "move"));
        }
    };
    text.into()
}
