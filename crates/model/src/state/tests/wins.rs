//! A win in Play: stars, bests, days and challenges.

use super::*;
use crate::{
    platform::Table,
    state::{share_dialog::ShareAction, win::Win},
};

const DAY_MS: f64 = 86_400_000.0;

/// Reads something of the win.
fn win<T>(tab: &Tab, read: impl Fn(&Win) -> T) -> T {
    read(tab.model().win.as_ref().unwrap())
}

#[test]
fn where_the_tutor_has_no_method_the_shortest_length_sets_the_stars() {
    let mut tab =
        Tab::open("#board=3x3:1,0,3,8,2,4,7,6,5&goal=spiral&view=play");
    tab.world.solver_ms.set(Some(500));
    tab.keys("adw");
    assert!(win(&tab, |win| win.stars().is_none()));
    tab.wait(500);
    assert_eq!(
        (tab.stars(), tab.cues().pop()),
        (2, Some(Cue::RevealWin { takes_focus: true }))
    );
}

#[test]
fn an_unaided_new_game_is_a_result_and_only_a_better_one_is_a_personal_best() {
    let mut tab = Tab::open("#new=3x3");
    tab.finish();
    assert_eq!(
        win(&tab, |win| words(&win.personal_best)),
        "New personal best!"
    );
    tab.import(&results_file([Some(3)]));
    tab.press(GameAction::Scramble);
    tab.finish();
    assert_has(win(&tab, |win| words(&win.shortest)), "no shorter way");
    assert_eq!(win(&tab, |win| words(&win.personal_best)), "");
    assert_eq!(tab.world.keys(Table::Results).len(), 3);
    assert!(
        !tab.world
            .local
            .borrow()
            .entries
            .keys()
            .any(|key| key.contains("result"))
    );
}

#[test]
fn a_day_keeps_its_first_score_and_days_in_a_row_are_a_streak() {
    let mut tab = Tab::open("");
    for (days_later, streak) in [(0.0, 1), (1.0, 2), (2.0, 1)] {
        tab.world.ms.set(tab.world.ms.get() + days_later * DAY_MS);
        tab.visit("#daily");
        tab.finish();
        assert_eq!(
            win(&tab, |win| (win.streak, win.comparison.clone())),
            (Some(streak), None)
        );
    }
    tab.press(GameAction::Retry);
    tab.advance(1);
    tab.wait(500);
    tab.finish();
    assert_has(
        win(&tab, |win| words(&win.comparison)),
        "The day's score is your first",
    );
    assert_eq!(tab.world.keys(Table::Results), [""; 0]);
}

#[test]
fn a_friend_s_win_is_set_beside_the_sender_s() {
    let mut sender = Tab::open(EASY);
    sender.keys("ad");
    sender.finish();
    sender.send(Action::ShareWin);
    sender.send(Action::Share(ShareAction::Send));
    let mut friend = Tab::open(&sender.world.clipboard.take());
    for (detour, outcome) in
        [("", "You beat both!"), ("ad", "A tie!"), ("adad", "Try again to")]
    {
        friend.keys(detour);
        friend.finish();
        let expected =
            format!("Your friend: 6 moves in 0.0 seconds. {outcome}");
        assert_has(win(&friend, |win| words(&win.comparison)), &expected);
        friend.press(GameAction::Retry);
    }
}

#[test]
fn a_photo_is_shared_only_when_asked_for_and_shrunk_to_fit() {
    let mut tab = Tab::open(EASY);
    tab.upload_photo("varied");
    tab.finish();
    tab.send(Action::ShareWin);
    let lengths = [false, true, false].map(|is_included| {
        tab.send(Action::Share(ShareAction::IncludePhoto(is_included)));
        tab.model().share.as_ref().unwrap().link.len()
    });
    assert!(matches!(lengths, [..200, 5000..16_384, ..200]), "{lengths:?}");
}

#[test]
fn a_long_link_has_no_long_run_comes_with_a_warning_and_opens() {
    let mut tab = Tab::open(EASY);
    tab.keys(&"ad".repeat(200));
    tab.upload_photo("varied");
    tab.finish();
    tab.send(Action::ShareWin);
    for (has_photo, warning) in
        [(false, ""), (true, "too long for Telegram and Discord")]
    {
        tab.send(Action::Share(ShareAction::IncludePhoto(has_photo)));
        let model = tab.model();
        let share = model.share.as_ref().unwrap();
        let runs = share.link.split(|c: char| {
            !c.is_ascii_alphanumeric() && !"+/=-_".contains(c)
        });
        assert!(runs.map(str::len).max() < Some(300) && share.link.len() > 600);
        assert_eq!(
            (
                words(&share.warning()).is_empty(),
                words(&share.warning()).contains(warning)
            ),
            (!has_photo, true)
        );
        assert_eq!(
            Tab::open(&share.link)
                .model()
                .game
                .kind
                .challenge()
                .unwrap()
                .record
                .moves
                .len(),
            404
        );
    }
}

#[test]
fn a_link_to_this_computer_or_for_discord_is_warned_of() {
    let warning = |link: &str| words(&crate::link::outgoing::warning(link));
    for host in [
        "127.0.0.1:8000",
        "localhost",
        "game.localhost:80",
        "[::1]:8000",
        "0.0.0.0",
    ] {
        assert_has(
            warning(&format!("http://{host}/game.html")),
            "works only here",
        );
    }
    assert_eq!(warning("https://localhost.example.org/127.0.0.1"), "");
    assert_has(
        warning(&format!("https://example.org/#{}", "1,".repeat(1000))),
        "too long for Discord",
    );
}

#[test]
fn a_friend_s_replay_cannot_be_shared_as_one_s_own() {
    let mut tab = Tab::open(
        include_str!("../../../../../tests/data/v2/challenge.txt").trim(),
    );
    tab.finish();
    tab.send(Action::WatchFriend);
    tab.send(Action::ShareReview);
    assert!(tab.model().review.is_some() && tab.model().share.is_none());
}
