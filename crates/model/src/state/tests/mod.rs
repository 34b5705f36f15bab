//! What a player can do, tested on the model with a fake platform.

mod backups;
mod fake;
mod help;
mod journey;
mod keeping;
mod nothing_is_lost;
mod obeying;
mod pictures;
mod playing;
mod pushes;
mod results;
mod reviews;
mod saved_games;
mod setting_up;
mod solve_page;
mod tab;
mod tutor;
mod wins;

use super::{
    Action, Cue,
    command::Command,
    form::{FormAction, TextField},
    setting::Setting,
};
use crate::{
    game::{GameAction, HelpKind, Input},
    settings::View,
};
use tab::{Tab, words};

/// A board in Play that the method solves in 4 moves, as does the shortest way.
const EASY: &str = "#board=3x3:0,2,3,1,5,6,4,7,8&view=play";
const SOLVED: &str = "1 2 3/4 5 6/7 8 0";
const UNDO: GameAction = GameAction::Input(Input::Undo);
const HINT: GameAction = GameAction::Ask(HelpKind::Hint);

/// Asserts that some text holds a part.
#[track_caller]
fn assert_has(text: String, part: &str) {
    assert!(text.contains(part), "{part:?} is not in {text:?}");
}

/// Makes a file of 3x3 results with some times, and none for a DNF.
fn results_file(times: impl IntoIterator<Item = Option<u32>>) -> String {
    let result = |(index, ms): (usize, _)| {
        serde_json::json!({
            "id": format!("r{index}"), "date": index, "ms": ms,
            "board": "1 2 3/4 0 6/7 5 8", "moves": "D U2 L", "times": [0, 1, 2, 3],
        })
    };
    let results: Vec<_> = times.into_iter().enumerate().map(result).collect();
    let results = serde_json::to_string(&results).unwrap();
    format!(
        r#"{{"format":"rearrange-results","version":1,"results":{results}}}"#
    )
}
