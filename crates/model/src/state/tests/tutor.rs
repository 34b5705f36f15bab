//! Teach me, and the lessons.

use super::*;
use crate::{lessons, state::status::banner};

const TEACH: Setting = Setting::ToggleTutor;

/// Opens a link with the tutor on.
fn taught(fragment: &str) -> Tab {
    let mut tab = Tab::open(fragment);
    tab.send(Action::Set(TEACH));
    tab
}

/// Reads all that the tutor says.
fn advice(tab: &Tab) -> String {
    let tutor = &tab.model().tutor;
    [&tutor.news, &tutor.aim, &tutor.step].map(words).join(" ")
}

/// Plays the marked moves until there is none, and counts them.
fn play_marked_moves(tab: &mut Tab) -> usize {
    let marked = |tab: &Tab| {
        let marks = tab.model().board().marks;
        marks
            .hints
            .first()
            .copied()
            .or(marks.tutor.and_then(|tutor| tutor.next))
    };
    (0..500)
        .take_while(|_| {
            marked(tab).inspect(|next| tab.click(next.tile)).is_some()
        })
        .count()
}

#[test]
fn the_tutor_says_when_a_tile_that_was_to_stay_has_moved_but_not_after_undo() {
    let mut tab = taught("#board=3x3:1,2,3,8,5,6,4,7,0&view=play");
    assert_has(advice(&tab), "Without moving 4 or 7");
    assert_eq!(tab.model().board().marks.tutor.unwrap().still, [7]);
    tab.click(7);
    assert_has(advice(&tab), "7 was to stay still");
    tab.press(UNDO);
    assert!(!advice(&tab).contains("was to stay"));
}

#[test]
fn the_tutor_says_when_a_move_broke_a_finished_line_and_carries_on() {
    let mut tab = taught("#board=3x3:1,2,3,8,0,7,5,4,6&view=play");
    tab.click(2);
    assert_has(advice(&tab), "That move broke the finished row 1");
    play_marked_moves(&mut tab);
    assert_has(advice(&tab), "Every tile is home");
    assert_has(tab.status(), "with help");
}

#[test]
fn where_it_has_no_method_the_tutor_says_so_and_keeps_hints_on() {
    let mut tab = taught("#board=3x3:2,8,3,1,6,4,7,0,5&goal=spiral&view=play");
    assert_has(advice(&tab), "one hole and the Rows goal");
    assert_eq!(play_marked_moves(&mut tab), 5);
    assert_has(tab.status(), "Solved in 5 moves");
}

#[test]
fn the_lessons_follow_one_another_and_progress_is_kept() {
    let mut tab = Tab::open("#learn");
    for number in 1..=lessons::COUNT {
        let title =
            banner(&tab.model().game.kind, View::Play, tab.model().time.today);
        assert_has(words(&title), &format!("Lesson {number} of 6: "));
        assert!(play_marked_moves(&mut tab) < 100);
        assert_has(
            advice(&tab),
            if number < 5 { "Well done" } else { "You solved" },
        );
        match number {
            2 => tab.visit("#learn"),
            _ => tab.send(Action::Command(Command::NextLesson)),
        }
    }
    tab.visit("");
    assert!(
        (0..lessons::COUNT).all(|it| tab.model().settings.has_done_lesson(it))
    );
    tab.press(GameAction::Scramble);
    assert_eq!(advice(&tab).trim(), "");
}

#[test]
fn a_tutor_left_on_from_the_last_game_is_no_help_if_turned_off_before_a_move() {
    let mut tab = taught(EASY);
    play_marked_moves(&mut tab);
    assert_eq!(tab.stars(), 1);
    tab.press(GameAction::Retry);
    tab.send(Action::Set(TEACH));
    tab.keys("wwaa");
    assert_eq!(tab.stars(), 3);
}
