//! Puts what the game reports into sentences. Play's are for a child.

use rearrange_model::{
    GameGoal,
    game::{Aid, Need, News, Occasion, Purpose, Refusal, Situation},
    lessons,
    link::LinkError,
    settings::View,
};
use rearrange_ui::{
    dom,
    words::{self, count, seconds},
};

pub const NO_PART: &str =
    "Part of the game could not load: check the connection and try again.";
pub const UNRANKED: &str =
    "This solve no longer counts: Scramble starts one that does.";
pub const DNF_FILED: &str = " The ranked solve is filed as a DNF.";
pub const LAST_DNF_FILED: &str = " The last solve is filed as a DNF.";
pub const DAY_TO_COME: &str =
    "That day has not come yet, so this is today's puzzle.";
pub const PHOTO_LOST: &str =
    "The link was cut short and lost its photo, so the tiles show numbers.";
pub const PAIR_SET: &str =
    "The text holds two boards: the first is set, and the second is its goal.";
const NOT_LOADED: &str = "Press Load Puzzle to start.";

/// Words a piece of news.
pub fn news(news: News, view: View) -> String {
    let is_play = view == View::Play;
    let text = match news {
        News::Situation(now) => return situation(now, view),
        News::Scrambled if is_play => {
            return situation(Situation::UnderWay, view);
        }
        News::Scrambled => "Scrambled: the clock starts with your first move.",
        News::Returned(now) => {
            return format!("Your last game is back. {}", situation(now, view));
        }
        News::FalseClaim => "It is not solved: here are the tiles.",
        News::Shuffling => "Shuffling…",
        News::Moved(slide) => {
            return format!(
                "Tile {} {}.",
                slide.tile,
                words::way(slide.direction)
            );
        }
        News::Choose(tile) => return format!("Choose a hole for tile {tile}."),
        News::Picked(0) => "Now tap the tile to swap the hole with.",
        News::Picked(tile) => {
            return format!("Now tap the square to swap tile {tile} with.");
        }
        News::Cancelled => "Cancelled.",
        News::KeysUse(row, column) => {
            let (row, column) = (row + 1, column + 1);
            return format!(
                "The keys use the hole in row {row}, column {column}."
            );
        }
        News::NothingToUndo => "There is no move to undo.",
        News::NothingToRedo => "There is no move to redo.",
        News::NothingToSolve if is_play => {
            "Every tile is home: press New game."
        }
        News::NothingToSolve => "Every tile is home: mix them to play.",
        News::Seeking => "Looking for the shortest way…",
        News::Helping { purpose, next, left, optimal } => {
            let (next, left) = (words::slide(next), count(left, "move"));
            let proof = match (is_play, optimal) {
                (true, _) => "",
                (_, true) => " (proved shortest)",
                (_, false) => " (best found, not proved)",
            };
            return match purpose {
                Purpose::Hint => format!("Slide {next}: {left} left{proof}."),
                Purpose::Solve => {
                    format!("Playing a solution of {left}{proof}.")
                }
                Purpose::Steps => {
                    format!("The list solves it in {left}{proof}.")
                }
            };
        }
        News::Paused => "Paused: press Step or Play.",
        News::Stopped => "Stopped: the board is yours.",
    };
    text.into()
}

/// Words a refusal, in a game with some goal.
pub fn refusal(refusal: Refusal, goal: &GameGoal) -> String {
    match refusal {
        Refusal::NotLoaded => NOT_LOADED.into(),
        Refusal::Unsolvable(why) => {
            let ([a, b], goal) = (why.tiles(), words::goal(goal));
            let or =
                why.reachable().next().map_or("", |_| ", or use another goal");
            format!(
                "This board cannot be solved for the {goal} goal: swap {a} and {b}{or}."
            )
        }
        Refusal::Stuck { tile, need, .. } => {
            let advice = match need {
                Need::HoleBeside => "choose a tile beside a hole",
                Need::HoleInLine => "choose one in line with a hole",
                Need::DragTowardHole => "drag it toward a hole",
            };
            format!("Tile {tile} cannot move: {advice}.")
        }
    }
}

/// Names what a game is played for. A lesson's title follows this.
pub fn occasion(occasion: &Occasion) -> String {
    match occasion {
        Occasion::Free => String::new(),
        Occasion::Daily(day) if *day == dom::today() => "Today's puzzle".into(),
        Occasion::Daily(day) => {
            format!("The puzzle of {}", words::day(*day, true))
        }
        Occasion::Challenge(sent) => {
            format!("Beat {}", words::score(sent.moves, sent.ms))
        }
        Occasion::Lesson(at) => {
            format!("Lesson {} of {}: ", at + 1, lessons::COUNT)
        }
        Occasion::Practice => "Practice".into(),
    }
}

/// Says why a link cannot be followed.
pub fn link_error(error: &LinkError) -> String {
    let cause = match error {
        LinkError::Goal => {
            "Its goal is not rows, hole-first, snake, spiral or a board of its size."
        }
        LinkError::View => "Its view is not play, speed or classic.",
        LinkError::Size => "Its size is not from 2x2 to 32x32.",
        LinkError::Date => "Its date is not one like 2027-01-31.",
    };
    format!("{}{cause}", words::LINK_DAMAGED)
}

/// Says how things stand, and what to do next.
fn situation(situation: Situation, view: View) -> String {
    let text = match (situation, view) {
        (Situation::Placeholders, _) => NOT_LOADED,
        (Situation::InOrder, View::Play) => "Press New game to mix the tiles.",
        (Situation::InOrder, View::Speed) => {
            "Press Scramble or Space to start."
        }
        (Situation::InOrder, _) => {
            "Press Shuffle or Scramble to mix the tiles."
        }
        (Situation::UnderWay, View::Play) => {
            "Tap tiles to slide them, until each is in its place."
        }
        (Situation::UnderWay, _) => "Slide the tiles back into order.",
        (Situation::Blindfold { is_blank: false }, _) => {
            "The clock is running. The tiles go blank at your first move."
        }
        (Situation::Blindfold { .. }, _) => {
            "Press Enter when you think it is solved."
        }
        (Situation::Unsolvable, _) => {
            "This board cannot be solved until two tiles are swapped."
        }
        (Situation::Editing { is_solvable: true }, _) => {
            "Tap two squares to swap them. This board can be solved."
        }
        (Situation::Editing { is_solvable: false }, _) => {
            "Tap two squares to swap them. This board cannot be solved."
        }
        (Situation::Won { moves, ranked_ms, aid }, _) => {
            let time = |ms| format!(" Your time is {} s.", seconds(ms));
            let time = ranked_ms.filter(|_| view != View::Play).map(time);
            let credit = match aid {
                Aid::None => "!".into(),
                Aid::Hints => ", with help.".into(),
                Aid::Solver(all) if all == moves => ", played by Solve.".into(),
                Aid::Solver(some) => {
                    format!(", {some} of them played by Solve.")
                }
            };
            let moves = count(moves, "move");
            return format!(
                "Solved in {moves}{credit}{}",
                time.unwrap_or_default()
            );
        }
    };
    text.into()
}
