//! The review of a game, and sharing from it.

use super::{fake::ADDRESS, *};
use crate::state::{
    review_dialog::{Findings, ReviewAction, describe_mistake},
    share_dialog::ShareAction,
};

/// Reviews a solve that is given as text.
fn review_of(text: &str) -> Tab {
    let mut tab = Tab::open("#view=speed");
    tab.fill(TextField::Solve, text);
    tab.send(Action::ReviewPasted);
    tab
}

/// Reads something of the analysis.
fn findings<T>(tab: &Tab, read: impl Fn(&Findings) -> T) -> T {
    read(&tab.model().review.as_ref().unwrap().findings)
}

#[test]
fn a_move_away_from_the_solved_board_is_a_mistake() {
    let tab = review_of("1 2 3/4 0 6/7 5 8\nULRL");
    assert_eq!(
        findings(&tab, |found| words(&describe_mistake(&found.mistakes[0]))),
        "Move 3: tile 8 right. Better: stop, as the board was solved."
    );
    assert_eq!(
        findings(&tab, |found| words(&found.summary)),
        "The player took 4 moves; the shortest solution has 2. 1 move led away from the goal."
    );
}

#[test]
fn a_replay_keeps_the_player_s_pace_and_stops_at_the_end() {
    let mut tab = Tab::on("1 2 3/4 0 6/7 5 8");
    for (key, pause) in [("w", 1000), ("d", 60_000), ("a", 0), ("a", 0)] {
        tab.keys(key);
        tab.wait(pause);
    }
    tab.send(Action::ReviewGame);
    tab.send(Action::Review(ReviewAction::PlayOrPause));
    let positions = [399, 1, 1009, 1, 4999, 1, 10_000].map(|ms| {
        tab.wait(ms);
        tab.model().review.as_ref().unwrap().position
    });
    assert_eq!(positions, [0, 1, 1, 2, 2, 3, 4]);
    assert!(tab.model().jobs().is_empty());
}

#[test]
fn closing_a_review_stops_its_analysis() {
    let mut tab = Tab::on("1 2 3/4 0 6/7 5 8");
    tab.keys("swwa");
    tab.world.solver_ms.set(Some(1000));
    tab.send(Action::ReviewGame);
    assert_has(findings(&tab, |found| words(&found.summary)), "Analysing…");
    tab.send(Action::Review(ReviewAction::Close));
    assert_eq!(std::rc::Rc::strong_count(&tab.world.searches), 1);
}

#[test]
fn a_game_without_a_score_is_shared_as_its_board() {
    let mut tab = review_of("1 2 3/4 0 6/7 5 8\nD");
    tab.send(Action::ShareReview);
    assert_has(
        words(&tab.model().share.as_ref().unwrap().note),
        "no score to beat",
    );
    tab.send(Action::Share(ShareAction::Send));
    let link = format!("{ADDRESS}#board=3x3:1,2,3,4,0,6,7,5,8&view=play");
    assert_eq!(tab.world.clipboard.take(), link);
}

#[test]
fn a_board_without_a_move_gets_no_praise() {
    let mut tab = Tab::on("1 2/0 3");
    tab.send(Action::ReviewGame);
    let summary = findings(&tab, |found| words(&found.summary));
    assert_eq!(
        summary,
        "You stopped after 0 moves; the shortest solution has 1."
    );
}
