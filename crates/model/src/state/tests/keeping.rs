//! No ordinary action destroys a game, and a failing store is reported.

use super::*;
use crate::{game::Standing, state::home::HomeAction, stored::tests::Memory};

#[test]
fn every_way_to_start_again_keeps_the_last_game_across_a_reload() {
    let mut tab = Tab::on("4 1 3/7 0 6/5 2 8");
    tab.keys("w");
    let kept = tab.state();
    let ways: [fn(&mut Tab); 4] = [
        |tab| tab.visit("#board=2x2:1,2,0,3"),
        |tab| tab.submit(TextField::Rows, "4"),
        |tab| tab.submit(TextField::Board, "1 2/0 3"),
        |tab| {
            tab.press(GameAction::Load);
            tab.send(Action::Form(FormAction::Shuffle));
            tab.press(GameAction::Scramble);
        },
    ];
    for replace in ways {
        replace(&mut tab);
        assert_eq!(tab.state().1, 0);
        tab.visit("");
        tab.press(GameAction::BackToLast);
        assert_eq!(tab.state(), kept);
    }
}

#[test]
fn a_win_outlasts_one_key_too_many_and_a_dnf_is_announced() {
    let mut tab = Tab::on("1 2 3/4 5 6/7 0 8");
    tab.keys("as");
    tab.press(GameAction::BackToLast);
    assert_eq!(tab.status(), "Your last game is back. Solved in 1 move!");
    tab.visit("#view=speed");
    tab.press(GameAction::Scramble);
    tab.advance(1);
    tab.press(GameAction::Scramble);
    assert_has(tab.status(), "The last solve is filed as a DNF.");
    tab.press(GameAction::BackToLast);
    assert_eq!(tab.model().game.standing(), Standing::Casual);
}

#[test]
fn with_all_storage_full_the_game_says_so_once_and_plays_on() {
    let mut tab = Tab::open("#view=speed");
    tab.world.local.borrow_mut().writes_left = Some(0);
    tab.world.writes_fail.set(true);
    tab.press(GameAction::Scramble);
    assert_has(tab.alert(), "blocked or full");
    tab.advance(1);
    assert!(tab.alert().is_empty() && tab.model().saving.is_failing);
    tab.finish();
    assert!(matches!(tab.times()[..], [Some(_)]));
    assert_has(
        words(&tab.model().results.fault()),
        "not saved, so export them",
    );
    tab.world.writes_fail.set(false);
    tab.send(Action::Results(
        crate::state::result_list::ResultsAction::Refresh,
    ));
    assert!(
        tab.model().results.fault().is_none()
            && tab.model().saving.unsaved.is_empty()
    );
}

#[test]
fn what_each_release_stored_opens_on_its_game() {
    for (version, board, moves) in
        [(1, "2 1 3/4 5 6/8 0 7", 131), (2, "1 2 0/4 0 3", 2)]
    {
        let mut tab = Tab::open("");
        tab.world.local.replace(Memory::sample(version));
        tab.visit("");
        assert_eq!(
            (tab.state(), tab.alert()),
            ((board.into(), moves), "".into())
        );
    }
}

#[test]
fn the_calendar_goes_back_a_month_at_a_time_and_never_past_this_one() {
    let mut tab = Tab::home(&Default::default());
    use HomeAction::{EarlierMonth, LaterMonth, Refresh};
    let firsts = [Refresh, LaterMonth, EarlierMonth, EarlierMonth, LaterMonth]
        .map(|action| {
            tab.send(Action::Home(action));
            tab.model().home.as_ref().unwrap().month[0].0.to_string()
        });
    assert_eq!(
        firsts,
        ["2026-12-01", "2026-12-01", "2026-11-01", "2026-10-01", "2026-11-01"]
    );
}
