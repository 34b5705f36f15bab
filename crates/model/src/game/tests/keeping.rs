//! No game is lost, and no clock, date or count says what is not so.

use super::*;

#[test]
fn every_way_to_start_again_keeps_the_game_which_returns_unranked() {
    let starts: [fn() -> GameAction; 4] = [
        || GameAction::Load,
        || GameAction::Scramble,
        || GameAction::Shuffle(3),
        || GameAction::SetBoard(board("1 2/0 3"), GameGoal::Named(Goal::Snake)),
    ];
    for start in starts {
        let mut sitting = Sitting::scrambled();
        sitting.advance(1);
        let before = sitting.state();
        // A game without a move does not push it out.
        sitting.all([start(), start(), GameAction::BackToLast]);
        assert_eq!(
            (sitting.state(), sitting.game.rules.goal.clone()),
            (before, GameGoal::Named(Goal::Rows))
        );
        assert!(
            sitting.game.last.is_none() && !sitting.game.clock.is_running()
        );
        sitting.advance(99);
        assert!(sitting.results.iter().map(|result| result.ms).eq([None]));
    }
}

#[test]
fn a_win_outlasts_one_key_too_many_and_the_two_games_change_places() {
    let mut sitting = Sitting::on("1 2 3/4 5 6/7 0 8");
    sitting.keys(&[Left]);
    let won = sitting.game.record();
    sitting.keys(&[Down, Right]);
    sitting.act(GameAction::BackToLast);
    assert_eq!((sitting.game.phase, sitting.game.record()), (Phase::Won, won));
    sitting.act(GameAction::BackToLast);
    assert_eq!(sitting.state(), ("1 2 3/4 0 5/7 8 6".into(), 2));
}

#[test]
fn a_shuffle_makes_its_steps_and_never_ends_solved() {
    for start in ["1 2/3 0", "1 2/0 3", "1 2 3/4 5 0", "1 0/0 0", "1 2/0 0"] {
        let mut sitting = Sitting::on(start);
        for steps in (1..=20).cycle().take(400) {
            sitting.act(GameAction::SetBoard(
                board(start),
                GameGoal::Named(Goal::Rows),
            ));
            sitting.act(GameAction::Shuffle(steps));
            assert_eq!(slides(&sitting.input(Input::Cancel)).len(), steps);
            assert!(!sitting.game.is_solved(), "{start}, {steps}");
        }
    }
}

#[test]
fn the_clock_waits_for_a_move_on_a_solved_board_and_after_a_win() {
    for (start, way) in [("1 2/3 0", Down), ("1 2/0 3", Left)] {
        let mut sitting = Sitting::on(start);
        sitting.keys(&[way]);
        sitting.all([
            GameAction::Input(Input::Undo),
            GameAction::Hide,
            GameAction::Show,
        ]);
        assert!(matches!(sitting.game.clock, Clock::Held(_)), "{start}");
        sitting.keys(&[Down]);
        assert!(sitting.game.clock.is_running());
    }
}

#[test]
fn a_paused_solution_holds_the_clock_and_its_moves_are_not_the_player_s() {
    let mut sitting = Sitting::on("4 1 3/7 0 6/5 2 8");
    sitting.advance(1);
    sitting.act(GameAction::Ask(HelpKind::Solve));
    sitting.all([sitting.answer(), GameAction::Tick(1)]);
    for pause in [GameAction::PlayOrPause, GameAction::Step] {
        sitting.act(pause);
        assert!(!sitting.game.clock.is_running());
    }
    sitting.all([GameAction::PlayOrPause, GameAction::Tick(99)]);
    assert_eq!(sitting.game.phase, Phase::Won);
    assert_eq!(sitting.game.aid(), Aid::Solver(sitting.game.moves() - 1));
}

#[test]
fn the_arrow_for_a_hint_moves_the_hinted_tile_whichever_hole_was_marked() {
    let mut sitting = Sitting::on("1 2 0 4/5 6 3 0/9 10 7 8");
    while !sitting.game.is_solved() {
        sitting.all([
            GameAction::Input(Input::NextHole),
            GameAction::Ask(HelpKind::Hint),
        ]);
        if sitting.game.hint().is_none() {
            sitting.act(sitting.answer());
        }
        let hint = sitting.game.hint().unwrap();
        let events = sitting.input(Input::Arrow(hint.direction));
        assert!(events.contains(&Event::News(News::Moved(hint))));
    }
    assert_eq!(sitting.game.aid(), Aid::Hints);
}

#[test]
fn a_wrong_system_date_is_not_handed_on_but_a_small_step_back_keeps_the_order()
{
    let mut sitting = Sitting::scrambled();
    for date in [9_000_000_000, 5_000_000, 4_999_000] {
        sitting.date = date;
        sitting.act(GameAction::Scramble);
        sitting.advance(99);
    }
    let dates = sitting.results.iter().map(|result| result.date);
    assert!(dates.eq([9_000_000_000, 5_000_000, 5_000_001]));
}
