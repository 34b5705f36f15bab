//! The fields, files and links that set a board up.

use super::{fake::*, *};
use crate::{GameGoal, Mode, state::status::banner, text::names};

#[test]
fn the_size_fields_start_a_solved_board_and_put_a_bad_value_back() {
    let mut tab = Tab::open("");
    for (field, text) in [
        (TextField::Rows, "2"),
        (TextField::Columns, " 4"),
        (TextField::Holes, "3"),
    ] {
        tab.submit(field, text);
    }
    for (field, text, alert, old) in [
        (
            TextField::Rows,
            "33",
            "Rows must be a whole number from 2 to 32.",
            "2",
        ),
        (
            TextField::Holes,
            "x",
            "Holes must be a whole number from 1 to 7.",
            "3",
        ),
        (
            TextField::Boards,
            "1",
            "Boards must be a whole number from 2 to 1000.",
            "5",
        ),
    ] {
        tab.submit(field, text);
        assert_eq!((tab.alert(), tab.field(field)), (alert.into(), old.into()));
    }
    assert_eq!(tab.state().0, "1 2 3 4/5 0 0 0");
    tab.submit(TextField::Boards, "3");
    assert_eq!(
        (tab.alert(), tab.model().settings.mode),
        ("".into(), Mode::Marathon(3))
    );
}

#[test]
fn half_typed_text_outlasts_the_clock_and_a_move() {
    let mut tab = Tab::on("0 2 3/1 5 6/4 7 8");
    tab.fill(TextField::Rows, "1");
    tab.keys("w");
    tab.wait(1000);
    assert_eq!(tab.field(TextField::Rows), "1");
}

#[test]
fn text_with_two_boards_sets_a_start_and_its_goal() {
    let mut tab = Tab::on("1 2/0 3");
    let goal = |tab: &Tab| words(&names::goal(&tab.model().game.rules.goal));
    tab.submit(TextField::Board, "Start:\n283 164 7b5\nGoal:\n123 8b4 765");
    assert_has(tab.status(), "the second is its goal");
    assert_eq!(
        (tab.state().0, goal(&tab)),
        ("2 8 3/1 6 4/7 0 5".into(), "Spiral".into())
    );
    tab.submit(TextField::Board, "3 1 2/4 0 5\n3 1 2/4 5 0");
    assert!(tab.model().form.link.ends_with("&goal=3x2:3,1,2,4,5,0"));
    tab.visit("");
    assert_eq!(goal(&tab), "Custom");
    tab.click(5);
    assert_eq!(tab.status(), "Solved in 1 move!");
    tab.submit(TextField::Board, "1 2/0 3\n1 2 3/4 5 0");
    assert_has(tab.alert(), "another size");
}

#[test]
fn an_unsolvable_board_is_set_with_the_reason_and_mended_in_its_text_too() {
    let mut tab = Tab::open("");
    tab.submit(TextField::Board, "1 2 3/4 5 6/8 7 0");
    assert_has(tab.alert(), "cannot be solved for the Rows goal: swap 7 and 8");
    assert_eq!(tab.model().board().marks.named, [7, 8]);
    tab.send(Action::Form(FormAction::Mend));
    assert_eq!((tab.state().0, tab.alert()), (SOLVED.into(), "".into()));
    assert_eq!(tab.field(TextField::Board), "1 2 3\n4 5 6\n7 8 0");
    tab.set_board("1 2 3/4 5 6/8 7 0");
    tab.visit("");
    tab.send(Action::Form(FormAction::Mend));
    assert_eq!(
        (tab.state().0, tab.field(TextField::Board)),
        (SOLVED.into(), "".into())
    );
}

#[test]
fn a_file_is_a_board_or_a_picture_by_its_name_and_where_it_lands() {
    let mut tab = Tab::open("");
    for (name, is_on_board_field, alert) in [
        ("a.csv", false, "“a.csv” cannot be used. "),
        ("a", true, "“a” cannot be used. "),
        ("a", false, "“a” is not a picture"),
    ] {
        tab.send(Action::TakeFile {
            file: file(name, "1 1/0 3"),
            is_on_board_field,
        });
        assert_has(tab.alert(), alert);
    }
    tab.send(Action::Form(FormAction::TakeBoardFile(file("b.txt", "1,2\n,3"))));
    assert_eq!(tab.field(TextField::Board), "1 2\n0 3");
}

#[test]
fn a_link_opens_with_a_full_stop_after_it_or_percent_encoded_in_board() {
    let mut tab = Tab::open("#board=2x2:1,2,0,3).");
    assert_eq!(
        (tab.state().0, tab.cues()),
        ("1 2/0 3".into(), vec![Cue::DropFragment])
    );
    tab.submit(
        TextField::Board,
        &format!("{ADDRESS}#board=2x2%3A1%2C0%2C3%2C2"),
    );
    assert_eq!(tab.state().0, "1 0/3 2");
}

#[test]
fn a_bad_challenge_leaves_a_message_and_a_working_game() {
    let sample =
        include_str!("../../../../../tests/data/v2/challenge.txt").trim();
    for (fragment, cause) in [
        (sample[..40].into(), "cut short"),
        (sample.replace("=1-", "=3-"), "newer version"),
        (sample.replace("EA6AcA", "EA6AEA"), "do not solve"),
        (sample.to_string() + &"A".repeat(30_000), "too long"),
        ("#challenge=<img src=x onerror=alert(1)>".into(), "damaged"),
    ] {
        let mut tab = Tab::open(&fragment);
        assert_has(tab.alert(), cause);
        tab.finish();
        assert_eq!(tab.stars(), 3);
    }
}

#[test]
fn a_day_that_has_not_come_gives_today_s_puzzle() {
    let tab = Tab::open("#daily=2027-01-01");
    assert_has(tab.alert(), "has not come yet");
    let model = tab.model();
    assert_eq!(
        words(&banner(&model.game.kind, View::Play, model.time.today)),
        "Today's puzzle"
    );
    assert_eq!(tab.state().0, "10 12 5 2/11 9 1 13/4 8 14 7/15 6 0 3");
}

#[test]
fn a_background_colour_stays_for_an_empty_field_and_goes_for_its_button() {
    let mut tab = Tab::open("");
    let color = |tab: &Tab| tab.model().form.background.clone();
    for (typed, alert) in [("red", ""), ("", ""), ("<b>x", "is not a color")] {
        tab.submit(TextField::Color, typed);
        assert_eq!(color(&tab).as_deref(), Some("red"));
        assert_has(tab.alert(), alert);
    }
    tab.send(Action::Form(FormAction::ClearColor));
    assert_eq!(color(&tab), None);
    tab.visit("");
    assert_eq!(color(&tab), None);
}

#[test]
fn bad_steps_warn_and_change_nothing() {
    let mut tab = Tab::open("");
    tab.fill(TextField::Color, "red");
    for steps in ["", "0", "21", "2.5", "-1", "ten", "1e1"] {
        tab.submit(TextField::Steps, steps);
        assert!(
            matches!(&tab.cues()[..], [Cue::Warn(it)] if words(it).contains("1 to 20"))
        );
    }
    assert!(tab.world.local.borrow().entries.is_empty());
}

#[test]
fn a_relay_keeps_its_size_when_the_goal_changes_on_a_later_board() {
    let mut tab = Tab::open("#view=speed");
    tab.send(Action::Set(Setting::Mode(Mode::Relay)));
    tab.send(Action::Command(Command::ChooseSize(4)));
    tab.finish();
    tab.press(GameAction::SetGoal(GameGoal::read("snake").unwrap()));
    assert_eq!(tab.model().game.progress(), (1, 3));
}

#[test]
fn a_new_goal_after_shuffle_gives_a_board_that_can_be_solved() {
    for goal in ["hole-first", "snake", "spiral"] {
        let mut tab = Tab::on(SOLVED);
        tab.submit(TextField::Steps, "5");
        tab.wait(5000);
        tab.press(GameAction::SetGoal(GameGoal::read(goal).unwrap()));
        assert!(
            tab.model().game.unsolvable.is_none()
                && tab.model().game.is_under_way()
        );
    }
}

#[test]
fn a_size_is_written_columns_first_as_in_its_link() {
    let tab = Tab::open("#new=4x2");
    assert_eq!(words(&names::rules(&tab.model().game.rules)), "4×2");
}

#[test]
fn fields_take_the_digits_and_commas_of_other_keyboards() {
    let mut tab = Tab::open("");
    for text in ["１，２／０，３", "١،٢/٠،٣", "۱ ۲/۰ ۳", "1、2・0、3"]
    {
        tab.set_board("0 1/2 3");
        tab.submit(TextField::Board, text);
        assert_eq!((tab.state().0, tab.alert()), ("1 2/0 3".into(), "".into()));
    }
    tab.submit(TextField::Rows, "١٠");
    tab.submit(TextField::Columns, "４");
    assert_eq!(tab.model().game.rules.key(), "10x4x1");
}
