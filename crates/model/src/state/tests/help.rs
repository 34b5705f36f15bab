//! Hint, Solve, Shuffle and Show steps.

use super::*;
use std::rc::Rc;

const SOLVE: GameAction = GameAction::Ask(HelpKind::Solve);

#[test]
fn a_hint_gives_the_moves_left_and_says_whether_they_are_proved() {
    let mut tab = Tab::on("6 4 7/8 5 0/3 2 1");
    tab.press(HINT);
    assert_has(tab.status(), "31 moves left (proved shortest).");
    tab.set_board("13 6 8 12/15 14 0 10/11 7 4 5/9 1 3 2");
    tab.press(HINT);
    assert_has(tab.status(), "(best found, not proved).");
    let left = tab.model().game.known_solution().len();
    let hint = tab.model().board().marks.hints.first().copied().unwrap();
    tab.click(hint.tile);
    tab.world.solver_ms.set(None);
    tab.press(HINT);
    assert_has(tab.status(), &format!("{} moves left", left - 1));
}

#[test]
fn a_solution_plays_pauses_steps_speeds_up_and_wins() {
    let mut tab = Tab::on("6 4 7/8 5 0/3 2 1");
    tab.press(SOLVE);
    tab.wait(500);
    tab.press(GameAction::PlayOrPause);
    tab.wait(60_000);
    assert_eq!(tab.state().1, 2);
    tab.press(GameAction::Step);
    tab.press(GameAction::Step);
    assert_eq!(tab.state().1, 4);
    tab.send(Action::Set(Setting::PlaybackSpeed(9)));
    tab.press(GameAction::PlayOrPause);
    tab.wait(60);
    assert_eq!(tab.status(), "Solved in 31 moves, played by Solve.");
    assert!(tab.model().jobs().is_empty());
}

#[test]
fn a_move_or_stop_ends_a_search_whose_answer_is_never_shown() {
    let mut tab = Tab::on("6 4 7/8 5 0/3 2 1");
    tab.world.solver_ms.set(Some(2000));
    let progress = |tab: &Tab| words(&tab.model().hint.progress(View::Classic));
    for (moves, end) in [GameAction::Stop, GameAction::Input(Input::Click(4))]
        .into_iter()
        .enumerate()
    {
        tab.press(SOLVE);
        assert_eq!(
            (progress(&tab), Rc::strong_count(&tab.world.searches)),
            ("".into(), 2)
        );
        tab.wait(300);
        assert_eq!(progress(&tab), "Starting the solver…");
        tab.press(end);
        assert_eq!(
            (progress(&tab), Rc::strong_count(&tab.world.searches)),
            ("".into(), 1)
        );
        tab.wait(10_000);
        assert_eq!(tab.state().1, moves);
        assert!(!tab.status().contains("Playing"));
    }
}

#[test]
fn a_solver_that_cannot_run_says_so_once_even_for_the_tutor() {
    let mut tab =
        Tab::open("#board=3x3:2,8,3,1,6,4,7,0,5&goal=spiral&view=play");
    tab.world.solver_ms.set(None);
    tab.send(Action::Set(Setting::ToggleTutor));
    assert_has(tab.alert(), "solver could not run");
    assert!(tab.model().jobs().is_empty());
    tab.world.solver_ms.set(Some(0));
    tab.press(HINT);
    assert_eq!(
        (tab.status(), tab.alert()),
        ("Slide tile 6 down: 5 moves left.".into(), "".into())
    );
}

#[test]
fn a_shuffle_shows_one_move_at_a_time_and_space_ends_it() {
    let mut tab = Tab::on(SOLVED);
    tab.submit(TextField::Steps, "6");
    let mut boards = vec![tab.state().0];
    while tab.model().game.is_shuffling() {
        tab.wait(260);
        boards.push(tab.state().0);
    }
    boards.dedup();
    assert_eq!(boards.len(), 7);
    tab.send(Action::Form(FormAction::Shuffle));
    tab.send(Action::Command(Command::Space { is_repeat: false }));
    assert!(!tab.model().game.is_shuffling() && !tab.model().game.is_ranked());
}
