//! Games that are kept, in one tab and in two.

use super::*;
use crate::{
    Mode,
    daily::{Day, Score},
    game::{Phase, saved},
    platform::Table,
    state::home::HomeAction,
    stored::{Store, tests::Memory},
};

const MIXED: &str = "2 1 3/4 5 6/8 7 0";
const CHALLENGE: &str =
    include_str!("../../../../../tests/data/v2/challenge.txt");
const CHRISTMAS: Day = Day(20_812);

/// Gives the moves of the game for Continue, and of each other one, on the home screen.
fn unfinished(home: &Tab) -> (Option<usize>, Vec<usize>) {
    let model = home.model();
    let home = model.home.as_ref().unwrap();
    (
        home.latest.as_ref().map(|it| it.moves),
        home.others.iter().map(|it| it.moves).collect(),
    )
}

/// Does the same on a home screen that is opened beside a tab.
fn listed(tab: &Tab) -> (Option<usize>, Vec<usize>) {
    unfinished(&Tab::home(&tab.world))
}

/// Takes the hole round the last corner, for so many moves.
fn circle(tab: &mut Tab, moves: usize) {
    tab.keys(&"sdwa".chars().cycle().take(moves).collect::<String>());
}

#[test]
fn a_daily_a_challenge_and_a_lesson_each_reopen_from_their_link_after_other_games()
 {
    for link in ["#daily", CHALLENGE.trim(), "#learn"] {
        let mut tab = Tab::open(link);
        tab.advance(1);
        tab.wait(5000);
        tab.send(Action::Hide);
        let kept = (tab.state(), tab.model().game.clock.read(0.0), tab.look());
        for is_won in [false, true, false] {
            tab.visit("#new=3x3");
            tab.advance(if is_won { 99 } else { 1 });
        }
        tab.visit(link);
        assert_eq!(
            (tab.state(), tab.model().game.clock.read(0.0), tab.look()),
            kept
        );
        assert_eq!(listed(&tab), (Some(1), vec![1, 1]));
    }
}

#[test]
fn a_finished_daily_opens_on_its_win_with_its_picture_and_is_not_listed() {
    let mut tab = Tab::open("#daily");
    tab.upload_photo("varied");
    let moves = tab.finish();
    for _ in 0..3 {
        tab.visit("#new=3x3");
        tab.finish();
    }
    assert_eq!(listed(&tab), (None, vec![]));
    tab.visit("#daily");
    assert_eq!(
        (tab.state().1, tab.model().gallery.theme().kind()),
        (moves, "own")
    );
    assert!(tab.model().win.is_some());
    assert_eq!(
        saved::ids(&*tab.world.local.borrow()).len(),
        2,
        "the daily, and the last game"
    );
}

#[test]
fn a_choice_of_picture_or_of_no_tutor_outlasts_a_reload() {
    let mut tab = Tab::open("#learn");
    tab.upload_photo("varied");
    tab.send(Action::Set(Setting::ToggleTutor));
    tab.visit("");
    assert!(
        !tab.model().game.is_taught()
            && tab.model().gallery.own_photo().is_some()
    );
}

#[test]
fn a_board_that_was_set_is_kept_once_and_a_correction_takes_its_place() {
    let mut tab = Tab::on("1 2 3/4 5 6/0 8 7");
    tab.send(Action::Form(FormAction::Mend));
    for _ in 0..3 {
        tab.set_board("1 2/0 3");
        tab.press(GameAction::Scramble);
    }
    assert_eq!(listed(&tab), (Some(0), vec![0, 0]));
}

#[test]
fn a_restart_in_speed_is_kept_only_as_the_last_game() {
    let mut tab = Tab::open("#new=3x3");
    tab.advance(3);
    tab.visit("#view=speed");
    for moves in [1, 1, 2] {
        tab.press(GameAction::Scramble);
        tab.advance(moves);
    }
    assert_eq!(listed(&tab), (Some(2), vec![3]));
    tab.visit("");
    tab.press(GameAction::BackToLast);
    assert_eq!(tab.state().1, 1);
}

#[test]
fn games_can_be_removed_and_brought_back_and_a_removed_one_s_link_says_so() {
    let mut tab = Tab::open("");
    for moves in 1..=4 {
        tab.set_board(MIXED);
        circle(&mut tab, 100 * moves);
    }
    let (mut home, before) =
        (Tab::home(&tab.world), tab.world.local.borrow().entries.clone());
    let id = home.model().home.as_ref().unwrap().others[1].id.unwrap();
    home.send(Action::Home(HomeAction::RemoveGame(id)));
    assert_eq!(unfinished(&home), (Some(400), vec![300, 100]));
    home.send(Action::Home(HomeAction::RemoveAllGames));
    assert_eq!(unfinished(&home), (Some(400), vec![]));
    home.send(Action::Home(HomeAction::BringGamesBack));
    assert_eq!(tab.world.local.borrow().entries, before);
    home.send(Action::Home(HomeAction::RemoveGame(id)));
    tab.visit(&format!("#game={id}"));
    assert_has(tab.alert(), "finished or removed");
}

#[test]
fn a_tab_that_comes_back_into_view_catches_up_before_it_takes_a_move() {
    let mut older = Tab::on(MIXED);
    circle(&mut older, 4);
    older.send(Action::Hide);
    circle(&mut older.another(), 60);
    older.send(Action::Show);
    circle(&mut older, 1);
    assert_eq!(listed(&older), (Some(65), vec![]));
}

#[test]
fn one_game_played_on_in_two_ways_is_two_games_and_new_game_discards_neither() {
    let mut older = Tab::on(MIXED);
    circle(&mut older, 4);
    let (mut newer, mut oldest) = (older.another(), older.another());
    circle(&mut newer, 59);
    circle(&mut older, 1);
    assert_eq!(listed(&older), (Some(5), vec![63]));
    oldest.press(GameAction::Scramble);
    assert_eq!(listed(&older), (Some(0), vec![5, 63]));
}

#[test]
fn two_tabs_that_finish_one_game_of_fewest_moves_have_a_result_each() {
    let mut first = Tab::open("#view=speed");
    first.send(Action::Set(Setting::Mode(Mode::FewestMoves)));
    first.press(GameAction::Scramble);
    first.advance(1);
    let mut second = first.another();
    first.finish();
    second.finish();
    assert_eq!(second.times().len(), 2);
    assert_eq!(second.alert(), "");
}

#[test]
fn settings_show_in_another_tab_but_its_view_stays() {
    let mut first = Tab::open("#view=play");
    let mut second = Tab::open_in(&first.world, "#view=classic");
    first.send(Action::Set(Setting::HideClock(true)));
    first.upload_photo("varied");
    second.send(Action::StoreChanged(Some("rearrange.settings".into())));
    assert_eq!(
        (second.look(), second.model().settings.view),
        (first.look(), View::Classic)
    );
    assert!(second.model().settings.hide_clock);
}

#[test]
fn a_score_a_setting_and_games_that_met_full_storage_are_saved_later() {
    let mut tab = Tab::open("#daily");
    tab.world.local.borrow_mut().writes_left = Some(0);
    tab.finish();
    tab.send(Action::Set(Setting::Sound(true)));
    for moves in 1..=3 {
        tab.set_board(MIXED);
        circle(&mut tab, moves);
    }
    tab.world.local.borrow_mut().writes_left = None;
    tab.send(Action::Hide);
    tab.visit("");
    assert!(
        Score::of(CHRISTMAS, &*tab.world.local.borrow()).is_some()
            && tab.model().settings.sound
    );
    assert_eq!(listed(&tab).0, Some(3));
    assert_eq!(listed(&tab).1.iter().sum::<usize>(), 3);
}

#[test]
fn a_day_counts_if_it_was_opened_before_midnight_and_the_home_screen_moves_on()
{
    let hours = |count: f64| count * 3_600_000.0;
    for (opened, is_on_time) in [(11.97, true), (12.01, false)] {
        let mut tab = Tab::open("");
        tab.world.ms.set(hours(opened));
        tab.visit("#daily=2026-12-25");
        tab.world.ms.set(hours(12.02));
        tab.visit("");
        tab.finish();
        assert_eq!(
            Score::of(CHRISTMAS, &*tab.world.local.borrow())
                .unwrap()
                .is_on_time,
            is_on_time
        );
    }
    let mut tab = Tab::open("#daily");
    tab.press(HINT);
    tab.finish();
    let mut home = Tab::home(&tab.world);
    let today = |home: &Tab| home.model().home.as_ref().unwrap().today_score;
    assert_has(
        words(&crate::text::names::day_score(today(&home).unwrap())),
        "with help",
    );
    home.world.ms.set(hours(12.0));
    home.wait(1000);
    assert_eq!(today(&home), None);
}

#[test]
fn what_an_older_release_set_aside_as_too_new_is_read_back() {
    let mut tab = Tab::open("");
    for (key, text) in
        Memory::sample(2).entries.iter().filter(|it| !it.0.contains(".day."))
    {
        tab.world
            .local
            .borrow_mut()
            .set(&format!("rearrange.aside.7.{key}"), text)
            .unwrap();
    }
    tab.upload_photo("varied");
    let photo = tab.world.tables.borrow_mut().pop_first().unwrap().1;
    tab.world
        .tables
        .borrow_mut()
        .insert((Table::Pictures, "aside.7".into()), photo);
    tab.visit("#view=speed");
    tab.send(Action::Gallery(crate::state::gallery::GalleryAction::Open));
    assert_eq!(tab.world.local.borrow().keys("rearrange.aside."), [""; 0]);
    assert_eq!((listed(&tab).0, listed(&tab).1), (Some(2), vec![1]));
    assert_eq!(
        (tab.model().settings.shuffle_steps, tab.model().gallery.photos.len()),
        (7, 1)
    );
    assert_eq!(tab.world.keys(Table::Results).len(), 1);
}

#[test]
fn new_game_returns_to_a_proper_size_after_a_lesson_or_a_retry_in_a_relay() {
    let side = |tab: &mut Tab| {
        tab.press(GameAction::Scramble);
        tab.model().game.rules.size.rows
    };
    assert_eq!(side(&mut Tab::open("#learn")), 3);
    let mut tab = Tab::open("#view=speed");
    tab.send(Action::Set(Setting::Mode(Mode::Relay)));
    tab.send(Action::Command(Command::ChooseSize(4)));
    let retries: [fn(&mut Tab); 2] = [
        |tab| tab.press(GameAction::Retry),
        |tab| {
            use crate::state::review_dialog::ReviewAction::{
                ChooseBoard, TryFromHere,
            };
            tab.send(Action::ReviewGame);
            [ChooseBoard(1), TryFromHere]
                .into_iter()
                .for_each(|it| tab.send(Action::Review(it)));
        },
    ];
    for retry in retries {
        while tab.model().game.phase != Phase::Won {
            tab.finish();
        }
        retry(&mut tab);
        tab.visit("");
        assert_eq!(side(&mut tab), 4);
    }
}
