//! Play's own rules: Pause, the cost of hints, fresh drawings, the sheet and the day.

use super::*;
use crate::{
    board_state::Pieces,
    picture::Theme,
    state::{
        gallery::GalleryAction, setting::Setting, share_dialog::ShareAction,
    },
};

const HINT: GameAction = GameAction::Ask(HelpKind::Hint);

fn best(tab: &Tab) -> String {
    words(&tab.model().win.as_ref().unwrap().personal_best)
}

#[test]
fn pause_stops_the_clock_and_hides_the_board_through_a_reload() {
    let mut tab = Tab::open("#new=3x3");
    tab.advance(1);
    tab.press(GameAction::Pause);
    let (state, clock) = (tab.state(), tab.model().game.clock);
    tab.keys("wasd");
    tab.wait(5000);
    tab.visit("");
    assert_eq!((tab.state(), tab.model().game.clock), (state, clock));
    assert_eq!(tab.model().board().pieces, Pieces::Blank);
    tab.press(GameAction::Refresh);
    assert!(tab.model().game.clock.is_running());
    tab.finish();
    assert_eq!(best(&tab), "A game with a break cannot be a personal best.");
}

#[test]
fn the_win_says_that_undo_ruled_out_a_best() {
    let mut tab = Tab::open("#new=3x3");
    tab.advance(1);
    tab.press(UNDO);
    tab.finish();
    assert_eq!(best(&tab), "A game with Undo cannot be a personal best.");
}

#[test]
fn up_to_three_hints_cost_one_star_and_asking_twice_counts_once() {
    for (hints, stars) in [(0, 3), (1, 2), (3, 2), (4, 1)] {
        let mut tab = Tab::open("#level=12");
        for _ in 0..hints {
            tab.press(HINT);
            tab.press(HINT);
            tab.advance(1);
            tab.visit("");
        }
        tab.finish();
        assert_eq!(tab.stars(), stars);
    }
}

#[test]
fn a_win_brings_another_drawing_until_the_player_chooses_one() {
    let mut tab = Tab::open("#new=2x2&drawing=owl");
    let after_win = |tab: &mut Tab| {
        tab.finish();
        tab.press(GameAction::Scramble);
        tab.model().gallery.theme().kind()
    };
    tab.press(GameAction::Scramble);
    assert_eq!(tab.model().gallery.theme().kind(), "owl");
    assert_eq!([after_win(&mut tab), after_win(&mut tab)], ["canal", "desert"]);
    tab.send(Action::Gallery(GalleryAction::Choose(Theme::default())));
    tab.visit("#new=2x2&drawing=owl");
    assert_eq!(after_win(&mut tab), "balloon");
    tab.send(Action::Set(Setting::VaryPicture(true)));
    assert_eq!(after_win(&mut tab), "reef");
}

#[test]
fn the_sheet_opens_for_a_photo_and_closes_at_the_first_move() {
    let mut tab = Tab::open("#photo");
    tab.upload_photo("varied");
    assert!(tab.model().sheet.is_open);
    tab.advance(1);
    assert!(!tab.model().sheet.is_open);
}

#[test]
fn today_s_board_through_a_friend_s_link_is_the_daily_and_has_a_text_to_share()
{
    let mut friend = Tab::open("#daily");
    friend.finish();
    friend.send(Action::ShareWin);
    let link = friend.model().share.as_ref().unwrap().link.to_string();
    let mut tab = Tab::open(&link[link.find('#').unwrap()..]);
    let moves = tab.finish();
    assert_eq!(Tab::home(&tab.world).model().home.as_ref().unwrap().streak, 1);
    tab.send(Action::ShareWin);
    tab.send(Action::Share(ShareAction::CopyDay));
    let stars = ["★☆☆", "★★☆", "★★★"][tab.stars() - 1];
    let text = tab.world.clipboard.take();
    assert_has(
        text.clone(),
        &format!("2026-12-25: {stars} {moves} moves in 0:0"),
    );
    assert!(
        text.ends_with(
            "1 day in a row.\nhttps://example.org/game.html#daily=2026-12-25"
        ),
        "{text}"
    );
}
